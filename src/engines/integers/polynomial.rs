//! Polynomials in the unknown fractions. An operation gives `None` if its result is too large.

use std::collections::BTreeMap;

use crate::budget::step;
use crate::expression::exact::{Number, divisors, lcm};

const MOST_MONOMIALS: usize = 400;
const HIGHEST_DEGREE: usize = 16;

/// Each product of unknowns, in ascending order, with its multiplier, which is never zero.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Polynomial(BTreeMap<Vec<usize>, Number>);

impl Polynomial {
    pub fn constant(number: Number) -> Self {
        Self((!number.is_zero()).then(|| (Vec::new(), number)).into_iter().collect())
    }

    pub fn unknown(index: usize) -> Self {
        Self([(vec![index], Number::ONE)].into())
    }

    pub fn as_constant(&self) -> Option<Number> {
        let constant = self.0.values().next().copied().unwrap_or(Number::ZERO);
        self.0.keys().all(Vec::is_empty).then_some(constant)
    }

    pub fn unknowns(&self) -> Vec<usize> {
        let mut unknowns: Vec<usize> = self.0.keys().flatten().copied().collect();
        unknowns.sort_unstable();
        unknowns.dedup();
        unknowns
    }

    fn add(&mut self, monomial: Vec<usize>, times: Number) -> Option<()> {
        step(1);
        let total = self.0.remove(&monomial).unwrap_or(Number::ZERO).plus(times)?;
        let fits = self.0.len() < MOST_MONOMIALS && monomial.len() <= HIGHEST_DEGREE;
        self.0.extend((!total.is_zero()).then_some((monomial, total)));
        fits.then_some(())
    }

    pub fn plus(mut self, other: &Self) -> Option<Self> {
        other.0.iter().try_for_each(|(monomial, &times)| self.add(monomial.clone(), times))?;
        Some(self)
    }

    pub fn times(&self, other: &Self) -> Option<Self> {
        let mut product = Self::default();
        for (own, &a) in &self.0 {
            for (others, &b) in &other.0 {
                let mut monomial = [&own[..], others].concat();
                monomial.sort_unstable();
                product.add(monomial, a.times(b)?)?;
            }
        }
        Some(product)
    }

    /// What multiplies each power of one unknown, from the power of zero up.
    pub fn by_powers_of(&self, unknown: usize) -> Vec<Self> {
        let mut powers = Vec::new();
        for (monomial, &times) in &self.0 {
            let rest: Vec<usize> = monomial.iter().copied().filter(|&it| it != unknown).collect();
            let power = monomial.len() - rest.len();
            powers.resize(powers.len().max(power + 1), Self::default());
            powers[power].0.insert(rest, times);
        }
        powers
    }

    /// Puts `top / bottom` for an unknown, and multiplies by enough powers of `bottom` to clear it.
    pub fn with(&self, unknown: usize, top: &Self, bottom: &Self) -> Option<Self> {
        let (mut sum, mut scale) = (Self::default(), Self::constant(Number::ONE));
        for multiplier in self.by_powers_of(unknown).iter().rev() {
            sum = sum.times(top)?.plus(&multiplier.times(&scale)?)?;
            scale = scale.times(bottom)?;
        }
        Some(sum)
    }

    pub fn at(&self, values: &[Number]) -> Option<Number> {
        self.0.iter().try_fold(Number::ZERO, |sum, (monomial, &times)| {
            sum.plus(monomial.iter().try_fold(times, |product, &it| product.times(values[it]))?)
        })
    }

    /// Every fraction at which a polynomial in this one unknown is zero, in ascending order.
    pub fn roots(&self, unknown: usize) -> Option<Vec<Number>> {
        let all: Vec<Number> =
            self.by_powers_of(unknown).iter().filter_map(Self::as_constant).collect();
        let multipliers = &all[all.iter().position(|it| !it.is_zero())?..];
        let mut roots = match *multipliers {
            [_] => Vec::new(),
            [constant, slope] => vec![constant.negated().over(slope)?],
            [c, b, a] => quadratic_roots(a, b, c)?,
            _ => roots_by_trial(multipliers)?,
        };
        roots.extend((multipliers.len() < all.len()).then_some(Number::ZERO));
        roots.sort_unstable();
        roots.dedup();
        Some(roots)
    }
}

fn quadratic_roots(a: Number, b: Number, c: Number) -> Option<Vec<Number>> {
    let middle = b.negated().over(a.times(2.into())?)?;
    let square = middle.times(middle)?.minus(c.over(a)?)?;
    let root = |of: i128| of.checked_isqrt().filter(|root| root * root == of);
    let Some((top, bottom)) = root(square.numerator()).zip(root(square.denominator())) else {
        return Some(Vec::new());
    };
    let distance = Number::fraction(top, bottom)?;
    Some(vec![middle.minus(distance)?, middle.plus(distance)?])
}

/// With whole multipliers, a root's numerator divides the first and its denominator the last.
fn roots_by_trial(multipliers: &[Number]) -> Option<Vec<Number>> {
    let scale = Number::whole(multipliers.iter().map(|it| it.denominator()).try_fold(1, lcm)?)?;
    let divisors_of = |it: &Number| divisors(it.times(scale)?.numerator().abs());
    let (tops, bottoms) = (divisors_of(multipliers.first()?)?, divisors_of(multipliers.last()?)?);
    let mut roots = Vec::new();
    for (&top, &bottom) in tops.iter().flat_map(|top| bottoms.iter().map(move |it| (top, it))) {
        step(multipliers.len());
        for root in [Number::fraction(top, bottom)?, Number::fraction(-top, bottom)?] {
            let next = |sum: Number, &multiplier| sum.times(root)?.plus(multiplier);
            roots.extend(
                multipliers.iter().rev().try_fold(Number::ZERO, next)?.is_zero().then_some(root),
            );
        }
    }
    Some(roots)
}
