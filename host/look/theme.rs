use super::palette::rgb_of_256;
use crate::contract::{Colour, Hue};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
    ColourBlind,
    /// The terminal's own background and text colour, with the palette that suits them.
    Terminal,
}

/// The colour of each hue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Palette {
    Dark,
    Light,
    /// Dark, with hues near those of Okabe and Ito, which stay apart without red or green vision.
    ColourBlind,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::ColourBlind, Self::Terminal];

    /// Its name in `config.toml`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
            Self::ColourBlind => "colour-blind",
            Self::Terminal => "terminal",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase().replace("color", "colour");
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    pub fn palette(self, background_is_light: bool) -> Palette {
        match self {
            Self::Terminal if background_is_light => Palette::Light,
            Self::Dark | Self::Terminal => Palette::Dark,
            Self::Light => Palette::Light,
            Self::ColourBlind => Palette::ColourBlind,
        }
    }
}

impl Palette {
    /// The hue among the 256 colours. They look the same on every terminal, and take half the bytes
    /// of true colour.
    pub fn of_256(self, hue: Hue) -> u8 {
        self.pick(match hue {
            Hue::Ink => [254, 235, 254],
            Hue::Muted => [103, 242, 103],
            Hue::Paper => [233, 255, 233],
            Hue::Shade => [235, 253, 235],
            Hue::Highlight => [239, 152, 239],
            Hue::Red => [203, 160, 202],
            Hue::Orange => [215, 166, 214],
            Hue::Yellow => [220, 136, 227],
            Hue::Green => [77, 28, 36],
            Hue::Cyan => [45, 31, 117],
            Hue::Blue => [69, 26, 32],
            Hue::Purple => [141, 91, 99],
            Hue::Pink => [212, 169, 218],
            Hue::Brown => [137, 94, 137],
            Hue::Grey => [243, 246, 243],
            Hue::White => [231; 3],
            Hue::Black => [16; 3],
        })
    }

    /// For pictures.
    pub fn rgb(self, colour: Colour) -> [u8; 3] {
        match colour {
            // The light theme's own yellow is dark enough for a thin glyph, and muddy over an area.
            Colour::Named(Hue::Yellow) if self == Self::Light => [245, 184, 0],
            Colour::Named(hue) => rgb_of_256(self.of_256(hue)),
            Colour::Rgb(red, green, blue) => [red, green, blue],
        }
    }

    /// The hue among the 16 colours.
    pub fn of_16(self, hue: Hue) -> u8 {
        self.pick(match hue {
            Hue::Ink => [15, 0, 15],
            Hue::Muted => [7, 8, 7],
            Hue::Paper | Hue::Shade => [0, 15, 0],
            Hue::Highlight => [8, 7, 8],
            Hue::Red => [9, 1, 9],
            Hue::Orange => [3, 9, 3],
            Hue::Yellow => [11, 3, 11],
            Hue::Green => [10, 2, 6],
            Hue::Cyan => [14, 6, 14],
            Hue::Blue => [12, 4, 12],
            Hue::Purple => [5; 3],
            Hue::Pink => [13; 3],
            Hue::Brown => [3; 3],
            Hue::Grey => [8; 3],
            Hue::White => [15; 3],
            Hue::Black => [0; 3],
        })
    }

    /// The hue among the 256 colours for words on paper, where its usual one would be too faint.
    pub fn words_of_256(self, hue: Hue) -> Option<u8> {
        Some(match (self, hue) {
            (Self::Light, Hue::Yellow) => 94,
            (Self::Light, Hue::Orange) => 88,
            (Self::Light, Hue::Green) => 22,
            (Self::Light, Hue::Cyan) => 24,
            (Self::Light, Hue::Pink) => 125,
            (Self::Light, Hue::Grey) => 241,
            (_, Hue::Grey) => 245,
            (Self::ColourBlind, Hue::Purple) => 105,
            _ => return None,
        })
    }

    /// The same among the 16 colours.
    pub fn words_of_16(self, hue: Hue) -> Option<u8> {
        Some(match (self, hue) {
            (Self::Light, Hue::Yellow | Hue::Cyan) => 4,
            (Self::Light, Hue::Pink) => 5,
            _ => return None,
        })
    }

    fn pick(self, [dark, light, colour_blind]: [u8; 3]) -> u8 {
        match self {
            Self::Dark => dark,
            Self::Light => light,
            Self::ColourBlind => colour_blind,
        }
    }
}

#[cfg(test)]
mod tests {
    use anstyle_lossy::palette::VGA;

    use super::*;

    /// As WCAG defines it.
    fn luminance(index: u8) -> f64 {
        let colour = anstyle_lossy::xterm_to_rgb(index.into(), VGA);
        let linear = |part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(colour.r()) + 0.7152 * linear(colour.g()) + 0.0722 * linear(colour.b())
    }

    #[test]
    fn words_in_any_hue_have_the_contrast_that_wcag_asks_for() {
        use Hue::*;
        for palette in [Palette::Dark, Palette::Light, Palette::ColourBlind] {
            for hue in
                [Ink, Muted, Red, Orange, Yellow, Green, Cyan, Blue, Purple, Pink, Brown, Grey]
            {
                let ink = palette.words_of_256(hue).unwrap_or(palette.of_256(hue));
                let [one, other] =
                    [ink, palette.of_256(Paper)].map(|index| luminance(index) + 0.05);
                let contrast = one.max(other) / one.min(other);
                assert!(contrast >= 4.5, "{hue:?} in {palette:?}: {contrast}");
            }
        }
    }
}
