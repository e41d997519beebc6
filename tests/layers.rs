//! The host's parts depend on one another in the order that `docs/architecture.md` lists them.

use std::fs;

use ficha_test_support::{files_under, repository};

#[test]
fn each_part_uses_only_those_below_it() {
    let page = fs::read_to_string(repository().join("docs/architecture.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| `"));
    let parts: Vec<_> =
        table.map_while(|row| Some(row.strip_prefix("| `")?.split_once('`')?.0)).collect();
    assert!(parts.contains(&"room"), "{parts:?}");

    for (level, part) in parts.iter().enumerate() {
        let files = files_under(&repository().join("host").join(part));
        assert!(!files.is_empty(), "{part} has no files");
        for file in files {
            if file.iter().any(|name| name == "tests" || name == "tests.rs") {
                continue;
            }
            let source = fs::read_to_string(&file).unwrap();
            let code = source.split("mod tests {").next().unwrap();
            for above in &parts[..level] {
                assert!(!code.contains(&format!("crate::{above}::")), "{file:?} uses {above}");
            }
        }
    }
}
