//! Draws the lobby's pages, and turns keys and clicks into its answers.

mod arcade;
mod miniature;
mod preview;
mod scout;
mod sheet;

use std::collections::HashMap;
use std::time::Instant;

use ratatui_core::layout::Rect;

use super::editor::Editor;
use super::layer::{Flow, Layer, Shared, sooner};
use super::playing::launch;
use super::viewer::Viewer;
use super::waiting::{Waiting, notice_of};
use crate::catalog::Entry;
use crate::contract::Key;
use crate::error::Kind;
use crate::lobby::{Answer, Block, Item, Lobby, Next, Notice, Page, Question};
use crate::render::Canvas;
use crate::terminal::{Event, Stroke};
use crate::text::say;
use preview::Previews;
use scout::Scout;

const MAIN_PAGE: &str = "main";
const PAGE_ROWS: isize = 8;

pub(super) struct Pages {
    page: Page,
    /// What the lobby decided before the screen opened.
    first: Option<Next>,
    /// For each page, the target that was last selected.
    selections: HashMap<String, usize>,
    scroll: Scroll,
    editor: Editor,
    /// Where each target in sight was drawn.
    drawn: Vec<(Rect, usize)>,
    /// Whether the layer above is a match or a replay, from which the lobby expects to hear.
    is_away: bool,
    scout: Scout,
    previews: Previews,
}

/// The first row in sight, and whether the selection may pull it along.
#[derive(Clone, Copy, Default)]
struct Scroll {
    top: usize,
    is_free: bool,
}

impl Pages {
    pub fn new(mut lobby: Lobby, first: Next, shared: &mut Shared<'_>) -> Self {
        let page = lobby.page(shared.host);
        shared.lobby = Some(lobby);
        let (selections, scroll, editor, drawn, scout, previews) = Default::default();
        Self {
            page,
            first: Some(first),
            selections,
            scroll,
            editor,
            drawn,
            is_away: false,
            scout,
            previews,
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
        self.selections.get(&self.page.id).map_or(0, |&at| at.min(self.targets().saturating_sub(1)))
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
            Key::Enter | Key::Space if self.targets() == 0 => Some(Answer::Back),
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

    fn follow(&mut self, next: Next, shared: &mut Shared<'_>) -> Flow {
        let (language, loader) = (shared.language(), shared.host.loader.clone());
        self.is_away = matches!(next, Next::Play(_) | Next::Watch(_));
        let layer: Box<dyn Layer> = match next {
            Next::Stay => {
                self.refresh(shared);
                return Flow::Stay;
            }
            Next::Quit => return Flow::Quit,
            Next::Play(match_) => launch(match_, shared),
            Next::Open(entry) => {
                let name = entry.card().map_or_else(
                    || entry.source.stem().into(),
                    |card| card.title[language].clone(),
                );
                let load = move |progress: &_| loader.load(&entry.source, progress);
                Waiting::new(
                    say!(language, "waiting-load", name = name),
                    shared,
                    load,
                    |loaded, shared| {
                        let is_cancelled =
                            loaded.as_ref().is_err_and(|error| error.kind() == Kind::Cancelled);
                        if let Some(lobby) = shared.lobby.as_mut().filter(|_| !is_cancelled) {
                            lobby.enter(shared.host, loaded);
                        }
                        Flow::Pop(None)
                    },
                )
            }
            Next::Watch(replay) => {
                let open = move |progress: &_| replay.open(&loader, progress);
                Waiting::new(say!(language, "waiting-replay"), shared, open, |opened, shared| {
                    match opened.and_then(|(game, recording)| Viewer::new(game, recording)) {
                        Ok(viewer) => Flow::Replace(Box::new(viewer)),
                        Err(error) => Flow::Pop(notice_of(&error, shared.language())),
                    }
                })
            }
        };
        // Whatever comes next should have the processor to itself.
        self.previews.stop();
        self.scout.pause();
        Flow::Push(layer)
    }

    fn refresh(&mut self, shared: &mut Shared<'_>) {
        let Some(page) = shared.lobby.as_mut().map(|lobby| lobby.page(shared.host)) else { return };
        // Or a new login would find Log Out selected.
        if page.context.1 != self.page.context.1 {
            self.selections.clear();
        }
        if page.id != self.page.id {
            (self.scroll, self.editor, self.drawn) = Default::default();
        }
        self.page = page;
    }

    /// The games have changed. The selection stays on its own item, and the notices on the page.
    fn refresh_games(&mut self, shared: &mut Shared<'_>) {
        let same = |one: &Item, other: &Item| match (&one.game, &other.game) {
            (Some(one), Some(other)) => one.source == other.source,
            _ => one.label == other.label,
        };
        let (was, notices) =
            (self.selected_item().map(|(_, item)| item.clone()), self.page.notices.clone());
        self.refresh(shared);
        self.page.notices = notices;
        if let Some(at) = was.and_then(|was| self.items().iter().position(|item| same(item, &was)))
        {
            self.select(at);
        }
    }
}

impl Layer for Pages {
    fn handle(&mut self, event: &Event, shared: &mut Shared<'_>) -> Flow {
        if self.page.id == MAIN_PAGE && event.stroke().is_some() {
            self.page.notices.clear();
        }
        match event.stroke() {
            Some(Stroke::Hint) if self.selected_game().is_some() => self.previews.toggle_demo(),
            Some(Stroke::Escape) if self.previews.wants_demo() => self.previews.toggle_demo(),
            _ => {
                let next = self
                    .answer_for(event)
                    .and_then(|answer| Some(shared.lobby.as_mut()?.answer(shared.host, answer)));
                return next.map_or(Flow::Stay, |next| self.follow(next, shared));
            }
        }
        Flow::Stay
    }

    fn update(&mut self, shared: &mut Shared<'_>) -> Flow {
        match self.first.take() {
            None => {}
            // The first frame goes out before any work starts beside it.
            Some(Next::Stay) => {
                shared.waker.wake();
                return Flow::Stay;
            }
            Some(next) => return self.follow(next, shared),
        }
        if self.page.id == MAIN_PAGE {
            if self.scout.update(shared) {
                self.refresh_games(shared);
            }
            self.page.notices.extend(
                self.scout.take_failure().and_then(|error| notice_of(&error, shared.language())),
            );
        } else {
            self.scout.pause();
        }
        let selected = self.selected_game().cloned();
        self.previews.update(selected.as_ref(), shared);
        Flow::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, shared: &Shared<'_>) {
        self.drawn.clear();
        if self.page.id == MAIN_PAGE {
            self.draw_arcade(canvas, shared)
        } else {
            self.draw_sheet(canvas, shared)
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        sooner(self.scout.wake_at(), self.previews.wake_at())
    }

    fn interrupt(&mut self, _: &mut Shared<'_>) {
        self.previews.stop();
    }

    fn uncovered(&mut self, notice: Option<Notice>, shared: &mut Shared<'_>) -> Flow {
        let lobby = shared.lobby.as_mut().filter(|_| self.is_away);
        let next = lobby.map_or(Next::Stay, |lobby| lobby.returned(notice));
        self.follow(next, shared)
    }
}

impl Scroll {
    /// Keeps the rows `wanted` in sight, among `total` of which `height` fit. Returns the first in sight.
    fn settle(&mut self, wanted: std::ops::Range<usize>, total: usize, height: usize) -> usize {
        if !self.is_free {
            self.top = self.top.max(wanted.end.saturating_sub(height)).min(wanted.start);
        }
        self.top = self.top.min(total.saturating_sub(height));
        self.top
    }
}
