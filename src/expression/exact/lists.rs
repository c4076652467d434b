//! Making lists, and taking items from them.

use super::arithmetic::divisors;
use super::scope::{Expanded, LONGEST_LIST, as_list, as_number, too_long};
use super::value::{Item, List};
use super::{Function, Id, Number, Scope, Sign, Syntax, Term, Terms, Value};
use crate::expression::Misreading;

/// No number that can be worked out has more.
const MOST_DIGITS: usize = 39;
const MOST_ITEMS_FOR_SUBSETS: usize = 60;

fn varying(word: &str) -> Misreading {
    let fix = "use a list of a fixed length, such as `digits(n, 4)`";
    Misreading::new(word, "the length of this list depends on the unknowns", fix)
}

/// The subsets and their members, counted. The count is exact unless it is far past any limit.
fn items_in_subsets(length: usize, size: Option<usize>) -> usize {
    let of_size = |size: usize| {
        let Some(left_out) = length.checked_sub(size) else { return 0 };
        let more = |ways: usize, at: usize| Some(ways.checked_mul(length - at)? / (at + 1));
        let ways = (0..size.min(left_out)).try_fold(1, more);
        ways.map_or(usize::MAX, |ways| ways.saturating_mul(size + 1))
    };
    let sizes = size.map_or(0..=length, |size| size..=size);
    sizes.map(of_size).fold(0, usize::saturating_add)
}

impl Scope {
    /// The items of a list whose length is known.
    pub(super) fn fixed(&mut self, value: &Value, word: &str) -> Expanded<Vec<Value>> {
        let list = as_list(value, word)?;
        self.spend(list.items.len())?;
        let values = list.items.iter().map(|item| item.value.clone());
        list.is_fixed.then(|| values.collect()).ok_or_else(|| varying(word))
    }

    /// Every number and statement in the values, however deep it is in their lists.
    pub(super) fn leaves(&mut self, values: &[Value]) -> Expanded<Vec<Item>> {
        let mut due: Vec<_> = values.iter().rev().map(|value| (Terms::TRUE, value)).collect();
        let mut leaves = Vec::new();
        while let Some((is_present, value)) = due.pop() {
            self.spend(1)?;
            let Value::List(list) = value else {
                leaves.push(Item { is_present, value: value.clone() });
                continue;
            };
            for item in list.items.iter().rev() {
                due.push((self.terms.all(&[is_present, item.is_present]), &item.value));
            }
        }
        Ok(leaves)
    }

    /// As `leaves`, where each must be a number: when it is present, and what it is.
    pub(super) fn numbers(&mut self, values: &[Value], word: &str) -> Expanded<Vec<(Id, Id)>> {
        let leaves = self.leaves(values)?.into_iter();
        leaves.map(|item| Ok((item.is_present, as_number(&item.value, word)?))).collect()
    }

    /// Whether `high` is at least `low`, settled at once if their bounds settle it.
    fn reaches(&mut self, high: Id, low: Id) -> Id {
        let gap = self.terms.difference(high, low);
        let known = self.terms.known(gap);
        match known.bounds {
            Some((least, _)) if least >= Number::ZERO && known.always_has_value => Terms::TRUE,
            Some((_, most)) if most < Number::ZERO => Terms::FALSE,
            _ => self.terms.add(Term::HasSign(gap, Sign::NotNegative)),
        }
    }

    /// The whole numbers from one end to the other. The ends may depend on the unknowns.
    pub(super) fn range(&mut self, [first, last]: &[Syntax; 2]) -> Expanded {
        let (first, last) = (self.number(first)?, self.number(last)?);
        self.between(first, last)
    }

