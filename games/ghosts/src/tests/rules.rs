//! The castle, placing, capturing and winning.

use super::*;
use crate::rules::{Kind, Side};

fn summary(table: &Table) -> String {
    table.outcome().unwrap().summary
}

fn finishes(table: &Table) -> Vec<Finish> {
    table.outcome().unwrap().seats.iter().map(|seat| seat.finish).collect()
}

#[test]
fn the_castle_is_six_by_six_with_row_one_at_the_bottom_and_exits_in_the_corners() {
    let table = start("duel", 1, "normal", "random");
    assert_eq!(
        table.picture(),
        [
            " |_|  F2   F2   F2   F2   |_| ",
            "  _   F2   F2   F2   F2    _  ",
            "  _    _    _    _    _    _  ",
            "  _    _    _    _    _    _  ",
            "  _   F1   F1   F1   F1    _  ",
            " |_|  F1   F1   F1   F1   |_| ",
        ]
    );
    assert_eq!(table.tiles()[0], ["exit", "f2", "f2", "f2", "f2", "exit"]);
    assert_eq!(table.tiles()[4], ["empty", "f1", "f1", "f1", "f1", "empty"]);
    let board = table.view().board;
    assert_eq!(board.row_labels, ["6", "5", "4", "3", "2", "1"]);
    assert_eq!(board.column_labels, ["1", "2", "3", "4", "5", "6"]);
    assert!(board.palette.iter().all(|tile| tile.glyph == tile.ascii));
}

#[test]
fn each_difficulty_gives_its_number_of_ghosts_half_good_in_the_home_rows() {
    for (difficulty, half) in DIFFICULTIES.into_iter().zip([4, 2, 1]) {
        let table = start("duel", 5, difficulty, "random");
        assert_eq!(counts(&table), [half; 4]);
        for (rows, id) in [(1..=2, "f1"), (5..=6, "f2")] {
            let own = Cell::all().filter(|at| {
                rows.contains(&at.row())
                    && tile(&table, at.row().into(), at.column().into()).id == id
            });
            let kinds: Vec<_> = own.filter_map(|at| table.game.game.kind_at(at)).collect();
            let count = |kind| kinds.iter().filter(|&&found| found == kind).count() as i64;
            assert_eq!([count(Kind::Good), count(Kind::Bad)], [half; 2]);
        }
    }
}

#[test]
fn the_default_is_eight_ghosts_placed_at_random() {
    let table = Table::start("duel", 1);
    assert_eq!(counts(&table), [4; 4]);
    assert_eq!(prompt(&table), "Player 1, choose a ghost (row column):");
}

#[test]
fn random_placement_puts_either_kind_anywhere_in_columns_two_to_five() {
    let tables: Vec<_> = (0..100).map(|seed| start("duel", seed, "genius", "random")).collect();
    for at in Cell::all() {
        let allowed = [1, 2, 5, 6].contains(&at.row()) && (2..=5).contains(&at.column());
        for kind in [Kind::Good, Kind::Bad] {
            let seen = tables.iter().any(|table| table.game.game.kind_at(at) == Some(kind));
            assert_eq!(seen, allowed, "{kind:?} at {}", typed(at));
        }
    }
}

#[test]
fn manual_placement_goes_player_by_player_and_alternates_from_good() {
    let mut table = start("duel", 1, "expert", "manual");
    for (name, cells) in
        [("Patito", ["2 1", "2 6", "1 2", "1 5"]), ("Pollito", ["5 6", "5 1", "6 3", "6 4"])]
    {
        for (ghost, at) in ["BUENO 1", "MALO 1", "BUENO 2", "MALO 2"].into_iter().zip(cells) {
            let asked = format!("{name}, coloque el fantasma {ghost} de 2 (fila columna):");
            assert_eq!(prompt(&table), asked);
            assert_eq!(table.line(at), Verdict::Moved);
        }
    }
    let kinds = [(2, 1), (2, 6), (5, 6), (6, 4)].map(|(r, c)| table.game.game.kind_at(cell(r, c)));
    assert_eq!(kinds, [Kind::Good, Kind::Bad, Kind::Good, Kind::Bad].map(Some));
    assert_eq!(prompt(&table), "Patito, elija un fantasma (fila columna):");
}

