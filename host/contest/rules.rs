//! What is played in a contest, and by whom.

use crate::catalog::Game;
use crate::contract::validate::RANDOM_STRENGTH;
use crate::contract::{Mode, Seat, Setup};
use crate::error::{Error, Result};
use crate::play::Mind;
use crate::text::{Language, phrase};

#[derive(Clone)]
pub(crate) struct Entrant {
    pub name: String,
    pub mind: Mind,
}

/// One mode of a game, with its settings.
#[derive(Clone)]
pub(crate) struct Contest {
    pub game: Game,
    /// All of a match's setup but for its seed and its names.
    pub(super) setup: Setup,
    mode: usize,
}

impl Contest {
    /// With no `mode`, it is the first for two people, or else the one that the game recommends.
    pub fn new(game: Game, mode: Option<&str>, choices: &[(String, String)]) -> Result<Self> {
        let modes = &game.manifest(Language::English).modes;
        let seats_two =
            |mode: &Mode| usize::from(mode.seats.least) >= mode.seats.computer.len() + 2;
        let mode = match mode {
            Some(_) => game.mode_index(mode)?,
            None => modes.iter().position(seats_two).unwrap_or_else(|| game.recommended_mode()),
        };
        let mut setup = game.setup_with(Some(&modes[mode].id), 0, choices, Language::English)?;
        setup.is_apart = true;
        Ok(Self { game, setup, mode })
    }

    pub fn mode(&self, language: Language) -> &Mode {
        &self.game.manifest(language).modes[self.mode]
    }

    /// The seats that entrants take. The computer plays any others.
    pub(super) fn seats(&self) -> Vec<Seat> {
        self.setup.people().take(2).collect()
    }

    pub fn entrants_in_a_match(&self) -> usize {
        self.seats().len()
    }

    /// True if each entrant plays alone, and their results are compared.
    pub fn is_solo(&self) -> bool {
        self.seats().len() < 2
    }

    /// The ids of the computer players that can enter, the weakest first.
    pub fn strengths(&self) -> Vec<&str> {
        let own =
            self.mode(Language::English).strengths.iter().map(|strength| strength.id.as_str());
        let lacks_random = own.clone().all(|id| id != RANDOM_STRENGTH);
        lacks_random.then_some(RANDOM_STRENGTH).into_iter().chain(own).collect()
    }

    /// The computer player with this strength, as `computer:STRENGTH`.
    pub fn computer(&self, strength: &str) -> Result<Entrant> {
        let id = strength.to_lowercase();
        let own =
            (0..).zip(&self.mode(Language::English).strengths).find(|(_, each)| each.id == id);
        let mind = match own {
            Some((index, _)) => Mind::Strength(index),
            None if id == RANDOM_STRENGTH => Mind::Random,
            None => {
                let known = self.strengths().join(", ");
                return Err(Error::usage(phrase!(
                    "setting-not-a-choice",
                    setting = "strength",
                    value = strength,
                    known = known
                )));
            }
        };
        Ok(Entrant { name: format!("computer:{id}"), mind })
    }
}
