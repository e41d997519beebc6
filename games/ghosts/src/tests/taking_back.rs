//! Taking a placement back, and giving up at any question.

use super::*;

#[test]
fn cancel_or_the_word_takes_back_one_ghost_at_a_time() {
    let mut table = start("duel", 0, "expert", "manual");
    assert_eq!(table.press("cancel"), Verdict::Rejected);
    type_all(&mut table, ["1 2", "1 3", "1 4", "Quitar"]);
    assert!(prompt(&table).contains("BUENO 2 de 2"));
    assert_eq!(table.press("cancel"), Verdict::Moved);
    assert!(prompt(&table).contains("MALO 1 de 2"));
    type_all(&mut table, ["1 4", "1 3", "1 5"]);
    table.seat = Some(0);
    assert_eq!(
        [2, 3, 4, 5].map(|column| tile(&table, 1, column).id),
        ["f1-good", "f1-good", "f1-bad", "f1-bad"]
    );
}

#[test]
fn the_last_ghost_can_be_taken_back_only_by_its_owner_and_until_the_other_acts() {
    let mut table = start("duel", 0, "genius", "manual");
    let cancel = |table: &mut Table, seat| table.game.input(seat, Input::Press("cancel"));
    type_all(&mut table, ["1 2", "1 3"]);
    assert_eq!([1, 0].map(|seat| cancel(&mut table, seat)), [Verdict::Rejected, Verdict::Moved]);
    type_all(&mut table, ["1 4", "6 2"]);
    assert_eq!(cancel(&mut table, 0), Verdict::Rejected);
    type_all(&mut table, ["6 3", "1 2", "2 2"]);
    assert_eq!(cancel(&mut table, 1), Verdict::Rejected);
}

#[test]
fn a_player_can_resign_at_the_question_after_a_bad_destination() {
    let mut table = arranged(SKIRMISH);
    type_all(&mut table, ["3 3"]);
    refusal(&mut table, "6 6");
    type_all(&mut table, ["-1 -1", "n"]);
    assert!(prompt(&table).starts_with("1. Ingresar"));
    type_all(&mut table, ["-1 -1", "s"]);
    assert_eq!(table.outcome().unwrap().summary, "Pollito triunfó por retiro de Patito!");
}

#[test]
fn the_resign_action_gives_up_at_once_in_turn_or_out_of_it() {
    for (seat, summary) in
        [(0, "Pollito triunfó por retiro de Patito!"), (1, "Patito triunfó por retiro de Pollito!")]
    {
        let mut table = arranged(SKIRMISH);
        table.line("3 3");
        table.seat = Some(seat);
        assert_eq!(table.press("resign"), Verdict::Moved);
        assert_eq!(table.outcome().unwrap().summary, summary);
    }
}

#[test]
fn letters_move_the_cursor_except_while_a_resignation_awaits_its_confirmation() {
    for mode in Ghosts::describe(Language::ENGLISH).modes {
        for (id, letter) in [("up", 'w'), ("left", 'a'), ("down", 's'), ("right", 'd')] {
            let action = mode.actions.iter().find(|action| action.id == id).unwrap();
            assert_eq!(action.bindings[1].key, Key::Character(letter));
        }
    }
    let mut table = arranged(SKIRMISH);
    for (line, kind) in [("-1 -1", PromptKind::Text), ("n", PromptKind::Command)] {
        table.line(line);
        assert_eq!(table.view().prompt.unwrap().kind, kind);
    }
}
