//! A connection that stalls in a real-time match of one's own, with OpenSSH's client.

use ficha_test_support::{Home, Relay, Signal, Terminal};

use crate::openssh::ssh;
use crate::{serve, words};

fn play(home: &Home, port: u16, room: &str) -> Terminal {
    let command = format!("-t 127.0.0.1 play probe --mode clock {room}");
    Terminal::start(&ssh(home, port, Some(("ana", "ed25519")), command.trim()), 80, 24)
}

fn stat(screen: &Terminal, name: &str) -> Option<u32> {
    words(&screen.text()).split_once(&format!("{name} "))?.1.split(' ').next()?.parse().ok()
}

/// Plays one move once the clock runs.
fn begin(screen: &mut Terminal) {
    screen
        .wait_for("it runs", |screen| stat(screen, "Ticks") > Some(0))
        .send("f")
        .see("1 press fire");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn the_match_stops_says_so_drops_stale_keys_and_counts_down() {
    for room in ["", "--room r"] {
        let (home, server) = serve("");
        let relay = Relay::to(server.port);
        let mut screen = play(&home, relay.port, room);
        begin(&mut screen);
        relay.set_stalled(true);
        screen.send("fffff");
        server.wait_for_log("stalled", 1);
        relay.set_stalled(false);
        screen.see("had stalled").wait_out_countdown();
        screen.send("e").see("Ended after 2 inputs.");
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn the_same_command_returns_to_the_same_match_whether_or_not_the_old_connection_has_ended() {
    for ends in [false, true] {
        let (home, server) = serve("");
        let relay = Relay::to(server.port);
        let mut screen = play(&home, relay.port, "");
        begin(&mut screen);
        relay.set_stalled(true);
        server.wait_for_log("stalled", 1);
        if ends {
            screen.signal(Signal::KILL);
            screen.wait_for_exit();
            relay.set_stalled(false);
            server.wait_for_log("session ended", 1);
        }
        let mut again = play(&home, server.port, "");
        again.see("any key").send("e").wait_for("it takes a key", |screen| {
            screen.send("e").text().contains("Ended after 2 inputs.")
        });
    }
}
