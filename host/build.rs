//! Tells `ficha new` where the Rust SDK's sources are, and embeds a Python runtime if it is given one.
//!
//! `cargo package` leaves out `games/sdk`, as it does any folder with a manifest. The packaged crate has the
//! sources under `host/templates/packaged-sdk`, a link that only packaging follows.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let in_checkout = "games/sdk/src";
    let sdk =
        if Path::new(in_checkout).is_dir() { in_checkout } else { "host/templates/packaged-sdk" };
    println!("cargo::rustc-env=FICHA_RUST_SDK={sdk}");
    // Cargo does not notice a new file in an embedded folder.
    for folder in [
        sdk,
        "host/server/web/page",
        "host/templates",
        "wit",
        "games/runtime-python/ficha_runtime",
        "games/sdk-c/ficha_sdk",
        "games/sdk-js/ficha_sdk",
        "games/sdk-python/ficha_sdk",
    ] {
        println!("cargo::rerun-if-changed={folder}");
    }
    embed_python_runtime()
}

/// `scripts/dist` gives one. With none, the embedded file is empty, and ficha builds its own on first need.
fn embed_python_runtime() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=FICHA_PYTHON_RUNTIME");
    let mut runtime = Vec::new();
    if let Some(path) = env::var_os("FICHA_PYTHON_RUNTIME") {
        println!("cargo::rerun-if-changed={}", path.display());
        runtime = fs::read(path)?;
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(folder.join("runtime-python.wasm"), runtime)
}
