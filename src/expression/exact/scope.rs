//! The names of one model, and the expansion of its expressions into terms.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::syntax::{Clause, Syntax};
use super::value::{Item, List};
use super::{Id, Number, Terms, Value};
use crate::expression::Misreading;
use crate::input::suggest;

// No budget watches the reading of a model, so these three bound its time and its memory.
pub(super) const MOST_STEPS: usize = 5_000_000;
const MOST_TERMS: usize = 400_000;
pub(super) const LONGEST_LIST: usize = 250_000;
/// Expansion is recursive, so this guards the stack.
const DEEPEST: usize = 400;
const DEEPEST_LIST: usize = 8;
const SHORTEN: &str = "use shorter ranges after `in`, or an unknown in place of `there is`";

pub(super) type Expanded<T = Value> = Result<T, Misreading>;

#[derive(Clone)]
enum Meaning {
    Value(Value),
    /// Its parameters, and what it stands for.
    Formula(Arc<(Vec<String>, Syntax)>),
}

#[derive(Default, Clone)]
pub struct Scope {
    pub terms: Terms,
    names: BTreeMap<String, Meaning>,
    /// The names that the loops and the formula now being expanded have given, innermost last.
    locals: Vec<(String, Value)>,
    formulas_used: FxHashMap<(String, Vec<Value>), Value>,
    depth: usize,
    steps: usize,
}

