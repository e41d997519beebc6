//! Builders for styles.

use crate::{Colour, Emphasis, Hue, Style};

impl Style {
    /// Ink on paper.
    pub const PLAIN: Self =
        Self { foreground: None, background: None, emphasis: Emphasis::empty() };

    /// Sets the background.
    pub fn on(self, background: impl Into<Colour>) -> Self {
        Self { background: Some(background.into()), ..self }
    }

    /// Adds emphasis.
    pub fn with(self, emphasis: Emphasis) -> Self {
        Self { emphasis: self.emphasis | emphasis, ..self }
    }
}

impl From<Hue> for Colour {
    fn from(hue: Hue) -> Self {
        Self::Named(hue)
    }
}

impl From<Colour> for Style {
    fn from(foreground: Colour) -> Self {
        Self { foreground: Some(foreground), ..Self::PLAIN }
    }
}

impl From<Hue> for Style {
    fn from(foreground: Hue) -> Self {
        Colour::from(foreground).into()
    }
}
