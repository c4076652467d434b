//! Making sets of new grids.
//!
//! A genre's `Setter` drafts one puzzle at a time, aiming at a grade. It is not believed: each draft
//! is read as a file would be, solved by steps and graded afresh, and is kept only if it is new and
//! its grade is wanted.

mod bitmap;
mod caging;
mod collect;
mod draft;
mod filling;
mod fingerprint;
mod givens;
mod likeness;
mod mask;
mod partitions;
mod revising;
mod setter;
mod setters;
mod settings;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod thinning;
mod winding;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::keys::HEADING;
use super::puzzle::GridPuzzle;
use crate::budget::{Budget, Limit, in_parallel};
use crate::engines::random::{mixed, mixed_text};
use crate::puzzle::{Generated, Generator, Halt, NewSet, Order};
use collect::Collector;
use setter::{Brief, Maker};
use setters::MAKERS;

pub const GENERATOR: Generator = Generator {
    names: || MAKERS.iter().map(|maker| (maker.genre.name, settings::of(maker))).collect(),
    generate,
};

fn maker_of(genre: &str) -> &'static Maker {
    MAKERS.iter().find(|maker| maker.genre.name == genre).expect("every genre has a maker")
}

fn generate(order: &Order) -> Result<Generated, Halt> {
    let maker = maker_of(order.name);
    let (size, count, grades) =
        (settings::size(maker, order.settings), order.count(), order.grades());
    let appearance = settings::Appearance::read(order.settings);
    let (Some(size), Some(count), Some(grades), Some(appearance)) =
        (size, count, grades, appearance)
    else {
        return Err(Halt::Logged);
    };
    if !draft::read(maker.genre, maker.genre.example).grid.is_solved_by_steps() {
        order.settings.refuse(&["hints", "worked"], "this genre is not solved by steps");
        if order.settings.field().log().has_errors() {
            return Err(Halt::Logged);
        }
    }
    let setter = (maker.prepare)(&Brief { size, count, order }).ok_or(Halt::Logged)?;
    let shared_keys = setter.shared_keys();
    // Other genres, variants and volumes must not be cut from the same filled grids.
    let seed = order.avoided.iter().fold(order.seed, |seed, &avoided| mixed(seed ^ avoided));
    let seed = seed ^ mixed_text(&format!("{} {shared_keys}", order.name));
    let collector = Collector { maker, setter: &*setter, size, seed, order };
    let collected = match (setter.subjects(), count) {
        (Some(subjects), _) => collector.one_for_each(subjects, grades)?,
        (None, Some(count)) => collector.graded(count, grades)?,
        (None, None) => {
            order.settings.field().error("`count` is missing", "say how many puzzles to make");
            return Err(Halt::Logged);
        }
    };
    let puzzles = &collected.puzzles;
    let claim = |(index, puzzle): (usize, &draft::Accepted)| {
        format!("grade = {}\n{}{}", puzzle.level(), appearance.claim_keys(index), puzzle.keys)
    };
    let set = NewSet {
        title: appearance
            .title
            .clone()
            .unwrap_or_else(|| setter.title().unwrap_or(maker.genre.title.english.into())),
        source: None,
        rules: format!(
            "[{HEADING}]\ngenre = \"{}\"\n{}{shared_keys}",
            order.name,
            appearance.file_keys()
        ),
        claims: puzzles.iter().enumerate().map(claim).collect(),
    };
    let mut said = BTreeSet::new();
    let notes = puzzles.iter().flat_map(|it| &it.notes).filter(|note| said.insert(*note)).cloned();
    Ok(Generated {
        set,
        grades: puzzles.iter().map(draft::Accepted::level).collect(),
        fingerprints: puzzles.iter().map(|puzzle| puzzle.fingerprint).collect(),
        notes: notes.chain(collected.notes).collect(),
    })
}

/// One for each grid of the file that has a solution.
pub fn fingerprints(puzzle: &GridPuzzle, budget: &Arc<Budget>) -> Result<Vec<u64>, Limit> {
    let maker = maker_of(puzzle.genre.name);
    let share = || Ok(budget.share(budget.jobs()));
    let found = in_parallel(budget.jobs(), puzzle.claims.len(), share, |share, index| {
        budget.tick("puzzles read", index as u64)?;
        draft::fingerprint_of(maker, &puzzle.claims[index].instance, share)
    })?;
    Ok(found.into_iter().flatten().collect())
}
