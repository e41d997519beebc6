//! Reads one whole key or escape sequence. terminput knows most; the rest is here.

use ratatui_core::layout::Size;
use terminput::{Event, KeyCode, KeyEvent, KeyEventState, KeyModifiers};

use super::Reply;
use super::report::{KeyForm, KeyReport, Report, lower_case};

/// The row, from 1, on which a character's width is measured. On the first, the answer would read as F3.
pub(super) const MEASURING_ROW: u16 = 2;

pub(super) fn parse(bytes: &[u8]) -> Option<Report> {
    if let [b'\x1b', b'[', b'M', ..] = bytes {
        return with_terminput(bytes, KeyForm::Sequence);
    }
    let text = str::from_utf8(bytes).ok()?;
    if let Some(colour) = text.strip_prefix("\x1b]11;rgb:") {
        return rgb(colour).map(Reply::Background).map(Report::Reply);
    }
    if let Some(answer) = text.strip_prefix("\x1b_") {
        return answer.starts_with("Gi=31;OK").then_some(Report::Reply(Reply::HasKittyGraphics));
    }
    if let Some(key) = text.strip_prefix("\x1bO").and_then(keypad) {
        return with_terminput(&[key], KeyForm::Text);
    }
    match text.strip_prefix("\x1b[") {
        Some(body) => control_sequence(body),
        None if text.starts_with("\x1bO") => with_terminput(bytes, KeyForm::Sequence),
        None if text.starts_with("\x1b]") || text.starts_with("\x1bP") => None,
        None => with_terminput(text.as_bytes(), KeyForm::Text),
    }
}

fn with_terminput(bytes: &[u8], form: KeyForm) -> Option<Report> {
    Report::of(Event::parse_from(bytes).ok()??, form)
}

/// `body` is what follows `Esc [`.
fn control_sequence(body: &str) -> Option<Report> {
    let (parameters, last) = body.split_at_checked(body.len().checked_sub(1)?)?;
    let fields: Vec<_> = parameters.split(';').collect();
    let reply = match (&fields[..], last) {
        ([_, abilities @ ..], "c") if parameters.starts_with('?') => {
            Reply::DeviceAttributes { has_sixel: abilities.contains(&"4") }
        }
        (&["6", height, width], "t") => {
            Reply::CellPixels(Size::new(width.parse().ok()?, height.parse().ok()?))
        }
        (["0"], "n") => Reply::Ready,
        // What xterm says when it is given more colours for sixel, or has them taken away.
        (_, "S") if parameters.starts_with('?') => return None,
        (_, "u") if parameters.starts_with('?') => {
            Reply::KeyboardFlags(parameters[1..].parse().ok()?)
        }
        (&[row, column], "R") if row.parse() == Ok(MEASURING_ROW) => {
            Reply::AmbiguousIsWide(column == "3")
        }
        (_, "u") => return kitty_key(body, &fields).map(Report::Key),
        // xterm's modifyOtherKeys, which an earlier program may have left on.
        (&["27", modifiers, code], "~") => {
            return control_sequence(&format!("{code};{modifiers}u"));
        }
        // Mouse coordinates count from 1, and terminput would overflow on a 0.
        ([_, place @ ..], "M" | "m") if place.iter().any(|at| at.parse() == Ok(0_u16)) => {
            return None;
        }
        _ => return with_terminput(format!("\x1b[{body}").as_bytes(), KeyForm::Sequence),
    };
    Some(Report::Reply(reply))
}

/// `code:shifted:latin ; modifiers:phase ; text u`. terminput reads neither the Latin key nor the text.
fn kitty_key(body: &str, fields: &[&str]) -> Option<KeyReport> {
    let character = |field: usize, part: usize| {
        char::from_u32(fields.get(field)?.split(':').nth(part)?.parse().ok()?)
    };
    // The bare key, without the shifted one that terminput would put in its place.
    let (code, rest) = (body.find([':', ';', 'u'])?, body.find([';', 'u'])?);
    let bare = format!("\x1b[{}{}", &body[..code], &body[rest..]);
    let Event::Key(mut event) = Event::parse_from(bare.as_bytes()).ok()?? else { return None };
    let id = lower_case(event.code);
    let is_chord = !(event.modifiers - KeyModifiers::SHIFT).is_empty();
    // A chord that types something else is no chord: macOS types @ with Option.
    let text = character(2, 0)
        .filter(|&text| !(text.is_control() || is_chord && lower_case(KeyCode::Char(text)) == id));
    if let Some(text) = text {
        (event.code, event.modifiers) = (KeyCode::Char(text), KeyModifiers::NONE);
    } else if let KeyCode::Char(key) = event.code {
        event.code = KeyCode::Char(match key {
            // The protocol numbers the keys that have no character in this range.
            '\u{e000}'..='\u{f8ff}' => return None,
            _ if is_chord && !key.is_ascii() => character(0, 2).unwrap_or(key),
            _ if is_chord => key,
            _ => typed(key, character(0, 1), event),
        });
    }
    Some(KeyReport { event, id, form: KeyForm::Sequence, latin: character(0, 2) })
}

/// What a key types when the terminal does not say, as kitty 0.26 does not outside ASCII.
fn typed(key: char, shifted: Option<char>, event: KeyEvent) -> char {
    let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let has_caps_lock = event.state.contains(KeyEventState::CAPS_LOCK);
    let mut capital = key.to_uppercase();
    match (key.is_alphabetic(), capital.len()) {
        (true, 1) if has_shift != has_caps_lock => capital.next().unwrap_or(key),
        (true, 1) => key,
        _ => shifted.filter(|_| has_shift).unwrap_or(key),
    }
}

/// The numeric keypad in application mode, which an earlier program may have left on.
fn keypad(name: &str) -> Option<u8> {
    match name.as_bytes() {
        &[name @ (b'M' | b'j'..=b'y')] => Some(name - 0x40),
        _ => None,
    }
}

/// `colour` is `red/green/blue`, each in one to four hexadecimal digits, and then a terminator.
fn rgb(colour: &str) -> Option<[u8; 3]> {
    let channel = |text: &str| {
        let mut digits = text.chars().map_while(|digit| digit.to_digit(16));
        let high = digits.next()?;
        Some((16 * high + digits.next().unwrap_or(high)) as u8)
    };
    let mut channels = colour.split('/').map(channel);
    Some([channels.next()??, channels.next()??, channels.next()??])
}
