//! Nobody learns a ghost's kind who may not know it.

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;

use super::computer::{MASTER, MEDIUM, choice};
use super::random_play::RandomPlayer;
use super::*;
use crate::rules::{Kind, Move, Side};

const STRENGTHS: u8 = 4;

fn kinds(table: &Table) -> Vec<Option<Kind>> {
    Cell::all().map(|at| table.game.game.kind_at(at)).collect()
}

/// All that reaches one viewer: the view and the scene in both languages and, with a seat, every strength's hint.
fn perceived(table: &Table, seat: Option<Seat>, strengths: u8) -> (Vec<(View, String)>, Vec<Plan>) {
    let views = [Language::ENGLISH, Language::SPANISH]
        .map(|tongue| (table.game.view(seat, tongue), written(&table.game.scene(seat, tongue))));
    let hint = |strength| Some(table.game.suggest(seat?, strength, &mut Rng::seed_from_u64(7)));
    (views.into(), (0..strengths).filter_map(hint).collect())
}

/// Places one ghost, by cursor or with typing mistakes as `style` says, and takes a look at each step.
fn place_with_mistakes(table: &mut Table, at: Cell, style: u8, mut look: impl FnMut(&Table)) {
    let (row, column) = (at.row(), at.column());
    let lines = match style {
        0 => vec![format!("{row}.{column}"), format!("{row}{column}{:030}", 0), typed(at)],
        1 => vec![row.to_string(), "x".into(), row.to_string(), column.to_string()],
        2 => vec![format!("3 {column}"), format!("{row} {column} 1"), typed(at)],
        3 => vec!["-1 -1".into(), typed(at), "n".into(), typed(at)],
        _ => Vec::new(),
    };
    for line in &lines {
        table.line(line);
        look(table);
    }
    if lines.is_empty() {
        let ways = [("down", 5), ("left", 5), ("up", row - 1), ("right", column - 1)];
        for (way, times) in ways {
            (0..times).for_each(|_| _ = table.press(way));
            look(table);
        }
        table.press("select");
        look(table);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn shuffling_hidden_kinds_changes_nothing_for_whoever_may_not_know_them(
        seed in any::<u64>(),
        difficulty in select(&DIFFICULTIES[..]),
        placement in select(&PLACEMENTS[..]),
        viewer in select(&[None, Some(0), Some(1)][..]),
    ) {
        let mut table = start("duel", seed, difficulty, placement);
        let mut random_player = RandomPlayer::new(seed);
        let mut rng = Rng::seed_from_u64(!seed);
        let is_hidden = |side: &Side| placement == "random" || viewer != Some(side.seat());
        let mut changed = false;
        for step in 0..100 {
            random_player.next_play(&table.game).apply(&mut table.game);
            if table.game.game.ending().is_some() {
                break;
            }
            let strengths = if step % 30 == 25 { STRENGTHS } else { 2 };
            let (truth, before) = (kinds(&table), perceived(&table, viewer, strengths));
            for side in Side::BOTH.into_iter().filter(is_hidden) {
                table.game.game.shuffle_kinds(side, &mut rng);
            }
            changed |= kinds(&table) != truth;
            prop_assert_eq!(before, perceived(&table, viewer, strengths));
        }
        prop_assert!(changed || table.game.game.unplaced().is_some(), "nothing was shuffled");
    }

    /// What the shuffle cannot show: that no earlier input has left a trace of the kinds.
    #[test]
    fn matches_that_differ_in_hidden_kinds_look_alike_until_the_rules_reveal_one(
        seed in any::<u64>(),
        placement in select(&PLACEMENTS[..]),
    ) {
        let mut twins = [(); 2].map(|()| start("duel", seed, "normal", placement));
        for twin in &mut twins {
            let mut rng = Rng::seed_from_u64(seed);
            while twin.game.game.unplaced().is_some() {
                play_at_random(twin, &mut rng);
            }
        }
        let [original, shuffled] = &mut twins;
        let mut rng = Rng::seed_from_u64(!seed);
        while kinds(original) == kinds(shuffled) {
            shuffled.game.game.shuffle_kinds(Side::Two, &mut rng);
        }
        let mut random_player = RandomPlayer::new(seed);
        for step in 0..80 {
            let play = random_player.next_play(&original.game);
            prop_assert_eq!(play.apply(&mut original.game), play.apply(&mut shuffled.game));
            let reveals = |last: Move| last.captured.is_some() || last.side.goals().contains(&last.to);
            let game = &original.game.game;
            if game.last_move().is_some_and(reveals) || game.ending().is_some() {
                break;
            }
            let strengths = if step % 40 == 20 { STRENGTHS } else { 1 };
            for seat in [None, Some(0)] {
                prop_assert_eq!(perceived(original, seat, strengths), perceived(shuffled, seat, strengths));
            }
        }
    }

    /// Later in a match than the tests above reach, when there are captures and deeds to read.
    #[test]
    fn masters_move_does_not_depend_on_kinds_that_its_seat_may_not_know(
        seed in any::<u64>(),
        placement in select(&PLACEMENTS[..]),
        decisions in 16..60_u64,
    ) {
        let mut table = start("duel", seed, "normal", placement);
        (0..decisions).for_each(|decision| _ = table.auto(MEDIUM, seed ^ decision));
        let (turn, before) = (table.game.game.turn(), choice(&table, MASTER, seed));
        let mut rng = Rng::seed_from_u64(seed);
        for side in Side::BOTH.into_iter().filter(|&side| side != turn || placement == "random") {
            table.game.game.shuffle_kinds(side, &mut rng);
        }
        prop_assert_eq!(choice(&table, MASTER, seed), before);
    }

    #[test]
    fn the_order_of_placement_changes_nothing_for_anyone_else(
        seed in any::<u64>(),
        difficulty in select(&DIFFICULTIES[..]),
        placer in select(&Side::BOTH[..]),
    ) {
        let mut rng = Rng::seed_from_u64(seed);
        let mut cells: Vec<_> =
            Cell::all().filter(|&at| placer.is_home(at) && !at.is_exit()).collect();
        cells.shuffle(&mut rng);
        cells.truncate(2 * usize::from(start("duel", 0, difficulty, "manual").game.game.options().pairs));
        let styles: Vec<u8> = cells.iter().map(|_| rng.random_range(0..5)).collect();
        let mut reordered = cells.clone();
        while reordered == cells {
            reordered.shuffle(&mut rng);
        }

        let [first, second] = [cells, reordered].map(|cells| {
            let mut table = start("duel", seed, difficulty, "manual");
            let mut rng = Rng::seed_from_u64(seed);
            let mut seen = Vec::new();
            let mut look = |table: &Table| {
                seen.extend([None, Some(placer.other().seat())].map(|seat| perceived(table, seat, 2)));
            };
            while table.game.game.turn() != placer {
                play_at_random(&mut table, &mut rng);
            }
            for (&at, &style) in cells.iter().zip(&styles) {
                place_with_mistakes(&mut table, at, style, &mut look);
            }
            while table.game.game.unplaced().is_some() {
                assert_ne!(table.game.game.turn(), placer, "a ghost was not placed");
                play_at_random(&mut table, &mut rng);
                look(&table);
            }
            // One quiet move each brings both cursors into sight.
            play_at_random(&mut table, &mut rng);
            look(&table);
            seen
        });
        prop_assert_eq!(first, second);
    }

    /// A view tells of some mistakes, so only the scenes are compared, with their cues.
    #[test]
    fn fidgeting_changes_no_scene_of_anyone_else(
        seed in any::<u64>(),
        difficulty in select(&DIFFICULTIES[..]),
        fidget in select(&Side::BOTH[..]),
    ) {
        let [mut calm, mut restless] = [(); 2].map(|()| start("duel", seed, difficulty, "manual"));
        let scenes = |table: &Table| {
            [None, Some(fidget.other().seat())].map(|seat| {
                let mut scene = table.game.scene(seat, Language::ENGLISH);
                // Like the view's panel, this button shows whether one's own last placement can still be taken back.
                scene.pointing.needless_actions.retain(|id| id != "cancel");
                written(&scene)
            })
        };
        let mut rng = Rng::seed_from_u64(seed);
        for step in 0..60 {
            let game = &restless.game.game;
            // A good ghost is never a side's last, which would bring all into sight.
            let may_undo = game.turn() == fidget
                && game.unplaced().is_some_and(|next| next.kind == Kind::Good);
            if may_undo {
                play_at_random(&mut restless, &mut rng);
                prop_assert_eq!(scenes(&calm), scenes(&restless));
                prop_assert_eq!(restless.game.input(fidget.seat(), Input::Line("undo")), Verdict::Moved);
            }
            let [up, left, peek] = ["up", "left", "peek"].map(Input::Press);
            for &input in [up, left, peek, Input::Line("9 9"), Input::Line("x")].sample(&mut rng, 3) {
                restless.game.input(fidget.seat(), input);
                prop_assert_eq!(scenes(&calm), scenes(&restless));
            }
            for table in [&mut calm, &mut restless] {
                play_at_random(table, &mut Rng::seed_from_u64(seed ^ step));
            }
            prop_assert_eq!(scenes(&calm), scenes(&restless));
            if calm.game.game.ending().is_some() {
                break;
            }
        }
    }
}

#[test]
fn under_random_placement_not_even_the_owner_sees_kinds_or_may_peek() {
    let mut table = start("duel", 1, "normal", "random");
    let shared = table.tiles();
    table.seat = Some(0);
    assert_eq!(table.tiles(), shared);
    assert_eq!(table.press("peek"), Verdict::Rejected);
    assert_eq!(table.messages(), ["En modo ALEATORIO ni usted sabe cuáles son buenos."]);
    assert!(!table.view().private);
}

#[test]
fn under_manual_placement_a_seat_sees_its_own_kinds_and_the_shared_board_none() {
    let mut table = arranged(SKIRMISH);
    for (seat, ids, glyphs) in [
        (None, ["f1", "f1", "f2"], "  _   F1   F1   F2    _    _  "),
        (Some(0), ["f1-bad", "f1-good", "f2"], "  _   F1-  F1+  F2    _    _  "),
        (Some(1), ["f1", "f1", "f2-bad"], "  _   F1   F1   F2-   _    _  "),
        (Some(2), ["f1", "f1", "f2"], "  _   F1   F1   F2    _    _  "),
    ] {
        table.seat = seat;
        assert_eq!(table.tiles()[3][1..4], ids);
        assert_eq!(table.picture()[3], glyphs);
    }
}

#[test]
fn placement_is_private_and_secret_and_a_sides_ghosts_appear_all_at_once() {
    let mut table = start("duel", 1, "genius", "manual");
    for (line, seat, shown) in
        [("2 2", 0, 0), ("2 3", 0, 0), ("-1 -1", 1, 2), ("n", 1, 2), ("5 2", 1, 2), ("5 3", 1, 2)]
    {
        let view = table.view();
        assert!(view.private && view.prompt.unwrap().secret, "before {line}");
        assert_eq!((view.active, view.board.focus), (vec![seat], Focus::Nowhere));
        assert_eq!(table.tiles().concat().iter().filter(|id| id.starts_with('f')).count(), shown);
        assert_eq!(table.press("peek"), Verdict::Rejected);
        table.line(line);
    }
    assert!(!table.view().private && !table.view().prompt.unwrap().secret);
}

#[test]
fn a_peek_is_private_until_it_is_toggled_off_or_the_player_moves() {
    let mut table = arranged(SKIRMISH);
    for private in [true, false, true] {
        assert_eq!(table.press("peek"), Verdict::Accepted);
        assert_eq!(table.view().private, private);
    }
    table.line("3 3");
    assert!(table.view().private);
    table.line("2 3");
    assert!(!table.view().private);
    assert_eq!(table.game.input(0, Input::Press("peek")), Verdict::Rejected);
    assert!(!table.view().private);
}
