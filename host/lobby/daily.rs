//! The daily challenge: its pages, the way into its match, and the line to send to a friend.

use super::address::{Address, GameLink};
use super::modes::modes;
use super::page::{Block, Share};
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{GamePlace, MenuAction, Next};
use super::state::LobbyState;
use super::{resuming, starting, tables};
use crate::catalog::Game;
use crate::contract::Mode;
use crate::error::Result;
use crate::store::{Challenge, ChallengeStanding, GameKey, Saved, ScoreTable};
use crate::text::{Language, phrase, say};

const BEST_SHOWN: usize = 5;

/// For a game's lobby: the way to its challenges, if it has any.
pub(super) fn entry(game: &Game, language: Language) -> Option<MenuEntry> {
    let entry = MenuEntry::new(say!(language, "daily-title"), first_place(game)?.of(game));
    Some(entry.detail(say!(language, "daily-detail")))
}

/// The game's only challenge, or the choice among them.
pub(super) fn first_place(game: &Game) -> Option<GamePlace> {
    match challenge_modes(game, Language::English).collect::<Vec<_>>()[..] {
        [] => None,
        [(only, _)] => Some(GamePlace::Daily(only)),
        _ => Some(GamePlace::DailyModes),
    }
}

/// `asked`, or else the recommended mode or the first that has a challenge.
pub(super) fn choose_mode(game: &Game, asked: Option<usize>, language: Language) -> Result<usize> {
    let all: Vec<_> = challenge_modes(game, language).map(|(index, _)| index).collect();
    let chosen = Some(asked.unwrap_or(game.recommended_mode())).filter(|index| all.contains(index));
    let chosen = chosen.or(all.first().copied().filter(|_| asked.is_none()));
    chosen.ok_or_else(|| phrase!("daily-none").into())
}

pub(super) fn modes_menu(lobby: &LobbyState, game: &Game) -> PageModel {
    let language = lobby.player.language;
    let entries = challenge_modes(game, language).map(|(index, mode)| {
        let label = match standing(lobby, game, mode) {
            Ok(standing) if standing.has_tried && !standing.is_open => {
                format!("{}: {}", mode.title, score_text(mode, &standing, language))
            }
            _ => mode.title.clone(),
        };
        MenuEntry::new(label, GamePlace::Daily(index).of(game)).detail(&mode.summary)
    });
    let is_recommended = |action: &MenuAction| matches!(action.place(), Some(GamePlace::Daily(mode)) if *mode == game.recommended_mode());
    PageModel::new(format!("{}/daily", game.id()), say!(language, "daily-title"))
        .paragraph(say!(language, "daily-detail"))
        .menu(numbered(entries).into_iter().chain([back(language)]))
        .preselect(is_recommended)
}

pub(super) fn page(lobby: &LobbyState, game: &Game, index: usize) -> PageModel {
    let language = lobby.player.language;
    let mode = &game.manifest(language).modes[index];
    let title = say!(language, "daily-of", mode = &mode.title, date = today(lobby).to_string());
    let mut model = PageModel::new(format!("{}/daily/{}", game.id(), mode.id), title);
    let standing = match standing(lobby, game, mode) {
        Ok(standing) => standing,
        Err(error) => return model.paragraph(error.message(language)),
    };
    let is_practice = standing.has_tried || lobby.player.id().is_for_one_visit();
    let is_unfinished = unfinished(lobby, game, mode).is_some();
    let share = Some(share(game, mode, &standing, language))
        .filter(|_| standing.has_tried && !standing.is_open);
    model = model.paragraph(match &share {
        Some(share) => share.text.clone(),
        None if lobby.player.id().is_for_one_visit() => say!(language, "daily-one-visit"),
        None if standing.is_open && !is_unfinished => say!(language, "daily-elsewhere"),
        None => say!(language, "daily-rules", streak = standing.streak),
    });
    let table = ScoreTable::of_challenge(mode, standing.challenge);
    let scores =
        table.and_then(|table| lobby.arcade.store.high_scores(&GameKey::of(game), &table).ok());
    let scores = scores.unwrap_or_default();
    let label = match (is_unfinished, is_practice) {
        (true, _) => say!(language, "unfinished-continue"),
        _ if standing.is_open && !standing.challenge.is_served => say!(language, "daily-give-up"),
        (_, true) if standing.challenge.is_served => say!(language, "daily-practise-another"),
        (_, true) => say!(language, "daily-practise"),
        _ => say!(language, "daily-play"),
    };
    let mut entries = vec![
        MenuEntry::new(label, MenuAction::PlayDaily(game.clone(), index)).detail(&mode.summary),
    ];
    if !scores.is_empty() {
        let best = &scores[..scores.len().min(BEST_SHOWN)];
        model = model.block(Block::Table(tables::brief_scores(mode, best, language)));
        entries.push(MenuEntry::new(
            say!(language, "daily-table"),
            GamePlace::DailyScores(index).of(game),
        ));
    }
    if let Some(share) = &share
        && lobby.abilities.copies
    {
        let text = share.to_text(&*lobby.hosting);
        entries.push(MenuEntry::new(say!(language, "daily-copy"), MenuAction::Copy(text)));
    }
    model.share_text = share.map(|share| share.text).unwrap_or_default();
    model.menu(numbered(entries).into_iter().chain([back(language)]))
}

