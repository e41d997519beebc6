//! A user with 500 installed games and 100,000 stored results.

use std::time::Duration;

use ficha_test_support::keys::{ENTER, ESC, F5};
use ficha_test_support::{Home, Terminal, TinyGame};
use rusqlite::Connection;

use crate::programs::{FICHA, warm_home};
use crate::report::{Row, median, milliseconds};
use crate::stopwatch::{linger, since_start, since_typing};

const GAMES: usize = 500;
const RESULTS: i64 = 100_000;
const STARTS: usize = 61;
const VISITS: usize = 11;

const SUMMARY: &str = "One of a great many games, with a summary about as long as the others have.";

/// Copies the two results that are there, with other ids and scores, and counts them in the totals.
const COPY_RESULTS: &str = "
    INSERT INTO results
        WITH RECURSIVE copies (copy) AS (SELECT 3 UNION ALL SELECT copy + 1 FROM copies LIMIT $COPIES)
        SELECT copy, copy, game, mode, settings, ended, practice, summary_en, summary_es, NULL, edition, bot
        FROM copies JOIN results ON id = 1 + copy % 2;
    INSERT INTO seats
        SELECT id, seat, seats.game, player, finish, 100 + id * 7919 % 5000, score_table,
               iif(score_table IS NULL, NULL, ~(100 + id * 7919 % 5000))
        FROM results JOIN seats ON result = 1 + id % 2 WHERE id > 2;
    UPDATE totals SET played = played * $EACH, won = won * $EACH, points = points * $EACH;";

pub fn rows() -> Vec<Row> {
    let homes = [warm_home(), warm_home()];
    store_results(&homes[1]);
    install_games(&homes[1]);
    vec![start(&homes), reports(&homes[1])]
}

fn install_games(home: &Home) {
    let items = format!(r#"(data (i32.const 1024) "{SUMMARY}")"#);
    let in_describe =
        format!("(call $slice (i32.const 272) (i32.const 1024) (i32.const {}))", SUMMARY.len());
    for id in (0..GAMES).map(|number| format!("game-{number:03}")) {
        let game = TinyGame { items: &items, in_describe: &in_describe, ..TinyGame::new(&id) };
        home.write(&format!("games/{id}.wasm"), game.component());
    }
    let listed = home.run(&["list", "--json"], "").success();
    let listed: Vec<serde_json::Value> = serde_json::from_str(&listed).unwrap();
    assert_eq!(listed.iter().filter(|game| game["error"].is_null()).count(), GAMES + 4);
}

/// Half are scores in one table, and half are duels of one pair: the worst case for each report.
fn store_results(home: &Home) {
    home.answer("play candy --mode fixed", "7 5 7 6|0 0 0 0").success();
    home.answer("play ghosts", "2|Luis|x|5|2|Ana|x|1|Luis|-1 -1|yes").success();
    let database = Connection::open(home.path("data/ficha.db")).unwrap();
    let copy = COPY_RESULTS
        .replace("$COPIES", &(RESULTS - 2).to_string())
        .replace("$EACH", &(RESULTS / 2).to_string());
    database.execute_batch(&copy).unwrap();
    let count =
        database.query_row("SELECT count(DISTINCT result) FROM seats", [], |row| row.get(0));
    assert_eq!(count.ok(), Some(RESULTS));
}

fn start(homes: &[Home; 2]) -> Row {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..STARTS {
        for (home, times) in homes.iter().zip(&mut times) {
            times.push(since_start(&mut FICHA.start(home), &["PacMan", "Esc quit"]));
        }
    }
    let [few, many] = times.map(|times| median(&times));
    Row::new("Warm start with 500 games and 100,000 results", milliseconds(many))
        .beside(format!("{} with four games", milliseconds(few)))
        .ratio(many.div_duration_f64(few))
}

fn reports(home: &Home) -> Row {
    let mut candy = home.terminal(&["play", "candy"]);
    let history = click(&mut candy, "History");
    // Clicks as quick as the visits would be double clicks.
    candy.send(history).see("Result").send(ESC).see_no("Result");
    let history = visit(&mut candy, ENTER, "Result");
    let scores = click(&mut candy, "High scores");
    candy.send(scores).see_no("History");
    let scores = visit(&mut candy, "4", "Score ");

    let mut ghosts = home.terminal(&["play", "ghosts"]);
    ghosts.see("Start Menu").send(format!("1Ana{ENTER}x{ENTER}")).see("Reports");
    ghosts.send("3").see("Player Ranking");
    let times = [
        ("high scores", scores),
        ("history", history),
        ("last ten duels", visit(&mut ghosts, "a", "triumphed")),
        ("ranking", visit(&mut ghosts, "b", "150000")),
        ("storing and ranking a last place", finish_last(home)),
    ];
    let each = times.map(|(name, time)| format!("{name} {}", milliseconds(time)));
    Row::new("Reports over 100,000 results", each.join(", "))
}

/// What the terminal sends for a click on `text`.
fn click(terminal: &mut Terminal, text: &str) -> String {
    let (row, column) = terminal.see(text).find(text).unwrap();
    format!("\x1b[<0;{};{}M", column + 1, row + 1)
}

/// The median time from `keys` to the report that shows `text`.
fn visit(terminal: &mut Terminal, keys: &str, text: &str) -> Duration {
    let once = || {
        let time = since_typing(terminal, keys, &[text]);
        linger(terminal.send(ESC).see_no(text), Duration::from_millis(10));
        time
    };
    median(&std::iter::repeat_with(once).take(VISITS).collect::<Vec<_>>())
}

/// Finding a place means counting all the better ones.
fn finish_last(home: &Home) -> Duration {
    let mut terminal = home.terminal(&["play", "candy", "--mode", "fixed"]);
    let once = || {
        terminal.see("Move 1 of 10").send("0 0 0 0");
        let time = since_typing(&mut terminal, ENTER, &["Game over", "#50"]);
        terminal.send(F5).see_no("Game over");
        time
    };
    median(&std::iter::repeat_with(once).take(VISITS).collect::<Vec<_>>())
}
