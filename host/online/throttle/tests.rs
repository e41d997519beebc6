use super::*;
use crate::online::tests::caller;

/// So long that no turn comes by itself during a test.
const PERIOD: u64 = 30 * 3600;
const GAP: Duration = Duration::from_secs(3600);

struct School {
    throttle: Arc<Throttle>,
    ana: PlayerId,
}

impl School {
    fn new() -> Self {
        let settings = ServeSettings { throttle_seconds: PERIOD, ..Default::default() };
        Self { throttle: Throttle::new(settings), ana: PlayerId::of_key("Ana") }
    }

    /// Each connection is a device of its own.
    fn guess(&self, number: u64, host: u8, account: Option<PlayerId>) -> Arc<Turn> {
        let caller = Caller { number, address: [192, 0, 2, host].into(), ..caller(None) };
        let guest = PlayerId::of_key(&number.to_string());
        self.throttle.queue((&caller, guest), account, Waker::none()).unwrap()
    }

    fn pass(&self, time: Duration) {
        self.throttle.give_turns(&mut lock(&self.throttle.state), Instant::now() + time);
    }
}

fn have_come(turns: &[Arc<Turn>]) -> usize {
    turns.iter().filter(|turn| turn.has_come()).count()
}

#[test]
fn guesses_at_one_account_are_slow_however_many_clients_make_them() {
    let school = School::new();
    let turns: Vec<_> = (0..100).map(|n| school.guess(n, n as u8, Some(school.ana))).collect();
    assert_eq!(have_come(&turns), 10);
    for gaps in 1..=3 {
        school.pass(GAP * gaps);
        assert_eq!(have_come(&turns), 10 + gaps as usize);
    }
}

#[test]
fn the_owner_passes_the_guessers_and_a_device_of_theirs_does_not_wait() {
    let (school, laptop) = (School::new(), 1000);
    school.guess(laptop, 1, Some(school.ana)).take_back();
    let guessers: Vec<_> = (0..30).map(|n| school.guess(n % 3, 1, Some(school.ana))).collect();
    let (at_school, at_own) =
        (school.guess(7, 1, Some(school.ana)), school.guess(laptop, 1, Some(school.ana)));
    assert!(at_own.has_come() && !at_school.has_come());
    school.pass(GAP);
    assert!(at_school.has_come());
    assert_eq!(have_come(&guessers), 10);
}

#[test]
fn guesses_at_many_accounts_from_one_address_are_slow_and_right_passwords_are_not() {
    let school = School::new();
    let guess = |n: u64| school.guess(n, 1, Some(PlayerId::of_key(&format!("account {n}"))));
    for turn in (0..300).map(guess) {
        assert!(turn.has_come());
        turn.take_back();
    }
    assert_eq!(have_come(&(300..600).map(guess).collect::<Vec<_>>()), 200);
}

#[test]
fn names_without_an_account_slow_only_their_own_connection() {
    let school = School::new();
    assert_eq!(have_come(&(0..300).map(|_| school.guess(1, 1, None)).collect::<Vec<_>>()), 10);
    assert!(school.guess(2, 1, Some(school.ana)).has_come());
}

#[test]
fn failures_are_forgotten_after_the_period() {
    let school = School::new();
    let turns: Vec<_> = (0..20).map(|n| school.guess(n, 1, Some(school.ana))).collect();
    school.pass(Duration::from_secs(PERIOD));
    assert_eq!(have_come(&turns), 20);
}
