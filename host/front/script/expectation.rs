//! What follows `expect`, and whether a view meets it.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;

use super::extras::ExtraExpectation;
use super::media::MediaExpectation;
use super::words::{Form, Words, read_form};
use crate::contract::validate::is_id;
use crate::contract::{Board, Finish, Message, Position, Seat, StatValue, Verdict, View};
use crate::look::Theme;
use crate::text::{Phrase, phrase};

const VERDICTS: [(Verdict, &str); 3] =
    [(Verdict::Rejected, "rejected"), (Verdict::Accepted, "accepted"), (Verdict::Moved, "moved")];

const OPERATORS: [(&str, &[Ordering]); 6] = [
    ("=", &[Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<", &[Ordering::Less]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">", &[Ordering::Greater]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expectation {
    Stat(String, Comparison),
    Tile {
        position: Position,
        id: String,
        board: Option<String>,
    },
    Count {
        id: String,
        comparison: Comparison,
        board: Option<String>,
    },
    Message(String),
    Prompt(String),
    Summary(String),
    Active(Vec<Seat>),
    Outcome(Option<Finish>),
    Verdict(Verdict),
    Extra(ExtraExpectation),
    Media(MediaExpectation),
    /// A golden picture, in a theme or else the dark one. Like the next two, it needs `ficha test`.
    Picture(String, Theme),
    /// A golden screen.
    Screen(String),
    /// That the match so far breaks no rule of `ficha check`.
    Conformance,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Comparison {
    operator: (&'static str, &'static [Ordering]),
    value: String,
}

/// What an expectation is held against.
pub(super) struct Facts<'a> {
    pub view: &'a View,
    /// The seat whose outcome counts.
    pub seat: Seat,
    /// Those that the last command to change the match brought.
    pub messages: &'a [Message],
    pub sounds: &'a [String],
    pub verdict: Option<Verdict>,
}

const FORMS: &[Form<Expectation>] = &[
    ("expect stat ID [=|!=|<|<=|>|>=] VALUE", |words| {
        let (id, operator) = (words.id()?, operator(words));
        let value = if words.has_more() { words.value()? } else { return Err(words.incomplete()) };
        Ok(Expectation::Stat(id, Comparison { operator, value }))
    }),
    ("expect tile ROW COL TILE [BOARD]", |words| {
        Ok(Expectation::Tile {
            position: words.position()?,
            id: words.id()?,
            board: words.trailing_id(),
        })
    }),
    ("expect count TILE [=|!=|<|<=|>|>=] N [BOARD]", |words| {
        let id = words.id()?;
        let comparison =
            Comparison { operator: operator(words), value: words.number::<u32>()?.to_string() };
        Ok(Expectation::Count { id, comparison, board: words.trailing_id() })
    }),
    ("expect message TEXT", |words| Ok(Expectation::Message(words.text()?.into()))),
    ("expect prompt TEXT", |words| Ok(Expectation::Prompt(words.text()?.into()))),
    ("expect summary TEXT", |words| Ok(Expectation::Summary(words.text()?.into()))),
    ("expect active [SEAT...]", |words| {
        let seats = std::iter::from_fn(|| words.has_more().then(|| words.seat()));
        seats.collect::<Result<_, _>>().map(Expectation::Active)
    }),
    ("expect outcome none|won|lost|drawn|finished", |words| {
        let finishes = [
            None,
            Some(Finish::Won),
            Some(Finish::Lost),
            Some(Finish::Drawn),
            Some(Finish::Finished),
        ];
        words
            .one_of(&finishes.map(|finish| (finish, finish_name(finish))))
            .map(Expectation::Outcome)
    }),
    ("expect verdict rejected|accepted|moved", |words| {
        words.one_of(&VERDICTS).map(Expectation::Verdict)
    }),
    ("expect progress VALUE", |words| {
        words.value().map(ExtraExpectation::Progress).map(Expectation::Extra)
    }),
    ("expect next [none|OPTION=VALUE]", |words| {
        ExtraExpectation::read_next(words).map(Expectation::Extra)
    }),
    ("expect locked OPTION=VALUE", |words| {
        Ok(Expectation::Extra(ExtraExpectation::Locked(words.choice()?, true)))
    }),
    ("expect unlocked OPTION=VALUE", |words| {
        Ok(Expectation::Extra(ExtraExpectation::Locked(words.choice()?, false)))
    }),
    ("expect screen NAME", |words| {
        words.read(|name| is_id(name).then(|| name.into())).map(Expectation::Screen)
    }),
    ("expect figure ID none|ROW COL [PICTURE]", |words| {
        MediaExpectation::read_figure(words).map(Expectation::Media)
    }),
    ("expect sound none|ID", |words| {
        Ok(Expectation::Media(MediaExpectation::Sound(Some(words.id()?).filter(|id| id != "none"))))
    }),
    ("expect picture NAME [dark|light|colour-blind]", |words| {
        let name = words.read(|name| is_id(name).then(|| name.into()))?;
        let theme = words.has_more().then(|| words.read(Theme::from_name)).transpose()?;
        Ok(Expectation::Picture(name, theme.unwrap_or_default()))
    }),
    ("expect conformance", |_| Ok(Expectation::Conformance)),
];

impl Expectation {
    pub(super) fn read(words: &mut Words<'_>) -> Result<Self, Phrase> {
        read_form(words, FORMS, 1)
    }

    pub(super) fn check(&self, facts: &Facts<'_>) -> Result<(), Phrase> {
        let view = facts.view;
        let (is_met, wanted, found) = match self {
            Self::Stat(id, comparison) => {
                let value = match view.stat(id).ok_or_else(|| no_such_stat(view, id))? {
                    StatValue::Time(milliseconds) => milliseconds.to_string(),
                    other => other.to_string(),
                };
                (comparison.holds(&value), comparison.describe(id), value)
            }
            Self::Tile { position, id, board } => {
                let row = find_board(view, board.as_deref())?.rows().nth(position.row.into());
                let tile = row.and_then(|mut row| row.nth(position.column.into()));
                let found = tile.ok_or_else(|| {
                    phrase!("script-off-board", row = position.row, column = position.column)
                })?;
                (is_kind(&found.id, id), id.clone(), found.id.clone())
            }
            Self::Count { id, comparison, board } => {
                let tiles = find_board(view, board.as_deref())?.rows().flatten();
                let count = tiles.filter(|tile| is_kind(&tile.id, id)).count().to_string();
                (comparison.holds(&count), comparison.describe(id), count)
            }
            Self::Message(text) => {
                contains(facts.messages.iter().map(|message| &message.text), text)
            }
            Self::Prompt(text) => contains(view.prompt.iter().map(|prompt| &prompt.text), text),
            Self::Summary(text) => {
                contains(view.outcome.iter().map(|outcome| &outcome.summary), text)
            }
            Self::Active(seats) => {
                let list = |seats: &[Seat]| {
                    format!(
                        "{:?}",
                        seats.iter().map(|&seat| u32::from(seat) + 1).collect::<Vec<_>>()
                    )
                };
                (*seats == view.active, list(seats), list(&view.active))
            }
            Self::Outcome(finish) => {
                let standing = view
                    .outcome
                    .as_ref()
                    .and_then(|outcome| outcome.seats.get(usize::from(facts.seat)));
                let found = standing.map(|standing| standing.finish);
                (found == *finish, finish_name(*finish).into(), finish_name(found).into())
            }
            Self::Verdict(verdict) => {
                let name = |verdict| {
                    VERDICTS
                        .iter()
                        .find(|known| Some(known.0) == verdict)
                        .map_or("none", |known| known.1)
                };
                (
                    facts.verdict == Some(*verdict),
                    name(Some(*verdict)).into(),
                    name(facts.verdict).into(),
                )
            }
            Self::Media(expectation) => expectation.check(view, facts.sounds)?,
            Self::Extra(_) | Self::Picture(..) | Self::Screen(_) | Self::Conformance => {
                return Err(phrase!("script-needs-test"));
            }
        };
        if is_met { Ok(()) } else { Err(phrase!("script-unmet", wanted = wanted, found = found)) }
    }
}

impl Comparison {
    /// Numbers compare as numbers, and anything else as text.
    fn holds(&self, found: &str) -> bool {
        let ordering = match (found.parse::<i128>(), self.value.parse::<i128>()) {
            (Ok(found), Ok(wanted)) => found.cmp(&wanted),
            _ if matches!(self.operator.0, "=" | "!=") => found.cmp(&self.value),
            _ => return false,
        };
        self.operator.1.contains(&ordering)
    }

    fn describe(&self, subject: &str) -> String {
        format!("{subject} {} {}", self.operator.0, self.value)
    }
}

/// With none written, it is `=`.
fn operator(words: &mut Words<'_>) -> (&'static str, &'static [Ordering]) {
    let written = OPERATORS.into_iter().find(|(symbol, _)| words.peek() == Some(symbol));
    written.inspect(|_| _ = words.optional()).unwrap_or(OPERATORS[0])
}

/// `ghost` stands for `ghost-blue` too.
fn is_kind(id: &str, kind: &str) -> bool {
    id.strip_prefix(kind).is_some_and(|detail| detail.is_empty() || detail.starts_with('-'))
}

/// Spaces of any kind and number are alike, and so are the two ways to encode an accent.
fn contains<'a>(texts: impl Iterator<Item = &'a String>, part: &str) -> (bool, String, String) {
    let texts: Vec<_> = texts.collect();
    let plain = |text: &str| {
        text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>()
    };
    let is_found = texts.iter().any(|text| plain(text).contains(&plain(part)));
    (is_found, format!("\"{part}\""), format!("{texts:?}"))
}

fn finish_name(finish: Option<Finish>) -> &'static str {
    finish.map_or("none", Finish::name)
}

fn no_such_stat(view: &View, id: &str) -> Phrase {
    let known: Vec<_> = view.stats.iter().map(|stat| stat.id.as_str()).collect();
    phrase!("script-no-such-stat", stat = id, known = known.join(", "))
}

/// The board with this id, or with `None` the main one.
pub(super) fn find_board<'a>(view: &'a View, id: Option<&str>) -> Result<&'a Board, Phrase> {
    let Some(id) = id else { return Ok(&view.board) };
    view.boards().find(|board| board.id == id).ok_or_else(|| {
        let known: Vec<_> = view.boards().map(|board| board.id.as_str()).collect();
        phrase!("script-no-such-board", board = id, known = known.join(", "))
    })
}
