//! Draws the lobby's pages, and turns keys and clicks into their answers.

mod main_menu;
mod miniature;
mod page;
mod preview;
mod search;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use ratatui_core::layout::Rect;

use super::ScreenContext;
use super::editor::Editor;
use crate::catalog::Entry;
use crate::contract::Key;
use crate::lobby::{Answer, Block, Item, MAIN_PAGE, Page, Question};
use crate::render::Canvas;
use crate::session::Command;
use crate::terminal::{Event, Stroke};
use preview::Previews;

const PAGE_ROWS: isize = 8;

pub(super) struct MenuScreen {
    /// The session's page, and the copy of it that is drawn.
    source: Arc<Page>,
    page: Page,
    /// For each page, the target that was last selected.
    selections: HashMap<String, usize>,
    scroll: Scroll,
    editor: Editor,
    /// Where each visible target was drawn.
    drawn: Vec<(Rect, usize)>,
    previews: Previews,
}

/// The first visible row. Unless it is free, it follows the selection.
#[derive(Clone, Copy, Default)]
struct Scroll {
    top: usize,
    is_free: bool,
}

impl MenuScreen {
    pub fn new(source: &Arc<Page>) -> Self {
        Self {
            source: Arc::clone(source),
            page: with_lasting_keys(source),
            selections: HashMap::new(),
            scroll: Scroll::default(),
            editor: Editor::default(),
            drawn: Vec::new(),
            previews: Previews::default(),
        }
    }

    /// When the games or the rooms have changed by themselves, the selection stays on its own item.
    pub fn show(&mut self, source: &Arc<Page>, is_refresh: bool) {
        if Arc::ptr_eq(source, &self.source) {
            return;
        }
        let is_same_page = source.id == self.page.id;
        let was = self.selected_item().map(|(_, item)| item.clone());
        // A new login must not find Log Out selected.
        if source.account != self.page.account {
            self.selections.clear();
        }
        if !is_same_page {
            self.scroll = Scroll::default();
            self.editor = Editor::default();
            self.drawn.clear();
        }
        if let Some(search) = source.search.as_ref().filter(|_| !is_same_page) {
            self.editor = Editor::with_text(&search.text);
        }
        if !source.typed.is_empty() && (!is_same_page || !is_refresh && self.editor.is_empty()) {
            self.editor = Editor::with_text(&source.typed);
        }
        self.page = with_lasting_keys(source);
        self.source = Arc::clone(source);
        if let Some(was) = was
            && is_refresh
            && is_same_page
            && self.selected_item().is_none_or(|(_, item)| !is_same_item(item, &was))
            && let Some(at) = self.items().iter().position(|item| is_same_item(item, &was))
        {
            self.select(self.replay_rows() + at);
        }
    }

    /// A match changes which entries there are, and which comes first.
    pub fn forget_selections(&mut self) {
        self.selections.retain(|page, _| page == MAIN_PAGE);
    }

    pub fn update_preview(&mut self, context: &ScreenContext) {
        let selected = self.selected_game().filter(|_| self.page.id == MAIN_PAGE).cloned();
        self.previews.update(selected.as_ref(), context);
    }

    pub fn stop_preview(&mut self) {
        self.previews.stop();
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.previews.wake_at()
    }

    pub fn handle(&mut self, event: &Event) -> Vec<Command> {
        // The reply to the last answer gives way to the next key.
        let mut commands = Vec::from_iter(event.stroke().map(|_| Command::ClearNotices));
        match event.stroke() {
            Some(Stroke::Hint) if self.selected_game().is_some() && self.page.id == MAIN_PAGE => {
                self.previews.toggle_demo()
            }
            Some(Stroke::Escape) if self.previews.wants_demo() => self.previews.toggle_demo(),
            _ => commands.extend(self.answer_for(event).map(Command::Answer)),
        }
        commands
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        self.drawn.clear();
        if self.page.id == MAIN_PAGE {
            self.draw_main_menu(canvas, context)
        } else if let Some(search) = self.page.search.clone() {
            self.draw_search(canvas, &search, context)
        } else {
            self.draw_page(canvas, context)
        }
    }

    fn items(&self) -> &[Item] {
        match &self.page.question {
            Question::Menu(items) => items,
            _ => &[],
        }
    }

    /// What can be selected: the rows that open replays, and then the items.
    fn replay_rows(&self) -> usize {
        let rows = |block: &Block| match block {
            Block::Table(table) if table.replays => table.rows.len(),
            _ => 0,
        };
        self.page.body.iter().map(rows).sum()
    }

    fn targets(&self) -> usize {
        self.replay_rows() + self.items().len()
    }

