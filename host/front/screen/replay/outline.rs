//! A replay, as a browser needs to know it.

use super::ReplayScreen;
use crate::contract::Key;
use crate::front::screen::layer::ScreenContext;
use crate::front::screen::match_frame::match_outline;
use crate::lobby::{Address, GameLink};
use crate::terminal::{Outline, ScreenKind, Stroke};
use crate::text::say;

impl ReplayScreen {
    pub(super) fn replay_outline(&self, context: &ScreenContext) -> Option<Outline> {
        let language = context.language();
        let mode = self.game.mode(Some(&self.recording.setup.mode), language).ok()?;
        let game_menu = || Address::Play(GameLink::new(self.game.id(), None));
        let seat = (Stroke::Key(Key::Tab), say!(language, "button-seat"));
        let buttons = [(Stroke::Escape, say!(language, "button-back"))].into_iter();
        let pad = [
            (Key::Left, say!(language, "button-earlier")),
            (Key::Right, say!(language, "button-later")),
            (Key::Up, say!(language, "button-faster")),
            (Key::Down, say!(language, "button-slower")),
            (Key::Space, say!(language, "command-pause")),
        ];
        Some(Outline {
            screen: ScreenKind::Replay,
            address: self
                .stored
                .map_or_else(game_menu, |stored| Address::Replay(stored.id))
                .to_string(),
            buttons: buttons.chain(self.may_change_seat().then_some(seat)).collect(),
            pad: pad.map(|(key, label)| (Stroke::Key(key), label)).into(),
            ..match_outline((&self.game, mode), self.view.as_deref(), self.stored, context)
        })
    }
}
