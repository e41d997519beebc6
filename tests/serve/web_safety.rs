//! The web's headers, its checks and its limits.

use std::fs;
use std::io::Read;
use std::net::TcpStream;

use ficha_test_support::web::{Tab, get, version};
use ficha_test_support::{Server, assert_has, files_under, patience};
use serde_json::json;

use crate::{browser_account, serve};

fn answer(server: &Server, path: &str, headers: &[&str]) -> String {
    String::from_utf8_lossy(&get(server, path, headers)).into_owned()
}

fn from(address: &str, server: &Server) -> Tab {
    let mut tab = Tab::new(server.web_port, rand::random());
    tab.headers.push(("x-forwarded-for", address.into()));
    tab
}

#[test]
fn every_answer_has_the_policy_and_only_known_addresses_have_a_page() {
    let (_home, server) = serve("");
    let files = format!("/page/{}", version(server.web_port));
    for (path, status) in [
        ("/", 200),
        ("/room/r?game=x", 200),
        ("/text", 200),
        ("/text/play/candy", 200),
        (&format!("{files}/main.js"), 200),
        ("/pictures/candy", 200),
        (&format!("{files}/index.html"), 404),
        ("/texts", 404),
        (&format!("{files}/../../Cargo.toml"), 404),
        (&format!("{files}/..%2Fmod.rs"), 404),
        ("/recordings/..%2Fficha.db", 404),
        ("/recordings/00000000000000ff.rec", 404),
        ("/socket", 400),
    ] {
        let answer = answer(&server, path, &[]);
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{path}: {answer}");
        assert_has(&answer, "content-security-policy: default-src 'none'; script-src 'self';");
    }
}

#[test]
fn another_sites_name_or_page_is_refused() {
    let (_home, server) = serve("public_url = 'https://games.example.org'");
    assert_has(&answer(&server, "/", &["Host: example.com"]), "421");
    assert_has(&answer(&server, "/", &["Host: games.example.org"]), "; Secure");
    let mut tab = Tab::new(server.web_port, 1);
    tab.headers[0].1 = "https://example.com".into();
    assert_eq!(tab.connect().err(), Some(403));
    tab.headers.remove(0);
    assert_eq!(tab.connect().err(), Some(403));
}

#[test]
fn the_cookie_is_hidden_from_scripts_and_is_stored_and_logged_only_as_a_hash() {
    let (home, server) = serve("");
    let first = answer(&server, "/", &[]);
    let (token, rest) = first.split_once("set-cookie: ficha=").unwrap().1.split_once(';').unwrap();
    assert_has(rest.lines().next().unwrap(), "HttpOnly; SameSite=Lax");
    assert_has(&answer(&server, "/", &[&format!("Cookie: a=ñ; ficha={token}")]), token);
    assert!(!answer(&server, "/", &[]).contains(token));

    let mut tab = Tab::new(server.web_port, 0);
    tab.headers[1].1 = format!("ficha={token}");
    browser_account(&tab, "Ana");
    let database = ["data/ficha.db", "data/ficha.db-wal"]
        .map(|file| fs::read(home.path(file)).unwrap())
        .concat();
    assert_has(&String::from_utf8_lossy(&database), "browser:");
    let files = files_under(&home.path("data")).into_iter().filter_map(|path| fs::read(path).ok());
    for bytes in files.chain([server.log().into()]) {
        assert!(!String::from_utf8_lossy(&bytes).contains(token));
    }
}

#[test]
fn a_bad_message_ends_only_its_own_connection() {
    let (_home, server) = serve("");
    let mut bystander = Tab::new(server.web_port, 1).open("/play/probe?mode=keys");
    let tab = Tab::new(server.web_port, 2);
    for message in [
        String::new(),
        "{".into(),
        "[".repeat(10_000),
        json!({ "type": "shell" }).to_string(),
        json!({ "type": "click", "board": "main", "row": 0, "column": -1, "button": "Primary" })
            .to_string(),
        tab.with("address", "/").opening.to_string(),
        json!({ "type": "line", "text": "x".repeat(20_000) }).to_string(),
    ] {
        let mut page = tab.open("/");
        page.see("Rooms").write(message);
        page.wait_for_exit();
    }
    tab.connect().unwrap().tap("a").wait_for_exit();
    bystander.see("Inputs").tap("f").see("1 press fire");
    assert!(!server.log().contains("panic"));
}

#[test]
fn a_page_has_the_limits_of_a_terminal() {
    let (_home, server) = serve("paste_kib = 1\nevents_per_second = 5");
    let mut page = Tab::new(server.web_port, 1).open("/play/probe?mode=words");
    page.see("Words?").enter(&"x".repeat(1500)).see("limit is 1 KiB").enter("short");
    page.see("1 line short").enter(&["x"; 100].join("|")).see("5 keys a second");
}

#[test]
fn a_connection_that_says_nothing_is_closed() {
    let (_home, server) = serve("handshake_seconds = 1");
    let mut silent = TcpStream::connect(("127.0.0.1", server.web_port)).unwrap();
    silent.set_read_timeout(Some(patience())).unwrap();
    Tab::new(server.web_port, 1).connect().unwrap().wait_for_exit();
    silent.read_to_end(&mut Vec::new()).unwrap();
    server.wait_for_log("handshake failed", 1);
}

#[test]
fn limits_and_bans_go_by_the_address_that_a_configured_proxy_forwards() {
    let (home, server) = serve("trusted_proxies = ['127.0.0.1']\nconnections_per_address = 1");
    let refusal = |address| {
        let mut page = from(address, &server).open("/");
        page.wait_for_exit();
        page.last("end")["message"].as_str().unwrap().to_owned()
    };
    let mut first = from("192.0.2.1", &server).open("/");
    first.see("Rooms");
    assert_has(&refusal("192.0.2.66, 192.0.2.1"), "from one address");
    from("192.0.2.2", &server).open("/").see("Rooms");
    home.run(&["admin", "ban", "192.0.2.3"], "").success();
    assert_has(&refusal("192.0.2.3"), "banned");
    assert_has(&answer(&server, "/recordings/x", &["X-Forwarded-For: 192.0.2.3"]), "403");

    let (home, server) = serve("");
    let mut page = from("192.0.2.1", &server).open("/");
    page.see("Rooms");
    assert_has(&home.run(&["admin", "who"], "").success(), "127.0.0.1");
}
