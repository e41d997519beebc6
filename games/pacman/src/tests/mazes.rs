//! What every maze must be like.

use super::*;
use crate::maze::{HEIGHT, HOUSE_EXIT, WIDTH};

#[test]
fn every_corridor_is_reachable_and_none_is_a_dead_end() {
    for Level { maze, .. } in levels() {
        for cell in corridors(maze) {
            assert!(maze.distance(maze.start, cell) < u8::MAX, "{cell:?}");
            assert!(maze.ways(cell).count() >= 2, "{cell:?}");
        }
    }
}

#[test]
fn mazes_are_symmetric() {
    for Level { maze, .. } in levels() {
        let kind = |cell| (std::mem::discriminant(&maze.ground(cell)), maze.dots.contains(cell));
        for cell in Cell::all() {
            assert_eq!(kind(cell), kind(Cell::at(cell.row(), WIDTH - 1 - cell.column())));
        }
    }
}

#[test]
fn a_big_dot_lies_near_each_corner() {
    for Level { maze, .. } in levels() {
        assert_eq!(maze.big_dots.count(), 4);
        for (row, column) in [(0, 0), (0, WIDTH - 1), (HEIGHT - 1, 0), (HEIGHT - 1, WIDTH - 1)] {
            assert!(maze.big_dots.iter().any(|dot| dot.gap(Cell::at(row, column)) <= 4));
        }
    }
}

#[test]
fn classic_is_walled_all_round_and_arcade_has_side_tunnels() {
    let on_edge = |cell: &Cell| {
        [0, HEIGHT - 1].contains(&cell.row()) || [0, WIDTH - 1].contains(&cell.column())
    };
    let openings = levels().map(|level| corridors(level.maze).filter(on_edge).count());
    assert_eq!(openings, [0, 2, 4, 2]);
}

#[test]
fn the_house_is_where_the_ghosts_expect_it() {
    for Level { maze, .. } in levels() {
        assert_eq!(HOUSE_CELLS.map(|home| maze.ground(home)), [Ground::House; 3]);
        assert_eq!(maze.ground(HOUSE_EXIT), Ground::Corridor);
        assert!(matches!(maze.ground(HOUSE_EXIT.beside(Direction::Down)), Ground::Door(_)));
    }
}

#[test]
fn the_outline_of_the_walls_never_forks_or_breaks_off() {
    for Level { maze, .. } in levels() {
        for cell in Cell::all() {
            let (Ground::Wall(outline) | Ground::Door(outline)) = maze.ground(cell) else {
                continue;
            };
            let arms = Direction::ALL.into_iter().filter(|&way| outline.has_arm(way)).count();
            assert!(arms == 0 || arms == 2, "row {}, column {}", cell.row(), cell.column());
        }
    }
}
