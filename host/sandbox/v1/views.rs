//! Views, across the boundary. Ids are left as they came, for validation to refuse.

use super::wit::{boards, styles, views};
use super::{each, same_cases};
use crate::contract::{
    Board, Colour, Emphasis, Finish, Focus, Hue, LARGEST_SCALE, Message, Outcome, Pace, Panel,
    Place, Prompt, PromptKind, Span, Sprite, Standing, Stat, StatValue, Style, Tile, Tone, View,
};
use crate::text::{clean_line, clean_text};

same_cases!(boards::Place => Place: Right, Left, Below);
same_cases!(views::Tone => Tone: Plain, Good, Bad);
same_cases!(views::PromptKind => PromptKind: Command, Text, Characters);
same_cases!(views::Pace => Pace: Idle, Animating, Running);
same_cases!(views::Finish => Finish: Won, Lost, Drawn, Finished);
same_cases!(styles::Hue => Hue: Ink, Muted, Paper, Shade, Highlight, Red, Orange, Yellow, Green, Cyan,
    Blue, Purple, Pink, Brown, Grey, White, Black);

fn clean_lines(lines: Vec<String>) -> Vec<String> {
    lines.into_iter().map(clean_line).collect()
}

impl From<views::View> for View {
    fn from(view: views::View) -> Self {
        Self {
            board: view.board.into(),
            side_boards: each(view.side_boards),
            stats: each(view.stats),
            panels: each(view.panels),
            messages: each(view.messages),
            prompt: view.prompt.map(Into::into),
            active: view.active,
            private: view.private,
            pace: view.pace.into(),
            outcome: view.outcome.map(Into::into),
            scene: None,
        }
    }
}

impl From<boards::Board> for Board {
    fn from(board: boards::Board) -> Self {
        Self {
            id: board.id,
            title: clean_line(board.title),
            width: board.width,
            height: board.height,
            cell_width: board.cell_width,
            palette: each(board.palette),
            cells: board.cells,
            row_labels: clean_lines(board.row_labels),
            column_labels: clean_lines(board.column_labels),
            focus: match board.focus {
                boards::Focus::Nowhere => Focus::Nowhere,
                boards::Focus::Follow(position) => Focus::Follow(position.into()),
                boards::Focus::Cursor(position) => Focus::Cursor(position.into()),
            },
            place: board.place.into(),
            largest_scale: LARGEST_SCALE,
        }
    }
}

impl From<boards::Tile> for Tile {
    fn from(tile: boards::Tile) -> Self {
        let sprites =
            tile.sprites.into_iter().map(|sprite| Sprite { rows: clean_lines(sprite.rows) });
        Self {
            id: tile.id,
            glyph: clean_line(tile.glyph),
            ascii: clean_line(tile.ascii),
            style: tile.style.into(),
            fill: tile.fill,
            sprites: sprites.collect(),
        }
    }
}

impl From<styles::Colour> for Colour {
    fn from(colour: styles::Colour) -> Self {
        match colour {
            styles::Colour::Named(hue) => Self::Named(hue.into()),
            styles::Colour::Rgb((red, green, blue)) => Self::Rgb(red, green, blue),
        }
    }
}

impl From<styles::Style> for Style {
    fn from(style: styles::Style) -> Self {
        let has = |flag| style.emphasis.contains(flag);
        Self {
            foreground: style.foreground.map(Into::into),
            background: style.background.map(Into::into),
            emphasis: Emphasis {
                bold: has(styles::Emphasis::BOLD),
                dim: has(styles::Emphasis::DIM),
                italic: has(styles::Emphasis::ITALIC),
                underline: has(styles::Emphasis::UNDERLINE),
                reverse: has(styles::Emphasis::REVERSE),
                strike: has(styles::Emphasis::STRIKE),
            },
        }
    }
}

impl From<views::Stat> for Stat {
    fn from(stat: views::Stat) -> Self {
        let value = match stat.value {
            views::StatValue::Number(number) => StatValue::Number(number),
            views::StatValue::Time(milliseconds) => StatValue::Time(milliseconds),
            views::StatValue::Text(text) => StatValue::Text(clean_line(text)),
        };
        Self { id: stat.id, label: clean_line(stat.label), value }
    }
}

impl From<views::Panel> for Panel {
    fn from(panel: views::Panel) -> Self {
        let lines = panel.lines.into_iter().map(each).collect();
        Self {
            id: panel.id,
            title: clean_line(panel.title),
            lines,
            place: panel.place.into(),
            shows_tail: false,
        }
    }
}

impl From<views::Span> for Span {
    fn from(span: views::Span) -> Self {
        Self::new(clean_line(span.text), span.style)
    }
}

impl From<views::Message> for Message {
    fn from(message: views::Message) -> Self {
        Self { number: message.number, text: clean_text(message.text), tone: message.tone.into() }
    }
}

impl From<views::Prompt> for Prompt {
    fn from(prompt: views::Prompt) -> Self {
        Self {
            text: clean_text(prompt.text),
            kind: prompt.kind.into(),
            secret: prompt.secret,
            letters_yield: false,
        }
    }
}

impl From<views::Outcome> for Outcome {
    fn from(outcome: views::Outcome) -> Self {
        let standing = |views::Standing { finish, rank, score }| Standing {
            finish: finish.into(),
            rank,
            score,
        };
        Self {
            summary: clean_line(outcome.summary),
            seats: outcome.seats.into_iter().map(standing).collect(),
        }
    }
}
