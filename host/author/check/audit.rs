//! Goes through a match, stopping often to hold its views to the rules.

use super::advice::ask_for_advice;
use super::compare::{difference, first_difference};
use super::history::History;
use super::replays::{ReplayComparer, SeatViews, is_milestone, seat_views};
use super::report::{Report, Reproduction};
use super::rule::Rule;
use super::{drawing, extras, moves, quiet, words};
use crate::catalog::Game;
use crate::contract::{Pace, Seat, Setup};
use crate::error::{Error, Result};
use crate::play::{LONGEST_ANIMATION, Match, Moment, Timeline};
use crate::progress::Progress;
use crate::render::view::smallest_size;
use crate::text::{Language, Phrase, phrase};

const WINDOW: (u16, u16) = (80, 24);
/// How many of a match's animations are followed to their end, besides those at milestones.
const ANIMATIONS_FOLLOWED: u32 = 8;
/// A prime, so that the checks of quiet time meet every phase of a cycle.
const STOPS_BETWEEN_QUIET_CHECKS: usize = 37;
const ANIMATION_STRIDE: u32 = 10;

struct Audit<'a> {
    replays: ReplayComparer<'a>,
    report: &'a mut Report,
    history: History,
    /// The last stop, and what was seen there.
    earlier: Option<(Moment, SeatViews)>,
    animations: u32,
}

pub(super) fn audit(game: &Game, setup: &Setup, timeline: &Timeline, report: &mut Report) {
    let (replays, history) = (ReplayComparer::new(game, setup, timeline), History::default());
    let mut audit = Audit { replays, report, history, earlier: None, animations: 0 };
    let both = Match::start(game, setup).and_then(|one| Ok((one, Match::start(game, setup)?)));
    let (mut played, mut plain) = match both {
        Ok(both) => both,
        Err(error) => return audit.fail(Rule::Play, error, Moment::default()),
    };
    plain.show_scenes();
    let stops = audit.replays.stops.len();
    if let Err(error) = (0..stops).try_for_each(|stop| audit.stop(&mut played, &mut plain, stop)) {
        audit.fail(Rule::Play, error, played.timeline().end());
    }
    audit.report.measure(&played.usage());
}

