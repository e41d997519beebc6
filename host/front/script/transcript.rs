use super::command::BUTTONS;
use super::words::quote;
use crate::contract::validate::is_id;
use crate::contract::{Input, Mode, Setup};
use crate::play::Timeline;
use crate::recording::{Ending, Recording};
use crate::text::{Language, clean_line};

/// In characters. Each may take six bytes when it is escaped.
const PROGRESS_IN_A_LINE: usize = 600;

/// A script that plays a match again, input for input and tick for tick.
pub(crate) fn script_of(setup: &Setup, timeline: &Timeline, mode: &Mode) -> String {
    let mut lines = vec![format!("mode {}", setup.mode), format!("seed {}", setup.seed)];
    lines.extend(
        setup.choices(mode).iter().map(|(id, value)| format!("set {id}={}", bare_or_quoted(value))),
    );
    lines.extend(
        (1..).zip(&setup.players).map(|(seat, player)| format!("player {seat} {}", player.name)),
    );
    for (seat, player) in (1..).zip(&setup.players) {
        let characters: Vec<_> = player.progress.chars().collect();
        let parts = characters.chunks(PROGRESS_IN_A_LINE).map(String::from_iter);
        lines.extend(parts.map(|part| format!("progress {seat} {}", quote(&part))));
    }
    lines.extend(setup.is_apart.then(|| "apart".into()));
    lines.extend(["lang en".into(), "manual".into(), String::new()]);

    let (mut tick, mut seat) = (0, (setup.players.len() == 1).then_some(0));
    let mut tick_until = |lines: &mut Vec<_>, until: u32| {
        lines.extend((until > tick).then(|| format!("tick {}", until - tick)));
        tick = until;
    };
    for event in timeline.events_from(0) {
        tick_until(&mut lines, event.tick);
        if seat.replace(event.seat) != Some(event.seat) {
            lines.push(format!("seat {}", u32::from(event.seat) + 1));
        }
        lines.push(clean_line(command(event.input, mode)));
    }
    tick_until(&mut lines, timeline.end().ticks);
    lines.join("\n") + "\n"
}

/// A script that plays `recording` again, and expects its ending.
pub(crate) fn transcript(recording: &Recording, mode: &Mode) -> String {
    let Recording { setup, timeline, ending, .. } = recording;
    let mut lines = vec![script_of(setup, timeline, mode)];
    match ending {
        None => lines.push("expect outcome none".into()),
        Some(Ending::Outcome(outcome)) => {
            for (seat, standing) in (1..).zip(&outcome.seats) {
                lines.extend([
                    format!("seat {seat}"),
                    format!("expect outcome {}", standing.finish.name()),
                ]);
            }
            lines.extend(
                (!outcome.summary.trim().is_empty())
                    .then(|| format!("expect summary {}", outcome.summary)),
            );
        }
        Some(Ending::Fault(message)) => {
            lines.insert(0, format!("# {}", clean_line(message)));
            // It may have been one viewer's view that trapped.
            for viewer in setup.viewers() {
                let viewer = viewer.map_or("none".into(), |seat| (u32::from(seat) + 1).to_string());
                lines.push(format!("seat {viewer}"));
                lines.extend(
                    Language::ALL
                        .iter()
                        .flat_map(|language| [format!("lang {}", language.tag()), "view".into()]),
                );
            }
        }
    }
    lines.join("\n") + "\n"
}

fn command(input: &Input, mode: &Mode) -> String {
    match input {
        Input::Press(action) if mode.can_hold(action) => format!("hold {action}"),
        Input::Press(action) => format!("press {action}"),
        Input::Release(action) => format!("release {action}"),
        Input::Character(character) => format!("char {}", quote(&character.to_string())),
        Input::Backspace => "backspace".into(),
        Input::Line(line) => format!("line {}", quote(line)),
        Input::Click { board, position, button } => {
            let button =
                BUTTONS.iter().find(|known| known.0 == *button).map_or("", |known| known.1);
            format!("click {} {} {board} {button}", position.row, position.column)
        }
        Input::SeatLeft => "leave".into(),
        Input::SeatReturned => "return".into(),
        Input::Resign => "resign".into(),
        Input::Forfeit => "forfeit".into(),
        Input::Withdraw { is_forfeit: false } => "withdraw".into(),
        Input::Withdraw { is_forfeit: true } => "time-out".into(),
    }
}

fn bare_or_quoted(value: &str) -> String {
    if is_id(value) { value.into() } else { quote(value) }
}