    fn between(&mut self, first: Id, last: Id) -> Expanded {
        let bounds = |id| Some(self.terms.known(id)).filter(|it| it.always_has_value)?.bounds;
        let Some(((least, _), (_, most))) = bounds(first).zip(bounds(last)) else {
            let why = "it is not known how long this range can be";
            return Err(Misreading::new("..", why, "use numbers for its ends, and add `where`"));
        };
        let (least, most) = (least.floor().numerator(), most.floor().numerator());
        if most.saturating_sub(least) >= LONGEST_LIST as i128 {
            return Err(too_long());
        }
        let mut items = Vec::new();
        let are_plain = [first, last].iter().all(|&end| {
            self.terms.as_constant(end).is_some_and(|number| number.denominator() == 1)
        });
        for number in (least..=most).filter_map(Number::whole) {
            self.spend(1)?;
            let number = self.terms.constant(number);
            let is_present = if are_plain {
                Terms::TRUE
            } else {
                let ends = [self.reaches(number, first), self.reaches(last, number)];
                self.terms.all(&ends)
            };
            items.push(Item { is_present, value: Value::Number(number) });
        }
        Ok(Value::of_items(items))
    }

    /// `list[index]`, where the first item is number 1. A list of indices gives a list of items.
    pub(super) fn item(&mut self, list: &Value, index: &Value, word: &str) -> Expanded {
        if let Value::List(indices) = index {
            let pick = |it: &Item| Ok(Item { value: self.item(list, &it.value, word)?, ..*it });
            return Ok(Value::of_items(
                indices.items.iter().map(pick).collect::<Expanded<Vec<_>>>()?,
            ));
        }
        let (index, List { items, is_fixed, .. }) = (as_number(index, word)?, as_list(list, word)?);
        let Some(number) = self.terms.as_constant(index).filter(|_| *is_fixed) else {
            let (values, from_zero) =
                (self.fixed(list, word)?, self.terms.difference(index, Terms::TRUE));
            return self.select(from_zero, &values, word);
        };
        let place = number.as_whole().and_then(|place| usize::try_from(place - 1).ok());
        place.and_then(|place| items.get(place)).map(|item| item.value.clone()).ok_or_else(|| {
            let why = format!("there is no item {number} in a list of {}", items.len());
            Misreading::new(word, why, "count from 1, and shorten the range or add `where`")
        })
    }

    /// The value at an index that depends on the unknowns, counted from zero.
    pub(super) fn select(&mut self, index: Id, values: &[Value], word: &str) -> Expanded {
        let unlike = || {
            let why = "the things to choose between are not all of one sort and length";
            Misreading::new(word, why, "make them all numbers, or all true or false")
        };
        let Some(first) = values.first() else { return Err(unlike()) };
        if values.iter().any(|value| value.described() != first.described()) {
            return Err(unlike());
        }
        if let Value::List(list) = first {
            let rows =
                values.iter().map(|it| self.fixed(it, word)).collect::<Expanded<Vec<_>>>()?;
            if rows.iter().any(|row| row.len() != list.items.len()) {
                return Err(unlike());
            }
            let column = |at: usize| rows.iter().map(|row| row[at].clone()).collect::<Vec<_>>();
            let items = (0..list.items.len()).map(|at| self.select(index, &column(at), word));
            return Ok(Value::list(items.collect::<Expanded<Vec<_>>>()?));
        }
        let ids = values.iter().flat_map(Value::flattened).flatten().collect();
        let item = self.terms.add(Term::Item(index, ids));
        Ok(match first {
            Value::Truth(_) => Value::Truth(self.terms.equals(item, Number::ONE)),
            _ => Value::Number(item),
        })
    }

    /// A list cannot have no value, so what it is made from must be sure to have one.
    fn require_whole(&self, id: Id, word: &str) -> Expanded<()> {
        let known = self.terms.known(id);
        (known.is_whole && known.always_has_value).then_some(()).ok_or_else(|| {
            let why = format!("`{word}` needs a whole number, and this may not be one");
            Misreading::new(
                word,
                why,
                "make it an unknown, and add a rule that says what it equals",
            )
        })
    }

