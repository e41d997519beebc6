//! The load: players who press three keys a second, and time the answers.

use std::time::{Duration, Instant};

use ficha_test_support::keys::{LEFT, RIGHT};
use ficha_test_support::ssh::Login;
use ficha_test_support::{patience, vt100};
use tokio::task::JoinSet;
use tokio::time::timeout_at;

use super::sshd;
use super::wire::Wire;

const BETWEEN_KEYS: Duration = Duration::from_millis(333);
/// A player's default.
pub const COUNTDOWN: Duration = Duration::from_millis(1500);
/// How many connect at once.
const MOST_ARRIVING: usize = 8;

/// A command or a page's address, and then the keys to type, each with what then shows.
pub struct Way {
    pub command: &'static str,
    pub steps: &'static [(&'static str, &'static str)],
}

pub const FICHA: Way = Way { command: "play tetris --mode marathon", steps: &[("", "Hold")] };
pub const BROWSER: Way = Way { command: "/play/tetris?mode=marathon", ..FICHA };
pub const MENU: Way = Way { command: "", steps: &[("", "Esc quit"), ("", "Pick")] };
pub const VITETRIS: Way = Way {
    command: "",
    steps: &[("", "1-Player Game"), ("\r", "Softdrop"), ("\r", "PRESS KEY"), ("\r", "Sum 0001")],
};

pub struct Player {
    wire: Wire,
    emulator: vt100::Parser,
}

/// Runs `work` on this thread alone.
pub fn run<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

impl Player {
    pub async fn seat(port: u16, login: &Login, way: &Way) -> Self {
        Self::follow(Wire::ssh(port, login, way.command).await, way).await
    }

    async fn follow(wire: Wire, way: &Way) -> Self {
        let mut player = Self { wire, emulator: emulator() };
        for (keys, text) in way.steps {
            player.send(keys).await;
            player.see(text).await;
        }
        player
    }

    /// Each with a key or a cookie of their own.
    pub async fn seat_all(port: u16, way: &'static Way, players: u32) -> Vec<Self> {
        let (mut arriving, mut seated) = (JoinSet::new(), Vec::new());
        let user = sshd::user();
        for number in 0..players {
            if arriving.len() == MOST_ARRIVING {
                seated.push(arriving.join_next().await.unwrap().unwrap());
            }
            let login = Login { user: user.clone(), ..Login::with_key(number) };
            arriving.spawn(async move {
                match way.command.starts_with('/') {
                    true => Self::follow(Wire::web(port, number, way.command).await, way).await,
                    false => Self::seat(port, &login, way).await,
                }
            });
        }
        seated.extend(arriving.join_all().await);
        seated
    }

    /// As a real terminal or page does, so that the server watches the link. Playing must follow at once.
    pub async fn answer_probes(&mut self) {
        self.wire.answer_probes().await;
    }

    /// Their keys are spread evenly over time. Returns them, still connected, and the delays.
    pub async fn play_all(players: Vec<Self>, duration: Duration) -> (Vec<Self>, Vec<Duration>) {
        let (start, count) =
            (Instant::now() + COUNTDOWN + Duration::from_secs(1), players.len() as u32);
        let mut playing = JoinSet::new();
        for (number, mut player) in (0..).zip(players) {
            playing.spawn(async move {
                let first = start + BETWEEN_KEYS * number / count;
                let delays = player.play(first, first + duration).await;
                (player, delays)
            });
        }
        let (players, delays): (_, Vec<_>) = playing.join_all().await.into_iter().unzip();
        (players, delays.concat())
    }

    /// Left and Right in turn. A key's delay ends with the first output after it, or else with the next key.
    pub async fn play(&mut self, first: Instant, end: Instant) -> Vec<Duration> {
        while let Some(bytes) = self.receive(first).await {
            self.emulator.process(&bytes);
        }
        let is_application = self.emulator.screen().application_cursor();
        let keys = [LEFT, RIGHT]
            .map(|key| if is_application { key.replace('[', "O") } else { key.into() });
        let mut delays = Vec::new();
        let nexts =
            (1..).map(|number| first + BETWEEN_KEYS * number).take_while(|next| *next <= end);
        for (next, key) in nexts.zip(keys.iter().cycle()) {
            let (pressed, mut answered) = (Instant::now(), None);
            self.send(key).await;
            while self.receive(next).await.is_some() {
                if answered.is_none() {
                    answered = Some(Instant::now());
                    self.wire.release().await;
                }
            }
            delays.push(answered.unwrap_or(next) - pressed);
        }
        delays
    }

    pub async fn send(&mut self, keys: &str) {
        if !keys.is_empty() {
            self.wire.send(keys).await;
        }
    }

    pub async fn see(&mut self, text: &str) {
        let deadline = Instant::now() + patience();
        while !self.emulator.screen().contents().contains(text) {
            let bytes = self.receive(deadline).await;
            let bytes = bytes.unwrap_or_else(|| {
                panic!("no {text:?} in:\n{}", self.emulator.screen().contents())
            });
            self.emulator.process(&bytes);
        }
    }

    /// The next output, unless `deadline` comes first.
    pub async fn receive(&mut self, deadline: Instant) -> Option<Vec<u8>> {
        timeout_at(deadline.into(), self.wire.receive()).await.ok()
    }
}

fn emulator() -> vt100::Parser {
    vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0)
}
