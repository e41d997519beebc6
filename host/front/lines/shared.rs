//! A turn-based match in a server's room, line by line. Other people move too, so it keeps real time.

use std::time::Instant;

use super::actions::{self, action_list, action_named};
use super::console::{Console, Heard};
use super::ending::print_end;
use super::play::Stop;
use super::views::Views;
use crate::contract::{Pace, Seat, Tone, Verdict};
use crate::error::Result;
use crate::lobby::{Address, COMMAND_MARK, Report};
use crate::online::Admission;
use crate::player::{Keymap, Player};
use crate::room::{Client, ClientView, Retell, RoomNotice, RoomStatus};
use crate::text::{Language, Phrase, phrase, say};

struct SharedMatch<'a, 'b> {
    console: &'a mut Console<'b>,
    client: Client,
    language: Language,
    keymap: Keymap,
    views: Views,
    /// The inputs that there had been, and who could act, when the view was last printed.
    printed: Option<(usize, Vec<Seat>)>,
    status: RoomStatus,
}

pub(super) fn play(
    player: &Player,
    console: &mut Console<'_>,
    admission: &Admission,
) -> Result<Stop> {
    let (language, mut client) = (player.language, admission.join(player.language));
    client.view()?;
    client.inbox.skip_history();
    console.locate(&Address::of_match(&client, Some(admission), false), language);
    let name = &admission.summary.record.name;
    console.line("")?;
    console.paragraph(&match admission.seat {
        Some(seat) => say!(language, "lines-room-seat", name = name, number = seat + 1),
        None => say!(language, "lines-room-watching", name = name),
    })?;
    let keymap = player.keymap(&client.game, client.mode());
    let (views, printed, status) = Default::default();
    let mut playing = SharedMatch { console, client, language, keymap, views, printed, status };
    loop {
        if let Some(stop) = playing.step()? {
            return Ok(stop);
        }
    }
}

impl SharedMatch<'_, '_> {
    /// Prints what is new, and then waits for one thing to happen.
    fn step(&mut self) -> Result<Option<Stop>> {
        self.client.advance(Instant::now(), false)?;
        for notice in self.client.take_notices() {
            match notice {
                RoomNotice::Replaced => return Err(phrase!("room-replaced").into()),
                RoomNotice::StoreWarning(warning) => self.complain(&warning)?,
                _ => {}
            }
        }
        let shown = self.client.view()?;
        let is_settled = shown.view.pace != Pace::Animating;
        if is_settled {
            self.print(&shown)?;
        }
        if let Some((outcome, result)) = shown.view.outcome.as_ref().zip(self.client.result()) {
            let report = Report::new(&result, &self.client.game, self.client.mode(), self.language);
            print_end(self.console, &self.client, outcome, &report, self.language)?;
            return Ok(Some(Stop::Finished));
        }
        let is_due = |seat: &Seat| is_settled && shown.view.active.contains(seat);
        let seat = self.client.own_seat().filter(is_due);
        let prompt = seat.map(|seat| self.prompt(&shown, seat)).transpose()?;
        match self.console.listen(prompt.as_deref(), self.client.wake_at(), self.language)? {
            Heard::Nothing => Ok(None),
            Heard::End => Ok(Some(Stop::EndOfInput)),
            Heard::Line(line) => self.obey(&line, seat),
        }
    }

    /// What only time has changed is not printed, or a clock would fill the screen.
    fn print(&mut self, shown: &ClientView) -> Result<()> {
        let now =
            Some((self.client.room().played.timeline().end().inputs, shown.view.active.clone()));
        if std::mem::replace(&mut self.printed, now) != self.printed || shown.view.outcome.is_some()
        {
            let messages = self.client.inbox.take_unread(Retell::Never);
            self.views.print(self.console, &shown.view, &messages)?;
        }
        let before = std::mem::replace(&mut self.status, shown.status.clone().unwrap_or_default());
        let (status, setup, own) = (&self.status, &self.client.setup, self.client.own_seat());
        for seat in setup.seats().filter(|&seat| Some(seat) != own && !status.is_over) {
            let name = setup.name(seat);
            match (before.absent.contains(&seat), status.absent.contains(&seat)) {
                (false, true) => {
                    self.console.line(&say!(self.language, "lines-away", name = name))?
                }
                (true, false) => {
                    self.console.line(&say!(self.language, "lines-back", name = name))?
                }
                _ => {}
            }
            if status.turn.contains(&seat) && !before.turn.contains(&seat) {
                self.console.line(&say!(self.language, "status-waiting", names = name))?;
            }
        }
        Ok(())
    }

    fn prompt(&mut self, shown: &ClientView, seat: Seat) -> Result<String> {
        if let Some(prompt) = &shown.view.prompt {
            return Ok(prompt.text.clone());
        }
        if !self.console.is_at_prompt() {
            self.console.paragraph(&action_list(&self.keymap, seat))?;
        }
        Ok(say!(self.language, "lines-action"))
    }

    /// `seat` is the one whose answer was asked for.
    fn obey(&mut self, line: &str, seat: Option<Seat>) -> Result<Option<Stop>> {
        self.client.advance(Instant::now(), false)?;
        let command = line.trim().strip_prefix(COMMAND_MARK).map(str::to_lowercase);
        match (command.as_deref(), seat, self.client.own_seat()) {
            (Some("leave" | "salir"), ..) => return Ok(Some(Stop::Finished)),
            (Some("resign" | "retirarse"), _, Some(own)) => self.client.resign(own)?,
            (_, Some(seat), _) => self.answer(seat, line)?,
            _ => self.complain(&phrase!("lines-not-your-turn"))?,
        }
        Ok(None)
    }

    fn answer(&mut self, seat: Seat, line: &str) -> Result<()> {
        let language = self.language;
        let verdict = if let Some(prompt) = &self.client.view()?.view.prompt {
            self.client.act(seat, |played| {
                actions::answer(played, &self.keymap, seat, prompt, line, language)
            })?
        } else {
            match action_named(&self.keymap, seat, line) {
                Ok(action) => self.client.act(seat, |played| played.tap(seat, &action))?,
                Err(wrong) => return self.complain(&wrong),
            }
        };
        self.client.view()?;
        if verdict == Verdict::Rejected && self.client.inbox.latest().is_empty() {
            self.complain(&phrase!("lines-rejected"))?;
        }
        Ok(())
    }

    fn complain(&mut self, phrase: &Phrase) -> Result<()> {
        self.console.message(Tone::Bad, &phrase.say(self.language))
    }
}
