//! A page together with the meaning of each answer to it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::place::{Act, Place};
use super::{Answer, Block, Item, Question};
use crate::error::Result;
use crate::text::{excerpt, phrase};

const MOST_KEYS_NAMED: usize = 12;

pub(super) struct Sheet {
    pub id: String,
    pub title: String,
    pub body: Vec<Block>,
    pub question: Question,
    /// One for each item of a menu or row of a table. For any other question, the one that takes the answer.
    acts: Vec<Act>,
}

/// An item of a menu, and what choosing it does.
pub(super) struct Offer {
    pub item: Item,
    act: Act,
}

impl Offer {
    pub fn new(label: impl Into<String>, act: Act) -> Self {
        Self { item: Item { label: label.into(), ..Item::default() }, act }
    }

    pub fn key(mut self, key: impl Into<String>) -> Self {
        self.item.key = key.into();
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

/// The offers with the keys 1, 2, 3...
pub(super) fn numbered(offers: impl IntoIterator<Item = Offer>) -> Vec<Offer> {
    (1..).zip(offers).map(|(number, offer): (usize, _)| offer.key(number.to_string())).collect()
}

/// The offers with the keys a, b, c... and numbers once the letters run out.
pub(super) fn lettered(offers: impl IntoIterator<Item = Offer>) -> Vec<Offer> {
    let keys = ('a'..='z').map(String::from).chain((1..).map(|number: usize| number.to_string()));
    offers.into_iter().zip(keys).map(|(offer, key)| offer.key(key)).collect()
}

impl Sheet {
    /// A page that is only there to be read.
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        let (id, title) = (id.into(), title.into());
        Self { id, title, body: Vec::new(), question: Question::Nothing, acts: Vec::new() }
    }

    pub fn block(mut self, block: Block) -> Self {
        self.body.push(block);
        self
    }

    pub fn paragraph(self, text: impl Into<String>) -> Self {
        self.block(Block::Paragraph(text.into()))
    }

    pub fn menu(self, offers: impl IntoIterator<Item = Offer>) -> Self {
        let (items, acts) = offers.into_iter().map(|offer| (offer.item, offer.act)).unzip();
        Self { question: Question::Menu(items), acts, ..self }
    }

    /// The answer goes into `act`, in place of its text or key.
    pub fn ask(self, question: Question, act: Act) -> Self {
        Self { question, acts: vec![act], ..self }
    }

    pub fn rows(self, acts: Vec<Act>) -> Self {
        Self { acts, ..self }
    }

    /// What `answer` means here. One that does not fit the question means nothing.
    pub fn act(self, answer: Answer) -> Result<Act> {
        let act = |index: usize| self.acts.get(index).cloned().unwrap_or(Act::Nothing);
        Ok(match (&self.question, answer) {
            (_, Answer::Back) => Act::Back,
            (Question::Nothing, Answer::Row(row)) => act(row),
            (Question::Menu(_), Answer::Item(item)) => act(item),
            (Question::Menu(items), Answer::Text(text)) => act(find(items, &text)?),
            (Question::Menu(_), Answer::Adjust { item, forward }) => match act(item) {
                Act::Go(Place::Dial(dial)) => Act::Turn(dial, forward),
                _ => Act::Nothing,
            },
            (Question::Text { .. }, Answer::Text(text)) => match act(0) {
                Act::Fill(form, _) => Act::Fill(form, text),
                Act::Set(dial, _) => Act::Set(dial, text),
                Act::Invite(game, seating, _) => Act::Invite(game, seating, text),
                other => other,
            },
            (Question::Key { .. }, Answer::Key(key)) => match act(0) {
                Act::Bind(game, mode, control, _) => Act::Bind(game, mode, control, key),
                other => other,
            },
            _ => Act::Nothing,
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
        items.iter().position(|item| fold(&item.label) == wanted)
    };
    by_key.or_else(|| by_label(str::to_lowercase)).or_else(|| by_label(unaccented)).ok_or_else(
        || {
            let typed = excerpt(typed);
            phrase!("menu-wrong-answer", typed = typed, known = known).into()
        },
    )
}

fn unaccented(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&character| !is_combining_mark(character)).collect()
}
