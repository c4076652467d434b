//! `book.toml` and its puzzles, and the one model of them from which every edition is made.

mod collect;
mod contents;
pub mod design;
mod ebook;
mod isolation;
mod manifest;
mod model;
mod numbering;
mod outline;
mod present;
mod prose;
mod sections;
mod worksheet;

pub use collect::{load, puzzles_in};
pub use contents::Book;
pub use manifest::{FILE_NAME as MANIFEST, english_words, schema};
pub use model::{Entry, Model, Section};
pub use outline::SectionKind;
pub use present::{PlayJobs, present};
