//! Turns speeds into whole steps, in integers, so that every machine agrees.

/// The ticks in a second.
pub const SECOND: u16 = 60;

/// Tenths of a cell a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(pub u16);

/// Progress towards the next step.
#[derive(Clone, Copy, Debug, Default)]
pub struct StepTimer(u16);

impl StepTimer {
    const FULL: u16 = 10 * SECOND;

    /// One tick from a step, at any speed.
    pub const ALMOST_DUE: Self = Self(Self::FULL - 1);

    /// Lets a tick pass. Returns whether a step is due.
    pub fn advance(&mut self, speed: Speed) -> bool {
        self.0 += speed.0;
        let due = self.0 >= Self::FULL;
        if due {
            self.0 -= Self::FULL;
        }
        due
    }

    /// Lets a tick pass with nowhere to go, so that the step comes as soon as there is.
    pub fn hold(&mut self, speed: Speed) {
        self.0 = (self.0 + speed.0).min(Self::ALMOST_DUE.0);
    }

    /// The ticks until the next step: at least 1.
    pub fn ticks_left(self, speed: Speed) -> u16 {
        (Self::FULL - self.0).div_ceil(speed.0)
    }
}
