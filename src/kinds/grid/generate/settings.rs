//! The settings that the generators of all genres have.

use super::setter::Maker;
use crate::input::{Field, Key, Shape, Table, key};
use crate::kinds::grid::cells::Size;
use crate::kinds::grid::puzzle::per_page_of;
use crate::puzzle::LONGEST_TITLE;

const SHARED: &[Key] = &[
    key(
        "size",
        Shape::Text,
        "The columns and rows of each grid, such as 9x9. Each genre has a usual size.",
    ),
    key("per_page", Shape::Number, "How many grids go on a printed page: 1, 2, 4 or 6."),
    key("hints", Shape::Flag, "Have the book print a first hint for each puzzle."),
    key("worked", Shape::Number, "Have the book solve the first N puzzles step by step."),
];

/// Settings of the genres that are made from an author's words.
pub const WORDS: Key =
    key("words", Shape::Text, "A file of words: a list, or a table saved as CSV.");
pub const PICK: Key =
    key("pick", Shape::Number, "Use only so many of the words in each grid, picked at random.");

pub fn of(maker: &Maker) -> Vec<Key> {
    [SHARED, maker.settings].concat()
}

pub fn size(maker: &Maker, settings: Table) -> Option<Size> {
    let (sizes, genre) = (&maker.sizes, maker.genre.name);
    settings.or("size", sizes.usual, |field| {
        let text = field.text()?.to_lowercase().replace("by", "x");
        let (across, down) = text.split_once(['x', '×', '*']).unwrap_or((&text, &text));
        let usual = format!("{}x{}", sizes.usual.columns, sizes.usual.rows);
        let (Ok(columns), Ok(rows)) = (across.trim().parse(), down.trim().parse()) else {
            return field.fail(
                "this is not a size",
                format!("write the columns and the rows, as in {usual}"),
            );
        };
        let (least, most) = sizes.sides;
        if sizes.is_square && rows != columns {
            field.fail(format!("a grid of {genre} is square"), format!("write it like {usual}"))
        } else if [rows, columns].iter().any(|side| !(least..=most).contains(side)) {
            let message = format!("{genre} cannot be generated at {columns}x{rows}");
            field.fail(
                message,
                format!("use sides from {least} to {most}; the usual size is {usual}"),
            )
        } else {
            Some(Size { rows, columns })
        }
    })
}

/// How the set is to appear in a book.
pub struct Appearance {
    pub title: Option<String>,
    per_page: Option<u8>,
    has_hints: bool,
    /// How many of the first puzzles are solved step by step.
    worked: u64,
}

impl Appearance {
    pub fn read(settings: Table) -> Option<Self> {
        let title = settings.optional("title", |field: Field| field.line(LONGEST_TITLE));
        let per_page = settings.optional("per_page", per_page_of);
        let has_hints = settings.or("hints", false, Field::flag);
        let worked = settings.or("worked", 0, |field| field.number(0..=u64::MAX));
        Some(Self { title: title?, per_page: per_page?, has_hints: has_hints?, worked: worked? })
    }

    /// Lines for `[grid]`.
    pub fn file_keys(&self) -> String {
        let per_page = self.per_page.map(|count| format!("per_page = {count}\n"));
        per_page.unwrap_or_default() + if self.has_hints { "hints = true\n" } else { "" }
    }

    /// Lines for the claim at this place in the set.
    pub fn claim_keys(&self, index: usize) -> &'static str {
        if (index as u64) < self.worked { "worked = true\n" } else { "" }
    }
}
