//! Hidato: the numbers from 1 up make a chain, in which each touches the next.

use crate::budget::Charge;
use crate::diagram::{Mark, Role, Scene};
use crate::engines::constraints::{Constraint, Value};
use crate::input::{Shape, Table, key};
use crate::kinds::grid::cells::{Cell, Cells, SIDES_AND_CORNERS};
use crate::kinds::grid::genre::{Breach, Genre, Grid};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::numbers::{self, NumberRules, Numbers};
use crate::kinds::grid::picture::Signs;
use crate::kinds::grid::{draw, latin, picture};
use crate::text::{Phrase, fixed_words};

pub const GENRE: Genre = Genre {
    name: "hidato",
    title: word::hidato_title,
    keys: &[key(
        "clues",
        Shape::Many(&Shape::Words),
        "A picture of the given numbers, with `#` for a hole.",
    )],
    words: word::ALL,
    example: "\
# A line for each row. `.` is an empty cell, and `#` is a hole that gets no number.
clues = '''
1  .  .  5
.  3  6  .
12 .  8  .
15 .  .  #
'''
",
    read,
};

fixed_words! {
    hidato_title = "Hidato";
    hidato_rules = "Fill the empty white cells so that the grid holds each number from 1 to {highest} once. Each number must touch the next one, at a side or at a corner, so that they make one chain.";
    hidato_once = "each number from 1 to {highest} must be used once";
    hidato_touch = "{value} must touch {next}";
}

/// The rules grow as the square of this.
const MOST_NUMBERS: usize = 400;
/// About what the rules take for one number in one cell.
const BYTES_TO_A_PLACE: usize = 700;

#[derive(Clone)]
struct Hidato {
    highest: Value,
}

fn read(table: Table) -> Option<Box<dyn Grid>> {
    // `None` is a hole.
    let read =
        |sign: &str| if sign == "#" { Some(None) } else { (numbers::GIVENS.read)(sign).map(Some) };
    let expected = "a number from 1 up, `.` for an empty cell, or `#` for a hole";
    let field = table.require("clues", "'''…'''")?;
    let cells = picture::read(field, None, Signs { expected, read: &read })?;
    let count = cells.items.iter().flatten().count();
    field.at_most(MOST_NUMBERS, count, "cells for numbers")?;
    if count == 0 {
        return field.fail("every cell is a hole", "write `.` for an empty cell");
    }
    let givens = Cells::from_fn(cells.size, |cell| cells[cell].flatten());
    let numbers = Numbers::new(givens, |cell| if cells[cell].is_some() { count } else { 0 });
    Some(numbers.with(Hidato { highest: count as Value }))
}

fn touch(value: Value) -> Phrase {
    word::hidato_touch.with("value", value).with("next", value + 1)
}

impl NumberRules for Hidato {
    const EASY_EFFORT: f64 = 2.0;

    fn instructions(&self, _: &Numbers) -> Vec<Phrase> {
        vec![word::hidato_rules.with("highest", self.highest)]
    }

    fn constrain(&self, numbers: &Numbers, model: &mut Model) {
        let cells: Vec<Cell> = numbers.cells().collect();
        // Rules that would not fit in the memory allowed are never built.
        let mut charge = Charge::default();
        charge.add(cells.len() * cells.len() * BYTES_TO_A_PLACE);
        let differ = Constraint::AllDifferent(numbers.variables(&cells));
        model.rule(word::hidato_once.with("highest", self.highest), cells.clone(), [differ]);
        let needs = |cell, here, beside| {
            let around = numbers.size().neighbours(cell, &SIDES_AND_CORNERS);
            let around = around.map(|other| numbers.variable(other).is(beside));
            Constraint::AnyOf(
                [numbers.variable(cell).is_not(here)].into_iter().chain(around).collect(),
            )
        };
        for value in 1..self.highest {
            let both_ways = |&cell| [needs(cell, value, value + 1), needs(cell, value + 1, value)];
            let could_hold =
                |cell: &Cell| numbers.givens[*cell].is_none_or(|it| it == value || it == value + 1);
            model.rule(
                touch(value),
                numbers.cells().filter(could_hold),
                cells.iter().flat_map(both_ways),
            );
        }
    }

    fn check(&self, numbers: &Numbers, filled: &Cells<Value>) -> Result<(), Breach> {
        let mut chain: Vec<Cell> = numbers.cells().collect();
        if let Some(pair) = latin::repeat(&chain, filled) {
            let rule = word::hidato_once.with("highest", self.highest);
            return Err(Breach { cells: pair.into(), rule });
        }
        chain.sort_by_key(|&cell| filled[cell]);
        let is_apart = |pair: &&[Cell]| {
            pair[0].row.abs_diff(pair[1].row) > 1 || pair[0].column.abs_diff(pair[1].column) > 1
        };
        match chain.windows(2).find(is_apart) {
            Some(pair) => Err(Breach { cells: pair.to_vec(), rule: touch(filled[pair[0]]) }),
            None => Ok(()),
        }
    }

    fn backdrop(&self, numbers: &Numbers, _is_full: bool) -> Scene {
        let mark = |(cell, &given): (Cell, &Option<Value>)| match given {
            _ if !numbers.holds_number(cell) => Some(draw::fill(Role::Black, cell)),
            // By custom the ends of the chain stand out, if they are given.
            Some(end) if end == 1 || end == self.highest => {
                Some(Mark::circle(Role::Shade, draw::centre(cell), 0.46))
            }
            _ => None,
        };
        let mut scene = numbers.ruled();
        scene.backdrop.extend(numbers.givens.iter().filter_map(mark));
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::{Budget, Limit};
    use crate::kinds::grid::cells::Size;
    use crate::kinds::grid::testing;

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let keys = |random: &mut fastrand::Rng| {
            let size = Size { rows: random.usize(2..=3), columns: 3 };
            let mut clues = Cells::from_fn(size, |index| match random.u8(..3) {
                _ if size.index(index) >= 5 - random.usize(..2) => "#".into(),
                0 => random.usize(1..=6).to_string(),
                _ => ".".into(),
            });
            random.shuffle(&mut clues.items);
            format!("clues = '''\n{}'''", picture::write(&clues))
        };
        testing::compare_with_brute_force(&GENRE, keys, testing::every_filling);
    }

    #[test]
    fn rules_that_would_not_fit_are_not_built() {
        let picture = picture::write(&Cells::from_fn(Size { rows: 20, columns: 20 }, |_| "."));
        let grid = testing::grid(&GENRE, &format!("clues = '''{picture}'''"));
        let built = Budget::new(20 << 20, 1, None).watch(|| Ok(Model::of(&*grid).rules.len()));
        assert_eq!(built, Err(Limit::Memory(20 << 20)));
    }

    #[test]
    fn too_many_numbers_are_refused() {
        let picture = picture::write(&Cells::from_fn(Size { rows: 21, columns: 21 }, |_| "."));
        let errors = testing::refusal(&GENRE, &format!("clues = '''{picture}'''"));
        assert!(errors.contains("limit of 400"), "{errors}");
    }
}
