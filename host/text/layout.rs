//! Measuring and fitting text in terminal columns.

use std::borrow::Cow;

use textwrap::{Options, WordSplitter};
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// The columns that `text` takes.
pub(crate) fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { graphemes(text).map(UnicodeWidthStr::width).sum() }
}

/// The characters of `text` as a reader counts them. Most text needs none of Unicode's rules for that.
pub(crate) fn graphemes(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut characters = text.chars();
        let first = characters.next()?;
        let length = match characters.next() {
            Some(next) if !stands_alone(first) || !stands_alone(next) => {
                text.graphemes(true).next()?.len()
            }
            _ => first.len_utf8(),
        };
        text.split_at_checked(length).map(|(grapheme, rest)| {
            text = rest;
            grapheme
        })
    })
}

/// Latin letters, boxes and blocks, no two of which join.
fn stands_alone(character: char) -> bool {
    matches!(character, ' '..='\u{2ff}' | '\u{2500}'..='\u{25ff}')
}

/// `text`, with spaces after it up to `columns`.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// `text` in the middle of `columns`.
pub(crate) fn centre(text: &str, columns: usize) -> String {
    pad(&(" ".repeat(columns.saturating_sub(width(text)) / 2) + text), columns)
}

/// As much of a wrong answer as its error repeats.
pub(crate) fn excerpt(typed: &str) -> String {
    shorten(typed.trim(), 30)
}

/// `text`, ending in an ellipsis if it is wider than `columns`.
pub(crate) fn shorten(text: &str, columns: usize) -> String {
    match columns {
        _ if width(text) <= columns => text.into(),
        0 => String::new(),
        _ => format!("{}…", text.unicode_truncate(columns - 1).0.trim_end()),
    }
}

/// Breaks `text` at its line breaks, and between words so that no line is wider than `columns`.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<Cow<'_, str>> {
    let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).collect()
}

/// Milliseconds as `m:ss.cc`.
pub(crate) fn clock(milliseconds: u64) -> String {
    let (seconds, hundredths) = (milliseconds / 1000, milliseconds % 1000 / 10);
    format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_combining_characters_line_up() {
        assert_eq!([pad("日本", 5), pad("N\u{303}u", 5)], ["日本 ", "N\u{303}u   "]);
        assert_eq!(shorten("日本語", 4), "日…");
    }

    #[test]
    fn lines_break_between_words_and_inside_those_too_long() {
        assert_eq!(
            wrap("one two three\n\nabcdefghij", 7),
            ["one two", "three", "", "abcdefg", "hij"]
        );
        assert_eq!(wrap("日本", 1), ["日", "本"]);
        assert_eq!(wrap("a bb cc", 5), ["a bb", "cc"]);
    }

    #[test]
    fn the_short_cut_to_graphemes_agrees_with_unicode() {
        let alone = ('\0'..='\u{3000}').filter(|&character| stands_alone(character));
        let mut text: String = alone.flat_map(|character| ['a', character, character]).collect();
        text += "N\u{303}\r\n🇲🇽🇪🇸a👩\u{200d}🚀▶\u{fe0f}日本\u{600}a";
        assert!(graphemes(&text).eq(text.graphemes(true)));
    }

    #[test]
    fn a_clock_shows_hundredths() {
        assert_eq!(clock(83_456), "1:23.45");
    }
}
