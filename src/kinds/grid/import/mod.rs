//! Reads grids from other programs' files, for `puzzlebook import`.
//!
//! Nothing is dropped in silence. Text that is no part of a grid is kept as a name or a comment,
//! or else it is reported.

mod address;
mod crossword;
mod found;
mod html;
mod lines;
mod non;
mod sudoku;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::genre::Genre;
use super::genres::GENRES;
use super::instance::Instance;
use super::keys::HEADING;
use super::model::Model;
use super::reasoning;
use crate::budget::Budget;
use crate::input::{Fault, Field, Log, Node, Source};
use crate::puzzle::{Importer, NewSet};
use crossword::{ipuz, puz};
use found::{FoundGrid, FoundGrids, ImportedGrid, has_extension};

const FORMATS: &str = "Sudokus (a puzzle on each line, .sdk or CSV), nonograms (.non), crosswords (.ipuz or .puz), or puzz.link addresses";

/// For each grid.
const GRADING_TIME: Duration = Duration::from_secs(10);

pub const IMPORTER: Importer = Importer {
    formats: FORMATS,
    recognises,
    read: read_as_set,
    recognises_binary: puz::recognises,
    read_binary: |path, bytes, log| crossword::new_set(puz::read(bytes), path, log),
};

fn read_as_set(source: &Arc<Source>, budget: &Arc<Budget>, log: &Log) -> Option<NewSet> {
    if ipuz::recognises(&source.text) {
        return crossword::new_set(ipuz::read(&source.text), &source.path, log);
    }
    let Imported { genre, title, source, grids } = read(source, log)?;
    let claim = |grid: &ImportedGrid| {
        let grade = grade_of(genre, grid, budget).map(|level| format!("grade = {level}\n"));
        grid.to_toml() + &grade.unwrap_or_default()
    };
    Some(NewSet {
        title: title.unwrap_or_else(|| genre.title.english.into()),
        source,
        rules: format!("[{HEADING}]\ngenre = \"{}\"\n", genre.name),
        claims: grids.iter().map(claim).collect(),
    })
}

/// `None` unless the grid has exactly one solution. It is also `None` if grading takes too long.
fn grade_of(genre: &Genre, grid: &ImportedGrid, budget: &Arc<Budget>) -> Option<u8> {
    let grid = Instance::parse(genre, &grid.keys, &Log::default())?.grid;
    budget.allow(Some(GRADING_TIME));
    let grade = budget.watch(|| reasoning::grade(&Model::of(&*grid), &*grid, budget));
    Some(grade.ok()??.level)
}

pub struct Imported {
    pub genre: &'static Genre,
    pub title: Option<String>,
    /// Who made the grids and where they come from, if that is the same for all of them.
    pub source: Option<String>,
    /// In the order of the file. There is at least one.
    pub grids: Vec<ImportedGrid>,
}

type Reader = fn(&Arc<Source>, &Log) -> FoundGrids;

fn reader_for(source: &Source) -> Option<Reader> {
    let text = &source.text;
    // JSON, XML and our own files can all hold lines that look like rows of a grid.
    let is_toml = |line: &str| ["[grid]", "[[claim]]"].contains(&line.trim());
    if text.trim_start().starts_with(['{', '<']) && !address::recognises(text)
        || text.lines().any(is_toml)
    {
        None
    } else if non::recognises(text) {
        Some(non::read)
    } else if address::recognises(text) {
        Some(address::read)
    } else if sudoku::recognises(text) || has_extension(source, &["sdk", "sdm", "ss"]) {
        Some(sudoku::read)
    } else {
        has_extension(source, &["non", "nonpack"]).then_some(non::read)
    }
}

fn recognises(source: &Source) -> bool {
    ipuz::recognises(&source.text) || reader_for(source).is_some()
}

fn read(source: &Arc<Source>, log: &Log) -> Option<Imported> {
    let FoundGrids { title, mut grids } =
        reader_for(source).map(|read| read(source, log)).unwrap_or_default();
    if grids.is_empty() && !log.has_errors() {
        let fix = format!("give a file of {FORMATS}");
        log.push(Fault::in_file(&source.path, "there is no grid here that can be imported", fix));
    }
    Importer::require_room(grids.len(), source, log)?;
    let genre = only_genre(&grids, log)?;
    for found in grids.iter().take_while(|_| !log.is_full()) {
        confirm_readable(genre, &found.grid, log);
    }
    let credits = grids[0].credits.clone();
    let is_shared = grids.iter().all(|found| found.credits == credits);
    if !is_shared {
        grids.iter_mut().for_each(|found| found.grid.comments.append(&mut found.credits));
    }
    let title = title.or_else(|| grids[0].grid.name.clone().filter(|_| grids.len() == 1));
    (!log.has_errors()).then(|| Imported {
        genre,
        title,
        source: (is_shared && !credits.is_empty()).then(|| credits.join("; ")),
        grids: grids.into_iter().map(|found| found.grid).collect(),
    })
}

fn only_genre(grids: &[FoundGrid], log: &Log) -> Option<&'static Genre> {
    let first = grids.first()?;
    let mut met = vec![first.genre];
    for FoundGrid { genre, grid, .. } in grids {
        if !met.contains(genre) {
            met.push(genre);
            let message = format!(
                "this grid's genre is {genre}, but that of line {} is {}, and a set has only one genre",
                first.grid.place.line(),
                first.genre
            );
            let fix =
                format!("move the {genre} grids to a file of their own, and import each file");
            log.push(Fault::at(&grid.place, message, fix));
        }
    }
    let genre = GENRES.iter().find(|genre| genre.name == first.genre);
    Some(*genre.expect("the readers name only our genres")).filter(|_| met.len() == 1)
}

/// Reads the keys as `verify` will, so that a grid past its genre's limits is refused here.
fn confirm_readable(genre: &Genre, grid: &ImportedGrid, log: &Log) {
    let trial = Log::default();
    let read = || {
        let document = Node::parse(&Source::new(Path::new(""), &grid.all_keys()), &trial)?;
        let instance = Instance::of_document(genre, &document.without(&["answer"]), &trial)?;
        instance.grid.read_answer(Field::new(&document, &trial).child("answer")?)
    };
    read();
    for Fault { message, fix, .. } in trial.finish().into_iter().filter(Fault::is_error) {
        log.push(Fault::at(&grid.place, format!("this grid cannot be imported: {message}"), fix));
    }
}
