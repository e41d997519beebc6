//! Stars, and the levels that they open.

use super::*;
use crate::Candy;

/// The labels of the open levels, and the id of the one to play.
fn offered(progress: &str) -> (Vec<String>, String) {
    match Candy::offered_settings("journey", progress, Language::ENGLISH).remove(0).kind {
        SettingKind::Choice(ChoiceSetting { choices, default }) => {
            (choices.into_iter().map(|choice| choice.label).collect(), default)
        }
        other => panic!("{other:?}"),
    }
}

/// The level with this number, won with two stars.
fn won(level: usize) -> Table {
    let mut table = table_on(with_a_line(&[]), Goal::Collect(Anise, 3), 5);
    table.game.index = level - 1;
    table.line(LINE_SWAP);
    table
}

#[test]
fn new_or_unreadable_progress_opens_only_the_first_level() {
    for progress in ["", "33", "journey:", "journey:34", "journey:3ñ", "journey:-1", "{}"] {
        assert_eq!(offered(progress), (vec!["1. First Bite".into()], "1".into()), "{progress}");
    }
}

#[test]
fn a_win_opens_the_next_level_and_labels_show_the_stars() {
    let (labels, default) = offered("journey:31");
    assert_eq!(labels, ["1. First Bite ★★★", "2. Cherry Picking ★··", "3. Jelly Pond"]);
    assert_eq!(default, "3");
}

#[test]
fn once_all_are_won_the_first_that_lacks_a_star_is_offered() {
    let (labels, default) = offered(&format!("journey:332{}", "3".repeat(60)));
    assert_eq!((labels.len(), default.as_str()), (LEVELS.len(), "3"));
}

#[test]
fn a_win_is_added_to_the_latest_progress_and_never_lowers_it() {
    let kept = |level, latest| won(level).game.progress_to_keep(0, latest).unwrap();
    assert_eq!(kept(2, "journey:113"), "journey:123");
    assert_eq!(kept(2, "journey:131"), "journey:131");
    assert_eq!(kept(3, "nonsense"), "journey:002");
}

#[test]
fn a_win_leads_to_the_next_level_until_the_last() {
    let next = won(1).game.next_match(Language::SPANISH).unwrap();
    assert_eq!(next.label, "Nivel 2: Cosecha roja");
    assert_eq!(next.settings[0].value, SettingValue::Choice("2".into()));
    assert!(won(LEVELS.len()).game.next_match(Language::SPANISH).is_none());
}

#[test]
fn progress_has_no_effect_on_a_match() {
    let setup = Table::setup("journey", 5, &[]);
    let veteran = Table::from_setup(&setup.clone().with_progress(0, "journey:333"));
    assert_eq!(veteran.view(), Table::from_setup(&setup).view());
}

#[test]
fn only_the_journey_has_levels() {
    assert_eq!(Candy::table_settings("journey"), ["level"]);
    assert!(Candy::table_settings("easy").is_empty());
    assert!(Candy::offered_settings("easy", "", Language::ENGLISH).is_empty());
    let unknown = Table::setup("journey", 1, &[("level", "0")]);
    assert_eq!(Candy::start(&unknown).err(), Some(StartError::bad_setting("level")));
}
