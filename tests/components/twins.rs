//! Plays one match twice over, in the sandbox and natively, and compares all that either says.

use ficha::contract::{Button, Input, Mode, Seat, Step, Verdict};
use ficha::{Game, Language, Loader, Match};
use ficha_sdk as sdk;
use ficha_sdk::rand::SeedableRng;
use ficha_sdk::testing::Table;
use ficha_test_support::{Home, repository};

use crate::plain::{Plain, difference};
use crate::random_play::{RandomPlayer, RandomStep};

const LANGUAGES: [(Language, sdk::Language); 2] =
    [(Language::English, sdk::Language::ENGLISH), (Language::Spanish, sdk::Language::SPANISH)];
const SEEDS: [u64; 3] = [0, 7, u64::MAX];
const WHIMS: usize = 30;

pub fn assert_same_game<G: sdk::Game>(id: &str) {
    let home = Home::new();
    let path = repository().join(format!("host/bundled/{id}.wasm"));
    let game = Loader::new(home.path("cache")).open(path).unwrap();
    for (language, native) in LANGUAGES {
        assert_same("manifest", game.manifest(language), &G::describe(native));
    }
    for mode in &game.manifest(Language::English).modes {
        let telling = SEEDS.map(|seed| Twins::<G>::play(&game, mode, seed));
        assert!(telling.iter().sum::<usize>() >= 10, "the games hardly heeded the random_play");
    }
}

#[track_caller]
fn assert_same(what: &str, component: &impl Plain, native: &impl Plain) {
    if let Some(found) = difference(&component.plain(), &native.plain()) {
        panic!("{what}{found} natively. If the game's sources changed, run scripts/bundle.");
    }
}

struct Twins<G> {
    component: Match,
    native: G,
    seats: Seat,
    /// The inputs that were not rejected.
    heeded: usize,
}

impl<G: sdk::Game> Twins<G> {
    /// Returns how many inputs were heeded.
    fn play(game: &Game, mode: &Mode, seed: u64) -> usize {
        println!("mode {}, seed {seed}", mode.id);
        let mut random_play = RandomPlayer::new(seed);
        let mut twins = Self::start(game, mode, seed, &random_play.choices(mode));
        for _ in 0..WHIMS {
            twins.compare_views();
            let view = twins.component.view(None, Language::English).unwrap();
            let seat = random_play.seat(mode, &view);
            let steps = match random_play.next_step(mode, &view) {
                RandomStep::Do(steps) => steps,
                RandomStep::Ask { strength, seed } => twins.suggest(seat, strength, seed),
            };
            steps.iter().for_each(|step| twins.take(seat, step));
        }
        twins.compare_views();
        twins.heeded
    }

    fn start(game: &Game, mode: &Mode, seed: u64, choices: &[(String, String)]) -> Self {
        let choices: Vec<_> = choices.iter().map(|(id, value)| (&**id, &**value)).collect();
        let setup = game.setup(Some(&mode.id), seed, &choices, Language::English).unwrap();
        let native = Table::<G>::setup(&mode.id, seed, &choices);
        let component = Match::start(game, &setup).unwrap();
        Self { component, native: G::start(&native).unwrap(), seats: mode.seats.least, heeded: 0 }
    }

    fn compare_views(&mut self) {
        for viewer in (0..self.seats).map(Some).chain([None]) {
            for (language, native) in LANGUAGES {
                let view = self.component.view(viewer, language).unwrap();
                assert_same("view", &*view, &self.native.view(viewer, native));
            }
        }
    }

    fn suggest(&mut self, seat: Seat, strength: u8, seed: u64) -> Vec<Step> {
        let plan = self.component.suggest(seat, strength, seed).unwrap();
        let mut rng = sdk::Rng::seed_from_u64(seed);
        assert_same("plan", &plan, &self.native.suggest(seat, strength, &mut rng));
        plan.steps
    }

    fn take(&mut self, seat: Seat, step: &Step) {
        match step {
            Step::Send(input) => {
                let verdict = self.component.input(seat, input).unwrap();
                assert_same("verdict", &verdict, &self.native.input(seat, native_input(input)));
                self.heeded += usize::from(verdict != Verdict::Rejected);
            }
            Step::Wait(ticks) => {
                self.component.tick(*ticks).unwrap();
                (0..*ticks).for_each(|_| self.native.tick());
            }
            other => panic!("{other:?}"),
        }
    }
}

fn native_input(input: &Input) -> sdk::Input<'_> {
    match input {
        Input::Press(action) => sdk::Input::Press(action),
        Input::Release(action) => sdk::Input::Release(action),
        Input::Character(character) => sdk::Input::Character(*character),
        Input::Backspace => sdk::Input::Backspace,
        Input::Line(line) => sdk::Input::Line(line),
        Input::Click { board, position, button } => sdk::Input::Click {
            board,
            position: sdk::Position::new(position.row, position.column),
            button: match button {
                Button::Primary => sdk::Button::Primary,
                Button::Secondary => sdk::Button::Secondary,
                _ => sdk::Button::Middle,
            },
        },
        Input::SeatLeft => sdk::Input::SeatLeft,
        Input::SeatReturned => sdk::Input::SeatReturned,
        other => panic!("{other:?}"),
    }
}
