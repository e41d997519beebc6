//! What every stage of a session can reach.

use std::sync::Arc;
use std::time::Instant;

use crate::arcade::{Arcade, Workers};
use crate::contract::Tone;
use crate::hosting::Hosting;
use crate::lobby::{Abilities, Notice};
use crate::player::Player;
use crate::sync::Waker;
use crate::text::Language;

pub(super) struct Context {
    pub hosting: Arc<dyn Hosting>,
    pub player: Arc<Player>,
    pub abilities: Abilities,
    pub waker: Waker,
    pub now: Instant,
    pub clipboard: Option<String>,
    /// True if something has happened that the player has been waiting for.
    pub has_alert: bool,
    /// True if an author is trying out their game.
    pub is_trial: bool,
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
            is_trial: false,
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

    /// A number by which a front end can tell a new match or dialog from the last.
    pub fn fresh_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }
}
