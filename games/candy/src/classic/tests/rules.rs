//! The specification, rule by rule. It is a course assignment, restated in `docs/games/candy.md`.

use std::collections::BTreeSet;

use super::*;
use crate::classic::rules::Block;

fn ids(table: &Table) -> BTreeSet<String> {
    table.tiles().into_iter().flatten().collect()
}

#[test]
fn the_menu_starts_with_four_board_types_in_the_specified_words() {
    let manifest = crate::Candy::describe(Language::SPANISH);
    assert_eq!(manifest.mode_heading, "Elija tipo de tablero:");
    let titles: Vec<_> = manifest.modes.iter().map(|mode| &mode.title).collect();
    assert_eq!(titles, ["Fácil", "Intermedio", "Difícil", "Tablero fijo", "Aventura"]);
    assert_eq!(manifest.modes[..4].iter().map(|mode| &mode.id).collect::<Vec<_>>(), MODES);
}

#[test]
fn an_unknown_mode_is_refused() {
    let setup = Setup { mode: "expert".into(), ..Table::setup("easy", 1, &[]) };
    assert_eq!(crate::Candy::start(&setup).err(), Some(StartError::UnknownMode));
}

#[test]
fn the_board_stays_full_of_its_levels_colours_from_deal_to_last_refill() {
    for (mode, colours) in MODES.into_iter().zip([3, 4, 5, 3]) {
        let expected: BTreeSet<_> = (1..=colours).map(|number| format!("c{number}")).collect();
        let mut table = Table::start(mode, 7);
        for _ in 0..10 {
            assert_eq!(ids(&table), expected);
            table.line(&first_legal_line(&table));
            assert_eq!(table.tiles().iter().map(Vec::len).collect::<Vec<_>>(), [9; 9]);
        }
        assert_eq!(ids(&table), expected);
    }
}

#[test]
fn the_seed_decides_a_random_board() {
    let tiles = |seed| Table::start("easy", seed).tiles();
    assert_eq!(tiles(1), tiles(1));
    assert_ne!(tiles(1), tiles(2));
}

#[test]
fn the_five_candies_are_drawn_in_the_specified_ascii() {
    assert_eq!(with_columns(&[], 1).picture()[0], " o  *  =  +  #  o  *  =  + ");
}

#[test]
fn row_one_is_at_the_bottom_and_column_one_at_the_left() {
    let mut table = with_columns(&["345345112", "454545341"], 1);
    let board = table.view().board;
    assert_eq!(board.row_labels.concat(), "987654321");
    assert_eq!(board.column_labels.concat(), "123456789");
    assert_eq!(table.line("1 1 1 2"), Verdict::Moved);
    assert_eq!(shown_column(&table, 1), "454545342");
}

#[test]
fn cells_swap_vertically_or_horizontally_and_in_either_order() {
    for line in ["9 1 9 2", "9 2 9 1", "7 5 6 5", "6 5 7 5"] {
        assert_eq!(fixed().line(line), Verdict::Moved, "{line}");
    }
}

#[test]
fn a_horizontal_run_is_no_block() {
    let mut table = with_columns(&["123451234", "134512345", "213451234"], 1);
    assert_eq!(table.line("9 3 8 3"), Verdict::Rejected, "it lines up 1 1 1 in row 9");
    let mut table = fixed();
    table.line("3 2 3 3");
    assert_eq!(table.tiles()[3][3..], ["c1"; 6], "row 6 lies undisturbed");
}

#[test]
fn a_swap_that_makes_no_block_changes_nothing_and_uses_no_move() {
    let mut table = fixed();
    assert_eq!(table.line("9 1 9 2"), Verdict::Moved);
    let (tiles, before) = (table.tiles(), stats(&table));
    table.messages();
    assert_eq!(table.line("1 6 2 6"), Verdict::Rejected);
    assert_eq!((table.tiles(), stats(&table)), (tiles, before));
    assert_eq!(
        table.messages(),
        ["That swap makes no vertical block of 3 or more. No move was used."]
    );
}

#[test]
fn candies_fall_in_order_and_new_ones_fill_the_top() {
    let mut candies = column("122234445");
    assert_eq!(candies.clear(&mut || Flavour::Lemon), 20);
    assert_eq!(candies, column("222222135"));
}

#[test]
fn blocks_made_by_a_fall_vanish_in_turn() {
    let mut table = with_columns(&["345221312", "454534145"], 1);
    table.line("3 1 3 2");
    assert_eq!(
        table.messages(),
        [
            "Block of 3, column 1: 10 points.",
            "Cascade: 10 points.",
            "Move 1: 20 points. Total: 20."
        ]
    );
    assert!(shown_column(&table, 0).ends_with("345"));
}

#[test]
fn blocks_made_by_new_candies_vanish_too() {
    let mut refills = column("333121212").0.into_iter();
    let mut candies = column("111454545");
    assert_eq!(candies.settle(&mut || refills.next().unwrap()), 20);
    assert_eq!(candies, column("121454545"));
}

#[test]
fn a_block_scores_by_its_size() {
    let scores = [(3, 10), (4, 20), (5, 30), (6, 40), (7, 50), (8, 60), (9, 70)];
    for (size, points) in scores {
        let mut grid = stuck_grid();
        grid.0[0] = column(&format!("{}{}", "1".repeat(size), &"232323"[..9 - size]));
        assert_eq!(grid.blocks().iter().map(Block::points).collect::<Vec<_>>(), [points]);
    }
}

