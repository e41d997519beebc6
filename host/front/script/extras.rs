//! What a script can expect of a game's progress, and of the match that follows.

use super::words::{Words, quote};
use crate::contract::Seat;
use crate::error::{Error, Result};
use crate::play::{Match, first_locked};
use crate::text::{Language, Phrase, phrase, shorten};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExtraExpectation {
    Progress(String),
    NoNext,
    /// With this setting, if one is given.
    Next(Option<(String, String)>),
    /// Whether this value of a setting is locked.
    Locked((String, String), bool),
}

impl ExtraExpectation {
    pub(super) fn read_next(words: &mut Words<'_>) -> Result<Self, Phrase> {
        if words.peek().is_some_and(|word| word.eq_ignore_ascii_case("none")) {
            return words.id().map(|_| Self::NoNext);
        }
        words.has_more().then(|| words.choice()).transpose().map(Self::Next)
    }

    /// Progress is that of `seat`, with this match added once it is over.
    pub(super) fn check(&self, played: &mut Match, seat: Seat) -> Result<()> {
        let (game, mode) = (played.game().clone(), played.rules().clone());
        let choose = |choices: &[_]| {
            game.setup_with(Some(&mode.id), 0, choices, Language::English)
                .map_err(Error::into_phrase)
        };
        let (is_met, wanted, found) = match self {
            Self::Progress(wanted) => {
                let found = played.progress(seat)?;
                (found == *wanted, quote(wanted), shorten(&quote(&found), 400))
            }
            Self::NoNext | Self::Next(_) => {
                let next = played.next_match(Language::English)?;
                let found = next
                    .map(|next| played.setup().clone().followed_by(&next, &mode).choices(&mode));
                let (is_met, wanted) = match (self, &found) {
                    (Self::Next(Some(choice)), Some(found)) => {
                        let with_it = [found.as_slice(), std::slice::from_ref(choice)].concat();
                        (choose(&with_it)? == choose(found)?, written([choice]))
                    }
                    (Self::Next(choice), _) => (found.is_some(), written(choice)),
                    _ => (found.is_none(), "none".into()),
                };
                (is_met, wanted, found.as_ref().map_or("none".into(), written))
            }
            Self::Locked(choice, wanted) => {
                let choice = std::slice::from_ref(choice);
                choose(choice)?;
                let unlocked =
                    game.unlocked_settings(&mode, &played.progress(seat)?, Language::English)?;
                let is_locked = first_locked(&unlocked, choice).is_some();
                let name = |is_locked| if is_locked { "locked" } else { "unlocked" }.to_owned();
                (is_locked == *wanted, name(*wanted), name(is_locked))
            }
        };
        if is_met {
            Ok(())
        } else {
            Err(phrase!("script-unmet", wanted = wanted, found = found).into())
        }
    }
}

fn written<'a>(choices: impl IntoIterator<Item = &'a (String, String)>) -> String {
    choices.into_iter().fold("next".into(), |text, (id, value)| format!("{text} {id}={value}"))
}
