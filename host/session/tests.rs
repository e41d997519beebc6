//! Whole visits through the model alone, with every page and command going through JSON.

use std::time::Instant;

use ficha_test_support::wait_until;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::hosting::{Local, Overrides, Served};
use crate::lobby::tests::arcade_in;
use crate::online::tests::Club;
use crate::text::Language;

/// A front end in a few lines.
struct Remote(Session);

impl Remote {
    fn local(home: &TempDir) -> Self {
        let (arcade, player) = arcade_in(home.path());
        Self::of(Lobby::new(Local(arcade), player, Abilities::BROWSER))
    }

    fn visiting(club: &Club, key: &str) -> Self {
        let arrived =
            Served::arrive(&club.visit(Some(key)), Language::English, Overrides::default());
        let (served, player) = arrived.unwrap();
        Self::of(Lobby::new(served, player, Abilities::BROWSER))
    }

    fn of(lobby: Lobby) -> Self {
        Self(Session::new(lobby, Next::Stay, Waker::none()))
    }

    /// Waits for a page in which `find` finds something, and returns that.
    #[track_caller]
    fn wait_for<T>(&mut self, what: &str, find: impl Fn(&Value) -> Option<T>) -> T {
        let mut found = None;
        wait_until(what, || {
            self.0.update(Instant::now());
            found = find(&json!(self.0.model())).filter(|_| !self.0.is_busy());
            found.is_some()
        });
        found.unwrap()
    }

    /// Waits until the part of the page at `pointer` has `text` in it.
    #[track_caller]
    fn see(&mut self, pointer: &str, text: &str) -> &mut Self {
        let has_text =
            |page: &Value| page.pointer(pointer)?.to_string().contains(text).then_some(());
        self.wait_for(&format!("{pointer} has {text:?}"), has_text);
        self
    }

    fn send(&mut self, command: Value) -> &mut Self {
        self.0.send(serde_json::from_value(command).unwrap());
        self
    }

    /// Chooses the entry of a menu or a dialog whose label starts so.
    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        let is_meant = |entry: &Value| entry["label"].as_str().unwrap().starts_with(label);
        let command = self.wait_for(&format!("{label:?} is offered"), |page| {
            if let Some(items) = page.pointer("/page/question/menu") {
                return Some(
                    json!({ "answer": { "item": items.as_array()?.iter().position(is_meant)? } }),
                );
            }
            let choice =
                page.pointer("/dialog/choices")?.as_array()?.iter().find(|each| is_meant(each))?;
            Some(json!({ "match": choice["command"] }))
        });
        self.send(command)
    }

    /// Answers each of a form's questions. They are parted by `|`.
    fn fill(&mut self, answers: &str) -> &mut Self {
        for answer in answers.split('|') {
            self.see("/page/question", "text").send(json!({ "answer": { "text": answer } }));
        }
        self
    }

    /// Answers the game's prompts likewise.
    fn play(&mut self, lines: &str) -> &mut Self {
        for line in lines.split('|') {
            self.see("/may_answer", "true")
                .see("/prompt", "text")
                .send(json!({ "match": { "type": line } }));
        }
        self
    }
}

#[test]
fn a_duel_goes_from_the_menu_to_the_rematch() {
    let club = Club::open();
    let [mut ana, mut beto] = ["Ana", "Beto"].map(|name| {
        let mut player = Remote::visiting(&club, name);
        player
            .choose("Ghosts")
            .choose("Create Player")
            .fill(&format!("{name}|secret|secret"))
            .choose("No");
        player.see("/page/title", "Main Menu");
        player
    });
    ana.choose("Play Ghosts").fill("Beto").see("/page/body", "Beto (invited)");
    beto.choose("Challenge: Ana").choose("Accept").see("/room/waiting", "Ana");
    ana.see("/room/is_own_turn", "true").play("2 3|3 3").see("/room/waiting", "Waiting for Beto");

    beto.see("/messages", "Ana moved").send(json!({ "match": "hint" })).see("/notices", "no hints");
    beto.send(json!({ "match": "pause" })).choose("Resign").choose("Beto resigns");
    ana.see("/dialog/title", "You win!").see("/dialog/kind/over/report", "Ana earns 3 points");
    ana.choose("Watch the replay")
        .see("/type", "replay")
        .send(json!({ "replay": { "seek": 9999 } }));
    ana.see("/view/outcome", "Beto").send(json!("leave"));

    ana.choose("Rematch").see("/page/body", "Beto (invited)");
    beto.choose("Accept the rematch")
        .see("/room/is_own_turn", "true")
        .see("/info/names", r#"["Beto","Ana"]"#);
    ana.see("/room/waiting", "Waiting for Beto").see("/info/seats", "[1]");
}

#[test]
fn a_guest_pauses_signs_the_table_and_takes_a_hint_in_the_next_match() {
    let home = tempfile::tempdir().unwrap();
    let mut guest = Remote::local(&home);
    guest.choose("MiniCandyCrash").choose("Fixed").play("9 1 9 2").see("/view/pace", "Idle");
    guest
        .send(json!({ "match": "pause" }))
        .choose("Help")
        .see("/dialog/kind", "help")
        .choose("Resume");
    guest.play("0 0 0 0").see("/dialog/kind", "ask_name");
    guest.send(json!({ "match": { "give_name": "\u{7}" } })).see("/notices", "control");
    guest
        .send(json!({ "match": { "give_name": "Inés" } }))
        .see("/dialog/kind/over/report/best", "Inés");
    guest.choose("Play again").see("/may_answer", "true").send(json!({ "match": "hint" }));
    guest.see("/dialog/kind", "confirm_practice").see("/is_practice", "false").choose("Hint");
    guest.see("/hint", "Ready").see("/is_practice", "true");
}

#[test]
fn at_one_keyboard_a_private_view_shows_only_after_the_hand_over() {
    let home = tempfile::tempdir().unwrap();
    let probe = home.path().join("games/probe.wasm");
    std::fs::create_dir(probe.parent().unwrap()).unwrap();
    std::fs::write(probe, ficha_test_support::guest("probe")).unwrap();
    let mut pair = Remote::local(&home);
    pair.choose("Probe").choose("Cards").see("/dialog/kind/hand_over", "Player 1");
    // Nothing but the dialog's own choices may get past it.
    for stray in
        [json!("resume"), json!("replay"), json!({ "tap": "end" }), json!({ "give_name": "x" })]
    {
        pair.send(json!({ "match": stray })).see("/dialog/kind/hand_over", "Player 1");
        assert!(!json!(pair.0.model()).to_string().contains("secret of"));
    }
    pair.send(json!({ "match": "hand_over" })).see("/view", "secret of 1");
    pair.send(json!({ "match": { "tap": "fire" } })).see("/dialog/kind", "last_look");
    pair.send(json!({ "match": "hand_over" })).see("/dialog/kind/hand_over", "Player 2");
}
