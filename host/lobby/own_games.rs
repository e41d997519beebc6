//! What a player has uploaded to this server: trying it, sharing it and deleting it.

use super::account::{self, Wording};
use super::address::{Address, GameLink, Section};
use super::bots;
use super::page::Block;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{MenuAction, Next, Opponent, OwnChange, Place};
use super::state::LobbyState;
use crate::catalog::{Plugin, SourceLanguage};
use crate::contract::{Mode, Tone};
use crate::error::Result;
use crate::play::{KeptPlace, MatchOptions};
use crate::store::{Flag, Stage, Uploads};
use crate::text::{Phrase, phrase, say};

/// A terminal's menu has few rows to spare, so it offers this only to an account.
pub(super) fn main_entry(lobby: &LobbyState) -> Option<MenuEntry> {
    let language = lobby.player.language;
    let is_wanted = lobby.abilities.has_own_layout || lobby.player.account().is_some();
    (lobby.hosting.takes_uploads() && is_wanted).then(|| {
        let entry = MenuEntry::new(say!(language, "own-title"), MenuAction::Go(Place::OwnGames));
        entry.key("m").detail(say!(language, "own-detail"))
    })
}

pub(super) fn list_page(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let model = PageModel::new("own-games", say!(language, "own-title"));
    let uploads = match lobby.hosting.author() {
        Ok(author) => author.uploads(),
        Err(error) => {
            let forms = account::login_entries(Wording::Host, language);
            let forms = numbered(forms.into_iter().filter(|_| lobby.hosting.takes_uploads()));
            return model
                .paragraph(error.message(language))
                .menu(forms.into_iter().chain([back(language)]));
        }
    };
    let entries = uploads.ids().into_iter().map(|id| {
        let state = state_of(&uploads, &id).say(language);
        MenuEntry::new(&id, MenuAction::Go(Place::OwnGame(id.clone()))).detail(state)
    });
    let mut model = how_to_upload(model, lobby);
    if lobby.abilities.has_own_layout {
        let starter = |source: SourceLanguage| {
            let path = format!("/starter.{}?lang={}", source.extension(), language.tag());
            (say!(language, "own-starter", extension = source.extension()), path)
        };
        model = model.block(Block::Downloads(SourceLanguage::ALL.map(starter).into()));
    }
    model.menu(numbered(entries).into_iter().chain([back(language)]))
}

pub(super) fn game_page(lobby: &LobbyState, id: &str) -> PageModel {
    let language = lobby.player.language;
    let Some(author) =
        lobby.hosting.author().ok().filter(|author| author.uploads().ids().contains(id))
    else {
        return list_page(lobby);
    };
    let (uploads, draft) = (author.uploads(), author.draft(id));
    let own = |label: Phrase, change| {
        MenuEntry::new(label.say(language), MenuAction::Own(id.into(), change))
    };
    let mut entries = match &draft {
        Ok(Plugin::Game(game)) => {
            let to_try = |mode: &Mode| {
                own(phrase!("own-try", mode = &mode.title), OwnChange::Try(Some(mode.id.clone())))
            };
            game.manifest(language).modes.iter().map(to_try).collect()
        }
        Ok(Plugin::Bot(bot))
            if lobby.arcade.game_for(bot).is_ok_and(|game| bots::can_be_played(&game)) =>
        {
            vec![own(phrase!("own-play-bot"), OwnChange::Try(None))]
        }
        _ => Vec::new(),
    };

    let has = |stage| uploads.path(id, stage).is_some();
    let is_sent =
        uploads.has_draft_at(id, Stage::Submitted) || uploads.has_draft_at(id, Stage::Public);
    if !is_sent {
        let label =
            if has(Stage::Public) { phrase!("own-share-again") } else { phrase!("own-share") };
        entries.push(own(label, OwnChange::Share).detail(say!(language, "own-share-detail")));
    }
    if has(Stage::Public) || has(Stage::Submitted) {
        entries.push(own(phrase!("own-stop-sharing"), OwnChange::StopSharing));
    }
    let is_offered = uploads.has_flag(id, Flag::Offered);
    let label = if is_offered { phrase!("own-stop-offering") } else { phrase!("own-offer") };
    entries
        .push(own(label, OwnChange::Offer(!is_offered)).detail(say!(language, "own-offer-detail")));
    entries.push(MenuEntry::new(
        say!(language, "own-delete"),
        MenuAction::Go(Place::DeleteOwnGame(id.into())),
    ));

    let title = draft.as_ref().map_or_else(|_| id.into(), |draft| draft.title()[language].clone());
    let state = draft
        .as_ref()
        .map_or_else(|error| error.message(language), |_| state_of(&uploads, id).say(language));
    let mut model = PageModel::new(format!("own-games/{id}"), title).paragraph(state);
    if let Some(site) = lobby.hosting.invitation().site.filter(|_| has(Stage::Public)) {
        let link = match &draft {
            Ok(Plugin::Bot(bot)) => {
                Address::Section(Section::Ladder, GameLink::new(&bot.profile().game, None))
            }
            _ => Address::Play(GameLink::new(&format!("{}/{id}", author.account.name), None)),
        };
        model = model.paragraph(format!("{site}{link}"));
    }
    how_to_upload(model, lobby).menu(numbered(entries).into_iter().chain([back(language)]))
}

