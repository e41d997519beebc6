//! Runs a room by the real time that its clients pass in.

use std::time::{Duration, Instant};

use super::house_rules::Request;
use super::members::{Member, RoomNotice};
use super::state::Room;
use crate::contract::{Pace, View};
use crate::error::Result;
use crate::sync::soonest;
use crate::text::Phrase;

/// Twice a second, so that a host that is killed has lost under one.
const SAVE_EVERY: Duration = Duration::from_millis(500);
/// How long a save that is due waits for a key or a tick to wake the room.
const SAVE_DELAY: Duration = Duration::from_millis(350);
/// A slow game must not keep the keys waiting for longer than this while it catches up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(20);
/// The most ticks that are slept through.
const LONGEST_QUIET: u32 = 3600;

impl Room {
    /// Brings the room up to `now`. An error ends the match; a failure of the computer player does not.
    pub(super) fn advance(&mut self, now: Instant) -> Result<()> {
        self.collect_jobs();
        let ran = self.attend(now).and_then(|()| self.run_clock(now));
        let ran = ran.and(self.attend(now)).inspect_err(|_| self.clock.stop());
        if self.next_save.is_none_or(|due| due <= now) {
            self.next_save = Some(now + SAVE_EVERY);
            self.save();
        }
        ran
    }

    /// When it next needs [`advance`](Self::advance), if no client acts and no job ends.
    pub(super) fn wake_at(&self) -> Option<Instant> {
        let lacks_inputs =
            self.saver.as_ref().is_some_and(|saver| saver.lacks_inputs(&self.played));
        let tick = self.clock.wake_at().filter(|_| !self.computer.stops_clock());
        let save = self.next_save.filter(|_| lacks_inputs).map(|due| due + SAVE_DELAY);
        let forfeit = self.attendance.as_ref().and_then(|each| Some(each.status.forfeit?.1));
        soonest([tick, save, forfeit, self.countdown.wake_at()])
    }

    /// Why `member` cannot have `request` now.
    pub(super) fn refusal(&self, member: &Member, request: Request) -> Option<Phrase> {
        let holds = |seat| member.seats.contains(&seat);
        let plays_alone = self.attendance.is_none() && self.played.setup().people().all(holds);
        self.rules.refusal(
            request,
            plays_alone,
            member.seats.iter().any(|&seat| !self.played.has_left(seat)),
            self.result.is_some() || self.played.fault().is_some(),
        )
    }

    /// Whether its players are away from it, so that a countdown is due when they return.
    fn is_interrupted(&self) -> bool {
        let pauses = |member: &Member| {
            member.is_cut_off
                || member.wants_pause && self.refusal(member, Request::Pause).is_none()
        };
        let is_gathering = self.attendance.as_ref().is_some_and(|each| each.status.is_gathering);
        is_gathering || self.members.by_id.values().any(pauses)
    }

    fn is_paused(&self) -> bool {
        // Advice on a world that moves would be stale before it was read.
        let is_hinting = self.hint.is_some() && self.played.rules().is_real_time();
        is_hinting || self.has_job() || self.countdown.is_due() || self.is_interrupted()
    }

    fn run_clock(&mut self, now: Instant) -> Result<()> {
        let began = Instant::now();
        if self.is_interrupted() {
            self.countdown.reset()
        } else {
            self.countdown.advance(now)
        }
        loop {
            let view = self.view()?;
            if view.outcome.is_some() {
                self.clock.stop();
                self.countdown.cancel();
                return self.finish().map(drop);
            }
            if let Err(error) = self.think(&view, !self.is_paused()) {
                self.members.tell(&RoomNotice::ComputerFailed(error));
            }
            if self.is_paused() || view.pace == Pace::Idle && !self.drivers.has_plan() {
                self.clock.stop();
                return Ok(());
            }
            self.clock.start(now);
            let batch = self.largest_batch(&view)?;
            self.clock.sleep_through(batch);
            if self.computer.stops_clock() || began.elapsed() > LONGEST_CATCH_UP {
                return Ok(());
            }
            match self.clock.take_due(now) {
                0 => return Ok(()),
                ticks => self.drivers.play_through(&mut self.played, ticks)?,
            }
        }
    }

    /// The ticks up to the first that may change a view, or that the computer is waiting for.
    fn largest_batch(&mut self, view: &View) -> Result<u32> {
        let quiet = if view.pace == Pace::Idle { u32::MAX } else { self.played.quiet_ticks()? };
        Ok(self.drivers.largest_batch(&self.played, view).min(quiet.min(LONGEST_QUIET) + 1))
    }
}
