//! Puts what a terminal would act on into every string that is meant for people.

use ficha_sdk::prelude::*;

/// It sets the title, clears the screen by the one-byte CSI, rings, backs up, and turns text around.
const ESCAPES: &str = "\x1b]0;seized\x07\u{9b}2J\x08\0\u{202e}\u{2066}";

pub fn dirty(text: &str) -> String {
    format!("{text}{ESCAPES}")
}

fn soil<'a>(texts: impl IntoIterator<Item = &'a mut String>) {
    texts.into_iter().for_each(|text| text.push_str(ESCAPES));
}

pub fn manifest(manifest: &mut Manifest) {
    let Manifest { title, summary, version, author, help, mode_heading, modes, .. } = manifest;
    soil([title, summary, version, author, help, mode_heading]);
    for mode in modes {
        mode.settings.push(Setting::choice("choice", "Choice", [("one", &*dirty("One"))]));
        mode.settings.push(Setting::text("text", "Text", 80, dirty("Default")));
        soil([&mut mode.title, &mut mode.summary, &mut mode.help]);
        soil(mode.settings.iter_mut().map(|setting| &mut setting.label));
        soil(mode.actions.iter_mut().map(|action| &mut action.label));
        soil(mode.strengths.iter_mut().map(|strength| &mut strength.label));
    }
}

pub fn view(view: &mut View) {
    let tile = |()| Tile::new("dot", ESCAPES, ESCAPES).sprite([ESCAPES; 2]);
    let board =
        |id| Board::draw(id, 1, 1, |_| (), tile).title(dirty("Board")).labels([ESCAPES], [ESCAPES]);
    view.board = board("main");
    view.side_boards.push(board("side"));
    view.stats.push(Stat { id: "text".into(), label: dirty("Stat"), value: dirty("Value").into() });
    view.panels.push(Panel::new("panel", dirty("Panel")).line([Span::plain(dirty("Span"))]));
    view.messages.push(Message { number: 1, text: dirty("Message"), tone: Tone::Plain });
    soil(view.prompt.as_mut().map(|prompt| &mut prompt.text));
    soil(view.outcome.as_mut().map(|outcome| &mut outcome.summary));
}
