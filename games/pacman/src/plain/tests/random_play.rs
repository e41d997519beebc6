//! What must hold whatever is played.

use proptest::prelude::{ProptestConfig, Strategy, any, prop_oneof, proptest};
use proptest::test_runner::RngSeed;

use super::*;
use crate::maze::CellSet;
use crate::plain::chase::{Chase, Event};

/// No ghost in a corridor stays in one cell this long.
const LONGEST_STOP: u32 = 2 * SECOND as u32;

fn check_tick(before: &Chase, after: &Chase, eaten: &[Name]) {
    let maze = after.level.maze;
    assert_eq!(maze.ground(after.hero.cell), Ground::Corridor);
    assert!(maze.distance(before.hero.cell, after.hero.cell) <= 1);
    for (index, (was, is)) in before.ghosts.iter().zip(&after.ghosts).enumerate() {
        assert!(!matches!(maze.ground(is.cell), Ground::Wall(_)), "in a wall: {after:?}");
        if eaten.contains(&is.name) {
            assert_eq!(maze.ground(is.cell), Ground::House);
        } else {
            assert!(is.cell == was.cell || is.cell == was.cell.beside(is.heading), "{after:?}");
            assert!(was.is_in_house(maze) || !is.is_in_house(maze), "went home: {after:?}");
        }
        for (other_was, other_is) in before.ghosts.iter().zip(&after.ghosts).take(index) {
            assert_ne!(is.cell, other_is.cell, "shared a cell: {after:?}");
            let swapped = is.cell == other_was.cell && other_is.cell == was.cell;
            assert!(!swapped, "swapped cells: {after:?}");
        }
    }
}

fn way_to_prey(chase: &Chase) -> Option<Direction> {
    let (maze, hero) = (chase.level.maze, chase.hero.cell);
    let prey = chase.ghosts.iter().find(|ghost| ghost.blue && !ghost.is_in_house(maze))?;
    maze.ways(hero).min_by_key(|&way| maze.distance(prey.cell, hero.beside(way)))
}

#[test]
fn ghosts_never_share_or_swap_cells_or_jam_and_nobody_enters_a_wall() {
    let mut rng = Rng::seed_from_u64(4);
    let (mut meetings, mut ghosts_eaten) = (0, 0);
    for level in levels().into_iter().chain([Variant::Arcade.level(15)]) {
        let mut chase = Chase::new(level);
        let mut stopped = [0; 3];
        for _ in 0..seconds(15 * 60) {
            if rng.random_ratio(1, 5) {
                let way =
                    way_to_prey(&chase).or_else(|| Direction::ALL.into_iter().choose(&mut rng));
                chase.steer(way.unwrap());
            }
            // Far more frights than four big dots give, so that many ghosts are eaten.
            if rng.random_ratio(1, 300) {
                chase.blue_left = 5 * SECOND;
                chase.ghosts.iter_mut().for_each(|ghost| ghost.frighten(&chase.hero, level.maze));
            }
            let (before, mut eaten) = (chase, Vec::new());
            let ending = chase.tick(&mut rng, &mut |event| {
                if let Event::AteGhost(name) = event {
                    eaten.push(name);
                }
            });
            check_tick(&before, &chase, &eaten);
            ghosts_eaten += eaten.len();
            for ((was, is), stopped) in before.ghosts.iter().zip(&chase.ghosts).zip(&mut stopped) {
                let is_stopped = was.cell == is.cell && !is.is_in_house(level.maze);
                *stopped = if is_stopped { *stopped + 1 } else { 0 };
                assert!(*stopped < LONGEST_STOP, "jammed: {chase:?}");
                meetings +=
                    usize::from(is_stopped && !is.blue && was.next_heading() != is.next_heading());
            }
            if ending.is_some() {
                // He comes back somewhere else, and the ghosts go on from where they are.
                let free = level.maze.corridors().filter(|&cell| chase.ghost_at(cell).is_none());
                chase.hero = Hero::new(free.choose(&mut rng).unwrap());
                chase.dots = level.maze.dots;
            }
        }
    }
    assert!(
        meetings > 100 && ghosts_eaten > 100,
        "only {meetings} meetings and {ghosts_eaten} ghosts eaten"
    );
}

fn any_seat() -> impl Strategy<Value = Seat> {
    prop_oneof![9 => 0..1u8, 1 => 1..=Seat::MAX]
}

fn any_input() -> impl Strategy<Value = Input<'static>> {
    let click = |(row, column)| Input::Click {
        board: "maze",
        position: Position::new(row, column),
        button: Button::Primary,
    };
    let others = vec![
        Input::Press("jump"),
        Input::Press(""),
        Input::Release("left"),
        Input::Line("up"),
        Input::Character('ñ'),
        Input::Backspace,
        Input::SeatLeft,
        Input::SeatReturned,
    ];
    prop_oneof![
        6 => proptest::sample::select(&Direction::ALL).prop_map(|way| Input::Press(way.id())),
        1 => any::<(u16, u16)>().prop_map(click),
        1 => proptest::sample::select(others),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_from_any_seat_keeps_the_books_and_never_changes_an_outcome(
        mode in proptest::sample::select(&["classic", "arcade"]),
        seed: u64,
        events in proptest::collection::vec((any_seat(), any_input(), 0..60u32), 80),
    ) {
        let mut table = Table::start(mode, seed);
        for (seat, input, ticks) in events {
            let before = table.view();
            if table.game.input(seat, input) == Verdict::Rejected {
                assert_eq!(table.view(), before);
            } else {
                assert!(seat == 0 && matches!(input, Input::Press(_)));
            }
            table.tick(ticks);
            assert!(before.outcome.is_none() || table.view() == before);

            let Plain { chase, score, .. } = table.game;
            let eaten = |dots: CellSet| dots.iter().filter(|&dot| !chase.dots.contains(dot)).count();
            let maze = chase.level.maze;
            let for_dots = 10 * eaten(maze.dots) + 40 * eaten(maze.big_dots);
            let for_ghosts = score.checked_sub(for_dots.try_into().unwrap()).unwrap();
            assert_eq!(for_ghosts % 100, 0);
        }
    }
}
