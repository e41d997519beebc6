//! What a terminal can show, by its environment and its terminfo entry.

use ratatui_core::layout::Size;
use term::terminfo::{TermInfo, searcher};

use super::{Colours, Protocol, locale};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capabilities {
    pub is_terminal: bool,
    /// Whether its cursor can be moved, as the full screen needs.
    pub can_move_cursor: bool,
    pub colours: Colours,
    /// Whether to ask for clicks. While GNU screen 4.9 reports them, it holds back Esc until the next key.
    pub has_mouse: bool,
    /// `None` if no locale is set.
    pub is_utf8: Option<bool>,
    /// Whether it draws characters of East Asian ambiguous width in two columns. Only it can say.
    pub ambiguous_is_wide: bool,
    pub background_is_light: bool,
    /// False in tmux and GNU screen, which take kitty's query for a title and may claim a sixel that the terminal
    /// around them lacks, and on the Linux console, which would print the query.
    pub may_have_graphics: bool,
    /// This and the next two are what it has said, so far.
    pub graphics: Option<Protocol>,
    pub cell_pixels: Option<Size>,
    pub background: Option<[u8; 3]>,
}

/// What terminfo says of a terminal.
#[derive(Clone, Copy)]
struct Entry {
    colours: u32,
    can_move_cursor: bool,
}

/// Terminals of 256 colours whose names do not say so, for machines that lack their entries.
const MODERN_TERMINALS: [&str; 7] =
    ["alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm"];

impl Capabilities {
    /// `variable` gives the environment's variables that are set and not empty.
    pub fn detect(variable: &dyn Fn(&str) -> Option<String>, is_terminal: bool) -> Self {
        let name = variable("TERM").unwrap_or_default();
        let entry = Entry::read(&name).unwrap_or_else(|| Entry::guess(&name));
        // The Windows console has no name and no locale, and shows all of Unicode in true colour.
        let colours = if cfg!(windows) && name.is_empty() { 1 << 24 } else { entry.colours };
        let found = Self::of(Entry { colours, ..entry }, variable, is_terminal);
        Self { is_utf8: if cfg!(windows) { Some(true) } else { found.is_utf8 }, ..found }
    }

    /// For a terminal at the far end of a connection. Its name opens no file, and as many clients send no
    /// locale, it has UTF-8 unless it says otherwise.
    pub fn of_remote(variable: &dyn Fn(&str) -> Option<String>, is_terminal: bool) -> Self {
        let found =
            Self::of(Entry::guess(&variable("TERM").unwrap_or_default()), variable, is_terminal);
        Self { is_utf8: found.is_utf8.or(Some(true)), ..found }
    }

    /// For the text-only page, which shows plain text.
    pub const TEXT_PAGE: Self = Self {
        is_terminal: false,
        can_move_cursor: false,
        colours: Colours::None,
        has_mouse: false,
        is_utf8: Some(true),
        ambiguous_is_wide: false,
        background_is_light: false,
        may_have_graphics: false,
        graphics: None,
        cell_pixels: None,
        background: None,
    };

    pub fn set_background(&mut self, colour: [u8; 3]) {
        let [red, green, blue] = colour.map(u32::from);
        // Weighted as the eye sees them, against half of white.
        self.background_is_light = 3 * red + 6 * green + blue > 5 * 255;
        self.background = Some(colour);
    }

