//! `puzzlebook theme`.

use std::path::{Path, PathBuf};

use include_dir::{Dir, File};

use super::exit::Exit;
use super::paths::{create, usual_book};
use super::terminal;
use crate::input::{Fault, suggest};
use crate::publish::Theme;

/// The folders of `templates/` that a theme can override.
const EDITIONS: [&str; 3] = ["epub", "pdf", "site"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A book's folder, or its book.toml [default: puzzles/, or else the current folder]
    book: Option<PathBuf>,
    /// Copy only this file or folder, such as pdf or pdf/classic.typ; may be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Exit {
    match copy(&arguments.book.clone().unwrap_or_else(usual_book), &arguments.only) {
        Ok(()) => Exit::Success,
        Err(fault) => {
            terminal::faults(&[fault]);
            Exit::Wrong
        }
    }
}

fn files_in(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_in)).collect()
}

fn copy(book: &Path, only: &[PathBuf]) -> Result<(), Fault> {
    if !book.exists() {
        return Err(Fault::in_file(book, "there is no such book", "check the name"));
    }
    let folder = if book.is_dir() { book } else { book.parent().unwrap_or(book) }.join("theme");
    let editions = EDITIONS.iter().filter_map(|name| Theme::built_in().get_dir(name));
    let mut files: Vec<&File> = editions.flat_map(files_in).collect();
    let is_in = |file: &File, name: &PathBuf| file.path().starts_with(name);
    if let Some(name) = only.iter().find(|name| !files.iter().any(|file| is_in(file, name))) {
        let names: Vec<_> = files.iter().map(|file| file.path().to_string_lossy()).collect();
        let fix = suggest(&names, &name.to_string_lossy());
        return Err(Fault::in_file(name, "there is no such template", fix));
    }
    files.retain(|file| only.is_empty() || only.iter().any(|name| is_in(file, name)));
    let mut folders = files.iter().flat_map(|file| file.path().ancestors().skip(1));
    let place = |within: &Path| folder.join(within).components().collect::<PathBuf>();
    if let Some(link) = folders.find(|within| place(within).is_symlink()) {
        let message = "this is a link, which could lead anywhere";
        return Err(Fault::in_file(&place(link), message, "put a folder in its place"));
    }
    for file in files {
        let path = folder.join(file.path());
        terminal::say(match create(&path, file.contents_utf8().unwrap_or_default())? {
            true => format!("wrote {}", path.display()),
            false => format!("kept {}, which was there already", path.display()),
        });
    }
    terminal::say("next: change what you like, and delete the files that you leave alone");
    Ok(())
}
