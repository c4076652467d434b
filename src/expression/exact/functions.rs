//! The functions of the language, by their names.

use super::scope::{Expanded, as_list, as_number};
use super::value::Item;
use super::{Function, Id, Number, Scope, Syntax, Term, Terms, Value};
use crate::expression::Misreading;
use crate::input::suggest;

/// Each takes any number of things, and looks inside any lists among them.
const OF_MANY: &[&str] = &[
    "sum",
    "product",
    "count",
    "min",
    "max",
    "gcd",
    "lcm",
    "number",
    "all_different",
    "all_equal",
    "distinct",
    "join",
];
const OF_ONE_NUMBER: &[&str] = &[
    "abs",
    "floor",
    "ceiling",
    "sqrt",
    "factorial",
    "numerator",
    "denominator",
    "digital_root",
    "divisor_count",
    "divisor_sum",
];
/// With an example of each.
const OTHERS: &[(&str, &str)] = &[
    ("choose", "choose(n, 2)"),
    ("digits", "digits(n)` or `digits(n, 4)"),
    ("divisors", "divisors(n)"),
    ("reverse", "reverse(list)"),
    ("subsets", "subsets(list)` or `subsets(list, 2)"),
    ("rows", "rows(grid)"),
    ("columns", "columns(grid)"),
    ("diagonals", "diagonals(grid)"),
];
const LONGEST_FIXED: usize = 100;

impl Scope {
    pub(super) fn function(&mut self, name: &str, arguments: &[Syntax]) -> Expanded {
        // A range may be far too long to write out.
        if let ("is one of", [number, Syntax::Range(ends)]) = (name, arguments) {
            let is_whole = self.function("is whole", std::slice::from_ref(number))?;
            let is_between =
                self.function("is between", &[std::slice::from_ref(number), &ends[..]].concat())?;
            return self.quantified(&[is_whole, is_between], true).map(Value::Truth);
        }
        if let ("not", [statement]) = (name, arguments) {
            let statement = self.truth(statement)?;
            return Ok(Value::Truth(self.terms.not(statement)));
        }
        let values = self.values(arguments)?;
        match (name, &values[..]) {
            ("for every" | "there is", _) => {
                self.quantified(&values, name == "for every").map(Value::Truth)
            }
            // The parser wraps a choice in this if a comparison or a word such as `and` follows it.
            ("if", [Value::Truth(_)]) => Err(Misreading::new(
                name,
                "it is unclear where this `if` ends",
                "add brackets, as in `(if c then p otherwise q) and r` or `if c then p otherwise (q and r)`",
            )),
            ("if", [chosen]) => Ok(chosen.clone()),
            _ if name.starts_with("is ") => self.test(name, &values).map(Value::Truth),
            _ if OF_MANY.contains(&name) => self.of_many(name, &values),
            (_, [only]) if OF_ONE_NUMBER.contains(&name) => {
                let number = as_number(only, name)?;
                match name {
                    "divisor_count" => self.spend_on(Function::DivisorCount, number)?,
                    "divisor_sum" => self.spend_on(Function::DivisorSum, number)?,
                    _ => {}
                }
                Ok(Value::Number(self.of_one_number(name, number)))
            }
            ("^" | "div" | "choose", [left, right]) => {
                let (left, right) = (as_number(left, name)?, as_number(right, name)?);
                Ok(Value::Number(self.of_two_numbers(name, left, right)))
            }
            ("digits", [number]) => self.digits(as_number(number, name)?, None),
            ("digits", [number, length]) => {
                let length = self.small_count(length, name)?;
                self.digits(as_number(number, name)?, Some(length))
            }
            ("divisors", [number]) => self.divisors(as_number(number, name)?),
            ("reverse", [only]) => self.reversed(only),
            ("subsets", [list]) => self.subsets(list, None),
            ("subsets", [list, size]) => {
                let size = self.small_count(size, name)?;
                self.subsets(list, Some(size))
            }
            ("rows" | "columns" | "diagonals", [grid]) => self.lines(name, grid),
            _ => Err(self.misused(name)),
        }
    }

    /// A function of a constant is worked out at once, where no time limit watches it.
    pub(super) fn spend_on(&mut self, function: Function, number: Id) -> Expanded<()> {
        let whole = self.terms.as_constant(number).and_then(|it| it.as_whole());
        self.spend(whole.map_or(0, |whole| function.cost(whole)))
    }

