//! Each limit of `[serve]`, and what a client or a game cannot do to the others.

use std::io::Read;
use std::net::TcpStream;

use ficha_test_support::keys::{CTRL_C, ENTER, ESC};
use ficha_test_support::ssh::{Login, block_on};
use ficha_test_support::web::Tab;
use ficha_test_support::{Home, Server, assert_has, guest, patience, wait_until};
use russh::ChannelMsg;

use crate::{Screen, account, pair, running, serve, words};

fn figure(screen: &Screen, label: &str) -> Option<u32> {
    words(&screen.text()).split_once(label)?.1.split_whitespace().next()?.parse().ok()
}

/// All that the server sends to a client that says nothing.
fn listen_in_silence(server: &Server) -> String {
    let (mut socket, mut bytes) =
        (TcpStream::connect(("127.0.0.1", server.port)).unwrap(), Vec::new());
    socket.set_read_timeout(Some(patience())).unwrap();
    socket.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into()
}

#[test]
fn a_wrong_setting_is_named_with_its_line() {
    for (line, cause) in [
        ("rooms = 0", "rooms"),
        ("room = 1", "rooms_per_player"),
        ("public_address = 'a b'", "HOST:PORT"),
    ] {
        let home = Home::new();
        home.write("config.toml", format!("[serve]\n{line}"));
        let error = home.run(&["serve", "--ssh", "127.0.0.1:0"], "").failure(1);
        assert!(error.contains("config.toml:2") && error.contains(cause), "{error}");
    }
}

#[test]
fn connections_beyond_the_limit_are_told_so_and_loopback_has_none_of_its_own() {
    let (_home, server) = serve("connections = 2\nconnections_per_address = 1");
    let mut screens = [(); 2].map(|()| Login::keyless().terminal(&server, ""));
    screens[1].see("Rooms");
    assert_has(&listen_in_silence(&server), "The server is full: it takes 2 connections.");
    screens[0].see("Rooms").hang_up();
    wait_until("there is room", || block_on(Login::keyless().connect(server.port)).is_ok());
}

#[test]
fn a_handshake_has_a_time_limit_and_so_has_opening_a_terminal() {
    let (_home, server) = serve("handshake_seconds = 2");
    assert_eq!(listen_in_silence(&server), "SSH-2.0-ficha\r\n");
    server.wait_for_log("handshake too slow", 1);
    let mut connections = Vec::new();
    wait_until("it is let in", || {
        connections.extend(block_on(Login::keyless().connect(server.port)));
        !connections.is_empty()
    });
    wait_until("it is closed", || connections[0].handle.is_closed());
    server.wait_for_log("no terminal", 1);
}

#[test]
fn only_someone_outside_a_match_is_dropped_for_being_idle() {
    let (_home, server) = serve("idle_seconds = 3");
    let mut playing = Login::keyless().terminal(&server, "play probe --mode keys");
    playing.see("Inputs");
    for mut idle in [Login::keyless().terminal(&server, ""), Login::keyless().pipe(&server, "")] {
        assert_has(&idle.finish().failure(1), "after 3 s idle");
    }
    assert_has(&playing.send("e").see("Ended after").finish().failure(1), "after 3 s idle");
}

#[test]
fn a_connection_has_a_few_terminals_and_no_other_kind_of_channel() {
    let (_home, server) = serve("terminals_per_connection = 2");
    let login = Login::keyless();
    block_on(async {
        let connection = login.connect(server.port).await.unwrap();
        let (handle, own_port) = (&connection.handle, server.port.into());
        assert!(
            handle.channel_open_direct_tcpip("127.0.0.1", own_port, "127.0.0.1", 1).await.is_err()
        );
        assert!(handle.tcpip_forward("127.0.0.1", 0).await.is_err());
        let mut channel = handle.channel_open_session().await.unwrap();
        channel.request_subsystem(true, "sftp").await.unwrap();
        channel.agent_forward(true).await.unwrap();
        channel.request_x11(true, true, "MIT-MAGIC-COOKIE-1", "00", 0).await.unwrap();
        for _ in 0..3 {
            assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
        }
        let _second = login.start(&connection, "").await.unwrap();
        assert!(login.start(&connection, "").await.is_err());
    });
}

#[test]
fn a_flood_of_keys_is_cut_with_a_word_and_a_burst_is_not() {
    let (_home, server) = serve("events_per_second = 50");
    let mut screen = Login::keyless().terminal(&server, "play probe --mode letters");
    screen.see("Letters?").send("ab".repeat(50));
    screen.wait_for("all have come", |screen| figure(screen, "Inputs") == Some(100));
    assert!(!screen.text().contains("dropped"));
    screen.send("ab".repeat(2000)).see("the limit is 50 keys a second");
    assert!(figure(&screen, "Inputs") < Some(4100));
    assert_eq!(screen.send(CTRL_C).finish().status, Some(0));
}

