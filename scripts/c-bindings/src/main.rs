//! Writes the C SDK's bindings. They are committed, so that a game in C needs only clang.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wit_bindgen_core::Files;
use wit_bindgen_core::wit_parser::Resolve;

/// One set of bindings serves games and bots.
const WORLD: &str = "package ficha:sdk;
    world game-or-bot { include ficha:media/game-with-media@1.0.0; export ficha:bot/player@1.0.0; }";

fn main() -> Result<()> {
    for (path, contents) in bindings()? {
        fs::write(&path, contents).with_context(|| format!("writing {}", path.display()))?;
    }
    Ok(())
}

fn bindings() -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut resolve = Resolve::new();
    resolve.push_dir(root.join("wit/1.0.0"))?;
    resolve.push_dir(root.join("wit/extras/1.0.0"))?;
    resolve.push_dir(root.join("wit/party/1.0.0"))?;
    resolve.push_dir(root.join("wit/rules/1.0.0"))?;
    resolve.push_dir(root.join("wit/media/1.0.0"))?;
    resolve.push_dir(root.join("wit/bot/1.0.0"))?;
    let package = resolve.push_source("sdk.wit", WORLD)?;
    let world = resolve.select_world(&[package], None)?;
    // ficha supplies the types of a module that carries none.
    let options = wit_bindgen_c::Opts {
        no_object_file: true,
        no_helpers: true,
        rename_world: Some("bindings".into()),
        ..Default::default()
    };
    let mut files = Files::default();
    options.build().generate(&mut resolve, world, &mut files)?;
    let folder = root.join("games/sdk-c/ficha_sdk/generated");
    Ok(files.iter().map(|(name, contents)| (folder.join(name), contents.into())).collect())
}

#[test]
fn the_committed_bindings_are_those_of_the_wit() {
    for (path, contents) in bindings().unwrap() {
        let is_current = fs::read(&path).unwrap() == contents;
        assert!(is_current, "{} is stale: cargo run -p c-bindings", path.display());
    }
}
