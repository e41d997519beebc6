//! Plays a game natively, as the host would, for `cargo test`.

use rand::SeedableRng;

use crate::bindings::generated::exports::ficha::game::advisor::Step;
use crate::{
    Board, Button, Chosen, Game, Input, Language, Mode, Outcome, Pace, Player, Position,
    PromptKind, Rng, Seat, Setting, SettingKind, SettingValue, Setup, StatValue, Timing, Trigger,
    Verdict, View,
};

/// The most ticks that one animation may take; the host gives up at the same point.
const MAX_ANIMATION_TICKS: u32 = 10_000;

/// The settings that the host adds.
const PLAYERS: &str = "players";
const STRENGTH: &str = "strength";

/// A match under test. Its methods panic where a test has gone wrong, as on an unknown mode or stat.
///
/// Until a [`seat`](Self::seat) is chosen, input goes to the first active one and views are an
/// onlooker's. In a turn-based mode each input is followed by the ticks of its animation; to look at
/// an animation, call [`game`](Self::game) directly.
///
/// The computer's seats move only when asked to, by [`auto`](Self::auto) or by input in their turn.
#[derive(Debug)]
pub struct Table<G> {
    /// The match itself.
    pub game: G,
    /// The seat that acts and views.
    pub seat: Option<Seat>,
    /// The language of the views: English at first.
    pub language: Language,
    mode: Mode,
    last_message_read: u32,
}

impl<G: Game> Table<G> {
    /// Starts `mode` with its default settings.
    pub fn start(mode: &str, seed: u64) -> Self {
        Self::from_setup(&Self::setup(mode, seed, &[]))
    }

    /// A setup for `mode`, with players named as the host names them, and these settings as `--set` takes them.
    pub fn setup(mode: &str, seed: u64, settings: &[(&str, &str)]) -> Setup {
        let mode = Self::find_mode(mode);
        for &(id, _) in settings {
            let is_known = mode.settings.iter().any(|setting| setting.id == id)
                || id == PLAYERS && mode.seats.least < mode.seats.most
                || id == STRENGTH && !mode.seats.computer.is_empty();
            assert!(is_known, "no setting {id}");
        }
        let given = |id: &str| settings.iter().find(|given| given.0 == id).map(|given| given.1);
        let choose = |setting: &Setting| Chosen {
            id: setting.id.clone(),
            value: setting_value(&setting.kind, given(&setting.id)),
        };
        let computers = &mode.seats.computer;
        let player = |seat: Seat| {
            let computer = computers.contains(&seat);
            let name = match (computer, computers.len()) {
                (false, _) => format!("Player {}", seat + 1),
                (true, 1) => "Computer".into(),
                (true, _) => format!("Computer {}", seat + 1),
            };
            Player { name, computer }
        };
        let strength = (!computers.is_empty()).then(|| {
            let find = |id: &str| mode.strengths.iter().position(|strength| strength.id == id);
            let named = G::present().default_strength.and_then(|id| find(&id));
            let index = given(STRENGTH).map_or(named.or(Some(mode.strengths.len() / 2)), find);
            let value = SettingValue::Number(index.expect("no such strength") as i64);
            Chosen { id: STRENGTH.into(), value }
        });
        let seats = given(PLAYERS)
            .map_or(mode.seats.least, |count| count.parse().expect("players is a number"));
        Setup {
            mode: mode.id.clone(),
            settings: mode.settings.iter().map(choose).chain(strength).collect(),
            seed,
            players: (0..seats).map(player).collect(),
        }
    }

    /// Starts from a setup of your own.
    pub fn from_setup(setup: &Setup) -> Self {
        let game = G::start(setup).unwrap_or_else(|error| panic!("start refused: {error:?}"));
        let mode = Self::find_mode(&setup.mode);
        let mut table =
            Self { game, seat: None, language: Language::ENGLISH, mode, last_message_read: 0 };
        table.finish_animation();
        table
    }

    fn find_mode(id: &str) -> Mode {
        let mut modes = G::describe(Language::ENGLISH).modes.into_iter();
        modes.find(|mode| mode.id == id).unwrap_or_else(|| panic!("no mode {id}"))
    }

    /// Sends an input.
    pub fn send(&mut self, input: Input<'_>) -> Verdict {
        let verdict = self.game.input(self.acting_seat(), input);
        self.finish_animation();
        verdict
    }

    /// Presses an action, and lets it go at once if it is one that can be held. To keep it down,
    /// [`send`](Self::send) the press.
    pub fn press(&mut self, action: &str) -> Verdict {
        let seat = self.acting_seat();
        let verdict = self.game.input(seat, Input::Press(action));
        if self
            .mode
            .actions
            .iter()
            .any(|known| known.id == action && known.trigger == Trigger::Hold)
        {
            self.game.input(seat, Input::Release(action));
        }
        self.finish_animation();
        verdict
    }

