//! A well-behaved guest for several people at one keyboard, with accounts or a clock.
//!
//! Whoever types `win` wins. Any other line, or Tab, passes the turn.
//!
//! It is the guest that exports no extras, like a game built for release 1.

use ficha_sdk::prelude::*;

#[cfg(target_arch = "wasm32")]
mod exports;

/// A match.
#[derive(Debug)]
pub struct Club {
    names: Vec<String>,
    has_clock: bool,
    ticks: u32,
    turn: Seat,
    is_won: bool,
}

impl Game for Club {
    fn describe(_language: Language) -> Manifest {
        let mode = |id, title| {
            let pass = Action::new("pass", "Pass").key(Key::Tab);
            Mode::turn_based(id, title).seats(2, 2).ranking(Ranking::MostWins).action(pass)
        };
        Manifest::new("club", "Club").modes([
            mode("duel", "Duel").accounts(3),
            mode("party", "Party").seats(3, 4).accounts(5),
            mode("blitz", "Blitz").tick_rate(240),
        ])
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let names = setup.players.iter().map(|player| player.name.clone()).collect();
        Ok(Self { names, has_clock: setup.mode == "blitz", ticks: 0, turn: 0, is_won: false })
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        match input {
            _ if self.is_won || seat != self.turn => return Verdict::Rejected,
            Input::Line("win") => self.is_won = true,
            Input::Line(_) | Input::Press("pass") => {
                self.turn = if usize::from(seat) + 1 == self.names.len() { 0 } else { seat + 1 };
            }
            _ => return Verdict::Rejected,
        }
        Verdict::Moved
    }

    fn tick(&mut self) {
        self.ticks += u32::from(self.has_clock && !self.is_won);
    }

    fn view(&self, _seat: Option<Seat>, _language: Language) -> View {
        let name = &self.names[usize::from(self.turn)];
        let board = Board::draw("main", 1, 1, |_| (), |()| Tile::new("dot", ".", "."));
        let view = View::new(board).stat("ticks", "Ticks", self.ticks);
        if self.is_won {
            let summary = format!("{name} beat {} others.", self.names.len() - 1);
            let scores = self.names.iter().map(|_| 0);
            return view.outcome(Outcome::contest(summary, Some(self.turn), scores));
        }
        view.active([self.turn])
            .prompt(Prompt::text(format!("{name} says?")))
            .pace(if self.has_clock { Pace::Running } else { Pace::Idle })
    }
}
