use std::fs;
use std::time::Instant;

use super::*;
use crate::recording::Recording;
use crate::room::{ComputerRole, Room};

const CONTINUE: &str = "Continue: Fixed board";

fn candy() -> (Rig, Client) {
    let mut rig = Rig::at("MiniCandyCrash");
    let client = rig.play("Fixed board");
    (rig, client)
}

fn offers_continue(rig: &mut Rig) -> bool {
    rig.labels()[0] == CONTINUE
}

fn rewind(client: &mut Client) {
    client.rewind().unwrap();
    client.advance(Instant::now(), true).unwrap();
}

fn hint(client: &mut Client) {
    client.hint().unwrap();
    client.advance(Instant::now(), true).unwrap();
}

fn table(rig: &mut Rig, answers: &[&str]) -> Vec<Vec<String>> {
    answers.iter().for_each(|label| _ = rig.choose(label));
    let rows = rig.rows();
    answers.iter().for_each(|_| _ = rig.answer(Answer::Back));
    rows
}

fn scores(rig: &mut Rig) -> Vec<Vec<String>> {
    table(rig, &["High scores", "Fixed board"])
}

#[test]
fn a_match_that_was_left_continues_where_it_was_and_counts_once() {
    let (mut rig, mut client) = candy();
    type_in(&mut client, "9 1 9 2");
    let before = client.room().played.view(None, Language::English).unwrap();
    for _ in 0..3 {
        drop(client);
        client = rig.play(CONTINUE);
        assert_eq!(client.room().played.view(None, Language::English).unwrap(), before);
    }
    type_in(&mut client, "0 0 0 0");
    let report = rig.finish(&mut client);
    assert_eq!((report.rank, rig.finish(&mut client)), (Some(1), report));
    drop(client);
    assert_eq!((scores(&mut rig).len(), offers_continue(&mut rig)), (1, false));
}

#[test]
fn a_match_with_no_input_leaves_nothing_to_continue() {
    let (mut rig, client) = candy();
    drop(client);
    assert!(!offers_continue(&mut rig));
    assert_eq!(fs::read_dir(rig.arcade.paths.data.join("saves/bundled/candy")).unwrap().count(), 0);
}

#[test]
fn only_one_host_at_a_time_plays_a_save() {
    let (mut rig, mut client) = candy();
    type_in(&mut client, "9 1 9 2");
    client.room().save();
    assert!(!offers_continue(&mut rig));
    drop(client);
    let [Next::Play(first), Next::Play(second)] = [(); 2].map(|()| rig.choose(CONTINUE)) else {
        panic!("no match starts")
    };
    assert!(first.is_resumed());
    let _playing = first.start(&rig.arcade.loader, Workers::INLINE, &Progress::default()).unwrap();
    let refused =
        second.start(&rig.arcade.loader, Workers::INLINE, &Progress::default()).err().unwrap();
    assert_eq!(refused.to_string(), "That match is being played in another window.");
}

#[test]
fn a_cancelled_resume_keeps_the_save() {
    let (mut rig, mut client) = candy();
    type_in(&mut client, "9 1 9 2");
    drop(client);
    let (Next::Play(launch), progress) = (rig.choose(CONTINUE), Progress::default()) else {
        panic!("no match starts")
    };
    progress.cancel();
    assert_eq!(
        launch.start(&rig.arcade.loader, Workers::INLINE, &progress).err().unwrap().kind(),
        Kind::Cancelled
    );
    assert!(offers_continue(&mut rig));
}

#[test]
fn a_save_is_offered_only_to_its_owner() {
    let (mut rig, mut client) = candy();
    type_in(&mut client, "9 1 9 2");
    drop(client);
    rig.say("0,a,2,Ana,x,x,0,1");
    assert!(!offers_continue(&mut rig));
    rig.say("0,a,1,0,1");
    assert!(offers_continue(&mut rig));
}

