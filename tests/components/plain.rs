//! The SDK's types and the host's as JSON, in which the two can be compared.

use ficha::contract as host;
use ficha_sdk as sdk;
use ficha_sdk::__private::generated::exports::ficha::game::advisor::Step;
use ficha_sdk::__private::generated::ficha::game::inputs::Input;
use serde_json::{Value, json};

pub trait Plain {
    fn plain(&self) -> Value;
}

macro_rules! plain {
    ($($type:ty),+ => |$value:ident| $json:expr) => {$(
        impl Plain for $type {
            fn plain(&self) -> Value {
                let $value = self;
                $json
            }
        }
    )+};
}

/// The SDK's record is taken apart with no `..`, so leaving a field out does not compile.
macro_rules! records {
    ($($name:ident { $($field:ident),+ })+) => {$(
        plain!(host::$name => |record| json!({ $(stringify!($field): record.$field.plain()),+ }));
        plain!(sdk::$name => |record| {
            let sdk::$name { $($field),+ } = record;
            json!({ $(stringify!($field): $field.plain()),+ })
        });
    )+};
}

/// The two sides debug-print these alike, but that the SDK puts the type before the case.
macro_rules! cases {
    ($($name:ident),+) => {$(
        plain!(host::$name, sdk::$name => |case| {
            json!(format!("{case:?}").trim_start_matches(concat!(stringify!($name), "::")))
        });
    )+};
}

records! {
    Manifest { id, title, summary, version, author, help, mode_heading, modes }
    Mode {
        id, title, summary, help, seats, timing, tick_rate, ranking, win_points, accounts, settings,
        actions, strengths
    }
    Seats { least, most, computer }
    Setting { id, label, kind }
    Choice { id, label }
    Action { id, label, bindings, trigger }
    Binding { key, seat }
    View { board, side_boards, stats, panels, messages, prompt, active, private, pace, outcome }
    Board {
        id, title, width, height, cell_width, palette, cells, row_labels, column_labels, focus, place
    }
    Tile { id, glyph, ascii, style, fill, sprites }
    Sprite { rows }
    Style { foreground, background, emphasis }
    Stat { id, label, value }
    Panel { id, title, lines, place }
    Span { text, style }
    Message { number, text, tone }
    Prompt { text, kind, secret }
    Outcome { summary, seats }
    Standing { finish, rank, score }
    Plan { steps, cells }
    Position { row, column }
}

cases!(Timing, Ranking, Trigger, Key, Focus, Place, Hue, StatValue);
cases!(Tone, PromptKind, Pace, Finish, Verdict, Button);

plain!(bool, u8, u16, u32, i64, String => |value| json!(value));

plain!(host::Colour => |colour| match colour {
    host::Colour::Named(hue) => hue.plain(),
    host::Colour::Rgb(red, green, blue) => json!([red, green, blue]),
    other => panic!("{other:?}"),
});
plain!(sdk::Colour => |colour| match colour {
    sdk::Colour::Named(hue) => hue.plain(),
    sdk::Colour::Rgb(parts) => json!(parts),
});

plain!(host::Emphasis => |has| {
    json!([has.bold, has.dim, has.italic, has.underline, has.reverse, has.strike])
});
plain!(sdk::Emphasis => |has| sdk::Emphasis::all().iter().map(|flag| has.contains(flag)).collect());

plain!(host::SettingKind => |kind| match kind {
    host::SettingKind::Choice { choices, default, .. } => json!([choices.plain(), default]),
    host::SettingKind::Number { least, most, default, .. } => json!([least, most, default]),
    host::SettingKind::Text { longest, default, .. } => json!([longest, default]),
    other => panic!("{other:?}"),
});
plain!(sdk::SettingKind => |kind| match kind {
    sdk::SettingKind::Choice(choice) => json!([choice.choices.plain(), choice.default]),
    sdk::SettingKind::Number(number) => json!([number.least, number.most, number.default]),
    sdk::SettingKind::Text(text) => json!([text.longest, text.default]),
});

plain!(host::Step => |step| match step {
    host::Step::Send(host::Input::Click { board, position, button }) => {
        json!([board, position.plain(), button.plain()])
    }
    host::Step::Send(input) => json!(format!("Input::{input:?}")),
    host::Step::Wait(ticks) => json!(ticks),
    other => panic!("{other:?}"),
});
plain!(Step => |step| match step {
    Step::Send(Input::Click(click)) => {
        json!([click.board, click.position.plain(), click.button.plain()])
    }
    Step::Send(input) => json!(format!("{input:?}")),
    Step::Wait(ticks) => json!(ticks),
});

impl<T: Plain> Plain for Vec<T> {
    fn plain(&self) -> Value {
        self.iter().map(T::plain).collect()
    }
}

impl<T: Plain> Plain for Option<T> {
    fn plain(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::plain)
    }
}

/// The path to the first place where two values differ, and what each has there.
pub fn difference(left: &Value, right: &Value) -> Option<String> {
    let within = |key: &dyn std::fmt::Display, found| format!(".{key}{found}");
    match (left, right) {
        _ if left == right => None,
        (Value::Object(fields), Value::Object(_)) => fields
            .iter()
            .find_map(|(key, field)| Some(within(key, difference(field, &right[key])?))),
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            (0..items.len()).find_map(|at| Some(within(&at, difference(&items[at], &others[at])?)))
        }
        _ => Some(format!(": {left} against {right}")),
    }
}
