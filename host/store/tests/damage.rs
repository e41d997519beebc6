//! Files that were damaged, copied, or left by a host that was killed.

use super::*;

impl Rig {
    fn save_of(&self, account: &Account) -> Save {
        let mut recording = self.begun();
        recording.setup.players[0].name.clone_from(&account.name);
        let (metadata, limits) = (self.metadata(account.id), self.arcade.loader.limits());
        self.store
            .begin_save(&self.game, SaveId::Own(MatchId::fresh()), &metadata, &recording, limits)
            .unwrap()
            .0
    }
}

#[test]
fn a_database_that_has_been_emptied_or_deleted_is_told_with_its_last_copy() {
    let losses: [fn(&Path) -> std::io::Result<()>; 2] =
        [|path| fs::write(path, ""), |path| fs::remove_file(path)];
    for lose in losses {
        let rig = Rig::new();
        rig.account("Ana");
        rig.store.make_daily_copy().unwrap();
        lose(&rig.store.database()).unwrap();
        assert!(rig.store.ranking(&rig.key).unwrap().is_empty());
        let news = rig.store.take_news().remove(0).say(Language::English);
        assert!(news.contains("ficha restore"), "{news}");
    }
}

#[test]
fn five_daily_copies_are_kept_and_a_damaged_database_displaces_none() {
    let rig = Rig::new();
    rig.account("Ana");
    (1..=7).for_each(|day| rig.put(&rig.store.folder.join(format!("copies/2020-01-0{day}.db"))));
    let (path, dates) = (rig.store.database(), || {
        rig.store.daily_copies().into_iter().map(|copy| copy.date).collect::<Vec<_>>()
    });
    let sound = fs::read(&path).unwrap();
    fs::write(&path, [&sound[..sound.len() - 4096], &[0xff; 4096]].concat()).unwrap();
    assert!(rig.store.make_daily_copy().unwrap_err().to_string().contains("damaged"));
    assert_eq!(dates().len(), 7);
    let damaged = fs::read(&path).unwrap();
    let refusal = Store::new(&rig.store.folder, u64::MAX).open_for_server().unwrap_err();
    assert!(refusal.to_string().contains("ficha restore") && fs::read(&path).unwrap() == damaged);
    fs::write(&path, sound).unwrap();
    rig.store.make_daily_copy().unwrap();
    assert_eq!((dates().len(), dates()[0].as_str()), (5, "2020-01-04"));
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
    assert_eq!(rig.files_in("saves"), 0);
}

#[test]
fn a_player_is_warned_before_a_save_is_pruned_and_a_duel_never_is() {
    let rig = Rig::new();
    let begin = |metadata: &SaveMetadata| {
        let begun = rig.store.begin_save(
            &rig.game,
            SaveId::Own(MatchId::fresh()),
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
