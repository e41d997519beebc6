//! First tries, streaks, and what a player has done before.

use super::*;

const DAY: i32 = 20_000;

fn on(day: i32) -> Challenge {
    Challenge { day, is_served: false }
}

#[test]
fn a_local_seed_is_the_same_on_every_machine_and_differs_by_day_and_mode() {
    let rig = Rig::new();
    let seed = |mode, day| rig.store.challenge_seed(&rig.game, mode, on(day)).unwrap();
    assert_eq!(on(DAY).to_string(), "2024-10-04");
    // Friends compare across releases too, so this must never change.
    assert_eq!(seed("easy", DAY), 16_529_523_711_723_098_120);
    assert!(seed("easy", DAY + 1) != seed("easy", DAY) && seed("hard", DAY) != seed("easy", DAY));
}

#[test]
fn a_streak_counts_days_in_a_row_in_any_mode_and_lasts_until_a_day_is_missed() {
    let rig = Rig::new();
    let claim = |mode, day| rig.store.claim_try(&rig.key, mode, on(day), PlayerId::GUEST).unwrap();
    for (mode, day) in
        [("easy", DAY - 4), ("easy", DAY - 2), ("hard", DAY - 1), ("easy", DAY), ("hard", DAY)]
    {
        assert!(claim(mode, day));
    }
    assert!(!claim("easy", DAY));
    let mode = rig.game.mode(Some("easy"), Language::English).unwrap();
    let standing = |day| {
        let found = rig.store.challenge_standing(&rig.key, mode, on(day), PlayerId::GUEST).unwrap();
        (found.has_tried, found.streak)
    };
    assert_eq!(
        [DAY - 1, DAY, DAY + 1, DAY + 2].map(standing),
        [(false, 2), (true, 3), (false, 3), (false, 0)]
    );
}

#[test]
fn a_first_try_no_longer_ranks_once_a_second_has_begun() {
    for (tries, scores) in [(1, &[10][..]), (2, &[])] {
        let rig = Rig::new();
        for _ in 0..tries {
            rig.store.claim_try(&rig.key, "easy", on(DAY), PlayerId::GUEST).unwrap();
        }
        let mut record = rig.win(PlayerId::GUEST, 10);
        record.metadata.challenge = Some(on(DAY));
        // Twice, as after a kill between storing a result and moving its save.
        rig.count_all(&[record.clone(), record]);
        assert_eq!(rig.scores(Ranking::HighestScore), scores);
    }
}

#[test]
fn a_servers_try_is_secret_only_on_its_own_day() {
    let (rig, served) = (Rig::new(), |day| Challenge { day, is_served: true });
    let mut record = rig.win(PlayerId::GUEST, 10);
    record.metadata.challenge = Some(served(DAY));
    rig.count_all(std::slice::from_ref(&record));
    let secrecy = |day| rig.store.secrecy(record.id, served(day), None).unwrap();
    assert_eq!([DAY, DAY + 1].map(secrecy), [Secrecy::Hidden, Secrecy::Public]);
}

#[test]
fn a_servers_try_can_begin_and_rank_only_on_its_own_day() {
    let (rig, today) = (Rig::new(), Challenge::today(true));
    let claim =
        |day| rig.store.claim_try(&rig.key, "easy", Challenge { day, ..today }, PlayerId::GUEST);
    assert_eq!(claim(today.day - 1), Ok(false));
    assert!(!today.ranks_at(now() + 2 * 24 * 3600) && on(DAY).ranks_at(now()));
}

#[test]
fn a_players_best_is_their_own_and_has_its_place_among_all() {
    let rig = Rig::new();
    let (ana, guest) = (rig.account("Ana").id, PlayerId::GUEST);
    let practice = MatchRecord { practice: true, ..rig.win(ana, 99) };
    rig.count_all(&[rig.win(ana, 10), rig.win(guest, 50), rig.win(ana, 30), practice]);
    let best =
        rig.store.own_best_and_place(&rig.key, &rig.table(Ranking::HighestScore), ana).unwrap();
    assert_eq!(best, Some(OwnScore { score: 30, place: 2 }));
}

#[test]
fn a_tally_has_only_the_two_players_own_matches_from_either_seat() {
    let rig = Rig::new();
    let [ana, beto, cruz] = ["Ana", "Beto", "Cruz"].map(|name| rig.account(name).id);
    let beats = |winner, loser: Option<PlayerId>| {
        let mut record = rig.win(winner, 0);
        record.metadata.players.push(loser);
        record.standings.push(Standing { finish: Finish::Lost, rank: 2, score: 0 });
        record
    };
    let all =
        [(ana, Some(beto)), (beto, Some(ana)), (ana, Some(beto)), (ana, Some(cruz)), (ana, None)];
    let all = all.map(|(winner, loser)| beats(winner, loser));
    rig.count_all(&all);
    assert_eq!(rig.store.wins_between(&all[0], [beto, ana]).unwrap(), [1, 2]);
    assert_eq!(rig.store.wins_against_computer(&all[0], ana).unwrap(), [1, 0]);
}
