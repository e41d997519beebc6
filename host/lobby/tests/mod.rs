//! The lobby as a front end uses it, with the real games and a data folder of its own.

mod accounts;
mod menus;
mod monkey;
mod sessions;

use std::env;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::config::Config;
use crate::contract::Input;
use crate::paths::Paths;
use crate::progress::Progress;
use crate::sandbox::Compiler;
use crate::text::Language;

/// A host with its files in `home`, but for compiled code, which all tests share.
pub(crate) fn host_in(home: &Path) -> Host {
    let cache = env::current_exe().unwrap().ancestors().nth(2).unwrap().join("test-cache");
    let paths = Paths { cache, ..Paths::under(home) };
    let config = Config::read(&paths.config).unwrap();
    let mut host = Host::with_compiler(paths, config, &[], Language::English, Compiler::Here);
    host.catalog.learn_all();
    host
}

struct Rig {
    host: Host,
    lobby: Lobby,
    home: TempDir,
}

impl Rig {
    fn new(front: Front) -> Self {
        let home = tempfile::tempdir().unwrap();
        let host = host_in(home.path());
        Self { lobby: Lobby::new(&host, front), host, home }
    }

    /// In the full screen, at the lobby of the game with this title.
    fn at(title: &str) -> Self {
        let mut rig = Self::new(Front::Screen);
        rig.choose(title);
        rig
    }

    /// Quits, and starts again with the same files.
    fn restart(&mut self) {
        self.host = host_in(self.home.path());
        self.lobby = Lobby::new(&self.host, self.lobby.front);
    }

    fn page(&mut self) -> Page {
        self.lobby.page(&self.host)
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
        match self.lobby.answer(&mut self.host, answer) {
            Next::Open(entry) => {
                let loaded = self.host.loader.load(&entry.source, &Progress::default());
                self.lobby.enter(&self.host, loaded);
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
    fn start(&self, next: Next) -> Session {
        let Next::Play(launch) = next else { panic!("no match starts") };
        launch.start(&self.host.loader, &Progress::default()).unwrap()
    }

    #[track_caller]
    fn play(&mut self, label: &str) -> Session {
        let next = self.choose(label);
        self.start(next)
    }

    fn finish(&mut self, session: &mut Session) -> Report {
        self.lobby.finish(&self.host, session)
    }
}

/// Types each of the comma-separated lines, for whoever's turn it is.
fn type_in(session: &mut Session, lines: &str) {
    for line in lines.split(',') {
        let played = &mut session.played;
        let view = played.view(None, Language::English).unwrap();
        played.input(played.setup().acting_seat(&view.active), &Input::Line(line.into())).unwrap();
        played.settle(Language::English).unwrap();
    }
}
