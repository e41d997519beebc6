use super::*;
use crate::contract::{
    Finish, Hue, Message, Outcome, Place, Position, Prompt, Standing, Stat, Tone,
};

fn tile(glyph: &str, style: Style) -> Tile {
    let (id, ascii, sprites) = ("tile".into(), "x".into(), Vec::new());
    Tile { id, glyph: glyph.into(), ascii, style, fill: false, sprites }
}

fn row_of(id: &str, palette: Vec<Tile>) -> Board {
    let width = palette.len() as u16;
    Board {
        id: id.into(),
        title: String::new(),
        width,
        height: 1,
        cell_width: 3,
        palette,
        cells: (0..width).collect(),
        row_labels: Vec::new(),
        column_labels: Vec::new(),
        focus: Focus::Nowhere,
        place: Place::Left,
        largest_scale: 4,
    }
}

/// Authors' committed screens depend on every character here.
#[test]
fn the_format_is_frozen() {
    let emphasis = Emphasis {
        bold: true,
        dim: true,
        italic: true,
        underline: true,
        reverse: true,
        strike: true,
    };
    let loud = Style { foreground: Some(Colour::Rgb(255, 8, 0)), background: None, emphasis };
    let palette = vec![
        tile("●", Hue::Green.into()),
        tile("日", Style::from(Hue::Grey).on(Hue::Shade)),
        tile("", Style::default()),
    ];
    let stat = |id: &str, value| Stat { id: id.into(), label: id.to_uppercase(), value };
    let view = View {
        scene: None,
        board: Board {
            title: "Field".into(),
            row_labels: vec!["10".into()],
            column_labels: ["A", "B", "C"].map(Into::into).into(),
            focus: Focus::Cursor(Position { row: 0, column: 2 }),
            ..row_of("field", palette)
        },
        side_boards: vec![row_of("hand", vec![tile("🍎", loud)])],
        stats: vec![stat("score", StatValue::Number(-3)), stat("time", StatValue::Time(1500))],
        panels: vec![Panel {
            id: "notes".into(),
            title: "Notes".into(),
            lines: vec![vec![Span::new("a ", Style::default()), Span::new("b", Hue::Red)]],
            place: Place::Below,
            shows_tail: false,
        }],
        messages: vec![Message { number: 7, text: "One\nTwo".into(), tone: Tone::Good }],
        prompt: Some(Prompt {
            text: "Word?".into(),
            kind: PromptKind::Text,
            secret: true,
            letters_yield: false,
        }),
        active: vec![0, 1],
        private: true,
        pace: Pace::Animating,
        outcome: Some(Outcome {
            summary: "Done.".into(),
            seats: vec![Standing { finish: Finish::Won, rank: 1, score: 9 }],
        }),
    };
    let wanted = "\
board field (main): Field
       A  B  C
  10 | ● 日    |  gs.
  g = green
  s = grey on shade
  . = plain
  cursor 0 2

board hand (left):
  |🍎 |  b
  b = #ff0800 bold dim italic underline reverse strike

stat score (SCORE): -3
stat time (TIME): 1500 ms

panel notes (below): Notes
  |a {red|b}

message good: One
  Two

prompt text secret: Word?
active: 1 2
private
pace: animating
outcome: Done.
  seat 1: won, rank 1, score 9
";
    assert_eq!(render(&view), wanted);
}

#[test]
fn every_style_has_its_own_symbol_however_many_there_are() {
    for count in [SYMBOLS.len(), SYMBOLS.len() + 1, 4096] {
        let legend = legend((0..count).map(|index| format!("#{index:06x}")).collect());
        assert_eq!(legend.values().collect::<BTreeSet<_>>().len(), count);
    }
}
