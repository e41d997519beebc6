//! Text as a search compares it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// In lower case, and with no accents.
pub(crate) fn unaccented(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&character| !is_combining_mark(character)).collect()
}
