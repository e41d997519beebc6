//! The starter of `ficha new NAME.js` and `NAME.py`, and edits to it.

use std::fs;

use ficha_test_support::{Home, Ran, assert_has};

/// With seed 1 the hero is right of the top left corner, and the coin under that.
pub const TO_THE_COIN: &str =
    "seed 1\npress left\npress down\nexpect sound coin\nexpect stat score 1\n";

/// What an edit replaces, what it puts there, the text of the line to blame, and part of the cause in English and in
/// Spanish.
pub type Mistake = (&'static str, &'static str, &'static str, &'static str, &'static str);

pub struct Starter {
    pub home: Home,
    pub file: String,
    pub text: String,
}

impl Starter {
    /// Writes `coins.EXTENSION`.
    pub fn new(extension: &str) -> Self {
        let (home, file) = (Home::new(), format!("coins.{extension}"));
        // This is a debug build, on what may be a busy machine.
        home.write("config.toml", "[limits]\ncompile_seconds = 600\ncall_milliseconds = 60000");
        home.run(&["new", &file], "").success();
        let text = fs::read_to_string(home.path(&file)).unwrap();
        Self { home, file, text }
    }

    /// Saves the starter with one change, and returns its text.
    #[track_caller]
    pub fn edit(&self, old: &str, new: &str) -> String {
        assert_has(&self.text, old);
        let edited = self.text.replacen(old, new, 1);
        self.home.write(&self.file, &edited);
        edited
    }

    pub fn run(&self, script: &str) -> Ran {
        self.home.run(&["run", &self.file], script)
    }

    /// Each mistake must be told with its file, its line, the line's text and its cause, in either language.
    #[track_caller]
    pub fn assert_explains(&self, mistakes: &[Mistake]) {
        for &(old, new, blamed, english, spanish) in mistakes {
            let edited = self.edit(old, new);
            let line = 1 + edited.lines().position(|line| line.contains(blamed)).unwrap();
            for (language, cause) in [("en", english), ("es", spanish)] {
                let ran = self.home.run(&["run", &self.file, "--lang", language], TO_THE_COIN);
                let message = ran.failure(1);
                let headline = message.lines().next().unwrap();
                for part in [&format!(" {}:{line}: ", self.file), cause, blamed] {
                    assert_has(headline, part);
                }
            }
        }
    }

    /// The tutorial's games in this language pass `ficha check`, and its script passes with the starter.
    pub fn assert_follows_the_tutorial(&self, language: &str) {
        let page = include_str!("../../docs/first-game.md");
        let blocks = |kind| {
            let fenced = page.split("```").skip(1).step_by(2);
            Vec::from_iter(fenced.filter_map(|block| block.strip_prefix(kind)))
        };
        self.home.write(&self.file, &self.text);
        self.run(blocks("ficha")[0]).success();
        assert_eq!(blocks(language).len(), 2);
        for game in blocks(language) {
            self.home.write(&self.file, game);
            self.home.run(&["check", &self.file], "").success();
        }
    }

    /// However an editor saved the file, it is the same game, and its lines have the same numbers.
    pub fn assert_reads_like_a_clean_file(&self) {
        let component = || {
            self.home.run(&["build", &self.file], "").success();
            fs::read(self.home.path("dist/coins.wasm")).unwrap()
        };
        let (clean, windows) =
            (component(), format!("\u{feff}{}", self.text.replace('\n', "\r\n")));
        let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [windows.into_bytes(), wide] {
            self.home.write(&self.file, saved);
            assert!(component() == clean);
        }
    }
}
