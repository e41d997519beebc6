//! Every page but the main menu: a framed page in the middle of the window.

use ratatui_core::layout::{Margin, Rect};

use super::MenuScreen;
use crate::contract::{Colour, Hue, Style};
use crate::front::screen::ScreenContext;
use crate::lobby::{Block, Item, Question};
use crate::render::{
    ACCENT, Canvas, KeyHint, Line, cells, centred, key_line, page, scroll_marks, table_lines,
    tone_style,
};
use crate::text::{Language, QrCode, pad, say, shorten, width};

const MARGIN: Margin = Margin::new(2, 1);
const NARROWEST: u16 = 48;
const WIDEST: u16 = 140;
const PROSE: u16 = 70;
/// Room for a selected item's sentence, kept free so that the page does not jump.
const DETAIL_ROWS: u16 = 2;
/// Above and below the frame: the header, the footer, and the sentence with its gap.
const ROWS_AROUND: u16 = DETAIL_ROWS + 3;

/// A line of the page, and the target that it belongs to.
type Row = (Line, Option<usize>);

impl MenuScreen {
    pub(super) fn draw_page(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        let window = canvas.area();
        let room = window.width.min(WIDEST).saturating_sub(2 * MARGIN.horizontal);
        let rows = self.rows(room);
        let widest = rows
            .iter()
            .map(|(line, _)| line.width())
            .fold(cells(width(&self.page.title)) + 4, u16::max);
        let columns = widest.clamp(NARROWEST.min(room), room);
        let notices = self.page.notices.iter().flat_map(|notice| {
            Line::wrapped(&notice.text, tone_style(notice.tone), PROSE.min(room))
        });
        let mut below: Vec<_> = notices.collect();
        if below.is_empty() {
            below = Line::wrapped(
                self.selected_item().map_or("", |(_, item)| &item.detail),
                Hue::Muted,
                PROSE.min(room),
            );
        }

        let (width, height) =
            (columns + 2 * MARGIN.horizontal, cells(rows.len()).saturating_add(4));
        let code = self.code_beside(width, window, context);
        let (code_columns, code_rows) = code.as_deref().map_or((0, 0), room_for_code);
        let (both, height) = (width + code_columns, height.max(code_rows));
        let [header, body, footer] = page(window, (both, height.saturating_add(DETAIL_ROWS + 1)));
        let all = centred(body, body.width, height.saturating_add(DETAIL_ROWS + 1));
        let below_rows = cells(below.len()).max(DETAIL_ROWS).min(body.height / 2);
        let outer = centred(
            Rect { height: height.min(body.bottom() - all.y - below_rows), ..all },
            both,
            height,
        );
        let outer = code.map_or(outer, |code| draw_code(canvas, outer, &code));
        self.draw_rows(canvas, outer, &rows);
        let gap = u16::from(outer.bottom() + below_rows < body.bottom());
        for (row, line) in
            (Rect { y: outer.bottom() + gap, height: below_rows, ..body }).rows().zip(&below)
        {
            canvas.line(centred(row, line.width(), 1), line);
        }

        let (game, player) = (&self.page.game, &self.page.account);
        let path = Line::of("ficha", Style::from(ACCENT).bold());
        let rest = canvas.line(
            header,
            &if game.is_empty() { path } else { path.and(format!(" › {game}"), Hue::Ink) },
        );
        canvas.line_at_right(rest, &Line::of(player, Hue::Cyan));
        canvas.line(footer, &key_line(&self.key_hints(context.language()), footer.width));
    }

    /// The lines of the invitation's QR code, if the window has room for them beside a frame this wide.
    fn code_beside(
        &self,
        width: u16,
        window: Rect,
        context: &ScreenContext,
    ) -> Option<Vec<String>> {
        let link = self.page.invitation_link().filter(|_| context.look.is_rich())?;
        let lines = QrCode::of(link)?.half_blocks();
        let (columns, rows) = room_for_code(&lines);
        (width + columns <= window.width && rows + ROWS_AROUND <= window.height).then_some(lines)
    }

