//! What must be true of every genre, tried on its example.

use std::collections::BTreeSet;

use super::{GENRES, words};
use crate::diagram::{Mark, Primitive, Xy, xy};
use crate::engines::constraints::Value;
use crate::kinds::grid::genre::Grid;
use crate::kinds::grid::model::Model;
use crate::kinds::grid::testing;
use crate::text::{Phrase, Words};

/// Each genre's name, its example, and the example's one solution.
fn examples() -> impl Iterator<Item = (&'static str, Box<dyn Grid>, Vec<Value>)> {
    GENRES.iter().map(|genre| {
        let grid = testing::grid(genre, genre.example);
        let mut solutions = testing::solutions(&*grid);
        assert_eq!(solutions.len(), 1, "the solutions of the example of {}", genre.name);
        (genre.name, grid, solutions.pop_first().unwrap())
    })
}

fn assert_is_ready_to_print(phrase: &Phrase) {
    assert!(words().any(|word| *word == phrase.word), "{} is not listed", phrase.word.name);
    assert!(!phrase.to_string().contains(['{', '}']), "a blank is left in: {phrase}");
}

/// The top left and bottom right of the most that a mark can cover.
fn extent(mark: &Mark) -> Vec<Xy> {
    let around = |centre: Xy, reach: Xy| vec![centre - reach, centre + reach];
    match &mark.primitive {
        Primitive::Circle(centre, radius) | Primitive::Artwork(centre, radius, _) => {
            around(*centre, xy(*radius, *radius))
        }
        Primitive::Polygon(points) | Primitive::Line(points) | Primitive::Arrow(points) => {
            points.clone()
        }
        Primitive::Text(text) => {
            around(text.centre, xy(Mark::width_in_ems(&text.text), 0.75) * (text.room / 2.0))
        }
    }
}

#[test]
fn the_one_solution_of_each_example_passes_the_plain_check() {
    for (name, grid, solution) in examples() {
        assert_eq!(grid.check(&solution), Ok(()), "{name}");
    }
}

#[test]
fn any_change_to_a_solution_is_a_breach_even_to_a_value_that_is_no_choice() {
    for (name, grid, solution) in examples() {
        let size = grid.size();
        let mut fillings = vec![vec![Value::MAX; solution.len()], vec![0; solution.len()]];
        for (index, blank) in grid.blanks().into_iter().enumerate() {
            let too_large = blank.choices.last().unwrap() + 1;
            for value in blank.choices.into_iter().chain([0, too_large, Value::MAX]) {
                fillings.push([&solution[..index], &[value], &solution[index + 1..]].concat());
            }
        }
        for filling in fillings.iter().filter(|&filling| *filling != solution) {
            let Err(breach) = grid.check(filling) else { panic!("{name} accepts {filling:?}") };
            let on_grid =
                breach.cells.iter().all(|it| it.row < size.rows && it.column < size.columns);
            assert!(on_grid && !breach.cells.is_empty(), "{name}: {breach:?}");
            assert_is_ready_to_print(&breach.rule);
        }
    }
}

#[test]
fn no_two_genres_or_fixed_words_have_the_same_name() {
    let mut names = BTreeSet::new();
    let singulars =
        words().filter(|word| word.singular.is_some()).map(|it| format!("{}_one", it.name));
    let genres = GENRES.iter().map(|genre| genre.name.to_owned());
    for name in words().map(|word| word.name.to_owned()).chain(singulars).chain(genres) {
        assert!(names.insert(name.clone()), "{name} is used twice");
    }
}

#[test]
fn every_blank_in_the_words_is_filled() {
    for (name, grid, solution) in examples() {
        let rules = Model::of(&*grid).rules.into_iter().map(|rule| rule.words);
        rules.chain(grid.instructions()).for_each(|phrase| assert_is_ready_to_print(&phrase));
        let english = Words::default();
        for text in [grid.describe(&english), grid.describe_solution(&solution, &english)] {
            assert!(text.ends_with('.') && !text.contains(['{', '}']), "{name}: {text}");
        }
    }
}

#[test]
fn scenes_stay_within_their_corners_and_a_puzzle_keeps_every_clue() {
    for (name, grid, solution) in examples() {
        for count in [0, solution.len() / 2, solution.len()] {
            let entry = |(index, &value)| (index < count).then_some(value);
            let scene = grid.scene(&solution.iter().enumerate().map(entry).collect::<Vec<_>>());
            let (near, far) = scene.corners;
            for mark in scene.backdrop.iter().chain(&scene.marks) {
                let is_inside =
                    |at: Xy| (near.x..=far.x).contains(&at.x) && (near.y..=far.y).contains(&at.y);
                assert!(extent(mark).into_iter().all(is_inside), "{name}: {mark:?}");
                let is_optional = matches!(&mark.primitive, Primitive::Text(text) if text.optional);
                assert!(count > 0 || !is_optional, "{name}: {mark:?}");
            }
        }
    }
}

#[test]
fn a_further_clue_keeps_the_solution() {
    for (name, grid, solution) in examples() {
        for clue in grid.size().cells().filter_map(|cell| grid.with_clue(&solution, cell)) {
            assert_eq!(clue.grid.check(&solution), Ok(()), "{name}: {}", clue.edit);
            assert!(testing::solutions(&*clue.grid).contains(&solution), "{name}: {}", clue.edit);
        }
    }
}
