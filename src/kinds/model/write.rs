//! Writing numbers, solutions and bounds, for a reader or for a file.

use super::definition::{Model, Named, Unknown};
use super::domain::Sort;
use super::words::word;
use crate::engines::integers::Domain;
use crate::expression::exact::{Number, Unit};
use crate::text::{Words, noun_for, word as common};

/// A longer list of possible values is described by its ends.
const MOST_SHOWN: usize = 12;

impl Model {
    /// One number of the unknown or value that has this name.
    pub fn figure(&self, name: &str, number: Number, words: &Words) -> String {
        let sort = self.unknowns.iter().find(|it| it.name == name).map(|it| &it.declaration.sort);
        let place = number.as_whole().and_then(|whole| usize::try_from(whole - 1).ok());
        match sort {
            Some(Sort::Names(names)) if let Some(name) = place.and_then(|at| names.get(at)) => {
                name.replace('_', " ")
            }
            _ => quantity(self.units.get(name), number, words),
        }
    }

    pub fn count_figure(&self, count: u128, words: &Words) -> String {
        let number = i128::try_from(count).ok().and_then(Number::whole);
        number.map_or(count.to_string(), |it| quantity(None, it, words))
    }

    /// Each of its numbers, row by row.
    pub fn each_figure(&self, named: &Named, numbers: &[Number], words: &Words) -> Vec<String> {
        let one = |&number: &Number| match named.is_truth {
            true => words.say(if number.is_zero() { word::model_false } else { word::model_true }),
            false => self.figure(&named.name, number, words),
        };
        numbers.iter().map(one).collect()
    }

    /// All its numbers, with a semicolon after each row of a grid.
    pub fn figures(&self, named: &Named, numbers: &[Number], words: &Words) -> String {
        let width = named.shape.last().copied().unwrap_or(1).max(1);
        let figures = self.each_figure(named, numbers, words);
        figures.chunks(width).map(|row| row.join(", ")).collect::<Vec<_>>().join("; ")
    }

    /// As in "x is 13 and y is 17". `drawn` is a clause that stands for all the grids.
    pub fn in_words(
        &self,
        parts: &[(Named, Vec<Number>)],
        drawn: Option<String>,
        words: &Words,
    ) -> String {
        let part = |(named, numbers): &(Named, Vec<Number>)| {
            let verb = if numbers.len() == 1 { word::model_is } else { word::model_are };
            words.say(
                verb.with("name", self.label(&named.name))
                    .with("value", self.figures(named, numbers, words)),
            )
        };
        let written = parts.iter().filter(|(named, _)| drawn.is_none() || !named.is_a_grid());
        let mut parts: Vec<String> = written.map(part).collect();
        parts.extend(drawn);
        match parts.iter().any(|part| part.contains(", ")) {
            true => parts.join("; "),
            false => words.list(&parts, common::and),
        }
    }

    /// One number as a file would give it.
    pub fn typed(&self, name: &str, number: Number) -> String {
        let unit = self.units.get(name).filter(|unit| !matches!(unit, Unit::Word(_)));
        let text = Unit::write(unit, number, "");
        if text.parse::<i64>().is_ok() { text } else { format!("\"{text}\"") }
    }

    fn typed_unknown(&self, unknown: &Unknown, solution: &[Number]) -> String {
        let one = |&number: &Number| match &unknown.declaration.sort {
            Sort::Number => self.typed(&unknown.name, number),
            Sort::Truth => (!number.is_zero()).to_string(),
            Sort::Names(names) => format!("\"{}\"", names[number.numerator() as usize - 1]),
        };
        let mut texts: Vec<String> = solution[unknown.places.clone()].iter().map(one).collect();
        for &length in unknown.declaration.shape.iter().rev() {
            texts = texts
                .chunks(length.max(1))
                .map(|items| format!("[{}]", items.join(", ")))
                .collect();
        }
        let key = if unknown.name.is_ascii() {
            unknown.name.clone()
        } else {
            format!("\"{}\"", unknown.name)
        };
        format!("{key} = {}", texts.concat())
    }

