//! A page together with the meaning of each answer to it.

use super::page::{Answer, Block, FieldKind, Item, Question, Search};
use super::place::{MenuAction, OwnChange, Place};
use crate::error::Result;
use crate::text::{Language, excerpt, phrase, say, unaccented};

const MOST_KEYS_NAMED: usize = 12;

pub(super) struct PageModel {
    pub id: String,
    pub title: String,
    pub body: Vec<Block>,
    pub question: Question,
    pub preselected: usize,
    pub is_waiting: bool,
    pub field: FieldKind,
    pub next_fields: Vec<(FieldKind, String)>,
    /// What goes before the page's link when that is copied.
    pub share_text: String,
    pub search: Option<Search>,
    pub takes_file: bool,
    /// One for each item of a menu or row of a table. For any other question, the one that takes the answer.
    pub actions: Vec<MenuAction>,
}

/// An item of a menu, and what choosing it does.
pub(super) struct MenuEntry {
    pub item: Item,
    action: MenuAction,
}

impl MenuEntry {
    pub fn new(label: impl Into<String>, action: MenuAction) -> Self {
        Self { item: Item { label: label.into(), ..Item::default() }, action }
    }

    pub fn key(mut self, key: impl Into<String>) -> Self {
        self.item.key = key.into();
        self
    }

    pub fn alias(mut self, alias: String) -> Self {
        self.item.alias = alias;
        self
    }

    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.item.detail = detail.into();
        self
    }

    pub fn value(mut self, value: String) -> Self {
        self.item.value = Some(value);
        self
    }
}

/// The last item of a menu whose entries no course assignment fixes.
pub(super) fn back(language: Language) -> MenuEntry {
    MenuEntry::new(say!(language, "lobby-back"), MenuAction::Back).key("0")
}

/// The entries with the keys 1, 2, 3...
pub(super) fn numbered(entries: impl IntoIterator<Item = MenuEntry>) -> Vec<MenuEntry> {
    (1..).zip(entries).map(|(number, entry): (usize, _)| entry.key(number.to_string())).collect()
}

/// The entries with the keys a, b, c... and numbers once the letters run out.
pub(super) fn lettered(entries: impl IntoIterator<Item = MenuEntry>) -> Vec<MenuEntry> {
    let keys = ('a'..='z').map(String::from).chain((1..).map(|number: usize| number.to_string()));
    entries.into_iter().zip(keys).map(|(entry, key)| entry.key(key)).collect()
}

