//! What every maze must be like.

use super::cell::WIDTH;
use super::*;

fn mazes() -> impl Iterator<Item = &'static Maze> {
    std::iter::once(&CLASSIC).chain(&ARCADE).chain(&DELUXE).map(|maze| &**maze)
}

#[test]
fn every_corridor_is_reachable_and_none_is_a_dead_end() {
    for maze in mazes() {
        for cell in maze.corridors() {
            assert!(maze.distance(maze.start, cell) < u8::MAX, "{cell:?}");
            assert!(maze.ways(cell).count() >= 2, "{cell:?}");
        }
    }
}

#[test]
fn mazes_are_symmetric() {
    for maze in mazes() {
        let kind = |cell| (std::mem::discriminant(&maze.ground(cell)), maze.dots.contains(cell));
        for cell in Cell::all().filter(|cell| cell.column() < maze.width) {
            assert_eq!(kind(cell), kind(Cell::at(cell.row(), maze.width - 1 - cell.column())));
        }
    }
}

#[test]
fn a_big_dot_lies_near_each_corner() {
    for maze in mazes() {
        assert_eq!(maze.big_dots.count(), 4);
        for (row, column) in
            [(0, 0), (0, maze.width - 1), (HEIGHT - 1, 0), (HEIGHT - 1, maze.width - 1)]
        {
            let reach = if maze.width == WIDTH { 4 } else { 6 };
            assert!(maze.big_dots.iter().any(|dot| dot.gap(Cell::at(row, column)) <= reach));
        }
    }
}

#[test]
fn classic_is_walled_all_round_and_the_others_have_side_tunnels() {
    let openings = |maze: &Maze| {
        let on_edge = |cell: &Cell| {
            [0, HEIGHT - 1].contains(&cell.row()) || [0, maze.width - 1].contains(&cell.column())
        };
        maze.corridors().filter(on_edge).count()
    };
    assert_eq!(mazes().map(openings).collect::<Vec<_>>(), [0, 2, 4, 2, 2, 4, 2, 4]);
}

#[test]
fn the_house_is_where_the_ghosts_expect_it() {
    for maze in mazes().filter(|maze| maze.width == WIDTH) {
        assert_eq!(HOUSE_CELLS.map(|home| maze.ground(home)), [Ground::House; 3]);
        assert_eq!(maze.ground(HOUSE_EXIT), Ground::Corridor);
        assert!(matches!(maze.ground(HOUSE_EXIT.beside(Direction::Down)), Ground::Door(_)));
    }
}

#[test]
fn the_outline_of_the_walls_never_forks_or_breaks_off() {
    for maze in mazes() {
        for cell in Cell::all() {
            let (Ground::Wall(outline) | Ground::Door(outline)) = maze.ground(cell) else {
                continue;
            };
            let arms = Direction::ALL.into_iter().filter(|&way| outline.has_arm(way)).count();
            assert!(arms == 0 || arms == 2, "row {}, column {}", cell.row(), cell.column());
        }
    }
}
