//! The menus of a game's lobby. The numbered and lettered entries are fixed by the games' specifications;
//! the full screen's extras have no keys.

use std::collections::HashSet;

use super::account::{changes, entrances};
use super::dial::Dial;
use super::main_menu::back;
use super::place::{Act, Room};
use super::sheet::{Offer, Sheet, lettered, numbered};
use super::starting::Seating;
use super::tables::{date_and_time, mode_title};
use super::{Front, Lobby, keys, reports};
use crate::catalog::Game;
use crate::contract::{Mode, Setting};
use crate::host::Host;
use crate::play::offered_settings;
use crate::store::{Account, Saved};
use crate::text::{Language, say};

impl Lobby {
    pub(super) fn lobby_menu(&self, host: &Host, game: &Game) -> Sheet {
        let language = host.language;
        let (id, title, mut offers) = match &self.account {
            _ if account_modes(game, language).next().is_none() => mode_menu(game, language),
            None => start_menu(game, language),
            Some(account) => players_menu(game, account, language),
        };
        if self.front == Front::Screen {
            offers.splice(0..0, self.continue_offers(host, game));
            offers.extend(self.extras(host, game));
        }
        Sheet::new(format!("{}/{id}", game.id()), title).menu(offers)
    }

    pub(super) fn account_modes_menu(&self, game: &Game, language: Language) -> Sheet {
        let offers = account_modes(game, language).map(|(index, mode)| {
            Offer::new(&mode.title, Act::Seat(game.clone(), Seating::of(index)))
                .detail(&mode.summary)
        });
        let offers = numbered(offers).into_iter().chain([back(language)]);
        Sheet::new(format!("{}/account-modes", game.id()), mode_heading(game, language))
            .menu(offers)
    }

    pub(super) fn setup_menu(&self, game: &Game, index: usize, language: Language) -> Sheet {
        let mode = &game.manifest(language).modes[index];
        let start = Act::Seat(game.clone(), Seating::of(index));
        let start = Offer::new(say!(language, "lobby-start"), start).detail(&mode.summary);
        let dials = self.dials(game, offered_settings(mode, language));
        let offers = [start].into_iter().chain(dials).chain([back(language)]);
        Sheet::new(format!("{}/setup/{}", game.id(), mode.id), &mode.title).menu(offers)
    }

    pub(super) fn configuration_menu(&self, game: &Game, language: Language) -> Sheet {
        let mut offers = self.dials(game, account_settings(game, language));
        offers.push(to_main_menu(language));
        Sheet::new(format!("{}/configuration", game.id()), say!(language, "lobby-configuration"))
            .menu(lettered(offers))
    }

    fn dials(&self, game: &Game, settings: Vec<Setting>) -> Vec<Offer> {
        let choices = self.choices(game);
        let dials = settings.into_iter().map(|setting| Dial::of_game(game, setting, &choices));
        dials.map(|dial| dial.offer(self.front)).collect()
    }

    /// The player's latest save of each mode, the latest first.
    fn continue_offers(&self, host: &Host, game: &Game) -> Vec<Offer> {
        let language = host.language;
        let offer = |saved: Saved| {
            let mode = mode_title(game, &saved.ticket.mode, language);
            let label = say!(language, "lobby-continue", mode = mode);
            let detail =
                say!(language, "lobby-continue-detail", when = date_and_time(saved.last_played));
            Offer::new(label, Act::Resume(game.clone(), saved)).detail(detail)
        };
        let mut seen = HashSet::new();
        let own = self.saves(host, game).filter(|saved| saved.ticket.owner() == self.player());
        own.filter(|saved| seen.insert(saved.ticket.mode.clone())).map(offer).collect()
    }

    fn extras(&self, host: &Host, game: &Game) -> Vec<Offer> {
        let language = host.language;
        let has_accounts = account_modes(game, language).next().is_some();
        let unlisted = modes(game, language)
            .filter(|(_, mode)| has_accounts && (self.account.is_none() || !mode.accounts));
        let mut offers: Vec<_> = unlisted
            .map(|(index, mode)| {
                let (label, detail) = match mode.accounts {
                    true => (
                        say!(language, "lobby-as-guest", mode = &mode.title),
                        say!(language, "lobby-as-guest-detail"),
                    ),
                    false => (mode.title.clone(), mode.summary.clone()),
                };
                Offer::new(label, Act::Prepare(game.clone(), index)).detail(detail)
            })
            .collect();
        offers.extend([
            Offer::new(say!(language, "lobby-high-scores"), Act::Go(reports::high_scores_of(game)))
                .detail(say!(language, "lobby-high-scores-detail")),
            Offer::new(say!(language, "lobby-history"), Room::History.of(game))
                .detail(say!(language, "lobby-history-detail")),
        ]);
        offers.extend(keys::first_room(host, game).map(|room| {
            Offer::new(say!(language, "lobby-keys"), room.of(game))
                .detail(say!(language, "lobby-keys-detail"))
        }));
        let help = Offer::new(say!(language, "lobby-help"), Room::Help.of(game));
        offers.push(help.detail(&game.manifest(language).summary));
        offers
    }
}

