//! The plain check that pieces make a shape, which shares no reasoning with the search for cuts.

use rustc_hash::FxHashSet;

use crate::budget::step;
use crate::engines::bits::Bits;
use crate::kinds::model::forms::division::polyomino::Turning;
use crate::kinds::model::forms::division::region::Region;

#[derive(Clone, Copy)]
pub struct Conditions {
    pub turning: Turning,
    /// How many pieces make each separate part of the target.
    pub in_each: Option<usize>,
}

/// A piece in its new place.
#[derive(Clone, Copy)]
struct Laid {
    squares: Bits,
    way: usize,
    shift: (i32, i32),
}

struct Fitting<'a> {
    region: &'a Region,
    pieces: &'a [Bits],
    target: &'a Region,
    conditions: Conditions,
    laid: Vec<Option<Laid>>,
    /// Pieces that cannot fill some squares, however the others were laid.
    misfits: FxHashSet<(Bits, Bits)>,
    /// How often a fit was refused because of how the earlier pieces were laid.
    refusals: usize,
}

/// Where each piece goes in the target. Two that touch may not be put back as they were.
pub fn fit(
    region: &Region,
    pieces: &[Bits],
    target: &Region,
    conditions: Conditions,
) -> Option<Vec<Bits>> {
    let laid = vec![None; pieces.len()];
    let mut fitting = Fitting {
        region,
        pieces,
        target,
        conditions,
        laid,
        misfits: FxHashSet::default(),
        refusals: 0,
    };
    let fits = fitting.fill((0..pieces.len()).collect(), target.ground.all());
    fits.then(|| fitting.laid.iter().flatten().map(|it| it.squares).collect())
}

impl Fitting<'_> {
    /// Tries each piece that is left on the first of the `empty` squares.
    fn fill(&mut self, left: Bits, empty: Bits) -> bool {
        let Some(corner) = empty.first() else {
            let is_shared = self.is_shared_as_asked();
            self.refusals += usize::from(!is_shared);
            return is_shared;
        };
        if self.misfits.contains(&(left, empty)) {
            return false;
        }
        let (ways, refusals_before) = (self.conditions.turning.0, self.refusals);
        for (piece, way) in left.iter().flat_map(|piece| (0..ways).map(move |way| (piece, way))) {
            step(4);
            let Some(place) =
                self.place(piece, way, corner).filter(|it| (it.squares - empty).is_empty())
            else {
                continue;
            };
            if self.is_joined_again(piece, place) {
                self.refusals += 1;
                continue;
            }
            self.laid[piece] = Some(place);
            if self.fill(left - Bits::one(piece), empty - place.squares) {
                return true;
            }
            self.laid[piece] = None;
        }
        if self.refusals == refusals_before {
            self.misfits.insert((left, empty));
        }
        false
    }

    fn is_shared_as_asked(&self) -> bool {
        let pieces_in =
            |part: Bits| self.laid.iter().flatten().filter(|it| it.squares.meets(part)).count();
        let mut parts = self.target.ground.all().parts(&self.target.neighbours);
        self.conditions.in_each.is_none_or(|wanted| parts.all(|part| pieces_in(part) == wanted))
    }

    fn place(&self, piece: usize, way: usize, corner: usize) -> Option<Laid> {
        let turned = || self.pieces[piece].iter().map(|it| self.region.squares[it].turned(way));
        let shift = turned().min()?.offset_to(self.target.squares[corner]);
        let squares =
            turned().map(|it| self.target.index_of(it.shifted(shift))).collect::<Option<_>>()?;
        Some(Laid { squares, way, shift })
    }

    fn is_joined_again(&self, piece: usize, place: Laid) -> bool {
        let touches = |other: Bits| {
            other.iter().any(|it| self.region.neighbours[it].meets(self.pieces[piece]))
        };
        self.pieces.iter().zip(&self.laid).any(|(&other, laid)| {
            laid.is_some_and(|it| (it.way, it.shift) == (place.way, place.shift)) && touches(other)
        })
    }
}
