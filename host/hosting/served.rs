//! A visit to a server.

use std::sync::{Arc, Mutex};

use tracing::info;

use super::{Hosting, Joining, Remembering, SeatChange};
use crate::arcade::{Arcade, Workers};
use crate::catalog::Game;
use crate::config::{Change, Config, PlayerSettings};
use crate::contract::Mode;
use crate::error::Result;
use crate::look::Theme;
use crate::online::{
    Activity, Admission, Author, Invitation, Listing, Redirect, Relation, RoomPlan, RoomSummary,
    Transit, Turn, Visit,
};
use crate::player::Player;
use crate::store::{
    Account, Challenge, Device, MatchId, Name, Password, PasswordStamp, SaveMetadata, Store,
};
use crate::sync::lock;
use crate::text::{Language, Phrase, phrase};

pub(crate) struct Served {
    visit: Visit,
    settings: Mutex<Settings>,
}

/// What a visitor's command line or link has asked for, over their settings.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overrides {
    pub language: Option<Language>,
    pub ascii: bool,
    /// This one gives way to a theme that they have chosen.
    pub default_theme: Theme,
}

struct Settings {
    /// Those in force, as `config.toml` would have them. A player who has stored none starts from these.
    text: String,
    overrides: Overrides,
}

impl Served {
    /// Finds out who has come. They read `language`, unless they have chosen another.
    pub fn arrive(
        visit: &Visit,
        language: Language,
        overrides: Overrides,
    ) -> Result<(Self, Player)> {
        let settings = Mutex::new(Settings { text: String::new(), overrides });
        let served = Self { visit: visit.clone(), settings };
        let mut player = Player::guest(visit.guest, PlayerSettings::default(), language);
        served.load_settings(&mut player);
        // A refusal is worded in the guest's language.
        served.show_identity(&player);
        if let Some((account, password)) = visit.identify()? {
            player.set_login(Some(account), Some(password));
            served.load_settings(&mut player);
            served.show_identity(&player);
        } else if !visit.guest.is_for_one_visit() {
            visit.rooms().tell_missed_news(visit);
        }
        Ok((served, player))
    }

    fn log_failed_login(&self) {
        let caller = &self.visit.caller;
        info!(connection = caller.number, address = %caller.address, "login failed");
    }

    /// Does `work`, which hashes a password, on the threads that are kept for that.
    fn hash<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.arcade().store.clone();
        self.visit.online.hashers.run(move || work(&store))
    }
}

impl Hosting for Served {
    fn arcade(&self) -> &Arcade {
        &self.visit.online.arcade
    }

    /// A visitor's own thread holds up nobody else. A shared worker that waited for a password's hash would.
    fn menu_workers(&self) -> Workers {
        Workers::INLINE
    }

    fn reaches_files(&self) -> bool {
        false
    }

    fn load_settings(&self, player: &mut Player) {
        let Settings { text, overrides } = &mut *lock(&self.settings);
        if !player.id().is_for_one_visit()
            && let Ok(Some(stored)) = self.arcade().store.preferences(player.id())
            && let Some(config) = Config::of_text(&stored)
        {
            player.config = config.player;
            *text = stored;
        }
        if !Config::has_theme(text) {
            player.config.appearance.theme = overrides.default_theme;
        }
        player.config.appearance.ascii = overrides.ascii;
        player.language = overrides.language.or(player.config.language).unwrap_or(player.language);
    }

    fn store_setting(&self, player: &Player, change: Change) -> Result<()> {
        let mut settings = lock(&self.settings);
        if let Change::Language(_) = change {
            settings.overrides.language = None;
        }
        let after = Config::change_text(&change, &settings.text)?;
        let before = std::mem::replace(&mut settings.text, after);
        let (id, store) = (player.id(), self.arcade().store.clone());
        if id.is_for_one_visit() {
            return Ok(());
        }
        self.arcade().store.backlog.write(&format!("settings of {id}"), move || {
            store.change_preferences(id, |stored| {
                Config::change_text(&change, stored.as_ref().unwrap_or(&before))
            })
        })
    }

    fn show_identity(&self, player: &Player) {
        let is_new_login =
            player.account().is_some_and(|account| account.id != self.visit.person().id);
        self.visit.set_identity(player.account().cloned(), player.language);
        if is_new_login {
            self.visit.rooms().take_seats_along(&self.visit);
            self.visit.rooms().tell_missed_news(&self.visit);
        }
    }

    fn set_activity(&self, activity: Activity) {
        self.visit.set_activity(activity);
    }

    fn take_news(&self) -> Vec<Phrase> {
        self.visit.take_news()
    }

    fn take_change(&self) -> bool {
        self.visit.take_change()
    }

    fn remembering(&self) -> Remembering {
        Remembering::ByLink
    }

    fn transit(&self) -> &Transit {
        &self.visit.caller.transit
    }

    fn redirect(&self, redirect: Redirect) {
        self.visit.send_to(redirect);
    }

    fn queue_guess(&self, account: Option<&Account>) -> Result<Option<Arc<Turn>>> {
        if account.is_none() {
            self.log_failed_login();
        }
        self.visit.queue_guess(account.map(|account| account.id)).map(Some)
    }

