//! What a front end can do. The session goes by this, and never by which front end it has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    /// It redraws as time passes. So it can show real-time games and replays, and hide a secret again.
    /// Without this it prints each step of a match once.
    pub real_time: bool,
    /// Its answers may be written beforehand, as in a pipe. So it is asked only the questions that
    /// `docs/line-mode.md` lists, in that order, and a match that was named on its command line ends the visit.
    pub scripted: bool,
    /// The player can end the visit from a menu. A browser's tab is closed instead.
    pub quits: bool,
    /// It needs a menu entry to copy a text. A browser has a button for that.
    pub copies: bool,
    /// It can be reloaded, and then comes back by the address of the page that it was at.
    pub reloads: bool,
    /// A person is typing, so a wrong password is asked for again. A pipe's next line is meant for the menu.
    pub is_typed: bool,
    /// It lays pages out itself, with links, pictures and controls. So it is told what each item is for, and its main
    /// menu has room for the matches to continue.
    pub has_own_layout: bool,
}

impl Abilities {
    pub const TERMINAL: Self = Self {
        real_time: true,
        scripted: false,
        quits: true,
        copies: true,
        reloads: false,
        is_typed: true,
        has_own_layout: false,
    };
    pub const BROWSER: Self =
        Self { quits: false, copies: false, reloads: true, has_own_layout: true, ..Self::TERMINAL };
    pub const LINES: Self = Self {
        real_time: false,
        scripted: true,
        quits: true,
        copies: false,
        reloads: false,
        is_typed: false,
        has_own_layout: false,
    };
    pub const TEXT_PAGE: Self = Self { reloads: true, is_typed: true, ..Self::LINES };
}
