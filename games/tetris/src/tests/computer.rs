use super::*;
use crate::computer::STRENGTHS;
use crate::computer::modern::LATE_TICKS;
use crate::rules::modern::Control;
use crate::rules::modern::falling::Motion;
use crate::rules::modern::queue::Bag;

fn suggest(table: &Table) -> Plan {
    table.game.suggest(0, 0, &mut Rng::seed_from_u64(0))
}

/// Takes one decision, and checks that it placed one piece, on the cells that it pointed at.
fn follow_plan(table: &mut Table) {
    let field = table.field();
    let (mut expected, pieces, lines) = (*field.grid(), field.pieces, field.lines);
    for cell in suggest(table).cells {
        expected.take(cell.row as i8, cell.column as i8);
    }
    assert!(table.auto(0, 0));
    let field = table.field();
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
    (0..10).for_each(|_| follow_plan(&mut table));
    let decisions = (0..50).take_while(|_| table.auto(0, 0)).count();
    assert!(decisions < 50 && table.outcome().is_some());
}

#[test]
fn it_survives_the_advanced_mode() {
    let mut table = Table::start("advanced", 1);
    (0..300).for_each(|_| follow_plan(&mut table));
    assert_eq!(table.outcome(), None);
}

/// Checks that `player` places one piece, where it meant to.
fn assert_lands(game: &mut Modern, player: &Player, late: u32) {
    let (mut expected, pieces) = (*game.field.grid(), game.field.pieces);
    expected.place(play(game, player, late));
    assert_eq!((game.field.pieces, *game.field.grid()), (pieces + 1, expected));
}

#[test]
fn its_plans_land_where_they_point_at_every_speed() {
    for level in [1, 9, 13, 20] {
        let mut table = at_level("marathon", level);
        follow_plan(&mut table);
        let player = hasty(Player::alone(table.modern()));
        (0..50).for_each(|_| assert_lands(table.modern(), &player, 0));
        assert_eq!(table.outcome(), None);
    }
}

#[test]
fn a_rivals_plans_land_where_they_point_though_they_start_late() {
    for (strength, level) in [(0, 1), (1, 6), (2, 9), (3, 12), (4, 1), (4, 14), (4, 20)] {
        let (mut table, player) = (at_level("computer", level), hasty(STRENGTHS[strength].player));
        for piece in 0..28 {
            assert_lands(&mut table.versus().wells[1], &player, piece % (LATE_TICKS + 1));
        }
    }
}

#[test]
fn on_any_stack_up_to_the_top_every_rival_places_its_piece() {
    let mut rng = Rng::seed_from_u64(1);
    for seed in 0..150 {
        let mut table = Table::start("computer", seed);
        let well = &mut table.versus().wells[1];
        let mut row = || (0..10).map(|_| if rng.random() { '#' } else { '.' }).collect::<String>();
        let rows: Vec<_> = (0..seed % 19).map(|_| row().replacen('#', ".", 1)).collect();
        well.field.fill_bottom_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>());
        // An upright I and the garbage under it take the higher stacks into the hidden rows.
        well.falling = Falling::new(Piece { kind: Kind::I, turns: 1, row: -4, column: 0 });
        well.receive(seed as u32 % 7);
        well.apply(Control::HardDrop);
        if !well.is_over() {
            let pieces = well.field.pieces;
            play(well, &hasty(STRENGTHS[seed as usize % STRENGTHS.len()].player), 0);
            assert_eq!(well.field.pieces, pieces + 1, "seed {seed}");
        }
    }
}

#[test]
fn no_rival_taps_more_than_ten_keys_a_second() {
    let mut table = Table::start("computer", 1);
    for strength in &STRENGTHS {
        let (well, player) = (&mut table.versus().wells[1], hasty(strength.player));
        let presses = decide(well, &player, &mut Rng::seed_from_u64(0)).presses;
        let mut taps = presses.iter().filter(|press| press.control != Control::Steer(Motion::Down));
        assert!(taps.all(|press| press.wait >= 6));
        play(well, &player, 0);
    }
}

