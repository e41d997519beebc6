//! The players' progress, into a match and out of it.

use super::saving::SaveContext;
use crate::catalog::Game;
use crate::contract::{FollowUp, Seat, Setup};
use crate::error::Result;
use crate::play::Match;
use crate::progress::Progress;
use crate::recording::Recording;
use crate::store::{CarryOver, GameKey, StoredProgress};
use crate::text::{Language, Phrase, phrase};

/// Gives each person in `setup` what is stored for them. If that cannot be read they begin with none,
/// which loses nothing: a result is added to what is stored when it comes.
pub(super) fn restore(setup: &mut Setup, game: &Game, context: &SaveContext) {
    for (seat, id) in context.metadata.people() {
        if let Some(player) = setup.players.get_mut(usize::from(seat)) {
            player.progress =
                context.store.progress(&GameKey::of(game), id).unwrap_or_default().text;
        }
    }
}

/// What a finished match leaves for later ones, on top of the progress that it began with.
pub(super) struct MatchProgress {
    /// By seat.
    progress: Vec<Option<String>>,
    next_choices: Vec<(String, String)>,
}

impl MatchProgress {
    /// A fault here must not cost the result. It shows at the next view.
    pub fn of(played: &mut Match) -> Self {
        let setup = played.setup().clone();
        let seats = setup.seats().zip(&setup.players);
        let progress = seats
            .map(|(seat, player)| played.progress_to_keep(seat, &player.progress).ok()?)
            .collect();
        let next = played.next_match(Language::English).ok().flatten();
        Self { progress, next_choices: next.as_ref().map(FollowUp::choices).unwrap_or_default() }
    }

    /// What to store now, and why a player's progress is left as it is, if it is.
    pub fn on_top_of_stored(
        &self,
        game: &Game,
        recording: &Recording,
        context: &SaveContext,
    ) -> Result<(Vec<CarryOver>, Option<Phrase>)> {
        let (mut all, mut warning) = (Vec::new(), None);
        // A challenge began without the progress, and adds nothing to it.
        let people = context.metadata.people().filter(|_| context.metadata.challenge.is_none());
        for (seat, player) in people {
            let (latest, at) =
                (context.store.progress(&GameKey::of(game), player)?, usize::from(seat));
            let (progress, choices) =
                if recording.setup.players.get(at).is_some_and(|own| own.progress == latest.text) {
                    (self.progress[at].clone(), self.next_choices.clone())
                } else {
                    let again = ask_again(game, recording, seat, &latest);
                    (
                        again.map_err(|error| warning = Some(error.into_phrase())).ok().flatten(),
                        Vec::new(),
                    )
                };
            all.push(CarryOver { player, latest, progress, choices });
        }
        Ok((all, warning.map(|error| phrase!("progress-not-kept", error = error))))
    }
}

/// For a player whose progress has moved on since the match began.
fn ask_again(
    game: &Game,
    recording: &Recording,
    seat: Seat,
    latest: &StoredProgress,
) -> Result<Option<String>> {
    // A save keeps its old component, which would drop whatever it cannot read.
    if !latest.text.is_empty() && latest.component != game.hash().to_string() {
        return Err(phrase!("progress-other-version").into());
    }
    recording.play(game, &Progress::default())?.progress_to_keep(seat, &latest.text)
}
