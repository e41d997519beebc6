//! What a front end is told of a replay, and what it can ask for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::contract::{Message, View};
use crate::lobby::Notice;
use crate::session::{Links, Waiting};

#[derive(Clone, Serialize)]
pub(crate) struct ReplayPage {
    pub game: String,
    pub mode: String,
    pub is_real_time: bool,
    pub view: Option<Arc<View>>,
    pub messages: Vec<Message>,
    /// In ticks of playing time.
    pub time: u64,
    pub length: u64,
    pub ticks_a_second: u64,
    /// 1 is real time.
    pub speed: f32,
    pub is_paused: bool,
    pub may_change_seat: bool,
    /// The name of the player whose view it is, where there is a choice. `None` for the onlooker's.
    pub viewer: Option<String>,
    pub may_export: bool,
    /// At the end it is the outcome, unless there is other news.
    pub notice: Option<Notice>,
    /// `Some` while it is on its way to another moment.
    pub seeking: Option<Waiting>,
    pub links: Links,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ReplayCommand {
    /// At the end, it starts again.
    TogglePause,
    /// By one tick, or in a match by turns by one input. It also pauses.
    Step {
        forward: bool,
    },
    /// By a few seconds.
    Skip {
        forward: bool,
    },
    /// To this time.
    Seek(u64),
    Faster,
    Slower,
    /// Shows the next seat's view, or after the last the onlooker's.
    NextSeat,
    /// Writes a file in the working folder that plays anywhere.
    Export,
}
