//! The types of the contract and its extras, generated from their WIT.

/// The canonical ABI is raw memory, so the generated glue is unsafe by nature.
#[allow(unsafe_code, missing_docs, missing_debug_implementations)]
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, clippy::unwrap_used)]
pub mod generated {
    wit_bindgen::generate!({
        path: ["../../wit/1.0.0", "../../wit/extras/1.0.0", "../../wit/party/1.0.0", "../../wit/rules/1.0.0", "../../wit/media/1.0.0"],
        world: "ficha:media/game-with-media@1.0.0",
        generate_all,
        additional_derives: [PartialEq, Eq, Hash],
        additional_derives_ignore: ["stop", "figure", "scene"],
        pub_export_macro: true,
        export_macro_name: "__export_world",
    });
}

/// The same for a bot, which shares the contract's inputs with games.
#[allow(unsafe_code, missing_docs, missing_debug_implementations)]
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, clippy::unwrap_used)]
pub mod generated_for_bots {
    wit_bindgen::generate!({
        path: ["../../wit/1.0.0", "../../wit/bot/1.0.0"],
        world: "ficha:bot/bot@1.0.0",
        with: {
            "ficha:game/inputs@1.0.0": crate::bindings::generated::ficha::game::inputs,
            "ficha:game/log@1.0.0": crate::bindings::generated::ficha::game::log,
        },
        additional_derives: [PartialEq, Eq, Hash],
        pub_export_macro: true,
        export_macro_name: "__export_bot",
    });
}

/// The contract's input, which owns its text. Games see the borrowed [`crate::Input`].
pub(crate) use generated::ficha::game::inputs::{Click, Input as OwnedInput};

pub(crate) use generated::exports::ficha::media::staging;

pub(crate) mod types {
    pub use super::generated::exports::ficha::extras::presentation::{BoardScale, Preferences};
    pub use super::generated::exports::ficha::extras::what_next::FollowUp;
    pub use super::generated::exports::ficha::game::advisor::Plan;
    pub use super::generated::exports::ficha::rules::legal_moves::LegalMove;
    pub use super::generated::ficha::game::boards::{Board, Focus, Place, Sprite, Tile};
    pub use super::generated::ficha::game::inputs::{Button, Position, Seat, Verdict};
    pub use super::generated::ficha::game::manifests::{
        Action, Binding, Choice, ChoiceSetting, Key, Manifest, Mode, NumberSetting, Ranking, Seats,
        Setting, SettingKind, TextSetting, Timing, Trigger,
    };
    pub use super::generated::ficha::game::setups::{
        Chosen, Player, SettingValue, Setup, StartError,
    };
    pub use super::generated::ficha::game::styles::{Colour, Emphasis, Hue, Style};
    pub use super::generated::ficha::game::views::{
        Finish, Message, Outcome, Pace, Panel, Prompt, PromptKind, Span, Standing, Stat, StatValue,
        Tone, View,
    };
}
