//! `puzzlebook schema`.

use super::{Exit, terminal};
use crate::{book, puzzle};

#[derive(clap::Args)]
pub struct Arguments {
    /// Which kind of file to describe
    #[arg(value_enum, default_value_t = Kind::Puzzle)]
    kind: Kind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// A puzzle file
    Puzzle,
    /// book.toml
    Book,
}

pub fn run(arguments: &Arguments) -> Exit {
    let schema = match arguments.kind {
        Kind::Puzzle => puzzle::schema(),
        Kind::Book => book::schema(),
    };
    terminal::data(format!("{schema:#}"));
    Exit::Success
}
