use std::borrow::Cow;

use super::cells;
use crate::contract::{Span, Style};
use crate::text::{pad, shorten, width, wrap};

/// One row of styled text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Line {
    pub spans: Vec<Span>,
}

impl Line {
    pub fn of(text: impl Into<String>, style: impl Into<Style>) -> Self {
        Self::default().and(text, style)
    }

    pub fn and(mut self, text: impl Into<String>, style: impl Into<Style>) -> Self {
        self.spans.push(Span::new(text, style));
        self
    }

    pub fn width(&self) -> u16 {
        cells(self.spans.iter().map(|span| width(&span.text)).sum())
    }

    /// `text` in one style, over as many lines as it needs.
    pub fn wrapped(text: &str, style: impl Into<Style>, columns: u16) -> Vec<Self> {
        let style = style.into();
        wrap(text, columns.into()).into_iter().map(|line| Self::of(line, style)).collect()
    }

    /// `spans` over as many lines as they need, up to `most`, breaking between words.
    pub fn wrapped_spans(spans: &[Span], columns: u16, most: u16) -> Vec<Self> {
        let mut whole: String = spans.iter().map(|span| span.text.as_str()).collect();
        // Four bytes a column are enough to fill the lines.
        whole.truncate(whole.floor_char_boundary(4 * usize::from(columns) * usize::from(most)));
        let mut searched = 0;
        let restyle = |row: Cow<'_, str>| {
            let start = searched + whole[searched..].find(&*row).unwrap_or(0);
            searched = start + row.len();
            let mut span_end = 0;
            let parts = spans.iter().filter_map(|span| {
                let span_start = span_end;
                span_end += span.text.len();
                let part = whole.get(span_start.max(start)..span_end.min(searched))?;
                Some(Span::new(part, span.style)).filter(|_| !part.is_empty())
            });
            Self { spans: parts.collect() }
        };
        // A line that fits keeps the spaces at its end, which may be coloured.
        let rows = if width(&whole) <= columns.into() {
            vec![Cow::from(&whole)]
        } else {
            wrap(&whole, columns.into())
        };
        rows.into_iter().take(most.into()).map(restyle).collect()
    }

    /// A label on the left and its value on the right.
    pub fn spread(label: &Span, value: &Span, columns: u16) -> Self {
        let value_text = shorten(&value.text, columns.into());
        let room = usize::from(columns) - width(&value_text);
        let label_text = pad(&shorten(&label.text, room.saturating_sub(1)), room);
        Self::of(label_text, label.style).and(value_text, value.style)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::Hue;

    #[test]
    fn wrapping_keeps_each_word_in_its_style() {
        let spans = [Span::new("one two ", Hue::Red), Span::new("three", Hue::Blue)];
        let expected =
            [Line::of("one", Hue::Red), Line::of("two", Hue::Red), Line::of("three", Hue::Blue)];
        assert_eq!(Line::wrapped_spans(&spans, 5, 9), expected);
        assert_eq!(Line::wrapped_spans(&[], 5, 9), [Line::default()]);
    }
}
