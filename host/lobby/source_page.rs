//! The source of a game whose author lets others read it.

use super::address::{Address, GameLink, path_of};
use super::page::Block;
use super::page_model::{MenuEntry, PageModel};
use super::place::GamePlace;
use super::state::LobbyState;
use crate::catalog::{Game, Publisher, SourceLanguage};
use crate::text::{clean_line, say, shorten};

/// The rest is only in the download.
const MOST_LINES: usize = 2000;
const LINE_COLUMNS: usize = 300;

/// The file's name and its text.
fn offered<'a>(lobby: &LobbyState, game: &'a Game) -> Option<&'a (String, String)> {
    let origin = game.origin();
    let is_offered = origin.publisher().is_some_and(Publisher::is_account)
        && lobby.arcade.store.may_copy(&origin, game.id());
    game.program().files().filter(|_| is_offered)?.first()
}

pub(super) fn entry(lobby: &LobbyState, game: &Game) -> Option<MenuEntry> {
    let label = say!(lobby.player.language, "source-title");
    offered(lobby, game).map(|_| MenuEntry::new(label, GamePlace::Source.of(game)).key("v"))
}

pub(super) fn page(lobby: &LobbyState, game: &Game) -> PageModel {
    let language = lobby.player.language;
    let mut model = PageModel::new(format!("{}/source", game.id()), say!(language, "source-title"));
    let Some((file, text)) = offered(lobby, game) else {
        return model.paragraph(say!(language, "download-not-offered"));
    };
    if let Some(site) = lobby.hosting.invitation().site {
        let link = Address::Play(GameLink::new(&game.name(), None));
        model = model.paragraph(say!(language, "source-install", link = format!("{site}{link}")));
    }
    if let Some(source) =
        SourceLanguage::of(file.as_ref()).filter(|_| lobby.abilities.has_own_layout)
    {
        let path = format!("/files/{}.{}", path_of(&game.name()), source.extension());
        model = model.block(Block::Downloads(vec![(say!(language, "source-download"), path)]));
    }
    let safe = |line: &str| shorten(&clean_line(line.replace('\t', "    ")), LINE_COLUMNS);
    model.block(Block::Code(text.lines().take(MOST_LINES).map(safe).collect()))
}
