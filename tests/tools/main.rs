//! `solve`, `explore` and `generate`, and the census.

#[path = "../support/mod.rs"]
mod support;

mod census;
mod generate;
mod solve;
mod usual;
