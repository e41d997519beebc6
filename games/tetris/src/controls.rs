//! Turns actions and typed lines into moves.

use ficha_sdk::typed::{self, Numbers};
use ficha_sdk::{Input, Verdict};

use crate::rules::advanced::{Advanced, Command, Effect};
use crate::rules::basic::Basic;
use crate::rules::modern::Control;
use crate::rules::modern::falling::Motion;
use crate::rules::modern::rotation::Turn;
use crate::rules::notice::Notice;

/// The one action of the basic mode.
pub const NEXT: &str = "next";

pub const COMMANDS: [Command; 6] =
    [Command::Left, Command::Right, Command::Rotate, Command::Down, Command::Drop, Command::Quit];

pub const CONTROLS: [Control; 8] = [
    Control::Steer(Motion::Left),
    Control::Steer(Motion::Right),
    Control::Steer(Motion::Down),
    Control::HardDrop,
    Control::Steer(Motion::Turn(Turn::Clockwise)),
    Control::Steer(Motion::Turn(Turn::Anticlockwise)),
    Control::Hold,
    Control::Steer(Motion::Turn(Turn::Half)),
];

pub fn command_id(command: Command) -> &'static str {
    match command {
        Command::Left => "left",
        Command::Right => "right",
        Command::Down => "down",
        Command::Rotate => "rotate",
        Command::Drop => "drop",
        Command::Quit => "quit",
    }
}

/// A command's Spanish word. Its English one is its id.
fn command_word(command: Command) -> &'static str {
    match command {
        Command::Left => "izquierda",
        Command::Right => "derecha",
        Command::Down => "abajo",
        Command::Rotate => "rotar",
        Command::Drop => "soltar",
        Command::Quit => "salir",
    }
}

/// The same in every language.
pub fn command_letter(command: Command) -> char {
    match command {
        Command::Left => 'i',
        Command::Right => 'd',
        Command::Down => 'a',
        Command::Rotate => 'r',
        Command::Drop => 's',
        Command::Quit => 'q',
    }
}

pub fn control_id(control: Control) -> &'static str {
    match control {
        Control::Steer(Motion::Left) => "left",
        Control::Steer(Motion::Right) => "right",
        Control::Steer(Motion::Down) => "soft",
        Control::Steer(Motion::Turn(Turn::Clockwise)) => "clockwise",
        Control::Steer(Motion::Turn(Turn::Anticlockwise)) => "anticlockwise",
        Control::Steer(Motion::Turn(Turn::Half)) => "flip",
        Control::HardDrop => "hard",
        Control::Hold => "hold",
    }
}

pub fn basic(game: &mut Basic, input: Input<'_>) -> Verdict {
    match (game.wanted, input) {
        (None, Input::Line(line)) => match read_count(line) {
            Ok(count) => {
                game.wanted = Some(count);
                Verdict::Accepted
            }
            Err(notice) => game.field.notices.refuse(notice),
        },
        (None, Input::Press(NEXT)) => game.field.notices.refuse(Notice::CountMissing),
        (Some(_), Input::Line(line)) if !line.trim().is_empty() => {
            game.field.notices.refuse(Notice::EnterOnly(typed::quote(line.trim())))
        }
        (Some(_), Input::Line(_) | Input::Press(NEXT)) => {
            game.place_next();
            Verdict::Moved
        }
        _ => Verdict::Rejected,
    }
}

pub fn advanced(game: &mut Advanced, input: Input<'_>) -> Verdict {
    let command = match input {
        Input::Line(line) => read_command(line),
        Input::Press(id) => match COMMANDS.into_iter().find(|&command| command_id(command) == id) {
            Some(command) => Ok(command),
            None => return Verdict::Rejected,
        },
        _ => return Verdict::Rejected,
    };
    match command.and_then(|command| game.apply(command).map_err(Notice::Refused)) {
        Ok(Effect::Moves(_)) => Verdict::Accepted,
        Ok(Effect::Places(_) | Effect::Quits) => Verdict::Moved,
        Err(notice) => game.field.notices.refuse(notice),
    }
}

/// `apply` returns whether the control did anything.
pub fn real_time(input: Input<'_>, mut apply: impl FnMut(Control) -> bool) -> Verdict {
    let control = CONTROLS.into_iter().find(|&control| input == Input::Press(control_id(control)));
    match control.filter(|&control| apply(control)) {
        Some(Control::HardDrop) => Verdict::Moved,
        Some(_) => Verdict::Accepted,
        None => Verdict::Rejected,
    }
}

fn read_count(line: &str) -> Result<i64, Notice> {
    match Numbers::new().read(line).map_err(Notice::BadCount)? {
        Some([count]) if count > 0 => Ok(count),
        Some([count]) => Err(Notice::CountTooSmall(count)),
        None => Err(Notice::CountMissing),
    }
}

fn read_command(line: &str) -> Result<Command, Notice> {
    let word = line.trim();
    if word.is_empty() {
        return Err(Notice::NoCommand);
    }
    let lower = word.to_ascii_lowercase();
    let command = COMMANDS.into_iter().find(|&command| {
        lower.parse() == Ok(command_letter(command))
            || [command_word(command), command_id(command)].contains(&lower.as_str())
    });
    command.ok_or_else(|| Notice::UnknownCommand(typed::quote(word)))
}
