//! Version 1.0.0 of the contract, and its extras.

mod bots;
mod extras;
mod inputs;
mod manifests;
mod media;
mod views;

use wasmtime::Store;
use wasmtime::component::{Component, HasSelf, InstancePre, Linker};

use super::exports::{Exports, Extras, Linked, Player};
use super::state::State;
use crate::contract::{Input, Manifest, Plan, Seat, Setup, StartError, Verdict, View};
use generated::exports::ficha::bot::player;
use generated::exports::ficha::game::{advisor, play};
use generated::ficha::game as wit;

mod generated {
    wasmtime::component::bindgen!({
        path: ["wit/1.0.0", "wit/extras/1.0.0", "wit/party/1.0.0", "wit/rules/1.0.0", "wit/media/1.0.0", "wit/bot/1.0.0"],
        inline: "package ficha:host;
            world game-or-bot { include ficha:media/game-with-media@1.0.0; export ficha:bot/player@1.0.0; }",
        world: "ficha:host/game-or-bot",
    });
}

const PLAY: &str = "ficha:game/play@1.0.0";
const PLAYER: &str = "ficha:bot/player@1.0.0";
const ADVISOR: &str = "ficha:game/advisor@1.0.0";

/// Converts between two enums whose cases have the same names.
macro_rules! same_cases {
    ($from:ty => $to:ty: $($case:ident),+) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                type Source = $from;
                match value {
                    $(Source::$case => Self::$case),+
                }
            }
        }
    };
}
use same_cases;

fn each<A, B: From<A>>(list: Vec<A>) -> Vec<B> {
    list.into_iter().map(B::from).collect()
}

pub(super) fn link(
    mut linker: Linker<State>,
    component: &Component,
) -> wasmtime::Result<Box<dyn Linked>> {
    wit::log::add_to_linker::<_, HasSelf<State>>(&mut linker, |state| state)?;
    let ready = linker.instantiate_pre(component)?;
    Ok(Box::new(Game {
        play: optional(&ready, PLAY, play::GuestIndices::new)?,
        player: optional(&ready, PLAYER, player::GuestIndices::new)?,
        advisor: optional(&ready, ADVISOR, advisor::GuestIndices::new)?,
        extras: extras::Indices::find(&ready)?,
        ready,
    }))
}

/// An interface that a game may lack. If it has one of this name, `find` must accept it.
fn optional<T>(
    ready: &InstancePre<State>,
    name: &str,
    find: fn(&InstancePre<State>) -> wasmtime::Result<T>,
) -> wasmtime::Result<Option<T>> {
    ready.component().get_export_index(None, name).map(|_| find(ready)).transpose()
}

impl wit::log::Host for State {
    fn write(&mut self, line: String) {
        self.log.write(line.as_bytes());
        self.log.write(b"\n");
    }
}

struct Game {
    ready: InstancePre<State>,
    /// A bot may lack it.
    play: Option<play::GuestIndices>,
    player: Option<player::GuestIndices>,
    advisor: Option<advisor::GuestIndices>,
    extras: extras::Indices,
}

struct Instance {
    play: Option<play::Guest>,
    player: Option<player::Guest>,
    advisor: Option<advisor::Guest>,
    extras: extras::Exported,
}

impl Linked for Game {
    fn instantiate(&self, store: &mut Store<State>) -> wasmtime::Result<Box<dyn Exports>> {
        let instance = self.ready.instantiate(&mut *store)?;
        let play = self.play.as_ref().map(|play| play.load(&mut *store, &instance)).transpose()?;
        let player =
            self.player.as_ref().map(|player| player.load(&mut *store, &instance)).transpose()?;
        let advisor = self
            .advisor
            .as_ref()
            .map(|advisor| advisor.load(&mut *store, &instance))
            .transpose()?;
        let extras = self.extras.load(store, &instance)?;
        Ok(Box::new(Instance { play, player, advisor, extras }))
    }

    fn advises(&self) -> bool {
        self.advisor.is_some()
    }

    fn has_ending_extras(&self) -> bool {
        self.extras.has_ending_extras()
    }
}

impl Instance {
    fn play(&self) -> wasmtime::Result<&play::Guest> {
        self.play.as_ref().ok_or_else(|| wasmtime::format_err!("no {PLAY}"))
    }
}

impl Exports for Instance {
    fn describe(&self, store: &mut Store<State>, language: &str) -> wasmtime::Result<Manifest> {
        Ok(self.play()?.call_describe(store, language)?.into())
    }

    fn start(
        &self,
        store: &mut Store<State>,
        setup: &Setup,
    ) -> wasmtime::Result<Result<(), StartError>> {
        Ok(self.play()?.call_start(store, &setup.into())?.map_err(Into::into))
    }

    fn input(
        &self,
        store: &mut Store<State>,
        seat: Seat,
        input: &Input,
    ) -> wasmtime::Result<Verdict> {
        Ok(self.play()?.call_input(store, seat, &input.into())?.into())
    }

    fn tick(&self, store: &mut Store<State>, steps: u32) -> wasmtime::Result<()> {
        self.play()?.call_tick(store, steps)
    }

    fn view(
        &self,
        store: &mut Store<State>,
        seat: Option<Seat>,
        language: &str,
    ) -> wasmtime::Result<View> {
        Ok(self.play()?.call_view(store, seat, language)?.into())
    }

    fn suggest(
        &self,
        store: &mut Store<State>,
        seat: Seat,
        strength: u8,
        seed: u64,
    ) -> wasmtime::Result<Plan> {
        let advisor = self.advisor.as_ref().ok_or_else(|| wasmtime::format_err!("no {ADVISOR}"))?;
        Ok(advisor.call_suggest(store, seat, strength, seed)?.into())
    }

    fn extras(&self) -> &dyn Extras {
        &self.extras
    }

    fn player(&self) -> Option<&dyn Player> {
        self.player.as_ref().map(|player| player as _)
    }
}
