use super::expectation::Expectation;
use super::words::{Form, Words, read_form};
use crate::contract::{Button, Input, Position, Seat};
use crate::text::{Language, Phrase, clean_line};

pub(super) const BUTTONS: [(Button, &str); 3] =
    [(Button::Primary, "primary"), (Button::Secondary, "secondary"), (Button::Middle, "middle")];

/// One line of a script.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Prepare(Preparation),
    Language(Language),
    /// With `None`, input goes to whoever's turn it is, and views are an onlooker's.
    Seat(Option<Seat>),
    Press(String),
    Hold(String),
    Release(String),
    Type(String),
    Click {
        position: Position,
        board: Option<String>,
        button: Button,
    },
    /// Exactly this input.
    Send(Input),
    Tick(u32),
    Auto {
        decisions: u32,
        strength: Option<String>,
    },
    View,
    Expect(Expectation),
}

/// A line that shapes the match, and so comes before it starts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Preparation {
    Mode(String),
    Seed(u64),
    Set(String, String),
    Player(Seat, String),
    Manual,
}

const FORMS: &[Form<Command>] = &[
    ("press ACTION", |words| words.id().map(Command::Press)),
    ("hold ACTION", |words| words.id().map(Command::Hold)),
    ("release ACTION", |words| words.id().map(Command::Release)),
    ("type [TEXT]", |words| Ok(Command::Type(words.rest().into()))),
    ("click ROW COL [BOARD [primary|secondary|middle]]", click),
    ("tick N", |words| words.number().map(Command::Tick)),
    ("auto N [STRENGTH]", |words| {
        Ok(Command::Auto { decisions: words.number()?, strength: words.trailing_id() })
    }),
    ("seat N|none", seat),
    ("view", |_| Ok(Command::View)),
    ("expect", |words| Expectation::read(words).map(Command::Expect)),
    ("lang en|es", |words| words.read(Language::from_tag).map(Command::Language)),
    ("line \"TEXT\"", |words| words.quoted().map(Input::Line).map(Command::Send)),
    ("char \"C\"", |words| words.quoted().map(Input::Character).map(Command::Send)),
    ("backspace", |_| Ok(Command::Send(Input::Backspace))),
    ("leave", |_| Ok(Command::Send(Input::SeatLeft))),
    ("return", |_| Ok(Command::Send(Input::SeatReturned))),
    ("mode MODE", |words| words.id().map(Preparation::Mode).map(Command::Prepare)),
    ("seed N", |words| words.number().map(Preparation::Seed).map(Command::Prepare)),
    ("set OPTION=VALUE", set),
    ("player N NAME", |words| {
        Ok(Command::Prepare(Preparation::Player(words.seat()?, clean_line(words.text()?))))
    }),
    ("manual", |_| Ok(Command::Prepare(Preparation::Manual))),
];

impl Command {
    /// `None` for a blank line or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, Phrase> {
        let mut words = Words::new(line);
        words.has_more().then(|| read_form(&mut words, FORMS, 0)).transpose()
    }
}

fn click(words: &mut Words<'_>) -> Result<Command, Phrase> {
    let (position, board) = (words.position()?, words.trailing_id());
    let button = if words.has_more() { words.one_of(&BUTTONS)? } else { Button::Primary };
    Ok(Command::Click { position, board, button })
}

fn seat(words: &mut Words<'_>) -> Result<Command, Phrase> {
    if words.peek().is_some_and(|word| word.eq_ignore_ascii_case("none")) {
        return words.id().map(|_| Command::Seat(None));
    }
    words.seat().map(Some).map(Command::Seat)
}

fn set(words: &mut Words<'_>) -> Result<Command, Phrase> {
    Ok(Command::Prepare(Preparation::Set(words.until('=')?.into(), words.value()?)))
}
