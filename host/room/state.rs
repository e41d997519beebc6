//! A room's parts, and what it does whichever way time passes: thinking, saving, rewinding and finishing.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::attendance::Attendance;
use super::clock::Clock;
use super::computer::{Computer, ComputerRole, Question};
use super::countdown::Countdown;
use super::drivers::Drivers;
use super::finished_match::FinishedMatch;
use super::house_rules::HouseRules;
use super::members::{Hint, Members, RoomNotice};
use super::ranking::{MatchResult, ScoreToBeat};
use super::saving::MatchSaver;
use crate::arcade::{Job, Workers};
use crate::contract::{Pace, Plan, Seat, Step, View};
use crate::error::{Kind, Result};
use crate::play::{Foul, Match, Mind, Moment};
use crate::progress::Progress;
use crate::recording::Recording;
use crate::store::{Challenge, MatchId, Name};
use crate::text::{Language, phrase};

/// Dropping it saves the match.
pub(crate) struct Room {
    pub played: Match,
    /// `None` if nothing is stored.
    pub(super) id: Option<MatchId>,
    /// The view by which the room itself goes. It is one that a client asks for anyway, so it costs nothing.
    pub viewpoint: (Option<Seat>, Language),
    pub(super) clock: Clock,
    pub(super) countdown: Countdown,
    pub(super) drivers: Drivers,
    pub(super) computer: Computer,
    /// The bots that have lost by breaking a rule.
    pub fouls: Vec<(Seat, Foul)>,
    pub to_beat: Option<ScoreToBeat>,
    /// The computer's decisions since a person could last act.
    pub(super) decisions_in_a_row: u32,
    pub(super) members: Members,
    /// `Some` in a server's room.
    pub(super) attendance: Option<Attendance>,
    pub(super) rules: HouseRules,
    pub(super) hint: Option<Hint>,
    /// The inputs there had been when the hint was asked for. Its steps start from there.
    pub(super) hint_inputs: usize,
    /// `None` if nothing is stored, and while a job has it.
    pub(super) saver: Option<MatchSaver>,
    pub(super) next_save: Option<Instant>,
    pub(super) result: Option<MatchResult>,
    workers: Workers,
    thinkers: Workers,
    rewinding: Option<Job<(Option<MatchSaver>, Result<Match>)>>,
    finishing: Option<Job<(Option<MatchSaver>, MatchResult)>>,
    crash_recording: Option<PathBuf>,
}

impl Room {
    /// A room that stores nothing. For simulated time, give it [`Workers::INLINE`].
    pub fn new(played: Match, role: ComputerRole, workers: Workers) -> Self {
        Self {
            viewpoint: (None, Language::English),
            clock: Clock::new(played.rules().tick_rate),
            countdown: Countdown::default(),
            id: None,
            fouls: Vec::new(),
            to_beat: None,
            drivers: role.drivers(&played),
            computer: Computer::new(&played, role),
            decisions_in_a_row: 0,
            members: Members::default(),
            rules: HouseRules::new(&played, None, false),
            hint: None,
            hint_inputs: 0,
            saver: None,
            next_save: None,
            result: None,
            attendance: None,
            thinkers: workers.clone(),
            workers,
            rewinding: None,
            finishing: None,
            crash_recording: None,
            played,
        }
    }

    /// Has the computer think on other threads than those that store and rewind.
    pub fn thinking_on(mut self, thinkers: Workers) -> Self {
        self.thinkers = thinkers;
        self
    }

    /// Says who decides for `seat`, if that is no person's.
    pub fn set_mind(&mut self, seat: Seat, mind: Mind) {
        self.computer.minds.insert(seat, mind);
    }

    /// Has a real-time match count down for this long before it starts, and after each pause.
    pub fn set_countdown(&mut self, length: Duration) {
        if self.played.rules().is_real_time() {
            self.countdown = Countdown::new(length);
        }
    }

    /// The daily challenge that it is of, if any.
    pub fn challenge(&self) -> Option<Challenge> {
        self.rules.challenge
    }

    pub(super) fn saved_by(mut self, saver: MatchSaver, is_practice: bool) -> Self {
        self.rules = HouseRules::new(&self.played, Some(&saver.context.metadata), is_practice);
        self.to_beat = ScoreToBeat::of(&self.played, &saver.context);
        self.id = saver.id();
        self.saver = Some(saver);
        self
    }

    /// All views agree on the pace, on whose turn it is, and on the outcome.
    pub fn view(&mut self) -> Result<Arc<View>> {
        self.fill_vacancies();
        self.played.view(self.viewpoint.0, self.viewpoint.1)
    }

