//! The changes to a solution that `up_to` can name.

use super::definition::{Change, Model, Symmetry};
use super::texts::{expression_text, reported};
use super::words::word;
use crate::expression::exact::{Id, Value};
use crate::input::Field;

const MOST_CHANGES: usize = 200;

/// The author's symmetries, and those that come with the model unless the author takes their names.
pub fn read(model: &mut Model, field: Option<Field>) -> Option<Vec<Symmetry>> {
    let unchanged = unchanged(model);
    let mut all = Vec::new();
    for entry in field.map_or(Some(Vec::new()), Field::entries)? {
        let name = entry.new_names(&[entry.key()])?.pop()?;
        let changes = entry.each_item(MOST_CHANGES, |item| read_change(model, item, &unchanged))?;
        all.extend(changes.into_iter().map(|change| Symmetry {
            name: name.clone(),
            word: None,
            change,
        }));
    }
    let mut usual = match &model.form {
        Some(form) => {
            let own = form.symmetries().into_iter().enumerate();
            own.map(|(at, it)| Symmetry {
                name: it.name.into(),
                word: Some(it.word),
                change: Change::OfTheForm(at),
            })
            .collect()
        }
        None => of_the_shape(model, &unchanged),
    };
    usual.retain(|symmetry| all.iter().all(|own| own.name != symmetry.name));
    Some(usual.into_iter().chain(all).collect())
}

fn unchanged(model: &mut Model) -> Vec<Id> {
    let unknown = |(place, domain): (usize, &crate::engines::integers::Domain)| {
        model.scope.terms.unknown(place, domain.is_whole(), Some(domain.bounds()))
    };
    model.domains.iter().enumerate().map(unknown).collect()
}

fn read_change(model: &mut Model, field: Field, unchanged: &[Id]) -> Option<Change> {
    let names: Vec<String> = model.unknowns.iter().map(|unknown| unknown.name.clone()).collect();
    let mut images = unchanged.to_vec();
    for (index, entry) in field.entries_of(&names, "an unknown")? {
        let value: Value = reported(entry, model.value_of(&expression_text(entry)?))?;
        let places = model.unknowns[index].places.clone();
        let Some(ids) = value.flattened().filter(|ids| ids.len() == places.len()) else {
            let fix =
                format!("give what `{}` becomes, which must be of its own size", names[index]);
            return entry.fail("this is not of the size of the unknown", fix);
        };
        images[places].copy_from_slice(&ids);
    }
    Some(Change::To(images))
}

/// The first grid is turned and turned over, or else the first list is, as a ring. Every other
/// unknown of the same shape goes with it.
fn of_the_shape(model: &Model, unchanged: &[Id]) -> Vec<Symmetry> {
    let shapes = || model.unknowns.iter().map(|unknown| &unknown.declaration.shape[..]);
    let first = shapes().find(|it| it.len() == 2).or_else(|| shapes().find(|it| it.len() == 1));
    let Some(shape) = first else { return Vec::new() };
    let (size, width) = (shape.iter().product::<usize>(), shape[shape.len() - 1]);
    let turned = |at: usize| match *shape {
        [_] => (at + 1) % size,
        _ if size == width * width => (width - 1 - at % width) * width + at / width,
        _ => size - 1 - at,
    };
    let mirrored = |at: usize| at / width * width + (width - 1 - at % width);
    let symmetry = |name: &str, word, source: &dyn Fn(usize) -> usize| {
        let mut images = unchanged.to_vec();
        for unknown in model.unknowns.iter().filter(|unknown| unknown.declaration.shape == shape) {
            let first = unknown.places.start;
            (0..size).for_each(|at| images[first + at] = unchanged[first + source(at)]);
        }
        Symmetry { name: name.into(), word: Some(word), change: Change::To(images) }
    };
    vec![
        symmetry("rotation", word::model_rotation, &turned),
        symmetry("reflection", word::model_reflection, &mirrored),
        // Two neighbouring mirrors lead to all the others.
        symmetry("reflection", word::model_reflection, &|at: usize| mirrored(turned(at))),
    ]
}
