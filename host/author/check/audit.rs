//! Goes through a match, stopping often to hold its views to the rules.

use super::compare::{difference, first_difference};
use super::history::History;
use super::report::{Report, Rule, Scene};
use super::twin::{Sights, Twins, is_milestone, sights};
use super::{drawing, words};
use crate::catalog::Game;
use crate::contract::{Input, Pace, Plan, Seat, Setup, Step};
use crate::error::Result;
use crate::play::{LONGEST_ANIMATION, Match, Moment, Timeline};
use crate::progress::Progress;
use crate::render::stage::smallest_size;
use crate::text::{Language, Phrase, phrase};

const WINDOW: (u16, u16) = (80, 24);
/// How many of a match's animations are followed to their end, besides those at milestones.
const ANIMATIONS_FOLLOWED: u32 = 8;
const ANIMATION_STRIDE: u32 = 10;

struct Audit<'a> {
    twins: Twins<'a>,
    report: &'a mut Report,
    history: History,
    /// The last stop, and what was seen there.
    earlier: Option<(Moment, Sights)>,
    animations: u32,
}

pub(super) fn audit(game: &Game, setup: &Setup, timeline: &Timeline, report: &mut Report) {
    let (twins, history) = (Twins::new(game, setup, timeline), History::default());
    let mut audit = Audit { twins, report, history, earlier: None, animations: 0 };
    let both = Match::start(game, setup).and_then(|one| Ok((one, Match::start(game, setup)?)));
    let (mut played, mut plain) = match both {
        Ok(both) => both,
        Err(error) => return audit.fail(Rule::Play, error.into_phrase(), Moment::default()),
    };
    let stops = audit.twins.stops.len();
    if let Err(error) = (0..stops).try_for_each(|stop| audit.stop(&mut played, &mut plain, stop)) {
        audit.fail(Rule::Play, error.into_phrase(), played.timeline().end());
    }
    audit.report.measure(&played.usage());
}

