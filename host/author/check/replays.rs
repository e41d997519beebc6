//! Plays one match in several ways that must make no difference, to find which of them does.

use super::advice::ask_for_advice;
use super::compare::difference;
use super::rule::Rule;
use crate::catalog::Game;
use crate::contract::{Setup, View};
use crate::error::Result;
use crate::play::{Match, Moment, Timeline};
use crate::progress::Progress;
use crate::text::{Language, Phrase, phrase};

/// Between inputs, the audit stops this often. A prime, so that it meets every phase of a cycle.
const TICKS_BETWEEN_STOPS: u32 = 13;

/// What each of the [`Setup::viewers`] sees.
pub(super) type SeatViews = Vec<View>;

/// Something that a host may or may not do between events.
#[derive(Clone, Copy)]
enum Variation {
    SingleTicks,
    Viewing(Language),
    Asking,
}

pub(super) struct ReplayComparer<'a> {
    game: &'a Game,
    pub setup: &'a Setup,
    pub timeline: &'a Timeline,
    /// The start, each input, some ticks between, and the end.
    pub stops: Vec<Moment>,
}

pub(super) fn seat_views(played: &mut Match, language: Language) -> Result<SeatViews> {
    played.show_scenes();
    played.setup().viewers().map(|viewer| played.fresh_view(viewer, language)).collect()
}

/// The stops for costly work. As they double, all of it together costs about two matches.
pub(super) fn is_milestone(stop: usize) -> bool {
    (stop + 1).is_power_of_two()
}

impl<'a> ReplayComparer<'a> {
    pub fn new(game: &'a Game, setup: &'a Setup, timeline: &'a Timeline) -> Self {
        let inputs = (1..=timeline.end().inputs).map(|inputs| timeline.after_inputs(inputs));
        let ticks = (0..=timeline.end().ticks).step_by(TICKS_BETWEEN_STOPS as usize);
        let mut stops: Vec<_> = ticks
            .map(|tick| timeline.at_tick(tick))
            .chain(inputs)
            .chain([timeline.end()])
            .collect();
        stops.sort();
        stops.dedup();
        Self { game, setup, timeline, stops }
    }

    /// The match at `stop` as a saved one is resumed: its ticks in batches, and nothing asked of it.
    pub fn resumed(&self, stop: usize) -> Result<Match> {
        Match::replay(self.game, self.setup, self.timeline, self.stops[stop], &Progress::default())
    }

    /// Takes `played` on to the next stop, `until`, one tick at a time.
    pub fn tick_singly(&self, played: &mut Match, until: Moment) -> Result<()> {
        (played.timeline().end().ticks..until.ticks).try_for_each(|_| played.tick(1))?;
        played.follow(self.timeline, until, &Progress::default())
    }

    /// If the `resumed` match at `stop` does not show what was `seen`: the rule broken, how, and a stop
    /// at which it begins to show.
    pub fn explain(
        &self,
        stop: usize,
        resumed: &mut Match,
        seen: &SeatViews,
    ) -> Result<Option<(Rule, Phrase, usize)>> {
        let Some(overall) = differ(&seat_views(resumed, Language::English)?, seen) else {
            return Ok(None);
        };
        let viewing = Language::ALL.map(Variation::Viewing);
        for variation in
            [Variation::SingleTicks].into_iter().chain(viewing).chain([Variation::Asking])
        {
            let Some(mut found) = self.effect(variation, stop)? else { continue };
            let (mut alike, mut unlike) = (0, stop);
            while unlike - alike > 1 {
                let middle = alike.midpoint(unlike);
                match self.effect(variation, middle)? {
                    Some(earlier) => (unlike, found) = (middle, earlier),
                    None => alike = middle,
                }
            }
            let (rule, cause) = variation.broken_rule(found);
            return Ok(Some((rule, cause, unlike)));
        }
        Ok(Some((Rule::Views, phrase!("check-replay-differs", difference = overall), stop)))
    }

    /// The difference that `variation` alone makes by `stop`.
    fn effect(&self, variation: Variation, stop: usize) -> Result<Option<Phrase>> {
        let mut played = Match::start(self.game, self.setup)?;
        for (index, &moment) in self.stops[..=stop].iter().enumerate() {
            let mut arrive = || played.follow(self.timeline, moment, &Progress::default());
            match variation {
                Variation::SingleTicks => self.tick_singly(&mut played, moment)?,
                _ if index == stop => arrive()?,
                Variation::Viewing(language) => {
                    arrive()?;
                    seat_views(&mut played, language)?;
                }
                Variation::Asking if is_milestone(index) => {
                    arrive()?;
                    let active = played.fresh_view(None, Language::English)?.active;
                    ask_for_advice(&mut played, &active)?;
                }
                Variation::Asking => {}
            }
        }
        let resumed = seat_views(&mut self.resumed(stop)?, Language::English)?;
        Ok(differ(&resumed, &seat_views(&mut played, Language::English)?))
    }
}

impl Variation {
    fn broken_rule(self, difference: Phrase) -> (Rule, Phrase) {
        match self {
            Self::SingleTicks => {
                (Rule::Ticks, phrase!("check-ticks-differ", difference = difference))
            }
            Self::Viewing(Language::English) => {
                (Rule::Views, phrase!("check-view-changes", difference = difference))
            }
            Self::Viewing(_) => {
                (Rule::Language, phrase!("check-language-changes", difference = difference))
            }
            Self::Asking => {
                (Rule::Suggest, phrase!("check-suggest-changes", difference = difference))
            }
        }
    }
}

pub(super) fn differ(one: &SeatViews, other: &SeatViews) -> Option<Phrase> {
    one.iter().zip(other).find_map(|(one, other)| difference(one, other))
}
