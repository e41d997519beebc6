//! Batched ticks, the computer player and recordings, when the game is at or past a limit.

use super::*;
use crate::error::Kind;
use crate::recording::{Ending, Recording};
use crate::sandbox::Call;

const FUEL: u64 = 2_000_000;

fn hostile(call: &str, deed: &str) -> Match {
    let game = open("tests/guests/hostile.wasm", Limits { fuel: FUEL, ..Limits::default() });
    start(&game, call, 1, &[("deed".into(), deed.into())])
}

#[test]
fn batching_ticks_never_fails_a_match_that_ran_tick_by_tick() {
    let mut live = hostile("tick", "toil");
    for ticks in [5, 300] {
        (0..ticks).for_each(|_| live.tick(1).unwrap());
        press(&mut live, 0, "go");
    }
    assert!(300 * live.usage().last_fuel(Call::Tick) > FUEL, "one call cannot do it all");

    let mut replayed =
        Recording::of(&mut live, false).play(live.game(), &Progress::default()).unwrap();
    assert_eq!(replayed.timeline(), live.timeline());
    assert_eq!(all_views(&mut replayed), all_views(&mut live));
    assert_eq!(replayed.moves(), live.moves());
}

#[test]
fn a_trap_within_a_batch_is_placed_at_its_own_tick() {
    let (mut batched, mut single) = (hostile("tick", "late-panic"), hostile("tick", "late-panic"));
    let error = batched.tick(5000).unwrap_err();
    assert_eq!((0..5000).try_for_each(|_| single.tick(1)), Err(error));
    assert_eq!((batched.ticks(), single.ticks()), (701, 701));
}

#[test]
fn a_game_that_trapped_is_never_called_again() {
    let mut played = hostile("input", "panic");
    let error = played.input(0, &Input::Backspace).unwrap_err();
    assert_eq!(error.kind(), Kind::Fault);
    assert_eq!(played.tick(1), Err(error.clone()));
    assert_eq!(played.input(0, &Input::SeatLeft), Err(error.clone()));
    assert_eq!(played.view(None, Language::English), Err(error));
    assert_eq!(played.timeline().end(), Moment { inputs: 1, ticks: 0 });
}

#[test]
fn a_recording_reproduces_the_fault() {
    for (call, deed) in [("input", "panic"), ("tick", "loop"), ("view", "bad-index")] {
        let mut played = hostile(call, deed);
        let _ = played.input(0, &Input::Backspace).and_then(|_| played.tick(10));
        let recording = Recording::of(&mut played, false);
        let error = recording.play(played.game(), &Progress::default()).unwrap_err();
        assert_eq!(recording.ending, Some(Ending::Fault(error.to_string())), "{call}");
    }
}

#[test]
fn a_computer_player_that_fails_does_not_end_the_match() {
    for deed in ["loop", "recurse", "hoard", "huge", "panic", "long-plan"] {
        let mut played = hostile("suggest", deed);
        let mut advisor = Advisor::new(&played);
        for seat in [0, 1, 0] {
            let unseen = played.timeline().since(advisor.position());
            let advice = advisor
                .advise(&unseen, seat, &crate::play::Mind::Strength(0), &Progress::default())
                .map(Result::unwrap);
            let message = advice.unwrap_err().to_string();
            assert!(message.starts_with("The computer player failed. Hostile stopped in suggest"));
            press(&mut played, seat, "go");
        }
        assert!(matches!(Ending::of(&mut played), Some(Ending::Outcome(_))), "{deed}");
    }
}

#[test]
fn a_cancelled_replay_stops() {
    let (played, progress) = (hostile("tick", "none"), Progress::default());
    progress.cancel();
    let error = played.rewinding(Moment::default())(&progress).unwrap_err();
    assert_eq!(error.kind(), Kind::Cancelled);
}
