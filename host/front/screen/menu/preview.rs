//! The selected game's preview, a few moves into a match, and its demo, which the computer plays on request.

use std::sync::Arc;
use std::time::Instant;

use crate::arcade::{Arcade, Job};
use crate::catalog::{Entry, Game};
use crate::contract::View;
use crate::error::{Error, Result};
use crate::front::screen::ScreenContext;
use crate::front::screen::animation::Animation;
use crate::play::{Match, fresh_seed};
use crate::player::Keymap;
use crate::progress::Progress;
use crate::room::{Client, ComputerRole, Room, RoomNotice, preview, start_demo};
use crate::text::Language;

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
    demo: Option<Client>,
    pub animation: Animation,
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
        self.demo.as_ref()?.wake_at()
    }

    pub fn update(&mut self, selected: Option<&Entry>, context: &ScreenContext) {
        if let Some(loaded) = Job::take_result(&mut self.loading) {
            self.kept.insert(0, loaded);
        }
        let at = self.kept.iter().position(|(entry, _)| Some(entry) == selected);
        self.is_current = at.is_some();
        if at.is_none_or(|at| at + 1 != self.kept.len()) {
            self.demo = None;
        }
        self.wants_demo &= selected.is_some();
        if self.demo.is_none() {
            self.animation.cut();
        }
        match (at, selected) {
            (Some(at), _) => {
                self.kept[at..].rotate_left(1);
                self.kept.drain(..self.kept.len().saturating_sub(KEPT));
                self.play_demo(context);
            }
            (None, Some(entry)) if self.loading.is_none() && entry.summary().is_some() => {
                let (entry, arcade, language) =
                    (entry.clone(), context.arcade.clone(), context.language());
                self.kept.drain(..self.kept.len().saturating_sub(KEPT));
                self.loading = Some(context.start_job(move |progress| {
                    let preview = Preview::make(&arcade, &entry, language, progress);
                    (entry, preview)
                }));
            }
            (None, _) => {}
        }
    }

    fn play_demo(&mut self, context: &ScreenContext) {
        let Some((_, kept)) = self.kept.last_mut().filter(|_| self.wants_demo) else { return };
        let Some(preview) = kept.as_mut().ok().filter(|preview| preview.has_demo()) else { return };
        let tick_rate = preview.game.manifest(Language::English).modes[preview.mode].tick_rate;
        match preview.play(&mut self.demo, context) {
            Ok(()) => self.animation.follow(&preview.view, tick_rate.into(), false, context),
            Err(error) => (*kept, self.demo) = (Err(error), None),
        }
    }
}

impl Preview {
    fn make(
        arcade: &Arcade,
        entry: &Entry,
        language: Language,
        progress: &Progress,
    ) -> Result<Self> {
        let game = arcade.loader.load(&entry.source, progress)?;
        let mode = game.recommended_mode();
        let view = preview(arcade, &entry.source, language, progress)?;
        Ok(Self { game, mode, view })
    }

    pub fn has_demo(&self) -> bool {
        self.game.manifest(Language::English).modes[self.mode].top_strength().is_some()
    }

    pub fn keymap(&self, context: &ScreenContext) -> Keymap {
        context.player.keymap(&self.game, &self.game.manifest(context.language()).modes[self.mode])
    }

    /// Moves the demo on, and starts another when it ends.
    fn play(&mut self, demo: &mut Option<Client>, context: &ScreenContext) -> Result<()> {
        let client = match demo {
            Some(running) if self.view.outcome.is_none() => running,
            _ => {
                let played = start_demo(&self.game, fresh_seed(), context.language())?;
                let room = Room::new(played, ComputerRole::Demo, context.arcade.thinkers.clone());
                demo.insert(Client::join(
                    &Arc::new(room.into()),
                    &[],
                    context.language(),
                    &context.waker,
                ))
            }
        };
        client.wants_scenes = context.look.graphics.is_some();
        client.advance(context.now, false)?;
        if let Some(RoomNotice::ComputerFailed(error)) = client.take_notices().pop() {
            return Err(error);
        }
        self.view = client.view()?.view;
        if self.view.outcome.is_some() && client.inspect(Match::ticks) > 0 {
            context.waker.wake();
        }
        Ok(())
    }
}
