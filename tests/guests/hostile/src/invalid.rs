//! Manifests and views that are well typed, and break the contract all the same.

use ficha_sdk::prelude::*;

pub fn manifest(fault: &str, manifest: &mut Manifest) {
    let mode = &mut manifest.modes[0];
    match fault {
        "zero-rate" => mode.tick_rate = 0,
        "absurd-rate" => mode.tick_rate = u16::MAX,
        "ctrl-c" => mode.actions.push(Action::new("quit", "Quit").key('\x03')),
        "escape-key" => mode.actions.push(Action::new("quit", "Quit").key('\x1b')),
        "absent-seat" => mode.seats.computer.push(7),
        "path-id" => manifest.id = "../x".into(),
        _ => {}
    }
}

pub fn view(fault: &str, view: &mut View) {
    let sized =
        |width, height| Board::draw("main", width, height, |_| (), |()| Tile::new("dot", ".", "."));
    let board = &mut view.board;
    match fault {
        "short-board" => _ = board.cells.pop(),
        "bad-index" => board.cells[0] = 1,
        "wide-board" => *board = sized(201, 1),
        "tall-board" => *board = sized(1, 101),
        "thin-cells" => board.cell_width = 0,
        "few-labels" => board.row_labels = vec!["1".into()],
        "lost-focus" => board.focus = Focus::Cursor(Position::new(2, 0)),
        "path-tile" => board.palette[0].id = "../x".into(),
        "escaping-id" => board.id = "\x1b[2J".into(),
        "twin-boards" => view.side_boards.push(sized(1, 1)),
        "absent-seat" => view.active = vec![1],
        "no-standings" => view.outcome = Some(Outcome { summary: "?".into(), seats: Vec::new() }),
        "endless-animation" => view.pace = Pace::Animating,
        _ => {}
    }
}
