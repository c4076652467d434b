//! Counting solutions, where some may count as one.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::claim::Setting;
use super::definition::{Change, Solution};
use super::search::{Among, Flow, Solver, Trouble};
use crate::budget::{Charge, Limit, step};
use crate::expression::exact::{Evaluator, Id, Number};

const LARGEST_CLASS: usize = 1_000_000;
pub const MOST_KEPT: usize = 10;
/// Counting without listing is tried when so many have been listed, and at each fourfold increase.
const LISTED_FIRST: u128 = 256;
/// It is then given this much work for each solution that has been listed.
const STEPS_TO_A_SOLUTION: u128 = 400;

#[derive(Default)]
pub struct Found {
    pub count: u128,
    /// Otherwise there are at least `count`.
    pub is_all: bool,
    /// No two of them count as one.
    pub first_few: Vec<Solution>,
}

/// Numbers in few bytes, since a count may have to remember millions of solutions.
fn packed(numbers: &[Number]) -> Box<[u8]> {
    let mut bytes = Vec::with_capacity(numbers.len());
    for number in numbers {
        match number.as_whole().and_then(|whole| u8::try_from(whole).ok()) {
            Some(small) if small < u8::MAX => bytes.push(small),
            _ => bytes.extend([&[u8::MAX], number.to_string().as_bytes(), b" "].concat()),
        }
    }
    bytes.into()
}

fn require_room(arrangements: usize, name: &str) -> Result<(), Trouble> {
    if arrangements <= LARGEST_CLASS {
        return Ok(());
    }
    let message = format!(
        "`{name}` leads to more than the limit of {LARGEST_CLASS} arrangements that count as one"
    );
    let fix = "use fewer changes, each of which leads back to where it began, or add a rule that \
               picks one arrangement";
    Err(Trouble::Fault(message, fix.into()))
}

/// Applies a claim's symmetries.
struct Changes<'a> {
    solver: &'a Solver<'a>,
    changes: Vec<(&'a str, &'a Change, Evaluator<'a>)>,
}

impl<'a> Changes<'a> {
    fn new(solver: &'a Solver<'a>, setting: &Setting) -> Self {
        let change = |&index: &usize| {
            let symmetry = &solver.model.symmetries[index];
            let roots = if let Change::To(images) = &symmetry.change { &images[..] } else { &[] };
            (&*symmetry.name, &symmetry.change, Evaluator::new(&solver.terms, roots))
        };
        Self { solver, changes: setting.up_to.iter().map(change).collect() }
    }

    /// All that the changes lead to, again and again, whether or not those are solutions.
    fn class_of(&mut self, solution: &[Number]) -> Result<Vec<Solution>, Trouble> {
        let (model, mut charge) = (self.solver.model, Charge::default());
        let (mut class, mut seen) =
            (vec![solution.to_vec()], FxHashSet::from_iter([packed(solution)]));
        let (mut next, mut images) = (0, FxHashSet::default());
        while let Some(member) = class.get(next).cloned() {
            for (index, (name, change, evaluator)) in self.changes.iter_mut().enumerate() {
                step(1 + member.len() / 4);
                let image: Option<Solution> = match (change, &model.form) {
                    (Change::To(ids), _) => {
                        evaluator.assign(&member);
                        ids.iter().map(|&id| evaluator.value(id).ok()).collect()
                    }
                    (Change::OfTheForm(own), form) => form.as_ref().map(|form| {
                        let image = form.image(*own, &model.assignment(&member)).into_iter();
                        image
                            .map(Number::from)
                            .chain(member[model.form_size..].iter().copied())
                            .collect()
                    }),
                };
                // A form knows how to change only the values that its unknowns can have.
                let suits_the_form = |image: &Solution| {
                    (0..model.form_size).all(|at| model.domains[at].contains(image[at]))
                };
                let image = image
                    .filter(|image| suits_the_form(image) && images.insert((index, packed(image))));
                let Some(image) = image else {
                    return Err(Trouble::Fault(
                        format!("`{name}` does not lead back to where it began"),
                        "make it a change that can be undone, such as an exchange".into(),
                    ));
                };
                charge.add(64 + size_of_val(&image[..]));
                if seen.insert(packed(&image)) {
                    class.push(image);
                }
                require_room(class.len(), name)?;
            }
            next += 1;
        }
        Ok(class)
    }
}

