//! What a tiling and a cutting do differently.

use std::ops::ControlFlow;

use super::draw::Figure;
use super::region::Region;
use crate::engines::bits::{Bits, Found};
use crate::kinds::model::forms::measure::Span;
use crate::text::Words;

/// A search must heed `pieces`. It may offer a division whose largest piece is another size.
pub struct Wanted {
    pub pieces: Span,
    pub largest: Span,
}

/// Its searches are run in `Budget::watch`.
pub trait PieceRule: Send + Sync {
    /// The plain check of some connected pieces that cover the region.
    fn check(&self, region: &Region, pieces: &[Bits]) -> Result<(), String>;

    /// Offers each division once.
    fn each(&self, region: &Region, wanted: &Wanted, found: &mut Found) -> ControlFlow<()>;

    /// How many divisions there are into so many pieces, if they need not be listed.
    fn count(&self, _region: &Region, _pieces: &Span) -> Option<u128> {
        None
    }

    /// The region, divided into `pieces` if they are given, and then what is shown with it.
    fn figures(&self, region: &Region, pieces: Option<&[Bits]>) -> Vec<Figure>;

    /// What the figures after the first show.
    fn description(&self, is_solved: bool, words: &Words) -> String;
}
