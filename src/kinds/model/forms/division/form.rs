//! A division as unknowns, in words and as a picture.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::draw::{letter, scene};
use super::polyomino::{Polyomino, Square};
use super::region::{GAP, Region, read_picture};
use super::rule::{PieceRule, Wanted};
use crate::budget::{Budget, Limit};
use crate::engines::bits::Bits;
use crate::input::Field;
use crate::kinds::model::forms::form::{
    Aim, Form, Only, Picture, Search, Symmetry, Unknowns, Visit,
};
use crate::kinds::model::forms::measure::{self, Span, best_by_value, list, measure, narrowed};
use crate::text::{Words, fixed_words, word as common};

fixed_words! {
    division_shape = "A shape of {count} squares, {columns} wide and {rows} high.";
    division_marks = "{mark} is on {squares}.";
    division_pieces = "It is divided into {count} pieces. Row by row, with a letter for each piece: {rows}." | "It is left in one piece.";
}

pub struct Division {
    pub region: Region,
    pub pieces: Span,
    pub rule: Box<dyn PieceRule>,
}

impl Division {
    fn areas(&self) -> Span {
        1..=self.region.squares.len()
    }

    /// `piece`, `pieces`, `largest` and `smallest`. Pieces are numbered in reading order.
    fn assignment(&self, pieces: &[Bits]) -> Vec<i64> {
        let (mut pieces, mut values) = (pieces.to_vec(), vec![0; self.region.squares.len()]);
        pieces.sort_by_key(|piece| piece.first());
        for (piece, number) in pieces.iter().zip(1..) {
            piece.iter().for_each(|square| values[square] = number);
        }
        let areas = || pieces.iter().map(|piece| piece.len() as i64);
        values.extend([
            pieces.len() as i64,
            areas().max().unwrap_or(0),
            areas().min().unwrap_or(0),
        ]);
        values
    }

    fn pieces(&self, assignment: &[i64]) -> Vec<Bits> {
        let numbers = &assignment[..self.region.squares.len()];
        let mut pieces =
            vec![Bits::default(); numbers.iter().copied().max().unwrap_or(0) as usize + 1];
        numbers
            .iter()
            .enumerate()
            .for_each(|(square, &number)| pieces[number as usize].insert(square));
        pieces.retain(|piece| !piece.is_empty());
        pieces
    }

    /// This leaves out the rule, whose check may be a search and so needs a budget.
    fn check_pieces(&self, pieces: &[Bits]) -> Result<(), String> {
        let is_scattered = |piece: &&Bits| piece.parts(&self.region.neighbours).count() != 1;
        if let Some(&piece) = pieces.iter().find(is_scattered) {
            return Err(format!("{} is not in one part", self.region.called(piece)));
        }
        if !self.pieces.contains(&pieces.len()) {
            let (count, wanted) = (pieces.len(), measure::in_words(&self.pieces));
            return Err(format!("the number of pieces is {count}, and must be {wanted}"));
        }
        Ok(())
    }

    fn rows(&self, solution: &[i64]) -> Vec<String> {
        let (rows, columns) = self.region.shape_of(self.region.ground.all()).size();
        let word = |row, column| match self.region.place_of(Square { row, column, is_dark: false })
        {
            Some(square) => letter(solution[square] as usize - 1),
            None => GAP.into(),
        };
        let row = |row| (0..columns).map(|column| word(row, column)).collect::<Vec<_>>().join(" ");
        (0..rows).map(row).collect()
    }
}

impl Form for Division {
    fn unknowns(&self) -> Vec<Unknowns> {
        vec![
            list("piece", self.region.squares.len(), *self.pieces.end()),
            measure("pieces", &self.pieces),
            measure("largest", &self.areas()),
            measure("smallest", &self.areas()),
        ]
    }

    fn values(&self) -> Vec<(String, String)> {
        self.region.ground.values()
    }

    fn check(&self, assignment: &[i64]) -> Result<(), String> {
        let pieces = self.pieces(assignment);
        self.check_pieces(&pieces)?;
        self.rule.check(&self.region, &pieces)?;
        let is_measured = self.assignment(&pieces) == assignment;
        is_measured.then_some(()).ok_or_else(|| "the numbers do not match the pieces".into())
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        self.region.ground.symmetries()
    }

