use std::collections::VecDeque;

use ficha_sdk::prelude::*;

pub const WIDTH: u16 = 24;
pub const HEIGHT: u16 = 18;
/// A step takes this many ticks, less the speed.
const STEP_TICKS: u32 = 12;

#[derive(Debug)]
pub struct Snake {
    /// Head first.
    pub body: VecDeque<Position>,
    /// `None` once the snake fills the board.
    pub apple: Option<Position>,
    pub crashed: bool,
    pub score: u32,
    /// `None` until the first key, so that nobody crashes before they are ready.
    pub heading: Option<Direction>,
    /// One queued turn is taken on each step, so two quick keys make a U-turn instead of a crash.
    turns: VecDeque<Direction>,
    speed: u32,
    ticks: u32,
    rng: Rng,
}

impl Snake {
    pub fn new(speed: u32, mut rng: Rng) -> Self {
        let body = (3..6).rev().map(|column| Position::new(HEIGHT / 2, column)).collect();
        let apple = free_cell(&body, &mut rng);
        let turns = VecDeque::new();
        Self { body, apple, crashed: false, score: 0, heading: None, turns, speed, ticks: 0, rng }
    }

    pub fn is_over(&self) -> bool {
        self.crashed || self.apple.is_none()
    }

    /// Returns whether the turn was taken.
    pub fn steer(&mut self, way: Direction) -> bool {
        let last = self.turns.back().copied().or(self.heading);
        let backwards = way == last.unwrap_or(Direction::Right).opposite();
        if self.is_over() || backwards || last == Some(way) || self.turns.len() == 2 {
            return false;
        }
        self.heading.get_or_insert(way);
        self.turns.push_back(way);
        true
    }

    /// The ticks until the next step: at least 1. `None` before the first key and after the end.
    pub fn ticks_to_step(&self) -> Option<u32> {
        let is_moving = self.heading.is_some() && !self.is_over();
        is_moving.then(|| STEP_TICKS - self.speed - self.ticks)
    }

    pub fn advance(&mut self) {
        let Some(heading) = self.heading.filter(|_| !self.is_over()) else { return };
        self.ticks += 1;
        if self.ticks + self.speed >= STEP_TICKS {
            self.ticks = 0;
            let way = self.turns.pop_front().unwrap_or(heading);
            self.heading = Some(way);
            self.step(way);
        }
    }

    fn step(&mut self, way: Direction) {
        // The tail moves out of the way, so the head may take its cell.
        let is_free = |cell: &Position| !self.body.iter().rev().skip(1).any(|part| part == cell);
        let Some(head) = self.body[0].step(way, WIDTH, HEIGHT).filter(is_free) else {
            self.crashed = true;
            return;
        };
        self.body.push_front(head);
        if self.apple == Some(head) {
            self.score += self.speed;
            self.apple = free_cell(&self.body, &mut self.rng);
        } else {
            self.body.pop_back();
        }
    }
}

fn free_cell(body: &VecDeque<Position>, rng: &mut Rng) -> Option<Position> {
    Position::all(WIDTH, HEIGHT).filter(|cell| !body.contains(cell)).choose(rng)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ficha_sdk::testing::Table;

    const STEP: u32 = 8;

    #[test]
    fn an_apple_scores_the_speed_and_grows_the_snake() {
        let mut table = Table::<Snake>::start("classic", 1);
        table.game.apple = Some(Position::new(9, 6));
        table.press("right");
        table.tick(STEP);
        assert_eq!((table.stat("score"), table.stat("length")), (4, 4));
    }

    #[test]
    fn it_cannot_reverse_but_two_quick_turns_bring_it_round() {
        let mut table = Table::<Snake>::start("classic", 1);
        assert_eq!(table.press("left"), Verdict::Rejected);
        table.press("up");
        table.press("left");
        table.tick(2 * STEP);
        assert_eq!(table.game.body[0], Position::new(8, 4));
    }

    #[test]
    fn the_view_stays_equal_for_exactly_the_quiet_ticks() {
        let mut rng = Rng::seed_from_u64(1);
        for speed in 1..=9 {
            let setup = Table::<Snake>::setup("classic", speed, &[("speed", &speed.to_string())]);
            let mut table = Table::<Snake>::from_setup(&setup);
            assert_eq!(table.game.quiet_ticks(), u32::MAX);
            table.press("up");
            while table.outcome().is_none() {
                let before = table.view();
                for _ in 0..table.game.quiet_ticks() {
                    table.tick(1);
                    assert_eq!(table.view(), before);
                }
                table.tick(1);
                assert_ne!(table.view(), before);
                table.tick(rng.random_range(0..STEP));
                table.press(Direction::ALL.choose(&mut rng).unwrap().id());
            }
            assert_eq!(table.game.quiet_ticks(), u32::MAX);
        }
    }

    #[test]
    fn a_wall_ends_the_game() {
        let mut table = Table::<Snake>::start("classic", 1);
        table.press("up");
        table.tick(9 * STEP);
        assert_eq!(table.outcome(), None);
        table.tick(STEP);
        assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Lost);
    }
}
