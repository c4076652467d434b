//! Puzzles in which the reader fills in a grid, such as Sudoku. Each genre is a file in `genres`.

mod areas;
mod cages;
mod cells;
mod check;
mod claim;
mod content;
mod describe;
mod draw;
mod explain;
mod generate;
mod genre;
mod genres;
mod group;
mod import;
mod instance;
mod keys;
mod latin;
mod lattice;
mod lines;
mod loops;
mod model;
mod numbers;
mod picture;
mod present;
mod puzzle;
mod reasoning;
mod regions;
mod search;
mod shading;
mod solve;
mod strays;
mod symbols;
#[cfg(test)]
mod testing;
mod tool;

use genres::GENRES;
use puzzle::GridPuzzle;

use crate::puzzle::{Claims, Heading, Kind, Starter};

pub const KIND: Kind = Kind {
    headings: || {
        vec![Heading {
            name: keys::HEADING,
            rule_keys: keys::top(),
            merged_keys: vec![keys::HEADING],
            claim_keys: keys::of_any_claim(),
        }]
    },
    plain_keys: &[],
    claims: Claims::Implied,
    starters: || GENRES.iter().map(|genre| starter(genre)).collect(),
    words: || {
        genres::words()
            .chain(instance::word::ALL)
            .chain(present::word::ALL)
            .chain(present::worked::word::ALL)
            .copied()
            .collect()
    },
    read: |top, _| Some(Box::new(GridPuzzle::read(top)?)),
    importer: Some(import::IMPORTER),
    generator: Some(generate::GENERATOR),
};

fn starter(genre: &genre::Genre) -> Starter {
    let (name, title, keys) = (genre.name, genre.title.english, genre.example);
    let text = format!(
        "# A title and a grid are a whole puzzle. The book prints the rules and the solution, and\n\
         # `puzzlebook verify` proves that there is exactly one solution.\n\
         title = \"{title}\"\n\n[grid]\ngenre = \"{name}\"\n{keys}"
    );
    Starter { name, text }
}
