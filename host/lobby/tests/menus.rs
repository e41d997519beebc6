use std::fs;

use super::*;
use crate::contract::{Key, SettingValue};
use crate::look::Theme;
use crate::player::Keymap;

const A: Key = Key::Character('a');

fn with_config(text: &str) -> Rig {
    let mut rig = Rig::new(Abilities::TERMINAL);
    fs::write(&rig.arcade.paths.config, text).unwrap();
    rig.restart();
    rig
}

fn keys_of(rig: &mut Rig, game: &str, mode: &str, action: &str) -> Vec<Key> {
    let game = rig.arcade.game(game).unwrap();
    let mode = game.mode(Some(mode), Language::English).unwrap();
    let controls = Keymap::new(&rig.lobby.state.player.config, game.id(), mode).controls;
    controls.into_iter().find(|control| control.action == action).unwrap().keys
}

#[test]
fn the_main_menu_lists_the_games_and_touches_no_data() {
    let mut rig = Rig::new(Abilities::TERMINAL);
    assert_eq!(rig.page().id, "main");
    assert_eq!(rig.labels()[3..], ["PacMan", "More games", "Account", "Settings", "Quit"]);
    assert!(!rig.arcade.paths.data.exists());
    assert!(matches!(rig.choose("Quit"), Next::Quit));
}

#[test]
fn a_broken_game_gives_its_reason_and_a_replacement_says_so() {
    let mut rig = Rig::new(Abilities::TERMINAL);
    let candy = rig.arcade.game("candy").unwrap();
    fs::create_dir(&rig.arcade.paths.games).unwrap();
    fs::write(rig.arcade.paths.games.join("junk.wasm"), "junk").unwrap();
    fs::write(rig.arcade.paths.games.join("mine.wasm"), candy.bytes()).unwrap();
    rig.restart();
    assert_eq!(rig.labels()[0], "MiniCandyCrash (replaces the bundled game)");
    rig.choose("junk (broken)");
    assert!(rig.notices()[0].contains("junk.wasm: This file is not WebAssembly"));
}

#[test]
fn an_answer_refers_to_the_page_shown_even_if_the_catalog_has_changed_since() {
    let mut rig = Rig::new(Abilities::TERMINAL);
    let item = rig.index_of("Settings");
    fs::create_dir(&rig.arcade.paths.games).unwrap();
    fs::write(rig.arcade.paths.games.join("new.wasm"), "junk").unwrap();
    rig.arcade.catalog().rescan();
    rig.answer(Answer::Item(item));
    assert_eq!(rig.page().id, "settings");
}

#[test]
fn the_full_screen_adds_its_extras_after_the_specified_entries() {
    assert_eq!(
        Rig::at("Ghosts").labels(),
        [
            "Login",
            "Create Player",
            "Quit",
            "As a guest: Two players",
            "Against the computer",
            "High scores",
            "History",
            "Keys",
            "How to play"
        ]
    );
}

#[test]
fn settings_take_effect_at_once_and_outlast_the_run() {
    let mut rig = Rig::at("Settings");
    assert_eq!(rig.adjust("Theme", false), "The terminal's");
    assert_eq!(rig.adjust("Theme", false), "Colour-blind");
    assert_eq!(rig.adjust("Key repeat delay", true), "180");
    assert_eq!(rig.adjust("Language", true), "Español");
    assert_eq!(rig.page().title, "Ajustes");
    rig.restart();
    let config = &rig.lobby.state.player.config;
    assert_eq!(
        (config.appearance.theme, config.language),
        (Theme::ColourBlind, Some(Language::Spanish))
    );
    assert_eq!(config.handling[crate::config::HandlingTime::Delay], 180);
}

#[test]
fn a_game_that_has_gained_a_strength_keeps_its_default() {
    let mut rig = Rig::at("Ghosts");
    rig.choose("Against the computer");
    let client = rig.play("Start");
    assert_eq!(client.mode().strengths[usize::from(client.setup.strength)].id, "medium");
}

#[test]
fn a_set_up_page_is_remembered_and_a_number_stops_at_its_end() {
    let mut rig = Rig::at("Tetris");
    rig.choose("Marathon");
    assert_eq!(rig.adjust("Start level", false), "1");
    rig.choose("Start level");
    rig.say("99");
    assert!(rig.notices()[0].starts_with("Start level cannot be \"99\""));
    rig.say("7");
    rig.restart();
    rig.choose("Tetris");
    rig.choose("Sprint");
    let client = rig.play("Start");
    assert_eq!(client.setup.settings, [("level".into(), SettingValue::Number(7))]);
    assert_eq!(rig.page().id, "tetris/modes");
}

