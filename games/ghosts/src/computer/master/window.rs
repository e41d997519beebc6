//! Alpha-beta windows, and how they narrow where chance decides.

use super::evaluation::LIMIT;
use super::position::CERTAIN;

/// The values that would change the choice: those above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Tells only whether a value is above `alpha`.
    pub const fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub const fn negated(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// The mean of `value` over an event that has this `chance`, and its opposite. Outside the `window` it is
/// only a bound.
pub fn average(
    chance: i32,
    window: Window,
    mut value: impl FnMut(bool, Window) -> Option<i32>,
) -> Option<i32> {
    if chance == 0 || chance == CERTAIN {
        return value(chance == CERTAIN, window);
    }
    let other = CERTAIN - chance;
    let first = chance * value(true, Window { alpha: -LIMIT - 1, beta: LIMIT + 1 })?;
    // With one case known, only some values of the other can bring the mean into the window.
    let needed = |mean: i32| ((mean * CERTAIN - first) / other).clamp(-2 * LIMIT, 2 * LIMIT);
    let narrowed = Window { alpha: needed(window.alpha) - 1, beta: needed(window.beta) + 1 };
    let second = match narrowed {
        Window { alpha: LIMIT.., .. } => LIMIT,
        Window { beta, .. } if beta <= -LIMIT => -LIMIT,
        _ => value(false, narrowed)?,
    };
    Some((first + other * second) / CERTAIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_is_exact_inside_the_window_and_on_the_right_side_of_it_outside() {
        let window = Window { alpha: -1_000, beta: 2_000 };
        let values = || (-LIMIT..=LIMIT).step_by(700);
        for chance in [0, 1, 300, CERTAIN - 1, CERTAIN] {
            for (yes, no) in values().flat_map(|yes| values().map(move |no| (yes, no))) {
                // A search may give no more than the bound of its own window.
                let search = |happens, Window { alpha, beta }| {
                    Some(if happens { yes } else { no }.clamp(alpha, beta))
                };
                let found = average(chance, window, search).unwrap();
                let exact = (chance * yes + (CERTAIN - chance) * no) / CERTAIN;
                let [found, exact] =
                    [found, exact].map(|mean| mean.clamp(window.alpha, window.beta));
                assert_eq!(found, exact, "{chance} {yes} {no}");
            }
        }
    }
}