    /// Types a line and Enter, in the way that the prompt takes them.
    pub fn line(&mut self, line: &str) -> Verdict {
        let seat = self.acting_seat();
        let prompt = self.game.view(Some(seat), self.language).prompt;
        if prompt.is_none_or(|prompt| prompt.kind != PromptKind::Characters) {
            return self.send(Input::Line(line));
        }
        line.chars().for_each(|character| _ = self.game.input(seat, Input::Character(character)));
        let verdict = self.game.input(seat, Input::Line(""));
        self.finish_animation();
        verdict
    }

    /// Clicks a cell of the main board.
    pub fn click(&mut self, row: u16, column: u16) -> Verdict {
        let board = &self.view().board.id;
        let position = Position::new(row, column);
        self.send(Input::Click { board, position, button: Button::Primary })
    }

    /// Lets `ticks` pass.
    pub fn tick(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.game.tick());
    }

    /// Has the computer player take one decision. Returns whether it had anything to do.
    pub fn auto(&mut self, strength: u8, seed: u64) -> bool {
        self.auto_to_depth(strength, 0, seed)
    }

    /// As [`auto`](Self::auto), by the last plan of [`Game::deepen`] up to `depth`. There is no fuel here
    /// to end the search.
    pub fn auto_to_depth(&mut self, strength: u8, depth: u8, seed: u64) -> bool {
        let (seat, rng) = (self.acting_seat(), || Rng::seed_from_u64(seed));
        let quick = self.game.suggest(seat, strength, &mut rng());
        let deeper =
            (1..=depth).map_while(|depth| self.game.deepen(seat, strength, depth, &mut rng()));
        let plan = deeper.last().unwrap_or(quick);
        for step in &plan.steps {
            match step {
                Step::Send(input) => _ = self.game.input(seat, Input::borrowed(input)),
                Step::Wait(ticks) => self.tick(*ticks),
            }
        }
        self.finish_animation();
        !plan.steps.is_empty()
    }

    /// The view.
    pub fn view(&self) -> View {
        self.game.view(self.seat, self.language)
    }

    /// The scene that goes with the view.
    pub fn scene(&self) -> crate::media::Scene {
        self.game.scene(self.seat, self.language)
    }

    /// The ids of the view's tiles, on any board, that the scene gives no name.
    pub fn unnamed_tiles(&self) -> Vec<String> {
        let (view, scene) = (self.view(), self.scene());
        let tiles =
            [view.board].into_iter().chain(view.side_boards).flat_map(|board| board.palette);
        tiles.map(|tile| tile.id).filter(|id| scene.name_of(id).is_none()).collect()
    }

    /// The ids of the main board's tiles, top row first.
    pub fn tiles(&self) -> Vec<Vec<String>> {
        let board = self.view().board;
        rows(&board, |tile| tile.id.clone())
    }

    /// The main board in its ASCII glyphs, top row first.
    pub fn picture(&self) -> Vec<String> {
        let board = self.view().board;
        let width = usize::from(board.cell_width);
        let rows = rows(&board, |tile| format!("{:^width$}", tile.ascii));
        rows.iter().map(|row| row.concat()).collect()
    }

    /// The value of a number stat.
    pub fn stat(&self, id: &str) -> i64 {
        match self.view().stats.into_iter().find(|stat| stat.id == id).map(|stat| stat.value) {
            Some(StatValue::Number(number)) => number,
            other => panic!("stat {id} is no number: {other:?}"),
        }
    }

    /// The messages that are new since the last call.
    pub fn messages(&mut self) -> Vec<String> {
        let mut messages = self.view().messages;
        messages.retain(|message| message.number > self.last_message_read);
        self.last_message_read = messages.last().map_or(self.last_message_read, |last| last.number);
        messages.into_iter().map(|message| message.text).collect()
    }

    /// The outcome, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.view().outcome
    }

    fn acting_seat(&self) -> Seat {
        match self.mode.seats.most {
            1 => 0,
            _ => self.seat.or_else(|| self.view().active.first().copied()).unwrap_or(0),
        }
    }

    fn finish_animation(&mut self) {
        let mut ticks = 0;
        while self.mode.timing == Timing::TurnBased
            && self.game.view(None, self.language).pace == Pace::Animating
        {
            assert!(ticks < MAX_ANIMATION_TICKS, "the animation does not end");
            self.game.tick();
            ticks += 1;
        }
    }
}

fn setting_value(kind: &SettingKind, given: Option<&str>) -> SettingValue {
    match kind {
        SettingKind::Choice(choice) => {
            SettingValue::Choice(given.unwrap_or(&choice.default).into())
        }
        SettingKind::Text(text) => SettingValue::Text(given.unwrap_or(&text.default).into()),
        SettingKind::Number(number) => SettingValue::Number(
            given.map_or(number.default, |given| given.parse().expect("the setting is a number")),
        ),
    }
}

fn rows(board: &Board, show: impl Fn(&crate::Tile) -> String) -> Vec<Vec<String>> {
    let row =
        |cells: &[u16]| cells.iter().map(|&cell| show(&board.palette[usize::from(cell)])).collect();
    board.cells.chunks(usize::from(board.width).max(1)).map(row).collect()
}
