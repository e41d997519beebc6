//! The picture by which menus and links show a game: its view a few moves into a match.

use std::sync::Arc;

use super::computer::ComputerRole;
use super::state::Room;
use crate::arcade::{Arcade, Workers};
use crate::catalog::{Game, Source};
use crate::contract::{Pace, View};
use crate::error::Result;
use crate::play::Match;
use crate::progress::Progress;
use crate::text::Language;

/// The menu always shows the same picture of a game.
const SEED: u64 = 7;
/// How much is played for the picture. Fuel and not time, so that it is the same on every machine.
const DECISIONS: u32 = 18;
const FUEL: u64 = 120_000_000;
const LONGEST_WAIT: u32 = 600;

/// A bundled game's comes from its card. Any other is played once, and kept.
pub(crate) fn preview(
    arcade: &Arcade,
    source: &Source,
    language: Language,
    progress: &Progress,
) -> Result<Arc<View>> {
    if let Some(view) = source.card().and_then(|card| card.view(language, true)) {
        return Ok(Arc::clone(view));
    }
    let game = arcade.loader.load(source, progress)?;
    arcade.pictures.get(&game, language, || picture(&game, language, progress))
}

fn picture(game: &Game, language: Language, progress: &Progress) -> Result<Arc<View>> {
    let mut room =
        Room::new(start_demo(game, SEED, language)?, ComputerRole::Absent, Workers::INLINE);
    room.viewpoint = (None, language);
    room.played.show_scenes();
    let mut view = room.view()?;
    room.played.ration_fuel(FUEL);
    for decision in 0..DECISIONS {
        progress.check()?;
        // Where there is no decision to take, or it fails or costs too much, the picture so far will do.
        match decide(&mut room, &view, decision) {
            Some(next) if next.outcome.is_none() => view = next,
            _ => break,
        }
    }
    Ok(view)
}

/// A match of the recommended mode, which nobody will store.
pub(crate) fn start_demo(game: &Game, seed: u64, language: Language) -> Result<Match> {
    let mode = &game.manifest(language).modes[game.recommended_mode()].id;
    let _starting = game.program().admit()?;
    Match::start(game, &game.setup(Some(mode), seed, &[], language)?)
}

/// The view after one decision and its animation.
fn decide(room: &mut Room, view: &View, decision: u32) -> Option<Arc<View>> {
    let seat = *view.active.first()?;
    // In the match's own instance, so that thinking counts against its fuel.
    let plan = room.played.suggest(seat, 0, decision.into()).ok()?;
    room.play_plan(seat, plan.steps, LONGEST_WAIT).ok()?;
    if room.view().ok()?.pace == Pace::Animating && !room.played.rules().is_real_time() {
        room.tick(LONGEST_WAIT).ok()?;
    }
    room.view().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{Card, Catalog, Entry, Loader};
    use crate::text::Translated;

    #[test]
    fn the_bundled_cards_are_what_their_components_give() {
        let cache = tempfile::tempdir().unwrap();
        let (loader, progress) = (Loader::new(cache.path()), Progress::default());
        for Entry { source, .. } in Catalog::open(loader.clone(), Vec::new(), Vec::new()).entries()
        {
            let game = loader.load(source, &progress).unwrap();
            let preview = |language| picture(&game, language, &progress).unwrap();
            let made = Card::make(&game, &Translated::new(preview));
            if std::env::var_os("FICHA_BLESS").is_some() {
                let path = format!("host/bundled/{}.card", source.stem());
                std::fs::write(ficha_test_support::repository().join(path), made).unwrap();
            } else {
                let advice = "run FICHA_BLESS=1 cargo test --workspace --lib bundled_cards";
                assert!(source.card().unwrap().bytes() == made, "{}: {advice}", source.stem());
            }
        }
    }
}
