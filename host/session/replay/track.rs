//! A timeline laid out along one line of playing time.

use crate::contract::Mode;
use crate::play::{Moment, Timeline};

/// Time is measured in ticks. A turn-based recording holds no thinking time, so each input is given some.
pub(super) struct Track {
    pub timeline: Timeline,
    input_length: u64,
    pub ticks_a_second: u64,
}

impl Track {
    pub fn new(timeline: Timeline, mode: &Mode) -> Self {
        let ticks_a_second = u64::from(mode.tick_rate);
        Self {
            timeline,
            input_length: if mode.is_real_time() { 0 } else { ticks_a_second.div_ceil(3) },
            ticks_a_second,
        }
    }

    pub fn length(&self) -> u64 {
        self.time_of(self.timeline.end())
    }

    pub fn time_of(&self, moment: Moment) -> u64 {
        u64::from(moment.ticks) + moment.inputs as u64 * self.input_length
    }

    /// The last moment that has come by `time`.
    pub fn moment_at(&self, time: u64) -> Moment {
        let (mut inputs, mut beyond) = (0, self.timeline.end().inputs + 1);
        while beyond - inputs > 1 {
            let middle = inputs.midpoint(beyond);
            if self.time_of(self.timeline.after_inputs(middle)) <= time {
                inputs = middle
            } else {
                beyond = middle
            }
        }
        let ticks = time.saturating_sub(inputs as u64 * self.input_length);
        Moment { inputs, ticks: ticks.min(self.last_tick_before_input(inputs).into()) as u32 }
    }

    /// The time one step on or back: a tick in real time, else an input with its animation.
    pub fn step(&self, time: u64, forward: bool) -> u64 {
        if self.input_length == 0 {
            return if forward { time + 1 } else { time.saturating_sub(1) };
        }
        let now = self.moment_at(time).inputs;
        let inputs =
            if forward { (now + 1).min(self.timeline.end().inputs) } else { now.saturating_sub(1) };
        self.time_of(Moment { inputs, ticks: self.last_tick_before_input(inputs) })
    }

    fn last_tick_before_input(&self, index: usize) -> u32 {
        self.timeline.events_from(index).next().map_or(self.timeline.end().ticks, |next| next.tick)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::Input;

    /// Two inputs, each followed by five ticks.
    fn track(input_length: u64) -> Track {
        let mut timeline = Timeline::default();
        for _ in 0..2 {
            timeline.push(0, &Input::Backspace);
            timeline.advance(5).unwrap();
        }
        Track { timeline, input_length, ticks_a_second: 30 }
    }

    #[test]
    fn turn_based_inputs_take_time_and_steps_land_after_their_animations() {
        let track = track(10);
        let at = |time| (track.moment_at(time).inputs, track.moment_at(time).ticks);
        assert_eq!(
            [0, 9, 10, 12, 24, 25, 30, 99].map(at),
            [(0, 0), (0, 0), (1, 0), (1, 2), (1, 5), (2, 5), (2, 10), (2, 10)]
        );
        assert_eq!(
            [track.step(0, true), track.step(15, true), track.step(30, false), track.length()],
            [15, 30, 15, 30]
        );
    }

    #[test]
    fn real_time_inputs_take_none() {
        assert_eq!(track(0).moment_at(5), Moment { inputs: 2, ticks: 5 });
        assert_eq!(track(0).length(), 10);
    }
}
