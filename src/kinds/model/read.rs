//! Reading `[model]`, or the table of a short form.

use super::definition::{Model, Rule, Unknown};
use super::domain::{Declaration, MOST_UNKNOWNS, Reader, Sort};
use super::forms::{FORMS, Form};
use super::keys::{HEADING, OF_A_MODEL};
use super::texts::{as_typed, expression_text, reported};
use super::words::word;
use super::{clues, symmetry};
use crate::engines::integers::Domain;
use crate::expression::Misreading;
use crate::expression::exact::{Scope, Syntax, Unit, Value, is_a_name};
use crate::input::{Field, Table};
use crate::text::Word;

const LONGEST_LABEL: usize = 200;
/// The tables that mean the same in any order.
const UNORDERED: &[&str] = &["labels", "symmetries", "units", "values"];
const IN_THE_APPENDIX: &[(&str, Word)] = &[
    ("unknowns", word::model_exact_unknowns),
    ("values", word::model_exact_values),
    ("rules", word::model_exact_rules),
    ("clues", word::model_exact_clues),
    ("symmetries", word::model_exact_symmetries),
];

pub fn model(top: Table) -> Option<Model> {
    let short = FORMS.iter().find(|form| top.has(form.heading));
    let (heading, keys) = short.map_or((HEADING, OF_A_MODEL), |form| (form.heading, form.keys));
    let table = top.get(heading)?.table(keys)?;
    let form = match short {
        Some(short) => Some((short.read)(table)?),
        None => table.require("unknowns", "{ x = \"1..100\" }").map(|_| None)?,
    };
    let entries = |key| table.or(key, Vec::new(), Field::entries);
    let (units, values, unknowns) = (entries("units")?, entries("values")?, entries("unknowns")?);
    let mut model = Model {
        heading,
        form: None,
        scope: Scope::default(),
        unknowns: Vec::new(),
        domains: Vec::new(),
        form_size: 0,
        rules: Vec::new(),
        clues: 0..0,
        has_further_rules: ["rules", "clues", "unknowns"].iter().any(|key| table.has(key)),
        names: Vec::new(),
        citable: Vec::new(),
        own_values: values.iter().map(|field| field.key().into()).collect(),
        units: Default::default(),
        labels: Default::default(),
        symmetries: Vec::new(),
        as_typed: as_typed(table, IN_THE_APPENDIX),
        text: table.field().node().without(&["labels"]).exact_text() + &typed_order(table),
    };
    each(&units, |field| {
        let unit = Unit::named(&field.line(LONGEST_LABEL)?);
        model.units.extend(names_in(field).map(|name| (name.into(), unit.clone())));
        Some(())
    })?;
    if let Some(form) = &form {
        reported(table.field(), model.add_form(&**form))?;
    }
    model.form = form;
    each(&values, |field| model.define(field))?;
    each(&unknowns, |field| model.declare(field))?;
    if model.domains.is_empty() {
        return table.field().fail("there are no unknowns", "add `unknowns = { x = \"1..100\" }`");
    }
    // A value that nothing uses is still checked, so that a claim can be sure of it.
    let plain_values: Vec<_> = values.into_iter().filter(|it| !it.key().contains('(')).collect();
    each(&plain_values, |field| reported(field, model.value_of(field.key())).map(drop))?;
    model.citable = model.names.clone().iter().filter_map(|name| model.named(name).ok()).collect();
    let rules = table.or("rules", Vec::new(), |field| model.read_rules(field));
    let labels = entries("labels")?;
    let are_known = each(&[&units[..], &labels].concat(), |field| {
        names_in(field).try_for_each(|name| {
            field.name_in(name, &model.names, "an unknown or a value").map(drop)
        })
    });
    each(&labels, |field| {
        model.labels.insert(field.key().into(), field.line(LONGEST_LABEL)?);
        Some(())
    })?;
    model.symmetries = symmetry::read(&mut model, table.get("symmetries"))?;
    let clues = table.or("clues", Vec::new(), |field| model.read_clues(field));
    model.rules.extend(rules?);
    model.clues = model.rules.len()..model.rules.len() + clues.as_ref()?.len();
    model.rules.extend(clues?);
    table.get("clues").inspect(|field| clues::warn_of_needless(&model, &field.items()));
    // The order of the unknowns is that of a stored solution.
    model.text.extend(model.unknowns.iter().map(|unknown| format!(" {}", unknown.name)));
    are_known.map(|()| model)
}

/// The keys of each inner table as they were typed, which `exact_text` forgets. Points, pieces and
/// categories are numbered in that order.
fn typed_order(table: Table) -> String {
    let outer = table.field();
    let mut orders = Vec::new();
    for node in outer.node().entries() {
        let name = Field::new(node, outer.log()).key();
        let keys: Vec<&str> =
            node.entries().iter().map(|entry| Field::new(entry, outer.log()).key()).collect();
        if !keys.is_empty() && !UNORDERED.contains(&name) {
            orders.push(format!(" {name}{keys:?}"));
        }
    }
    orders.sort();
    orders.concat()
}

