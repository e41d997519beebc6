use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hue {
    Ink,
    Muted,
    Paper,
    Shade,
    Highlight,
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
    Brown,
    Grey,
    White,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Colour {
    Named(Hue),
    Rgb(u8, u8, u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Emphasis {
    pub bold: bool,
    pub dim: bool,
    pub italic: bool,
    pub underline: bool,
    pub reverse: bool,
    pub strike: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Style {
    pub foreground: Option<Colour>,
    pub background: Option<Colour>,
    pub emphasis: Emphasis,
}

impl Style {
    #[cfg(test)]
    pub(crate) fn on(self, background: Hue) -> Self {
        Self { background: Some(Colour::Named(background)), ..self }
    }

    pub(crate) fn bold(self) -> Self {
        Self { emphasis: Emphasis { bold: true, ..self.emphasis }, ..self }
    }
}

impl From<Colour> for Style {
    fn from(foreground: Colour) -> Self {
        Self { foreground: Some(foreground), ..Self::default() }
    }
}

impl From<Hue> for Style {
    fn from(foreground: Hue) -> Self {
        Colour::Named(foreground).into()
    }
}
