//! The book in `puzzles/`, held against figures that were worked out independently.

#[path = "../support/mod.rs"]
mod support;

mod alterations;
mod games;
mod methods;
mod prose;
mod puzzles;
mod shelf;
mod whole_book;
