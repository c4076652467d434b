//! Where a command looks for the book, and how it adds a file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::book::MANIFEST;
use crate::files;
use crate::input::Fault;

/// `puzzles/`, unless there is none or it is only a part of the book in the current folder.
pub fn usual_book() -> PathBuf {
    let has_book = |folder: &str| Path::new(folder).join(MANIFEST).exists();
    let is_a_part = has_book(".") && !has_book("puzzles");
    if Path::new("puzzles").is_dir() && !is_a_part { "puzzles" } else { "." }.into()
}

/// Makes the file and its folders. Returns false, and writes nothing, if the name is taken.
pub fn create(path: &Path, contents: &str) -> Result<bool, Fault> {
    let failure = |error: io::Error| {
        Fault::in_file(path, format!("cannot be written: {error}"), "choose another folder")
    };
    path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(failure)?;
    match files::create(path, contents.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        written => written.map(|()| true).map_err(failure),
    }
}
