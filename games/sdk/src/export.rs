//! Connects a [`Game`] to the component's exports and its one import.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::thread::LocalKey;

use rand::SeedableRng;

use crate::bindings::generated::exports::ficha::extras::{
    presentation, progress, quiet_time, thinking, what_next,
};
use crate::bindings::generated::exports::ficha::game::{advisor, play};
use crate::bindings::generated::exports::ficha::party::leaving;
use crate::bindings::generated::exports::ficha::rules::{edition, legal_moves};
use crate::bindings::{OwnedInput, staging};
use crate::{
    FollowUp, Game, Input, Language, LegalMove, Manifest, Plan, Preferences, Rng, Seat, Setting,
    Setup, StartError, Verdict, View,
};

thread_local! {
    /// What `restore` has handed over, until `start`.
    static RESTORED: RefCell<Vec<(Seat, String)>> = const { RefCell::new(Vec::new()) };
}

/// Makes a [`Game`] the component's game. Call it once, in the crate's root.
///
/// In a native build, as under `cargo test`, it exports nothing.
#[macro_export]
macro_rules! export_game {
    ($game:ty) => {
        const _: () = {
            struct ThisSlot;

            impl $crate::__private::Slot for ThisSlot {
                type Game = $game;

                fn slot() -> &'static ::std::thread::LocalKey<::std::cell::RefCell<Option<$game>>> {
                    ::std::thread_local! {
                        static MATCH: ::std::cell::RefCell<Option<$game>> =
                            const { ::std::cell::RefCell::new(None) };
                    }
                    &MATCH
                }
            }

            type ThisGame = $crate::__private::Exported<ThisSlot>;

            #[cfg(target_arch = "wasm32")]
            $crate::__private::generated::__export_world!(
                ThisGame with_types_in $crate::__private::generated
            );

            // Natively nothing else names the game, and all its code would be reported as dead.
            #[cfg(not(target_arch = "wasm32"))]
            let _: Option<ThisGame> = None;
        };
    };
}

/// Adds a line to the log, which `ficha dev` and `ficha test` show. Natively it goes to stderr.
pub fn log(line: impl AsRef<str>) {
    if cfg!(target_arch = "wasm32") {
        crate::bindings::generated::ficha::game::log::write(line.as_ref());
    } else {
        eprintln!("{}", line.as_ref());
    }
}

/// Where the instance keeps its match. A static cannot be generic, so the macro declares it.
pub trait Slot {
    /// The game.
    type Game: Game;

    /// The match, once started.
    fn slot() -> &'static LocalKey<RefCell<Option<Self::Game>>>;
}

/// The exports of the game kept in `S`.
#[derive(Debug)]
pub struct Exported<S>(PhantomData<S>);

impl<S: Slot> Exported<S> {
    fn with_match<T>(call: impl FnOnce(&mut S::Game) -> T) -> T {
        S::slot().with_borrow_mut(|game| call(game.as_mut().expect("the host calls start first")))
    }
}

/// Without this, a panic would reach the author as a bare `unreachable` trap.
pub(crate) fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log(panic.to_string())));
}

impl<S: Slot> play::Guest for Exported<S> {
    fn describe(language: String) -> Manifest {
        log_panics();
        S::Game::describe(Language::from_tag(&language))
    }

    fn start(setup: Setup) -> Result<(), StartError> {
        log_panics();
        let restored = RESTORED.take().into_iter();
        let setup =
            restored.fold(setup, |setup, (seat, progress)| setup.with_progress(seat, progress));
        S::slot().set(Some(S::Game::start(&setup)?));
        Ok(())
    }

    fn input(seat: Seat, input: OwnedInput) -> Verdict {
        Self::with_match(|game| game.input(seat, Input::borrowed(&input)))
    }

    fn tick(steps: u32) {
        Self::with_match(|game| (0..steps).for_each(|_| game.tick()));
    }

    fn view(seat: Option<Seat>, language: String) -> View {
        Self::with_match(|game| game.view(seat, Language::from_tag(&language)))
    }
}

impl<S: Slot> advisor::Guest for Exported<S> {
    fn suggest(seat: Seat, strength: u8, seed: u64) -> Plan {
        Self::with_match(|game| game.suggest(seat, strength, &mut Rng::seed_from_u64(seed)))
    }
}

impl<S: Slot> quiet_time::Guest for Exported<S> {
    fn quiet_ticks() -> u32 {
        Self::with_match(|game| game.quiet_ticks())
    }
}

impl<S: Slot> progress::Guest for Exported<S> {
    fn restore(seat: Seat, progress: String) {
        RESTORED.with_borrow_mut(|restored| restored.push((seat, progress)));
    }

    fn progress_to_keep(seat: Seat, latest: String) -> Option<String> {
        Self::with_match(|game| game.progress_to_keep(seat, &latest))
    }

    fn offered_settings(mode: String, progress: String, language: String) -> Vec<Setting> {
        log_panics();
        S::Game::offered_settings(&mode, &progress, Language::from_tag(&language))
    }
}

impl<S: Slot> what_next::Guest for Exported<S> {
    fn next_match(language: String) -> Option<FollowUp> {
        Self::with_match(|game| game.next_match(Language::from_tag(&language)))
    }

    fn table_settings(mode: String) -> Vec<String> {
        S::Game::table_settings(&mode).into_iter().map(Into::into).collect()
    }
}

impl<S: Slot> presentation::Guest for Exported<S> {
    fn present() -> Preferences {
        S::Game::present()
    }
}

impl<S: Slot> staging::Guest for Exported<S> {
    fn list_assets() -> staging::Assets {
        log_panics();
        S::Game::assets()
    }

    fn show_scene(seat: Option<Seat>, language: String) -> staging::Scene {
        Self::with_match(|game| game.scene(seat, Language::from_tag(&language)))
    }
}

impl<S: Slot> edition::Guest for Exported<S> {
    fn rules_edition() -> u32 {
        S::Game::rules_edition()
    }
}

impl<S: Slot> legal_moves::Guest for Exported<S> {
    fn lists_moves() -> bool {
        S::Game::LISTS_MOVES
    }

    fn list_moves(seat: Seat) -> Vec<LegalMove> {
        Self::with_match(|game| game.legal_moves(seat))
    }
}

impl<S: Slot> leaving::Guest for Exported<S> {
    fn remove_seat(seat: Seat) -> bool {
        Self::with_match(|game| game.remove_seat(seat))
    }
}

impl<S: Slot> thinking::Guest for Exported<S> {
    fn thinking_budget(strength: u8) -> u64 {
        Self::with_match(|game| game.thinking_budget(strength))
    }

    fn deepen(seat: Seat, strength: u8, seed: u64, depth: u8) -> Option<Plan> {
        Self::with_match(|game| game.deepen(seat, strength, depth, &mut Rng::seed_from_u64(seed)))
    }
}
