//! Turning terms, which may be fractions or have no value, into a network of integers.

use rustc_hash::FxHashMap;

use super::bounds::is_finite;
use super::constraint::{Constraint, Definition, Linear, Literal, Operation, Relation};
use super::network::Network;
use super::{Domain, Problem};
use crate::budget::{Charge, Limit, step};
use crate::expression::exact::{Function, Id, Number, Sign, Term, lcm};

/// A higher power of an unknown is not written out as products.
const HIGHEST_POWER: i128 = 128;
/// About what a term takes, with its part of the network.
const BYTES_TO_A_TERM: usize = 300;
const BYTES_TO_A_PART: usize = 64;

/// Its `bottom` is positive, even when it has no value.
#[derive(Clone)]
pub struct Ratio {
    pub top: Linear,
    pub bottom: Linear,
    has_value: Literal,
}

impl Ratio {
    fn whole(top: Linear, has_value: Literal) -> Self {
        Self { top, bottom: Linear::constant(1), has_value }
    }

    fn truth(literal: Literal) -> Self {
        Self::whole(Linear::of_literal(literal), Literal::TRUE)
    }
}

pub struct Lowered {
    pub network: Network,
    /// What must be true.
    pub goals: Vec<Literal>,
    /// An endless fraction has no place in the network, and nor has a rule that speaks of one.
    pub unknowns: Vec<Option<Ratio>>,
}

pub fn lower(Problem { terms, domains, rules }: Problem) -> Result<Lowered, Limit> {
    let mut lowering = Lowering { net: Network::new(), ratios: FxHashMap::default() };
    // The search charges for the network itself, once it has it.
    let mut charge = Charge::default();
    let unknown = |domain: &Domain| {
        let listed = if let Domain::Listed(values) = domain { values.len() } else { 0 };
        step(1 + listed / 8);
        charge.add(BYTES_TO_A_TERM + listed * size_of::<i128>());
        match domain.is_endless() {
            true => Ok(None),
            false => lowering.unknown(domain).map(Some).ok_or(Limit::TooLarge),
        }
    };
    let unknowns = domains.iter().map(unknown).collect::<Result<Vec<_>, _>>()?;
    let conditions = terms.conditions(rules);
    for id in terms.reached_from(&conditions) {
        let parts = terms[id].parts();
        step(4 + parts.len() / 8);
        charge.add(BYTES_TO_A_TERM + parts.len() * BYTES_TO_A_PART);
        let parts = parts.into_iter().map(|part| lowering.ratios.get(&part).cloned());
        let ratio = match (&terms[id], parts.collect::<Option<Vec<_>>>()) {
            (Term::Unknown(index), _) => unknowns[*index].clone(),
            (term, parts) => parts.map(|parts| lowering.term(term, &parts)),
        };
        lowering.ratios.extend(ratio.map(|ratio| (id, ratio)));
    }
    let Lowering { mut net, ratios } = lowering;
    let known = conditions.iter().filter_map(|condition| ratios.get(condition));
    let goals = known.map(|ratio| net.is_at_least(&ratio.top, 1)).collect();
    Ok(Lowered { network: net, goals, unknowns })
}

struct Lowering {
    net: Network,
    ratios: FxHashMap<Id, Ratio>,
}

fn finite_lcm(a: i128, b: i128) -> Option<i128> {
    lcm(a, b).filter(|&it| is_finite(it))
}

impl Lowering {
    fn choice(&mut self, least: i128, most: i128) -> Option<Linear> {
        let variable =
            (is_finite(least) && is_finite(most)).then(|| self.net.variable((least, most)))?;
        self.net.unknowns.push(variable);
        Some(Linear::of(variable))
    }

