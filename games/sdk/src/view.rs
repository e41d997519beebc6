//! Builders for the view.

use crate::{
    Board, Finish, Message, Outcome, Pace, Panel, Place, Prompt, PromptKind, Seat, Span, Standing,
    Stat, StatValue, Style, View,
};

impl View {
    /// An idle view of `board`, in which the first seat may act.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            side_boards: Vec::new(),
            stats: Vec::new(),
            panels: Vec::new(),
            messages: Vec::new(),
            prompt: None,
            active: vec![0],
            private: false,
            pace: Pace::Idle,
            outcome: None,
        }
    }

    /// Adds a side board.
    pub fn side_board(mut self, board: Board) -> Self {
        self.side_boards.push(board);
        self
    }

    /// Adds a stat: an integer, a text or a [`StatValue::Time`].
    pub fn stat(
        mut self,
        id: impl Into<String>,
        label: impl Into<String>,
        value: impl Into<StatValue>,
    ) -> Self {
        self.stats.push(Stat { id: id.into(), label: label.into(), value: value.into() });
        self
    }

    /// Adds a panel.
    pub fn panel(mut self, panel: Panel) -> Self {
        self.panels.push(panel);
        self
    }

    /// Sets the messages, usually from [`Messages::word`](crate::Messages::word).
    pub fn messages(self, messages: Vec<Message>) -> Self {
        Self { messages, ..self }
    }

    /// Sets the question being asked.
    pub fn prompt(self, prompt: impl Into<Option<Prompt>>) -> Self {
        Self { prompt: prompt.into(), ..self }
    }

    /// Sets the seats that may act.
    pub fn active(self, seats: impl IntoIterator<Item = Seat>) -> Self {
        Self { active: seats.into_iter().collect(), ..self }
    }

    /// Sets whether the active seat should now see its own view, unseen by the others.
    pub fn private(self, private: bool) -> Self {
        Self { private, ..self }
    }

    /// Sets whether time matters now.
    pub fn pace(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    /// Given an outcome, ends the match: nobody may act, nothing is asked and time stops. Call it last.
    pub fn outcome(self, outcome: impl Into<Option<Outcome>>) -> Self {
        match outcome.into() {
            None => self,
            outcome => {
                Self { outcome, ..self.active([]).prompt(None).private(false).pace(Pace::Idle) }
            }
        }
    }
}

macro_rules! number_stats {
    ($($integer:ty),*) => {$(
        impl From<$integer> for StatValue {
            fn from(number: $integer) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_stats!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for StatValue {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for StatValue {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Panel {
    /// An empty panel to the right of the board.
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self { id: id.into(), title: title.into(), lines: Vec::new(), place: Place::Right }
    }

    /// Adds a line.
    pub fn line(mut self, spans: impl IntoIterator<Item = Span>) -> Self {
        self.lines.push(spans.into_iter().collect());
        self
    }

    /// Sets where it goes.
    pub fn place(self, place: Place) -> Self {
        Self { place, ..self }
    }
}

impl Span {
    /// Text in a style, or in a [`Hue`](crate::Hue).
    pub fn new(text: impl Into<String>, style: impl Into<Style>) -> Self {
        Self { text: text.into(), style: style.into() }
    }

    /// Text in ink.
    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(text, Style::PLAIN)
    }
}

impl Prompt {
    /// Asks for a short line, while the keys go on doing their actions.
    pub fn command(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: PromptKind::Command, secret: false }
    }

    /// Asks for a line of free text.
    pub fn text(text: impl Into<String>) -> Self {
        Self { kind: PromptKind::Text, ..Self::command(text) }
    }

    /// Asks for characters, one at a time.
    pub fn characters(text: impl Into<String>) -> Self {
        Self { kind: PromptKind::Characters, ..Self::command(text) }
    }

    /// Keeps the answer from the other players.
    ///
    /// ```
    /// assert!(ficha_sdk::Prompt::text("Your word:").secret().secret);
    /// ```
    pub fn secret(self) -> Self {
        Self { secret: true, ..self }
    }
}

impl Outcome {
    /// The end of a match for one.
    pub fn solo(summary: impl Into<String>, finish: Finish, score: impl Into<i64>) -> Self {
        let seats = vec![Standing { finish, rank: 1, score: score.into() }];
        Self { summary: summary.into(), seats }
    }

    /// The end of a match that `winner` won and the others lost, or with `None` that all drew.
    /// `scores` has one for each seat.
    pub fn contest(
        summary: impl Into<String>,
        winner: Option<Seat>,
        scores: impl IntoIterator<Item = impl Into<i64>>,
    ) -> Self {
        let seats = (0..).zip(scores).map(|(seat, score)| {
            let (finish, rank) = match winner {
                None => (Finish::Drawn, 1),
                Some(winner) if winner == seat => (Finish::Won, 1),
                Some(_) => (Finish::Lost, 2),
            };
            Standing { finish, rank, score: score.into() }
        });
        Self { summary: summary.into(), seats: seats.collect() }
    }
}
