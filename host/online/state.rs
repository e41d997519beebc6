//! The parts that a server's visits share, from its start to its end.

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::bans::Bans;
use super::logins::Logins;
use super::rooms::Rooms;
use super::tabs::Tabs;
use super::visitors::Visitors;
use crate::arcade::Arcade;
use crate::error::{Error, Result};
use crate::player::ServeSettings;
use crate::sync::lock;
use crate::text::Language;

pub(crate) struct Online {
    pub arcade: Arcade,
    pub settings: ServeSettings,
    /// The operator's, for whoever asks for none.
    pub language: Language,
    pub visitors: Arc<Visitors>,
    pub rooms: Arc<Rooms>,
    pub logins: Logins,
    pub bans: Bans,
    pub tabs: Tabs,
    upkeep: Mutex<Option<JoinHandle<()>>>,
}

impl Online {
    /// Takes up what the last server on this data folder left. No other may be running.
    pub fn start(arcade: Arcade, settings: ServeSettings, language: Language) -> Result<Arc<Self>> {
        let (visitors, bans) = (Arc::new(Visitors::new()?), Bans::read(&arcade.store)?);
        let rooms = Arc::new(Rooms::new(arcade.clone(), settings.clone(), Arc::clone(&visitors)));
        arcade.store.discard_all_visit_saves();
        arcade.store.discard_visit_progress(None)?;
        rooms.restore(language)?;
        let people: Vec<_> = rooms.list().listed().flat_map(|room| room.record.people()).collect();
        people
            .into_iter()
            .filter(|id| id.is_for_one_visit())
            .for_each(|guest| rooms.withdraw(guest));
        let kept = Arc::clone(&rooms);
        let upkeep = thread::Builder::new().name("upkeep".into()).spawn(move || kept.run_upkeep());
        let (upkeep, logins) =
            (Mutex::new(Some(upkeep.map_err(Error::no_thread)?)), Logins::new(settings.clone()));
        let tabs = Tabs::default();
        Ok(Arc::new(Self {
            arcade,
            settings,
            language,
            visitors,
            rooms,
            logins,
            bans,
            tabs,
            upkeep,
        }))
    }

    /// Waits until all that rooms have to store is stored. Call it once the visits are over.
    pub fn stop(&self) {
        self.rooms.stop_upkeep();
        let upkeep = lock(&self.upkeep).take();
        let _ = upkeep.map(JoinHandle::join);
    }
}
