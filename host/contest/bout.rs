//! One match of a contest.

use std::cmp::Ordering;

use super::{Contest, Entrant};
use crate::arcade::Workers;
use crate::catalog::Bot;
use crate::contract::{Finish, Ranking, Seat, Standing, StatValue, View};
use crate::error::{Error, Kind, Result};
use crate::play::{Foul, Match, Mind};
use crate::progress::Progress;
use crate::recording::Recording;
use crate::room::{ComputerRole, Room};
use crate::text::{Language, Translated, shorten};

/// A match by turns is stopped after so many decisions, and one in real time after so long on its own clock.
const MOST_DECISIONS: u32 = 2000;
const LONGEST_SECONDS: u32 = 600;
const NAME_COLUMNS: usize = 24;

/// Its lists go by the entrants' seats.
pub(crate) struct Bout {
    pub recording: Recording,
    /// `None` if it was stopped before it had an outcome.
    pub summary: Option<Translated<String>>,
    /// Empty after a fault.
    pub merits: Vec<Merit>,
    pub fouls: Vec<Option<Foul>>,
    /// The game's own fault, after which the match counts for nobody.
    pub fault: Option<Error>,
}

impl Bout {
    /// Whether it went on for too long, or nobody could move.
    pub fn was_stopped(&self) -> bool {
        self.recording.ending.is_none()
            && self.fault.is_none()
            && self.fouls.iter().all(Option::is_none)
    }
}

/// How well an entrant did.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Merit {
    /// The greater is the better. `None` after a foul.
    order: Option<(i64, i64)>,
    pub score: i64,
}

impl Merit {
    /// `Greater` if it beats `other`.
    pub fn against(self, other: Self) -> Ordering {
        self.order.cmp(&other.order)
    }
}

impl Contest {
    /// Plays one match, with an entrant for each of the contest's seats. An error is the machine's fault.
    pub fn play(&self, entrants: &[&Entrant], seed: u64, progress: &Progress) -> Result<Bout> {
        let (mut setup, seats) = (self.setup.clone(), self.seats());
        setup.seed = seed;
        for (&seat, entrant) in seats.iter().zip(entrants) {
            setup.players[usize::from(seat)].name = shorten(&entrant.name, NAME_COLUMNS);
        }
        let _starting = self.game.program().admit()?;
        let mut room =
            Room::new(Match::start(&self.game, &setup)?, ComputerRole::Demo, Workers::INLINE);
        for seat in setup.seats() {
            let entrant = seats.iter().position(|&each| each == seat).map(|at| entrants[at]);
            room.set_mind(
                seat,
                entrant.map_or_else(|| self.filler(seat), |entrant| entrant.mind.clone()),
            );
        }
        let (last_view, fault) = match run(&mut room, progress).and_then(|()| room.view()) {
            Ok(view) => (Some(view), None),
            Err(error) if matches!(error.kind(), Kind::Fault | Kind::Failure) => {
                (None, Some(error))
            }
            Err(error) => return Err(error),
        };
        let foul_of = |seat: &Seat| {
            room.fouls.iter().find(|(each, _)| each == seat).map(|(_, foul)| foul.clone())
        };
        let fouls: Vec<_> = seats.iter().map(foul_of).collect();
        let merit = |(&seat, foul): (&Seat, &Option<Foul>)| {
            Some(self.merit(last_view.as_ref()?, seat, foul.is_none()))
        };
        let mut summary = |language| {
            room.played.view(None, language).ok()?.outcome.clone().map(|outcome| outcome.summary)
        };
        Ok(Bout {
            summary: Translated::try_new(|language| summary(language).ok_or(())).ok(),
            merits: seats.iter().zip(&fouls).filter_map(merit).collect(),
            recording: Recording::of(&mut room.played, false),
            fouls,
            fault,
        })
    }

    /// Fails with its foul unless `bot` can play a whole match, against itself.
    pub fn try_out(&self, bot: &Bot, progress: &Progress) -> Result<()> {
        let entrant = Entrant { name: bot.profile().title.clone(), mind: Mind::Bot(bot.clone()) };
        let bout = self.play(&vec![&entrant; self.entrants_in_a_match()], 1, progress)?;
        bout.fouls.into_iter().flatten().next().map_or(Ok(()), |foul| Err(foul.quoting_log()))
    }

    /// Who plays a seat that no entrant has.
    fn filler(&self, seat: Seat) -> Mind {
        let mode = self.mode(Language::English);
        match u8::try_from(mode.default_strength) {
            _ if self.setup.is_computer(seat) => Mind::Strength(self.setup.strength),
            Ok(usual) if !mode.strengths.is_empty() => Mind::Strength(usual),
            _ => Mind::Random,
        }
    }

    /// A match that was stopped is a draw, or for one player has the score of its stat `score`.
    fn merit(&self, view: &View, seat: Seat, kept_the_rules: bool) -> Merit {
        let so_far = view.stats.iter().find_map(|stat| match stat.value {
            StatValue::Number(score) if stat.id == "score" => Some(score),
            _ => None,
        });
        let stopped = Standing { finish: Finish::Drawn, rank: 1, score: so_far.unwrap_or(0) };
        let Standing { finish, rank, score } =
            view.outcome.as_ref().map_or(stopped, |outcome| outcome.seats[usize::from(seat)]);
        let (has_won, has_lost) = (finish == Finish::Won, finish == Finish::Lost);
        let order = match self.mode(Language::English).ranking {
            _ if !self.is_solo() => (-i64::from(rank), 0),
            Ranking::HighestScore => (score, 0),
            Ranking::LowestScore | Ranking::Fastest if has_won => (1, !score),
            Ranking::LowestScore | Ranking::Fastest => (0, 0),
            Ranking::MostWins | Ranking::Unranked => {
                (i64::from(has_won) - i64::from(has_lost), score)
            }
        };
        Merit { order: kept_the_rules.then_some(order), score }
    }
}

/// Plays on until the match ends, a bot fouls, nobody can move, or it has lasted too long.
fn run(room: &mut Room, progress: &Progress) -> Result<()> {
    let mode = room.played.rules();
    let (is_real_time, most_ticks) =
        (mode.is_real_time(), LONGEST_SECONDS * u32::from(mode.tick_rate));
    let (mut decisions, mut ticks) = (0, 0);
    while decisions < MOST_DECISIONS
        && ticks < most_ticks
        && room.fouls.is_empty()
        && room.view()?.outcome.is_none()
    {
        progress.check()?;
        if is_real_time {
            room.tick(1)?;
            ticks += 1;
        } else if room.settle().and_then(|()| room.play_computer_turn())? {
            decisions += 1;
        } else if room.wait_for_a_turn()? {
            ticks += 1;
        } else {
            break;
        }
    }
    Ok(())
}
