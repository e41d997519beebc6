//! Puts terminal escape sequences into every string that is meant for people.

use ficha_sdk::prelude::*;

/// It sets the title, clears the screen by the one-byte CSI, rings the bell, backspaces and reverses text.
const ESCAPES: &str = "\x1b]0;seized\x07\u{9b}2J\x08\0\u{202e}\u{2066}";

pub fn with_escapes(text: &str) -> String {
    format!("{text}{ESCAPES}")
}

fn append_escapes<'a>(texts: impl IntoIterator<Item = &'a mut String>) {
    texts.into_iter().for_each(|text| text.push_str(ESCAPES));
}

pub fn manifest(manifest: &mut Manifest) {
    let Manifest { title, summary, version, author, help, mode_heading, modes, .. } = manifest;
    append_escapes([title, summary, version, author, help, mode_heading]);
    for mode in modes {
        mode.settings.push(Setting::choice("choice", "Choice", [("one", &*with_escapes("One"))]));
        mode.settings.push(Setting::text("text", "Text", 80, with_escapes("Default")));
        append_escapes([&mut mode.title, &mut mode.summary, &mut mode.help]);
        append_escapes(mode.settings.iter_mut().map(|setting| &mut setting.label));
        append_escapes(mode.actions.iter_mut().map(|action| &mut action.label));
        append_escapes(mode.strengths.iter_mut().map(|strength| &mut strength.label));
    }
}

pub fn view(view: &mut View) {
    let tile = |()| Tile::new("dot", ESCAPES, ESCAPES).sprite([ESCAPES; 2]);
    let board = |id| {
        Board::draw(id, 1, 1, |_| (), tile)
            .title(with_escapes("Board"))
            .labels([ESCAPES], [ESCAPES])
    };
    view.board = board("main");
    view.side_boards.push(board("side"));
    view.stats.push(Stat {
        id: "text".into(),
        label: with_escapes("Stat"),
        value: with_escapes("Value").into(),
    });
    view.panels
        .push(Panel::new("panel", with_escapes("Panel")).line([Span::plain(with_escapes("Span"))]));
    view.messages.push(Message { number: 1, text: with_escapes("Message"), tone: Tone::Plain });
    append_escapes(view.prompt.as_mut().map(|prompt| &mut prompt.text));
    append_escapes(view.outcome.as_mut().map(|outcome| &mut outcome.summary));
}
