//! Pieces of the same shape and size, which share the marks equally.

use std::ops::ControlFlow;

use super::motions::motions;
use crate::engines::bits::{Bits, Found};
use crate::engines::cutting::Alike;
use crate::kinds::model::forms::division::draw::Figure;
use crate::kinds::model::forms::division::polyomino::Turning;
use crate::kinds::model::forms::division::region::Region;
use crate::kinds::model::forms::division::rule::{PieceRule, Wanted};
use crate::text::Words;

pub struct Congruent(pub Turning);

impl PieceRule for Congruent {
    fn check(&self, region: &Region, pieces: &[Bits]) -> Result<(), String> {
        let shapes = region.shape_of(pieces[0]).orientations(self.0);
        for &piece in pieces {
            if !shapes.contains(&region.shape_of(piece)) {
                return Err(format!(
                    "{} is not like {}",
                    region.called(piece),
                    region.called(pieces[0])
                ));
            }
            let is_unfair =
                |(_, at): &(&String, &Bits)| (**at & piece).len() * pieces.len() != at.len();
            if let Some((mark, _)) = region.marks.iter().find(is_unfair) {
                return Err(format!(
                    "{} does not have an equal share of {mark}",
                    region.called(piece)
                ));
            }
        }
        Ok(())
    }

    fn each(&self, region: &Region, wanted: &Wanted, found: &mut Found) -> ControlFlow<()> {
        let mut task = Alike {
            cells: region.ground.all(),
            neighbours: &region.neighbours,
            pieces: 0,
            motions: motions(&region.squares, &region.squares, self.0),
            shared: region.marks.values().copied().collect(),
        };
        let is_wanted = |pieces: &usize| wanted.largest.contains(&(region.squares.len() / pieces));
        wanted.pieces.clone().filter(is_wanted).try_for_each(|pieces| {
            task.pieces = pieces;
            task.each(found)
        })
    }

    fn figures(&self, region: &Region, pieces: Option<&[Bits]>) -> Vec<Figure> {
        vec![Figure::of_region(region, pieces)]
    }

    fn description(&self, _is_solved: bool, _words: &Words) -> String {
        String::new()
    }
}
