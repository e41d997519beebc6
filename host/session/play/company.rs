//! What the other people in a match have done that this player should know of.

use std::sync::Arc;

use super::Playing;
use super::dialogs::Overlay;
use crate::contract::Tone;
use crate::lobby::Notice;
use crate::play::Vacancy;
use crate::session::context::Context;
use crate::text::phrase;

impl Playing {
    pub(super) fn follow_the_others(&mut self, context: &mut Context) {
        // A guest who has logged in plays on under their account's name.
        let names = self.client.setup.players.iter().map(|player| &player.name);
        if names.clone().ne(&self.info.names) {
            Arc::make_mut(&mut self.info).names = names.cloned().collect();
        }
        let Some(shown) = self.shown.as_ref().filter(|shown| shown.view.outcome.is_none()) else {
            // That the others play on is no longer true.
            if std::mem::take(&mut self.resignations_told) > 0 {
                self.notices.all.retain(|notice| notice.tone != Tone::Plain);
            }
            return;
        };
        let turn = shown.status.as_ref().map_or(&[][..], |status| &status.turn);
        let is_own_turn = self.info.seats.iter().any(|seat| turn.contains(seat));
        let has_rivals =
            self.admission.as_ref().is_some_and(|room| room.summary.record.seated().count() > 1);
        context.has_alert |= has_rivals && is_own_turn && !self.was_own_turn;
        self.was_own_turn = is_own_turn;

        let told = self.resignations_told;
        let new = self
            .client
            .inspect(|played| played.resignations().iter().skip(told).copied().collect::<Vec<_>>());
        self.resignations_told += new.len();
        for left in new {
            let news = if left.vacancy == Vacancy::Computer {
                phrase!("left-to-computer")
            } else {
                phrase!("left")
            };
            let text = news.with("what", left.phrase(&self.client.setup)).say(context.language());
            self.notify(Notice { tone: Tone::Plain, text }, context);
        }
    }

    /// True once an onlooker at the end screen has a rematch to go and watch.
    pub(super) fn follows_rematch(&self) -> bool {
        matches!(self.overlay(), Some(Overlay::Over(_)))
            && self
                .admission
                .as_ref()
                .is_some_and(|room| room.seat.is_none() && room.follow_rematch())
    }
}