#[test]
fn a_paste_and_a_line_have_a_limit() {
    let (_home, server) = serve("");
    let paste = |length| format!("\x1b[200~{}\x1b[201~", "x".repeat(length));
    let mut screen = Login::keyless().terminal(&server, "play probe --mode words");
    screen
        .see("Words?")
        .send(paste(16 * 1024 + 1))
        .see("the limit is 16 KiB")
        .send(paste(2))
        .send(ENTER);
    assert!(!screen.see("1 line xx").text().contains("xxx"));
    let piped = Login::keyless().answer(
        &server,
        "play probe --mode words",
        &format!("{}|ok", "x".repeat(100_000)),
    );
    let piped = piped.success();
    assert!(piped.contains("4096") && piped.contains("1 line ok"), "{piped}");
}

#[test]
fn a_window_is_drawn_no_larger_than_the_limit() {
    let (_home, server) = serve("");
    let mut screen = Login { window: Some((500, 200)), ..Login::keyless() }.terminal(&server, "");
    screen.see("at most 400 x 150").see("Esc quit").wait_for("the frame is whole", |screen| {
        screen.screen().cell(149, 399).unwrap().has_contents()
    });
    let is_painted = |row, column| screen.screen().cell(row, column).unwrap().has_contents();
    assert_eq!(
        [is_painted(149, 399), is_painted(149, 400), is_painted(150, 0)],
        [true, false, false]
    );
}

#[test]
fn a_slow_client_gets_only_the_newest_frame() {
    let (_home, server) = serve("stall_seconds = 600");
    let mut player = Login::keyless().terminal(&server, "play probe --mode clock --room r");
    player.see("Ticks");
    let mut slow = Login { receive_window: 1024, ..Login::keyless() }.terminal(&server, "watch r");
    let then = figure(player.see("1 watching"), "Ticks").unwrap();
    player.wait_for("two hundred frames have gone", |screen| {
        figure(screen, "Ticks") > Some(then + 200)
    });
    let mut frames = 0;
    slow.wait_for("it has caught up", |screen| {
        frames += u32::from(figure(screen, "Ticks").is_some());
        figure(screen, "Ticks") > Some(then + 200)
    });
    assert!(frames < 20, "{frames}");
}

#[test]
fn a_stalled_player_delays_nobody_and_is_dropped() {
    let (_home, server) = serve("stall_seconds = 2\nreturn_seconds = 600");
    let stalled = Login { receive_window: 1024, ..Login::with_key(1) };
    let mut other = Login::keyless().terminal(&server, "play probe --mode pair --room r");
    other.see("(free)");
    let _unread = stalled.terminal(&server, "play probe --room r");
    running(&mut other).send("w").see("1 press up").see("2 left");
    server.wait_for_log("stalled", 1);
}

#[test]
fn after_many_wrong_passwords_each_waits_for_its_turn_and_the_right_one_gets_in() {
    let (_home, server) = serve("failed_logins_per_account = 2\nthrottle_seconds = 90");
    account(&server, 1, "Ana");
    let mut guesser = Login::keyless().pipe(&server, "");
    guesser.send(format!("a\n{}", "1\nAna\nno\n".repeat(100))).hear("waits for its turn");
    let mut owner = Login::keyless().terminal(&server, "");
    owner.see("Rooms").send("a").see("Login").send("1").see("Username").send("Ana\r");
    owner.see("Password:").send("Ana's secret\r").see("Hello, Ana!");
    assert!(server.log().matches("login failed").count() < 40);
}

#[test]
fn a_new_password_from_the_operator_ends_the_wait() {
    let (home, server) = serve("failed_logins_per_account = 1\nthrottle_seconds = 1000000");
    account(&server, 1, "Ana");
    Login::keyless().answer(&server, "", "a|1|Ana|no").success();
    let mut waiting = Login::keyless().terminal(&server, "");
    waiting.see("Rooms").send("a1Ana\rno\r").see("waits for its turn").send(ESC).see("as a guest");
    let reset = home.run(&["admin", "reset-password", "Ana"], "").success();
    let answers = format!("a|1|Ana|{}", reset.split_whitespace().last().unwrap());
    assert_has(&Login::keyless().answer(&server, "", &answers).success(), "Hello, Ana!");
}

