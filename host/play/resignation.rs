//! How a match ends when a seat gives up or forfeits. The host decides it, so that every game has a way to.

use crate::contract::{Finish, Focus, Outcome, Pace, Seat, Setup, Standing, View};
use crate::text::{Language, say};

#[derive(Clone, Copy)]
pub(super) struct Resignation {
    pub loser: Seat,
    pub is_forfeit: bool,
}

impl Resignation {
    /// The game's last `view`, as an ending. Several others share a draw.
    pub fn ending(self, mut view: View, setup: &Setup, language: Language) -> View {
        let Self { loser, is_forfeit } = self;
        let others: Vec<_> = setup.seats().filter(|&seat| seat != loser).collect();
        let name = setup.name(loser);
        let (finish, summary) = match others[..] {
            [winner] if is_forfeit => (
                Finish::Won,
                say!(language, "forfeited-to", winner = setup.name(winner), name = name),
            ),
            _ if is_forfeit => (Finish::Drawn, say!(language, "forfeited", name = name)),
            [winner] => (
                Finish::Won,
                say!(language, "resigned-to", winner = setup.name(winner), name = name),
            ),
            _ => (Finish::Drawn, say!(language, "resigned", name = name)),
        };
        let standing = |seat| match seat == loser {
            true => Standing { finish: Finish::Lost, rank: others.len() as u8 + 1, score: 0 },
            false => Standing { finish, rank: 1, score: 0 },
        };
        view.board.focus = view.board.focus.position().map_or(Focus::Nowhere, Focus::Follow);
        let outcome = Some(Outcome { summary, seats: setup.seats().map(standing).collect() });
        View { outcome, prompt: None, active: Vec::new(), private: false, pace: Pace::Idle, ..view }
    }
}
