//! Remembers what a page has been told, and tells it the rest.

use std::sync::Arc;
use std::time::Instant;

use serde_json::json;

use super::media;
use super::messages::{self, Told, write_line};
use super::views::Views;
use crate::contract::media::Sound;
use crate::contract::{Seat, View};
use crate::lobby::{Address, Page, Question};
use crate::player::Player;
use crate::session::{DialogKind, MatchPage, Model, ReplayPage, Session};

/// Sounds beyond this many, due while the link is behind, would be one noise.
const MOST_SOUNDS_DUE: usize = 8;

pub(super) struct Teller {
    site: Option<String>,
    began: Instant,
    player: Option<Arc<Player>>,
    settings: Latest,
    place: Option<(Address, usize)>,
    /// The number of the menu's question, and the page that last asked it.
    question: u32,
    asked: Option<Arc<Page>>,
    shown: Shown,
    /// The last message about a wait, a match or a replay.
    state: Latest,
    views: Views,
    /// Those of this match that the page has, by their numbers, and those that it is about to play.
    sounds: Vec<Arc<Sound>>,
    due: Vec<Arc<Sound>>,
}

#[derive(Default)]
enum Shown {
    #[default]
    Nothing,
    Menu(Arc<Page>),
    /// With the match's number, the viewer, and whether the view is concealed.
    Match(u32, Option<Seat>, bool),
    Replay(Option<String>),
}

/// The last message of one kind.
#[derive(Default)]
struct Latest(Vec<u8>);

impl Teller {
    pub fn new(site: Option<String>, began: Instant) -> Self {
        Self {
            site,
            began,
            player: None,
            settings: Latest::default(),
            place: None,
            question: 0,
            asked: None,
            shown: Shown::Nothing,
            state: Latest::default(),
            views: Views::default(),
            sounds: Vec::new(),
            due: Vec::new(),
        }
    }

    pub fn question(&self) -> u32 {
        self.question
    }

    /// Takes note of each model, as some pass before the page can be told of them.
    pub fn follow(&mut self, session: &mut Session, model: Option<&Model>) {
        self.due.extend(session.take_sounds());
        self.due.truncate(MOST_SOUNDS_DUE);
        let asked = if let Some(Model::Menu { page, .. }) = model { Some(page) } else { None };
        let is_same =
            asked.zip(self.asked.as_ref()).is_some_and(|(new, old)| asks_the_same(new, old));
        self.question += u32::from(asked.is_some() && !is_same);
        self.asked = asked.cloned();
        match model {
            Some(Model::Match(page))
                if matches!(page.dialog_kind(), Some(DialogKind::Rewinding(_))) =>
            {
                self.views.cut();
            }
            Some(Model::Replay(page)) if page.seeking.is_some() => self.views.cut(),
            _ => {}
        }
    }

    /// The messages that bring the page up to date. There may be none.
    pub fn tell(&mut self, session: &mut Session, model: &Model, now: Instant) -> Vec<u8> {
        let mut output = Vec::new();
        let player = session.player();
        if self.player.replace(Arc::clone(player)).is_none_or(|old| !Arc::ptr_eq(&old, player)) {
            self.settings.tell(&messages::settings(player, self.site.as_deref()), &mut output);
        }
        self.tell_place(model, session.depth(), &mut output);
        match model {
            Model::Menu { page, is_refresh } => self.tell_menu(page, *is_refresh, &mut output),
            Model::Waiting(waiting) => {
                self.shown = Shown::Nothing;
                self.state.tell(&Told::Waiting(waiting), &mut output);
            }
            Model::Match(page) => self.tell_match(page, now, &mut output),
            Model::Replay(page) => self.tell_replay(page, now, &mut output),
        }
        for sound in std::mem::take(&mut self.due) {
            self.tell_sound(sound, &mut output);
        }
        if session.take_alert() {
            write_line(&Told::Alert, &mut output);
        }
        output
    }

