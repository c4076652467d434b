//! A grid's solution as steps in words, and a first hint.

use std::sync::Arc;

use super::engines::{reasoner, solutions};
use super::statements::{Speaker, variables};
use super::{Text, word};
use crate::budget::{Budget, Limit};
use crate::engines::constraints::Value;
use crate::engines::steps::{Ending, Step, Technique};
use crate::kinds::grid::cells::Cell;
use crate::kinds::grid::genre::Grid;
use crate::kinds::grid::model::Model;

#[derive(Debug, Clone, PartialEq)]
pub struct Explanation {
    /// What to say before the first step, so that the steps can be read.
    pub legend: Vec<Text>,
    /// For each blank, what the puzzle itself puts there.
    pub start: Vec<Option<Value>>,
    /// These hold in every solution. A puzzle with no solution has none.
    pub steps: Vec<WorkedStep>,
    /// There is one if there is a step.
    pub hint: Option<Hint>,
    pub conclusion: Conclusion,
}

#[derive(Debug, Clone, PartialEq)]
pub struct WorkedStep {
    /// `technique_name` has its name.
    pub technique: Technique,
    /// The cells of its rules, and of the facts that it uses.
    pub look_at: Vec<Cell>,
    /// What the reader can write, as the number of a blank and its value.
    pub settles: Vec<(usize, Value)>,
    /// The candidates that the reader can cross off, in the same form.
    pub excludes: Vec<(usize, Value)>,
    pub sentences: Vec<Text>,
}

/// Where to start and why, without what to write.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub sentences: Vec<Text>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conclusion {
    Solved,
    /// There is one solution, but the steps that were found within the bounds do not reach it.
    Unfinished,
    NoSolution,
    SeveralSolutions,
}

impl Conclusion {
    /// What to say after the last step.
    pub fn sentence(self) -> Text {
        let word = match self {
            Self::Solved => word::steps_solved,
            Self::Unfinished => word::steps_unfinished,
            Self::NoSolution => word::steps_no_solution,
            Self::SeveralSolutions => word::steps_several,
        };
        Text::sentence(word, [])
    }
}

impl Explanation {
    /// What is written after so many steps, for `Grid::scene`.
    pub fn written_after(&self, steps: usize) -> Vec<Option<Value>> {
        let mut written = self.start.clone();
        for &(blank, value) in self.steps.iter().take(steps).flat_map(|step| &step.settles) {
            written[blank] = Some(value);
        }
        written
    }
}

/// `model` is that of `grid`.
pub fn explain(model: &Model, grid: &dyn Grid, budget: &Arc<Budget>) -> Result<Explanation, Limit> {
    let reasoner = reasoner(model, budget)?;
    let outline = reasoner.outline(Technique::LongChain, &|_| true)?;
    let solutions = solutions(model, grid, &outline.written, budget)?;
    let only = if let [only] = &solutions[..] { Some(&only[..]) } else { None };
    let mut walkthrough = reasoner.walk_through(only)?;
    let conclusion = match solutions.len() {
        0 => Conclusion::NoSolution,
        1 if walkthrough.ending == Ending::Filled => Conclusion::Solved,
        1 => Conclusion::Unfinished,
        _ => Conclusion::SeveralSolutions,
    };
    if conclusion == Conclusion::NoSolution {
        walkthrough.steps.clear();
    }
    let (speaker, found) = (Speaker::new(model, grid), &walkthrough.steps);
    let steps: Vec<_> = found.iter().map(|step| worked(&speaker, step)).collect();
    let first_to_settle = steps.iter().position(|step| !step.settles.is_empty());
    let hint = first_to_settle.map(|first| Hint { sentences: speaker.hint(&found[..=first]) });
    let mut legend = vec![Text::sentence(word::steps_legend, [])];
    if found.iter().any(|step| !step.background.is_empty()) {
        legend.push(Text::sentence(word::steps_legend_numbers, []));
    }
    Ok(Explanation { legend, start: walkthrough.start, steps, hint, conclusion })
}

fn worked(speaker: &Speaker, step: &Step) -> WorkedStep {
    let changes = speaker.cells_of(variables(&step.conclusions));
    let mut look_at = speaker.cells_of(variables(&step.known));
    look_at.extend(
        step.rules.iter().flat_map(|&rule| &speaker.model.rules[rule].cells).chain(&changes),
    );
    look_at.sort_unstable();
    look_at.dedup();
    let entries = |is_equal| {
        let alike = step.conclusions.iter().filter(|literal| literal.is_equal == is_equal);
        alike.map(|literal| (literal.variable.0, literal.value)).collect()
    };
    let (settles, excludes, sentences) = (entries(true), entries(false), speaker.sentences(step));
    WorkedStep { technique: step.technique, look_at, settles, excludes, sentences }
}
