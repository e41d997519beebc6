//! The texts of a match: questions, notices and results.

use ficha_sdk::prelude::*;

use crate::controls::{Notice, Question};
use crate::rules::{Cell, Ending, Kind, Match, Move, Refusal, SIZE, Side, Unplaced, Victory};

/// Who plays each side.
#[derive(Debug)]
pub struct Players {
    by_side: [Player; 2],
    /// True if each has a screen of their own.
    are_apart: bool,
}

impl Players {
    pub fn new(setup: &Setup) -> Option<Self> {
        Some(Self { by_side: setup.players.clone().try_into().ok()?, are_apart: setup.is_apart() })
    }

    pub fn name(&self, side: Side) -> &str {
        &self.by_side[side.index()].name
    }

    pub const fn are_apart(&self) -> bool {
        self.are_apart
    }

    const fn is_computer(&self, side: Side) -> bool {
        self.by_side[side.index()].computer
    }
}

/// Puts a match into one language.
#[derive(Clone, Copy, Debug)]
pub struct Texts<'a> {
    pub language: Language,
    pub players: &'a Players,
    /// The side that reads them, or `None` on a screen that may be shared.
    pub reader: Option<Side>,
}

impl Texts<'_> {
    /// `typed_row` is a row that still lacks its column.
    pub fn question(self, game: &Match, question: Question, typed_row: Option<i64>) -> String {
        let language = self.language;
        let name = self.players.name(game.turn());
        let wanted = match (typed_row, question) {
            (None, _) => text!(language, "row column", "fila columna"),
            (Some(_), Question::Placement(_)) => {
                text!(language, "now the column", "falta la columna")
            }
            (Some(row), _) => {
                text!(language, "row {row}; now the column", "fila {row}; falta la columna")
            }
        };
        match question {
            Question::Placement(Unplaced { kind, number }) => {
                let (kind, pairs) = (self.kind(kind), game.options().pairs);
                text!(
                    language,
                    "{name}, place {kind} ghost {number} of {pairs} ({wanted}):",
                    "{name}, coloque el fantasma {kind} {number} de {pairs} ({wanted}):"
                )
            }
            Question::Ghost => text!(
                language,
                "{name}, choose a ghost ({wanted}):",
                "{name}, elija un fantasma ({wanted}):"
            ),
            Question::Destination(from) => text!(
                language,
                "{name}, move the ghost at {} to ({wanted}):",
                "{name}, mueva el fantasma de {} a ({wanted}):",
                coordinates(from)
            ),
            Question::Retry => text!(
                language,
                "1. Enter Another Destination Coordinate\n\
                 2. Enter Another Selection Coordinate\n\
                 Choose an option:",
                "1. Ingresar Otra Coordenada de movimiento\n\
                 2. Ingresar Otra Coordenada de Selección\n\
                 Elija una opción:"
            ),
            Question::Resignation => text!(
                language,
                "{name}, do you really want to resign? (y/n)",
                "{name}, ¿seguro que desea retirarse? (s/n)"
            ),
        }
    }

    /// The question for a finger or a mouse, or `None` if its answers can only be typed.
    pub fn question_for_pointing(self, game: &Match, question: Question) -> Option<String> {
        let language = self.language;
        let name = self.players.name(game.turn());
        Some(match question {
            Question::Placement(Unplaced { kind, number }) => {
                let (kind, pairs) = (self.kind(kind), game.options().pairs);
                text!(
                    language,
                    "{name}, place {kind} ghost {number} of {pairs}.",
                    "{name}, coloque el fantasma {kind} {number} de {pairs}."
                )
            }
            Question::Ghost => {
                text!(language, "{name}, choose a ghost.", "{name}, elija un fantasma.")
            }
            Question::Destination(_) => {
                text!(language, "{name}, choose where it goes.", "{name}, elija adónde va.")
            }
            Question::Retry => return None,
            Question::Resignation => text!(
                language,
                "{name}, press Resign to confirm, or Cancel to play on.",
                "{name}, pulse Retirarse para confirmar, o Cancelar para seguir."
            ),
        })
    }

    pub fn notice(self, notice: &Notice) -> (Tone, String) {
        let language = self.language;
        let bad =
            |english: &str, spanish: &str| (Tone::Bad, language.pick(english, spanish).into());
        match *notice {
            Notice::PlacedAtRandom => {
                let text = text!(
                    language,
                    "The ghosts were placed at random: nobody knows which are good.",
                    "Los fantasmas se colocaron al azar: nadie sabe cuáles son buenos."
                );
                (Tone::Plain, text)
            }
            Notice::PlacedAll(side) => {
                let name = self.players.name(side);
                let text = text!(
                    language,
                    "{name} has finished placing.",
                    "{name} ya colocó sus fantasmas."
                );
                (Tone::Plain, text)
            }
            Notice::Moved(Move { side, from, to, .. }) => {
                let (name, from, to) =
                    (self.players.name(side), coordinates(from), coordinates(to));
                let text = text!(
                    language,
                    "{name} moved {from} to {to}.",
                    "{name} movió de {from} a {to}."
                );
                (Tone::Plain, text)
            }
            Notice::Captured(captor, kind) => self.capture(captor, kind),
            Notice::Refused(refusal) => (Tone::Bad, self.refusal(refusal)),
            Notice::Mistyped(ref mistake) => (Tone::Bad, mistake.explain(language)),
            Notice::MistypedInSecret => bad(
                "Row and column must be whole numbers from 1 to 6.",
                "La fila y la columna deben ser números enteros del 1 al 6.",
            ),
            Notice::NeitherOption => bad("The options are 1 and 2.", "Las opciones son 1 y 2."),
            Notice::NeitherYesNorNo => bad("Answer yes or no.", "Responda sí o no."),
            Notice::NothingToPeekAt => bad(
                "With RANDOM placement not even their owner knows the ghosts.",
                "En modo ALEATORIO ni usted sabe cuáles son buenos.",
            ),
            Notice::OutOfTurn(turn) => {
                let name = self.players.name(turn);
                (Tone::Bad, text!(language, "It is {name}'s turn.", "Es el turno de {name}."))
            }
        }
    }

    pub fn result(self, game: &Match, ending: Ending) -> String {
        let language = self.language;
        let Ending::Won(side, victory) = ending else {
            let [one, two] = Side::BOTH.map(|side| self.players.name(side));
            return text!(
                language,
                "{one} and {two} drew after {} moves.",
                "{one} y {two} empataron tras {} jugadas.",
                game.moves()
            );
        };
        let (winner, loser) = (self.players.name(side), self.players.name(side.other()));
        match victory {
            Victory::CapturedAllGood => text!(
                language,
                "{winner} triumphed over {loser} by capturing all of {loser}'s good ghosts!",
                "{winner} triunfó sobre {loser} porque capturó todos sus fantasmas buenos!"
            ),
            Victory::LostAllBad => text!(
                language,
                "{winner} triumphed because {loser} captured all of {winner}'s bad ghosts!",
                "{winner} triunfó porque {loser} le capturó todos sus fantasmas malos!"
            ),
            Victory::Escaped => text!(
                language,
                "{winner} triumphed by getting a good ghost out of the castle!",
                "{winner} triunfó al sacar del castillo un fantasma bueno!"
            ),
            Victory::Resignation => text!(
                language,
                "{winner} triumphed because {loser} resigned!",
                "{winner} triunfó por retiro de {loser}!"
            ),
        }
    }

    fn capture(self, captor: Side, kind: Kind) -> (Tone, String) {
        let language = self.language;
        let (name, victim) = (self.players.name(captor), self.players.name(captor.other()));
        let by_computer = self.players.is_computer(captor);
        let is_for_victim = by_computer || self.reader == Some(captor.other());
        let tone = if (kind == Kind::Good) == is_for_victim { Tone::Bad } else { Tone::Good };
        let kind = self.kind(kind);
        let is_for_onlooker = self.reader.is_none() && self.players.are_apart;
        let text = if by_computer || is_for_onlooker {
            text!(
                language,
                "{name} HAS EATEN ONE OF {victim}'s {kind} GHOSTS!",
                "{name} SE HA COMIDO UN FANTASMA {kind} DE {victim}!"
            )
        } else if is_for_victim {
            text!(
                language,
                "{name} HAS EATEN ONE OF YOUR {kind} GHOSTS!",
                "{name} SE HA COMIDO UN FANTASMA {kind} DE USTED!"
            )
        } else {
            text!(
                language,
                "YOU HAVE EATEN ONE OF {victim}'s {kind} GHOSTS!",
                "TE HAS COMIDO UN FANTASMA {kind} DE {victim}!"
            )
        };
        (tone, text)
    }

    fn refusal(self, refusal: Refusal) -> String {
        let language = self.language;
        match refusal {
            Refusal::OffTheBoard => text!(
                language,
                "That is off the board: rows and columns go from 1 to {SIZE}.",
                "Eso está fuera del tablero: las filas y columnas van del 1 al {SIZE}."
            ),
            Refusal::OutsideHome(side) => {
                let [low, high] = side.home_rows();
                text!(
                    language,
                    "Your ghosts start in rows {low} and {high}.",
                    "Sus fantasmas empiezan en las filas {low} y {high}."
                )
            }
            Refusal::Exit => {
                text!(language, "The exits must stay free.", "Las salidas deben quedar libres.")
            }
            Refusal::Taken => {
                text!(language, "That cell is already taken.", "Esa casilla ya está ocupada.")
            }
            Refusal::NoGhost => {
                text!(language, "There is no ghost there.", "Ahí no hay ningún fantasma.")
            }
            Refusal::EnemyGhost => {
                text!(language, "That ghost is your opponent's.", "Ese fantasma es de su rival.")
            }
            Refusal::NotOneStep => text!(
                language,
                "A ghost moves one cell up, down, left or right.",
                "Un fantasma se mueve una casilla: arriba, abajo, a la izquierda o a la derecha."
            ),
            Refusal::OwnGhost => {
                text!(language, "One of your own ghosts is there.", "Ahí ya hay un fantasma suyo.")
            }
        }
    }

    fn kind(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Good => self.language.pick("GOOD", "BUENO"),
            Kind::Bad => self.language.pick("BAD", "MALO"),
        }
    }
}

fn coordinates(cell: Cell) -> String {
    format!("{},{}", cell.row(), cell.column())
}