    /// From the left. With a `length`, it has zeros in front, or no value if it is too long.
    pub(super) fn digits(&mut self, number: Id, length: Option<usize>) -> Expanded {
        self.require_whole(number, "digits")?;
        let (size, ten) = (self.terms.absolute(number), self.terms.constant(10.into()));
        let (mut rest, mut items) = (size, Vec::new());
        for place in 0..length.unwrap_or(MOST_DIGITS) {
            let is_present = match Number::from(10).power(place as i128) {
                Some(worth) if place > 0 && length.is_none() => {
                    let worth = self.terms.constant(worth);
                    self.reaches(size, worth)
                }
                _ => Terms::TRUE,
            };
            if is_present == Terms::FALSE {
                break;
            }
            items.push((is_present, self.terms.add(Term::Modulo(rest, ten))));
            let tenth = self.terms.quotient(rest, ten);
            rest = self.terms.add(Term::Floor(tenth));
        }
        let fits = if length.is_some() { self.reaches(Terms::FALSE, rest) } else { Terms::TRUE };
        let no_value = self.terms.add(Term::NoValue);
        Ok(Value::of_items(items.into_iter().rev().map(|(is_present, digit)| Item {
            is_present,
            value: Value::Number(self.terms.choose(fits, digit, no_value)),
        })))
    }

    /// The positive ones, in ascending order. A number below 1 has none.
    pub(super) fn divisors(&mut self, number: Id) -> Expanded {
        self.require_whole(number, "divisors")?;
        if let Some(known) = self.terms.as_constant(number).filter(|it| *it > Number::ZERO) {
            self.spend_on(Function::DivisorCount, number)?;
            let all = divisors(known.numerator()).ok_or_else(|| {
                let why = "this number is past the limit of 10^14 for finding divisors";
                Misreading::new("divisors", why, "use a smaller number, or list its divisors")
            })?;
            let all = all.into_iter().filter_map(Number::whole);
            return Ok(Value::list(all.map(|divisor| Value::Number(self.terms.constant(divisor)))));
        }
        let candidates = self.between(Terms::TRUE, number)?;
        let items =
            self.numbers(&[candidates], "divisors")?.into_iter().map(|(is_small, divisor)| {
                let divides = self.is_multiple(number, divisor);
                Item {
                    is_present: self.terms.all(&[is_small, divides]),
                    value: Value::Number(divisor),
                }
            });
        Ok(Value::of_items(items))
    }

    pub(super) fn is_multiple(&mut self, number: Id, divisor: Id) -> Id {
        let left_over = self.terms.add(Term::Modulo(number, divisor));
        self.terms.equals(left_over, Number::ZERO)
    }

    /// Each choice of items, in the list's order: all of them, or those of one size.
    pub(super) fn subsets(&mut self, list: &Value, size: Option<usize>) -> Expanded {
        let values = self.fixed(list, "subsets")?;
        let fix = "choose fewer items, or from a shorter list";
        if size.unwrap_or(values.len()) > MOST_ITEMS_FOR_SUBSETS {
            let why = format!("a subset has more than the limit of {MOST_ITEMS_FOR_SUBSETS} items");
            return Err(Misreading::new("subsets", why, fix));
        }
        if items_in_subsets(values.len(), size) > LONGEST_LIST {
            let why = format!("these subsets hold more than the limit of {LONGEST_LIST} items");
            return Err(Misreading::new("subsets", why, fix));
        }
        let (mut subsets, mut due) = (Vec::new(), vec![(0, Vec::new())]);
        while let Some((next, chosen)) = due.pop() {
            self.spend(20 + chosen.len())?;
            let needed = size.map(|size| size - chosen.len());
            if needed != Some(0) {
                let end = (values.len() + 1).saturating_sub(needed.unwrap_or(1));
                let longer = |at: usize| (at + 1, [&chosen[..], &values[at..=at]].concat());
                due.extend((next..end).rev().map(longer));
            }
            if needed.unwrap_or(0) == 0 {
                subsets.push(Item { is_present: Terms::TRUE, value: Value::list(chosen) });
            }
        }
        Ok(Value::of_picked(subsets))
    }

    /// The rows of a grid, which must all be of one length.
    pub(super) fn rows(&mut self, grid: &Value, word: &str) -> Expanded<Vec<Vec<Value>>> {
        let rows = self.fixed(grid, word)?;
        let rows = rows.iter().map(|row| self.fixed(row, word)).collect::<Expanded<Vec<_>>>()?;
        match rows.first() {
            Some(first) if rows.iter().all(|row| row.len() == first.len()) => Ok(rows),
            _ => Err(Misreading::new(word, "this is not a grid", "give it rows of one length")),
        }
    }
}