    fn unknown(&mut self, domain: &Domain) -> Option<Ratio> {
        let scaled = |number: Number, by: i128| number.times(Number::whole(by)?)?.as_whole();
        let (top, bottom) = match *domain {
            Domain::Steps { least, most, step: Number::ONE } if least.denominator() == 1 => {
                (self.choice(least.numerator(), most.floor().numerator())?, Linear::constant(1))
            }
            Domain::Steps { least, most, step } => {
                let bottom = finite_lcm(least.denominator(), step.denominator())?;
                let steps = self.choice(0, most.minus(least)?.over(step)?.floor().numerator())?;
                let one = Linear::constant(1);
                let parts = [(&steps, scaled(step, bottom)?), (&one, scaled(least, bottom)?)];
                (Linear::combined(&parts)?, Linear::constant(bottom))
            }
            Domain::Listed(ref values) => {
                let bottom =
                    values.iter().try_fold(1, |so_far, it| finite_lcm(so_far, it.denominator()))?;
                let tops =
                    values.iter().map(|&it| scaled(it, bottom)).collect::<Option<Vec<_>>>()?;
                let top = self.choice(*tops.first()?, *tops.last()?)?;
                let definition = Definition::Among(tops);
                self.net.constraints.push(Constraint { result: top.parts[0].0, definition });
                (top, Linear::constant(bottom))
            }
            Domain::Fractions { least, most, largest_denominator } => {
                self.fraction(least, most, largest_denominator?)?
            }
        };
        Some(Ratio { top, bottom, has_value: Literal::TRUE })
    }

    /// It is in its lowest terms, so that each value is found only once.
    fn fraction(&mut self, least: Number, most: Number, largest: i128) -> Option<(Linear, Linear)> {
        let reach = |end: Number| Some(end.times(Number::whole(largest)?)?.floor().numerator());
        let bottom = self.choice(1, largest)?;
        let top = self.choice(reach(least)?.min(0), reach(most)?.max(0))?;
        for (end, sign) in [(least, 1), (most, -1)] {
            let room = [(&top, sign * end.denominator()), (&bottom, -sign * end.numerator())];
            self.net.require(Linear::combined(&room)?, Relation::IsNotNegative);
        }
        let common = self.net.apply(Operation::Function(Function::Gcd), &top, &bottom);
        let excess = self.net.shifted(&common, -1);
        self.net.require(excess, Relation::IsZero);
        Some((top, bottom))
    }

    fn number(&mut self, number: Number) -> Ratio {
        let (top, bottom) =
            (self.net.number(number.numerator()), self.net.number(number.denominator()));
        Ratio { top, bottom, has_value: Literal::TRUE }
    }

    fn term(&mut self, term: &Term, parts: &[Ratio]) -> Ratio {
        let have_values = match term {
            Term::Item(..) => parts[0].has_value,
            _ => self.net.all(parts.iter().map(|part| part.has_value)),
        };
        let own = match *term {
            Term::Constant(number) => self.number(number),
            Term::NoValue | Term::Unknown(_) => Ratio::whole(Linear::constant(0), Literal::FALSE),
            Term::Sum(ref multiples, constant) => self.sum(parts, multiples, constant),
            Term::Product(..) => self.product(&parts[0], &parts[1]),
            Term::Quotient(..) => {
                let inverse = self.inverse(&parts[1]);
                Ratio { has_value: inverse.has_value, ..self.product(&parts[0], &inverse) }
            }
            Term::Modulo(..) => self.modulo(parts),
            Term::Floor(_) => Ratio::whole(self.as_whole(&parts[0]).0, Literal::TRUE),
            Term::Power(..) => self.power(&parts[0], &parts[1]),
            Term::Root(_, degree) => self.root(&parts[0], degree),
            Term::Denominator(_) => {
                let Ratio { top, bottom, .. } = &parts[0];
                let common = self.net.apply(Operation::Function(Function::Gcd), top, bottom);
                let common = self.net.at_least(&common, 1);
                Ratio::whole(self.net.divide(bottom, &common).0, Literal::TRUE)
            }
            Term::Greatest(_) => {
                let (tops, bottom) = self.over_one_bottom(parts);
                Ratio { top: self.net.greatest(&tops), bottom, has_value: Literal::TRUE }
            }
            Term::Function(function, ..) => self.function(function, parts),
            Term::Item(..) => self.item(&parts[0], &parts[1..]),
            Term::HasSign(_, sign) => {
                let holds = self.has_sign(&parts[0].top, sign);
                return Ratio::truth(self.net.all([have_values, holds]));
            }
            Term::Different(_) => {
                let tops = self.over_one_bottom(parts).0;
                let differ = self.net.different(&tops);
                return Ratio::truth(self.net.all([have_values, differ]));
            }
            Term::Not(_) => Ratio::truth(!self.net.is_at_least(&parts[0].top, 1)),
            Term::All(_) => {
                let each: Vec<_> =
                    parts.iter().map(|it| self.net.is_at_least(&it.top, 1)).collect();
                Ratio::truth(self.net.all(each))
            }
        };
        Ratio { has_value: self.net.all([have_values, own.has_value]), ..own }
    }

