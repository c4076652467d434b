//! Pieces that make another shape.

use std::ops::ControlFlow::{self, Continue};

use rustc_hash::FxHashSet;

use super::fitting::{Conditions, fit};
use super::motions::motions;
use crate::budget::Charge;
use crate::engines::bits::{Bits, Found};
use crate::engines::cutting::Reassembly;
use crate::kinds::model::forms::division::draw::Figure;
use crate::kinds::model::forms::division::region::Region;
use crate::kinds::model::forms::division::rule::{PieceRule, Wanted};
use crate::text::{Words, fixed_words};

fixed_words! {
    cutting_target = "With it is the shape to be made.";
    cutting_fitted = "With it are the same pieces, fitted together.";
}

pub struct Remade {
    /// The shape to be made, in each way that it can be coloured.
    targets: Vec<Region>,
    conditions: Conditions,
}

impl Remade {
    /// Each separate part of a chequered target may have either colour in its corner.
    pub fn new(target: Region, conditions: Conditions) -> Self {
        let parts: Vec<Bits> = target.ground.all().parts(&target.neighbours).collect();
        let mut targets = vec![target];
        for part in if targets[0].is_chequered { parts } else { Vec::new() } {
            let mut swapped = targets.clone();
            for target in &mut swapped {
                part.iter().for_each(|square| target.squares[square].is_dark ^= true);
            }
            targets.extend(swapped);
        }
        Self { targets, conditions }
    }

    /// The target, and where each piece goes in it.
    fn fitted(&self, region: &Region, pieces: &[Bits]) -> Option<(&Region, Vec<Bits>)> {
        self.targets
            .iter()
            .find_map(|target| Some((target, fit(region, pieces, target, self.conditions)?)))
    }
}

impl PieceRule for Remade {
    fn check(&self, region: &Region, pieces: &[Bits]) -> Result<(), String> {
        let misfit = || {
            "the pieces do not fit together as they must, or one of the cuts is not needed".into()
        };
        self.fitted(region, pieces).map(|_| ()).ok_or_else(misfit)
    }

    fn each(&self, region: &Region, wanted: &Wanted, found: &mut Found) -> ControlFlow<()> {
        // The same pieces may fit together in several ways.
        let (mut seen, mut charge) = (FxHashSet::default(), Charge::default());
        self.targets.iter().try_for_each(|target| {
            let task = Reassembly {
                cells: region.ground.all(),
                neighbours: &region.neighbours,
                target: target.ground.all(),
                motions: motions(&region.squares, &target.squares, self.conditions.turning),
                pieces: wanted.pieces.clone(),
                large_piece: *wanted.largest.start(),
            };
            task.each(&mut |pieces| {
                let mut sorted = pieces.to_vec();
                sorted.sort_unstable();
                if !seen.insert(sorted) {
                    return Continue(());
                }
                charge.add(size_of_val(pieces) + 64);
                // The engine knows nothing of `in_each`.
                let is_shared =
                    self.conditions.in_each.is_none() || self.fitted(region, pieces).is_some();
                if is_shared { found(pieces) } else { Continue(()) }
            })
        })
    }

    fn figures(&self, region: &Region, pieces: Option<&[Bits]>) -> Vec<Figure> {
        match pieces.and_then(|pieces| self.fitted(region, pieces)) {
            Some((target, laid)) => {
                vec![
                    Figure::of_region(region, pieces).lettered(),
                    Figure::of_region(target, Some(&laid)).lettered(),
                ]
            }
            None => {
                vec![Figure::of_region(region, pieces), Figure::of_region(&self.targets[0], None)]
            }
        }
    }

    fn description(&self, is_solved: bool, words: &Words) -> String {
        words.say(if is_solved { word::cutting_fitted } else { word::cutting_target })
    }
}
