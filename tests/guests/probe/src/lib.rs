//! A well-behaved guest that reports what the front ends send it.
//!
//! Each input becomes a message such as `1 press fire`, and the stats count inputs and ticks. The mode
//! `quiet` counts seconds instead of ticks, and its messages end in the tick: `1 press fire at 90`.

mod manifest;
mod map;

use ficha_sdk::prelude::*;

export_game!(Probe);

/// The ticks between two presses of the computer in `rival`.
const RIVAL_WAIT: u32 = 30;
const SECOND: u32 = manifest::TICK_RATE as u32;

struct Probe {
    mode: String,
    seats: Seat,
    inputs: u32,
    ticks: u32,
    /// Whose turn it is, in the modes that have turns.
    turn: Seat,
    hero: Position,
    ended: bool,
    messages: Messages<String>,
}

impl Game for Probe {
    fn describe(_language: Language) -> Manifest {
        manifest::manifest()
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        Ok(Self {
            mode: setup.mode.clone(),
            seats: setup.players.len().try_into().map_err(|_| StartError::WrongPlayers)?,
            inputs: 0,
            ticks: 0,
            turn: 0,
            hero: Position::new(0, 0),
            ended: false,
            messages: Messages::new(),
        })
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        if self.ended {
            return Verdict::Rejected;
        }
        self.inputs += 1;
        let when = if self.is_quiet() { format!(" at {}", self.ticks) } else { String::new() };
        self.messages.push(format!("{} {}{when}", seat + 1, report(input)));
        match input {
            Input::Press("end") => self.ended = true,
            Input::Press("trap") => panic!("the probe was told to trap"),
            Input::Press("fire") if seat == self.turn => self.turn = (seat + 1) % self.seats,
            Input::Press(action) => self.hero = map::step(self.hero, action),
            _ => {}
        }
        Verdict::Moved
    }

    fn tick(&mut self) {
        self.ticks += u32::from(!self.ended);
    }

    fn view(&self, seat: Option<Seat>, _language: Language) -> View {
        let dot = |()| Tile::new("dot", "·", ".");
        let plain = View::new(Board::draw("main", 8, 6, |_| (), dot));
        let view = match self.mode.as_str() {
            "clock" | "pair" | "rival" | "quiet" => plain.pace(Pace::Running).active(0..self.seats),
            "letters" => plain.prompt(Prompt::characters("Letters?")),
            "words" => plain.prompt(Prompt::text("Words?")),
            "cards" => View { panels: secret(seat), ..plain.active([self.turn]).private(true) },
            "broken-rival" => plain.active([self.turn]),
            "long" => plain.panel((1..=60).fold(Panel::new("long", ""), |panel, number| {
                panel.line([Span::plain(format!("line {number}."))])
            })),
            "map" => map::view(self.hero),
            _ => plain,
        };
        let view = view.stat("inputs", "Inputs", self.inputs);
        let view = if self.is_quiet() {
            view.stat("seconds", "Seconds", self.ticks / SECOND)
        } else {
            view.stat("ticks", "Ticks", self.ticks)
        };
        view.messages(self.messages.word(|text| (Tone::Plain, text.clone())))
            .outcome(self.ended.then(|| self.outcome()))
    }

    fn suggest(&self, _seat: Seat, _strength: u8, _rng: &mut Rng) -> Plan {
        assert!(self.mode != "broken-rival", "the rival is broken");
        Plan::new().press("fire").wait(RIVAL_WAIT)
    }

    fn quiet_ticks(&self) -> u32 {
        match (self.is_quiet(), self.ended) {
            (false, _) => 0,
            (true, false) => SECOND - 1 - self.ticks % SECOND,
            (true, true) => u32::MAX,
        }
    }
}

impl Probe {
    fn is_quiet(&self) -> bool {
        self.mode == "quiet"
    }

    fn outcome(&self) -> Outcome {
        let standing = Standing { finish: Finish::Finished, rank: 1, score: self.inputs.into() };
        let summary = format!("Ended after {} inputs.", self.inputs);
        Outcome { summary, seats: vec![standing; self.seats.into()] }
    }
}

fn secret(seat: Option<Seat>) -> Vec<Panel> {
    let panel = |seat| Panel::new("hand", "").line([Span::plain(format!("secret of {seat}"))]);
    seat.map(|seat| panel(seat + 1)).into_iter().collect()
}

fn report(input: Input<'_>) -> String {
    match input {
        Input::Press(action) => format!("press {action}"),
        Input::Release(action) => format!("release {action}"),
        Input::Character(character) => format!("char {character}"),
        Input::Backspace => "backspace".into(),
        Input::Line(line) => format!("line {line}"),
        Input::Click { board, position: Position { row, column }, button } => {
            let button = match button {
                Button::Primary => "primary",
                Button::Secondary => "secondary",
                Button::Middle => "middle",
            };
            format!("click {board} {row} {column} {button}")
        }
        Input::SeatLeft => "left".into(),
        Input::SeatReturned => "returned".into(),
        other => format!("{other:?}"),
    }
}
