//! What a release has published never changes.

use std::fs;

use ficha_test_support::{files_under, repository};

/// Each file or folder, with the start of its hash at its release. Add to this at a release, and change nothing.
const FROZEN: [(&str, &str); 15] = [
    ("wit/1.0.0", "5d7a5f83350a06f8"),
    ("host/store/migrations/1.sql", "bf5b37b41784531d"),
    ("tests/releases/1.0.0", "c0ee8a067acce112"),
    ("wit/extras/1.0.0", "f4cab9f9af5c947f"),
    ("host/store/migrations/2.sql", "da1e13e1c88f9310"),
    ("tests/releases/1.1.0", "e7cea866631972c9"),
    ("wit/party/1.0.0", "164f2693128217de"),
    ("wit/rules/1.0.0", "0e6910cb3f8ad627"),
    ("wit/media/1.0.0", "610398dfe0d3745a"),
    ("wit/bot/1.0.0", "d8ebb44c73b0a1e7"),
    ("wit/source/1.0.0", "b622ed903ac7cf32"),
    ("host/store/migrations/3.sql", "08ccb6678b4a98a8"),
    ("host/store/migrations/4.sql", "421604f58f9a71d5"),
    ("host/store/migrations/5.sql", "419afa82f992ad96"),
    ("tests/releases/1.2.0", "27bed68716dbba15"),
];

/// Of the names and the contents.
fn hash(name: &str) -> String {
    let path = repository().join(name);
    let mut files = if path.is_dir() { files_under(&path) } else { vec![path] };
    files.sort();
    let mut hasher = blake3::Hasher::new();
    for file in files {
        hasher.update(file.strip_prefix(repository()).unwrap().as_os_str().as_encoded_bytes());
        hasher.update(blake3::hash(&fs::read(&file).unwrap()).as_bytes());
    }
    hasher.finalize().to_hex()[..16].into()
}

#[test]
fn released_contracts_migrations_and_files_are_unchanged() {
    let now = FROZEN.map(|(name, _)| (name, hash(name)));
    assert_eq!(now, FROZEN.map(|(name, hash)| (name, hash.to_owned())));
}
