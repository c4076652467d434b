//! `puzzlebook new`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::exit::Exit;
use super::paths::{create, usual_book};
use super::terminal;
use crate::book::MANIFEST;
use crate::files;
use crate::input::{Fault, Log, Node, Source, find_name};
use crate::kinds::KINDS;
use crate::puzzle::Starter;

#[derive(clap::Args)]
pub struct Arguments {
    /// The kind of puzzle
    #[arg(ignore_case = true, value_parser = starter())]
    kind: Starter,
    /// The new file; a bare name goes in the book's folder [default: my-KIND-puzzle]
    name: Option<PathBuf>,
}

fn starter() -> impl TypedValueParser<Value = Starter> {
    let starters: Vec<Starter> = KINDS.iter().flat_map(|kind| (kind.starters)()).collect();
    let names: Vec<&str> = starters.iter().map(|starter| starter.name).collect();
    PossibleValuesParser::new(names.clone()).try_map(move |name| {
        find_name(&names, &name).map(|index| starters[index].clone()).ok_or("there is no such kind")
    })
}

pub fn run(arguments: &Arguments) -> Exit {
    match add_puzzle(arguments) {
        Ok(path) => {
            terminal::say(format!("wrote {}", path.display()));
            if let Some((manifest, entry)) = listing_needed(&path) {
                terminal::say(format!(
                    "next: in {}, add \"{entry}\" to a chapter's `puzzles`",
                    manifest.display()
                ));
            }
            terminal::say("next: make it your own, and run `puzzlebook verify`");
            Exit::Success
        }
        Err(fault) => {
            terminal::faults(&[fault]);
            Exit::Wrong
        }
    }
}

fn add_puzzle(Arguments { kind, name }: &Arguments) -> Result<PathBuf, Fault> {
    let mut path = name.clone().unwrap_or_else(|| format!("my-{}-puzzle", kind.name).into());
    if path.file_name().is_none() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(Fault::in_file(&path, "this is a folder", "add a name for the file"));
    }
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        path.as_mut_os_string().push(".toml");
    }
    if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST)) {
        return Err(Fault::in_file(&path, "this name is for the book itself", "choose another"));
    }
    if path.components().count() == 1 && usual_book() != Path::new(".") {
        path = usual_book().join(path);
    }
    if !create(&path, &kind.text)? {
        return Err(Fault::in_file(
            &path,
            "this is there already, and was left as it is",
            format!("give another name, as in `puzzlebook new {} NAME`", kind.name),
        ));
    }
    Ok(path)
}

/// The nearest book's file and the puzzle's name from there, if that book lists its puzzles.
fn listing_needed(puzzle: &Path) -> Option<(PathBuf, String)> {
    let folder = puzzle.ancestors().skip(1).find(|folder| folder.join(MANIFEST).is_file())?;
    let manifest = folder.join(MANIFEST);
    Node::parse(&Source::read(&manifest).ok()?, &Log::default())?.get("chapter")?;
    Some((manifest, files::with_slashes(puzzle.strip_prefix(folder).ok()?)))
}