    fn image(&self, symmetry: usize, assignment: &[i64]) -> Vec<i64> {
        let turn = &self.region.ground.turns[symmetry];
        let pieces: Vec<Bits> = self.pieces(assignment).into_iter().map(|it| turn.of(it)).collect();
        self.assignment(&pieces)
    }

    fn search(&self) -> Option<&dyn Search> {
        Some(self)
    }

    fn read_answer(&self, field: Field) -> Option<Result<Vec<i64>, String>> {
        let picture = read_picture(field)?;
        let outline = |squares: &mut dyn Iterator<Item = Square>| {
            Polyomino::new(squares.map(|square| Square { is_dark: false, ..square }))
        };
        if outline(&mut picture.iter().map(|it| it.0))
            != outline(&mut self.region.squares.iter().copied())
        {
            let fix = "write its piece's letter for each square of the shape, and `.` for each gap";
            return field.fail("this picture is not of the puzzle's shape", fix);
        }
        let first_alike = |name| picture.iter().position(|it| it.1 == name).unwrap_or(0) as i64;
        let pieces = self.pieces(&picture.iter().map(|it| first_alike(it.1)).collect::<Vec<_>>());
        Some(self.check_pieces(&pieces).map(|()| self.assignment(&pieces)))
    }

    fn write_answer(&self, solution: &[i64]) -> String {
        self.rows(solution).join("\n")
    }

    fn in_words(&self, _solution: &[i64], _words: &Words) -> String {
        String::new()
    }

    fn picture(&self, solution: Option<&[i64]>, words: &Words) -> Option<Picture> {
        let (region, pieces) = (&self.region, solution.map(|solution| self.pieces(solution)));
        let (rows, columns) = region.shape_of(region.ground.all()).size();
        let shape = word::division_shape.with("count", region.squares.len());
        let mut phrases = vec![shape.with("rows", rows).with("columns", columns)];
        phrases.extend(region.marks.iter().map(|(mark, &squares)| {
            let squares = words.list(&region.ground.names(squares), common::and);
            word::division_marks.with("mark", mark).with("squares", squares)
        }));
        phrases.extend(solution.zip(pieces.as_ref()).map(|(solution, pieces)| {
            word::division_pieces
                .with("count", pieces.len())
                .with("rows", self.rows(solution).join("; "))
        }));
        let mut sentences: Vec<String> = phrases.into_iter().map(|it| words.say(it)).collect();
        sentences.push(self.rule.description(solution.is_some(), words));
        let scene = scene(&self.rule.figures(region, pieces.as_deref()));
        Some(Picture { scene, description: sentences.join(" ").trim_end().into() })
    }
}

impl Search for Division {
    fn each_solution(
        &self,
        only: Only,
        budget: &Arc<Budget>,
        visit: Visit,
    ) -> Result<ControlFlow<()>, Limit> {
        let spans =
            narrowed("pieces", &self.pieces, only).zip(narrowed("largest", &self.areas(), only));
        let Some((pieces, largest)) = spans else { return Ok(Continue(())) };
        let wanted = Wanted { pieces, largest };
        budget.watch(|| {
            Ok(self.rule.each(&self.region, &wanted, &mut |pieces| {
                let largest = pieces.iter().map(|piece| piece.len()).max().unwrap_or(0);
                if wanted.largest.contains(&largest) {
                    visit(&self.assignment(pieces))
                } else {
                    Continue(())
                }
            }))
        })
    }

    fn count(&self, only: Only, budget: &Arc<Budget>) -> Option<Result<u128, Limit>> {
        only.is_none_or(|(name, _)| name == "pieces").then_some(())?;
        let Some(pieces) = narrowed("pieces", &self.pieces, only) else { return Some(Ok(0)) };
        budget.watch(|| Ok(self.rule.count(&self.region, &pieces))).transpose()
    }

    fn best(
        &self,
        name: &str,
        aim: Aim,
        budget: &Arc<Budget>,
    ) -> Option<Result<Option<Vec<i64>>, Limit>> {
        let spans = [("pieces", self.pieces.clone()), ("largest", self.areas())];
        let (_, span) = spans.into_iter().find(|it| it.0 == name)?;
        Some(best_by_value(self, (name, &span), aim, budget))
    }
}
