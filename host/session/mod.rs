//! One person's whole visit, as a model: commands go in, and pages come out.
//!
//! Every decision about what happens next is made here or in the lobby. A front end loops over four calls:
//!
//! 1. [`Session::update`] passes in the time.
//! 2. [`Session::model`] gives the page to draw, as plain data that can be serialised.
//! 3. The front end sleeps until the player does something, its waker is called, or [`Session::wake_at`].
//! 4. [`Session::send`] passes on what the player did, as a [`Command`].
//!
//! Inside, a visit is a stack of stages: the menus, a match above them, and perhaps its replay above that.

mod context;
mod links;
mod loading;
mod menus;
mod play;
mod replay;
mod stage;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Instant;

use serde::{Deserialize, Serialize};

pub(crate) use links::Links;
pub(crate) use loading::Waiting;
pub(crate) use play::{
    Choice, Dialog, DialogKind, Ending, MatchCommand, MatchInfo, MatchPage, RoomInfo,
};
pub(crate) use replay::{ReplayCommand, ReplayPage};

use crate::catalog::Game;
use crate::contract::FollowUp;
use crate::contract::media::Sound;
use crate::error::{Error, Result};
use crate::hosting::Hosting;
use crate::lobby::{Abilities, Answer, Lobby, Next, Page};
use crate::online::Upload;
use crate::play::Match;
use crate::player::Player;
use crate::recording::Recording;
use crate::room::Client;
use crate::sync::Waker;
use context::Context;
pub(crate) use context::Senses;
use menus::Menus;
use play::Playing;
use replay::Watching;
use stage::{Stage, Step};

/// What a front end draws.
#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Model {
    Menu {
        page: Arc<Page>,
        /// True if the page has changed by itself, and not in reply to an answer.
        is_refresh: bool,
    },
    Waiting(Waiting),
    Match(Arc<MatchPage>),
    Replay(Arc<ReplayPage>),
}

/// What a front end sends. A command that does not fit the present page does nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Answer(Answer),
    Match(MatchCommand),
    Replay(ReplayCommand),
    /// The player has seen the page's notices, and without real time its messages too.
    ClearNotices,
    /// Calls off the slow work that the page shows.
    Cancel,
    /// The player cannot see the page for now, so whatever can be paused is.
    Interrupt,
    /// With `true`, nothing has been heard from the player for a while; see [`MatchPage::needs_link`].
    SetStalled(bool),
    /// Closes the match or the replay with no question. At a menu it ends the visit.
    Leave,
}

/// Why a session is over.
pub(crate) enum Exit {
    Quit,
    /// The match that the visit was for has failed.
    Failed(Error),
    /// An author has asked to restart, or for the match that follows. Their tool starts it.
    Again(Option<FollowUp>),
}

pub(crate) struct Session {
    context: Context,
    /// The top one is last.
    stages: Vec<Box<dyn Stage>>,
    exit: Option<Exit>,
}

impl Session {
    /// A visit that starts at `lobby`, which has already decided to do `first`. `waker` is called from other
    /// threads when the session needs an [`update`](Self::update).
    pub fn new(lobby: Lobby, first: Next, waker: Waker) -> Self {
        let hosting = Arc::clone(lobby.hosting());
        let context = Context::new(hosting, lobby.player().clone(), lobby.abilities(), waker);
        Self::of(context, Menus::new(lobby, first))
    }

    /// A visit that only watches one recording.
    pub fn of_replay(
        hosting: impl Hosting + 'static,
        player: Player,
        (game, recording): (Game, Recording),
        waker: Waker,
    ) -> Result<Self> {
        let context = Context::new(Arc::new(hosting), player, Abilities::TERMINAL, waker);
        Ok(Self::of(context, Watching::new(game, recording, None)?))
    }

    /// A visit to one match that an author is trying out.
    pub fn of_trial(
        hosting: impl Hosting + 'static,
        player: Player,
        client: Client,
        waker: Waker,
    ) -> Self {
        let mut context = Context::new(Arc::new(hosting), player, Abilities::TERMINAL, waker);
        let playing = Playing::trial(client, &mut context);
        Self::of(context, playing)
    }

