//! A room's link: its door, who sits down as whom, and what the link means later.

use ficha_test_support::keys::F5;
use ficha_test_support::ssh::Login;
use ficha_test_support::web::Tab;
use ficha_test_support::{Server, assert_has};
use serde_json::json;

use crate::{Screen, account, browser_account, choose, resign, serve, words};

/// Ana opens a duel of Ghosts, and returns her screen with the room's link.
fn invitation(server: &Server) -> (Screen, String) {
    let mut hers = account(server, 1, "Ana").terminal(server, "play ghosts --room castle");
    let text = hers.see("(free)").text();
    let link = text[text.find("/room/castle?id=").unwrap()..].split(' ').next().unwrap();
    (hers, link.trim_end_matches(['│', '\n']).into())
}

#[test]
fn a_friend_makes_an_account_at_the_door_wins_points_and_the_link_keeps_the_result() {
    let (_home, server) = serve("");
    let (mut hers, link) = invitation(&server);
    let tab = Tab::new(server.web_port, 1);
    let mut his = tab.open(&link);
    his.see("Ana").see("NORMAL").see("You will play as a guest");
    his.choose("Create").enter("Beto|secret|secret").see("Remember").tap("2");
    assert!(hers.text().contains("(free)"));
    his.see("You will play as Beto.").choose("Take the seat").see("Waiting for Ana");
    tab.open(&link).see("Waiting for Ana");
    resign(hers.see("your turn")).see("Beto earns 3 points.");
    server.wait_for_log("match over", 1);

    Login::with_key(9).terminal(&server, "play ghosts --room castle").see("(free)");
    let mut later = Tab::new(server.web_port, 2).open(&link);
    later.see("This match ended on").see("Beto");
    later.choose("replay").reach("replay");
}

#[test]
fn a_guest_who_logs_in_before_moving_takes_the_seat_along() {
    let (_home, server) = serve("");
    let (mut hers, link) = invitation(&server);
    let tab = Tab::new(server.web_port, 1);
    let mut his = tab.open(&link);
    his.choose("Take the seat").see("Waiting for Ana");
    hers.see("F2 Guest");
    browser_account(&tab.with("tab", "second"), "Beto");
    resign(hers.see("F2 Beto")).see("Beto earns 3 points.").send(F5).see("Beto (invited)");
    his.choose("Accept the rematch").see("Beto Ana");
    assert_eq!(his.last("info")["seats"], json!([0]));
}

#[test]
fn a_player_who_is_logged_out_is_asked_to_log_in_and_a_wrong_answer_keeps_the_form() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    browser_account(&tab, "Beto");
    let mut his = tab.open("/room/castle?game=ghosts&mode=duel");
    let link = his.see("(free)").address();
    his.hang_up();
    let mut menu = tab.open("/");
    menu.see("Rooms").tap("a").choose("Log Out").see("Login");

    let mut door = tab.open(&link);
    let preselected =
        door.see("Beto took a seat from this device").last("menu")["preselected"].clone();
    door.answer(&json!({ "item": preselected }));
    door.see("Username").enter("Betto|secret").see("Betto").see("Username");
    assert_eq!(door.last("menu")["typed"], "Betto");
    door.enter("Beto|wrong").see("wrong").see("Password").enter("secret").see("Remember").tap("2");
    door.see("Give up my seat").see("(free)");
}

#[test]
fn an_account_does_not_inherit_the_seat_of_an_earlier_guest_at_that_computer() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    let mut guest = tab.open("/room/castle?game=ghosts&mode=duel");
    let link = guest.see("(free)").address();
    guest.hang_up();
    server.wait_for_log("session ended", 1);
    browser_account(&tab, "Beto");
    let mut his = tab.open(&link);
    his.see("took a seat from this device").see("Take the seat");
    his.choose("I am Guest").see("Give up my seat").see("Beto").see("(free)");
}

