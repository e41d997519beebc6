//! A well-behaved guest for three to six players, who each bid a number in turn. The highest bid wins.
//!
//! In `skipping` the game takes a leaver's seat out of play. In `stand-in` it leaves that to the computer, who
//! bids 99. `rigid` has neither. In `sudden` a player who has bid is out, and time runs.

use ficha_sdk::prelude::*;

/// A match.
#[derive(Debug)]
pub struct Party {
    mode: String,
    names: Vec<String>,
    bids: Vec<Option<i64>>,
}

impl Party {
    fn waiting(&self) -> impl Iterator<Item = Seat> {
        let waiting = (0..).zip(&self.bids).filter(|(_, bid)| bid.is_none());
        waiting.map(|(seat, _)| seat).take(if self.mode == "sudden" { usize::MAX } else { 1 })
    }
}

impl Game for Party {
    fn describe(_language: Language) -> Manifest {
        let modes = [
            Mode::turn_based("skipping", "Skipping"),
            Mode::turn_based("stand-in", "Stand-in").strength("bold", "Bold"),
            Mode::turn_based("rigid", "Rigid"),
            Mode::real_time("sudden", "Sudden", 10),
        ];
        Manifest::new("party", "Party")
            .modes(modes.map(|mode| mode.seats(3, 6).ranking(Ranking::HighestScore)))
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let names: Vec<_> = setup.players.iter().map(|player| player.name.clone()).collect();
        Ok(Self { mode: setup.mode.clone(), bids: vec![None; names.len()], names })
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        let bid = if let Input::Line(line) = input { line.parse::<u8>().ok() } else { None };
        if bid.is_none() || !self.waiting().any(|each| each == seat) {
            return Verdict::Rejected;
        }
        self.bids[usize::from(seat)] = bid.map(Into::into);
        Verdict::Moved
    }

    fn view(&self, _seat: Option<Seat>, _language: Language) -> View {
        let view = View::new(Board::draw("main", 1, 1, |_| (), |()| Tile::new("dot", ".", ".")));
        let view = view.stat("bids", "Bids", self.bids.iter().flatten().count() as u32);
        if let Some(seat) = self.waiting().next() {
            return view
                .active(self.waiting())
                .prompt(Prompt::text(format!("{} bids?", self.names[usize::from(seat)])))
                .pace(if self.mode == "sudden" { Pace::Running } else { Pace::Idle });
        }
        let scores: Vec<_> = self.bids.iter().flatten().copied().collect();
        let standing = |&score: &i64| {
            let rank = 1 + scores.iter().filter(|&&other| other > score).count() as u8;
            Standing { finish: if rank == 1 { Finish::Won } else { Finish::Lost }, rank, score }
        };
        view.outcome(Outcome {
            summary: "All have bid.".into(),
            seats: scores.iter().map(standing).collect(),
        })
    }

    fn suggest(&self, _seat: Seat, _strength: u8, _rng: &mut Rng) -> Plan {
        Plan::new().line("99")
    }

    fn remove_seat(&mut self, seat: Seat) -> bool {
        let is_removed = matches!(&*self.mode, "skipping" | "sudden");
        if is_removed {
            self.bids[usize::from(seat)].get_or_insert(0);
        }
        is_removed
    }
}

export_game!(Party);
