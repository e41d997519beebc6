//! Several screens in one room, each the real loop on a terminal of its own.

mod secrets;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use ficha_test_support::{vt100, wait_until};
use ratatui_core::layout::Size;
use tempfile::TempDir;

use super::app::App;
use super::{ScreenContext, SessionScreen, Surface};
use crate::arcade::Arcade;
use crate::contract::{Key, Seat};
use crate::hosting::Local;
use crate::lobby::tests::arcade_in;
use crate::look::Capabilities;
use crate::play::Match;
use crate::player::Player;
use crate::render::{AnsiWriter, CellWriter};
use crate::room::{Client, ComputerRole, Room};
use crate::session::Session;
use crate::sync::{Waker, lock};
use crate::terminal::{Console, Event, KeyEvent, Phase, Stroke};
use crate::text::Language;

struct Table {
    room: Arc<Mutex<Room>>,
    arcade: Arcade,
    player: Player,
    _home: TempDir,
}

/// A person at a terminal.
struct Visitor {
    events: Sender<Event>,
    output: Output,
    size: Size,
    thread: Option<JoinHandle<()>>,
}

#[derive(Clone, Default)]
struct Output(Arc<Mutex<Vec<u8>>>);

struct TestConsole {
    size: Size,
    writer: AnsiWriter<Output>,
    sender: Sender<Event>,
    events: Receiver<Event>,
}

impl Table {
    fn open(game: &str, mode: &str, choices: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (arcade, player) = arcade_in(home.path());
        let game = arcade.game(game).unwrap();
        let setup = game.setup(Some(mode), 1, choices, Language::English).unwrap();
        let room = Room::new(
            Match::start(&game, &setup).unwrap(),
            ComputerRole::Opponents,
            arcade.workers.clone(),
        );
        Self { room: Arc::new(room.into()), arcade, player, _home: home }
    }

    fn probe(mode: &str) -> Self {
        Self::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/guests/probe.wasm"), mode, &[])
    }

    fn join(&self, seats: &[Seat], language: Language, (columns, rows): (u16, u16)) -> Visitor {
        let (output, size) = (Output::default(), Size::new(columns, rows));
        let mut console = TestConsole::new(&output, size);
        let sender = console.sender.clone();
        let client = Client::join(&self.room, seats, language, &console.waker());
        let (arcade, mut player) = (self.arcade.clone(), self.player.clone());
        player.language = language;
        let thread = thread::spawn(move || {
            let terminal =
                Capabilities::detect(&|name| (name == "LANG").then(|| "C.UTF-8".into()), true);
            let session =
                Session::of_trial(Local(arcade.clone()), player.clone(), client, console.waker());
            let open = |_: &ScreenContext| Ok(SessionScreen::new(session));
            App::new((arcade, player), terminal, &mut console, open).unwrap().run().unwrap();
        });
        Visitor { events: sender, output, size, thread: Some(thread) }
    }

    /// Two players and an onlooker, no two alike in size and language.
    fn fill(&self) -> [Visitor; 3] {
        [
            self.join(&[0], Language::English, (80, 24)),
            self.join(&[1], Language::Spanish, (120, 36)),
            self.join(&[], Language::English, (200, 55)),
        ]
    }

    fn ticks(&self) -> u64 {
        lock(&self.room).played.ticks()
    }
}

impl Visitor {
    fn press(&self, stroke: Stroke) -> &Self {
        let key = KeyEvent { stroke, phase: Phase::Press, release_follows: false, latin: None };
        self.events.send(Event::Key(key)).unwrap();
        self
    }

    fn type_text(&self, text: &str) -> &Self {
        text.chars().fold(self, |visitor, character| visitor.press(stroke_of(character)))
    }

    fn text(&self) -> String {
        screen_text(&lock(&self.output.0), self.size)
    }

    fn see(&self, text: &str) -> &Self {
        wait_until(&format!("{text:?} shows"), || self.text().contains(text));
        self
    }

    fn was_ever_sent(&self, text: &str) -> bool {
        String::from_utf8_lossy(&lock(&self.output.0)).contains(text)
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        let _ = self.events.send(Event::Quit);
        let ended = self.thread.take().unwrap().join();
        assert!(ended.is_ok() || thread::panicking());
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.0).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl TestConsole {
    fn new(output: &Output, size: Size) -> Self {
        let (sender, events) = mpsc::channel();
        Self { size, writer: AnsiWriter::new(output.clone()), sender, events }
    }
}

impl Surface for TestConsole {}

impl Console for TestConsole {
    fn size(&self) -> Size {
        self.size
    }

