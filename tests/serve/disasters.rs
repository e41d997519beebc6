//! Kills, full disks and a busy database, while rooms are in play.

use std::fs;

use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Server, files_under, guest, wait_until};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use crate::{Screen, account};

const ROOMS: usize = 3;
const STEPS: usize = 80;

struct School {
    home: Home,
    server: Server,
    logins: [Login; 2],
    /// The first [`ROOMS`] that are not won are in play.
    duels: Vec<Duel>,
    is_disk_full: bool,
    /// Another program's, while it holds the lock for writing.
    intruder: Option<Connection>,
}

struct Duel {
    name: String,
    /// The moves that both have seen. Each is a word that nothing else has, but for the last `win`.
    moves: Vec<String>,
    screens: Vec<Screen>,
}

impl Duel {
    fn connect(&mut self, server: &Server, logins: &[Login; 2]) {
        self.screens.clear();
        for login in logins {
            let mut screen =
                login.pipe(server, &format!("play club --mode duel --room {}", self.name));
            screen.hear(&self.name);
            self.screens.push(screen);
        }
        self.await_turn();
    }

    /// Prompts are not counted, as one is printed again after any notice.
    fn await_turn(&mut self) {
        let seat = self.moves.len() % 2;
        let is_asked = |screen: &Screen| {
            let text = String::from_utf8_lossy(screen.output());
            text.rfind("says?") > text.rfind("Waiting for")
        };
        self.screens[seat].wait_for("the next player is asked", |screen| is_asked(screen));
        self.screens[1 - seat].wait_for("the other waits", |screen| !is_asked(screen));
    }

    fn play(&mut self, wins: bool) {
        let line =
            if wins { "win".into() } else { format!("{}-move-{:03}", self.name, self.moves.len()) };
        self.screens[self.moves.len() % 2].write(format!("{line}\n"));
        self.moves.push(line);
        match wins {
            true => self.screens.drain(..).for_each(|mut screen| _ = screen.hear("beat 1 others")),
            false => self.await_turn(),
        }
    }

    fn is_won(&self) -> bool {
        self.moves.last().is_some_and(|last| last == "win")
    }

    fn is_in(&self, file: &[u8]) -> bool {
        let text = String::from_utf8_lossy(file);
        self.moves.iter().all(|each| text.contains(each))
    }
}

impl School {
    fn open() -> Self {
        let home = Home::new();
        home.write("games/club.wasm", guest("club"));
        home.write("config.toml", "[serve]\nrooms_per_player = 100");
        let server = Server::start(&home);
        let logins = [account(&server, 1, "Ana"), account(&server, 2, "Beto")];
        Self { home, server, logins, duels: Vec::new(), is_disk_full: false, intruder: None }
    }

    fn in_play(&mut self) -> Vec<&mut Duel> {
        self.duels.iter_mut().filter(|duel| !duel.is_won()).collect()
    }

    fn open_rooms(&mut self) {
        while !self.is_disk_full && self.in_play().len() < ROOMS {
            let (moves, screens) = Default::default();
            let mut duel = Duel { name: format!("room{:03}", self.duels.len()), moves, screens };
            duel.connect(&self.server, &self.logins);
            duel.play(false);
            self.duels.push(duel);
        }
    }

    /// What a full disk has held up must then be written with no further move.
    fn free_the_disk(&mut self) {
        if std::mem::take(&mut self.is_disk_full) {
            self.server.set_disk_full(false);
            wait_until("every move is on disk", || self.has_every_move(&["rooms", "recordings"]));
        }
    }

    fn has_every_move(&self, folders: &[&str]) -> bool {
        let paths = folders.iter().flat_map(|each| files_under(&self.home.path("data").join(each)));
        let saves = paths.filter(|path| path.extension().is_some_and(|ending| ending == "rec"));
        let files: Vec<_> = saves.filter_map(|path| fs::read(path).ok()).collect();
        self.duels.iter().all(|duel| files.iter().any(|file| duel.is_in(file)))
    }

    /// Nothing could keep a move from a kill while the disk takes no byte, so that is freed first.
    fn kill(mut self) -> Self {
        self.free_the_disk();
        drop(self.server);
        self.server = Server::start(&self.home);
        for duel in self.duels.iter_mut().filter(|duel| !duel.is_won()) {
            duel.connect(&self.server, &self.logins);
        }
        self
    }

    fn database(&self) -> Connection {
        Connection::open(self.home.path("data/ficha.db")).unwrap()
    }

    fn toggle_the_lock(&mut self) {
        if self.intruder.take().is_none() {
            let intruder = self.database();
            intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
            self.intruder = Some(intruder);
        }
    }

    fn count(&self, sql: &str) -> usize {
        self.database().query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap() as usize
    }
}

#[test]
fn no_move_or_result_that_anyone_saw_is_lost() {
    let seed = std::env::var("FICHA_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (mut rng, mut school) = (Xoshiro256PlusPlus::seed_from_u64(seed), School::open());
    for _ in 0..STEPS {
        school.open_rooms();
        match rng.random_range(0..12) {
            0 => school = school.kill(),
            1 | 2 if school.is_disk_full => school.free_the_disk(),
            1 => {
                school.server.set_disk_full(true);
                school.is_disk_full = true;
            }
            2 => school.toggle_the_lock(),
            kind => {
                let (mut duels, at) = (school.in_play(), rng.random_range(0..ROOMS));
                duels.get_mut(at).into_iter().for_each(|duel| duel.play(kind < 5));
            }
        }
    }
    school.in_play().into_iter().for_each(|duel| duel.play(true));
    school.free_the_disk();
    school.intruder = None;

    let duels = school.duels.len();
    wait_until("every result is stored", || school.count("SELECT count(*) FROM results") == duels);
    wait_until("every match is a recording", || school.has_every_move(&["recordings"]));
    wait_until("no room is left", || files_under(&school.home.path("data/rooms")).is_empty());
    let anas = school.duels.iter().filter(|duel| duel.moves.len() % 2 == 1).count();
    let points =
        "SELECT ifnull(sum(points), 0) FROM totals JOIN accounts ON id = player WHERE name =";
    assert_eq!(
        ["Ana", "Beto"].map(|name| school.count(&format!("{points} '{name}'"))),
        [3 * anas, 3 * (duels - anas)]
    );
}

#[test]
fn a_lone_result_that_a_kill_has_overtaken_is_stored_by_the_next_server() {
    let mut school = School::open();
    school.toggle_the_lock();
    let mut screen = school.logins[0].pipe(&school.server, "play candy --mode fixed");
    screen.send("0 0 0 0\n").hear("The result was not saved").hear("Cannot use ficha.db:");
    school.server.wait_for_log("not written, and will be tried again", 1);
    drop(school.server);
    school.intruder = None;
    school.server = Server::start(&school.home);
    wait_until("it is stored", || school.count("SELECT count(*) FROM results") == 1);
}

#[test]
fn a_setting_that_meets_a_full_disk_is_stored_later() {
    let school = School::open();
    school.server.set_disk_full(true);
    school.logins[0].pipe(&school.server, "").send("b\n2\n2\n").hear("not stored yet");
    school.server.set_disk_full(false);
    wait_until("it is stored", || school.count("SELECT count(*) FROM preferences") == 1);
}