    fn of(context: Context, first: impl Stage + 'static) -> Self {
        Self { context, stages: vec![Box::new(first)], exit: None }
    }

    /// Lets time pass, and collects what other threads have finished. Call it after each command too.
    pub fn update(&mut self, now: Instant) {
        self.context.now = now;
        // A stage that has come to the top is brought up to date at once, and may move on in its turn.
        while self.with_top(|top, context| top.update(context)) {}
    }

    pub fn send(&mut self, command: Command) {
        self.with_top(|top, context| top.send(command, context));
    }

    /// Makes room for a file that the player has dropped. Fill it, and give it to [`upload`](Self::upload).
    pub fn begin_upload(&self, name: &str, size: u64) -> Result<Upload> {
        Upload::begin(self.context.hosting.author()?, name, size)
    }

    /// Has a dropped file checked and played, or tells the player why not.
    pub fn upload(&mut self, upload: Result<Upload>) {
        self.with_top(|top, context| top.upload(upload, context));
    }

    /// The page as of the last update. `None` once the session is over.
    pub fn model(&self) -> Option<Model> {
        self.stages.last().map(|top| top.model(&self.context))
    }

    pub fn is_over(&self) -> bool {
        self.stages.is_empty()
    }

    /// Takes the reason why the session has ended. Later calls return `None`.
    pub fn take_exit(&mut self) -> Option<Exit> {
        self.exit.take()
    }

    /// When it next needs an update if nothing else happens. With `None`, never.
    pub fn wake_at(&self) -> Option<Instant> {
        self.stages.last()?.wake_at(&self.context)
    }

    /// True if a job is about to change the page. A front end keeps its last frame, and holds back input.
    pub fn is_busy(&self) -> bool {
        self.stages.last().is_some_and(|top| top.is_busy(&self.context))
    }

    /// How many steps back it is to the first page.
    pub fn depth(&self) -> usize {
        self.stages.iter().map(|stage| stage.depth()).sum()
    }

    /// True if something is open above the first stage, which [`Command::Leave`] would close.
    pub fn is_nested(&self) -> bool {
        self.stages.len() > 1
    }

    pub fn player(&self) -> &Arc<Player> {
        &self.context.player
    }

    /// True if the player should be called back, as by a bell: a rival has come, it is their turn, or there is news.
    pub fn take_alert(&mut self) -> bool {
        std::mem::take(&mut self.context.has_alert)
    }

    pub fn set_senses(&mut self, senses: Senses) {
        self.context.senses = senses;
    }

    /// Takes the sounds that are due.
    pub fn take_sounds(&mut self) -> Vec<Arc<Sound>> {
        std::mem::take(&mut self.context.sounds)
    }

    /// Takes the text that the player has asked to copy, if any.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.context.clipboard.take()
    }

    /// For an author's tools: reads the match of a [trial](Self::of_trial).
    pub fn inspect<T>(&self, read: impl FnOnce(&Match) -> T) -> Option<T> {
        Some(self.stages.first()?.client()?.inspect(read))
    }

    /// Returns true if the stack has changed.
    fn with_top(&mut self, act: impl FnOnce(&mut dyn Stage, &mut Context) -> Step) -> bool {
        let Some(top) = self.stages.last_mut() else { return false };
        match act(&mut **top, &mut self.context) {
            Step::Stay => return false,
            Step::Open(stage) => self.stages.push(stage),
            Step::Replace(stage) => *top = stage,
            Step::Close(failure) => {
                self.stages.pop();
                match self.stages.last_mut() {
                    Some(top) => top.uncovered(failure, &mut self.context),
                    None => self.exit = Some(failure.map_or(Exit::Quit, Exit::Failed)),
                }
            }
            Step::End(exit) => {
                // The top one first, as a match must be saved before its lobby goes.
                while self.stages.pop().is_some() {}
                self.exit = Some(exit);
            }
        }
        true
    }
}
