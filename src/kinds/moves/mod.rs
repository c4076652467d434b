//! Games and puzzles with moves: on boards, with heaps, with vessels and across rivers.

mod check;
mod claims;
mod content;
mod families;
mod generate;
mod import;
mod language;
mod players;
mod present;
mod puzzle;
#[cfg(test)]
mod soundness;
mod tools;

use families::{FAMILIES, Registration};
use puzzle::MovePuzzle;

use crate::puzzle::{Claims, Heading, Kind, Starter};

pub const KIND: Kind = Kind {
    headings: || FAMILIES.iter().map(heading).collect(),
    plain_keys: puzzle::PLAIN_KEYS,
    claims: Claims::Expected,
    starters: || {
        let starter = |it: &Registration| Starter { name: it.name, text: it.example.into() };
        FAMILIES.iter().map(starter).collect()
    },
    words: || {
        let of_families = FAMILIES.iter().flat_map(|family| family.words);
        present::WORDS.iter().chain(of_families).copied().collect()
    },
    read: |top, root| Some(Box::new(MovePuzzle::read(top, root)?)),
    importer: Some(import::IMPORTER),
    generator: None,
};

fn heading(family: &Registration) -> Heading {
    Heading {
        name: family.name,
        rule_keys: family.rule_keys.to_vec(),
        merged_keys: family.merged_keys.to_vec(),
        claim_keys: claims::keys(family),
    }
}
