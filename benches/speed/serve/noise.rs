//! Other people on the server, who must not slow the players down.
//!
//! They run on a thread of the lowest priority, as their own work would be done on other machines.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ficha_test_support::patience;
use ficha_test_support::ssh::Login;
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use super::players::{Player, Way, run};

const STAGE: Way =
    Way { command: "play tetris --mode marathon --room stage", steps: &[("", "Hold")] };
const WATCH: Way = Way { command: "watch stage", steps: &[("", "Hold")] };
const BURN: Way = Way {
    command: "play hostile --mode view --set deed=burn",
    steps: &[("", "Your line?"), ("g", "")],
};
const LOG_IN: Way =
    Way { command: "--lines", steps: &[("", "Option:"), ("a\r1\rAna\rwrong\r", "password is")] };

#[derive(Clone, Copy)]
pub enum Kind {
    Onlookers,
    Abuse,
}

pub struct Noise {
    kind: Kind,
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
    /// Frames watched; or failed logins and burnt calls.
    counts: Arc<[AtomicU32; 2]>,
}

impl Noise {
    /// Returns once it is under way.
    pub fn start(kind: Kind, port: u16) -> Self {
        let ((stop, stopped), (ready, is_ready)) = (oneshot::channel(), mpsc::channel());
        let counts = Arc::<[AtomicU32; 2]>::default();
        let theirs = Arc::clone(&counts);
        let thread = thread::spawn(move || {
            rustix::process::nice(19).unwrap();
            run(async {
                let mut people = match kind {
                    Kind::Onlookers => onlookers(port, &theirs).await,
                    Kind::Abuse => abuse(port, &theirs).await,
                };
                ready.send(()).unwrap();
                tokio::select! {
                    _ = stopped => {}
                    ended = people.join_next() => panic!("the noise has ended: {ended:?}"),
                }
            });
        });
        is_ready.recv().unwrap();
        Self { kind, stop, thread, counts }
    }

    /// Says how much was done.
    pub fn stop(self) -> String {
        let _ = self.stop.send(());
        self.thread.join().unwrap();
        let [first, second] = self.counts.each_ref().map(|count| count.load(Relaxed));
        match self.kind {
            Kind::Onlookers => format!("{first} frames watched"),
            Kind::Abuse => format!("{first} logins failed, {second} calls burnt"),
        }
    }
}

async fn onlookers(port: u16, counts: &Arc<[AtomicU32; 2]>) -> JoinSet<()> {
    let mut people = stage(port).await;
    for _ in 0..200 {
        let (mut onlooker, counts) =
            (Player::seat(port, &Login::keyless(), &WATCH).await, Arc::clone(counts));
        people.spawn(async move {
            while onlooker.receive(Instant::now() + patience()).await.is_some() {
                counts[0].fetch_add(1, Relaxed);
            }
        });
    }
    people
}

async fn abuse(port: u16, counts: &Arc<[AtomicU32; 2]>) -> JoinSet<()> {
    let mut people = stage(port).await;
    for _ in 0..50 {
        let stalled =
            Player::seat(port, &Login { receive_window: 1024, ..Login::keyless() }, &WATCH).await;
        people.spawn(async move {
            tokio::time::sleep(patience()).await;
            drop(stalled);
        });
    }
    for _ in 0..16 {
        let counts = Arc::clone(counts);
        people.spawn(async move {
            loop {
                Player::seat(port, &Login::with_key(u32::MAX), &LOG_IN).await;
                counts[0].fetch_add(1, Relaxed);
            }
        });
    }
    let (mut burner, counts) =
        (Player::seat(port, &Login::keyless(), &BURN).await, Arc::clone(counts));
    people.spawn(async move {
        // Each line has the game make a new view, and the text that follows shows when it has.
        for number in 0.. {
            burner
                .send(&format!("\x15\x1b[200~ignore\x1b[201~\r\x1b[200~#{number}#\x1b[201~"))
                .await;
            burner.see(&format!("#{number}#")).await;
            counts[1].fetch_add(1, Relaxed);
        }
    });
    people
}

/// A marathon in a room of its own.
async fn stage(port: u16) -> JoinSet<()> {
    let (mut people, mut player) =
        (JoinSet::new(), Player::seat(port, &Login::keyless(), &STAGE).await);
    people.spawn(async move {
        drop(player.play(Instant::now(), Instant::now() + Duration::from_secs(600)).await)
    });
    people
}
