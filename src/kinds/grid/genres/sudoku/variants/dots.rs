//! Kropki dots: white between consecutive numbers, and black between a number and its double.

use std::collections::BTreeMap;

use super::neighbours::{LATER_SIDES, pairs};
use super::{Layers, Reader, Variant};
use crate::diagram::{Mark, Role};
use crate::engines::constraints::Value;
use crate::input::Field;
use crate::kinds::grid::cells::{Cell, Cells, naming_both};
use crate::kinds::grid::draw;
use crate::kinds::grid::genre::Breach;
use crate::kinds::grid::genres::sudoku::word;
use crate::kinds::grid::model::Model;
use crate::kinds::grid::numbers::Numbers;
use crate::text::{Phrase, Words};

const RADIUS: f64 = 0.115;

#[derive(Clone, Copy, PartialEq)]
enum Dot {
    White,
    Black,
}

struct Dots {
    /// The cells of each pair are in reading order.
    between: BTreeMap<[Cell; 2], Dot>,
    are_all_shown: bool,
}

pub(super) fn read(reader: &mut Reader) -> Option<()> {
    let mut between = BTreeMap::new();
    let outcomes = [("white_dots", Dot::White), ("black_dots", Dot::Black)].map(|(key, dot)| {
        reader.each(key, |item| match between.insert(read_pair(reader, item)?, dot) {
            Some(_) => item.fail("these two cells have a dot already", "keep one of the two dots"),
            None => Some(()),
        })
    });
    let are_all_shown = reader.flag("all_dots")?;
    if are_all_shown || !between.is_empty() {
        reader.add(Dots { between, are_all_shown });
    }
    outcomes.iter().all(Option::is_some).then_some(())
}

fn read_pair(reader: &Reader, field: Field) -> Option<[Cell; 2]> {
    match reader.cells(field)?[..] {
        [(a, _), (b, _)] if a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1 => {
            Some([a.min(b), a.max(b)])
        }
        _ => field.fail(
            "a dot stands between two cells that share a side",
            "write a pair for each dot, as in [\"r1c1 r1c2\", \"r3c3 r4c3\"]",
        ),
    }
}

impl Dots {
    /// The pairs of cells that the dots say something about, each with its dot if it has one.
    fn clues<'a>(
        &'a self,
        numbers: &'a Numbers,
    ) -> impl Iterator<Item = ([Cell; 2], Option<Dot>)> + 'a {
        let with_dot =
            pairs(numbers, LATER_SIDES).map(|pair| (pair, self.between.get(&pair).copied()));
        with_dot.filter(|(_, dot)| dot.is_some() || self.are_all_shown)
    }
}

fn rule(pair: [Cell; 2], dot: Option<Dot>) -> Phrase {
    let word = match dot {
        Some(Dot::White) => word::sudoku_white_dot,
        Some(Dot::Black) => word::sudoku_black_dot,
        None => word::sudoku_no_dot,
    };
    naming_both(word, pair)
}

impl Variant for Dots {
    fn instructions(&self) -> Vec<Phrase> {
        let matters = |dot| self.are_all_shown || self.between.values().any(|&it| it == dot);
        let sentences = [
            (word::sudoku_white_dot_rules, matters(Dot::White)),
            (word::sudoku_black_dot_rules, matters(Dot::Black)),
            (word::sudoku_all_dots_rules, self.are_all_shown),
            (word::sudoku_some_dots_rules, !self.are_all_shown),
        ];
        sentences.into_iter().filter(|it| it.1).map(|it| it.0.into()).collect()
    }

    fn constrain(&self, numbers: &Numbers, model: &mut Model) {
        let white = |a: Value, b: Value| a + 1 == b || b + 1 == a;
        let black = |a: Value, b: Value| 2 * a == b || 2 * b == a;
        for (pair, dot) in self.clues(numbers) {
            let allows = |a, b| match dot {
                Some(Dot::White) => white(a, b),
                Some(Dot::Black) => black(a, b),
                None => !white(a, b) && !black(a, b),
            };
            model.clue(rule(pair, dot), pair, numbers.relate(pair, allows));
        }
    }

    fn check(&self, numbers: &Numbers, filled: &Cells<Value>) -> Result<(), Breach> {
        for (pair, dot) in self.clues(numbers) {
            let (a, b) = (filled[pair[0]], filled[pair[1]]);
            let (smaller, difference) = (a.min(b), a.abs_diff(b));
            let is_kept = match dot {
                Some(Dot::White) => difference == 1,
                Some(Dot::Black) => difference == smaller,
                None => difference != 1 && difference != smaller,
            };
            if !is_kept {
                return Err(Breach { cells: pair.into(), rule: rule(pair, dot) });
            }
        }
        Ok(())
    }

    fn draw(&self, layers: &mut Layers) {
        for (&[first, second], &dot) in &self.between {
            let role = if dot == Dot::White { Role::White } else { Role::Black };
            layers.top.push(Mark::circle(
                role,
                (draw::centre(first) + draw::centre(second)) * 0.5,
                RADIUS,
            ));
        }
    }

    fn describe(&self, words: &Words) -> Vec<String> {
        let dot = |(&pair, &dot): (&[Cell; 2], &Dot)| match dot {
            Dot::White => naming_both(word::sudoku_white_dot_at, pair),
            Dot::Black => naming_both(word::sudoku_black_dot_at, pair),
        };
        let all = self.are_all_shown.then(|| word::sudoku_all_dots.into());
        self.between.iter().map(dot).chain(all).map(|sentence| words.say(sentence)).collect()
    }
}
