use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use super::resignation::{Resignation, Resignations, Vacancy};
use super::timeline::{LONGEST_MATCH, Moment, Tail, Timeline};
use crate::catalog::Game;
use crate::contract::{Input, LONGEST_LINE, Mode, Plan, Seat, Setup, StartError, Verdict, View};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::sandbox::{Fault, Guest, Limits, Usage};
use crate::text::{Language, phrase};

/// The most ticks in one call. It sets how soon a long replay notices that it was cancelled.
const LARGEST_BATCH: u32 = 1024;
/// More than a view can hold the answers to.
const MOST_REJECTED: usize = 512;

/// One match of a game, in a sandbox of its own. It has no clock: time is what [`tick`](Self::tick) says.
///
/// Once the game has trapped or passed a limit, every call returns that same error.
pub struct Match {
    game: Game,
    mode: usize,
    setup: Setup,
    guest: Guest,
    fault: Option<Error>,
    timeline: Timeline,
    /// For each completed move, the inputs up to and including its last, and who made it.
    moves: Vec<(usize, Seat)>,
    /// For each seat, the inputs up to and including the last that its player meant, and what came of it.
    last_verdicts: Vec<Option<(usize, Verdict)>>,
    /// The indexes of the inputs that the game has rejected lately.
    rejected: VecDeque<usize>,
    resignations: Resignations,
    held: Vec<(Seat, String)>,
    largest_batch: u32,
    has_scenes: bool,
    /// The views given since the state last changed.
    views: Vec<(Option<Seat>, Language, Arc<View>)>,
    /// The tick up to which the game has said that its views stay as they are, if no input comes.
    quiet_until: Option<u32>,
    /// Once the game has used this much fuel in all, it is called no more.
    fuel_ration: u64,
}

impl Match {
    /// Fails unless `mode`, or else the first, starts and shows its first view.
    pub(crate) fn try_out(game: &Game, mode: Option<&str>) -> Result<Self> {
        let setup = game.setup(mode, 1, &[], Language::English)?;
        let mut played = Self::start(game, &setup)?;
        played.view(None, Language::English).map(|_| played)
    }

    /// Starts a match.
    pub fn start(game: &Game, setup: &Setup) -> Result<Self> {
        let mode_index = game.mode_index(Some(&setup.mode))?;
        let mode = &game.manifest(Language::English).modes[mode_index];
        if !setup.suits(mode) {
            return Err(phrase!("setup-unsuited", game = game.title()).into());
        }
        let stopped = |fault| stopped(game, fault);
        let mut guest = game.program().instantiate(setup.seed, mode.tick_rate).map_err(stopped)?;
        guest
            .start(&setup.as_told(mode))
            .map_err(stopped)?
            .map_err(|error| refused(game, error))?;
        Ok(Self {
            game: game.clone(),
            mode: mode_index,
            setup: setup.clone(),
            guest,
            fault: None,
            timeline: Timeline::default(),
            moves: Vec::new(),
            last_verdicts: vec![None; setup.players.len()],
            rejected: VecDeque::new(),
            resignations: Resignations::default(),
            held: Vec::new(),
            largest_batch: if game.program().reads_the_clock() { 1 } else { LARGEST_BATCH },
            has_scenes: false,
            views: Vec::new(),
            quiet_until: None,
            fuel_ration: u64::MAX,
        })
    }

    /// Delivers one input from `seat`.
    pub fn input(&mut self, seat: Seat, input: &Input) -> Result<Verdict> {
        self.check_seat(seat)?;
        if matches!(input, Input::Line(line) if line.len() > LONGEST_LINE) {
            return Err(phrase!("line-too-long", limit = LONGEST_LINE).into());
        }
        // Once a seat has withdrawn, a view is what tells whether the match can go on.
        let is_open = (input.concedes() || !self.resignations.all.is_empty())
            && self.view(None, Language::English)?.outcome.is_none();
        self.forget_views();
        self.check_alive()?;
        self.check_size()?;
        // Recorded first, so that a recording also holds the input that trapped.
        self.timeline.push(seat, input);
        self.track_holding(seat, input);
        let verdict = if is_open && input.concedes() {
            self.take_resignation(seat, input).map_err(|fault| self.stop(fault))?
        } else if self.resignations.has_ended || input.concedes() {
            Verdict::Rejected
        } else {
            self.guest.input(seat, input).map_err(|fault| self.stop(fault))?
        };
        if !matches!(input, Input::Release(_) | Input::SeatLeft | Input::SeatReturned) {
            self.last_verdicts[usize::from(seat)] = Some((self.timeline.end().inputs, verdict));
            if verdict == Verdict::Rejected {
                self.rejected.drain(..self.rejected.len().saturating_sub(MOST_REJECTED));
                self.rejected.push_back(self.timeline.end().inputs - 1);
            }
        }
        if verdict == Verdict::Moved {
            self.moves.push((self.timeline.end().inputs, seat));
        }
        Ok(verdict)
    }

