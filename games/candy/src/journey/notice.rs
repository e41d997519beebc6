//! What the player is told.

use ficha_sdk::prelude::*;

use super::praise::Praise;
use super::rules::{Goal, MoveReport, Pair, Piece, Round, Special, State};
use super::words;
use crate::notation::LineError;

/// The moves left at which the player is warned.
const FEW_MOVES: u8 = 5;

/// Something that happened.
#[derive(Debug)]
pub enum Notice {
    Advice(Goal),
    Pair(Pair),
    /// How many of each of [`Special::ALL`].
    Made([u32; Special::ALL.len()]),
    Cascade {
        waves: usize,
    },
    Move {
        number: u8,
        points: u32,
    },
    Bonus {
        spare_moves: u8,
        points: u32,
    },
    Spread,
    Reshuffled,
    FewMoves,
    NoLine,
    Fixed(Piece),
    LineError(LineError),
}

impl Notice {
    /// The notices for the move that `round` has just played from `before`.
    pub fn of_move(before: &State, report: &MoveReport, round: &Round) -> Vec<Self> {
        let after = report.steps.last().map_or(before, |step| &step.wave.cleared);
        let made = std::array::from_fn(|kind| after.made[kind] - before.made[kind]);
        let (waves, spare_moves) = (report.steps.len(), round.moves_left());
        let bonus = report.finale.as_ref().map(|finale| finale.points).filter(|&points| points > 0);
        let notices = [
            report.steps.first().and_then(|step| step.wave.pair).map(Self::Pair),
            (after.made != before.made).then_some(Self::Made(made)),
            (waves > 1).then_some(Self::Cascade { waves }),
            Some(Self::Move { number: round.moves, points: round.last }),
            report.spread.map(|_| Self::Spread),
            report.reshuffled.map(|_| Self::Reshuffled),
            (round.ending.is_none() && spare_moves == FEW_MOVES).then_some(Self::FewMoves),
            bonus.map(|points| Self::Bonus { spare_moves, points }),
        ];
        notices.into_iter().flatten().collect()
    }

    pub fn word(&self, language: Language) -> (Tone, String) {
        let tone = match self {
            Self::Advice(_)
            | Self::Made(_)
            | Self::Cascade { .. }
            | Self::Spread
            | Self::Reshuffled => Tone::Plain,
            Self::Pair(_) | Self::Move { .. } | Self::Bonus { .. } => Tone::Good,
            Self::FewMoves | Self::NoLine | Self::Fixed(_) | Self::LineError(_) => Tone::Bad,
        };
        (tone, self.text(language))
    }

    fn text(&self, language: Language) -> String {
        match self {
            Self::Advice(goal) => words::advice(*goal, language).into(),
            Self::Pair(pair) => words::pair(*pair, language).into(),
            Self::Made(counts) => {
                let made = Special::ALL.into_iter().zip(*counts).filter(|&(_, count)| count > 0);
                let made: Vec<_> = made
                    .map(|(special, count)| words::specials(special, count, language))
                    .collect();
                text!(language, "You made {}.", "Formó {}.", made.join(", "))
            }
            Self::Cascade { waves } => {
                let cascade = text!(language, "A cascade of {waves}.", "Cascada de {waves}.");
                match Praise::of(*waves) {
                    Some(praise) => format!("{} {cascade}", praise.word(language)),
                    None => cascade,
                }
            }
            Self::Move { number, points } => {
                text!(
                    language,
                    "Move {number}: {points} points.",
                    "Jugada {number}: {points} puntos."
                )
            }
            Self::Bonus { spare_moves: 0, points } => {
                text!(language, "Bonus: {points} points.", "Premio: {points} puntos.")
            }
            Self::Bonus { spare_moves: 1, points } => text!(
                language,
                "Bonus for 1 spare move: {points} points.",
                "Premio por 1 jugada sobrante: {points} puntos."
            ),
            Self::Bonus { spare_moves, points } => text!(
                language,
                "Bonus for {spare_moves} spare moves: {points} points.",
                "Premio por {spare_moves} jugadas sobrantes: {points} puntos."
            ),
            Self::Spread => text!(language, "The chocolate spread.", "El chocolate creció."),
            Self::Reshuffled => text!(
                language,
                "No swap was left, so the board was reshuffled for free.",
                "No quedaban intercambios, así que el tablero se mezcló sin gastar una jugada."
            ),
            Self::FewMoves => {
                text!(language, "Only {FEW_MOVES} moves left!", "¡Solo quedan {FEW_MOVES} jugadas!")
            }
            Self::NoLine => text!(
                language,
                "That swap makes no line of 3 or more. No move was used.",
                "Ese intercambio no forma una línea de 3 o más. No gastó la jugada."
            ),
            Self::Fixed(Piece::Caged(_)) => {
                text!(
                    language,
                    "A caged candy cannot move.",
                    "Un dulce enjaulado no se puede mover."
                )
            }
            Self::Fixed(Piece::Icing(_)) => {
                text!(language, "Icing cannot move.", "El glaseado no se puede mover.")
            }
            Self::Fixed(Piece::Chocolate) => {
                text!(language, "Chocolate cannot move.", "El chocolate no se puede mover.")
            }
            Self::Fixed(_) => text!(
                language,
                "That cell is not part of the board.",
                "Esa casilla no es parte del tablero."
            ),
            Self::LineError(error) => error.explain(language),
        }
    }
}
