//! Keys that stay down. Where the terminal reports releases, the host repeats keys itself, at the
//! player's own delay and rate. Where it does not, the terminal repeats them, and releases are made up.

use std::time::{Duration, Instant};

use crate::contract::{Input, Key, Seat, Trigger};
use crate::player::Control;

/// How long a key counts as down after its press, and after each of the terminal's repeats.
const FIRST_GUESS: Duration = Duration::from_millis(200);
const LATER_GUESS: Duration = Duration::from_millis(100);
/// How often a key that repeats instantly tries again, since what stopped it may have gone.
const INSTANT_RETRY: Duration = Duration::from_millis(16);

pub(super) type Sent = Vec<(Seat, Input)>;

/// How one action repeats.
#[derive(Clone, Copy)]
pub(super) struct Repeat {
    /// `None` for a soft drop, which starts at once and goes on beside other keys.
    pub delay: Option<Duration>,
    /// Zero is instant: each repeat is then sent for as long as the game takes it.
    pub interval: Duration,
}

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
    /// `Some` if the host repeats it.
    repeat: Option<Repeat>,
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
        // A turn or a new piece may have made room for them.
        for down in self.down.iter_mut().filter(|down| down.is_instant()) {
            down.due = down.due.map(|due| if due <= now + INSTANT_RETRY { now } else { due });
        }
        let Control { action, trigger, .. } = control;
        let due = match (trigger, repeat) {
            (Trigger::Hold, None) => Some(now + FIRST_GUESS),
            (Trigger::Repeat, Some(repeat)) => Some(now + repeat.delay.unwrap_or(repeat.interval)),
            _ => None,
        };
        let was_held = *trigger == Trigger::Hold && self.holds(seat, action);
        if due.is_some() || repeat.is_some() {
            let repeat = repeat.filter(|_| *trigger == Trigger::Repeat);
            self.down.push(Down {
                key,
                seat,
                action: action.clone(),
                trigger: *trigger,
                repeat,
                due,
            });
        }
        if was_held { Vec::new() } else { vec![(seat, Input::Press(action.clone()))] }
    }

    pub fn release(&mut self, key: Key, now: Instant) -> Sent {
        let Some(at) = self.down.iter().position(|down| down.key == key) else { return Vec::new() };
        let was_repeating = self.repeating().any(|index| index == at);
        let released = self.down.remove(at);
        if was_repeating && released.delay().is_some() {
            // The key under it takes over, after the usual delay.
            for down in self.down.iter_mut().filter(|down| down.seat == released.seat) {
                down.due = down.delay().map(|delay| now + delay).or(down.due);
            }
        }
        let Down { seat, action, trigger, .. } = released;
        let is_let_go = trigger == Trigger::Hold && !self.holds(seat, &action);
        if is_let_go { vec![(seat, Input::Release(action))] } else { Vec::new() }
    }

    /// The repeats and made-up releases that are due.
    pub fn due(&mut self, now: Instant) -> Sent {
        let is_due = |down: &Down| down.due.is_some_and(|due| due <= now);
        let mut sent = Vec::new();
        for at in self.repeating().collect::<Vec<_>>() {
            if let Some(down) = self.down.get_mut(at).filter(|down| is_due(down)) {
                let interval =
                    down.repeat.map(|repeat| repeat.interval).filter(|_| !down.is_instant());
                let interval = interval.unwrap_or(INSTANT_RETRY);
                down.due = down.due.map(|due| (due + interval).max(now + interval / 2));
                sent.push((down.seat, Input::Press(down.action.clone())));
            }
        }
        while let Some(lapsed) =
            self.down.iter().find(|down| down.trigger == Trigger::Hold && is_due(down))
        {
            sent.extend(self.release(lapsed.key, now));
        }
        sent
    }

    /// A press for each action that is being held, for a game that was not listening when its key went down.
    pub fn held(&self) -> Sent {
        let held = self.down.iter().filter(|down| down.trigger == Trigger::Hold);
        held.map(|down| (down.seat, Input::Press(down.action.clone()))).collect()
    }

    pub fn wake_at(&self) -> Option<Instant> {
        let held = self.down.iter().filter(|down| down.trigger == Trigger::Hold);
        self.repeating().map(|at| &self.down[at]).chain(held).filter_map(|down| down.due).min()
    }

    /// For each seat, its newest key that repeats, and its soft drop. Other keys, such as one that rotates, stop neither.
    fn repeating(&self) -> impl Iterator<Item = usize> {
        (0..self.down.len()).filter(move |&at| {
            let own = &self.down[at];
            let competes = |other: &Down| {
                other.repeat.is_some()
                    && other.seat == own.seat
                    && other.delay().is_some() == own.delay().is_some()
            };
            self.down.iter().rposition(competes) == Some(at)
        })
    }

    fn holds(&self, seat: Seat, action: &str) -> bool {
        self.down.iter().any(|down| down.seat == seat && down.action == action)
    }
}

impl Down {
    fn delay(&self) -> Option<Duration> {
        self.repeat?.delay
    }

    fn is_instant(&self) -> bool {
        self.repeat.is_some_and(|repeat| repeat.interval.is_zero())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REPEAT: Repeat =
        Repeat { delay: Some(Duration::from_millis(100)), interval: Duration::from_millis(20) };
    const SOFT_DROP: Repeat = Repeat { delay: None, interval: Duration::from_millis(30) };

    /// Plays presses (`+`) and releases (`-`) at their milliseconds, and lists what the game would get.
    fn play(repeat: Option<Repeat>, script: &[(u64, &str)], until: u64) -> String {
        let (start, mut keyboard, mut heard) = (Instant::now(), Keyboard::default(), Vec::new());
        for time in 0..=until {
            let now = start + Duration::from_millis(time);
            let mut sent = if keyboard.wake_at().is_some_and(|at| at <= now) {
                keyboard.due(now)
            } else {
                Vec::new()
            };
            for (sign, action) in
                script.iter().filter(|step| step.0 == time).map(|step| step.1.split_at(1))
            {
                let (key, trigger) = match action {
                    "left" => (Key::Left, Trigger::Repeat),
                    "right" => (Key::Right, Trigger::Repeat),
                    "soft" => (Key::Down, Trigger::Repeat),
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
                    let repeat =
                        repeat.map(|usual| if action == "soft" { SOFT_DROP } else { usual });
                    keyboard.press(key, &control, 0, repeat, now)
                } else {
                    keyboard.release(key, now)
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
    fn a_soft_drop_has_no_delay_and_goes_on_beside_a_held_direction() {
        let script = [(0, "+left"), (65, "+soft"), (130, "-soft"), (145, "-left")];
        let heard = "0+left 65+soft 95+soft 100+left 120+left 125+soft 140+left";
        assert_eq!(play(Some(REPEAT), &script, 400), heard);
    }

    #[test]
    fn an_instant_repeat_waits_its_delay_and_then_follows_any_other_key_at_once() {
        let instant = Repeat { interval: Duration::ZERO, ..REPEAT };
        let script = [(0, "+left"), (50, "+turn"), (60, "-turn"), (105, "+turn"), (110, "-left")];
        assert_eq!(play(Some(instant), &script, 400), "0+left 50+turn 100+left 105+turn 106+left");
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
