//! Chess problems: direct mates, stalemates, selfmates and helpmates.

mod analysis;
mod check;
mod claim;
mod content;
mod generate;
mod grade;
mod import;
mod keys;
mod letters;
mod notation;
mod position;
mod present;
mod puzzle;
mod solve;
mod stipulation;
mod variation;

use puzzle::ChessPuzzle;

use crate::puzzle::{Claims, Heading, Kind, Starter};

pub const KIND: Kind = Kind {
    headings: || {
        vec![Heading {
            name: keys::HEADING,
            rule_keys: keys::TOP.to_vec(),
            merged_keys: vec![keys::HEADING],
            claim_keys: keys::of_a_claim(),
        }]
    },
    plain_keys: &[],
    claims: Claims::Implied,
    starters: || vec![Starter { name: keys::HEADING, text: include_str!("example.toml").into() }],
    words: || present::word::ALL.to_vec(),
    read: |top, _| Some(Box::new(ChessPuzzle::read(top)?)),
    importer: Some(import::IMPORTER),
    generator: Some(generate::GENERATOR),
};
