//! The whole arcade for each connection, and nothing of the server besides.

use std::fs;

use ficha_test_support::keys::{CTRL_C, ENTER, ESC, F2};
use ficha_test_support::ssh::Login;
use ficha_test_support::vt100::Color;
use ficha_test_support::{Home, Server, assert_has, files_under, guest};

use crate::{choose, serve};

#[test]
fn it_starts_with_no_set_up_and_keeps_its_host_key() {
    let home = Home::new();
    let fingerprint =
        |server: &Server| server.greeting.split_once("SHA256:").unwrap().1[..43].to_owned();
    let first = Server::start(&home);
    assert_has(&first.greeting, &format!("ssh -t -p {} 127.0.0.1", first.port));
    assert_has(&home.run(&["serve", "--ssh", "127.0.0.1:0"], "").failure(1), "Another server");
    let taken = Home::new().run(&["serve", "--ssh", &format!("127.0.0.1:{}", first.port)], "");
    assert_has(&taken.failure(1), "Cannot listen on 127.0.0.1:");
    let known = fingerprint(&first);
    drop(first);
    assert_eq!(fingerprint(&Server::start(&home)), known);
    home.write("data/ssh_host_ed25519_key", "damaged");
    assert_has(
        &home.run(&["serve", "--ssh", "127.0.0.1:0"], "").failure(1),
        "not an OpenSSH private key",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn local_play_opens_no_network_socket_and_starts_no_runtime() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "tetris", "--mode", "marathon"]);
    let process = format!("/proc/{}", terminal.see("Hold").id());
    let files = fs::read_dir(format!("{process}/fd"))
        .unwrap()
        .flatten()
        .flat_map(|each| fs::read_link(each.path()));
    let files: Vec<_> = files.map(|path| path.to_string_lossy().into_owned()).collect();
    assert!(!files.iter().any(|file| file.contains("eventpoll")), "{files:?}");
    let network = ["tcp", "tcp6", "udp"]
        .map(|table| fs::read_to_string(format!("{process}/net/{table}")).unwrap_or_default())
        .concat();
    for inode in files.iter().filter_map(|file| file.strip_prefix("socket:[")?.strip_suffix(']')) {
        assert!(!network.split_whitespace().any(|word| word == inode), "{files:?}");
    }
}

#[test]
fn each_connection_has_its_own_size_language_and_theme() {
    let (home, server) = serve("");
    let config = fs::read(home.path("config.toml")).unwrap();
    let mut plain = Login::keyless().terminal(&server, "");
    let spanish = Login {
        window: Some((120, 36)),
        variables: vec![("LANG", "es_HN.UTF-8")],
        ..Login::keyless()
    };
    let mut spanish = spanish.terminal(&server, "");
    let mut ascii = Login::keyless().terminal(&server, "--ascii --lang es");
    let paper = |screen: &crate::Screen| screen.screen().cell(0, 0).unwrap().bgcolor();
    let dark = paper(plain.see("Settings").see("█"));
    assert_ne!(dark, Color::Default);
    assert_eq!(spanish.see("Ajustes").see("Esc salir").find("Esc salir").unwrap().0, 35);
    spanish.send("b").see("Tema").send("2").see("Claro").send("2").see("Tema: Claro");
    assert_ne!(paper(&spanish), dark);
    assert!(!ascii.see("Ajustes").see("Mover").text().contains('█'));
    assert_eq!(paper(plain.send("b").see("Dark")), dark);
    plain.resize(30, 8).see("too small");
    assert_eq!(fs::read(home.path("config.toml")).unwrap(), config);
}

#[test]
fn solo_play_has_hints_saves_results_and_replays_but_no_export() {
    let (home, server) = serve("");
    let login = Login::with_key(1);
    login.terminal(&server, "play candy --mode easy").see("Move 1").send(F2).send(F2).see("Hint:");
    let mut screen = login.terminal(&server, "play probe --mode keys");
    screen.see("Inputs").send("f").see("1 press fire").hang_up();
    server.wait_for_log("session ended", 2);

    let mut screen = login.terminal(&server, "play probe");
    choose(&mut screen, "Continue: Keys")
        .see("1 press fire")
        .send("e")
        .stay_nameless()
        .see("Ended after 2 inputs.");
    choose(&mut screen, "Watch the replay").see("speed").send("e").send(ESC).see("Play again");
    assert!(!String::from_utf8_lossy(screen.output()).contains("xport"));
    assert!(!home.path("probe-1.rec").exists());
    screen.send(ESC).see("Choose a mode").send("\x1b[F").see("▸     How to play");
    choose(&mut screen, "History").see("Ended after 2");
    let ran = screen.send(CTRL_C).finish();
    assert!(!screen.screen().alternate_screen() && !screen.screen().hide_cursor());
    assert_eq!((ran.status, &*ran.stderr), (Some(0), ""));
}

