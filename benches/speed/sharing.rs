//! Games that travel: dropping them on a server, grading them, and finding one among many.

use std::thread;

use ficha_test_support::web::{Page, Tab};
use ficha_test_support::{Home, Server, Terminal, TinyGame};

use crate::report::{Row, median, milliseconds};
use crate::source::{starter, timed};
use crate::stopwatch::since_typing;

const CLASS: u32 = 30;
const SCRIPTS: u32 = 10;
const GAMES: usize = 2000;
const RUNS: u32 = 11;

pub fn rows() -> Vec<Row> {
    let home = Home::cold();
    let game = starter(&home, "coins.js");
    // No two files are alike, as a class's are not.
    let padded = |version: u32| {
        let helper = |line| format!("export const step{line} = (n) => (n * {line}) % {version};\n");
        game.clone() + &String::from_iter((game.lines().count()..200).map(helper))
    };
    let mut rows = drops(&home, &padded);
    rows.extend([grading(&home, &padded), search()]);
    rows
}

fn drops(home: &Home, game: &(impl Fn(u32) -> String + Sync)) -> Vec<Row> {
    let server = Server::start(home);
    let author = |number| {
        let mut page = Tab::new(server.web_port, number).open("/");
        page.see("Rooms").tap("a 2").enter(&format!("author{number}|secret|secret"));
        page.tap("1").see("This device is linked");
        page
    };
    let play = |page: &mut Terminal<Page>, version| {
        let text = game(version).replace("Collect", &format!("Gather{version}s"));
        timed(|| _ = page.drop_file("coins.js", &text).see(&format!("Gather{version}s")))
    };
    let mut alone = author(0);
    let first = play(&mut alone, 100);
    let times = Vec::from_iter((1..=RUNS).map(|run| play(&mut alone, 100 + run)));
    let mut class = Vec::from_iter((1..=CLASS).map(author));
    let together = timed(|| {
        thread::scope(|scope| {
            for (version, page) in (1..).zip(&mut class) {
                scope.spawn(move || play(page, version));
            }
        });
    });
    vec![
        Row::new("From the drop of a 200-line file to its match", milliseconds(median(&times)))
            .beside(format!("{:.1} s for a new server's first", first.as_secs_f64())),
        Row::new(format!("The last of {CLASS} drops at once"), milliseconds(together)),
    ]
}

fn grading(home: &Home, game: &impl Fn(u32) -> String) -> Row {
    for student in 1..=CLASS {
        home.write(&format!("class/student{student}.js"), game(student));
    }
    let moves = "press space\nexpect stat score 0\n".repeat(25);
    for seed in 1..=SCRIPTS {
        home.write(&format!("scripts/{seed}.ficha"), format!("seed {seed}\n{moves}"));
    }
    let grade = || {
        let marks = home.run(&["grade", "scripts", "class"], "").success();
        assert_eq!(marks.matches(" 100\n").count(), CLASS as usize);
    };
    let figure = format!("Grading {CLASS} JavaScript hand-ins with {SCRIPTS} scripts");
    Row::new(figure, milliseconds(median(&[(); 5].map(|()| timed(grade)))))
}

fn search() -> Row {
    let home = Home::new();
    for id in (0..GAMES).map(|number| format!("game-{number}")) {
        home.write(&format!("games/{id}.wasm"), TinyGame::new(&id).component());
    }
    home.run(&["list"], "").success();
    let mut terminal = home.terminal(&[]);
    terminal.see("Search").send("/").see("By author");
    // A hyphen finds every added game, and so has the most to sort.
    let mut type_key = |key, count| since_typing(&mut terminal, key, &[&format!("{count} games")]);
    let pair = |_| [type_key("-", GAMES), type_key("\x7f", GAMES + 4)];
    let times = Vec::from_iter((0..RUNS).flat_map(pair));
    Row::new("A key in the search of 2,000 games", milliseconds(median(&times)))
}
