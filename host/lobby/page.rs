//! What the lobby shows and asks, in words already chosen, and what a front end answers.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::address::Address;
use crate::catalog::Entry;
use crate::contract::{Key, Tone};
use crate::error::{Error, Kind};
use crate::hosting::Hosting;
use crate::store::MatchId;
use crate::text::{Language, Phrase, Table};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Page {
    /// Tells one page from another, so that a front end can keep its selection for each.
    pub id: String,
    /// The title of the game whose lobby this is, or nothing.
    pub game: String,
    /// That game's id and summary.
    pub game_id: String,
    pub game_summary: String,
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
    /// The questions that follow a good answer, with their labels, for a front end that asks them all at once.
    pub next_fields: Vec<(FieldKind, String)>,
    /// Where each row of its table leads, for a front end that has links.
    pub row_addresses: Vec<Option<Address>>,
    /// What its field starts with: an answer that was refused, to be put right.
    pub typed: String,
    /// How many steps it is from the first page, and the nearest place that a link can name.
    pub depth: usize,
    pub address: Address,
    pub share: Option<Share>,
    /// `Some` if its menu is narrowed by typing, with [`Answer::Search`].
    pub search: Option<Search>,
    /// True if it invites the player to upload a file.
    pub takes_file: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Search {
    pub text: String,
    /// The names of the orders that there are, and the index of the present one.
    pub orders: Vec<String>,
    pub order: usize,
    /// How many games were found, in words.
    pub count: String,
}

/// What a copy button copies: a text, which may be empty, and a link.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Share {
    pub address: String,
    pub text: String,
}

impl Share {
    /// A link with no text.
    pub fn of(address: &Address) -> Self {
        Self { address: address.to_string(), text: String::new() }
    }

    /// For a terminal's clipboard. Only a server with a web site has a link to give.
    pub fn to_text(&self, hosting: &dyn Hosting) -> String {
        match hosting.invitation().site {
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

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Notice {
    pub tone: Tone,
    pub text: String,
}

impl Notice {
    /// What to tell the player of an error. They need no telling that they cancelled.
    pub fn of_error(error: &Error, language: Language) -> Option<Self> {
        (error.kind() != Kind::Cancelled)
            .then(|| Self { tone: Tone::Bad, text: error.message(language) })
    }

    pub(super) fn all(notices: &[(Tone, Phrase)], language: Language) -> Vec<Self> {
        notices
            .iter()
            .map(|(tone, phrase)| Self { tone: *tone, text: phrase.say(language) })
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Block {
    Paragraph(String),
    /// Labels with their values.
    Fields(Vec<(String, String)>),
    Table(Table),
    Invitation(RoomInvitation),
    /// Lines of a program, which are not wrapped at spaces.
    Code(Vec<String>),
    /// Files to download, each a label and a path on the server's site. Only a page is offered them.
    Downloads(Vec<(String, String)>),
}

/// How to bring someone to a room. It displays as its words, with each way on a line of its own.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct RoomInvitation {
    pub text: String,
    pub link: Option<String>,
    pub command: Option<String>,
}

impl fmt::Display for RoomInvitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)?;
        self.link.iter().chain(&self.command).try_for_each(|way| write!(formatter, "\n{way}"))
    }
}

impl Page {
    /// The link of its invitation, if it has one.
    pub fn invitation_link(&self) -> Option<&str> {
        self.body.iter().find_map(|block| match block {
            Block::Invitation(invitation) => invitation.link.as_deref(),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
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

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Item {
    /// What is typed to choose it, such as `1`, `a` or `r2`. One with no key can only be selected.
    pub key: String,
    pub label: String,
    /// Other words that choose it when typed.
    pub alias: String,
    /// A setting's present value, which [`Answer::Adjust`] changes.
    pub value: Option<String>,
    /// A sentence about it, shown while it is selected.
    pub detail: String,
    /// A game's author and version, in words.
    pub credit: String,
    /// On the main menu, the game that it opens, whose preview the full screen draws.
    #[serde(skip)]
    pub game: Option<Entry>,
    /// The room that it leads to, by which it is known when its label changes.
    #[serde(skip)]
    pub room: Option<MatchId>,
    /// The rest is filled in only for a front end that lays out its own pages.
    pub role: Role,
    pub address: Option<Address>,
    /// The id of the game whose picture goes with it.
    pub game_id: Option<String>,
    pub setting: Option<SettingControl>,
}

/// What an item is for, by which a page groups it and gives it an icon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Game,
    /// It leads to all the games, or to more of them.
    Search,
    OwnGames,
    Mode,
    /// What the page is there for, such as starting its match or taking its seat.
    Start,
    Continue,
    /// A room that waits for the player.
    YourTurn,
    Room,
    Rooms,
    NewRoom,
    Daily,
    Scores,
    History,
    Keys,
    Help,
    Account,
    Settings,
    Back,
    #[default]
    Other,
}

/// A setting that can be changed in place, with [`Answer::Set`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum SettingControl {
    /// Each choice is an id and a label.
    Choice {
        value: String,
        choices: Vec<(String, String)>,
    },
    Number {
        value: String,
        least: i64,
        most: i64,
    },
    Text {
        value: String,
        longest: u16,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Answer {
    /// The menu's item with this index.
    Item(usize),
    /// The next value of that item, or the one before.
    Adjust {
        item: usize,
        forward: bool,
    },
    /// This value for that item's setting.
    Set {
        item: usize,
        value: String,
    },
    /// The row with this index, of the page's table.
    Row(usize),
    /// A typed line. At a menu it is read as an item's key.
    Text(String),
    Key(Key),
    /// All that has been typed in the page's [`Search`], and the index of an order.
    Search {
        text: String,
        order: usize,
    },
    /// Esc.
    Back,
}
