//! Daily copies, `ficha backup` and `ficha restore`.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{fs, thread};

use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Server, assert_has, assert_in_order, files_under, guest};

use crate::{CANDY, DATABASE, database, recordings, results};

#[test]
fn a_damaged_database_is_told_and_kept_and_the_daily_copy_takes_its_place_on_request() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..100].fill(b'x'),
        |bytes| bytes.truncate(5000),
        |bytes| bytes[4096..].fill(0xff),
    ];
    for damage in damages {
        let home = Home::new();
        home.answer(CANDY, "0 0 0 0").success();
        let mut bytes = fs::read(home.path(DATABASE)).unwrap();
        damage(&mut bytes);
        home.write(DATABASE, &bytes);
        let text = home.answer(CANDY, "0 0 0 0").success();
        assert_in_order(&text, &["Final score", "it is damaged", "\"ficha restore\" puts back"]);
        let serving = home.run(&["serve", "--web", "127.0.0.1:0"], "").failure(1);
        assert_has(&serving, "it is damaged");
        assert!(fs::read(home.path(DATABASE)).unwrap() == bytes);

        let text = home.run(&["restore"], "").success();
        let replaced = text.trim_end().trim_end_matches('.').rsplit(" is in ").next().unwrap();
        assert!(fs::read(format!("{replaced}/ficha.db")).unwrap() == bytes);
        home.answer("play candy --continue", "").success();
        assert_eq!((results(&home), recordings(&home, "recordings").len()), (2, 2));
    }
}

#[test]
fn a_backup_made_during_play_has_every_result_so_far_with_its_recording() {
    let (home, login, is_done) = (Home::new(), Login::with_key(1), AtomicBool::new(false));
    home.write("games/club.wasm", guest("club"));
    home.write("config.toml", "theme = 'light'");
    let server = Server::start(&home);
    login.answer(&server, "", "a|2|Ana|secret|1").success();
    login.answer(&server, "play club --mode duel --room castle", "/0").success();
    let play = || login.answer(&server, "play candy --mode fixed", "0 0 0 0").success();
    play();
    let backups = ["one", "two", "three"].map(|name| home.path(name).display().to_string());
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(SeqCst) {
                play();
            }
        });
        let made = backups.each_ref().map(|folder| home.run(&["backup", folder], ""));
        is_done.store(true, SeqCst);
        made.into_iter().for_each(|ran| assert_has(&ran.success(), "are copied to"));
    });
    assert_has(&home.run(&["restore", &backups[0]], "").failure(1), "Stop it first");
    assert_has(&home.run(&["backup", &backups[0]], "").failure(1), "already exists");

    for backup in &backups {
        let other = Home::new();
        other.run(&["restore", backup], "").success();
        let files =
            [files_under(&other.path("data/saves")), recordings(&other, "recordings")].concat();
        let database = database(&other);
        let mut ids =
            database.prepare("SELECT printf('%016x.rec', match_id) FROM results").unwrap();
        for name in ids.query_map([], |row| row.get::<_, String>(0)).unwrap().flatten() {
            assert!(files.iter().any(|file| file.ends_with(&name)), "{name}");
        }
        assert!(results(&other) > 0);
        let restored = Server::start(&other);
        assert_eq!(
            restored.greeting.lines().last(),
            server.greeting.lines().last(),
            "the host key"
        );
        assert_in_order(&login.answer(&restored, "", "").success(), &["Club", "Account: Ana"]);
        assert_has(&other.run(&["admin", "rooms"], "").success(), "castle");
        assert_eq!(fs::read_to_string(other.path("config.toml")).unwrap(), "theme = 'light'");
    }
}

#[test]
fn what_is_no_sound_backup_is_refused_and_changes_nothing() {
    let home = Home::new();
    assert_has(&home.run(&["restore"], "").failure(1), "no daily copy");
    home.answer(CANDY, "0 0 0 0").success();
    let (notes, empty) = (home.write("notes.txt", "x".repeat(5000)), home.write("empty.db", ""));
    for (source, cause) in [(notes, "damaged"), (empty, "damaged"), (home.path("games"), "neither")]
    {
        assert_has(&home.run(&["restore", source.to_str().unwrap()], "").failure(1), cause);
    }
    assert_eq!(results(&home), 1);
}
