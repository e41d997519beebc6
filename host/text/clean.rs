//! Nothing below the host strips escape sequences, so all text from outside passes through here.

const LONGEST: usize = 8 * 1024;

/// Makes one line safe to print.
pub(crate) fn clean_line(text: impl Into<String>) -> String {
    clean(text.into(), ' ')
}

/// Makes text safe to print, keeping its line breaks.
pub(crate) fn clean_text(text: impl Into<String>) -> String {
    clean(text.into(), '\n')
}

fn clean(mut text: String, line_break: char) -> String {
    text.truncate(text.floor_char_boundary(LONGEST));
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.chars().any(is_unsafe) {
        return text;
    }
    let replace = |character| match character {
        '\r' => None,
        '\n' => Some(line_break),
        '\t' => Some(' '),
        _ if is_unsafe(character) => Some(char::REPLACEMENT_CHARACTER),
        _ => Some(character),
    };
    text.chars().filter_map(replace).collect()
}

/// Controls, line and paragraph separators, and everything that changes the direction of text.
fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}'
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_changes_are_replaced() {
        assert_eq!(
            clean_line("a\x1b[2Jb\u{9b}c\u{202e}d\x07"),
            "a\u{fffd}[2Jb\u{fffd}c\u{fffd}d\u{fffd}"
        );
    }

    #[test]
    fn only_text_keeps_its_line_breaks() {
        assert_eq!(clean_line("a\r\nb\tc"), "a b c");
        assert_eq!(clean_text("a\r\nb\tc"), "a\nb c");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(clean_line("日".repeat(LONGEST)).len(), LONGEST - LONGEST % 3);
    }
}
