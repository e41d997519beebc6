//! Files that were damaged, copied, or left by a host that was killed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

impl Rig {
    fn saves(&self) -> Vec<Saved> {
        self.store.saves(&self.game, self.arcade.loader.limits(), |_| true).unwrap()
    }

    /// All that the reports show, to a host that has just started.
    fn shown(&self) -> (String, Vec<Phrase>) {
        let store = Store::new(&self.store.folder);
        let scores = store.high_scores(&self.key, &self.table(Ranking::HighestScore)).unwrap();
        (format!("{scores:?} {:?}", store.ranking(&self.key).unwrap()), store.take_news())
    }

    fn save_of(&self, account: &Account) -> Save {
        let mut recording = self.begun();
        recording.setup.players[0].name.clone_from(&account.name);
        let (metadata, limits) = (self.metadata(account.id), self.arcade.loader.limits());
        self.store.begin_save(&self.game, None, &metadata, &recording, limits).unwrap().0
    }
}

#[test]
fn a_flipped_bit_anywhere_in_the_database_is_told_and_leaves_one_that_works() {
    let rig = Rig::new();
    let ana = rig.account("Ana").id;
    rig.count_all(&[7, 9].map(|score| rig.win(ana, score)));
    let paths = ["ficha.db", "ficha.db.checksum"].map(|name| rig.store.folder.join(name));
    let (sound, (before, _)) = (paths.clone().map(|path| fs::read(path).unwrap()), rig.shown());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    // Most of a page is zeros, where a flip is least likely to matter.
    let used: Vec<_> = (0..sound[0].len()).filter(|&at| sound[0][at] != 0).collect();
    let places: Vec<_> =
        (16..64).chain((0..60).map(|_| used[rng.random_range(0..used.len())])).collect();
    for at in places {
        let mut damaged = sound[0].clone();
        damaged[at] ^= 1 << rng.random_range(0..8);
        fs::write(&paths[0], damaged).and_then(|()| fs::write(&paths[1], &sound[1])).unwrap();
        let (after, news) = rig.shown();
        let is_commit_count = (24..28).contains(&at);
        assert!(news.len() == 1 || is_commit_count && after == before, "byte {at}: {news:?}");
        Store::new(&rig.store.folder).record_result(&rig.win(PlayerId::GUEST, 1)).unwrap();
    }
}

#[test]
fn what_can_be_read_of_a_damaged_database_is_kept_even_with_no_checksum_to_go_by() {
    let rig = Rig::new();
    rig.count_all(&[rig.win(rig.account("Ana").id, 7)]);
    let (path, (before, _)) = (rig.store.folder.join("ficha.db"), rig.shown());
    let mut bytes = fs::read(&path).unwrap();
    let at = bytes.windows(13).position(|bytes| bytes == b"score INTEGER").unwrap();
    bytes[at + 2] ^= 1;
    fs::write(&path, bytes)
        .and_then(|()| fs::remove_file(path.with_added_extension("checksum")))
        .unwrap();
    let (after, news) = rig.shown();
    assert_eq!((after, news.len()), (before, 1));
}

#[test]
fn an_emptied_database_is_told_and_one_that_was_edited_or_deleted_is_not() {
    let rig = Rig::new();
    rig.account("Ana");
    let path = rig.store.folder.join("ficha.db");
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute("UPDATE accounts SET name = 'ANA'", [])
        .unwrap();
    assert!(matches!(rig.shown(), (shown, news) if shown.contains("ANA") && news.is_empty()));
    fs::write(&path, "").unwrap();
    assert_eq!(rig.shown().1.len(), 1);
    fs::remove_file(&path).unwrap();
    assert_eq!(rig.shown().1, []);
}

#[test]
fn a_ticket_that_is_empty_altered_or_gone_is_made_again_for_its_owner() {
    let damages: [fn(&Path) -> std::io::Result<()>; 3] = [
        |path| fs::write(path, ""),
        |path| fs::write(path, fs::read_to_string(path)?.replace("easy", "eesy")),
        |path| fs::remove_file(path),
    ];
    let rig = Rig::new();
    let ana = rig.account("Ana");
    let ticket = rig.save_of(&ana).path.with_extension("ticket");
    for damage in damages {
        damage(&ticket).unwrap();
        for told in [1, 0] {
            let metadata = rig.saves().remove(0).metadata;
            assert_eq!((metadata.owner(), &*metadata.mode), (ana.id, "easy"));
            assert_eq!(rig.store.take_news().len(), told);
        }
    }
}

#[test]
fn the_order_of_saves_does_not_depend_on_the_times_of_files() {
    let rig = Rig::new();
    let [older, newer] = [(); 2].map(|()| rig.save(PlayerId::GUEST));
    older.date(jiff::Timestamp::UNIX_EPOCH).unwrap();
    let journal = fs::File::options().write(true).open(&newer.path).unwrap();
    journal.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let wanted = [newer, older].map(|save| save.id);
    assert_eq!(rig.saves().iter().map(|saved| saved.id).collect::<Vec<_>>(), wanted);
}

#[test]
fn a_deleted_account_leaves_no_draft_and_no_save_that_had_lost_its_ticket() {
    let rig = Rig::new();
    let ana = rig.account("Ana");
    let journal = rig.save_of(&ana).path;
    fs::copy(&journal, journal.with_file_name(".draft-abc")).unwrap();
    fs::write(journal.with_extension("ticket"), "").unwrap();
    rig.store.delete_account(&ana, rig.arcade.loader.limits()).unwrap();
    assert_eq!(rig.files_in("saves/bundled/candy"), 0);
}

#[test]
fn a_player_is_warned_before_a_save_is_pruned_and_a_duel_never_is() {
    let rig = Rig::new();
    let begin = |metadata: &SaveMetadata| {
        let begun = rig.store.begin_save(
            &rig.game,
            None,
            metadata,
            &rig.begun(),
            rig.arcade.loader.limits(),
        );
        begun.unwrap().1.is_some()
    };
    let (ana, beto) = (rig.account("Ana").id, rig.account("Beto").id);
    let duel = SaveMetadata { players: vec![Some(ana), Some(beto)], ..rig.metadata(ana) };
    assert_eq!([(); 7].map(|()| begin(&duel)), [false; 7]);
    let warned = [(); 7].map(|()| begin(&rig.metadata(ana)));
    assert_eq!(warned, [false, false, false, false, false, true, true]);
    assert_eq!(rig.saves().len(), 7 + MOST_SAVES + 1);
}

#[test]
fn the_rows_beyond_a_damaged_page_are_kept() {
    let rig = Rig::new();
    let sql = "WITH RECURSIVE ids(id) AS (SELECT 1 UNION SELECT id + 1 FROM ids WHERE id < 300)
               INSERT INTO accounts SELECT id, 'Name ' || id, id, hex(zeroblob(50)), 0 FROM ids";
    rig.store.write(|database| database.execute(sql, [])).unwrap();
    let path = rig.store.folder.join("ficha.db");
    let mut bytes = fs::read(&path).unwrap();
    let page = bytes.windows(8).position(|bytes| bytes == b"Name 100").unwrap() / 4096;
    bytes[page * 4096..][..4096].fill(0xff);
    fs::write(&path, bytes).unwrap();
    let kept = Store::new(&rig.store.folder).ranking(&rig.key).unwrap().len();
    assert!((260..300).contains(&kept), "{kept}");
}
