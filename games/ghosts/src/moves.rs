//! The legal moves. They follow from where the ghosts stand, and never from their kinds.

use ficha_sdk::prelude::*;

use crate::controls::Controls;
use crate::rules::{Cell, Match, Side};

/// Ticks before each answer of a move, so that a person can follow it.
const PAUSE: u32 = 8;

pub fn legal(game: &Match, controls: &Controls, side: Side) -> Vec<LegalMove> {
    if game.ending().is_some() || game.turn() != side {
        return Vec::new();
    }
    if game.unplaced().is_some() {
        let free = Cell::all().filter(|&cell| game.check_placement(cell).is_ok());
        return free.map(|cell| placing(controls, cell).labelled(typed(cell))).collect();
    }
    let steps = |from: Cell| {
        Direction::ALL.into_iter().filter_map(move |way| Some([from, from.step(way)?]))
    };
    let allowed =
        Cell::all().flat_map(steps).filter(|&[from, to]| game.check_move(from, to).is_ok());
    allowed.map(|cells| moving(controls, cells).labelled(cells.map(typed).join(" to "))).collect()
}

pub fn placing(controls: &Controls, cell: Cell) -> Plan {
    answer(afresh(controls), cell)
}

pub fn moving(controls: &Controls, cells: [Cell; 2]) -> Plan {
    cells.into_iter().fold(afresh(controls), |plan, cell| answer(plan.wait(PAUSE), cell))
}

fn afresh(controls: &Controls) -> Plan {
    if controls.has_partial_answer() { Plan::new().press("cancel") } else { Plan::new() }
}

fn answer(plan: Plan, cell: Cell) -> Plan {
    plan.line(typed(cell)).pointing_at([cell.position()])
}

fn typed(cell: Cell) -> String {
    format!("{} {}", cell.row(), cell.column())
}