    fn of(entry: Entry, variable: &dyn Fn(&str) -> Option<String>, is_terminal: bool) -> Self {
        let name = variable("TERM").unwrap_or_default();
        // GNU screen passes on the COLORTERM of the terminal around it, but not its colours. tmux, which
        // may go by the same name, converts them.
        let is_in_screen =
            variable("TMUX").is_none() && (name.starts_with("screen") || variable("STY").is_some());
        let claims_true_colour =
            matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        let colours = match entry.colours {
            _ if !is_terminal || variable("NO_COLOR").is_some() => Colours::None,
            ..8 => Colours::None,
            _ if claims_true_colour && !is_in_screen => Colours::True,
            0x8000.. => Colours::True,
            256.. => Colours::TwoFiftySix,
            _ if variable("TMUX").is_some() => Colours::TwoFiftySix,
            _ => Colours::Sixteen,
        };
        // rxvt's convention: the foreground's number, and last the background's.
        let background = variable("COLORFGBG").unwrap_or_default();
        Self {
            is_terminal,
            can_move_cursor: is_terminal && entry.can_move_cursor,
            colours,
            has_mouse: !is_in_screen,
            is_utf8: locale::is_utf8(variable),
            ambiguous_is_wide: false,
            background_is_light: matches!(background.rsplit(';').next(), Some("7" | "15")),
            may_have_graphics: !(is_in_screen
                || variable("TMUX").is_some()
                || name.starts_with("tmux")
                || name.starts_with("linux")),
            graphics: None,
            cell_pixels: None,
            background: None,
        }
    }
}

impl Entry {
    fn read(name: &str) -> Option<Self> {
        let path = searcher::get_dbpath_for_term(name).filter(|_| !name.contains('/'))?;
        let entry = TermInfo::from_path(path).ok()?;
        // An entry that cancels its colours has -2 of them.
        let colours =
            entry.numbers.get("colors").filter(|&&count| count <= 1 << 24 && count != 0xfffe);
        Some(Self {
            colours: colours.copied().unwrap_or(0),
            can_move_cursor: entry.strings.get("cup").is_some_and(|code| !code.is_empty()),
        })
    }

    /// By terminfo's conventions for names.
    fn guess(name: &str) -> Self {
        let has = |wanted: &[&str]| name.split(['-', '.', '+']).any(|part| wanted.contains(&part));
        let is_dec =
            name.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        let colours = match name {
            _ if is_dec || has(&["dumb", "m", "mono"]) => 0,
            _ if has(&["direct", "truecolor"]) => 1 << 24,
            _ if name.contains("256") || has(&MODERN_TERMINALS) => 256,
            _ => 8,
        };
        Self { colours, can_move_cursor: name != "dumb" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::tests::environment;

    fn colours(variables: &str) -> Colours {
        Capabilities::detect(&environment(variables), true).colours
    }

    #[test]
    fn colour_goes_no_further_than_advertised() {
        assert_eq!(colours("TERM=xterm"), Colours::Sixteen);
        assert_eq!(colours("TERM=tmux-256color"), Colours::TwoFiftySix);
        assert_eq!(colours("TERM=xterm COLORTERM=truecolor"), Colours::True);
        assert_eq!(colours("COLORTERM=truecolor NO_COLOR=1"), Colours::None);
        let piped = Capabilities::detect(&environment("COLORTERM=truecolor"), false);
        assert_eq!((piped.colours, piped.can_move_cursor), (Colours::None, false));
    }

    #[test]
    fn a_name_counts_the_same_with_or_without_its_terminfo_entry() {
        for (name, expected) in [
            ("vte-256color", Colours::TwoFiftySix),
            ("vt100", Colours::None),
            ("xterm-mono", Colours::None),
            ("linux-m", Colours::None),
            ("linux", Colours::Sixteen),
            ("xterm-direct", Colours::True),
            ("wezterm", Colours::TwoFiftySix),
            ("unheard-of-256color", Colours::TwoFiftySix),
        ] {
            assert_eq!(colours(&format!("TERM={name}")), expected, "{name}");
        }
        assert!(!Capabilities::detect(&environment("TERM=dumb"), true).can_move_cursor);
    }

    #[test]
    fn true_colour_passes_through_tmux_but_not_gnu_screen() {
        assert_eq!(colours("TERM=screen-256color COLORTERM=truecolor STY=1"), Colours::TwoFiftySix);
        assert_eq!(colours("TERM=screen COLORTERM=truecolor"), Colours::Sixteen);
        assert_eq!(colours("TERM=screen COLORTERM=truecolor TMUX=1"), Colours::True);
        assert_eq!(colours("TERM=screen TMUX=1"), Colours::TwoFiftySix);
    }
}
