//! The account menus, rule by rule as the course assignment in `docs/games/ghosts.md` gives them. The exact wording is in `tests/lines`.

use super::*;
use crate::room::Request;

/// In line mode at Ghosts, with Patito logged in and Pollito at hand.
fn with_two_players() -> Rig {
    let mut rig = Rig::new(Abilities::LINES);
    rig.say("3,2,Pollito,pío,5,2,Patito,cuac");
    rig
}

fn resign_to(rig: &mut Rig, opponent: &str) -> Report {
    let next = rig.say(&format!("1,{opponent}"));
    let mut client = rig.start(next);
    type_in(&mut client, "-1 -1,y");
    rig.finish(&mut client)
}

#[test]
fn a_failed_login_or_creation_says_why_and_returns_to_the_start_menu() {
    let mut rig = with_two_players();
    rig.say("5");
    let failures = [
        ("2,PATITO,x", "The username \"PATITO\" is taken."),
        (
            "2,guest,x",
            "The username \"guest\" is kept for players with no account; choose another.",
        ),
        (
            "2,COMPUTADORA,x",
            "The username \"COMPUTADORA\" is kept for players with no account; choose another.",
        ),
        ("2,Gallo,", "The password cannot be empty."),
        ("2,", "The username cannot be empty."),
        ("1,Gallo,x", "There is no player named \"Gallo\"."),
        ("1,Patito,CUAC", "The password is wrong."),
    ];
    for (answers, reason) in failures {
        rig.say(answers);
        assert_eq!((rig.notices(), &*rig.page().id), (vec![reason.into()], "ghosts/start"));
    }
    rig.say("1,patito,cuac");
    assert_eq!((&*rig.page().id, &*rig.page().account), ("ghosts/player", "Patito"));
}

#[test]
fn the_opponent_must_exist_and_differ() {
    let mut rig = with_two_players();
    rig.say("1,Gallo");
    assert!(rig.notices()[0].starts_with("There is no player named \"Gallo\"."));
    rig.say("patito");
    assert!(rig.notices()[0].starts_with("Patito is already in this match"));
    rig.say("0");
    assert_eq!(rig.page().id, "ghosts/player");
    let next = rig.say("1,POLLITO");
    let client = rig.start(next);
    assert_eq!([0, 1].map(|seat| client.setup.name(seat)), ["Patito", "Pollito"]);
    assert!(client.refusal(Request::Rewind).is_some());
}

#[test]
fn an_empty_name_plays_the_computer_for_no_points() {
    let mut rig = with_two_players();
    let next = rig.say("1,");
    let mut client = rig.start(next);
    assert!(client.setup.is_computer(1) && client.refusal(Request::Rewind).is_none());
    assert_eq!(client.setup.name(0), "Patito");
    type_in(&mut client, "2 3,3 3");
    drop(client);
    let saves = rig
        .arcade
        .store
        .saves(
            &rig.arcade.game("ghosts").unwrap(),
            crate::store::Whose::AnyLocalPlayer,
            rig.arcade.loader.limits(),
            |_| true,
        )
        .unwrap();
    assert_eq!(saves[0].metadata.win_points, 0);
}

#[test]
fn the_configuration_is_kept_for_each_player_and_its_menu_shows_again() {
    let mut rig = with_two_players();
    rig.say("2,a,3,B,2");
    assert_eq!(rig.page().id, "ghosts/configuration");
    rig.restart();
    rig.say("3,1,Pollito,pío,3,b");
    let settings: Vec<_> =
        rig.rows().iter().map(|row| [1, 5, 6].map(|at| &*row[at]).join(" ")).collect();
    assert_eq!(settings, ["Patito GENIUS MANUAL", "Pollito NORMAL RANDOM"]);
}

#[test]
fn the_history_has_the_last_ten_with_the_newest_first_in_either_language() {
    let mut rig = with_two_players();
    rig.say("5,2,Gallo,x,5,1,Patito,cuac");
    for opponent in ["Pollito"; 10].into_iter().chain(["Gallo"]) {
        resign_to(&mut rig, opponent);
    }
    rig.lobby.state.player.language = Language::Spanish;
    rig.say("3,a");
    let rows = rig.rows();
    assert_eq!(rows.len(), 10);
    assert!(rows[0][1].starts_with("Gallo triunfó") && rows[1][1].starts_with("Pollito triunfó"));
    rig.answer(Answer::Back);
    rig.say("b");
    let ranking: Vec<_> = rig.rows().iter().map(|row| row[1..5].join(" ")).collect();
    assert_eq!(ranking, ["Pollito 30 10 10", "Gallo 3 1 1", "Patito 0 11 0"]);
}

#[test]
fn changing_a_password_or_deleting_an_account_needs_the_current_password() {
    let mut rig = with_two_players();
    for answers in ["4,b,wrong", "c,wrong"] {
        rig.say(answers);
        assert_eq!(rig.notices(), ["The password is wrong."]);
        assert_eq!(rig.page().id, "ghosts/profile");
    }
    rig.say("b,cuac,nuevo,c,cuac");
    assert_eq!(rig.notices(), ["The password is wrong."]);
    rig.say("c,nuevo");
    assert_eq!(rig.page().id, "ghosts/start");
}

#[test]
fn a_new_account_with_a_deleted_ones_name_inherits_nothing() {
    let mut rig = with_two_players();
    resign_to(&mut rig, "Pollito");
    rig.say("5,1,Pollito,pío,2,a,2,c,4,c,pío,2,Pollito,otro,3,a");
    assert_eq!(rig.rows().len(), 0);
    rig.answer(Answer::Back);
    rig.say("b");
    assert_eq!(rig.rows()[1][1..6], ["Pollito", "0", "0", "0", "NORMAL"]);
    rig.answer(Answer::Back);
    rig.say("c,5,1,Patito,cuac,3,a");
    assert!(rig.rows()[0][1].starts_with("Pollito triumphed"));
}

#[test]
fn an_account_deleted_by_another_host_is_logged_out() {
    let mut rig = with_two_players();
    rig.say("4");
    rig.arcade
        .store
        .delete_account(
            rig.lobby.state.player.account().as_ref().unwrap(),
            rig.arcade.loader.limits(),
        )
        .unwrap();
    assert_eq!(rig.notices(), ["The account of Patito no longer exists."]);
    assert_eq!(rig.page().id, "ghosts/start");
}

#[test]
fn a_login_lasts_for_the_run_and_names_the_scores_of_every_game() {
    let mut rig = Rig::at("Account");
    rig.say("2,Ñandú,x,x,0,1");
    let mut client = rig.play("Fixed board");
    type_in(&mut client, "0 0 0 0");
    assert_eq!(rig.finish(&mut client).best.unwrap().rows, [["1", "Ñandú", "0"]]);
}
