//! The modes, settings and keys that the game offers, and reading them back from a setup.

use ficha_sdk::prelude::*;

use crate::controls::RESIGN;
use crate::rules::{Options, Placement, Side};

const DUEL_WIN_POINTS: u16 = 3;
const COMPUTER_MOVE_LIMIT: u32 = 300;

/// In the order of `Direction::ALL`.
const WASD: [char; 4] = ['w', 's', 'a', 'd'];

pub fn describe(language: Language) -> Manifest {
    let duel = mode("duel", language.pick("Two players", "Dos jugadores"), language)
        .summary(language.pick("Two people take turns.", "Dos personas juegan por turnos."))
        .accounts(DUEL_WIN_POINTS)
        // Against the computer, a player's own kinds are always in sight.
        .action(Action::new("peek", language.pick("Peek", "Ver los míos")).key(Key::Tab));
    let title = language.pick("Against the computer", "Contra la computadora");
    let computer = mode("computer", title, language)
        .summary(language.pick(
            "Face a computer that cannot see which of your ghosts are good.",
            "Juegue contra la computadora, que no ve cuáles de sus fantasmas son buenos.",
        ))
        .help(language.pick(
            "After 300 moves, counting both players', the match is a draw.",
            "Tras 300 jugadas, contando las de ambos jugadores, hay empate.",
        ))
        .computer(Side::Two.seat());
    Manifest::new("ghosts", "Ghosts")
        .summary(language.pick(
            "A duel of bluff in a haunted castle. Half the ghosts are good and half bad, but which?",
            "Un duelo de engaños en un castillo embrujado. La mitad de los fantasmas son buenos y \
             la otra mitad, malos. ¿Pero cuáles?",
        ))
        .help(help(language))
        .version(env!("CARGO_PKG_VERSION"))
        .author("ficha")
        .mode(duel)
        .mode(computer)
}

/// The options of the match, and the points for winning it.
pub fn read(setup: &Setup) -> Result<(Options, u16), StartError> {
    let (move_limit, win_points) = match setup.mode.as_str() {
        "duel" => (None, DUEL_WIN_POINTS),
        "computer" => (Some(COMPUTER_MOVE_LIMIT), 0),
        _ => return Err(StartError::UnknownMode),
    };
    let pairs = match setup.choice("difficulty")? {
        "normal" => 4,
        "expert" => 2,
        "genius" => 1,
        _ => return Err(StartError::bad_setting("difficulty")),
    };
    let placement = match setup.choice("placement")? {
        "random" => Placement::Random,
        "manual" => Placement::Manual,
        _ => return Err(StartError::bad_setting("placement")),
    };
    Ok((Options { pairs, placement, move_limit }, win_points))
}

/// What both modes have in common.
fn mode(id: &str, title: &str, language: Language) -> Mode {
    let difficulties = [("normal", "NORMAL"), ("expert", "EXPERT"), ("genius", "GENIUS")];
    let placements = [("random", language.pick("RANDOM", "ALEATORIO")), ("manual", "MANUAL")];
    let difficulty = language.pick("Difficulty", "Dificultad");
    let placement = language.pick("Game Mode", "Modo de Juego");
    let select = Action::new("select", language.pick("Choose", "Elegir"));
    let cursor_actions = Direction::actions(language, Trigger::Repeat).into_iter().zip(WASD);
    Mode::turn_based(id, title)
        .seats(2, 2)
        .ranking(Ranking::MostWins)
        .setting(Setting::choice("difficulty", difficulty, difficulties))
        .setting(Setting::choice("placement", placement, placements))
        .actions(cursor_actions.map(|(action, key)| action.key(key)))
        .action(select.key(Key::Space).key(Key::Enter))
        .action(Action::new("cancel", language.pick("Cancel", "Cancelar")).key(Key::Backspace))
        .action(Action::new(RESIGN, language.pick("Resign", "Retirarse")))
        .strength("easy", language.pick("Easy", "Fácil"))
        .strength("medium", language.pick("Medium", "Intermedio"))
        .strength("hard", language.pick("Hard", "Difícil"))
        .strength("master", language.pick("Master", "Maestro"))
}

fn help(language: Language) -> &'static str {
    language.pick(
        "Your opponent cannot tell your good ghosts from your bad ones. On your turn, \
         move one a cell up, down, left or right. Move onto an enemy to capture it.\n\
         \n\
         You win by:\n\
         - capturing all the enemy's good ghosts;\n\
         - having all your bad ghosts captured;\n\
         - bringing a good ghost to an exit: a corner on the enemy's side.\n\
         \n\
         Tap or click a ghost and then its destination, or drag it there. With a keyboard, choose \
         each with the cursor, or type its row and column; -1 -1 resigns.\n\
         \n\
         Difficulty: NORMAL gives each player 8 ghosts, EXPERT 4 and GENIUS 2. With fewer, each \
         capture matters more.\n\
         Game Mode: With RANDOM not even you know which of your ghosts are good. With MANUAL you \
         place them in secret, and may peek at them later. Cancel takes a placement back, as does \
         typing \"undo\".",
        "Su rival no sabe cuáles de sus fantasmas son buenos. En su \
         turno, mueva un fantasma una casilla arriba, abajo, a la izquierda o a la derecha. Si cae sobre un \
         fantasma rival, lo captura.\n\
         \n\
         Usted gana si:\n\
         - captura todos los fantasmas buenos del rival;\n\
         - le capturan todos sus fantasmas malos;\n\
         - lleva un fantasma bueno a una salida: una esquina del lado rival.\n\
         \n\
         Toque o haga clic en un fantasma y luego en su destino, o arrástrelo hasta allí. Con un \
         teclado, elija cada uno con el cursor, o escriba su fila y columna; con -1 -1 se retira.\n\
         \n\
         Dificultad: NORMAL da 8 fantasmas a cada jugador; EXPERT, 4, y GENIUS, 2. Con menos, cada \
         captura pesa más.\n\
         Modo de Juego: En ALEATORIO ni usted sabe cuáles de los suyos son buenos. En MANUAL los \
         coloca en secreto y luego puede verlos. Cancelar retira el último, igual que escribir \
         \"quitar\".",
    )
}
