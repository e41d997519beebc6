//! Watches a recording: pause, step, speed and seek.

mod draw;
mod outline;
mod track;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui_core::layout::{Rect, Size};

use super::layer::{BRIEF, Layer, ScreenContext, Transition};
use super::match_frame::{panel_scroll, size_needed_for};
use super::progress::{ProgressScreen, REDRAW_EVERY, notice_of};
use crate::arcade::{Job, StoredRecording};
use crate::catalog::Game;
use crate::contract::{Key, Message, Seat, Tone, View};
use crate::error::{Error, Result};
use crate::lobby::Notice;
use crate::play::Match;
use crate::progress::Progress;
use crate::recording::{Ending, Recording};
use crate::render::Canvas;
use crate::render::view::Drawn;
use crate::room::{Clock, News};
use crate::terminal::{Event, Outline, Stroke};
use crate::text::say;
use track::Track;

/// In quarters of real time.
const SPEEDS: [u16; 7] = [1, 2, 4, 8, 16, 32, 64];
const USUAL_SPEED: usize = 2;
const SKIP_SECONDS: u64 = 5;
/// Playing on gives the keys a turn at least this often.
const LONGEST_STRETCH: Duration = Duration::from_millis(30);

pub(crate) struct ReplayScreen {
    game: Game,
    recording: Recording,
    stored: Option<StoredRecording>,
    track: Arc<Track>,
    playback: Playback,
    time: u64,
    speed: usize,
    is_paused: bool,
    clock: Clock,
    seat: Option<Seat>,
    view: Option<Arc<View>>,
    news: News,
    messages: Vec<Message>,
    placed: Drawn,
    /// How far the panels are scrolled.
    scroll: isize,
    notice: Option<Notice>,
    /// Where the bar was drawn.
    bar: Rect,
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
    context: &ScreenContext,
) -> Box<dyn Layer> {
    let open = move |progress: &_| {
        let (game, recording) = find(progress)?;
        ReplayScreen::new(game, recording).map(|screen| ReplayScreen { stored, ..screen })
    };
    ProgressScreen::new(
        say!(context.language(), "waiting-replay"),
        context,
        open,
        |opened, context| match opened {
            Ok(screen) => Transition::Replace(Box::new(screen)),
            Err(error) => Transition::Pop(notice_of(&error, context.language())),
        },
    )
}

impl ReplayScreen {
    pub fn new(game: Game, recording: Recording) -> Result<Self> {
        let _starting = game.program().admit()?;
        let played = Match::start(&game, &recording.setup)?;
        let track = Arc::new(Track::new(recording.timeline.clone(), played.rules()));
        Ok(Self {
            clock: Clock::new(played.rules().tick_rate),
            view: None,
            playback: Playback::Ready(Box::new(played)),
            time: 0,
            speed: USUAL_SPEED,
            is_paused: false,
            seat: recording.setup.lone_person().filter(|_| is_over(&recording)),
            news: News::default(),
            messages: Vec::new(),
            placed: Drawn::default(),
            scroll: 0,
            notice: None,
            bar: Rect::ZERO,
            stored: None,
            game,
            recording,
            track,
        })
    }

    fn may_change_seat(&self) -> bool {
        is_over(&self.recording) && self.recording.setup.players.len() > 1
    }