pub(super) fn deletion_page(lobby: &LobbyState, id: &str) -> PageModel {
    let language = lobby.player.language;
    let delete =
        MenuEntry::new(say!(language, "own-delete"), MenuAction::Own(id.into(), OwnChange::Delete));
    let model = PageModel::new("own-games/delete", say!(language, "own-delete"));
    let model = model.paragraph(say!(language, "own-delete-text", id = id));
    model
        .menu([delete.key("1"), back(language)])
        .preselect(|action| matches!(action, MenuAction::Back))
}

pub(super) fn change(lobby: &mut LobbyState, id: &str, change: OwnChange) -> Result<Next> {
    let author = lobby.hosting.author()?;
    match change {
        OwnChange::Try(mode) => {
            return try_out(
                lobby,
                id,
                KeptPlace::new(MatchOptions { mode, ..MatchOptions::default() }),
            );
        }
        OwnChange::Share => {
            // The page itself says what the first line does, and stays true when the operator answers.
            let replaced = author.share(id)?.into_iter().skip(1);
            lobby.notices.extend(replaced.map(|line| (Tone::Good, line)));
        }
        OwnChange::StopSharing => author.stop_sharing(id)?,
        OwnChange::Offer(is_offered) => author.set_offered(id, is_offered)?,
        OwnChange::Delete => {
            author.delete(id)?;
            lobby.go_home();
            lobby.tell(Tone::Good, phrase!("own-deleted", id = id));
        }
    }
    Ok(Next::Stay)
}

/// Goes to the page of the game `id`, by way of the list.
pub(super) fn show(lobby: &mut LobbyState, id: &str) {
    lobby.places = vec![Place::Main, Place::OwnGames, Place::OwnGame(id.into())];
}

/// Goes on where the last trial was, if that is of this draft and mode.
pub(super) fn go_on(lobby: &LobbyState, id: &str, options: MatchOptions) -> Result<Next> {
    let is_same = |place: &KeptPlace| {
        options.choices.is_empty()
            && options.mode.is_some()
            && place.mode() == options.mode.as_deref()
    };
    let kept = lobby.hosting.author()?.kept_place(id).filter(is_same);
    try_out(lobby, id, kept.unwrap_or_else(|| KeptPlace::new(options)))
}

fn try_out(lobby: &LobbyState, id: &str, place: KeptPlace) -> Result<Next> {
    let draft = match lobby.hosting.author()?.draft(id)? {
        Plugin::Game(game) => game,
        Plugin::Bot(bot) => {
            let opponent = Opponent { name: format!("/{id}"), title: bot.profile().title.clone() };
            return bots::play(lobby, &lobby.arcade.game_for(&bot)?, opponent);
        }
    };
    lobby.check_playable(draft.mode(place.options.mode.as_deref(), lobby.player.language)?)?;
    Ok(Next::Try(draft, place))
}

fn how_to_upload(model: PageModel, lobby: &LobbyState) -> PageModel {
    match lobby.hosting.invitation().command {
        _ if lobby.abilities.has_own_layout => PageModel { takes_file: true, ..model },
        Some(command) => model.paragraph(say!(
            lobby.player.language,
            "own-by-ssh",
            command = command.replace(" -t ", " ")
        )),
        None => model.paragraph(say!(lobby.player.language, "own-by-page")),
    }
}

fn state_of(uploads: &Uploads, id: &str) -> Phrase {
    let has = |stage| uploads.path(id, stage).is_some();
    match (has(Stage::Public), has(Stage::Submitted)) {
        (false, false) if uploads.has_flag(id, Flag::Withdrawn) => {
            phrase!("own-withdrawn", id = id)
        }
        (false, false) => phrase!("own-private"),
        (_, true) if !uploads.has_draft_at(id, Stage::Submitted) => {
            phrase!("own-submitted-earlier")
        }
        (_, true) => phrase!("own-submitted"),
        (true, false) if uploads.has_draft_at(id, Stage::Public) => phrase!("own-shared"),
        (true, false) => phrase!("own-shared-earlier"),
    }
}