    /// A solution as a table of TOML.
    pub fn on_one_line(&self, solution: &[Number]) -> String {
        let parts: Vec<_> =
            self.unknowns.iter().map(|it| self.typed_unknown(it, solution)).collect();
        format!("{{ {} }}", parts.join(", "))
    }

    /// A solution in its form's own way, if that says all of it.
    pub fn in_short(&self, solution: &[Number]) -> Option<String> {
        let form = self.form.as_ref().filter(|_| self.form_size == self.domains.len())?;
        Some(form.write_answer(&self.assignment(solution)))
    }

    pub fn in_lines(&self, solution: &[Number]) -> Vec<String> {
        let text = self.in_short(solution).unwrap_or_else(|| self.on_one_line(solution));
        text.lines().map(String::from).collect()
    }

    /// The ranges that the author gave the search, as in "x and y from 1 to 100". Unknowns that
    /// stand for names or for true and false have no bounds to speak of.
    pub fn bounds(&self, words: &Words, uses_labels: bool) -> Option<String> {
        let mut groups: Vec<(Vec<String>, String)> = Vec::new();
        let of_the_form = self
            .unknowns
            .iter()
            .filter(|it| self.form.as_ref().is_some_and(|form| form.is_bounded_by(&it.name)));
        let own = self.own_unknowns().filter(|it| it.declaration.sort == Sort::Number);
        for unknown in of_the_form.chain(own) {
            let name = if uses_labels { self.label(&unknown.name) } else { &unknown.name };
            let name = match unknown.declaration.shape.is_empty() {
                true => name.to_owned(),
                false => words.say(word::model_each_of.with("name", name)),
            };
            let range = self.range(unknown, words);
            match groups.iter_mut().find(|(_, known)| *known == range) {
                Some((names, _)) => names.push(name),
                None => groups.push((vec![name], range)),
            }
        }
        let group = |(names, range): &(Vec<String>, String)| {
            words.say(
                word::model_within
                    .with("names", words.list(names, common::and))
                    .with("range", range),
            )
        };
        (!groups.is_empty()).then(|| groups.iter().map(group).collect::<Vec<_>>().join("; "))
    }

    fn range(&self, Unknown { name, declaration, .. }: &Unknown, words: &Words) -> String {
        let figure = |number| self.figure(name, number, words);
        let (least, most) = declaration.domain.bounds();
        let phrase = match declaration.domain {
            Domain::Steps { step: Number::ONE, .. } if declaration.domain.is_whole() => {
                word::model_from_to.into()
            }
            Domain::Steps { step, .. } => {
                let unit = self
                    .units
                    .get(name)
                    .map(|it| if *it == Unit::Clock { &Unit::Duration } else { it });
                word::model_in_steps.with("step", quantity(unit, step, words))
            }
            Domain::Listed(ref values) if values.len() <= MOST_SHOWN => {
                let figures: Vec<String> = values.iter().copied().map(figure).collect();
                word::model_among.with("values", words.list(&figures, common::and))
            }
            Domain::Listed(ref values) => {
                words.counted(word::model_among_many, values.len() as u64)
            }
            Domain::Fractions { largest_denominator: None, .. } => word::model_any_fraction.into(),
            Domain::Fractions { largest_denominator: Some(largest), .. } => {
                word::model_some_fractions.with("largest", words.number(largest as u64))
            }
        };
        // As in "from 1 to 12 pints".
        let least = match self.units.get(name) {
            Some(Unit::Word(_)) => quantity(Some(&Unit::Word(String::new())), least, words),
            _ => figure(least),
        };
        words.say(phrase.with("least", least).with("most", figure(most)))
    }
}

fn quantity(unit: Option<&Unit>, number: Number, words: &Words) -> String {
    let is_one = !number.is_zero() && number.abs() <= Number::ONE;
    let unit = unit.map(|unit| match unit {
        Unit::Word(noun) => Unit::Word(noun_for(noun, is_one)),
        other => other.clone(),
    });
    Unit::write(unit.as_ref(), number, words.plain(common::thousands))
}