#[test]
fn in_a_versus_a_hint_points_into_the_askers_own_well() {
    let mut table = Table::start("versus", 1);
    table.seat = Some(1);
    let cells = table.game.suggest(1, 0, &mut Rng::seed_from_u64(0)).cells;
    table.auto(0, 0);
    let board = table.view().board;
    assert_eq!(
        cells.iter().filter(|&&cell| base(&board.tile(cell).unwrap().id) == "locked").count(),
        4
    );
}

#[test]
fn it_wins_a_sprint() {
    let mut table = Table::start("sprint", 1);
    (0..115).for_each(|_| _ = table.auto(0, 0));
    assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Won);
}

#[test]
fn it_slides_under_an_overhang_where_the_rules_let_it() {
    let mut table = marathon(&["###.......", "#.......##"], Kind::I);
    table.modern().may_hold = false;
    let player = Player { depth: 1, ..Player::alone(table.modern()) };
    play(table.modern(), &player, 0);
    assert_eq!(table.bottom(1), ["#####...##"]);
}

#[test]
fn it_turns_a_t_into_a_slot() {
    let mut table = marathon(&["####......", "###...####", "####.#####"], Kind::T);
    table.modern().held = Some(Kind::T);
    follow_plan(&mut table);
    assert_eq!(table.messages(), ["T-spin double +1200"]);
}

#[test]
fn it_builds_for_t_spins() {
    let mut table = Table::start("marathon", 1);
    let player = Player { width: 6, ..Player::alone(table.modern()) };
    let mut spins = 0;
    for _ in 0..50 {
        play(table.modern(), &player, 0);
        spins += table.messages().iter().filter(|text| text.starts_with("T-spin")).count();
    }
    assert!(spins >= 3, "only {spins} T-spins");
}

#[test]
fn it_clears_at_once_when_incoming_rows_would_fill_its_well() {
    let mut table = Table::start("computer", 1);
    let well = &mut table.versus().wells[1];
    well.field.fill_bottom_rows(&["#########."; 12]);
    (well.falling, well.held) = (Falling::new(spawn_position(Kind::S)), Some(Kind::I));
    well.receive(10);
    play(well, &STRENGTHS[4].player, 0);
    assert_eq!((well.field.lines, well.incoming()), (4, 6));
}

#[test]
fn by_commands_it_does_not_try_to_slide_along_the_floor() {
    let mut table = Table::start("advanced", 1);
    table.advanced().field.fill_bottom_rows(&["###.......", "#.......##"]);
    table.advanced().piece = Piece::new(Kind::I);
    follow_plan(&mut table);
    assert!(table.bottom(1)[0].starts_with("#.."));
}

#[test]
fn it_holds_a_piece_when_the_other_fits_better() {
    let mut table = marathon(&[".#########"; 4], Kind::S);
    table.modern().held = Some(Kind::I);
    follow_plan(&mut table);
    assert_eq!((table.stat("lines"), table.modern().held), (4, Some(Kind::S)));
}

#[test]
fn its_choice_does_not_depend_on_pieces_that_are_not_shown() {
    for mode in MODES {
        let mut table = Table::start(mode, 1);
        for seed in 0..5 {
            let (view, plan) = (table.view(), suggest(&table));
            let rng = Rng::seed_from_u64(seed);
            match &mut table.game.rules {
                Match::Basic(game) if game.wanted.is_none() => *game = Basic::new(rng),
                Match::Basic(game) => game.rng = rng,
                Match::Advanced(game) => game.rng = rng,
                Match::Modern(game) => game.queue.bag = Bag::new(rng),
                Match::Versus(game) => game.wells[0].queue.bag = Bag::new(rng),
            }
            assert_eq!((table.view(), suggest(&table)), (view, plan));
            table.auto(0, 0);
        }
    }
}
