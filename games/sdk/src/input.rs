use crate::bindings::{Click, OwnedInput};
use crate::{Button, Position};

/// One thing that a player did. Its text is borrowed, so it matches against literals:
///
/// ```
/// # use ficha_sdk::Input;
/// assert!(matches!(Input::Press("fire"), Input::Press("fire" | "jump")));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input<'a> {
    /// The action with this id was pressed, or repeated.
    Press(&'a str),
    /// The action with this id, whose trigger is [`Hold`](crate::Trigger::Hold), was let go.
    Release(&'a str),
    /// A character typed at a [`Characters`](crate::PromptKind::Characters) prompt.
    Character(char),
    /// Backspace at such a prompt.
    Backspace,
    /// A line as typed, without its ending. Empty for a bare Enter.
    Line(&'a str),
    /// A click on a cell. A drag is a click at each end.
    Click {
        /// The board's id.
        board: &'a str,
        /// The cell, which may lie outside the board.
        position: Position,
        /// The button.
        button: Button,
    },
    /// The seat's player lost their connection.
    SeatLeft,
    /// The seat's player came back.
    SeatReturned,
}

impl<'a> Input<'a> {
    pub(crate) fn borrowed(input: &'a OwnedInput) -> Self {
        match input {
            OwnedInput::Press(action) => Self::Press(action),
            OwnedInput::Release(action) => Self::Release(action),
            OwnedInput::Character(character) => Self::Character(*character),
            OwnedInput::Backspace => Self::Backspace,
            OwnedInput::Line(line) => Self::Line(line),
            OwnedInput::Click(click) => {
                Self::Click { board: &click.board, position: click.position, button: click.button }
            }
            OwnedInput::Left => Self::SeatLeft,
            OwnedInput::Returned => Self::SeatReturned,
        }
    }

    pub(crate) fn owned(self) -> OwnedInput {
        match self {
            Self::Press(action) => OwnedInput::Press(action.into()),
            Self::Release(action) => OwnedInput::Release(action.into()),
            Self::Character(character) => OwnedInput::Character(character),
            Self::Backspace => OwnedInput::Backspace,
            Self::Line(line) => OwnedInput::Line(line.into()),
            Self::Click { board, position, button } => {
                OwnedInput::Click(Click { board: board.into(), position, button })
            }
            Self::SeatLeft => OwnedInput::Left,
            Self::SeatReturned => OwnedInput::Returned,
        }
    }
}
