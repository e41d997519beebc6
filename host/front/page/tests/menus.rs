//! Questions and their numbers, settings in place, and where items lead.

use ficha_test_support::assert_has;

use super::*;

fn numbered(number: &Value, answer: &Value) -> Value {
    json!({ "type": "answer", "question": number, "answer": answer })
}

fn set(tab: &mut Tab, label: &str, value: &str) -> Value {
    let item = tab.items().iter().position(|item| item["label"] == label).unwrap();
    let number = tab.last("menu")["number"].clone();
    tab.say(numbered(&number, &json!({ "set": { "item": item, "value": value } })));
    assert_eq!(tab.last("menu")["number"], number);
    tab.items()[item]["setting"]["value"].clone()
}

fn to_continue(tab: &Tab) -> Vec<String> {
    let saves = tab.items().iter().filter(|item| item["role"] == "continue");
    saves.map(|item| item["address"].as_str().unwrap().into()).collect()
}

#[test]
fn an_answer_to_an_earlier_question_does_nothing() {
    let club = Club::open();
    let mut tab = Tab::open(&club, "guest", "/");
    let first = tab.last("menu")["number"].clone();
    assert!(first.is_number());
    let choice = numbered(&first, &json!({ "item": 0 }));
    assert_ne!(tab.say(choice.clone()), [Value::Null; 0]);
    assert_eq!(tab.say(choice.clone()), [Value::Null; 0]);

    // It is the same menu again, but a click that was meant for its last showing is late.
    tab.say(json!({ "type": "back" }));
    assert_eq!(tab.last("menu")["id"], "main");
    assert_eq!(tab.say(choice), [Value::Null; 0]);
}

#[test]
fn a_setting_changes_in_place_under_the_same_number_and_a_bad_value_says_why() {
    let club = Club::open();
    let mut tab = Tab::open(&club, "guest", "/settings");
    assert_eq!(set(&mut tab, "Theme", "light"), "light");
    assert_eq!(tab.last("settings")["palettes"][0]["is_light"], true);
    assert_eq!(set(&mut tab, "Volume", "20"), "20");
    assert_eq!(tab.last("menu")["notices"], json!([]));
    for (label, bad, kept) in
        [("Volume", "900", "20"), ("Volume", "loud", "20"), ("Theme", "plaid", "light")]
    {
        assert_eq!(set(&mut tab, label, bad), kept);
        let notice = &tab.last("menu")["notices"][0];
        assert_eq!(notice["tone"], "Bad");
        assert_has(notice["text"].as_str().unwrap(), label);
    }
    assert_eq!(tab.last("settings")["volume"], 20);

    let mut tab = Tab::open(&club, "guest", "/setup/ghosts?mode=computer");
    assert_eq!(set(&mut tab, "Game Mode", "manual"), "manual");
    let start = tab.items().iter().position(|item| item["role"] == "start").unwrap();
    assert_has(&tab.answer(&json!({ "item": start })).last("match")["prompt"].to_string(), "GOOD");
}

#[test]
fn the_main_menu_offers_ones_own_matches_to_continue_the_latest_first() {
    let club = Club::open();
    let play = |key, address, line| {
        let mut tab = Tab::open(&club, key, address);
        let address = tab.line(line).last("place")["address"].as_str().unwrap().to_owned();
        tab.say(json!({ "type": "back" }));
        // A file's time moves in steps, and two saves in one step would have no order.
        let written = || tempfile::tempfile().unwrap().metadata().unwrap().modified().unwrap();
        let left = written();
        wait_until("a file's time has moved on", || written() > left);
        address
    };
    let candy = play("Ana", "/play/candy?mode=fixed", "9 1 9 2");
    let tetris = play("Ana", "/play/tetris?mode=advanced", "x");
    let others = play("Beto", "/play/candy?mode=fixed", "9 1 9 2");
    let offered = |key| to_continue(&Tab::open(&club, key, "/"));
    assert_eq!(offered("Ana"), [&*tetris, &candy]);
    assert_eq!([offered("Beto"), offered("Cleo")], [vec![others.clone()], vec![]]);
    assert_eq!(Tab::open(&club, "Ana", &others).last("match"), &Value::Null);

    assert_eq!(play("Ana", &candy, "7 5 7 6"), candy);
    let mut tab = Tab::open(&club, "Ana", "/");
    assert_eq!(to_continue(&tab), [&*candy, &tetris]);
    let item = tab.items().iter().position(|item| item["address"] == *tetris).unwrap();
    assert_eq!(tab.answer(&json!({ "item": item })).last("place")["address"], tetris);
}

#[test]
fn the_address_of_every_item_and_row_opens_without_a_complaint() {
    let club = Club::open();
    Tab::open(&club, "Ana", "/account").fill("2|Ana|secret|secret|1").see("menu", "is linked");
    Tab::open(&club, "Ana", "/play/candy?mode=fixed")
        .line("9 1 9 2")
        .line("0 0 0 0")
        .see("match", "replay");
    Tab::open(&club, "Ana", "/play/candy?mode=fixed").line("9 1 9 2");
    let _waiting = Tab::open(&club, "Beto", "/room/r?game=ghosts&mode=duel");

    let (mut found, mut opened) = (vec!["/".to_owned()], 0);
    while let Some(address) = found.get(opened).cloned() {
        opened += 1;
        let tab = Tab::open(&club, "Ana", &address);
        let menu = tab.last("menu");
        let is_complaint = |notice: &Value| notice["tone"] == "Bad";
        assert!(!list(&menu["notices"]).iter().any(is_complaint), "{address}: {menu}");
        if !address.starts_with("/play/") {
            assert_eq!(tab.last("place")["address"], address);
        }
        let addresses =
            tab.items().iter().map(|item| &item["address"]).chain(list(&menu["row_addresses"]));
        for address in addresses.filter_map(Value::as_str) {
            if !found.iter().any(|known| known == address) {
                found.push(address.into());
            }
        }
    }
    for part in [
        "&match=",
        "/replay/",
        "/room/r",
        "/daily/",
        "/keys/",
        "/profile/",
        "/invite/",
        "/ranking/",
    ] {
        assert_has(&found.join(" "), part);
    }
}
