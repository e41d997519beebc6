//! One turn-based match, line by line.

use std::time::Instant;

use super::actions::{self, action_list, action_named};
use super::console::Console;
use super::ending::print_end;
use super::views::Views;
use crate::arcade::Arcade;
use crate::contract::{Seat, Tone, Verdict};
use crate::error::Result;
use crate::lobby::Report;
use crate::play::LONGEST_ANIMATION;
use crate::player::{Keymap, Player};
use crate::room::{Client, Retell, RoomNotice};
use crate::text::{Language, say};

/// Why a match is no longer being played.
pub(super) enum Stop {
    Finished,
    EndOfInput,
}

struct LineMatch<'a, 'b> {
    console: &'a mut Console<'b>,
    client: &'a mut Client,
    language: Language,
    keymap: Keymap,
    views: Views,
}

pub(super) fn play(
    arcade: &Arcade,
    player: &Player,
    console: &mut Console<'_>,
    client: &mut Client,
    is_resumed: bool,
) -> Result<Stop> {
    let (language, keymap) = (player.language, player.keymap(&client.game, client.mode()));
    if is_resumed {
        client.room().settle()?;
        client.view()?;
        client.inbox.skip_history();
    }
    let mut playing = LineMatch { console, client, language, keymap, views: Views::default() };
    let mut verdict = Verdict::Accepted;
    loop {
        let has_news = playing.catch_up()?;
        let LineMatch { console, client, .. } = &mut playing;
        if let Some((outcome, result)) = client.view()?.view.outcome.as_ref().zip(client.result()) {
            print_end(
                console,
                client,
                outcome,
                &Report::new(&result, &client.game, client.mode(), language),
                language,
            )?;
            return Ok(Stop::Finished);
        }
        for notice in client.take_notices() {
            if let RoomNotice::StoreWarning(warning) = notice {
                console.message(Tone::Bad, &warning.say(language))?;
            }
        }
        if verdict == Verdict::Rejected && !has_news {
            console.message(Tone::Bad, &say!(language, "lines-rejected"))?;
        }
        let Some(given) = playing.take_turn()? else { break };
        verdict = given;
    }
    if client.room().can_be_continued() && console.connection.is_none() {
        console.line(&say!(
            language,
            "lines-saved",
            command = arcade.line_command(&client.game)
        ))?;
    }
    Ok(Stop::EndOfInput)
}

impl LineMatch<'_, '_> {
    /// Goes on until a person must act or the match is over. Returns whether it printed anything.
    fn catch_up(&mut self) -> Result<bool> {
        let mut has_news = false;
        for _ in 0..LONGEST_ANIMATION {
            self.client.room().settle()?;
            has_news |= self.print()?;
            while self.client.room().play_computer_turn()? {
                has_news |= self.print()?;
            }
            if !self.client.room().wait_for_a_turn()? {
                break;
            }
        }
        Ok(has_news)
    }

    /// Whatever is printed has been stored.
    fn print(&mut self) -> Result<bool> {
        let shown = self.client.view()?;
        self.client.room().save();
        if shown.view.outcome.is_some() {
            self.client.room().finish()?;
        }
        self.views.print(
            self.console,
            &shown.view,
            &self.client.inbox.take_unread(Retell::InOtherWords),
        )
    }

    /// Asks for one input and delivers it. `None` at the end of input.
    fn take_turn(&mut self) -> Result<Option<Verdict>> {
        let (shown, language) = (self.client.view()?, self.language);
        let (seat, secret_prompt) = (shown.acting_seat, self.client.secret_prompt()?);
        if shown.hand_over.is_some() && secret_prompt.is_none() {
            let prompt = say!(language, "lines-hand-over", name = self.client.setup.name(seat));
            let answer = self.console.ask_afresh(&prompt, language)?;
            self.client.hand_over();
            return Ok(answer.map(|_| Verdict::Accepted));
        }
        let (prompt, asked) = (secret_prompt.or_else(|| shown.view.prompt.clone()), Instant::now());
        let answer = match &prompt {
            Some(prompt) => self.console.ask(&prompt.text, prompt.secret, language)?,
            None => self.ask_action(seat)?,
        };
        let Some(answer) = answer else { return Ok(None) };
        // A game's clock counts the time that a person took. A pipe takes none, so its runs repeat exactly.
        if self.console.keyboard.is_some() {
            self.client.room().let_time_pass(asked.elapsed())?;
        }
        let verdict = self.client.act(seat, |played| match prompt {
            Some(prompt) => actions::answer(played, &self.keymap, seat, &prompt, &answer, language),
            None => played.tap(seat, &answer),
        });
        verdict.map(Some)
    }

    /// Lists the actions, and reads the id or the key of one.
    fn ask_action(&mut self, seat: Seat) -> Result<Option<String>> {
        let language = self.language;
        let prompt = match self.client.own_seat() {
            Some(_) => say!(language, "lines-action"),
            None => say!(language, "lines-action-of", name = self.client.setup.name(seat)),
        };
        loop {
            self.console.paragraph(&action_list(&self.keymap, seat))?;
            let Some(line) = self.console.ask(&prompt, false, language)? else { return Ok(None) };
            match action_named(&self.keymap, seat, &line) {
                Ok(action) => return Ok(Some(action)),
                Err(wrong) => self.console.message(Tone::Bad, &wrong.say(language))?,
            }
        }
    }
}
