//! Killer Sudoku: the numbers in each cage differ, and add up to its total.

use std::sync::Arc;

use super::sudoku::variants::{Layers, Variant, with_variant_keys};
use super::sudoku::{Layout, Sudoku};
use crate::engines::constraints::{Constraint, Value};
use crate::input::{Shape, Table, key};
use crate::kinds::grid::cages::Cages;
use crate::kinds::grid::cells::{Cell, Cells};
use crate::kinds::grid::genre::{Breach, Genre, Grid};
use crate::kinds::grid::latin;
use crate::kinds::grid::model::Model;
use crate::kinds::grid::numbers::{GIVENS, Numbers};
use crate::kinds::grid::picture::{self, Signs};
use crate::kinds::grid::regions::Regions;
use crate::text::{Phrase, Words, fixed_words};

pub const GENRE: Genre = Genre {
    name: "killer",
    title: word::killer_title,
    keys: with_variant_keys![
        key(
            "regions",
            Shape::Many(&Shape::Words),
            "A picture with the name of each cell's cage, or `.` for none."
        ),
        key(
            "clues",
            Shape::Many(&Shape::Words),
            "A picture with each cage's total in one of its cells."
        ),
        key(
            "givens",
            Shape::Many(&Shape::Words),
            "A picture of the given numbers, if there are any."
        ),
    ],
    words: word::ALL,
    example: "\
# Cells with the same name make a cage.
regions = '''
a a b b
c d d b
c e f f
e e g g
'''
# The total of each cage, in any one of its cells.
clues = '''
3 . 9 .
7 5 . .
. 6 5 .
. . 5 .
'''
",
    read,
};

fixed_words! {
    killer_title = "Killer Sudoku";
    killer_rules = "No number may be repeated within a dashed cage. Where a cage has a small number in its corner, the numbers in the cage must add up to it.";
    killer_total = "the cage that starts at row {row}, column {column} must hold different numbers that add up to {total}";
    killer_differ = "the cage that starts at row {row}, column {column} may not repeat a number";
}

struct Killer(Cages<Value>);

fn read(table: Table) -> Option<Box<dyn Grid>> {
    let [regions, clues] = ["regions", "clues"].map(|key| table.require(key, "'''…'''"));
    let totals =
        picture::read_square(clues?, Signs { expected: "a cage's total, or `.`", ..GIVENS })?;
    let layout = Layout::single(clues?, totals.size.rows)?;
    let givens = Numbers::read_givens(table.get("givens"), totals.size);
    let cages = Cages::new(Regions::read_with_gaps(regions?, &totals)?, &totals, clues?);
    let numbers = Numbers::square(givens?).with_cages();
    let sudoku = Sudoku::read(table, &numbers, layout)?;
    Some(numbers.with(sudoku.with_first(Arc::new(Killer(cages?)))))
}

fn rule(cells: &[Cell], total: Option<Value>) -> Phrase {
    match total {
        Some(total) => cells[0].named_in(word::killer_total).with("total", total),
        None => cells[0].named_in(word::killer_differ),
    }
}

impl Variant for Killer {
    fn instructions(&self) -> Vec<Phrase> {
        vec![word::killer_rules.into()]
    }

    fn constrain(&self, numbers: &Numbers, model: &mut Model) {
        for (cells, total) in self.0.iter() {
            let of = numbers.variables(cells);
            let constraint = match total {
                Some(total) => Constraint::Sum { of, total: total.into(), distinct: true },
                None => Constraint::AllDifferent(of),
            };
            model.clue(rule(cells, total), cells.to_vec(), [constraint]);
        }
    }

    fn check(&self, _: &Numbers, filled: &Cells<Value>) -> Result<(), Breach> {
        for (cells, total) in self.0.iter() {
            if let Some(pair) = latin::repeat(cells, filled) {
                return Err(Breach { cells: pair.into(), rule: rule(cells, None) });
            }
            let sum: Value = cells.iter().map(|&cell| filled[cell]).sum();
            if total.is_some_and(|total| total != sum) {
                return Err(Breach { cells: cells.to_vec(), rule: rule(cells, total) });
            }
        }
        Ok(())
    }

    fn draw(&self, layers: &mut Layers) {
        layers.over.extend(self.0.regions.cages());
        layers.over.extend(self.0.clue_marks(layers.is_full));
    }

    fn describe(&self, words: &Words) -> Vec<String> {
        self.0.describe(words)
    }
}

#[cfg(test)]
mod tests {
    use crate::kinds::grid::cells::{Cells, Size};
    use crate::kinds::grid::regions::Regions;
    use crate::kinds::grid::{picture, testing};

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let (size, squares) = (Size { rows: 4, columns: 4 }, testing::latin_squares(4));
        let keys = |random: &mut fastrand::Rng| {
            let hidden =
                Cells { size, items: vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1] };
            let largest = random.usize(2..=5);
            let names = testing::random_regions(random, size, largest);
            let [mut regions, mut clues] =
                [(); 2].map(|()| Cells::from_fn(size, |_| ".".to_owned()));
            for cells in Regions::new(size, |cell| Some(names[cell])).members {
                let sum: usize = cells.iter().map(|&cell| hidden[cell]).sum();
                let kind = random.usize(..12);
                if kind > 1 {
                    cells.iter().for_each(|&cell| regions[cell] = (names[cell] + 1).to_string());
                }
                if kind > 3 {
                    let total = sum + usize::from(random.usize(..20) == 0);
                    clues[cells[random.usize(..cells.len())]] = total.to_string();
                }
            }
            let more = ["", "givens = '1... ..1. .... ....'", "thermometers = 'r1c1 r1c2'"];
            let [regions, clues] = [regions, clues].map(|it| picture::write(&it));
            format!(
                "{}\nregions = '''\n{regions}'''\nclues = '''\n{clues}'''",
                more[random.usize(..3)]
            )
        };
        testing::compare_with_brute_force(&super::GENRE, keys, |_| squares.clone());
    }

    #[test]
    fn a_total_that_belongs_to_no_cage_is_refused() {
        let refusal = |clues| {
            testing::refusal(
                &super::GENRE,
                &format!("regions = 'aabb .... .... ....'\nclues = '{clues}'"),
            )
        };
        assert!(refusal("34.. .... .... ....").contains("row 1, column 2 has a second clue"));
        assert!(
            refusal("3... ..4. .... ....")
                .contains("row 2, column 3 has a clue, but is in no cage")
        );
    }

    #[test]
    fn zero_names_a_cage_only_if_it_has_a_total() {
        let keys = |regions: &str, clues: &str| {
            format!("regions = '{regions} .... .... ....'\nclues = '{clues} .... .... ....'")
        };
        for regions in ["aa00", "1100", "0aa0"] {
            let refusal = testing::refusal(&super::GENRE, &keys(regions, ".3.."));
            assert!(refusal.contains("has `0`, which could be no cage"), "{refusal}");
        }
        let solutions = |regions: &str| {
            testing::solutions(&*testing::grid(&super::GENRE, &keys(regions, ".3..")))
        };
        assert_eq!(solutions("00.."), solutions("aa.."));
    }
}
