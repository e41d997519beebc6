//! Bots as opponents, in their game's menu.

use super::address::path_of;
use super::page::Block;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{GamePlace, MenuAction, Next, Opponent};
use super::starting;
use super::state::LobbyState;
use crate::catalog::{Game, SourceLanguage};
use crate::contract::Mode;
use crate::error::Result;
use crate::text::{Language, phrase, say, shorten};

/// No bot has this name, so the game's computer player, which picks at random, takes the seats.
pub(crate) const AT_RANDOM: &str = "computer:random";
const NAME_COLUMNS: usize = 36;

/// The first mode that has seats for the computer, or else the first for several people.
fn mode_of(game: &Game, language: Language) -> Option<&Mode> {
    let modes = &game.manifest(language).modes;
    let with_computer = modes.iter().find(|mode| !mode.seats.computer.is_empty());
    with_computer.or_else(|| modes.iter().find(|mode| mode.seats.least > 1))
}

pub(super) fn can_be_played(game: &Game) -> bool {
    mode_of(game, Language::English).is_some()
}

fn opponents(lobby: &LobbyState, game: &Game) -> Vec<MenuEntry> {
    let language = lobby.player.language;
    let Some(mode) = mode_of(game, language) else { return Vec::new() };
    let entry = |name: &str, title: String| {
        MenuEntry::new(
            &title,
            MenuAction::PlayBot(game.clone(), Opponent { name: name.into(), title: title.clone() }),
        )
    };
    let catalog = lobby.arcade.catalog();
    let bots = catalog
        .bots_for(game)
        .map(|(_, bot)| entry(&bot.name, bot.title[language].clone()).detail(bot.credit(language)));
    let at_random =
        mode.is_advised_at_random.then(|| entry(AT_RANDOM, say!(language, "bots-at-random")));
    bots.chain(at_random).collect()
}

pub(super) fn entry(lobby: &LobbyState, game: &Game) -> Option<MenuEntry> {
    let language = lobby.player.language;
    let entry = MenuEntry::new(say!(language, "bots-title"), GamePlace::Bots.of(game));
    (!opponents(lobby, game).is_empty())
        .then(|| entry.key("b").detail(say!(language, "bots-detail")))
}

pub(super) fn page(lobby: &LobbyState, game: &Game) -> PageModel {
    let language = lobby.player.language;
    let model = PageModel::new(format!("{}/bots", game.id()), say!(language, "bots-title"));
    let model = match can_be_played(game) {
        true => model,
        false => model.paragraph(say!(language, "bots-solo", game = game.title())),
    };
    with_starters(model, lobby, game)
        .menu(numbered(opponents(lobby, game)).into_iter().chain([back(language)]))
}

/// Offers a page's visitor a bot to start from.
pub(super) fn with_starters(model: PageModel, lobby: &LobbyState, game: &Game) -> PageModel {
    let language = lobby.player.language;
    if !lobby.abilities.has_own_layout || !lobby.hosting.takes_uploads() {
        return model;
    }
    let starter = |source: SourceLanguage| {
        let path = format!(
            "/starter.{}?lang={}&bot={}",
            source.extension(),
            language.tag(),
            path_of(&game.name())
        );
        (say!(language, "bots-starter", extension = source.extension()), path)
    };
    model
        .paragraph(say!(language, "bots-write-one"))
        .block(Block::Downloads(SourceLanguage::ALL.map(starter).into()))
}

/// The player has the first seat that is a person's, and the bot all others that are the computer's or free.
pub(super) fn play(
    lobby: &LobbyState,
    game: &Game,
    Opponent { name, title }: Opponent,
) -> Result<Next> {
    let language = lobby.player.language;
    let mode = mode_of(game, language).ok_or_else(|| phrase!("bots-solo", game = game.title()))?;
    lobby.check_playable(mode)?;
    let mut setup = starting::setup(lobby, game, mode, language)?;
    setup.is_apart = mode.seats.computer.is_empty();
    for (seat, player) in setup.players.iter_mut().enumerate() {
        player.computer |= setup.is_apart && seat > 0;
        if player.computer {
            player.name = shorten(&title, NAME_COLUMNS);
        }
    }
    Ok(Next::Play(starting::launch(lobby, game, setup, &[], mode, None).against(name)))
}
