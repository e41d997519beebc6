//! A small, correct game with one selectable fault, to show that each of `ficha check`'s rules can fail.
//!
//! A test chooses the fault by writing its name over the dots of [`MARKER`] in the component's bytes.

use std::cell::Cell;
use std::hint::black_box;

use ficha_sdk::prelude::*;

static MARKER: [u8; 32] = *b"FAULT:..........................";

const GOAL: u32 = 25;
/// Faults wait for this many moves, so that a reproducer has to get there.
const MOVES_BEFORE_FAULT: u32 = 5;

/// The SDK makes a batch of ticks the same as single ones, so this game exports them by hand.
#[cfg(target_arch = "wasm32")]
mod exports;

fn is_selected(fault: &str) -> bool {
    let chosen = &black_box(&MARKER)["FAULT:".len()..];
    chosen.split(|&byte| byte == b'.').next() == Some(fault.as_bytes())
}

/// Counts up to the goal, with a short animation after each step.
#[derive(Debug, Default)]
pub struct Counter {
    moves: u32,
    ticks: u32,
    ticks_after_the_end: u32,
    frames: u32,
    /// Counts state changes made by `view` and `suggest`, which must make none.
    side_effects: Cell<u32>,
    /// `side_effects` as of the last move.
    bonus: u32,
}

impl Counter {
    fn has(&self, fault: &str) -> bool {
        self.moves >= MOVES_BEFORE_FAULT && is_selected(fault)
    }

    fn cause_side_effect(&self) {
        self.side_effects.set(self.side_effects.get() + 1);
    }

    fn trap_if_selected(&self) {
        assert!(!self.has("panic"), "the counter broke");
        while self.has("fuel") {
            black_box(self.moves);
        }
        if self.has("memory") {
            black_box(vec![0_u8; 200 << 20]);
        }
    }

    fn board(&self) -> Board {
        let lamp = Tile::new("lamp", "●", "O").colour(Hue::Yellow);
        let lamp = match () {
            () if self.has("wide-glyph") => Tile { glyph: "日本".into(), ..lamp },
            () if self.has("wide-sprite") => lamp.sprite(["12345", ""]),
            () if self.has("two-sprites") => lamp.sprite(["", ""]).sprite(["", ""]),
            () if self.has("escape") => Tile { glyph: "\x1bc".into(), ..lamp },
            () if self.has("not-ascii") => Tile { ascii: "é".into(), ..lamp },
            () if self.has("same-ascii") => Tile { ascii: ".".into(), ..lamp },
            () => lamp,
        };
        let tile = |is_lit| if is_lit { lamp.clone() } else { Tile::new("dark", "·", ".") };
        let height = if self.has("tall") { 40 } else { 1 };
        let mut board =
            Board::draw("lamps", 3, height, |at| u32::from(at.column) == self.moves % 3, tile);
        if self.has("bad-index") {
            board.cells[0] = 9;
        }
        board
    }

    fn outcome(&self, seat: Option<Seat>, language: Language) -> Option<Outcome> {
        let score = match () {
            () if self.has("outcome-drifts") => self.ticks_after_the_end,
            () if self.has("outcome-per-seat") => seat.is_some().into(),
            () => 0,
        };
        (self.moves >= GOAL)
            .then(|| Outcome::solo(language.pick("Done.", "Listo."), Finish::Won, score))
    }
}

impl Game for Counter {
    fn describe(language: Language) -> Manifest {
        let key = if is_selected("keys-by-language") { language.pick('c', 'k') } else { 'c' };
        let mode = Mode::turn_based("plain", "Normal")
            .action(Action::new("count", language.pick("Count", "Contar")).key(key))
            .setting(Setting::number("level", "Level", 1..=2, 1))
            .strength("only", "Normal");
        let spanish = if is_selected("untranslated") {
            "Count to the goal."
        } else {
            "Cuente hasta la meta."
        };
        Manifest::new("faulty", "Faulty")
            .summary(language.pick("Count to the goal.", spanish))
            .mode(mode)
    }

    fn start(_setup: &Setup) -> Result<Self, StartError> {
        if is_selected("refuses") { Err(StartError::UnknownMode) } else { Ok(Self::default()) }
    }

