//! Puzzles that are stated as unknowns and rules, in `[model]` or in one of the short `forms`.

mod check;
mod claim;
mod classes;
mod clues;
mod content;
mod definition;
mod domain;
mod forms;
mod keys;
mod present;
mod puzzle;
mod read;
mod search;
mod solve;
mod stated;
mod symmetry;
mod texts;
mod unused;
mod words;
mod write;

use forms::FORMS;
use puzzle::ModelPuzzle;

use crate::puzzle::{Claims, Kind, Starter};

pub const KIND: Kind = Kind {
    headings: keys::headings,
    plain_keys: &[],
    claims: Claims::Expected,
    starters: || {
        let own = (keys::HEADING, include_str!("example.toml"));
        let all = [own].into_iter().chain(FORMS.iter().map(|form| (form.heading, form.starter)));
        all.map(|(name, text)| Starter { name, text: text.into() }).collect()
    },
    words: || {
        let of_forms =
            FORMS.iter().map(|form| form.words).chain(forms::SHARED_WORDS.iter().copied());
        words::word::ALL.iter().chain(of_forms.flatten()).copied().collect()
    },
    read: |top, _| Some(Box::new(ModelPuzzle { model: read::model(top)?, claims: Vec::new() })),
    importer: None,
    generator: None,
};
