//! The modes, their keys and their help.

use ficha_sdk::prelude::*;

use crate::computer::STRENGTHS;
use crate::controls::{COMMANDS, CONTROLS, NEXT, command_id, command_letter, control_id};
use crate::rules::advanced::Command;
use crate::rules::modern::falling::Motion;
use crate::rules::modern::rotation::Turn;
use crate::rules::modern::{Control, LEVELS, TICK_RATE};

/// The one strength of the modes for one player.
const EXPERT: &str = "expert";

pub fn describe(language: Language) -> Manifest {
    let modes =
        [basic, advanced, marathon, sprint, versus, computer, ultra].map(|mode| mode(language));
    Manifest::new("tetris", "Tetris")
        .summary(language.pick(
            "Fit the falling pieces together and clear rows, at your own pace, against the clock or against a rival.",
            "Encaje las piezas que caen y complete filas, a su ritmo, contra el reloj o contra un rival.",
        ))
        .help(language.pick(
            "Pieces pile up on a board 10 wide and 20 high. A full row clears: 1, 2, 3 or 4 at once \
             score 100, 300, 500 or 800. The game ends when a new piece has no room.",
            "Las piezas se apilan en un tablero de 10 de ancho por 20 de alto. Una fila completa \
             desaparece: 1, 2, 3 o 4 a la vez dan 100, 300, 500 u 800 puntos. La partida termina \
             cuando una pieza nueva no cabe.",
        ))
        .version(env!("CARGO_PKG_VERSION"))
        .author("ficha")
        .modes(modes)
}

fn basic(language: Language) -> Mode {
    let next = Action::new(NEXT, language.pick("Next piece", "Siguiente pieza"));
    Mode::turn_based("basic", language.pick("Simulation (basic)", "Simulación (básico)"))
        .summary(language.pick(
            "You only watch: each piece finds the lowest place.",
            "Usted solo mira: cada pieza busca el lugar más bajo.",
        ))
        .help(language.pick(
            "Say how many pieces to place. Each goes, without turning, to the lowest row that a \
             straight drop reaches, and there to the leftmost place. The last one placed is red.",
            "Indique cuántas piezas colocar. Cada una va, sin rotar, a la fila más baja que alcanza \
             en caída recta, y allí lo más a la izquierda posible. La última colocada es roja.",
        ))
        .ranking(Ranking::Unranked)
        .action(next.key(Key::Enter).key(Key::Space).trigger(Trigger::Repeat))
        .strength(EXPERT, expert(language))
}

fn advanced(language: Language) -> Mode {
    Mode::turn_based("advanced", language.pick("By commands (advanced)", "Por comandos (avanzado)"))
        .summary(language.pick(
            "No clock: the piece moves only on your command.",
            "Sin reloj: la pieza solo se mueve cuando usted lo ordena.",
        ))
        .help(language.pick(
            "Each piece appears in the top left corner. It turns anticlockwise, and only where there \
             is room. It is placed when you drop it, or move it down onto the stack or the floor.",
            "Cada pieza aparece en la esquina superior izquierda. Rota en sentido antihorario, y solo \
             si hay espacio. Queda colocada al soltarla, o al bajarla hasta otra pieza o el fondo.",
        ))
        .actions(COMMANDS.map(|command| command_action(command, language)))
        .strength(EXPERT, expert(language))
}

fn marathon(language: Language) -> Mode {
    solo("marathon", language.pick("Marathon", "Maratón"), language).summary(language.pick(
        "In real time, and faster every ten lines. Score all you can.",
        "En tiempo real, y más rápido cada diez líneas. Sume todos los puntos que pueda.",
    ))
}

fn sprint(language: Language) -> Mode {
    solo("sprint", language.pick("Sprint", "Contrarreloj"), language)
        .summary(language.pick(
            "Clear 40 lines as fast as you can.",
            "Complete 40 líneas lo más rápido que pueda.",
        ))
        .ranking(Ranking::Fastest)
}

