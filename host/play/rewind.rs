//! Going back is playing the match again, not quite so far.

use super::{Match, Moment};
use crate::error::Result;
use crate::progress::Progress;
use crate::text::Language;

const REWIND_SECONDS: u32 = 3;

impl Match {
    /// Where one rewind leads: before a person's last move, or in real time a few seconds back.
    /// `None` when there is nothing to take back.
    pub(crate) fn rewind_target(&self) -> Option<Moment> {
        let timeline = self.timeline();
        if self.rules().is_real_time() {
            let back = REWIND_SECONDS * u32::from(self.rules().tick_rate);
            let target = timeline.at_tick(timeline.end().ticks.saturating_sub(back));
            return (target != timeline.end()).then_some(target);
        }
        let last = self.moves().iter().rposition(|&(_, seat)| !self.setup().is_computer(seat))?;
        Some(timeline.after_inputs(self.moves()[..last].last().map_or(0, |&(inputs, _)| inputs)))
    }

    /// The work of making the match as it was at `target`, ready to go on. It can run on any thread.
    pub(crate) fn rewinding(
        &self,
        target: Moment,
    ) -> impl FnOnce(&Progress) -> Result<Self> + Send + use<> {
        let (game, setup, timeline) =
            (self.game().clone(), self.setup().clone(), self.timeline().clone());
        move |progress| {
            let mut earlier = Self::replay(&game, &setup, &timeline, target, progress)?;
            earlier.release_all()?;
            // Or the next rewind would take back only a release that this one made up.
            earlier.forget_moves_after(target);
            earlier.settle(Language::English)?;
            Ok(earlier)
        }
    }
}
