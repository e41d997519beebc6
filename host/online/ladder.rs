//! Has a server's bots meet one another, in processor time that its players leave.

use std::thread;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use tracing::warn;

use crate::arcade::Arcade;
use crate::catalog::{Entry, Source};
use crate::contest::{Bout, Climber, Contest, Entrant, Rung};
use crate::error::Result;
use crate::platform;
use crate::play::{Mind, fresh_seed};
use crate::progress::Progress;
use crate::store::{GameKey, Rated};
use crate::text::{Language, Translated};

/// A version of a bot, and then each computer player, plays until it has had so many. After that it only answers newcomers.
const SETTLING_MATCHES: u32 = 40;
/// Its opponent is one of so many whose ratings are nearest.
const NEIGHBOURS: usize = 3;
/// After each meeting it rests this many times as long, and so takes at most a quarter of one core.
const REST_FACTOR: u32 = 3;
const SHORTEST_REST: Duration = Duration::from_millis(250);
const LOOK_EVERY: Duration = Duration::from_secs(5);
/// A game that has failed may only have been short of time or memory.
const RETRY_AFTER: Duration = Duration::from_secs(600);

/// Runs until `progress` is cancelled and this thread is unparked.
pub(super) fn run(arcade: &Arcade, progress: &Progress) {
    platform::lower_thread_priority();
    let (mut known, mut unsettled, mut failed_at) = (Vec::new(), Vec::new(), None::<Instant>);
    while progress.check().is_ok() {
        let present = games_with_bots(arcade);
        if present != known || failed_at.take_if(|at| at.elapsed() > RETRY_AFTER).is_some() {
            unsettled = present
                .iter()
                .filter(|entry| !entry.is_bot())
                .map(|game| game.source.clone())
                .collect();
            known = present;
        }
        let (began, Some(game)) = (Instant::now(), unsettled.pop()) else {
            thread::park_timeout(LOOK_EVERY);
            continue;
        };
        match meet(arcade, &game, progress) {
            Ok(true) => unsettled.insert(0, game),
            Err(error) if progress.check().is_ok() => {
                warn!("the ladder has stopped for a while: {error}");
                failed_at = Some(Instant::now());
            }
            Ok(false) | Err(_) => {}
        }
        thread::park_timeout(SHORTEST_REST.max(began.elapsed() * REST_FACTOR));
    }
}

/// The bots, and then the games that any of them plays.
fn games_with_bots(arcade: &Arcade) -> Vec<Entry> {
    let catalog = arcade.catalog();
    let bots = Vec::from_iter(catalog.entries().iter().filter(|entry| entry.is_bot()));
    let has_bot = |entry: &&Entry| {
        let mut played = bots.iter().filter_map(|bot| bot.plugin()?.plays.as_ref());
        entry.summary().is_some_and(|game| {
            played.any(|name| *name == game.id || *name == game.name.to_lowercase())
        })
    };
    bots.iter().copied().chain(catalog.entries().iter().filter(has_bot)).cloned().collect()
}

/// Has the newest on a game's ladder play two matches on one seed. Returns false if all are settled.
fn meet(arcade: &Arcade, game: &Source, progress: &Progress) -> Result<bool> {
    let contest = Contest::new(arcade.loader.load(game, progress)?, None, &[])?;
    let ladder = contest.ladder(arcade)?;
    let Some(pair) = next_pair(&ladder) else { return Ok(false) };
    let entrant = |rung: &Rung| match &rung.player {
        Climber::Computer(strength) => contest.computer(strength),
        Climber::Bot(source) => {
            let bot = arcade.loader.load_plugin(source, progress)?.into_bot()?;
            Ok(Entrant { name: rung.rated.name.clone(), mind: Mind::Bot(bot) })
        }
    };
    let (one, other, seed) = (&entrant(pair[0])?, &entrant(pair[1])?, fresh_seed());
    let play = |seated: &[&Entrant]| {
        let bout = contest.play(&seated[..contest.entrants_in_a_match()], seed, progress)?;
        keep(arcade, &contest, seated, &bout).map(|()| bout.merits)
    };
    let results = match (&play(&[one, other])?[..], &play(&[other, one])?[..]) {
        (&[own, theirs], &[exchanged, own_exchanged]) => {
            vec![own.against(theirs), own_exchanged.against(exchanged)]
        }
        (&[own], &[theirs]) => vec![own.against(theirs)],
        // A game that fails for a bot must not keep the ladder at that bot for ever.
        _ => Vec::new(),
    };
    let rated = |own: &Rated, theirs: &Rated, is_first: bool| {
        let against = results
            .iter()
            .map(|&result| (theirs.rating, if is_first { result } else { result.reverse() }));
        Rated {
            name: own.name.clone(),
            rating: own.rating.after(against),
            matches: own.matches + 2,
        }
    };
    let [first, second] = pair;
    let after = [
        (rated(&first.rated, &second.rated, true), &*first.version),
        (rated(&second.rated, &first.rated, false), &*second.version),
    ];
    arcade.store.keep_ladder_ratings(&GameKey::of(&contest.game), &after).map(|()| true)
}

fn next_pair(ladder: &[Rung]) -> Option<[&Rung; 2]> {
    let due = ladder.iter().filter(|rung| rung.rated.matches < SETTLING_MATCHES);
    let newest =
        due.min_by_key(|rung| (matches!(rung.player, Climber::Computer(_)), rung.rated.matches))?;
    let mut others =
        Vec::from_iter(ladder.iter().filter(|other| other.rated.name != newest.rated.name));
    others.sort_by_key(|other| other.rated.rating.value().abs_diff(newest.rated.rating.value()));
    others.truncate(NEIGHBOURS);
    Some([newest, others.choose(&mut rand::rng())?])
}

/// Keeps the replay of a match that has reached an end.
fn keep(arcade: &Arcade, contest: &Contest, seated: &[&Entrant], bout: &Bout) -> Result<()> {
    let Some(summary) = &bout.summary else { return Ok(()) };
    let foul = seated
        .iter()
        .zip(&bout.fouls)
        .find_map(|(entrant, foul)| Some(foul.as_ref()?.told(&entrant.name)));
    let summary =
        foul.map_or_else(|| summary.clone(), |foul| Translated::new(|language| foul.say(language)));
    let names = Vec::from_iter(
        seated[..contest.entrants_in_a_match()].iter().map(|entrant| &*entrant.name),
    );
    let played = (&contest.game, contest.mode(Language::English));
    arcade.store.keep_ladder_match(played, &bout.recording, &names.join(" - "), summary)
}
