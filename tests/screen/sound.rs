//! What a real PulseAudio server is sent. It needs that, so it runs only when asked for, as `.ci/run` does.

use std::fs::{self, File};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Child, Stdio};

use ficha_test_support::keys::RIGHT;
use ficha_test_support::{Home, Terminal, guest, wait_until};

const RATE: usize = 48_000;
const F6: &str = "\x1b[17~";

/// It is killed when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn play(home: &Home, socket: &Path) -> Terminal {
    home.write("games/puppet.wasm", guest("puppet"));
    let mut command = home.command(&["play", "puppet", "--mode", "still"]);
    Terminal::start(command.env("PULSE_SERVER", format!("unix:{}", socket.display())), 80, 24)
}

/// How many periods of a tone of about so many `hertz` the recording has.
fn periods(recording: &Path, hertz: usize) -> usize {
    let bytes = fs::read(recording).unwrap();
    let samples: Vec<_> =
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
    let rises: Vec<_> =
        (1..samples.len()).filter(|&at| samples[at - 1] < 0 && samples[at] >= 0).collect();
    rises.windows(2).filter(|pair| (pair[1] - pair[0]).abs_diff(RATE / hertz) <= 2).count()
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_server_hears_the_games_note_and_the_hosts_ending_and_nothing_while_muted() {
    let home = Home::new();
    let (socket, recording) = (home.path("pulse"), home.path("recording"));
    let listening =
        format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let sink = "module-null-sink rate=48000 channels=1";
    let mut server = home.around(
        "pulseaudio",
        &["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", &listening, "-L", sink],
    );
    let _server = Running(server.env("HOME", home.path("")).stderr(Stdio::null()).spawn().unwrap());
    wait_until("it listens", || socket.exists());
    let at = format!("--server=unix:{}", socket.display());
    let mut recorder = home.around(
        "parec",
        &[&at, "-d", "null.monitor", "--rate=48000", "--channels=1", "--latency-msec=20"],
    );
    let _recorder = Running(
        recorder
            .env("HOME", home.path(""))
            .stdout(File::create(&recording).unwrap())
            .spawn()
            .unwrap(),
    );
    wait_until("it records", || fs::metadata(&recording).unwrap().len() > 0);

    let mut terminal = play(&home, &socket);
    terminal.see("Column").send(RIGHT);
    // A4 for 400 ms has 176.
    terminal.wait_for("the step is heard", |_| periods(&recording, 440) >= 150);
    terminal
        .send(F6)
        .see("Sound off")
        .send(RIGHT)
        .wait_for("it has moved", |terminal| crate::figure(terminal, "Column") == Some(2));
    terminal.send(F6).see("Sound on").send("e");
    // The host's ending begins with 61 more, and closes on D4.
    terminal.wait_for("the ending is heard", |_| periods(&recording, 294) >= 100);
    assert!(periods(&recording, 440) <= 176 + 62);
}

#[test]
fn a_server_that_never_answers_holds_up_no_key() {
    let home = Home::new();
    let _silent = UnixListener::bind(home.path("pulse")).unwrap();
    let mut terminal = play(&home, &home.path("pulse"));
    terminal.see("Column").send(RIGHT).send("e").see("Game over").send("\x03");
    assert!(terminal.wait_for_exit().success());
}
