//! Recording 3, database 5, games in one file, publishers' shelves, editions, bots and ratings.

use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Server, assert_has, assert_in_order};

use crate::{Release, assert_recordings_play, play};

const RELEASE: Release = Release("1.2.0");
const COINS: &str = "play 'Ana Peña/coins'";

fn serve() -> (Home, Server) {
    let home = RELEASE.home();
    home.write("config.toml", "[serve]\nladder = false");
    let server = Server::start(&home);
    (home, server)
}

/// What the account with this key is shown, with its spaces squeezed.
fn visit(server: &Server, key: u32, command: &str, answers: &str) -> String {
    let output = Login::with_key(key).answer(server, command, answers).success();
    output.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_recording_in_which_a_seat_withdraws_ends_on_the_same_view() {
    RELEASE.assert_ends_on_the_same_view("withdraw");
}

#[test]
fn the_recordings_of_people_of_bots_and_of_source_games_play() {
    assert_recordings_play(&RELEASE.home(), 5);
}

#[test]
fn a_shared_game_keeps_its_draft_its_source_its_editions_and_a_save_of_its_first_version() {
    let (home, server) = serve();
    assert_has(&visit(&server, 1, "draft coins", "up"), "Score: 3000");
    assert_has(&visit(&server, 2, COINS, "v"), "rulesEdition = 2");
    assert_in_order(&visit(&server, 2, COINS, "c1|up"), &["Score: 10", "Score: 20"]);
    let results = play(&home, &["admin", "results", "coins"], "");
    assert_in_order(&results, &["Peña/coins normal 2", "won 200", "Peña/coins normal 1", "won 10"]);
}

/// The bot was rated on another runtime than today's, and is still the same bot.
#[test]
fn ratings_the_ladder_and_a_match_against_a_bot_are_kept() {
    let (_home, server) = serve();
    let ratings = visit(&server, 1, "play ghosts", "l|1|2|3");
    assert_in_order(
        &ratings,
        &["Beto 1662 ± 581", "Beto/walker 1747 ± 507", "Beto/walker - computer:"],
    );
    let continued = visit(&server, 1, "play ghosts", "c1|2 3|3 3");
    assert_in_order(&continued, &["Moves (of 300): 2", "Moves (of 300): 4", "Walker · Beto moved"]);
}

#[test]
fn a_downloaded_game_keeps_its_name() {
    let script = "press space\nexpect stat score 200";
    RELEASE.home().run(&["run", "Ana Peña@127.0.0.1:43475/coins"], script).success();
}
