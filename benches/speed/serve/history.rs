//! A server with years of results and saves, beside one that has none.

use std::fs;
use std::time::{Duration, Instant};

use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Server, files_under, guest, wait_until};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::programs::warm_home;
use crate::report::{Row, median, milliseconds};

const RESULTS: i64 = 1_500_000;
const SAVES: i64 = 30_000;
const ROUNDS: usize = 41;
const LONE_MATCH: &str = "play candy --mode fixed";

/// Copies the two results that are there, a score and then a duel, each with a recording. The accounts are for the ranking.
const COPY_RESULTS: &str = "
    INSERT INTO results
        WITH RECURSIVE copies (copy) AS (SELECT 3 UNION ALL SELECT copy + 1 FROM copies LIMIT $RESULTS - 2)
        SELECT copy, copy, game, mode, settings, ended, practice, summary_en, summary_es, component, edition, bot
        FROM copies JOIN results ON id = 1 + copy % 2;
    INSERT INTO seats
        SELECT id, seat, seats.game, player, finish, 100 + id * 7919 % 5000, score_table,
               iif(score_table IS NULL, NULL, ~(100 + id * 7919 % 5000))
        FROM results JOIN seats ON result = 1 + id % 2 WHERE id > 2;
    INSERT INTO recordings SELECT id, true, 4096 FROM results WHERE id > $RESULTS - 500000;
    INSERT INTO accounts SELECT id, 'Player ' || id, 'player ' || id, '', 0 FROM results WHERE id <= 20000;
    INSERT INTO totals (game, player, mode, played, won, points)
        SELECT 'installed/club', id, 'duel', 100, id % 100, id % 100 * 3 FROM accounts WHERE id <= 20000;";

pub fn rows() -> Vec<Row> {
    let homes = [(); 2].map(|()| home_with_two_players());
    add_history(&homes[1]);
    let began = Instant::now();
    let old = Server::start(&homes[1]);
    let start_up = began.elapsed();
    let servers = [Server::start(&homes[0]), old];
    // The day's copy is a server's last chore after its start.
    let has_copy = |home: &Home| {
        files_under(&home.path("data/copies")).iter().any(|file| file.extension().is_some())
    };
    wait_until("both are at rest", || homes.iter().all(has_copy));

    let compare = |figure: &str, measure: fn(&Server, usize) -> Duration| {
        let mut times = [Vec::new(), Vec::new()];
        for round in 0..ROUNDS {
            servers
                .iter()
                .zip(&mut times)
                .for_each(|(server, times)| times.push(measure(server, round)));
        }
        let [empty, old] = times.map(|times| median(&times));
        let row = Row::new(
            format!("{figure} beside 1,500,000 results and 30,000 saves"),
            milliseconds(old),
        );
        (row.beside(format!("{} beside none", milliseconds(empty))), old.div_duration_f64(empty))
    };
    let [duel, start, end] = [
        compare("A duel", duel),
        compare("Starting a match", |server, _| lone_match(server)[0]),
        compare("Ranking a last place", |server, _| lone_match(server)[1]),
    ];
    vec![
        duel.0.ratio(duel.1),
        start.0.ratio(start.1),
        end.0.ratio(end.1),
        Row::new("Starting that server", milliseconds(start_up)),
    ]
}

/// Ana has a score and a save, and has won a duel against Beto.
fn home_with_two_players() -> Home {
    let home = warm_home();
    home.write("games/club.wasm", guest("club"));
    let server = Server::start(&home);
    for (key, name) in [(1, "Ana"), (2, "Beto")] {
        Login::with_key(key).answer(&server, "", &format!("a|2|{name}|secret|1")).success();
    }
    lone_match(&server);
    duel(&server, ROUNDS);
    Login::with_key(1).answer(&server, LONE_MATCH, "9 1 9 2").success();
    drop(server);
    fs::remove_dir_all(home.path("data/copies")).unwrap();
    home
}

fn add_history(home: &Home) {
    let database = Connection::open(home.path("data/ficha.db")).unwrap();
    database.execute_batch(&COPY_RESULTS.replace("$RESULTS", &RESULTS.to_string())).unwrap();
    let saved = files_under(&home.path("data/saves"));
    let read = |ending| {
        fs::read(saved.iter().find(|file| file.extension().unwrap() == ending).unwrap()).unwrap()
    };
    let (journal, mut ticket) =
        (read("rec"), serde_json::from_slice::<Value>(&read("ticket")).unwrap());
    for number in 1..=SAVES {
        let guest = -2 * number;
        (ticket["players"], ticket["checksum"]) = (json!([guest]), Value::Null);
        let path = format!("data/saves/players/{guest}/bundled/candy/{number:016x}");
        home.write(&format!("{path}.rec"), &journal);
        home.write(&format!("{path}.ticket"), ticket.to_string());
    }
    // Or the disk would still be writing all that while the times are taken.
    assert!(home.around("sync", &[]).status().unwrap().success());
}

/// From the first connection to the stored result.
fn duel(server: &Server, round: usize) -> Duration {
    let (began, command) = (Instant::now(), format!("play club --mode duel --room r{round}"));
    let mut first = Login::with_key(1).pipe(server, &command);
    first.hear("(free)");
    let _second = Login::with_key(2).pipe(server, &command);
    first.hear("says?").write("win\n");
    first.hear("Ana earns");
    began.elapsed()
}

/// From the connection to the first board, and from giving up to the place in the table.
fn lone_match(server: &Server) -> [Duration; 2] {
    let began = Instant::now();
    let mut screen = Login::with_key(1).pipe(server, LONE_MATCH);
    screen.hear("Moves made");
    let (start, began) = (began.elapsed(), Instant::now());
    screen.write("0 0 0 0\n");
    screen.hear("Place in the high scores");
    [start, began.elapsed()]
}
