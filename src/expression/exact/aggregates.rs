//! The functions that take any number of things, such as `sum(…)`.

use super::scope::Expanded;
use super::value::Item;
use super::{Function, Id, Number, Scope, Sign, Term, Terms, Value};

impl Scope {
    pub(super) fn of_many(&mut self, name: &str, values: &[Value]) -> Expanded {
        match name {
            "join" => return self.leaves(values).map(Value::of_items),
            "count" => return self.count(values).map(Value::Number),
            _ => {}
        }
        let numbers = self.numbers(values, name)?;
        let mut or_else = |absent: Id| -> Vec<Id> {
            numbers.iter().map(|&(is_there, it)| self.terms.choose(is_there, it, absent)).collect()
        };
        Ok(Value::Number(match name {
            "sum" => {
                let parts = or_else(Terms::FALSE);
                self.terms.total(&parts)
            }
            "product" => {
                or_else(Terms::TRUE).into_iter().fold(Terms::TRUE, |a, b| self.terms.product(a, b))
            }
            "gcd" => or_else(Terms::FALSE).into_iter().fold(Terms::FALSE, |a, b| self.gcd(a, b)),
            "lcm" => or_else(Terms::TRUE).into_iter().fold(Terms::TRUE, |a, b| self.lcm(a, b)),
            "number" => self.number_from(&numbers),
            "max" => self.greatest(&numbers),
            "min" => {
                let negations: Vec<_> =
                    numbers.iter().map(|it| (it.0, self.terms.negation(it.1))).collect();
                let greatest = self.greatest(&negations);
                self.terms.negation(greatest)
            }
            "distinct" => return self.without_repeats(&numbers),
            "all_different" => return self.all_different(&numbers).map(Value::Truth),
            _ => return self.in_order(&numbers, Sign::Zero).map(Value::Truth),
        }))
    }

    /// A statement counts if it is true, and anything else if it is there.
    fn count(&mut self, values: &[Value]) -> Expanded<Id> {
        let mut counted = Vec::new();
        for item in self.leaves(values)? {
            counted.push(match item.value {
                Value::Truth(statement) => self.terms.all(&[item.is_present, statement]),
                _ => item.is_present,
            });
        }
        // `count(s in subsets(list) where …)` counts the subsets, and not what is in them.
        if let [Value::List(list)] = values
            && list.depth > 1
            && (list.is_of_groups
                || !self.leaves(values)?.iter().any(|item| matches!(item.value, Value::Truth(_))))
        {
            counted = list.items.iter().map(|item| item.is_present).collect();
        }
        Ok(self.terms.total(&counted))
    }

    fn gcd(&mut self, left: Id, right: Id) -> Id {
        self.terms.add(Term::Function(Function::Gcd, left, right))
    }

    fn lcm(&mut self, left: Id, right: Id) -> Id {
        let common = self.gcd(left, right);
        let divisor = self.terms.add(Term::Greatest(vec![common, Terms::TRUE]));
        let part = self.of_two_numbers("div", left, divisor);
        let multiple = self.terms.product(part, right);
        self.terms.absolute(multiple)
    }

    fn number_from(&mut self, digits: &[(Id, Id)]) -> Id {
        digits.iter().fold(Terms::FALSE, |number, &(is_present, digit)| {
            let longer = self.terms.sum(vec![(number, 10.into()), (digit, Number::ONE)]);
            self.terms.choose(is_present, longer, number)
        })
    }

    /// An absent number is replaced by the first that is present.
    fn stand_in(&mut self, numbers: &[(Id, Id)]) -> Id {
        let no_value = self.terms.add(Term::NoValue);
        numbers.iter().rev().fold(no_value, |later, it| self.terms.choose(it.0, it.1, later))
    }

    fn greatest(&mut self, numbers: &[(Id, Id)]) -> Id {
        let stand_in = self.stand_in(numbers);
        let items = numbers.iter().map(|it| self.terms.choose(it.0, it.1, stand_in)).collect();
        self.terms.add(Term::Greatest(items))
    }

    pub(super) fn all_different(&mut self, numbers: &[(Id, Id)]) -> Expanded<Id> {
        let floors = numbers.iter().map(|it| Some(self.terms.known(it.1).bounds?.0.floor()));
        let floor = floors.collect::<Option<Vec<_>>>().and_then(|floors| floors.into_iter().min());
        // Each absent number is given a value of its own, below all the others.
        let mut items = Vec::new();
        for (&(is_present, number), place) in numbers.iter().zip(1..) {
            let spare = floor.and_then(|floor| floor.minus(Number::from(place as i64)));
            items.push(match spare {
                _ if is_present == Terms::TRUE => number,
                Some(spare) => {
                    let spare = self.terms.constant(spare);
                    self.terms.choose(is_present, number, spare)
                }
                None => return self.each_pair(numbers, Sign::NotZero),
            });
        }
        Ok(self.terms.add(Term::Different(items)))
    }

    /// Whether each number less each earlier one has this sign.
    fn each_pair(&mut self, numbers: &[(Id, Id)], sign: Sign) -> Expanded<Id> {
        let mut statements = Vec::new();
        for (at, later) in numbers.iter().enumerate() {
            for earlier in &numbers[..at] {
                self.spend(1)?;
                let both = self.terms.all(&[earlier.0, later.0]);
                let holds = self.terms.compare(later.1, sign, earlier.1);
                statements.push(self.terms.implies(both, holds));
            }
        }
        Ok(self.terms.all(&statements))
    }

    /// As `each_pair`, for a sign that carries over from neighbours to all pairs.
    pub(super) fn in_order(&mut self, numbers: &[(Id, Id)], sign: Sign) -> Expanded<Id> {
        if numbers.iter().any(|it| it.0 != Terms::TRUE) {
            return self.each_pair(numbers, sign);
        }
        let pairs: Vec<_> =
            numbers.windows(2).map(|it| self.terms.compare(it[1].1, sign, it[0].1)).collect();
        Ok(self.terms.all(&pairs))
    }

    /// For each of the numbers, whether it is there and equals `wanted`.
    pub(super) fn matches(&mut self, numbers: &[(Id, Id)], wanted: Id) -> Expanded<Vec<Id>> {
        self.spend(numbers.len())?;
        let matching = |&(is_present, number): &(Id, Id)| {
            let is_equal = self.terms.compare(number.max(wanted), Sign::Zero, number.min(wanted));
            self.terms.all(&[is_present, is_equal])
        };
        Ok(numbers.iter().map(matching).collect())
    }

    fn without_repeats(&mut self, numbers: &[(Id, Id)]) -> Expanded {
        let mut items = Vec::new();
        for (at, &(is_present, number)) in numbers.iter().enumerate() {
            let matches = self.matches(&numbers[..at], number)?;
            let is_repeat = self.terms.any(&matches);
            let is_new = self.terms.not(is_repeat);
            let is_present = self.terms.all(&[is_present, is_new]);
            items.push(Item { is_present, value: Value::Number(number) });
        }
        Ok(Value::of_items(items))
    }
}
