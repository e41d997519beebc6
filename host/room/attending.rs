//! Keeps a room's attendance: who has left, whose turn it is, and who forfeits.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use super::attendance::{Attendance, RoomStatus, Terms};
use super::mistakes::Mistakes;
use super::state::Room;
use crate::contract::{Input, Seat, Verdict, View};
use crate::error::Result;
use crate::play::{Match, Vacancy};
use crate::text::{Language, Phrase};

/// Longer than a player's own, as whoever has waited for the others may have looked away.
const SHARED_COUNTDOWN: Duration = Duration::from_secs(3);

impl Room {
    /// Makes it a server's room, in which nobody has arrived yet.
    pub fn host(&mut self, terms: Terms, now: Instant) -> Result<()> {
        self.set_countdown(SHARED_COUNTDOWN);
        for &seat in &terms.stand_ins {
            self.drivers.give_to_computer(seat);
        }
        let setup = self.played.setup();
        let people: Vec<_> = setup
            .people()
            .filter(|&seat| !terms.stand_ins.contains(&seat) && !self.played.has_left(seat))
            .collect();
        let mut told_left = BTreeSet::new();
        let mut input_sizes = BTreeMap::new();
        for (seat, size) in self.played.timeline().sizes() {
            *input_sizes.entry(seat).or_default() += size;
        }
        input_sizes.retain(|seat, _| people.contains(seat));
        let mistakes = Mistakes::made_in(&self.played)?;
        for event in self.played.timeline().events_from(0) {
            match event.input {
                Input::SeatLeft => _ = told_left.insert(event.seat),
                Input::SeatReturned => _ = told_left.remove(&event.seat),
                _ => {}
            }
        }
        // A server that was killed has dropped everyone without a word.
        if self.played.timeline().end().inputs > 0 && self.view()?.outcome.is_none() {
            for &seat in people.iter().filter(|&&seat| told_left.insert(seat)) {
                self.played.input(seat, &Input::SeatLeft)?;
            }
        }
        self.attendance = Some(Attendance {
            absent_since: people.iter().map(|&seat| (seat, now)).collect(),
            status: RoomStatus { is_gathering: true, ..RoomStatus::default() },
            moves: self.played.moves().len(),
            input_sizes,
            mistakes,
            terms,
            people,
            told_left,
            reseated: Vec::new(),
        });
        self.attend(now)
    }

    /// Does something made of inputs for `seat`, whose player reads `language`.
    pub(super) fn act(
        &mut self,
        (seat, language): (Seat, Language),
        act: impl FnOnce(&mut Match) -> Result<Verdict>,
    ) -> Result<Verdict> {
        let (played, Some(attendance)) = (&mut self.played, &mut self.attendance) else {
            return act(&mut self.played);
        };
        let (size, is_real_time) = (played.timeline().size(), played.rules().is_real_time());
        let resigned = played.resignations().len();
        let verdict = if is_real_time {
            act(played)
        } else {
            attendance.mistakes.watch(played, (seat, language), act)
        }?;
        *attendance.input_sizes.entry(seat).or_default() += played.timeline().size() - size;
        // A move that another player has seen must outlast a kill.
        if verdict == Verdict::Moved && !is_real_time || played.resignations().len() > resigned {
            self.save();
        }
        Ok(verdict)
    }

    /// Has `seat` lose the match, if that goes on.
    pub fn forfeit(&mut self, seat: Seat) -> Result<()> {
        if self.view()?.outcome.is_none() {
            self.played.concede(seat, true)?;
            self.save();
        }
        self.finish().map(drop)
    }

    /// Stops the match with no result. Whoever is in it is shown `reason`.
    pub fn call_off(&mut self, reason: Phrase, now: Instant) {
        self.played.call_off(reason.into());
        let _ = self.attend(now);
    }

    /// Does what a client would, for a server's room that may have none. Each of the `losers` forfeits, as soon as the match needs them.
    pub fn tend(&mut self, losers: &[Seat], now: Instant) -> Result<()> {
        if let Some(attendance) = &mut self.attendance {
            attendance.terms.gone.extend(losers);
        }
        let done = self.attend(now).and_then(|()| {
            if self.members.by_id.values().all(|member| member.seats.is_empty()) {
                self.settle()?;
            }
            self.view()?.outcome.is_some().then(|| self.finish()).transpose().map(drop)
        });
        let attended = self.attend(now);
        self.members.waker().wake();
        done.and(attended)
    }

    /// Tells the game who has come and gone, has whoever is late forfeit, and reports any change.
    pub(super) fn attend(&mut self, now: Instant) -> Result<()> {
        let Some(mut attendance) = self.attendance.take() else { return Ok(()) };
        let before = attendance.status.clone();
        let attended = attendance.update(self, now);
        let status = &mut attendance.status;
        status.onlookers = self.members.by_id.values().filter(|each| each.seats.is_empty()).count();
        status.is_over |= attended.is_err();
        if status.is_over {
            (status.turn, status.forfeit) = (Vec::new(), None);
        }
        if *status != before {
            (attendance.terms.report)(status);
            self.members.waker().wake();
        }
        self.attendance = Some(attendance);
        attended
    }
}

impl Attendance {
    /// For a room that another is about to replace.
    pub fn stop_reporting(&mut self) {
        self.terms.report = Box::new(|_| {});
    }

