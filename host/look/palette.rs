//! The nearest colour, for terminals without true colour.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;

pub(crate) fn nearest_of_256([red, green, blue]: [u8; 3]) -> u8 {
    anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).index()
}

/// Terminals differ here; the colours of the VGA text mode are near enough.
pub(crate) fn nearest_of_16([red, green, blue]: [u8; 3]) -> u8 {
    Ansi256Color::from_ansi(anstyle_lossy::rgb_to_ansi(RgbColor(red, green, blue), VGA)).index()
}

pub(crate) fn rgb_of_256(index: u8) -> [u8; 3] {
    let RgbColor(red, green, blue) = anstyle_lossy::xterm_to_rgb(Ansi256Color(index), VGA);
    [red, green, blue]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn well_known_colours_find_their_numbers() {
        let colours = [[255, 0, 0], [0, 0, 0], [128, 128, 128], [250, 250, 90]];
        assert_eq!(colours.map(nearest_of_256), [196, 16, 244, 227]);
        assert_eq!(colours.map(nearest_of_16), [1, 0, 7, 11]);
    }
}