#[test]
fn each_move_shows_its_points_and_the_total() {
    let mut table = Table::start("easy", 3);
    table.language = Language::SPANISH;
    let mut total = 0;
    for number in 1..=10 {
        table.line(&first_legal_line(&table));
        let points = table.stat("last");
        total += points;
        assert_eq!(stats(&table), [total, points, number]);
        let mut messages = table.messages();
        let told = format!("Jugada {number}: {points} puntos. Total: {total}.");
        assert_eq!(messages.pop(), Some(told));
        let amounts = messages.iter().flat_map(|text| text.split_once(':').unwrap().1.split(' '));
        assert_eq!(amounts.filter_map(|word| word.parse::<i64>().ok()).sum::<i64>(), points);
    }
}

#[test]
fn the_game_ends_after_ten_moves() {
    let mut table = Table::start("medium", 5);
    for _ in 0..10 {
        assert_eq!(table.outcome(), None);
        assert_eq!(table.line(&first_legal_line(&table)), Verdict::Moved);
    }
    let (score, end) = (table.stat("score"), table.view());
    let summary = format!("Final score: {score} points in 10 moves.");
    assert_eq!(end.outcome, Some(Outcome::solo(summary, Finish::Finished, score)));
    assert_eq!(table.line(&first_legal_line(&table)), Verdict::Rejected);
    assert_eq!(table.view(), end);
}

#[test]
fn four_zeros_end_the_game_and_keep_the_score() {
    let mut table = fixed();
    table.line("7 5 7 6");
    let score = table.stat("score");
    assert_eq!(table.line("0 0 0 0"), Verdict::Moved);
    let summary = format!("Final score: {score} points in 1 move.");
    assert_eq!(table.outcome(), Some(Outcome::solo(summary, Finish::Finished, score)));
}

#[test]
fn a_new_board_has_no_block_and_a_legal_swap() {
    for (mode, seed) in MODES.into_iter().flat_map(|mode| (0..50).map(move |seed| (mode, seed))) {
        let grid = grid(&Table::start(mode, seed));
        assert!(grid.blocks().is_empty() && !grid.is_stuck(), "{mode} {seed}");
    }
}

/// A game in which `9 1 8 1` will leave no legal swap.
pub fn about_to_stick() -> Table {
    let table = |seed| with_columns(&["121151234"], seed);
    let sticks = |&seed: &u64| {
        let swap = notation::read([9, 1, 8, 1]).unwrap();
        table(seed).game.round.play(swap).unwrap().reshuffled.is_some()
    };
    table((0..100).find(sticks).unwrap())
}

#[test]
fn a_stuck_board_is_reshuffled_for_free_and_says_so() {
    let mut table = about_to_stick();
    table.line("9 1 8 1");
    assert_eq!(
        table.messages().last().unwrap(),
        "No swap could make a block, so the board was reshuffled for free."
    );
    assert_eq!(stats(&table), [10, 10, 1]);
    assert!(grid(&table).blocks().is_empty() && !grid(&table).is_stuck());
}

#[test]
fn the_last_move_needs_no_reshuffle() {
    let mut table = about_to_stick();
    table.game.round.moves = 9;
    table.line("9 1 8 1");
    assert_eq!(table.messages().last().unwrap(), "Move 10: 10 points. Total: 10.");
    assert!(grid(&table).is_stuck());
}

#[test]
fn a_reshuffle_keeps_the_candies_even_when_one_flavour_crowds_the_board() {
    let sorted = |grid: Grid| {
        let mut candies = grid.0.map(|column| column.0).concat();
        candies.sort();
        candies
    };
    for before in [stuck_grid(), Grid([column("112113114"); 9])] {
        for seed in 0..10 {
            let mut grid = before;
            grid.reshuffle(&mut Rng::seed_from_u64(seed));
            assert!(grid != before && grid.blocks().is_empty() && !grid.is_stuck());
            assert_eq!(sorted(grid), sorted(before));
        }
    }
}

#[test]
fn the_fixed_board_is_the_specified_one() {
    let rows: Vec<_> = fixed().tiles().iter().map(|row| row.concat().replace('c', "")).collect();
    assert_eq!(
        rows.join(" "),
        "211111111 122212221 323331333 111111111 222212213 333333331 112131111 221222212 321333331"
    );
}

#[test]
fn the_fixed_board_has_twenty_legal_swaps() {
    let lines: Vec<_> = Swap::all().map(notation::write).collect();
    assert_eq!(lines.len(), 2 * 8 * 9);
    assert_eq!(lines.iter().filter(|line| fixed().line(line) == Verdict::Moved).count(), 20);
}

#[test]
fn the_fixed_boards_three_known_moves_score_as_specified() {
    let blocks = |line| {
        let mut table = fixed();
        table.line(line);
        let mut messages = table.messages();
        messages.retain(|text| text.starts_with("Block"));
        messages
    };
    assert_eq!(blocks("9 1 9 2"), ["Block of 3, column 2: 10 points."]);
    assert_eq!(
        blocks("3 2 3 3"),
        ["Block of 3, column 2: 10 points.", "Block of 3, column 3: 10 points."]
    );
    assert_eq!(blocks("7 5 7 6"), ["Block of 5, column 5: 30 points."]);
}
