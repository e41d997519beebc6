//! Draws the lobby's pages, and turns keys and clicks into its answers.

mod main_menu;
mod miniature;
mod outline;
mod page;
mod preview;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use ratatui_core::layout::Rect;

use super::editor::Editor;
use super::layer::{Layer, ScreenContext, Transition};
use super::play::{join, launch};
use super::progress::{ProgressScreen, notice_of};
use super::replay;
use crate::arcade::{Job, Subscription, Workers};
use crate::catalog::Entry;
use crate::contract::Key;
use crate::lobby::{Answer, Block, Item, Lobby, Next, Notice, Page, Question};
use crate::player::Player;
use crate::progress::Progress;
use crate::render::Canvas;
use crate::sync::lock;
use crate::terminal::{Event, Outline, Stroke};
use crate::text::say;
use preview::Previews;

const MAIN_PAGE: &str = "main";
const PAGE_ROWS: isize = 8;

pub(crate) struct LobbyScreen {
    /// Only jobs use it, as it may hash a password or wait for the database.
    lobby: Arc<Mutex<Lobby>>,
    asking: Option<Job<Reply>>,
    page: Page,
    /// What the lobby decided before the screen opened.
    first: Option<Next>,
    /// For each page, the target that was last selected.
    selections: HashMap<String, usize>,
    scroll: Scroll,
    editor: Editor,
    /// Where each visible target was drawn.
    drawn: Vec<(Rect, usize)>,
    /// Where the line being typed was drawn.
    field: Rect,
    /// Whether the layer above is a match or a replay, from which the lobby expects to hear.
    is_away: bool,
    /// `Some` at the main menu.
    catalog: Option<Subscription>,
    previews: Previews,
}

/// What the lobby has decided, with the player as they now are.
struct Reply {
    next: Next,
    /// `Some` with [`Next::Stay`].
    page: Option<Page>,
    player: Player,
    /// Whether the player has done nothing, and only the games or the rooms have changed.
    is_refresh: bool,
}

/// The first visible row, and whether it scrolls to follow the selection.
#[derive(Clone, Copy, Default)]
struct Scroll {
    top: usize,
    is_free: bool,
}

