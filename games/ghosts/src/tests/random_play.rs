//! Random input from any seat at any time.

use proptest::prelude::{any, prop_assert_eq, proptest};
use proptest::sample::select;

use super::*;
use crate::rules::{Kind, Side};

const ACTIONS: [&str; 8] = ["up", "down", "left", "right", "select", "cancel", "peek", "fly"];
const LINES: [&str; 10] =
    ["", "1", "2", "7 7", "-1 -1", "n", "no", "ñ 日本", "1 2 3", "99999999999999999999"];

/// One input, and the seat that sends it.
#[derive(Clone, Debug)]
pub struct Play(Seat, Gesture);

#[derive(Clone, Debug)]
enum Gesture {
    Fixed(Input<'static>),
    Line(String),
}

impl Play {
    pub fn apply(&self, game: &mut Ghosts) -> Verdict {
        match &self.1 {
            Gesture::Fixed(input) => game.input(self.0, *input),
            Gesture::Line(line) => game.input(self.0, Input::Line(line)),
        }
    }
}

/// Mixes invalid input with enough legal moves to finish a match. It uses only public information.
#[derive(Debug)]
pub struct RandomPlayer(Rng);

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        Self(Rng::seed_from_u64(seed))
    }

    pub fn next_play(&mut self, ghosts: &Ghosts) -> Play {
        let (game, rng) = (&ghosts.game, &mut self.0);
        let side = game.turn();
        if rng.random_ratio(2, 3) {
            let fits = |&at: &Cell| match ghosts.controls.selected() {
                _ if game.unplaced().is_some() => game.check_placement(at).is_ok(),
                Some(from) => game.check_move(from, at).is_ok(),
                None => game.check_ghost(at).is_ok(),
            };
            let cells: Vec<_> = Cell::all().filter(fits).collect();
            // The more forward of two, so that the sides meet.
            let forward = cells.sample(rng, 2).min_by_key(|at| at.distance(side.goals()[0]));
            match forward {
                Some(&at) if rng.random() => return Play(side.seat(), Gesture::Line(typed(at))),
                Some(&at) => return Play(side.seat(), Gesture::Fixed(primary(at.position()))),
                None => {}
            }
        }
        let far = [0, 1, 2, 3, 4, 5, 6, u16::MAX];
        let position = Position::new(*far.choose(rng).unwrap(), *far.choose(rng).unwrap());
        let input = match rng.random_range(0..12) {
            0..4 => Input::Press(ACTIONS.choose(rng).unwrap()),
            4..8 => Input::Line(LINES.choose(rng).unwrap()),
            8 => primary(position),
            9 => Input::Click { board: "attic", position, button: Button::Secondary },
            10 => Input::Line("s"),
            _ => *[Input::SeatLeft, Input::Backspace, Input::Release("up")].choose(rng).unwrap(),
        };
        Play(*[side.seat(), 0, 1, 200].choose(rng).unwrap(), Gesture::Fixed(input))
    }
}

const fn primary(position: Position) -> Input<'static> {
    Input::Click { board: "castle", position, button: Button::Primary }
}

fn check_tiles(board: &Board) {
    for tile in &board.palette {
        assert!(tile.ascii.is_ascii() && !tile.ascii.trim().is_empty(), "{tile:?}");
        for glyph in [&tile.glyph, &tile.ascii] {
            assert!(glyph.chars().count() <= board.cell_width.into(), "{tile:?}");
        }
        assert_eq!(
            tile.sprites.iter().map(|sprites| sprites.rows.len()).collect::<Vec<_>>(),
            [2, 3, 4]
        );
        for Sprite { rows } in &tile.sprites {
            assert!(rows.iter().all(|row| row.chars().count() <= 2 * rows.len()), "{tile:?}");
        }
    }
}

fn check_counts(table: &Table) {
    let game = &table.game.game;
    let on_board = Side::BOTH.map(|side| {
        let own = Cell::all().filter(|&at| game.ghost_at(at, None).is_some_and(|g| g.side == side));
        let kinds: Vec<_> = own.filter_map(|at| game.kind_at(at)).collect();
        [Kind::Good, Kind::Bad].map(|kind| kinds.iter().filter(|&&k| k == kind).count() as i64)
    });
    assert_eq!(counts(table), on_board.as_flattened());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_input_keeps_the_counts_true_the_tiles_fitting_and_the_outcome_fixed(
        seed in any::<u64>(),
        mode in select(&["duel", "computer"][..]),
        difficulty in select(&DIFFICULTIES[..]),
        placement in select(&PLACEMENTS[..]),
    ) {
        let mut table = start(mode, seed, difficulty, placement);
        let mut random_player = RandomPlayer::new(seed);
        let mut outcome = None;
        for step in 0..300 {
            let moves = table.game.game.moves();
            let verdict = random_player.next_play(&table.game).apply(&mut table.game);
            if verdict != Verdict::Moved {
                prop_assert_eq!(table.game.game.moves(), moves);
            }
            table.tick(step % 7 * 3);
            table.seat = [None, Some(0), Some(1)][step as usize % 3];
            let view = table.view();
            check_tiles(&view.board);
            if outcome.is_some() {
                prop_assert_eq!((verdict, &view.outcome), (Verdict::Rejected, &outcome));
            }
            outcome = view.outcome;
            if verdict == Verdict::Moved && table.game.game.unplaced().is_none() {
                check_counts(&table);
            }
        }
    }

    #[test]
    fn the_ticks_between_inputs_change_nothing(
        seed in any::<u64>(),
        placement in select(&PLACEMENTS[..]),
    ) {
        let [mut hasty, mut patient] = [(); 2].map(|()| start("duel", seed, "normal", placement));
        let mut random_player = RandomPlayer::new(seed);
        for _ in 0..300 {
            let play = random_player.next_play(&hasty.game);
            prop_assert_eq!(play.apply(&mut hasty.game), play.apply(&mut patient.game));
            patient.tick(30);
        }
        hasty.tick(30);
        prop_assert_eq!(hasty.view(), patient.view());
    }
}
