//! A match as a stage of the session. Each file decides one thing, for every front end:
//!
//! | File | Decides |
//! |---|---|
//! | `starting.rs` | starting, continuing and joining |
//! | `progress.rs` | how time passes, and which dialog opens by itself: the hand-over, the name, the end, a fault |
//! | `commands.rs` | what each command does: pausing, hints, rewinding, resigning, naming, restarting, the rematch |
//! | `company.rs` | what other people's doings mean: a leaver, a new name, one's turn, a rematch to follow |
//! | `sounds.rs` | which sounds are played |
//! | `stalling.rs` | what a stalled connection does |
//! | `trial.rs` | how a server's author tries out a draft |
//! | `dialogs.rs` | what each dialog says and offers |
//! | `ending.rs`, `room_info.rs` | the words of the end screen, and of a server's room |
//! | `paging.rs` | the [`MatchPage`] that all this adds up to |

mod commands;
mod company;
mod dialogs;
mod ending;
mod page;
mod paging;
mod progress;
mod room_info;
mod sounds;
mod stalling;
mod starting;
mod trial;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use ending::Ending;
pub(crate) use page::{Choice, Dialog, DialogKind, MatchCommand, MatchInfo, MatchPage};
pub(crate) use room_info::RoomInfo;
pub(super) use starting::{join, launch};
pub(super) use trial::try_draft;

use super::context::Context;
use super::loading::BRIEF;
use super::stage::{Stage, Step};
use super::{Command, Model, Waiting};
use crate::contract::{FollowUp, Message, Prompt, Seat, Tone};
use crate::error::Error;
use crate::lobby::Notice;
use crate::online::Admission;
use crate::room::{Client, ClientView, Stepper};
use crate::store::MatchId;
use crate::sync::soonest;
use crate::text::Phrase;
use dialogs::Overlay;

/// How long a notice shows, where it can be taken away again.
const NOTICE_LIFE: Duration = Duration::from_secs(6);

pub(super) struct Playing {
    client: Client,
    /// `Some` in a server's room.
    admission: Option<Admission>,
    info: Arc<MatchInfo>,
    /// `Some` if no clock runs the match, as for a front end that prints a match of its own.
    stepper: Option<Stepper>,
    is_moving: bool,
    /// The dialog that is open, with its number.
    overlay: Option<(u32, Overlay)>,
    notices: Notices,
    /// After a fault, the last view before it.
    shown: Option<ClientView>,
    /// For a front end that prints: the messages that it has not seen, and a secret prompt that it may ask.
    unread: Vec<Message>,
    secret_prompt: Option<Prompt>,
    /// For one that prints a room's match: the count of inputs and the active seats at the last printed view.
    printed: Option<(usize, Vec<Seat>)>,
    was_rejected: bool,
    /// What the game offers after the outcome.
    next_match: Option<FollowUp>,
    /// The result for which a guest has been asked their name.
    asked_name_for: Option<MatchId>,
    /// True once the player has agreed that the match becomes practice.
    accepts_practice: bool,
    /// How many resignations the player knows of.
    resignations_told: usize,
    was_own_turn: bool,
    /// `None` before the first scene, and after a rewind.
    heard: Option<sounds::Heard>,
}

#[derive(Default)]
struct Notices {
    all: Vec<Notice>,
    until: Option<Instant>,
    /// True if the newest is a reply to a command. The player's next key clears it; a warning stays its time.
    is_reply: bool,
}

impl Playing {
    pub fn new(mut client: Client, admission: Option<Admission>, context: &mut Context) -> Self {
        if context.abilities.real_time {
            client.give_last_looks();
        }
        if context.abilities.reloads && admission.is_none() {
            client.keep_unplayed();
        }
        let has_clock = context.abilities.real_time || admission.is_some();
        Self {
            info: Arc::new(starting::info(&client, admission.as_ref(), context)),
            resignations_told: client.inspect(|played| played.resignations().len()),
            accepts_practice: false,
            was_own_turn: true,
            heard: None,
            client,
            admission,
            stepper: (!has_clock).then(Stepper::default),
            is_moving: false,
            overlay: None,
            notices: Notices::default(),
            shown: None,
            unread: Vec::new(),
            secret_prompt: None,
            printed: None,
            was_rejected: false,
            next_match: None,
            asked_name_for: None,
        }
    }

    fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref().map(|(_, overlay)| overlay)
    }

    /// True if input reaches the game: no dialog covers it.
    fn is_open(&self) -> bool {
        matches!(self.overlay(), None | Some(Overlay::Ready | Overlay::LastLook(_)))
    }

    fn open(&mut self, overlay: Overlay, context: &mut Context) {
        self.overlay = Some((context.fresh_number(), overlay));
    }

    fn tell(&mut self, tone: Tone, phrase: &Phrase, context: &Context) {
        self.notify(Notice { tone, text: phrase.say(context.language()) }, context);
        self.notices.is_reply = tone == Tone::Plain;
    }

    fn notify(&mut self, notice: Notice, context: &Context) {
        if context.abilities.real_time {
            self.notices = Notices { until: Some(context.now + NOTICE_LIFE), ..Notices::default() };
        }
        self.notices.all.push(notice);
    }
}

impl Stage for Playing {
    fn send(&mut self, command: Command, context: &mut Context) -> Step {
        let obeyed = match command {
            Command::Match(command) => self.obey(command, context),
            Command::Interrupt => self.interrupt(context).map(|()| Step::Stay),
            Command::SetStalled(is_stalled) => {
                self.set_stalled(is_stalled, context).map(|()| Step::Stay)
            }
            Command::Leave => Ok(Step::Close(None)),
            Command::Cancel => {
                if let Some(Overlay::Rewinding(progress, _)) = self.overlay() {
                    progress.cancel();
                }
                Ok(Step::Stay)
            }
            Command::ClearNotices if self.notices.is_reply || self.notices.until.is_none() => {
                self.notices = Notices::default();
                self.unread.clear();
                Ok(Step::Stay)
            }
            Command::ClearNotices | Command::Answer(_) | Command::Replay(_) => Ok(Step::Stay),
        };
        obeyed.unwrap_or_else(|error| self.fail(error, context))
    }

    fn update(&mut self, context: &mut Context) -> Step {
        if self.notices.until.is_some_and(|until| until <= context.now) {
            self.notices = Notices::default();
        }
        // A front end that prints gets the news back at the menu, so that it does not break into the match.
        if context.abilities.real_time
            && let Some(news) = context.take_news().pop()
        {
            self.notify(news, context);
        }
        self.advance(context).unwrap_or_else(|error| self.fail(error, context))
    }

    fn model(&self, context: &Context) -> Model {
        Model::Match(Arc::new(self.page(context)))
    }

    fn wake_at(&self, context: &Context) -> Option<Instant> {
        if self.stepper.is_some() {
            return self.is_moving.then_some(context.now);
        }
        let is_rewinding = matches!(self.overlay(), Some(Overlay::Rewinding(..)));
        let progress = is_rewinding.then(|| context.now + Waiting::REDRAW_EVERY);
        soonest([
            self.client.wake_at(),
            self.notices.until,
            progress,
            self.room_clock_changes_at(context),
        ])
    }

    fn is_busy(&self, context: &Context) -> bool {
        match self.overlay() {
            Some(Overlay::Rewinding(_, began)) => context.now < *began + BRIEF,
            // The result is being stored.
            None | Some(Overlay::Ready) => self.client.has_job(),
            Some(_) => false,
        }
    }

    fn uncovered(&mut self, failure: Option<Error>, context: &mut Context) {
        self.notices = Notices::default();
        if let Some(notice) = failure.and_then(|error| Notice::of_error(&error, context.language()))
        {
            self.notify(notice, context);
        }
    }

    fn client(&self) -> Option<&Client> {
        Some(&self.client)
    }
}
