//! Watches a recording: pause, step, speed and seek.

mod show;
mod track;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui_core::layout::{Rect, Size};

use super::clock::Clock;
use super::job::Job;
use super::layer::{Flow, Layer, Shared};
use super::playing::room_for;
use super::waiting::{BEAT, notice_of};
use crate::catalog::Game;
use crate::contract::{Key, Seat, Tone, View};
use crate::error::{Error, Result};
use crate::lobby::Notice;
use crate::play::Match;
use crate::progress::Progress;
use crate::recording::{Ending, Recording};
use crate::render::Canvas;
use crate::terminal::{Event, Stroke};
use crate::text::say;
use track::Track;

/// In quarters of real time.
const SPEEDS: [u16; 7] = [1, 2, 4, 8, 16, 32, 64];
const USUAL_SPEED: usize = 2;
const SKIP_SECONDS: u64 = 5;
/// Playing on gives the keys a turn at least this often.
const LONGEST_STRETCH: Duration = Duration::from_millis(30);

pub(super) struct Viewer {
    game: Game,
    recording: Recording,
    track: Arc<Track>,
    reel: Reel,
    time: u64,
    speed: usize,
    is_paused: bool,
    clock: Clock,
    seat: Option<Seat>,
    view: Option<Arc<View>>,
    notice: Option<Notice>,
    /// Where the bar was drawn.
    bar: Rect,
}

/// The match comes back however far it got.
type Sought = (Option<Box<Match>>, Result<()>);

enum Reel {
    Ready(Box<Match>),
    Seeking(Job<Sought>, Instant),
    Lost,
}

impl Viewer {
    pub fn new(game: Game, recording: Recording) -> Result<Self> {
        let played = Match::start(&game, &recording.setup)?;
        let track = Arc::new(Track::new(recording.timeline.clone(), played.rules()));
        Ok(Self {
            clock: Clock::new(played.rules().tick_rate),
            view: None,
            reel: Reel::Ready(Box::new(played)),
            time: 0,
            speed: USUAL_SPEED,
            is_paused: false,
            seat: recording.setup.lone_person().filter(|_| is_over(&recording)),
            notice: None,
            bar: Rect::ZERO,
            game,
            recording,
            track,
        })
    }

    fn may_change_seat(&self) -> bool {
        is_over(&self.recording) && self.recording.setup.players.len() > 1
    }

