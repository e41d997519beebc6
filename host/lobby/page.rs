//! What the lobby shows and asks, in words already chosen, and what a front end answers.

use serde::Serialize;

use super::address::Address;
use crate::catalog::Entry;
use crate::contract::{Key, Tone};
use crate::online::Visit;
use crate::store::MatchId;
use crate::text::{Language, Phrase, Table};

/// Where line mode waits for other people, only a line that starts so is meant for it. Others are kept as answers.
pub(crate) const COMMAND_MARK: char = '/';

/// Who draws the lobby. Line mode gets the course assignments' menus exactly, and the full screen more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Front {
    Screen,
    Lines,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    /// Tells one page from another, so that a front end can keep its selection for each.
    pub id: String,
    /// The title of the game whose lobby this is, or nothing.
    pub game: String,
    /// The name of the player who is logged in, or nothing.
    pub account: String,
    pub title: String,
    /// What came of the last answer.
    pub notices: Vec<Notice>,
    pub body: Vec<Block>,
    pub question: Question,
    /// The item that the full screen selects until the player selects another.
    pub preselected: usize,
    /// Whether it waits for other people, and needs no answer.
    pub is_waiting: bool,
    /// What a question for text asks for.
    pub field: FieldKind,
    /// How many steps it is from the first page, and the nearest place that a link can name.
    pub depth: usize,
    pub address: Address,
    pub share: Option<Share>,
    /// What the last answer has asked to have copied.
    pub clipboard: Option<String>,
}

/// What a copy button copies: a text, which may be empty, and a link.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Share {
    pub address: String,
    pub text: String,
}

impl Share {
    /// For a terminal's clipboard. Only a server with a web site has a link to give.
    pub fn to_text(&self, visit: Option<&Visit>) -> String {
        match visit.and_then(|visit| visit.caller.invitation.site.as_ref()) {
            Some(site) => format!("{} {site}{}", self.text, self.address),
            None => self.text.clone(),
        }
    }
}

/// Named as HTML's `autocomplete` names them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FieldKind {
    #[default]
    Text,
    Username,
    CurrentPassword,
    NewPassword,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub tone: Tone,
    pub text: String,
}

impl Notice {
    pub(super) fn all(notices: &[(Tone, Phrase)], language: Language) -> Vec<Self> {
        notices
            .iter()
            .map(|(tone, phrase)| Self { tone: *tone, text: phrase.say(language) })
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    Paragraph(String),
    /// Labels with their values.
    Fields(Vec<(String, String)>),
    Table(Table),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    Menu(Vec<Item>),
    /// A line of text. A secret one is never shown.
    Text {
        label: String,
        secret: bool,
    },
    /// One key, for rebinding. Only the full screen is asked this.
    Key {
        label: String,
    },
    /// Nothing: the page is there to be read. The full screen answers [`Answer::Back`] when asked to,
    /// and line mode at once.
    Nothing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Item {
    /// What chooses it: `1`, `a`. Full-screen extras may have none.
    pub key: String,
    pub label: String,
    /// Other words that choose it when typed.
    pub alias: String,
    /// A setting's present value, which [`Answer::Adjust`] changes.
    pub value: Option<String>,
    /// A sentence about it, shown while it is selected.
    pub detail: String,
    /// On the main menu, the game that it opens, whose preview the full screen draws.
    pub game: Option<Entry>,
    /// The room that it leads to, by which it is known when its label changes.
    pub room: Option<MatchId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    /// The menu's item with this index.
    Item(usize),
    /// The next value of that item, or the one before.
    Adjust {
        item: usize,
        forward: bool,
    },
    /// The row with this index, of the page's table.
    Row(usize),
    /// A typed line. At a menu it is read as an item's key.
    Text(String),
    Key(Key),
    /// Esc.
    Back,
}
