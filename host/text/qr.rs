//! A link as a QR code, for a phone's camera.

use qrcode::{Color, EcLevel};

/// The light modules around a code. The standard asks for 4, and cameras need no more than this.
const MARGIN: usize = 2;

pub(crate) struct QrCode {
    side: usize,
    modules: Vec<Color>,
}

impl QrCode {
    /// `None` if the text is too long for one.
    pub fn of(text: &str) -> Option<Self> {
        let code = qrcode::QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        Some(Self { side: code.width(), modules: code.into_colors() })
    }

    /// With `#` for a dark module, and a space for a light one.
    pub fn rows(&self) -> Vec<String> {
        self.lines(1, |x, y| if self.is_dark(x, y) { '#' } else { ' ' })
    }

    /// Two rows to a line, to be written in black on white.
    pub fn half_blocks(&self) -> Vec<String> {
        self.lines(2, |x, y| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        })
    }

    fn lines(&self, step: usize, symbol: impl Fn(usize, usize) -> char) -> Vec<String> {
        let all = 0..self.side + 2 * MARGIN;
        all.clone().step_by(step).map(|y| all.clone().map(|x| symbol(x, y)).collect()).collect()
    }

    fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = MARGIN..MARGIN + self.side;
        inside.contains(&x)
            && inside.contains(&y)
            && self.modules[(y - MARGIN) * self.side + x - MARGIN] == Color::Dark
    }
}
