//! `ficha dev`: rebuilds on every save, and plays the match so far into the new build.

mod draw;
mod target;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Instant;

use ratatui_core::layout::Size;

pub(crate) use target::DevTarget;

use super::project::BuildFailure;
use crate::arcade::Job;
use crate::catalog::Game;
use crate::contract::FollowUp;
use crate::error::{Error, Result};
use crate::front::screen::{SMALLEST_WINDOW, Screen, ScreenContext, SessionScreen};
use crate::hosting::Local;
use crate::play::{KeptPlace, Match, MatchOptions, Moment};
use crate::player::Player;
use crate::render::Canvas;
use crate::room::{Client, ComputerRole, Room};
use crate::session::{Command, Exit, MatchCommand, Session, Waiting};
use crate::sync::soonest;
use crate::terminal::{Event, Stroke};
use crate::watch::FolderWatcher;

pub(crate) struct DevScreen {
    target: DevTarget,
    place: KeptPlace,
    _watcher: FolderWatcher,
    changed: Arc<AtomicBool>,
    building: Option<Job<Result<Game, BuildFailure>>>,
    replaying: Option<Job<Result<Match>>>,
    began: Instant,
    builds: u32,
    failure: Option<BuildFailure>,
    /// The last build that worked, and the match in it.
    game: Option<Game>,
    playing: Option<SessionScreen>,
    has_quit: bool,
    /// `Some` while the console is open: how far it is scrolled.
    console: Option<usize>,
}

impl DevScreen {
    pub fn new(target: DevTarget, options: MatchOptions, context: &ScreenContext) -> Result<Self> {
        let changed = Arc::new(AtomicBool::new(true));
        let (flag, waker) = (Arc::clone(&changed), context.waker.clone());
        let watcher = target.watch(move || {
            flag.store(true, SeqCst);
            waker.wake();
        })?;
        Ok(Self {
            target,
            place: KeptPlace::new(options),
            _watcher: watcher,
            changed,
            building: None,
            replaying: None,
            began: context.now,
            builds: 0,
            failure: None,
            game: None,
            playing: None,
            has_quit: false,
            console: None,
        })
    }

    fn is_working(&self) -> bool {
        self.building.is_some() || self.replaying.is_some()
    }

    fn build(&mut self, context: &ScreenContext) {
        let (target, loader) = (self.target.clone(), context.arcade.loader.clone());
        self.began = context.now;
        self.building = Some(context.start_job(move |progress| target.load(&loader, progress)));
    }

    /// Plays the match so far into `game`, or starts one if there is none.
    fn replay(&mut self, game: Game, context: &ScreenContext) {
        self.hold();
        if let Some(playing) = &self.playing {
            playing.session.inspect(|played| self.place.note(played));
        }
        let (place, language) = (self.place.clone(), context.language());
        self.replaying =
            Some(context.start_job(move |progress| place.replay(&game, language, progress)));
    }

    fn play(&mut self, played: Match, context: &ScreenContext) {
        let has_begun = played.timeline().end() != Moment::default();
        let room = Room::new(played, ComputerRole::Opponents, context.arcade.workers.clone());
        let client = Client::alone(room, context.language(), &context.waker);
        let (hosting, player) = (Local(context.arcade.clone()), Player::clone(&context.player));
        self.game = Some(client.game.clone());
        self.playing = Some(SessionScreen::new(Session::of_trial(
            hosting,
            player,
            client,
            context.waker.clone(),
        )));
        self.failure = None;
        self.console = None;
        if has_begun {
            self.hold();
        }
    }

    /// Has a real-time match stand still until the author's next key.
    fn hold(&mut self) {
        if let Some(playing) = &mut self.playing {
            playing.session.send(Command::Match(MatchCommand::Hold));
        }
    }

    fn fail(&mut self, failure: BuildFailure) {
        self.failure = Some(failure);
        self.console = Some(0);
        self.hold();
    }

    /// Restarts, or with `follow_up` starts the next match.
    fn start_afresh(&mut self, follow_up: Option<&FollowUp>, context: &ScreenContext) {
        self.place.start_afresh(follow_up);
        self.playing = None;
        if let Some(game) = self.game.clone() {
            self.replay(game, context);
        }
    }
}

impl From<Error> for BuildFailure {
    fn from(error: Error) -> Self {
        Self { error, output: Vec::new() }
    }
}

impl Screen for DevScreen {
    fn handle(&mut self, event: &Event, context: &mut ScreenContext) {
        match (event.stroke(), &mut self.console, &mut self.playing) {
            (Some(Stroke::Escape), _, None) => self.has_quit = true,
            (Some(Stroke::Console | Stroke::Escape), Some(_), Some(_)) => self.console = None,
            (Some(Stroke::Console), None, Some(_)) => {
                self.hold();
                self.console = Some(if self.failure.is_some() { 0 } else { usize::MAX });
            }
            (_, Some(scroll), _) => {
                *scroll = scroll.saturating_add_signed(event.travel(10).unwrap_or(0))
            }
            (_, None, Some(playing)) if self.replaying.is_none() => playing.handle(event, context),
            _ => {}
        }
    }

    fn update(&mut self, context: &mut ScreenContext) {
        match self.playing.as_mut().and_then(|playing| playing.session.take_exit()) {
            Some(Exit::Again(follow_up)) => self.start_afresh(follow_up.as_ref(), context),
            Some(Exit::Quit | Exit::Failed(_)) => self.has_quit = true,
            None => {}
        }
        if self.changed.swap(false, SeqCst) {
            self.build(context);
        }
        if let Some(built) = Job::take_result(&mut self.building) {
            self.builds += 1;
            match built {
                Ok(game) => self.replay(game, context),
                Err(failure) => self.fail(failure),
            }
        }
        match Job::take_result(&mut self.replaying) {
            Some(Ok(played)) => self.play(played, context),
            Some(Err(error)) => self.fail(error.into()),
            None => {}
        }
        if let Some(playing) = &mut self.playing {
            playing.update(context);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        self.draw_all(canvas, context);
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let playing = self.playing.as_ref().and_then(|playing| playing.wake_at(now));
        soonest([playing, self.is_working().then_some(now + Waiting::REDRAW_EVERY)])
    }

    fn is_busy(&self) -> bool {
        self.playing.as_ref().is_some_and(SessionScreen::is_busy)
    }

    fn needed_size(&self, context: &ScreenContext) -> Option<Size> {
        let playing = self.playing.as_ref().filter(|_| self.console.is_none());
        playing.map_or(context.lacks(SMALLEST_WINDOW), |playing| playing.needed_size(context))
    }

    fn interrupt(&mut self) {
        if let Some(playing) = &mut self.playing {
            playing.interrupt();
        }
    }

    fn leave(&mut self) {
        self.has_quit = true;
    }

    fn is_over(&self) -> bool {
        self.has_quit
    }
}
