//! The main menu, and the menus under it that belong to no game.

use super::dial::Dial;
use super::place::{Act, Place};
use super::sheet::{Offer, Sheet, numbered};
use super::{Front, Lobby};
use crate::catalog::{Entry, Status};
use crate::host::Host;
use crate::text::{Language, say};

impl Lobby {
    pub(super) fn main_menu(&self, host: &Host) -> Sheet {
        let language = host.language;
        let account = match &self.account {
            Some(account) => say!(language, "main-account-of", name = &account.name),
            None => say!(language, "main-account"),
        };
        let mut offers = self.games(host);
        offers.extend([
            Offer::new(account, Act::Go(Place::Account))
                .key("a")
                .detail(say!(language, "main-account-detail")),
            Offer::new(say!(language, "main-settings"), Act::Go(Place::Settings))
                .key("b")
                .detail(say!(language, "main-settings-detail")),
        ]);
        if self.front == Front::Lines {
            let label = say!(language, "lobby-high-scores");
            offers.push(Offer::new(label, Act::Go(Place::ScoredGames)).key("c"));
        }
        offers.push(Offer::new(say!(language, "lobby-quit"), Act::Back).key("0"));
        Sheet::new("main", say!(language, "main-title")).menu(offers)
    }

    pub(super) fn scored_games_menu(&self, host: &Host) -> Sheet {
        let offers = self.games(host).into_iter().chain([back(host.language)]);
        Sheet::new("scored-games", say!(host.language, "lobby-high-scores")).menu(offers)
    }

    pub(super) fn settings_menu(&self, host: &Host) -> Sheet {
        let mut dials = vec![Dial::language(host), Dial::theme(host)];
        if self.front == Front::Screen {
            dials.extend(Dial::repeats(host));
            dials.push(Dial::charset(host));
        }
        let mut offers = numbered(dials.into_iter().map(|dial| dial.offer(self.front)));
        offers.push(back(host.language));
        Sheet::new("settings", say!(host.language, "main-settings")).menu(offers)
    }

    fn games(&self, host: &Host) -> Vec<Offer> {
        let entries = host.catalog.entries().iter();
        let mut offers = numbered(entries.map(|entry| game_offer(entry, host.language)));
        if self.front == Front::Screen {
            // A shortcut is one key.
            offers.iter_mut().skip(9).for_each(|offer| offer.item.key.clear());
        }
        offers
    }
}

/// The last item of a menu that the specifications do not fix.
pub(super) fn back(language: Language) -> Offer {
    Offer::new(say!(language, "lobby-back"), Act::Back).key("0")
}

fn game_offer(entry: &Entry, language: Language) -> Offer {
    let (label, detail) = match &entry.status {
        Status::Ready(card) if entry.replaces_bundled => (
            say!(language, "main-replacement", title = card.title.clone()),
            say!(
                language,
                "main-replacement-detail",
                path = entry.source.to_string(),
                summary = card.summary.clone()
            ),
        ),
        Status::Ready(card) => (card.title[language].clone(), card.summary[language].clone()),
        Status::Unknown => (entry.source.stem().into(), say!(language, "main-unknown-detail")),
        Status::Broken(error) => {
            (say!(language, "main-broken", name = &*entry.source.stem()), error.message(language))
        }
    };
    let mut offer = Offer::new(label, Act::Open(entry.clone())).detail(detail);
    offer.item.game = Some(entry.clone());
    offer
}
