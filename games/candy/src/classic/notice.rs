//! What the player is told, and the words for it.

use ficha_sdk::prelude::*;

use super::rules::{Block, MoveReport, Round};
use crate::notation::{self, LineError};

/// Something that happened.
#[derive(Debug)]
pub enum Notice {
    /// A block that the swap itself made.
    Block(Block),
    /// The points of every later block. They share a message, so that however long a cascade runs it
    /// cannot push the rest of its move out of the view.
    Cascade(Vec<u32>),
    Move {
        number: u8,
        points: u32,
        total: u32,
    },
    Reshuffled,
    NoBlock,
    LineError(LineError),
}

impl Notice {
    /// The notices for the move that `round` has just played.
    pub fn of_move(report: &MoveReport, round: &Round) -> Vec<Self> {
        let mut waves = report.waves.iter().map(|wave| &wave.blocks);
        let mut notices: Vec<_> =
            waves.next().into_iter().flatten().cloned().map(Self::Block).collect();
        let cascade: Vec<_> = waves.flatten().map(Block::points).collect();
        if !cascade.is_empty() {
            notices.push(Self::Cascade(cascade));
        }
        notices.push(Self::Move { number: round.moves, points: round.last, total: round.score });
        notices.extend(report.reshuffled.map(|_| Self::Reshuffled));
        notices
    }

    pub fn word(&self, language: Language) -> (Tone, String) {
        let tone = match self {
            Self::Block(_) | Self::Cascade(_) | Self::Reshuffled => Tone::Plain,
            Self::Move { .. } => Tone::Good,
            Self::NoBlock | Self::LineError(_) => Tone::Bad,
        };
        (tone, self.text(language))
    }

    fn text(&self, language: Language) -> String {
        match self {
            Self::Block(block) => text!(
                language,
                "Block of {}, column {}: {} points.",
                "Bloque de {}, columna {}: {} puntos.",
                block.rows.len(),
                notation::column_number(block.column),
                block.points()
            ),
            Self::Cascade(points) => {
                let sum = points.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ");
                text!(language, "Cascade: {sum} points.", "Cascada: {sum} puntos.")
            }
            Self::Move { number, points, total } => text!(
                language,
                "Move {number}: {points} points. Total: {total}.",
                "Jugada {number}: {points} puntos. Total: {total}."
            ),
            Self::Reshuffled => text!(
                language,
                "No swap could make a block, so the board was reshuffled for free.",
                "Ningún intercambio formaba un bloque, así que el tablero se mezcló sin gastar una jugada."
            ),
            Self::NoBlock => text!(
                language,
                "That swap makes no vertical block of 3 or more. No move was used.",
                "Ese intercambio no forma un bloque vertical de 3 o más. No gastó la jugada."
            ),
            Self::LineError(error) => error.explain(language),
        }
    }
}
