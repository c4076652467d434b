//! Formulas about single unknowns, each stored once. True is 1 and false is 0.

use rustc_hash::FxHashMap;

use super::term::apply;
use super::{Failure, Id, Number, Sign, Term};

/// What is true of a term whatever the unknowns are.
#[derive(Debug, Clone, Copy)]
pub(super) struct Known {
    pub is_whole: bool,
    pub always_has_value: bool,
    /// No value is outside these.
    pub bounds: Option<(Number, Number)>,
}

#[derive(Clone)]
pub struct Terms {
    terms: Vec<(Term, Known)>,
    ids: FxHashMap<Term, Id>,
    /// The terms and all their parts, counted.
    size: usize,
}

impl Default for Terms {
    fn default() -> Self {
        let mut terms = Self { terms: Vec::new(), ids: FxHashMap::default(), size: 0 };
        terms.constant(Number::ZERO);
        terms.constant(Number::ONE);
        terms
    }
}

impl std::ops::Index<Id> for Terms {
    type Output = Term;

    fn index(&self, id: Id) -> &Term {
        &self.terms[id.0].0
    }
}

impl Terms {
    pub const FALSE: Id = Id(0);
    pub const TRUE: Id = Id(1);

    pub fn size(&self) -> usize {
        self.size
    }

    /// About how much memory a copy takes.
    pub fn bytes(&self) -> usize {
        let parts = self.size - self.terms.len();
        size_of_val(&self.terms[..])
            + self.ids.capacity() * size_of::<(Term, Id)>()
            + parts * size_of::<(Id, Number)>()
    }

    pub(super) fn known(&self, id: Id) -> Known {
        self.terms[id.0].1
    }

    pub fn always_has_value(&self, id: Id) -> bool {
        self.known(id).always_has_value
    }

    pub fn as_constant(&self, id: Id) -> Option<Number> {
        if let Term::Constant(number) = self[id] { Some(number) } else { None }
    }

    /// The roots and all their parts, in ascending order.
    pub fn reached_from(&self, roots: &[Id]) -> Vec<Id> {
        let (mut is_reached, mut due) = (vec![false; self.terms.len()], roots.to_vec());
        while let Some(id) = due.pop() {
            if !std::mem::replace(&mut is_reached[id.0], true) {
                due.extend(self[id].parts());
            }
        }
        (0..self.terms.len()).filter(|&index| is_reached[index]).map(Id).collect()
    }

    pub fn unknowns_in(&self, roots: &[Id]) -> Vec<usize> {
        let unknown = |id| if let Term::Unknown(index) = self[id] { Some(index) } else { None };
        self.reached_from(roots).into_iter().filter_map(unknown).collect()
    }

    /// Statements that are all true just when the given ones are, with each `and` taken apart.
    pub fn conditions(&self, statements: &[Id]) -> Vec<Id> {
        let parts =
            |&id: &Id| if let Term::All(parts) = &self[id] { parts.clone() } else { vec![id] };
        statements.iter().flat_map(parts).collect()
    }

    pub fn constant(&mut self, number: Number) -> Id {
        self.add(Term::Constant(number))
    }

    pub fn unknown(
        &mut self,
        index: usize,
        is_whole: bool,
        bounds: Option<(Number, Number)>,
    ) -> Id {
        self.store(Term::Unknown(index), Known { is_whole, always_has_value: true, bounds })
    }

    /// A term whose parts are all constants is replaced by its value.
    pub fn add(&mut self, term: Term) -> Id {
        if let Some(&id) = self.ids.get(&term) {
            return id;
        }
        let parts = term.parts();
        let is_settled = |&id: &Id| matches!(self[id], Term::Constant(_) | Term::NoValue);
        let term = match parts.iter().all(is_settled) {
            true => match apply(&term, &[], |id| self.as_constant(id).ok_or(Failure::NoValue)) {
                Ok(number) => Term::Constant(number),
                Err(Failure::NoValue) => Term::NoValue,
                Err(Failure::TooLarge) => term,
            },
            false => term,
        };
        let known = self.work_out_known(&term);
        self.store(term, known)
    }

    fn store(&mut self, term: Term, known: Known) -> Id {
        *self.ids.entry(term).or_insert_with_key(|term| {
            self.size += 1 + term.parts().len();
            self.terms.push((term.clone(), known));
            Id(self.terms.len() - 1)
        })
    }