    pub(super) fn fill_vacancies(&mut self) {
        if self.computer.role == ComputerRole::Opponents {
            self.drivers.fill_vacancies(&self.played);
        }
    }

    /// Takes the computer's answer if it is ready, and asks what is due next: a hint first, and then, with
    /// `for_seats`, the computer's own moves. If it fails for a seat, it gives that up.
    pub(super) fn think(&mut self, view: &View, for_seats: bool) -> Result<()> {
        loop {
            match self.computer.take_answer(&self.played) {
                Some((question, advice)) if question.is_hint => {
                    self.take_hint(question.seat, advice.map(Result::unwrap_or_default));
                }
                Some((Question { seat, .. }, advice)) => {
                    match advice.inspect_err(|_| self.drivers.give_to_person(seat))? {
                        Ok(plan) => self.drivers.adopt(&self.played, seat, plan.steps),
                        Err(foul) => return self.disqualify(seat, foul),
                    }
                }
                None if self.computer.is_thinking() => return Ok(()),
                None => {}
            }
            let mode = self.played.rules();
            let question = match self.hint {
                Some(Hint::Wanted(seat)) if mode.is_real_time() || view.pace != Pace::Animating => {
                    Some(Question {
                        seat,
                        mind: Mind::Strength(mode.top_strength().unwrap_or(0)),
                        is_hint: true,
                    })
                }
                _ if for_seats => self.next_question(view),
                _ => None,
            };
            let Some(question) = question else { return Ok(()) };
            if question.is_hint {
                self.hint_inputs = self.played.timeline().end().inputs;
            }
            self.computer.ask(&self.played, question, &self.thinkers, &self.members.waker());
        }
    }

    /// What the computer has to decide for one of its seats now, if anything.
    pub(super) fn next_question(&mut self, view: &View) -> Option<Question> {
        self.drivers.next_to_plan(&self.played, view).map(|seat| self.computer.question_for(seat))
    }

    /// The bot in `seat` forfeits.
    pub(super) fn disqualify(&mut self, seat: Seat, foul: Foul) -> Result<()> {
        self.played.concede(seat, true)?;
        // Otherwise the end screen says why.
        if !self.played.is_resigned() {
            self.computer.minds.remove(&seat);
            self.members.tell(&RoomNotice::Foul(foul.told(self.played.setup().name(seat))));
        }
        self.members.waker().wake();
        self.fouls.push((seat, foul));
        Ok(())
    }

    fn take_hint(&mut self, seat: Seat, plan: Result<Plan>) {
        if self.hint.take_if(|hint| *hint == Hint::Wanted(seat)).is_none() {
            return;
        }
        let is_advice = |plan: &Plan| {
            !plan.cells.is_empty() || plan.steps.iter().any(|step| matches!(step, Step::Send(_)))
        };
        match plan {
            Ok(plan) if is_advice(&plan) => {
                self.hint = Some(Hint::Ready(seat, plan));
                self.mark_practice();
            }
            Ok(_) => self.members.tell(&RoomNotice::NoHint(phrase!("hint-none"))),
            Err(error) => self.members.tell(&RoomNotice::NoHint(error.into_phrase())),
        }
    }

    fn mark_practice(&mut self) {
        if self.rules.note_help() {
            self.saver.iter_mut().for_each(|saver| saver.mark_practice(&self.played));
        }
    }

    /// Appends what has happened to the save.
    pub fn save(&mut self) {
        let Some(saver) = &mut self.saver else { return };
        saver.append(&self.played, self.rules.is_practice);
        for warning in saver.take_warnings() {
            self.members.tell(&RoomNotice::StoreWarning(warning));
        }
    }

    /// Saves it, and returns whether that has worked, so that dropping the room loses nothing.
    pub fn save_for_now(&mut self) -> bool {
        self.save();
        self.saver.as_ref().is_some_and(|saver| !saver.lacks_inputs(&self.played))
    }

    /// Whether Continue will find the match as it stands, once the room is closed.
    pub fn can_be_continued(&self) -> bool {
        self.saver.as_ref().is_some_and(|saver| saver.can_be_continued(&self.played))
    }

    /// After a fault, exports a recording that reproduces it. The match is not offered again.
    pub fn crash_recording(&mut self) -> Option<PathBuf> {
        self.played.fault().filter(|error| error.is_fault())?;
        if let Some(saver) = self.saver.as_mut().filter(|_| self.crash_recording.is_none()) {
            let recording = Recording::of(&mut self.played, self.rules.is_practice);
            self.crash_recording = saver.keep_crash(self.played.game(), &recording);
        }
        self.crash_recording.clone()
    }