    fn has_sign(&mut self, number: &Linear, sign: Sign) -> Literal {
        match sign {
            Sign::Zero => self.net.holds(number, Relation::IsZero),
            Sign::NotZero => !self.net.holds(number, Relation::IsZero),
            Sign::Positive => self.net.is_at_least(number, 1),
            Sign::NotNegative => self.net.is_at_least(number, 0),
        }
    }

    /// The tops, once all have the same bottom; and that bottom.
    fn over_one_bottom(&mut self, ratios: &[Ratio]) -> (Vec<Linear>, Linear) {
        let (mut constant, mut others) = (1, Vec::new());
        for Ratio { bottom, .. } in ratios {
            match bottom.as_constant().and_then(|bottom| finite_lcm(constant, bottom)) {
                Some(multiple) => constant = multiple,
                None if others.contains(&bottom) => {}
                None => others.push(bottom),
            }
        }
        let mut without = |own: &Linear| {
            let start = own.as_constant().filter(|_| !others.contains(&own)).unwrap_or(1);
            step(others.len());
            let rest = others.iter().filter(|&&other| other != own);
            rest.fold(Linear::constant(constant / start), |so_far, it| {
                self.net.product(&so_far, it)
            })
        };
        let bottom = without(&Linear::constant(1));
        let factors: Vec<Linear> = ratios.iter().map(|ratio| without(&ratio.bottom)).collect();
        (
            ratios.iter().zip(&factors).map(|(it, by)| self.net.product(&it.top, by)).collect(),
            bottom,
        )
    }

    fn sum(&mut self, parts: &[Ratio], multiples: &[(Id, Number)], constant: Number) -> Ratio {
        let mut items = vec![self.number(constant)];
        for (part, &(_, times)) in parts.iter().zip(multiples) {
            let times = self.number(times);
            items.push(self.product(part, &times));
        }
        let (tops, bottom) = self.over_one_bottom(&items);
        let top = self.net.sum(&tops.iter().map(|top| (top, 1)).collect::<Vec<_>>());
        Ratio { top, bottom, has_value: Literal::TRUE }
    }

    fn product(&mut self, a: &Ratio, b: &Ratio) -> Ratio {
        let (top, bottom) =
            (self.net.product(&a.top, &b.top), self.net.product(&a.bottom, &b.bottom));
        Ratio { top, bottom, has_value: Literal::TRUE }
    }

    /// Its size, or 1 in place of zero; and whether it is not zero.
    fn divisor(&mut self, number: &Linear) -> (Linear, Literal) {
        let negation = self.net.sum(&[(number, -1)]);
        let size = self.net.greatest(&[number.clone(), negation, Linear::constant(1)]);
        (size, !self.net.holds(number, Relation::IsZero))
    }

    fn inverse(&mut self, ratio: &Ratio) -> Ratio {
        let (bottom, has_value) = self.divisor(&ratio.top);
        let is_upright = Linear::of_literal(self.net.is_at_least(&ratio.top, 0));
        let sign = self.net.sum(&[(&is_upright, 2), (&Linear::constant(1), -1)]);
        Ratio { top: self.net.product(&ratio.bottom, &sign), bottom, has_value }
    }

