//! Choosing the lines that a team's pieces fill.

use std::ops::ControlFlow;

use super::task::Rows;
use crate::budget::step;
use crate::engines::bits::Bits;

/// The squares that one team has put on the lines that it has chosen so far.
#[derive(Clone, Copy)]
pub struct Planted {
    pub squares: Bits,
    lines: usize,
    next_line: usize,
}

pub struct Planter<'a> {
    pub rows: &'a Rows,
    pub open: Bits,
    pub most: usize,
}

impl Planter<'_> {
    /// Offers each set of squares that fills enough lines and has no square to spare. A set may be
    /// offered more than once.
    pub fn each(&self, found: &mut dyn FnMut(Bits) -> ControlFlow<()>) -> ControlFlow<()> {
        self.add_line(Planted { squares: Bits::default(), lines: 0, next_line: 0 }, found)
    }

    fn add_line(
        &self,
        so_far: Planted,
        found: &mut dyn FnMut(Bits) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Rows { lines, wanted, each } = self.rows;
        if so_far.lines == *wanted {
            return found(so_far.squares);
        }
        // A later line can share only one square with each line before it.
        let for_later: usize = (so_far.lines + 1..*wanted).map(|n| each.saturating_sub(n)).sum();
        let Some(spare) = self.most.checked_sub(so_far.squares.len() + for_later) else {
            return ControlFlow::Continue(());
        };
        step(lines.len() / 8 + 1);
        for (index, &line) in lines.iter().enumerate().skip(so_far.next_line) {
            let needed = each.saturating_sub((line & so_far.squares).len());
            if needed <= spare {
                let next = Planted { lines: so_far.lines + 1, next_line: index + 1, ..so_far };
                self.fill(next, (line & self.open) - so_far.squares, needed, found)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn fill(
        &self,
        so_far: Planted,
        mut choices: Bits,
        needed: usize,
        found: &mut dyn FnMut(Bits) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        step(1);
        if needed == 0 {
            return self.add_line(so_far, found);
        }
        for square in choices.iter() {
            choices.remove(square);
            let next = Planted { squares: so_far.squares | Bits::one(square), ..so_far };
            self.fill(next, choices, needed - 1, found)?;
        }
        ControlFlow::Continue(())
    }
}
