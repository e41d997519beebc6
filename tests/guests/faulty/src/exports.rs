use std::cell::RefCell;
use std::thread::LocalKey;

use ficha_sdk::__private::generated::exports::ficha::extras::quiet_time;
use ficha_sdk::__private::generated::exports::ficha::game::{advisor, play};
use ficha_sdk::__private::generated::ficha::game::inputs::Input;
use ficha_sdk::__private::{Exported, Slot, generated};
use ficha_sdk::{Manifest, Plan, Seat, Setup, StartError, Verdict, View};

use crate::Counter;

struct Faulty;
type SdkExports = Exported<Faulty>;

thread_local! {
    static MATCH: RefCell<Option<Counter>> = const { RefCell::new(None) };
}

impl Slot for Faulty {
    type Game = Counter;

    fn slot() -> &'static LocalKey<RefCell<Option<Counter>>> {
        &MATCH
    }
}

impl play::Guest for Faulty {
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
        let drops_ticks =
            MATCH.with_borrow(|game| game.as_ref().is_some_and(|game| game.has("one-tick")));
        SdkExports::tick(if drops_ticks { 1 } else { steps });
    }

    fn view(seat: Option<Seat>, language: String) -> View {
        SdkExports::view(seat, language)
    }
}

impl advisor::Guest for Faulty {
    fn suggest(seat: Seat, strength: u8, seed: u64) -> Plan {
        SdkExports::suggest(seat, strength, seed)
    }
}

impl quiet_time::Guest for Faulty {
    fn quiet_ticks() -> u32 {
        SdkExports::quiet_ticks()
    }
}

#[allow(unsafe_code, reason = "the canonical ABI is raw memory")]
const _: () = {
    generated::__export_world!(Faulty with_types_in generated);
};