    fn modulo(&mut self, parts: &[Ratio]) -> Ratio {
        let (tops, bottom) = self.over_one_bottom(parts);
        let (divisor, has_value) = self.divisor(&tops[1]);
        Ratio { top: self.net.divide(&tops[0], &divisor).1, bottom, has_value }
    }

    /// It is rounded down, and the literal says whether it was whole already.
    fn as_whole(&mut self, ratio: &Ratio) -> (Linear, Literal) {
        let (quotient, remainder) = self.net.divide(&ratio.top, &ratio.bottom);
        (quotient, self.net.holds(&remainder, Relation::IsZero))
    }

    fn power(&mut self, base: &Ratio, exponent: &Ratio) -> Ratio {
        let (exponent, has_value) = self.as_whole(exponent);
        let sides = [&base.top, &base.bottom];
        let [top, bottom] = match exponent.as_constant().filter(|it| it.abs() <= HIGHEST_POWER) {
            Some(times) => sides.map(|side| self.net.power(side, times.unsigned_abs() as u32)),
            None => {
                let negation = self.net.sum(&[(&exponent, -1)]);
                let size = self.net.greatest(&[exponent.clone(), negation, Linear::constant(0)]);
                sides.map(|side| match side.as_constant() {
                    Some(1) => side.clone(),
                    _ => self.net.apply(Operation::Power, side, &size),
                })
            }
        };
        let upright =
            Ratio { top, bottom: self.net.at_least(&bottom, 1), has_value: Literal::TRUE };
        let power = match self.net.is_at_least(&exponent, 0) {
            Literal::TRUE => upright,
            is_upright => {
                let branches = [self.inverse(&upright), upright];
                self.item(&Ratio::truth(is_upright), &branches)
            }
        };
        Ratio { has_value: self.net.all([has_value, power.has_value]), ..power }
    }

    fn root(&mut self, ratio: &Ratio, degree: u32) -> Ratio {
        let factor = self.net.power(&ratio.bottom, degree - 1);
        let number = self.net.product(&ratio.top, &factor);
        let (has_root, number) = (self.net.is_at_least(&number, 0), self.net.at_least(&number, 0));
        let (top, is_exact) = self.net.root(&number, degree);
        Ratio { top, bottom: ratio.bottom.clone(), has_value: self.net.all([has_root, is_exact]) }
    }

    fn function(&mut self, function: Function, parts: &[Ratio]) -> Ratio {
        let (first, second) = (self.as_whole(&parts[0]), self.as_whole(&parts[1]));
        let (argument, suits) = match function.least_argument() {
            Some(least) => {
                (self.net.at_least(&first.0, least), self.net.is_at_least(&first.0, least))
            }
            None => (first.0, Literal::TRUE),
        };
        let value = self.net.apply(Operation::Function(function), &argument, &second.0);
        Ratio::whole(value, self.net.all([first.1, second.1, suits]))
    }

    fn item(&mut self, index: &Ratio, items: &[Ratio]) -> Ratio {
        let (index, is_whole) = self.as_whole(index);
        let is_past = self.net.is_at_least(&index, items.len() as i128);
        let is_inside = [is_whole, self.net.is_at_least(&index, 0), !is_past];
        let flags: Vec<_> = items.iter().map(|item| Linear::of_literal(item.has_value)).collect();
        let flag = self.net.item(&index, &flags);
        let has_value = self.net.is_at_least(&flag, 1);
        // An item with no value may be given any, and the fewer that differ the better.
        let has_none = |item: &Ratio| item.has_value == Literal::FALSE;
        let stand_in = items.iter().find(|item| !has_none(item)).unwrap_or(&items[0]);
        let items: Vec<_> =
            items.iter().map(|it| if has_none(it) { stand_in } else { it }.clone()).collect();
        let (tops, bottom) = self.over_one_bottom(&items);
        let has_value = self.net.all(is_inside.into_iter().chain([has_value]));
        Ratio { top: self.net.item(&index, &tops), bottom, has_value }
    }
}
