//! Sets of new puzzles that are made from a name, such as `sudoku`, and some settings.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use super::limits::MOST_CLAIMS;
use super::{Halt, NewSet};
use crate::budget::Budget;
use crate::input::{Field, Key, Root, Shape, Table, key};

/// The settings that every generator has.
pub const ORDER_SETTINGS: &[Key] = &[
    key("count", Shape::Number, "How many puzzles to make, up to 20,000."),
    key("grade", Shape::Text, "How hard they are, from 1 to 5, or a range such as 2..4."),
    key("title", Shape::Text, "The title of the set."),
    key("seed", Shape::Number, "Another seed gives other puzzles. It is 1 if left out."),
];

/// How a kind makes new puzzles.
pub struct Generator {
    /// What it can make, each with the settings that it has besides `ORDER_SETTINGS`. A setting is
    /// an option on the command line, and a key in a recipe.
    pub names: fn() -> Vec<(&'static str, Vec<Key>)>,
    pub generate: fn(&Order) -> Result<Generated, Halt>,
}

pub struct Order<'a> {
    pub name: &'static str,
    /// The keys have been checked. A fault in a value is logged, and ends in `Halt::Logged`.
    pub settings: Table<'a>,
    pub seed: u64,
    /// The fingerprints of the puzzles that must not be repeated.
    pub avoided: &'a BTreeSet<u64>,
    /// A recipe may read only the files inside this. The command line may name any.
    pub root: Option<&'a Root>,
    pub budget: &'a Arc<Budget>,
}

pub struct Generated {
    pub set: NewSet,
    /// The grade of each puzzle.
    pub grades: Vec<u8>,
    /// As `Tools::fingerprints` would give them.
    pub fingerprints: Vec<u64>,
    /// Sentences for the author, such as which grades could not be reached.
    pub notes: Vec<String>,
}

impl Order<'_> {
    pub fn count(&self) -> Option<Option<usize>> {
        let read = |field: Field| Some(field.number(1..=MOST_CLAIMS as u64)? as usize);
        self.settings.optional("count", read)
    }

    pub fn grades(&self) -> Option<Option<RangeInclusive<u8>>> {
        self.settings.optional("grade", |field| {
            let text = field.text()?.replace("..=", "-").replace("..", "-").replace('–', "-");
            let (low, high) =
                text.split_once('-').or(text.split_once("to")).unwrap_or((&text, &text));
            match (low.trim().parse(), high.trim().parse()) {
                (Ok(low @ 1..), Ok(high @ ..=5)) if low <= high => Some(low..=high),
                _ => field.fail(
                    "this is not a grade",
                    "write a number from 1 (the easiest) to 5, or a range such as 2..4",
                ),
            }
        })
    }

    /// The file that a setting names.
    pub fn file(&self, field: Field) -> Option<PathBuf> {
        match self.root {
            Some(root) => root.resolve(field),
            None => field.text().map(PathBuf::from),
        }
    }
}
