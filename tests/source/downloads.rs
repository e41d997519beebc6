//! `ficha add URL` and `ficha update`, against a small site on loopback.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

use ficha_test_support::keys::ENTER;
use ficha_test_support::{Home, Ran, assert_has, files_under, guest};
use serde_json::json;

use crate::starter::{Starter, TO_THE_COIN};

/// Answers each path with the bytes that it was given for it.
struct Site {
    host: String,
    answers: Arc<Mutex<HashMap<String, Vec<u8>>>>,
}

impl Site {
    fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site =
            Self { host: listener.local_addr().unwrap().to_string(), answers: Arc::default() };
        let answers = Arc::clone(&site.answers);
        thread::spawn(move || {
            let mut stalled = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let path = request[0].split(' ').nth(1).unwrap();
                match answers.lock().unwrap().get(path) {
                    Some(answer) => _ = stream.write_all(answer),
                    None => stalled.push(stream),
                }
            }
        });
        site
    }

    /// Returns the address. `head` is a status and any headers.
    fn answer(&self, path: &str, head: &str, body: &[u8]) -> String {
        let head = format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n");
        self.answers.lock().unwrap().insert(path.into(), [head.as_bytes(), body].concat());
        format!("http://{}{path}", self.host)
    }

    fn offer(&self, path: &str, body: impl AsRef<[u8]>) -> String {
        let body = body.as_ref();
        self.answer(path, &format!("200 OK\r\nContent-Length: {}", body.len()), body)
    }
}

fn add(home: &Home, address: &str) -> Ran {
    home.run(&["add", address], "")
}

#[test]
fn a_source_and_a_component_are_added_and_updated() {
    let (Starter { home, text, .. }, site) = (Starter::new("js"), Site::start());
    let raw = site.offer("/raw", &text);
    let moved = site.answer("/coins.js", &format!("302 Found\r\nLocation: {raw}"), b"");
    assert_has(&add(&home, &moved).success(), &format!("ficha play {}/coins", site.host));
    add(&home, &site.offer("/probe.wasm", guest("probe"))).success();
    home.run(&["run", "coins"], TO_THE_COIN).success();

    site.offer("/raw", text.replace("static title", "static version = '2'; static title"));
    site.offer("/probe.wasm", guest("club"));
    let Ran { status, stdout, stderr } = home.run(&["update"], "");
    assert_eq!(status, Some(1));
    assert_has(&stdout, "version 2) replaces Coins");
    assert_has(&stderr, "now has another game");
    assert_has(&home.run(&["list"], "").success(), "/probe");
    home.run(&["remove", "coins"], "").success();
    assert_has(&home.run(&["update", "coins"], "").failure(1), "no game");
}

#[test]
fn a_failed_download_names_its_cause_and_leaves_nothing() {
    let (Starter { home, text, .. }, site) = (Starter::new("js"), Site::start());
    let cut = format!("200 OK\r\nContent-Length: {}", text.len() + 1);
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (address, cause) in [
        (site.answer("/gone.js", "404 Not Found", b"Sorry"), "error 404"),
        (site.answer("/busy.js", "503 Busy", b""), "error 503"),
        (site.offer("/page.js", "\n<!DOCTYPE html><p>Sign in"), "a web page"),
        (site.answer("/loop.js", "302 Found\r\nLocation: /loop.js", b""), "as in a loop"),
        (site.answer("/cut.js", &cut, text.as_bytes()), "cut short"),
        (site.answer("/huge.js", "200 OK\r\nContent-Length: 9999999999", b""), "larger than"),
        (site.offer("/altered.js", &text) + "#sha256=00", "SHA-256"),
        (site.offer("/broken.js", "export default ("), "broken.js:1: Syntax error"),
        (site.offer("/list.json", r#"{"games": 1}"#), "not a valid catalogue"),
        (format!("http://{closed}/a.js"), "does not answer"),
    ] {
        assert_has(&add(&home, &address).failure(1), cause);
    }
    home.write("config.toml", "[limits]\ndownload_seconds = 1");
    let silent = format!("http://{}/silent.js", site.host);
    assert_has(&add(&home, &silent).failure(1), "longer than the limit of 1 s");
    assert!(!home.path("games").exists() || files_under(&home.path("games")).is_empty());
}

#[test]
fn a_static_catalogue_is_listed_checked_and_browsed() {
    let (Starter { home, text, .. }, site) = (Starter::new("js"), Site::start());
    let hash = Ran::of(home.around("sha256sum", &["coins.js"]), "").success();
    site.offer("/class/coins.js", &text);
    let entry = |publisher, hash: &str| {
        json!({ "id": "coins", "publisher": publisher, "title": format!("Coins of {publisher}"),
                "url": "coins.js", "sha256": hash })
    };
    let games = [entry("ana", &hash[..64]), entry("beto", "00"), entry("../../eva", &hash[..64])];
    let address = site.offer("/class/games.json", format!("\u{feff}{}", json!({ "games": games })));
    assert_has(&add(&home, &address).stdout, "games.json#beto/coins");
    assert_has(&add(&home, &format!("{address}#beto/coins")).failure(1), "SHA-256");
    add(&home, &format!("{address}#../../eva/coins")).success();
    assert_eq!(files_under(&home.path("games")), files_under(&home.path("games/downloaded")));

    let mut menu = home.terminal(&[]);
    menu.see("More games").send("m").see("games.json").send(ENTER);
    menu.see("Coins of beto").send("of ana").see_no("Coins of beto").send(ENTER).see("Added");
    home.run(&["run", &format!("ana@{}/coins", site.host)], TO_THE_COIN).success();
    assert_has(&home.run(&["run", "coins"], "").failure(1), "Several games have the id");
}

#[test]
fn an_exported_recording_gives_its_game() {
    let (Starter { home, .. }, other) = (Starter::new("js"), Home::new());
    home.run(&["run", "coins.js", "--record", "played.replay"], TO_THE_COIN).success();
    home.run(&["replay", "played.replay", "--export", "whole.replay"], "").success();
    assert_has(&add(&other, home.path("whole.replay").to_str().unwrap()).success(), "Added Coins");
    other.run(&["run", "coins"], TO_THE_COIN).success();
}