    fn take_resignation(&mut self, loser: Seat, input: &Input) -> Result<Verdict, Fault> {
        let has_left = self.resignations.of(loser).is_some();
        let (is_forfeit, vacancy) = match *input {
            Input::Withdraw { .. } if has_left => return Ok(Verdict::Rejected),
            Input::Withdraw { is_forfeit } if self.guest.remove_seat(loser)? => {
                (is_forfeit, Vacancy::Removed)
            }
            Input::Withdraw { is_forfeit } if self.rules().top_strength().is_some() => {
                (is_forfeit, Vacancy::Computer)
            }
            Input::Withdraw { is_forfeit } => (is_forfeit, Vacancy::Empty),
            _ => {
                let is_forfeit = *input == Input::Forfeit;
                // So that the game draws its own last board, which may reveal what was hidden.
                if is_forfeit && let Some(action) = self.resign_action() {
                    self.guest.input(loser, &Input::Press(action))?;
                }
                self.resignations.has_ended = true;
                (is_forfeit, Vacancy::Empty)
            }
        };
        if !has_left {
            self.resignations.all.push(Resignation { loser, is_forfeit, vacancy });
        }
        Ok(Verdict::Moved)
    }

    /// Lets `ticks` ticks pass. It fails only where ticking one at a time would.
    pub fn tick(&mut self, mut ticks: u32) -> Result<()> {
        while ticks > 0 {
            self.check_alive()?;
            let (before, batch) = (self.timeline.end(), ticks.min(self.largest_batch));
            if self.quiet_until < Some(before.ticks + batch) {
                self.forget_views();
            }
            self.timeline
                .advance(batch)
                .ok_or_else(|| phrase!("match-too-long", limit = LONGEST_MATCH))?;
            match self.guest.tick(batch) {
                Ok(()) => ticks -= batch,
                // A batch has the fuel of one call, which its ticks may need one by one.
                Err(fault) if batch > 1 => self.start_over_unbatched(before, fault)?,
                Err(fault) => return Err(self.stop(fault)),
            }
        }
        Ok(())
    }

    /// What `seat` sees, or with `None` an onlooker.
    pub fn view(&mut self, seat: Option<Seat>, language: Language) -> Result<Arc<View>> {
        self.check_alive()?;
        if let Some((.., view)) =
            self.views.iter().find(|known| (known.0, known.1) == (seat, language))
        {
            return Ok(Arc::clone(view));
        }
        let view = Arc::new(self.fresh_view(seat, language)?);
        self.views.push((seat, language, Arc::clone(&view)));
        Ok(view)
    }

    /// What the computer player would do in `seat`. `strength` is an index into the mode's strengths.
    ///
    /// It thinks in this match's own sandbox, so a trap ends the match.
    pub fn suggest(&mut self, seat: Seat, strength: u8, seed: u64) -> Result<Plan> {
        self.check_alive().and(self.check_seat(seat))?;
        if self.rules().top_strength().is_none_or(|top| strength > top) {
            return Err(phrase!("no-computer-player", mode = &self.setup.mode).into());
        }
        if self.rules().is_advised_at_random {
            return self.random_move(seat, seed);
        }
        self.guest.suggest(seat, strength, seed).map_err(|fault| self.stop(fault))
    }

    /// The ticks that have passed.
    pub fn ticks(&self) -> u64 {
        self.timeline.end().ticks.into()
    }

    /// The last lines that the game logged, safe to print.
    pub fn log(&self) -> Vec<String> {
        self.guest.log()
    }

    pub(crate) fn log_end(&self, bytes: u64) -> Vec<String> {
        self.guest.log_end(bytes)
    }

