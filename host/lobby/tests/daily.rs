//! The daily challenge, from its page.

use super::*;

/// At the page of the challenge of the game's first mode with this title.
fn at_challenge(game: &str, mode: &str) -> Rig {
    let mut rig = Rig::at(game);
    rig.choose("Daily challenge");
    rig.choose(mode);
    rig
}

#[test]
fn a_first_try_that_is_left_untouched_is_continued_and_one_that_is_restarted_is_gone() {
    let mut rig = at_challenge("MiniCandyCrash", "Hard");
    let seed = rig.play("Play").setup.seed;
    rig.lobby.returned(None);
    let mut client = rig.play("Continue it");
    assert!(client.is_first_try() && client.setup.seed == seed);
    let again = rig.start(Next::Play(client.restart(None).unwrap()));
    assert!(!again.is_first_try() && again.setup.seed == seed);
    drop((client, again));
    rig.lobby.returned(None);
    assert_eq!(rig.labels()[0], "Practise");
}

#[test]
fn a_challenge_enters_its_own_table_and_no_other() {
    let mut rig = at_challenge("MiniCandyCrash", "Fixed");
    for label in ["Play", "Practise"] {
        let mut client = rig.play(label);
        type_in(&mut client, "7 5 7 6,0 0 0 0");
        rig.finish(&mut client);
        drop(client);
        rig.lobby.returned(None);
    }
    assert_eq!(rig.rows().len(), 1);
    rig.restart();
    ["MiniCandyCrash", "High scores", "Fixed"].iter().for_each(|label| _ = rig.choose(label));
    assert_eq!(rig.rows().len(), 0);
}

#[test]
fn the_seed_picks_among_locked_levels_and_leaves_other_settings_alone() {
    let rig = Rig::new(Abilities::TERMINAL);
    let picked = |game, mode, seed| {
        let game = rig.arcade.game(game).unwrap();
        let levels = game.levels_by_seed(game.mode(Some(mode), Language::English).unwrap(), seed);
        levels.unwrap().iter().map(|(id, value)| format!("{id}={value}")).collect::<Vec<_>>()
    };
    assert_eq!(
        [0, 35, 40].map(|seed| picked("candy", "journey", seed).concat()),
        ["level=1", "level=36", "level=5"]
    );
    assert_eq!(picked("tetris", "ultra", 7), [""; 0]);
}
