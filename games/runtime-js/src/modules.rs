//! Finds what an `import` names: one of the game's files, or a module that is built in.

use std::sync::LazyLock;

use rquickjs::loader::{ImportAttributes, Loader, Resolver};
use rquickjs::{Ctx, Error, Module, Result};

use crate::bindings::host;
use crate::mistake::{stop, words};

/// Each a path and a text. The first has the game.
pub static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(host::files);

macro_rules! built_in {
    ($prefix:literal, $folder:literal: $($name:literal),+) => {
        &[$((concat!($prefix, $name, ".js"), include_str!(concat!($folder, $name, ".js")))),+]
    };
}

/// A colon keeps these names apart from the game's, as no Windows file can have one.
const SDK: &[(&str, &str)] = built_in!("ficha:sdk/", "../../sdk-js/ficha_sdk/":
    "assets", "boards", "bot", "dice", "game", "ids", "index", "inputs", "language", "manifests", "mistake", "rng",
    "picker", "scenes", "setup", "simple", "views");
const GLUE: &[(&str, &str)] = built_in!("ficha:runtime/", "../js/":
    "bots", "calls", "causes", "chance", "explain", "frames", "globals", "loops", "methods", "show", "spelling");

pub struct Modules;

fn text_of(name: &str) -> Option<&'static str> {
    let own = FILES.iter().map(|(path, text)| (path.as_str(), text.as_str()));
    let mut all = SDK.iter().chain(GLUE).copied().chain(own);
    all.find_map(|(path, text)| (path == name).then_some(text))
}

/// The name of the module that `specifier` means in the module `base`.
fn name_of(base: &str, specifier: &str) -> String {
    if specifier == "ficha" {
        return "ficha:sdk/index.js".into();
    }
    // A project's copy of the SDK is there for Node.js and editors.
    if let Some((_, file)) = specifier.rsplit_once("ficha_sdk/") {
        return format!("ficha:sdk/{file}");
    }
    if !specifier.starts_with('.') {
        return specifier.into();
    }
    let mut parts: Vec<_> = base.split('/').collect();
    parts.pop();
    for part in specifier.split('/') {
        match part {
            "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

fn missing(base: &str, specifier: &str) -> ! {
    let cause = words!(
        r#"There is no module "{specifier}". A file can import only "ficha". To import its own files, name it game.js and give ficha its folder."#,
        r#"No existe el módulo "{specifier}". Un archivo solo puede importar "ficha". Para importar archivos propios, llámelo game.js y dé a ficha su carpeta."#
    );
    let quoted = ['"', '\''].map(|quote| format!("{quote}{specifier}{quote}"));
    let mut lines = (1..).zip(text_of(base).unwrap_or_default().lines());
    let line = lines.find(|(_, text)| quoted.iter().any(|quoted| text.contains(quoted)));
    let frame = (base.into(), line.map_or(1, |(number, _)| number), String::new());
    stop(&cause, &[frame], &cause.english)
}

impl Resolver for Modules {
    fn resolve<'js>(
        &mut self,
        _: &Ctx<'js>,
        base: &str,
        specifier: &str,
        _: Option<ImportAttributes<'js>>,
    ) -> Result<String> {
        let name = name_of(base, specifier);
        if text_of(&name).is_none() {
            missing(base, specifier);
        }
        Ok(name)
    }
}

impl Loader for Modules {
    fn load<'js>(
        &mut self,
        ctx: &Ctx<'js>,
        name: &str,
        _: Option<ImportAttributes<'js>>,
    ) -> Result<Module<'js>> {
        Module::declare(ctx.clone(), name, text_of(name).ok_or_else(|| Error::new_loading(name))?)
    }
}
