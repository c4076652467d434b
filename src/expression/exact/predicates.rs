//! The tests of the language, such as `is a square`.

use super::scope::{Expanded, as_list, as_number};
use super::{Function, Id, Number, Scope, Sign, Term, Terms, Value};

impl Scope {
    pub(super) fn test(&mut self, name: &str, values: &[Value]) -> Expanded<Id> {
        let word = &name["is ".len()..];
        match (word, values) {
            ("a palindrome", [only]) => {
                let reversed = self.reversed(only)?;
                self.equality(only, &reversed, true)
            }
            ("increasing" | "decreasing", [list]) => {
                as_list(list, word)?;
                let mut numbers = self.numbers(values, word)?;
                if word == "decreasing" {
                    numbers.reverse();
                }
                self.in_order(&numbers, Sign::Positive)
            }
            ("one of", [list @ Value::List(_), lists]) => {
                let mut matches = Vec::new();
                for item in &as_list(lists, word)?.items {
                    let is_equal = self.equality(list, &item.value, true)?;
                    matches.push(self.terms.all(&[item.is_present, is_equal]));
                }
                Ok(self.terms.any(&matches))
            }
            ("one of", [number, _]) => {
                let numbers = self.numbers(&values[1..], word)?;
                let matches = self.matches(&numbers, as_number(number, word)?)?;
                Ok(self.terms.any(&matches))
            }
            ("a rearrangement of", [left, right]) => self.is_rearrangement(left, right),
            _ => {
                let numbers = values.iter().map(|value| as_number(value, word));
                let numbers = numbers.collect::<Expanded<Vec<_>>>()?;
                if word == "prime" {
                    self.spend_on(Function::IsPrime, numbers[0])?;
                }
                Ok(self.test_of_numbers(word, &numbers))
            }
        }
    }

    fn test_of_numbers(&mut self, test: &str, numbers: &[Id]) -> Id {
        let (number, two) = (numbers[0], self.terms.constant(2.into()));
        match test {
            "whole" => self.is_multiple(number, Terms::TRUE),
            "even" => self.is_multiple(number, two),
            "a multiple of" => self.is_multiple(number, numbers[1]),
            "odd" => {
                let left_over = self.terms.add(Term::Modulo(number, two));
                self.terms.equals(left_over, Number::ONE)
            }
            "prime" => {
                let is_prime =
                    self.terms.add(Term::Function(Function::IsPrime, number, Terms::FALSE));
                self.terms.equals(is_prime, Number::ONE)
            }
            "between" => {
                let ends = [(number, numbers[1]), (numbers[2], number)];
                let ends = ends.map(|(high, low)| self.terms.compare(high, Sign::NotNegative, low));
                self.terms.all(&ends)
            }
            _ => {
                let (power, degree) = match test {
                    "a square" => (number, 2),
                    "a cube" => (self.terms.absolute(number), 3),
                    _ => (self.terms.sum(vec![(number, 8.into()), (Terms::TRUE, Number::ONE)]), 2),
                };
                let root = self.terms.add(Term::Root(power, degree));
                let both = [self.is_multiple(number, Terms::TRUE), self.terms.has_value(root)];
                self.terms.all(&both)
            }
        }
    }

    fn is_rearrangement(&mut self, left: &Value, right: &Value) -> Expanded<Id> {
        let mut numbers = |list: &Value| {
            as_list(list, "rearrangement")?;
            self.numbers(std::slice::from_ref(list), "rearrangement")
        };
        let mut lists = [numbers(left)?, numbers(right)?];
        let is_known = |list: &[(Id, Id)]| {
            list.iter().all(|it| it.0 == Terms::TRUE && self.terms.as_constant(it.1).is_some())
        };
        if is_known(&lists[0]) {
            lists.reverse();
        }
        let is_known = is_known(&lists[1]);
        let [own, other] = lists.each_ref().map(|list| {
            let presence: Vec<Id> = list.iter().map(|it| it.0).collect();
            self.terms.total(&presence)
        });
        let mut statements = vec![self.terms.compare(own, Sign::Zero, other)];
        for &(is_present, number) in &lists[1] {
            let (own, other) = (self.matches(&lists[0], number)?, self.matches(&lists[1], number)?);
            let (own, other) = (self.terms.total(&own), self.terms.total(&other));
            let both = [self.terms.compare(own, Sign::Zero, other), self.terms.has_value(number)];
            let holds = self.terms.all(&both);
            statements.push(self.terms.implies(is_present, holds));
        }
        // This follows from the rest, but it lets a search give up sooner.
        if is_known && self.all_different(&lists[1])? == Terms::TRUE {
            statements.push(self.all_different(&lists[0])?);
        }
        Ok(self.terms.all(&statements))
    }
}
