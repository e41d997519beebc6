//! The language and character set that the environment asks for, by the conventions of gettext and glibc.
//!
//! It goes by the locale's name, and not by whether this machine has that locale: over SSH the name describes
//! the terminal at the other end.

use crate::text::Language;

/// The locales to which glibc gives an older character set when their name has none. New ones are UTF-8.
const OLDER_LOCALES: &str = "C POSIX \
    aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA ar_SA \
    ar_SD ar_SY ar_TN ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ cy_GB da_DK \
    de_AT de_BE de_CH de_DE de_IT de_LU el_GR el_CY en_AU en_BW en_CA en_DK en_GB en_HK en_IE en_NZ \
    en_PH en_SG en_US en_ZA en_ZW es_AR es_BO es_CL es_CO es_CR es_DO es_EC es_ES es_GT es_HN es_MX \
    es_NI es_PA es_PE es_PR es_PY es_SV es_US es_UY es_VE et_EE eu_ES eu_FR fi_FI fo_FO fr_BE fr_CA \
    fr_CH fr_FR fr_LU ga_IE gd_GB gl_ES gv_GB he_IL hr_HR hsb_DE hu_HU id_ID is_IS it_CH it_IT ka_GE \
    kk_KZ kl_GL ku_TR kw_GB lg_UG lt_LT lv_LV mg_MG mi_NZ mk_MK ms_MY mt_MT nb_NO nl_BE nl_NL nn_NO \
    oc_FR om_KE pl_PL pt_BR pt_PT ro_RO ru_RU ru_UA sk_SK sl_SI so_DJ so_KE so_SO sq_AL st_ZA sv_FI \
    sv_SE tg_TJ th_TH tl_PH tr_CY tr_TR uk_UA uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG zh_TW zu_ZA";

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

/// `None` if no locale is set. A name is `language_TERRITORY.charset@modifier`.
pub(super) fn is_utf8(variable: &dyn Fn(&str) -> Option<String>) -> Option<bool> {
    let name = locale(variable, "LC_CTYPE")?;
    let (name, modifier) = name.split_once('@').unwrap_or((&name, ""));
    Some(match name.split_once('.') {
        Some((_, charset)) => charset.replace('-', "").eq_ignore_ascii_case("utf8"),
        None if modifier.is_empty() => !OLDER_LOCALES.split(' ').any(|older| older == name),
        None => modifier != "euro",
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
            ("LANG=ast_ES", "en"),
        ] {
            let language = preferred_language(&environment(variables), Vec::new);
            assert_eq!(language.tag(), expected, "{variables}");
        }
        let windows = || vec!["gl-ES".into(), "es-419".into()];
        assert_eq!(preferred_language(&environment(""), windows), Language::Spanish);
    }

    #[test]
    fn a_locale_has_the_character_set_that_glibc_gives_it() {
        let verdict = |name| is_utf8(&environment(&format!("LANG={name}")));
        for name in
            "es_CU en_IN es_HN.utf8 C.UTF-8 UTF-8 ca_ES@valencia de_DE.UTF-8@euro".split(' ')
        {
            assert_eq!(verdict(name), Some(true), "{name}");
        }
        for name in "C POSIX es_ES es_ES@euro es_CU.ISO-8859-1 ja_JP.eucJP zu_ZA".split(' ') {
            assert_eq!(verdict(name), Some(false), "{name}");
        }
        assert_eq!(is_utf8(&environment("LANG=C LC_CTYPE=es_CU")), Some(true));
        assert_eq!(is_utf8(&environment("")), None);
    }
}
