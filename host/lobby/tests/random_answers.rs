//! Random answers, fitting or not, in both flavours.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::contract::Key;
use crate::store::{Name, Password};
use crate::text::clean_text;

const STEPS: usize = 700;
const TEXTS: [&str; 14] = [
    "",
    "0",
    "1",
    "2",
    "3",
    "A",
    " b ",
    "c.",
    "Ana",
    "日本",
    "-1",
    "\x1b[2J",
    "'; --",
    "99999999999999999999",
];

fn any_answer(page: &Page, rng: &mut Xoshiro256PlusPlus) -> Answer {
    let index = match &page.question {
        Question::Menu(items) => rng.random_range(0..=items.len()),
        _ => rng.random_range(0..3),
    };
    let keys = [Key::Up, Key::Space, Key::Character('x'), Key::Character('\x1b')];
    match (rng.random_range(0..20), &page.question) {
        (0, _) => Answer::Back,
        (1, _) => Answer::Adjust { item: index, forward: rng.random() },
        (2, _) | (12.., Question::Nothing) => Answer::Row(index),
        (3, _) | (6.., Question::Key { .. }) => Answer::Key(*keys.choose(rng).unwrap()),
        (4, _) => Answer::Text((*TEXTS.choose(rng).unwrap()).into()),
        // Hashing a password is slow, so most such questions are walked away from.
        (6..18, Question::Text { secret: true, .. }) => Answer::Back,
        (6.., Question::Text { .. }) => Answer::Text((*TEXTS.choose(rng).unwrap()).into()),
        (6.., Question::Nothing) => Answer::Back,
        _ => Answer::Item(index),
    }
}

fn check(page: &Page, front: Abilities) {
    let mut texts = vec![&page.title, &page.game, &page.account];
    texts.extend(page.notices.iter().map(|notice| &notice.text));
    for block in &page.body {
        match block {
            Block::Paragraph(text) => texts.push(text),
            Block::Code(lines) => texts.extend(lines),
            Block::Downloads(files) => texts.extend(files.iter().map(|file| &file.0)),
            Block::Invitation(invitation) => texts.push(&invitation.text),
            Block::Fields(fields) => texts.extend(fields.iter().map(|field| &field.1)),
            Block::Table(table) => {
                assert!(table.rows.iter().all(|row| row.len() == table.columns.len()), "{page:?}");
                texts.extend(table.rows.iter().flatten());
            }
        }
    }
    if let Question::Menu(items) = &page.question {
        let keys: Vec<_> =
            items.iter().map(|item| &item.key).filter(|key| !key.is_empty()).collect();
        assert_eq!(keys.len(), BTreeSet::from_iter(&keys).len(), "{page:?}");
        assert!(front == Abilities::TERMINAL || keys.len() == items.len(), "{page:?}");
        texts.extend(items.iter().flat_map(|item| [&item.label, &item.detail]));
    }
    assert!(front == Abilities::TERMINAL || !matches!(page.question, Question::Key { .. }));
    assert!(texts.into_iter().all(|text| clean_text(text) == *text), "{page:?}");
}

/// Gives the ids of the pages that it came by.
fn roam(mut rig: Rig, seed: u64) -> BTreeSet<String> {
    let (mut rng, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(seed), BTreeSet::new());
    let (name, password) = (Name::new("Ana").unwrap(), Password::new("Ana"));
    let account = rig.arcade.store.create_account(&name, &password).unwrap();
    for _ in 0..STEPS {
        if rig.lobby.state.place().is_home() && rng.random_ratio(1, 5) {
            let player = &mut rig.lobby.state.player;
            player.set_login(player.account().or(Some(&account)).cloned(), None);
        }
        let page = rig.page();
        check(&page, rig.lobby.state.abilities);
        match rig.answer(any_answer(&page, &mut rng)) {
            next @ Next::Play(_) => {
                let mut client = rig.start(next);
                type_in(&mut client, ["1", "0 0 0 0", "q", "-1 -1,y"].choose(&mut rng).unwrap());
                if client.view().unwrap().view.outcome.is_some() {
                    let report = rig.finish(&mut client);
                    assert!(report.notices.iter().all(|notice| notice.tone != Tone::Bad));
                }
                rig.lobby.returned(None);
            }
            Next::Watch(replay) => {
                _ = replay.open(&rig.arcade.loader, &Progress::default()).unwrap()
            }
            _ => {}
        }
        seen.insert(page.id);
    }
    let quits = (0..5).any(|_| matches!(rig.answer(Answer::Back), Next::Quit));
    assert!(quits, "Esc does not lead out of {:?}", rig.page());
    seen
}

fn roam_everywhere(front: Abilities) -> BTreeSet<String> {
    let mut in_ghosts = Rig::new(front);
    let ghosts = in_ghosts.arcade.game("ghosts").unwrap();
    in_ghosts.lobby.open_game(&ghosts, MatchOptions::default(), false).unwrap();
    &roam(Rig::new(front), 1) | &roam(in_ghosts, 2)
}

#[test]
fn random_answers_never_break_the_full_screens_lobby() {
    let seen = roam_everywhere(Abilities::TERMINAL);
    assert!(seen.len() >= 30, "it saw too little: {seen:?}");
}

#[test]
fn random_answers_never_break_line_modes_lobby() {
    let seen = roam_everywhere(Abilities::LINES);
    assert!(seen.len() >= 20, "it saw too little: {seen:?}");
}
