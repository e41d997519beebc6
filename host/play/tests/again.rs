//! In every mode of every bundled game, each way of playing a match again shows what it first showed.

use std::collections::BTreeMap;
use std::fs;

use super::random_play::{RandomPlayer, RandomStep};
use super::*;
use crate::catalog::Origin;
use crate::contract::{Mode, Pace, Step};
use crate::front::script::{self, Runner};
use crate::play::MatchOptions;
use crate::recording::{Journal, Recording};

const SEEDS: [u64; 2] = [1, u64::MAX];
const STEPS: usize = 30;

/// A match played as the screen plays one: tick by tick, with a view after each step.
struct Original {
    played: Match,
    seen: BTreeMap<Moment, Vec<Arc<View>>>,
    folder: tempfile::TempDir,
}

impl Original {
    fn play(game: &Game, mode: &Mode, seed: u64) -> Self {
        let mut random_play = RandomPlayer::new(seed);
        let played = start(game, &mode.id, seed, &random_play.choices(mode));
        let mut original =
            Self { played, seen: BTreeMap::new(), folder: tempfile::tempdir().unwrap() };
        let unstarted = Recording::unstarted(game, original.played.setup());
        let mut journal =
            Journal::create(&original.folder.path().join("save"), &unstarted).unwrap();
        original.look();
        for _ in 0..STEPS {
            let view = original.played.view(None, Language::English).unwrap();
            let seat = random_play.seat(mode, &view);
            let steps = match random_play.next_step(mode, &view) {
                RandomStep::Do(steps) => steps,
                // In the match's own sandbox, so the replays also show that asking changes nothing.
                RandomStep::Ask { strength, seed } => {
                    original.played.suggest(seat, strength, seed).unwrap().steps
                }
            };
            steps.iter().for_each(|step| original.take(seat, step));
            journal.catch_up(original.played.timeline()).unwrap();
        }
        original
    }

    fn take(&mut self, seat: u8, step: &Step) {
        match step {
            Step::Send(input) => {
                self.played.input(seat, input).unwrap();
                self.look();
            }
            Step::Wait(ticks) => (0..*ticks).for_each(|_| {
                self.played.tick(1).unwrap();
                self.look();
            }),
        }
    }

    fn look(&mut self) {
        self.seen.insert(self.played.timeline().end(), all_views(&mut self.played));
    }

    #[track_caller]
    fn assert_shown_by(&self, again: &mut Match) {
        let moment = again.timeline().end();
        assert!(all_views(again) == self.seen[&moment], "the views differ at {moment:?}");
    }

    /// Goes on with the rest of the original, and must end as it did.
    #[track_caller]
    fn assert_continued_by(&self, mut again: Match) {
        self.assert_shown_by(&mut again);
        let timeline = self.played.timeline();
        again.follow(timeline, timeline.end(), &Progress::default()).unwrap();
        assert_eq!(again.timeline(), timeline);
        self.assert_shown_by(&mut again);
    }

    fn read(&self, file: &str) -> Recording {
        Recording::read(&self.folder.path().join(file), &Limits::default()).unwrap()
    }

    fn check_replay(&mut self, loader: &Loader) {
        let path = self.folder.path().join("export");
        Recording::of(&mut self.played, false).export(&self.played.game().bytes(), &path).unwrap();
        let (mut recording, progress) = (self.read("export"), Progress::default());
        let component = recording.component.take().unwrap();
        let game = loader.load_bytes(component.into(), Origin::Loose, &progress).unwrap();

        let mut replayed = recording.play(&game, &progress).unwrap();
        assert_eq!(replayed.timeline(), self.played.timeline());
        recording.verify(&mut replayed).unwrap();
        self.assert_shown_by(&mut replayed);

        let mut watched = Match::start(&game, &recording.setup).unwrap();
        for &moment in self.seen.keys().step_by(17) {
            watched.follow(&recording.timeline, moment, &progress).unwrap();
            assert_eq!(watched.timeline().end(), moment);
            self.assert_shown_by(&mut watched);
        }
    }

    fn check_resume(&self) {
        let whole = fs::read(self.folder.path().join("save")).unwrap();
        let resume = |length: usize| {
            fs::write(self.folder.path().join("torn"), &whole[..length]).unwrap();
            let resumed = self.read("torn").play(self.played.game(), &Progress::default()).unwrap();
            let reached = resumed.timeline().end();
            self.assert_continued_by(resumed);
            reached
        };
        let reached = [6, 7, 8, 9, 10].map(|tenths| resume(whole.len() * tenths / 10));
        assert!(reached.is_sorted() && reached[0] < reached[4], "{reached:?}");
        assert_eq!(reached[4], self.played.timeline().end());
    }

    /// Rewinds all the way. Returns how many steps that took.
    fn check_rewind(&self) -> usize {
        let mut latest = None;
        for steps in 0.. {
            let later = latest.as_ref().unwrap_or(&self.played);
            let Some(target) = later.rewind_target() else { return steps };
            assert!(target < later.timeline().end());
            let mut earlier = rewound(later).unwrap();

            // A rewind lets go of keys and ends the animation, where the original may not have.
            let (game, setup, progress) = (later.game(), later.setup(), Progress::default());
            let mut expected =
                Match::replay(game, setup, self.played.timeline(), target, &progress).unwrap();
            self.assert_shown_by(&mut expected);
            if expected.held().is_empty() && self.seen[&target][0].pace != Pace::Animating {
                self.assert_shown_by(&mut earlier);
            }
            expected.release_all().and_then(|()| expected.settle(Language::English)).unwrap();
            assert!(all_views(&mut earlier) == all_views(&mut expected), "{target:?}");
            latest = Some(earlier);
        }
        unreachable!()
    }

    fn check_transcript(&mut self) {
        let script =
            script::transcript(&Recording::of(&mut self.played, false), self.played.rules());
        let game = self.played.game().clone();
        let mut runner = Runner::new(game, MatchOptions::default(), 0, Language::Spanish);
        script::run(&mut runner, &mut script.as_bytes(), Path::new("script"), &mut |_, _| Ok(()))
            .unwrap();
        let scripted = runner.played().unwrap();
        assert_eq!(scripted.timeline(), self.played.timeline());
        self.assert_shown_by(scripted);
    }
}

fn check_every_mode(id: &str) {
    let game = open(&format!("host/bundled/{id}.wasm"), Limits::default());
    let elsewhere = loader(Limits::default());
    for mode in &game.manifest(Language::English).modes {
        let rewinds = SEEDS.map(|seed| {
            println!("mode {}, seed {seed}", mode.id);
            let mut original = Original::play(&game, mode, seed);
            original.check_replay(&elsewhere);
            original.check_resume();
            original.check_transcript();
            original.check_rewind()
        });
        assert!(rewinds.iter().sum::<usize>() >= 2, "there was hardly anything to take back");
    }
}

#[test]
fn candy_replays_resumes_and_rewinds_to_the_same_views() {
    check_every_mode("candy");
}

#[test]
fn ghosts_replays_resumes_and_rewinds_to_the_same_views() {
    check_every_mode("ghosts");
}

#[test]
fn pacman_replays_resumes_and_rewinds_to_the_same_views() {
    check_every_mode("pacman");
}

#[test]
fn tetris_replays_resumes_and_rewinds_to_the_same_views() {
    check_every_mode("tetris");
}
