//! The typed dialogue.

use super::*;

const CHOOSE: &str = "Patito, elija un fantasma (fila columna):";
const MOVE: &str = "Patito, mueva el fantasma de 3,3 a (fila columna):";
const RETRY: &str = "1. Ingresar Otra Coordenada de movimiento\n\
                     2. Ingresar Otra Coordenada de Selección\n\
                     Elija una opción:";

#[test]
fn player_one_starts_and_a_turn_asks_for_the_ghost_and_then_the_destination() {
    let mut table = arranged(SKIRMISH);
    assert_eq!((table.view().active, prompt(&table)), (vec![0], CHOOSE.into()));
    assert_eq!(table.line("3 3"), Verdict::Accepted);
    assert_eq!(prompt(&table), MOVE);
    assert_eq!(table.line("2 3"), Verdict::Moved);
    assert_eq!([tile(&table, 3, 3).id, tile(&table, 2, 3).id], ["empty", "f1"]);
    assert_eq!(table.messages(), ["Patito movió de 3,3 a 2,3."]);
    assert_eq!(table.view().active, [1]);
}

#[test]
fn it_asks_again_until_the_ghost_is_on_the_board_and_ones_own() {
    let mut table = arranged(SKIRMISH);
    for (line, reason) in [
        ("0 3", "fuera del tablero"),
        ("3 259", "fuera del tablero"),
        ("-9223372036854775808 -1", "fuera del tablero"),
        ("2 2", "no hay ningún fantasma"),
        ("4 3", "es de su rival"),
    ] {
        assert!(refusal(&mut table, line).contains(reason), "{line}");
        assert_eq!(prompt(&table), CHOOSE);
    }
}

#[test]
fn a_bad_destination_offers_another_destination_or_another_ghost() {
    for (line, reason) in [
        ("3 2", "un fantasma suyo"),
        ("4 4", "una casilla"),
        ("1 3", "una casilla"),
        ("3 3", "una casilla"),
        ("7 3", "fuera del tablero"),
    ] {
        for (option, asked) in [("1", MOVE), ("2", CHOOSE)] {
            let mut table = arranged(SKIRMISH);
            table.line("3 3");
            assert!(refusal(&mut table, line).contains(reason), "{line}");
            assert_eq!(prompt(&table), RETRY);
            table.line(option);
            assert_eq!((prompt(&table), table.stat("moves")), (asked.into(), 0));
        }
    }
}

#[test]
fn the_offer_stands_until_one_of_its_options_is_chosen() {
    let mut table = arranged(SKIRMISH);
    table.line("3 3");
    table.line("5 5");
    assert_eq!(refusal(&mut table, "3"), "Las opciones son 1 y 2.");
    assert_eq!(refusal(&mut table, "2 3"), "Las opciones son 1 y 2.");
    assert_eq!(refusal(&mut table, "uno"), "\"uno\" no es un número entero.");
    assert_eq!(prompt(&table), RETRY);
}

#[test]
fn numbers_may_have_commas_tabs_and_line_breaks_between_them() {
    let mut table = arranged(SKIRMISH);
    type_all(&mut table, ["  3,\t3 \r", "2"]);
    assert!(prompt(&table).ends_with("(fila 2; falta la columna):"));
    assert_eq!(table.line("3"), Verdict::Moved);
}

#[test]
fn a_line_that_is_no_coordinate_is_named_and_asked_for_again() {
    let mut table = arranged(SKIRMISH);
    table.line("3 3");
    assert_eq!(refusal(&mut table, "2 x"), "\"x\" no es un número entero.");
    assert_eq!(refusal(&mut table, ""), "No escribió ningún número.");
    assert_eq!(refusal(&mut table, "2 3 4"), "Demasiados números: 3 en vez de 2.");
    assert_eq!(prompt(&table), MOVE);
}

#[test]
fn minus_one_twice_resigns_after_a_confirmation() {
    for yes in ["s", "S", "sí", " SÍ \r", "si\u{301}", "si", "y", "Yes"] {
        let mut table = arranged(SKIRMISH);
        table.line("-1 -1");
        assert_eq!(prompt(&table), "Patito, ¿seguro que desea retirarse? (s/n)");
        assert_eq!(table.line(yes), Verdict::Moved);
        let outcome = table.outcome().unwrap();
        assert_eq!(outcome.summary, "Pollito triunfó por retiro de Patito!");
        assert_eq!(outcome.seats[1].finish, Finish::Won);
    }
}

#[test]
fn any_coordinate_can_resign_and_saying_no_returns_to_it() {
    let mut moving = arranged(SKIRMISH);
    moving.line("3 3");
    for mut table in [moving, start("duel", 1, "normal", "manual")] {
        let asked = prompt(&table);
        type_all(&mut table, ["-1", "-1"]);
        assert_eq!(refusal(&mut table, "quizá"), "Responda sí o no.");
        table.line("No");
        assert_eq!(prompt(&table), asked);
        type_all(&mut table, ["-1,-1", "s"]);
        assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Lost);
    }
}

#[test]
fn the_waiting_player_is_asked_nothing_and_cannot_move_or_resign() {
    let mut table = arranged(SKIRMISH);
    table.seat = Some(1);
    assert_eq!(table.view().prompt, None);
    for line in ["4 3", "3 3", "-1 -1"] {
        assert_eq!(refusal(&mut table, line), "Es el turno de Patito.");
    }
}
