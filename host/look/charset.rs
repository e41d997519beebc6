use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::text::width;

/// The characters that may reach the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    /// ASCII for drawing, as `--ascii` asks, while words keep their accents.
    Letters,
    /// ASCII and the wide characters, for a terminal that draws boxes, arrows and many accented letters wide.
    Unambiguous,
    /// Nothing else, as in a locale that is not UTF-8.
    Ascii,
}

impl Charset {
    /// `text` with a stand-in for each character that cannot be shown. It keeps its width.
    pub fn fold(self, text: &str) -> Cow<'_, str> {
        if self == Self::Unicode || text.is_ascii() {
            return text.into();
        }
        let mut folded = String::with_capacity(text.len());
        for grapheme in text.graphemes(true) {
            let is_word =
                grapheme.starts_with(|first: char| first.is_alphanumeric() || "¡¿".contains(first));
            let is_shown = match self {
                Self::Letters => is_word,
                Self::Unambiguous => is_word && width(grapheme) == 2,
                Self::Unicode | Self::Ascii => false,
            };
            if is_shown || grapheme.is_ascii() {
                folded.push_str(grapheme);
            } else {
                let base = grapheme.nfd().next().map_or('?', stand_in);
                folded.extend(std::iter::repeat_n(base, width(grapheme)));
            }
        }
        folded.into()
    }
}

fn stand_in(character: char) -> char {
    match character {
        _ if character.is_ascii() => character,
        '¡' => '!',
        '─' | '━' | '═' | '–' | '—' | '−' | '·' => '-',
        '│' | '┃' | '║' | '▌' | '▐' | '▏' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '░' | '…' => '.',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '←' | '◀' | '◂' | '‹' | '«' => '<',
        '→' | '▶' | '▸' | '›' | '»' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' | '✓' => 'v',
        '•' | '●' | '◆' | '★' => '*',
        '○' => 'o',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if character.is_whitespace() => ' ',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_keeps_the_width() {
        let text = "╭─ ¡Fácil! 日本 →";
        assert_eq!(Charset::Letters.fold(text), "+- ¡Fácil! 日本 >");
        assert_eq!(Charset::Unambiguous.fold(text), "+- !Facil! 日本 >");
        assert_eq!(Charset::Ascii.fold(text), "+- !Facil! ???? >");
    }
}
