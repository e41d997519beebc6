//! Which of a game's messages a screen shows: each for as long as it is likely to be true.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crate::contract::{Message, Seat, Tone, Verdict, View};
use crate::play::Match;

const LIFE_IN_REAL_TIME: Duration = Duration::from_millis(2500);
/// More than the views of all seats can hold.
const MOST_SEEN: usize = 2048;

#[derive(Default)]
pub(crate) struct News {
    seen: BTreeSet<u32>,
    shown: Vec<(u32, Until)>,
    /// Where the match stood at the last update.
    last: Option<Place>,
}

#[derive(Clone, Copy)]
enum Until {
    /// For the reason why an input was rejected.
    NextInput,
    /// A person's. What the computer's reply brings stands beside what came before it.
    NextMove,
    Time(Instant),
}

#[derive(Clone, Copy)]
struct Place {
    input: Option<(usize, Verdict)>,
    persons_move: Option<usize>,
}

impl News {
    /// The messages of `view` to show at `now`. With `own_seat`, the inputs of other seats do not count.
    pub fn update(
        &mut self,
        played: &Match,
        view: &View,
        own_seat: Option<Seat>,
        now: Instant,
    ) -> Vec<Message> {
        let mut moves = played.moves().iter().rev();
        let persons_move =
            moves.find(|(_, seat)| !played.setup().is_computer(*seat)).map(|last| last.0);
        let place = Place { input: played.last_verdict(own_seat), persons_move };
        let last = self.last.replace(place);
        self.shown.retain(|&(_, until)| match until {
            Until::NextInput => last.is_some_and(|last| last.input == place.input),
            Until::NextMove => last.is_some_and(|last| last.persons_move == place.persons_move),
            Until::Time(_) => true,
        });
        self.expire(now);
        let is_real_time = played.rules().is_real_time();
        if last.is_none() && played.last_verdict(None).is_some() {
            // Joining a match that is under way, only its latest message can still be news.
            let old = view.messages.iter().rev().skip(usize::from(!is_real_time));
            self.seen.extend(old.map(|message| message.number));
        }
        let was_rejected = matches!(place.input, Some((_, Verdict::Rejected)));
        for message in view.messages.iter().filter(|message| self.seen.insert(message.number)) {
            let until = match message.tone {
                _ if is_real_time => Until::Time(now + LIFE_IN_REAL_TIME),
                Tone::Bad if was_rejected => Until::NextInput,
                _ => Until::NextMove,
            };
            self.shown.push((message.number, until));
        }
        while self.seen.len() > MOST_SEEN {
            let oldest = self.seen.pop_first();
            self.shown.retain(|&(number, _)| Some(number) != oldest);
        }
        let is_shown =
            |message: &&Message| self.shown.iter().any(|shown| shown.0 == message.number);
        view.messages.iter().filter(is_shown).cloned().collect()
    }

    pub fn expire(&mut self, now: Instant) {
        self.shown.retain(|&(_, until)| !matches!(until, Until::Time(end) if end <= now));
    }

    /// When the next message goes by itself.
    pub fn expires_at(&self) -> Option<Instant> {
        self.shown.iter().find_map(|&(_, until)| match until {
            Until::Time(end) => Some(end),
            Until::NextInput | Until::NextMove => None,
        })
    }
}
