//! `puzzlebook generate`.

use super::{Exit, terminal};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: &Arguments) -> Exit {
    terminal::note("error: this command is not written yet");
    Exit::Wrong
}
