//! What a page gets from its socket: addresses, logins, rooms and recordings.

use ficha_test_support::ssh::Login;
use ficha_test_support::web::{Tab, get};
use ficha_test_support::{Signal, assert_has};
use serde_json::{Value, json};

use crate::{browser_account, serve};

#[test]
fn a_page_has_its_browsers_language_unless_its_address_names_one() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1).with("languages", json!(["gl", "es-HN", "en"]));
    assert_eq!(tab.open("/").see("Salas").last("outline")["language"], "es");
    tab.open("/?lang=en").see("Rooms");
}

#[test]
fn the_address_follows_the_player_and_back_leaves_one_step_but_never_the_site() {
    let (_home, server) = serve("");
    let mut page = Tab::new(server.web_port, 1).open("/play/candy?mode=fixed");
    let place = |outline: Value| (outline["address"].clone(), outline["depth"].clone());
    let back = json!({ "type": "back" });
    let (address, depth) = place(page.see("Move 1").last("outline"));
    assert_has(address.as_str().unwrap(), "/play/candy?mode=fixed&match=");
    assert_eq!(depth, 2);
    assert_eq!(
        place(page.say(&back).see("board type").last("outline")),
        (json!("/play/candy"), json!(1))
    );
    assert_eq!(place(page.say(&back).see("Rooms").last("outline")), (json!("/"), json!(0)));
    page.say(&back).tap("Escape b").see("Countdown");
}

#[test]
fn a_link_that_leads_nowhere_says_why_at_a_menu() {
    let (_home, server) = serve("");
    for (address, cause) in [
        ("/play/chess", "chess"),
        ("/play/..%5Cprobe.wasm", "probe.wasm"),
        ("/play/candy?mode=soft", "soft"),
        ("/room/gone", "no room called"),
        ("/watch/%1B%5B2J", "cannot be a room's name"),
        ("/replay/00000000000000ff", "no recording"),
        ("/daily/ghosts", "Only a mode"),
    ] {
        let mut page = Tab::new(server.web_port, 1).open(address);
        assert_eq!(page.see(cause).last("outline")["screen"], "menu");
    }
}

#[test]
fn a_reload_keeps_the_login_and_the_match_and_ends_the_older_connection() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    let mut page = tab.open("/");
    page.see("Rooms").tap("a 2").see("Username").enter("Ñandú").see("Password:");
    assert_eq!(page.last("outline")["field"]["kind"], "new-password");
    page.enter("secret|secret").see("Remember this device?").tap("2").see("logged in as Ñandú");

    let mut playing = tab.open("/play/candy?mode=fixed");
    page.wait_for_exit();
    assert_has(page.last("end")["message"].as_str().unwrap(), "opened again");
    playing.see("Move 1").enter("9 1 9 2").see("Move 2");
    tab.open("/play/candy?mode=fixed").see("Move 2");
    tab.open("/").see("Ñandú");
}

#[test]
fn a_linked_browser_is_logged_in_in_every_tab_until_it_logs_out() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    browser_account(&tab, "Ana");
    let mut idle = tab.with("tab", "idle").open("/");
    idle.see("Ana");
    tab.with("tab", "second").open("/").see("Ana").tap("a 1").see("logged out");
    idle.wait_for_exit();
    assert!(!tab.open("/").see("Rooms").text().contains("Ana"));
    assert!(!tab.with("tab", "third").open("/").see("Rooms").text().contains("Ana"));
}

#[test]
fn a_page_plays_a_terminal_and_its_recording_is_shared_and_downloaded() {
    let (home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    let mut page = tab.open("/room/sala-%C3%B1?game=probe&mode=cards");
    page.see(&format!("ssh -t -p {} 127.0.0.1 play probe --room sala-ñ", server.port));
    let mut terminal = Login::keyless().terminal(&server, "play probe --room sala-ñ");
    let outline = page.see("secret of 1").last("outline");
    assert_has(outline["share"]["address"].as_str().unwrap(), "/watch/sala-%C3%B1?id=");

    let mut page = tab.open(outline["address"].as_str().unwrap());
    page.see("secret of 1").tap("f");
    terminal.see("1 press fire").see("secret of 2").send("e");
    let outline = page.see("Watch the replay").last("outline");
    assert!(!String::from_utf8_lossy(page.output()).contains("secret of 2"));
    let stranger = Tab::new(server.web_port, 2);
    stranger
        .open(outline["share"]["address"].as_str().unwrap())
        .see("seek")
        .tap("End")
        .see("Ended after");

    let answer = get(&server, outline["download"].as_str().unwrap(), &[]);
    let body = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
    assert_has(&String::from_utf8_lossy(&answer[..body]), "attachment; filename=\"probe-");
    let file = home.write("downloaded.rec", &answer[body..]);
    let elsewhere = ficha_test_support::Home::new();
    assert_has(
        &elsewhere.run(&["replay", file.to_str().unwrap(), "--verify"], "").success(),
        "Ended after",
    );
}

#[test]
fn a_page_is_not_told_of_keys_that_it_cannot_press() {
    let (_home, server) = serve("");
    let mut page = Tab::new(server.web_port, 1).open("/room/castle?game=ghosts");
    page.see("To invite");
    let mut opponent = Login::keyless().terminal(&server, "play ghosts --room castle");
    opponent.see("F1 help");
    page.see("Backspace Cancel").see_no("Tab").tap("F1").see("Peek").see_no("Tab");

    let phone = Tab::new(server.web_port, 2).with("touch", true);
    let mut page = phone.open("/play/tetris?mode=advanced");
    page.see("Command").tap("F2").see("practice?").tap("F2").see("Drop   (Hint again plays it)");
}

#[test]
fn a_terminal_is_given_the_rooms_link_too() {
    let (_home, server) = serve("public_url = 'HTTPS://Games.example.org:443/'");
    let mut terminal = Login::keyless().terminal(&server, "play ghosts --room r");
    terminal.see("https://games.example.org/room/r?id=");
}

#[test]
fn the_text_page_gets_line_mode_and_is_told_of_passwords() {
    let (_home, server) = serve("");
    let mut page = Tab::new(server.web_port, 1).with("window", Value::Null).open("/play/ghosts");
    page.see("Start Menu").enter("2|Ana").see("Password:");
    assert_eq!(page.last("secret")["hidden"], true);
    page.enter("hunter2").see("Remember this device?");
    assert_eq!(page.last("secret")["hidden"], false);
    let output = String::from_utf8_lossy(page.output());
    assert!(!output.contains("hunter2") && !output.contains('\x1b'));
}

#[test]
fn a_ping_is_answered_but_does_not_keep_an_idle_page_connected() {
    let (_home, server) = serve("idle_seconds = 3");
    let mut page = Tab::new(server.web_port, 1).open("/");
    page.see("Rooms").wait_for("it is dismissed", |page| {
        page.last("end").is_object() || !page.try_say(&json!({ "type": "ping" }))
    });
    assert!(page.last("pong").is_object());
    server.wait_for_log("status=1", 1);
}

#[test]
fn a_page_is_told_to_come_back_when_the_server_stops() {
    let (_home, server) = serve("");
    let mut page = Tab::new(server.web_port, 1).open("/");
    page.see("Rooms");
    server.signal(Signal::TERM);
    page.wait_for_exit();
    assert_eq!(page.last("end")["retry"], true);
    assert!(server.wait().success());
}
