//! Carries a change over to the user's own lines. toml_edit rewrites line endings and regroups dotted keys,
//! so only the lines that the change itself touched are taken from it.

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// A line, and its ending if it has one.
type Line<'a> = (&'a str, &'a str);

pub(super) fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `original`, changed as `before` was to give `after`. Lines that hold only a comment are never dropped.
/// `None` if the changed lines cannot be found in it.
pub(super) fn merge(original: &str, before: &str, after: &str) -> Option<String> {
    let lines = split(original);
    let (before, after): (Vec<_>, Vec<_>) = (before.lines().collect(), after.lines().collect());
    // Where the original has a line of `before`: of equal lines, the same one in order.
    let find = |at: usize| {
        let earlier = before[..at].iter().filter(|line| **line == before[at]).count();
        (0..lines.len()).filter(|&index| lines[index].0 == before[at]).nth(earlier)
    };
    let usual = lines.iter().map(|line| line.1).find(|ending| !ending.is_empty()).unwrap_or("\n");
    // What stands before the first line, and then in place of each.
    let mut slots: Vec<Vec<Line<'_>>> =
        [Vec::new()].into_iter().chain(lines.iter().map(|&line| vec![line])).collect();
    for change in capture_diff_slices(Algorithm::Myers, &before, &after) {
        let (tag, removed, added) = change.as_tag_tuple();
        if tag == DiffTag::Equal {
            continue;
        }
        for at in removed.clone().filter(|&at| !before[at].trim_start().starts_with('#')) {
            slots[find(at)? + 1].clear();
        }
        let slot = removed.end.checked_sub(1).map_or(Some(0), |last| Some(find(last)? + 1))?;
        let ending = lines.get(slot.saturating_sub(1)).map_or(usual, |line| line.1);
        slots[slot].extend(after[added].iter().map(|&text| (text, ending)));
    }
    let mut merged = String::new();
    let mut all = slots.into_iter().flatten().peekable();
    while let Some((text, ending)) = all.next() {
        merged
            .extend([text, if ending.is_empty() && all.peek().is_some() { usual } else { ending }]);
    }
    Some(merged)
}

fn split(mut text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let (ending, rest) =
            rest.split_at(if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) });
        lines.push((line, ending));
        text = rest;
    }
    lines
}
