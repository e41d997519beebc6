//! `ficha check`: holds any component to the contract, with no tests written.
//!
//! Random play or a script makes up a match, and the audit goes through it again. The audit depends on nothing but
//! the match, so a script of the match that ends in `expect conformance` finds the same failure.

mod advice;
mod audit;
mod compare;
mod coverage;
mod drawing;
mod extras;
mod history;
mod moves;
mod quiet;
mod random_play;
mod replays;
mod report;
mod rule;
mod words;

use rand::SeedableRng;

pub(crate) use report::Report;
pub(crate) use rule::Rule;

use crate::arcade::Workers;
use crate::catalog::Game;
use crate::contract::{Mode, Setup};
use crate::error::{Kind, Result};
use crate::play::{Match, Timeline};
use crate::progress::Progress;
use crate::recording::Recording;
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

/// `scripted` are the matches of each of the game's scripts. `beginning` hears of each match as it comes:
/// its number from 1, how many there are, and its mode.
pub(crate) fn check(
    game: &Game,
    effort: &Effort,
    scripted: &[Vec<Recording>],
    beginning: &dyn Fn(usize, usize, &str),
) -> Result<Report> {
    let modes = match &effort.mode {
        Some(id) => std::slice::from_ref(game.mode(Some(id), Language::English)?),
        None => &game.manifest(Language::English).modes,
    };
    let is_wanted = |played: &&Recording| modes.iter().any(|mode| mode.id == played.setup.mode);
    let scripts =
        scripted.iter().filter(|matches| matches.iter().any(|played| is_wanted(&played))).count();
    let scripted: Vec<_> = scripted.iter().flatten().filter(is_wanted).collect();
    let total = modes.len() * MATCHES as usize + scripted.len();

    let mut report = Report { scripts, ..Report::default() };
    words::note_manifest(game, &mut report);
    for mode in modes {
        report.coverage.begin(mode);
        let mut progress = String::new();
        for index in 0..MATCHES {
            beginning(report.matches as usize + 1, total, &mode.id);
            let mut rng = random_play::Rng::seed_from_u64(effort.seed.wrapping_add(index));
            let mut setup =
                random_setup(game, mode, index, effort.seed.wrapping_add(index), &mut rng)?;
            if let Some(first) = setup.players.iter_mut().find(|player| !player.computer) {
                first.progress.clone_from(&progress);
            }
            let play =
                |room: &mut Room| random_play::play(room, effort.steps, index % 2 == 1, &mut rng);
            progress = check_match(game, &setup, play, &mut report).unwrap_or(progress);
        }
    }
    for Recording { setup, timeline, .. } in scripted {
        beginning(report.matches as usize + 1, total, &setup.mode);
        // Random play goes on from where the script has led.
        let play = |room: &mut Room| {
            room.played.follow(timeline, timeline.end(), &Progress::default())?;
            random_play::play(
                room,
                effort.steps,
                false,
                &mut random_play::Rng::seed_from_u64(effort.seed),
            )
        };
        check_match(game, setup, play, &mut report);
    }
    if effort.mode.is_none() {
        for id in report.coverage.unseen(game) {
            report.note(phrase!("check-unseen", id = id));
        }
    }
    Ok(report)
}

/// Audits the match so far, for `expect conformance`.
pub(super) fn again(played: &Match) -> Result<()> {
    let mut report = Report::default();
    audit(played.game(), played.setup(), played.timeline(), &mut report);
    report
        .failures
        .into_values()
        .next()
        .map_or(Ok(()), |failure| Err(failure.cause.of_kind(Kind::Failure)))
}

/// The first match of a mode has its default settings.
fn random_setup(
    game: &Game,
    mode: &Mode,
    index: u64,
    seed: u64,
    rng: &mut random_play::Rng,
) -> Result<Setup> {
    let usual = game.setup(Some(&mode.id), seed, &[], Language::English)?;
    let varied =
        game.setup_with(Some(&mode.id), seed, &random_play::choices(mode, rng), Language::English)?;
    Ok(if index == 0 || is_refused(game, &varied) { usual } else { varied })
}

/// Has `play` make a match, and audits it. Returns the progress that it leaves its first person.
fn check_match(
    game: &Game,
    setup: &Setup,
    play: impl FnOnce(&mut Room) -> Result<()>,
    report: &mut Report,
) -> Option<String> {
    let (timeline, stopped, progress) = match Match::start(game, setup) {
        Ok(played) => {
            let mut room = Room::new(played, ComputerRole::Absent, Workers::INLINE);
            let stopped = play(&mut room).err();
            let progress = setup.people().next().and_then(|seat| room.played.progress(seat).ok());
            (room.played.timeline().clone(), stopped, progress)
        }
        Err(error) => (Timeline::default(), Some(error), None),
    };
    report.matches += 1;
    report.inputs += timeline.end().inputs;
    report.ticks += u64::from(timeline.end().ticks);
    audit(game, setup, &timeline, report);
    if let Some(error) = stopped {
        // The audit has usually met it too, and that failure is kept.
        let cause = error.reworded(|error| phrase!("check-stopped-once", error = error));
        report.fail(Rule::Play, cause, report::Reproduction::at(setup, &timeline, timeline.end()));
    }
    progress
}

/// A game may refuse settings that do not go together.
fn is_refused(game: &Game, setup: &Setup) -> bool {
    Match::start(game, setup).is_err_and(|error| error.kind() != Kind::Fault)
}
