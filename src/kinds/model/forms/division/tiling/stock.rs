//! The pieces of a tiling, and the plain check that a division uses them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use crate::engines::bits::{Bits, Found};
use crate::kinds::model::forms::division::draw::Figure;
use crate::kinds::model::forms::division::polyomino::{Polyomino, Turning};
use crate::kinds::model::forms::division::region::Region;
use crate::kinds::model::forms::division::rule::{PieceRule, Wanted};
use crate::kinds::model::forms::measure::{self, Span};
use crate::text::{Words, fixed_words};

fixed_words! {
    tiling_pieces = "With it are {count} loose pieces." | "With it is one loose piece.";
}

/// A question shows its pieces only if they have at most this many squares in all.
const MOST_SQUARES_SHOWN: usize = 256;

pub struct Stock {
    /// Each piece, the largest first, with how often it is used.
    pub pieces: Vec<(Polyomino, Span)>,
    pub turning: Turning,
    /// The index of a piece, by each of its orientations.
    by_shape: BTreeMap<Polyomino, usize>,
    shown: Vec<Polyomino>,
}

impl Stock {
    /// `drawn` has each piece the way round that the author drew it.
    pub fn new(uses: BTreeMap<Polyomino, Span>, drawn: &[Polyomino], turning: Turning) -> Self {
        // Where the reader is to choose the pieces, the question can only describe them.
        let copies = |shape: &Polyomino| match &uses[&shape.standard(turning)] {
            span if span.start() == span.end() => vec![shape.clone(); *span.start()],
            _ if drawn.len() <= 4 => vec![shape.clone()],
            _ => Vec::new(),
        };
        let mut shown: Vec<Polyomino> = drawn.iter().flat_map(copies).collect();
        if shown.iter().map(|it| it.squares().len()).sum::<usize>() > MOST_SQUARES_SHOWN {
            shown.clear();
        }
        let mut pieces: Vec<_> = uses.into_iter().collect();
        pieces.sort_by_key(|piece| Reverse(piece.0.squares().len()));
        let orientations = |(index, piece): (usize, &(Polyomino, Span))| {
            piece.0.orientations(turning).into_iter().map(move |shape| (shape, index))
        };
        let by_shape = pieces.iter().enumerate().flat_map(orientations).collect();
        Self { pieces, turning, by_shape, shown }
    }
}

impl PieceRule for Stock {
    fn check(&self, region: &Region, pieces: &[Bits]) -> Result<(), String> {
        let mut uses = vec![0; self.pieces.len()];
        for &piece in pieces {
            let unknown = || format!("{} is not one of the given pieces", region.called(piece));
            uses[*self.by_shape.get(&region.shape_of(piece)).ok_or_else(unknown)?] += 1;
        }
        match self.pieces.iter().zip(uses).find(|((_, wanted), used)| !wanted.contains(used)) {
            Some(((shape, wanted), used)) => Err(format!(
                "a piece of {} squares is used {used} times, and that must be {}",
                shape.squares().len(),
                measure::in_words(wanted)
            )),
            None => Ok(()),
        }
    }

    fn each(&self, region: &Region, wanted: &Wanted, found: &mut Found) -> ControlFlow<()> {
        self.each_tiling(region, wanted, found)
    }

    fn count(&self, region: &Region, pieces: &Span) -> Option<u128> {
        self.count_tilings(region, pieces)
    }

    fn figures(&self, region: &Region, pieces: Option<&[Bits]>) -> Vec<Figure> {
        let loose = self.shown.iter().filter(|_| pieces.is_none()).map(Figure::of_shape);
        [Figure::of_region(region, pieces)].into_iter().chain(loose).collect()
    }

    fn description(&self, is_solved: bool, words: &Words) -> String {
        match self.shown.len() {
            count if count > 0 && !is_solved => words.say(word::tiling_pieces.with("count", count)),
            _ => String::new(),
        }
    }
}