    pub(super) fn start_rewind(&mut self, target: Moment) -> Progress {
        self.save();
        let replay = self.played.rewinding(target);
        let mut saver = self.saver.take();
        let job = self.workers.start(&self.members.waker(), move |progress| {
            let earlier = replay(progress);
            if let (Some(saver), Ok(earlier)) = (&mut saver, &earlier) {
                saver.rewind(earlier);
            }
            (saver, earlier)
        });
        self.rewinding.insert(job).progress.clone()
    }

    /// Stores the result of a match that has an outcome, unless that has been done. Returns it once it has.
    pub fn finish(&mut self) -> Result<Option<&MatchResult>> {
        if self.result.is_none()
            && !self.has_job()
            && let Some(finished) = FinishedMatch::of(&mut self.played, &self.rules)?
        {
            let mut saver = self.saver.take();
            self.finishing = Some(self.workers.start(&self.members.waker(), move |_| {
                let result = Arc::new(finished).store(saver.as_mut());
                (saver, result)
            }));
        }
        self.collect_jobs();
        Ok(self.result.as_ref())
    }

    /// Looks up the result of a match that was stored earlier as `id`.
    pub(super) fn reviewed(mut self, id: MatchId) -> Result<Self> {
        let finished = FinishedMatch::of(&mut self.played, &self.rules)?;
        let (finished, saver) =
            finished.zip(self.saver.as_mut()).ok_or_else(|| phrase!("report-no-recording"))?;
        self.result = Some(finished.look_up(id, &mut saver.context)?);
        self.id = Some(id);
        Ok(self)
    }

    /// Starts giving a guest's result a name. Until that is stored, there is no result.
    pub(super) fn name_guest(&mut self, name: Name) {
        let Some(mut result) = self.result.take() else { return };
        let saver = self.saver.take();
        self.finishing = Some(self.workers.start(&self.members.waker(), move |_| {
            saver.iter().for_each(|saver| result.name_guest(&saver.context.store, &name));
            (saver, result)
        }));
    }

    /// The stored result, once there is one.
    pub fn result(&self) -> Option<&MatchResult> {
        self.result.as_ref()
    }

    /// Stores all that is left to store of a match that has stopped, and waits for that. Returns `false` if the
    /// machine has stopped it, as for lack of memory: its save is then free to be resumed.
    pub fn conclude(&mut self) -> bool {
        match self.finish().map(drop) {
            Err(error) if error.kind() == Kind::Environment => {
                self.attendance.iter_mut().for_each(Attendance::stop_reporting);
                self.close_save();
                return false;
            }
            Err(_) if self.crash_recording().is_none() => {
                self.saver.iter_mut().for_each(MatchSaver::discard);
            }
            _ => {}
        }
        if let Some((saver, result)) = self.finishing.take().and_then(Job::wait) {
            (self.saver, self.result) = (saver, Some(result));
        }
        self.members.waker().wake();
        true
    }

    fn close_save(&mut self) {
        let saver = self.saver.take();
        saver.into_iter().for_each(|saver| saver.close(&self.played, self.rules.is_practice));
    }

    /// Whether it is being rewound, or its result is being stored.
    pub fn has_job(&self) -> bool {
        self.rewinding.is_some() || self.finishing.is_some()
    }

    pub(super) fn collect_jobs(&mut self) {
        if let Some((saver, result)) = Job::take_result(&mut self.finishing) {
            (self.saver, self.result) = (saver, Some(result));
        }
        if let Some(rewound) = Job::take_result(&mut self.rewinding) {
            self.end_rewind(rewound);
        }
    }

    fn end_rewind(&mut self, (saver, earlier): (Option<MatchSaver>, Result<Match>)) {
        self.id = saver.as_ref().and_then(MatchSaver::id).or(self.id);
        self.saver = saver;
        match earlier {
            Ok(earlier) => {
                self.drivers = self.computer.role.drivers(&earlier);
                self.computer = self.computer.afresh();
                self.played = earlier;
                self.fouls.clear();
                (self.result, self.hint, self.crash_recording) = (None, None, None);
                self.rules.note_help();
                self.members.tell(&RoomNotice::Rewound);
            }
            Err(error) => self.members.tell(&RoomNotice::RewindFailed(error)),
        }
    }
}

impl Drop for Room {
    /// The program may be about to end, so it waits for the jobs that write.
    fn drop(&mut self) {
        if let Some(job) = self.rewinding.take() {
            job.progress.cancel();
            job.wait().into_iter().for_each(|rewound| self.end_rewind(rewound));
        }
        self.finishing.take().map(Job::wait);
        self.close_save();
    }
}
