use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::contract::Key;
use crate::files::text_of;
use crate::look::Theme;
use crate::text::Language;

const SAMPLE: &str = "language = \"es\" # mine\ntheme = \"light\"\n\n[limits]\nfuel = 5_000\n\n[keys.game]\nleft = [\"A\", \"left\"]\n\"up@2\" = \"space\"\n";

fn read(bytes: &[u8]) -> Result<Config> {
    let path = Path::new("config.toml");
    read::parse(&text_of(bytes, path)?, path)
}

#[test]
fn it_reads_the_same_however_an_editor_saved_it() {
    let config = read(SAMPLE.as_bytes()).unwrap();
    assert_eq!(
        (config.player.language, config.player.appearance.theme, config.limits.fuel),
        (Some(Language::Spanish), Theme::Light, 5000)
    );
    assert_eq!(
        config.player.keys[&Scope::new("game", None)]["left"],
        [Key::Character('a'), Key::Left]
    );

    let spaced = format!("\u{feff}\r\n  {}", SAMPLE.replace('\n', " \t\r\n  "));
    let utf16: Vec<_> = spaced.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(spaced.as_bytes()), Ok(config.clone()));
    assert_eq!(read(&utf16), Ok(config));
}

#[test]
fn an_error_gives_file_line_and_cause() {
    for (text, expected) in [
        ("\nthem = \"dark\"", "config.toml:2: There is no setting \"them\""),
        ("theme = 3", "config.toml:1: theme must be one of: dark, light, colour-blind"),
        ("[limits]\n\nfuel = -1", "config.toml:3: fuel must be a whole number from 1"),
        ("[keys.game]\nleft = \"esc\"", "config.toml:2: left must be a key"),
        ("[keys.game.mode.more]", "config.toml:1: more must be a key"),
        ("keys = 1", "config.toml:1: keys must be a table"),
        ("ascii = true\n\nlanguage = \"es", "config.toml:3: This is not valid TOML"),
    ] {
        let message = read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_change_keeps_the_rest_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, SAMPLE).unwrap();
    let mut config = Config::read(&path).unwrap();
    for change in [
        Change::Language(Language::English),
        Change::Handling(HandlingTime::Delay, 100),
        Change::Handling(HandlingTime::Interval, 10),
        Change::Keys {
            game: "other".into(),
            mode: "duel".into(),
            control: "up@2".into(),
            keys: vec![Key::Character('"')],
        },
        Change::DefaultKeys { game: "game".into() },
    ] {
        Config::change_file(&change, &path).unwrap();
        config.player.apply(change);
        assert_eq!(Config::read(&path).unwrap(), config);
    }
    assert!(fs::read_to_string(&path).unwrap().starts_with("language = \"en\" # mine\n"));
}

fn changed(bytes: &[u8], change: &Change) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, bytes).unwrap();
    Config::change_file(change, &path).unwrap();
    fs::read(&path).unwrap()
}

#[test]
fn a_change_keeps_the_comments_and_leaves_utf8() {
    let text =
        "\u{feff}# Añil\r\n\ttheme =  \"light\"  # sí\r\n\n[repeat]\rdelay_milliseconds=90\n# fin";
    let wanted = "# Añil\n\ttheme =  \"dark\"  # sí\n\n[repeat]\ndelay_milliseconds=90\n# fin";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        assert_eq!(changed(&bytes, &Change::Theme(Theme::Dark)), wanted.as_bytes());
    }
}

#[test]
fn another_encoding_is_refused_with_its_line() {
    let message = read(b"ascii = true\r\n# a\xf1o\r\n").unwrap_err().to_string();
    assert!(message.starts_with("config.toml:2: This line is not in UTF-8"), "{message}");
}

#[test]
fn a_change_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [real, hard, soft] = ["real", "hard", "soft"].map(|name| folder.path().join(name));
    fs::write(&real, "theme = \"dark\"\n").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    fs::hard_link(&real, &hard).and_then(|()| symlink(&real, &soft)).unwrap();
    Config::change_file(&Change::Theme(Theme::Light), &soft).unwrap();
    assert_eq!(fs::read_to_string(hard).unwrap(), "theme = \"light\"\n");
    assert!(soft.is_symlink());
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn hosts_that_write_at_once_lose_no_change() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("config.toml");
    std::thread::scope(|scope| {
        for host in 0..16 {
            let (game, mode, control) = (format!("game{host}"), "mode".into(), "up".into());
            let change = Change::Keys { game, mode, control, keys: vec![Key::Up] };
            scope.spawn(move || Config::change_file(&change, path).unwrap());
        }
    });
    assert_eq!(Config::read(path).unwrap().player.keys.len(), 16);
}

#[test]
fn a_file_without_end_is_refused_by_its_size() {
    let message = Config::read(Path::new("/dev/zero")).unwrap_err().to_string();
    assert!(message.contains("limit of 256 KiB"), "{message}");
}

#[test]
fn a_change_leaves_a_broken_file_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, "keys = 1").unwrap();
    assert!(Config::change_file(&Change::Theme(Theme::Light), &path).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "keys = 1");
}

#[test]
fn a_modes_table_does_not_overwrite_the_line_of_an_action_with_its_id() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, SAMPLE).unwrap();
    let (game, mode, control) = ("game".into(), "left".into(), "up".into());
    let change = Change::Keys { game, mode, control, keys: vec![Key::Up] };
    assert!(Config::change_file(&change, &path).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_damage_is_read_or_refused_with_a_line(at in 0..SAMPLE.len(), noise in any::<Vec<u8>>(), cut in 0..8usize) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes.splice(at..(at + cut).min(SAMPLE.len()), noise.into_iter().take(4));
        if let Err(error) = read(&bytes) {
            prop_assert!(error.to_string().starts_with("config.toml:"));
        }
    }
}