#[test]
fn placing_outside_the_home_rows_on_an_exit_or_on_a_taken_cell_is_refused() {
    let mut table = start("duel", 1, "genius", "manual");
    table.line("2 2");
    let asked = prompt(&table);
    assert_eq!(refusal(&mut table, "3 2"), "Sus fantasmas empiezan en las filas 1 y 2.");
    assert_eq!(refusal(&mut table, "1 6"), "Las salidas deben quedar libres.");
    assert_eq!(refusal(&mut table, "2 2"), "Esa casilla ya está ocupada.");
    assert!(refusal(&mut table, "2 7").contains("fuera del tablero"));
    assert_eq!(prompt(&table), asked);
    table.line("2 3");
    assert_eq!(refusal(&mut table, "2 4"), "Sus fantasmas empiezan en las filas 5 y 6.");
}

#[test]
fn a_capture_names_the_kind_and_lowers_its_count() {
    for (to, kind, left) in [("4 3", "BUENO", [2, 2, 1, 2]), ("3 4", "MALO", [2, 2, 2, 1])] {
        let mut table = arranged(SKIRMISH);
        assert_eq!(counts(&table), [2; 4]);
        type_all(&mut table, ["3 3", to]);
        let eaten = format!("TE HAS COMIDO UN FANTASMA {kind} DE Pollito!");
        assert_eq!(table.messages().last(), Some(&eaten));
        assert_eq!(counts(&table), left);
    }
}

#[test]
fn the_computers_capture_is_told_in_the_third_person() {
    let mut table = start("computer", 0, "normal", "manual");
    table.game.game.arrange(SKIRMISH);
    type_all(&mut table, ["1 2", "2 2", "4 3", "3 3"]);
    let message = table.view().messages.pop().unwrap();
    assert_eq!(message.text, "Pollito SE HA COMIDO UN FANTASMA BUENO DE Patito!");
    assert_eq!(message.tone, Tone::Bad);
}

#[test]
fn a_capture_is_worded_for_the_victim_in_its_own_view_only() {
    let mut table = arranged(SKIRMISH);
    type_all(&mut table, ["3 3", "4 3"]);
    for (seat, tone, text) in [
        (None, Tone::Good, "TE HAS COMIDO UN FANTASMA BUENO DE Pollito!"),
        (Some(0), Tone::Good, "TE HAS COMIDO UN FANTASMA BUENO DE Pollito!"),
        (Some(1), Tone::Bad, "Patito SE HA COMIDO UN FANTASMA BUENO DE USTED!"),
    ] {
        table.seat = seat;
        let message = table.view().messages.pop().unwrap();
        assert_eq!((message.tone, message.text.as_str()), (tone, text));
    }
}

#[test]
fn where_each_has_a_screen_onlookers_are_told_who_captured() {
    let mut setup = Table::setup("duel", 0, &[("placement", "manual")]);
    setup.settings.push(Chosen { id: "host:apart".into(), value: SettingValue::Number(1) });
    let mut table = Table::from_setup(&setup);
    table.game.game.arrange(SKIRMISH);
    type_all(&mut table, ["3 3", "4 3"]);
    table.seat = None;
    let message = table.view().messages.pop().unwrap();
    assert_eq!(message.text, "Player 1 HAS EATEN ONE OF Player 2's GOOD GHOSTS!");
}

#[test]
fn capturing_the_last_good_ghost_wins() {
    let mut table = arranged(["..b...", "......", "..g...", "..B...", "......", "..G..."]);
    type_all(&mut table, ["3 3", "4 3"]);
    let sentence = "Patito triunfó sobre Pollito porque capturó todos sus fantasmas buenos!";
    assert_eq!(summary(&table), sentence);
    assert_eq!(finishes(&table), [Finish::Won, Finish::Lost]);
}

#[test]
fn losing_the_last_bad_ghost_wins() {
    let mut table = arranged(["..b...", "......", "..g...", "..B...", "......", "..G..."]);
    type_all(&mut table, ["1 3", "1 4", "4 3", "3 3"]);
    let sentence = "Patito triunfó porque Pollito le capturó todos sus fantasmas malos!";
    assert_eq!(summary(&table), sentence);
    assert_eq!(finishes(&table), [Finish::Won, Finish::Lost]);
}

#[test]
fn a_good_ghost_wins_at_either_exit_on_the_enemys_side() {
    let runners = ["......", "G....G", "..b...", "..B...", "g....g", "......"];
    for (moves, winner) in [
        (&["5 1", "6 1"][..], "Patito"),
        (&["5 6", "6 6"], "Patito"),
        (&["3 3", "3 4", "2 1", "1 1"], "Pollito"),
        (&["3 3", "3 4", "2 6", "1 6"], "Pollito"),
    ] {
        let mut table = arranged(runners);
        type_all(&mut table, moves.iter().copied());
        let sentence = format!("{winner} triunfó al sacar del castillo un fantasma bueno!");
        assert_eq!(summary(&table), sentence);
    }
}

