//! What a browser needs to know of a screen besides its cells: its address, buttons, pad and text field.

use ratatui_core::layout::{Rect, Size};
use serde::Serialize;

use crate::contract::Key;
use crate::lobby::{FieldKind, Share};
use crate::look::Look;
use crate::player::Keymap;
use crate::terminal::{Console, LocalTerminal, Stroke};
use crate::text::Language;

/// What the full screen draws on: a terminal, or a browser that acts as one.
pub(crate) trait Surface: Console {
    fn device(&self) -> Device {
        Device::Terminal
    }

    /// With `true`, a remote surface checks that its player can still be heard, and reports
    /// [`Event::Stalled`](crate::terminal::Event::Stalled).
    fn watch_link(&mut self, _is_needed: bool) {}

    /// Tells a browser of the frame that is about to be sent.
    fn show_outline(&mut self, _outline: Outline, _look: Look, _language: Language) {}
}

impl Surface for LocalTerminal {}

/// What shows the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Terminal,
    /// It keeps F5, Tab and chords for itself, and has buttons for them.
    Browser,
    /// A browser with no keys to name.
    TouchScreen,
}

impl Device {
    /// `keymap`, less the keys that cannot be pressed here. Their actions have buttons, and go by their labels.
    pub fn keys_to_name(self, mut keymap: Keymap) -> Keymap {
        for control in &mut keymap.controls {
            control.keys.retain(|key| match self {
                Self::Terminal => true,
                Self::Browser => *key != Key::Tab,
                Self::TouchScreen => key.is_arrow(),
            });
        }
        keymap
    }
}

/// A key that a button presses, and the button's label.
pub(crate) type LabelledKey = (Stroke, String);

/// `docs/browser-protocol.md` says what each field means.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline {
    pub title: String,
    pub screen: ScreenKind,
    pub is_real_time: bool,
    pub needs_link: bool,
    pub address: String,
    pub depth: usize,
    pub share: Option<Share>,
    pub download: Option<String>,
    pub buttons: Vec<LabelledKey>,
    pub pad: Vec<LabelledKey>,
    pub field: Option<TextField>,
    pub prompt: Option<Typing>,
    /// Each with the scale that the main board has in it.
    pub sizes: Vec<(Size, u16)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ScreenKind {
    #[default]
    Menu,
    Dialog,
    Match,
    Replay,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextField {
    pub area: Rect,
    pub label: String,
    pub kind: FieldKind,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Typing {
    Optional,
    Required,
}
