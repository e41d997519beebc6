//! Connects a [`Game`] to the component's exports and its one import.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::thread::LocalKey;

use rand::SeedableRng;

use crate::bindings::OwnedInput;
use crate::bindings::generated::exports::ficha::extras::quiet_time;
use crate::bindings::generated::exports::ficha::game::{advisor, play};
use crate::{Game, Input, Language, Manifest, Plan, Rng, Seat, Setup, StartError, Verdict, View};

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
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log(panic.to_string())));
}

impl<S: Slot> play::Guest for Exported<S> {
    fn describe(language: String) -> Manifest {
        log_panics();
        S::Game::describe(Language::from_tag(&language))
    }

    fn start(setup: Setup) -> Result<(), StartError> {
        log_panics();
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
