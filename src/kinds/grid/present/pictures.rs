//! The diagrams of a grid, and of a genre's worked example.

use super::rules;
use super::words::word;
use crate::budget::Budget;
use crate::diagram::Scene;
use crate::engines::constraints::Value;
use crate::input::Log;
use crate::kinds::grid::genre::Genre;
use crate::kinds::grid::instance::Instance;
use crate::kinds::grid::search;
use crate::presentation::{Diagram, Example, Presenter};
use crate::puzzle::Rigour;
use crate::text::{Phrase, Word};

/// A web page writes each mark of a scene by itself, which is too heavy for more than these.
const MOST_SEPARATE_MARKS: usize = 300;
const MEMORY_FOR_AN_EXAMPLE: usize = 256 << 20;

pub fn compacted(mut scene: Scene) -> Scene {
    if scene.marks.len() > MOST_SEPARATE_MARKS {
        scene.backdrop.append(&mut scene.marks);
    }
    scene
}

pub fn puzzle(instance: &Instance, caption: String, presenter: &mut Presenter) -> Diagram {
    let description = instance.describe(presenter.words);
    let lists = instance.grid.lists(presenter.words);
    Diagram { lists, ..presenter.diagram(compacted(instance.puzzle_scene()), caption, description) }
}

pub fn solution(
    instance: &Instance,
    filling: &[Value],
    caption: Word,
    presenter: &mut Presenter,
) -> Diagram {
    let words = presenter.words;
    let caption = words.say(caption);
    let description = word::grid_described_solution
        .with("caption", &caption)
        .with("description", instance.grid.describe_solution(filling, words));
    presenter.diagram(compacted(instance.solution_scene(filling)), caption, words.say(description))
}

/// `of_grids` has the rules of each grid that the example stands before.
pub fn example(genre: &Genre, of_grids: &[Vec<Phrase>], presenter: &mut Presenter) -> Example {
    let (instance, filling) = solved_example(genre).expect("each genre's example has a solution");
    let words = presenter.words;
    let mut caption =
        vec![words.say(word::grid_example_caption.with("genre", words.say(genre.title)))];
    caption.extend(rules::of_example(&instance.instructions(), of_grids, words));
    Example {
        mention: presenter.mention(format!("the example of {}", genre.name)),
        puzzle: puzzle(&instance, words.say(word::grid_example), presenter),
        solution: solution(&instance, &filling, word::grid_example_solved, presenter),
        caption: caption.join(" "),
    }
}

fn solved_example(genre: &Genre) -> Option<(Instance, Vec<Value>)> {
    let instance = Instance::parse(genre, genre.example, &Log::default())?;
    let budget = Budget::new(MEMORY_FOR_AN_EXAMPLE, 1, None);
    let found = budget.watch(|| search::solutions(&instance, 1, Rigour::Usual, &budget)).ok()?;
    Some((instance, found.first_few.into_iter().next()?))
}
