//! Tells `ficha new` where the Rust SDK's sources are.
//!
//! `cargo package` leaves out `games/sdk`, as it does any folder with a manifest. The packaged crate has the
//! sources under `host/templates/packaged-sdk`, a link that only packaging follows.

use std::path::Path;

fn main() {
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
        "games/sdk-c/ficha_sdk",
        "games/sdk-js/ficha_sdk",
        "games/sdk-python/ficha_sdk",
    ] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