#[test]
fn three_hundred_people_with_two_tabs_each_get_in_from_one_address() {
    let (_home, server) = serve("trusted_proxies = ['127.0.0.1']");
    let open = |number: u32| {
        let mut tab = Tab::new(server.web_port, number / 2).with("tab", format!("{number}"));
        tab.headers.push(("x-forwarded-for", "192.0.2.7".into()));
        let mut page = tab.with("lines", true).open("/");
        page.hear("Option:");
        page
    };
    // Each page has two descriptors, and the usual limit is 1024.
    ficha_test_support::raise_open_file_limit();
    let mut pages: Vec<_> = (0..600).map(open).collect();
    pages[0].enter("b").hear("Theme");
}

#[test]
fn new_accounts_are_capped_by_address() {
    let (_home, server) = serve("new_accounts_per_address = 2");
    let output =
        Login::keyless().answer(&server, "", "a|2|Ana|x|1|2|ana|x|2|Beto|x|1|2|Caro|x").success();
    assert!(
        output.contains("Beto has been created") && output.contains("has made 2 new accounts"),
        "{output}"
    );
}

#[test]
fn rooms_are_capped_by_player_by_address_and_in_all() {
    let command = |name| format!("play ghosts --room {name}");
    let wait_in = |server: &Server, key, name| {
        let mut screen = Login::with_key(key).terminal(server, &command(name));
        screen.see("(free)");
        screen
    };
    let refusal = |server: &Server, key, name| {
        Login::with_key(key).answer(server, &command(name), "/0").failure(1)
    };
    let (_home, server) = serve("rooms_per_player = 2\nrooms_per_address = 3");
    let _waiting = [(1, "a"), (1, "b"), (2, "c")].map(|(key, name)| wait_in(&server, key, name));
    assert_has(&refusal(&server, 1, "c"), "a seat in 2 rooms");
    assert_has(&refusal(&server, 2, "d"), "Your address has its limit of 3 rooms");
    let (_home, server) = serve("rooms = 1");
    let _waiting = wait_in(&server, 1, "a");
    assert_has(&refusal(&server, 2, "b"), "The server has its limit of 1 rooms");
}

#[test]
fn abandoned_rooms_give_way_and_no_match_is_lost_for_it() {
    let (home, server) = serve("rooms = 1");
    drop(pair(&server, [&Login::with_key(1), &Login::with_key(2)], "ghosts"));
    server.wait_for_log("session ended", 2);
    for (key, name) in [(3, "older"), (4, "newer")] {
        Login::with_key(key).answer(&server, &format!("play ghosts --room {name}"), "/0").success();
    }
    let rooms = words(&home.run(&["admin", "rooms"], "").success());
    assert!(
        rooms.contains(" r ghosts ") && rooms.contains("newer") && !rooms.contains("older"),
        "{rooms}"
    );
}

#[test]
fn a_player_cannot_end_a_match_by_filling_its_recording() {
    let (_home, server) = serve("seat_input_kib = 1");
    let [mut first, mut second] = pair(&server, [&Login::keyless(), &Login::keyless()], "ghosts");
    second.send("\x1b[A\x1b[B".repeat(40));
    first.see("You win!");
}

#[test]
fn games_that_never_return_slow_their_own_rooms_and_no_other() {
    let home = Home::new();
    home.write("games/hostile.wasm", guest("hostile"));
    home.write(
        "config.toml",
        "[limits]\nfuel = 1_000_000_000_000_000\ncall_milliseconds = 3_600_000",
    );
    let server = Server::start(&home);
    let stick = |command: &str| {
        let mut screen =
            Login::keyless().terminal(&server, &format!("play hostile --set deed=loop {command}"));
        screen.see("Your line?").send("g");
        screen
    };
    // More than a local arcade has workers.
    let mut thinking: Vec<_> = (0..9).map(|_| stick("--mode suggest")).collect();
    thinking.iter_mut().for_each(|screen| {
        _ = screen.wait_for("it thinks", |screen| figure(screen, "Inputs") == Some(1))
    });
    let _in_a_room = stick("--mode input --room stuck");
    let _onlooker = Login::keyless().terminal(&server, "watch stuck");

    let login = account(&server, 1, "Ana");
    login.terminal(&server, "").see("Watch: Hostile");
    let mut screen =
        login.terminal(&server, "play ghosts --mode computer --set strength=easy --room r");
    screen.see("your turn").send("2 3\r3 3\r").see("Computer moved");
    assert_has(&home.run(&["admin", "who"], "").success(), "playing stuck");
}
