//! Claims about models, as a report states them.

use crate::expression::exact::Number;
use crate::input::and_list;
use crate::kinds::model::claim::{Claim, Goal};
use crate::kinds::model::definition::{Model, Named};
use crate::kinds::model::stated::Stated;
use crate::text::Words;

/// All that a claim states, and the bounds within which it does.
pub fn statement(model: &Model, Claim { setting, facts, .. }: &Claim) -> String {
    let best =
        setting.goal.iter().zip(facts.best).map(|(goal, value)| best_text(model, goal, value));
    let stated = facts.stated().map(|(key, stated)| stated_text(model, key, stated));
    let count = facts.solutions.map(|count| format!("solutions = {count}"));
    let mut text = best.chain(stated).chain(count).collect::<Vec<_>>().join(", ");
    let mut changes: Vec<&str> =
        setting.up_to.iter().map(|&at| &*model.symmetries[at].name).collect();
    changes.dedup();
    let names = setting.differing_in.iter().map(|named| &*named.name).collect();
    let rules = setting.further_rules.iter().map(|rule| &*rule.words).collect();
    for (opening, items) in [("up to", changes), ("differing in", names), ("where", rules)] {
        text.extend((!items.is_empty()).then(|| format!(", {opening} {}", and_list(&items))));
    }
    text.extend(model.bounds(&Words::default(), false).map(|bounds| format!(" (for {bounds})")));
    text
}

pub fn best_text(model: &Model, goal: &Goal, value: Number) -> String {
    format!(
        "the {} {} is {}",
        goal.key(),
        goal.text,
        model.figure(&goal.text, value, &Words::default())
    )
}

pub fn stated_text(model: &Model, key: &str, stated: &Stated) -> String {
    match (key, stated.is_in_short) {
        ("answer", true) if model.form_size < model.domains.len() => {
            "every solution agrees with the answer".into()
        }
        ("answer", true) => "the answer is the only solution".into(),
        (_, true) => "the example is a solution".into(),
        ("answer", false) => format!("every solution has {}", parts_text(model, &stated.parts)),
        (_, false) => format!("a solution has {}", parts_text(model, &stated.parts)),
    }
}

pub fn parts_text(model: &Model, parts: &[(Named, Vec<Number>)]) -> String {
    let part = |(named, numbers): &(Named, Vec<Number>)| {
        let figures = model.figures(named, numbers, &Words::default());
        match named.shape.is_empty() {
            true => format!("{} = {figures}", named.name),
            false => format!("{} = [{figures}]", named.name),
        }
    };
    and_list(&parts.iter().map(part).collect::<Vec<_>>())
}

pub fn count_in_words(count: u128, is_all: bool) -> String {
    match (count, is_all) {
        (0, _) => "there is no solution".into(),
        (1, true) => "there is exactly one solution".into(),
        (1, false) => "there is a solution".into(),
        (_, true) => format!("there are exactly {count} solutions"),
        (_, false) => format!("there are at least {count} solutions"),
    }
}
