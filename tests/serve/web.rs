//! What a page gets from its socket: addresses, logins, rooms and recordings.

use ficha_test_support::ssh::Login;
use ficha_test_support::web::{Page, Tab, get};
use ficha_test_support::{Signal, Terminal, assert_has};
use serde_json::{Value, json};

use crate::{browser_account, serve};

#[test]
fn a_page_has_the_language_of_its_settings_or_else_of_its_address_or_else_of_its_browser() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1).with("languages", json!(["gl", "es-HN", "en"]));
    assert_eq!(tab.open("/").see("Salas").last("settings")["language"], "es");
    let mut page = tab.open("/?lang=en");
    page.see("Rooms").choose("Settings").see("Language");
    page.answer(&json!({ "set": { "item": 0, "value": "es" } })).see("Ajustes");
    assert_eq!(page.last("settings")["language"], "es");
    tab.open("/?lang=en").see("Salas");
}

#[test]
fn the_address_follows_the_player_and_back_leaves_one_step_but_never_the_site() {
    let (_home, server) = serve("");
    let mut page = Tab::new(server.web_port, 1).open("/play/candy?mode=fixed");
    let place = |address, depth| json!({ "type": "place", "address": address, "depth": depth });
    let back = json!({ "type": "back" });
    assert_has(&page.see("Move 1").address(), "/play/candy?mode=fixed&match=");
    assert_eq!(page.last("place")["depth"], 2);
    assert_eq!(page.say(&back).see("board type").last("place"), place("/play/candy", 1));
    assert_eq!(page.say(&back).see("Rooms").last("place"), place("/", 0));
    page.say(&back).answer(&json!("back")).tap("b").see("Theme");
}

#[test]
fn each_section_has_an_address_that_opens_it_on_either_page() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    browser_account(&tab, "Ana");
    for (address, id) in [
        ("/account", "account/own"),
        ("/settings", "settings"),
        ("/rooms", "rooms"),
        ("/invite", "room-games"),
        ("/help/candy", "candy/help"),
        ("/history/candy", "candy/history"),
        ("/keys/probe", "probe/keys"),
        ("/keys/probe?mode=map", "probe/keys/map"),
        ("/setup/ghosts?mode=computer", "ghosts/setup/computer"),
        ("/invite/ghosts", "ghosts/room-modes"),
        ("/invite/ghosts?mode=duel", "ghosts/room-setup/duel"),
        ("/options/ghosts", "ghosts/configuration"),
        ("/reports/ghosts", "ghosts/reports"),
        ("/profile/ghosts", "ghosts/profile"),
    ] {
        let mut page = tab.open(address);
        let menu = page.reach("menu");
        assert_eq!((&*page.address(), &menu["id"]), (address, &json!(id)));
        assert_eq!(menu["notices"], json!([]), "{address}");

        // Line mode goes back at once from a page that is only to be read, so its first place counts.
        let mut text_page = tab.with("lines", true).open(address);
        text_page.hear(menu["title"].as_str().unwrap());
        let place = text_page.heard().iter().find(|message| message["type"] == "place");
        assert_eq!(place.unwrap()["address"], address);
    }
    let mut guest = Tab::new(server.web_port, 2).open("/profile/ghosts");
    assert_eq!(guest.see("Start Menu").address(), "/play/ghosts");
}

#[test]
fn a_page_of_another_version_is_sent_to_its_own_site_for_this_one() {
    let (_home, server) = serve("public_url = 'https://games.example.org'");
    let site = format!("http://127.0.0.1:{}", server.web_port);
    let mut unversioned = Tab::new(server.web_port, 1);
    unversioned.opening.as_object_mut().unwrap().remove("version");
    for tab in [unversioned.with("version", "0"), unversioned] {
        let mut page = tab.open("/");
        page.wait_for_exit();
        let redirect = json!({ "site": site, "form": null });
        let end = json!({ "type": "end", "message": "", "retry": false, "redirect": redirect });
        assert_eq!(page.heard(), [end]);
    }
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
        assert_eq!(page.see(cause).last("menu")["notices"][0]["tone"], "Bad");
    }
}

#[test]
fn a_reload_keeps_the_login_and_the_match_and_ends_the_older_connection() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    let mut page = tab.open("/");
    page.see("Rooms").tap("a 2").see("Username").enter("Ñandú").see("Password:");
    assert_eq!(page.last("menu")["field"], "new-password");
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
    let links = &page.see("secret of 1").last("match")["links"];
    assert_has(links["share"]["address"].as_str().unwrap(), "/watch/sala-%C3%B1?id=");

    let mut page = tab.open(&page.address());
    page.see("secret of 1").tap("f");
    terminal.see("1 press fire").see("secret of 2").send("e");
    let links = &page.see("Watch the replay").last("match")["links"];
    assert!(!json!(page.heard()).to_string().contains("secret of 2"));
    let mut stranger =
        Tab::new(server.web_port, 2).open(links["share"]["address"].as_str().unwrap());
    let end = stranger.reach("replay")["length"].clone();
    stranger.say(&json!({ "type": "replay", "command": { "seek": end } })).see("2 press end");

    let answer = get(&server, links["download"].as_str().unwrap(), &[]);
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
fn a_page_that_stops_answering_probes_has_its_match_stopped_and_its_stale_input_dropped() {
    let (_home, server) = serve("");
    let mut page = Tab::new(server.web_port, 1).open("/play/probe?mode=clock");
    let (echo, mut echoes) = (json!({ "type": "echo" }), 0);
    let mut answer_until = |page: &mut Terminal<Page>, what, has_come: fn(&Value) -> bool| {
        page.wait_for(what, |page| {
            let probes = page.heard().iter().filter(|message| message["type"] == "probe").count();
            for _ in std::mem::replace(&mut echoes, probes)..probes {
                page.say(&echo);
            }
            has_come(&page.last("match"))
        });
    };
    let runs = |state: &Value| state["needs_link"] == true && state["countdown"].is_null();
    answer_until(&mut page, "it runs", runs);
    page.wait_for("it stalls", |page| page.last("match")["dialog"]["kind"] == "stalled").tap("f");
    answer_until(&mut page, "it runs again", runs);
    page.tap("e").see("Ended after 1 inputs.");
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
    let mut page = Tab::new(server.web_port, 1).with("lines", true).open("/play/ghosts");
    page.see("Start Menu").enter("2|Ana").see("Password:");
    assert_eq!(page.last("secret")["hidden"], true);
    page.enter("hunter2").see("Remember this device?");
    assert_eq!(page.last("secret")["hidden"], false);
    assert!(!json!(page.heard()).to_string().contains("hunter2"));
    assert!(!page.output().contains(&0x1b));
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
