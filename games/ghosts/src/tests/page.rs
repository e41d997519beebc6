//! What a finger, a mouse and a screen reader are told.

use super::*;

fn words(table: &Table) -> Option<String> {
    table.scene().pointing.prompt
}

/// The duel's actions that have a button.
fn buttons(table: &Table) -> Vec<String> {
    let needless = table.scene().pointing.needless_actions;
    let actions = Ghosts::describe(table.language).modes.remove(0).actions;
    actions.into_iter().map(|action| action.id).filter(|id| !needless.contains(id)).collect()
}

#[test]
fn a_move_is_asked_for_in_words_for_pointing_unless_it_is_being_typed() {
    let mut table = arranged(SKIRMISH);
    assert_eq!(words(&table).unwrap(), "Patito, elija un fantasma.");
    click(&mut table, 3, 3);
    assert_eq!(words(&table).unwrap(), "Patito, elija adónde va.");
    table.line("6");
    assert_eq!(words(&table), None);
    table.line("6");
    assert!(prompt(&table).starts_with("1. "));
    assert_eq!(words(&table), None);
}

#[test]
fn the_side_that_waits_is_asked_nothing() {
    let mut table = arranged(SKIRMISH);
    table.seat = Some(1);
    assert_eq!(words(&table), None);
    assert_eq!(buttons(&table), ["resign"]);
}

#[test]
fn cancel_has_a_button_while_a_placement_can_be_taken_back() {
    let mut table = start("duel", 0, "genius", "manual");
    table.seat = Some(0);
    assert_eq!(buttons(&table), ["resign"]);
    click(&mut table, 1, 2);
    assert_eq!(words(&table).unwrap(), "Patito, coloque el fantasma MALO 1 de 1.");
    assert_eq!(buttons(&table), ["cancel", "resign"]);
}

#[test]
fn peek_has_a_button_only_if_there_is_something_to_see() {
    assert_eq!(buttons(&arranged(SKIRMISH)), ["resign", "peek"]);
    assert_eq!(buttons(&start("duel", 0, "normal", "random")), ["resign"]);
    let needless = start("computer", 0, "normal", "random").scene().pointing.needless_actions;
    assert!(!needless.contains(&"peek".into()), "the mode has no such action");
}

#[test]
fn a_typed_resignation_can_be_confirmed_or_left_by_buttons() {
    let mut table = start("duel", 0, "normal", "random");
    table.line("-1 -1");
    assert!(words(&table).unwrap().contains("pulse Retirarse"));
    assert_eq!(buttons(&table), ["cancel", "resign"]);
    table.press("cancel");
    assert_eq!(words(&table).unwrap(), "Patito, elija un fantasma.");
    table.line("-1 -1");
    table.press("resign");
    assert!(table.outcome().is_some());
}

#[test]
fn a_drag_moves_its_ghost_whatever_a_tap_has_picked() {
    let mut expected = arranged(SKIRMISH);
    type_all(&mut expected, ["3 3", "2 3"]);
    for (row, column) in [(3, 3), (3, 2), (1, 2)] {
        let mut table = arranged(SKIRMISH);
        click(&mut table, row, column);
        let action = table.scene().pointing.drag_action.unwrap();
        assert_eq!(table.press(&action), Verdict::Accepted);
        click(&mut table, 3, 3);
        assert_eq!(click(&mut table, 2, 3), Verdict::Moved);
        assert_eq!(table.tiles(), expected.tiles());
    }
}

#[test]
fn a_drag_has_no_action_where_cancel_would_do_more_than_let_go() {
    let drag_action = |table: &Table| table.scene().pointing.drag_action;
    let mut placing = start("duel", 0, "genius", "manual");
    placing.seat = Some(0);
    click(&mut placing, 1, 2);
    assert_eq!(drag_action(&placing), None);
    assert_eq!(drag_action(&arranged(SKIRMISH)), None);
    for line in ["2", "-1 -1"] {
        let mut table = arranged(SKIRMISH);
        click(&mut table, 3, 3);
        table.line(line);
        assert_eq!(drag_action(&table), None, "{line}");
    }
    let mut waiting = arranged(SKIRMISH);
    click(&mut waiting, 3, 3);
    waiting.seat = Some(1);
    assert_eq!(drag_action(&waiting), None);
}

#[test]
fn a_name_tells_a_kind_only_to_whoever_sees_it() {
    let mut table = arranged(SKIRMISH);
    for (seat, expected) in [
        (Some(0), "fantasma bueno de Patito"),
        (Some(1), "fantasma de Patito"),
        (None, "fantasma de Patito"),
    ] {
        table.seat = seat;
        assert_eq!(table.scene().name_of(&tile(&table, 3, 3).id), Some(expected));
    }
}

#[test]
fn every_tile_has_a_short_name() {
    let mut rng = Rng::seed_from_u64(0);
    for placement in PLACEMENTS {
        let mut setup = Table::setup("computer", 0, &[("placement", placement)]);
        setup.players[0].name = "ñ".repeat(64);
        let mut table = Table::from_setup(&setup);
        while table.game.game.ending().is_none() {
            play_at_random(&mut table, &mut rng);
            table.tick(rng.random_range(0..30));
            for (seat, language) in [
                (None, Language::ENGLISH),
                (Some(0), Language::SPANISH),
                (Some(1), Language::SPANISH),
            ] {
                (table.seat, table.language) = (seat, language);
                assert_eq!(table.unnamed_tiles(), [""; 0]);
                assert!(
                    table.scene().tile_names.iter().all(|tile| tile.name.chars().count() <= 60)
                );
            }
        }
    }
}

#[test]
fn a_pages_legend_names_no_glyph_and_follows_the_turn() {
    let legend = |table: &Table| {
        let [panel] = &table.scene().page_panels[..] else { panic!("one panel") };
        assert_eq!(panel.id, table.view().panels[0].id);
        let lines = panel.lines.iter();
        Vec::from_iter(lines.map(|line| String::from_iter(line.iter().map(|span| &*span.text))))
    };
    let mut table = start("duel", 0, "normal", "random");
    assert_eq!(legend(&table), ["● Patito sale por arriba", "○ Pollito sale por abajo"]);
    table.line("2 2");
    table.line("3 2");
    assert_eq!(legend(&table), ["○ Patito sale por arriba", "● Pollito sale por abajo"]);
}
