//! `ficha grade`.

use std::fs::{self, File};
use std::io::Write;

use ficha_test_support::{Home, assert_has};
use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::starter::{Starter, TO_THE_COIN};

/// Two scripts, worth 3 and 1, and the game that passes both.
fn assignment() -> (Home, String) {
    let Starter { home, text, .. } = Starter::new("js");
    home.write("scripts/coin.ficha", format!("weight 3\n{TO_THE_COIN}"));
    home.write("scripts/start.ficha", "expect stat score 0");
    (home, text)
}

/// Each student's name, points and first failure.
fn marks(home: &Home, hand_ins: &str) -> Vec<(String, u64, String)> {
    home.run(&["grade", "scripts", hand_ins, "--json", "marks.json"], "").success();
    let saved: Value = serde_json::from_slice(&fs::read(home.path("marks.json")).unwrap()).unwrap();
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let rows = saved["hand_ins"].as_array().unwrap().iter();
    rows.map(|row| (text(&row["name"]), row["points"].as_u64().unwrap(), text(&row["failure"])))
        .collect()
}

#[test]
fn every_hand_in_is_a_row_with_its_mark_and_its_reason() {
    let (home, game) = assignment();
    let folder = |name: &str| format!("class/{name}_7_assignsubmission_file");
    home.write(&format!("{}/mi juego.js", folder("Ana Peña")), &game);
    home.write(&format!("{}/game.js", folder("Beto")), game.replace("+= 1", "+= 2"));
    home.write(&format!("{}/game.js", folder("Cris")), game.replace("+= 1", "+= "));
    home.write(&format!("{}/game.js", folder("Dani")), format!("while (true) {{}}\n{game}"));
    home.write(&format!("{}/essay.docx", folder("Eva")), "");
    home.write(&format!("{}/ficha.toml", folder("Fede")), "build = [\"touch\", \"ran\"]");
    home.write("class/Gala/points.js", "export const POINTS = 1;");
    let importing = format!("import {{ POINTS }} from './points.js';\n{game}");
    home.write("class/Gala/game.js", importing.replace("+= 1", "+= POINTS"));
    home.write("class/Inés/coins.js.txt", &game);
    home.write("class/Hugo.js", "export { default } from './Gala/game.js';");

    let expected = [
        ("Ana Peña", 4, ""),
        ("Beto", 1, "coin.ficha:6: "),
        ("Cris", 0, "game.js:26: Syntax error"),
        ("Dani", 0, "game.js:1: "),
        ("Eva", 0, "handed in, only: essay.docx"),
        ("Fede", 0, "runs no student's build command"),
        ("Gala", 4, ""),
        ("Hugo", 0, "no module"),
        ("Inés", 4, ""),
    ];
    let found = marks(&home, "class");
    assert_eq!(found.len(), expected.len());
    for ((name, points, failure), wanted) in found.iter().zip(expected) {
        assert_eq!(
            (&**name, *points, failure.is_empty()),
            (wanted.0, wanted.1, wanted.2.is_empty())
        );
        assert_has(failure, wanted.2);
    }
    assert!(!home.path(&format!("{}/ran", folder("Fede"))).exists());
}

#[test]
fn a_platforms_archive_is_graded_as_it_comes() {
    let (home, game) = assignment();
    let zip = |path: &str, files: &[(&str, &[u8])]| {
        let mut archive = ZipWriter::new(File::create(home.path(path)).unwrap());
        for (name, bytes) in files {
            archive.start_file(*name, SimpleFileOptions::default()).unwrap();
            archive.write_all(bytes).unwrap();
        }
        archive.finish().unwrap();
        fs::read(home.path(path)).unwrap()
    };
    let inner =
        zip("inner.zip", &[("tarea/coins.js", game.as_bytes()), ("__MACOSX/._coins.js", b"")]);
    let files: [(_, &[u8]); 4] = [
        ("entregas/ana_1_10_tarea.zip", &inner),
        ("entregas/beto_LATE_2_11_coins.js", game.as_bytes()),
        ("entregas/cris_3_12_tarea.zip", &inner[..100]),
        ("../outside.js", game.as_bytes()),
    ];
    zip("submissions.zip", &files);
    let found = marks(&home, "submissions.zip");
    let points = Vec::from_iter(found.iter().map(|(name, points, _)| (&**name, *points)));
    assert_eq!(points, [("ana", 4), ("beto", 4), ("cris", 0)]);
    assert_has(&found[2].2, "cannot be unpacked");
}

#[test]
fn the_csv_suits_each_languages_spreadsheet() {
    let (home, game) = assignment();
    home.write("class/=SUM(1;2).js", &game);
    for (language, row) in
        [("en", r#""'=SUM(1;2)",4,4,100,"",3,1"#), ("es", r#""'=SUM(1;2)";4;4;100;"";3;1"#)]
    {
        home.run(&["grade", "scripts", "class", "--csv", "marks.csv", "--lang", language], "")
            .success();
        let saved = fs::read_to_string(home.path("marks.csv")).unwrap();
        assert!(saved.starts_with('\u{feff}'));
        assert_eq!(saved.lines().nth(1), Some(row));
    }
}

#[test]
fn a_mistake_in_a_script_is_the_teachers_and_gives_no_marks() {
    let (home, game) = assignment();
    home.write("class/ana.js", game);
    home.write("scripts/typo.ficha", "\npres left");
    assert_has(&home.run(&["grade", "scripts", "class"], "").failure(1), "typo.ficha:2: ");
    home.write("scripts/typo.ficha", "expect screen start");
    assert_has(&home.run(&["grade", "scripts", "class"], "").failure(1), "typo.start.screen");
}
