//! Checking each fact of a claim, and finding evidence against one that is false.

use std::ops::ControlFlow;

use super::Findings;
use super::wording::{best_text, count_in_words, stated_text};
use crate::budget::Limit;
use crate::expression::exact::Number;
use crate::kinds::model::claim::{Claim, Goal, Setting};
use crate::kinds::model::definition::Solution;
use crate::kinds::model::search::{Among, Solver, Trouble};
use crate::kinds::model::stated::Stated;
use crate::puzzle::{Evidence, Refutation};

pub enum Unproved {
    Refuted(Box<Refutation>),
    Trouble(Trouble),
}

impl<T: Into<Trouble>> From<T> for Unproved {
    fn from(trouble: T) -> Self {
        Self::Trouble(trouble.into())
    }
}

type Checked<T = ()> = Result<T, Unproved>;

fn refuted<T>(key: &str, claimed: String, truth: String, evidence: Option<Evidence>) -> Checked<T> {
    Err(Unproved::Refuted(Box::new(Refutation { key: key.into(), claimed, truth, evidence })))
}

pub fn prove(solver: &mut Solver, claim: &Claim) -> Checked<Findings> {
    let (setting, facts) = (&claim.setting, &claim.facts);
    let mut check = Check { solver, setting, among: Among::of(setting), best: facts.best };
    let optimum = setting.goal.as_ref().zip(facts.best);
    if let Some((goal, value)) = optimum {
        check.among = check.solver.reaching(&check.among, goal, value);
    }
    // These are sought first, because the search for the best value may use up the budget.
    let witnesses = facts.stated().map(|(_, stated)| check.matching(stated));
    let witnesses = witnesses.collect::<Checked<Vec<_>>>()?;
    let wrong = facts.stated().zip(&witnesses).find(|(_, witness)| witness.is_none());
    let mut any = match (optimum.map(|(goal, value)| check.best(goal, value)).transpose(), wrong) {
        (Err(Unproved::Trouble(Trouble::Limit(_))), Some(((key, stated), _))) => {
            let claimed = stated_text(check.solver.model, key, stated);
            return refuted(key, claimed, check.why_it_is_wrong(stated)?, None);
        }
        (best, _) => best?,
    };
    let mut solutions = Vec::new();
    let in_full: Vec<Solution> = facts.examples.iter().filter_map(|it| it.whole.clone()).collect();
    for ((key, stated), witness) in facts.stated().zip(witnesses) {
        let mut solution = witness.map_or_else(|| check.refute(key, stated), Ok)?;
        let examples = &solutions[usize::from(facts.answer.is_some()).min(solutions.len())..];
        if key == "example" && stated.whole.is_none() {
            solution = check.apart_from(&[examples, &in_full[..]].concat(), stated, solution)?;
        }
        if check.solver.counts_as_one_of(&solution, examples, setting)? {
            let (message, fix) =
                ("two of the examples count as one solution", "give each example once");
            return Err(Trouble::Fault(message.into(), fix.into()).into());
        }
        solutions.push(solution);
    }
    facts.answer.iter().try_for_each(|answer| check.no_other(answer))?;
    if let Some(count) = facts.solutions {
        any = check.count(count)?;
    }
    solutions.extend(any.filter(|_| facts.stated().next().is_none()));
    let mut published_is_a_solution = false;
    for (key, printed) in claim.published.stated() {
        published_is_a_solution |= check.published(key, printed)?;
    }
    let written = |solution: &Solution| solution.iter().map(Number::to_string).collect();
    Ok(Findings { solutions: solutions.iter().map(written).collect(), published_is_a_solution })
}

struct Check<'s, 'a> {
    solver: &'s mut Solver<'a>,
    setting: &'s Setting,
    among: Among<'s>,
    best: Option<Number>,
}

impl Check<'_, '_> {
    fn showing(&self, shows: &str, solution: &[Number]) -> Option<Evidence> {
        Some(Evidence::in_lines(shows, self.solver.model.in_lines(solution)))
    }

    fn best(&mut self, goal: &Goal, claimed: Number) -> Checked<Solution> {
        let (model, budget, mut best) = (self.solver.model, self.solver.budget, None);
        let all = Among::of(self.setting);
        let searched =
            budget.watch(|| self.solver.optimise(&all, (goal, Some(claimed)), &mut best));
        let (key, claim) = (goal.key(), best_text(model, goal, claimed));
        let (solution, value, sureness) = match (searched, best) {
            (Ok(()), None) => return refuted(key, claim, count_in_words(0, true), None),
            (Ok(()), Some((solution, value))) if value == claimed => return Ok(solution),
            (Ok(()), Some((solution, value))) => (solution, value, format!("the {key} value is")),
            (Err(Trouble::Limit(_)), Some((solution, value))) if goal.prefers(value, claimed) => {
                (solution, value, "there is a better value, which may not be the best:".into())
            }
            (Err(trouble), _) => return Err(trouble.into()),
        };
        let truth = format!("{sureness} {}", model.figure(&goal.text, value, &Default::default()));
        refuted(key, claim, truth, self.showing("a solution that reaches it", &solution))
    }

    /// A form can check its own part of a solution before any further unknowns are sought.
    fn flaw(&self, stated: &Stated) -> Option<String> {
        if stated.flaw.is_some() || stated.whole.is_some() || !stated.is_in_short {
            return stated.flaw.clone();
        }
        let model = self.solver.model;
        let numbers: Solution = stated.parts.iter().flat_map(|it| it.1.iter().copied()).collect();
        model.form.as_ref()?.check(&model.assignment(&numbers)).err()
    }

