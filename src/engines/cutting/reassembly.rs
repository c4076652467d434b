//! Cutting a shape into a few pieces that make another.
//!
//! Each piece has one motion. So the search first chooses a set of motions that between them reach
//! every cell of both shapes, and then shares the cells out among them. Cells that touch and have
//! the same motion are one piece.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use super::motion::Motion;
use crate::budget::step;
use crate::engines::bits::{Bits, Found};

pub struct Reassembly<'a> {
    pub cells: Bits,
    pub neighbours: &'a [Bits],
    /// As many as `cells`.
    pub target: Bits,
    pub motions: Vec<Motion>,
    pub pieces: RangeInclusive<usize>,
    /// Some piece must have this many cells or more.
    pub large_piece: usize,
}

/// The cells that one motion is to move.
#[derive(Clone, Copy)]
struct Share<'a> {
    motion: &'a Motion,
    sure: Bits,
    /// This includes `sure`.
    possible: Bits,
}

impl Reassembly<'_> {
    /// Calls `found` with the pieces, at least once for each way to cut them. Run it
    /// in `Budget::watch`.
    pub fn each(&self, found: &mut Found) -> ControlFlow<()> {
        let motions: Vec<&Motion> = self.motions.iter().collect();
        if self.large_piece * self.pieces.end() <= self.cells.len() {
            return self.choose(&mut Vec::new(), &motions, (self.cells, self.target), found);
        }
        // Few motions can move a large piece, so that one is chosen first.
        for (index, &first) in motions.iter().enumerate() {
            if self.has_large_piece(first.from) {
                let others = [&motions[..index], &motions[index + 1..]].concat();
                let missed = (self.cells - first.from, self.target - first.onto);
                self.choose(&mut vec![first], &others, missed, found)?;
            }
        }
        Continue(())
    }

    fn has_large_piece(&self, cells: Bits) -> bool {
        cells.len() >= self.large_piece
            && cells.parts(self.neighbours).any(|part| part.len() >= self.large_piece)
    }

    /// `missed` has the cells of each shape that no chosen motion reaches.
    fn choose<'m>(
        &self,
        chosen: &mut Vec<&'m Motion>,
        others: &[&'m Motion],
        missed: (Bits, Bits),
        found: &mut Found,
    ) -> ControlFlow<()> {
        step(1 + others.len() / 8);
        if missed.0.is_empty() && missed.1.is_empty() {
            let share = |&motion: &&'m Motion| Share {
                motion,
                sure: Bits::default(),
                possible: motion.from,
            };
            self.share_out(chosen.iter().map(share).collect(), found)?;
        }
        let after = |motion: &Motion| (missed.0 - motion.from, missed.1 - motion.onto);
        let (next, later): (Vec<&Motion>, Vec<&Motion>) = match self.pieces.end() - chosen.len() {
            0 => return Continue(()),
            1 => {
                let is_enough = |motion: &&Motion| after(motion) == Default::default();
                (others.iter().copied().filter(is_enough).collect(), Vec::new())
            }
            _ => {
                // The first and last cells are corners, which few motions reach.
                let corner = |cells: Bits| match chosen.len() % 2 {
                    0 => cells.first(),
                    _ => cells.iter().last(),
                };
                match (corner(missed.0), corner(missed.1)) {
                    (_, Some(cell)) => others.iter().partition(|it| it.onto.has(cell)),
                    (Some(cell), _) => others.iter().partition(|it| it.from.has(cell)),
                    _ => (others.to_vec(), Vec::new()),
                }
            }
        };
        let all = [&next[..], &later].concat();
        for (index, &motion) in next.iter().enumerate() {
            chosen.push(motion);
            self.choose(chosen, &all[index + 1..], after(motion), found)?;
            chosen.pop();
        }
        Continue(())
    }

    fn share_out(&self, mut shares: Vec<Share>, found: &mut Found) -> ControlFlow<()> {
        if self.settle(&mut shares).is_none() {
            return Continue(());
        }
        let open = |(index, it): (usize, &Share)| Some((index, (it.possible - it.sure).first()?));
        let Some((index, cell)) = shares.iter().enumerate().find_map(open) else {
            let pieces: Vec<Bits> =
                shares.iter().flat_map(|share| share.sure.parts(self.neighbours)).collect();
            return if self.pieces.contains(&pieces.len()) { found(&pieces) } else { Continue(()) };
        };
        let mut without = shares.clone();
        without[index].possible.remove(cell);
        shares[index].sure.insert(cell);
        self.share_out(shares, found)?;
        self.share_out(without, found)
    }

    /// Draws every plain conclusion, or returns `None` at a contradiction.
    fn settle(&self, shares: &mut [Share]) -> Option<()> {
        loop {
            step(self.cells.len());
            let before: Vec<_> = shares.iter().map(|it| (it.sure, it.possible)).collect();
            cover_once(shares, self.cells, |_, cell| cell)?;
            cover_once(shares, self.target, Motion::image)?;
            self.limit_pieces(shares)?;
            if shares.iter().map(|it| (it.sure, it.possible)).eq(before) {
                return Some(());
            }
        }
    }

    fn limit_pieces(&self, shares: &mut [Share]) -> Option<()> {
        shares.iter().any(|share| self.has_large_piece(share.possible)).then_some(())?;
        let mut pieces = 0;
        for share in shares.iter() {
            share.possible.first()?;
            let parts = share.possible.parts(self.neighbours);
            pieces += parts.filter(|part| part.meets(share.sure)).count().max(1);
        }
        if pieces == *self.pieces.end() {
            for share in shares.iter_mut().filter(|share| !share.sure.is_empty()) {
                share.possible = share.possible.reached_from(share.sure, self.neighbours);
            }
        }
        (pieces <= *self.pieces.end()).then_some(())
    }
}

/// Enforces that each of `places` is the `place` of exactly one cell of one share.
fn cover_once(
    shares: &mut [Share],
    places: Bits,
    place: impl Fn(&Motion, usize) -> usize,
) -> Option<()> {
    let [mut taken, mut offered, mut contested] = [Bits::default(); 3];
    for share in shares.iter() {
        let places_of = |cells: Bits| cells.iter().map(|it| place(share.motion, it)).collect();
        let (sure, open): (Bits, Bits) =
            (places_of(share.sure), places_of(share.possible - share.sure));
        (!sure.meets(taken)).then_some(())?;
        taken |= sure;
        contested |= offered & open;
        offered |= open;
    }
    (taken | offered == places).then_some(())?;
    for share in shares {
        for cell in (share.possible - share.sure).iter() {
            let place = place(share.motion, cell);
            if taken.has(place) {
                share.possible.remove(cell);
            } else if !contested.has(place) {
                share.sure.insert(cell);
            }
        }
    }
    Some(())
}