#[test]
fn no_two_guests_share_a_nickname_and_none_has_an_accounts() {
    let (_home, server) = serve("");
    account(&server, 1, "Ana");
    let mut first = Tab::new(server.web_port, 1).open("/room/castle?game=ghosts&mode=duel");
    first.choose("nickname").enter("Ñandú").see("Ñandú").see("(free)");
    let mut second = Tab::new(server.web_port, 2).open(&first.address());
    second.choose("nickname").enter("ñANDÚ").see("Somebody else is called ñANDÚ");
    second.enter("ana").see("Somebody else is called ana").enter("Tero");
    second.see("as a guest, Tero").choose("Take the seat").see("Waiting for Ñandú");
}

#[test]
fn a_watch_link_never_takes_a_seat() {
    let (_home, server) = serve("");
    let (mut hers, link) = invitation(&server);
    let tab = Tab::new(server.web_port, 1);
    let mut page = tab.open(&link);
    page.choose("Watch").see("starts when");
    assert_eq!(page.address(), link.replace("/room/", "/watch/"));
    let mut reloaded = tab.open(&page.address());
    reloaded.see("(free)");
    let mut rival = Login::with_key(2).terminal(&server, "play ghosts --room castle");
    rival.see("Waiting for Ana");
    reloaded.see("You are watching");
    hers.see("1 watching");
}

#[test]
fn a_waiting_room_in_real_time_outlives_a_short_absence_and_starts_on_the_return() {
    let (_home, server) = serve("");
    let tab = Tab::new(server.web_port, 1);
    let mut opener = tab.open("/room/r?game=probe&mode=pair");
    let link = opener.see("(free)").address();
    opener.hang_up();
    let mut friend = Tab::new(server.web_port, 2).open(&link);
    friend.see("(away)").choose("Take the seat").see("as soon as everyone is back");
    let mut returned = tab.open(&link);
    returned.see("Ticks");
    friend.see("Ticks");
}

#[test]
fn an_unlisted_room_is_in_no_strangers_menu() {
    let (_home, server) = serve("");
    let opener = Login::with_key(1);
    opener.terminal(&server, "play ghosts --room secreto --unlisted").see("This room is unlisted");
    assert_has(&words(&opener.answer(&server, "", "0").success()), "Waiting: Ghosts");
    let strangers = Login::with_key(2).answer(&server, "", "r|0|0").success();
    assert!(!strangers.contains("secreto") && !strangers.contains("Join"), "{strangers}");
    Tab::new(server.web_port, 1).open("/room/secreto").see("Take the seat");
}

#[test]
fn the_same_command_never_seats_a_logged_out_player_against_their_own_account() {
    let (_home, server) = serve("");
    let login = Login::with_key(1);
    let mut first = login.terminal(&server, "play ghosts --room r");
    choose(&mut first, "Create Player").see("Username").send("Dani\rsecret\rsecret\r");
    first.see("Remember").send("2").see("Dani").see("(free)").hang_up();
    let mut again = login.terminal(&server, "play ghosts --room r");
    again
        .see("Dani took a seat from this device")
        .send("\r")
        .see("Username")
        .send("Dani\rsecret\r");
    again.see("Remember").send("2").see("Give up my seat").see("(free)");
}

#[test]
fn a_nickname_lasts_until_an_account_takes_it_which_none_can_while_it_is_seated() {
    let (_home, server) = serve("");
    let (_hers, link) = invitation(&server);
    let tab = Tab::new(server.web_port, 1);
    tab.open(&link).choose("nickname").enter("Lola").see("as a guest, Lola");
    tab.open(&link).see("as a guest, Lola");
    account(&server, 2, "Lola");
    let mut page = tab.open(&link);
    page.see("as a guest, Guest").choose("nickname").enter("Tero").see("as a guest, Tero");
    page.choose("Take the seat").see("Waiting for Ana");
    let refused = Login::with_key(3).answer(&server, "", "a|2|tero|secret").success();
    assert_has(&refused, "Somebody else is called tero");
}

#[test]
fn the_text_page_asks_for_a_wrong_password_again_and_so_never_prints_the_right_one() {
    let (_home, server) = serve("");
    account(&server, 1, "Ana");
    let tab = Tab::new(server.web_port, 1).with("lines", true);
    let mut page = tab.open("/?form=login");
    page.see("Username").enter("Ana|wrong|Ana's secret").see("Remember");
    assert!(!String::from_utf8_lossy(page.output()).contains("secret"));
}
