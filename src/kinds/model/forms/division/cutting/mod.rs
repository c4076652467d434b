//! `[cutting]`: cutting a shape into pieces that are alike, or that make another shape.

mod alike;
mod fitting;
mod motions;
mod read;
mod remade;

use crate::kinds::model::forms::form::ShortForm;

pub const FORM: ShortForm = ShortForm {
    heading: "cutting",
    meaning: "A shape to cut into pieces that are alike, or that make another shape.",
    keys: read::KEYS,
    words: remade::word::ALL,
    starter: include_str!("example.toml"),
    read: read::read,
};
