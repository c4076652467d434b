//! `puzzlebook build`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::limits::Checking;
use super::report::{Format, Report};
use super::verify::usual_book;
use super::{Exit, terminal};
use crate::book::{self, Book, Model};
use crate::input::Problem;
use crate::publish::{self, Output};

const USUAL_FOLDER: &str = "output";

#[derive(Args)]
pub struct Arguments {
    /// A folder, a book.toml or one puzzle file [default: puzzles/, or else the current folder]
    book: Option<PathBuf>,
    /// Where to put the book [default: output]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Make only the PDF
    #[arg(long, conflicts_with = "site")]
    pdf: bool,
    /// Make only the web site
    #[arg(long)]
    site: bool,
    #[command(flatten)]
    checking: Checking,
}

/// The book and its model, if no claim is refuted or undecided; or else the report that says why not.
pub fn verified(path: Option<&Path>, checking: &Checking) -> Result<(Book, Model), Exit> {
    let (book, problems) =
        book::load(path.unwrap_or(&usual_book()), checking.limits.root.as_deref());
    let mut report = Report::new(Format::Quiet);
    report.add_problems(problems);
    let book = book.ok_or(Exit::Wrong)?;
    let checked = report.verify(&mut checking.verifier(None), book.puzzles());
    match report.finish() {
        Exit::Success => {
            let model = Model::new(&book, &checked);
            Ok((book, model))
        }
        failure => Err(failure),
    }
}

pub fn run(arguments: &Arguments) -> Exit {
    let built =
        verified(arguments.book.as_deref(), &arguments.checking).and_then(|(book, model)| {
            publish(arguments, &book, &model).map_err(|problems| {
                terminal::problems(&problems);
                Exit::Wrong
            })
        });
    built.inspect_err(|_| terminal::note("no book was written")).err().unwrap_or(Exit::Success)
}

fn publish(arguments: &Arguments, book: &Book, model: &Model) -> Result<(), Vec<Problem>> {
    let folder = arguments.out.as_deref().unwrap_or(Path::new(USUAL_FOLDER));
    if arguments.out.is_none() && folder.is_symlink() {
        return Err(vec![Problem::in_file(
            folder,
            "this is a link, which could lead anywhere",
            "remove it, or name it with --out",
        )]);
    }
    let mut output = Output::default();
    if !arguments.site {
        output.documents = publish::pdf::render(book, model)?;
    }
    if !arguments.pdf {
        let pdf = output.documents.get(Path::new("book.pdf")).map(Vec::as_slice);
        output.site =
            Some(publish::site::render(book, model, pdf, &arguments.checking.limits.budget())?);
    }
    let written = output.write(folder).map_err(|problem| vec![problem])?;
    written.iter().for_each(|path| terminal::say(format!("wrote {}", path.display())));
    Ok(())
}