impl Scope {
    pub fn has(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    pub fn name(&mut self, name: &str, value: Value) {
        self.names.insert(name.into(), Meaning::Value(value));
    }

    /// The formula is expanded only when it is used, so it may use names that are given later.
    pub fn define(&mut self, name: &str, parameters: Vec<String>, formula: Syntax) {
        self.names.insert(name.into(), Meaning::Formula(Arc::new((parameters, formula))));
    }

    pub fn value(&mut self, syntax: &Syntax) -> Expanded {
        self.spend(1)?;
        if self.depth >= DEEPEST {
            let why = format!(
                "this is nested deeper than the limit of {DEEPEST}, or a value is defined in terms \
                 of itself"
            );
            let fix = "make sure that a formula which uses itself comes to an end within 50 steps";
            return Err(Misreading::new(syntax.word(), why, fix));
        }
        self.depth += 1;
        let value = self.expand(syntax);
        self.depth -= 1;
        match value? {
            // The size counts the list itself.
            value if value.size() - 1 > LONGEST_LIST => Err(too_long()),
            value if value.depth() > DEEPEST_LIST => {
                let why = format!("lists are nested deeper than the limit of {DEEPEST_LIST}");
                Err(Misreading::new("", why, "put fewer lists inside one another"))
            }
            value => Ok(value),
        }
    }

    pub fn truth(&mut self, syntax: &Syntax) -> Expanded<Id> {
        match self.value(syntax)? {
            Value::Truth(id) => Ok(id),
            Value::Number(_) => Err(Misreading::new(
                syntax.word(),
                "expected something true or false, found a number",
                "compare it, as in `… = 3`; for `is 0 or 2`, write `is one of (0, 2)`",
            )),
            Value::List(_) => Err(Misreading::new(
                syntax.word(),
                "expected something true or false, found a list",
                "write `for every x in list: …`, or `there is x in list: …`",
            )),
        }
    }

    pub fn number(&mut self, syntax: &Syntax) -> Expanded<Id> {
        let value = self.value(syntax)?;
        as_number(&value, syntax.word())
    }

    /// A number that does not depend on the unknowns.
    pub fn constant(&mut self, syntax: &Syntax) -> Expanded<Number> {
        let id = self.number(syntax)?;
        self.constant_of(id, syntax.word())
    }

    pub fn constant_of(&self, id: Id, word: &str) -> Expanded<Number> {
        self.terms.as_constant(id).ok_or_else(|| match self.terms.unknowns_in(&[id])[..] {
            [] => Misreading::new(word, "this has no value, or is too large", "correct it"),
            _ => Misreading::new(word, "this must not depend on an unknown", "write a number"),
        })
    }

    pub(super) fn spend(&mut self, steps: usize) -> Expanded<()> {
        self.steps = self.steps.saturating_add(steps);
        let why = if self.steps > MOST_STEPS {
            format!("writing out the model takes more than the limit of {MOST_STEPS} steps")
        } else if self.terms.size() > MOST_TERMS {
            format!("written out, the model has more than the limit of {MOST_TERMS} terms")
        } else {
            return Ok(());
        };
        Err(Misreading::new("", why, SHORTEN))
    }

    fn expand(&mut self, syntax: &Syntax) -> Expanded {
        match syntax {
            Syntax::Number(number) => Ok(Value::Number(self.terms.constant(*number))),
            Syntax::Truth(truth) => {
                Ok(Value::Truth(if *truth { Terms::TRUE } else { Terms::FALSE }))
            }
            Syntax::Name(name) => self.look_up(name),
            Syntax::List(items) => Ok(Value::list(self.values(items)?)),
            Syntax::Range(ends) => self.range(ends),
            Syntax::Index(parts) => {
                let (list, index) = (self.value(&parts[0])?, self.value(&parts[1])?);
                self.item(&list, &index, syntax.word())
            }
            Syntax::Call(name, arguments) => self.call(name, arguments),
            Syntax::Binary(operator, operands) => self.binary(*operator, operands),
            Syntax::Choose(parts) => self.choice(parts),
            Syntax::Each(item, clauses) => {
                let mut items = Vec::new();
                self.each(item, clauses, Terms::TRUE, &mut items, &mut 0)?;
                let is_picked = clauses.iter().any(|clause| match (clause, &**item) {
                    (Clause::In(bound, _), Syntax::Name(name)) => bound == name,
                    _ => false,
                });
                Ok(if is_picked { Value::of_picked(items) } else { Value::of_items(items) })
            }
        }
    }

    pub(super) fn values(&mut self, syntaxes: &[Syntax]) -> Expanded<Vec<Value>> {
        syntaxes.iter().map(|syntax| self.value(syntax)).collect()
    }

    fn look_up(&mut self, name: &str) -> Expanded {
        if let Some((_, value)) = self.locals.iter().rfind(|(local, _)| local == name) {
            return Ok(value.clone());
        }
        match self.names.get(name).cloned() {
            Some(Meaning::Value(value)) => Ok(value),
            Some(Meaning::Formula(formula)) => self.apply_formula(name, &formula, Vec::new()),
            None => {
                let known = self.locals.iter().map(|(name, _)| name).chain(self.names.keys());
                let fix = suggest(&known.collect::<Vec<_>>(), name);
                Err(Misreading::new(name, format!("`{name}` is not an unknown or a value"), fix))
            }
        }
    }

    fn call(&mut self, name: &str, arguments: &[Syntax]) -> Expanded {
        match self.names.get(name).cloned() {
            Some(Meaning::Formula(formula)) if !formula.0.is_empty() => {
                let arguments = self.values(arguments)?;
                self.apply_formula(name, &formula, arguments)
            }
            _ => self.function(name, arguments),
        }
    }

    pub(super) fn formula_names(&self) -> impl Iterator<Item = &str> {
        let takes_arguments = |it: &Meaning| matches!(it, Meaning::Formula(it) if !it.0.is_empty());
        self.names.iter().filter(move |(_, it)| takes_arguments(it)).map(|(name, _)| name.as_str())
    }

    fn apply_formula(
        &mut self,
        name: &str,
        (parameters, formula): &(Vec<String>, Syntax),
        arguments: Vec<Value>,
    ) -> Expanded {
        if parameters.len() != arguments.len() {
            let why = format!("`{name}` is given the wrong number of things");
            return Err(Misreading::new(
                name,
                why,
                format!("write `{name}({})`", parameters.join(", ")),
            ));
        }
        self.spend(arguments.iter().map(Value::size).sum::<usize>() / 16)?;
        let usage = (name.to_owned(), arguments);
        if let Some(value) = self.formulas_used.get(&usage) {
            return Ok(value.clone());
        }
        let locals = parameters.iter().cloned().zip(usage.1.iter().cloned()).collect();
        let outer = std::mem::replace(&mut self.locals, locals);
        let value = self.value(formula);
        self.locals = outer;
        let value = value.map_err(|error| match error.why.starts_with("in `") {
            true => error,
            false => Misreading { why: format!("in `{name}`, {}", error.why), ..error },
        })?;
        self.formulas_used.insert(usage, value.clone());
        Ok(value)
    }

    /// `size` counts the items so far at every depth, so that too long a list is never finished.
    fn each(
        &mut self,
        item: &Syntax,
        clauses: &[Clause],
        is_present: Id,
        items: &mut Vec<Item>,
        size: &mut usize,
    ) -> Expanded<()> {
        match clauses.split_first() {
            _ if is_present == Terms::FALSE => {}
            None => {
                let value = self.value(item)?;
                *size += value.size();
                if *size > LONGEST_LIST {
                    return Err(too_long());
                }
                items.push(Item { is_present, value });
            }
            Some((Clause::Where(condition), rest)) => {
                let condition = self.truth(condition)?;
                let is_present = self.terms.all(&[is_present, condition]);
                self.each(item, rest, is_present, items, size)?;
            }
            Some((Clause::In(name, list), rest)) => {
                if self.has(name) {
                    let why = format!("`{name}` already names something else");
                    return Err(Misreading::new(name, why, "use another name before `in`"));
                }
                let value = self.value(list)?;
                for member in &as_list(&value, list.word())?.items {
                    self.spend(1)?;
                    let is_present = self.terms.all(&[is_present, member.is_present]);
                    self.locals.push((name.clone(), member.value.clone()));
                    self.depth += 1;
                    let done = self.each(item, rest, is_present, items, size);
                    self.depth -= 1;
                    self.locals.pop();
                    done?;
                }
            }
        }
        Ok(())
    }

    /// A branch that cannot be taken is not expanded, so it may index past the end of a list.
    fn choice(&mut self, [condition, if_true, if_false]: &[Syntax; 3]) -> Expanded {
        match self.truth(condition)? {
            Terms::TRUE => self.value(if_true),
            Terms::FALSE => self.value(if_false),
            condition => {
                let branches = [self.value(if_false)?, self.value(if_true)?];
                self.select(condition, &branches, "if")
            }
        }
    }
}

pub(super) fn as_list<'a>(value: &'a Value, word: &str) -> Expanded<&'a List> {
    let Value::List(list) = value else {
        let why = format!("expected a list, found {}", value.described());
        return Err(Misreading::new(word, why, "write a list like `[a, b, c]` or `1..9`"));
    };
    Ok(list)
}

pub(super) fn as_number(value: &Value, word: &str) -> Expanded<Id> {
    let fix = match value {
        Value::Number(id) => return Ok(*id),
        Value::Truth(_) => "add brackets, or use `count(…)` or `if … then 1 otherwise 0`",
        Value::List(_) => "take one item, as in `list[1]`, or use `sum(…)` or `number(…)`",
    };
    Err(Misreading::new(word, format!("expected a number, found {}", value.described()), fix))
}

pub(super) fn too_long() -> Misreading {
    let why = format!("a list, range or loop has more than the limit of {LONGEST_LIST} items");
    Misreading::new("", why, SHORTEN)
}