    pub fn sum(&mut self, parts: Vec<(Id, Number)>) -> Id {
        match self.gathered(&parts) {
            Some((parts, Number::ZERO)) if matches!(parts[..], [(_, Number::ONE)]) => parts[0].0,
            Some((parts, constant)) => self.add(Term::Sum(parts, constant)),
            None => self.add(Term::Sum(parts, Number::ZERO)),
        }
    }

    /// A sum with its inner sums multiplied out and its like terms gathered, unless that overflows.
    fn gathered(&self, parts: &[(Id, Number)]) -> Option<(Vec<(Id, Number)>, Number)> {
        let (mut all, mut constant) = (Vec::new(), Number::ZERO);
        for &(part, times) in parts {
            match &self[part] {
                Term::Constant(number) => constant = constant.plus(number.times(times)?)?,
                Term::Sum(inner, number) => {
                    constant = constant.plus(number.times(times)?)?;
                    for &(part, inner_times) in inner {
                        all.push((part, inner_times.times(times)?));
                    }
                }
                _ => all.push((part, times)),
            }
        }
        all.sort_by_key(|&(part, _)| part);
        let mut gathered = Vec::new();
        for alike in all.chunk_by(|a, b| a.0 == b.0) {
            let times = alike.iter().try_fold(Number::ZERO, |sum, it| sum.plus(it.1))?;
            // Zero times something that has no value still has none.
            if !times.is_zero() || !self.known(alike[0].0).always_has_value {
                gathered.push((alike[0].0, times));
            }
        }
        Some((gathered, constant))
    }

    pub fn total(&mut self, parts: &[Id]) -> Id {
        self.sum(parts.iter().map(|&part| (part, Number::ONE)).collect())
    }

    pub fn difference(&mut self, left: Id, right: Id) -> Id {
        self.sum(vec![(left, Number::ONE), (right, Number::ONE.negated())])
    }

    pub fn negation(&mut self, id: Id) -> Id {
        self.difference(Self::FALSE, id)
    }

    pub fn product(&mut self, left: Id, right: Id) -> Id {
        match (self.as_constant(left), self.as_constant(right)) {
            (Some(times), _) => self.sum(vec![(right, times)]),
            (_, Some(times)) => self.sum(vec![(left, times)]),
            _ => self.add(Term::Product(left.min(right), left.max(right))),
        }
    }

    pub fn quotient(&mut self, left: Id, right: Id) -> Id {
        match self.as_constant(right).and_then(|divisor| Number::ONE.over(divisor)) {
            Some(times) => self.sum(vec![(left, times)]),
            None => self.add(Term::Quotient(left, right)),
        }
    }

    pub fn absolute(&mut self, id: Id) -> Id {
        if self.known(id).bounds.is_some_and(|(least, _)| least >= Number::ZERO) {
            return id;
        }
        let negation = self.negation(id);
        self.add(Term::Greatest(vec![id, negation]))
    }

    /// Whether `left` less `right` has this sign.
    pub fn compare(&mut self, left: Id, sign: Sign, right: Id) -> Id {
        let difference = self.difference(left, right);
        self.add(Term::HasSign(difference, sign))
    }

    pub fn equals(&mut self, id: Id, number: Number) -> Id {
        let number = self.constant(number);
        self.compare(id, Sign::Zero, number)
    }

    pub fn has_value(&mut self, id: Id) -> Id {
        self.compare(id, Sign::Zero, id)
    }

    pub fn not(&mut self, id: Id) -> Id {
        if let Term::Not(inner) = self[id] { inner } else { self.add(Term::Not(id)) }
    }

    pub fn all(&mut self, statements: &[Id]) -> Id {
        let mut parts = self.conditions(statements);
        parts.retain(|&part| part != Self::TRUE);
        parts.sort();
        parts.dedup();
        match parts[..] {
            [Self::FALSE, ..] => Self::FALSE,
            [only] => only,
            _ => self.add(Term::All(parts)),
        }
    }

    pub fn any(&mut self, statements: &[Id]) -> Id {
        let denials: Vec<Id> = statements.iter().map(|&it| self.not(it)).collect();
        let none = self.all(&denials);
        self.not(none)
    }

    pub fn implies(&mut self, condition: Id, statement: Id) -> Id {
        let denial = self.not(condition);
        self.any(&[denial, statement])
    }

    pub fn choose(&mut self, condition: Id, if_true: Id, if_false: Id) -> Id {
        match (condition, if_true, if_false) {
            (Self::TRUE, ..) => if_true,
            (Self::FALSE, ..) => if_false,
            (_, Self::TRUE, Self::FALSE) => condition,
            _ => self.add(Term::Item(condition, vec![if_false, if_true])),
        }
    }
}