    /// How many ticks can pass, if no input comes, before any view may change. Those ticks keep the views
    /// that have been given.
    pub(crate) fn quiet_ticks(&mut self) -> Result<u32> {
        let now = self.timeline.end().ticks;
        let until = match self.quiet_until {
            Some(until) => until,
            None => now.saturating_add(self.fresh_quiet_ticks()?),
        };
        self.quiet_until = Some(until);
        Ok(until - now)
    }

    /// Asks the game, and does not cache the answer.
    pub(crate) fn fresh_quiet_ticks(&mut self) -> Result<u32> {
        self.ask(Guest::quiet_ticks)
    }

    /// Makes a call that changes no state.
    pub(super) fn ask<T>(
        &mut self,
        call: impl FnOnce(&mut Guest) -> Result<T, Fault>,
    ) -> Result<T> {
        self.check_alive()?;
        call(&mut self.guest).map_err(|fault| self.stop(fault))
    }

    /// Replaces the game's instance with one that has followed the same events.
    pub(super) fn renew_instance(&mut self, progress: &Progress) -> Result<()> {
        let mut again =
            Self::replay(&self.game, &self.setup, &self.timeline, self.timeline.end(), progress)
                .inspect_err(|error| self.fault = Some(error.clone()))?;
        again.guest.succeed(&self.guest);
        self.guest = again.guest;
        Ok(())
    }

    /// Cancels every call once the game has used `fuel` more, in all calls together.
    pub(crate) fn ration_fuel(&mut self, fuel: u64) {
        self.fuel_ration = self.guest.usage().total_fuel + fuel;
    }

    /// Has every view from now on come with its scene, which costs a second call.
    pub(crate) fn show_scenes(&mut self) {
        if !std::mem::replace(&mut self.has_scenes, true) {
            self.views.clear();
        }
    }

    /// Asks the game even if nothing has changed.
    pub(crate) fn fresh_view(&mut self, seat: Option<Seat>, language: Language) -> Result<View> {
        self.check_alive().and(self.check_seat(seat.unwrap_or(0)))?;
        let mut view = self.guest.view(seat, language).map_err(|fault| self.stop(fault))?;
        self.game.preferences().iter().for_each(|preferences| preferences.apply_to(&mut view));
        let assets = Arc::clone(self.game.assets());
        for board in std::iter::once(&mut view.board).chain(&mut view.side_boards) {
            assets.derive_glyphs(board);
        }
        if self.has_scenes {
            let scene = self.guest.scene((seat, language), &view, &assets);
            view.scene = Some(scene.map_err(|fault| self.stop(fault))?);
        }
        Ok(self.resignations.apply_to(view, &self.setup, language))
    }

    /// A match that has followed `timeline` up to `until`.
    pub(crate) fn replay(
        game: &Game,
        setup: &Setup,
        timeline: &Timeline,
        until: Moment,
        progress: &Progress,
    ) -> Result<Self> {
        let mut played = Self::start(game, setup)?;
        played.follow(timeline, until, progress)?;
        Ok(played)
    }

    /// Goes on along `timeline`, which must begin with this match's own, up to `until`.
    pub(crate) fn follow(
        &mut self,
        timeline: &Timeline,
        until: Moment,
        progress: &Progress,
    ) -> Result<()> {
        let first = self.timeline.end().inputs;
        for event in timeline.events_from(first).take(until.inputs.saturating_sub(first)) {
            self.tick_until(event.tick, until, progress)?;
            self.input(event.seat, event.input)?;
        }
        self.tick_until(until.ticks, until, progress)
    }

    /// As [`follow`](Self::follow), given only what this match lacks.
    pub(super) fn follow_tail(&mut self, tail: &Tail, progress: &Progress) -> Result<()> {
        for (tick, seat, input) in &tail.inputs {
            self.tick_until(*tick, tail.end, progress)?;
            self.input(*seat, input)?;
        }
        self.tick_until(tail.end.ticks, tail.end, progress)
    }

    fn tick_until(&mut self, tick: u32, goal: Moment, progress: &Progress) -> Result<()> {
        let length = |moment: Moment| moment.inputs as u64 + u64::from(moment.ticks);
        loop {
            let now = self.timeline.end();
            progress.check()?;
            progress.report(length(now), length(goal));
            if now.ticks >= tick {
                return Ok(());
            }
            self.tick((tick - now.ticks).min(self.largest_batch))?;
        }
    }

