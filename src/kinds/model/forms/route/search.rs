//! Asking the engine for routes.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::definition::Route;
use crate::budget::{Budget, Limit};
use crate::engines::routes::{Journey, count_routes, each_route};
use crate::kinds::model::forms::form::{Aim, Only, Search, Visit};
use crate::kinds::model::forms::measure::{Span, best_by_value, narrowed};

impl Route {
    /// The span of a measure that the engine can be held to.
    fn span_of(&self, name: &str) -> Option<&Span> {
        [("steps", &self.journey.steps), ("runs", &self.journey.runs)]
            .into_iter()
            .find_map(|(it, span)| (it == name).then_some(span))
    }

    fn narrowed(&self, only: Only) -> Option<Journey> {
        Some(Journey {
            steps: narrowed("steps", &self.journey.steps, only)?,
            runs: narrowed("runs", &self.journey.runs, only)?,
            ..self.journey.clone()
        })
    }
}

impl Search for Route {
    fn each_solution(
        &self,
        only: Only,
        budget: &Arc<Budget>,
        visit: Visit,
    ) -> Result<ControlFlow<()>, Limit> {
        let Some(journey) = self.narrowed(only) else { return Ok(Continue(())) };
        budget.watch(|| Ok(each_route(&journey, &mut |points| visit(&self.assignment(points)))))
    }

    fn count(&self, only: Only, budget: &Arc<Budget>) -> Option<Result<u128, Limit>> {
        if let Some((name, _)) = only {
            self.span_of(name)?;
        }
        let Some(journey) = self.narrowed(only) else { return Some(Ok(0)) };
        budget.watch(|| Ok(count_routes(&journey))).transpose()
    }

    fn best(
        &self,
        name: &str,
        aim: Aim,
        budget: &Arc<Budget>,
    ) -> Option<Result<Option<Vec<i64>>, Limit>> {
        Some(best_by_value(self, (name, self.span_of(name)?), aim, budget))
    }
}