    fn misused(&self, name: &str) -> Misreading {
        let example = OTHERS.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
        match example.or_else(|| OF_ONE_NUMBER.contains(&name).then(|| format!("{name}(x)"))) {
            Some(example) => {
                let why = format!("`{name}` is given the wrong number of things");
                Misreading::new(name, why, format!("write `{example}`"))
            }
            None => {
                let built_in =
                    OF_MANY.iter().chain(OF_ONE_NUMBER).chain(OTHERS.iter().map(|it| &it.0));
                let known: Vec<&str> = self.formula_names().chain(built_in.copied()).collect();
                let fix = match self.has(name) {
                    true => format!("write `{name}[…]` for an item, or `{name} * (…)` to multiply"),
                    false => suggest(&known, name),
                };
                Misreading::new(name, format!("`{name}` is not a function"), fix)
            }
        }
    }

    fn small_count(&self, value: &Value, word: &str) -> Expanded<usize> {
        let count = self.constant_of(as_number(value, word)?, word)?.as_whole();
        let count = count.and_then(|count| usize::try_from(count).ok());
        count.filter(|&count| count <= LONGEST_FIXED).ok_or_else(|| {
            let fix = format!("use a whole number from 0 to {LONGEST_FIXED}");
            Misreading::new(word, "this cannot be a length", fix)
        })
    }

    fn quantified(&mut self, values: &[Value], is_every: bool) -> Expanded<Id> {
        let mut statements = Vec::new();
        for Item { is_present, value } in self.leaves(values)? {
            let Value::Truth(statement) = value else {
                let why = "expected something true or false after the colon, found a number";
                return Err(Misreading::new(":", why, "compare it, as in `… = 3`"));
            };
            statements.push(match is_every {
                true => self.terms.implies(is_present, statement),
                false => self.terms.all(&[is_present, statement]),
            });
        }
        Ok(if is_every { self.terms.all(&statements) } else { self.terms.any(&statements) })
    }

    fn of_one_number(&mut self, name: &str, number: Id) -> Id {
        let terms = &mut self.terms;
        let mut apply = |function| terms.add(Term::Function(function, number, Terms::FALSE));
        match name {
            "factorial" => apply(Function::Factorial),
            "divisor_count" => apply(Function::DivisorCount),
            "divisor_sum" => apply(Function::DivisorSum),
            "abs" => terms.absolute(number),
            "floor" => terms.add(Term::Floor(number)),
            "sqrt" => terms.add(Term::Root(number, 2)),
            "denominator" => terms.add(Term::Denominator(number)),
            "numerator" => {
                let denominator = terms.add(Term::Denominator(number));
                let numerator = terms.product(number, denominator);
                terms.add(Term::Floor(numerator))
            }
            "ceiling" => {
                let negation = terms.negation(number);
                let floor = terms.add(Term::Floor(negation));
                terms.negation(floor)
            }
            _ => {
                // The greatest common divisor with zero is the size, but only of a whole number.
                let size = terms.add(Term::Function(Function::Gcd, number, Terms::FALSE));
                let (less_one, nine) =
                    (terms.difference(size, Terms::TRUE), terms.constant(9.into()));
                let left_over = terms.add(Term::Modulo(less_one, nine));
                let (root, is_zero) =
                    (terms.total(&[left_over, Terms::TRUE]), terms.equals(size, Number::ZERO));
                terms.choose(is_zero, Terms::FALSE, root)
            }
        }
    }

    pub(super) fn of_two_numbers(&mut self, name: &str, left: Id, right: Id) -> Id {
        let term = match name {
            "^" => Term::Power(left, right),
            "div" => Term::Floor(self.terms.quotient(left, right)),
            _ => Term::Function(Function::Binomial, left, right),
        };
        self.terms.add(term)
    }

    pub(super) fn reversed(&mut self, value: &Value) -> Expanded {
        let Value::Number(number) = value else {
            let items = &as_list(value, "reverse")?.items;
            self.spend(items.len())?;
            return Ok(Value::of_items(items.iter().rev().cloned()));
        };
        let digits = self.digits(*number, None)?;
        let digits = self.reversed(&digits)?;
        self.of_many("number", &[digits])
    }

    fn lines(&mut self, name: &str, grid: &Value) -> Expanded {
        let rows = self.rows(grid, name)?;
        let width = rows[0].len();
        let down = |column: &dyn Fn(usize) -> usize| {
            Value::list(rows.iter().enumerate().map(|(at, row)| row[column(at)].clone()))
        };
        match name {
            "rows" => Ok(grid.clone()),
            "columns" => Ok(Value::list((0..width).map(|column| down(&|_| column)))),
            _ if width == rows.len() => {
                Ok(Value::list([down(&|at| at), down(&|at| width - 1 - at)]))
            }
            _ => Err(Misreading::new(
                name,
                "this grid is not square",
                "list the cells that you mean",
            )),
        }
    }
}
