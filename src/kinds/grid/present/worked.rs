//! A grid's worked solution, from the steps that a person would take.

use std::sync::Arc;

use super::outcome::Outcome;
use super::pictures::compacted;
use crate::budget::{Budget, Limit};
use crate::diagram::{Mark, Role, Scene, xy};
use crate::engines::constraints::Value;
use crate::engines::steps::Technique;
use crate::input::Fault;
use crate::kinds::grid::cells::{Cell, Size};
use crate::kinds::grid::draw;
use crate::kinds::grid::genre::Spot;
use crate::kinds::grid::instance::Instance;
use crate::kinds::grid::reasoning::{
    self, Explanation, Notation, Text, WorkedStep, technique_name,
};
use crate::kinds::grid::search::Trouble;
use crate::presentation::{Presenter, Stage, Worked, WorkedLine};
use crate::text::{Word, Words, fixed_words};

fixed_words! {
    grid_worked = "Step by step";
    grid_worked_problem = "Number {number}, step by step";
    grid_after_step = "After step {step}";
    grid_row_label = "r{row}";
    grid_column_label = "c{column}";
    grid_new_is_grey = "In each diagram, the cells that have just been filled in are grey.";
    grid_new_is_marked = "In each diagram, the cells that have just been settled have a mark in one corner.";
    grid_described_stage = "{caption}. The puzzle, with all that the steps so far have settled.";
}

const MEMORY: usize = 2 << 30;
/// A diagram follows at least this many steps, and more in a long solution.
const STEPS_TO_A_STAGE: usize = 7;
const USUAL_STAGES: usize = 12;
const LABEL_SIZE: f64 = 0.42;

/// For a grid that is proved to have one solution. Each step is checked against that solution.
pub fn explanation(outcome: &Outcome) -> Result<Explanation, Fault> {
    let solution = outcome.solution.as_ref().expect("a proof of one solution gives it");
    let (instance, place) = (&outcome.claim.instance, &outcome.claim.header.place);
    // The steps bound their own work, so that a book is the same on every machine.
    let explanation = steps(instance, &Budget::new(MEMORY, 1, None)).map_err(|limit| {
        let message = format!("the steps of this grid cannot be worked out: {limit}");
        Fault::at(place, message, "leave out `hints` and `worked` for it")
    })?;
    if !are_true(&explanation, solution) {
        let (message, fix) = Trouble::apology("a step goes against the solution");
        return Err(Fault::at(place, message, fix));
    }
    Ok(explanation)
}

pub fn steps(instance: &Instance, budget: &Arc<Budget>) -> Result<Explanation, Limit> {
    budget.watch(|| reasoning::explain(&instance.model(), &*instance.grid, budget))
}

pub fn are_true(explanation: &Explanation, solution: &[Value]) -> bool {
    explanation.steps.iter().all(|step| {
        step.settles.iter().all(|&(blank, value)| solution[blank] == value)
            && step.excludes.iter().all(|&(blank, value)| solution[blank] != value)
    })
}

/// `number` is that of the problem, if the grid is one.
pub fn worked(
    instance: &Instance,
    explanation: &Explanation,
    number: Option<usize>,
    presenter: &mut Presenter,
) -> Worked {
    let (words, steps) = (presenter.words, &explanation.steps);
    let highlight = Highlight::of(instance, &explanation.written_after(steps.len()));
    let mut stages = Vec::new();
    let mut done = 0;
    for end in stage_ends(steps) {
        let line = |index: usize| WorkedLine {
            number: index + 1,
            technique: words.say(technique_name(steps[index].technique)),
            text: Text::paragraph(&steps[index].sentences, words),
        };
        let mut scene = instance.scene(explanation.written_after(end));
        let blanks = instance.grid.blanks();
        for &(blank, _) in steps[done..end].iter().flat_map(|step| &step.settles) {
            if let Spot::In(cell) = blanks[blank].spot {
                highlight.draw(cell, &mut scene);
            }
        }
        label_lines(&mut scene, instance.grid.size(), words);
        let caption = words.say(word::grid_after_step.with("step", end));
        let description = words.say(word::grid_described_stage.with("caption", &caption));
        let diagram = presenter.diagram(compacted(scene), caption, description);
        stages.push(Stage { steps: (done..end).map(line).collect(), diagram });
        done = end;
    }
    let legend = [Text::paragraph(&explanation.legend, words)].into_iter();
    Worked {
        heading: match number {
            Some(number) => words.say(word::grid_worked_problem.with("number", number)),
            None => words.say(word::grid_worked),
        },
        legend: legend
            .chain(highlight.legend().map(|it| words.say(it)))
            .collect::<Vec<_>>()
            .join(" "),
        stages,
        ending: explanation.conclusion.sentence().say(words),
    }
}

