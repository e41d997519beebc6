//! The main menu: the games on the left, and the selected one's preview on the right.

use ratatui_core::layout::Rect;

use super::MenuScreen;
use super::miniature;
use super::preview::Preview;
use crate::catalog::Status;
use crate::contract::{Hue, Style, View};
use crate::front::screen::ScreenContext;
use crate::look::Charset;
use crate::render::{
    ACCENT, Canvas, Line, cells, centred, control_hints, key_line, scroll_marks, tone_style,
};
use crate::text::{pad, say, shorten, width};

/// Each letter of the name, in three rows of half blocks.
const LOGO: [(Hue, [&str; 3]); 5] = [
    (Hue::Red, ["▄▀▀ ", "█▀▀ ", "▀   "]),
    (Hue::Orange, ["▀ ", "█ ", "▀ "]),
    (Hue::Yellow, ["▄▄▄ ", "█   ", "▀▀▀ "]),
    (Hue::Green, ["█▄▄ ", "█ █ ", "▀ ▀ "]),
    (Hue::Cyan, ["▄▄▄ ", "█ █ ", "▀▀▀▀"]),
];
const LARGEST: (u16, u16) = (148, 48);
const SMALLEST_PREVIEW: u16 = 24;
/// The fewest rows under the list that tell of the selected game.
const ABOUT_ROWS: u16 = 6;

impl MenuScreen {
    pub(super) fn draw_main_menu(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        let language = context.language();
        let all = centred(canvas.area(), LARGEST.0, LARGEST.1);
        let body = Rect { x: all.x + 1, width: all.width - 1, height: all.height - 1, ..all };
        let longest =
            self.items().iter().map(|item| cells(width(&item.label) + 6)).max().unwrap_or(0);
        let list_width = all.width.saturating_sub(57).clamp(23, longest.max(34));
        let has_preview = body.width >= list_width + SMALLEST_PREVIEW;
        let left = Rect { width: if has_preview { list_width } else { body.width - 1 }, ..body };
        let right =
            Rect { x: left.right() + 2, width: body.width.saturating_sub(left.width + 2), ..body };

        let is_tall = body.height >= 20;
        let top = left.y + draw_logo(canvas, left, is_tall);
        let free = left.bottom() - top;
        let about_rows = if is_tall { ABOUT_ROWS.max(free / 3) } else { free / 5 };
        let list = Rect {
            y: top,
            height: (free - about_rows - 1).min(cells(self.items().len() + 1)),
            ..left
        };
        self.draw_list(canvas, list);
        let about =
            Rect { y: list.bottom() + 1, height: left.bottom() - list.bottom() - 1, ..left };
        canvas.lines(about, &self.about(about, has_preview, context));
        if has_preview {
            self.draw_preview(canvas, right, context);
        }

        let footer = Rect { y: body.bottom(), height: 1, width: body.width - 1, ..body };
        let mut hints = vec![
            ("↑↓".into(), say!(language, "keys-choose")),
            ("Enter".into(), say!(language, "keys-open")),
        ];
        if self.previews.wants_demo() {
            hints.push(("F2".into(), say!(language, "keys-stop-demo")));
        } else {
            let has_demo =
                self.previews.showing().is_some_and(|preview| preview.is_ok_and(Preview::has_demo));
            hints.extend(has_demo.then(|| ("F2".into(), say!(language, "keys-demo"))));
            hints.push(("Esc".into(), say!(language, "keys-quit")));
        }
        let rest = canvas.line(footer, &key_line(&hints, footer.width));
        canvas.line_at_right(rest, &Line::of(&self.page.account, Hue::Cyan));
        self.draw_notices(canvas, if has_preview { right } else { body });
    }

    /// The games scroll. The rest of the menu stays visible under them, after a blank row, if it fits.
    fn draw_list(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        let (items, selected) = (self.items(), self.selected());
        let (total, keys) =
            (items.len(), items.iter().map(|item| item.key.len()).max().unwrap_or(0));
        let games = items.iter().take_while(|item| item.game.is_some()).count();
        let games = if usize::from(area.height) > total - games + 1 { games } else { total };
        let upper = Rect { height: area.height.saturating_sub(cells(total - games + 1)), ..area };
        let wanted = if selected < games { selected..selected + 1 } else { games..games };
        let top = self.scroll.settle(wanted, games, upper.height.into());
        scroll_marks(canvas, area.right(), upper, top, games);

        let lower = area.rows().skip(usize::from(upper.height) + 1);
        for (row, at) in upper.rows().zip(top..games).chain(lower.zip(games..total)) {
            let item = &self.items()[at];
            let style = match item.game.as_ref().map(|entry| &entry.status) {
                Some(Status::Ready(_)) => Style::default().bold(),
                Some(Status::Broken(_)) => Hue::Red.into(),
                Some(Status::Unknown) => Hue::Muted.into(),
                None if item.room.is_some() => Hue::Green.into(),
                None => Style::default(),
            };
            let label = shorten(&item.label, usize::from(row.width).saturating_sub(keys + 3));
            canvas.choice(
                row,
                &Line::of(pad(&item.key, keys + 1), Hue::Muted).and(label, style),
                at == selected,
            );
            if at == selected {
                canvas.highlight(row);
            }
            self.drawn.push((row, at));
        }
    }