    fn check_password(&self, account: &Account, password: &Password) -> Result<PasswordStamp> {
        let (account, password) = (account.clone(), password.clone());
        let checked = self.hash(move |store| store.check_password(&account, &password));
        checked.inspect_err(|_| self.log_failed_login())
    }

    fn create_account(&self, name: &Name, password: &Password) -> Result<Account> {
        if name.is_like_a_guests() {
            return Err(phrase!("username-reserved", name = name.as_str()).into());
        }
        self.visit.rooms().check_no_guest_is(name, &self.visit)?;
        let counted = self.visit.count_new_account()?;
        let (name, password) = (name.clone(), password.clone());
        let created = self.hash(move |store| store.create_account(&name, &password));
        created.inspect_err(|_| counted.take_back())
    }

    fn change_password(&self, account: &Account, password: &Password) -> Result<PasswordStamp> {
        let spared = self.visit.caller.login_key().map(String::from);
        let (own, password) = (account.clone(), password.clone());
        let stamp =
            self.hash(move |store| store.set_password(&own, &password, spared.as_deref()))?;
        self.visit.keep_only_own_login(account, stamp);
        Ok(stamp)
    }

    fn delete_account(&self, account: &Account) -> Result<()> {
        self.arcade().store.delete_account(account, self.arcade().loader.limits())?;
        self.visit.rooms().withdraw(account.id);
        self.arcade().refresh_catalog(None);
        Ok(())
    }

    fn log_in(&self, account: &Account, password: Option<PasswordStamp>) -> Result<()> {
        self.visit.admit(account)?;
        if let Some(password) = password {
            self.visit.share_login(account, password);
        }
        Ok(())
    }

    fn log_out(&self, account: &Account) {
        self.visit.log_out(account);
    }

    fn take_login(&self) -> Option<(Account, PasswordStamp)> {
        self.visit.take_login()
    }

    fn device(&self) -> Option<Device> {
        self.visit.device()
    }

    fn unlink(&self, player: &Player, fingerprint: &str) {
        let is_own = self.visit.caller.login_key() == Some(fingerprint);
        match (player.account(), player.password) {
            (Some(account), Some(password)) if is_own => self.visit.unlink_own(account, password),
            (Some(account), _) => self.visit.revoke(account, fingerprint),
            (None, _) => {}
        }
    }

    fn takes_uploads(&self) -> bool {
        self.visit.online.settings.uploads
    }

    fn author(&self) -> Result<Author> {
        Author::of(&self.visit)
    }

    fn take_draft(&self) -> Option<Game> {
        self.visit.take_draft()
    }

    fn joining(&self) -> Joining {
        Joining::InARoom
    }

    fn challenge(&self) -> Challenge {
        Challenge::today(true)
    }

    fn rate(&self, metadata: SaveMetadata, mode: &Mode) -> SaveMetadata {
        metadata.on_a_server(mode)
    }

    fn set_cut_off_in(&self, played: Option<MatchId>) {
        self.visit.set_cut_off_in(played);
    }

    fn take_interrupted_match(&self) -> Option<MatchId> {
        self.visit.take_interrupted_match()
    }

    fn name_in_rooms(&self) -> String {
        self.visit.rooms().name_of(&self.visit)
    }

    fn set_nickname(&self, id: MatchId, name: &Name) -> Result<()> {
        self.visit.rooms().set_nickname(&self.visit, id, name)
    }

    fn invitation(&self) -> Invitation {
        self.visit.caller.invitation.clone()
    }

    fn rooms(&self, most: usize, wanted: &dyn Fn(Relation, &RoomSummary) -> bool) -> Listing {
        self.visit.rooms().listing(&self.visit, most, wanted)
    }

    fn room(&self, id: MatchId) -> Option<(Relation, RoomSummary)> {
        self.visit.rooms().summary(&self.visit, id)
    }

    fn room_named(&self, name: &str) -> Option<RoomSummary> {
        self.visit.rooms().named(name)
    }

    fn open_room(&self, plan: RoomPlan) -> Result<MatchId> {
        self.visit.rooms().open(&self.visit, plan)
    }

    fn change_seat(&self, id: MatchId, change: SeatChange) -> Result<()> {
        let (rooms, visit) = (self.visit.rooms(), &self.visit);
        match change {
            SeatChange::Take => rooms.take_seat(visit, id)?,
            SeatChange::StartShort => rooms.start_short(visit, id),
            SeatChange::Claim => rooms.claim_seat(visit, id),
            SeatChange::Leave => rooms.leave(visit, id),
            SeatChange::CallStandIns(strength) => rooms.call_stand_ins(visit, id, strength),
        }
        Ok(())
    }

    fn admission(&self, id: MatchId) -> Result<Option<Admission>> {
        Admission::to(&self.visit, id)
    }

    fn awaited_room(&self) -> Option<MatchId> {
        if let Activity::Waiting(room) = self.visit.activity() { Some(room) } else { None }
    }
}
