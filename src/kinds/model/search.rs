//! Putting questions about a model to its form's own search, or else to the engines.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::claim::{Goal, Setting};
use super::definition::{Model, Solution};
use super::forms::{Aim, Only, Search};
use crate::budget::{Budget, Charge, Limit};
use crate::engines::integers::{self, Domain, Problem};
use crate::expression::exact::{Evaluator, Id, Number, Sign, Terms};
use crate::puzzle::Rigour;

/// After so many small improvements in a row, larger ones are tried.
const STEPS_BEFORE_LEAPS: u32 = 4;

/// Why a question has no answer.
pub enum Trouble {
    Limit(Limit),
    /// Something that only solving shows to be wrong, with its fix.
    Fault(String, String),
}

impl From<Limit> for Trouble {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl Trouble {
    pub fn disagreement(how: &str) -> Self {
        let message = format!("puzzlebook's own checks disagree, so nothing is proved: {how}");
        Self::Fault(
            message,
            "this is a fault in puzzlebook: please report it, with this file".into(),
        )
    }
}

pub type Flow = Result<ControlFlow<()>, Trouble>;

/// Some of a model's solutions.
#[derive(Clone, Default)]
pub struct Among<'a> {
    rules: Vec<Id>,
    /// The name of something that must have one value, which one of the rules says too.
    only: Only<'a>,
}

impl<'a> Among<'a> {
    pub fn of(setting: &Setting) -> Self {
        Self { rules: setting.further_rules.iter().map(|rule| rule.id).collect(), only: None }
    }

    pub fn with(&self, rule: Id) -> Self {
        Self { rules: [&self.rules[..], &[rule]].concat(), only: self.only }
    }
}

pub struct Solver<'a> {
    pub model: &'a Model,
    /// The model's terms, and those of the questions.
    pub terms: Terms,
    pub budget: &'a Arc<Budget>,
    pub rigour: Rigour,
    /// For the copy of the terms.
    _charge: Charge,
}

impl<'a> Solver<'a> {
    pub fn new(model: &'a Model, budget: &'a Arc<Budget>, rigour: Rigour) -> Self {
        let mut charge = Charge::default();
        charge.add(model.scope.terms.bytes());
        Self { model, terms: model.scope.terms.clone(), budget, rigour, _charge: charge }
    }

