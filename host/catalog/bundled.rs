//! The components that the binary embeds. `scripts/bundle` builds them.

pub(crate) struct Bundled {
    pub name: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! bundled {
    ($($name:literal),+) => {
        [$(Bundled { name: $name, bytes: include_bytes!(concat!("../bundled/", $name, ".wasm")) }),+]
    };
}

/// In the order of the menu.
pub(super) static COMPONENTS: &[Bundled] = &bundled!("candy", "tetris", "ghosts", "pacman");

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
