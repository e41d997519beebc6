//! The components that the binary embeds. `scripts/bundle` builds them.

use super::card::Card;

pub(crate) struct Bundled {
    pub name: &'static str,
    pub bytes: &'static [u8],
    pub card: Card,
}

macro_rules! bundled {
    ($($name:literal),+) => {
        [$(Bundled {
            name: $name,
            bytes: include_bytes!(concat!("../bundled/", $name, ".wasm")),
            card: Card::new(include_bytes!(concat!("../bundled/", $name, ".card"))),
        }),+]
    };
}

/// In the order of the menu.
pub(super) static COMPONENTS: [Bundled; 4] = bundled!("candy", "tetris", "ghosts", "pacman");

impl PartialEq for Bundled {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Bundled {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}
