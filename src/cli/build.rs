//! `puzzlebook build`.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::exit::Exit;
use super::limits::Checking;
use super::paths::usual_book;
use super::pipeline::{self, Editions, Stopped};
use super::terminal;
use crate::book::Book;
use crate::book::design::{self, Design, Paper, Profile, Stock, Style};
use crate::input::Fault;
use crate::publish::Edition;
use crate::publish::site::Site;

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
    /// Make only book.epub and its cover, or add them to --pdf, --site or --print
    #[arg(long, conflicts_with = "worksheet")]
    epub: bool,
    /// Make only worksheet.pdf and answers.pdf, on A4 or Letter paper
    #[arg(long, conflicts_with_all = ["pdf", "site", "print", "trim", "stock"])]
    worksheet: bool,
    #[command(flatten)]
    checking: Checking,
    #[command(flatten, next_help_heading = "PDF and print")]
    printing: Printing,
}

/// Each setting overrides the key of the same name in `book.toml`.
#[derive(Args)]
struct Printing {
    /// Make only interior.pdf and cover.pdf, for this printer or for printing at home
    #[arg(long, value_name = "PROFILE", conflicts_with = "site", value_parser = choice(design::PROFILES, &Profile::ALL))]
    print: Option<Profile>,
    /// The page size of the printed book, such as 6x9 [default: the paper, or 6x9]
    #[arg(long, value_name = "SIZE", value_parser = Paper::parse)]
    trim: Option<Paper>,
    /// The printer's paper, which decides the spine [default: white]
    #[arg(long, value_parser = choice(design::STOCKS, &Stock::ALL))]
    stock: Option<Stock>,
    /// The page size of book.pdf: a4, a5, letter, 6x9 or 148x210mm [default: 6x9]
    #[arg(long, value_name = "SIZE", value_parser = Paper::parse)]
    paper: Option<Paper>,
    /// The look of the PDF and the cover [default: classic]
    #[arg(long, value_parser = choice(design::STYLES, &Style::ALL))]
    theme: Option<Style>,
    /// Set everything in type of 16 pt or more
    #[arg(long)]
    large_print: bool,
    /// Also write the Typst files that the templates gave, for work on a theme
    #[arg(long, conflicts_with = "site")]
    keep_typst: bool,
}

fn choice<T: Copy + Send + Sync>(
    names: &'static [&'static str],
    values: &'static [T],
) -> impl TypedValueParser<Value = T> {
    let index = |name: String| names.iter().position(|known| *known == name).unwrap_or(0);
    PossibleValuesParser::new(names).map(move |name| values[index(name)])
}

impl Printing {
    fn apply(&self, design: &mut Design) {
        design.print = self.print.or(design.print);
        design.trim = self.trim.or(design.trim);
        design.paper = self.paper.or(design.paper);
        design.stock = self.stock.unwrap_or(design.stock);
        design.style = self.theme.unwrap_or(design.style);
        design.large_print |= self.large_print;
    }
}

pub fn run(arguments: &Arguments) -> Exit {
    let Err(stopped) = build(arguments) else { return Exit::Success };
    terminal::note("no book was written");
    stopped.exit
}

fn build(arguments: &Arguments) -> Result<(), Stopped> {
    let folder = arguments.out.as_deref().unwrap_or(Path::new(USUAL_FOLDER));
    if arguments.out.is_none() && folder.is_symlink() {
        let message = "this is a link, which could lead anywhere";
        return Err(
            vec![Fault::in_file(folder, message, "remove it, or name it with --out")].into()
        );
    }
    let path = arguments.book.clone().unwrap_or_else(usual_book);
    let mut output = pipeline::run(&path, &arguments.checking, |book| {
        arguments.printing.apply(&mut book.manifest.design);
        editions(arguments, book)
    })?;
    output.share_pdf_with_site();
    let written = output.write(folder).map_err(|fault| vec![fault])?;
    written.iter().for_each(|path| terminal::say(format!("wrote {}", path.display())));
    Ok(())
}