    fn draw_rows(&mut self, canvas: &mut Canvas<'_>, outer: Rect, rows: &[Row]) {
        canvas.titled_frame(outer, &self.page.title);
        let is_roomy = usize::from(outer.height) >= rows.len() + 4;
        let inner = outer.inner(Margin { vertical: 1 + u16::from(is_roomy), ..MARGIN });
        let selected = Some(self.selected());
        let is_selected = |(_, target): &Row| *target == selected;
        let wanted = match (
            rows.iter().position(is_selected),
            rows.iter().rposition(is_selected),
            &self.page.question,
        ) {
            (.., Question::Text { .. } | Question::Key { .. }) => {
                rows.len().saturating_sub(2)..rows.len()
            }
            // What stands above the first target scrolls into view with it.
            (Some(first), Some(last), _) if selected == Some(0) && last < inner.height.into() => {
                0..first + 1
            }
            (Some(first), Some(last), _) if self.targets() > 1 => first..last + 1,
            _ => 0..0,
        };
        let top = self.scroll.settle(wanted, rows.len(), inner.height.into());
        for (area, (line, target)) in inner.rows().zip(&rows[top..]) {
            canvas.line(area, line);
            self.drawn.extend(target.map(|target| (area, target)));
            if *target == selected {
                canvas.highlight(area);
            }
        }
        scroll_marks(canvas, outer.right() - 1, inner, top, rows.len());
    }

    fn rows(&self, columns: u16) -> Vec<Row> {
        let plain =
            |lines: Vec<Line>| lines.into_iter().map(|line| (line, None)).collect::<Vec<_>>();
        let mut targets = 0..;
        let mut blocks: Vec<Vec<Row>> = Vec::new();
        for block in &self.page.body {
            blocks.push(match block {
                Block::Paragraph(text) => plain(Line::wrapped(text, Hue::Ink, columns.min(PROSE))),
                Block::Invitation(invitation) => {
                    plain(Line::wrapped(&invitation.to_string(), Hue::Ink, columns.min(PROSE)))
                }
                Block::Code(lines) => plain(
                    lines
                        .iter()
                        .map(|line| Line::of(shorten(line, columns.into()), Hue::Ink))
                        .collect(),
                ),
                Block::Downloads(_) => Vec::new(),
                Block::Fields(fields) => plain(field_lines(fields, columns)),
                Block::Table(table) => {
                    let (heading, rows) = table_lines(table, columns);
                    let rows = rows.into_iter().flat_map(|lines| {
                        let target = table.replays.then(|| targets.next()).flatten();
                        lines.into_iter().map(move |line| (line, target))
                    });
                    plain(heading).into_iter().chain(rows).collect()
                }
            });
        }
        blocks.push(match &self.page.question {
            Question::Menu(items) => {
                let labels = items
                    .iter()
                    .filter(|item| item.value.is_some())
                    .map(|item| width(&item.label))
                    .max();
                let line = |(target, item)| {
                    (
                        item_line(item, target == self.selected(), items, labels, columns),
                        Some(target),
                    )
                };
                let numbered: Vec<_> = targets.zip(items).collect();
                // A blank row sets the items with keys apart from those without.
                let groups =
                    numbered.chunk_by(|one, next| one.1.key.is_empty() == next.1.key.is_empty());
                let groups =
                    groups.map(|group| group.iter().copied().map(line).collect::<Vec<_>>());
                groups.collect::<Vec<_>>().join(&(Line::default(), None))
            }
            Question::Text { label, secret } => {
                let shown = self.editor.field(*secret);
                plain(
                    [
                        Line::wrapped(label, ACCENT, columns.min(PROSE)),
                        vec![shown.line(NARROWEST.min(columns))],
                    ]
                    .concat(),
                )
            }
            Question::Key { label } => plain(Line::wrapped(label, ACCENT, columns.min(PROSE))),
            Question::Nothing => Vec::new(),
        });
        blocks.retain(|block| !block.is_empty());
        blocks.join(&(Line::default(), None))
    }

