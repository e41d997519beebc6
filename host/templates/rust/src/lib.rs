//! Put out all the lights. Each switch also flips the lights next to it.

use ficha_sdk::prelude::*;

const SIZE: u16 = 5;
/// For when the host draws the board three times as large.
const BULB: [&str; 3] = ["▗▄▄▖", "████", "▝▀▀▘"];

export_game!(Lights);

/// One match. It holds no words and no clock, and takes its chance from the setup.
struct Lights {
    /// The switches that are down. Putting them all up wins.
    switches: Vec<Position>,
    cursor: Position,
    moves: u32,
    /// Each line that named no light.
    mistakes: Messages<()>,
}

impl Lights {
    fn is_lit(&self, light: Position) -> bool {
        let reaches = |switch: &&Position| {
            switch.row.abs_diff(light.row) + switch.column.abs_diff(light.column) <= 1
        };
        self.switches.iter().filter(reaches).count() % 2 == 1
    }

    fn lit(&self) -> usize {
        Position::all(SIZE, SIZE).filter(|&light| self.is_lit(light)).count()
    }

    fn flip(&mut self, switch: Position) -> Verdict {
        match self.switches.iter().position(|&down| down == switch) {
            Some(index) => _ = self.switches.remove(index),
            None => self.switches.push(switch),
        }
        self.cursor = switch;
        self.moves += 1;
        Verdict::Moved
    }
}

/// Reads a row and a column as they are labelled, such as `2 3`.
fn read_position(line: &str) -> Option<Position> {
    let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let numbers = words.map(|word| word.parse::<u16>().ok()?.checked_sub(1));
    match numbers.collect::<Option<Vec<_>>>()?[..] {
        [row, column] if row < SIZE && column < SIZE => Some(Position::new(row, column)),
        _ => None,
    }
}

impl Game for Lights {
    fn describe(language: Language) -> Manifest {
        let mode = Mode::turn_based("puzzle", language.pick("Puzzle", "Acertijo"))
            .ranking(Ranking::LowestScore)
            .setting(Setting::number("level", language.pick("Level", "Nivel"), 1..=10, 4))
            .actions(Direction::actions(language, Trigger::Repeat))
            .action(Action::new("flip", language.pick("Flip", "Cambiar")).key(Key::Space))
            .strength("solver", language.pick("Solver", "Experto"));
        Manifest::new("my-game", "My game")
            .summary(language.pick("Put out all the lights.", "Apague todas las luces."))
            .help(language.pick(
                "Each switch flips its light and those next to it. Use as few moves as you can.",
                "Cada interruptor cambia su luz y las vecinas. Use las menos jugadas que pueda.",
            ))
            .version(env!("CARGO_PKG_VERSION"))
            .mode(mode)
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let mut switches = setup.dice().shuffled(Position::all(SIZE, SIZE));
        switches.truncate(setup.number("level")?);
        let cursor = Position::new(SIZE / 2, SIZE / 2);
        Ok(Self { switches, cursor, moves: 0, mistakes: Messages::new() })
    }

    fn input(&mut self, _seat: Seat, input: Input<'_>) -> Verdict {
        match input {
            _ if self.lit() == 0 => Verdict::Rejected,
            Input::Press("flip") => self.flip(self.cursor),
            Input::Press(action) => {
                let next = |way| self.cursor.step(way, SIZE, SIZE);
                self.cursor = Direction::from_id(action).and_then(next).unwrap_or(self.cursor);
                Verdict::Accepted
            }
            Input::Click { position, .. } if position.is_within(SIZE, SIZE) => self.flip(position),
            Input::Line(line) => match read_position(line) {
                Some(position) => self.flip(position),
                None => {
                    self.mistakes.push(());
                    Verdict::Rejected
                }
            },
            _ => Verdict::Rejected,
        }
    }

    fn view(&self, _seat: Option<Seat>, language: Language) -> View {
        let tile = |is_lit| match is_lit {
            true => Tile::new("on", "●", "O").colour(Hue::Yellow).sprite(BULB),
            false => Tile::new("off", "·", ".").colour(Hue::Muted),
        };
        let board = Board::draw("lights", SIZE, SIZE, |light| self.is_lit(light), tile)
            .cell_width(3)
            .labels(1..=SIZE, 1..=SIZE)
            .focus(Focus::Cursor(self.cursor));
        let advice = text!(
            language,
            "Type two numbers, 1 to {SIZE}.",
            "Escriba dos números, de 1 a {SIZE}."
        );
        let moves = self.moves;
        let summary = text!(language, "All out! Moves: {moves}.", "¡Apagadas! Jugadas: {moves}.");
        View::new(board)
            .stat("lit", language.pick("Lit", "Encendidas"), self.lit())
            .stat("moves", language.pick("Moves", "Jugadas"), moves)
            .messages(self.mistakes.word(|()| (Tone::Bad, advice.clone())))
            .prompt(Prompt::command(language.pick("Row and column:", "Fila y columna:")))
            .outcome((self.lit() == 0).then(|| Outcome::solo(summary, Finish::Won, moves)))
    }

    /// The computer player, which gives the game its hints and its demo.
    fn suggest(&self, _seat: Seat, _strength: u8, _rng: &mut Rng) -> Plan {
        let Some(&switch) = self.switches.iter().min_by_key(|at| (at.row, at.column)) else { return Plan::new() };
        Plan::new().line(format!("{} {}", switch.row + 1, switch.column + 1)).pointing_at([switch])
    }
}

#[cfg(test)]
mod tests {
    use ficha_sdk::testing::Table;

    use super::*;

    #[test]
    fn a_switch_flips_its_light_and_those_next_to_it() {
        let mut table = Table::<Lights>::start("puzzle", 1);
        table.game.switches = vec![Position::new(0, 0)];
        table.line("1 2");
        assert_eq!(table.tiles()[0], ["off", "off", "on", "off", "off"]);
        assert_eq!(table.tiles()[1], ["on", "on", "off", "off", "off"]);
    }

    #[test]
    fn a_wrong_line_costs_nothing() {
        let mut table = Table::<Lights>::start("puzzle", 1);
        assert_eq!(table.line("6 1"), Verdict::Rejected);
        assert_eq!(table.messages(), ["Type two numbers, 1 to 5."]);
        assert_eq!(table.stat("moves"), 0);
    }
}
