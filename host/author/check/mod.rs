//! `ficha check`: holds any component to the contract, with no tests written.
//!
//! Random play or a script makes up a match, and the audit goes through it again. The audit depends on nothing but
//! the match, so a script of the match that ends in `expect conformance` finds the same failure, and audits can run side by side.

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
use crate::error::{Error, Kind, Result};
use crate::play::{Match, Timeline};
use crate::progress::Progress;
use crate::recording::Recording;
use crate::room::{ComputerRole, Room};
use crate::sync::Waker;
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
    let (workers, mut audits) = (Workers::on_every_core(), Vec::new());
    let mut start_audit = |made: MadeMatch| {
        let (game, mode) = (game.clone(), made.setup.mode.clone());
        audits.push((mode, workers.start(&Waker::none(), move |_| made.audit(&game))));
    };
    if let Some(first) = modes.first() {
        beginning(1, total, &first.id);
    }
    for mode in modes {
        report.coverage.begin(mode);
        let mut progress = String::new();
        for index in 0..MATCHES {
            let mut rng = random_play::Rng::seed_from_u64(effort.seed.wrapping_add(index));
            let mut setup =
                random_setup(game, mode, index, effort.seed.wrapping_add(index), &mut rng)?;
            if let Some(first) = setup.players.iter_mut().find(|player| !player.computer) {
                first.progress.clone_from(&progress);
            }
            let mut made = MadeMatch::by(game, setup, |room| {
                random_play::play(room, effort.steps, index % 2 == 1, &mut rng)
            });
            progress = made.progress.take().unwrap_or(progress);
            start_audit(made);
        }
    }
    for Recording { setup, timeline, .. } in scripted {
        // Random play goes on from where the script has led.
        start_audit(MadeMatch::by(game, setup.clone(), |room| {
            room.played.follow(timeline, timeline.end(), &Progress::default())?;
            let mut rng = random_play::Rng::seed_from_u64(effort.seed);
            random_play::play(room, effort.steps, false, &mut rng)
        }));
    }
    for (number, (mode, audit)) in (1..).zip(audits) {
        beginning(number, total, &mode);
        report.merge(audit.wait().ok_or_else(Error::cancelled)?);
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

/// A match that awaits its audit.
struct MadeMatch {
    setup: Setup,
    timeline: Timeline,
    /// What cut it short.
    stopped: Option<Error>,
    /// The progress that it leaves its first person.
    progress: Option<String>,
}

impl MadeMatch {
    fn by(game: &Game, setup: Setup, play: impl FnOnce(&mut Room) -> Result<()>) -> Self {
        let mut room = match Match::start(game, &setup) {
            Ok(played) => Room::new(played, ComputerRole::Absent, Workers::INLINE),
            Err(error) => {
                let (timeline, stopped) = (Timeline::default(), Some(error));
                return Self { setup, timeline, stopped, progress: None };
            }
        };
        let stopped = play(&mut room).err();
        let progress = setup.people().next().and_then(|seat| room.played.progress(seat).ok());
        Self { setup, timeline: room.played.timeline().clone(), stopped, progress }
    }

    fn audit(self, game: &Game) -> Report {
        let (setup, timeline, end) = (&self.setup, &self.timeline, self.timeline.end());
        let mut report =
            Report { matches: 1, inputs: end.inputs, ticks: end.ticks.into(), ..Report::default() };
        audit(game, setup, timeline, &mut report);
        if let Some(error) = self.stopped {
            // The audit has usually met it too, and that failure is kept.
            let cause = error.reworded(|error| phrase!("check-stopped-once", error = error));
            report.fail(Rule::Play, cause, report::Reproduction::at(setup, timeline, end));
        }
        report
    }
}

/// A game may refuse settings that do not go together.
fn is_refused(game: &Game, setup: &Setup) -> bool {
    Match::start(game, setup).is_err_and(|error| error.kind() != Kind::Fault)
}