    fn key_hints(&self, language: Language) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        match &self.page.question {
            Question::Key { .. } => {}
            Question::Text { .. } => hints.push(("Enter".into(), say!(language, "keys-accept"))),
            _ if self.targets() == 0 => hints.push(("↑↓".into(), say!(language, "keys-scroll"))),
            _ => {
                hints.push(("↑↓".into(), say!(language, "keys-choose")));
                match self.selected_item() {
                    None => hints.push(("Enter".into(), say!(language, "keys-watch"))),
                    Some((_, item)) if item.value.is_some() => {
                        hints.push(("←→ Enter".into(), say!(language, "keys-change")))
                    }
                    Some(_) => hints.push(("Enter".into(), say!(language, "keys-accept"))),
                }
            }
        }
        hints.push(("Esc".into(), say!(language, "keys-back")));
        hints
    }
}

/// `labels` is the width at which the values line up.
fn item_line(
    item: &Item,
    is_selected: bool,
    all: &[Item],
    labels: Option<usize>,
    columns: u16,
) -> Line {
    let keys = all
        .iter()
        .map(|item| item.key.len())
        .max()
        .filter(|&longest| longest > 0)
        .map_or(0, |longest| longest + 2);
    let key = if item.key.is_empty() { String::new() } else { format!("{}.", item.key) };
    let line =
        Line::of(if is_selected { "▸ " } else { "  " }, ACCENT).and(pad(&key, keys), Hue::Muted);
    let room = usize::from(columns.saturating_sub(line.width()));
    match (&item.value, labels) {
        (Some(value), Some(labels)) => {
            let labels = labels.min(room * 2 / 3);
            let value = shorten(value, room.saturating_sub(labels + 3));
            line.and(pad(&shorten(&item.label, labels), labels + 3), Hue::Ink).and(value, Hue::Cyan)
        }
        _ if item.room.is_some() => line.and(shorten(&item.label, room), Hue::Green),
        _ => line.and(shorten(&item.label, room), Hue::Ink),
    }
}

fn field_lines(fields: &[(String, String)], columns: u16) -> Vec<Line> {
    let labels = fields
        .iter()
        .map(|(label, _)| width(label) + 2)
        .max()
        .unwrap_or(0)
        .min(usize::from(columns) / 2);
    let lines = fields.iter().flat_map(|(label, value)| {
        let values = crate::text::wrap(value, usize::from(columns) - labels);
        let first = std::iter::once(shorten(label, labels)).chain(std::iter::repeat(String::new()));
        first.zip(values).map(move |(label, value)| {
            Line::of(pad(&label, labels), Hue::Muted).and(value, Hue::Ink)
        })
    });
    lines.collect()
}

/// The columns, with the gap before it, and the rows.
fn room_for_code(lines: &[String]) -> (u16, u16) {
    (MARGIN.horizontal + cells(lines.first().map_or(0, |line| width(line))), cells(lines.len()))
}

/// Draws a QR code at the right of `both`, and returns what is left for the page's frame.
fn draw_code(canvas: &mut Canvas<'_>, both: Rect, lines: &[String]) -> Rect {
    let (columns, rows) = room_for_code(lines);
    let frame = Rect { width: both.width - columns, ..both };
    let beside =
        Rect { x: frame.right() + MARGIN.horizontal, width: columns - MARGIN.horizontal, ..both };
    let style = Style { background: Some(Colour::Named(Hue::White)), ..Hue::Black.into() };
    for (row, line) in centred(beside, beside.width, rows).rows().zip(lines) {
        canvas.text(row, line, style);
    }
    frame
}
