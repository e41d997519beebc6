//! One turn-based match, line by line.

use std::sync::Arc;
use std::time::Instant;

use super::Console;
use super::ending::print_end;
use super::views::Views;
use crate::config::Keymap;
use crate::contract::{Key, Pace, Prompt, Seat, Tone, Verdict, View};
use crate::error::Result;
use crate::host::Host;
use crate::lobby::{Lobby, Session};
use crate::play::{Autopilot, LONGEST_ANIMATION, Match};
use crate::text::{Language, excerpt, phrase, say};

/// Why a match is no longer being played.
pub(super) enum Stop {
    Finished,
    EndOfInput,
}

/// What one seat is shown and asked.
struct Turn {
    seat: Seat,
    view: Arc<View>,
    prompt: Option<Prompt>,
    /// Whether the others must look away first.
    is_private: bool,
}

struct Table<'a, 'b> {
    console: &'a mut Console<'b>,
    language: Language,
    keymap: Keymap,
    views: Views,
    /// Whose private view is on show.
    holder: Option<Seat>,
}

pub(super) fn play(
    host: &Host,
    console: &mut Console<'_>,
    lobby: &mut Lobby,
    session: &mut Session,
    is_resumed: bool,
) -> Result<Stop> {
    let language = host.language;
    let keymap =
        Keymap::new(&host.config, session.played.game().id(), session.played.mode(language));
    let mut table =
        Table { console, language, keymap, views: Views::new(is_resumed), holder: None };
    let mut autopilot = Autopilot::new(&session.played, language);
    let mut verdict = Verdict::Accepted;
    loop {
        let has_news = table.catch_up(&mut session.played, &mut autopilot)?;
        if let Some(outcome) = &session.played.view(None, language)?.outcome {
            // Stored before it is printed, which may fail.
            let report = lobby.finish(host, session);
            print_end(table.console, &session.played, outcome, &report, language)?;
            return Ok(Stop::Finished);
        }
        if let Some(warning) = session.save() {
            table.console.message(Tone::Bad, &warning.say(language))?;
        }
        if verdict == Verdict::Rejected && !has_news {
            table.console.message(Tone::Bad, &say!(language, "lines-rejected"))?;
        }
        match table.take_turn(&mut session.played)? {
            Some(given) => verdict = given,
            None if session.can_be_continued() => {
                let command = host.line_command(session.played.game());
                table.console.line(&say!(language, "lines-saved", command = command))?;
                return Ok(Stop::EndOfInput);
            }
            None => return Ok(Stop::EndOfInput),
        }
    }
}

impl Table<'_, '_> {
    /// Goes on until a person must act or the match is over. Returns whether it printed anything.
    fn catch_up(&mut self, played: &mut Match, autopilot: &mut Autopilot) -> Result<bool> {
        let mut has_news = false;
        for _ in 0..LONGEST_ANIMATION {
            played.settle(self.language)?;
            has_news |= self.print(played)?;
            autopilot.answer(played, |played| self.print(played).map(|news| has_news |= news))?;
            let view = played.view(None, self.language)?;
            // While nobody may act, only time can move the match on.
            if view.outcome.is_some() || !view.active.is_empty() || view.pace != Pace::Running {
                break;
            }
            played.tick(1)?;
        }
        Ok(has_news)
    }

    fn print(&mut self, played: &mut Match) -> Result<bool> {
        let turn = Turn::of(played, self.language)?;
        if !turn.is_private || self.holder != Some(turn.seat) {
            self.holder = None;
        }
        let view = match self.holder {
            None if turn.is_private => played.view(None, self.language)?,
            _ => turn.view,
        };
        self.views.print(self.console, &view)
    }

    /// Asks for one input and delivers it. `None` at the end of input.
    fn take_turn(&mut self, played: &mut Match) -> Result<Option<Verdict>> {
        let (turn, language) = (Turn::of(played, self.language)?, self.language);
        if turn.is_private && self.holder.replace(turn.seat).is_none() {
            let prompt = say!(language, "lines-hand-over", name = played.setup().name(turn.seat));
            return Ok(self.console.ask_afresh(&prompt, language)?.map(|_| Verdict::Accepted));
        }
        let asked = Instant::now();
        let Some(prompt) = &turn.prompt else {
            let Some(action) = self.ask_action(played, turn.seat)? else { return Ok(None) };
            self.run_clock(played, &turn, asked)?;
            return played.tap(turn.seat, &action).map(Some);
        };
        let Some(line) = self.console.ask(&prompt.text, prompt.secret, language)? else {
            return Ok(None);
        };
        self.run_clock(played, &turn, asked)?;
        played.type_line(turn.seat, &line, language).map(Some)
    }

    /// A game's clock counts the time that a person took. A pipe takes none, so its runs repeat exactly.
    fn run_clock(&self, played: &mut Match, turn: &Turn, asked: Instant) -> Result<()> {
        if turn.view.pace != Pace::Running || self.console.keyboard.is_none() {
            return Ok(());
        }
        let ticks = asked.elapsed().as_millis() * u128::from(played.rules().tick_rate) / 1000;
        played.tick(ticks.try_into().unwrap_or(u32::MAX))
    }

    /// Lists the actions, and reads the id or the key of one.
    fn ask_action(&mut self, played: &Match, seat: Seat) -> Result<Option<String>> {
        let language = self.language;
        let controls = || {
            self.keymap.controls.iter().filter(|control| control.seat.is_none_or(|own| own == seat))
        };
        let list: Vec<_> = controls()
            .map(|control| {
                let keys =
                    control.keys.iter().map(Key::to_string).filter(|key| *key != control.action);
                let names: Vec<_> = [control.action.clone()].into_iter().chain(keys).collect();
                format!("{} ({})", control.label, names.join(", "))
            })
            .collect();
        let prompt = match played.setup().lone_person() {
            Some(_) => say!(language, "lines-action"),
            None => say!(language, "lines-action-of", name = played.setup().name(seat)),
        };
        loop {
            self.console.paragraph(&list.join("; "))?;
            let Some(line) = self.console.ask(&prompt, false, language)? else { return Ok(None) };
            let word = line.trim();
            let key = if word.is_empty() { Some(Key::Enter) } else { Key::from_name(word) };
            let found = (controls().find(|control| control.action.eq_ignore_ascii_case(word)))
                .or_else(|| {
                    controls().find(|control| key.is_some_and(|key| control.keys.contains(&key)))
                });
            match found {
                Some(control) => return Ok(Some(control.action.clone())),
                None => {
                    let wrong = phrase!("lines-no-such-action", typed = excerpt(word));
                    self.console.message(Tone::Bad, &wrong.say(language))?;
                }
            }
        }
    }
}

impl Turn {
    /// Follows what the contract says of `private` and `secret`.
    fn of(played: &mut Match, language: Language) -> Result<Self> {
        let shared = played.view(None, language)?;
        let seat = played.setup().acting_seat(&shared.active);
        let is_alone = played.setup().lone_person().is_some();
        let is_theirs = shared.private && shared.active.first() == Some(&seat);
        if !is_alone && !is_theirs {
            return Ok(Self {
                seat,
                prompt: shared.prompt.clone(),
                view: shared,
                is_private: false,
            });
        }
        let own = played.view(Some(seat), language)?;
        let mut prompts = shared.prompt.iter().chain(&own.prompt);
        Ok(match prompts.find(|prompt| prompt.secret).cloned().filter(|_| !is_alone) {
            Some(secret) => Self { seat, prompt: Some(secret), view: shared, is_private: false },
            None => Self { seat, prompt: own.prompt.clone(), view: own, is_private: !is_alone },
        })
    }
}
