//! Turns typed lines, keys and clicks into swaps.

use ficha_sdk::media::Pointing;
use ficha_sdk::prelude::*;
use ficha_sdk::typed::Numbers;

use crate::notation::{self, LineError};
use crate::swap::{SIDE, Swap};
use crate::timeline::Timeline;

/// The board's id.
pub const BOARD: &str = "candies";
/// The action that picks up the candy under the cursor, or puts it down.
pub const PICK: &str = "pick";
/// The action that cancels a half-entered move.
pub const CANCEL: &str = "cancel";
/// The ticks that the computer player waits, so that a demo can be followed.
pub const PAUSE_BEFORE_A_MOVE: u32 = 15;

/// What an input asks of the match.
#[derive(Debug)]
pub enum Request {
    Swap(Swap),
    Stop,
    /// Nothing yet: it moved the cursor, or began or cancelled a move.
    Pending,
    Wrong(LineError),
    Meaningless,
}

/// The cursor, and the move that the player is in the middle of.
#[derive(Debug)]
pub struct Controls {
    pub cursor: Position,
    holding: bool,
    typed: Numbers,
}

impl Controls {
    pub fn new() -> Self {
        Self { cursor: Position::new(SIDE / 2, SIDE / 2), holding: false, typed: Numbers::new() }
    }

    /// The cell whose candy is picked up.
    pub fn held(&self) -> Option<Position> {
        self.holding.then_some(self.cursor)
    }

    pub fn put_down(&mut self) {
        self.holding = false;
    }

    /// Beginning a move ends the `animation`: the player must see the candy that they choose, not one
    /// that is still falling past.
    pub fn input<F>(&mut self, input: Input<'_>, animation: &mut Timeline<F>) -> Request {
        match input {
            Input::Line(line) => {
                animation.skip();
                self.read(line)
            }
            Input::Press(PICK) => {
                animation.skip();
                self.pick(self.cursor)
            }
            Input::Click { board: BOARD, position, button: Button::Primary }
                if position.is_within(SIDE, SIDE) =>
            {
                animation.skip();
                self.pick(position)
            }
            Input::Press(CANCEL) | Input::Click { button: Button::Secondary, .. } => self.cancel(),
            Input::Press(action) => {
                Direction::from_id(action).map_or(Request::Meaningless, |way| self.step(way))
            }
            _ => Request::Meaningless,
        }
    }

    /// The inputs that make `swap` from here.
    pub fn plan(&self, swap: Swap) -> Plan {
        let plan = match self.typed.so_far() {
            [] => Plan::new(),
            _ => Plan::new().press(CANCEL),
        };
        plan.wait(PAUSE_BEFORE_A_MOVE).line(notation::write(swap)).pointing_at(swap.cells())
    }

    /// Each of `swaps` as a legal move, labelled as a player would type it.
    pub fn moves(&self, swaps: impl Iterator<Item = Swap>) -> Vec<LegalMove> {
        swaps.map(|swap| self.plan(swap).labelled(notation::write(swap))).collect()
    }

    /// Asks for move `number` of `limit`, or for what it still lacks.
    pub fn prompt(&self, number: u8, limit: u8, language: Language) -> Prompt {
        let heading = heading(number, limit, language);
        let request = match self.typed.so_far() {
            [] if self.holding => text!(
                language,
                "Push the candy, or click a neighbour, to swap them.",
                "Empuje el dulce, o haga clic en un vecino, para intercambiarlos."
            ),
            [] => text!(
                language,
                "Row and column of two neighbours (0 0 0 0 ends):",
                "Fila y columna de dos dulces vecinos (0 0 0 0 termina):"
            ),
            numbers => {
                let typed = numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
                text!(
                    language,
                    "So far {typed}; type the rest of the 4 numbers:",
                    "Ya escribió {typed}; escriba el resto de los 4 números:"
                )
            }
        };
        Prompt::command(format!("{heading} {request}"))
    }

    /// What a finger or a mouse does next. `None` while a move is half typed, as the prompt then says what it lacks.
    pub fn words_for_pointing(&self, language: Language) -> Option<&'static str> {
        self.typed.so_far().is_empty().then(|| match self.holding {
            true => language.pick("Now a neighbour.", "Ahora, un vecino."),
            false => language
                .pick("Drag a candy towards its neighbour.", "Arrastre un dulce hacia su vecino."),
        })
    }

    /// No action needs a button, as clicks do the work of them all.
    pub fn pointing(&self, prompt: Option<String>) -> Pointing {
        // A drag's first click would put a held candy down, or swap it.
        let drag_action = self.holding.then(|| CANCEL.into());
        Pointing { prompt, drag_action, ..Pointing::new() }
            .needless_actions(Direction::ALL.map(Direction::id))
            .needless_actions([PICK, CANCEL])
    }

    fn read(&mut self, line: &str) -> Request {
        self.holding = false;
        match self.typed.read(line) {
            Ok(None) => Request::Pending,
            Ok(Some(notation::STOP)) => Request::Stop,
            Ok(Some(numbers)) => notation::read(numbers).map_or_else(Request::Wrong, Request::Swap),
            Err(mistake) => Request::Wrong(LineError::Numbers(mistake)),
        }
    }

    fn pick(&mut self, cell: Position) -> Request {
        self.typed.clear();
        if let Some(swap) = self.held().and_then(|held| Swap::between(held, cell)) {
            self.holding = false;
            return Request::Swap(swap);
        }
        self.holding = self.held() != Some(cell);
        self.cursor = cell;
        Request::Pending
    }

    fn step(&mut self, way: Direction) -> Request {
        let Some(swap) = Swap::towards(self.cursor, way) else { return Request::Meaningless };
        if std::mem::take(&mut self.holding) {
            return Request::Swap(swap);
        }
        [_, self.cursor] = swap.cells();
        Request::Pending
    }

    fn cancel(&mut self) -> Request {
        if !self.holding && self.typed.so_far().is_empty() {
            return Request::Meaningless;
        }
        self.holding = false;
        self.typed.clear();
        Request::Pending
    }
}

/// Says that this is move `number` of `limit`.
pub fn heading(number: u8, limit: u8, language: Language) -> String {
    text!(language, "Move {number} of {limit}.", "Jugada {number} de {limit}.")
}
