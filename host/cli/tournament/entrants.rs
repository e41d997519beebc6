//! Who the command line enters in a tournament.

use std::path::Path;

use crate::arcade::Arcade;
use crate::author::Project;
use crate::author::grade::{HandIn, gather, is_archive};
use crate::catalog::{Plugin, Source, file_meant_by};
use crate::contest::{Contest, Entrant};
use crate::error::{Error, Kind, Result};
use crate::play::Mind;
use crate::progress::Progress;
use crate::text::{clean_line, phrase};

const COMPUTER: &str = "computer:";

/// Those in a folder who cannot play, each with the reason. One student's mistake must not stop a class's tournament.
pub(super) type LeftOut = Vec<(String, Error)>;

pub(super) fn of(
    players: &[String],
    contest: &Contest,
    arcade: &Arcade,
    progress: &Progress,
) -> Result<(Vec<Entrant>, LeftOut)> {
    let (mut entrants, mut left_out) = (Vec::new(), LeftOut::new());
    let entrant = |name: &str, loaded: Result<Plugin>| {
        let bot = loaded?.into_bot()?;
        bot.check_plays(&contest.game)
            .map(|()| Entrant { name: clean_line(name), mind: Mind::Bot(bot) })
    };
    for player in players {
        let path = Path::new(player);
        if let Some(strength) =
            player.strip_prefix(COMPUTER).or((player == "computer").then_some(""))
        {
            entrants.push(contest.computer(strength)?);
        } else if Project::open(path).is_ok_and(|project| project.has_build_tool()) {
            return Err(phrase!("tournament-project", path = path).into());
        } else if path.is_dir() || is_archive(path) {
            let scratch = tempfile::tempdir().map_err(Error::writing(&std::env::temp_dir()))?;
            for hand_in @ HandIn { student, .. } in &gather(path, scratch.path())? {
                match entrant(student, hand_in.load(&arcade.loader, progress)) {
                    Ok(entrant) => entrants.push(entrant),
                    Err(error) if error.kind() == Kind::Environment => return Err(error),
                    Err(error) => left_out.push((student.clone(), error)),
                }
            }
        } else {
            let (stem, source) = locate(player, arcade);
            let has_stem = |other: &&String| Path::new(other).file_stem() == path.file_stem();
            let name =
                if players.iter().filter(has_stem).count() > 1 { player.clone() } else { stem };
            let loaded = arcade.loader.load_plugin(&source, progress);
            entrants.push(entrant(&name, loaded).map_err(|error| error.about(player))?);
        }
    }
    tell_apart(&mut entrants);
    Ok((entrants, left_out))
}

/// An installed bot by its name, or else a file, which is called by its stem.
fn locate(player: &str, arcade: &Arcade) -> (String, Source) {
    let mut catalog = arcade.catalog();
    if !Path::new(player).exists() {
        catalog.learn_all();
    }
    match catalog.listed_bot(player) {
        Some(entry) => (player.into(), entry.source.clone()),
        None => {
            let source = Source::Loose(file_meant_by(player.as_ref()));
            (source.stem().into(), source)
        }
    }
}

/// Numbers any whose name an earlier one has.
fn tell_apart(entrants: &mut [Entrant]) {
    for at in 0..entrants.len() {
        let (name, earlier) = (&entrants[at].name, &entrants[..at]);
        let mut names = std::iter::once(name.clone())
            .chain((2..).map(|number: u32| format!("{name} ({number})")));
        let free = names.find(|name| earlier.iter().all(|other| other.name != *name));
        entrants[at].name = free.unwrap_or_default();
    }
}