    fn selected(&self) -> usize {
        let at = self.selections.get(&self.page.id).unwrap_or(&self.page.preselected);
        self.targets().saturating_sub(1).min(*at)
    }

    fn select(&mut self, target: usize) {
        self.selections.insert(self.page.id.clone(), target);
        self.scroll.is_free = false;
    }

    fn selected_item(&self) -> Option<(usize, &Item)> {
        let at = self.selected().checked_sub(self.replay_rows())?;
        Some((at, self.items().get(at)?))
    }

    fn selected_game(&self) -> Option<&Entry> {
        self.selected_item()?.1.game.as_ref()
    }

    fn answer_for(&mut self, event: &Event) -> Option<Answer> {
        if event.stroke() == Some(Stroke::Escape) {
            return Some(Answer::Back);
        }
        if self.is_for_search(event) {
            return self.search_answer(event);
        }
        match self.page.question {
            Question::Key { .. } => {
                event.press()?.key().filter(|key| key.is_claimable()).map(Answer::Key)
            }
            Question::Text { .. } if event.key() == Some(Key::Enter) => {
                Some(Answer::Text(self.editor.take()))
            }
            Question::Text { .. } => {
                self.editor.edit(event);
                None
            }
            Question::Menu(_) | Question::Nothing => self.menu_answer(event),
        }
    }

    fn menu_answer(&mut self, event: &Event) -> Option<Answer> {
        if event.travel(PAGE_ROWS).is_some() {
            self.travel(event);
            return None;
        }
        let adjustable =
            self.selected_item().filter(|(_, item)| item.value.is_some()).map(|(at, _)| at);
        if let Some(click) = event.click() {
            let target = self.drawn.iter().find(|(area, _)| area.contains(click.position))?.1;
            // The first click has opened another page by now, unless it changed a value.
            let is_meant = !click.is_double || adjustable.is_some() && target == self.selected();
            return is_meant.then(|| self.choose(target));
        }
        match event.key()? {
            Key::Space | Key::Character(_) if event.press().is_none() => None,
            Key::Enter | Key::Space if self.targets() == 0 => {
                self.page.search.is_none().then_some(Answer::Back)
            }
            Key::Enter | Key::Space => Some(self.choose(self.selected())),
            key @ (Key::Left | Key::Right) => {
                Some(Answer::Adjust { item: adjustable?, forward: key == Key::Right })
            }
            Key::Character(typed) => {
                match self.items().iter().position(|item| item.key == typed.to_string()) {
                    Some(item) => Some(self.choose(self.replay_rows() + item)),
                    None if typed == 'q' => Some(Answer::Back),
                    None => (!self.items().is_empty()).then(|| Answer::Text(typed.into())),
                }
            }
            _ => None,
        }
    }

    /// With nothing to choose between, the page itself scrolls.
    fn travel(&mut self, event: &Event) {
        if self.targets() > 1 {
            let moved = event.moved_selection(self.selected(), self.targets(), PAGE_ROWS);
            self.select(moved.unwrap_or(self.selected()));
        } else {
            let top = self.scroll.top.saturating_add_signed(event.travel(PAGE_ROWS).unwrap_or(0));
            self.scroll = Scroll { top, is_free: true };
        }
    }

    fn choose(&mut self, target: usize) -> Answer {
        self.select(target);
        target.checked_sub(self.replay_rows()).map_or(Answer::Row(target), Answer::Item)
    }
}

/// Rooms and saves lose their keys, such as `r1` and `c2`. They come and go, so a key would soon lead elsewhere.
fn with_lasting_keys(page: &Page) -> Page {
    let is_passing = |item: &&mut Item| {
        item.room.is_some() || item.key.len() > 1 && item.key.starts_with(char::is_alphabetic)
    };
    let mut page = page.clone();
    if let Question::Menu(items) = &mut page.question {
        for item in items.iter_mut().filter(is_passing) {
            item.key.clear();
        }
    }
    page
}

fn is_same_item(one: &Item, other: &Item) -> bool {
    match (&one.game, &other.game) {
        (Some(one), Some(other)) => one.source == other.source,
        _ => one.room.map_or(one.label == other.label, |room| other.room == Some(room)),
    }
}

impl Scroll {
    /// Keeps the rows `wanted` visible, among `total` of which `height` fit. Returns the first visible.
    fn settle(&mut self, wanted: std::ops::Range<usize>, total: usize, height: usize) -> usize {
        if !self.is_free {
            self.top = self.top.max(wanted.end.saturating_sub(height)).min(wanted.start);
        }
        self.top = self.top.min(total.saturating_sub(height));
        self.top
    }
}