impl Audit<'_> {
    /// `played` has every variation that must make no difference: single ticks, views in both languages
    /// and advice. `plain` keeps up with it in batches, to catch a difference that soon passes.
    fn stop(&mut self, played: &mut Match, plain: &mut Match, stop: usize) -> Result<()> {
        let now = self.replays.stops[stop];
        self.replays.tick_singly(played, now)?;
        let english = seat_views(played, Language::English)?;
        let again = played.fresh_view(None, Language::English)?;
        self.check(Rule::Views, now, || match difference(&english[0], &again) {
            Some(difference) => Err(phrase!("check-view-twice", difference = difference)),
            None => Ok(()),
        });
        let spanish = seat_views(played, Language::Spanish)?;
        self.look(played.setup(), now, &english, &spanish);
        english.iter().for_each(|view| {
            self.report.coverage.see(&played.setup().mode, view, played.is_resigned())
        });
        self.report.coverage.has_ticks |= now.ticks > 1;

        let was_animating =
            self.earlier.as_ref().is_some_and(|(_, seen)| seen[0].pace == Pace::Animating);
        let begins_animation = english[0].pace == Pace::Animating && !was_animating;
        self.animations += u32::from(begins_animation);
        plain.follow(self.replays.timeline, now, &Progress::default())?;
        let diverges = !self.has_diverged()
            && difference(&plain.fresh_view(None, Language::English)?, &english[0]).is_some();
        let is_last = stop + 1 == self.replays.stops.len();
        if is_last
            || diverges
            || is_milestone(stop)
            || (begins_animation && self.animations <= ANIMATIONS_FOLLOWED)
        {
            self.compare_with_replay(stop, &english)?;
        }
        let is_due =
            is_last || is_milestone(stop) || stop.is_multiple_of(STOPS_BETWEEN_QUIET_CHECKS);
        if is_due && !self.has_diverged() && !self.report.has_failed(Rule::Quiet) {
            let promised = played.fresh_quiet_ticks()?;
            self.report.coverage.has_quiet_ticks |= promised > 0;
            if let Some(cause) = quiet::check(promised, &english, || self.replays.resumed(stop))? {
                self.fail(Rule::Quiet, cause, now);
            }
        }
        if is_last || is_milestone(stop) {
            ask_for_advice(played, &english[0].active)?;
            self.report.coverage.has_asked_computer |=
                played.rules().top_strength().is_some() && !english[0].active.is_empty();
            self.check_moves(played, stop, &english[0].active)?;
            self.check_extras(played, stop, english[0].outcome.is_some());
        }
        self.earlier = Some((now, english));
        Ok(())
    }

    fn check_moves(&mut self, played: &mut Match, stop: usize, active: &[Seat]) -> Result<()> {
        for &seat in active {
            let listed = played.legal_moves(seat)?;
            self.report.coverage.has_moves |= !listed.is_empty();
            if !self.has_diverged()
                && !self.report.has_failed(Rule::Moves)
                && let Some(cause) = moves::check(seat, &listed, || self.replays.resumed(stop))?
            {
                self.fail(Rule::Moves, cause, self.replays.stops[stop]);
            }
        }
        Ok(())
    }

    fn check_extras(&mut self, played: &Match, stop: usize, is_over: bool) {
        if self.has_diverged() || self.report.has_failed(Rule::Extras) {
            return;
        }
        let check = || {
            if stop == 0 && played.game().program().has_ending_extras() {
                extras::try_foreign_progress(played)?;
            }
            match played.resign_action() {
                // On a copy, as a fault here is no fault of play.
                _ if is_over => extras::check_ending(&mut self.replays.resumed(stop)?),
                Some(_) => {
                    extras::check_resigning(played.setup().people(), || self.replays.resumed(stop))
                }
                None => Ok(None),
            }
        };
        if let Err(cause) =
            check().and_then(|broken| broken.map_or(Ok(()), |cause| Err(cause.into())))
        {
            self.fail(Rule::Extras, cause, self.replays.stops[stop]);
        }
    }

    fn look(&mut self, setup: &Setup, now: Moment, english: &SeatViews, spanish: &SeatViews) {
        for view in english.iter().chain(spanish) {
            let (columns, rows) = smallest_size(view);
            self.report.size = (self.report.size.0.max(columns), self.report.size.1.max(rows));
            self.check(Rule::Size, now, || match columns <= WINDOW.0 && rows <= WINDOW.1 {
                true => Ok(()),
                false => Err(phrase!("check-too-large", columns = columns, rows = rows)),
            });
            self.check(Rule::Glyphs, now, || view.boards().try_for_each(drawing::check));
        }
        // A view that changes by being looked at says nothing of the language or the pace.
        let is_steady = !self.report.has_failed(Rule::Views);
        for (viewer, (english, spanish)) in setup.viewers().zip(english.iter().zip(spanish)) {
            if is_steady {
                self.check(Rule::Language, now, || words::check_facts(english, spanish));
            }
            words::note_missing(english, spanish, self.report);
            let messages = self.history.messages(viewer, english);
            self.check(Rule::Messages, now, || messages);
        }
        if is_steady {
            self.check(Rule::Pace, now, || check_turns(english));
        }
        // Twice round, so that those who were asked before the first to see an outcome are held to it.
        let outcome = english.iter().chain(english).try_for_each(|view| self.history.outcome(view));
        self.check(Rule::Outcome, now, || outcome);
        let slept = self.earlier.as_ref().filter(|(then, seen)| {
            then.inputs == now.inputs && seen[0].pace == Pace::Idle && seen[0].outcome.is_none()
        });
        if let Some(difference) = slept.and_then(|(_, seen)| difference(&seen[0], &english[0]))
            && is_steady
        {
            self.fail(Rule::Pace, phrase!("check-not-idle", difference = difference), now);
        }
    }

    fn compare_with_replay(&mut self, stop: usize, seen: &SeatViews) -> Result<()> {
        let mut replay = self.replays.resumed(stop)?;
        if !self.has_diverged()
            && let Some((rule, cause, first)) = self.replays.explain(stop, &mut replay, seen)?
        {
            self.fail(rule, cause, self.replays.stops[first]);
        }
        if !self.report.has_failed(Rule::Pace) && !comes_to_rest(&mut replay)? {
            let cause = phrase!("check-endless-animation", limit = LONGEST_ANIMATION);
            self.fail(Rule::Pace, cause, self.replays.stops[stop]);
        }
        Ok(())
    }

    /// Whether playing in another way is known to make a difference, after which all else would differ.
    fn has_diverged(&self) -> bool {
        [Rule::Views, Rule::Language, Rule::Suggest, Rule::Ticks]
            .into_iter()
            .any(|rule| self.report.has_failed(rule))
    }

    fn check(&mut self, rule: Rule, now: Moment, check: impl FnOnce() -> Result<(), Phrase>) {
        if !self.report.has_failed(rule)
            && let Err(cause) = check()
        {
            self.fail(rule, cause, now);
        }
    }

    fn fail(&mut self, rule: Rule, cause: impl Into<Error>, moment: Moment) {
        let reproduction = Reproduction::at(self.replays.setup, self.replays.timeline, moment);
        self.report.fail(rule, cause, reproduction);
    }
}

/// The host goes by whichever view it has at hand.
fn check_turns(seat_views: &SeatViews) -> Result<(), Phrase> {
    let turns: Vec<_> = seat_views.iter().map(words::turn).collect();
    match turns.windows(2).find_map(|pair| first_difference(&pair[..1], &pair[1..])) {
        Some(difference) => Err(phrase!("check-turns-differ", difference = difference)),
        None => Ok(()),
    }
}

fn comes_to_rest(played: &mut Match) -> Result<bool> {
    for _ in 0..=LONGEST_ANIMATION / ANIMATION_STRIDE {
        if played.view(None, Language::English)?.pace != Pace::Animating {
            return Ok(true);
        }
        played.tick(ANIMATION_STRIDE)?;
    }
    Ok(false)
}
