//! What every `[[claim]]` has, whatever it states.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Findings, Prose};
use crate::input::{Fault, Field, Place, Table};
use crate::presentation::Status;

const LONGEST_ID: usize = 60;

#[derive(Clone)]
pub struct Header {
    /// From 1, in the order of the file.
    pub number: usize,
    pub id: Option<String>,
    pub place: Place,
    pub long: bool,
    /// Present if the claim is a problem of a set.
    pub grade: Option<u8>,
}

impl Header {
    /// For stored findings that cannot be of this claim's `subject`, such as its grid.
    pub fn proof_does_not_fit(&self, subject: &str) -> Fault {
        let message = format!("the stored proof of this claim does not fit its {subject}");
        Fault::at(
            &self.place,
            message,
            "prove it again with `verify --fresh`, and `--long` if it is long",
        )
    }

    /// A key that is wrong is logged and left at its default, so that the facts are still read.
    pub(super) fn read(table: Table, number: usize, ids_taken: &mut HashSet<String>) -> Self {
        let id = |field: Field| match field.line(LONGEST_ID)? {
            id if ids_taken.insert(id.clone()) => Some(id),
            _ => field.fail("an earlier claim has this id", "give each claim its own"),
        };
        Self {
            number,
            id: table.get("id").and_then(id),
            place: table.field().place().clone(),
            long: table.get("long").and_then(Field::flag).unwrap_or(false),
            grade: table.get("grade").and_then(|grade| Some(grade.number(1..=5)? as u8)),
        }
    }

    pub fn name(&self) -> String {
        self.id.clone().unwrap_or_else(|| format!("claim {}", self.number))
    }
}

pub struct Claim {
    pub header: Header,
    /// All that it states, in one line.
    pub statement: String,
    pub text: Option<Prose>,
    /// If this is given, the claim's position is shown with the question, under these words.
    pub ask: Option<Prose>,
    key_places: Vec<(Arc<str>, Place)>,
}

impl Claim {
    /// A claim whose words have not been read yet.
    pub(super) fn new(table: Table, header: Header, statement: String) -> Self {
        let entries = table.field().node().entries().iter();
        let key_places = entries.map(|entry| (entry.key.clone(), entry.place.clone())).collect();
        Self { header, statement, text: None, ask: None, key_places }
    }

    /// Where the value of `key` stands, or else where the claim begins.
    pub fn place_of(&self, key: &str) -> &Place {
        let found = self.key_places.iter().find(|(name, _)| **name == *key);
        found.map_or(&self.header.place, |(_, place)| place)
    }
}

/// A claim that is to be printed: it is proved, or it is long and was not run.
#[derive(Clone, Copy)]
pub struct Verified<'a> {
    pub claim: &'a Claim,
    pub status: Status,
    /// Present if it is proved.
    pub findings: Option<&'a Findings>,
}
