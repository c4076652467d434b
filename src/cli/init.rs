//! `puzzlebook init`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use include_dir::{Dir, include_dir};

use super::exit::{Exit, wrong};
use super::generate::recipe;
use super::limits::Limits;
use super::paths::create;
use super::terminal;
use crate::book::MANIFEST;

const RECIPE: &str = "recipe.toml";
/// The line of a built-in recipe that is given the book's own seed.
const SEED_LINE: &str = "\nseed = 1\n";

/// The files at the top make the small book, and each folder is a whole book for `--book`.
static BOOKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/init");
/// What every book gets, by its name in `BOOKS` and its name in the book.
const OF_EVERY_BOOK: [(&str, &str); 2] =
    [("gitignore", ".gitignore"), ("workflow.yml", ".github/workflows/book.yml")];

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for the book; it is made if it is not there
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write a whole book of new puzzles, with a recipe and settings for a printer
    #[arg(long, value_name = "KIND", value_parser = book_names())]
    book: Option<String>,
    /// The same seed gives the same puzzles [default: a new one, so that no two books are alike]
    #[arg(long, requires = "book")]
    seed: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N", requires = "book", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

fn book_names() -> PossibleValuesParser {
    BOOKS.dirs().filter_map(|book| book.path().to_str()).collect::<Vec<_>>().into()
}

pub fn run(arguments: &Arguments) -> Exit {
    if let Err(exit) = start_book(arguments) {
        return exit;
    }
    let folder = arguments.folder.display();
    terminal::say(format!("next: go into {folder}, and run `puzzlebook build`"));
    Exit::Success
}

/// The manifest is written last, so that a run which was cut short can simply be repeated.
fn start_book(Arguments { folder, book, seed, jobs }: &Arguments) -> Result<(), Exit> {
    if folder.join(MANIFEST).symlink_metadata().is_ok() {
        return Err(wrong(
            &folder.join(MANIFEST),
            "there is a book here already, so nothing was written",
            "name another folder, or add a puzzle to this book with `puzzlebook new`",
        ));
    }
    let book = book.as_ref().and_then(|name| BOOKS.get_dir(name)).unwrap_or(&BOOKS);
    let text_of = |path: &Path| {
        let text = BOOKS.get_file(path).and_then(|file| file.contents_utf8());
        text.expect("a built-in book is all text").replace("\r\n", "\n")
    };
    let seed_line =
        format!("\nseed = {}\n", seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000)));
    for path in book.files().map(|file| file.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match &*name {
            MANIFEST => {}
            name if OF_EVERY_BOOK.iter().any(|file| file.0 == name) => {}
            RECIPE => {
                write(&folder.join(RECIPE), &text_of(path).replacen(SEED_LINE, &seed_line, 1))?
            }
            name => write(&folder.join(name), &text_of(path))?,
        }
    }
    if book.contains(book.path().join(RECIPE)) {
        let run = recipe::Run {
            seed: *seed,
            existing: recipe::Existing::Keep,
            limits: &Limits::with_jobs(*jobs),
        };
        run.follow(&folder.join(RECIPE), BTreeSet::new())?;
    }
    for (built_in, name) in OF_EVERY_BOOK {
        write(&folder.join(name), &text_of(Path::new(built_in)))?;
    }
    write(&folder.join(MANIFEST), &text_of(&book.path().join(MANIFEST)))
}

fn write(path: &Path, text: &str) -> Result<(), Exit> {
    match create(path, text) {
        Ok(true) => terminal::say(format!("wrote {}", path.display())),
        Ok(false) => terminal::say(format!("kept {}, which was there already", path.display())),
        Err(fault) => {
            terminal::faults(&[fault]);
            return Err(Exit::Wrong);
        }
    }
    Ok(())
}