    fn tell_place(&mut self, model: &Model, depth: usize, output: &mut Vec<u8>) {
        let address = match model {
            Model::Menu { page, .. } => &page.address,
            Model::Match(page) => &page.links.address,
            Model::Replay(page) => &page.links.address,
            Model::Waiting(_) => return,
        };
        if self.place.as_ref().is_none_or(|(old, old_depth)| (old, *old_depth) != (address, depth))
        {
            write_line(&json!({ "type": "place", "address": address, "depth": depth }), output);
            self.place = Some((address.clone(), depth));
        }
    }

    /// The reply to an answer is told even if it is the same page, as the page waits for it.
    fn tell_menu(&mut self, page: &Arc<Page>, is_refresh: bool, output: &mut Vec<u8>) {
        let is_known = matches!(&self.shown, Shown::Menu(old) if Arc::ptr_eq(old, page) || is_refresh && old == page);
        if !is_known {
            write_line(&Told::menu(page, self.question, is_refresh), output);
        }
        self.shown = Shown::Menu(Arc::clone(page));
        self.state = Latest::default();
    }

    fn tell_match(&mut self, page: &MatchPage, now: Instant, output: &mut Vec<u8>) {
        let (info, seen) = (&page.info, (page.viewer, page.is_concealed));
        match self.shown {
            Shown::Match(number, viewer, was_concealed) if number == info.number => {
                // A glide from one viewer's scene to another's would show where the first one's figures were.
                if (viewer, was_concealed) != seen {
                    self.views.cut();
                }
            }
            _ => {
                self.begin_game();
                write_line(&Told::Info(info), output);
            }
        }
        self.shown = Shown::Match(info.number, page.viewer, page.is_concealed);
        let view = page.view.as_ref().map(|view| match page.is_concealed {
            true => concealed(view),
            false => Arc::clone(view),
        });
        if let Some(view) = view {
            self.views.tell(&view, info.is_real_time, now - self.began, output);
        }
        self.state.tell(&Told::of_match(page), output);
    }

    fn tell_replay(&mut self, page: &ReplayPage, now: Instant, output: &mut Vec<u8>) {
        match &self.shown {
            Shown::Replay(viewer) if *viewer == page.viewer => {}
            Shown::Replay(_) => self.views.cut(),
            _ => self.begin_game(),
        }
        self.shown = Shown::Replay(page.viewer.clone());
        self.state.tell(&Told::of_replay(page), output);
        if let Some(view) = &page.view {
            self.views.tell(view, page.is_real_time, now - self.began, output);
        }
    }

    fn begin_game(&mut self) {
        self.state = Latest::default();
        self.views = Views::default();
        self.sounds.clear();
    }

    fn tell_sound(&mut self, sound: Arc<Sound>, output: &mut Vec<u8>) {
        let known = self.sounds.iter().position(|known| Arc::ptr_eq(known, &sound));
        let source = known.is_none().then(|| media::sound(&sound));
        write_line(&Told::Sound { number: known.unwrap_or(self.sounds.len()), source }, output);
        self.sounds.extend(known.is_none().then_some(sound));
    }
}

impl Latest {
    /// Writes `message`, unless it is the same as the last.
    fn tell(&mut self, message: &impl serde::Serialize, output: &mut Vec<u8>) {
        let start = output.len();
        write_line(message, output);
        if output[start..] == self.0 {
            output.truncate(start);
        } else {
            self.0 = output[start..].to_vec();
        }
    }
}

/// Whether an answer to one means the same to the other. A setting's value may differ.
fn asks_the_same(one: &Page, other: &Page) -> bool {
    one.id == other.id
        && one.row_addresses == other.row_addresses
        && match (&one.question, &other.question) {
            (Question::Menu(items), Question::Menu(others)) => {
                let [items, others] =
                    [items, others].map(|all| all.iter().map(|item| (&item.label, &item.address)));
                items.eq(others)
            }
            (question, another) => question == another,
        }
}

/// What a pause hides never leaves the server.
fn concealed(view: &View) -> Arc<View> {
    let mut view = view.clone();
    view.conceal();
    Arc::new(view)
}
