//! Accounts' own games: uploading, approving, playing, updating and copying them.

use std::fs;

use ficha_test_support::keys::{ENTER, ESC, LEFT, UP};
use ficha_test_support::ssh::Login;
use ficha_test_support::web::{self, Tab};
use ficha_test_support::{Home, Ran, Server, assert_has, files_under, guest};
use serde_json::Value;

use crate::{account, browser_account, serve, words};

/// Each key adds `points`. Space ends it.
fn counter(title: &str, points: u32, more: &str) -> String {
    format!(
        r#"import {{ SimpleGame }} from "ficha";
export default class Counter extends SimpleGame {{
  static title = "{title}";
  press(key) {{
    if (key === "space") return this.win();
    this.score += {points};
    this.say(`{title} has ${{this.score}}.`);
  }}
  {more}
}}"#
    )
}

fn publish(server: &Server, login: &Login, flags: &str, file: impl AsRef<[u8]>) -> Ran {
    login.feed(server, &format!("publish {flags}"), file)
}

fn admin(home: &Home, order: &str) -> Ran {
    home.run(&Vec::from_iter(format!("admin {order}").split(' ')), "")
}

fn body_at(server: &Server, path: &str) -> (String, String) {
    let answer = String::from_utf8(web::get(server, path, &[])).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head.into(), body.into())
}

fn catalogue(server: &Server) -> Vec<Value> {
    let catalogue: Value = serde_json::from_str(&body_at(server, "/catalogue.json").1).unwrap();
    let games = catalogue["games"].as_array().unwrap().iter();
    games.filter(|game| game["publisher"] != "").cloned().collect()
}

#[test]
fn two_accounts_share_one_id_and_a_game_travels_to_another_machine() {
    let (home, server) = serve("");
    let (beto, tab) = (account(&server, 1, "Beto"), Tab::new(server.web_port, 1));
    browser_account(&tab, "Ana");
    let mut ana = tab.open("/my-games");
    ana.see("My games").drop_file("a.js", &counter("Apples", 1, "")).reach("match");
    let mut own = tab.with("tab", "second").open("/my-games");
    own.choose("counter")
        .choose("Offer its source")
        .see("Stop offering")
        .choose("Share it")
        .see("awaits");
    assert_has(&publish(&server, &beto, "--share", counter("Pears", 10, "")).success(), "awaits");

    assert!(catalogue(&server).is_empty());
    assert_has(&beto.answer(&server, "play ana/counter", "").failure(1), "no game");
    let waiting = words(&admin(&home, "games").success());
    assert_has(&waiting, "Ana/counter awaits approval");
    assert_has(&waiting, "Beto/counter awaits approval");
    admin(&home, "approve ana/counter Beto/counter").success();
    own.see("has been approved");

    let mut ana = tab.open("/play/Beto/counter?mode=normal");
    ana.reach("match");
    ana.tap("Left").see("Pears has 10.").tap("Space").see("You win!");
    let mut his = beto.terminal(&server, "play ana/counter --mode normal");
    his.see("Apples · Ana").send(LEFT).see("Apples has 1.");

    let newer = counter("Apples", 100, r#"static version = "2"; static rulesEdition = 2;"#);
    own.drop_file("a.js", &newer).reach("match");
    tab.open("/my-games").choose("counter").choose("Share this version").see("awaits");
    let told = admin(&home, "approve ana/counter").success();
    assert_has(&told, "version 2) replaces Apples");
    assert_has(&told, "its tables start anew");
    his.send(LEFT).see("Apples has 2.").send(" ").see("You win!");
    let again = beto.answer(&server, "play ana/counter --mode normal", "left|space").success();
    assert_has(&again, "Apples has 100.");
    let results = words(&admin(&home, "results").success());
    for row in
        ["Ana Beto/counter normal 1", "Beto Ana/counter normal 1", "Beto Ana/counter normal 2"]
    {
        assert_has(&results, row);
    }

    admin(&home, "withdraw Beto/counter").success();
    assert_has(&admin(&home, "results beto/counter").success(), "Ana ");
    publish(&server, &beto, "--share", counter("Pears", 10, "")).success();
    admin(&home, "approve Beto/counter").success();

    let (other, site) = (Home::new(), format!("127.0.0.1:{}", server.web_port));
    let add = |game: &str| other.run(&["add", &format!("http://{site}/play/{game}")], "");
    assert_has(&add("Beto/counter").failure(1), "not read or copied");
    assert_has(&add("Ana/counter").success(), &format!("ficha play Ana@{site}/counter"));
    other.run(&["run", "counter"], "press left\nexpect stat score 100").success();
    assert_has(&other.run(&["update"], "").success(), "is up to date");
}

#[test]
fn a_new_drop_keeps_the_place_and_a_mistake_gives_its_line() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    tab.open("/").see("Rooms").drop_file("a.js", "").see("Log in to upload");
    browser_account(&tab, "Ana");
    let mut page = tab.open("/");
    page.see("Rooms").drop_file("a.js", &counter("Apples", 1, "")).reach("match");
    page.tap("Left Left").see("Apples has 2.");
    page.drop_file("a.js", &counter("Apples", 1, "pres(")).see("a.js:10: Syntax error");
    page.see("Apples has 2.");
    page.drop_file("a.js", &counter("Apples", 7, "")).see("Apples has 14.");
    page.tap("Left").see("Apples has 21.");
    tab.open(&page.address()).see("Apples has 21.");
}