    fn start_over_unbatched(&mut self, until: Moment, fault: Fault) -> Result<()> {
        let again = Self::start(&self.game, &self.setup).and_then(|mut again| {
            again.largest_batch = 1;
            again.has_scenes = self.has_scenes;
            again.follow(&self.timeline, until, &Progress::default()).map(|()| again)
        });
        *self = again.map_err(|_| self.stop(fault))?;
        Ok(())
    }

    fn track_holding(&mut self, seat: Seat, input: &Input) {
        let (Input::Press(action) | Input::Release(action)) = input else { return };
        self.held.retain(|held| held.0 != seat || held.1 != *action);
        if matches!(input, Input::Press(_)) && self.rules().can_hold(action) {
            self.held.push((seat, action.clone()));
        }
    }

    fn forget_views(&mut self) {
        self.views.clear();
        self.quiet_until = None;
    }

    fn check_alive(&self) -> Result<()> {
        if self.guest.usage().total_fuel > self.fuel_ration {
            return Err(Error::cancelled());
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// A computer player can send inputs without end, and the host keeps every one.
    fn check_size(&self) -> Result<()> {
        let limit = self.game.program().limits().recording_mib;
        if self.timeline.size() < Limits::bytes(limit) {
            return Ok(());
        }
        Err(phrase!("match-too-large", game = self.game.title(), limit = limit).into())
    }

    pub(crate) fn check_seat(&self, seat: Seat) -> Result<()> {
        Ok(self.setup.check_seat(seat)?)
    }

    fn stop(&mut self, fault: Fault) -> Error {
        self.fault.insert(stopped(&self.game, fault)).clone()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn mode(&self, language: Language) -> &Mode {
        &self.game.manifest(language).modes[self.mode]
    }

    pub(crate) fn mode_index(&self) -> usize {
        self.mode
    }

    /// The mode, for when its words do not matter.
    pub(crate) fn rules(&self) -> &Mode {
        self.mode(Language::English)
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(crate) fn moves(&self) -> &[(usize, Seat)] {
        &self.moves
    }

    /// The last of `seat`, or with `None` of any.
    pub(crate) fn last_verdict(&self, seat: Option<Seat>) -> Option<(usize, Verdict)> {
        let verdicts = self.setup.seats().zip(&self.last_verdicts);
        let wanted = verdicts.filter(|(each, _)| seat.is_none_or(|seat| seat == *each));
        wanted.filter_map(|(_, verdict)| *verdict).max_by_key(|(inputs, _)| *inputs)
    }

    pub(crate) fn rejected(&self) -> &VecDeque<usize> {
        &self.rejected
    }

    /// Has every call return `error` from now on.
    pub(crate) fn call_off(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    /// True if the host, and not the game, has ended the match.
    pub(crate) fn is_resigned(&self) -> bool {
        self.resignations.has_ended
    }

    /// The seats that have resigned or forfeited, the earliest first.
    pub(crate) fn resignations(&self) -> &[Resignation] {
        &self.resignations.all
    }

    pub(crate) fn has_left(&self, seat: Seat) -> bool {
        self.resignations.of(seat).is_some()
    }

    /// Stops counting as moves whatever came after `moment`.
    pub(super) fn forget_moves_after(&mut self, moment: Moment) {
        self.moves.retain(|&(inputs, _)| inputs <= moment.inputs);
    }

    pub(super) fn held(&self) -> &[(Seat, String)] {
        &self.held
    }

    pub(crate) fn fault(&self) -> Option<&Error> {
        self.fault.as_ref()
    }

    pub(crate) fn usage(&self) -> Usage {
        self.guest.usage()
    }
}

pub(super) fn stopped(game: &Game, fault: Fault) -> Error {
    fault.into_error(phrase!("game-stopped", game = game.title()))
}

fn refused(game: &Game, error: StartError) -> Error {
    let game = game.title();
    Error::from(match error {
        StartError::UnknownMode => phrase!("refused-mode", game = game),
        StartError::WrongPlayers => phrase!("refused-players", game = game),
        StartError::BadSettings(ids) => {
            phrase!("refused-settings", game = game, settings = ids.join(", "))
        }
    })
}

impl fmt::Debug for Match {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Match");
        fields.field("game", &self.game).field("setup", &self.setup).finish_non_exhaustive()
    }
}
