//! `puzzlebook verify`.

use std::path::PathBuf;

use clap::Args;

use super::exit::Exit;
use super::limits::Checking;
use super::paths::usual_book;
use super::report::{Format, Report};
use crate::book;
use crate::puzzle::Reading;

#[derive(Args)]
pub struct Arguments {
    /// Puzzle files, folders and books [default: puzzles/, or else the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Check only the Ith of every N claims, so that N machines can share a book
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    #[command(flatten)]
    checking: Checking,
}

pub fn run(arguments: &Arguments) -> Exit {
    let paths =
        if arguments.paths.is_empty() { vec![usual_book()] } else { arguments.paths.clone() };
    let (puzzles, faults) =
        book::puzzles_in(&paths, arguments.checking.limits.root.as_deref(), Reading::Whole);
    let mut report = Report::new(arguments.format);
    report.add_faults(faults);
    let budget = arguments.checking.limits.budget();
    report.verify(&mut arguments.checking.verifier(arguments.shard, budget), &puzzles);
    report.finish()
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(index, count)| Some((index.parse::<usize>().ok()?, count.parse().ok()?)));
    let shard = numbers.filter(|&(index, count)| (1..=count).contains(&index));
    shard
        .map(|(index, count)| (index - 1, count))
        .ok_or("write it like 2/4, where the first number is from 1 to the second")
}
