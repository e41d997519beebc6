use std::str::FromStr;

use crate::contract::{Position, Seat};
use crate::text::{Phrase, clean_line, phrase, shorten};

/// The rest of a script's line, read word by word. Every error shows how the command is written.
pub(super) struct Words<'a> {
    rest: &'a str,
    pub usage: &'static str,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { rest: line.trim(), usage: "" }
    }

    pub fn optional(&mut self) -> Option<&'a str> {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        self.rest = rest.trim_start();
        Some(word).filter(|word| !word.is_empty())
    }

    /// Ids and keywords are lower case, however they were typed.
    pub fn optional_id(&mut self) -> Option<String> {
        self.optional().map(str::to_ascii_lowercase)
    }

    pub fn id(&mut self) -> Result<String, Phrase> {
        self.optional_id().ok_or_else(|| self.incomplete())
    }

    /// The next word, if `read` can make something of it.
    pub fn read<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Result<T, Phrase> {
        let word = self.id()?;
        read(&word).ok_or_else(|| self.unexpected(&word))
    }

    /// The next word, which must be the name of one of `known`.
    pub fn one_of<T: Copy>(&mut self, known: &[(T, &str)]) -> Result<T, Phrase> {
        self.read(|word| known.iter().find(|(_, name)| *name == word).map(|(value, _)| *value))
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, Phrase> {
        let word = self.id()?;
        let number = word.trim_end_matches(',').parse();
        number.map_err(|_| {
            phrase!("script-not-a-number", word = shorten(&word, 40), usage = self.usage)
        })
    }

    /// Scripts count seats from 1.
    pub fn seat(&mut self) -> Result<Seat, Phrase> {
        self.number::<Seat>()?.checked_sub(1).ok_or_else(|| phrase!("script-seat-zero"))
    }

    pub fn position(&mut self) -> Result<Position, Phrase> {
        Ok(Position { row: self.number()?, column: self.number()? })
    }

    /// All that is left, which may be nothing.
    pub fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.rest)
    }

    /// All that is left, which must be something.
    pub fn text(&mut self) -> Result<&'a str, Phrase> {
        Some(self.rest()).filter(|text| !text.is_empty()).ok_or_else(|| self.incomplete())
    }

    /// A JSON string: the way to give text exactly.
    pub fn quoted<T: FromStr>(&mut self) -> Result<T, Phrase> {
        let text = self.text()?;
        let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
        let value = strings.next().and_then(|string| string.ok()?.parse().ok());
        self.rest = text.get(strings.byte_offset()..).unwrap_or_default().trim_start();
        value.ok_or_else(|| self.unexpected(text))
    }

    /// A JSON string, or else the words up to a comment, of which there may be none.
    pub fn value(&mut self) -> Result<String, Phrase> {
        if self.rest.trim_start().starts_with('"') {
            return self.quoted();
        }
        let text = self.rest();
        let mut hashes = text.match_indices('#').map(|(at, _)| &text[..at]);
        let before_comment = hashes.find(|before| before.ends_with(char::is_whitespace));
        Ok(before_comment.unwrap_or(text).trim().into())
    }

    /// `OPTION=VALUE`.
    pub fn choice(&mut self) -> Result<(String, String), Phrase> {
        Ok((self.until('=')?.into(), self.value()?))
    }

    /// What comes before `mark`, which must be there.
    fn until(&mut self, mark: char) -> Result<&'a str, Phrase> {
        let text = self.text()?;
        let (before, after) = text.split_once(mark).ok_or_else(|| self.unexpected(text))?;
        self.rest = after;
        Ok(before.trim_end())
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.rest.split_whitespace().next()
    }

    /// Fails if anything but a comment is left.
    pub fn end(&mut self) -> Result<(), Phrase> {
        self.peek()
            .filter(|word| !word.starts_with('#'))
            .map_or(Ok(()), |word| Err(self.unexpected(word)))
    }

    /// Whether anything but a comment is left.
    pub fn has_more(&self) -> bool {
        self.peek().is_some_and(|word| !word.starts_with('#'))
    }

    /// The next id, unless only a comment is left.
    pub fn trailing_id(&mut self) -> Option<String> {
        self.has_more().then(|| self.optional_id()).flatten()
    }

    pub fn unexpected(&self, word: &str) -> Phrase {
        phrase!("script-unexpected", word = shorten(word, 40), usage = self.usage)
    }

    pub fn incomplete(&self) -> Phrase {
        phrase!("script-incomplete", usage = self.usage)
    }
}

/// One way to go on from a keyword: how it is written, and how to read the rest.
pub(super) type Form<T> = (&'static str, fn(&mut Words<'_>) -> Result<T, Phrase>);

/// Reads a keyword, and then its form. `depth` words of each usage come before the keyword.
pub(super) fn read_form<T>(
    words: &mut Words<'_>,
    forms: &[Form<T>],
    depth: usize,
) -> Result<T, Phrase> {
    let keyword = |(usage, _): &Form<T>| usage.split(' ').nth(depth).unwrap_or_default();
    let word = words.optional_id().unwrap_or_default();
    let Some((usage, read)) = forms.iter().find(|form| keyword(form) == word) else {
        let known = forms.iter().map(keyword).collect::<Vec<_>>().join(", ");
        return Err(phrase!("script-unknown", word = shorten(&word, 40), known = known));
    };
    words.usage = usage;
    let value = read(words)?;
    words.end().map(|()| value)
}

/// A JSON string. JSON lets through some characters that a terminal acts on, so those are escaped too.
pub(super) fn quote(text: &str) -> String {
    let escape = |character: char| match clean_line(character) {
        clean if clean.starts_with(character) => clean,
        _ => format!("\\u{:04x}", u32::from(character)),
    };
    serde_json::Value::from(text).to_string().chars().map(escape).collect()
}
