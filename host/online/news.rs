//! Tells a room's people what has happened: now, or when they return.

use std::sync::Mutex;

use super::rooms::Rooms;
use super::visitor::{Activity, Visitor};
use crate::room::Room;
use crate::store::{MatchId, Person, PlayerId, RoomRecord};
use crate::sync::lock;
use crate::text::{Phrase, Translated, phrase};

impl Rooms {
    pub(super) fn tell_if_connected(&self, player: PlayerId, news: &Phrase) {
        self.visitors.of(player).iter().for_each(|visitor| visitor.tell(news.clone()));
    }

    fn tell(&self, player: PlayerId, news: &Phrase) {
        let connections = self.visitors.of(player);
        connections.iter().for_each(|visitor| visitor.tell_for_good(player, news));
        if connections.is_empty() {
            self.keep(player, news);
        }
    }

    fn keep(&self, player: PlayerId, news: &Phrase) {
        if !player.is_for_one_visit() {
            self.arcade.store.keep_news(player, Translated::new(|language| news.say(language)));
        }
    }

    /// Keeps what `visitor` has been told and has not seen, for their next visit.
    pub(super) fn keep_unread_news(&self, visitor: &Visitor) {
        visitor.take_unread_news().iter().for_each(|(player, news)| self.keep(*player, news));
    }

    /// Tells `visitor` what was kept for whoever they now are, or waits unread at another of their screens.
    pub fn tell_missed_news(&self, visitor: &Visitor) {
        for other in self.visitors.of(visitor.person().id) {
            if other.caller.number != visitor.caller.number {
                self.keep_unread_news(&other);
            }
        }
        // If the database cannot be read, it is there the next time.
        for text in self.arcade.store.take_missed_news(visitor.person().id).unwrap_or_default() {
            visitor.tell(phrase!("room-news-missed", text = text));
        }
    }

    /// Tells the room's people, and whoever else is at its page.
    pub(super) fn announce(&self, record: &RoomRecord, news: &Phrase) {
        for player in record.people() {
            self.tell(player, news);
        }
        for visitor in self
            .visitors
            .all()
            .iter()
            .filter(|each| each.activity() == Activity::Waiting(record.id))
        {
            visitor.tell(news.clone());
        }
        self.note_change(record, true);
    }

    /// Tells those who have a seat, and are not at the room's page to see it.
    pub(super) fn announce_arrival(
        &self,
        record: &RoomRecord,
        newcomer: &Person,
        was_invited: bool,
    ) {
        let news =
            if was_invited { phrase!("room-news-accepted") } else { phrase!("room-news-joined") };
        let news = news.with("player", &newcomer.name).with("name", &record.name);
        for (_, person) in record.seated().filter(|(_, person)| person.id != newcomer.id) {
            if !self.is_at_page(person.id, record.id) {
                self.tell(person.id, &news);
            }
        }
    }

    /// Tells the outcome to the players who were not there to see it.
    pub(super) fn announce_end(&self, id: MatchId, room: &Mutex<Room>) {
        let Some(summary) = self.list().get(id).map(|room| room.summary.clone()) else { return };
        let outcome = Translated::try_new(|language| {
            let view = lock(room).played.view(None, language).map_err(drop)?;
            view.outcome.as_ref().map(|outcome| outcome.summary.clone()).ok_or(())
        });
        let Ok(outcome) = outcome else { return };
        let (record, status) = (&summary.record, &summary.status);
        let news = phrase!(
            "room-news-over",
            game = summary.game.title(),
            name = &record.name,
            summary = outcome
        );
        for (seat, person) in record.seated() {
            if status.absent.contains(&seat) || status.withdrawn.contains(&seat) {
                self.tell(person.id, &news);
            }
        }
    }

    pub(super) fn is_at_page(&self, player: PlayerId, id: MatchId) -> bool {
        self.visitors.of(player).iter().any(|visitor| visitor.activity() == Activity::Waiting(id))
    }
}
