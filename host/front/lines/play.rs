//! A turn-based match, line by line.

use std::time::Instant;

use super::actions::{action_list, action_named};
use super::console::{Console, Heard};
use super::ending::print_end;
use super::pages::print_notices;
use super::views::Views;
use super::{COMMAND_MARK, Input};
use crate::contract::Tone;
use crate::error::Result;
use crate::session::{Command, Dialog, DialogKind, MatchCommand, MatchPage, RoomInfo, Session};
use crate::text::{Language, say};

/// The host's commands, in both languages.
const LEAVE: [&str; 2] = ["leave", "salir"];
const RESIGN: [&str; 2] = ["resign", "retirarse"];
const REMATCH: [&str; 2] = ["rematch", "revancha"];

/// Remembers what it has printed of the present match.
#[derive(Default)]
pub(super) struct MatchPrinter {
    number: Option<u32>,
    views: Views,
    room: RoomInfo,
    /// True if the player has answered, and nothing has been printed since.
    owes_reply: bool,
}

/// What the player has typed.
enum Reply {
    Commands(Vec<MatchCommand>),
    EndOfInput,
}

impl MatchPrinter {
    /// Prints what is new on `page`, and sends what the player types if it is their turn to.
    pub fn step(
        &mut self,
        console: &mut Console<'_>,
        session: &mut Session,
        page: &MatchPage,
    ) -> Result<Input> {
        let language = session.player().language;
        self.print(console, page, language)?;
        session.send(Command::ClearNotices);
        if page.is_moving {
            return Ok(Input::Open);
        }
        if std::mem::take(&mut self.owes_reply) && page.was_rejected && page.dialog.is_none() {
            console.message(Tone::Bad, &say!(language, "lines-rejected"))?;
        }
        let reply = match (&page.dialog, &page.room) {
            (Some(dialog), _) => answer_dialog(console, page, dialog, language)?,
            (None, Some(_)) => listen(console, page, session.wake_at(), language)?,
            (None, None) => ask(console, page, language)?,
        };
        let Reply::Commands(commands) = reply else {
            tell_how_to_continue(console, page, language)?;
            return Ok(Input::Ended);
        };
        // A room's clock has run while the player was typing.
        if page.room.is_some() && !commands.is_empty() {
            session.update(Instant::now());
        }
        for command in commands {
            self.owes_reply = matches!(command, MatchCommand::Type(_) | MatchCommand::Tap(_));
            session.send(Command::Match(command));
        }
        Ok(Input::Open)
    }

    fn print(
        &mut self,
        console: &mut Console<'_>,
        page: &MatchPage,
        language: Language,
    ) -> Result<()> {
        if self.number != Some(page.info.number) {
            *self = Self { number: Some(page.info.number), ..Self::default() };
            introduce(console, page, language)?;
        }
        if let Some(view) = &page.view
            && self.views.print(console, view, &page.messages)?
        {
            self.owes_reply = false;
        }
        print_notices(console, &page.notices)?;
        let Some(room) = page.room.as_ref().filter(|room| !room.is_over) else { return Ok(()) };
        let before = std::mem::replace(&mut self.room, room.clone());
        for (seat, name) in
            (0..).zip(&page.info.names).filter(|(seat, _)| !page.info.seats.contains(seat))
        {
            match (before.absent.contains(&seat), room.absent.contains(&seat)) {
                (false, true) => console.line(&say!(language, "lines-away", name = name))?,
                (true, false) => console.line(&say!(language, "lines-back", name = name))?,
                _ => {}
            }
            if room.turn.contains(&seat) && !before.turn.contains(&seat) {
                console.line(&say!(language, "status-waiting", names = name))?;
            }
        }
        Ok(())
    }
}

fn introduce(console: &mut Console<'_>, page: &MatchPage, language: Language) -> Result<()> {
    console.locate(&page.links.address, language);
    if page.info.is_resumed {
        console.line(&say!(language, "lines-resumed"))?;
    }
    let Some(RoomInfo { name, .. }) = &page.room else { return Ok(()) };
    console.line("")?;
    console.paragraph(&match page.info.own_seat() {
        Some(seat) => say!(language, "lines-room-seat", name = name, number = seat + 1),
        None => say!(language, "lines-room-watching", name = name),
    })
}

fn answer_dialog(
    console: &mut Console<'_>,
    page: &MatchPage,
    dialog: &Dialog,
    language: Language,
) -> Result<Reply> {
    let command = match &dialog.kind {
        DialogKind::HandOver(name) => {
            let answer =
                console.ask_afresh(&say!(language, "lines-hand-over", name = name), language)?;
            answer.map(|_| MatchCommand::HandOver)
        }
        DialogKind::Over(ending) => {
            print_end(console, &page.info, ending, language)?;
            match dialog.choices.iter().find(|choice| choice.command == MatchCommand::Next) {
                Some(next) => console
                    .ask(&say!(language, "lines-next", label = &next.label), false, language)?
                    .map(|answer| {
                        if answer.trim().is_empty() {
                            MatchCommand::Next
                        } else {
                            MatchCommand::Leave
                        }
                    }),
                None => Some(ask_for_rematch(console, dialog, language)?),
            }
        }
        _ => {
            dialog.text.iter().try_for_each(|span| console.paragraph(&span.text))?;
            Some(dialog.escape.clone().unwrap_or(MatchCommand::Leave))
        }
    };
    Ok(command.map_or(Reply::EndOfInput, |command| Reply::Commands(vec![command])))
}