    fn press(&mut self, key: Key, context: &ScreenContext) {
        let skip = SKIP_SECONDS * self.track.ticks_a_second;
        match key {
            Key::Space | Key::Enter | Key::Character('p') if self.time == self.track.length() => {
                self.is_paused = false;
                self.seek(0, context);
            }
            Key::Space | Key::Enter | Key::Character('p') => self.is_paused = !self.is_paused,
            Key::Character(step @ (',' | '.')) => {
                self.is_paused = true;
                self.seek(self.track.step(self.time, step == '.'), context);
            }
            Key::Left => self.seek(self.time.saturating_sub(skip), context),
            Key::Right => self.seek(self.time + skip, context),
            Key::Home => self.seek(0, context),
            Key::End => self.seek(u64::MAX, context),
            Key::Character(digit @ '0'..='9') => {
                self.seek(self.track.length() * (digit as u64 - '0' as u64) / 10, context)
            }
            Key::Up | Key::Character('+') => self.set_speed(self.speed + 1),
            Key::Down | Key::Character('-') => self.set_speed(self.speed.saturating_sub(1)),
            Key::Tab if self.may_change_seat() => {
                self.seat = self.recording.setup.seats().find(|&seat| Some(seat) > self.seat)
            }
            Key::Character('e') if context.visit.is_none() => self.export(context),
            _ => {}
        }
    }

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.clock =
            Clock::new(self.track.ticks_a_second as u16 * SPEEDS[self.speed] / SPEEDS[USUAL_SPEED]);
    }

    /// Writes a file in the working folder that plays anywhere.
    fn export(&mut self, context: &ScreenContext) {
        let name = |number| PathBuf::from(format!("{}-{number}.rec", self.game.id()));
        let path = (1..).map(name).find(|path| !path.exists()).unwrap_or_default();
        self.notice = Some(match self.recording.export(self.game.bytes(), &path) {
            Ok(()) => Notice {
                tone: Tone::Good,
                text: say!(context.language(), "viewer-exported", path = &path),
            },
            Err(error) => Notice { tone: Tone::Bad, text: error.message(context.language()) },
        });
    }

    /// Going back means starting again.
    fn seek(&mut self, time: u64, context: &ScreenContext) {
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
        let job = context.start_job(move |progress| {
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

    fn arrive(&mut self, (played, followed): SeekResult, context: &ScreenContext) {
        self.playback = played.map_or(Playback::Lost, Playback::Ready);
        self.news = News::default();
        self.clock.stop();
        if let Err(error) = followed {
            self.stop(&error, context);
        }
    }

    fn stop(&mut self, error: &Error, context: &ScreenContext) {
        self.is_paused = true;
        self.clock.stop();
        self.notice = notice_of(error, context.language());
        if let Playback::Ready(played) = &self.playback {
            self.time = self.track.time_of(played.timeline().end());
        }
    }

    fn play_on(&mut self, context: &ScreenContext) -> Result<()> {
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
        let view = self.view.insert(played.view(self.seat, context.language())?);
        self.messages = self.news.update(played, view, None, context.now);
        Ok(())
    }
}

/// Only then may a watcher see what the players saw.
fn is_over(recording: &Recording) -> bool {
    matches!(recording.ending, Some(Ending::Outcome(_)))
}

impl Layer for ReplayScreen {
    fn handle(&mut self, event: &Event, context: &mut ScreenContext) -> Transition {
        if let Some(rows) = panel_scroll(event) {
            self.scroll = self.placed.scrolled(self.scroll, rows);
        }
        match (&self.playback, event.stroke(), event.click()) {
            (Playback::Seeking(job, _), Some(Stroke::Escape), _) => job.progress.cancel(),
            (Playback::Seeking(..), ..) => {}
            (_, Some(Stroke::Escape | Stroke::Character('q' | 'Q')), _)
                if event.press().is_some() =>
            {
                return Transition::Pop(None);
            }
            // Held, the keys that switch something on and off would do so again and again.
            (_, Some(Stroke::Character(' ' | 'p' | 'P' | 'e' | 'E')), _)
                if event.press().is_none() => {}
            (_, Some(stroke), _) => {
                self.notice = None;
                stroke.key().into_iter().for_each(|key| self.press(key, context));
            }
            (.., Some(click)) if self.bar.contains(click.position) => {
                let along = u64::from(click.position.x - self.bar.x);
                self.seek(
                    self.track.length() * along / u64::from(self.bar.width.max(2) - 1),
                    context,
                );
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut ScreenContext) -> Transition {
        if let Playback::Seeking(job, _) = &self.playback
            && let Some(result) = job.poll()
        {
            self.arrive(result, context);
        }
        if let Err(error) = self.play_on(context) {
            self.stop(&error, context);
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        self.draw_all(canvas, context);
    }

    fn outline(&self, context: &ScreenContext) -> Option<Outline> {
        self.replay_outline(context)
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        match self.playback {
            Playback::Seeking(..) => Some(now + REDRAW_EVERY),
            Playback::Ready(_) => self.clock.wake_at(),
            Playback::Lost => None,
        }
    }

    fn is_busy(&self, now: Instant) -> bool {
        matches!(self.playback, Playback::Seeking(_, began) if now < began + BRIEF)
    }

    fn needed_size(&self, context: &ScreenContext) -> Option<Size> {
        size_needed_for(self.view.as_deref(), context)
    }

    fn interrupt(&mut self, _: &mut ScreenContext) {
        self.is_paused = true;
        self.clock.stop();
    }
}