    fn press(&mut self, key: Key, shared: &Shared<'_>) {
        let skip = SKIP_SECONDS * self.track.ticks_a_second;
        match key {
            Key::Space | Key::Enter | Key::Character('p') if self.time == self.track.length() => {
                self.is_paused = false;
                self.seek(0, shared);
            }
            Key::Space | Key::Enter | Key::Character('p') => self.is_paused = !self.is_paused,
            Key::Character(step @ (',' | '.')) => {
                self.is_paused = true;
                self.seek(self.track.step(self.time, step == '.'), shared);
            }
            Key::Left => self.seek(self.time.saturating_sub(skip), shared),
            Key::Right => self.seek(self.time + skip, shared),
            Key::Home => self.seek(0, shared),
            Key::End => self.seek(u64::MAX, shared),
            Key::Character(digit @ '0'..='9') => {
                self.seek(self.track.length() * (digit as u64 - '0' as u64) / 10, shared)
            }
            Key::Up | Key::Character('+') => self.set_speed(self.speed + 1),
            Key::Down | Key::Character('-') => self.set_speed(self.speed.saturating_sub(1)),
            Key::Tab if self.may_change_seat() => {
                self.seat = self.recording.setup.seats().find(|&seat| Some(seat) > self.seat)
            }
            Key::Character('e') => self.export(shared),
            _ => {}
        }
    }

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.clock =
            Clock::new(self.track.ticks_a_second as u16 * SPEEDS[self.speed] / SPEEDS[USUAL_SPEED]);
    }

    /// Writes a file in the working folder that plays anywhere.
    fn export(&mut self, shared: &Shared<'_>) {
        let name = |number| PathBuf::from(format!("{}-{number}.rec", self.game.id()));
        let path = (1..).map(name).find(|path| !path.exists()).unwrap_or_default();
        self.notice = Some(match self.recording.export(self.game.bytes(), &path) {
            Ok(()) => Notice {
                tone: Tone::Good,
                text: say!(shared.language(), "viewer-exported", path = &path),
            },
            Err(error) => Notice { tone: Tone::Bad, text: error.message(shared.language()) },
        });
    }

    /// Going back means starting again.
    fn seek(&mut self, time: u64, shared: &Shared<'_>) {
        self.time = time.min(self.track.length());
        let target = self.track.moment_at(self.time);
        let usable = match std::mem::replace(&mut self.reel, Reel::Lost) {
            Reel::Ready(played)
                if played.timeline().end() <= target && played.fault().is_none() =>
            {
                Some(played)
            }
            _ => None,
        };
        let (game, setup, track) =
            (self.game.clone(), self.recording.setup.clone(), Arc::clone(&self.track));
        let job = Job::start(&shared.waker, move |progress| {
            match usable.map_or_else(|| Match::start(&game, &setup).map(Box::new), Ok) {
                Ok(mut played) => {
                    let followed = played.follow(&track.timeline, target, progress);
                    (Some(played), followed)
                }
                Err(error) => (None, Err(error)),
            }
        });
        match job.poll_patiently() {
            Some(sought) => self.arrive(sought, shared),
            None => self.reel = Reel::Seeking(job, shared.now),
        }
    }

    fn arrive(&mut self, (played, followed): Sought, shared: &Shared<'_>) {
        self.reel = played.map_or(Reel::Lost, Reel::Ready);
        self.clock.run_if(false, shared.now);
        if let Err(error) = followed {
            self.stop(&error, shared);
        }
    }

    fn stop(&mut self, error: &Error, shared: &Shared<'_>) {
        self.is_paused = true;
        self.clock.run_if(false, shared.now);
        self.notice = notice_of(error, shared.language());
        if let Reel::Ready(played) = &self.reel {
            self.time = self.track.time_of(played.timeline().end());
        }
    }

    fn play_on(&mut self, shared: &Shared<'_>) -> Result<()> {
        let Reel::Ready(played) = &mut self.reel else { return Ok(()) };
        let (began, end) = (Instant::now(), self.track.length());
        self.clock.run_if(!self.is_paused && self.time < end, shared.now);
        while self.time < end
            && began.elapsed() < LONGEST_STRETCH
            && self.clock.take_due(shared.now, 1) > 0
        {
            self.time += 1;
            played.follow(
                &self.track.timeline,
                self.track.moment_at(self.time),
                &Progress::default(),
            )?;
        }
        self.view = Some(played.view(self.seat, shared.language())?);
        Ok(())
    }
}

/// Only then may a watcher see what the players saw.
fn is_over(recording: &Recording) -> bool {
    matches!(recording.ending, Some(Ending::Outcome(_)))
}

impl Layer for Viewer {
    fn handle(&mut self, event: &Event, shared: &mut Shared<'_>) -> Flow {
        match (&self.reel, event.stroke(), event.click()) {
            (Reel::Seeking(job, _), Some(Stroke::Escape), _) => job.progress.cancel(),
            (Reel::Seeking(..), ..) => {}
            (_, Some(Stroke::Escape | Stroke::Character('q' | 'Q')), _)
                if event.press().is_some() =>
            {
                return Flow::Pop(None);
            }
            // Held, the keys that switch something on and off would do so again and again.
            (_, Some(Stroke::Character(' ' | 'p' | 'P' | 'e' | 'E')), _)
                if event.press().is_none() => {}
            (_, Some(stroke), _) => {
                self.notice = None;
                stroke.key().into_iter().for_each(|key| self.press(key, shared));
            }
            (.., Some(click)) if self.bar.contains(click.position) => {
                let along = u64::from(click.position.x - self.bar.x);
                self.seek(
                    self.track.length() * along / u64::from(self.bar.width.max(2) - 1),
                    shared,
                );
            }
            _ => {}
        }
        Flow::Stay
    }

    fn update(&mut self, shared: &mut Shared<'_>) -> Flow {
        if let Reel::Seeking(job, _) = &self.reel
            && let Some(sought) = job.poll()
        {
            self.arrive(sought, shared);
        }
        if let Err(error) = self.play_on(shared) {
            self.stop(&error, shared);
        }
        Flow::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, shared: &Shared<'_>) {
        self.show(canvas, shared);
    }

    fn wake_at(&self) -> Option<Instant> {
        match self.reel {
            Reel::Seeking(..) => Some(Instant::now() + BEAT),
            Reel::Ready(_) => self.clock.next(),
            Reel::Lost => None,
        }
    }

    fn lacks_room(&self, shared: &Shared<'_>) -> Option<Size> {
        room_for(self.view.as_deref(), shared)
    }

    fn interrupt(&mut self, shared: &mut Shared<'_>) {
        self.is_paused = true;
        self.clock.run_if(false, shared.now);
    }
}
