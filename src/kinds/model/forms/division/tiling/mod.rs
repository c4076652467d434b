//! `[tiling]`: covering a shape with given pieces.

mod read;
mod search;
mod stock;
#[cfg(test)]
mod tests;

use crate::kinds::model::forms::form::ShortForm;

pub const FORM: ShortForm = ShortForm {
    heading: "tiling",
    meaning: "A shape to cover with given pieces.",
    keys: read::KEYS,
    words: stock::word::ALL,
    starter: include_str!("example.toml"),
    read: read::read,
};