    fn own_search(&self) -> Option<&'a dyn Search> {
        self.model.form.as_ref()?.search()
    }

    /// The form's search, if it knows of all that is asked.
    fn search_for(&self, among: &Among) -> Option<&'a dyn Search> {
        let is_plain = among.rules.len() == usize::from(among.only.is_some());
        self.own_search().filter(|_| is_plain && !self.model.has_further_rules)
    }

    fn rules(&self, among: &Among) -> Vec<Id> {
        self.model.rule_ids().chain(among.rules.iter().copied()).collect()
    }

    /// Those that reach this value of the goal.
    pub fn reaching<'g>(&mut self, among: &Among<'g>, goal: &'g Goal, value: Number) -> Among<'g> {
        let whole = value.as_whole().and_then(|value| i64::try_from(value).ok());
        let only =
            whole.filter(|_| self.model.names.contains(&goal.text)).map(|it| (&*goal.text, it));
        Among { only, ..among.with(self.terms.equals(goal.of, value)) }
    }

    fn passes_the_form(&self, values: &[Number]) -> bool {
        self.model
            .form
            .as_ref()
            .is_none_or(|form| form.check(&self.model.assignment(values)).is_ok())
    }

    /// Tells whether values are a solution, by working out the rules directly.
    pub fn judge(
        &self,
        among: &Among,
    ) -> impl FnMut(&[Number]) -> Result<bool, Limit> + use<'_, 'a> {
        let rules = self.rules(among);
        let mut evaluator = Evaluator::new(&self.terms, &rules);
        move |values| {
            let domains = &self.model.domains;
            Ok(values.len() == domains.len()
                && domains.iter().zip(values).all(|(domain, &value)| domain.contains(value))
                && evaluator.assign(values).all_hold(&rules).map_err(|_| Limit::TooLarge)?
                && self.passes_the_form(values))
        }
    }

    /// Visits each solution once. The result is `Continue` only if there are no more.
    pub fn each(&self, among: &Among, visit: &mut dyn FnMut(&[Number]) -> Flow) -> Flow {
        let rules = self.rules(among);
        let Some(search) = self.own_search() else {
            return self.by_engine(&self.model.domains, &rules, visit);
        };
        let (mut is_solution, mut outcome) = (self.judge(among), Ok(ControlFlow::Continue(())));
        let further = &self.model.domains[self.model.form_size..];
        let mut offer = |assignment: &[i64]| {
            if !further.is_empty() {
                let fixed = assignment.iter().map(|&value| Domain::whole(value, value));
                return self.by_engine(
                    &fixed.chain(further.iter().cloned()).collect::<Vec<_>>(),
                    &rules,
                    visit,
                );
            }
            let values: Solution = assignment.iter().map(|&value| value.into()).collect();
            if is_solution(&values)? { visit(&values) } else { Ok(ControlFlow::Continue(())) }
        };
        let flow = search.each_solution(among.only, self.budget, &mut |assignment| {
            outcome = offer(assignment);
            *outcome.as_ref().unwrap_or(&ControlFlow::Break(()))
        })?;
        outcome.map(|own| if own.is_break() { own } else { flow })
    }

    fn by_engine(
        &self,
        domains: &[Domain],
        rules: &[Id],
        visit: &mut dyn FnMut(&[Number]) -> Flow,
    ) -> Flow {
        let (problem, mut trouble) = (Problem { terms: &self.terms, domains, rules }, None);
        let is_certified = self.rigour == Rigour::Certified;
        let flow = integers::each_solution(problem, is_certified, self.budget, &mut |values| {
            let flow = if self.passes_the_form(values) {
                visit(values)
            } else {
                Ok(ControlFlow::Continue(()))
            };
            Ok(flow.map_err(|own| trouble = Some(own)).unwrap_or(ControlFlow::Break(())))
        });
        trouble.map_or(flow.map_err(|trouble| self.explained(trouble)), Err)
    }

    fn explained(&self, trouble: integers::Trouble) -> Trouble {
        match trouble {
            integers::Trouble::Limit(limit) => limit.into(),
            integers::Trouble::Rejected(why) => Trouble::disagreement(&why),
            integers::Trouble::Unfixed(place) => Trouble::Fault(
                format!(
                    "the equations could not be solved for the fraction `{}`",
                    self.model.unknown_at(place).name
                ),
                "add an equation, or give it `in steps of …` or `with denominators up to …`".into(),
            ),
        }
    }

    pub fn first(&self, among: &Among) -> Result<Option<Solution>, Trouble> {
        let mut found = None;
        let _ = self.each(among, &mut |solution| {
            found = Some(solution.to_vec());
            Ok(ControlFlow::Break(()))
        })?;
        Ok(found)
    }

    /// How many solutions there are, if that can be told without listing them.
    pub fn count_unseen(&self, among: &Among, most_steps: u64) -> Result<Option<u128>, Limit> {
        match self.search_for(among) {
            Some(search) => search.count(among.only, self.budget).transpose(),
            None if self.model.form.as_ref().is_some_and(|form| !form.rules_say_all()) => Ok(None),
            None => {
                let problem = Problem {
                    terms: &self.terms,
                    domains: &self.model.domains,
                    rules: &self.rules(among),
                };
                integers::count_without_listing(problem, most_steps, self.budget)
            }
        }
    }

    /// Leaves a best solution in `best`, if there is any. After a limit it holds the best so far.
    /// A right `guess` at the best value saves work.
    pub fn optimise(
        &mut self,
        among: &Among,
        (goal, guess): (&Goal, Option<Number>),
        best: &mut Option<(Solution, Number)>,
    ) -> Result<(), Trouble> {
        let is_named = self.model.names.contains(&goal.text);
        let quick = self
            .search_for(among)
            .filter(|_| is_named)
            .and_then(|it| it.best(&goal.text, goal.aim, self.budget));
        if let Some(found) = quick {
            let Some(assignment) = found? else { return Ok(()) };
            let solution: Solution = assignment.into_iter().map(Number::from).collect();
            if !self.judge(among)(&solution)? {
                return Err(Trouble::disagreement("the search's best solution breaks the rules"));
            }
            *best = Some(self.valued(goal, solution)?);
            return Ok(());
        }
        if self.own_search().is_some() {
            let mut evaluator = Evaluator::new(&self.model.scope.terms, &[goal.of]);
            let flow = self.each(among, &mut |solution| {
                let value = evaluator.assign(solution).value(goal.of).ok();
                if value.zip(best.as_ref()).is_none_or(|(value, best)| goal.prefers(value, best.1))
                {
                    *best = Some(self.valued(goal, solution.to_vec())?);
                }
                Ok(ControlFlow::Continue(()))
            });
            return flow.map(drop);
        }
        if !self.terms.always_has_value(goal.of) {
            let has_value = self.terms.has_value(goal.of);
            let lacks_one = self.terms.not(has_value);
            self.first(&among.with(lacks_one))?.map(|it| self.valued(goal, it)).transpose()?;
        }
        let guessed = guess.map(|guess| self.reaching(among, goal, guess));
        let start = match guessed.map(|among| self.first(&among)).transpose()?.flatten() {
            None => self.first(among)?,
            guessed => guessed,
        };
        *best = start.map(|solution| self.valued(goal, solution)).transpose()?;
        best.as_mut().map_or(Ok(()), |best| self.improve(among, goal, best))
    }

    fn improve(
        &mut self,
        among: &Among,
        goal: &Goal,
        best: &mut (Solution, Number),
    ) -> Result<(), Trouble> {
        let (mut leap, mut steps) = (Number::ZERO, 0);
        loop {
            let mark = self.terms.constant(best.1.plus(leap).unwrap_or(best.1));
            let (high, low) =
                if goal.aim == Aim::Least { (mark, goal.of) } else { (goal.of, mark) };
            let is_better = self.terms.compare(high, Sign::Positive, low);
            match self.first(&among.with(is_better))? {
                None if leap.is_zero() => return Ok(()),
                None => (leap, steps) = (Number::ZERO, 0),
                Some(solution) => {
                    let before = std::mem::replace(best, self.valued(goal, solution)?).1;
                    steps += 1;
                    let gain = best.1.minus(before).filter(|_| steps >= STEPS_BEFORE_LEAPS);
                    leap = gain.and_then(|gain| gain.plus(gain)).unwrap_or(Number::ZERO);
                }
            }
        }
    }

    fn valued(&self, goal: &Goal, solution: Solution) -> Result<(Solution, Number), Trouble> {
        match Evaluator::new(&self.terms, &[goal.of]).assign(&solution).value(goal.of) {
            Ok(value) => Ok((solution, value)),
            Err(crate::expression::exact::Failure::TooLarge) => Err(Limit::TooLarge.into()),
            Err(_) => Err(Trouble::Fault(
                format!(
                    "`{}` has no value in the solution {}",
                    goal.text,
                    self.model.on_one_line(&solution)
                ),
                "add a rule that excludes such solutions, or change `of`".into(),
            )),
        }
    }
}
