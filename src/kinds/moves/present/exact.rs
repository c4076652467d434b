//! The parts of a claim that are written in the program's own language, for the appendix.

use super::words::word;
use crate::kinds::moves::claims::{Claim, Method};
use crate::presentation::Exact;
use crate::text::{Word, Words};

pub fn exact(claim: &Claim, words: &Words) -> Vec<Exact> {
    let survey = claim.survey();
    let parts = [
        (word::method_rule, claim.method().map(|method| method_text(method, words))),
        (word::law_rule, survey.and_then(|it| Some(it.law.as_ref()?.0.text.clone()))),
        (word::condition_rule, survey.and_then(|it| Some(it.filter.as_ref()?.0.text.clone()))),
        (word::change_rule, claim.change.clone()),
    ];
    let part = |(heading, text): (Word, Option<String>)| {
        Some(Exact { heading: words.say(heading), text: text? })
    };
    parts.into_iter().filter_map(part).collect()
}

/// All the parts under the heading of the first.
pub fn formula(parts: &[Exact]) -> Option<(String, String)> {
    let (first, rest) = parts.split_first()?;
    let rest: String = rest.iter().map(|it| format!(". {}: {}", it.heading, it.text)).collect();
    Some((first.heading.clone(), first.text.clone() + &rest))
}

fn method_text(method: &Method, words: &Words) -> String {
    let part = |label: Word, text: &str| words.say(label.with("text", text));
    let has_opening = !method.opening.is_empty();
    let opening = has_opening.then(|| part(word::method_opening, &method.opening.join(" ")));
    let rules = method.rules.iter().enumerate().map(|(index, rule)| match index {
        0 if has_opening => part(word::method_first_rule, &rule.text),
        0 => rule.text.clone(),
        _ => part(word::method_next_rule, &rule.text),
    });
    let preference = method.preference.as_ref().map(|(measure, most)| {
        part(if *most { word::method_most } else { word::method_least }, &measure.text)
    });
    opening.into_iter().chain(rules).chain(preference).collect::<Vec<_>>().join("; ")
}
