//! Tilings as exact covers.

use std::ops::ControlFlow::{self, Continue};

use rustc_hash::FxHashSet;

use super::stock::Stock;
use crate::budget::{Charge, step};
use crate::engines::bits::{Bits, Found};
use crate::engines::cover::{Cover, Tile};
use crate::kinds::model::forms::division::region::Region;
use crate::kinds::model::forms::division::rule::Wanted;
use crate::kinds::model::forms::ground::Turn;
use crate::kinds::model::forms::measure::Span;

/// A piece with more places than this is not worth laying first.
const MOST_FIRST_PLACES: usize = 64;

/// The engine's numbers for the squares, which run across the shorter side.
struct Numbering {
    squares: Vec<usize>,
    cells: Vec<usize>,
}

impl Numbering {
    fn new(region: &Region) -> Self {
        let (rows, columns) = region.shape_of(region.ground.all()).size();
        let mut squares: Vec<usize> = (0..region.squares.len()).collect();
        if columns > rows {
            squares.sort_by_key(|&square| region.squares[square].column);
        }
        let mut cells = vec![0; squares.len()];
        squares.iter().enumerate().for_each(|(cell, &square)| cells[square] = cell);
        Self { squares, cells }
    }

    fn cells_of(&self, squares: Bits) -> Bits {
        squares.iter().map(|square| self.cells[square]).collect()
    }

    fn squares_of(&self, tiles: &[Tile]) -> Vec<Bits> {
        tiles
            .iter()
            .map(|tile| tile.cells.iter().map(|cell| self.squares[cell]).collect())
            .collect()
    }

    /// `cover` is in the numbers of the region's squares.
    fn renumbered(&self, cover: Cover) -> Cover {
        let tile = |tile: Tile| Tile { cells: self.cells_of(tile.cells), ..tile };
        Cover {
            cells: self.cells_of(cover.cells),
            tiles: cover.tiles.into_iter().map(tile).collect(),
            ..cover
        }
    }
}

impl Stock {
    pub(super) fn cover(
        &self,
        region: &Region,
        total: &Span,
        largest: usize,
        charge: &mut Charge,
    ) -> Cover {
        let mut tiles = Vec::new();
        for (piece, (shape, _)) in self.pieces.iter().enumerate() {
            let fits = shape.squares().len() <= largest;
            for shape in shape.orientations(self.turning).iter().filter(|_| fits) {
                step(region.squares.len());
                tiles.extend(region.places_for(shape).map(|cells| Tile { piece, cells }));
                charge.cover(3 * size_of_val(&tiles[..]));
            }
        }
        let uses = self.pieces.iter().map(|piece| piece.1.clone()).collect();
        Cover { cells: region.ground.all(), tiles, uses, total: total.clone() }
    }

    /// Whether so many pieces, one of them so large, could be small enough for the region.
    fn has_room(&self, region: &Region, wanted: &Wanted) -> bool {
        let copies = self.pieces.iter().rev();
        let areas = copies
            .flat_map(|(shape, uses)| std::iter::repeat_n(shape.squares().len(), *uses.end()));
        let others: usize = areas.take(wanted.pieces.start() - 1).sum();
        others + wanted.largest.start() <= region.squares.len()
            && self.pieces.iter().any(|piece| wanted.largest.contains(&piece.0.squares().len()))
    }

    pub(super) fn each_tiling(
        &self,
        region: &Region,
        wanted: &Wanted,
        found: &mut Found,
    ) -> ControlFlow<()> {
        if !self.has_room(region, wanted) {
            return Continue(());
        }
        let (numbering, mut charge) = (Numbering::new(region), Charge::default());
        let cover = self.cover(region, &wanted.pieces, *wanted.largest.end(), &mut charge);
        let Some(starts) = starts(&cover, &region.ground.turns) else {
            return numbering
                .renumbered(cover)
                .each(&mut |tiles| found(&numbering.squares_of(tiles)));
        };
        starts.iter().try_for_each(|start| {
            numbering.renumbered(without(&cover, start.tile)).each(&mut |tiles| {
                let pieces = [numbering.squares_of(tiles), vec![start.tile.cells]].concat();
                found(&pieces)?;
                let turned = |turn: &Turn| pieces.iter().map(|&it| turn.of(it)).collect::<Vec<_>>();
                start.turns.iter().try_for_each(|turn| found(&turned(turn)))
            })
        })
    }

    /// Counting pays only where the same squares are often left to fill with the same pieces.
    pub(super) fn count_tilings(&self, region: &Region, total: &Span) -> Option<u128> {
        (self.pieces.iter().filter(|piece| *piece.1.end() == 1).count() < 4).then_some(())?;
        let mut charge = Charge::default();
        Numbering::new(region)
            .renumbered(self.cover(region, total, usize::MAX, &mut charge))
            .count()
    }
}

/// A place for one piece. The tilings that have it elsewhere are images of those that have it here.
struct Start<'a> {
    tile: Tile,
    /// One turn for each other place to which this one can be taken.
    turns: Vec<&'a Turn>,
}

/// The places of the most awkward piece that is used exactly once, if there is such a piece.
fn starts<'a>(cover: &Cover, turns: &'a [Turn]) -> Option<Vec<Start<'a>>> {
    let mut places = vec![0; cover.uses.len()];
    cover.tiles.iter().for_each(|tile| places[tile.piece] += 1);
    let piece =
        (0..places.len()).filter(|&it| cover.uses[it] == (1..=1)).min_by_key(|&it| places[it]);
    let piece = piece.filter(|&it| places[it] <= MOST_FIRST_PLACES)?;
    let tiles: FxHashSet<(usize, Bits)> =
        cover.tiles.iter().map(|it| (it.piece, it.cells)).collect();
    let keeps_tiles =
        |turn: &&Turn| tiles.iter().all(|&(piece, cells)| tiles.contains(&(piece, turn.of(cells))));
    let turns: Vec<&Turn> = turns.iter().filter(keeps_tiles).collect();
    let (mut starts, mut seen) = (Vec::new(), FxHashSet::default());
    for &tile in cover.tiles.iter().filter(|tile| tile.piece == piece) {
        if seen.insert(tile.cells) {
            let turns =
                turns.iter().copied().filter(|turn| seen.insert(turn.of(tile.cells))).collect();
            starts.push(Start { tile, turns });
        }
    }
    Some(starts)
}

/// What is left to do once the only copy of a piece has been laid.
fn without(cover: &Cover, laid: Tile) -> Cover {
    let is_left = |tile: &Tile| tile.piece != laid.piece && !tile.cells.meets(laid.cells);
    let mut uses = cover.uses.clone();
    uses[laid.piece] = 0..=0;
    Cover {
        cells: cover.cells - laid.cells,
        tiles: cover.tiles.iter().copied().filter(is_left).collect(),
        uses,
        total: cover.total.start() - 1..=cover.total.end() - 1,
    }
}
