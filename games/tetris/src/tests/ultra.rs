use super::*;

/// Empties the well as the time passes, so that it never fills.
fn survive(table: &mut Table, ticks: u32) {
    for _ in 0..ticks {
        let score = table.modern().field.score;
        table.modern().field = Field::default();
        table.modern().field.score = score;
        table.tick(1);
    }
}

#[test]
fn it_counts_down_from_two_minutes_and_ends_with_its_points() {
    let mut table = Table::start("ultra", 1);
    assert_eq!(table.view().stats[0].value, StatValue::Time(120_000));
    table.press_all("hard");
    let score = table.stat("score");
    survive(&mut table, 7199);
    assert_eq!(table.outcome(), None);
    table.tick(1);
    let outcome = table.outcome().unwrap();
    assert_eq!(outcome.seats, [Standing { finish: Finish::Finished, rank: 1, score }]);
    assert!(outcome.summary.starts_with("Time is up") && score > 0);
    assert_eq!(table.view().stats[0].value, StatValue::Time(0));
    assert_eq!(table.press("hard"), Verdict::Rejected);
}

#[test]
fn a_full_well_ends_it_early_and_keeps_the_points() {
    let mut table = Table::start("ultra", 1);
    while table.press("hard") == Verdict::Moved {}
    let score = table.stat("score");
    assert_eq!(table.outcome().unwrap().seats, [Standing { finish: Finish::Lost, rank: 1, score }]);
}

#[test]
fn forty_lines_do_not_end_it() {
    let mut table = Table::start("ultra", 1);
    table.modern().field.lines = 39;
    table.modern().field.fill_bottom_rows(&["###....###"]);
    table.spawn(Kind::I);
    table.press_all("hard");
    assert_eq!((table.stat("lines"), table.outcome()), (40, None));
}
