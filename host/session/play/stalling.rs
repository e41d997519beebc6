//! A lost connection must not play a match for its player. While it has stalled, their own match stands still.

use super::Playing;
use super::dialogs::Overlay;
use crate::config::HandlingTime;
use crate::contract::Tone;
use crate::error::Result;
use crate::session::context::Context;
use crate::text::phrase;

impl Playing {
    /// True while a real-time match runs that no other person is in.
    pub(super) fn needs_link(&self) -> bool {
        let is_alone = self.admission.as_ref().is_none_or(|admission| {
            admission.seat.is_some() && admission.summary.record.seated().count() == 1
        });
        let is_running = self.shown.as_ref().is_some_and(|shown| shown.view.outcome.is_none());
        self.info.is_real_time && is_alone && is_running && self.overlay.is_none()
    }

    pub(super) fn set_stalled(&mut self, is_stalled: bool, context: &mut Context) -> Result<()> {
        if is_stalled && self.needs_link() {
            self.client.set_cut_off(true);
            self.client.keep_unplayed();
            context.hosting.set_cut_off_in(self.client.match_id());
            self.pause_under(Overlay::Stalled, context)?;
            self.client.save();
        } else if !is_stalled {
            self.client.set_cut_off(false);
            context.hosting.set_cut_off_in(None);
            let was_stalled =
                self.overlay.take_if(|(_, overlay)| matches!(overlay, Overlay::Stalled)).is_some();
            // The room counts down before it goes on. A player who has turned that off starts it with a key.
            let has_countdown = self.admission.is_some()
                || context.player.config.handling[HandlingTime::Countdown] > 0;
            if was_stalled {
                self.tell(Tone::Plain, &phrase!("stalled-over"), context);
            }
            if was_stalled && !has_countdown {
                self.hold(context)?;
            }
        }
        Ok(())
    }
}
