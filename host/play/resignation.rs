//! What becomes of a match when seats resign or forfeit. The host decides it, so that every game has a way to.
//!
//! With two seats the match ends. With more, a seat withdraws and the others play on.

use crate::contract::{Finish, Focus, Outcome, Pace, Seat, Setup, Standing, View};
use crate::text::{Language, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resignation {
    pub loser: Seat,
    pub is_forfeit: bool,
    pub vacancy: Vacancy,
}

/// What has become of a seat whose player has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Vacancy {
    /// The game has taken it out of play.
    Removed,
    Computer,
    /// Nobody plays it, so the match ends once it waits for such seats alone.
    Empty,
}

#[derive(Default)]
pub(super) struct Resignations {
    /// The earliest first.
    pub all: Vec<Resignation>,
    /// True if the host has ended the match.
    pub has_ended: bool,
}

impl Resignation {
    pub fn phrase(self, setup: &Setup) -> Phrase {
        let phrase = if self.is_forfeit { phrase!("forfeited") } else { phrase!("resigned") };
        phrase.with("name", setup.name(self.loser))
    }
}

impl Resignations {
    pub fn of(&self, seat: Seat) -> Option<&Resignation> {
        self.all.iter().find(|each| each.loser == seat)
    }

    /// The game's `view`, with the leavers' places in its outcome, or as an ending if the match cannot go on.
    pub fn apply_to(&mut self, mut view: View, setup: &Setup, language: Language) -> View {
        if self.all.is_empty() {
            return view;
        }
        self.has_ended |= view.outcome.is_none() && self.is_stuck(&view, setup);
        if self.has_ended {
            view.board.focus = view.board.focus.position().map_or(Focus::Nowhere, Focus::Follow);
            let outcome = Some(self.own_outcome(setup, language));
            return View {
                outcome,
                prompt: None,
                active: Vec::new(),
                private: false,
                pace: Pace::Idle,
                ..view
            };
        }
        if let Some(outcome) = &mut view.outcome {
            outcome.summary = format!("{} {}", self.sentences(setup, language), outcome.summary);
            outcome.seats = self.with_leavers_last(&outcome.seats);
        }
        view
    }

    fn is_stuck(&self, view: &View, setup: &Setup) -> bool {
        let is_empty =
            |seat: &Seat| self.of(*seat).is_some_and(|left| left.vacancy == Vacancy::Empty);
        let waits_in_vain = view.pace != Pace::Animating
            && !view.active.is_empty()
            && view.active.iter().all(is_empty);
        waits_in_vain || self.all.len() + 1 >= setup.players.len()
    }

    /// The only one who remains wins, and several share a draw.
    fn own_outcome(&self, setup: &Setup, language: Language) -> Outcome {
        let others: Vec<_> = setup.seats().filter(|&seat| self.of(seat).is_none()).collect();
        let summary = match (&others[..], &self.all[..]) {
            (&[winner], [last]) => {
                let phrase =
                    if last.is_forfeit { phrase!("forfeited-to") } else { phrase!("resigned-to") };
                phrase
                    .with("winner", setup.name(winner))
                    .with("name", setup.name(last.loser))
                    .say(language)
            }
            _ => self.sentences(setup, language),
        };
        let finish = if others.len() == 1 { Finish::Won } else { Finish::Drawn };
        let seats = vec![Standing { finish, rank: 1, score: 0 }; setup.players.len()];
        Outcome { summary, seats: self.with_leavers_last(&seats) }
    }

    fn sentences(&self, setup: &Setup, language: Language) -> String {
        self.all.iter().map(|each| each.phrase(setup).say(language)).collect::<Vec<_>>().join(" ")
    }

    /// Whoever left first comes last. The others move up, and if only a leaver's seat won, the best of them win.
    fn with_leavers_last(&self, seats: &[Standing]) -> Vec<Standing> {
        let stayed =
            || (0..).zip(seats).filter(|(seat, _)| self.of(*seat).is_none()).map(|(_, each)| each);
        let place =
            |own: &Standing| 1 + stayed().filter(|other| other.rank < own.rank).count() as u8;
        let lacks_winner = stayed().all(|each| each.finish == Finish::Lost)
            && seats.iter().any(|each| each.finish == Finish::Won);
        let is_tie = stayed().filter(|each| place(each) == 1).count() > 1;
        let standing = |(seat, own): (Seat, &Standing)| match self
            .all
            .iter()
            .position(|each| each.loser == seat)
        {
            Some(order) => {
                // What the computer has scored is not theirs.
                let score =
                    if self.all[order].vacancy == Vacancy::Computer { 0 } else { own.score };
                Standing { finish: Finish::Lost, rank: (seats.len() - order) as u8, score }
            }
            None if lacks_winner && place(own) == 1 => Standing {
                finish: if is_tie { Finish::Drawn } else { Finish::Won },
                rank: 1,
                ..*own
            },
            None => Standing { rank: place(own), ..*own },
        };
        (0..).zip(seats).map(standing).collect()
    }
}
