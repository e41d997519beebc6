//! The lobby as a front end uses it, with the real games and a data folder of its own.

mod accounts;
mod daily;
mod guidance;
mod matches;
mod menus;
mod random_answers;

use std::env;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::arcade::{Arcade, Workers};
use crate::config::Config;
use crate::contract::Input;
use crate::error::Kind;
use crate::hosting::Local;
use crate::paths::Paths;
use crate::progress::Progress;
use crate::room::Client;
use crate::sandbox::Compiler;
use crate::store::PlayerId;
use crate::sync::Waker;
use crate::text::Language;

/// An arcade and a guest with their files in `home`, but for compiled code, which all tests share.
pub(crate) fn arcade_in(home: &Path) -> (Arcade, Player) {
    let cache = env::current_exe().unwrap().ancestors().nth(2).unwrap().join("test-cache");
    let paths = Paths { cache, ..Paths::under(home) };
    let config = Config::read(&paths.config).unwrap();
    let arcade =
        Arcade::open(paths, config.limits, config.storage.recordings_mib, &[], Compiler::Here);
    let player = Player::guest(PlayerId::GUEST, config.player, Language::English);
    arcade.catalog().learn_all();
    (arcade, player)
}

struct Rig {
    arcade: Arcade,
    lobby: Lobby,
    home: TempDir,
}

impl Rig {
    fn new(front: Abilities) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (arcade, player) = arcade_in(home.path());
        Self { lobby: Lobby::new(Local(arcade.clone()), player, front), arcade, home }
    }

    /// In the full screen, at the lobby of the game with this title.
    fn at(title: &str) -> Self {
        let mut rig = Self::new(Abilities::TERMINAL);
        rig.choose(title);
        rig
    }

    /// Quits, and starts again with the same files.
    fn restart(&mut self) {
        let (arcade, player) = arcade_in(self.home.path());
        self.lobby = Lobby::new(Local(arcade.clone()), player, self.lobby.state.abilities);
        self.arcade = arcade;
    }

    fn page(&mut self) -> Page {
        self.lobby.page()
    }

    fn items(&mut self) -> Vec<Item> {
        match self.page().question {
            Question::Menu(items) => items,
            other => panic!("no menu, but {other:?}"),
        }
    }

    fn labels(&mut self) -> Vec<String> {
        self.items().into_iter().map(|item| item.label).collect()
    }

    fn notices(&mut self) -> Vec<String> {
        self.page().notices.into_iter().map(|notice| notice.text).collect()
    }

    fn rows(&mut self) -> Vec<Vec<String>> {
        match self.page().body.pop() {
            Some(Block::Table(table)) => table.rows,
            _ => Vec::new(),
        }
    }

    fn answer(&mut self, answer: Answer) -> Next {
        match self.lobby.answer(answer) {
            Next::Open(entry) => {
                let loaded = self.arcade.loader.load_plugin(&entry.source, &Progress::default());
                self.lobby.enter(loaded.and_then(crate::catalog::Plugin::into_game));
                Next::Stay
            }
            next => next,
        }
    }

    #[track_caller]
    fn index_of(&mut self, label: &str) -> usize {
        let labels = self.labels();
        let found = labels.iter().position(|known| known.starts_with(label));
        found.unwrap_or_else(|| panic!("no {label:?} in {labels:?}"))
    }

    #[track_caller]
    fn choose(&mut self, label: &str) -> Next {
        let item = self.index_of(label);
        self.answer(Answer::Item(item))
    }

    fn adjust(&mut self, label: &str, forward: bool) -> String {
        let item = self.index_of(label);
        self.answer(Answer::Adjust { item, forward });
        self.items().swap_remove(item).value.unwrap()
    }

    /// Types each of the comma-separated answers, and gives what came of the last.
    fn say(&mut self, answers: &str) -> Next {
        answers.split(',').fold(Next::Stay, |_, text| self.answer(Answer::Text(text.into())))
    }

    #[track_caller]
    fn start(&self, next: Next) -> Client {
        let Next::Play(launch) = next else { panic!("no match starts") };
        let room =
            launch.start(&self.arcade.loader, Workers::INLINE, &Progress::default()).unwrap();
        Client::alone(room, Language::English, &Waker::none())
    }

    #[track_caller]
    fn play(&mut self, label: &str) -> Client {
        let next = self.choose(label);
        self.start(next)
    }

    fn finish(&mut self, client: &mut Client) -> Report {
        let result = client.room().finish().unwrap().cloned().unwrap();
        Report::new(&result, &client.game, client.mode(), Language::English)
    }
}

/// Types each of the comma-separated lines, for whoever's turn it is.
fn type_in(client: &mut Client, lines: &str) {
    for line in lines.split(',') {
        let played = &mut client.room().played;
        let view = played.view(None, Language::English).unwrap();
        played.input(played.setup().acting_seat(&view.active), &Input::Line(line.into())).unwrap();
        played.settle(Language::English).unwrap();
    }
}
