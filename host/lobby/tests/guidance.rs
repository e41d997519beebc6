//! What the full screen asks and explains beyond the course assignments' menus.

use super::*;

fn preselected(rig: &mut Rig) -> String {
    let at = rig.page().preselected;
    rig.labels().swap_remove(at)
}

fn detail(rig: &mut Rig, label: &str) -> String {
    let at = rig.index_of(label);
    rig.items().swap_remove(at).detail
}

/// Ana is logged in, and has created Beto's account on the way into a duel.
fn duel() -> (Rig, Client) {
    let mut rig = Rig::at("Ghosts");
    rig.say("2,Ana,x,x,1,Beto");
    assert_eq!(rig.labels(), ["Create an account for Beto", "Back"]);
    let next = rig.say("1,y,y");
    let client = rig.start(next);
    assert_eq!((client.setup.name(1), &*rig.page().account), ("Beto", "Ana"));
    (rig, client)
}

#[test]
fn a_save_is_preselected_then_the_last_mode_played_then_the_recommended_one() {
    let mut rig = Rig::at("Tetris");
    assert_eq!(preselected(&mut rig), "Marathon");
    let mut client = rig.play("By commands");
    type_in(&mut client, "q");
    rig.finish(&mut client);
    assert_eq!(preselected(&mut rig), "By commands (advanced)");
    type_in(&mut rig.play("Simulation"), "3,");
    assert_eq!(preselected(&mut rig), "Continue: Simulation (basic)");
}

#[test]
fn a_new_password_is_asked_for_twice_and_again_if_the_two_differ() {
    let mut rig = Rig::at("Account");
    rig.say("2,Ana,x,z");
    assert_eq!(rig.notices(), ["The two passwords differ. Type the new one again."]);
    rig.say("y,y,2,y,new,nwe,new,new");
    assert_eq!(rig.notices(), ["Your password has been changed."]);
    rig.say("1,1,Ana,new");
    assert_eq!(rig.page().account, "Ana");
}

#[test]
fn a_new_match_replaces_a_save_only_when_told_to() {
    let mut rig = Rig::at("MiniCandyCrash");
    type_in(&mut rig.play("Fixed board"), "9 1 9 2");
    rig.choose("Fixed board");
    assert_eq!(rig.labels(), ["Continue it", "Delete it, and start a new one", "Back"]);
    assert_eq!(rig.play("Continue it").room().played.moves().len(), 1);
    rig.choose("Fixed board");
    drop(rig.play("Delete it"));
    assert_eq!(rig.labels()[0], "Easy");
}

#[test]
fn a_duel_waits_for_both_players_until_one_resigns_and_the_history_names_the_opponent() {
    let (mut rig, mut client) = duel();
    type_in(&mut client, "2 3,3 3");
    drop(client);
    rig.say("5,1,Beto,y");
    assert_eq!(rig.labels()[0], "Continue: Ana - Beto");
    rig.say("1,Ana");
    assert_eq!(rig.labels(), ["Continue it", "Back"]);
    let mut client = rig.play("Continue it");
    client.resign(0).unwrap();
    assert_eq!(rig.finish(&mut client).notices[0].text, "Beto earns 3 points.");
    rig.choose("History");
    assert_eq!(rig.rows()[0][1..3], ["Beto triumphed because Ana resigned!", "Ana"]);
}

#[test]
fn only_accounts_are_promised_points_and_settings_are_explained() {
    let mut rig = Rig::at("Ghosts");
    rig.choose("As a guest");
    assert!(!detail(&mut rig, "Start").contains("points"));
    assert!(detail(&mut rig, "Difficulty").starts_with("NORMAL gives each player 8 ghosts"));
    assert!(detail(&mut rig, "Game Mode").starts_with("With RANDOM not even you know"));
    rig.say("0,2,Ana,x,x");
    assert!(detail(&mut rig, "Play").ends_with("A win earns 3 points."));
}

#[test]
fn the_part_of_a_label_in_brackets_chooses_it() {
    let mut rig = Rig::new(Abilities::LINES);
    rig.say("b,1,2,Volver,Tetris");
    for (typed, mode) in [("Básico", "basic"), ("avanzado", "advanced")] {
        let next = rig.say(typed);
        assert_eq!(rig.start(next).setup.mode, mode);
    }
}

#[test]
fn a_duel_that_cannot_be_continued_does_not_stand_in_the_way_of_another() {
    let (mut rig, mut client) = duel();
    type_in(&mut client, "2 3,3 3");
    drop(client);
    rig.choose("Continue");
    rig.lobby.returned(Some(crate::text::phrase!("room-gone").into()));
    assert!(matches!(rig.say("1,Beto"), Next::Play(launch) if !launch.is_resumed()));
}

#[test]
fn a_match_that_could_not_be_saved_is_saved_on_leaving_if_it_then_can_be() {
    let mut rig = Rig::at("MiniCandyCrash");
    let in_the_way = rig.arcade.paths.data.join("saves");
    std::fs::create_dir_all(&rig.arcade.paths.data).unwrap();
    std::fs::write(&in_the_way, "").unwrap();
    let mut client = rig.play("Fixed board");
    type_in(&mut client, "9 1 9 2");
    std::fs::remove_file(in_the_way).unwrap();
    drop(client);
    assert_eq!(rig.play("Continue").room().played.moves().len(), 1);
}