/// Goes on with today's try if it is unfinished, and otherwise begins one.
pub(super) fn play(lobby: &mut LobbyState, game: &Game, index: usize) -> Result<Next> {
    let language = lobby.player.language;
    let mode = &game.manifest(language).modes[index];
    lobby.check_playable(mode)?;
    if let Some(saved) = unfinished(lobby, game, mode) {
        lobby.resuming = Some(saved.id);
        return resuming::resume(lobby, game, saved).map(Next::Play);
    }
    // Everyone has the default settings, and the room sets the seed and the level.
    let setup = game.setup(Some(&mode.id), 0, &[], language)?;
    Ok(Next::Play(starting::launch(lobby, game, setup, &[], mode, Some(today(lobby)))))
}

/// Whether to play now would give up a first try that cannot be continued from here.
pub(super) fn would_give_up(lobby: &LobbyState, game: &Game, index: usize) -> Result<bool> {
    let mode = &game.manifest(lobby.player.language).modes[index];
    Ok(standing(lobby, game, mode)?.is_open && unfinished(lobby, game, mode).is_none())
}

pub(super) fn unfinished(lobby: &LobbyState, game: &Game, mode: &Mode) -> Option<Saved> {
    resuming::own_saves(lobby, game).ok()?.find(|saved| {
        (saved.metadata.challenge, &saved.metadata.mode) == (Some(today(lobby)), &mode.id)
            && !lobby.unusable_saves.contains(&saved.id)
    })
}

pub(super) fn today(lobby: &LobbyState) -> Challenge {
    lobby.hosting.challenge()
}

/// The player's first try in one line, with the way to the same challenge.
pub(super) fn share(
    game: &Game,
    mode: &Mode,
    standing: &ChallengeStanding,
    language: Language,
) -> Share {
    let mut parts = vec![
        format!("ficha {} {}", game.manifest(language).title, standing.challenge),
        format!("{}: {}", mode.title, score_text(mode, standing, language)),
    ];
    parts.extend(
        standing.own.filter(|_| standing.challenge.is_served).map(|own| format!("#{}", own.place)),
    );
    parts.push(say!(language, "daily-streak", days = standing.streak));
    let address = Address::Daily(GameLink::new(&game.name(), Some(&mode.id))).to_string();
    Share { address, text: parts.join(" · ") }
}

fn score_text(mode: &Mode, standing: &ChallengeStanding, language: Language) -> String {
    standing
        .own
        .map_or_else(|| say!(language, "daily-no-score"), |own| tables::score_text(mode, own.score))
}

fn standing(lobby: &LobbyState, game: &Game, mode: &Mode) -> Result<ChallengeStanding> {
    lobby.arcade.store.challenge_standing(&GameKey::of(game), mode, today(lobby), lobby.player.id())
}

fn challenge_modes(game: &Game, language: Language) -> impl Iterator<Item = (usize, &Mode)> {
    modes(game, language).filter(|(_, mode)| Challenge::suits(mode))
}
