//! What the server and its pages say about the connection itself. `front/page` has the messages about the visit, and
//! `docs/browser-protocol.md` all of them.

use serde::{Deserialize, Serialize};

use crate::front::page::{PageInput, write_line};
use crate::lobby::Address;
use crate::online::Redirect;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum FromPage {
    Open(Opening),
    Ping,
    Echo,
    #[serde(untagged)]
    Input(PageInput),
}

#[derive(Deserialize)]
pub(super) struct Opening {
    pub address: String,
    pub tab: String,
    pub languages: Vec<String>,
    /// That of the page's files. A page that names none is not this server's either.
    #[serde(default)]
    pub version: String,
    /// True for the text-only page, which has line mode.
    #[serde(default)]
    pub lines: bool,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum ToPage<'a> {
    /// These three are line mode's.
    Place {
        address: &'a Address,
        language: &'a str,
    },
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

impl ToPage<'_> {
    pub fn encode(&self) -> Vec<u8> {
        let mut line = Vec::new();
        write_line(self, &mut line);
        line
    }
}
