//! The component's exports. Each calls the function of its name in `js/calls.js`.

use std::sync::OnceLock;

use rquickjs::BigInt;

use crate::bindings::advisor::Plan;
use crate::bindings::inputs::{Input, Verdict};
use crate::bindings::manifests::{Manifest, Setting};
use crate::bindings::setups::{Chosen, Setup, StartError};
use crate::bindings::views::View;
use crate::bindings::{
    advisor, edition, generated, leaving, legal_moves, play, presentation, progress, quiet_time,
    staging, thinking, what_next,
};
use crate::engine::with_method;
use crate::inputs::follow_up;
use crate::read::{Read, is_missing};

static SETTINGS: OnceLock<Vec<Chosen>> = OnceLock::new();

pub struct Game;

/// The canonical ABI is raw memory, so the generated glue is unsafe by nature.
#[allow(unsafe_code)]
const _: () = {
    generated::export!(Game with_types_in generated);
};

impl play::Guest for Game {
    fn describe(language: String) -> Manifest {
        with_method("describe", |method| method.call((language,)))
    }

    fn start(setup: Setup) -> Result<(), StartError> {
        let refusal = with_method("start", |method| method.call((&setup,)));
        SETTINGS.get_or_init(|| setup.settings);
        Option::map_or(refusal, Ok(()), Err)
    }

    fn input(seat: u8, input: Input) -> Verdict {
        with_method("input", |method| method.call((seat, input)))
    }

    fn tick(steps: u32) {
        with_method("tick", |method| method.call_unchecked((steps,)).map(drop));
    }

    fn view(seat: Option<u8>, language: String) -> View {
        with_method("view", |method| method.call((seat, language)))
    }
}

impl advisor::Guest for Game {
    fn suggest(seat: u8, strength: u8, seed: u64) -> Plan {
        with_method("suggest", |method| {
            method.call((seat, strength, BigInt::from_u64(method.ctx().clone(), seed)?))
        })
    }
}

impl quiet_time::Guest for Game {
    fn quiet_ticks() -> u32 {
        with_method("quietTicks", |method| {
            let ticks = method.call_unchecked(())?;
            let is_endless = ticks.as_number().is_some_and(|ticks| ticks > u32::MAX.into());
            if is_endless { Ok(u32::MAX) } else { u32::read(&ticks) }
        })
    }
}

impl progress::Guest for Game {
    fn restore(seat: u8, progress: String) {
        with_method("restore", |method| method.call_unchecked((seat, progress)).map(drop));
    }

    fn progress_to_keep(seat: u8, latest: String) -> Option<String> {
        with_method("progressToKeep", |method| method.call((seat, latest)))
    }

    fn offered_settings(mode: String, progress: String, language: String) -> Vec<Setting> {
        with_method("offeredSettings", |method| method.call((mode, progress, language)))
    }
}

impl what_next::Guest for Game {
    fn next_match(language: String) -> Option<what_next::FollowUp> {
        with_method("nextMatch", |method| {
            let next = method.call_unchecked((language,))?;
            let current = SETTINGS.get().map_or(&[][..], Vec::as_slice);
            if is_missing(&next) { Ok(None) } else { follow_up(&next, current).map(Some) }
        })
    }

    fn table_settings(mode: String) -> Vec<String> {
        with_method("tableSettings", |method| method.call((mode,)))
    }
}

impl presentation::Guest for Game {
    fn present() -> presentation::Preferences {
        with_method("present", |method| method.call(()))
    }
}

impl thinking::Guest for Game {
    fn thinking_budget(strength: u8) -> u64 {
        with_method("thinkingBudget", |method| method.call((strength,)))
    }

    fn deepen(seat: u8, strength: u8, seed: u64, depth: u8) -> Option<Plan> {
        with_method("deepen", |method| {
            method.call((seat, strength, depth, BigInt::from_u64(method.ctx().clone(), seed)?))
        })
    }
}

impl leaving::Guest for Game {
    fn remove_seat(seat: u8) -> bool {
        with_method("removeSeat", |method| method.call((seat,)))
    }
}

impl edition::Guest for Game {
    fn rules_edition() -> u32 {
        with_method("rulesEdition", |method| method.call(()))
    }
}

impl legal_moves::Guest for Game {
    fn lists_moves() -> bool {
        with_method("listsMoves", |method| method.call(()))
    }

    fn list_moves(seat: u8) -> Vec<legal_moves::LegalMove> {
        with_method("legalMoves", |method| method.call((seat,)))
    }
}

impl staging::Guest for Game {
    fn list_assets() -> staging::Assets {
        with_method("assets", |method| method.call(()))
    }

    fn show_scene(seat: Option<u8>, language: String) -> staging::Scene {
        with_method("scene", |method| method.call((seat, language)))
    }
}
