//! The players' progress, into a match and out of it.

use super::saving::SaveContext;
use crate::catalog::Game;
use crate::contract::{Seat, Setup};
use crate::error::Result;
use crate::play::Match;
use crate::progress::Progress;
use crate::recording::Recording;
use crate::store::{GameKey, PlayerId};

/// Gives each person in `setup` what is stored for them. If that cannot be read they begin with none,
/// which loses nothing: a result is added to what is stored when it comes.
pub(super) fn restore(setup: &mut Setup, game: &Game, context: &SaveContext) {
    for (seat, id) in context.metadata.people() {
        if let Some(player) = setup.players.get_mut(usize::from(seat)) {
            player.progress = context.store.progress(&GameKey::of(game), id).unwrap_or_default();
        }
    }
}

/// What a finished match keeps for each seat, on top of the progress that it began with.
pub(super) struct KeptProgress(Vec<(Seat, String)>);

impl KeptProgress {
    /// A fault here must not cost the result. It shows at the next view.
    pub fn of(played: &mut Match) -> Self {
        let setup = played.setup().clone();
        let seats = setup.seats().zip(&setup.players);
        let kept = seats.filter_map(|(seat, player)| {
            Some((seat, played.progress_to_keep(seat, &player.progress).ok()??))
        });
        Self(kept.collect())
    }

    /// What to store. For a player whose progress has moved on meanwhile, the game is asked again.
    pub fn on_top_of_stored(
        &self,
        game: &Game,
        recording: &Recording,
        context: &SaveContext,
    ) -> Result<Vec<(PlayerId, String)>> {
        let mut all = Vec::new();
        for (seat, player) in context.metadata.people() {
            let Some((_, kept)) = self.0.iter().find(|(own, _)| *own == seat) else { continue };
            let latest = context.store.progress(&GameKey::of(game), player)?;
            let kept = if latest == recording.setup.players[usize::from(seat)].progress {
                Some(kept.clone())
            } else {
                recording.play(game, &Progress::default())?.progress_to_keep(seat, &latest)?
            };
            all.extend(kept.map(|kept| (player, kept)));
        }
        Ok(all)
    }
}
