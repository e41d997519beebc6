//! Each folder here holds files that a release made, which every later one must open whole.
//!
//! Never regenerate or edit them. If a test here fails, the change has broken a promise to users.
#![allow(clippy::unwrap_used)]

mod frozen;
mod release_1_0;
mod release_1_1;
mod release_1_2;

use std::fs;
use std::path::Path;

use ficha_test_support::{Home, files_under, repository};
use serde_json::Value;

/// A release's folder.
struct Release(&'static str);

impl Release {
    fn file(&self, name: &str) -> String {
        repository().join("tests/releases").join(self.0).join(name).to_str().unwrap().into()
    }

    /// A copy of its data folder and its games folder.
    fn home(&self) -> Home {
        let home = Home::new();
        for file in
            ["data", "games"].iter().flat_map(|name| files_under(Path::new(&self.file(name))))
        {
            let name = file.strip_prefix(self.file("")).unwrap().to_str().unwrap();
            home.write(name, fs::read(&file).unwrap());
        }
        home
    }

    /// Replays `NAME.rec`, and compares its last view with `NAME.json`.
    fn assert_ends_on_the_same_view(&self, name: &str) {
        let then = fs::read(self.file(&format!("{name}.json"))).unwrap();
        let then: Value = serde_json::from_slice(&then).unwrap();
        let now =
            Home::new().run(&["replay", &self.file(&format!("{name}.rec")), "--verify"], "").json();
        // Later releases may add fields.
        for (field, value) in then.as_object().unwrap() {
            assert_eq!(&now[0][field], value, "{name}: {field}");
        }
    }
}

/// Line mode's output for answers parted by `|`, with its spaces squeezed.
fn play(home: &Home, arguments: &[&str], answers: &str) -> String {
    let output = home.run(arguments, answers.replace('|', "\n")).success();
    output.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Fails unless its data folder has so many recordings, each of which plays to its outcome.
fn assert_recordings_play(home: &Home, count: usize) {
    let recordings = files_under(&home.path("data/recordings"));
    assert_eq!(recordings.len(), count);
    for recording in recordings {
        let view = home.run(&["replay", recording.to_str().unwrap(), "--verify"], "").json();
        assert!(view[0]["outcome"].is_object());
    }
}
