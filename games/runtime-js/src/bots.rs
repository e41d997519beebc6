//! A bot's exports. Each calls the function of its name in `js/bots.js`.

use rquickjs::{BigInt, Ctx, IntoJs, Object, Value};

use crate::bindings::advisor::{self, Plan};
use crate::bindings::player::{self, Decision, NamedValue, Offer, Profile, Seating, Sight, Step};
use crate::engine::with_method;
use crate::exports::Game;
use crate::inputs::object;
use crate::mistake::Result;
use crate::read::Read;
use crate::record::record;

impl player::Guest for Game {
    fn introduce() -> Option<Profile> {
        with_method("introduce", |method| method.call(()))
    }

    fn sit(seating: Seating) {
        with_method("sit", |method| method.call_unchecked((seating,)).map(drop));
    }

    fn choose(sight: Sight) -> Decision {
        with_method("choose", |method| method.call((sight,)))
    }
}

impl Read for Profile {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self {
                id: fields.get("id")?,
                game: fields.get("game")?,
                title: fields.get("title")?,
                version: fields.get("version")?,
                author: fields.get("author")?,
            })
        })
    }
}

impl Read for Decision {
    fn read(value: &Value<'_>) -> Result<Self> {
        if value.is_number() {
            return u32::read(value).map(Self::Pick);
        }
        let step = |step| match step {
            advisor::Step::Send(input) => Step::Send(input),
            advisor::Step::Wait(ticks) => Step::Wait(ticks),
        };
        Ok(Self::Steps(Plan::read(value)?.steps.into_iter().map(step).collect()))
    }
}

impl<'js> IntoJs<'js> for Seating {
    fn into_js(self, ctx: &Ctx<'js>) -> rquickjs::Result<Value<'js>> {
        let Self { mode, settings, seat, seats, seed } = self;
        let (settings, seed) = (by_id(ctx, settings)?, BigInt::from_u64(ctx.clone(), seed)?);
        Ok(
            object!(ctx, "mode": mode, "settings": settings, "seat": seat, "seats": seats, "seed": seed),
        )
    }
}

impl<'js> IntoJs<'js> for Sight {
    fn into_js(self, ctx: &Ctx<'js>) -> rquickjs::Result<Value<'js>> {
        let side = Object::new(ctx.clone())?;
        self.side.into_iter().try_for_each(|grid| side.set(grid.id, grid.rows))?;
        Ok(object!(ctx,
            "tick": self.tick,
            "board": self.board.rows,
            "side": side,
            "stats": by_id(ctx, self.stats)?,
            "messages": self.messages,
            "prompt": self.prompt,
            "moves": self.moves
        ))
    }
}

impl<'js> IntoJs<'js> for Offer {
    fn into_js(self, ctx: &Ctx<'js>) -> rquickjs::Result<Value<'js>> {
        let mut cells = Vec::new();
        for cell in self.cells {
            cells.push(object!(ctx, "row": cell.row, "column": cell.column));
        }
        Ok(object!(ctx, "label": self.label, "cells": cells))
    }
}

fn by_id<'js>(ctx: &Ctx<'js>, values: Vec<NamedValue>) -> rquickjs::Result<Object<'js>> {
    let object = Object::new(ctx.clone())?;
    for NamedValue { id, value } in values {
        match value {
            player::Value::Number(number) => object.set(id, number)?,
            player::Value::Text(text) => object.set(id, text)?,
        }
    }
    Ok(object)
}
