use std::sync::Arc;

use super::command::{Preparation, ScriptCommand};
use super::expectation::{Expectation, Facts, find_board};
use super::json::view_json;
use super::media::Sounds;
use super::typing::type_text;
use crate::arcade::Workers;
use crate::catalog::Game;
use crate::contract::{Input, Seat, Setup, Verdict, View, validate};
use crate::error::{Error, Kind, Result};
use crate::look::Theme;
use crate::play::{Match, MatchOptions};
use crate::recording::{Ending, Recording};
use crate::room::{ComputerRole, Inbox, Retell, Room};
use crate::text::{Language, phrase};

/// The most messages kept for the next `view`, in a script that seldom asks for one.
const MESSAGES_KEPT: usize = 10_000;

/// What a command has for whoever runs the script.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    /// A line of JSON.
    View(String),
    /// The name of a golden screen to compare.
    Screen(String),
    /// The same for a golden picture, with its theme.
    Picture(String, Theme),
    /// The match is to be audited.
    Conformance,
}

/// Obeys a script's commands. The match starts at the first one that needs it.
pub(crate) struct Runner {
    game: Game,
    given: MatchOptions,
    scripted: MatchOptions,
    fallback_seed: u64,
    names: Vec<(Seat, String)>,
    progress: Vec<(Seat, String)>,
    is_apart: bool,
    /// Whether the script itself gives the ticks of animations and the computer's inputs.
    manual: bool,
    language: Language,
    seat: Option<Seat>,
    room: Option<Room>,
    /// The matches that `next` has left behind.
    pub earlier: Vec<Recording>,
    verdict: Option<Verdict>,
    inbox: Inbox,
    sounds: Sounds,
}

impl Runner {
    /// What is `given` wins over the script's own lines.
    ///
    /// `fallback_seed` serves when neither `given` nor the script has one.
    pub fn new(game: Game, given: MatchOptions, fallback_seed: u64, language: Language) -> Self {
        let (scripted, names, progress, earlier) = Default::default();
        Self {
            game,
            given,
            scripted,
            fallback_seed,
            names,
            progress,
            earlier,
            is_apart: false,
            manual: false,
            language,
            seat: None,
            room: None,
            verdict: None,
            inbox: Inbox::new(MESSAGES_KEPT),
            sounds: Sounds::default(),
        }
    }

    pub fn execute(&mut self, command: &ScriptCommand) -> Result<Option<Reply>> {
        match command {
            ScriptCommand::Prepare(_) if self.room.is_some() => {
                return Err(phrase!("script-too-late").into());
            }
            ScriptCommand::Prepare(preparation) => self.prepare(preparation.clone())?,
            ScriptCommand::Language(language) => {
                self.language = *language;
                self.change_viewer()?;
            }
            ScriptCommand::Seat(seat) => {
                self.played()?.check_seat(seat.unwrap_or(0))?;
                self.seat = *seat;
                self.change_viewer()?;
            }
            ScriptCommand::View => return self.report().map(Some),
            ScriptCommand::Expect(Expectation::Screen(name)) => {
                return Ok(Some(Reply::Screen(name.clone())));
            }
            ScriptCommand::Expect(Expectation::Picture(name, theme)) => {
                return Ok(Some(Reply::Picture(name.clone(), *theme)));
            }
            ScriptCommand::Expect(Expectation::Conformance) => return Ok(Some(Reply::Conformance)),
            ScriptCommand::Expect(Expectation::Extra(expectation)) => {
                let seat = self.seat.unwrap_or(0);
                expectation.check(self.played()?, seat)?;
            }
            ScriptCommand::Expect(expectation) => self.expect(expectation)?,
            ScriptCommand::Press(action) => {
                self.send(|played, seat| played.tap(seat, known(played, action)?).map(Some))?
            }
            ScriptCommand::Hold(action) => self.send(|played, seat| {
                played.input(seat, &Input::Press(known(played, action)?.into())).map(Some)
            })?,
            ScriptCommand::Release(action) => {
                self.send(|played, seat| played.release(seat, known(played, action)?))?
            }
            ScriptCommand::Type(text) => {
                let language = self.language;
                self.send(|played, seat| type_text(played, seat, text, language).map(Some))?
            }
            // A transcript has the game's own resign action as a press already.
            ScriptCommand::Resign if self.manual => {
                self.send(|played, seat| played.input(seat, &Input::Resign).map(Some))?
            }
            ScriptCommand::Resign => self.send(|played, seat| played.resign(seat).map(Some))?,
            ScriptCommand::Send(Input::Forfeit) if !self.manual => {
                self.send(|played, seat| played.concede(seat, true).map(Some))?
            }
            ScriptCommand::Next => self.next()?,
            ScriptCommand::Click { position, board, button } => {
                let board = find_board(&*self.view()?, board.as_deref())?.id.clone();
                let click = Input::Click { board, position: *position, button: *button };
                self.send(|played, seat| played.input(seat, &click).map(Some))?;
            }
            ScriptCommand::Send(input) => {
                self.send(|played, seat| played.input(seat, input).map(Some))?
            }
            ScriptCommand::Tick(ticks) => self.tick(*ticks)?,
            ScriptCommand::Auto { decisions, strength } => {
                self.auto(*decisions, strength.as_deref())?
            }
        }
        Ok(None)
    }