#[test]
fn a_key_given_to_one_control_is_taken_from_the_others_until_a_reset() {
    let mut rig = Rig::at("MiniCandyCrash");
    rig.choose("Keys");
    for (control, key) in
        [("Pick", Key::Character('x')), ("Cancel", Key::Character('x')), ("Pick", Key::Up)]
    {
        rig.choose(control);
        rig.answer(Answer::Key(key));
    }
    assert_eq!(rig.notices(), ["\"Up\" no longer has that key."]);
    let mut keys =
        ["pick", "cancel", "up"].map(|action| keys_of(&mut rig, "candy", "easy", action));
    assert_eq!(keys, [vec![Key::Up], vec![Key::Character('x')], vec![Key::Character('w')]]);
    rig.choose("Up");
    rig.answer(Answer::Key(Key::Character('x')));
    keys = ["pick", "cancel", "up"].map(|action| keys_of(&mut rig, "candy", "easy", action));
    assert_eq!(keys, [vec![Key::Up], vec![], vec![Key::Character('x')]]);
    rig.choose("Restore");
    assert_eq!(keys_of(&mut rig, "candy", "easy", "up"), [Key::Up, Key::Character('w')]);
}

#[test]
fn high_scores_show_the_settings_that_differ() {
    let mut rig = Rig::at("Tetris");
    for _ in 0..2 {
        rig.choose("Marathon");
        rig.adjust("Start level", true);
        let mut client = rig.play("Start");
        client.room().played.tick(100_000).unwrap();
        rig.finish(&mut client);
    }
    rig.choose("High scores");
    rig.choose("Marathon");
    let levels: Vec<_> = rig.rows().into_iter().map(|row| row[3].clone()).collect();
    assert_eq!(levels, ["2", "3"]);
}

#[test]
fn a_rebound_key_holds_only_in_the_modes_that_were_shown() {
    let mut rig = Rig::at("Tetris");
    for label in ["Keys", "Marathon, Sprint", "Left"] {
        rig.choose(label);
    }
    rig.answer(Answer::Key(A));
    rig.restart();
    for mode in ["marathon", "sprint"] {
        assert_eq!(keys_of(&mut rig, "tetris", mode, "left"), [A]);
    }
    assert_eq!(keys_of(&mut rig, "tetris", "advanced", "left"), [Key::Character('i'), Key::Left]);
    assert_eq!(keys_of(&mut rig, "tetris", "advanced", "down"), [A, Key::Down]);
}

#[test]
fn a_modes_keys_win_over_its_games() {
    let mut rig = with_config(
        "[keys.tetris]\nleft = 'z'\nright = ['a', 'l']\n[keys.tetris.sprint]\nleft = 'a'",
    );
    let [l, z] = ['l', 'z'].map(Key::Character);
    let mut keys =
        |mode| ["left", "right", "anticlockwise"].map(|id| keys_of(&mut rig, "tetris", mode, id));
    assert_eq!(keys("sprint"), [vec![A], vec![l], vec![z]]);
    assert_eq!(keys("marathon"), [vec![z], vec![A, l], vec![]]);
}

#[test]
fn key_lines_that_name_nothing_are_pointed_out_in_the_lobby_and_with_the_keys() {
    let mut rig = with_config(
        "[keys.tetris]\nhold = 'h'\n[keys.tetris.basic]\nhold = 'h'\n[keys.tetris.fast]\nleft = 'a'",
    );
    rig.choose("Tetris");
    let notices = rig.notices();
    let [line, table] = &notices[..] else { panic!("{notices:?}") };
    assert!(line.contains("\"hold\" of [keys.tetris.basic] is ignored"), "{line}");
    assert!(table.contains("[keys.tetris.fast] is ignored"), "{table}");
    rig.choose("Keys");
    assert_eq!(rig.page().body, notices.into_iter().map(Block::Paragraph).collect::<Vec<_>>());
}

#[test]
fn a_lost_race_says_that_only_wins_rank() {
    let mut rig = Rig::at("Tetris");
    for (mode, notices) in [("Sprint", &["In this mode, only wins rank."][..]), ("Marathon", &[])] {
        rig.choose(mode);
        let mut client = rig.play("Start");
        client.room().played.tick(100_000).unwrap();
        let report = rig.finish(&mut client);
        assert_eq!(report.notices.iter().map(|notice| &*notice.text).collect::<Vec<_>>(), notices);
    }
}
