mod challenges;
mod damage;

use std::borrow::Cow;

use tempfile::TempDir;

use super::components::SPARE_COMPONENTS;
use super::recordings::MOST_CRASHES;
use super::saves::MOST_SAVES;
use super::*;
use crate::arcade::Arcade;
use crate::catalog::{Game, Origin};
use crate::contract::{Finish, Input, Mode, Ranking, Standing};
use crate::lobby::tests::arcade_in;
use crate::progress::Progress;
use crate::recording::Recording;
use crate::text::{Language, Translated};

struct Rig {
    store: Store,
    arcade: Arcade,
    game: Game,
    key: GameKey,
    _home: TempDir,
}

impl Rig {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let (arcade, _) = arcade_in(home.path());
        let game = arcade.game("candy").unwrap();
        Self {
            store: Store::new(&arcade.paths.data, u64::MAX),
            key: GameKey::of(&game),
            arcade,
            game,
            _home: home,
        }
    }

    fn account(&self, name: &str) -> Account {
        self.store.create_account(&Name::new(name).unwrap(), &Password::new("secret")).unwrap()
    }

    fn table(&self, ranking: Ranking) -> ScoreTable {
        let mode = self.game.mode(None, Language::English).unwrap().clone();
        ScoreTable::of(&Mode { ranking, ..mode }, &[]).unwrap()
    }

    fn metadata(&self, player: PlayerId) -> SaveMetadata {
        let component = self.game.hash().to_string();
        SaveMetadata {
            bot: None,
            mode: "easy".into(),
            component,
            players: vec![Some(player)],
            win_points: 3,
            is_friendly: false,
            challenge: None,
        }
    }

    fn win(&self, player: PlayerId, score: i64) -> MatchRecord {
        MatchRecord {
            id: MatchId::fresh(),
            game: self.key.clone(),
            metadata: self.metadata(player),
            edition: 1,
            settings: Vec::new(),
            summary: Translated::default(),
            standings: vec![Standing { finish: Finish::Won, rank: 1, score }],
            table: Some(self.table(Ranking::HighestScore)),
            practice: false,
            ended: now(),
            recording_bytes: 100,
            carried: Vec::new(),
        }
    }

    /// In one transaction, which spares the disk.
    fn count_all(&self, all: &[MatchRecord]) {
        let insert = |database: &_| {
            all.iter().try_for_each(|each| self.store.insert(database, each).map(drop))
        };
        self.store.write(insert).unwrap();
    }

    fn scores(&self, ranking: Ranking) -> Vec<i64> {
        let scores = self.store.high_scores(&self.key, &self.table(ranking)).unwrap();
        scores.into_iter().map(|score| score.score).collect()
    }

    fn begun(&self) -> Recording {
        let setup = self.game.setup(None, 1, &[], Language::English).unwrap();
        let mut recording = Recording::unstarted(&self.game, &setup);
        recording.timeline.push(0, &Input::Backspace);
        recording
    }

    fn save(&self, player: PlayerId) -> Save {
        let limits = self.arcade.loader.limits();
        self.store
            .begin_save(
                &self.game,
                SaveId::Own(MatchId::fresh()),
                &self.metadata(player),
                &self.begun(),
                limits,
            )
            .unwrap()
            .0
    }

    fn saves(&self) -> Vec<Saved> {
        let limits = self.arcade.loader.limits();
        self.store.saves(&self.game, Whose::AnyLocalPlayer, limits, |_| true).unwrap()
    }

    fn put(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }

    fn files_in(&self, folder: &str) -> usize {
        ficha_test_support::files_under(&self.store.folder.join(folder)).len()
    }
}

#[test]
fn a_match_counts_once_however_often_it_is_stored() {
    let rig = Rig::new();
    let record = rig.win(rig.account("Ana").id, 50);
    rig.store.record_result(&record).and_then(|_| rig.store.record_result(&record)).unwrap();
    let career = rig.store.ranking(&rig.key).unwrap().remove(0);
    assert_eq!((career.points, career.played, career.won), (3, 1, 1));
    assert_eq!(rig.scores(Ranking::HighestScore), [50]);
}

#[test]
fn of_two_results_that_add_to_the_same_progress_the_second_must_ask_again() {
    let (rig, player) = (Rig::new(), PlayerId::GUEST);
    let stored = || rig.store.progress(&rig.key, player).unwrap();
    let keeping = |text: &str| {
        let carried = CarryOver {
            player,
            latest: stored(),
            progress: Some(text.into()),
            choices: Vec::new(),
        };
        MatchRecord { carried: vec![carried], ..rig.win(player, 1) }
    };
    let both = [keeping("a"), keeping("b")];
    assert_eq!(both.map(|record| rig.store.record_result(&record).unwrap()), [true, false]);
    assert_eq!((stored().text.as_str(), rig.scores(Ranking::HighestScore).len()), ("a", 1));
    assert!(rig.store.record_result(&keeping("ab")).unwrap());
    assert_eq!(stored().text, "ab");
}

#[test]
fn of_equal_scores_the_earlier_ranks_first_and_extremes_keep_their_order() {
    let rig = Rig::new();
    let all = [5, i64::MIN, 5, i64::MAX, -1].map(|score| rig.win(PlayerId::GUEST, score));
    rig.count_all(&all);
    assert_eq!(rig.scores(Ranking::HighestScore), [i64::MAX, 5, 5, -1, i64::MIN]);
    assert_eq!(all.map(|each| rig.store.place_of(each.id).unwrap().unwrap()), [2, 5, 3, 1, 4]);
}

