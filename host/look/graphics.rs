//! Whether a terminal is sent pixels, and how.

use ratatui_core::layout::Size;

use super::Capabilities;

/// For a terminal that does not say. Windows Terminal scales every sixel image as if its cells had this size.
const USUAL_CELL: Size = Size::new(10, 20);
/// A visitor can claim any size, and each pixel costs time.
const SMALLEST_CELL: Size = Size::new(3, 6);
const LARGEST_CELL: Size = Size::new(48, 96);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Graphics {
    pub protocol: Protocol,
    /// In pixels.
    pub cell: Size,
    /// The terminal's own background colour.
    pub background: [u8; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Kitty,
    Sixel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GraphicsChoice {
    #[default]
    Auto,
    Always(Protocol),
    Off,
}

impl GraphicsChoice {
    /// The values of `graphics` in `config.toml`.
    pub const ALL: [(&str, Self); 4] = [
        ("auto", Self::Auto),
        ("kitty", Self::Always(Protocol::Kitty)),
        ("sixel", Self::Always(Protocol::Sixel)),
        ("off", Self::Off),
    ];
}

impl Graphics {
    pub(super) fn choose(terminal: Capabilities, chosen: GraphicsChoice) -> Option<Self> {
        let is_plausible = |cell: &Size| {
            (SMALLEST_CELL.width..=LARGEST_CELL.width).contains(&cell.width)
                && (SMALLEST_CELL.height..=LARGEST_CELL.height).contains(&cell.height)
        };
        let cell = terminal.cell_pixels.filter(is_plausible);
        let (protocol, cell) = match chosen {
            _ if !terminal.is_terminal => return None,
            GraphicsChoice::Always(protocol) => (protocol, cell.unwrap_or(USUAL_CELL)),
            GraphicsChoice::Auto if terminal.may_have_graphics => (terminal.graphics?, cell?),
            GraphicsChoice::Auto | GraphicsChoice::Off => return None,
        };
        let guess = if terminal.background_is_light { [255; 3] } else { [0; 3] };
        Some(Self { protocol, cell, background: terminal.background.unwrap_or(guess) })
    }
}
