use super::*;
use crate::rules::modern::queue::Bag;
use crate::rules::piece::Piece;

fn suggest(table: &Table) -> Plan {
    table.game.suggest(0, 0, &mut Rng::seed_from_u64(0))
}

/// Takes one decision, and checks that it placed one piece, on the cells that it pointed at.
fn decide(table: &mut Table) {
    let field = table.game.0.field();
    let (mut expected, pieces, lines) = (*field.grid(), field.pieces, field.lines);
    for cell in suggest(table).cells {
        expected.take(cell.row as i8, cell.column as i8);
    }
    assert!(table.auto(0, 0));
    let field = table.game.0.field();
    assert_eq!(field.pieces, pieces + 1);
    if field.lines == lines {
        assert_eq!(*field.grid(), expected);
    }
}

#[test]
fn it_runs_the_simulation_to_its_end() {
    let mut table = Table::start("basic", 1);
    table.auto(0, 0);
    assert_eq!(table.stat("pieces"), 1);
    (0..10).for_each(|_| decide(&mut table));
    let decisions = (0..50).take_while(|_| table.auto(0, 0)).count();
    assert!(decisions < 50 && table.outcome().is_some());
}

#[test]
fn it_survives_the_advanced_mode() {
    let mut table = Table::start("advanced", 1);
    (0..300).for_each(|_| decide(&mut table));
    assert_eq!(table.outcome(), None);
}

#[test]
fn its_plans_land_where_they_point_at_every_speed() {
    for level in [1, 9, 13, 20] {
        let mut table = at_level("marathon", level);
        (0..80).for_each(|_| decide(&mut table));
        assert_eq!(table.outcome(), None);
    }
}

#[test]
fn it_wins_a_sprint() {
    let mut table = Table::start("sprint", 1);
    (0..130).for_each(|_| _ = table.auto(0, 0));
    assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Won);
}

#[test]
fn it_slides_under_an_overhang_where_the_rules_let_it() {
    let mut table = marathon(&["###.......", "#.......##"], Kind::I);
    table.modern().may_hold = false;
    decide(&mut table);
    assert_eq!(table.bottom(1), ["#####...##"]);
}

#[test]
fn by_commands_it_does_not_try_to_slide_along_the_floor() {
    let mut table = Table::start("advanced", 1);
    table.advanced().field.fill_bottom_rows(&["###.......", "#.......##"]);
    table.advanced().piece = Piece::new(Kind::I);
    decide(&mut table);
    assert!(table.bottom(1)[0].starts_with("#.."));
}

#[test]
fn it_holds_a_piece_when_the_other_fits_better() {
    let mut table = marathon(&[".#########"; 4], Kind::S);
    table.modern().held = Some(Kind::I);
    decide(&mut table);
    assert_eq!((table.stat("lines"), table.modern().held), (4, Some(Kind::S)));
}

#[test]
fn its_choice_does_not_depend_on_pieces_that_are_not_shown() {
    for mode in MODES {
        let mut table = Table::start(mode, 1);
        for seed in 0..30 {
            let (view, plan) = (table.view(), suggest(&table));
            let rng = Rng::seed_from_u64(seed);
            match &mut table.game.0 {
                Match::Basic(game) if game.wanted.is_none() => *game = Basic::new(rng),
                Match::Basic(game) => game.rng = rng,
                Match::Advanced(game) => game.rng = rng,
                Match::Modern(game) => game.queue.bag = Bag::new(rng),
            }
            assert_eq!((table.view(), suggest(&table)), (view, plan));
            table.auto(0, 0);
        }
    }
}
