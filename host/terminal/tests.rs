//! From bytes to events. The kitty protocol's sequences are those that kitty 0.26.5 sent.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use terminput::{KeyCode, KeyEventKind, KeyModifiers};

use super::decoder::Decoder;
use super::report::{KeyForm, Report};
use super::translator::Translator;
use super::*;

const KITTY: (u64, &[u8]) = (0, b"\x1b[?31u");

/// Each read comes at its millisecond. Nothing follows the last.
fn events(reads: &[(u64, &[u8])]) -> Vec<Event> {
    let start = Instant::now();
    let (mut decoder, mut translator) = (Decoder::new(start, 16 * 1024), Translator::default());
    let mut reports = Vec::new();
    for &(time, bytes) in reads.iter().chain(&[(60_000, &b""[..])]) {
        let now = start + Duration::from_millis(time);
        if let Some(deadline) = decoder.deadline().filter(|&deadline| deadline <= now) {
            reports.extend(decoder.expire().into_iter().map(|report| (report, deadline)));
        }
        reports.extend(decoder.feed(bytes, now).into_iter().map(|report| (report, now)));
    }
    reports.into_iter().filter_map(|(report, at)| translator.translate(report, at)).collect()
}

/// A repeat has `*` before it, and a release `-`. Replies are left out.
fn described(events: &[Event]) -> String {
    let describe = |event: &Event| match event {
        Event::Key(KeyEvent { stroke, phase, .. }) => {
            let sign = ["", "*", "-"][*phase as usize];
            Some(match stroke {
                Stroke::Character(character) => format!("{sign}{character}"),
                Stroke::Key(key) => format!("{sign}{key}"),
                other => format!("{sign}{other:?}"),
            })
        }
        Event::ButtonDown(Click { position, is_double, .. }) => {
            Some(format!("{}click{position}", if *is_double { "double-" } else { "" }))
        }
        Event::Reply(_) => None,
        other => Some(format!("{other:?}")),
    };
    events.iter().filter_map(describe).collect::<Vec<_>>().join(" ")
}

fn timed(reads: &[(u64, &[u8])]) -> String {
    described(&events(reads))
}

fn keys(bytes: impl AsRef<[u8]>) -> String {
    timed(&[(0, bytes.as_ref())])
}

/// `key` at each of these milliseconds.
fn at_times(key: &[u8], times: impl IntoIterator<Item = u64>) -> String {
    timed(&times.into_iter().map(|time| (time, key)).collect::<Vec<_>>())
}

#[test]
fn a_sequence_may_be_cut_anywhere() {
    let bytes =
        "\x1b[Dñ\x1bOP\x1b[200~a\x03\r\x1b[201~\x1b]11;rgb:0/0/0\x1b\\\x1b[<0;3;2M".as_bytes();
    for at in 0..=bytes.len() {
        assert_eq!(
            timed(&[(0, &bytes[..at]), (50, &bytes[at..])]),
            r#"left ñ Help Paste("a\u{3}\r") click(2, 1)"#,
            "cut at {at}"
        );
    }
}

#[test]
fn esc_is_the_key_once_nothing_can_follow_it() {
    assert_eq!(keys("\x1b"), "Escape");
    assert_eq!(keys("\x1b\x1b"), "Escape Escape");
    assert_eq!(keys("\x1b\x03"), "Escape Quit");
    assert_eq!(timed(&[(0, b"\x1b"), (20, b"x")]), "Escape x");
    assert_eq!(timed(&[(0, b"\x1b"), (20, b"\x1b[D")]), "Escape left");
    assert_eq!(timed(&[(0, b"\x1b"), (200, b"[")]), "Escape [");
}

#[test]
fn esc_waits_longer_on_a_slow_link_and_where_the_key_has_a_sequence() {
    assert_eq!(timed(&[(300, b"\x1b[?62c"), (1000, b"\x1b"), (1300, b"[B")]), "down");
    assert_eq!(timed(&[KITTY, (1000, b"\x1b"), (1300, b"[B")]), "down");
}

