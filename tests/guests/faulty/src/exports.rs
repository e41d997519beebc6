use std::cell::RefCell;
use std::thread::LocalKey;

use ficha_sdk::__private::generated::exports::ficha::extras::quiet_time;
use ficha_sdk::__private::generated::exports::ficha::game::{advisor, play};
use ficha_sdk::__private::generated::ficha::game::inputs::Input;
use ficha_sdk::__private::{Exported, Slot, generated};
use ficha_sdk::{Manifest, Plan, Seat, Setup, StartError, Verdict, View};

use crate::Counter;

struct Faulty;
type Sound = Exported<Faulty>;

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
        Sound::describe(language)
    }

    fn start(setup: Setup) -> Result<(), StartError> {
        Sound::start(setup)
    }

    fn input(seat: Seat, input: Input) -> Verdict {
        Sound::input(seat, input)
    }

    fn tick(steps: u32) {
        let forgets =
            MATCH.with_borrow(|game| game.as_ref().is_some_and(|game| game.has("one-tick")));
        Sound::tick(if forgets { 1 } else { steps });
    }

    fn view(seat: Option<Seat>, language: String) -> View {
        Sound::view(seat, language)
    }
}

impl advisor::Guest for Faulty {
    fn suggest(seat: Seat, strength: u8, seed: u64) -> Plan {
        Sound::suggest(seat, strength, seed)
    }
}

impl quiet_time::Guest for Faulty {
    fn quiet_ticks() -> u32 {
        Sound::quiet_ticks()
    }
}

#[allow(unsafe_code, reason = "the canonical ABI is raw memory")]
const _: () = {
    generated::__export_world!(Faulty with_types_in generated);
};