/// After how many steps each diagram comes. A hard step gets one before it, to be followed on.
fn stage_ends(steps: &[WorkedStep]) -> Vec<usize> {
    let longest = STEPS_TO_A_STAGE.max(steps.len() / USUAL_STAGES);
    let (mut ends, mut start) = (Vec::new(), 0);
    for (index, step) in steps.iter().enumerate() {
        let has_news = steps[start..index].iter().any(|step| !step.settles.is_empty());
        let is_hard = step.technique > Technique::Arrangements;
        let is_due = index - start >= if is_hard { longest / 3 } else { longest };
        if has_news && is_due && (is_hard || steps.len() - index > longest / 3) {
            ends.push(index);
            start = index;
        }
    }
    ends.extend((!steps.is_empty()).then_some(steps.len()));
    ends
}

/// How a diagram shows which cells are new.
#[derive(Clone, Copy)]
enum Highlight {
    Grey,
    /// For a grid in which grey means something else.
    Corner,
    /// The reader draws lines, and fills no cells.
    None,
}

impl Highlight {
    fn of(instance: &Instance, solved: &[Option<Value>]) -> Self {
        let scene = instance.scene(solved.to_vec());
        let has_grey = scene.backdrop.iter().chain(&scene.marks).any(|it| it.role == Role::Shade);
        match instance.grid.notation() {
            _ if !instance.grid.blanks().iter().any(|it| matches!(it.spot, Spot::In(_))) => {
                Self::None
            }
            Notation::Symbols(_) if !has_grey => Self::Grey,
            _ => Self::Corner,
        }
    }

    fn legend(self) -> Option<Word> {
        match self {
            Self::Grey => Some(word::grid_new_is_grey),
            Self::Corner => Some(word::grid_new_is_marked),
            Self::None => None,
        }
    }

    fn draw(self, cell: Cell, scene: &mut Scene) {
        let corner = |role, side: f64| {
            let points = [xy(1.0 - side, 0.0), xy(1.0, 0.0), xy(1.0, side)];
            Mark::polygon(role, points.map(|point| draw::corner(cell) + point))
        };
        match self {
            Self::Grey => scene.backdrop.insert(0, draw::fill(Role::Shade, cell)),
            Self::Corner => scene.marks.extend([corner(Role::Paper, 0.42), corner(Role::Ink, 0.3)]),
            Self::None => {}
        }
    }
}

/// Names the rows on the right and the columns below, clear of any clues outside the frame.
fn label_lines(scene: &mut Scene, size: Size, words: &Words) {
    let far = scene.corners.1;
    let label = |word: Word, cell: Cell, centre| {
        Mark::text(Role::Ink, centre, &words.say(cell.named_in(word)), LABEL_SIZE, 0.95)
    };
    for cell in size.column(0) {
        scene.marks.push(label(word::grid_row_label, cell, xy(far.x + 0.45, draw::centre(cell).y)));
    }
    for cell in size.row(0) {
        scene.marks.push(label(
            word::grid_column_label,
            cell,
            xy(draw::centre(cell).x, far.y + 0.3),
        ));
    }
    scene.corners.1 = far + xy(0.95, 0.65);
}
