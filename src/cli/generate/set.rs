//! One set of a genre, whether the command line or a recipe asks for it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::options::{self, Options};
use crate::book;
use crate::cli::exit::{Exit, wrong};
use crate::cli::limits::Limits;
use crate::cli::out_file::OutFile;
use crate::cli::{terminal, tools};
use crate::input::{Fault, Field, Key, Log, Root, Table, and_list, find_name};
use crate::kinds::KINDS;
use crate::puzzle::{Generated, Generator, ORDER_SETTINGS, Order, Reading};

pub const USUAL_SEED: u64 = 1;

/// Something that a kind can generate.
pub struct Genre {
    pub name: &'static str,
    /// All that an order for it may set.
    pub settings: Vec<Key>,
    generator: &'static Generator,
}

fn genres() -> impl Iterator<Item = Genre> {
    KINDS.iter().flat_map(|kind| &kind.generator).flat_map(|generator| {
        let genre = move |(name, own): (_, Vec<Key>)| Genre {
            name,
            settings: [ORDER_SETTINGS, &own].concat(),
            generator,
        };
        (generator.names)().into_iter().map(genre)
    })
}

pub fn names() -> Vec<&'static str> {
    genres().map(|genre| genre.name).collect()
}

pub fn list_of_names() -> String {
    format!("The genres are {}.", and_list(&names()))
}

pub fn find(name: &str) -> Option<Genre> {
    genres().nth(find_name(&names(), &name.trim().replace([' ', '_'], "-"))?)
}

/// The fingerprints of the puzzles in these files and folders.
pub fn avoided(paths: &[PathBuf], limits: &Limits) -> Result<BTreeSet<u64>, Exit> {
    let (puzzles, mut faults) =
        book::puzzles_in(paths, limits.root.as_deref(), Reading::WithoutWords);
    faults.retain(Fault::is_error);
    terminal::faults(&faults);
    if !faults.is_empty() {
        return Err(Exit::Wrong);
    }
    let (budget, mut all) = (limits.budget(), BTreeSet::new());
    budget.allow(limits.time);
    for puzzle in &puzzles {
        let found = budget.watch(|| puzzle.content.tools().fingerprints(&budget));
        all.extend(found.map_err(|limit| tools::report_halt(limit.into(), &puzzle.path))?);
    }
    Ok(all)
}

pub fn from_options(
    genre: &Genre,
    options: &Options,
    out: &OutFile,
    mut avoided: BTreeSet<u64>,
    limits: &Limits,
) -> Result<(), Exit> {
    let names: Vec<&str> = genre.settings.iter().map(|key| key.name).collect();
    options.allow_only(&names, genre.name)?;
    let seed = options.number("seed", u64::MAX)?.unwrap_or(USUAL_SEED);
    out.check_is_free()?;
    let log = Log::default();
    let document = options.document(&log);
    let settings = document.as_ref().and_then(|it| Field::new(it, &log).table(&genre.settings));
    let make = |settings| Job { genre, settings, seed, root: None, out }.make(&mut avoided, limits);
    let made = settings.ok_or(Exit::Wrong).and_then(make);
    options::report(&log.finish());
    made?.write(out)
}

pub struct Job<'a> {
    pub genre: &'a Genre,
    pub settings: Table<'a>,
    pub seed: u64,
    pub root: Option<&'a Root>,
    pub out: &'a OutFile,
}

/// A set that is ready to be written.
pub struct Made {
    text: String,
    grades: Vec<u8>,
    notes: Vec<String>,
}

impl Job<'_> {
    /// The new puzzles are added to `avoided`.
    pub fn make(&self, avoided: &mut BTreeSet<u64>, limits: &Limits) -> Result<Made, Exit> {
        let &Self { genre, settings, seed, root, out } = self;
        let budget = limits.budget();
        budget.allow(limits.time);
        let order = Order { name: genre.name, settings, seed, avoided, root, budget: &budget };
        let generated = budget.watch(|| (genre.generator.generate)(&order));
        let Generated { set, grades, fingerprints, notes } =
            generated.map_err(|halt| tools::report_halt(halt, &out.path))?;
        avoided.extend(fingerprints);
        let text = set.file_text(&self.origin());
        let text =
            text.map_err(|message| wrong(&out.path, message, "ask for fewer, in several files"))?;
        Ok(Made { text, grades, notes })
    }

    fn origin(&self) -> String {
        // A file's name may be a path on the author's computer, and a message may be a secret.
        let shown = ["count", "size", "grade"].into_iter().filter_map(|name| {
            Some(format!("--{name} {} ", self.settings.get(name)?.node().inline()))
        });
        let (name, shown, seed) = (self.genre.name, shown.collect::<String>(), self.seed);
        match self.root {
            Some(_) => {
                format!("Made by `puzzlebook generate` from a recipe, with the seed {seed}.")
            }
            None => format!("Made by `puzzlebook generate {name}` with {shown}--seed {seed}."),
        }
    }
}

impl Made {
    pub fn write(&self, out: &OutFile) -> Result<(), Exit> {
        out.write(&self.text)?;
        let of_grade = |grade: u8| {
            let count = self.grades.iter().filter(|&&it| it == grade).count();
            (count > 0).then(|| format!("{count} of grade {grade}"))
        };
        let tally: Vec<String> = (1..=5).filter_map(of_grade).collect();
        let (path, count) = (out.path.display(), self.grades.len());
        terminal::say(format!("wrote {path}: {count} puzzle(s), {}", and_list(&tally)));
        self.notes.iter().for_each(|note| terminal::say(format!("note: {note}")));
        Ok(())
    }
}
