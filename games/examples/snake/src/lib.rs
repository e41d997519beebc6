//! Snake: a real-time game that is not bundled. Build it, drop it in, and it is on the menu.

mod rules;
mod view;

use ficha_sdk::prelude::*;

use rules::Snake;

export_game!(Snake);

impl Game for Snake {
    fn describe(language: Language) -> Manifest {
        let mode = Mode::real_time("classic", language.pick("Classic", "Clásico"), 60)
            .summary(language.pick("One snake, four walls.", "Una serpiente, cuatro paredes."))
            .setting(Setting::number("speed", language.pick("Speed", "Velocidad"), 1..=9, 4))
            .actions(Direction::actions(language, Trigger::Once));
        Manifest::new("snake", language.pick("Snake", "Serpiente"))
            .summary(language.pick("Eat apples and grow.", "Coma manzanas y crezca."))
            .help(language.pick(
                "Steer to the apples. Each is worth as many points as your speed. \
                 A wall or your own tail ends the game.",
                "Vaya por las manzanas. Cada una vale tantos puntos como su velocidad. \
                 Una pared o su propia cola terminan la partida.",
            ))
            .version(env!("CARGO_PKG_VERSION"))
            .author("ficha")
            .mode(mode)
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        Ok(Self::new(setup.number("speed")?, setup.rng()))
    }

    fn input(&mut self, _seat: Seat, input: Input<'_>) -> Verdict {
        match input {
            Input::Press(id) if Direction::from_id(id).is_some_and(|way| self.steer(way)) => {
                Verdict::Accepted
            }
            _ => Verdict::Rejected,
        }
    }

    fn tick(&mut self) {
        self.advance();
    }

    fn view(&self, _seat: Option<Seat>, language: Language) -> View {
        view::view(self, language)
    }

    /// Only a step changes the view, so the host can sleep until the tick before it.
    fn quiet_ticks(&self) -> u32 {
        self.ticks_to_step().map_or(u32::MAX, |ticks| ticks - 1)
    }
}