#[test]
fn only_wins_enter_a_table_of_times_and_the_shortest_is_first() {
    let rig = Rig::new();
    let table = Some(rig.table(Ranking::Fastest));
    let mut all = [900, 100, 500]
        .map(|time| MatchRecord { table: table.clone(), ..rig.win(PlayerId::GUEST, time) });
    all[1].standings[0].finish = Finish::Lost;
    rig.count_all(&all);
    assert_eq!(rig.scores(Ranking::Fastest), [500, 900]);
    assert_eq!(rig.store.place_of(all[1].id), Ok(None));
    assert_eq!(rig.scores(Ranking::HighestScore), [0; 0]);
}

#[test]
fn a_game_with_the_same_id_from_elsewhere_has_results_of_its_own() {
    let rig = Rig::new();
    let bytes = Cow::Owned(rig.game.bytes().to_vec());
    let copy =
        rig.arcade.loader.load_bytes(bytes, Origin::Installed, &Progress::default()).unwrap();
    rig.count_all(&[
        MatchRecord { game: GameKey::of(&copy), ..rig.win(PlayerId::GUEST, 999) },
        rig.win(PlayerId::GUEST, 10),
    ]);
    assert_eq!(rig.scores(Ranking::HighestScore), [10]);
}

#[test]
fn past_the_budget_guests_oldest_recordings_go_first_and_an_account_is_told_of_its_own() {
    let mut rig = Rig::new();
    rig.store.recordings_budget = 4 * 4096;
    let (ana, mut all) = (rig.account("Ana"), Vec::new());
    let mut kept_after = |players: &[PlayerId]| {
        for &player in players {
            let record = rig.win(player, 1);
            rig.put(&rig.store.recording(record.id));
            assert!(rig.store.record_result(&record).unwrap());
            all.push(record.id);
        }
        (0..all.len()).filter(|&at| rig.store.recording(all[at]).exists()).collect::<Vec<_>>()
    };
    let (own, guest) = (ana.id, PlayerId::for_one_visit());
    assert_eq!(kept_after(&[own, guest, own, guest, guest, guest]), [0, 2, 4, 5]);
    assert_eq!(kept_after(&[own, own]), [0, 2, 6, 7]);
    assert_eq!(rig.store.take_lost_recordings(&ana), Ok(None));
    assert_eq!(kept_after(&[own, own]), [6, 7, 8, 9]);
    assert_eq!([(); 2].map(|()| rig.store.take_lost_recordings(&ana)), [Ok(Some(2)), Ok(None)]);
    assert_eq!(rig.store.ranking(&rig.key).unwrap()[0].played, 6);
}

#[test]
fn components_that_nothing_refers_to_are_capped() {
    let rig = Rig::new();
    let component = |name: &str| rig.store.folder.join(format!("components/{name}.wasm"));
    drop(rig.save(PlayerId::GUEST));
    let mut record = rig.win(PlayerId::GUEST, 1);
    record.metadata.component = "recorded".into();
    rig.count_all(&[record]);
    rig.put(&component("recorded"));
    (0..SPARE_COMPONENTS * 2).for_each(|number| rig.put(&component(&number.to_string())));
    rig.store.prune_components();
    assert_eq!(rig.files_in("components"), SPARE_COMPONENTS + 2);
    assert!(component("recorded").exists() && component(&rig.game.hash().to_string()).exists());
}

#[test]
fn a_damaged_component_is_never_used_and_the_next_match_mends_it() {
    let rig = Rig::new();
    let component = || rig.store.component_of(&rig.begun(), rig.arcade.loader.limits());
    rig.put(&rig.store.folder.join(format!("components/{}.wasm", rig.game.hash())));
    assert!(component().is_err());
    drop(rig.save(PlayerId::GUEST));
    assert!(component().unwrap() == *rig.game.bytes());
}

#[test]
fn saves_and_crashes_are_capped_and_another_players_save_stays() {
    let rig = Rig::new();
    let anas = rig.save(rig.account("Ana").id).id;
    for _ in 0..MOST_CRASHES + 2 {
        drop(rig.save(PlayerId::GUEST));
        assert!(rig.store.keep_crash(&rig.game, MatchId::fresh(), &rig.begun()).unwrap().exists());
    }
    let saves = rig.saves();
    assert_eq!((saves.len(), rig.files_in("crashes")), (1 + MOST_SAVES + 1, MOST_CRASHES));
    assert!(saves.iter().any(|saved| saved.id == anas));
}

#[test]
fn a_deleted_account_leaves_no_name_save_or_recording_and_a_late_result_is_not_its_own() {
    let rig = Rig::new();
    let account = rig.account("Zacarías");
    let record = rig.win(account.id, 5);
    rig.put(&rig.store.recording(record.id));
    rig.store.record_result(&record).unwrap();
    drop(rig.save(account.id));
    rig.save(account.id).withdraw();
    rig.store.delete_account(&account, rig.arcade.loader.limits()).unwrap();
    assert_eq!((rig.files_in("recordings"), rig.files_in("saves")), (0, 0));
    let bytes = fs::read(rig.store.folder.join("ficha.db")).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("Zacar"));
    rig.store.record_result(&rig.win(account.id, 5)).unwrap();
    assert_eq!(rig.scores(Ranking::HighestScore), [0; 0]);
}
