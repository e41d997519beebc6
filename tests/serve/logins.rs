//! One login for each browser, and what ends it.

use ficha_test_support::ssh::Login;
use ficha_test_support::web::Tab;
use ficha_test_support::{Home, Server, Signal, assert_has, wait_until};
use rusqlite::Connection;

use crate::{account, browser_account, serve};

fn is_logged_in(tab: &Tab) -> bool {
    tab.with("tab", "probe").open("/").see("Rooms").text().contains("Account: Ana")
}

fn stored_logins(home: &Home) -> u32 {
    let database = Connection::open(home.path("data/ficha.db")).unwrap();
    database.query_row("SELECT count(*) FROM logins", [], |row| row.get(0)).unwrap()
}

#[test]
fn a_login_holds_in_every_tab_and_over_a_restart_and_a_logout_ends_it_in_all() {
    let (home, server) = serve("login_seconds = 600");
    let tab = Tab::new(server.web_port, 1);
    let mut earlier = tab.with("tab", "earlier").open("/");
    earlier.see("Rooms");
    tab.open("/").see("Rooms").tap("a 2").enter("Ana|secret|secret").tap("2").see("as Ana");
    earlier.see("Account: Ana");
    assert!(is_logged_in(&tab) && !is_logged_in(&Tab::new(server.web_port, 2)));

    drop(server);
    let server = Server::start(&home);
    let tab = Tab::new(server.web_port, 1);
    let mut other = tab.with("tab", "other").open("/");
    other.see("Account: Ana");
    tab.open("/").see("Account: Ana").tap("a 1").see("logged out");
    other.wait_for_exit();
    assert!(!is_logged_in(&tab) && stored_logins(&home) == 0);
}

#[test]
fn it_ends_soon_after_the_last_page_has_gone_unless_the_device_is_the_players_own() {
    let (home, server) = serve("login_seconds = 1");
    let [own, school, open] = [1, 2, 3].map(|cookie| Tab::new(server.web_port, cookie));
    browser_account(&own, "Ana");
    let log_in = |tab: &Tab| {
        let mut page = tab.open("/");
        page.see("Rooms").tap("a 1").enter("Ana|secret").tap("2").see("as Ana");
        page
    };
    let _left_open = log_in(&open);
    drop(log_in(&school));
    wait_until("two have ended", || stored_logins(&home) == 1);
    assert_eq!([&own, &school, &open].map(is_logged_in), [true, false, true]);
}

#[test]
fn a_login_does_not_outlast_a_night_without_a_server() {
    let (home, server) = serve("");
    let mut page = Tab::new(server.web_port, 1).open("/");
    page.see("Rooms").tap("a 2").enter("Ana|secret|secret").tap("2").see("as Ana");
    server.signal(Signal::TERM);
    server.wait();
    home.write("data/server-clock", r#"{"server": 0, "real": 0}"#);
    assert!(!is_logged_in(&Tab::new(Server::start(&home).web_port, 1)));
}

#[test]
fn a_new_password_ends_every_other_login_and_link() {
    let (_home, server) = serve("");
    let (key, [own, linked]) =
        (Login::with_key(1), [1, 2].map(|cookie| Tab::new(server.web_port, cookie)));
    browser_account(&own, "Ana");
    key.answer(&server, "", "a|1|Ana|secret|1").success();
    linked.open("/").see("Rooms").tap("a 1").enter("Ana|secret").tap("1").see("is linked");
    let (mut terminal, mut second_tab) =
        (key.terminal(&server, ""), own.with("tab", "2").open("/"));
    terminal.see("Account: Ana");
    second_tab.see("Account: Ana");

    own.open("/").see("Ana").tap("a 2").enter("secret|new|new").see("has been changed");
    assert_has(&terminal.finish().failure(1), "logged out");
    assert!(!key.answer(&server, "", "").success().contains("Ana") && !is_logged_in(&linked));
    second_tab.tap("a").see("logged in as Ana");
    assert!(is_logged_in(&own));
}

#[test]
fn a_password_changed_at_the_servers_own_keyboard_ends_its_logins_too() {
    let (home, server) = serve("");
    let mut page = Tab::new(server.web_port, 1).open("/");
    page.see("Rooms").tap("a 2").enter("Ana|old|old").tap("2").see("as Ana");
    assert_has(&home.answer("", "a|1|Ana|old|2|old|new").success(), "has been changed");
    page.tap("4").see("changed elsewhere").see("playing as a guest");
}

#[test]
fn linking_later_asks_for_the_password_and_the_list_tells_devices_apart() {
    let (_home, server) = serve("trusted_proxies = ['127.0.0.1']");
    let laptop = account(&server, 1, "Ana");
    let mut school = Tab::new(server.web_port, 1);
    school.headers.push(("user-agent", "Mozilla/5.0 (X11; CrOS x86_64) Chrome/140.0".into()));
    school.headers.push(("x-forwarded-for", "192.0.2.7".into()));
    let mut page = school.open("/");
    page.see("Rooms").tap("a 1").enter("Ana|Ana's secret").tap("2 4").see("Link the one in use");
    page.tap("2").see("Password:").enter("wrong").see("The password is wrong");
    page.tap("2").see("Password:").enter("Ana's secret").see("This device is linked");

    let list = laptop.answer(&server, "", "a|4|2").success();
    assert_has(&list, "2. Chrome, ChromeOS · 192.0.2.7 · 20");
    page.wait_for_exit();
    assert!(!is_logged_in(&school));
}

#[test]
fn two_tabs_that_each_change_a_setting_keep_both() {
    let (_home, server) = serve("");
    let login = Login::with_key(1);
    let [mut first, mut second] = [(); 2].map(|()| login.pipe(&server, ""));
    first.hear("Option:");
    second.hear("Option:");
    first.send("b\n2\n2\n").end_input().finish().success();
    second.send("b\n1\n2\n").end_input().finish().success();
    let settings = login.answer(&server, "", "b|2").success();
    assert!(settings.contains("Ajustes") && settings.contains("Actual: Claro"), "{settings}");
}
