use super::expectation::Expectation;
use super::words::{Form, Words, read_form};
use crate::contract::{Button, Input, Position, Seat};
use crate::text::{Language, Phrase, clean_line};

pub(super) const BUTTONS: [(Button, &str); 3] =
    [(Button::Primary, "primary"), (Button::Secondary, "secondary"), (Button::Middle, "middle")];

/// One line of a script.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScriptCommand {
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
    Resign,
    /// Starts the match that follows.
    Next,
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
    /// Added to what earlier lines gave that seat, as a line is shorter than the longest progress.
    Progress(Seat, String),
    Apart,
    Manual,
    /// The script's worth in `ficha grade`.
    Weight(u16),
}

const FORMS: &[Form<ScriptCommand>] = &[
    ("press ACTION", |words| words.id().map(ScriptCommand::Press)),
    ("hold ACTION", |words| words.id().map(ScriptCommand::Hold)),
    ("release ACTION", |words| words.id().map(ScriptCommand::Release)),
    ("type [TEXT]", |words| Ok(ScriptCommand::Type(words.rest().into()))),
    ("click ROW COL [BOARD [primary|secondary|middle]]", click),
    ("tick N", |words| words.number().map(ScriptCommand::Tick)),
    ("auto N [STRENGTH]", |words| {
        Ok(ScriptCommand::Auto { decisions: words.number()?, strength: words.trailing_id() })
    }),
    ("seat N|none", seat),
    ("view", |_| Ok(ScriptCommand::View)),
    ("expect", |words| Expectation::read(words).map(ScriptCommand::Expect)),
    ("lang en|es|...", |words| words.read(Language::from_tag).map(ScriptCommand::Language)),
    ("line \"TEXT\"", |words| words.quoted().map(Input::Line).map(ScriptCommand::Send)),
    ("char \"C\"", |words| words.quoted().map(Input::Character).map(ScriptCommand::Send)),
    ("backspace", |_| Ok(ScriptCommand::Send(Input::Backspace))),
    ("leave", |_| Ok(ScriptCommand::Send(Input::SeatLeft))),
    ("return", |_| Ok(ScriptCommand::Send(Input::SeatReturned))),
    ("resign", |_| Ok(ScriptCommand::Resign)),
    ("forfeit", |_| Ok(ScriptCommand::Send(Input::Forfeit))),
    ("withdraw", |_| Ok(ScriptCommand::Send(Input::Withdraw { is_forfeit: false }))),
    ("time-out", |_| Ok(ScriptCommand::Send(Input::Withdraw { is_forfeit: true }))),
    ("next", |_| Ok(ScriptCommand::Next)),
    ("mode MODE", |words| words.id().map(Preparation::Mode).map(ScriptCommand::Prepare)),
    ("seed N", |words| words.number().map(Preparation::Seed).map(ScriptCommand::Prepare)),
    ("set OPTION=VALUE", set),
    ("player N NAME", |words| {
        Ok(ScriptCommand::Prepare(Preparation::Player(words.seat()?, clean_line(words.text()?))))
    }),
    ("progress N VALUE", |words| {
        Ok(ScriptCommand::Prepare(Preparation::Progress(words.seat()?, words.value()?)))
    }),
    ("weight N", |words| words.number().map(Preparation::Weight).map(ScriptCommand::Prepare)),
    ("apart", |_| Ok(ScriptCommand::Prepare(Preparation::Apart))),
    ("manual", |_| Ok(ScriptCommand::Prepare(Preparation::Manual))),
];

impl ScriptCommand {
    /// `None` for a blank line or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, Phrase> {
        let mut words = Words::new(line);
        words.has_more().then(|| read_form(&mut words, FORMS, 0)).transpose()
    }

    /// How the name of the golden file that it needs ends, as in `start.screen`.
    pub fn golden(&self) -> Option<String> {
        match self {
            Self::Expect(Expectation::Screen(name)) => Some(format!("{name}.screen")),
            Self::Expect(Expectation::Picture(name, _)) => Some(format!("{name}.png")),
            _ => None,
        }
    }

    pub fn weight(&self) -> Option<u16> {
        if let Self::Prepare(Preparation::Weight(weight)) = self { Some(*weight) } else { None }
    }
}

fn click(words: &mut Words<'_>) -> Result<ScriptCommand, Phrase> {
    let (position, board) = (words.position()?, words.trailing_id());
    let button = if words.has_more() { words.one_of(&BUTTONS)? } else { Button::Primary };
    Ok(ScriptCommand::Click { position, board, button })
}

fn seat(words: &mut Words<'_>) -> Result<ScriptCommand, Phrase> {
    if words.peek().is_some_and(|word| word.eq_ignore_ascii_case("none")) {
        return words.id().map(|_| ScriptCommand::Seat(None));
    }
    words.seat().map(Some).map(ScriptCommand::Seat)
}

fn set(words: &mut Words<'_>) -> Result<ScriptCommand, Phrase> {
    words.choice().map(|(id, value)| ScriptCommand::Prepare(Preparation::Set(id, value)))
}
