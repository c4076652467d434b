//! A recipe: a file that lists the sets of a book, so that they can be made again.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use super::set::{self, Genre, Job, Made, USUAL_SEED};
use crate::book::MANIFEST;
use crate::cli::exit::Exit;
use crate::cli::limits::Limits;
use crate::cli::out_file::OutFile;
use crate::cli::terminal;
use crate::input::{Field, Key, Log, Node, Root, Shape, Source, Table, check_format, key, suggest};
use crate::puzzle::RECIPE_SETS;

const MOST_SETS: usize = 1000;

const KEYS: &[Key] = &[
    key("format", Shape::Number, "The version of the file format; 1 if left out."),
    key("seed", Shape::Number, "Another seed gives other puzzles in every set."),
    key(RECIPE_SETS, Shape::Any, "One set of puzzles."),
];
/// Those of a set, besides the settings of its genre.
const SET_KEYS: &[Key] = &[
    key("genre", Shape::Text, "What to make, such as \"sudoku\"."),
    key("out", Shape::Text, "The puzzle file to write, relative to the recipe."),
];

/// What to do about a set whose file is there already.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    Refuse,
    Replace,
    Keep,
}

pub struct Run<'a> {
    /// It takes the place of the recipe's.
    pub seed: Option<u64>,
    pub existing: Existing,
    pub limits: &'a Limits,
}

struct Planned<'a> {
    genre: Genre,
    settings: Table<'a>,
    seed: u64,
    out: OutFile,
}

impl Run<'_> {
    /// Nothing is written unless every set can be made. No set repeats a puzzle of another.
    pub fn follow(&self, recipe: &Path, avoided: BTreeSet<u64>) -> Result<(), Exit> {
        let log = Log::new(KEYS);
        let made = self.make(recipe, avoided, &log);
        terminal::faults(&log.finish());
        for (made, out) in made? {
            match self.existing == Existing::Keep && out.path.symlink_metadata().is_ok() {
                true => {
                    terminal::say(format!("kept {}, which was there already", out.path.display()))
                }
                false => made.write(&out)?,
            }
        }
        Ok(())
    }

    fn make(
        &self,
        recipe: &Path,
        mut avoided: BTreeSet<u64>,
        log: &Log,
    ) -> Result<Vec<(Made, OutFile)>, Exit> {
        let source = Source::read(recipe).map_err(|fault| log.push(fault)).ok();
        let document = source.and_then(|source| Node::parse(&source, log)).ok_or(Exit::Wrong)?;
        let plan = self.read(Field::new(&document, log), recipe);
        let plan = plan.filter(|_| !log.has_errors()).ok_or(Exit::Wrong)?;
        if self.existing == Existing::Refuse {
            plan.iter().try_for_each(|set| set.out.check_is_free())?;
        }
        let folder = recipe.parent().unwrap_or(Path::new(""));
        let root = Root::new(&[&[folder], self.limits.root.as_deref().as_slice()].concat());
        let make = |Planned { genre, settings, seed, out }| {
            let job = Job { genre: &genre, settings, seed, root: Some(&root), out: &out };
            let made = job.make(&mut avoided, self.limits).inspect_err(|_| {
                let line = settings.field().place().line();
                terminal::note(format!(
                    "stopped at the set on line {line} of {}",
                    recipe.display()
                ));
            })?;
            Ok((made, out))
        };
        plan.into_iter().map(make).collect()
    }

    fn read<'a>(&self, document: Field<'a>, recipe: &Path) -> Option<Vec<Planned<'a>>> {
        let top = check_format(document).and_then(|()| document.table(KEYS))?;
        let seed = self.seed.unwrap_or(top.or("seed", USUAL_SEED, read_seed)?);
        let mut taken = BTreeSet::from([recipe.to_owned(), recipe.with_file_name(MANIFEST)]);
        top.require(RECIPE_SETS, "{ genre = \"sudoku\" }")?.each_item(MOST_SETS, |field| {
            let genre = genre_of(field)?;
            let settings = field.table(&[SET_KEYS, &genre.settings].concat())?;
            let named = settings.require("out", "\"easy.toml\"")?;
            let path = out_path(named, recipe)?;
            if !taken.insert(path.clone()) {
                let message =
                    "this is the name of another set, of the recipe or of the book's file";
                return named.fail(message, "give each set a file of its own");
            }
            let seed = settings.or("seed", seed, read_seed)?;
            Some(Planned {
                genre,
                settings,
                seed,
                out: OutFile::new(path, self.existing == Existing::Replace),
            })
        })
    }
}

fn read_seed(field: Field) -> Option<u64> {
    field.number(0..=u64::MAX)
}

fn genre_of(set: Field) -> Option<Genre> {
    set.entries()?;
    let Some(field) = set.child("genre") else {
        return set.fail("`genre` is missing", "add one, such as `genre = \"sudoku\"`");
    };
    let name = field.text()?;
    set::find(name)
        .or_else(|| field.fail(format!("`{name}` is not a genre"), suggest(&set::names(), name)))
}

/// Someone else's recipe must not write outside its folder, nor anything but puzzle files.
fn out_path(field: Field, recipe: &Path) -> Option<PathBuf> {
    let name = PathBuf::from(field.text()?.trim().replace('\\', "/"));
    let folder = recipe.parent().unwrap_or(Path::new(""));
    let is_plain = name.components().all(|part| matches!(part, Component::Normal(_)));
    let mut steps = name.ancestors().filter(|step| !step.as_os_str().is_empty());
    if !is_plain || steps.any(|step| folder.join(step).is_symlink()) {
        let fix = "name a file beside the recipe, or in a folder below it, and not through a link";
        return field.fail("this may lead outside the recipe's folder", fix);
    }
    if name.extension().is_none_or(|it| it != "toml") {
        return field.fail("a puzzle file's name ends in .toml", "write it like \"easy.toml\"");
    }
    Some(folder.join(name))
}
