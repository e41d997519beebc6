//! A page's visits to a server without a transport, on a clock that the test moves.

mod decoder;
mod input;
mod menus;
mod secrets;
mod views;
mod waking;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ficha_test_support::wait_until;
use serde_json::{Value, json};

use super::PageInput;
use super::telling::Teller;
use crate::contract::View;
use crate::hosting::{Overrides, Served};
use crate::lobby::{Abilities, Address, Lobby, Next};
use crate::online::Visit;
use crate::online::tests::Club;
use crate::play::MatchOptions;
use crate::session::{Model, Senses, Session};
use crate::sync::Waker;
use crate::text::Language;

/// It does what the front end's loop does, one step at a time.
struct Tab {
    session: Session,
    teller: Teller,
    now: Instant,
    heard: Vec<Value>,
}

impl Tab {
    /// `key` tells one browser from another.
    fn open(club: &Club, key: &str, address: &str) -> Self {
        Self::arrive(club, key, |lobby| lobby.open_address(Address::parse(address).unwrap()))
    }

    /// A guest's match, which is the same in every run.
    fn seeded(club: &Club, game: &str, mode: &str) -> Self {
        let game = club.online.arcade.listed_game(game).unwrap();
        let options = MatchOptions { mode: Some(mode.into()), seed: Some(1), choices: Vec::new() };
        Self::arrive(club, "guest", |lobby| lobby.open_game(&game, options, false).unwrap())
    }

    fn arrive(club: &Club, key: &str, first: impl FnOnce(&mut Lobby) -> Next) -> Self {
        let mut lobby = lobby_of(&club.visit(Some(key)));
        let (first, now) = (first(&mut lobby), Instant::now());
        let mut session = Session::new(lobby, first, Waker::none());
        session.set_senses(Senses { sees_pictures: true, hears: true });
        let mut tab = Self { session, teller: Teller::new(None, now), now, heard: Vec::new() };
        tab.listen();
        tab
    }

    /// Waits for the session's job, if it has one, and returns the messages that then come.
    fn listen(&mut self) -> &[Value] {
        wait_until("the session's job is done", || {
            self.session.update(self.now);
            let model = self.model();
            self.teller.follow(&mut self.session, Some(&model));
            !self.session.is_busy() && !matches!(model, Model::Waiting(_))
        });
        let (model, known) = (self.model(), self.heard.len());
        let output = String::from_utf8(self.teller.tell(&mut self.session, &model, self.now));
        self.heard.extend(
            output.unwrap().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()),
        );
        &self.heard[known..]
    }

    fn say(&mut self, message: Value) -> &[Value] {
        let input: PageInput = serde_json::from_value(message).unwrap();
        for command in
            input.commands(&self.model(), self.teller.question(), self.session.is_nested())
        {
            self.session.send(command);
        }
        self.listen()
    }

    fn pass(&mut self, milliseconds: u64) -> &[Value] {
        self.now += Duration::from_millis(milliseconds);
        self.listen()
    }

    fn wait_out_countdown(&mut self) {
        while !self.last("match")["countdown"].is_null() {
            self.pass(100);
        }
    }

    /// Waits until the last message of this type has `text` in it, as another visitor's doings may bring about.
    #[track_caller]
    fn see(&mut self, kind: &str, text: &str) -> &mut Self {
        wait_until(&format!("a {kind} has {text:?}"), || {
            self.listen();
            self.last(kind).to_string().contains(text)
        });
        self
    }

    fn answer(&mut self, answer: &Value) -> &mut Self {
        self.say(json!({ "type": "answer", "answer": answer }));
        self
    }

    /// Answers with each of these texts, which are parted by `|`. At a menu one is a key or a label.
    fn fill(&mut self, texts: &str) -> &mut Self {
        texts.split('|').fold(self, |tab, text| tab.answer(&json!({ "text": text })))
    }

    fn line(&mut self, text: &str) -> &mut Self {
        self.say(json!({ "type": "line", "text": text }));
        self
    }

    fn model(&self) -> Model {
        self.session.model().unwrap()
    }

    fn view(&self) -> Arc<View> {
        let Model::Match(page) = self.model() else { panic!("no match: {}", self.last("menu")) };
        page.view.clone().unwrap()
    }

    fn last(&self, kind: &str) -> &Value {
        self.heard.iter().rfind(|message| message["type"] == kind).unwrap_or(&Value::Null)
    }

    fn items(&self) -> &[Value] {
        list(&self.last("menu")["question"]["menu"])
    }
}

fn lobby_of(visit: &Visit) -> Lobby {
    let (served, player) = Served::arrive(visit, Language::English, Overrides::default()).unwrap();
    Lobby::new(served, player, Abilities::BROWSER)
}

/// A part that a message leaves out is an empty list.
fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn click(board: &str, row: u16, column: u16) -> Value {
    json!({ "type": "click", "board": board, "row": row, "column": column, "button": "Primary" })
}

fn command(command: &Value) -> Value {
    json!({ "type": "match", "command": command })
}

fn press(action: &str) -> Value {
    json!({ "type": "press", "action": action })
}
