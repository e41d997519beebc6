//! What a terminal can show, and how the player wants it shown.

mod capabilities;
mod charset;
mod graphics;
mod locale;
mod palette;
mod theme;

pub(crate) use capabilities::Capabilities;
pub(crate) use charset::Charset;
pub(crate) use graphics::{Graphics, GraphicsChoice, Protocol};
pub(crate) use locale::preferred_language;
pub(crate) use palette::{nearest_of_16, nearest_of_256, rgb_of_256};
pub(crate) use theme::{Palette, Theme};

use crate::contract::Tile;

/// How to draw for one player on one terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub charset: Charset,
    pub colours: Colours,
    pub palette: Palette,
    /// Whether paper and ink are the terminal's own colours, and not the palette's.
    pub keeps_background: bool,
    /// `None` if boards are drawn in cells alone.
    pub graphics: Option<Graphics>,
    pub reduces_motion: bool,
}

/// What the player has chosen. With `None`, what was detected holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Appearance {
    pub theme: Theme,
    /// Whether to draw with ASCII alone, even where words can have their accents.
    pub ascii: bool,
    pub unicode: Option<bool>,
    pub colours: Option<Colours>,
    pub graphics: GraphicsChoice,
    pub reduces_motion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Colours {
    None,
    Sixteen,
    TwoFiftySix,
    True,
}

impl Appearance {
    /// The values of `charset` in `config.toml`.
    pub const CHARSETS: [(&str, Option<bool>); 3] =
        [("auto", None), ("unicode", Some(true)), ("ascii", Some(false))];

    /// The values of `motion` in `config.toml`.
    pub const MOTIONS: [(&str, bool); 2] = [("full", false), ("reduced", true)];

    /// The values of `colours` in `config.toml`.
    pub const COLOURS: [(&str, Option<Colours>); 5] = [
        ("auto", None),
        ("none", Some(Colours::None)),
        ("16", Some(Colours::Sixteen)),
        ("256", Some(Colours::TwoFiftySix)),
        ("true", Some(Colours::True)),
    ];
}

impl Look {
    #[cfg(test)]
    pub const STANDARD: Self = Self {
        charset: Charset::Unicode,
        colours: Colours::True,
        palette: Palette::Dark,
        keeps_background: false,
        graphics: None,
        reduces_motion: false,
    };

    pub fn new(terminal: Capabilities, chosen: Appearance) -> Self {
        let charset = match chosen.unicode.or(terminal.is_utf8) {
            Some(false) if terminal.is_terminal || chosen.ascii => Charset::Ascii,
            _ if terminal.ambiguous_is_wide && chosen.unicode.is_none() => Charset::Unambiguous,
            None if terminal.is_terminal => Charset::Letters,
            _ if chosen.ascii => Charset::Letters,
            _ => Charset::Unicode,
        };
        let cells = Self {
            charset,
            colours: chosen.colours.filter(|_| terminal.is_terminal).unwrap_or(terminal.colours),
            palette: chosen.theme.palette(terminal.background_is_light),
            keeps_background: chosen.theme == Theme::Terminal,
            graphics: None,
            reduces_motion: chosen.reduces_motion,
        };
        let wants_plain =
            chosen.ascii || chosen.unicode == Some(false) || cells.colours == Colours::None;
        match Graphics::choose(terminal, chosen.graphics) {
            // Whatever its name says, a terminal that shows pictures has the colours that go with them.
            Some(graphics) if !wants_plain => Self {
                graphics: Some(graphics),
                colours: chosen.colours.unwrap_or(cells.colours.max(Colours::TwoFiftySix)),
                ..cells
            },
            _ => cells,
        }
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

    /// `variables` is `NAME=value`, with spaces between.
    pub fn environment(variables: &str) -> impl Fn(&str) -> Option<String> {
        move |name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
        }
    }

    fn look(variables: &str, is_terminal: bool, chosen: Appearance) -> Look {
        Look::new(Capabilities::detect(&environment(variables), is_terminal), chosen)
    }

    #[test]
    fn accents_go_only_where_the_locale_cannot_show_them() {
        let (usual, ascii) =
            (Appearance::default(), Appearance { ascii: true, ..Default::default() });
        assert_eq!(look("LANG=es_HN.utf8", true, usual).charset, Charset::Unicode);
        assert_eq!(look("LANG=es_HN.UTF-8", true, ascii).charset, Charset::Letters);
        assert_eq!(look("LANG=en_GB.UTF-8 LC_ALL=C", true, usual).charset, Charset::Ascii);
        assert_eq!(look("LC_ALL=C", false, usual).charset, Charset::Unicode);
    }

    #[test]
    fn settings_override_what_was_detected_but_put_no_colour_in_a_pipe() {
        let chosen =
            Appearance { unicode: Some(true), colours: Some(Colours::True), ..Default::default() };
        assert_eq!(look("LC_ALL=C TERM=vt100", true, chosen), Look::STANDARD);
        assert_eq!(look("", false, chosen).colours, Colours::None);
    }
}
