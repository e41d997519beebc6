//! Exports the contract's own world. `export_game!` would add the extras.

use std::cell::RefCell;
use std::thread::LocalKey;

use ficha_sdk::__private::generated::exports::ficha::game::play::Guest as _;
use ficha_sdk::__private::generated::ficha::game::inputs::Input;
use ficha_sdk::__private::{Exported, Slot};
use ficha_sdk::{Manifest, Seat, Setup, StartError, Verdict, View};

use crate::Club;
use generated::exports::ficha::game::{advisor, play};

#[allow(unsafe_code, reason = "the canonical ABI is raw memory")]
mod generated {
    use ficha_sdk::__private::generated::ficha::game as sdk;

    ficha_sdk::__private::wit_bindgen::generate!({
        path: "../../../wit/1.0.0",
        world: "game-with-advisor",
        runtime_path: "ficha_sdk::__private::wit_bindgen::rt",
        with: {
            "ficha:game/boards@1.0.0": sdk::boards,
            "ficha:game/inputs@1.0.0": sdk::inputs,
            "ficha:game/manifests@1.0.0": sdk::manifests,
            "ficha:game/setups@1.0.0": sdk::setups,
            "ficha:game/styles@1.0.0": sdk::styles,
            "ficha:game/views@1.0.0": sdk::views,
        },
    });

    use super::WithoutExtras;
    export!(WithoutExtras);
}

struct WithoutExtras;
type SdkExports = Exported<WithoutExtras>;

thread_local! {
    static MATCH: RefCell<Option<Club>> = const { RefCell::new(None) };
}

impl Slot for WithoutExtras {
    type Game = Club;

    fn slot() -> &'static LocalKey<RefCell<Option<Club>>> {
        &MATCH
    }
}

impl play::Guest for WithoutExtras {
    fn describe(language: String) -> Manifest {
        SdkExports::describe(language)
    }

    fn start(setup: Setup) -> Result<(), StartError> {
        SdkExports::start(setup)
    }

    fn input(seat: Seat, input: Input) -> Verdict {
        SdkExports::input(seat, input)
    }

    fn tick(steps: u32) {
        SdkExports::tick(steps);
    }

    fn view(seat: Option<Seat>, language: String) -> View {
        SdkExports::view(seat, language)
    }
}

impl advisor::Guest for WithoutExtras {
    fn suggest(_seat: Seat, _strength: u8, _seed: u64) -> advisor::Plan {
        advisor::Plan { steps: Vec::new(), cells: Vec::new() }
    }
}