fn versus(language: Language) -> Mode {
    let action = |control| {
        let seats = (0..).zip([letter_keys(control), arrow_keys(control)]);
        let keys = seats.flat_map(|(seat, keys)| keys.iter().map(move |&key| (seat, key)));
        keys.fold(control_action(control, language), |action, (seat, key)| {
            action.seat_key(seat, key)
        })
    };
    two_wells("versus", language.pick("Versus", "Duelo"), language)
        .summary(language.pick(
            "For two people: the rows that you clear rise in your rival's well.",
            "Para dos personas: las filas que usted completa suben en el tablero rival.",
        ))
        .actions(CONTROLS.map(action))
}

fn computer(language: Language) -> Mode {
    two_wells("computer", language.pick("Against the computer", "Contra la computadora"), language)
        .summary(language.pick(
            "A versus against one of five rivals, from beginner to master.",
            "Un duelo contra uno de cinco rivales, de principiante a maestro.",
        ))
        .computer(1)
        .actions(CONTROLS.map(|control| lone_action(control, language)))
}

fn ultra(language: Language) -> Mode {
    solo("ultra", language.pick("Ultra", "Ultra (2 minutos)"), language).summary(language.pick(
        "Score all you can in two minutes.",
        "Sume todos los puntos que pueda en dos minutos.",
    ))
}

fn real_time(id: &str, title: &str, language: Language) -> Mode {
    let level = language.pick("Start level", "Nivel inicial");
    Mode::real_time(id, title, TICK_RATE).setting(Setting::number(
        "level",
        level,
        LEVELS,
        *LEVELS.start(),
    ))
}

fn two_wells(id: &str, title: &str, language: Language) -> Mode {
    let mode =
        real_time(id, title, language).seats(2, 2).ranking(Ranking::MostWins).help(language.pick(
            "Both wells get the same pieces, and the last one standing wins.\n\
         Clearing 2, 3 or 4 rows sends your rival 1, 2 or 4. A T-spin sends two for each row, \
         back-to-back clears and combos send more, and emptying your well sends 10.\n\
         The red meter beside your well shows the rows that are coming. Those that you send cancel \
         them first. The rest rise when you place a piece without clearing.",
            "Los dos tableros reciben las mismas piezas, y gana quien resista más.\n\
         Completar 2, 3 o 4 filas envía 1, 2 o 4 al rival. Un T-spin envía dos por fila, los \
         consecutivos y los combos envían más, y vaciar su tablero envía 10.\n\
         La barra roja junto a su tablero muestra las filas que vienen. Las que usted envía las \
         anulan primero. Las demás suben cuando coloca una pieza sin completar filas.",
        ));
    STRENGTHS.iter().fold(mode, |mode, strength| {
        mode.strength(strength.id, language.pick(strength.english, strength.spanish))
    })
}

fn solo(id: &str, title: &str, language: Language) -> Mode {
    real_time(id, title, language)
        .help(language.pick(
            "The shadow shows where the piece will land. Once down, it locks in half a second; \
             moving it buys more time, up to 15 times. Hold puts a piece aside for later.\n\
             Rows score times the level. Turning a T into a tight spot (a T-spin) and clearing with \
             piece after piece (a combo) score extra. A Tetris or T-spin clear that follows another \
             (back-to-back) scores half as much again.",
            "La sombra muestra dónde caerá la pieza. Al apoyarse, se fija en medio segundo; moverla \
             da más tiempo, hasta 15 veces. La reserva guarda una pieza para después.\n\
             Los puntos de las filas se multiplican por el nivel. Encajar una T con un giro (T-spin) \
             y completar filas pieza tras pieza (combo) dan puntos extra. Un Tetris o un T-spin con \
             filas que sigue a otro (consecutivo) vale un 50 % más.",
        ))
        .actions(CONTROLS.map(|control| lone_action(control, language)))
        .strength(EXPERT, expert(language))
}

