//! The dialog that shows how far slow work has come.

use ratatui_core::layout::Rect;

use crate::contract::Hue;
use crate::render::{Canvas, Dialog, Line, progress_bar};
use crate::session::Waiting;
use crate::text::{Language, say};

const COLUMNS: u16 = 34;

pub(crate) fn draw_progress(
    canvas: &mut Canvas<'_>,
    area: Rect,
    waiting: &Waiting,
    language: Language,
) {
    progress_dialog(waiting, language).draw(canvas, area, 0, &mut 0);
}

/// A bar where the work can tell how far it is. Otherwise the bar sweeps, beside the seconds.
pub(super) fn progress_dialog(waiting: &Waiting, language: Language) -> Dialog {
    let (bar, figure) = match waiting.percent {
        0 => {
            let steps = (waiting.elapsed.as_millis() / Waiting::REDRAW_EVERY.as_millis()) as u64;
            let bar = progress_bar(steps % u64::from(COLUMNS), COLUMNS.into(), COLUMNS);
            (bar, format!("{} s", waiting.elapsed.as_secs()))
        }
        percent => (progress_bar(percent.into(), 100, COLUMNS), format!("{percent} %")),
    };
    let status = Line::of(figure, Hue::Ink)
        .and(format!("  {}", say!(language, "waiting-cancel")), Hue::Muted);
    Dialog {
        title: waiting.title.clone(),
        lines: vec![bar, Line::default(), status],
        choices: Vec::new(),
    }
}