#[test]
fn a_chord_is_not_its_bare_key() {
    for chord in ["\x1bx", "\x1bñ", "\x1b\r", "\x1b\x1b[D", "\x1b[1;3D", "\x1b[1;5D", "\x1b[1;2R"]
    {
        assert_eq!(keys(chord), "", "{chord:?}");
    }
    // Alt-X, Super-Q, and Ctrl-Shift-C.
    assert_eq!(keys("\x1b[120;3u\x1b[113;9u\x1b[99:67;6u"), "");
    assert_eq!(
        keys("\x1b[Z\x1b[9;130u\x1b[1;2D\x17\x1b\x7f"),
        "BackTab BackTab left DeleteWord DeleteWord"
    );
    assert_eq!(keys("\x1b[91;5u\x1b[27;5;99~"), "Escape Quit");
}

#[test]
fn keys_read_the_same_from_every_terminal() {
    assert_eq!(keys("\x1bOQ\x1b[12~\x1b[[B\x1b[Q\x1b[1;129Q"), ["Hint"; 5].join(" "));
    assert_eq!(keys("\r\n\x1bOM\x1b[57414u\x1bOq\x1b[57400;129;49u"), "enter enter enter 1 1");
    // Bytes that are not UTF-8 cost only themselves.
    assert_eq!(keys(b"a\xf1o\xe9"), "a o");
    // rxvt's Shift-Home, an answer meant for an earlier program, and mouse reports.
    assert_eq!(keys("\x1b[7$a\x1bP>|kitty(0.26.5)\x1b\\b\x1b[<0;0;0Mc\x1b[0;0;00M"), "a b c");
    assert_eq!(keys(b"\x1b[M\x20\xff0"), "click(222, 15)");
}

#[test]
fn one_tap_of_enter_under_the_kitty_protocol_is_one_press() {
    let taps = b"\x1b[13u\x1b[13;1:3u\x1b[127u\x1b[127;1:2u\x1b[127;1:3u";
    assert_eq!(timed(&[KITTY, (9, taps)]), "enter -enter backspace *backspace -backspace");
}

#[test]
fn spanish_is_typed_under_the_kitty_protocol() {
    for (sent, typed) in [
        ("\x1b[241::59;u", "ñ"),
        ("\x1b[57441u\x1b[241:209:59;2u", "Ñ"),
        ("\x1b[57358u\x1b[241::59;65u\x1b[241::59;66u", "Ñ ñ"),
        ("\x1b[225::97;u", "á"),
        ("\x1b[193:65:97;2u", "Á"),
        ("\x1b[191::45;130u", "¿"),
        ("\x1b[57453u\x1b[64::50;;64u", "@"),
        ("\x1b[50;3;64u", "@"),
        ("\x1b[49:33;2;33u\x1b[49;1:3u", "! -!"),
    ] {
        assert_eq!(timed(&[KITTY, (9, sent.as_bytes())]), typed, "{sent:?}");
    }
}

#[test]
fn the_hosts_chords_work_on_other_layouts() {
    assert_eq!(keys("\x1b[1089::99;133u\x1b[968::99;5u\x1b[1089;5u"), "Quit Quit Quit");
    // On a Latin layout the letter counts, and not the key's place.
    assert_eq!(keys("\x1b[122::119;5u\x1b[1089::99;129u"), "Suspend с");
}

#[test]
fn the_first_hold_is_known_to_end_with_a_release_if_the_terminal_has_said_so() {
    let follows = |reads: &[(u64, &[u8])]| matches!(events(reads).pop(), Some(Event::Key(key)) if key.release_follows);
    assert!(follows(&[KITTY, (9, b"\x1b[108;;108u")]) && follows(&[KITTY, (9, b"\x1b[C")]));
    assert!(!follows(&[(9, b"\x1b[C")]) && !follows(&[(0, b"\x1b[?1u"), (9, b"\x1b[C")]));
    assert!(!follows(&[KITTY, (9, "é".as_bytes())]), "an input method's text has no release");
}

#[test]
fn a_held_key_is_told_by_its_timing_where_there_are_no_releases() {
    // X11, macOS, and a quick keyboard.
    for (delay, interval) in [(660, 40), (500, 83), (200, 16)] {
        let times = [0].into_iter().chain((0..4).map(|count| delay + count * interval));
        assert_eq!(at_times(b"f", times), "f f *f *f *f");
    }
    assert_eq!(at_times(b"\x1b", [0, 660, 700, 740]), "Escape Escape *Escape *Escape");
    assert_eq!(at_times(b"f", [0, 660, 700, 900, 900, 1400, 1400]), "f f *f *f *f f *f");
}

