//! The selected game showing itself: a match that its computer player has begun, and on request goes on with.

use std::sync::Arc;
use std::time::Instant;

use crate::catalog::{Entry, Game, Loader};
use crate::config::Keymap;
use crate::contract::{Mode, Pace, Step, View};
use crate::error::{Error, Result};
use crate::front::screen::job::{Job, finished};
use crate::front::screen::layer::Shared;
use crate::front::screen::live::Live;
use crate::play::{Match, fresh_seed};
use crate::progress::Progress;
use crate::sandbox::Call;
use crate::text::Language;

/// The menu always shows the same picture of a game.
const SEED: u64 = 7;
/// How much is played for the picture. Fuel and not time, so that it is the same on every machine.
const DECISIONS: u32 = 22;
const FUEL: u64 = 120_000_000;
const LONGEST_WAIT: u32 = 600;
/// How many previews are kept, so that going up and down the list shows each at once.
const KEPT: usize = 6;

pub(super) struct Preview {
    game: Game,
    mode: usize,
    pub view: Arc<View>,
}

#[derive(Default)]
pub(super) struct Previews {
    /// The selected game's comes last.
    kept: Vec<(Entry, Result<Preview>)>,
    is_current: bool,
    loading: Option<Job<(Entry, Result<Preview>)>>,
    wants_demo: bool,
    demo: Option<(Match, Live)>,
}

impl Previews {
    pub fn showing(&self) -> Option<Result<&Preview, &Error>> {
        self.kept.last().filter(|_| self.is_current).map(|(_, preview)| preview.as_ref())
    }

    pub fn wants_demo(&self) -> bool {
        self.wants_demo
    }

    pub fn toggle_demo(&mut self) {
        (self.wants_demo, self.demo) = (!self.wants_demo, None);
    }

    /// Lets go of every game, and of whatever is running.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.demo.as_ref()?.1.wake_at()
    }

    pub fn update(&mut self, selected: Option<&Entry>, shared: &Shared<'_>) {
        if let Some(loaded) = finished(&mut self.loading) {
            self.kept.insert(0, loaded);
        }
        let at = self.kept.iter().position(|(entry, _)| Some(entry) == selected);
        self.is_current = at.is_some();
        if at.is_none_or(|at| at + 1 != self.kept.len()) {
            self.demo = None;
        }
        self.wants_demo &= selected.is_some();
        match (at, selected) {
            (Some(at), _) => {
                self.kept[at..].rotate_left(1);
                self.kept.drain(..self.kept.len().saturating_sub(KEPT));
                self.play_demo(shared);
            }
            (None, Some(entry)) if self.loading.is_none() && entry.card().is_some() => {
                let (entry, loader, language) =
                    (entry.clone(), shared.host.loader.clone(), shared.language());
                self.kept.drain(..self.kept.len().saturating_sub(KEPT));
                self.loading = Some(Job::start(&shared.waker, move |progress| {
                    let preview = Preview::make(&loader, &entry, language, progress);
                    (entry, preview)
                }));
            }
            (None, _) => {}
        }
    }

    fn play_demo(&mut self, shared: &Shared<'_>) {
        let Some((_, kept)) = self.kept.last_mut().filter(|_| self.wants_demo) else { return };
        let Some(preview) = kept.as_mut().ok().filter(|preview| preview.has_demo()) else { return };
        if let Err(error) = preview.play(&mut self.demo, shared) {
            (*kept, self.demo) = (Err(error), None);
        }
    }
}

impl Preview {
    fn make(
        loader: &Loader,
        entry: &Entry,
        language: Language,
        progress: &Progress,
    ) -> Result<Self> {
        let game = loader.load(&entry.source, progress)?;
        // A mode that moves by itself shows a game off best.
        let mode = game.manifest(language).modes.iter().position(Mode::is_real_time).unwrap_or(0);
        let mut played = start(&game, mode, SEED, language)?;
        let mut view = played.view(None, language)?;
        let mut rehearsal = Rehearsal { played, language, fuel: 0 };
        for decision in 0..DECISIONS {
            progress.check()?;
            match rehearsal.decide(&view, decision) {
                Some(next) if next.outcome.is_none() => view = next,
                _ => break,
            }
        }
        Ok(Self { game, mode, view })
    }

    pub fn has_demo(&self) -> bool {
        self.game.manifest(Language::English).modes[self.mode].top_strength().is_some()
    }

    pub fn keymap(&self, shared: &Shared<'_>) -> Keymap {
        Keymap::new(
            &shared.host.config,
            self.game.id(),
            &self.game.manifest(shared.language()).modes[self.mode],
        )
    }

    /// Moves the demo on, and starts another when it ends.
    fn play(&mut self, demo: &mut Option<(Match, Live)>, shared: &Shared<'_>) -> Result<()> {
        let (played, live) = match demo {
            Some(running) if self.view.outcome.is_none() => running,
            _ => {
                let played = start(&self.game, self.mode, fresh_seed(), shared.language())?;
                let live = Live::demo(&played);
                demo.insert((played, live))
            }
        };
        live.update(played, None, shared)?.map_or(Ok(()), Err)?;
        self.view = played.view(None, shared.language())?;
        if self.view.outcome.is_some() && played.ticks() > 0 {
            shared.waker.wake();
        }
        Ok(())
    }
}

fn start(game: &Game, mode: usize, seed: u64, language: Language) -> Result<Match> {
    let mode = &game.manifest(language).modes[mode].id;
    Match::start(game, &game.setup(Some(mode), seed, &[], language)?)
}

/// The opening of a match, played for its picture on a ration of fuel.
struct Rehearsal {
    played: Match,
    language: Language,
    fuel: u64,
}

impl Rehearsal {
    /// The view after one decision and its animation. Where there is none to take, or it fails or
    /// costs too much, the picture so far will do.
    fn decide(&mut self, view: &View, decision: u32) -> Option<Arc<View>> {
        let (seat, language) = (*view.active.first()?, self.language);
        let plan = self.spend(Call::Suggest, |played| played.suggest(seat, 0, decision.into()))?;
        for step in &plan.steps {
            match step {
                Step::Send(input) => {
                    _ = self.spend(Call::Input, |played| played.input(seat, input))?
                }
                Step::Wait(ticks) => {
                    self.spend(Call::Tick, |played| played.tick(LONGEST_WAIT.min(*ticks)))?
                }
            }
        }
        let view = self.spend(Call::View, |played| played.view(None, language))?;
        if view.pace != Pace::Animating || self.played.rules().is_real_time() {
            return Some(view);
        }
        self.spend(Call::Tick, |played| played.tick(LONGEST_WAIT))?;
        self.spend(Call::View, |played| played.view(None, language))
    }

    fn spend<T>(&mut self, call: Call, make: impl FnOnce(&mut Match) -> Result<T>) -> Option<T> {
        let made = (self.fuel < FUEL).then(|| make(&mut self.played).ok())?;
        self.fuel += self.played.usage().last_fuel(call);
        made
    }
}