    fn input(&mut self, _seat: Seat, input: Input<'_>) -> Verdict {
        if let Input::Click { position, .. } = input {
            assert!(position.is_within(3, 1) || !self.has("trusts-clicks"), "off the board");
        }
        if input != Input::Press("count") && input != Input::Line("count") || self.moves >= GOAL {
            return Verdict::Rejected;
        }
        self.moves += 1;
        ficha_sdk::log(format!("counted {}", self.moves));
        self.trap_if_selected();
        (self.frames, self.bonus) = (4, self.side_effects.get());
        Verdict::Moved
    }

    fn tick(&mut self) {
        self.ticks += 1;
        self.ticks_after_the_end += u32::from(self.moves >= GOAL);
        if !self.has("endless") {
            self.frames = self.frames.saturating_sub(1);
        }
    }

    fn view(&self, seat: Option<Seat>, language: Language) -> View {
        let is_spanish = language == Language::SPANISH;
        if self.has("view-meddles")
            || self.has("view-counts")
            || (is_spanish && self.has("spanish-meddles"))
        {
            self.cause_side_effect();
        }
        let bonus = match () {
            () if self.has("view-counts") => self.side_effects.get(),
            () if self.has("spanish-differs") => is_spanish.into(),
            () if self.has("restless") && self.moves < GOAL => self.ticks,
            () if self.has("false-quiet") => self.frames,
            () => self.bonus,
        };
        let number = if self.has("message-numbers") { MOVES_BEFORE_FAULT } else { self.moves };
        let message = Message { number, text: self.moves.to_string(), tone: Tone::Plain };
        let view = View::new(self.board())
            .stat("moves", language.pick("Moves", "Jugadas"), self.moves)
            .stat("bonus", "", bonus)
            .messages(vec![message])
            .prompt(is_selected("asks").then(|| Prompt::command("?")))
            .pace(if self.frames > 0 { Pace::Animating } else { Pace::Idle })
            .private(self.has("turn-per-seat") && seat.is_some())
            .outcome(self.outcome(seat, language));
        if self.has("active-after-end") { view.active([0]) } else { view }
    }

    fn suggest(&self, _seat: Seat, _strength: u8, _rng: &mut Rng) -> Plan {
        if self.has("suggest-meddles") {
            self.cause_side_effect();
        }
        Plan::new().press(if self.has("unknown-action") { "jump" } else { "count" })
    }

    fn deepen(&self, _seat: Seat, _strength: u8, depth: u8, _rng: &mut Rng) -> Option<Plan> {
        if self.has("deepen-meddles") {
            self.cause_side_effect();
        }
        (depth < 3).then(|| Plan::new().press("count"))
    }

    fn progress_to_keep(&self, _seat: Seat, latest: &str) -> Option<String> {
        assert!(latest.is_ascii() || !self.has("trusts-progress"), "not my progress");
        if self.has("progress-counts") {
            self.cause_side_effect();
        }
        Some(if self.has("much-progress") {
            "x".repeat(70_000)
        } else {
            self.side_effects.get().to_string()
        })
    }

    fn offered_settings(_mode: &str, _progress: &str, _language: Language) -> Vec<Setting> {
        let most = if is_selected("next-locked") {
            1
        } else if is_selected("offers-more") {
            3
        } else {
            2
        };
        vec![Setting::number("level", "Level", 1..=most, 1)]
    }

    fn next_match(&self, _language: Language) -> Option<FollowUp> {
        Some(FollowUp::new("").number("level", if self.has("no-such-next") { 3 } else { 2 }))
    }

    fn present() -> Preferences {
        match () {
            () if is_selected("resign-fails") => Preferences::new().resign_action("count"),
            () if is_selected("no-such-mode") => Preferences::new().recommended_mode("gone"),
            () if is_selected("no-such-panel") => Preferences::new().tail_panel("gone"),
            () => Preferences::new(),
        }
    }

    fn quiet_ticks(&self) -> u32 {
        if self.has("false-quiet") { 1000 } else { 0 }
    }
}