    /// The match's room, opened if it was not yet.
    pub fn room(&mut self) -> Result<&mut Room> {
        if let Some(room) = self.room.take() {
            return Ok(self.room.insert(room));
        }
        self.open(&self.setup()?)
    }

    fn open(&mut self, setup: &Setup) -> Result<&mut Room> {
        let role = if self.manual { ComputerRole::Absent } else { ComputerRole::Opponents };
        let mut room = Room::new(Match::start(&self.game, setup)?, role, Workers::INLINE);
        room.viewpoint = (None, self.language);
        room.played.show_scenes();
        (self.room, self.sounds) = (Some(room), Sounds::default());
        self.run_until_input_needed()?;
        self.room()
    }

    /// Starts the match that follows, with the progress that this one leaves and the next seed.
    fn next(&mut self) -> Result<()> {
        let played = self.played()?;
        let follow_up =
            played.next_match(Language::English)?.ok_or_else(|| phrase!("script-no-next"))?;
        let mut setup = played.setup().clone().followed_by(&follow_up, played.rules());
        for (seat, player) in (0..).zip(&mut setup.players) {
            player.progress = played.progress(seat)?;
        }
        setup.seed = setup.seed.wrapping_add(1);
        let finished = Recording::of(played, false);
        self.earlier.push(finished);
        (self.verdict, self.inbox) = (None, Inbox::new(MESSAGES_KEPT));
        self.open(&setup).map(drop)
    }

    pub fn played(&mut self) -> Result<&mut Match> {
        Ok(&mut self.room()?.played)
    }

    /// The view of the script's seat, in its language.
    pub fn view(&mut self) -> Result<Arc<View>> {
        let (seat, language) = (self.seat, self.language);
        self.played()?.view(seat, language)
    }

    /// What the game has logged, if the match has started.
    pub fn log(&self) -> Vec<String> {
        self.room.as_ref().map(|room| room.played.log()).unwrap_or_default()
    }

    /// What has been played, even if the game trapped. `None` if it could not be set up.
    pub fn recording(&mut self) -> Option<Recording> {
        match self.played() {
            Ok(played) => Some(Recording::of(played, false)),
            Err(error) if error.kind() == Kind::Fault => {
                let ending = Some(Ending::Fault(error.to_string()));
                Some(Recording { ending, ..Recording::unstarted(&self.game, &self.setup().ok()?) })
            }
            Err(_) => None,
        }
    }

    fn prepare(&mut self, preparation: Preparation) -> Result<()> {
        match preparation {
            Preparation::Mode(mode) => {
                self.game.mode_index(Some(&mode)).map_err(Error::into_phrase)?;
                self.scripted.mode = Some(mode);
            }
            Preparation::Seed(seed) => self.scripted.seed = Some(seed),
            Preparation::Set(id, value) => {
                let choice = [(id, value)];
                self.game
                    .setup_with(self.mode(), 0, &choice, self.language)
                    .map_err(Error::into_phrase)?;
                self.scripted.choices.extend(choice);
            }
            Preparation::Player(seat, name) => self.names.push((seat, name)),
            Preparation::Progress(seat, part) => self.progress.push((seat, part)),
            Preparation::Apart => self.is_apart = true,
            Preparation::Manual => self.manual = true,
            Preparation::Weight(_) => {}
        }
        Ok(())
    }

    fn mode(&self) -> Option<&str> {
        self.given.mode.as_deref().or(self.scripted.mode.as_deref())
    }

    fn setup(&self) -> Result<Setup> {
        let seed = self.given.seed.or(self.scripted.seed).unwrap_or(self.fallback_seed);
        let choices = [&self.scripted.choices[..], &self.given.choices].concat();
        let mut setup = self.game.setup_with(self.mode(), seed, &choices, self.language)?;
        setup.is_apart = self.is_apart;
        for (seat, name) in &self.names {
            setup.check_seat(*seat)?;
            setup.players[usize::from(*seat)].name.clone_from(name);
        }
        for (seat, part) in &self.progress {
            setup.check_seat(*seat)?;
            let progress = &mut setup.players[usize::from(*seat)].progress;
            progress.push_str(part);
            validate::progress(progress)?;
        }
        Ok(setup)
    }