    /// A solution that has the stated values.
    fn matching(&mut self, stated: &Stated) -> Checked<Option<Solution>> {
        let matching = self.among.with(stated.matches);
        Ok(match &stated.whole {
            _ if self.flaw(stated).is_some() => None,
            Some(whole) => self.solver.judge(&matching)(whole)?.then(|| whole.clone()),
            None => self.solver.first(&matching)?,
        })
    }

    /// A solution with the stated values that counts as none of the `others`, or else `found`.
    fn apart_from(
        &self,
        others: &[Solution],
        stated: &Stated,
        mut found: Solution,
    ) -> Checked<Solution> {
        if self.solver.counts_as_one_of(&found, others, self.setting)? {
            let _ = self.solver.each(&self.among.with(stated.matches), &mut |solution| {
                if self.solver.counts_as_one_of(solution, others, self.setting)? {
                    return Ok(ControlFlow::Continue(()));
                }
                found = solution.to_vec();
                Ok(ControlFlow::Break(()))
            })?;
        }
        Ok(found)
    }

    /// For values that no solution has.
    fn refute(&mut self, key: &str, stated: &Stated) -> Checked<Solution> {
        let mut truth = self.why_it_is_wrong(stated)?;
        // The claim is refuted whether or not a solution can be found.
        let evidence = match self.solver.budget.watch(|| self.solver.first(&self.among)) {
            Ok(Some(solution)) => {
                truth += &self
                    .values_in(stated, &solution)
                    .map(|it| format!("; one solution has {it}"))
                    .unwrap_or_default();
                self.showing("a solution", &solution)
            }
            Ok(None) => {
                truth += ", and there is no solution at all";
                None
            }
            Err(_) => None,
        };
        refuted(key, stated_text(self.solver.model, key, stated), truth, evidence)
    }

    fn why_it_is_wrong(&self, stated: &Stated) -> Result<String, Limit> {
        let model = self.solver.model;
        let breach =
            stated.whole.as_ref().map(|whole| model.breach(whole, &self.setting.further_rules));
        let best = self.setting.goal.as_ref().zip(self.best);
        Ok(self.flaw(stated).or(breach.transpose()?.flatten()).unwrap_or_else(|| match best {
            Some((goal, value)) => {
                let value = model.figure(&goal.text, value, &Default::default());
                format!("no solution in which {} is {value} has those values", goal.text)
            }
            None => "no solution has those values".into(),
        }))
    }

    /// What a solution has for the names in a table, unless the solution itself shows that.
    fn values_in(&self, stated: &Stated, solution: &[Number]) -> Option<String> {
        let model = self.solver.model;
        let parts = stated
            .parts
            .iter()
            .map(|(named, _)| Some((named.clone(), model.values(&named.ids, solution)?)));
        let parts = parts
            .collect::<Option<Vec<_>>>()
            .filter(|_| stated.whole.is_none() && !stated.is_in_short)?;
        Some(super::wording::parts_text(model, &parts))
    }

    fn no_other(&mut self, answer: &Stated) -> Checked {
        let other = if self.setting.up_to.is_empty() {
            let differs = self.solver.terms.not(answer.matches);
            self.solver.first(&self.among.with(differs))?
        } else {
            let (mut is_match, mut other) =
                (self.solver.judge(&self.among.with(answer.matches)), None);
            let _ = self.solver.each_class(&self.among, self.setting, &mut |class| {
                for member in class {
                    if is_match(member)? {
                        return Ok(ControlFlow::Continue(()));
                    }
                }
                other = Some(class[0].clone());
                Ok(ControlFlow::Break(()))
            })?;
            other
        };
        let Some(other) = other else { return Ok(()) };
        let truth = match self.values_in(answer, &other) {
            Some(values) => format!("another solution has {values}"),
            None => "there is another solution".into(),
        };
        let claimed = stated_text(self.solver.model, "answer", answer);
        refuted("answer", claimed, truth, self.showing("the other solution", &other))
    }

    fn count(&mut self, claimed: u128) -> Checked<Option<Solution>> {
        let found = self.solver.count(&self.among, self.setting, claimed + 1)?;
        if found.is_all && found.count == claimed {
            return Ok(found.first_few.into_iter().next());
        }
        let mut lines = Vec::new();
        for solution in &found.first_few {
            let own = self.solver.model.in_lines(solution);
            lines.extend((own.len() > 1 && !lines.is_empty()).then(String::new));
            lines.extend(own);
        }
        let is_each = found.is_all && found.count == found.first_few.len() as u128;
        let shows =
            if is_each { "all the solutions" } else { "the first solutions that were found" };
        let evidence = (!lines.is_empty()).then(|| Evidence::in_lines(shows, lines));
        refuted(
            "solutions",
            format!("solutions = {claimed}"),
            count_in_words(found.count, found.is_all),
            evidence,
        )
    }

    /// A source may be corrected only where it is wrong. Says whether its values are a solution.
    fn published(&mut self, key: &str, printed: &Stated) -> Checked<bool> {
        let is_false = |checked: Checked| match checked {
            Err(Unproved::Refuted(_)) => Ok(true),
            other => other.map(|()| false),
        };
        if self.matching(printed)?.is_none() {
            return Ok(false);
        }
        if key == "answer" && is_false(self.no_other(printed))? {
            return Ok(true);
        }
        let claimed = format!(
            "the source is wrong to say that {}",
            stated_text(self.solver.model, key, printed)
        );
        let truth = format!(
            "the source is right too, so there is nothing to correct; remove `{key}` from `published`"
        );
        refuted("published", claimed, truth, None)
    }
}