    /// The selected item's sentence, and a game's controls.
    fn about(&self, area: Rect, has_preview: bool, context: &ScreenContext) -> Vec<Line> {
        let is_broken =
            self.selected_game().is_some_and(|entry| matches!(entry.status, Status::Broken(_)));
        let detail = self
            .selected_item()
            .filter(|_| !(is_broken && has_preview))
            .map_or("", |(_, item)| &item.detail);
        let mut lines = Line::wrapped(detail, Hue::Ink, area.width);
        lines.retain(|_| !detail.is_empty());
        if let Some((_, item)) = self.selected_item().filter(|(_, item)| !item.credit.is_empty()) {
            lines.extend(Line::wrapped(&item.credit, Hue::Cyan, area.width));
        }
        if let Some(Ok(preview)) = self.previews.showing() {
            let language = context.language();
            let name = |seat: u8| Some(say!(language, "name-player", number = seat + 1));
            let keymap = preview.keymap(context);
            let hints = control_hints(&keymap, context.look, language, name);
            let keys = hints.iter().map(|(key, _)| width(key) + 1).max().unwrap_or(0);
            if lines.len() + hints.len() < area.height.into() {
                lines.push(Line::default());
            }
            let room = usize::from(area.width).saturating_sub(keys);
            lines.extend(hints.iter().map(|(key, label)| {
                Line::of(pad(key, keys), ACCENT).and(shorten(label, room), Hue::Muted)
            }));
        }
        lines
    }

    fn draw_preview(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ScreenContext) {
        let language = context.language();
        let (text, hue) = match (
            self.selected_game().map(|entry| (entry, &entry.status)),
            self.previews.showing(),
        ) {
            (None, _) => return,
            (Some((entry, Status::Broken(error))), _) => {
                (error.clone().about(&entry.source).message(language), Hue::Red)
            }
            (Some((entry, Status::Unknown)), _) => {
                (say!(language, "compiling", name = &*entry.source.stem()), Hue::Muted)
            }
            (_, Some(Ok(preview))) => return self.draw_board(canvas, area, &preview.view, context),
            (_, Some(Err(error))) => (error.message(language), Hue::Red),
            (Some((entry, _)), None) => {
                let has_pictures = context.look.graphics.is_some();
                if let Some(view) =
                    entry.source.card().and_then(|card| card.view(language, has_pictures))
                {
                    self.draw_board(canvas, area, view, context);
                }
                return;
            }
        };
        let lines = Line::wrapped(&text, hue, area.width.saturating_sub(2).min(60));
        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        canvas.lines(centred(area, widest, cells(lines.len())), &lines);
    }

    fn draw_board(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        view: &View,
        context: &ScreenContext,
    ) {
        miniature::draw(canvas, area, &view.board, self.previews.animation.staging(view, context));
    }

    fn draw_notices(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let notices = self.page.notices.iter();
        let lines: Vec<_> = notices
            .flat_map(|notice| Line::wrapped(&notice.text, tone_style(notice.tone), area.width - 4))
            .collect();
        if !lines.is_empty() {
            let height = cells(lines.len() + 2).min(area.height);
            let outer = Rect { y: area.bottom() - height, height, ..area };
            canvas.titled_frame(outer, "");
            canvas.lines(outer.inner(ratatui_core::layout::Margin::new(2, 1)), &lines);
        }
    }
}

/// Returns the rows that it took, with the space after it.
fn draw_logo(canvas: &mut Canvas<'_>, area: Rect, is_tall: bool) -> u16 {
    let area = Rect { x: area.x + 2, width: area.width - 2, ..area };
    if is_tall && canvas.look.charset == Charset::Unicode {
        let row = |at: usize| {
            LOGO.iter().fold(Line::default(), |line, (hue, rows)| line.and(rows[at], *hue))
        };
        canvas.lines(area, &[row(0), row(1), row(2)]);
        return 4;
    }
    let letters = "ficha".chars().zip(LOGO);
    let name = letters.fold(Line::default(), |line, (letter, (hue, _))| {
        line.and(letter, Style::from(hue).bold())
    });
    canvas.line(Rect { y: area.y + u16::from(is_tall), ..area }, &name);
    if is_tall { 3 } else { 1 }
}
