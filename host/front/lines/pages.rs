//! The lobby's pages as text.

use super::console::Console;
use crate::error::Result;
use crate::lobby::{Answer, Block, Item, Notice, Page, Question};
use crate::text::{Language, Table, say};

const TABLE_COLUMNS: usize = 74;

/// Remembers what it last printed, so that a form's title and a game's name are said once.
#[derive(Default)]
pub(super) struct Pages {
    game: String,
    title: String,
}

impl Pages {
    /// Prints a page, and returns its answer, or `None` at the end of input.
    pub fn ask(
        &mut self,
        console: &mut Console<'_>,
        page: &Page,
        language: Language,
    ) -> Result<Option<Answer>> {
        self.print(console, page)?;
        let typed = match &page.question {
            Question::Menu(_) => console.ask(&say!(language, "lines-option"), false, language)?,
            Question::Text { label, secret } => console.ask(label, *secret, language)?,
            Question::Key { .. } | Question::Nothing => return Ok(Some(Answer::Back)),
        };
        Ok(typed.map(Answer::Text))
    }

    /// Prints a page, up to its prompt.
    pub fn print(&mut self, console: &mut Console<'_>, page: &Page) -> Result<()> {
        print_notices(console, &page.notices)?;
        if page.title != self.title || !matches!(page.question, Question::Text { .. }) {
            self.print_head(console, page)?;
        }
        let Question::Menu(items) = &page.question else { return Ok(()) };
        items
            .iter()
            .try_for_each(|Item { key, label, .. }| console.line(&format!("{key}. {label}")))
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
            Block::Fields(fields) => fields
                .iter()
                .try_for_each(|(label, value)| console.line(&format!("{label}: {value}"))),
            Block::Table(table) => print_table(console, table),
        })
    }
}

pub(super) fn print_notices(console: &mut Console<'_>, notices: &[Notice]) -> Result<()> {
    notices.iter().try_for_each(|notice| console.message(notice.tone, &notice.text))
}

pub(super) fn print_table(console: &mut Console<'_>, table: &Table) -> Result<()> {
    table.within(TABLE_COLUMNS).lines().iter().try_for_each(|line| console.line(line))
}
