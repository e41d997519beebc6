//! Stored results as tables.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::setting_field::value_among;
use crate::catalog::Game;
use crate::contract::{Mode, Ranking, Setting, SettingKind, SettingValue};
use crate::play::offered_settings;
use crate::store::{Career, Opponents, Past, Score};
use crate::text::{Language, Table, clean_line, clock, say};

/// A score as the mode's ranking reads it.
pub(crate) fn score_text(mode: &Mode, score: i64) -> String {
    match u64::try_from(score) {
        Ok(milliseconds) if mode.ranking == Ranking::Fastest => clock(milliseconds),
        _ => score.to_string(),
    }
}

/// Who scored what, and with which settings where those differ.
pub(super) fn brief_scores(mode: &Mode, scores: &[Score], language: Language) -> Table {
    // A guest's name is marked, as it could be an account's.
    let name = |score: &Score| match (&score.name, &score.guest_name) {
        (Some(account), _) => account.clone(),
        (None, Some(given)) => say!(language, "name-of-guest", name = given),
        (None, None) => say!(language, "name-guest"),
    };
    let heading = match mode.ranking {
        Ranking::Fastest => say!(language, "column-time"),
        _ => say!(language, "column-score"),
    };
    let table = Table::counting(scores.len())
        .words(say!(language, "column-player"), scores.iter().map(name))
        .numbers(heading, scores.iter().map(|score| score_text(mode, score.score)));
    offered_settings(mode, language).into_iter().fold(table, |table, setting| {
        let values: Vec<_> =
            scores.iter().map(|score| chosen(&setting, &score.result.settings)).collect();
        match values.windows(2).all(|pair| pair[0] == pair[1]) {
            true => table,
            false => table.words(setting.label, values.into_iter()),
        }
    })
}

pub(super) fn scores(mode: &Mode, scores: &[Score], language: Language) -> Table {
    let dates = scores.iter().map(|score| date(score.result.ended));
    let table = brief_scores(mode, scores, language);
    Table { replays: true, ..table.words_if_room(say!(language, "column-date"), dates) }
}

/// The name of the table of `mode` for these settings, such as `Level 3`.
pub(super) fn table_title(mode: &Mode, settings: &[(String, String)]) -> String {
    let part = |(id, value): &(String, String)| match mode.setting(id) {
        Some(setting) if let Ok(value) = setting.parse(value) => match value {
            SettingValue::Choice(_) => setting.label_of(&value),
            _ => format!("{} {value}", setting.label),
        },
        // It is from another version of the game.
        _ => clean_line(format!("{id} {value}")),
    };
    let parts: Vec<_> = settings.iter().map(part).collect();
    if parts.is_empty() { mode.title.clone() } else { parts.join(", ") }
}

/// Sorts tables as menus list their settings' values.
pub(super) fn table_order(mode: &Mode, settings: &[(String, String)]) -> Vec<Option<i64>> {
    let place = |(id, value): &(String, String)| match &mode.setting(id)?.kind {
        SettingKind::Choice { choices, .. } => {
            Some(choices.iter().position(|choice| choice.id == *value)? as i64)
        }
        _ => value.parse().ok(),
    };
    settings.iter().map(place).collect()
}

pub(super) fn wins(careers: &[Career], language: Language) -> Table {
    let figures =
        |figure: fn(&Career) -> i64| careers.iter().map(move |own| figure(own).to_string());
    players(careers, language)
        .numbers(say!(language, "column-won"), figures(|career| career.won))
        .numbers(say!(language, "column-played"), figures(|career| career.played))
}

/// All that is known of each account.
pub(super) fn ranking(careers: &[Career], settings: Vec<Setting>, language: Language) -> Table {
    let figures =
        |figure: fn(&Career) -> i64| careers.iter().map(move |own| figure(own).to_string());
    let mut table = players(careers, language)
        .numbers(say!(language, "column-points"), figures(|career| career.points))
        .numbers(say!(language, "column-played"), figures(|career| career.played))
        .numbers(say!(language, "column-won"), figures(|career| career.won));
    for setting in settings {
        let values = careers.iter().map(|career| chosen(&setting, &career.choices));
        table = table.words(setting.label.clone(), values);
    }
    let dates = careers.iter().map(|career| date(career.account.joined));
    table.words(say!(language, "column-joined"), dates)
}

pub(super) fn history(game: &Game, results: &[(Past, Opponents)], language: Language) -> Table {
    let all = || results.iter().map(|(past, _)| past);
    let sentence = |past: &Past| match past.practice {
        true => say!(language, "report-practice", summary = past.summary.clone()),
        false => past.summary[language].clone(),
    };
    let opponent = |(past, others): &(Past, Opponents)| {
        let mode = game.manifest(language).mode(&past.mode);
        let mut names = vec![say!(language, "name-guest"); others.guests.into()];
        if !others.accounts.is_empty() {
            names.insert(0, others.accounts.clone());
        }
        names.extend(vec![say!(language, "name-deleted"); others.deleted.into()]);
        names.extend(past.bot.as_ref().map(|bot| bot.trim_start_matches('/').into()));
        if names.is_empty() && mode.is_some_and(|mode| !mode.seats.computer.is_empty()) {
            names.push(say!(language, "name-computer"));
        }
        names.join(", ")
    };
    let mut table =
        Table::counting(results.len()).words(say!(language, "column-result"), all().map(sentence));
    if results.iter().any(|result| !opponent(result).is_empty()) {
        table = table.words(say!(language, "column-opponent"), results.iter().map(opponent));
    }
    let table = table
        .words_if_room(
            say!(language, "column-mode"),
            all().map(|past| mode_title(game, &past.mode, language)),
        )
        .words_if_room(say!(language, "column-date"), all().map(|past| date(past.ended)));
    Table { replays: true, ..table }
}

/// The title of a mode, or its id if the game no longer has it.
pub(super) fn mode_title(game: &Game, id: &str, language: Language) -> String {
    game.manifest(language).mode(id).map_or(id, |mode| &mode.title).into()
}

pub(super) fn date_and_time(time: Timestamp) -> String {
    local(time, "%Y-%m-%d %H:%M")
}

fn date(seconds: i64) -> String {
    local(Timestamp::from_second(seconds).unwrap_or_default(), "%Y-%m-%d")
}

fn local(time: Timestamp, format: &str) -> String {
    time.to_zoned(TimeZone::system()).strftime(format).to_string()
}

fn players(careers: &[Career], language: Language) -> Table {
    let names = careers.iter().map(|career| career.account.name.clone());
    Table::counting(careers.len()).words(say!(language, "column-player"), names)
}

fn chosen(setting: &Setting, choices: &[(String, String)]) -> String {
    setting.label_of(&value_among(setting, choices))
}