/// Reads every field, even after one has failed.
fn each(fields: &[Field], mut read: impl FnMut(Field) -> Option<()>) -> Option<()> {
    let results: Vec<_> = fields.iter().map(|&field| read(field)).collect();
    results.into_iter().collect()
}

/// A key such as `"a, b, c"` serves several names.
pub fn names_in<'a>(field: Field<'a>) -> impl Iterator<Item = &'a str> {
    field.key().split([',', ' ']).filter(|name| !name.is_empty())
}

impl Model {
    fn add_form(&mut self, form: &dyn Form) -> Result<(), Misreading> {
        for unknowns in form.unknowns() {
            let domain = Domain::whole(*unknowns.range.start(), *unknowns.range.end());
            self.add_unknown(
                &unknowns.name,
                Declaration { shape: unknowns.shape, domain, sort: Sort::Number },
            )?;
        }
        self.form_size = self.domains.len();
        for (head, text) in form.values() {
            self.add_formula(&head, self.parse(&text)?)?;
        }
        for rule in form.rules() {
            let id = self.scope.truth(&self.parse(&rule.text)?)?;
            self.rules.push(Rule { id, words: rule.text, breach: rule.breach });
        }
        Ok(())
    }

    fn check_is_new(&self, name: &str) -> Result<(), Misreading> {
        let (why, fix) = match name {
            _ if !is_a_name(name) => (
                "cannot be a name",
                "use letters, digits and `_`, begin with a letter, and avoid words such as `in`",
            ),
            _ if self.scope.has(name) => ("already names something else", "use another name"),
            _ => return Ok(()),
        };
        Err(Misreading::new("", format!("`{name}` {why}"), fix))
    }

    fn define(&mut self, field: Field) -> Option<()> {
        let formula = reported(field, self.parse(&expression_text(field)?))?;
        reported(field, self.add_formula(field.key(), formula))
    }

    /// `head` is a name, or a name with parameters such as `cost(n, price)`.
    fn add_formula(&mut self, head: &str, formula: Syntax) -> Result<(), Misreading> {
        let (name, parameters) =
            match head.trim().strip_suffix(')').and_then(|it| it.split_once('(')) {
                Some((name, list)) => {
                    (name.trim(), list.split(',').map(|it| it.trim().to_owned()).collect())
                }
                None => (head, Vec::new()),
            };
        self.check_is_new(name)?;
        let is_wrong =
            |&at: &usize| !is_a_name(&parameters[at]) || parameters[..at].contains(&parameters[at]);
        if let Some(at) = (0..parameters.len()).find(is_wrong) {
            let why = format!("`{}` cannot be a parameter here", parameters[at]);
            return Err(Misreading::new(
                "",
                why,
                "give each its own name, as in `\"cost(n, price)\"`",
            ));
        }
        self.names.extend(parameters.is_empty().then(|| name.into()));
        self.scope.define(name, parameters, formula);
        Ok(())
    }

    fn declare(&mut self, field: Field) -> Option<()> {
        let units = self.units_in_use();
        let mut reader = Reader { scope: &mut self.scope, units: &units };
        let declaration = reported(field, reader.declaration(&expression_text(field)?))?;
        if let Sort::Names(names) = &declaration.sort
            && self.unknowns.iter().all(|earlier| earlier.declaration.sort != declaration.sort)
        {
            for (name, number) in names.iter().zip(1_i64..) {
                reported(field, self.check_is_new(name))?;
                let value = Value::Number(self.scope.terms.constant(number.into()));
                self.scope.name(name, value);
            }
        }
        names_in(field)
            .try_for_each(|name| reported(field, self.add_unknown(name, declaration.clone())))
    }

    fn add_unknown(&mut self, name: &str, declaration: Declaration) -> Result<(), Misreading> {
        self.check_is_new(name)?;
        let Declaration { shape, domain, sort } = &declaration;
        let places = self.domains.len()..self.domains.len() + shape.iter().product::<usize>();
        let cost = if let Domain::Listed(values) = domain { values.len().div_ceil(20) } else { 1 };
        if places.start + places.len().saturating_mul(cost) > MOST_UNKNOWNS {
            let why = format!("the model is past the limit of {MOST_UNKNOWNS} unknowns");
            return Err(Misreading::new("", why, "use shorter lists"));
        }
        let single =
            |place| match self.scope.terms.unknown(place, domain.is_whole(), Some(domain.bounds()))
            {
                id if *sort == Sort::Truth => Value::Truth(id),
                id => Value::Number(id),
            };
        let mut values: Vec<Value> = places.clone().map(single).collect();
        for &length in shape.iter().rev() {
            values = values
                .chunks(length.max(1))
                .map(|items| Value::list(items.iter().cloned()))
                .collect();
        }
        self.scope.name(name, values.pop().unwrap_or_else(|| Value::list([])));
        self.domains.resize(places.end, domain.clone());
        self.names.push(name.into());
        self.unknowns.push(Unknown { name: name.into(), declaration, places });
        Ok(())
    }
}
