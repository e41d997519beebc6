//! Keys that stay down. Where the terminal reports releases, the host repeats keys itself, at the
//! player's own delay and rate. Where it does not, the terminal repeats them, and releases are made up.

use std::time::{Duration, Instant};

use crate::contract::{Input, Key, Seat, Trigger};
use crate::player::{Control, Repeat};

/// How long a key counts as down after its press, and after each of the terminal's repeats.
const FIRST_GUESS: Duration = Duration::from_millis(200);
const LATER_GUESS: Duration = Duration::from_millis(100);

pub(super) type Sent = Vec<(Seat, Input)>;

#[derive(Default)]
pub(super) struct Keyboard {
    /// Oldest first.
    down: Vec<Down>,
}

struct Down {
    key: Key,
    seat: Seat,
    action: String,
    trigger: Trigger,
    /// When it next repeats, or when its release is made up.
    due: Option<Instant>,
}

impl Keyboard {
    /// A key went down, or the terminal repeated it. `repeat` is `None` if its release will not be reported.
    pub fn press(
        &mut self,
        key: Key,
        control: &Control,
        seat: Seat,
        repeat: Option<Repeat>,
        now: Instant,
    ) -> Sent {
        if let Some(down) = self.down.iter_mut().find(|down| down.key == key) {
            if down.trigger == Trigger::Hold {
                down.due = repeat.is_none().then(|| now + LATER_GUESS);
            }
            return Vec::new();
        }
        let due = match (control.trigger, repeat) {
            (Trigger::Hold, None) => Some(now + FIRST_GUESS),
            (Trigger::Repeat, Some(repeat)) => {
                Some(now + Duration::from_millis(repeat.delay_milliseconds))
            }
            _ => None,
        };
        let was_held = control.trigger == Trigger::Hold && self.holds(seat, &control.action);
        if due.is_some() || repeat.is_some() {
            self.down.push(Down {
                key,
                seat,
                action: control.action.clone(),
                trigger: control.trigger,
                due,
            });
        }
        if was_held { Vec::new() } else { vec![(seat, Input::Press(control.action.clone()))] }
    }

    pub fn release(&mut self, key: Key, repeat: Repeat, now: Instant) -> Sent {
        let Some(at) = self.down.iter().position(|down| down.key == key) else { return Vec::new() };
        let was_repeating = self.repeating().any(|index| index == at);
        let Down { seat, action, trigger, .. } = self.down.remove(at);
        if was_repeating {
            // The key under it takes over, after the usual delay.
            let waiting = self
                .down
                .iter_mut()
                .filter(|down| down.trigger == Trigger::Repeat && down.seat == seat);
            waiting.for_each(|down| {
                down.due = Some(now + Duration::from_millis(repeat.delay_milliseconds))
            });
        }
        let is_let_go = trigger == Trigger::Hold && !self.holds(seat, &action);
        if is_let_go { vec![(seat, Input::Release(action))] } else { Vec::new() }
    }

    /// The repeats and made-up releases that are due.
    pub fn due(&mut self, repeat: Repeat, now: Instant) -> Sent {
        let is_due = |down: &Down| down.due.is_some_and(|due| due <= now);
        let mut sent = Vec::new();
        for at in self.repeating().collect::<Vec<_>>() {
            if let Some(down) = self.down.get_mut(at).filter(|down| is_due(down)) {
                let interval = Duration::from_millis(repeat.interval_milliseconds);
                down.due = down.due.map(|due| (due + interval).max(now + interval / 2));
                sent.push((down.seat, Input::Press(down.action.clone())));
            }
        }
        while let Some(lapsed) =
            self.down.iter().find(|down| down.trigger == Trigger::Hold && is_due(down))
        {
            sent.extend(self.release(lapsed.key, repeat, now));
        }
        sent
    }

    pub fn wake_at(&self) -> Option<Instant> {
        let held = self.down.iter().filter(|down| down.trigger == Trigger::Hold);
        self.repeating().map(|at| &self.down[at]).chain(held).filter_map(|down| down.due).min()
    }

    /// For each seat, its newest key that repeats. Other keys, such as one that rotates, do not stop it.
    fn repeating(&self) -> impl Iterator<Item = usize> {
        let repeats = |down: &Down, seat| down.trigger == Trigger::Repeat && down.seat == seat;
        (0..self.down.len()).filter(move |&at| {
            let seat = self.down[at].seat;
            self.down.iter().rposition(|down| repeats(down, seat)) == Some(at)
        })
    }

    fn holds(&self, seat: Seat, action: &str) -> bool {
        self.down.iter().any(|down| down.seat == seat && down.action == action)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REPEAT: Repeat = Repeat { delay_milliseconds: 100, interval_milliseconds: 20 };

    /// Plays presses (`+`) and releases (`-`) at their milliseconds, and lists what the game would get.
    fn play(repeat: Option<Repeat>, script: &[(u64, &str)], until: u64) -> String {
        let (start, mut keyboard, mut heard) = (Instant::now(), Keyboard::default(), Vec::new());
        for time in 0..=until {
            let now = start + Duration::from_millis(time);
            let mut sent = if keyboard.wake_at() == Some(now) {
                keyboard.due(REPEAT, now)
            } else {
                Vec::new()
            };
            for (sign, action) in
                script.iter().filter(|step| step.0 == time).map(|step| step.1.split_at(1))
            {
                let (key, trigger) = match action {
                    "left" => (Key::Left, Trigger::Repeat),
                    "right" => (Key::Right, Trigger::Repeat),
                    "turn" => (Key::Up, Trigger::Once),
                    _ => (Key::Space, Trigger::Hold),
                };
                let control = Control {
                    action: action.into(),
                    label: String::new(),
                    seat: None,
                    trigger,
                    keys: vec![key],
                };
                sent.extend(if sign == "+" {
                    keyboard.press(key, &control, 0, repeat, now)
                } else {
                    keyboard.release(key, REPEAT, now)
                });
            }
            heard.extend(sent.into_iter().map(|(_, input)| match input {
                Input::Press(action) => format!("{time}+{action}"),
                other => format!("{time}{other:?}"),
            }));
        }
        heard.join(" ")
    }

    #[test]
    fn a_held_key_repeats_at_the_players_rate_whatever_the_terminal_sends() {
        let script = [
            (0, "+left"),
            (50, "+left"),
            (105, "+turn"),
            (107, "+turn"),
            (110, "-turn"),
            (150, "-left"),
        ];
        assert_eq!(play(Some(REPEAT), &script, 400), "0+left 100+left 105+turn 120+left 140+left");
    }

    #[test]
    fn the_newest_direction_wins_and_the_older_resumes() {
        let script = [(0, "+left"), (50, "+right"), (160, "-right"), (270, "-left")];
        assert_eq!(play(Some(REPEAT), &script, 400), "0+left 50+right 150+right 260+left");
    }

    #[test]
    fn without_releases_each_press_counts_and_none_is_added() {
        assert_eq!(play(None, &[(0, "+left"), (30, "+left")], 400), "0+left 30+left");
    }

    #[test]
    fn a_release_is_made_up_only_where_none_will_come() {
        let script = [(0, "+lift"), (150, "+lift")];
        assert_eq!(play(None, &script, 900), "0+lift 250Release(\"lift\")");
        assert_eq!(
            play(Some(REPEAT), &[script[0], script[1], (800, "-lift")], 900),
            "0+lift 800Release(\"lift\")"
        );
    }
}
