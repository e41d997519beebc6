//! What the server and its page say to each other. See `docs/browser-protocol.md`.

use serde::{Deserialize, Serialize};

use crate::online::Redirect;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum FromPage {
    Open(Opening),
    Window(Window),
    Key { key: String, phase: KeyPhase },
    Text { text: String },
    Paste { text: String },
    Line { text: String },
    Down { column: u16, row: u16, button: MouseButton, double: bool },
    Up { column: u16, row: u16 },
    Scroll { rows: i16 },
    Blur,
    Back,
    Ping,
    Echo,
}

#[derive(Deserialize)]
pub(super) struct Opening {
    pub address: String,
    pub tab: String,
    pub languages: Vec<String>,
    pub light: bool,
    pub touch: bool,
    /// `None` for line mode.
    pub window: Option<Window>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Window {
    pub columns: u32,
    pub rows: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum KeyPhase {
    Press,
    Repeat,
    Release,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum MouseButton {
    Primary,
    Secondary,
    Middle,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum ToPage<'a> {
    Frame {
        #[serde(skip_serializing_if = "Option::is_none")]
        size: Option<[u16; 2]>,
        runs: &'a [Run],
    },
    Outline(serde_json::Value),
    Print {
        text: &'a str,
    },
    Secret {
        hidden: bool,
    },
    Pong,
    Probe,
    Alert,
    End {
        message: &'a str,
        retry: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        redirect: Option<Redirect>,
    },
}

/// Cells side by side in one style: column, row, ink, paper, flags and text.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Run(pub u16, pub u16, pub u32, pub u32, pub u8, pub String);

impl ToPage<'_> {
    /// As a line, since several may go in one message.
    pub fn encode(&self) -> Vec<u8> {
        // Only a map with keys that are not text could fail.
        let mut line = serde_json::to_vec(self).unwrap_or_default();
        line.push(b'\n');
        line
    }
}
