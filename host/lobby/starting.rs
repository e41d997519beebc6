//! From a chosen mode to a match that is ready to start.

use super::dial::value_among;
use super::game_menus::modes;
use super::launch::{Keeping, name_players};
use super::place::{Act, Place, Room};
use super::sheet::Sheet;
use super::{Front, Launch, Lobby, Next, Question};
use crate::catalog::Game;
use crate::contract::{Mode, Setup};
use crate::error::Result;
use crate::host::Host;
use crate::play::{Opening, fresh_seed, offered_settings};
use crate::store::{Account, Name, PlayerId, Ticket};
use crate::text::{Language, phrase, say};

/// Line mode has no Esc, so this answer leaves the question of who plays.
const WAY_BACK: &str = "0";

/// A match whose players are being gathered.
#[derive(Clone, Debug)]
pub(super) struct Seating {
    mode: usize,
    /// The accounts that have joined the player who is logged in.
    opponents: Vec<Account>,
}

impl Seating {
    pub fn of(mode: usize) -> Self {
        Self { mode, opponents: Vec::new() }
    }
}

impl Lobby {
    /// The lobby of `ficha play`. With `resume` it goes on with the latest save, and with a mode it starts
    /// a guest's match; line mode then ends with that match.
    pub fn for_game(
        host: &Host,
        front: Front,
        game: &Game,
        opening: Opening,
        resume: bool,
    ) -> Result<(Self, Next)> {
        let mode = opening.mode.as_deref().map(|id| game.mode_index(Some(id))).transpose()?;
        for choice in opening.choices.chunks(1) {
            check_choice(game, mode, choice, host.language)?;
        }
        let places = vec![Place::In(game.clone(), Room::Lobby)];
        let mut lobby = Self { places, opening, ..Self::new(host, front) };
        lobby.tell_of_unknown_keys(host, game);
        let next = match mode {
            _ if resume => lobby.resume_anyones(host, game)?,
            Some(mode) => lobby.seat(host, game, Seating::of(mode))?,
            None => Next::Stay,
        };
        lobby.ends_with_match = front == Front::Lines && matches!(next, Next::Play(_));
        Ok((lobby, next))
    }

    pub(super) fn prepare(&mut self, host: &Host, game: &Game, index: usize) -> Result<Next> {
        let mode = &game.manifest(host.language).modes[index];
        if self.front == Front::Lines || offered_settings(mode, host.language).is_empty() {
            return self.seat(host, game, Seating::of(index));
        }
        self.places.push(Place::In(game.clone(), Room::Setup(index)));
        Ok(Next::Stay)
    }

    pub(super) fn seat(&mut self, host: &Host, game: &Game, seating: Seating) -> Result<Next> {
        let mode = &game.manifest(host.language).modes[seating.mode];
        self.check_playable(mode)?;
        let setup = self.setup(game, mode, host.language)?;
        self.go_home();
        if self.account.is_some()
            && mode.accounts
            && seating.opponents.len() + 1 < setup.people().count()
        {
            self.places.push(Place::In(game.clone(), Room::Opponent(seating)));
            return Ok(Next::Stay);
        }
        Ok(Next::Play(self.launch(host, game, setup, &seating.opponents, mode)))
    }

    pub(super) fn opponent_question(
        &self,
        game: &Game,
        seating: &Seating,
        language: Language,
    ) -> Sheet {
        let title = say!(language, "lobby-play", game = game.title());
        let mut sheet = Sheet::new(format!("{}/opponent", game.id()), title);
        if computer_mode(game, seating).is_some() {
            sheet = sheet.paragraph(say!(language, "opponent-computer"));
        }
        let label = say!(language, "opponent-ask", number = seating.opponents.len() + 2);
        let invite = Act::Invite(game.clone(), seating.clone(), String::new());
        sheet.ask(Question::Text { label, secret: false }, invite)
    }