impl Solver<'_> {
    /// Visits one solution of each class, followed by all else that its symmetries lead to.
    pub fn each_class(
        &self,
        among: &Among,
        setting: &Setting,
        visit: &mut dyn FnMut(&[Solution]) -> Flow,
    ) -> Flow {
        let mut changes = Changes::new(self, setting);
        // Each solution comes only once, so it can be forgotten when it has come.
        let (mut awaited, mut charge) = (FxHashSet::default(), Charge::default());
        self.each(among, &mut |solution| {
            if awaited.remove(&packed(solution)) {
                return Ok(ControlFlow::Continue(()));
            }
            let class = changes.class_of(solution)?;
            awaited.extend(class[1..].iter().map(|member| packed(member)));
            charge.cover(awaited.len() * (64 + 2 * solution.len()));
            visit(&class)
        })
    }

    pub fn counts_as_one_of(
        &self,
        solution: &[Number],
        others: &[Solution],
        setting: &Setting,
    ) -> Result<bool, Trouble> {
        if others.is_empty() {
            return Ok(false);
        }
        let (class, ids) =
            (Changes::new(self, setting).class_of(solution)?, setting.ids_that_differ());
        let agrees = |other: &Solution| {
            !ids.is_empty() && self.model.values(&ids, other) == self.model.values(&ids, solution)
        };
        Ok(others.iter().any(|other| class.contains(other) || agrees(other)))
    }

    /// Stops when it has found `enough`, unless it can count them all without listing them.
    pub fn count(&self, among: &Among, setting: &Setting, enough: u128) -> Result<Found, Trouble> {
        let (mut found, mut total, mut next_try) = (Found::default(), None, LISTED_FIRST);
        let is_plain = setting.up_to.is_empty() && setting.differing_in.is_empty();
        let mut add = |solution: &[Number]| -> Flow {
            found.first_few.extend((found.first_few.len() < MOST_KEPT).then(|| solution.to_vec()));
            found.count += 1;
            if is_plain && found.count == next_try {
                next_try *= 4;
                total = self.count_unseen(among, (found.count * STEPS_TO_A_SOLUTION) as u64)?;
            }
            let is_done = total.is_some() || found.count >= enough;
            Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        };
        let flow = if is_plain {
            self.each(among, &mut add)?
        } else if setting.differing_in.is_empty() {
            self.each_class(among, setting, &mut |class| add(&class[0]))?
        } else {
            self.each_that_differs(among, &setting.ids_that_differ(), &mut add)?
        };
        if total.is_some_and(|total| total < found.count) {
            return Err(Trouble::disagreement("more solutions were listed than were counted"));
        }
        Ok(Found {
            count: total.unwrap_or(found.count),
            is_all: total.is_some() || flow.is_continue(),
            ..found
        })
    }

    fn each_that_differs(
        &self,
        among: &Among,
        ids: &[Id],
        visit: &mut dyn FnMut(&[Number]) -> Flow,
    ) -> Flow {
        let (mut seen, mut charge) = (FxHashSet::default(), Charge::default());
        let mut evaluator = Evaluator::new(&self.terms, ids);
        self.each(among, &mut |solution| {
            evaluator.assign(solution);
            let values =
                match ids.iter().map(|&id| evaluator.value(id)).collect::<Result<Vec<_>, _>>() {
                    Ok(values) => packed(&values),
                    Err(crate::expression::exact::Failure::TooLarge) => {
                        return Err(Limit::TooLarge.into());
                    }
                    Err(_) => {
                        let message = format!(
                            "`differing_in` has no value in the solution {}",
                            self.model.on_one_line(solution)
                        );
                        return Err(Trouble::Fault(
                            message,
                            "add a rule that excludes such solutions".into(),
                        ));
                    }
                };
            charge.cover(seen.len() * (64 + values.len()));
            if seen.insert(values) { visit(solution) } else { Ok(ControlFlow::Continue(())) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Number, packed, require_room};

    #[test]
    fn different_numbers_are_packed_differently() {
        // The bytes 50, 53, 54 and 32 spell "256 ".
        let one = [255_i64, 50, 53, 54, 32, 256].map(Number::from);
        let other = [256_i64, 255, 50, 53, 54, 32].map(Number::from);
        assert_ne!(packed(&one), packed(&other));
    }

    #[test]
    fn a_million_arrangements_may_count_as_one_and_no_more() {
        assert!(require_room(1_000_000, "turn").is_ok());
        assert!(require_room(1_000_001, "turn").is_err());
    }
}
