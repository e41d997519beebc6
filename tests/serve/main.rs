//! `ficha serve`: the real binary on loopback, reached over SSH and WebSockets.
#![allow(clippy::unwrap_used)]

mod bots;
mod class;
mod daily;
#[cfg(target_os = "linux")]
mod disasters;
mod door;
mod extras;
mod identity;
mod limits;
mod line_mode;
mod logins;
mod memory;
mod news;
mod openssh;
mod operator;
mod party;
mod qr_codes;
mod returning;
mod rooms;
mod sharing;
mod ssh_clients;
mod stalls;
mod tls;
mod versus;
mod visits;
mod web;
mod web_files;
mod web_safety;

use ficha_test_support::keys::{ENTER, ESC, UP};
use ficha_test_support::ssh::{Login, Remote};
use ficha_test_support::web::Tab;
use ficha_test_support::{Home, Server, Terminal, guest};

type Screen = Terminal<Remote>;

/// A server with the probe, a game that reports what it is sent, and these lines under `[serve]`.
fn serve(settings: &str) -> (Home, Server) {
    let home = Home::new();
    home.write("games/probe.wasm", guest("probe"));
    home.write("config.toml", format!("[serve]\n{settings}"));
    let server = Server::start(&home);
    (home, server)
}

/// Makes an account, and links the key with this number to it.
fn account(server: &Server, key: u32, name: &str) -> Login {
    let login = Login::with_key(key);
    login.answer(server, "", &format!("a|2|{name}|{name}'s secret|1")).success();
    login
}

/// Makes an account, and links this tab's browser to it.
fn browser_account(tab: &Tab, name: &str) {
    let mut page = tab.open("/");
    page.see("Rooms").tap("a 2").enter(&format!("{name}|secret|secret"));
    page.tap("1").see("This device is linked");
}

/// Seats two people, in this order, in a room called `r`.
fn pair(server: &Server, logins: [&Login; 2], game: &str) -> [Screen; 2] {
    let command = format!("play {game} --room r");
    let mut first = logins[0].terminal(server, &command);
    first.see("(free)");
    let mut second = logins[1].terminal(server, &command);
    first.see("Esc menu");
    second.see("Esc menu");
    [first, second]
}

fn resign(screen: &mut Screen) -> &mut Screen {
    choose(screen.send(ESC), "Resign").see("loses it").send(UP).send(ENTER)
}

/// Waits until the probe's clock runs, after the countdown.
fn running(screen: &mut Screen) -> &mut Screen {
    screen.see("Ticks").wait_for("it runs", |screen| !words(&screen.text()).contains("Ticks 0 "))
}

/// Clicks the entry that shows `label`.
#[track_caller]
fn choose<'a>(screen: &'a mut Screen, label: &str) -> &'a mut Screen {
    let (row, column) = screen.see(label).find(label).unwrap();
    // A click elsewhere first, or two in one place would be a double click.
    screen.click(0, 79).click(row, column)
}

/// Its words, with single spaces.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
