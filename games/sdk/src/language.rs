/// The language that the player reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// The tag's first part in lower case, padded with zeros. BCP 47 allows it eight letters.
    code: [u8; 8],
}

impl Language {
    /// English.
    pub const ENGLISH: Self = Self::from_tag("en");
    /// Spanish.
    pub const SPANISH: Self = Self::from_tag("es");

    /// Reads a BCP 47 tag such as `es` or `es-MX`. The region is ignored.
    pub const fn from_tag(tag: &str) -> Self {
        let tag = tag.as_bytes();
        let mut code = [0; 8];
        let mut at = 0;
        while at < tag.len() && at < code.len() && tag[at].is_ascii_alphabetic() {
            code[at] = tag[at].to_ascii_lowercase();
            at += 1;
        }
        Self { code }
    }

    /// The tag's first part in lower case, such as `es`.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.code).unwrap_or_default().trim_end_matches('\0')
    }

    /// `spanish` for Spanish, and `english` for any other language.
    ///
    /// For more languages, match on [`code`](Self::code).
    pub fn pick<T>(self, english: T, spanish: T) -> T {
        if self == Self::SPANISH { spanish } else { english }
    }
}

/// Formats a text in English or Spanish. As both are required, neither can be forgotten.
///
/// ```
/// # use ficha_sdk::{Language, text};
/// let points = 30;
/// assert_eq!(text!(Language::SPANISH, "{points} points", "{points} puntos"), "30 puntos");
/// assert_eq!(text!(Language::from_tag("fr"), "Row {}", "Fila {}", 2), "Row 2");
/// ```
#[macro_export]
macro_rules! text {
    ($language:expr, $english:literal, $spanish:literal $(, $($argument:tt)*)?) => {
        if $language == $crate::Language::SPANISH {
            format!($spanish $(, $($argument)*)?)
        } else {
            format!($english $(, $($argument)*)?)
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn region_and_case_do_not_matter() {
        for tag in ["es", "ES", "es-MX", "es_419"] {
            assert_eq!(Language::from_tag(tag), Language::SPANISH);
            assert_eq!(Language::from_tag(tag).code(), "es");
        }
    }

    #[test]
    fn other_languages_fall_back_to_english() {
        for tag in ["est", "", "日本語", "abcdefghijkl"] {
            assert_eq!(Language::from_tag(tag).pick("en", "es"), "en");
        }
    }
}
