//! A game gets only what it is promised, whatever a page sends.

use super::*;
use crate::contract::{Input, LONGEST_LINE};
use crate::session::{Command, MatchCommand};

fn club() -> Club {
    Club::with_guests(&["probe"])
}

/// The inputs that the probe has had.
fn reported(tab: &Tab) -> Vec<String> {
    tab.view().messages.iter().map(|message| message.text.clone()).collect()
}

fn release(action: &str) -> Value {
    json!({ "type": "release", "action": action })
}

fn character(character: char) -> Value {
    json!({ "type": "character", "character": character })
}

#[test]
fn only_its_own_actions_and_cells_reach_a_game() {
    let club = club();
    let mut tab = Tab::open(&club, "guest", "/play/probe?mode=keys");
    for stray in [
        press("dance"),
        press(""),
        release("dance"),
        release("fire"),
        release("slide"),
        release("lift"),
        click("main", 6, 0),
        click("main", 0, 8),
        click("other", 0, 0),
        character('a'),
        json!({ "type": "backspace" }),
        json!({ "type": "line", "text": "unasked" }),
        json!({ "type": "press", "action": "fire", "seat": 1 }),
        json!({ "type": "answer", "answer": "back" }),
        json!({ "type": "replay", "command": "export" }),
        command(&json!({ "input": { "seat": 0, "input": { "Press": "fire" }, "times": 1 } })),
        command(&json!({ "input": { "seat": 0, "input": "Resign", "times": 1 } })),
        command(&json!({ "type": "unasked" })),
        command(&json!({ "tap": "fire" })),
        command(&json!({ "resign": 0 })),
        command(&json!("restart")),
    ] {
        assert_eq!(tab.say(stray.clone()), [Value::Null; 0], "{stray}");
    }
    let instant = json!({ "type": "press", "action": "fire", "instant": true });
    for input in [instant, press("lift"), release("lift"), click("main", 5, 7)] {
        tab.say(input);
    }
    let expected = ["1 press fire", "1 press lift", "1 release lift", "1 click main 5 7 primary"];
    assert_eq!(reported(&tab), expected);

    tab.say(json!({ "type": "press", "action": "slide", "instant": true }));
    assert_eq!(tab.view().stat("inputs").unwrap().to_string(), "36");
}

#[test]
fn a_page_can_neither_hold_a_clock_nor_move_it_and_losing_the_keyboard_lets_go() {
    let club = club();
    let mut tab = Tab::open(&club, "guest", "/play/probe?mode=clock");
    tab.wait_out_countdown();
    for stray in [json!("hold"), json!({ "wait": { "secs": 60, "nanos": 0 } })] {
        assert_eq!(tab.say(command(&stray)), [Value::Null; 0]);
    }
    tab.say(press("lift"));
    tab.say(json!({ "type": "blur" }));
    assert_eq!(tab.last("match")["dialog"]["kind"], "pause");
    tab.say(press("fire"));
    assert_eq!(reported(&tab), ["1 press lift", "1 release lift"]);
}

#[test]
fn text_reaches_a_game_clean_and_no_longer_than_a_line() {
    let club = club();
    // The probe's report is cleaned on its way out, so only the commands can tell what goes in.
    let sent = |mode, message: Value| {
        let tab = Tab::open(&club, "guest", &format!("/play/probe?mode={mode}"));
        let input: PageInput = serde_json::from_value(message).unwrap();
        match input.commands(&tab.model(), 0, true).pop() {
            Some(Command::Match(MatchCommand::Type(line))) => line,
            Some(Command::Match(MatchCommand::Input {
                input: Input::Character(typed), ..
            })) => typed.into(),
            None => String::new(),
            other => panic!("{other:?}"),
        }
    };
    for typed in ['\u{1b}', '\n', '\0', '\u{9b}'] {
        assert!(!sent("letters", character(typed)).contains(char::is_control), "{typed:?}");
    }
    assert_eq!(sent("letters", character('ñ')), "ñ");
    let line = |text: &str| sent("words", json!({ "type": "line", "text": text }));
    let cleaned = line("a\u{1b}[2J\r\nb");
    assert!(cleaned.contains("[2J") && !cleaned.contains(char::is_control), "{cleaned:?}");
    assert_eq!(line(&"€".repeat(LONGEST_LINE)), "€".repeat(LONGEST_LINE / 3));
}

#[test]
fn nobody_acts_or_resigns_for_another_seat() {
    let club = club();
    let address = "/room/r?game=probe&mode=cards";
    let mut first = Tab::open(&club, "first", address);
    let mut second = Tab::open(&club, "second", address);
    second.fill("Take the seat");
    first.see("view", "secret of 1");
    let mut onlooker = Tab::open(&club, "onlooker", "/watch/r");
    for tab in [second.see("view", "secret of 2"), onlooker.see("view", "Inputs")] {
        tab.say(json!({ "type": "press", "action": "end", "seat": 0 }));
        for each in [json!("pause"), json!("offer_resign"), json!({ "resign": 0 })] {
            tab.say(command(&each));
        }
    }
    onlooker.say(command(&json!("resume")));
    onlooker.say(press("end"));
    onlooker.say(click("main", 0, 0));
    first.say(press("fire"));
    assert_eq!((reported(&first), &first.view().outcome), (vec!["1 press fire".into()], &None));
}
