use serde_json::{Map, Value, json};

use crate::contract::bot::LegalMove;
use crate::contract::media::{Appearance, Figure, Milli, Pose};
use crate::contract::{Board, Message, Outcome, Stat, StatValue, Verdict, View};

/// A view as one line of JSON. Scripts depend on these fields: add to them, never change them.
pub(crate) fn view_json(
    view: &View,
    ticks: u64,
    messages: &[Message],
    sounds: &[String],
    moves: &[LegalMove],
    verdict: Option<Verdict>,
) -> String {
    let side: Map<_, _> =
        view.side_boards.iter().map(|board| (board.id.clone(), tiles(board))).collect();
    json!({
        "tick": ticks,
        "active": view.active.iter().map(|&seat| u32::from(seat) + 1).collect::<Value>(),
        "board": tiles(&view.board),
        "side": side,
        "stats": view.stats.iter().map(stat).collect::<Map<_, _>>(),
        "messages": messages.iter().map(|message| message.text.as_str()).collect::<Value>(),
        "prompt": view.prompt.as_ref().map(|prompt| &prompt.text),
        "outcome": view.outcome.as_ref().map(outcome),
        "figures": view.scene.iter().flat_map(|scene| &scene.figures).map(figure).collect::<Value>(),
        "sounds": sounds,
        "moves": moves.iter().map(legal_move).collect::<Value>(),
        "verdict": verdict.map(|verdict| format!("{verdict:?}").to_lowercase()),
    })
    .to_string()
}

fn legal_move(LegalMove { label, plan }: &LegalMove) -> Value {
    let cells = plan.cells.iter().map(|cell| json!([cell.row, cell.column]));
    json!({ "label": label, "cells": Value::from_iter(cells) })
}

/// At its last stop.
fn figure(figure: &Figure) -> Value {
    let number = |Milli(number)| {
        if number % 1000 == 0 { json!(number / 1000) } else { json!(f64::from(number) / 1000.0) }
    };
    let (kind, shown) = match &figure.appearance {
        Appearance::Image(image) => ("picture", &image.picture),
        Appearance::Caption { text, .. } => ("text", text),
    };
    let Pose { row, column, .. } = figure.last_pose();
    json!({ "id": figure.id, "board": figure.board, kind: shown, "row": number(row), "column": number(column) })
}

fn tiles(board: &Board) -> Value {
    board.rows().map(|row| row.map(|tile| tile.id.as_str()).collect::<Value>()).collect()
}

fn stat(stat: &Stat) -> (String, Value) {
    let value = match &stat.value {
        StatValue::Number(number) => json!(number),
        StatValue::Time(milliseconds) => json!(milliseconds),
        StatValue::Text(text) => json!(text),
    };
    (stat.id.clone(), value)
}

fn outcome(outcome: &Outcome) -> Value {
    let seats = outcome.seats.iter();
    let seats = seats.map(
        |seat| json!({ "result": seat.finish.name(), "rank": seat.rank, "score": seat.score }),
    );
    json!({ "summary": outcome.summary, "seats": seats.collect::<Value>() })
}
