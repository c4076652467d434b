//! Altering a puzzle a little at a time, and keeping each change that brings it nearer to a grade.
//! This serves the genres whose clues cannot simply be taken away.

use std::sync::Arc;

use super::draft;
use super::setter::{Attempt, Draft};
use crate::budget::{Budget, Limit};
use crate::engines::random::Random;
use crate::engines::steps::{Ending, Technique};
use crate::kinds::grid::cells::Cell;
use crate::kinds::grid::genre::Genre;
use crate::kinds::grid::reasoning::{self, Grade};

/// How many alterations may be refused for each one that is tried out.
const PROPOSALS: usize = 30;

/// A solution, and the clues that go with it.
pub trait Sketch: Sized {
    const GENRE: &'static Genre;

    /// As lines of TOML.
    fn keys(&self) -> String;

    /// A small random change at or about `cell`. `None` if that change would break a rule.
    fn altered(&self, cell: Cell, random: &mut Random) -> Option<Self>;

    /// The hardest step that a puzzle of this grade may need.
    fn hardest(grade: u8) -> Technique {
        reasoning::hardest_technique(grade).min(Technique::Chain)
    }
}

/// How far steps get with a puzzle.
pub struct Progress {
    /// The cells at each blank that they leave unwritten.
    pub stuck: Vec<Cell>,
    /// If they finish it.
    pub grade: Option<Grade>,
    cells: Vec<Cell>,
}

impl Progress {
    pub fn of<S: Sketch>(
        sketch: &S,
        hardest: Technique,
        budget: &Arc<Budget>,
    ) -> Result<Self, Limit> {
        let instance = draft::read(S::GENRE, &sketch.keys());
        let (model, size) = (instance.model(), instance.grid.size());
        let outline = reasoning::reasoner(&model, budget)?.outline(hardest, &|_| true)?;
        let blanks = instance.grid.blanks().into_iter().zip(&outline.written);
        let unwritten = blanks.filter(|(_, value)| value.is_none());
        Ok(Self {
            stuck: unwritten.flat_map(|(blank, _)| blank.spot.cells(size)).flatten().collect(),
            grade: (outline.ending == Ending::Filled).then(|| Grade::of(&outline, &*instance.grid)),
            cells: size.cells().collect(),
        })
    }

    /// Less is nearer.
    fn distance(&self, grade: u8) -> (usize, f64) {
        let aim = f64::from(grade) + 0.5;
        (self.stuck.len(), self.grade.map_or(0.0, |it| (it.score - aim).abs()))
    }
}

/// Tries out at most `changes` alterations, until steps of at most the attempt's grade solve it.
pub fn until_solved<S: Sketch>(
    sketch: S,
    changes: usize,
    attempt: &mut Attempt,
) -> Result<Option<S>, Limit> {
    let grade = attempt.grade;
    revise(sketch, changes, grade.min(3), |level| level <= grade, attempt)
}

/// The same, until it has just that grade. A puzzle that ends at another grade is still drafted.
pub fn to_grade<S: Sketch>(
    sketch: Option<S>,
    changes: usize,
    attempt: &mut Attempt,
) -> Result<Option<Draft>, Limit> {
    let (Some(sketch), grade) = (sketch, attempt.grade) else { return Ok(None) };
    let revised = revise(sketch, changes, grade, |level| level == grade, attempt)?;
    Ok(revised.map(|sketch| sketch.keys().into()))
}

fn revise<S: Sketch>(
    mut sketch: S,
    changes: usize,
    grade: u8,
    suits: impl Fn(u8) -> bool,
    Attempt { random, budget, .. }: &mut Attempt,
) -> Result<Option<S>, Limit> {
    // Chains are slow where much is unwritten, so they wait until easier steps have nearly finished.
    let hardest = |so_far: &Progress| match 4 * so_far.stuck.len() <= so_far.cells.len() {
        true => S::hardest(grade),
        false => S::hardest(grade.min(3)),
    };
    let mut best = Progress::of(&sketch, S::hardest(grade.min(3)), budget)?;
    for _ in 0..changes {
        if best.grade.is_some_and(|it| suits(it.level)) {
            break;
        }
        let cells = if best.stuck.is_empty() { &best.cells } else { &best.stuck };
        let propose = |_| sketch.altered(*random.pick(cells)?, random);
        let Some(next) = (0..PROPOSALS).find_map(propose) else { break };
        let progress = Progress::of(&next, hardest(&best), budget)?;
        if progress.distance(grade) <= best.distance(grade) {
            (sketch, best) = (next, progress);
        }
    }
    Ok(best.grade.map(|_| sketch))
}