impl LobbyScreen {
    /// `page` is the lobby's present one, and `first` what it has already decided to do.
    pub fn new(lobby: Lobby, page: Page, first: Next) -> Self {
        let (asking, selections, scroll, editor, drawn, is_away, catalog, previews) =
            Default::default();
        let (lobby, first) = (Arc::new(Mutex::new(lobby)), Some(first));
        Self {
            lobby,
            asking,
            page,
            first,
            selections,
            scroll,
            editor,
            drawn,
            field: Rect::ZERO,
            is_away,
            catalog,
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
        if event.stroke() == Some(Stroke::Escape) || *event == Event::Back {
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

    /// Starts a job that does `work` with the lobby, and fetches the page that follows.
    fn ask(
        &mut self,
        context: &ScreenContext,
        is_refresh: bool,
        work: impl FnOnce(&mut Lobby) -> Next + Send + 'static,
    ) {
        let lobby = Arc::clone(&self.lobby);
        // A visitor's thread holds up nobody else, and a shared worker that waited for a password's hash would.
        let workers =
            if context.visit.is_some() { &Workers::INLINE } else { &context.arcade.workers };
        self.asking = Some(workers.start(&context.waker, move |_| {
            let mut lobby = lock(&lobby);
            let next = work(&mut lobby);
            let page = matches!(next, Next::Stay).then(|| lobby.page());
            Reply { next, page, player: lobby.player().clone(), is_refresh }
        }));
    }

    fn follow(&mut self, next: Next, context: &ScreenContext) -> Transition {
        let (language, loader) = (context.language(), context.arcade.loader.clone());
        self.is_away = matches!(next, Next::Play(_) | Next::Join(_) | Next::Watch(_));
        let layer: Box<dyn Layer> = match next {
            Next::Stay => return Transition::Stay,
            Next::Quit => return Transition::Quit,
            Next::Play(started) => {
                // A match changes which entries there are, and which comes first.
                self.selections.retain(|page, _| page == MAIN_PAGE);
                launch(started, context)
            }
            Next::Join(admission) => {
                self.selections.retain(|page, _| page == MAIN_PAGE);
                join(*admission, context)
            }
            Next::Open(entry) => {
                let title = entry.summary().map(|summary| summary.title[language].clone());
                let title = say!(
                    language,
                    "waiting-load",
                    name = title.unwrap_or_else(|| entry.source.stem().into())
                );
                let lobby = Arc::clone(&self.lobby);
                let open = move |progress: &Progress| {
                    let loaded = loader.load(&entry.source, progress);
                    lock(&lobby).enter(progress.check().and(loaded));
                };
                ProgressScreen::new(title, context, open, |(), _| Transition::Pop(None))
            }
            Next::Watch(found) => {
                replay::open(found.stored, move |progress| found.open(&loader, progress), context)
            }
        };
        // Whatever comes next should have the processor to itself.
        self.previews.stop();
        self.catalog = None;
        Transition::Push(layer)
    }

    fn show(&mut self, page: Page) {
        // Or a new login would find Log Out selected.
        if page.account != self.page.account {
            self.selections.clear();
        }
        if page.id != self.page.id {
            (self.scroll, self.editor, self.drawn) = Default::default();
        }
        self.page = page;
    }

    /// The games or the rooms have changed. The selection stays on its own item, and the notices on the page.
    fn show_refreshed(&mut self, page: Page) {
        let same = |one: &Item, other: &Item| match (&one.game, &other.game) {
            (Some(one), Some(other)) => one.source == other.source,
            _ => one.room.map_or(one.label == other.label, |room| other.room == Some(room)),
        };
        let was =
            self.selected_item().filter(|_| page.id == self.page.id).map(|(_, item)| item.clone());
        let mut notices = std::mem::take(&mut self.page.notices);
        if page.id != self.page.id {
            notices.retain(|old| !page.notices.contains(old));
            notices.extend(page.notices.iter().cloned());
        }
        self.show(Page { notices, ..page });
        if let Some(at) = was.and_then(|was| self.items().iter().position(|item| same(item, &was)))
        {
            self.select(at);
        }
    }

    fn watch_for_changes(&mut self, context: &ScreenContext) {
        self.page.notices.extend(context.take_news());
        let mut has_changed = context.visit.as_ref().is_some_and(|visit| visit.take_change());
        if self.page.id == MAIN_PAGE {
            let catalog =
                self.catalog.get_or_insert_with(|| context.arcade.watch_catalog(&context.waker));
            let failure = catalog.take_failure().filter(|_| context.visit.is_none());
            self.page
                .notices
                .extend(failure.and_then(|error| notice_of(&error, context.language())));
            has_changed |= catalog.take_change();
        } else {
            self.catalog = None;
        }
        if has_changed {
            self.ask(context, true, Lobby::refresh);
        }
    }
}

impl Layer for LobbyScreen {
    fn handle(&mut self, event: &Event, context: &mut ScreenContext) -> Transition {
        // What came of the last answer gives way to the next key.
        if event.stroke().is_some() {
            self.page.notices.clear();
        }
        match event.stroke() {
            Some(Stroke::Hint) if self.selected_game().is_some() => self.previews.toggle_demo(),
            Some(Stroke::Escape) if self.previews.wants_demo() => self.previews.toggle_demo(),
            _ => {
                if let Some(answer) = self.answer_for(event) {
                    self.ask(context, false, |lobby| lobby.answer(answer));
                }
            }
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut ScreenContext) -> Transition {
        if let Some(first) = self.first.take() {
            // The first frame goes out before any work starts beside it.
            context.waker.wake();
            return self.follow(first, context);
        }
        if let Some(Reply { next, page, player, is_refresh }) = Job::take_result(&mut self.asking) {
            context.player = player;
            context.clipboard = page.as_ref().and_then(|page| page.clipboard.clone());
            match page {
                Some(page) if is_refresh => self.show_refreshed(page),
                Some(page) => self.show(page),
                None => return self.follow(next, context),
            }
            // The page is drawn, and keys are handled, before the catalog is looked at again.
            context.waker.wake();
        } else if self.asking.is_none() {
            self.watch_for_changes(context);
        }
        let selected = self.selected_game().cloned();
        self.previews.update(selected.as_ref(), context);
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        self.drawn.clear();
        if self.page.id == MAIN_PAGE {
            self.draw_main_menu(canvas, context)
        } else {
            self.draw_page(canvas, context)
        }
    }

    fn outline(&self, context: &ScreenContext) -> Option<Outline> {
        Some(self.page_outline(context.language()))
    }

    fn depth(&self) -> usize {
        self.page.depth
    }

    fn wake_at(&self, _: Instant) -> Option<Instant> {
        self.previews.wake_at()
    }

    fn is_busy(&self, _: Instant) -> bool {
        self.asking.is_some()
    }

    fn interrupt(&mut self, _: &mut ScreenContext) {
        self.previews.stop();
    }

    fn uncovered(&mut self, notice: Option<Notice>, context: &mut ScreenContext) {
        let is_away = self.is_away;
        self.ask(
            context,
            false,
            move |lobby| if is_away { lobby.returned(notice) } else { Next::Stay },
        );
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
