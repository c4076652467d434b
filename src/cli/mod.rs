//! The command line: the only place that knows of the terminal and of exit codes.

mod build;
mod completions;
mod exit;
mod explore;
mod generate;
mod import;
mod init;
mod limits;
mod new;
mod out_file;
mod paths;
mod pipeline;
mod progress;
mod report;
mod schema;
mod serve;
mod solve;
mod terminal;
mod theme;
mod tools;
mod verify;
mod words;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use exit::Exit;

#[derive(Parser)]
#[command(name = "puzzlebook", version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Prove or refute the claims in puzzle files, folders and books
    Verify(verify::Arguments),
    /// Verify a book, then make its PDF and its web site
    Build(build::Arguments),
    /// Preview the web site on this computer, rebuilding it when a file changes
    Serve(serve::Arguments),
    /// Print a puzzle's value and best play, with a claim ready to paste
    Solve(solve::Arguments),
    /// Walk through a puzzle move by move, seeing each move's value
    Explore(tools::Target),
    /// Make a set of new, graded puzzles, or all the sets of a recipe
    Generate(generate::Arguments),
    /// Turn the puzzles in another program's file into a puzzle file
    Import(import::Arguments),
    /// Start a small book in a new folder, or write a whole one with --book
    Init(init::Arguments),
    /// Add a commented puzzle file of a chosen kind
    New(new::Arguments),
    /// Copy the built-in templates into a book's theme folder
    Theme(theme::Arguments),
    /// Print the book's fixed words, which book.toml can replace or translate
    Words,
    /// Print the JSON Schema of a puzzle file or of book.toml, for editors
    Schema(schema::Arguments),
    /// Print completions for a shell
    Completions(completions::Arguments),
}

/// Runs the program as its command line would, given the program's name and then its arguments.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let exit = match Arguments::try_parse_from(arguments).map(|arguments| arguments.command) {
        Ok(Command::Verify(arguments)) => verify::run(&arguments),
        Ok(Command::Build(arguments)) => build::run(&arguments),
        Ok(Command::Serve(arguments)) => serve::run(&arguments),
        Ok(Command::Solve(arguments)) => solve::run(&arguments),
        Ok(Command::Explore(arguments)) => explore::run(&arguments),
        Ok(Command::Generate(arguments)) => generate::run(&arguments),
        Ok(Command::Import(arguments)) => import::run(&arguments),
        Ok(Command::Init(arguments)) => init::run(&arguments),
        Ok(Command::New(arguments)) => new::run(&arguments),
        Ok(Command::Theme(arguments)) => theme::run(&arguments),
        Ok(Command::Words) => words::run(),
        Ok(Command::Schema(arguments)) => schema::run(&arguments),
        Ok(Command::Completions(arguments)) => completions::run(&arguments, Arguments::command()),
        Err(error) => {
            let _ = error.print();
            if error.use_stderr() { Exit::Wrong } else { Exit::Success }
        }
    };
    progress::finish();
    if terminal::output_was_lost() { Exit::Wrong } else { exit }.into()
}
