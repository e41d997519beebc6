//! Colour for a terminal whose background we do not know: the six basic hues, never black, white or grey.

use crate::contract::{Colour, Hue, Style, Tone};
use crate::look::{Colours, Look, nearest_of_16};

/// `text`, folded to the terminal's characters and in its style's colour.
pub(super) fn paint(text: &str, style: Style, look: Look) -> String {
    let text = look.charset.fold(text);
    let [foreground, background] =
        [style.foreground, style.background].map(|colour| basic(colour?));
    let code = match text.trim() {
        _ if look.colours == Colours::None || text.is_empty() => None,
        "" => background.map(|colour| 40 + colour),
        _ => foreground.or(background).map(|colour| 30 + colour),
    };
    code.map_or_else(|| text.to_string(), |code| format!("\x1b[{code}m{text}\x1b[0m"))
}

pub(super) fn tone_style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::default(),
        Tone::Good => Hue::Green.into(),
        Tone::Bad => Hue::Red.into(),
    }
}

/// Its number among the basic ANSI colours.
fn basic(colour: Colour) -> Option<u8> {
    match colour {
        Colour::Rgb(red, green, blue) => {
            Some(nearest_of_16([red, green, blue]) % 8).filter(|hue| (1..=6).contains(hue))
        }
        Colour::Named(Hue::Red) => Some(1),
        Colour::Named(Hue::Green) => Some(2),
        Colour::Named(Hue::Yellow | Hue::Orange | Hue::Brown) => Some(3),
        Colour::Named(Hue::Blue) => Some(4),
        Colour::Named(Hue::Purple | Hue::Pink) => Some(5),
        Colour::Named(Hue::Cyan) => Some(6),
        Colour::Named(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_or_blank_glyph_takes_its_backgrounds_colour() {
        let paint = |text, style| paint(text, style, Look::STANDARD);
        assert_eq!(paint("@", Style::from(Hue::Red).on(Hue::Blue)), "\x1b[31m@\x1b[0m");
        assert_eq!(paint("@", Style::from(Hue::Black).on(Hue::Blue)), "\x1b[34m@\x1b[0m");
        assert_eq!(paint(" ", Style::from(Hue::Red).on(Hue::Blue)), "\x1b[44m \x1b[0m");
        assert_eq!(paint("@", Style::from(Hue::White).on(Hue::Shade)), "@");
    }
}