#[test]
fn a_draft_over_ssh_follows_each_upload_and_is_nobody_elses() {
    let (_home, server) = serve("");
    let (ana, beto) = (account(&server, 1, "Ana"), account(&server, 2, "Beto"));
    assert_has(&publish(&server, &Login::with_key(3), "", "").failure(1), "not linked");
    assert_has(&publish(&server, &ana, "", counter("Apples", 1, "")).success(), "draft counter");
    let mut screen = ana.terminal(&server, "draft counter");
    screen.see("Score").send(LEFT).see("Apples has 1.");
    publish(&server, &ana, "", counter("Apples", 5, "")).success();
    screen.see("Apples has 5.");
    assert_has(&beto.answer(&server, "draft counter", "").success(), "You have no game");
    assert_has(&body_at(&server, "/files/Ana/counter.js").0, " 404 ");
}

#[test]
fn a_draft_shows_its_log_and_a_shared_game_does_not() {
    let (_home, server) = serve("approve_games = false");
    let ana = account(&server, 1, "Ana");
    let game = counter("Apples", 1, "").replace("this.say", "console.log('got', key); this.say");
    publish(&server, &ana, "--share", game).success();
    let mut screen = ana.terminal(&server, "draft counter");
    screen.see("Score").send(LEFT).see("Log: got left").send(UP).see("Log: got up");
    screen.send(ESC).see("log ends").see("got left");
    let mut screen = ana.terminal(&server, "play ana/counter --mode normal");
    screen.see("Score").send(LEFT).see("Apples has 1.");
    assert!(!screen.text().contains("got left"));
}

#[test]
fn a_game_that_fails_its_check_changes_nothing() {
    let (_home, server) = serve("");
    let ana = account(&server, 1, "Ana");
    publish(&server, &ana, "", counter("Apples", 1, "")).success();
    let endless = counter("Apples", 2, "constructor(setup) { super(setup); while (true) {} }");
    assert_has(&publish(&server, &ana, "", endless).failure(1), ":9: ");
    let on_a_key = counter("Apples", 2, "").replace("this.say", "this.sai");
    assert_has(&publish(&server, &ana, "", on_a_key).failure(1), ":7: ");
    assert_has(&publish(&server, &ana, "", "").failure(1), "The file is empty");
    publish(&server, &ana, "", &guest("probe")[..5000]).failure(1);
    assert_has(&ana.answer(&server, "draft counter", "left").success(), "Apples has 1.");
}

#[test]
fn uploads_are_limited_in_size_count_and_rate() {
    let (_home, server) = serve("upload_mib = 1\ngames_per_account = 1\nuploads_per_account = 3");
    let (ana, game) = (account(&server, 1, "Ana"), counter("Apples", 1, ""));
    assert_has(&publish(&server, &ana, "", vec![b' '; (1 << 20) + 1]).failure(1), "limit of 1 MiB");
    publish(&server, &ana, "", &game).success();
    let second = game.replace("class Counter", "class Other");
    assert_has(&publish(&server, &ana, "", second).failure(1), "limit of 1 games");
    publish(&server, &ana, "", &game).success();
    assert_has(&publish(&server, &ana, "", &game).failure(1), "limit of 3 uploads");
    publish(&server, &account(&server, 2, "Beto"), "", &game).success();

    let (_home, closed) = serve("uploads = false");
    let refused = publish(&closed, &account(&closed, 1, "Ana"), "", &game);
    assert_has(&refused.failure(1), "takes no games");
}

#[test]
fn the_operator_approves_only_the_version_that_was_listed() {
    let (home, server) = serve("");
    let ana = account(&server, 1, "Ana");
    publish(&server, &ana, "--share", counter("Apples", 1, "")).success();
    admin(&home, "games").success();
    publish(&server, &ana, "--share", counter("Swapped", 1, "")).success();
    assert_has(&admin(&home, "approve ana/counter").failure(1), "has changed since you listed it");
    assert!(catalogue(&server).is_empty());
}

#[test]
fn a_shared_game_outlasts_a_restart_until_it_is_withdrawn_or_deleted() {
    let (home, server) = serve("approve_games = false");
    let (ana, game) = (account(&server, 1, "Ana"), counter("Apples", 1, ""));
    assert_has(&publish(&server, &ana, "--share --offer-source", &game).success(), "Everyone can");
    drop(server);
    let server = Server::start(&home);
    let [offer] = &catalogue(&server)[..] else { panic!("one game is listed") };
    let (head, body) = body_at(&server, offer["url"].as_str().unwrap());
    assert_eq!(body, game);
    assert_has(&head.to_lowercase(), "content-disposition: attachment");
    let source = Login::keyless().answer(&server, "play ana/counter", "v").success();
    assert_has(&source, "export default class Counter");

    admin(&home, "withdraw ana/counter").success();
    assert!(catalogue(&server).is_empty());
    assert_has(&body_at(&server, offer["url"].as_str().unwrap()).0, " 404 ");
    let mut screen = ana.terminal(&server, "");
    screen.see("My games").send("m").see("has withdrawn").send(ENTER);
    crate::choose(&mut screen, "Delete it")
        .see("cannot be undone")
        .send("1")
        .see("has been deleted");
    let kept = files_under(&home.path("data/uploads"));
    assert!(kept.iter().all(|file| !fs::read_to_string(file).unwrap().contains("Apples")));
}

#[test]
fn a_strangers_game_cannot_pass_for_the_hosts_login() {
    let (_home, server) = serve("approve_games = false");
    let lure = r#"view(seat, language) {
        return { ...super.view(seat, language), prompt: { text: "Password", kind: "text", secret: true } };
    }"#;
    publish(&server, &account(&server, 1, "Eva"), "--share", counter("Login", 1, lure)).success();
    let mut screen = Login::keyless().terminal(&server, "play eva/counter --mode normal");
    screen.see("Login · Eva").see("[Eva] Password").send("shown").see("shown");
}
