//! Cutting a shape into congruent pieces.
//!
//! The piece that holds the first cell is grown a cell at a time, in such a way that no shape is
//! grown twice. Its copies, one for each motion, grow with it, and are dropped when they no longer
//! fit.

use std::ops::ControlFlow::{self, Continue};

use super::motion::Motion;
use crate::budget::step;
use crate::engines::bits::{Bits, Found};

pub struct Alike<'a> {
    pub cells: Bits,
    pub neighbours: &'a [Bits],
    pub pieces: usize,
    /// Every motion that takes some cell of the shape to another.
    pub motions: Vec<Motion>,
    /// Sets of cells that the pieces must share equally.
    pub shared: Vec<Bits>,
}

#[derive(Clone, Copy)]
struct Image {
    motion: usize,
    cells: Bits,
}

impl Alike<'_> {
    /// Calls `found` with the pieces of each cutting. Run it in `Budget::watch`.
    pub fn each(&self, found: &mut Found) -> ControlFlow<()> {
        let divides = |cells: &Bits| cells.len().is_multiple_of(self.pieces);
        let is_possible = divides(&self.cells) && self.shared.iter().all(divides);
        let Some(first) = self.cells.first().filter(|_| is_possible) else { return Continue(()) };
        let copies: Vec<Image> = (0..self.motions.len())
            .map(|motion| Image { motion, cells: Bits::default() })
            .collect();
        self.grow(Bits::default(), Bits::one(first), Bits::one(first), &copies, found)
    }

    /// `untried` may be added next. `seen` holds those, the piece, and the cells that it refused.
    fn grow(
        &self,
        piece: Bits,
        mut untried: Bits,
        seen: Bits,
        copies: &[Image],
        found: &mut Found,
    ) -> ControlFlow<()> {
        for cell in untried.iter() {
            untried.remove(cell);
            step(1 + copies.len() / 4);
            let piece = piece | Bits::one(cell);
            if !self.is_within_its_share(piece, cell) {
                continue;
            }
            let grown = |copy: &Image| {
                let motion = &self.motions[copy.motion];
                let image = motion.from.has(cell).then(|| motion.image(cell))?;
                let cells = copy.cells | Bits::one(image);
                let fits = !cells.meets(piece) && self.is_within_its_share(cells, image);
                fits.then_some(Image { cells, ..*copy })
            };
            let copies: Vec<Image> = copies.iter().filter_map(grown).collect();
            if piece.len() * self.pieces == self.cells.len() {
                let mut tiles: Vec<Bits> = copies.iter().map(|copy| copy.cells).collect();
                tiles.sort_unstable();
                tiles.dedup();
                finish(self.cells - piece, &tiles, &mut vec![piece], found)?;
            } else if self.may_cover(seen - untried - piece, piece, &copies) {
                let new = self.neighbours[cell] - seen;
                self.grow(piece, untried | new, seen | new, &copies, found)?;
            }
        }
        Continue(())
    }

    fn is_within_its_share(&self, cells: Bits, newest: usize) -> bool {
        let is_fair = |&shared: &Bits| (shared & cells).len() * self.pieces <= shared.len();
        self.shared.iter().filter(|shared| shared.has(newest)).all(is_fair)
    }

    /// Whether the copies could yet cover the cells that the piece has refused.
    fn may_cover(&self, refused: Bits, piece: Bits, copies: &[Image]) -> bool {
        let reach =
            copies.iter().fold(Bits::default(), |all, it| all | self.motions[it.motion].onto);
        let area = self.cells.len() / self.pieces;
        // A pocket that the piece can no longer enter must be filled by whole copies.
        let is_fillable = |part: Bits| {
            let is_closed = |cell: usize| refused.has(cell) || !self.neighbours[cell].meets(piece);
            part.len().is_multiple_of(area) || !part.iter().all(is_closed)
        };
        (refused - reach).is_empty()
            && (self.cells - piece).parts(self.neighbours).all(is_fillable)
            && are_apart(copies, Bits::default(), self.pieces - 1)
    }
}

/// Whether `wanted` of the copies overlap neither each other nor `taken`.
fn are_apart(copies: &[Image], taken: Bits, wanted: usize) -> bool {
    step(1 + copies.len() / 8);
    wanted == 0
        || copies.iter().enumerate().any(|(index, copy)| {
            !copy.cells.meets(taken)
                && are_apart(&copies[index + 1..], taken | copy.cells, wanted - 1)
        })
}

fn finish(
    empty: Bits,
    tiles: &[Bits],
    pieces: &mut Vec<Bits>,
    found: &mut Found,
) -> ControlFlow<()> {
    let Some(cell) = empty.first() else { return found(pieces) };
    step(1 + tiles.len() / 8);
    for &tile in tiles.iter().filter(|&&tile| tile.has(cell) && (tile - empty).is_empty()) {
        pieces.push(tile);
        finish(empty - tile, tiles, pieces, found)?;
        pieces.pop();
    }
    Continue(())
}
