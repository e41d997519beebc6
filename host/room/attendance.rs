//! What a room on a server knows of its people.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use super::mistakes::Mistakes;
use crate::contract::Seat;
use crate::store::Person;

/// What a server asks of one of its rooms.
pub(crate) struct Terms {
    /// The seats that the computer plays for lack of people.
    pub stand_ins: Vec<Seat>,
    /// The seats whose players can never return.
    pub gone: Vec<Seat>,
    /// How long someone may stay away from a real-time match in which another waits.
    pub return_within: Duration,
    /// How long a turn may take, and how long a real-time match waits with nobody in it.
    pub turn_within: Duration,
    /// How much of the first turn has gone already.
    pub turn_used: Duration,
    /// The bytes that a seat's inputs may take. Or a losing player could end the match by filling it.
    pub most_input_size: u64,
    /// Called, with the room locked, whenever its status has changed.
    pub report: Box<dyn Fn(&RoomStatus) + Send>,
}

/// What anyone may know of a server's room.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RoomStatus {
    /// The people for whose move a turn-based match waits.
    pub turn: Vec<Seat>,
    /// A time during that turn, and how long the turn had lasted by then.
    pub turn_used: Option<(Instant, Duration)>,
    pub absent: Vec<Seat>,
    /// Those who have resigned or forfeited.
    pub withdrawn: Vec<Seat>,
    /// Whether a real-time match stands still until everyone has come.
    pub is_gathering: bool,
    /// Who forfeits next, and when.
    pub forfeit: Option<(Seat, Instant)>,
    pub onlookers: usize,
    pub is_over: bool,
}

pub(super) struct Attendance {
    pub terms: Terms,
    pub people: Vec<Seat>,
    pub absent_since: BTreeMap<Seat, Instant>,
    /// The seats of which the game was last told that they had left.
    pub told_left: BTreeSet<Seat>,
    pub reseated: Vec<(Seat, Person)>,
    pub input_sizes: BTreeMap<Seat, u64>,
    /// The moves that had been made when the turn began.
    pub moves: usize,
    pub status: RoomStatus,
    pub mistakes: Mistakes,
}