fn expert(language: Language) -> &'static str {
    language.pick("Expert", "Experto")
}

fn command_action(command: Command, language: Language) -> Action {
    let action = |english, spanish| {
        Action::new(command_id(command), language.pick(english, spanish))
            .key(command_letter(command))
    };
    match command {
        Command::Left => action("Left", "Izquierda").key(Key::Left).trigger(Trigger::Repeat),
        Command::Right => action("Right", "Derecha").key(Key::Right).trigger(Trigger::Repeat),
        Command::Down => action("Down", "Abajo").key(Key::Down).trigger(Trigger::Repeat),
        Command::Rotate => action("Rotate", "Rotar").key(Key::Up),
        Command::Drop => action("Drop", "Soltar").key(Key::Space),
        Command::Quit => action("Quit", "Salir"),
    }
}

fn control_action(control: Control, language: Language) -> Action {
    let action =
        |english, spanish| Action::new(control_id(control), language.pick(english, spanish));
    let repeating = |english, spanish| action(english, spanish).trigger(Trigger::Repeat);
    match control {
        Control::Steer(Motion::Left) => repeating("Left", "Izquierda"),
        Control::Steer(Motion::Right) => repeating("Right", "Derecha"),
        // Not `Hold`: most terminals report no release, and a made-up one comes rows too late.
        Control::Steer(Motion::Down) => repeating("Down", "Abajo"),
        Control::Steer(Motion::Turn(Turn::Clockwise)) => action("Turn", "Rotar"),
        Control::Steer(Motion::Turn(Turn::Anticlockwise)) => action("Turn back", "Rotar al revés"),
        Control::Steer(Motion::Turn(Turn::Half)) => action("Flip", "Media vuelta"),
        Control::HardDrop => action("Drop", "Soltar"),
        Control::Hold => action("Hold", "Reservar"),
    }
}

/// For a player who has the keyboard alone: the arrows, and all of player 1's keys.
fn lone_action(control: Control, language: Language) -> Action {
    let is_arrow = |key: &&Key| matches!(key, Key::Left | Key::Right | Key::Down | Key::Up);
    let keys = arrow_keys(control).iter().filter(is_arrow).chain(letter_keys(control));
    keys.fold(control_action(control, language), |action, &key| action.key(key))
}

/// Player 1's side of a shared keyboard.
fn letter_keys(control: Control) -> &'static [Key] {
    match control {
        Control::Steer(Motion::Left) => &[Key::Character('a')],
        Control::Steer(Motion::Right) => &[Key::Character('d')],
        Control::Steer(Motion::Down) => &[Key::Character('s')],
        Control::Steer(Motion::Turn(Turn::Clockwise)) => {
            &[Key::Character('w'), Key::Character('x')]
        }
        Control::Steer(Motion::Turn(Turn::Anticlockwise)) => &[Key::Character('z')],
        Control::Steer(Motion::Turn(Turn::Half)) => &[Key::Character('v')],
        Control::HardDrop => &[Key::Space],
        Control::Hold => &[Key::Character('c')],
    }
}

/// Player 2's side. Its characters are in the same places on English and Spanish keyboards.
fn arrow_keys(control: Control) -> &'static [Key] {
    match control {
        Control::Steer(Motion::Left) => &[Key::Left],
        Control::Steer(Motion::Right) => &[Key::Right],
        Control::Steer(Motion::Down) => &[Key::Down],
        Control::Steer(Motion::Turn(Turn::Clockwise)) => &[Key::Up, Key::Character('.')],
        Control::Steer(Motion::Turn(Turn::Anticlockwise)) => &[Key::Character(',')],
        Control::Steer(Motion::Turn(Turn::Half)) => &[Key::Character('k')],
        Control::HardDrop => &[Key::Enter],
        Control::Hold => &[Key::Character('l')],
    }
}
