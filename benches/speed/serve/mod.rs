//! `ficha serve` over loopback, with real SSH connections and WebSockets.

pub mod history;
mod noise;
mod players;
mod sshd;
mod wire;

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Server, files_under, guest};
use tokio::task::JoinSet;

use crate::process::{count, family, processor_time, proportional_memory, resident_memory};
use crate::programs::warm_home;
use crate::report::{Row, mebibytes, median, millicores, milliseconds, percentile};
use players::{Player, Way, run};
use sshd::Sshd;

const PLAY_FOR: Duration = Duration::from_secs(20);
const TICK_RATE: f64 = 60.0;
/// How long the server has to come to rest: longer than an idle worker lasts.
const REST: Duration = Duration::from_secs(5);

/// The throttles are lifted, so that a flood of logins is really hashed.
fn start_server() -> (Home, Server) {
    let home = warm_home();
    home.write("games/hostile.wasm", guest("hostile"));
    home.write(
        "config.toml",
        "[serve]\nfailed_logins_per_account = 1_000_000\nfailed_logins_per_address = 1_000_000",
    );
    let server = Server::start(&home);
    (home, server)
}

#[derive(Clone, Copy, PartialEq)]
enum Probes {
    Answered,
    Ignored,
}

/// What `players` cost a server, each: millicores and MiB.
fn cost(
    process: u32,
    port: u16,
    way: &'static Way,
    players: u32,
    probes: Probes,
) -> (f64, f64, Vec<Duration>) {
    let memory = || family(process).into_iter().map(proportional_memory).sum::<f64>();
    let time = || family(process).into_iter().map(processor_time).sum::<Duration>();
    let memory_before = memory();
    run(async {
        let mut seated = Player::seat_all(port, way, players).await;
        if probes == Probes::Answered {
            for player in &mut seated {
                player.answer_probes().await;
            }
        }
        let (began, time_before) = (Instant::now(), time());
        let (_seated, delays) = Player::play_all(seated, PLAY_FOR).await;
        let load = (time() - time_before).div_duration_f64(began.elapsed()) * 1000.0;
        (load / f64::from(players), (memory() - memory_before) / f64::from(players), delays)
    })
}

pub fn each_player() -> Vec<Row> {
    let players = 40;
    let (home, server) = start_server();
    let ours = cost(server.id(), server.port, &players::FICHA, players, Probes::Ignored);
    drop(server);
    let sshd = Sshd::start(&home, players);
    let peer = cost(sshd.id(), sshd.port, &players::VITETRIS, players, Probes::Ignored);
    let (our_delay, peer_delay) = (median(&ours.2), median(&peer.2));
    let beside = |figure| format!("vitetris behind sshd {figure}");
    vec![
        Row::new("Processor for each of 40 players", millicores(ours.0))
            .beside(beside(millicores(peer.0)))
            .ratio(ours.0 / peer.0),
        Row::new("Memory for each of 40 players", mebibytes(ours.1))
            .beside(beside(mebibytes(peer.1)))
            .ratio(ours.1 / peer.1),
        Row::new("Key to frame, median", milliseconds(our_delay))
            .beside(beside(milliseconds(peer_delay)))
            .ratio(our_delay.div_duration_f64(peer_delay)),
    ]
}

/// The transports take turns, three times each.
pub fn each_browser() -> Vec<Row> {
    let (players, mut runs) = (100, [Vec::new(), Vec::new()]);
    for _ in 0..3 {
        for (is_web, runs) in [true, false].into_iter().zip(&mut runs) {
            let (_home, server) = start_server();
            let (port, way) = if is_web {
                (server.web_port, &players::BROWSER)
            } else {
                (server.port, &players::FICHA)
            };
            runs.push(cost(server.id(), port, way, players, Probes::Answered));
        }
    }
    let [web, ssh] = runs.map(|mut runs| {
        runs.sort_by(|one, other| one.0.total_cmp(&other.0));
        runs.swap_remove(1)
    });
    vec![
        Row::new("Processor for each of 100 browsers", millicores(web.0))
            .beside(format!("over SSH {}", millicores(ssh.0)))
            .ratio(web.0 / ssh.0),
        Row::new("Memory for each of 100 browsers", format!("{:.0} KiB", web.1 * 1024.0))
            .beside(format!("over SSH {:.0} KiB", ssh.1 * 1024.0))
            .ratio(web.1 / ssh.1),
        Row::new("Key to frame on a socket, median", milliseconds(median(&web.2)))
            .beside(format!("over SSH {}", milliseconds(median(&ssh.2)))),
    ]
}

pub fn many_players() -> Vec<Row> {
    let (home, server) = start_server();
    let (load, memory, delays) =
        cost(server.id(), server.port, &players::FICHA, 500, Probes::Ignored);
    server.wait_for_log("session ended", 500);
    let (slow, behind) = (percentile(&delays, 99), most_behind(&home, 500));
    vec![
        Row::new("500 playing: key to frame, 99th percentile", milliseconds(slow)).beside(format!(
            "median {}; {} and {} each",
            milliseconds(median(&delays)),
            millicores(load),
            mebibytes(memory)
        )),
        Row::new("500 playing: the most that a match is behind its clock", milliseconds(behind)),
    ]
}

