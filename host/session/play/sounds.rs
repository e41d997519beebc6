//! Which sounds a match makes: the game's cues, and the host's own.

use super::Playing;
use crate::contract::media::Stock;
use crate::contract::{Finish, Seat, Verdict};
use crate::play::Moment;
use crate::session::context::Context;

/// Where the match stood when it was last listened to.
#[derive(Clone, Copy, Default)]
pub(super) struct Heard {
    cue: Option<u32>,
    /// With its place among the inputs.
    last_move: Option<(usize, Seat)>,
    own_verdict: Option<(usize, Verdict)>,
    is_own_turn: bool,
    is_over: bool,
}

impl Playing {
    pub(super) fn listen(&mut self, context: &mut Context) {
        let Some(view) = self.shown.as_ref().map(|shown| &shown.view) else { return };
        let Some(scene) = &view.scene else { return };
        let (seats, before) = (&self.info.seats, self.heard.unwrap_or_default());
        let (mut now, is_at_start) = self.client.inspect(|played| {
            let verdicts = seats.iter().filter_map(|&seat| played.last_verdict(Some(seat)));
            let now = Heard {
                cue: before.cue,
                last_move: played.moves().last().copied(),
                own_verdict: verdicts.max_by_key(|(inputs, _)| *inputs),
                is_own_turn: view.active.iter().any(|seat| seats.contains(seat)),
                is_over: view.outcome.is_some(),
            };
            (now, played.timeline().end() == Moment::default())
        });
        let cues = scene.new_cues(&mut now.cue);
        // Whoever joins a match that is under way has missed what came before.
        if self.heard.replace(now).is_none() && !is_at_start {
            return;
        }
        let has_won = |seat: &Seat| {
            let standing =
                view.outcome.as_ref().and_then(|outcome| outcome.seats.get(usize::from(*seat)));
            standing.is_some_and(|standing| standing.finish == Finish::Won)
        };
        let was_refused = now.own_verdict != before.own_verdict
            && matches!(now.own_verdict, Some((_, Verdict::Rejected)));
        let has_rival_moved = now.last_move.is_some_and(|(_, seat)| !seats.contains(&seat));
        let stock = if now.is_over && !before.is_over {
            Some(if seats.iter().any(has_won) { Stock::Win } else { Stock::End })
        } else if self.info.is_real_time || !cues.is_empty() {
            None
        } else if was_refused {
            Some(Stock::Refusal)
        } else if now.is_own_turn && !before.is_own_turn && has_rival_moved {
            Some(Stock::Turn)
        } else {
            (now.last_move != before.last_move && scene.assets.sounds.is_empty())
                .then_some(Stock::Move)
        };
        context.play(scene, cues.into_iter().chain(stock.map(Stock::id)));
    }
}
