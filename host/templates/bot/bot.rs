use ficha_sdk::Dice;
use ficha_sdk::bot::{Bot, Decision, Profile, Seating, Sight};

struct MyBot {
    dice: Dice,
}

impl Bot for MyBot {
    fn introduce() -> Profile {
        Profile::new("my-game", "its-game", "My game")
    }

    fn sit(seating: &Seating) -> Self {
        Self { dice: seating.dice() }
    }

    // view.board has rows of tile ids. Each of view.moves has a label and its cells.
    fn choose(&mut self, view: &Sight) -> Decision {
        Decision::Pick(self.dice.roll(0, view.moves.len() as i32 - 1) as u32)
    }
}

ficha_sdk::export_bot!(MyBot);
