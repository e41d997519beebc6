//! `ficha dev`: rebuilds on every save, and plays the match so far into the new build.

mod console;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use ratatui_core::layout::Size;

use super::job::{Job, finished};
use super::layer::{Flow, Layer, SMALLEST_WINDOW, Shared, sooner};
use super::playing::Playing;
use super::waiting::BEAT;
use crate::author::{BuildFailure, Project, SourceWatcher};
use crate::catalog::Game;
use crate::error::{Error, Result};
use crate::lobby::Session;
use crate::play::{Match, Moment, Opening, Timeline, fresh_seed};
use crate::render::Canvas;
use crate::terminal::{Event, Stroke};

/// An editor saves in several steps, which are taken together.
const SETTLING: Duration = Duration::from_millis(100);

pub(super) struct Workshop {
    project: Project,
    opening: Opening,
    _watcher: SourceWatcher,
    changed: Arc<AtomicBool>,
    build_at: Option<Instant>,
    building: Option<Job<Result<Game, BuildFailure>>>,
    replaying: Option<Job<Result<Match>>>,
    began: Instant,
    builds: u32,
    failure: Option<BuildFailure>,
    playing: Option<Playing>,
    /// The events last replayed. While a build traps part of the way, the rest are not lost.
    replayed: Timeline,
    /// `Some` while the console is open: how far it is scrolled.
    console: Option<usize>,
}

impl Workshop {
    pub fn new(project: Project, opening: Opening, shared: &Shared<'_>) -> Result<Self> {
        let changed = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (Arc::clone(&changed), shared.waker.clone());
        let watcher = project.watch(move || {
            flag.store(true, SeqCst);
            waker.wake();
        })?;
        Ok(Self {
            project,
            opening,
            _watcher: watcher,
            changed,
            build_at: Some(shared.now),
            building: None,
            replaying: None,
            began: shared.now,
            builds: 0,
            failure: None,
            playing: None,
            replayed: Timeline::default(),
            console: None,
        })
    }

    fn is_busy(&self) -> bool {
        self.building.is_some() || self.replaying.is_some()
    }

    fn build(&mut self, shared: &Shared<'_>) {
        let (project, loader) = (self.project.clone(), shared.host.loader.clone());
        self.began = shared.now;
        self.building =
            Some(Job::start(&shared.waker, move |progress| project.build(&loader, progress)));
    }

    /// Plays the match so far into `game`, or starts one if there is none.
    fn replay(&mut self, game: Game, shared: &mut Shared<'_>) -> Result<()> {
        let mut seed = self.opening.seed.unwrap_or_else(fresh_seed);
        if let Some(playing) = &mut self.playing {
            playing.hold(shared);
            let played = &playing.session.played;
            seed = played.setup().seed;
            if played.fault().is_none() || !self.replayed.begins_with(played.timeline()) {
                self.replayed = played.timeline().clone();
            }
        }
        let setup = game.setup_with(
            self.opening.mode.as_deref(),
            seed,
            &self.opening.choices,
            shared.language(),
        )?;
        let timeline = self.replayed.clone();
        self.replaying = Some(Job::start(&shared.waker, move |progress| {
            let mut played = Match::start(&game, &setup)?;
            match played
                .follow(&timeline, timeline.end(), progress)
                .and_then(|()| played.release_all())
            {
                // A trap is shown where it happened, with its log.
                Err(error) if played.fault().is_none() => Err(error),
                _ => Ok(played),
            }
        }));
        Ok(())
    }

    fn play(&mut self, played: Match, shared: &Shared<'_>) {
        let has_begun = played.timeline().end() != Moment::default();
        let mut playing = Playing::new(Session::unsaved(played), shared);
        if has_begun {
            playing.wait_for_player();
        }
        (self.playing, self.failure, self.console) = (Some(playing), None, None);
    }

    fn fail(&mut self, failure: BuildFailure, shared: &mut Shared<'_>) {
        (self.failure, self.console) = (Some(failure), Some(0));
        self.playing.iter_mut().for_each(|playing| playing.hold(shared));
    }

    fn start_afresh(&mut self, shared: &mut Shared<'_>) -> Result<()> {
        self.replayed = Timeline::default();
        let game = self.playing.take().map(|playing| playing.session.played.game().clone());
        game.map_or(Ok(()), |game| self.replay(game, shared))
    }
}

impl From<Error> for BuildFailure {
    fn from(error: Error) -> Self {
        Self { error, output: Vec::new() }
    }
}

impl Layer for Workshop {
    fn handle(&mut self, event: &Event, shared: &mut Shared<'_>) -> Flow {
        match (event.stroke(), &mut self.console, &mut self.playing) {
            (Some(Stroke::Escape), _, None) => return Flow::Quit,
            (Some(Stroke::Console | Stroke::Escape), Some(_), Some(_)) => self.console = None,
            (Some(Stroke::Console), None, Some(playing)) => {
                playing.hold(shared);
                self.console = Some(if self.failure.is_some() { 0 } else { usize::MAX });
            }
            (_, Some(scroll), _) => {
                *scroll = scroll.saturating_add_signed(event.travel(10).unwrap_or(0))
            }
            (_, None, Some(playing)) if self.replaying.is_none() => {
                match playing.handle(event, shared) {
                    // A restart, which stays in the workshop.
                    Flow::Replace(_) => {
                        if let Err(error) = self.start_afresh(shared) {
                            self.fail(error.into(), shared);
                        }
                    }
                    flow => return flow,
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn update(&mut self, shared: &mut Shared<'_>) -> Flow {
        if self.changed.swap(false, SeqCst) {
            self.build_at = Some(shared.now + SETTLING);
        }
        if self.build_at.take_if(|due| *due <= shared.now).is_some() {
            self.build(shared);
        }
        if let Some(built) = finished(&mut self.building) {
            self.builds += 1;
            if let Err(failure) = built.and_then(|game| Ok(self.replay(game, shared)?)) {
                self.fail(failure, shared);
            }
        }
        match finished(&mut self.replaying) {
            Some(Ok(played)) => self.play(played, shared),
            Some(Err(error)) => self.fail(error.into(), shared),
            None => {}
        }
        self.playing.as_mut().map_or(Flow::Stay, |playing| playing.update(shared))
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, shared: &Shared<'_>) {
        self.show(canvas, shared);
    }

    fn wake_at(&self) -> Option<Instant> {
        let own = sooner(self.build_at, self.is_busy().then(|| Instant::now() + BEAT));
        sooner(own, self.playing.as_ref().and_then(Layer::wake_at))
    }

    fn lacks_room(&self, shared: &Shared<'_>) -> Option<Size> {
        let playing = self.playing.as_ref().filter(|_| self.console.is_none());
        playing.map_or(shared.lacks(SMALLEST_WINDOW), |playing| playing.lacks_room(shared))
    }

    fn interrupt(&mut self, shared: &mut Shared<'_>) {
        self.playing.iter_mut().for_each(|playing| playing.interrupt(shared));
    }
}
