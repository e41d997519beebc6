//! Writing a game in one file, and installing ficha to do so.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use ficha_test_support::{Home, Ran, Terminal, files_under, repository};

use crate::report::{Row, mebibytes, median, milliseconds};
use crate::stopwatch::{answer, since_start};

const RUNS: usize = 11;
const GAMES: usize = 30;
const VERSIONS: usize = 20;

pub fn rows() -> Vec<Row> {
    let home = Home::cold();
    vec![
        save(&home, "JavaScript", "js"),
        save(&home, "Python", "py"),
        view(&home),
        check(&home),
        disk(&home),
    ]
}

/// Writes a starter, and returns its text.
pub fn starter(home: &Home, file: &str) -> String {
    home.run(&["new", file], "").success();
    fs::read_to_string(home.path(file)).unwrap()
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn save(home: &Home, language: &str, extension: &str) -> Row {
    let file = format!("coins.{extension}");
    let text = starter(home, &file);
    let mut terminal = home.terminal(&["dev", &file]);
    let first = since_start(&mut terminal, &["Collect coins"]);
    let save = |run| {
        let (word, saved) = (format!("Gather{run}s"), Instant::now());
        home.write(&file, text.replace("Collect", &word));
        let shown = answer(&mut terminal, first, |terminal| terminal.text().contains(&word));
        shown.expect("the change shows").at - saved
    };
    let times: Vec<_> = (0..RUNS).map(save).collect();
    Row::new(format!("From a save to the screen, in {language}"), milliseconds(median(&times)))
        .beside(format!("{:.1} s the first time ever", first.as_secs_f64()))
}

fn view(home: &Home) -> Row {
    home.write("field.js", include_str!("field.js"));
    let report = home.run(&["check", "field.js", "--steps", "1"], "").success();
    let peaks = report.split_once("Peaks:").unwrap().1;
    let fuel = peaks.split_once(" view ").unwrap().1.split(',').next().unwrap();
    Row::new("Reading a JavaScript view of 41 x 31", format!("{fuel} fuel"))
}

fn check(home: &Home) -> Row {
    home.run(&["new", "lights", "--template", "js"], "").success();
    let check = || timed(|| _ = home.run(&["check", "lights"], "").success());
    let times = [(); RUNS].map(|()| check());
    Row::new("`ficha check` of the JavaScript project's starter", milliseconds(median(&times)))
}

/// Each version plays a match to its end, so a recording keeps it.
fn disk(home: &Home) -> Row {
    let text = starter(home, "many.py").replace("found == \"mine\"", "True");
    for (game, version) in (0..GAMES * VERSIONS).map(|each| (each / VERSIONS, each % VERSIONS)) {
        let id = format!("many-{game}");
        let edited = text.replace("\"many\"", &format!("{id:?}")) + &format!("# {version}\n");
        home.write(&format!("games/{id}.py"), edited);
        home.run(&["play", &id, "--mode", "normal"], "left\n").success();
    }
    assert!(files_under(&home.path("data/components")).len() > GAMES * VERSIONS);
    let size = |folder| {
        let files = files_under(&home.path(folder));
        files.iter().map(|file| file.metadata().unwrap().len()).sum::<u64>() as f64 / 1_048_576.0
    };
    let figure = format!("Disk for {GAMES} Python games with {VERSIONS} versions each");
    Row::new(figure, mebibytes(size("games") + size("data")))
        .beside(format!("{} more in the cache", mebibytes(size("cache"))))
}

pub fn wheel() -> Vec<Row> {
    let packages = files_under(&repository().join("target/packages"));
    let wheel = packages.iter().find(|file| file.to_string_lossy().contains("manylinux"));
    let wheel = wheel.expect("scripts/dist has made a wheel");
    let times = [(); 5].map(|()| {
        let home = Home::cold();
        let run = |command: Command| drop(Ran::of(command, "").success());
        timed(|| {
            run(home.around("python3", &["-m", "venv", "venv"]));
            run(home.around("venv/bin/pip", &["install", "--no-index", wheel.to_str().unwrap()]));
            let ficha = home.path("venv/bin/ficha");
            let arguments = ["play", "tetris", "--mode", "advanced"];
            let mut terminal =
                Terminal::start(&home.around(ficha.to_str().unwrap(), &arguments), 80, 24);
            since_start(&mut terminal, &["Pieces"]);
            let before = terminal.text();
            terminal.send("s").wait_for("the piece drops", |terminal| terminal.text() != before);
        })
    });
    vec![Row::new("From the wheel to a first move", milliseconds(median(&times)))]
}
