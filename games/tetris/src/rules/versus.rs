//! Two wells that get the same pieces and send each other rows, until one is full.

use ficha_sdk::rand::SeedableRng;
use ficha_sdk::{Messages, Rng, Seat};

use super::garbage::Garbage;
use super::modern::{Control, Goal, Modern};

pub const SEATS: [Seat; 2] = [0, 1];

pub fn rival(seat: Seat) -> Seat {
    1 - seat
}

/// Rows that a seat has put on its rival's meter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub sender: Seat,
    pub rows: u32,
}

#[derive(Debug)]
pub struct Versus {
    pub wells: [Modern; 2],
    pub names: [String; 2],
    pub deliveries: Messages<Delivery>,
}

impl Versus {
    pub fn new(names: [String; 2], level: i64, rng: &Rng) -> Self {
        let well = |_| {
            // Holes have a generator of their own, so that garbage never changes the pieces.
            let holes = Rng::from_rng(&mut rng.clone());
            Modern::new(Goal::Outlast, level, rng.clone()).with_garbage(Garbage::new(holes))
        };
        Self { wells: SEATS.map(well), names, deliveries: Messages::new() }
    }

    pub fn well(&self, seat: Seat) -> &Modern {
        &self.wells[usize::from(seat)]
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[usize::from(seat)]
    }

    pub fn is_over(&self) -> bool {
        self.wells.iter().any(Modern::is_over)
    }

    /// The only seat still standing. When both wells fill on the same tick, there is none.
    pub fn winner(&self) -> Option<Seat> {
        SEATS
            .into_iter()
            .find(|&seat| !self.well(seat).is_over() && self.well(rival(seat)).is_over())
    }

    /// Returns whether the control did anything.
    pub fn apply(&mut self, seat: Seat, control: Control) -> bool {
        let acted = self.wells[usize::from(seat)].apply(control);
        self.deliver();
        acted
    }

    /// Both wells move before either is given rows, so that neither seat comes first.
    pub fn tick(&mut self) {
        if !self.is_over() {
            self.wells.iter_mut().for_each(Modern::tick);
            self.deliver();
        }
    }

    pub fn quiet_ticks(&self) -> u32 {
        let [first, second] = &self.wells;
        if self.is_over() { u32::MAX } else { first.quiet_ticks().min(second.quiet_ticks()) }
    }

    fn deliver(&mut self) {
        for sender in SEATS {
            let rows = self.wells[usize::from(sender)].take_outgoing();
            if rows > 0 {
                self.wells[usize::from(rival(sender))].receive(rows);
                self.deliveries.push(Delivery { sender, rows });
            }
        }
    }
}
