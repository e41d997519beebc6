//! The lobby's pages as text.

use super::console::{Console, Heard};
use super::{COMMAND_MARK, Input};
use crate::contract::Tone;
use crate::error::Result;
use crate::lobby::{Answer, Block, Item, Notice, Page, Question};
use crate::session::{Command, Session};
use crate::text::{Language, Table, say};

const TABLE_COLUMNS: usize = 74;

/// Remembers what it last printed, so that a form's title and a game's name are said once.
#[derive(Default)]
pub(super) struct Pages {
    game: String,
    title: String,
    /// The body of the page at which the player is waiting.
    awaited: Option<Vec<Block>>,
}

impl Pages {
    /// Prints what is new on `page`, and sends its answer if one comes.
    pub fn step(
        &mut self,
        console: &mut Console<'_>,
        session: &mut Session,
        page: &Page,
        is_refresh: bool,
    ) -> Result<Input> {
        let language = session.player().language;
        print_notices(console, &page.notices)?;
        session.send(Command::ClearNotices);
        let awaited =
            std::mem::replace(&mut self.awaited, page.is_waiting.then(|| page.body.clone()));
        if !(is_refresh && page.is_waiting && awaited == self.awaited) {
            console.locate(&page.address, language);
            self.print(console, page)?;
        }
        let typed = match &page.question {
            _ if page.is_waiting => return wait(console, session, language),
            Question::Menu(_) => console.ask(&say!(language, "lines-option"), false, language)?,
            Question::Text { label, secret } => console.ask(label, *secret, language)?,
            Question::Key { .. } | Question::Nothing => {
                session.send(Command::Answer(Answer::Back));
                return Ok(Input::Open);
            }
        };
        let Some(typed) = typed else { return Ok(Input::Ended) };
        session.send(Command::Answer(Answer::Text(typed)));
        Ok(Input::Open)
    }

    /// Prints a page, up to its prompt.
    fn print(&mut self, console: &mut Console<'_>, page: &Page) -> Result<()> {
        if page.title != self.title || !matches!(page.question, Question::Text { .. }) {
            self.print_head(console, page)?;
        }
        let Question::Menu(items) = &page.question else { return Ok(()) };
        let mark = if page.is_waiting { COMMAND_MARK.to_string() } else { String::new() };
        let mut keyed = items.iter().filter(|item| !item.key.is_empty());
        keyed.try_for_each(|Item { key, label, .. }| console.line(&format!("{mark}{key}. {label}")))
    }

    fn print_head(&mut self, console: &mut Console<'_>, page: &Page) -> Result<()> {
        if !self.title.is_empty() {
            console.line("")?;
        }
        let game = &page.game;
        if !game.is_empty() && *game != self.game {
            console.line(game)?;
        }
        (self.game, self.title) = (game.clone(), page.title.clone());
        console.line(&page.title)?;
        page.body.iter().try_for_each(|block| match block {
            Block::Paragraph(text) => console.paragraph(text),
            Block::Invitation(invitation) => console.paragraph(&invitation.to_string()),
            Block::Fields(fields) => fields
                .iter()
                .try_for_each(|(label, value)| console.line(&format!("{label}: {value}"))),
            Block::Code(lines) => lines.iter().try_for_each(|line| console.line(line)),
            Block::Downloads(_) => Ok(()),
            Block::Table(table) => print_table(console, table),
        })
    }
}

/// Waits for other people, or for a command. A line that was typed ahead for the match must choose nothing.
fn wait(console: &mut Console<'_>, session: &mut Session, language: Language) -> Result<Input> {
    match console.listen(None, None, language)? {
        Heard::Line(line) => match line.trim().strip_prefix(COMMAND_MARK) {
            Some(key) => session.send(Command::Answer(Answer::Text(key.into()))),
            None => console.message(Tone::Bad, &say!(language, "lines-waiting-mark"))?,
        },
        Heard::Nothing => {}
        Heard::End => return Ok(Input::Ended),
    }
    Ok(Input::Open)
}

pub(super) fn print_notices(console: &mut Console<'_>, notices: &[Notice]) -> Result<()> {
    notices.iter().try_for_each(|notice| console.message(notice.tone, &notice.text))
}

pub(super) fn print_table(console: &mut Console<'_>, table: &Table) -> Result<()> {
    table.within(TABLE_COLUMNS).lines().iter().try_for_each(|line| console.line(line))
}
