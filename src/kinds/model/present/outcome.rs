//! One claim with its verdict.

use crate::expression::exact::Number;
use crate::input::Fault;
use crate::kinds::model::check::Findings;
use crate::kinds::model::claim::Claim;
use crate::kinds::model::definition::{Model, Solution};
use crate::kinds::model::words::word;
use crate::presentation::TypedAnswer;
use crate::puzzle::Verified;
use crate::text::Words;

pub struct Outcome<'a> {
    pub model: &'a Model,
    pub claim: &'a Claim,
    pub verified: Verified<'a>,
    /// Only a proved claim has any. They are in the order of `Findings::solutions`.
    pub solutions: Vec<Solution>,
    pub published_is_a_solution: bool,
}

impl<'a> Outcome<'a> {
    /// A stored proof is only a file, so its solutions are checked again before they are printed.
    pub fn new(model: &'a Model, claim: &'a Claim, verified: Verified<'a>) -> Result<Self, Fault> {
        let place = &claim.header.place;
        let findings: Findings =
            verified.findings.map(|it| it.read(place)).transpose()?.unwrap_or_default();
        let sound = |(index, written): (usize, &Vec<String>)| {
            let values: Solution =
                written.iter().map(|it| Number::parse(it)).collect::<Option<_>>()?;
            let has = |id, value| model.values(&[id], &values) == Some(vec![value]);
            let is_sound = values.len() == model.domains.len()
                && model.breach(&values, &claim.setting.further_rules) == Ok(None)
                && claim
                    .facts
                    .stated()
                    .nth(index)
                    .is_none_or(|(_, it)| has(it.matches, Number::ONE))
                && claim
                    .setting
                    .goal
                    .iter()
                    .zip(claim.facts.best)
                    .all(|(goal, best)| has(goal.of, best));
            is_sound.then_some(values)
        };
        let has_any = claim.facts.solutions != Some(0);
        let expected =
            verified.findings.map_or(0, |_| claim.facts.stated().count().max(has_any.into()));
        let solutions: Option<Vec<_>> = findings.solutions.iter().enumerate().map(sound).collect();
        let solutions = solutions
            .filter(|all| all.len() == expected)
            .ok_or_else(|| claim.header.proof_does_not_fit("model"))?;
        let published_is_a_solution = findings.published_is_a_solution;
        Ok(Self { model, claim, verified, solutions, published_is_a_solution })
    }

    pub fn is_proved(&self) -> bool {
        self.verified.findings.is_some()
    }

    /// The figures of a proved claim that no other figure could stand in for.
    pub fn typed_answers(&self, result: usize, words: &Words) -> Vec<TypedAnswer> {
        let (model, Claim { setting, facts, .. }) = (self.model, self.claim);
        let typed = |label: &str, text, numbers: &[Number]| {
            let numbers = numbers.iter().map(Number::to_string).collect();
            TypedAnswer { result, label: label.into(), text, numbers }
        };
        let best = setting.goal.iter().zip(facts.best);
        let best = best.map(|(goal, it)| {
            typed(model.label(&goal.text), model.figure(&goal.text, it, words), &[it])
        });
        let parts =
            facts.answer.iter().filter(|_| setting.up_to.is_empty()).flat_map(|it| &it.parts);
        let parts = parts.map(|(named, it)| {
            typed(model.label(&named.name), model.figures(named, it, words), it)
        });
        // How many there are is the question only if nothing else is asked, and there is not just one.
        let is_asked = |&count: &u128| count > 1 && facts.best.is_none() && facts.answer.is_none();
        let count = facts.solutions.filter(is_asked).map(|count| TypedAnswer {
            numbers: vec![count.to_string()],
            ..typed(
                &words.say(word::model_number_of_solutions),
                model.count_figure(count, words),
                &[],
            )
        });
        best.chain(parts).chain(count).filter(|_| self.is_proved()).collect()
    }
}
