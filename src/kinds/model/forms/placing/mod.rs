//! `[placing]`: pieces that must avoid one another, guard the board, or stand in rows.

mod check;
mod form;
mod placement;
mod read;
mod search;

use super::form::ShortForm;

pub const FORM: ShortForm = ShortForm {
    heading: "placing",
    meaning: "Pieces to place on a board, so that they avoid one another, guard it, or make rows.",
    keys: read::KEYS,
    words: form::word::ALL,
    starter: include_str!("example.toml"),
    read: read::read,
};