#[test]
fn a_hinted_or_rewound_match_stays_practice_when_resumed_and_does_not_rank() {
    for spoil in [hint, rewind] {
        let (mut rig, mut client) = candy();
        type_in(&mut client, "9 1 9 2");
        spoil(&mut client);
        type_in(&mut client, "9 1 9 2");
        drop(client);
        let mut client = rig.play(CONTINUE);
        type_in(&mut client, "0 0 0 0");
        let report = rig.finish(&mut client);
        assert_eq!((report.rank, report.best), (None, None));
        assert!(report.notices[0].text.contains("practice"));
        assert!(table(&mut rig, &["History"])[0][1].ends_with("(practice)"));
    }
}

#[test]
fn rewinding_from_the_end_leaves_the_result_and_its_replay_as_they_were() {
    let (mut rig, mut client) = candy();
    type_in(&mut client, "9 1 9 2,0 0 0 0");
    rig.finish(&mut client);
    let (original, before) = (Recording::of(&mut client.room().played, false), scores(&mut rig));
    rewind(&mut client);
    rewind(&mut client);
    type_in(&mut client, "0 0 0 0");
    assert_eq!(rig.finish(&mut client).rank, None);
    assert_eq!(scores(&mut rig), before);
    rig.choose("High scores");
    rig.choose("Fixed board");
    let Next::Watch(replay) = rig.answer(Answer::Row(0)) else { panic!("no replay opens") };
    assert_eq!(replay.open(&rig.arcade.loader, &Progress::default()).unwrap().1, original);
}

#[test]
fn a_restart_drops_the_save_and_takes_a_fresh_seed_unless_one_was_given() {
    for seed in [None, Some(7)] {
        let mut rig = Rig::new(Abilities::TERMINAL);
        let game = rig.arcade.game("candy").unwrap();
        let options = MatchOptions { mode: Some("fixed".into()), seed, choices: Vec::new() };
        let Ok(Next::Play(launch)) = rig.lobby.open_game(&game, options, false) else {
            panic!("no match starts")
        };
        let room = launch.start(&rig.arcade.loader, Workers::INLINE, &Progress::default()).unwrap();
        let mut client = Client::alone(room, Language::Spanish, &Waker::none());
        type_in(&mut client, "9 1 9 2");
        let again = rig.start(Next::Play(client.restart(None).unwrap()));
        assert_eq!(again.setup.seed == client.setup.seed, seed.is_some());
        assert_eq!(again.setup.name(0), "Invitado");
        drop((client, again));
        assert!(matches!(rig.lobby.returned(None), Next::Stay));
        assert!(!offers_continue(&mut rig));
    }
}

#[test]
fn an_unsaved_room_stores_nothing() {
    let mut rig = Rig::new(Abilities::TERMINAL);
    let game = rig.arcade.game("candy").unwrap();
    let setup = game.setup(None, 1, &[], Language::English).unwrap();
    let room = Room::new(
        crate::Match::start(&game, &setup).unwrap(),
        ComputerRole::Opponents,
        Workers::INLINE,
    );
    let mut client = Client::alone(room, Language::English, &Waker::none());
    type_in(&mut client, "0 0 0 0");
    client.room().save();
    assert_eq!((client.take_notices().len(), rig.finish(&mut client)), (0, Report::default()));
    drop(rig.start(Next::Play(client.restart(None).unwrap())));
    assert!(!rig.arcade.paths.data.exists());
}

#[test]
fn each_mode_offers_its_latest_save_and_the_latest_comes_first() {
    let mut rig = Rig::at("Tetris");
    let game = rig.arcade.game("tetris").unwrap();
    for (mode, lines) in [("advanced", "s"), ("advanced", "s,s"), ("basic", "9,")] {
        let options = MatchOptions { mode: Some(mode.into()), ..Default::default() };
        let next = rig.lobby.open_game(&game, options, false).unwrap();
        type_in(&mut rig.start(next), lines);
    }
    let expected =
        ["Continue: Simulation (basic)", "Continue: By commands (advanced)", "Simulation (basic)"];
    assert_eq!(rig.labels()[..3], expected);
}