/// A page's id within the game, its title, and its entries.
type Menu = (&'static str, String, Vec<Offer>);

fn mode_menu(game: &Game, language: Language) -> Menu {
    let mut offers = numbered(modes(game, language).map(|(index, mode)| {
        Offer::new(&mode.title, Act::Prepare(game.clone(), index)).detail(&mode.summary)
    }));
    offers.push(Offer::new(say!(language, "lobby-quit"), Act::Back).key("0"));
    ("modes", mode_heading(game, language), offers)
}

fn start_menu(game: &Game, language: Language) -> Menu {
    let quit = Offer::new(say!(language, "lobby-quit"), Act::Back);
    let summary = &game.manifest(language).summary;
    let offers = entrances(language).map(|offer| offer.detail(summary)).into_iter().chain([quit]);
    ("start", say!(language, "lobby-start-menu"), numbered(offers))
}

fn players_menu(game: &Game, account: &Account, language: Language) -> Menu {
    let (play, detail) = match account_modes(game, language).collect::<Vec<_>>()[..] {
        [(index, mode)] => (Act::Seat(game.clone(), Seating::of(index)), mode.summary.as_str()),
        _ => (Room::AccountModes.of(game), ""),
    };
    let offers = [
        Offer::new(say!(language, "lobby-play", game = game.title()), play).detail(detail),
        Offer::new(say!(language, "lobby-configuration"), Room::Configuration.of(game)),
        Offer::new(say!(language, "lobby-reports"), Room::Reports.of(game)),
        Offer::new(say!(language, "lobby-profile"), Room::Profile(account.clone()).of(game)),
        Offer::new(say!(language, "account-log-out"), Act::LogOut),
    ];
    ("player", say!(language, "lobby-main-menu"), numbered(offers))
}

pub(super) fn reports_menu(game: &Game, language: Language) -> Sheet {
    let offers = [
        Offer::new(say!(language, "lobby-last-ten"), Room::History.of(game)),
        Offer::new(say!(language, "lobby-ranking"), Room::Ranking.of(game)),
        to_main_menu(language),
    ];
    Sheet::new(format!("{}/reports", game.id()), say!(language, "lobby-reports"))
        .menu(lettered(offers))
}

pub(super) fn profile_menu(game: &Game, account: &Account, language: Language) -> Sheet {
    let details = Room::Details(account.clone()).of(game);
    let offers = [Offer::new(say!(language, "lobby-details"), details)]
        .into_iter()
        .chain(changes(account, language))
        .chain([to_main_menu(language)]);
    Sheet::new(format!("{}/profile", game.id()), say!(language, "lobby-profile"))
        .menu(lettered(offers))
}

pub(super) fn help_page(game: &Game, language: Language) -> Sheet {
    let manifest = game.manifest(language);
    let mut texts = vec![manifest.summary.clone(), manifest.help.clone()];
    for alike in manifest.modes.chunk_by(|one, next| one.help == next.help) {
        let titles: Vec<_> = alike.iter().map(|mode| mode.title.as_str()).collect();
        let help = &alike[0].help;
        texts.extend((!help.is_empty()).then(|| format!("{}: {help}", titles.join(", "))));
    }
    texts.push(format!("{} {}  {}", manifest.title, manifest.version, manifest.author));
    let sheet = Sheet::new(format!("{}/help", game.id()), say!(language, "lobby-help"));
    texts.into_iter().filter(|text| !text.is_empty()).fold(sheet, Sheet::paragraph)
}

/// The settings of the modes that are played between accounts, each once.
pub(super) fn account_settings(game: &Game, language: Language) -> Vec<Setting> {
    let mut settings = Vec::<Setting>::new();
    for setting in
        account_modes(game, language).flat_map(|(_, mode)| offered_settings(mode, language))
    {
        if settings.iter().all(|known| known.id != setting.id) {
            settings.push(setting);
        }
    }
    settings
}

pub(super) fn modes(game: &Game, language: Language) -> impl Iterator<Item = (usize, &Mode)> {
    game.manifest(language).modes.iter().enumerate()
}

fn account_modes(game: &Game, language: Language) -> impl Iterator<Item = (usize, &Mode)> {
    modes(game, language).filter(|(_, mode)| mode.accounts)
}

fn mode_heading(game: &Game, language: Language) -> String {
    match game.manifest(language).mode_heading.as_str() {
        "" => say!(language, "lobby-mode-heading"),
        heading => heading.into(),
    }
}

fn to_main_menu(language: Language) -> Offer {
    Offer::new(say!(language, "lobby-to-main-menu"), Act::Back)
}
