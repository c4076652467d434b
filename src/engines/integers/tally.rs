//! Counting solutions without listing them, where each rule compares a sum whose parts each depend
//! on one unknown. The unknowns are taken in turn, and assignments that give the same partial sums
//! are counted together.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Domain, Problem};
use crate::budget::{Budget, Charge, Limit, step};
use crate::expression::exact::{Evaluator, Failure, Id, Number, Sign, Term, Terms, lcm};

const MOST_VALUES: i128 = 1_000_000;
const MOST_SUMS: usize = 64;
/// No part of a sum is larger, so that no total can overflow.
const LARGEST_PART: i128 = 1 << 100;

type Sums = SmallVec<[i128; 2]>;

/// What one value of an unknown adds to each sum, and how many of its values add just that.
type Table = Vec<(Sums, u128)>;

/// `None` if the rules are not of that shape, or the count would take too much room or work.
pub fn count_without_listing(
    problem: Problem,
    most_steps: u64,
    budget: &Arc<Budget>,
) -> Result<Option<u128>, Limit> {
    match budget.watch(|| Ok(Tally::of(problem).and_then(|tally| tally.count(most_steps)))) {
        Err(Limit::Memory(_)) => Ok(None),
        counted => counted,
    }
}

struct Tally {
    /// Where each sum starts, and the sign that it must end with.
    goals: Vec<(i128, Sign)>,
    tables: Vec<Table>,
}

/// What the rules ask of one unknown.
#[derive(Default, Clone)]
struct Demands {
    conditions: Vec<Id>,
    /// The index of a sum, a term, and its multiplier.
    parts: Vec<(usize, Id, Number)>,
}

impl Tally {
    fn of(Problem { terms, domains, rules }: Problem) -> Option<Self> {
        let (mut demands, mut goals) = (vec![Demands::default(); domains.len()], Vec::new());
        let only_unknown = |id| {
            step(terms.size() / 64);
            <[_; 1]>::try_from(terms.unknowns_in(&[id])).ok().map(|[only]| only)
        };
        for rule in terms.conditions(rules).into_iter().filter(|&rule| rule != Terms::TRUE) {
            if let Some(unknown) = only_unknown(rule) {
                demands[unknown].conditions.push(rule);
                continue;
            }
            let Term::HasSign(sum, sign) = terms[rule] else { return None };
            let Term::Sum(parts, constant) = &terms[sum] else { return None };
            for &(part, times) in parts {
                demands[only_unknown(part)?].parts.push((goals.len(), part, times));
            }
            goals.push((*constant, sign));
        }
        (goals.len() <= MOST_SUMS).then_some(())?;
        let (mut rows, mut charge) = (Vec::new(), Charge::default());
        for (domain, demands) in domains.iter().zip(&demands) {
            rows.push(additions(
                terms,
                (domain, domains.len()),
                demands,
                goals.len(),
                &mut charge,
            )?);
        }
        // Each sum is multiplied by enough to make all its parts whole.
        let mut scales: Vec<i128> = goals.iter().map(|goal| goal.0.denominator()).collect();
        for row in rows.iter().flatten() {
            for (scale, part) in scales.iter_mut().zip(row) {
                *scale = lcm(*scale, part.denominator())?;
            }
        }
        let whole = |(part, &scale): (&Number, &i128)| {
            part.times(Number::whole(scale)?)?.as_whole().filter(|it| it.abs() < LARGEST_PART)
        };
        let table = |rows: &Vec<Vec<Number>>| {
            let mut table = BTreeMap::new();
            for row in rows {
                *table
                    .entry(row.iter().zip(&scales).map(whole).collect::<Option<Sums>>()?)
                    .or_default() += 1;
            }
            Some(table.into_iter().collect())
        };
        let mut tables = rows.iter().map(table).collect::<Option<Vec<Table>>>()?;
        tables.sort_by_key(Vec::len);
        let starts =
            goals.iter().zip(&scales).map(|(goal, scale)| Some((whole((&goal.0, scale))?, goal.1)));
        Some(Self { goals: starts.collect::<Option<_>>()?, tables })
    }

