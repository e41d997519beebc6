//! The host's parts depend on one another in the order that `docs/architecture.md` lists them, and no modules
//! import one another in a circle, in the host or in a game.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use ficha_test_support::{files_under, repository};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

const CRATES: [&str; 6] = [
    "host",
    "games/sdk/src",
    "games/candy/src",
    "games/ghosts/src",
    "games/pacman/src",
    "games/tetris/src",
];
/// Crates that only these parts may name. On Windows, tokio also hears of a console that closes.
const OWNERS: [(&str, &[&str]); 7] = [
    ("ureq", &["download"]),
    ("tokio", &["server", "platform"]),
    ("russh", &["server"]),
    ("axum", &["server"]),
    ("rusqlite", &["store"]),
    ("wasmtime", &["sandbox"]),
    ("wasmtime_wasi", &["sandbox"]),
];

/// A path's segments, as in `["crate", "room", "Client"]`.
type ItemPath = Vec<String>;

/// Each module of a crate, with every path that it names outside its tests. Those into the crate start at `crate`.
fn modules_of(folder: &str) -> BTreeMap<ItemPath, Vec<ItemPath>> {
    let root = repository().join(folder);
    let module = |file: std::path::PathBuf| {
        let name = file.strip_prefix(&root).unwrap().to_str()?.strip_suffix(".rs")?;
        let mut module: ItemPath =
            ["crate"].into_iter().chain(name.split('/')).map(Into::into).collect();
        if module.iter().any(|part| part.ends_with("tests") || part == "templates") {
            return None;
        }
        module.pop_if(|last| ["mod", "lib", "main"].contains(&last.as_str()));
        let paths = paths_in(&fs::read_to_string(&file).unwrap(), &module);
        Some((module, paths))
    };
    files_under(&root).into_iter().filter_map(module).collect()
}

fn paths_in(source: &str, module: &[String]) -> Vec<ItemPath> {
    let mut paths = Vec::new();
    collect(source.parse().unwrap(), &[], &mut paths);
    let resolve = |path: ItemPath| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        if ups == 0 {
            path
        } else {
            [&module[..module.len().saturating_sub(ups)], &path[ups..]].concat()
        }
    };
    paths.into_iter().map(resolve).collect()
}

/// Adds the paths in `tokens` to `paths`. Inside the braces of a grouped import, each starts with `prefix`.
fn collect(tokens: TokenStream, prefix: &[String], paths: &mut Vec<ItemPath>) {
    let (mut path, mut colons) = (ItemPath::new(), 0);
    for token in tokens {
        let continues = colons == 2;
        colons = if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
            colons + 1
        } else {
            0
        };
        match token {
            TokenTree::Ident(name) if continues => path.push(name.to_string()),
            TokenTree::Ident(name) => {
                paths.push(path);
                path = [prefix, &[name.to_string()]].concat();
            }
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace && continues => {
                collect(group.stream(), &path, paths);
            }
            TokenTree::Group(_) if path == ["tests"] => {}
            TokenTree::Group(group) => collect(group.stream(), &[], paths),
            TokenTree::Punct(_) | TokenTree::Literal(_) => {}
        }
    }
    paths.push(path);
    paths.retain(|path| path.len() > 1);
}

/// The modules that lie on a circle. Siblings are compared, each together with all inside it.
fn circles(modules: &BTreeMap<ItemPath, Vec<ItemPath>>) -> BTreeSet<String> {
    let mut edges = BTreeSet::new();
    for (module, paths) in modules {
        for path in paths {
            let shared = module.iter().zip(path).take_while(|(one, other)| one == other).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), path.get(..=shared))
                && modules.contains_key(to)
            {
                edges.insert((from.join("::"), to.join("::")));
            }
        }
    }
    // An edge with none before it, or none after it, is on no circle.
    loop {
        let (sources, targets): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        let before = edges.len();
        edges.retain(|(from, to)| targets.contains(from) && sources.contains(to));
        if edges.len() == before {
            return sources;
        }
    }
}

#[test]
fn each_part_uses_only_those_below_it() {
    let page = fs::read_to_string(repository().join("docs/architecture.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| `cli`"));
    let parts: Vec<_> =
        table.map_while(|row| Some(row.strip_prefix("| `")?.split_once('`')?.0)).collect();
    let level = |path: &[String]| {
        parts.iter().position(|part| path.get(1).is_some_and(|name| name == part))
    };

    for (module, paths) in modules_of("host").iter().filter(|(module, _)| module.len() > 1) {
        assert!(module.len() == 2 || level(module).is_some(), "the page lacks {}", module[1]);
        for path in paths {
            if let (true, Some(used)) = (path[0] == "crate", level(path)) {
                // A helper beside the parts may use only the last two.
                let own = level(module).unwrap_or(parts.len() - 2);
                assert!(used >= own, "{} uses {}", module.join("::"), path.join("::"));
            }
            let owner = OWNERS.iter().find(|(name, _)| *name == path[0]);
            assert!(
                owner.is_none_or(|(_, parts)| parts.contains(&&*module[1])),
                "{module:?} uses {path:?}"
            );
        }
    }
}

#[test]
fn no_modules_import_one_another_in_a_circle() {
    for folder in CRATES {
        let modules = modules_of(folder);
        assert!(modules.len() > 5, "{folder}");
        assert_eq!(circles(&modules), BTreeSet::new(), "in {folder}");
    }
}

#[test]
fn a_grouped_or_relative_import_is_seen_and_can_close_a_circle() {
    let module = |name: &str, source| {
        let module: ItemPath = name.split("::").map(Into::into).collect();
        let paths = paths_in(source, &module);
        (module, paths)
    };
    let modules = BTreeMap::from([
        module("crate::a", "use crate::{c, b::{One, Two}};"),
        module("crate::b", "mod tests { use crate::c::Three; }"),
        module("crate::b::inner", "fn f() { say!(super::super::a::x()) }"),
        module("crate::c", ""),
    ]);
    assert_eq!(Vec::from_iter(circles(&modules)), ["crate::a", "crate::b"]);
}