impl Audit<'_> {
    /// `played` has every habit that must make no difference: single ticks, views in both languages
    /// and advice. `plain` keeps up with it in batches, to catch a difference that soon passes.
    fn stop(&mut self, played: &mut Match, plain: &mut Match, stop: usize) -> Result<()> {
        let now = self.twins.stops[stop];
        self.twins.creep(played, now)?;
        let english = sights(played, Language::English)?;
        let again = played.fresh_view(None, Language::English)?;
        self.hold(Rule::Views, now, || match difference(&english[0], &again) {
            Some(difference) => Err(phrase!("check-view-twice", difference = difference)),
            None => Ok(()),
        });
        let spanish = sights(played, Language::Spanish)?;
        self.look(played.setup(), now, &english, &spanish);

        let was_animating =
            self.earlier.as_ref().is_some_and(|(_, seen)| seen[0].pace == Pace::Animating);
        let begins_animation = english[0].pace == Pace::Animating && !was_animating;
        self.animations += u32::from(begins_animation);
        plain.follow(self.twins.timeline, now, &Progress::default())?;
        let has_parted = !self.have_parted()
            && difference(&plain.fresh_view(None, Language::English)?, &english[0]).is_some();
        let is_last = stop + 1 == self.twins.stops.len();
        if is_last
            || has_parted
            || is_milestone(stop)
            || (begins_animation && self.animations <= ANIMATIONS_FOLLOWED)
        {
            self.compare_with_twin(stop, &english)?;
        }
        if is_last || is_milestone(stop) {
            ask_for_advice(played, &english[0].active)?;
        }
        self.earlier = Some((now, english));
        Ok(())
    }

    fn look(&mut self, setup: &Setup, now: Moment, english: &Sights, spanish: &Sights) {
        for view in english.iter().chain(spanish) {
            let (columns, rows) = smallest_size(view);
            self.report.size = (self.report.size.0.max(columns), self.report.size.1.max(rows));
            self.hold(Rule::Size, now, || match columns <= WINDOW.0 && rows <= WINDOW.1 {
                true => Ok(()),
                false => Err(phrase!("check-too-large", columns = columns, rows = rows)),
            });
            self.hold(Rule::Glyphs, now, || view.boards().try_for_each(drawing::check));
        }
        // A view that changes by being looked at says nothing of the language or the pace.
        let is_steady = !self.report.has_failed(Rule::Views);
        for (viewer, (english, spanish)) in setup.viewers().zip(english.iter().zip(spanish)) {
            if is_steady {
                self.hold(Rule::Language, now, || words::check_facts(english, spanish));
            }
            words::note_missing(english, spanish, self.report);
            let messages = self.history.messages(viewer, english);
            self.hold(Rule::Messages, now, || messages);
        }
        if is_steady {
            self.hold(Rule::Pace, now, || check_turns(english));
        }
        // Twice round, so that those who were asked before the first to see an outcome are held to it.
        let outcome = english.iter().chain(english).try_for_each(|view| self.history.outcome(view));
        self.hold(Rule::Outcome, now, || outcome);
        let slept = self.earlier.as_ref().filter(|(then, seen)| {
            then.inputs == now.inputs && seen[0].pace == Pace::Idle && seen[0].outcome.is_none()
        });
        if let Some(difference) = slept.and_then(|(_, seen)| difference(&seen[0], &english[0]))
            && is_steady
        {
            self.fail(Rule::Pace, phrase!("check-not-idle", difference = difference), now);
        }
    }

    fn compare_with_twin(&mut self, stop: usize, seen: &Sights) -> Result<()> {
        let mut twin = self.twins.quiet(stop)?;
        if !self.have_parted()
            && let Some((rule, cause, first)) = self.twins.explain(stop, &mut twin, seen)?
        {
            self.fail(rule, cause, self.twins.stops[first]);
        }
        if !self.report.has_failed(Rule::Pace) && !comes_to_rest(&mut twin)? {
            let cause = phrase!("check-endless-animation", limit = LONGEST_ANIMATION);
            self.fail(Rule::Pace, cause, self.twins.stops[stop]);
        }
        Ok(())
    }

    /// Whether playing in another way is known to make a difference, after which all else would differ.
    fn have_parted(&self) -> bool {
        [Rule::Views, Rule::Language, Rule::Suggest, Rule::Ticks]
            .into_iter()
            .any(|rule| self.report.has_failed(rule))
    }

    fn hold(&mut self, rule: Rule, now: Moment, check: impl FnOnce() -> Result<(), Phrase>) {
        if !self.report.has_failed(rule)
            && let Err(cause) = check()
        {
            self.fail(rule, cause, now);
        }
    }

    fn fail(&mut self, rule: Rule, cause: Phrase, moment: Moment) {
        let scene = Scene::at(self.twins.setup, self.twins.timeline, moment);
        self.report.fail(rule, cause, scene);
    }
}

/// The host goes by whichever view it has at hand.
fn check_turns(sights: &Sights) -> Result<(), Phrase> {
    let turns: Vec<_> = sights.iter().map(words::turn).collect();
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

/// Has the computer player think for each of `seats`, at every strength.
pub(super) fn ask_for_advice(played: &mut Match, seats: &[Seat]) -> Result<()> {
    let Some(top) = played.rules().top_strength() else { return Ok(()) };
    let mut questions =
        seats.iter().flat_map(|&seat| (0..=top).map(move |strength| (seat, strength)));
    questions.try_for_each(|(seat, strength)| advice(played, seat, strength).map(drop))
}

/// A plan whose actions exist. Its seed follows from the match, so the audit asks what the monkey asked.
pub(super) fn advice(played: &mut Match, seat: Seat, strength: u8) -> Result<Plan> {
    let now = played.timeline().end();
    let plan = played.suggest(seat, strength, (now.inputs as u64) << 32 | u64::from(now.ticks))?;
    for step in &plan.steps {
        if let Step::Send(Input::Press(action) | Input::Release(action)) = step
            && played.rules().action(action).is_none()
        {
            return Err(phrase!("check-unknown-action", action = action).into());
        }
    }
    Ok(plan)
}
