use std::fmt;

use serde::{Deserialize, Serialize};

use super::media::{Image, Scene};
use super::{Board, Focus, Place, Seat, Style, Tile};
use crate::text::{clock, shorten};

/// What one viewer may know of a match at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    pub board: Board,
    pub side_boards: Vec<Board>,
    pub stats: Vec<Stat>,
    pub panels: Vec<Panel>,
    pub messages: Vec<Message>,
    pub prompt: Option<Prompt>,
    pub active: Vec<Seat>,
    pub private: bool,
    pub pace: Pace,
    pub outcome: Option<Outcome>,
    /// `None` unless the match has been asked for scenes.
    pub(crate) scene: Option<Scene>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stat {
    pub id: String,
    pub label: String,
    pub value: StatValue,
}

/// It displays as players see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum StatValue {
    Number(i64),
    /// Milliseconds.
    Time(u64),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Panel {
    pub id: String,
    pub title: String,
    pub lines: Vec<Vec<Span>>,
    pub place: Place,
    pub(crate) shows_tail: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Message {
    pub number: u32,
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prompt {
    pub text: String,
    pub kind: PromptKind,
    pub secret: bool,
    pub(crate) letters_yield: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PromptKind {
    Command,
    Text,
    Characters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pace {
    Idle,
    Animating,
    Running,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    pub summary: String,
    /// One for each seat.
    pub seats: Vec<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    pub finish: Finish,
    pub rank: u8,
    pub score: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Finish {
    Won,
    Lost,
    Drawn,
    Finished,
}

impl View {
    /// The value of the stat with this id.
    pub fn stat(&self, id: &str) -> Option<&StatValue> {
        self.stats.iter().find(|stat| stat.id == id).map(|stat| &stat.value)
    }

    /// The main board, then the side boards.
    pub(crate) fn boards(&self) -> impl Iterator<Item = &Board> {
        std::iter::once(&self.board).chain(&self.side_boards)
    }

    /// Blanks all that shows the state of play, but for the stats.
    pub(crate) fn conceal(&mut self) {
        let (id, glyph, ascii, style, fill, sprites) = Default::default();
        let blank = Tile { id, glyph, ascii, style, fill, sprites };
        for board in std::iter::once(&mut self.board).chain(&mut self.side_boards) {
            board.cells.fill(0);
            (board.palette, board.focus) = (vec![blank.clone()], Focus::Nowhere);
        }
        (self.panels, self.messages, self.prompt) = Default::default();
        if let Some(scene) = &mut self.scene {
            // A board keeps its size, which may depend on whether a layer hides its tiles.
            scene.layers.retain(|layer| layer.hides_tiles);
            for layer in &mut scene.layers {
                (layer.palette, layer.cells) = (vec![Image::default()], Vec::new());
            }
            scene.figures.clear();
            scene.tile_names.clear();
            scene.page_panels.clear();
            scene.pointing.prompt = None;
        }
    }

    /// The stats that players see.
    pub(crate) fn shown_stats(&self) -> impl Iterator<Item = &Stat> {
        self.stats.iter().filter(|stat| !stat.label.is_empty())
    }
}

impl Outcome {
    /// Its sentence and standings, for a message that compares two.
    pub(crate) fn describe(&self) -> String {
        let seats = self.seats.iter().map(|seat| format!("{} {}", seat.finish.name(), seat.score));
        format!("\"{}\" ({})", shorten(&self.summary, 120), seats.collect::<Vec<_>>().join(", "))
    }
}

impl Span {
    pub(crate) fn new(text: impl Into<String>, style: impl Into<Style>) -> Self {
        Self { text: text.into(), style: style.into() }
    }
}

impl Finish {
    /// Its name in JSON, scripts and the database.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::Finished => "finished",
        }
    }
}

impl fmt::Display for StatValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Time(milliseconds) => clock(*milliseconds).fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}
