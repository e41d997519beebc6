//! The modes, their keys and their help.

use ficha_sdk::prelude::*;

use crate::controls::{COMMANDS, CONTROLS, NEXT, command_id, command_letter, control_id};
use crate::rules::advanced::Command;
use crate::rules::modern::falling::Motion;
use crate::rules::modern::{Control, LEVELS, TICK_RATE};

pub fn describe(language: Language) -> Manifest {
    let modes = [basic, advanced, marathon, sprint]
        .map(|mode| mode(language).strength("expert", language.pick("Expert", "Experto")));
    Manifest::new("tetris", "Tetris")
        .summary(language.pick(
            "Fit the falling pieces together and clear rows, at your own pace or against the clock.",
            "Encaje las piezas que caen y complete filas, a su ritmo o contra el reloj.",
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
}

fn marathon(language: Language) -> Mode {
    real_time("marathon", language.pick("Marathon", "Maratón"), language).summary(language.pick(
        "In real time, and faster every ten lines. Score all you can.",
        "En tiempo real, y más rápido cada diez líneas. Sume todos los puntos que pueda.",
    ))
}

fn sprint(language: Language) -> Mode {
    real_time("sprint", language.pick("Sprint", "Contrarreloj"), language)
        .summary(language.pick(
            "Clear 40 lines as fast as you can.",
            "Complete 40 líneas lo más rápido que pueda.",
        ))
        .ranking(Ranking::Fastest)
}

fn real_time(id: &str, title: &str, language: Language) -> Mode {
    let level = language.pick("Start level", "Nivel inicial");
    Mode::real_time(id, title, TICK_RATE)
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
        .setting(Setting::number("level", level, LEVELS, *LEVELS.start()))
        .actions(CONTROLS.map(|control| control_action(control, language)))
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
        Control::Steer(Motion::Left) => repeating("Left", "Izquierda").key(Key::Left),
        Control::Steer(Motion::Right) => repeating("Right", "Derecha").key(Key::Right),
        // Not `Hold`: most terminals report no release, and a made-up one comes rows too late.
        Control::Steer(Motion::Down) => repeating("Down", "Abajo").key(Key::Down),
        Control::Steer(Motion::Clockwise) => action("Turn", "Rotar").key(Key::Up).key('x'),
        Control::Steer(Motion::Anticlockwise) => action("Turn back", "Rotar al revés").key('z'),
        Control::HardDrop => action("Drop", "Soltar").key(Key::Space),
        Control::Hold => action("Hold", "Reservar").key('c'),
    }
}