    fn writer(&mut self) -> &mut dyn CellWriter {
        &mut self.writer
    }

    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        match deadline {
            Some(at) => self.events.recv_timeout(at.saturating_duration_since(Instant::now())).ok(),
            None => self.events.recv().ok(),
        }
    }

    fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Waker::new(move || _ = sender.send(Event::Wake))
    }
}

fn stroke_of(character: char) -> Stroke {
    if character == '\r' { Stroke::Key(Key::Enter) } else { Stroke::Character(character) }
}

fn screen_text(output: &[u8], size: Size) -> String {
    let (rows, columns) = (size.height.try_into().unwrap(), size.width.try_into().unwrap());
    let mut emulator = vt100::Parser::new(rows, columns, 0);
    emulator.process(output);
    emulator.screen().contents()
}

#[test]
fn two_screens_and_an_onlooker_play_one_duel_each_in_their_own_language() {
    let table = Table::open("ghosts", "duel", &[]);
    let [first, second, onlooker] = table.fill();
    first.see("Player 1, choose a ghost").type_text("2 3\r3 3\r");
    onlooker.see("Player 2, choose a ghost");
    second.see("Player 2, elija").type_text("-1 -1\rs\r").see("por retiro");
    first.see("You win!");
    onlooker.see("Game over");
    assert!(!second.was_ever_sent("Game over") && !onlooker.was_ever_sent("retiro"));
}

#[test]
fn each_screen_sees_its_own_secrets_with_no_hand_over_and_the_onlooker_none() {
    let table = Table::probe("cards");
    let [first, second, onlooker] = table.fill();
    first.see("secret of 1").type_text("f");
    second.see("1 press fire").see("secret of 2").type_text("f");
    onlooker.see("2 press fire");
    assert!(
        !first.see("2 press fire").was_ever_sent("secret of 2")
            && !second.was_ever_sent("secret of 1")
    );
    assert!(!onlooker.was_ever_sent("secret") && !first.was_ever_sent("Pass the keyboard"));
}

#[test]
fn a_screen_acts_only_for_its_own_seat() {
    let table = Table::probe("pair");
    let [first, second, onlooker] = table.fill();
    let latecomer = table.join(&[0], Language::English, (80, 24));
    for visitor in [&onlooker, &latecomer] {
        visitor.type_text("we").press(Stroke::Key(Key::Up)).press(Stroke::Help).see("Resume");
    }
    first.press(Stroke::Key(Key::Up)).type_text("w").see("1 press up");
    second.type_text("w").press(Stroke::Key(Key::Up)).see("2 press up");
    assert_eq!(lock(&table.room).played.timeline().end().inputs, 2);
}

#[test]
fn a_shared_match_has_no_pause_or_rewind_and_goes_on_when_one_leaves() {
    let table = Table::probe("pair");
    let [first, second, onlooker] = table.fill();
    first
        .press(Stroke::Rewind)
        .see("several screens")
        .press(Stroke::Escape)
        .see("Back to the menu");
    assert!(!first.text().contains("Restart"));
    drop(onlooker);
    let under_the_dialog = table.ticks();
    wait_until("time has passed", || table.ticks() > under_the_dialog + 10);
    drop(first);
    second.press(Stroke::Key(Key::Up)).see("2 press up");
}

#[test]
fn an_onlooker_sees_the_computer_play_and_waits_with_a_lone_player() {
    let table = Table::probe("rival");
    let player = table.join(&[0], Language::Spanish, (80, 24));
    let onlooker = table.join(&[], Language::English, (120, 36));
    onlooker.see("2 press fire");
    player.press(Stroke::Escape).see("Continuar");
    let (paused_at, other) = (table.ticks(), Table::probe("clock"));
    // Another match measures out the time.
    let _running = other.join(&[0], Language::English, (80, 24));
    wait_until("time has passed", || other.ticks() > 20);
    assert_eq!(table.ticks(), paused_at);
}

#[test]
fn a_hint_waits_for_the_keyboard_to_be_handed_over() {
    let table = Table::open("ghosts", "duel", &[("placement", "manual")]);
    let both = table.join(&[0, 1], Language::English, (80, 24));
    both.see("Pass the keyboard").press(Stroke::Escape).see("Paused");
    assert!(!both.text().contains("Hint"), "{}", both.text());
    both.press(Stroke::Escape).see("Show it").type_text("\r").see("F2 hint");
}
