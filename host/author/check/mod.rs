//! `ficha check`: holds any component to the contract, with no tests written.
//!
//! Random play makes up a match, and the audit goes through it again. The audit depends on nothing but
//! the match, so a script of the match that ends in `expect conformance` finds the same failure.

mod advice;
mod audit;
mod compare;
mod drawing;
mod history;
mod quiet;
mod random_play;
mod replays;
mod report;
mod words;

use rand::SeedableRng;

pub(crate) use report::{Report, Rule};

use crate::arcade::Workers;
use crate::catalog::Game;
use crate::contract::{Mode, Setup};
use crate::error::{Kind, Result};
use crate::play::{Match, Timeline};
use crate::room::{ComputerRole, Room};
use crate::text::{Language, phrase};
use audit::audit;

/// Matches for each mode. The first has the default settings; the odd ones use the computer player.
const MATCHES: u64 = 4;

/// How hard to try.
#[derive(Clone, Debug)]
pub(crate) struct Effort {
    /// With `None`, every mode.
    pub mode: Option<String>,
    pub seed: u64,
    /// For each match.
    pub steps: u32,
}

pub(crate) fn check(game: &Game, effort: &Effort) -> Result<Report> {
    let modes = match &effort.mode {
        Some(id) => std::slice::from_ref(game.mode(Some(id), Language::English)?),
        None => &game.manifest(Language::English).modes,
    };
    let mut report = Report::default();
    words::note_manifest(game, &mut report);
    for mode in modes {
        for index in 0..MATCHES {
            check_match(game, mode, index, effort, &mut report)?;
        }
    }
    Ok(report)
}

/// Audits the match so far, for `expect conformance`.
pub(super) fn again(played: &Match) -> Result<()> {
    let mut report = Report::default();
    audit(played.game(), played.setup(), played.timeline(), &mut report);
    report.failures.into_values().next().map_or(Ok(()), |failure| Err(failure.cause.into()))
}

fn check_match(
    game: &Game,
    mode: &Mode,
    index: u64,
    effort: &Effort,
    report: &mut Report,
) -> Result<()> {
    let seed = effort.seed.wrapping_add(index);
    let mut rng = random_play::Rng::seed_from_u64(seed);
    let usual = game.setup(Some(&mode.id), seed, &[], Language::English)?;
    let varied = game.setup_with(
        Some(&mode.id),
        seed,
        &random_play::choices(mode, &mut rng),
        Language::English,
    )?;
    let setup = if index == 0 || is_refused(game, &varied) { usual } else { varied };

    let (timeline, stopped) = match Match::start(game, &setup) {
        Ok(played) => {
            let mut room = Room::new(played, ComputerRole::Absent, Workers::INLINE);
            let stopped =
                random_play::play(&mut room, effort.steps, index % 2 == 1, &mut rng).err();
            (room.played.timeline().clone(), stopped)
        }
        Err(error) => (Timeline::default(), Some(error)),
    };
    report.matches += 1;
    report.inputs += timeline.end().inputs;
    report.ticks += u64::from(timeline.end().ticks);
    audit(game, &setup, &timeline, report);
    if let Some(error) = stopped {
        // The audit has usually met it too, and that failure is kept.
        let cause = phrase!("check-stopped-once", error = error.into_phrase());
        report.fail(Rule::Play, cause, report::Reproduction::at(&setup, &timeline, timeline.end()));
    }
    Ok(())
}

/// A game may refuse settings that do not go together.
fn is_refused(game: &Game, setup: &Setup) -> bool {
    Match::start(game, setup).is_err_and(|error| error.kind() != Kind::Fault)
}