    fn update(&mut self, room: &mut Room, now: Instant) -> Result<()> {
        while room.view()?.outcome.is_none() {
            self.note_withdrawals(room)?;
            self.note_presence(room, now)?;
            let view = room.view()?;
            self.note_turn(room, &view, now);
            self.status.forfeit = self.next_forfeit(room, &view, now);
            match self.status.forfeit {
                Some((seat, at)) if at <= now => room.forfeit(seat)?,
                _ => break,
            }
        }
        self.status.is_over = room.view()?.outcome.is_some();
        Ok(())
    }

    /// Stops waiting for those who have resigned or forfeited.
    fn note_withdrawals(&mut self, room: &mut Room) -> Result<()> {
        for left in
            room.played.resignations().to_vec().into_iter().skip(self.status.withdrawn.len())
        {
            self.people.retain(|&seat| seat != left.loser);
            self.absent_since.remove(&left.loser);
            self.input_sizes.remove(&left.loser);
            self.status.withdrawn.push(left.loser);
            if left.vacancy == Vacancy::Computer && self.told_left.remove(&left.loser) {
                room.played.input(left.loser, &Input::SeatReturned)?;
            }
        }
        Ok(())
    }

    fn note_presence(&mut self, room: &mut Room, now: Instant) -> Result<()> {
        let was_empty = self.is_empty();
        for &seat in &self.people {
            if room.members.holds(seat) {
                self.absent_since.remove(&seat);
                if self.told_left.remove(&seat) {
                    room.played.input(seat, &Input::SeatReturned)?;
                }
            } else if let Entry::Vacant(absence) = self.absent_since.entry(seat) {
                absence.insert(now);
                self.told_left.insert(seat);
                room.played.input(seat, &Input::SeatLeft)?;
            }
        }
        // Time away counts from when somebody is kept waiting.
        if was_empty && !self.is_empty() {
            self.absent_since.values_mut().for_each(|since| *since = now);
        }
        self.status.absent = self.absent_since.keys().copied().collect();
        let view = room.view()?;
        let lacks_someone = self.absent_since.keys().any(|&seat| is_needed(room, &view, seat));
        self.status.is_gathering = room.played.rules().is_real_time()
            && (self.is_empty() || self.status.is_gathering && lacks_someone);
        if self.status.is_gathering {
            room.countdown.reset();
        }
        Ok(())
    }

    fn note_turn(&mut self, room: &Room, view: &View, now: Instant) {
        if room.played.rules().is_real_time() {
            return;
        }
        let turn: Vec<_> =
            view.active.iter().copied().filter(|seat| self.people.contains(seat)).collect();
        let moves = room.played.moves().len();
        if self.status.turn_used.is_none() {
            self.status.turn_used = Some((now, self.terms.turn_used));
        } else if turn != self.status.turn || moves != self.moves {
            self.status.turn_used = Some((now, Duration::ZERO));
        }
        (self.status.turn, self.moves) = (turn, moves);
    }

    fn next_forfeit(&self, room: &Room, view: &View, now: Instant) -> Option<(Seat, Instant)> {
        let Terms { return_within, turn_within, most_input_size, .. } = self.terms;
        let resignations = room.played.resignations();
        let is_vacant = |seat| {
            resignations.iter().any(|left| left.loser == seat && left.vacancy != Vacancy::Computer)
        };
        let has_failed =
            |seat| !self.people.contains(&seat) && room.drivers.is_person(seat) && !is_vacant(seat);
        let is_flooding =
            |seat| self.input_sizes.get(&seat).is_some_and(|size| *size > most_input_size);
        let is_gone = |seat| {
            self.terms.gone.contains(&seat)
                && self.people.contains(&seat)
                && is_needed(room, view, seat)
        };
        let at_once = room
            .played
            .setup()
            .seats()
            .find(|&seat| has_failed(seat) || is_flooding(seat) || is_gone(seat));
        // With only the computer left, the last to leave ends the match.
        let last = resignations.last().filter(|_| self.people.is_empty()).map(|left| left.loser);
        if let Some(seat) = last.or(at_once) {
            return Some((seat, now));
        }
        let missed = self
            .absent_since
            .iter()
            .filter(|(seat, _)| self.is_empty() || is_needed(room, view, **seat));
        let longest_away = missed.min_by_key(|(_, since)| **since);
        let Some((began, used)) = self.status.turn_used else {
            let allowed = if self.is_empty() { turn_within } else { return_within };
            return longest_away.map(|(&seat, &since)| (seat, since + allowed));
        };
        // While nobody is there, neither the computer's turn nor an animation comes to its end.
        let late = self
            .status
            .turn
            .first()
            .or(longest_away.map(|(seat, _)| seat).filter(|_| self.is_empty()));
        late.map(|&seat| (seat, began + turn_within.saturating_sub(used)))
    }

    fn is_empty(&self) -> bool {
        self.absent_since.len() == self.people.len()
    }
}

/// False for a player whom a match of three or more can do without just now, as one who has been eliminated.
fn is_needed(room: &Room, view: &View, seat: Seat) -> bool {
    let is_open_to_all = view.active.is_empty() && room.played.rules().is_real_time();
    room.played.setup().players.len() <= 2 || is_open_to_all || view.active.contains(&seat)
}
