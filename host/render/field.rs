use super::{ACCENT, Line};
use crate::contract::{Emphasis, Hue, Style};
use crate::text::{graphemes, width};

const PROMPT_MARK: &str = "› ";

/// What has been typed at a prompt, on either side of the cursor.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Field {
    pub before: String,
    pub after: String,
}

impl Field {
    /// As much of it as fits in `columns`, with the cursor visible.
    pub fn line(&self, columns: u16) -> Line {
        let under_cursor = graphemes(&self.after).next().unwrap_or(" ");
        let rest = self.after.strip_prefix(under_cursor).unwrap_or_default();
        let mut room =
            usize::from(columns).saturating_sub(width(PROMPT_MARK) + width(under_cursor));
        let mut fits =
            |symbol: &&str| room.checked_sub(width(symbol)).map(|left| room = left).is_some();
        let symbols: Vec<_> = graphemes(&self.before).collect();
        let shown = symbols.iter().copied().rev().take_while(&mut fits).count();
        let after: String = graphemes(rest).take_while(fits).collect();
        let cursor = Style {
            emphasis: Emphasis { reverse: true, ..Emphasis::default() },
            ..Hue::Muted.into()
        };
        Line::of(PROMPT_MARK, ACCENT)
            .and(symbols[symbols.len() - shown..].concat(), Hue::Ink)
            .and(under_cursor, cursor)
            .and(after, Hue::Ink)
    }
}