    pub(super) fn invite(
        &mut self,
        host: &Host,
        game: &Game,
        mut seating: Seating,
        typed: &str,
    ) -> Result<Next> {
        if let Some(mode) = computer_mode(game, &seating).filter(|_| typed.trim().is_empty()) {
            self.go_home();
            return self.prepare(host, game, mode);
        }
        match self.opponent(&seating, typed) {
            Ok(opponent) => seating.opponents.push(opponent),
            Err(error) if self.front == Front::Screen => return Err(error),
            Err(_) if typed.trim() == WAY_BACK => {
                self.go_home();
                return Ok(Next::Stay);
            }
            Err(error) => {
                let error = error.into_phrase();
                return Err(phrase!("opponent-way-back", error = error, answer = WAY_BACK).into());
            }
        }
        self.seat(host, game, seating)
    }

    fn opponent(&self, seating: &Seating, typed: &str) -> Result<Account> {
        let opponent = self.store.account_named(&Name::new(typed)?)?;
        if self.account.iter().chain(&seating.opponents).any(|seated| seated.id == opponent.id) {
            return Err(phrase!("opponent-seated", name = opponent.name).into());
        }
        Ok(opponent)
    }

    pub(super) fn check_playable(&self, mode: &Mode) -> Result<()> {
        match self.front {
            Front::Lines if mode.is_real_time() => {
                Err(phrase!("lobby-needs-screen", mode = &mode.title).into())
            }
            _ => Ok(()),
        }
    }

    fn setup(&self, game: &Game, mode: &Mode, language: Language) -> Result<Setup> {
        let offered = offered_settings(mode, language);
        let all = if offered.is_empty() { Vec::new() } else { self.choices(game) };
        let choices: Vec<_> = (offered.iter())
            .map(|setting| (setting.id.clone(), value_among(setting, &all).to_string()))
            .collect();
        game.setup_with(
            Some(&mode.id),
            self.opening.seed.unwrap_or_else(fresh_seed),
            &choices,
            language,
        )
    }

    fn launch(
        &self,
        host: &Host,
        game: &Game,
        mut setup: Setup,
        opponents: &[Account],
        mode: &Mode,
    ) -> Launch {
        let mut accounts = self.account.iter().chain(opponents);
        let seated: Vec<_> = (setup.players.iter())
            .map(|player| (!player.computer).then(|| accounts.next()))
            .collect();
        let names = seated.iter().map(|seat| seat.flatten().map(|account| account.name.as_str()));
        name_players(&mut setup, names, host.language);
        let id = |account: Option<&Account>| account.map_or(PlayerId::GUEST, |account| account.id);
        let ticket = Ticket {
            mode: mode.id.clone(),
            component: game.hash().to_string(),
            players: seated.into_iter().map(|seat| seat.map(id)).collect(),
            win_points: if mode.accounts { mode.win_points } else { 0 },
        };
        Launch::fresh(game.clone(), setup, Some(self.keeping(ticket)))
    }

    pub(super) fn keeping(&self, ticket: Ticket) -> Keeping {
        Keeping { store: self.store.clone(), ticket, seed: self.opening.seed }
    }
}

/// The mode that an empty name asks for. It is never one between accounts, so it earns no points.
fn computer_mode(game: &Game, seating: &Seating) -> Option<usize> {
    let is_free = |mode: &Mode| !mode.accounts && !mode.seats.computer.is_empty();
    let found = modes(game, Language::English).find(|(_, mode)| is_free(mode));
    found.map(|(index, _)| index).filter(|_| seating.opponents.is_empty())
}

/// Fails unless one `--set` fits the mode, or with `None` any mode.
fn check_choice(
    game: &Game,
    mode: Option<usize>,
    choice: &[(String, String)],
    language: Language,
) -> Result<()> {
    let candidates =
        modes(game, language).filter(|(index, _)| mode.is_none_or(|only| only == *index));
    let mut refusals = Vec::new();
    for (_, mode) in candidates {
        let Err(error) = game.setup_with(Some(&mode.id), 0, choice, language) else {
            return Ok(());
        };
        let offered = offered_settings(mode, language);
        let is_meant =
            |id: &str| choice.iter().any(|given| id.eq_ignore_ascii_case(given.0.trim()));
        let distance = (!offered.iter().any(|setting| is_meant(&setting.id)), offered.is_empty());
        refusals.push((distance, error));
    }
    // The mode that comes closest gives the most helpful reason.
    refusals.into_iter().min_by_key(|refusal| refusal.0).map_or(Ok(()), |(_, error)| Err(error))
}
