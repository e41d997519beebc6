//! What a front end is told of a match, and what it can ask for.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ending::Ending;
use super::room_info::RoomInfo;
use crate::contract::{Input, Message, Prompt, Seat, Span, View};
use crate::lobby::Notice;
use crate::player::Keymap;
use crate::room::Hint;
use crate::session::{Links, Waiting};

#[derive(Clone, Serialize)]
pub(crate) struct MatchPage {
    pub info: Arc<MatchInfo>,
    /// After a fault, the last view before it. `None` if there was none.
    pub view: Option<Arc<View>>,
    /// True if the view must be drawn blank: a clock that counts for a ranking has been stopped, and nobody
    /// may think for free.
    pub is_concealed: bool,
    /// The game's messages that are still worth showing. Without real time, those that it has not seen.
    pub messages: Vec<Message>,
    /// The seat for which input is sent, unless a key belongs to another.
    pub acting_seat: Seat,
    /// The seats that take input from this front end.
    pub playable_seats: Vec<Seat>,
    /// True if the match waits for this front end's answer.
    pub may_answer: bool,
    /// The question to answer, if the game asks one. It is secret only if the answer must be hidden here.
    pub prompt: Option<Prompt>,
    /// True if the game has rejected the last typed line or tap.
    pub was_rejected: bool,
    /// Without real time: true if the match moves on by itself, so another update follows with no input.
    pub is_moving: bool,
    /// 3, 2 or 1. Until it is over, input does nothing.
    pub countdown: Option<u8>,
    pub hint: Option<Hint>,
    /// Whose view it is; `None` for the onlooker's.
    pub viewer: Option<Seat>,
    pub is_first_try: bool,
    pub is_practice: bool,
    /// As in `Best 1200`.
    pub to_beat: Option<String>,
    /// `Some` in a server's room.
    pub room: Option<RoomInfo>,
    /// The host's own notices, the newest last.
    pub notices: Vec<Notice>,
    /// False if the dialog of `Pause` stops no clock, so that it is better called a menu.
    pub can_pause: bool,
    /// Which of `Pause`, `Help`, `Hint`, `Rewind` and `OfferRestart` are allowed now.
    pub commands: Vec<MatchCommand>,
    pub dialog: Option<Dialog>,
    pub links: Links,
    /// True while the match runs for this player alone. A remote front end should then check that it still hears
    /// from them, and send [`SetStalled`](crate::session::Command::SetStalled).
    pub needs_link: bool,
    /// Without real time: the command line that would continue the match, if the player left now.
    pub continue_command: Option<String>,
}

/// What seldom or never changes during a match.
#[derive(Clone, Serialize)]
pub(crate) struct MatchInfo {
    /// It differs from that of the session's last match.
    pub number: u32,
    pub game: String,
    pub mode: String,
    pub is_real_time: bool,
    pub tick_rate: u16,
    pub is_resumed: bool,
    /// True if an author is trying out their game. A fault then shows its backtrace, and a pause hides nothing.
    pub is_trial: bool,
    /// By seat.
    pub names: Vec<String>,
    /// Those of the people at this front end: none for an onlooker, and several at a shared keyboard.
    pub seats: Vec<Seat>,
    pub keymap: Keymap,
    /// The ids of the actions that the game gives these meanings.
    pub resign_action: Option<String>,
    pub soft_drop_action: Option<String>,
    /// The ids of the boards on which a drag goes by its direction.
    pub swipe_boards: Vec<String>,
}

/// What stands over a match. While there is one, the match is paused if the house rules allow.
#[derive(Clone, Serialize)]
pub(crate) struct Dialog {
    /// It differs from that of the last dialog.
    pub number: u32,
    pub kind: DialogKind,
    pub title: String,
    /// Paragraphs. An empty one is a blank line.
    pub text: Vec<Span>,
    pub choices: Vec<Choice>,
    /// What Esc or a Back button does.
    pub escape: Option<MatchCommand>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DialogKind {
    Pause,
    /// The front end lists its own keys before the text.
    Help,
    /// Nothing covers the match, which goes on at the next input.
    Ready,
    ConfirmRestart,
    ConfirmResign,
    /// A hint or a rewind would keep the match out of the tables.
    ConfirmPractice,
    /// The connection has stalled. It closes by itself.
    Stalled,
    /// The keyboard must be passed to the player with this name before their view is shown.
    HandOver(String),
    /// Nothing covers the match. A private turn is over, and its view stays until the player is done with it.
    LastLook,
    Notice,
    Rewinding(Waiting),
    /// A guest has made the table. It has the name that they last gave, and takes [`MatchCommand::GiveName`].
    AskName(String),
    Over(Box<Ending>),
    Fault,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Choice {
    pub command: MatchCommand,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MatchCommand {
    /// Sends `input` up to `times` times, and stops if the game rejects it.
    Input {
        seat: Seat,
        input: Input,
        times: u8,
    },
    /// Answers the prompt with a whole line.
    Type(String),
    /// Presses and releases the action with this id.
    Tap(String),
    /// Without real time: the player has thought for this long, which a game's own clock counts.
    Wait(Duration),
    /// The player has turned to another window. A real-time match pauses if it can, and held actions are let go.
    LookAway,
    /// Has a real-time match stand still until the next input.
    Hold,
    Pause,
    /// Closes the dialog.
    Resume,
    Help,
    /// Asks for a hint, or plays the one that is showing.
    Hint,
    Rewind,
    /// Asks before restarting.
    OfferRestart,
    /// Restarts at once, but asks first in the day's first try and at a shared keyboard.
    Retry,
    Restart,
    /// Starts the match that the game says follows.
    Next,
    Rematch,
    OfferResign,
    Resign(Seat),
    /// The keyboard has been passed on, or a last look is over.
    HandOver,
    /// An empty name leaves the result nameless.
    GiveName(String),
    SkipName,
    /// Copies the line that tells of a daily challenge.
    CopyResult,
    Replay,
    Leave,
}

impl MatchInfo {
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(usize::from(seat)).map_or("", String::as_str)
    }

    /// The front end's seat, if it has exactly one.
    pub fn own_seat(&self) -> Option<Seat> {
        if let [seat] = self.seats[..] { Some(seat) } else { None }
    }
}

impl MatchPage {
    pub fn dialog_kind(&self) -> Option<&DialogKind> {
        self.dialog.as_ref().map(|dialog| &dialog.kind)
    }

    /// `Some` while the end screen shows.
    pub fn ending(&self) -> Option<&Ending> {
        if let DialogKind::Over(ending) = self.dialog_kind()? { Some(ending) } else { None }
    }
}
