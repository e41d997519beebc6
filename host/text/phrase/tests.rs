use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::*;

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    for &source in FILES[language] {
        if let Err((_, errors)) = FluentResource::try_new(source.into()) {
            panic!("{language:?}: {errors:?}");
        }
        let mut id = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
                assert!(messages.insert(id.to_owned(), BTreeSet::new()).is_none(), "{id} twice");
            }
            for rest in line.split("{ $").skip(1) {
                messages.get_mut(id).unwrap().insert(rest.split(' ').next().unwrap().to_owned());
            }
        }
    }
    // The command line's help has its English in the definition, and a test of its own.
    messages.retain(|id, _| !id.starts_with("usage-"));
    messages
}

fn ids_in_use(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("templates") && !path.ends_with("text") {
            ids_in_use(&path, ids);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(path).unwrap();
            let calls =
                ["phrase!(", "say!("].into_iter().flat_map(|call| source.split(call).skip(1));
            ids.extend(calls.map(|rest| rest.split('"').nth(1).unwrap().to_owned()));
        }
    }
}

#[test]
fn both_languages_have_the_same_texts_with_the_same_gaps() {
    let (english, spanish) = (messages(Language::English), messages(Language::Spanish));
    let ids: BTreeSet<_> = english.keys().chain(spanish.keys()).collect();
    let different: Vec<_> =
        ids.into_iter().filter(|id| english.get(*id) != spanish.get(*id)).collect();
    assert!(different.is_empty(), "{different:?}");
}

#[test]
fn every_phrase_in_the_code_has_a_text_and_every_text_is_used() {
    let mut used = BTreeSet::new();
    ids_in_use(&Path::new(env!("CARGO_MANIFEST_DIR")).join("host"), &mut used);
    let written: BTreeSet<_> = messages(Language::English).into_keys().collect();
    assert_eq!(used.difference(&written).collect::<Vec<_>>(), [""; 0], "no text");
    assert_eq!(written.difference(&used).collect::<Vec<_>>(), [""; 0], "unused");
}

#[test]
fn arguments_from_outside_are_cleaned() {
    let said = say!(Language::English, "cannot-read", path = "a\x1b[2J", reason = "no");
    assert_eq!(said, "Cannot read a\u{fffd}[2J: no");
}
