use std::cell::RefCell;
use std::thread::LocalKey;

use ficha_sdk::__private::generated::exports::ficha::extras::{
    presentation, progress, quiet_time, thinking, what_next,
};
use ficha_sdk::__private::generated::exports::ficha::game::{advisor, play};
use ficha_sdk::__private::generated::exports::ficha::media::staging;
use ficha_sdk::__private::generated::exports::ficha::party::leaving;
use ficha_sdk::__private::generated::exports::ficha::rules::{edition, legal_moves};
use ficha_sdk::__private::generated::ficha::game::inputs::Input;
use ficha_sdk::__private::{Exported, Slot, generated};
use ficha_sdk::{
    FollowUp, Manifest, Plan, Preferences, Seat, Setting, Setup, StartError, Verdict, View,
};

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

/// Implements an interface by calling the SDK's own exports.
macro_rules! as_the_sdk {
    ($interface:ident: $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)+) => {
        impl $interface::Guest for Faulty {
            $(fn $name($($argument: $type),*) $(-> $result)? {
                SdkExports::$name($($argument),*)
            })+
        }
    };
}

as_the_sdk! { advisor: fn suggest(seat: Seat, strength: u8, seed: u64) -> Plan; }
as_the_sdk! { quiet_time: fn quiet_ticks() -> u32; }
as_the_sdk! { edition: fn rules_edition() -> u32; }
as_the_sdk! { legal_moves:
    fn lists_moves() -> bool;
    fn list_moves(seat: Seat) -> Vec<legal_moves::LegalMove>;
}
as_the_sdk! { leaving: fn remove_seat(seat: Seat) -> bool; }
as_the_sdk! { staging:
    fn list_assets() -> staging::Assets;
    fn show_scene(seat: Option<Seat>, language: String) -> staging::Scene;
}
as_the_sdk! { presentation: fn present() -> Preferences; }
as_the_sdk! { progress:
    fn restore(seat: Seat, progress: String);
    fn progress_to_keep(seat: Seat, latest: String) -> Option<String>;
    fn offered_settings(mode: String, progress: String, language: String) -> Vec<Setting>;
}
as_the_sdk! { what_next:
    fn next_match(language: String) -> Option<FollowUp>;
    fn table_settings(mode: String) -> Vec<String>;
}
as_the_sdk! { thinking:
    fn thinking_budget(strength: u8) -> u64;
    fn deepen(seat: Seat, strength: u8, seed: u64, depth: u8) -> Option<Plan>;
}

#[allow(unsafe_code, reason = "the canonical ABI is raw memory")]
const _: () = {
    generated::__export_world!(Faulty with_types_in generated);
};