    fn send(
        &mut self,
        send: impl FnOnce(&mut Match, Seat) -> Result<Option<Verdict>>,
    ) -> Result<()> {
        let seat = self.acting_seat()?;
        self.begin_turn()?;
        self.verdict = send(self.played()?, seat)?;
        self.run_until_input_needed()
    }

    fn tick(&mut self, ticks: u32) -> Result<()> {
        self.begin_turn()?.tick(ticks)?;
        self.run_until_input_needed()
    }

    fn auto(&mut self, decisions: u32, strength: Option<&str>) -> Result<()> {
        let strength = strength_index(&self.begin_turn()?.played, strength)?;
        for _ in 0..decisions {
            if self.view()?.outcome.is_some() {
                break;
            }
            let (seat, room) = (self.acting_seat()?, self.room()?);
            match room.play_advice(seat, strength)? {
                true => {}
                false if room.played.rules().is_real_time() => room.tick(1)?,
                false => break,
            }
            self.run_until_input_needed()?;
        }
        Ok(())
    }

    /// Messages that come from now on are the latest.
    fn begin_turn(&mut self) -> Result<&mut Room> {
        self.room()?;
        self.inbox.begin_turn();
        self.sounds.latest.clear();
        self.room()
    }

    /// Lets the animation end and the computer answer, and gathers the messages on the way.
    fn run_until_input_needed(&mut self) -> Result<()> {
        if !self.manual {
            self.room()?.settle()?;
        }
        loop {
            let view = self.view()?;
            self.inbox.gather(&view.messages);
            self.sounds.gather(&view);
            if !self.room()?.play_computer_turn()? {
                return Ok(());
            }
        }
    }

    fn change_viewer(&mut self) -> Result<()> {
        if let Some(room) = &mut self.room {
            room.viewpoint = (None, self.language);
            self.inbox.change_viewer(&room.played.view(self.seat, self.language)?.messages);
        }
        Ok(())
    }

    fn acting_seat(&mut self) -> Result<Seat> {
        match self.seat {
            Some(seat) => Ok(seat),
            None => {
                let view = self.view()?;
                Ok(self.played()?.setup().acting_seat(&view.active))
            }
        }
    }

    fn report(&mut self) -> Result<Reply> {
        let (view, ticks) = (self.view()?, self.played()?.ticks());
        let (messages, sounds) =
            (self.inbox.take_unread(Retell::Never), std::mem::take(&mut self.sounds.unread));
        let viewer = self.seat;
        let played = self.played()?;
        // An onlooker has no moves, as a seat's may tell its secrets.
        let moves = viewer.or(played.setup().lone_person()).map(|seat| played.legal_moves(seat));
        let (moves, verdict) =
            (moves.transpose()?.unwrap_or_default(), played.last_verdict(viewer));
        Ok(Reply::View(view_json(
            &view,
            ticks,
            &messages,
            &sounds,
            &moves,
            verdict.map(|(_, last)| last),
        )))
    }

    fn expect(&mut self, expectation: &Expectation) -> Result<()> {
        let (view, seat) = (self.view()?, self.seat.unwrap_or(0));
        Ok(expectation.check(&Facts {
            view: &view,
            seat,
            messages: self.inbox.latest(),
            sounds: &self.sounds.latest,
            verdict: self.verdict,
        })?)
    }
}

fn known<'a>(played: &Match, action: &'a str) -> Result<&'a str> {
    let mode = played.rules();
    mode.action(action).map(|_| action).ok_or_else(|| {
        let known: Vec<_> = mode.actions.iter().map(|action| action.id.as_str()).collect();
        phrase!("script-no-such-action", action = action, mode = &mode.id, known = known.join(", "))
            .into()
    })
}

/// The strength with this id, or with `None` the strongest.
fn strength_index(played: &Match, id: Option<&str>) -> Result<u8> {
    let mode = played.rules();
    let top = mode.top_strength().ok_or_else(|| phrase!("no-computer-player", mode = &mode.id))?;
    let Some(id) = id else { return Ok(top) };
    let ids = || mode.strengths.iter().map(|strength| strength.id.as_str());
    (0..).zip(ids()).find(|(_, known)| *known == id).map(|(index, _)| index).ok_or_else(|| {
        let known = ids().collect::<Vec<_>>().join(", ");
        phrase!("setting-not-a-choice", setting = "strength", value = id, known = known).into()
    })
}
