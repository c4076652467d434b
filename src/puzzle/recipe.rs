//! Telling a recipe, which lists sets to generate, from a puzzle.

use std::path::Path;

use super::keys::MARKS_OF_A_PUZZLE;
use crate::input::{Log, Node, Source};

/// The key of a recipe that holds its sets.
pub const RECIPE_SETS: &str = "set";

/// Whether a TOML file lists sets to generate. A puzzle with a stray `[[set]]` is still a puzzle,
/// even if it cannot be parsed, so that it is not passed over in silence.
pub fn is_recipe(path: &Path) -> bool {
    let heading = format!("[[{RECIPE_SETS}]]");
    let sets = || {
        // A link is not read before it has been checked against the root.
        path.symlink_metadata().ok().filter(|found| found.is_file())?;
        let source = Source::read(path).ok().filter(|source| source.text.contains(&heading))?;
        let Some(document) = Node::parse(&source, &Log::default()) else {
            let (top, _) = source.text.split_once(heading.as_str())?;
            let mut keys = top.lines().filter_map(|line| line.split(['=', '.']).next());
            let has_puzzle_key = keys.any(|key| MARKS_OF_A_PUZZLE.contains(&key.trim()));
            return Some(!has_puzzle_key && !source.text.contains("[[claim]]"));
        };
        let has_puzzle_key = MARKS_OF_A_PUZZLE.into_iter().any(|key| document.get(key).is_some());
        Some(document.get(RECIPE_SETS).is_some() && !has_puzzle_key)
    };
    sets().unwrap_or(false)
}
