//! The pieces into which rules are cut, and what each can deduce by itself.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Technique;
use super::areas::{Islands, SizedAreas};
use super::connected::Network;
use super::deductions::{BROKEN, Broken, Deductions};
use super::facts::{Atoms, Fact};
use super::paths::Paths;
use crate::engines::constraints::Variable;

pub type Rules = SmallVec<[usize; 2]>;

pub struct Part {
    pub technique: Technique,
    /// The rules that it follows from. A definition, or a variable's own domain, has none.
    pub rules: Rules,
    pub shape: Shape,
}

pub enum Shape {
    Count(Count),
    AnyOf(Vec<Fact>),
    /// With `only_last`, this waits until one variable is left, as another part does the rest.
    Total {
        of: Vec<Variable>,
        total: u32,
        only_last: bool,
    },
    Differ(Vec<[Variable; 2]>),
    Paths(Paths),
    Network(Arc<Network>),
    Islands(Arc<Islands>),
    SizedAreas(Arc<SizedAreas>),
}

pub struct Count {
    /// Each with the number of times that it counts, the heaviest first.
    pub facts: Vec<(Fact, u32)>,
    pub least: u32,
    pub most: u32,
    /// These are a variable's values, or a value's places in a group: one crosses off the others.
    pub is_routine: bool,
}

impl Part {
    pub fn deduce(&self, out: &mut Deductions) -> Result<(), Broken> {
        match &self.shape {
            Shape::Count(count) => count.deduce(out),
            Shape::AnyOf(facts) => any_of(facts, out),
            Shape::Total { of, total, only_last } => bounds(of, *total, *only_last, out),
            Shape::Differ(pairs) => differ(pairs, out),
            Shape::Paths(paths) => paths.deduce(out),
            Shape::Network(network) => network.deduce(self.technique, out),
            Shape::Islands(islands) => islands.deduce(self.technique, out),
            Shape::SizedAreas(areas) => areas.deduce(self.technique, out),
        }
    }

    /// Visits each fact on which its deductions depend, in one sign or the other.
    pub fn each_fact(&self, atoms: &Atoms, mut visit: impl FnMut(Fact)) {
        let mut all_of = |variables: &[Variable]| {
            let choices = variables.iter().flat_map(|&variable| atoms.choices(variable));
            choices.filter(|it| it.1.is_positive()).for_each(|it| visit(it.1));
        };
        match &self.shape {
            Shape::Total { of, .. } => all_of(of),
            Shape::Differ(pairs) => all_of(pairs.as_flattened()),
            Shape::Paths(paths) => all_of(&paths.variables),
            Shape::SizedAreas(areas) => all_of(&areas.of),
            Shape::Count(count) => count.members().for_each(visit),
            Shape::AnyOf(facts) => facts.iter().copied().for_each(visit),
            Shape::Network(network) => network.facts().for_each(visit),
            Shape::Islands(islands) => islands.facts().for_each(visit),
        }
    }

    /// About how much work one call of `deduce` is.
    pub fn cost(&self) -> u64 {
        let cost = match &self.shape {
            Shape::Count(count) => count.facts.len(),
            Shape::AnyOf(facts) => facts.len(),
            Shape::Total { of, .. } => 10 * of.len(),
            Shape::Differ(pairs) => 4 * pairs.len(),
            Shape::Paths(paths) => paths.size(),
            Shape::Network(network) => 12 * network.size(),
            Shape::Islands(islands) => 30 * islands.land.len(),
            Shape::SizedAreas(areas) => areas.of.len() * (30 + areas.of.len() / 2),
        };
        cost as u64 + 4
    }

    /// The count, if this is one in which nothing counts twice.
    pub fn plain_count(&self) -> Option<&Count> {
        match &self.shape {
            Shape::Count(count) if count.facts.first().is_some_and(|it| it.1 == 1) => Some(count),
            _ => None,
        }
    }
}

impl Count {
    pub fn members(&self) -> impl Iterator<Item = Fact> + Clone {
        self.facts.iter().map(|it| it.0)
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.members().any(|it| it == fact)
    }

    fn deduce(&self, out: &mut Deductions) -> Result<(), Broken> {
        let (mut sure, mut possible) = (0, 0);
        for &(fact, weight) in &self.facts {
            sure += weight * u32::from(out.known.is_true(fact));
            possible += weight * u32::from(!out.known.is_false(fact));
        }
        if sure > self.most || possible < self.least || self.least > self.most {
            return Err(BROKEN);
        }
        for &(fact, weight) in &self.facts {
            let has_slack = sure + weight <= self.most && possible >= self.least + weight;
            if has_slack || sure == possible {
                break;
            } else if !out.known.is_open(fact) {
                continue;
            } else if sure + weight > self.most {
                out.add(!fact, 0);
                possible -= weight;
            } else {
                out.add(fact, 0);
                sure += weight;
            }
        }
        Ok(())
    }
}

fn any_of(facts: &[Fact], out: &mut Deductions) -> Result<(), Broken> {
    let (atoms, known) = (out.atoms, out.known);
    if facts.iter().any(|&fact| known.is_true(fact)) {
        return Ok(());
    }
    let mut open = facts.iter().filter(|&&fact| !known.is_false(fact));
    let &first = open.next().ok_or(BROKEN)?;
    let variable = atoms.variable(first);
    let is_choice = |&fact: &Fact| fact.is_positive() && atoms.variable(fact) == variable;
    if open.clone().next().is_none() {
        out.add(first, 0);
    } else if is_choice(&first) && open.all(is_choice) {
        out.narrow(variable, |place, _| facts.contains(&atoms.choices(variable)[place].1));
    }
    Ok(())
}

fn bounds(
    of: &[Variable],
    total: u32,
    only_last: bool,
    out: &mut Deductions,
) -> Result<(), Broken> {
    let mut ranges = SmallVec::<[(i64, i64); 9]>::new();
    for &variable in of {
        let mut left = out.known.left(out.atoms, variable).map(|it| i64::from(it.0));
        let least = left.next().ok_or(BROKEN)?;
        ranges.push((least, left.next_back().unwrap_or(least)));
    }
    let over_least = i64::from(total) - ranges.iter().map(|it| it.0).sum::<i64>();
    let under_most = ranges.iter().map(|it| it.1).sum::<i64>() - i64::from(total);
    if over_least < 0 || under_most < 0 {
        return Err(BROKEN);
    }
    let unwritten = of.iter().filter(|&&it| out.known.value(out.atoms, it).is_none());
    if only_last && unwritten.count() > 1 {
        return Ok(());
    }
    for (&variable, (least, most)) in of.iter().zip(ranges) {
        let fitting = most - under_most..=least + over_least;
        if !out.known.left(out.atoms, variable).any(|it| fitting.contains(&it.0.into())) {
            return Err(BROKEN);
        }
        out.narrow(variable, |_, value| fitting.contains(&value.into()));
    }
    Ok(())
}

fn differ(pairs: &[[Variable; 2]], out: &mut Deductions) -> Result<(), Broken> {
    let values = |pair: &[Variable; 2]| pair.map(|it| out.known.value(out.atoms, it));
    let mut unlike =
        pairs.iter().filter(|pair| !matches!(values(pair), [Some(a), Some(b)] if a == b));
    let pair = unlike.next().ok_or(BROKEN)?;
    match (unlike.next(), values(pair)) {
        (None, [Some(value), None]) => out.add(!out.atoms.is(pair[1], value), 0),
        (None, [None, Some(value)]) => out.add(!out.atoms.is(pair[0], value), 0),
        _ => {}
    }
    Ok(())
}