#[test]
fn a_command_is_parsed_and_reaches_no_shell_file_or_flag_of_the_servers() {
    let (home, server) = serve("");
    let loose = home.write("loose.wasm", guest("probe"));
    let (loose, mark) = (loose.display(), home.path("mark"));
    for command in [
        format!("touch {}", mark.display()),
        format!("play candy; touch {}", mark.display()),
        format!("play {loose}"),
        format!("play probe --games {}", home.path("").display()),
        format!("run candy --record {}", mark.display()),
        "play loose.wasm".into(),
        "play candy --mode easy --seed 1".into(),
        "admin who".into(),
        "--help".into(),
    ] {
        assert_has(
            &Login::keyless().answer(&server, &command, "").failure(2),
            "takes only these commands",
        );
    }
    let refusal = |command, status| Login::keyless().answer(&server, command, "").failure(status);
    assert_has(&refusal("play candy --mode nope", 2), "fixed");
    assert_has(&refusal("play ghosts --room '../x'", 2), "cannot be a room's name");
    assert_has(&refusal("play '$(id)\x1b[2J'", 1), "$(id)\u{fffd}[2J");
    assert_has(&refusal("watch nowhere --lang es", 1), "No hay ninguna sala");
    assert!(!mark.exists());
}

#[test]
fn what_a_visitor_types_stays_text_for_others_and_out_of_the_log() {
    let (home, server) = serve("");
    let refused =
        Login::keyless().answer(&server, "", "a|2|Eve\x1b]0;x\x07|Eve <b>|hunter2").success();
    assert_has(&refused, "The player Eve <b> has been created.");
    Login::keyless().answer(&server, "", "a|1|hunter3|hunter4").success();
    let mut typist = Login::keyless().pipe(&server, "play probe --mode words --room private-room");
    typist.hear("Words?");
    let mut onlooker = Login::keyless().terminal(&server, "watch private-room");
    onlooker.see("You are watching");
    typist.send("a\x1b]0;owned\x07\u{9b}2J\n");
    onlooker.hear("a\u{fffd}]0;owned\u{fffd}\u{fffd}2J");
    let log = server.log();
    assert!(log.contains("logged in") && log.contains("login failed"), "{log}");
    assert!(
        !["hunter", "Eve", "owned", "private-room", "\x1b"].iter().any(|text| log.contains(text)),
        "{log}"
    );
    for file in files_under(&home.path("data")).iter().filter(|file| file.is_file()) {
        assert!(!String::from_utf8_lossy(&fs::read(file).unwrap()).contains("hunter"), "{file:?}");
    }
}

#[test]
fn a_game_dropped_in_appears_for_all_and_a_running_match_keeps_its_component() {
    let (home, server) = serve("");
    let mut menus = [1, 2].map(|key| Login::with_key(key).terminal(&server, ""));
    let mut playing = Login::with_key(3).terminal(&server, "play probe --mode keys --room r");
    playing.see("Inputs");
    menus.iter_mut().for_each(|menu| _ = menu.see("5 Probe"));
    home.write("games/broken.wasm", "no component");
    home.write("games/probe.wasm", guest("hostile"));
    for menu in &mut menus {
        assert!(!menu.see("5 Hostile").text().contains("broken"));
    }
    playing.send("f").see("1 press fire");

    drop(server);
    let server = Server::start(&home);
    let mut menu = Login::with_key(3).terminal(&server, "");
    choose(&mut menu, "Your turn: Probe")
        .see("Inputs")
        .send("e")
        .stay_nameless()
        .see("Ended after")
        .send(ENTER)
        .see("Hostile");
}

#[test]
fn a_game_that_traps_ends_its_own_room_and_names_no_file() {
    let (home, server) = serve("");
    let [mut first, mut second] =
        crate::pair(&server, [&Login::with_key(1), &Login::with_key(2)], "probe --mode cards");
    first.send("t").see("told to trap");
    second.see("The game has stopped");
    server.wait_for_log("match over", 1);
    assert!(!first.text().contains(".rec") && files_under(&home.path("data/crashes")).len() == 1);
    first.send(ESC).see("Choose a mode").see_no("Your turn");
}

#[test]
fn a_visitors_terminal_gets_the_pictures_that_it_says_it_can_show() {
    use ficha_test_support::pixels::{KITTY, Pixels, SIXEL};
    let home = Home::new();
    home.write("games/puppet.wasm", ficha_test_support::guest("puppet"));
    let server = Server::start(&home);
    for answers in [&KITTY[..], &SIXEL] {
        let mut screen =
            Login::keyless().terminal(&server, "play puppet --mode still").answering(answers);
        screen.see_hues("gbb|rbb").send("d").see_hues("gbb|brb").send("\x03").wait_for_exit();
        assert!(Pixels::after(screen.output()).is_empty());
    }
}
