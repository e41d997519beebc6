//! A page that is narrowed by typing. It fills the window, so that nothing jumps as the list shrinks.

use ratatui_core::layout::{Margin, Rect};

use super::MenuScreen;
use crate::catalog::Status;
use crate::contract::{Hue, Key, Style};
use crate::front::screen::ScreenContext;
use crate::lobby::{Answer, Item, Search};
use crate::render::{ACCENT, Canvas, Line, cells, centred, key_line, scroll_marks, tone_style};
use crate::terminal::Event;
use crate::text::{pad, say, shorten, width};

const LARGEST: (u16, u16) = (110, 48);
const MOST_TITLE_COLUMNS: usize = 46;
/// For the selected game's sentence, or what came of choosing it.
const DETAIL_ROWS: u16 = 2;

impl MenuScreen {
    /// False for what moves the selection, or chooses it.
    pub(super) fn is_for_search(&self, event: &Event) -> bool {
        let is_for_list =
            event.travel(1).is_some() || event.click().is_some() || event.key() == Some(Key::Enter);
        self.page.search.is_some() && !is_for_list
    }

    /// Left, Right and Tab change the order. Other keys edit the text.
    pub(super) fn search_answer(&mut self, event: &Event) -> Option<Answer> {
        let search = self.page.search.as_ref()?;
        let (orders, mut order) = (search.orders.len().max(1), search.order);
        match event.key() {
            Some(Key::Right | Key::Tab) => order = (order + 1) % orders,
            Some(Key::Left) => order = (order + orders - 1) % orders,
            _ => self.editor.edit(event),
        }
        let text = self.editor.text().to_owned();
        if (&text, order) == (&search.text, search.order) {
            return None;
        }
        self.select(0);
        Some(Answer::Search { text, order })
    }

    pub(super) fn draw_search(
        &mut self,
        canvas: &mut Canvas<'_>,
        search: &Search,
        context: &ScreenContext,
    ) {
        let (language, all) = (context.language(), centred(canvas.area(), LARGEST.0, LARGEST.1));
        let outer = Rect { height: all.height - DETAIL_ROWS - 1, ..all };
        canvas.titled_frame(outer, &self.page.title);
        let inner = outer.inner(Margin::new(2, 1));
        let row = |at: u16| Rect { y: inner.y + at, height: 1, ..inner };

        let count = Line::of(&search.count, Hue::Muted);
        let rest = canvas.line(row(0), &Line::of(say!(language, "search-label") + " ", ACCENT));
        canvas.line_at_right(rest, &count);
        canvas.line(
            rest,
            &self.editor.field(false).line(rest.width.saturating_sub(count.width() + 1)),
        );
        let orders = search.orders.iter().enumerate().fold(Line::default(), |line, (at, name)| {
            match at == search.order {
                true => line.and(format!("[{name}] "), Style::from(ACCENT).bold()),
                false => line.and(format!(" {name}  "), Hue::Muted),
            }
        });
        canvas.line(row(1), &orders);
        let top = 2 + u16::from(!search.orders.is_empty() && inner.height > 12);
        self.draw_found(canvas, Rect { height: inner.height.saturating_sub(top), ..row(top) });

        let below = Rect { y: outer.bottom(), height: DETAIL_ROWS, ..inner };
        let notices = self.page.notices.iter();
        let mut lines: Vec<_> = notices
            .flat_map(|each| Line::wrapped(&each.text, tone_style(each.tone), below.width))
            .collect();
        if let Some((_, item)) = self.selected_item().filter(|_| lines.is_empty()) {
            lines = Line::wrapped(&item.detail, Hue::Muted, below.width);
        }
        canvas.lines(below, &lines);
        let mut hints = vec![
            ("↑↓".into(), say!(language, "keys-choose")),
            ("Enter".into(), say!(language, "keys-accept")),
        ];
        hints.extend(
            (!search.orders.is_empty()).then(|| ("←→".into(), say!(language, "keys-order"))),
        );
        hints.push(("Esc".into(), say!(language, "keys-back")));
        canvas.line(
            Rect { x: all.x + 1, y: below.bottom(), width: all.width - 2, height: 1 },
            &key_line(&hints, all.width - 2),
        );
    }

    /// A row for each: its title, and then its author and version, or else its sentence.
    fn draw_found(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        let (selected, count) = (self.selected(), self.items().len());
        let longest = self.items().iter().map(|item| width(&item.label)).max().unwrap_or(0);
        let titles = longest.min(MOST_TITLE_COLUMNS).min(usize::from(area.width) * 3 / 5);
        let top = self.scroll.settle(selected..selected + 1, count, area.height.into());
        scroll_marks(canvas, area.right() + 1, area, top, count);
        for (row, at) in area.rows().zip(top..count) {
            let Item { label, credit, detail, game, .. } = &self.items()[at];
            let style = match game.as_ref().map(|entry| &entry.status) {
                Some(Status::Broken(_)) => Hue::Red.into(),
                _ => Style::default().bold(),
            };
            let (beside, hue) =
                if credit.is_empty() { (detail, Hue::Muted) } else { (credit, Hue::Cyan) };
            let room = row.width.saturating_sub(cells(titles + 4));
            let line = Line::of(pad(&shorten(label, titles), titles + 2), style)
                .and(shorten(beside, room.into()), hue);
            canvas.choice(row, &line, at == selected);
            if at == selected {
                canvas.highlight(row);
            }
            self.drawn.push((row, at));
        }
    }
}