impl PageModel {
    /// A page that is only there to be read.
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        let (id, title) = (id.into(), title.into());
        Self {
            id,
            title,
            body: Vec::new(),
            question: Question::Nothing,
            preselected: 0,
            is_waiting: false,
            field: FieldKind::Text,
            next_fields: Vec::new(),
            share_text: String::new(),
            search: None,
            takes_file: false,
            actions: Vec::new(),
        }
    }

    pub fn block(mut self, block: Block) -> Self {
        self.body.push(block);
        self
    }

    pub fn paragraph(self, text: impl Into<String>) -> Self {
        self.block(Block::Paragraph(text.into()))
    }

    pub fn menu(self, entries: impl IntoIterator<Item = MenuEntry>) -> Self {
        let (items, actions) = entries.into_iter().map(|entry| (entry.item, entry.action)).unzip();
        Self { question: Question::Menu(items), actions, ..self }
    }

    /// The answer goes into `action`, in place of its text or key.
    pub fn ask(self, question: Question, action: MenuAction) -> Self {
        Self { question, actions: vec![action], ..self }
    }

    /// Preselects the first item whose action is `wanted`, if there is one.
    pub fn preselect(self, wanted: impl Fn(&MenuAction) -> bool) -> Self {
        Self {
            preselected: self.actions.iter().position(wanted).unwrap_or(self.preselected),
            ..self
        }
    }

    pub fn rows(self, actions: Vec<MenuAction>) -> Self {
        Self { actions, ..self }
    }

    /// What `answer` means here. One that does not fit the question means nothing.
    pub fn action(self, answer: Answer) -> Result<MenuAction> {
        let action = |index: usize| self.actions.get(index).cloned().unwrap_or(MenuAction::Nothing);
        Ok(match (&self.question, answer) {
            (_, Answer::Back) => MenuAction::Back,
            (Question::Nothing, Answer::Row(row)) => action(row),
            (Question::Menu(_), Answer::Item(item)) => action(item),
            (_, Answer::Search { text, order }) if self.search.is_some() => {
                MenuAction::Search(text, order)
            }
            (Question::Menu(items), Answer::Text(text)) => match (find(items, &text), &self.search)
            {
                (Err(_), Some(search)) => MenuAction::Search(text, search.order),
                (found, _) => action(found?),
            },
            (Question::Menu(_), Answer::Adjust { item, forward }) => match action(item) {
                MenuAction::Go(Place::Setting(field)) => MenuAction::Step(field, forward),
                toggle @ (MenuAction::Remember(_) | MenuAction::Own(_, OwnChange::Offer(_))) => {
                    toggle
                }
                _ => MenuAction::Nothing,
            },
            (Question::Menu(_), Answer::Set { item, value }) => match action(item) {
                MenuAction::Go(Place::Setting(field)) => MenuAction::SetInPlace(field, value),
                _ => MenuAction::Nothing,
            },
            (Question::Text { .. }, Answer::Text(text)) => match action(0) {
                MenuAction::Fill(form, _) => MenuAction::Fill(form, text),
                MenuAction::SetNickname(room, _) => MenuAction::SetNickname(room, text),
                MenuAction::Browse(_) => MenuAction::Browse(text),
                MenuAction::Set(field, _) => MenuAction::Set(field, text),
                MenuAction::Invite(game, seating, _) => MenuAction::Invite(game, seating, text),
                other => other,
            },
            (Question::Key { .. }, Answer::Key(key)) => match action(0) {
                MenuAction::Bind(game, mode, control, _) => {
                    MenuAction::Bind(game, mode, control, key)
                }
                other => other,
            },
            _ => MenuAction::Nothing,
        })
    }
}

/// The item whose key, or else whose label, was typed. Accents count only where they tell labels apart.
fn find(items: &[Item], typed: &str) -> Result<usize> {
    let keys = items.iter().map(|item| item.key.as_str()).filter(|key| !key.is_empty());
    let mut known: Vec<_> = keys.collect();
    if known.len() > MOST_KEYS_NAMED {
        known.splice(2..known.len() - MOST_KEYS_NAMED / 2, ["..."]);
    }
    let known = known.join(", ");
    let wanted = typed.trim().to_lowercase();
    if wanted.is_empty() {
        return Err(phrase!("menu-empty-answer", known = known).into());
    }
    let key = wanted.strip_suffix(['.', ')', ',']).unwrap_or(&wanted);
    let by_key = items.iter().position(|item| !key.is_empty() && item.key == key);
    let by_label = |fold: fn(&str) -> String| {
        let wanted = fold(&wanted);
        let by = |name: fn(&Item) -> Option<&str>| {
            items.iter().position(|item| name(item).map(fold).as_ref() == Some(&wanted))
        };
        by(|item| Some(&item.label))
            .or_else(|| by(|item| Some(&item.alias)))
            .or_else(|| by(|item| in_brackets(&item.label)))
    };
    by_key.or_else(|| by_label(str::to_lowercase)).or_else(|| by_label(unaccented)).ok_or_else(
        || {
            let typed = excerpt(typed);
            phrase!("menu-wrong-answer", typed = typed, known = known).into()
        },
    )
}

/// The second name in a label such as "Simulation (basic)".
fn in_brackets(label: &str) -> Option<&str> {
    Some(label.strip_suffix(')')?.rsplit_once('(')?.1)
}
