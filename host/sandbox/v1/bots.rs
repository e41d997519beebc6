//! Version 1.0.0 of the bot's world. All that a bot can learn of a match passes through here.

use wasmtime::{Result, Store};

use super::player::{self, Grid, NamedValue, Offer, Value};
use super::wit::inputs;
use crate::contract::bot::{Decision, LegalMove, Profile, Seating, Sight};
use crate::contract::{Board, Position, SettingValue, Stat, StatValue, Step};
use crate::sandbox::exports::Player;
use crate::sandbox::state::State;
use crate::text::clean_line;

impl Player for player::Guest {
    fn introduce(&self, store: &mut Store<State>) -> Result<Option<Profile>> {
        Ok(self.call_introduce(store)?.map(|profile| Profile {
            id: clean_line(profile.id),
            game: clean_line(profile.game).to_lowercase(),
            title: clean_line(profile.title),
            version: clean_line(profile.version),
            author: clean_line(profile.author),
        }))
    }

    fn sit(
        &self,
        store: &mut Store<State>,
        &Seating { setup, seat, seed }: &Seating<'_>,
    ) -> Result<()> {
        let (mode, settings) = (setup.mode.clone(), setup.settings.iter().map(setting).collect());
        let seats = setup.players.len().try_into()?;
        self.call_sit(store, &player::Seating { mode, settings, seat, seats, seed })
    }

    fn choose(
        &self,
        store: &mut Store<State>,
        &Sight { tick, view, moves }: &Sight<'_>,
    ) -> Result<Decision> {
        let sight = player::Sight {
            tick,
            board: grid(&view.board),
            side: view.side_boards.iter().map(grid).collect(),
            stats: view.stats.iter().map(stat).collect(),
            messages: view.messages.iter().map(|message| message.text.clone()).collect(),
            prompt: view.prompt.as_ref().map(|prompt| prompt.text.clone()),
            moves: moves.iter().map(offer).collect(),
        };
        let step = |step| match step {
            player::Step::Send(input) => Step::Send(input.into()),
            player::Step::Wait(ticks) => Step::Wait(ticks),
        };
        Ok(match self.call_choose(store, &sight)? {
            player::Decision::Pick(index) => Decision::Pick(index),
            player::Decision::Steps(steps) => {
                Decision::Steps(steps.into_iter().map(step).collect())
            }
        })
    }
}

fn setting((id, value): &(String, SettingValue)) -> NamedValue {
    let value = match value {
        SettingValue::Number(number) => Value::Number(*number),
        words => Value::Text(words.to_string()),
    };
    NamedValue { id: id.clone(), value }
}

fn stat(stat: &Stat) -> NamedValue {
    let value = match &stat.value {
        StatValue::Number(number) => Value::Number(*number),
        StatValue::Time(milliseconds) => {
            Value::Number(i64::try_from(*milliseconds).unwrap_or(i64::MAX))
        }
        StatValue::Text(text) => Value::Text(text.clone()),
    };
    NamedValue { id: stat.id.clone(), value }
}

fn grid(board: &Board) -> Grid {
    let rows = board.rows().map(|row| row.map(|tile| tile.id.clone()).collect());
    Grid { id: board.id.clone(), rows: rows.collect() }
}

fn offer(legal: &LegalMove) -> Offer {
    let cell = |&Position { row, column }| inputs::Position { row, column };
    Offer { label: legal.label.clone(), cells: legal.plan.cells.iter().map(cell).collect() }
}