fn editions(arguments: &Arguments, book: &Book) -> Result<Editions, Fault> {
    if arguments.worksheet {
        return Ok(vec![worksheet(arguments, book)?]);
    }
    let names_another = arguments.pdf || arguments.site || arguments.printing.print.is_some();
    let wants_epub = arguments.epub || (book.manifest.design.ebook.is_wanted && !names_another);
    let epub = if wants_epub { epub(arguments, book)? } else { None };
    if arguments.epub && !names_another {
        return Ok(epub.into_iter().collect());
    }
    let pdf = if arguments.site { None } else { pdf(arguments, book)? };
    let site =
        Site { links_to_pdf: pdf.is_some(), jobs: arguments.checking.limits.budget().jobs() };
    let wants_site = !arguments.pdf && arguments.printing.print.is_none();
    Ok(pdf.into_iter().chain(wants_site.then(|| Box::new(site) as _)).chain(epub).collect())
}

#[cfg(feature = "pdf")]
fn epub(arguments: &Arguments, _: &Book) -> Result<Option<Box<dyn Edition>>, Fault> {
    let jobs = arguments.checking.limits.budget().jobs();
    Ok(Some(Box::new(crate::publish::epub::Epub { jobs })))
}

/// The e-book's cover and diagrams are drawn by the libraries that make the PDF.
#[cfg(not(feature = "pdf"))]
fn epub(arguments: &Arguments, book: &Book) -> Result<Option<Box<dyn Edition>>, Fault> {
    let message = "this copy of puzzlebook was built without the `pdf` feature, and makes no EPUB";
    let fault = Fault::in_file(&book.file(), message, "install it with its default features");
    if arguments.epub {
        return Err(fault);
    }
    terminal::note(fault.into_warning());
    Ok(None)
}

#[cfg(feature = "pdf")]
fn pdf(arguments: &Arguments, book: &Book) -> Result<Option<Box<dyn Edition>>, Fault> {
    let Printing { print, trim, stock, keep_typst, .. } = arguments.printing;
    match book.manifest.design.print {
        None if trim.is_some() || stock.is_some() => {
            return Err(Fault::in_file(
                &book.file(),
                "--trim and --stock are for a printed book, and no printer is named",
                "add --print kdp, or size book.pdf with --paper",
            ));
        }
        Some(Profile::A4 | Profile::Letter | Profile::Booklet) if trim.is_some() => {
            let message = "at home the paper decides the size of a page, and not --trim";
            terminal::note(Fault::in_file(&book.file(), message, "leave it out").into_warning());
        }
        _ => {}
    }
    Ok(Some(Box::new(crate::publish::pdf::Pdf { for_screen: print.is_none(), keep_typst })))
}

#[cfg(feature = "pdf")]
fn worksheet(arguments: &Arguments, book: &Book) -> Result<Box<dyn Edition>, Fault> {
    let Printing { paper, keep_typst, .. } = arguments.printing;
    if paper.is_some_and(|paper| !paper.is_about(Paper::A4) && !paper.is_about(Paper::LETTER)) {
        let message = "a worksheet is printed on A4 or Letter paper";
        return Err(Fault::in_file(&book.file(), message, "use --paper a4 or --paper letter"));
    }
    Ok(Box::new(crate::publish::pdf::Worksheet { keep_typst }))
}

#[cfg(not(feature = "pdf"))]
fn without_pdf(book: &Book) -> Fault {
    Fault::in_file(
        &book.file(),
        "this copy of puzzlebook was built without the `pdf` feature, and makes no PDF",
        "install it with its default features, or ask for the site alone with --site",
    )
}

#[cfg(not(feature = "pdf"))]
fn worksheet(_: &Arguments, book: &Book) -> Result<Box<dyn Edition>, Fault> {
    Err(without_pdf(book))
}

#[cfg(not(feature = "pdf"))]
fn pdf(arguments: &Arguments, book: &Book) -> Result<Option<Box<dyn Edition>>, Fault> {
    let fault = without_pdf(book);
    if arguments.pdf || arguments.printing.print.is_some() {
        return Err(fault);
    }
    terminal::note(fault.into_warning());
    Ok(None)
}
