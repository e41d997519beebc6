//! What a terminal can show, and how the player wants it shown.

mod charset;
mod palette;
mod theme;

pub(crate) use charset::Charset;
pub(crate) use palette::{nearest_of_16, nearest_of_256};
pub(crate) use theme::Theme;

use crate::contract::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub charset: Charset,
    pub colours: Colours,
    pub theme: Theme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    TwoFiftySix,
    True,
}

impl Look {
    #[cfg(test)]
    pub const STANDARD: Self =
        Self { charset: Charset::Unicode, colours: Colours::True, theme: Theme::Dark };

    /// Claims no more than the environment advertises. `variable` gives those that are set and not empty.
    pub fn detect(
        variable: impl Fn(&str) -> Option<String>,
        is_terminal: bool,
        ascii: bool,
        theme: Theme,
    ) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let colours = match variable("COLORTERM").as_deref() {
            _ if !is_terminal || variable("NO_COLOR").is_some() => Colours::None,
            _ if term == "dumb" || term.starts_with("vt") || term.ends_with("-mono") => {
                Colours::None
            }
            Some("truecolor" | "24bit") => Colours::True,
            _ if term.ends_with("-direct") => Colours::True,
            _ if ["256", "kitty", "alacritty", "foot", "ghostty"]
                .iter()
                .any(|sign| term.contains(sign)) =>
            {
                Colours::TwoFiftySix
            }
            _ => Colours::Sixteen,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 =
            locale.map(|locale| locale.to_ascii_lowercase().replace('-', "").contains("utf8"));
        let charset = match is_utf8 {
            Some(false) if is_terminal || ascii => Charset::Ascii,
            None if is_terminal => Charset::Letters,
            _ if ascii => Charset::Letters,
            _ => Charset::Unicode,
        };
        Self { charset, colours, theme }
    }

    /// Whether tiles are drawn with their glyphs and sprites, which may need colour to be told apart.
    pub fn is_rich(self) -> bool {
        self.charset == Charset::Unicode && self.colours != Colours::None
    }

    pub fn glyph(self, tile: &Tile) -> &str {
        if self.is_rich() { &tile.glyph } else { &tile.ascii }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(variables: &[(&str, &str)], is_terminal: bool, ascii: bool) -> Look {
        let variable =
            |name: &str| variables.iter().find(|set| set.0 == name).map(|set| set.1.to_owned());
        Look::detect(variable, is_terminal, ascii, Theme::Dark)
    }

    #[test]
    fn colour_goes_no_further_than_advertised() {
        let colours = |variables: &[_]| detect(variables, true, false).colours;
        assert_eq!(colours(&[("TERM", "xterm")]), Colours::Sixteen);
        assert_eq!(colours(&[("TERM", "tmux-256color")]), Colours::TwoFiftySix);
        assert_eq!(colours(&[("TERM", "xterm"), ("COLORTERM", "truecolor")]), Colours::True);
        assert_eq!(colours(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), Colours::None);
        assert_eq!(detect(&[("COLORTERM", "truecolor")], false, false).colours, Colours::None);
    }

    #[test]
    fn accents_go_only_where_the_locale_cannot_show_them() {
        assert_eq!(detect(&[("LANG", "es_HN.utf8")], true, false).charset, Charset::Unicode);
        assert_eq!(detect(&[("LANG", "es_HN.UTF-8")], true, true).charset, Charset::Letters);
        assert_eq!(
            detect(&[("LANG", "en_GB.UTF-8"), ("LC_ALL", "C")], true, false).charset,
            Charset::Ascii
        );
        assert_eq!(detect(&[("LC_ALL", "C")], false, false).charset, Charset::Unicode);
    }
}
