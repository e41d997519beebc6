//! Watching a recording, as a stage of the session: pause, step, speed and seek.

mod page;
mod track;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use page::{ReplayCommand, ReplayPage};

use super::context::Context;
use super::loading::{BRIEF, Loading};
use super::stage::{Stage, Step};
use super::{Command, Links, Model, Waiting};
use crate::arcade::{Job, StoredRecording};
use crate::catalog::Game;
use crate::contract::{Message, Seat, Tone, View};
use crate::error::{Error, Result};
use crate::lobby::{Address, GameLink, Notice};
use crate::play::Match;
use crate::progress::Progress;
use crate::recording::{Ending, Recording};
use crate::room::{Clock, News};
use crate::text::say;
use track::Track;

/// In quarters of real time.
const SPEEDS: [u16; 7] = [1, 2, 4, 8, 16, 32, 64];
const USUAL_SPEED: usize = 2;
const SKIP_SECONDS: u64 = 5;
/// Playing on gives the keys a turn at least this often.
const LONGEST_STRETCH: Duration = Duration::from_millis(30);

pub(super) struct Watching {
    game: Game,
    mode: usize,
    recording: Recording,
    stored: Option<StoredRecording>,
    track: Arc<Track>,
    playback: Playback,
    time: u64,
    /// An index into [`SPEEDS`].
    speed: usize,
    is_paused: bool,
    clock: Clock,
    seat: Option<Seat>,
    view: Option<Arc<View>>,
    news: News,
    /// The number of the last cue that has been played or passed over.
    heard: Option<u32>,
    has_jumped: bool,
    messages: Vec<Message>,
    notice: Option<Notice>,
}

/// The match comes back however far it got.
type SeekResult = (Option<Box<Match>>, Result<()>);

enum Playback {
    Ready(Box<Match>),
    Seeking(Job<SeekResult>, Instant),
    Lost,
}

/// Has a worker `find` a recording and start its game, and then shows it.
pub(super) fn open(
    stored: Option<StoredRecording>,
    find: impl FnOnce(&Progress) -> Result<(Game, Recording)> + Send + 'static,
    context: &Context,
) -> Box<dyn Stage> {
    let open = move |progress: &_| {
        let (game, recording) = find(progress)?;
        Watching::new(game, recording, stored)
    };
    let title = say!(context.language(), "waiting-replay");
    Loading::start(title, (context, &context.arcade().workers), open, |opened, _| match opened {
        Ok(watching) => Step::Replace(Box::new(watching)),
        Err(error) => Step::fail(error),
    })
}

impl Watching {
    pub fn new(game: Game, recording: Recording, stored: Option<StoredRecording>) -> Result<Self> {
        let _starting = game.program().admit()?;
        let played = Match::start(&game, &recording.setup)?;
        Ok(Self {
            mode: played.mode_index(),
            track: Arc::new(Track::new(recording.timeline.clone(), played.rules())),
            clock: Clock::new(played.rules().tick_rate),
            view: None,
            playback: Playback::Ready(Box::new(played)),
            time: 0,
            speed: USUAL_SPEED,
            is_paused: false,
            seat: if is_over(&recording) { recording.setup.lone_person() } else { None },
            news: News::default(),
            heard: None,
            has_jumped: false,
            messages: Vec::new(),
            notice: None,
            stored,
            game,
            recording,
        })
    }

    fn may_change_seat(&self) -> bool {
        is_over(&self.recording) && self.recording.setup.players.len() > 1
    }

