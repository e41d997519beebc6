//! A replay, as a browser needs to know it.

use super::ReplayScreen;
use crate::contract::Key;
use crate::front::screen::ScreenContext;
use crate::front::screen::match_frame::match_outline;
use crate::front::screen::outline::{Outline, ScreenKind};
use crate::terminal::Stroke;
use crate::text::say;

impl ReplayScreen {
    pub fn outline(&self, context: &ScreenContext) -> Outline {
        let (page, language) = (&self.page, context.language());
        let seat = (Stroke::Key(Key::Tab), say!(language, "button-seat"));
        let buttons = [(Stroke::Escape, say!(language, "button-back"))].into_iter();
        let pad = [
            (Key::Left, say!(language, "button-earlier")),
            (Key::Right, say!(language, "button-later")),
            (Key::Up, say!(language, "button-faster")),
            (Key::Down, say!(language, "button-slower")),
            (Key::Space, say!(language, "command-pause")),
        ];
        let played = (&*page.game, &*page.mode, page.is_real_time);
        Outline {
            screen: ScreenKind::Replay,
            buttons: buttons.chain(page.may_change_seat.then_some(seat)).collect(),
            pad: pad.map(|(key, label)| (Stroke::Key(key), label)).into(),
            ..match_outline(played, page.view.as_deref(), &page.links, context)
        }
    }
}
