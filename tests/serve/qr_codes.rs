//! The links that a phone's camera can read, on a page and in terminals.

use ficha_test_support::ssh::Login;
use ficha_test_support::web::Tab;
use ficha_test_support::{Home, assert_has};
use qrcode::{Color, EcLevel, QrCode};
use serde_json::json;

use crate::serve;

const SITE: &str = "https://games.example.org";
const MARGIN: usize = 2;

/// The modules that the `qrcode` crate gives `link`, with a light margin. A dark one is `#`.
fn rows(link: &str) -> Vec<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).unwrap();
    let (side, modules) = (code.width() + 2 * MARGIN, code.to_colors());
    let symbol = |module: &Color| module.select('#', ' ');
    let rows = modules.chunks(code.width()).map(|row| row.iter().map(symbol).collect::<String>());
    let blank = || std::iter::repeat_n(String::new(), MARGIN);
    blank().chain(rows).chain(blank()).map(|row| format!("{row:^side$}")).collect()
}

/// Fails unless `screen` has the code of `link` in half blocks, with its rows in line.
#[track_caller]
fn assert_drawn(screen: &str, link: &str) {
    let halves = |dark: [char; 2]| -> Vec<Vec<char>> {
        let half = |symbol| if dark.contains(&symbol) { '#' } else { ' ' };
        screen.lines().map(|line| format!("{line:250}").chars().map(half).collect()).collect()
    };
    let drawn = halves(['█', '▀']).into_iter().zip(halves(['█', '▄']));
    let drawn: Vec<_> = drawn.flat_map(<[_; 2]>::from).collect();
    let expected = rows(link);
    let is_at = |rows: &[Vec<char>], left: usize| {
        let is_same = |(row, own): (&Vec<char>, &String)| {
            row[left..].iter().copied().take(own.len()).eq(own.chars())
        };
        rows.iter().zip(&expected).all(is_same)
    };
    let is_found = drawn.windows(expected.len()).any(|rows| (0..200).any(|left| is_at(rows, left)));
    assert!(is_found, "no code for {link} in:\n{screen}");
}

#[test]
fn a_rooms_link_is_a_code_on_its_page_and_in_a_terminal_with_room_for_it() {
    let (_home, server) = serve(&format!("public_url = '{SITE}'"));
    let tab = Tab::new(server.web_port, 1);
    assert_eq!(tab.open("/").reach("menu")["code"], json!(null));
    let mut page = tab.open("/room/r?game=probe&mode=cards");
    let link = format!("{SITE}{}", page.see("To invite").address());
    assert_has(&page.text(), &link);
    assert_eq!(page.last("menu")["code"], json!(rows(&link)));

    let mut terminal = Login::keyless().terminal(&server, "play probe --mode cards --room s");
    let narrow = terminal.see("Esc back").text();
    assert!(!narrow.contains('▀'), "{narrow}");
    let link = narrow[narrow.find(SITE).unwrap()..].split([' ', '│']).next().unwrap();
    terminal.resize(160, 50).see("▀").wait_for("the frame is whole", |terminal| {
        terminal.text().lines().skip(24).any(|line| line.contains("Esc back"))
    });
    assert_drawn(&terminal.text(), link);
}

#[test]
fn the_server_prints_its_site_as_a_code_only_if_a_phone_could_reach_it() {
    let home = Home::new();
    let greeting = || {
        let mut terminal = home.terminal(&["serve", "--web", "127.0.0.1:0"]);
        terminal.see("To play, open:").text()
    };
    assert!(!greeting().contains('▀'));
    home.write("config.toml", format!("[serve]\npublic_url = '{SITE}'"));
    assert_drawn(&greeting(), SITE);
}
