//! Connects a [`Bot`] to the component's exports.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::thread::LocalKey;

use super::{Bot, Decision, Profile, Seating, Sight};
use crate::bindings::generated_for_bots::exports::ficha::bot::player;
use crate::export::log_panics;

/// Makes a [`Bot`](crate::bot::Bot) the component's bot. Call it once, in the crate's root.
///
/// In a native build, as under `cargo test`, it exports nothing.
#[macro_export]
macro_rules! export_bot {
    ($bot:ty) => {
        const _: () = {
            struct ThisSlot;

            impl $crate::__private::BotSlot for ThisSlot {
                type Bot = $bot;

                fn slot() -> &'static ::std::thread::LocalKey<::std::cell::RefCell<Option<$bot>>> {
                    ::std::thread_local! {
                        static BOT: ::std::cell::RefCell<Option<$bot>> =
                            const { ::std::cell::RefCell::new(None) };
                    }
                    &BOT
                }
            }

            type ThisBot = $crate::__private::ExportedBot<ThisSlot>;

            #[cfg(target_arch = "wasm32")]
            $crate::__private::generated_for_bots::__export_bot!(
                ThisBot with_types_in $crate::__private::generated_for_bots
            );

            // Natively nothing else names the bot, and all its code would be reported as dead.
            #[cfg(not(target_arch = "wasm32"))]
            let _: Option<ThisBot> = None;
        };
    };
}

/// Where the instance keeps its bot. A static cannot be generic, so the macro declares it.
pub trait BotSlot {
    /// The bot.
    type Bot: Bot;

    /// The bot, once seated.
    fn slot() -> &'static LocalKey<RefCell<Option<Self::Bot>>>;
}

/// The exports of the bot kept in `S`.
#[derive(Debug)]
pub struct ExportedBot<S>(PhantomData<S>);

impl<S: BotSlot> player::Guest for ExportedBot<S> {
    fn introduce() -> Option<Profile> {
        log_panics();
        Some(S::Bot::introduce())
    }

    fn sit(seating: Seating) {
        log_panics();
        S::slot().set(Some(S::Bot::sit(&seating)));
    }

    fn choose(sight: Sight) -> Decision {
        S::slot()
            .with_borrow_mut(|bot| bot.as_mut().expect("the host calls sit first").choose(&sight))
    }
}
