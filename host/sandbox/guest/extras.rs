//! The calls of the extras, with their answers checked.

use std::sync::Arc;

use wasmtime::Store;

use super::Guest;
use crate::contract::bot::LegalMove;
use crate::contract::media::{Assets, Scene};
use crate::contract::{
    FollowUp, Manifest, Mode, Preferences, Seat, Setting, Setup, View, validate,
};
use crate::sandbox::exports::Extras;
use crate::sandbox::state::State;
use crate::sandbox::{Call, Fault};
use crate::text::{Language, Phrase};

impl Guest {
    /// 0 for a game without the extra.
    pub fn quiet_ticks(&mut self) -> Result<u32, Fault> {
        if !self.exports.extras().has_quiet_time() {
            return Ok(0);
        }
        self.ask(Call::QuietTicks, |extras, store| extras.quiet_ticks(store), |_| Ok(()))
    }

    pub(super) fn restore(&mut self, setup: &Setup) -> Result<(), Fault> {
        let seats = setup.seats().zip(&setup.players);
        for (seat, player) in seats.filter(|(_, player)| !player.progress.is_empty()) {
            let extras = self.exports.extras();
            self.limited
                .call(Call::Restore, |store| extras.restore(store, seat, &player.progress))?;
        }
        Ok(())
    }

    pub fn progress_to_keep(&mut self, seat: Seat, latest: &str) -> Result<Option<String>, Fault> {
        self.ask(
            Call::ProgressToKeep,
            |extras, store| extras.progress_to_keep(store, seat, latest),
            |kept| kept.as_deref().map_or(Ok(()), validate::progress),
        )
    }

    pub fn offered_settings(
        &mut self,
        mode: &Mode,
        progress: &str,
        language: Language,
    ) -> Result<Vec<Setting>, Fault> {
        self.ask(
            Call::OfferedSettings,
            |extras, store| extras.offered_settings(store, &mode.id, progress, language.tag()),
            |offered| validate::offered_settings(offered, mode),
        )
    }

    pub fn next_match(
        &mut self,
        mode: &Mode,
        language: Language,
    ) -> Result<Option<FollowUp>, Fault> {
        self.ask(
            Call::NextMatch,
            |extras, store| extras.next_match(store, language.tag()),
            |next| next.iter().try_for_each(|next| validate::follow_up(next, mode)),
        )
    }

    pub fn table_settings(&mut self, mode: &Mode) -> Result<Vec<String>, Fault> {
        self.ask(
            Call::TableSettings,
            |extras, store| extras.table_settings(store, &mode.id),
            |ids| validate::table_settings(ids, mode),
        )
    }

    /// `None` for a game without the extra.
    pub fn present(&mut self, manifest: &Manifest) -> Result<Option<Preferences>, Fault> {
        self.ask(
            Call::Present,
            |extras, store| extras.present(store),
            |given| given.iter().try_for_each(|given| validate::preferences(given, manifest)),
        )
    }

    /// Returns true if the game has taken the seat out of play.
    pub fn remove_seat(&mut self, seat: Seat) -> Result<bool, Fault> {
        self.ask(Call::RemoveSeat, |extras, store| extras.remove_seat(store, seat), |_| Ok(()))
    }

    pub fn rules_edition(&mut self) -> Result<u32, Fault> {
        let asked =
            self.ask(Call::RulesEdition, |extras, store| extras.rules_edition(store), |_| Ok(()));
        asked.map(|edition| edition.max(1))
    }

    pub fn lists_moves(&mut self) -> Result<bool, Fault> {
        self.ask(Call::ListsMoves, |extras, store| extras.lists_moves(store), |_| Ok(()))
    }

    pub fn legal_moves(&mut self, seat: Seat) -> Result<Vec<LegalMove>, Fault> {
        self.ask(
            Call::ListMoves,
            |extras, store| extras.legal_moves(store, seat),
            |moves| validate::legal_moves(moves),
        )
    }

    pub fn assets(&mut self) -> Result<Assets, Fault> {
        let read = self.ask(Call::ListAssets, |extras, store| extras.assets(store), |_| Ok(()))?;
        read.map_err(|error| self.limited.nonsense(Call::ListAssets, error))
    }

    /// The scene that goes with `view`, which is that of `seat` in `language`.
    pub fn scene(
        &mut self,
        (seat, language): (Option<Seat>, Language),
        view: &View,
        assets: &Arc<Assets>,
    ) -> Result<Scene, Fault> {
        let show = |extras: &dyn Extras, store: &mut _| extras.scene(store, seat, language.tag());
        let mut scene =
            Scene { assets: Arc::clone(assets), ..self.ask(Call::ShowScene, show, |_| Ok(()))? };
        let checked = scene.check(&view.boards().collect::<Vec<_>>());
        checked.map(|()| scene).map_err(|error| self.limited.nonsense(Call::ShowScene, error))
    }

    fn ask<T>(
        &mut self,
        call: Call,
        run: impl FnOnce(&dyn Extras, &mut Store<State>) -> wasmtime::Result<T>,
        check: impl FnOnce(&T) -> Result<(), Phrase>,
    ) -> Result<T, Fault> {
        let answer = self.limited.call(call, |store| run(self.exports.extras(), store))?;
        check(&answer).map_err(|error| self.limited.nonsense(call, error))?;
        Ok(answer)
    }
}
