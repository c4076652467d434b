//! `[route]`: a way along the lines of a board, or by a chessman's moves.

mod check;
mod definition;
mod draw;
mod form;
mod map;
mod read;
mod search;

use super::form::ShortForm;

pub const FORM: ShortForm = ShortForm {
    heading: "route",
    meaning: "A route along the lines of a board, or by the moves of a chessman.",
    keys: read::KEYS,
    words: form::word::ALL,
    starter: include_str!("example.toml"),
    read: read::read,
};
