//! The language and character set that the environment asks for, by the conventions of gettext.
//!
//! It goes by the locale's name, and not by whether this machine has that locale: over SSH the name describes
//! the terminal at the other end.

use crate::text::Language;

/// The first of the user's languages that the host speaks. If that would be English, it is their very first,
/// for which the host speaks English too. `system` lists those to go by where no variable names a locale.
pub(crate) fn preferred_language(
    variable: &dyn Fn(&str) -> Option<String>,
    system: impl FnOnce() -> Vec<String>,
) -> Language {
    let wanted = match locale(variable, "LC_MESSAGES") {
        None => system(),
        // This is how a script asks for English, so LANGUAGE must not change it.
        Some(name) if matches!(name.split('.').next(), Some("C" | "POSIX")) => Vec::new(),
        Some(name) => {
            let list = variable("LANGUAGE").unwrap_or_default();
            list.split(':').map(String::from).chain([name]).collect()
        }
    };
    let wanted: Vec<_> = wanted.iter().filter_map(|tag| Language::from_tag(tag)).collect();
    let spoken = wanted.iter().find(|language| Language::ALL.contains(language));
    spoken
        .filter(|spoken| **spoken != Language::English)
        .or(wanted.first())
        .copied()
        .unwrap_or_default()
}

/// `None` if no locale is set. A name is `language_TERRITORY.charset@modifier`, and one with no charset is taken
/// for UTF-8, as today's terminals are.
pub(super) fn is_utf8(variable: &dyn Fn(&str) -> Option<String>) -> Option<bool> {
    let name = locale(variable, "LC_CTYPE")?;
    let name = name.split('@').next()?;
    Some(match name.split_once('.') {
        Some((_, charset)) => charset.replace('-', "").eq_ignore_ascii_case("utf8"),
        None => !matches!(name, "C" | "POSIX"),
    })
}

fn locale(variable: &dyn Fn(&str) -> Option<String>, category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::tests::environment;

    #[test]
    fn the_language_is_chosen_as_gettext_chooses_it() {
        for (variables, expected) in [
            ("LANG=es_CU", "es"),
            ("LANG=en_US.UTF-8 LC_MESSAGES=es_HN", "es"),
            ("LANG=es_HN LC_MESSAGES=es_HN LC_ALL=en_GB", "en"),
            ("LANG=en_US.UTF-8 LANGUAGE=es", "es"),
            ("LANG=ca_ES.UTF-8 LANGUAGE=ca:es_ES:en", "es"),
            ("LANG=es_MX.UTF-8 LANGUAGE=en_US:es", "en"),
            ("LANG=es_MX.UTF-8 LANGUAGE=es LC_ALL=C", "en"),
            ("LANGUAGE=es", "en"),
            ("LANG=fr_FR.UTF-8 LANGUAGE=fr:en", "fr"),
            ("LANG=zu_ZA", "zu"),
            ("LANG=ast_ES", "ast"),
        ] {
            let language = preferred_language(&environment(variables), Vec::new);
            assert_eq!(language.tag(), expected, "{variables}");
        }
        let windows = || vec!["gl-ES".into(), "es-419".into()];
        assert_eq!(preferred_language(&environment(""), windows), Language::Spanish);
    }

    #[test]
    fn a_locale_is_utf8_unless_it_says_otherwise() {
        let verdict = |name| is_utf8(&environment(&format!("LANG={name}")));
        for name in
            "es_CU en_IN es_HN.utf8 C.UTF-8 UTF-8 ca_ES@valencia de_DE.UTF-8@euro".split(' ')
        {
            assert_eq!(verdict(name), Some(true), "{name}");
        }
        for name in "C POSIX es_ES.ISO-8859-15@euro es_CU.ISO-8859-1 ja_JP.eucJP".split(' ') {
            assert_eq!(verdict(name), Some(false), "{name}");
        }
        assert_eq!(is_utf8(&environment("LANG=C LC_CTYPE=es_CU")), Some(true));
        assert_eq!(is_utf8(&environment("")), None);
    }
}
