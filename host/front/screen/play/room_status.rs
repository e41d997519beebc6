//! What the screen says of a server's room: its name, its onlookers, and for whom it waits.

use std::time::{Duration, Instant};

use crate::contract::{Hue, Seat, Setup};
use crate::online::Admission;
use crate::render::{ACCENT, Line};
use crate::room::RoomStatus;
use crate::text::{Language, say};

/// A longer time is not counted down.
const LONGEST_COUNTDOWN: Duration = Duration::from_secs(3600);

#[derive(PartialEq)]
pub(super) struct StatusText {
    /// To follow the titles.
    pub tags: Vec<(String, Hue)>,
    /// In place of the keys, while there is nothing to do with them.
    pub waiting: Option<String>,
}

impl StatusText {
    pub fn new(
        admission: &Admission,
        setup: &Setup,
        status: &RoomStatus,
        now: Instant,
        language: Language,
    ) -> Self {
        let names = |seats: &[Seat]| {
            seats.iter().map(|&seat| setup.name(seat)).collect::<Vec<_>>().join(", ")
        };
        let has_turn = admission.seat.is_some_and(|seat| status.turn.contains(&seat));
        let mut tags = Vec::new();
        if has_turn {
            tags.push((say!(language, "status-your-turn"), Hue::Green));
        }
        if let Some(left) = time_left(admission, status, now) {
            let seconds = left.as_millis().div_ceil(1000);
            tags.push((format!("{}:{:02}", seconds / 60, seconds % 60), Hue::Orange));
        }
        tags.push((admission.summary.record.name.clone(), Hue::Muted));
        if status.onlookers > 0 {
            tags.push((say!(language, "status-onlookers", count = status.onlookers), Hue::Muted));
        }
        let is_real_time = admission.summary.mode(language).is_real_time();
        let waiting = match (&status.absent[..], &status.turn[..]) {
            _ if status.is_over || has_turn => None,
            (absent @ [_, ..], _) if status.is_gathering => {
                Some(say!(language, "status-waiting", names = names(absent)))
            }
            (absent @ [_, ..], _) if is_real_time || admission.seat.is_none() => {
                Some(say!(language, "status-left", names = names(absent)))
            }
            (absent @ [_, ..], _) => Some(say!(language, "status-away", names = names(absent))),
            _ if admission.seat.is_none() => Some(say!(language, "status-watching")),
            (_, turn @ [_, ..]) => Some(say!(language, "status-waiting", names = names(turn))),
            _ => None,
        };
        Self { tags, waiting }
    }

    /// `title` with as many tags as fit in `columns`.
    pub fn after(&self, title: Line, columns: u16) -> Line {
        self.tags.iter().fold(title, |line, (text, hue)| {
            let longer = line.clone().and(" · ", Hue::Ink).and(text, *hue);
            if longer.width() <= columns { longer } else { line }
        })
    }

    pub fn footer(&self, columns: u16) -> Option<Vec<Line>> {
        self.waiting.as_ref().map(|text| Line::wrapped(text, ACCENT, columns))
    }
}

/// When the countdown next shows another second.
pub(super) fn countdown_changes_at(
    admission: &Admission,
    status: &RoomStatus,
    now: Instant,
) -> Option<Instant> {
    let (_, deadline) = status.forfeit.filter(|_| admission.seat.is_some())?;
    let left = deadline.checked_duration_since(now + Duration::from_millis(1))?;
    Some(deadline - Duration::from_secs(left.min(LONGEST_COUNTDOWN).as_secs()))
}

/// Onlookers get none, as a crowd of them would all wake at once for each second.
fn time_left(admission: &Admission, status: &RoomStatus, now: Instant) -> Option<Duration> {
    let (_, deadline) = status.forfeit.filter(|_| admission.seat.is_some())?;
    Some(deadline.saturating_duration_since(now)).filter(|left| *left <= LONGEST_COUNTDOWN)
}