#[test]
fn taps_and_keys_typed_ahead_all_count() {
    assert_eq!(at_times(b"f", [0, 500, 620, 740, 1000, 3000]), "f f f f f f");
    assert_eq!(at_times(b"f", [0, 70, 140, 210]), "f f f f");
    assert_eq!(at_times(b"ff", [0, 500]), "f f f f");
    assert_eq!(timed(&[(0, b"f"), (500, b"f"), (520, b"g"), (540, b"f")]), "f f g f");
}

#[test]
fn a_paste_whose_end_is_lost_swallows_no_later_keys() {
    let start: (u64, &[u8]) = (0, b"\x1b[200~abc");
    assert_eq!(timed(&[start, (3000, b"b")]), r#"Paste("abc") b"#);
    assert_eq!(timed(&[start, (9, b"\x03")]), r#"Paste("abc") Quit"#);
    assert_eq!(timed(&[start, (1000, b"x"), (1900, b"y"), (2800, b"z")]), r#"Paste("abcxy") z"#);
}

#[test]
fn a_long_paste_over_a_slow_link_stays_a_paste_and_is_cut() {
    let mut reads: Vec<(u64, &[u8])> = vec![(0, b"\x1b[200~")];
    reads.extend((1..=9).map(|second| (second * 1000, &[b'q'; 4000][..])));
    reads.push((9500, b"\x1b[201~"));
    assert_eq!(events(&reads), [Event::Paste("q".repeat(16 * 1024))]);
}

#[test]
fn the_second_click_of_a_pair_is_marked() {
    let click = b"\x1b[<0;3;2M";
    assert_eq!(
        at_times(click, [0, 200, 300, 900]),
        "click(2, 1) double-click(2, 1) click(2, 1) click(2, 1)"
    );
    assert_eq!(keys("\x1b[<2;3;2m"), "", "only the primary button ends a drag");
}

#[test]
fn replies_are_understood() {
    let replies = events(&[(0, b"\x1b[?31u\x1b]11;rgb:fdfd/f6f6/e3e3\x07\x1b[2;3R\x1b[?62;c")]);
    let expected = [
        Reply::KeyboardFlags(31),
        Reply::Background([0xfd, 0xf6, 0xe3]),
        Reply::AmbiguousIsWide(true),
        Reply::DeviceAttributes { has_sixel: false },
    ];
    assert_eq!(replies, expected.map(Event::Reply));
}

/// Records of the Windows console: a character going down (`+`) or up (`-`), each at its millisecond.
fn console(records: &[(u64, &str)]) -> String {
    let (start, mut translator) = (Instant::now(), Translator::default());
    let translate = |&(time, record): &(u64, &str)| {
        let kind =
            if record.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
        let key = terminput::KeyEvent::new(KeyCode::Char(record.chars().last()?));
        let key = terminput::Event::Key(key.kind(kind).modifiers(KeyModifiers::NONE));
        translator
            .translate(Report::of(key, KeyForm::Console)?, start + Duration::from_millis(time))
    };
    described(&records.iter().filter_map(translate).collect::<Vec<_>>())
}

#[test]
fn the_windows_console_repeats_presses_and_may_rename_a_key_on_its_release() {
    let held = [(0, "-x"), (10, "+f"), (510, "+f"), (540, "-f"), (600, "+f")];
    assert_eq!(console(&held), "-x f *f -f f");
    let accented = [(0, "-x"), (50, "-´"), (100, "+á"), (150, "-a"), (200, "+á")];
    assert_eq!(console(&accented), "-x -´ á -á á");
    assert_eq!(console(&[(0, "-ñ"), (500, "-@")]), "ñ @", "entered with Alt and a number");
}

#[test]
fn releases_that_a_windows_console_makes_up_do_not_turn_a_hold_into_taps() {
    let records = [0, 660, 700, 740].map(|time| [(time, "+f"), (time + 1, "-f")]).concat();
    assert_eq!(console(&records), "f f *f *f");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_noise_swallows_ctrl_c(
        noise in prop::string::bytes_regex(r"(?s-u)(\x1b[\[\]OP]?[<?]?[0-9;:]{0,9}[uMR~]?.?|.){0,6}").unwrap(),
    ) {
        let last = events(&[(0, &noise), (1, b"a\x03")]).pop();
        prop_assert_eq!(last.and_then(|event| event.press()), Some(Stroke::Quit));
    }
}
