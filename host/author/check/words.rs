//! Only the words may differ between languages, and they should.

use super::compare::{first_difference, tiles};
use super::report::Report;
use crate::catalog::Game;
use crate::contract::{Manifest, StatValue, View};
use crate::text::{Language, Phrase, phrase, shorten};

/// A shorter text, such as a name, may rightly be the same in two languages.
const WORDS_IN_A_SENTENCE: usize = 3;

pub(super) fn note_manifest(game: &Game, report: &mut Report) {
    let [english, spanish] = Language::ALL.map(|language| game.manifest(language));
    for (english, spanish) in prose(english).zip(prose(spanish)) {
        note_untranslated(english, spanish, report);
    }
    let resign_action =
        game.preferences().and_then(|preferences| preferences.resign_action.as_ref());
    for mode in &english.modes {
        for action in mode
            .actions
            .iter()
            .filter(|action| action.bindings.is_empty() && Some(&action.id) != resign_action)
        {
            report.note(phrase!("check-no-key", action = &action.id, mode = &mode.id));
        }
    }
}

fn prose(manifest: &Manifest) -> impl Iterator<Item = &String> {
    let modes = manifest.modes.iter().flat_map(|mode| [&mode.summary, &mode.help]);
    [&manifest.summary, &manifest.help, &manifest.mode_heading].into_iter().chain(modes)
}

/// Fails if the two views tell of different states.
pub(super) fn check_facts(english: &View, spanish: &View) -> Result<(), Phrase> {
    match first_difference(&facts(english), &facts(spanish)) {
        Some(difference) => Err(phrase!("check-language-differs", difference = difference)),
        None => Ok(()),
    }
}

/// Who may act, and how.
pub(super) fn turn(view: &View) -> String {
    let seats: Vec<_> = view.active.iter().map(|&seat| u32::from(seat) + 1).collect();
    format!("active: {seats:?}, pace: {:?}, private: {}", view.pace, view.private)
}

fn facts(view: &View) -> Vec<String> {
    let figures = view.stats.iter().filter(|stat| !matches!(stat.value, StatValue::Text(_)));
    let mut facts: Vec<_> =
        figures.map(|stat| format!("stat {}: {}", stat.id, stat.value)).collect();
    facts.push(turn(view));
    let standings = view.outcome.iter().flat_map(|outcome| &outcome.seats);
    facts.extend(
        standings.map(|each| format!("{} {} {}", each.finish.name(), each.rank, each.score)),
    );
    facts.extend(tiles(view));
    facts
}

pub(super) fn note_missing(english: &View, spanish: &View, report: &mut Report) {
    for (english, spanish) in texts(english).zip(texts(spanish)) {
        note_untranslated(english, spanish, report);
    }
}

fn texts(view: &View) -> impl Iterator<Item = &String> {
    (view.stats.iter().map(|stat| &stat.label))
        .chain(view.prompt.iter().map(|prompt| &prompt.text))
        .chain(view.outcome.iter().map(|outcome| &outcome.summary))
        .chain(view.messages.last().map(|message| &message.text))
}

fn note_untranslated(english: &str, spanish: &str, report: &mut Report) {
    let is_sentence = || {
        let words = english.split(' ').filter(|word| word.starts_with(char::is_alphabetic));
        words.count() >= WORDS_IN_A_SENTENCE
    };
    if english.is_empty() != spanish.is_empty() || (english == spanish && is_sentence()) {
        report.note(phrase!("check-untranslated", text = shorten(english.max(spanish), 50)));
    }
}