    fn count(&self, mut steps_left: u64) -> Option<u128> {
        // For each sum, the least and the most that the unknowns from each one on can add.
        let mut reaches = vec![vec![(0, 0); self.goals.len()]];
        for table in self.tables.iter().rev() {
            let widened = |(at, &(low, high)): (usize, &(i128, i128))| {
                let parts = || table.iter().map(|(sums, _)| sums[at]);
                (low + parts().min().unwrap_or(0), high + parts().max().unwrap_or(0))
            };
            reaches.push(reaches.last()?.iter().enumerate().map(widened).collect());
        }
        let start: Sums = self.goals.iter().map(|goal| goal.0).collect();
        let (mut ways, mut charge) = (FxHashMap::from_iter([(start, 1_u128)]), Charge::default());
        for (table, reach) in self.tables.iter().zip(reaches.iter().rev().skip(1)) {
            steps_left = steps_left.checked_sub((ways.len() * table.len()) as u64)?;
            let mut next: FxHashMap<Sums, u128> = FxHashMap::default();
            for (sums, count) in &ways {
                step(1 + table.len() / 4);
                for (added, values) in table {
                    let sums = sums.iter().zip(added).zip(self.goals.iter().zip(reach));
                    let sums =
                        sums.map(|((sum, added), (goal, reach))| kept(sum + added, goal.1, *reach));
                    if let Some(sums) = sums.collect() {
                        let total = next.entry(sums).or_default();
                        *total = total.checked_add(count.checked_mul(*values)?)?;
                    }
                }
                charge.cover((ways.len() + next.len()) * (128 + 16 * self.goals.len()));
            }
            ways = next;
        }
        ways.into_values().try_fold(0_u128, u128::checked_add)
    }
}

/// `None` if a partial sum cannot end with its sign. All that are sure to are treated as one.
fn kept(sum: i128, sign: Sign, (low, high): (i128, i128)) -> Option<i128> {
    let least = i128::from(sign == Sign::Positive);
    match sign {
        Sign::Zero => (sum + low <= 0 && 0 <= sum + high).then_some(sum),
        Sign::NotZero => (sum + low != 0 || sum + high != 0).then_some(sum),
        Sign::Positive | Sign::NotNegative => (sum + high >= least).then_some(sum.min(least - low)),
    }
}

/// For each value that an unknown can take, what it adds to each of the sums.
fn additions(
    terms: &Terms,
    (domain, unknowns): (&Domain, usize),
    demands: &Demands,
    sums: usize,
    charge: &mut Charge,
) -> Option<Vec<Vec<Number>>> {
    let values: Vec<Number> = match *domain {
        Domain::Listed(ref values) => values.clone(),
        Domain::Fractions { .. } => return None,
        Domain::Steps { least, most, step } => {
            let last = Some(most.minus(least)?.over(step)?.floor().numerator())
                .filter(|&it| it < MOST_VALUES)?;
            (0..=last)
                .map(|at| least.plus(step.times(Number::whole(at)?)?))
                .collect::<Option<_>>()?
        }
    };
    charge.add(values.len() * (64 + 64 * sums));
    let roots: Vec<Id> =
        demands.parts.iter().map(|part| part.1).chain(demands.conditions.clone()).collect();
    let own = terms.unknowns_in(&roots).first().copied().unwrap_or(0);
    let (mut evaluator, mut assignment) =
        (Evaluator::new(terms, &roots), vec![Number::ZERO; unknowns]);
    let mut rows = Vec::new();
    'values: for value in values {
        assignment[own] = value;
        if !evaluator.assign(&assignment).all_hold(&demands.conditions).ok()? {
            continue;
        }
        let mut row = vec![Number::ZERO; sums];
        for &(sum, part, times) in &demands.parts {
            match evaluator.value(part) {
                Ok(number) => row[sum] = row[sum].plus(number.times(times)?)?,
                Err(Failure::NoValue) => continue 'values,
                Err(Failure::TooLarge) => return None,
            }
        }
        rows.push(row);
    }
    Some(rows)
}
