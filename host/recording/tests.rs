use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::read::{Flaw, decode};
use super::*;
use crate::contract::{Button, Finish, Input, Player, Position, SettingValue, Standing};
use crate::play::LONGEST_MATCH;

const COMPONENT: &[u8] = b"not a real component";
const ROOM: u64 = 1 << 20;

fn sample() -> Recording {
    let click = Input::Click {
        board: "main".into(),
        position: Position { row: 3, column: 300 },
        button: Button::Middle,
    };
    let mut timeline = Timeline::default();
    let inputs =
        [Input::Press("up".into()), Input::Line("ñ 2".into()), click, Input::Press("up".into())];
    for (seat, input) in [0, 1].into_iter().cycle().zip(&inputs) {
        timeline.push(seat, input);
        timeline.advance(200).unwrap();
    }
    let standing = Standing { finish: Finish::Won, rank: 1, score: -5 };
    Recording {
        game: "sample".into(),
        component_hash: ContentHash::of(COMPONENT),
        setup: Setup {
            mode: "plain".into(),
            settings: vec![("size".into(), SettingValue::Number(9))],
            seed: u64::MAX,
            players: vec![Player {
                name: "Ñandú".into(),
                computer: false,
                progress: String::new(),
            }],
            strength: 0,
            is_apart: false,
        },
        timeline,
        practice: true,
        ending: Some(Ending::Outcome(Outcome { summary: "Done.".into(), seats: vec![standing] })),
        component: Some(COMPONENT.into()),
    }
}

fn exported() -> Vec<u8> {
    Writer::export(&sample(), COMPONENT).unwrap()
}

/// A save whose events were appended after it was created, and its length before they were.
fn saved() -> (Vec<u8>, usize) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    let unstarted = Recording { timeline: Timeline::default(), ending: None, ..sample() };
    let mut journal = Journal::create(&path, &unstarted).unwrap();
    let created = fs::read(&path).unwrap().len();
    journal.catch_up(&sample().timeline).unwrap();
    (fs::read(&path).unwrap(), created)
}

#[test]
fn an_export_reads_back_whole() {
    assert_eq!(decode(&exported(), ROOM), Ok(sample()));
}

#[test]
fn an_export_cut_anywhere_says_so() {
    let bytes = exported();
    for length in 0..bytes.len() {
        assert_eq!(decode(&bytes[..length], ROOM), Err(Flaw::CutShort), "{length}");
    }
}

#[test]
fn an_export_with_any_bit_changed_is_refused() {
    let bytes = exported();
    for (at, bit) in (0..bytes.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let mut altered = bytes.clone();
        altered[at] ^= 1 << bit;
        assert!(decode(&altered, ROOM).is_err(), "byte {at}, bit {bit}");
    }
}

#[test]
fn a_torn_save_keeps_every_whole_event() {
    let ((bytes, created), whole) = (saved(), sample().timeline);
    let mut kept = Vec::new();
    for length in created..=bytes.len() {
        let torn = decode(&bytes[..length], ROOM).unwrap().timeline;
        assert!(torn.events_from(0).eq(whole.events_from(0).take(torn.end().inputs)));
        let zeroed = [&bytes[..length], &[0; 40]].concat();
        assert_eq!(decode(&zeroed, ROOM).unwrap().timeline, torn);
        kept.push(torn.end().inputs);
    }
    kept.dedup();
    assert_eq!(kept, [0, 1, 2, 3, 4]);
}

#[test]
fn other_files_and_newer_versions_are_named() {
    assert_eq!(decode(b"\0asm\x01\0\0\0", ROOM), Err(Flaw::NotARecording));
    assert_eq!(decode(b"FICHAREC\x04anything", ROOM), Err(Flaw::Newer(4)));
}

#[test]
fn a_small_file_cannot_unpack_or_play_beyond_the_limits() {
    let component = vec![0; 2 * ROOM as usize];
    let bomb = Writer::export(
        &Recording { component_hash: ContentHash::of(&component), ..sample() },
        &component,
    );
    assert_eq!(decode(&bomb.unwrap(), ROOM), Err(Flaw::TooLarge));

    let mut endless = Writer::begin(wire::SAVE, &sample()).unwrap();
    endless.put(&wire::Entry::Ticks(LONGEST_MATCH)).unwrap();
    assert_eq!(decode(&endless.take().unwrap(), ROOM), Err(Flaw::Altered));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn noise_after_a_save_never_changes_its_events(noise in prop::collection::vec(0..12u8, 0..40)) {
        let mut writer = Writer::begin(wire::SAVE, &sample()).unwrap();
        if let Ok(read) = decode(&[writer.take().unwrap(), noise].concat(), ROOM) {
            prop_assert!(read.timeline.events_from(0).take(4).eq(sample().timeline.events_from(0)));
        }
    }
}
