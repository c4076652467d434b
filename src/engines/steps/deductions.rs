//! What one part of a rule reads, and what it concludes.

use super::facts::{Atoms, Fact, Known};
use crate::engines::constraints::{Value, Variable};

/// A part cannot be met. `focus` is as in `Deductions::add`.
pub struct Broken {
    pub focus: usize,
}

pub const BROKEN: Broken = Broken { focus: 0 };

/// Where a part reads what is known, and puts what follows from it.
pub struct Deductions<'a> {
    pub atoms: &'a Atoms,
    pub known: &'a Known,
    pub found: &'a mut Vec<(Fact, usize)>,
}

impl Deductions<'_> {
    /// `focus` tells apart the deductions of a part that covers the whole grid. It is a node or a
    /// link of that part's graph.
    pub fn add(&mut self, fact: Fact, focus: usize) {
        if self.known.is_open(fact) {
            self.found.push((fact, focus));
        }
    }

    /// Excludes the values that are not kept, or writes the one value that is. `keeps` is given
    /// each value's place in the domain too.
    pub fn narrow(&mut self, variable: Variable, keeps: impl Fn(usize, Value) -> bool) {
        let known = self.known;
        let choices = self.atoms.choices(variable).iter().enumerate();
        let left = choices.filter(|(_, choice)| !known.is_false(choice.1));
        let mut lost = left.clone().filter(|(place, it)| !keeps(*place, it.0)).peekable();
        if lost.peek().is_none() {
            return;
        }
        let mut kept = left.filter(|(place, it)| keeps(*place, it.0));
        match (kept.next(), kept.next()) {
            (Some((_, only)), None) => self.add(only.1, 0),
            _ => lost.for_each(|(_, choice)| self.add(!choice.1, 0)),
        }
    }
}