    fn obey(&mut self, command: ReplayCommand, context: &Context) {
        let skip = SKIP_SECONDS * self.track.ticks_a_second;
        match command {
            ReplayCommand::TogglePause if self.time == self.track.length() => {
                self.is_paused = false;
                self.seek(0, context);
            }
            ReplayCommand::TogglePause => self.is_paused = !self.is_paused,
            ReplayCommand::Step { forward } => {
                self.is_paused = true;
                self.seek(self.track.step(self.time, forward), context);
            }
            ReplayCommand::Skip { forward: true } => self.seek(self.time + skip, context),
            ReplayCommand::Skip { forward: false } => {
                self.seek(self.time.saturating_sub(skip), context)
            }
            ReplayCommand::Seek(time) => self.seek(time, context),
            ReplayCommand::Faster => self.set_speed(self.speed + 1),
            ReplayCommand::Slower => self.set_speed(self.speed.saturating_sub(1)),
            ReplayCommand::NextSeat if self.may_change_seat() => {
                self.seat = self.recording.setup.seats().find(|&seat| Some(seat) > self.seat);
                self.has_jumped = true;
            }
            ReplayCommand::Export if context.hosting.reaches_files() => self.export(context),
            ReplayCommand::NextSeat | ReplayCommand::Export => {}
        }
    }

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.clock =
            Clock::new(self.track.ticks_a_second as u16 * SPEEDS[self.speed] / SPEEDS[USUAL_SPEED]);
    }

    fn export(&mut self, context: &Context) {
        let name = |number| PathBuf::from(format!("{}-{number}.rec", self.game.id()));
        let path = (1..).map(name).find(|path| !path.exists()).unwrap_or_default();
        self.notice = Some(match self.recording.export(&self.game.bytes(), &path) {
            Ok(()) => Notice {
                tone: Tone::Good,
                text: say!(context.language(), "viewer-exported", path = &path),
            },
            Err(error) => Notice { tone: Tone::Bad, text: error.message(context.language()) },
        });
    }

    /// Going back means starting again.
    fn seek(&mut self, time: u64, context: &Context) {
        self.time = time.min(self.track.length());
        let target = self.track.moment_at(self.time);
        let usable = match std::mem::replace(&mut self.playback, Playback::Lost) {
            Playback::Ready(played)
                if played.timeline().end() <= target && played.fault().is_none() =>
            {
                Some(played)
            }
            _ => None,
        };
        let (game, setup, track) =
            (self.game.clone(), self.recording.setup.clone(), Arc::clone(&self.track));
        let job = context.arcade().workers.start(&context.waker, move |progress| {
            match usable.map_or_else(|| Match::start(&game, &setup).map(Box::new), Ok) {
                Ok(mut played) => {
                    let followed = played.follow(&track.timeline, target, progress);
                    (Some(played), followed)
                }
                Err(error) => (None, Err(error)),
            }
        });
        self.playback = Playback::Seeking(job, context.now);
    }

    fn arrive(&mut self, (played, followed): SeekResult, context: &Context) {
        self.playback = played.map_or(Playback::Lost, Playback::Ready);
        (self.news, self.heard, self.has_jumped) = (News::default(), None, true);
        self.clock.stop();
        if let Err(error) = followed {
            self.stop(&error, context);
        }
    }

    fn stop(&mut self, error: &Error, context: &Context) {
        self.is_paused = true;
        self.clock.stop();
        self.notice = Notice::of_error(error, context.language());
        if let Playback::Ready(played) = &self.playback {
            self.time = self.track.time_of(played.timeline().end());
        }
    }

    fn play_on(&mut self, context: &mut Context) -> Result<()> {
        let Playback::Ready(played) = &mut self.playback else { return Ok(()) };
        let (began, end) = (Instant::now(), self.track.length());
        if self.is_paused || self.time >= end {
            self.clock.stop();
        } else {
            self.clock.start(context.now);
        }
        while self.time < end
            && began.elapsed() < LONGEST_STRETCH
            && self.clock.take_due(context.now) > 0
        {
            self.time += 1;
            played.follow(
                &self.track.timeline,
                self.track.moment_at(self.time),
                &Progress::default(),
            )?;
        }
        if context.wants_scenes() {
            played.show_scenes();
        }
        let view = self.view.insert(played.view(self.seat, context.language())?);
        self.messages = self.news.update(played, view, None, context.now);
        if let Some(scene) = &view.scene {
            let cues = scene.new_cues(&mut self.heard);
            if !std::mem::take(&mut self.has_jumped) && self.speed <= USUAL_SPEED + 1 {
                context.play(scene, cues);
            }
        }
        Ok(())
    }
}

/// Only then may a watcher see what the players saw.
fn is_over(recording: &Recording) -> bool {
    matches!(recording.ending, Some(Ending::Outcome(_)))
}

impl Stage for Watching {
    fn send(&mut self, command: Command, context: &mut Context) -> Step {
        match (command, &self.playback) {
            (Command::Leave, _) => return Step::Close(None),
            (Command::Interrupt, _) => {
                self.is_paused = true;
                self.clock.stop();
            }
            (Command::Cancel, Playback::Seeking(job, _)) => job.progress.cancel(),
            (_, Playback::Seeking(..)) => {}
            (Command::ClearNotices, _) => self.notice = None,
            (Command::Replay(command), _) => self.obey(command, context),
            (
                Command::Cancel | Command::SetStalled(_) | Command::Answer(_) | Command::Match(_),
                _,
            ) => {}
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) -> Step {
        if let Playback::Seeking(job, _) = &self.playback
            && let Some(result) = job.poll()
        {
            self.arrive(result, context);
        }
        if let Err(error) = self.play_on(context) {
            self.stop(&error, context);
        }
        Step::Stay
    }

    fn model(&self, context: &Context) -> Model {
        let (language, may_change_seat) = (context.language(), self.may_change_seat());
        let manifest = self.game.manifest(language);
        let address = match self.stored {
            Some(stored) => Address::Replay(stored.id),
            None => Address::Play(GameLink::new(&self.game.name(), None)),
        };
        let seeking = match &self.playback {
            Playback::Seeking(job, began) => Some(Waiting::new(
                say!(language, "waiting-seek"),
                &job.progress,
                context.now - *began,
            )),
            _ => None,
        };
        Model::Replay(Arc::new(ReplayPage {
            game: manifest.title.clone(),
            mode: manifest.modes[self.mode].title.clone(),
            is_real_time: manifest.modes[self.mode].is_real_time(),
            view: self.view.clone(),
            messages: self.messages.clone(),
            time: self.time,
            length: self.track.length(),
            ticks_a_second: self.track.ticks_a_second,
            speed: f32::from(SPEEDS[self.speed]) / f32::from(SPEEDS[USUAL_SPEED]),
            is_paused: self.is_paused,
            may_change_seat,
            viewer: match self.seat {
                Some(seat) if may_change_seat => Some(self.recording.setup.name(seat).into()),
                _ => None,
            },
            may_export: context.hosting.reaches_files(),
            notice: self.notice.clone().or_else(|| {
                let outcome = self.view.as_ref()?.outcome.as_ref()?;
                Some(Notice { tone: Tone::Good, text: outcome.summary.clone() })
            }),
            seeking,
            links: Links::new(address, self.stored),
        }))
    }

    fn wake_at(&self, context: &Context) -> Option<Instant> {
        match self.playback {
            Playback::Seeking(..) => Some(context.now + Waiting::REDRAW_EVERY),
            Playback::Ready(_) => self.clock.wake_at(),
            Playback::Lost => None,
        }
    }

    fn is_busy(&self, context: &Context) -> bool {
        matches!(self.playback, Playback::Seeking(_, began) if context.now < began + BRIEF)
    }
}
