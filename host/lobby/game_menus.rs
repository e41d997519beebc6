//! The menus of a game's lobby: the fixed one from `assignment.rs` with the host's own entries around it, and
//! the pages that those lead to.

use super::assignment::{self, mode_heading, summary_with_points};
use super::modes::{account_modes, modes};
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{GamePlace, MenuAction, Seating};
use super::reports;
use super::resuming;
use super::settings::game_fields;
use super::state::LobbyState;
use super::tables::{date_and_time, mode_title};
use super::{bots, daily, keys, ratings, room_list, source_page};
use crate::catalog::Game;
use crate::error::Result;
use crate::store::{GameKey, Saved};
use crate::text::{Language, say};

pub(super) fn lobby_menu(lobby: &LobbyState, game: &Game) -> PageModel {
    let language = lobby.player.language;
    let (id, title, mut entries) = assignment::first_menu(game, lobby.player.account(), language);
    let mut model = PageModel::new(format!("{}/{id}", game.id()), title);
    let mut pressing = room_list::game_entries(lobby, game);
    // A script that can run `ficha play --continue` has no need of these.
    if !(lobby.abilities.scripted && lobby.hosting.reaches_files()) {
        match continue_entries(lobby, game) {
            Ok(saves) => pressing.extend(saves),
            Err(error) => model = model.paragraph(error.message(language)),
        }
    }
    entries.splice(0..0, pressing);
    entries.extend(room_list::opening_entry(lobby, game));
    entries.extend(bots::entry(lobby, game));
    let source = source_page::entry(lobby, game);
    if lobby.abilities.scripted {
        return model.menu(entries.into_iter().chain(ratings::entry(lobby, game)).chain(source));
    }
    entries.extend(extras(lobby, game).into_iter().chain(source));
    let likeliest = likeliest_mode(lobby, game);
    model.menu(entries).preselect(|action| match action {
        MenuAction::Resume(..) => true,
        MenuAction::Prepare(_, mode) | MenuAction::Seat(_, Seating { mode, .. }) => {
            *mode == likeliest
        }
        _ => false,
    })
}

/// The mode last played, or else the recommended one. Whoever has logged in has come for one with accounts.
fn likeliest_mode(lobby: &LobbyState, game: &Game) -> usize {
    let history =
        lobby.arcade.store.history(&GameKey::of(game), lobby.player.id()).unwrap_or_default();
    let last = history.first().and_then(|(last, _)| game.mode_index(Some(&last.mode)).ok());
    let for_accounts =
        account_modes(game, Language::English).next().filter(|_| lobby.player.account().is_some());
    last.or(for_accounts.map(|(index, _)| index)).unwrap_or_else(|| game.recommended_mode())
}

pub(super) fn account_modes_menu(game: &Game, language: Language) -> PageModel {
    let entries = account_modes(game, language).map(|(index, mode)| {
        MenuEntry::new(&mode.title, MenuAction::Seat(game.clone(), Seating::of(index)))
            .detail(summary_with_points(mode, language))
    });
    let entries = numbered(entries).into_iter().chain([back(language)]);
    PageModel::new(format!("{}/account-modes", game.id()), mode_heading(game, language))
        .menu(entries)
}

pub(super) fn setup_menu(
    lobby: &LobbyState,
    game: &Game,
    index: usize,
    language: Language,
) -> PageModel {
    let mode = &game.manifest(language).modes[index];
    let start = MenuAction::Seat(game.clone(), Seating::of(index));
    let start = MenuEntry::new(say!(language, "lobby-start"), start).detail(&mode.summary);
    let fields = game_fields(lobby, game, [mode]);
    let entries = [start].into_iter().chain(fields).chain([back(language)]);
    PageModel::new(format!("{}/setup/{}", game.id(), mode.id), &mode.title).menu(entries)
}

fn continue_entries(lobby: &LobbyState, game: &Game) -> Result<Vec<MenuEntry>> {
    let entries = resuming::offered_saves(lobby, game)?.map(|saved| {
        let (what, detail) = describe_save(lobby, game, &saved);
        let label = say!(lobby.player.language, "lobby-continue", mode = what);
        MenuEntry::new(label, MenuAction::Resume(game.clone(), saved)).detail(detail)
    });
    Ok((1u32..).zip(entries).map(|(number, entry)| entry.key(format!("c{number}"))).collect())
}

/// What the match is, and a sentence on when it was left.
pub(super) fn describe_save(lobby: &LobbyState, game: &Game, saved: &Saved) -> (String, String) {
    let language = lobby.player.language;
    let mode = mode_title(game, &saved.metadata.mode, language);
    let what = match saved.metadata.challenge {
        _ if saved.metadata.is_duel() => saved.names(lobby.arcade.loader.limits()).join(" - "),
        Some(challenge) => {
            say!(language, "daily-continue", mode = mode, date = challenge.to_string())
        }
        None if saved.metadata.bot.is_some() => {
            let names = saved.names(lobby.arcade.loader.limits());
            say!(language, "bots-against", name = names.last().cloned().unwrap_or_default())
        }
        None => mode,
    };
    (what, say!(language, "lobby-continue-detail", when = date_and_time(saved.last_played)))
}

fn extras(lobby: &LobbyState, game: &Game) -> Vec<MenuEntry> {
    let language = lobby.player.language;
    let has_accounts = account_modes(game, language).next().is_some();
    let unlisted = modes(game, language)
        .filter(|(_, mode)| has_accounts && (lobby.player.account().is_none() || !mode.accounts));
    let mut entries: Vec<_> = unlisted
        .map(|(index, mode)| {
            let (label, detail) = match mode.accounts {
                true => (
                    say!(language, "lobby-as-guest", mode = &mode.title),
                    say!(language, "lobby-as-guest-detail"),
                ),
                false => (mode.title.clone(), mode.summary.clone()),
            };
            MenuEntry::new(label, MenuAction::Prepare(game.clone(), index)).detail(detail)
        })
        .collect();
    entries.extend(daily::entry(game, language));
    entries.extend([
        MenuEntry::new(
            say!(language, "lobby-high-scores"),
            MenuAction::Go(reports::high_scores_of(game)),
        )
        .detail(say!(language, "lobby-high-scores-detail")),
        MenuEntry::new(say!(language, "lobby-history"), GamePlace::History.of(game))
            .detail(say!(language, "lobby-history-detail")),
    ]);
    entries.extend(ratings::entry(lobby, game));
    entries.extend(keys::first_place(&lobby.player, game).map(|place| {
        MenuEntry::new(say!(language, "lobby-keys"), place.of(game))
            .detail(say!(language, "lobby-keys-detail"))
    }));
    let help = MenuEntry::new(say!(language, "lobby-help"), GamePlace::Help.of(game));
    entries.push(help.detail(&game.manifest(language).summary));
    entries
}

pub(super) fn help_page(game: &Game, language: Language) -> PageModel {
    let manifest = game.manifest(language);
    let mut texts = vec![manifest.summary.clone(), manifest.help.clone()];
    for alike in manifest.modes.chunk_by(|one, next| one.help == next.help) {
        let titles: Vec<_> = alike.iter().map(|mode| mode.title.as_str()).collect();
        let help = &alike[0].help;
        texts.extend((!help.is_empty()).then(|| format!("{}: {help}", titles.join(", "))));
    }
    texts.push(format!("{} {}  {}", manifest.title, manifest.version, manifest.author));
    let model = PageModel::new(format!("{}/help", game.id()), say!(language, "lobby-help"));
    texts.into_iter().filter(|text| !text.is_empty()).fold(model, PageModel::paragraph)
}
