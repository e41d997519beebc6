//! Bots on a server: as opponents and on the ladder. And people's ratings.

use ficha_test_support::ssh::Login;
use ficha_test_support::web::Tab;
use ficha_test_support::{assert_has, assert_in_order, wait_until};

use crate::{account, browser_account, pair, resign, serve, words};

const BOT: &str = r#"import { Bot } from "ficha";
export default class First extends Bot {
  static game = "ghosts";
  choose(view) { return this.dice.choose(view.moves); }
}"#;

#[test]
fn a_published_bot_is_an_opponent_and_climbs_a_ladder_whose_matches_can_be_watched() {
    let (home, server) = serve("");
    let ana = account(&server, 1, "Ana");
    let refused = ana.feed(&server, "publish", BOT.replace("return", "console.log('hm'); oops();"));
    assert_in_order(&refused.failure(1), &[":4: ", "Its log ends: hm\n"]);
    ana.feed(&server, "publish --share", BOT).success();
    let guest =
        |answers| words(&Login::keyless().answer(&server, "play ghosts", answers).success());
    assert!(!guest("").contains("Play against a bot"));
    home.run(&["admin", "approve", "ana/first"], "").success();
    assert_in_order(&guest("b|1|2 2|3 2"), &["First · Ana", "Moves (of 300): 2"]);

    wait_until("the bot has a rating", || guest("l|2").contains("Ana/first"));
    let mut page = Tab::new(server.web_port, 1).open("/ladder-matches/ghosts");
    page.see("Ana/first").answer(&serde_json::json!({ "row": 0 })).reach("replay");
    assert!(!guest("l|1").contains("±"));
}

#[test]
fn an_author_plays_their_dropped_bot_before_anyone_else_can() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    browser_account(&tab, "Ana");
    let mut page = tab.open("/");
    page.see("Rooms").drop_file("first.js", BOT).choose("Play against it").reach("match");
    assert_eq!(page.last("info")["names"], serde_json::json!(["Ana", "First"]));
}

#[test]
fn a_match_between_accounts_moves_their_ratings_and_still_earns_its_points() {
    let (_home, server) = serve("");
    let (ana, beto) = (account(&server, 1, "Ana"), account(&server, 2, "Beto"));
    let [mut hers, mut his] = pair(&server, [&ana, &beto], "ghosts");
    resign(&mut hers);
    his.see("3 points");
    let ratings = words(&Login::keyless().answer(&server, "play ghosts", "l|1").success());
    assert_in_order(&ratings, &["1 Beto 1662 ± 581 1", "2 Ana 1338 ± 581 1"]);
}

#[test]
fn a_late_foul_quotes_no_source_and_a_reload_or_a_withdrawal_hides_no_change_of_opponent() {
    let (home, server) = serve("approve_games = false\nladder = false");
    let late = BOT
        .replace("return", "if (this.mode == 'computer' && view.stats.moves > 1) secret(); console.log('view.stats'); return");
    account(&server, 1, "Ana").feed(&server, "publish --share", late).success();
    let tab = Tab::new(server.web_port, 1);
    let mut page = tab.open("/bots/ghosts");
    page.choose("First").reach("match");
    page.enter("2 2|3 2").see(" moved 5,").enter("2 5|3 5").see("has fouled");
    assert!(
        page.text().contains("first.js:4: ") && !page.text().contains("view.stats"),
        "{page:?}"
    );

    let mut page = tab.open(&page.address());
    page.choose("Play again").see_no("Play again").enter("2 2|3 2").see("First · Ana moved");
    home.run(&["admin", "withdraw", "ana/first"], "").success();
    tab.open(&page.address()).see("That bot is no longer here");
    tab.open("/history/ghosts").see("Ana/first");
}

#[test]
fn a_browser_is_given_a_bot_to_start_from() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    tab.open("/ratings/ghosts").see("/starter.js?lang=en&bot=ghosts");
    assert_has(&tab.get("/starter.js?lang=en&bot=ghosts").unwrap(), r#"static game = "ghosts""#);
    assert_has(&tab.get("/starter.js?bot=chess").unwrap(), " 404 ");
}