/// A person is asked. A pipe's next line may be meant for the menu, so it counts only if it is the command.
fn ask_for_rematch(
    console: &mut Console<'_>,
    dialog: &Dialog,
    language: Language,
) -> Result<MatchCommand> {
    let Some(rematch) =
        dialog.choices.iter().find(|choice| choice.command == MatchCommand::Rematch)
    else {
        return Ok(MatchCommand::Leave);
    };
    let line = match console.keyboard {
        Some(_) => console.ask(
            &say!(language, "lines-rematch", label = &rematch.label),
            false,
            language,
        )?,
        None => console.take_typed_ahead(&|line| is_command(line, REMATCH))?,
    };
    Ok(if line.is_some_and(|line| is_command(&line, REMATCH)) {
        MatchCommand::Rematch
    } else {
        MatchCommand::Leave
    })
}

fn is_command(line: &str, words: [&str; 2]) -> bool {
    let word = line.trim().strip_prefix(COMMAND_MARK);
    word.is_some_and(|word| words.contains(&&*word.to_lowercase()))
}

fn tell_how_to_continue(
    console: &mut Console<'_>,
    page: &MatchPage,
    language: Language,
) -> Result<()> {
    page.continue_command
        .iter()
        .try_for_each(|command| console.line(&say!(language, "lines-saved", command = command)))
}

/// Asks for one input in a match that waits for nobody else.
fn ask(console: &mut Console<'_>, page: &MatchPage, language: Language) -> Result<Reply> {
    let asked = Instant::now();
    let command = loop {
        let (prompt, is_secret) = prompt(console, page, language)?;
        let Some(line) = console.ask(&prompt, is_secret, language)? else {
            return Ok(Reply::EndOfInput);
        };
        if is_command(&line, LEAVE) {
            tell_how_to_continue(console, page, language)?;
            return Ok(Reply::Commands(vec![MatchCommand::Leave]));
        }
        if let Some(command) = answer(console, page, line, language)? {
            break command;
        }
    };
    // A game's clock counts the time that a person took. A pipe takes none, so its runs repeat exactly.
    let wait = console.keyboard.is_some().then(|| MatchCommand::Wait(asked.elapsed()));
    Ok(Reply::Commands(wait.into_iter().chain([command]).collect()))
}

/// In a room, waits for a line until `deadline` or until somebody else does something.
fn listen(
    console: &mut Console<'_>,
    page: &MatchPage,
    deadline: Option<Instant>,
    language: Language,
) -> Result<Reply> {
    let prompt = if page.may_answer { Some(prompt(console, page, language)?) } else { None };
    let line = match console.listen(
        prompt.as_ref().map(|(text, is_secret)| (&**text, *is_secret)),
        deadline,
        language,
    )? {
        Heard::Line(line) => line,
        Heard::Nothing => return Ok(Reply::Commands(Vec::new())),
        Heard::End => return Ok(Reply::EndOfInput),
    };
    let command = match page.info.own_seat() {
        _ if is_command(&line, LEAVE) => Some(MatchCommand::Leave),
        Some(seat) if is_command(&line, RESIGN) => Some(MatchCommand::Resign(seat)),
        _ if page.may_answer => answer(console, page, line, language)?,
        _ => {
            console.message(Tone::Bad, &say!(language, "lines-not-your-turn"))?;
            None
        }
    };
    Ok(Reply::Commands(Vec::from_iter(command)))
}

/// The prompt, and whether its answer is secret. Where the game asks nothing, this lists the actions first.
fn prompt(
    console: &mut Console<'_>,
    page: &MatchPage,
    language: Language,
) -> Result<(String, bool)> {
    if let Some(prompt) = &page.prompt {
        return Ok((prompt.text.clone(), prompt.secret));
    }
    if !console.is_at_prompt() {
        console.paragraph(&action_list(&page.info.keymap, page.acting_seat))?;
    }
    let text = match page.info.own_seat() {
        Some(_) => say!(language, "lines-action"),
        None => say!(language, "lines-action-of", name = page.info.name(page.acting_seat)),
    };
    Ok((text, false))
}

/// The command that `line` stands for. If it names no action, this says so.
fn answer(
    console: &mut Console<'_>,
    page: &MatchPage,
    line: String,
    language: Language,
) -> Result<Option<MatchCommand>> {
    if page.prompt.is_some() {
        return Ok(Some(MatchCommand::Type(line)));
    }
    match action_named(&page.info.keymap, page.acting_seat, &line) {
        Ok(action) => Ok(Some(MatchCommand::Tap(action))),
        Err(wrong) => console.message(Tone::Bad, &wrong.say(language)).map(|()| None),
    }
}