#[test]
fn a_corner_is_an_ordinary_cell_for_a_bad_ghost_and_on_ones_own_side() {
    let mut table = arranged(["......", "B....g", "..b...", "......", "G.....", "......"]);
    type_all(&mut table, ["5 1", "6 1", "5 6", "6 6", "2 1", "1 1", "6 6", "6 5", "6 1", "6 2"]);
    assert_eq!(table.outcome(), None);
    assert_eq!(table.tiles()[0], ["exit", "f1", "empty", "empty", "f2", "exit"]);
    assert_eq!(tile(&table, 1, 1).id, "f1");
}

#[test]
fn a_capture_is_settled_before_an_exit() {
    for (top, ending) in [
        ("b.g...", "Pollito triunfó porque Patito le capturó todos sus fantasmas malos!"),
        ("g.b...", "Patito triunfó sobre Pollito porque capturó todos sus fantasmas buenos!"),
        ("b.bg..", "Patito triunfó al sacar del castillo un fantasma bueno!"),
    ] {
        let mut table = arranged([top, "G.....", "......", "......", "......", "..B..."]);
        type_all(&mut table, ["5 1", "6 1"]);
        assert_eq!(summary(&table), ending);
    }
}

#[test]
fn three_hundred_moves_are_a_draw_against_the_computer_only() {
    let shuffle = ["2 2", "3 2", "5 2", "4 2", "3 2", "2 2", "4 2", "5 2"];
    let [duel, computer] = ["duel", "computer"].map(|mode| {
        let mut table = start(mode, 1, "normal", "random");
        type_all(&mut table, shuffle.into_iter().cycle().take(600));
        assert_eq!(table.stat("moves"), 300);
        table
    });
    assert_eq!(duel.outcome(), None);
    assert_eq!(summary(&computer), "Patito y Pollito empataron tras 300 jugadas.");
    assert_eq!(finishes(&computer), [Finish::Drawn; 2]);
}

#[test]
fn the_winner_of_a_duel_gets_three_points_and_beating_the_computer_gives_none() {
    let modes = Ghosts::describe(Language::SPANISH).modes;
    for (mode, points) in modes.iter().zip([3, 0]) {
        assert_eq!((mode.accounts, mode.win_points), (points > 0, points));
        let mut table = start(&mode.id, 1, "normal", "random");
        type_all(&mut table, ["-1 -1", "s"]);
        let scores: Vec<_> = table.outcome().unwrap().seats.iter().map(|seat| seat.score).collect();
        assert_eq!(scores, [0, points.into()]);
    }
}

#[test]
fn the_manifest_gives_the_host_what_its_menus_need() {
    let modes = Ghosts::describe(Language::SPANISH).modes;
    let seats: Vec<_> = modes.iter().map(|mode| (&*mode.id, &*mode.seats.computer)).collect();
    assert_eq!(seats, [("duel", &[][..]), ("computer", &[Side::Two.seat()])]);
    for mode in &modes {
        let menus = mode.settings.iter().map(|setting| {
            let SettingKind::Choice(setting_kind) = &setting.kind else { panic!("no choice") };
            let labels: Vec<_> = setting_kind.choices.iter().map(|choice| &*choice.label).collect();
            format!("{}: {}", setting.label, labels.join(", "))
        });
        assert_eq!(
            menus.collect::<Vec<_>>(),
            ["Dificultad: NORMAL, EXPERT, GENIUS", "Modo de Juego: ALEATORIO, MANUAL"]
        );
        let strengths: Vec<_> = mode.strengths.iter().map(|strength| &*strength.id).collect();
        assert_eq!(strengths, ["easy", "medium", "hard", "master"]);
        let mut keys = mode.actions.iter().flat_map(|action| &action.bindings);
        let is_typed = |key| matches!(key, Key::Character(typed) if !"wasd".contains(typed));
        assert!(keys.all(|binding| !is_typed(binding.key)));
    }
}

#[test]
fn a_setup_that_the_manifest_does_not_allow_is_refused() {
    let refused = |setup: Setup| Ghosts::start(&setup).unwrap_err();
    let setup = || Table::setup("duel", 1, &[]);
    assert_eq!(refused(Setup { mode: "solo".into(), ..setup() }), StartError::UnknownMode);
    assert_eq!(refused(Setup { players: Vec::new(), ..setup() }), StartError::WrongPlayers);
    for id in ["difficulty", "placement"] {
        assert_eq!(refused(Table::setup("duel", 1, &[(id, "x")])), StartError::bad_setting(id));
    }
}
