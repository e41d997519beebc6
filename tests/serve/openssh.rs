//! With OpenSSH's own client. These need `ssh` and `ssh-keygen`, so they run only when asked for, as `.ci/run` does.

use std::process::Command;

use ficha_test_support::keys::{ENTER, ESC, TAB};
use ficha_test_support::{Home, Ran, Server, Signal, Terminal, assert_has, files_under};

use crate::words;

/// `ssh` with none of the user's own settings, and with the key of this name and type or with none.
pub fn ssh(home: &Home, port: u16, key: Option<(&str, &str)>, arguments: &str) -> Command {
    let mut command = home.around("ssh", &["-F", "none", "-p", &port.to_string()]);
    let known_hosts = format!("UserKnownHostsFile={}", home.path("known_hosts").display());
    // One alias for every port, so a host key that had changed with a restart would be refused.
    for option in [
        &known_hosts,
        "StrictHostKeyChecking=accept-new",
        "HostKeyAlias=ficha",
        "IdentityAgent=none",
        "LogLevel=INFO",
    ] {
        command.args(["-o", option]);
    }
    let Some((name, kind)) = key else {
        command.args(["-o", "PubkeyAuthentication=no"]).args(arguments.split(' '));
        return command;
    };
    let path = home.path(name);
    if !path.exists() {
        Ran::of(
            home.around("ssh-keygen", &["-N", "", "-t", kind, "-f", path.to_str().unwrap()]),
            "",
        )
        .success();
    }
    command.args(["-o", "IdentitiesOnly=yes", "-i"]).arg(path).args(arguments.split(' '));
    command
}

fn create_account(screen: &mut Terminal, name: &str) {
    screen
        .see("Start Menu")
        .send("2")
        .see("Username:")
        .send(name)
        .send(ENTER)
        .see("Password:")
        .send("secreto\r");
    screen
        .see("again")
        .send("secreto\r")
        .see("Remember this device?")
        .send("1")
        .see("This device is linked");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_manual_duel_outlasts_a_dropped_link_and_a_killed_server_and_earns_three_points() {
    let home = Home::new();
    let (ana, beto) = (Some(("ana", "ed25519")), Some(("beto", "rsa")));
    let connect = |server: &Server, key, command: &str| {
        Terminal::start(
            &ssh(&home, server.port, key, format!("-t 127.0.0.1 {command}").trim()),
            80,
            24,
        )
    };
    let server = Server::start(&home);
    let mut hers = connect(&server, ana, "play ghosts");
    create_account(&mut hers, "Ana");
    let mut his = connect(&server, beto, "play ghosts");
    create_account(&mut his, "Beto");
    hers.send("2").see("Difficulty").send("a").see("Current").send("3").see("Difficulty: GENIUS");
    hers.send("b").see("Current").send("2").see("Game Mode: MANUAL").send(ESC).see("Play Ghosts");
    hers.send("1").see("player 2").send("Beto\r").see("Beto (invited)");
    his.see("Challenge: Ana")
        .send("\x1b[H")
        .send(ENTER)
        .see("Accept")
        .send("1")
        .see("Waiting for Ana");
    let mut onlooker = connect(&server, None, "watch ghosts-1");
    onlooker.see("You are watching");

    hers.see("GOOD").send("2 1\r").see("BAD").send("2 6\r");
    his.see("GOOD").send("5 6\r").see("BAD").send("5 5\r");
    hers.see("choose a ghost").send("2 1\r3 1\r");
    onlooker.see("Ana moved 2,1 to 3,1.");
    his.see("your turn").signal(Signal::KILL);
    hers.see("Beto is away");
    let mut his = connect(&server, beto, "");
    his.see("Your turn: Ghosts")
        .send("\x1b[B".repeat(4))
        .send(ENTER)
        .see("choose a ghost")
        .send("5 5\r4 5\r");
    hers.see("Beto moved").see("your turn").send(TAB).send("3 1\r4 1\r");
    onlooker.see("Ana moved 3,1 to 4,1.");
    assert!(!String::from_utf8_lossy(onlooker.output()).contains("smile"));

    server.signal(Signal::KILL);
    assert!(!server.wait().success());
    assert_eq!(
        [hers, his, onlooker].map(|mut screen| screen.wait_for_exit().code()),
        [Some(255); 3]
    );
    let server = Server::start(&home);
    let [mut hers, mut his] =
        [ana, beto].map(|key| connect(&server, key, "play ghosts --room ghosts-1"));
    let mut onlooker = connect(&server, None, "watch ghosts-1 --lang es");
    onlooker.see("Está mirando");
    his.see("your turn").send("4 5\r3 5\r");
    hers.see("4,5 to 3,5").see("your turn").send("4 1\r5 1\r");
    his.see("4,1 to 5,1").see("your turn").send("3 5\r3 4\r");
    hers.see("3,5 to 3,4")
        .see("your turn")
        .send("5 1\r6 1\r")
        .see("You win!")
        .see("Ana earns 3 points.");
    onlooker.see("Fin de la partida");
    his.see("Game over").send(ESC).see("Reports").send("3").see("Ranking").send("b").see("Points");
    assert_has(&words(&his.text()), "1 Ana 3 1 1");

    let [recording] = &files_under(&home.path("data/recordings"))[..] else {
        panic!("one recording")
    };
    assert_has(
        &home.run(&["replay", recording.to_str().unwrap(), "--verify"], "").success(),
        "Ana",
    );
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn every_kind_of_key_and_none_gets_in_and_the_client_shows_why_it_is_refused() {
    let home = Home::new();
    let server = Server::start(&home);
    let run = |key, arguments, input| Ran::of(ssh(&home, server.port, key, arguments), input);
    for kind in ["ed25519", "ecdsa", "rsa"] {
        run(Some((kind, kind)), "127.0.0.1", "b\n1\n2\n").success();
        assert_has(&run(Some((kind, kind)), "-o BatchMode=yes 127.0.0.1", "").success(), "Ajustes");
    }
    assert_has(&run(None, "127.0.0.1", "0\n").success(), "Settings");
    assert_has(&run(None, "-o BatchMode=yes anonymous@127.0.0.1", "0\n").success(), "Settings");
    assert_has(&run(None, "127.0.0.1 ls", "").failure(2), "takes only these commands");
    assert_has(&run(None, "-s 127.0.0.1 sftp", "").failure(255), "subsystem request failed");
    home.run(&["admin", "ban", "127.0.0.1"], "").success();
    assert_has(&run(None, "127.0.0.1", "").failure(255), "You are banned from this server.");
}
