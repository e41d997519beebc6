//! What every stage of a session can reach.

use std::sync::Arc;
use std::time::Instant;

use crate::arcade::{Arcade, Workers};
use crate::contract::Tone;
use crate::contract::media::{Scene, Sound};
use crate::hosting::Hosting;
use crate::lobby::{Abilities, Notice};
use crate::player::Player;
use crate::sync::Waker;
use crate::text::Language;

/// What the player can take in besides text. With neither, no game is asked for its scenes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Senses {
    pub sees_pictures: bool,
    pub hears: bool,
}

pub(super) struct Context {
    pub hosting: Arc<dyn Hosting>,
    pub player: Arc<Player>,
    pub abilities: Abilities,
    pub waker: Waker,
    pub now: Instant,
    pub clipboard: Option<String>,
    /// True if something has happened that the player has been waiting for.
    pub has_alert: bool,
    pub senses: Senses,
    /// Those that are due to be played.
    pub sounds: Vec<Arc<Sound>>,
    last_number: u32,
}

impl Context {
    pub fn new(
        hosting: Arc<dyn Hosting>,
        player: Player,
        abilities: Abilities,
        waker: Waker,
    ) -> Self {
        Self {
            hosting,
            player: Arc::new(player),
            abilities,
            waker,
            now: Instant::now(),
            clipboard: None,
            has_alert: false,
            senses: Senses::default(),
            sounds: Vec::new(),
            last_number: 0,
        }
    }

    pub fn arcade(&self) -> &Arcade {
        self.hosting.arcade()
    }

    pub fn language(&self) -> Language {
        self.player.language
    }

    /// `pool`, unless the front end has no frames to hold up. Then slow work is done on its own thread.
    pub fn workers(&self, pool: Workers) -> Workers {
        if self.abilities.real_time { pool } else { Workers::INLINE }
    }

    /// What has happened elsewhere since the last call.
    pub fn take_news(&mut self) -> Vec<Notice> {
        let news = self.hosting.take_news().into_iter();
        self.has_alert |= news.len() > 0;
        news.map(|news| Notice { tone: Tone::Plain, text: news.say(self.language()) }).collect()
    }

    pub fn wants_scenes(&self) -> bool {
        self.senses.sees_pictures || self.senses.hears
    }

    /// Has these sounds of `scene`'s game played, each once.
    pub fn play<'a>(&mut self, scene: &Scene, ids: impl IntoIterator<Item = &'a str>) {
        for sound in ids.into_iter().filter_map(|id| scene.assets.sound(id)) {
            if self.senses.hears && !self.sounds.iter().any(|due| Arc::ptr_eq(due, &sound)) {
                self.sounds.push(sound);
            }
        }
    }

    /// A number by which a front end can tell a new match or dialog from the last.
    pub fn fresh_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }
}
