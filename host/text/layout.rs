//! Measuring and fitting text in terminal columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The columns that `text` takes.
pub(crate) fn width(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.graphemes(true).map(UnicodeWidthStr::width).sum()
    }
}

/// `text`, with spaces after it up to `columns`.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// `text`, ending in an ellipsis if it is wider than `columns`.
pub(crate) fn shorten(text: &str, columns: usize) -> String {
    match columns {
        _ if width(text) <= columns => text.into(),
        0 => String::new(),
        _ => format!("{}…", split_at_width(text, columns - 1).0.trim_end()),
    }
}

/// Breaks `text` at its line breaks, and between words so that no line is wider than `columns`.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let (fits, beyond) = split_at_width(rest, columns);
            let end = match fits.trim_end().rfind(' ') {
                _ if beyond.is_empty() || beyond.starts_with(' ') || fits.ends_with(' ') => {
                    fits.len()
                }
                Some(space) if !fits[..space].trim().is_empty() => space,
                _ => fits.len(),
            };
            // A character wider than the line still has to go somewhere.
            let end = if end == 0 { rest.graphemes(true).next().map_or(0, str::len) } else { end };
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// Milliseconds as `m:ss.cc`.
pub(crate) fn clock(milliseconds: u64) -> String {
    let (seconds, hundredths) = (milliseconds / 1000, milliseconds % 1000 / 10);
    format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
}

fn split_at_width(text: &str, columns: usize) -> (&str, &str) {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > columns
    });
    text.split_at(overflow.map_or(text.len(), |(at, _)| at))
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
    fn a_clock_shows_hundredths() {
        assert_eq!(clock(83_456), "1:23.45");
    }
}