/// The most by which the life of a marathon's save exceeds its countdown and its ticks. That includes starting the match.
fn most_behind(home: &Home, matches: usize) -> Duration {
    let mut saves = files_under(&home.path("data/saves"));
    saves.retain(|file| file.extension().is_some_and(|extension| extension == "rec"));
    assert_eq!(saves.len(), matches);
    let behind = |save: &PathBuf| {
        let file = fs::metadata(save).unwrap();
        let life = file.modified().unwrap().duration_since(file.created().unwrap()).unwrap();
        let view = home.run(&["replay", save.to_str().unwrap(), "--verify"], "").json().remove(0);
        let ticked = Duration::from_secs_f64(view["tick"].as_f64().unwrap() / TICK_RATE);
        life.saturating_sub(players::COUNTDOWN + ticked)
    };
    saves.iter().map(behind).max().unwrap()
}

pub fn idle_connections() -> Vec<Row> {
    let (_home, server) = start_server();
    run(async {
        let _connected = Player::seat_all(server.port, &players::MENU, 2000).await;
        tokio::time::sleep(REST).await;
        let (began, before) = (Instant::now(), processor_time(server.id()));
        // One round of keep-alives.
        tokio::time::sleep(Duration::from_secs(120)).await;
        let load =
            (processor_time(server.id()) - before).div_duration_f64(began.elapsed()) * 1000.0;
        assert!(count(server.id(), "fd") > 2000, "some were dropped");
        let row = Row::new("2,000 idle at the menu, together", millicores(load));
        vec![row.beside(mebibytes(resident_memory(server.id())))]
    })
}

pub fn beside_the_ladder() -> Vec<Row> {
    let slowest = |has_bots: bool| {
        let home = warm_home();
        if has_bots {
            crate::bots::write_class(&home, "games");
        }
        let server = Server::start(&home);
        run(async {
            let seated = Player::seat_all(server.port, &players::FICHA, 100).await;
            let played = || fs::read_dir(home.path("data/recordings")).map_or(0, Iterator::count);
            let before = played();
            let (_seated, delays) = Player::play_all(seated, PLAY_FOR).await;
            (percentile(&delays, 99), played() - before)
        })
    };
    let runs = [(); 3].map(|()| (slowest(false).0, slowest(true)));
    let (quiet, busy) = (median(&runs.map(|run| run.0)), median(&runs.map(|run| run.1.0)));
    let fewest = runs.map(|run| run.1.1).into_iter().min().unwrap();
    assert!(fewest > 0, "the ladder stood still");
    let row = Row::new("99th percentile of 100 players beside the ladder", milliseconds(busy));
    vec![
        row.beside(format!("{} alone; {fewest} matches on the ladder", milliseconds(quiet)))
            .ratio(busy.div_duration_f64(quiet)),
    ]
}

pub fn beside_noise() -> Vec<Row> {
    let slowest = |noise: Option<noise::Kind>| {
        let (home, server) = start_server();
        home.answer("play ghosts", "2|Ana|secret").success();
        run(async {
            let seated = Player::seat_all(server.port, &players::FICHA, 100).await;
            let noise = noise.map(|kind| noise::Noise::start(kind, server.port));
            let (_seated, delays) = Player::play_all(seated, PLAY_FOR).await;
            (percentile(&delays, 99), noise.map(noise::Noise::stop).unwrap_or_default())
        })
    };
    let (quiet, _) = slowest(None);
    let kinds = [
        ("a match with 200 onlookers", noise::Kind::Onlookers),
        ("50 stalled clients, a login flood and a game that burns its budget", noise::Kind::Abuse),
    ];
    let row = |(name, kind)| {
        let (noisy, done) = slowest(Some(kind));
        Row::new(format!("99th percentile of 100 players beside {name}"), milliseconds(noisy))
            .beside(format!("{} alone; {done}", milliseconds(quiet)))
            .ratio(noisy.div_duration_f64(quiet))
    };
    kinds.map(row).into()
}

pub fn come_and_gone() -> Vec<Row> {
    let (_home, server) = start_server();
    let after = |connections: std::ops::Range<u32>| {
        run(async {
            let mut visitors = JoinSet::new();
            for number in connections.clone() {
                if visitors.len() == 8 {
                    visitors.join_next().await.unwrap().unwrap();
                }
                let login =
                    if number % 2 == 0 { Login::with_key(number) } else { Login::keyless() };
                let way = if number % 5 == 0 { &players::FICHA } else { &players::MENU };
                let port = server.port;
                visitors.spawn(async move { drop(Player::seat(port, &login, way).await) });
            }
            visitors.join_all().await;
        });
        server.wait_for_log("session ended", connections.end as usize);
        thread::sleep(REST);
        (resident_memory(server.id()), count(server.id(), "task"), count(server.id(), "fd"))
    };
    let (early, late) = (after(0..1000), after(1000..10_000));
    let text = |(memory, threads, files)| {
        format!("{}, {threads} threads, {files} descriptors", mebibytes(memory))
    };
    let row = Row::new("After 10,000 connections", text(late))
        .beside(format!("{} after 1,000", text(early)));
    vec![row]
}
