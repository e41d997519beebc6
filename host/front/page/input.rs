//! What a page may ask for, and the commands that it stands for.
//!
//! A page can send anything. A game is promised only its own actions, cells that it has and clean text, so
//! whatever else comes means nothing.

use serde::Deserialize;

use super::dropping::FilePart;
use crate::contract::{Button, Input, LONGEST_LINE, Position, PromptKind, Seat, Trigger};
use crate::lobby::Answer;
use crate::session::{Command, MatchCommand, MatchPage, Model, ReplayCommand};
use crate::text::clean_line;

/// An instant repeat stops here, in a game that refuses no press.
const MOST_AT_ONCE: u8 = 32;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum PageInput {
    /// With a question's number, it answers no other.
    Answer {
        question: Option<u32>,
        answer: Answer,
    },
    /// With no seat, it is for the acting one. An instant press is repeated until the game refuses it.
    Press {
        action: String,
        seat: Option<Seat>,
        #[serde(default)]
        instant: bool,
    },
    Release {
        action: String,
        seat: Option<Seat>,
    },
    Click {
        board: String,
        row: u16,
        column: u16,
        button: Button,
    },
    /// The answer to a game's prompt, or on the text-only page a line.
    Line {
        text: String,
    },
    Character {
        character: char,
    },
    Backspace,
    /// One that the match's page or its dialog offers.
    Match {
        command: MatchCommand,
    },
    Replay {
        command: ReplayCommand,
    },
    /// Part of a file that has been dropped on the page.
    File(FilePart),
    /// The page has lost the keyboard, so no release will come.
    Blur,
    /// Leaves one page, match, replay or wait.
    Back,
}

impl PageInput {
    /// The bytes of the text that someone has typed or pasted into it.
    pub fn text_length(&self) -> usize {
        match self {
            Self::Answer {
                answer:
                    Answer::Text(text) | Answer::Set { value: text, .. } | Answer::Search { text, .. },
                ..
            }
            | Self::Match { command: MatchCommand::GiveName(text) | MatchCommand::Type(text) }
            | Self::Match { command: MatchCommand::Tap(text) }
            | Self::Press { action: text, .. }
            | Self::Release { action: text, .. }
            | Self::Click { board: text, .. }
            | Self::Line { text } => text.len(),
            Self::File(part) => part.length(),
            Self::Match { command: MatchCommand::Input { input, .. } } => input.text().len(),
            _ => 0,
        }
    }

    /// `asked` is the number of the menu's present question.
    pub(super) fn commands(self, model: &Model, asked: u32, is_nested: bool) -> Vec<Command> {
        match (self, model) {
            (Self::Back, _) if is_nested => vec![Command::Leave],
            (Self::Back, _) => vec![Command::Answer(Answer::Back)],
            (Self::Answer { question, answer }, Model::Menu { .. })
                if question.is_none_or(|number| number == asked) =>
            {
                vec![Command::Answer(cleaned(answer))]
            }
            (Self::Replay { command }, _) => vec![Command::ClearNotices, Command::Replay(command)],
            (input @ (Self::Release { .. } | Self::Blur), Model::Match(page)) => {
                input.in_match(page).map(Command::Match).into_iter().collect()
            }
            (input, Model::Match(page)) => match input.in_match(page) {
                Some(command) => vec![Command::ClearNotices, Command::Match(command)],
                None => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn in_match(self, page: &MatchPage) -> Option<MatchCommand> {
        let trigger = |action: &str| {
            let mut controls = page.info.keymap.controls.iter();
            controls.find(|control| control.action == action).map(|control| control.trigger)
        };
        let prompt = page.prompt.as_ref().map(|prompt| prompt.kind);
        let takes_characters = prompt == Some(PromptKind::Characters);
        let send = |seat: Option<Seat>, input, times| {
            Some(MatchCommand::Input { seat: seat.unwrap_or(page.acting_seat), input, times })
        };
        match self {
            Self::Press { action, seat, instant } => {
                let is_instant = trigger(&action)? == Trigger::Repeat && instant;
                send(seat, Input::Press(action), if is_instant { MOST_AT_ONCE } else { 1 })
            }
            Self::Release { action, seat } if trigger(&action)? == Trigger::Hold => {
                send(seat, Input::Release(action), 1)
            }
            Self::Click { board, row, column, button } => {
                let clicked = page.view.as_ref()?.boards().find(|each| each.id == board)?;
                let click = Input::Click { board, position: Position { row, column }, button };
                send(None, click, 1).filter(|_| row < clicked.height && column < clicked.width)
            }
            Self::Line { text } if prompt.is_some() => Some(MatchCommand::Type(line(&text))),
            Self::Character { character } if takes_characters => {
                send(None, Input::Character(line(&character.to_string()).chars().next()?), 1)
            }
            Self::Backspace if takes_characters => send(None, Input::Backspace, 1),
            Self::Match { command: MatchCommand::GiveName(name) } => {
                Some(MatchCommand::GiveName(line(&name)))
            }
            Self::Match { command } => is_offered(&command, page).then_some(command),
            Self::Blur => Some(MatchCommand::LookAway),
            _ => None,
        }
    }
}

/// The session checks these again, by the house rules and by the dialog that is open.
fn is_offered(command: &MatchCommand, page: &MatchPage) -> bool {
    use MatchCommand::*;
    let mut choices = page.dialog.iter().flat_map(|dialog| &dialog.choices);
    matches!(command, Pause | Resume | Help | Hint | Rewind | OfferRestart | Retry | Leave)
        || choices.any(|choice| choice.command == *command)
}

fn cleaned(answer: Answer) -> Answer {
    match answer {
        Answer::Text(text) => Answer::Text(line(&text)),
        Answer::Set { item, value } => Answer::Set { item, value: line(&value) },
        Answer::Search { text, order } => Answer::Search { text: line(&text), order },
        other => other,
    }
}

/// As a terminal's editor would have it, so that one password works in both.
fn line(typed: &str) -> String {
    let mut line = clean_line(typed);
    line.truncate(line.floor_char_boundary(LONGEST_LINE));
    line
}
