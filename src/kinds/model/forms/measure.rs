//! Unknowns that a form works out from a solution, such as the length of a route.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use super::form::{Aim, Only, Search, Unknowns};
use crate::budget::{Budget, Limit};
use crate::input::Field;

pub type Span = RangeInclusive<usize>;

/// `"any"` stands for the `limits`, so they must leave out nothing that the puzzle allows.
pub fn read_span(field: Field, limits: Span) -> Option<Span> {
    if field.is("any") { Some(limits) } else { read_capped_span(field, limits) }
}

/// For `limits` that are the program's own. A proof within them says nothing of `"any"`.
pub fn read_capped_span(field: Field, limits: Span) -> Option<Span> {
    if field.is("any") {
        let (least, most) = limits.into_inner();
        return field.fail(
            format!("this cannot be \"any\", because the search goes no further than {most}"),
            format!("give a number or a range, such as \"{least}..{most}\""),
        );
    }
    let span = field.span(*limits.start() as u64..=*limits.end() as u64)?;
    Some(*span.start() as usize..=*span.end() as usize)
}

pub fn measure(name: &str, span: &Span) -> Unknowns {
    Unknowns {
        name: name.into(),
        shape: Vec::new(),
        range: *span.start() as i64..=*span.end() as i64,
    }
}

pub fn list(name: &str, length: usize, most: usize) -> Unknowns {
    Unknowns { name: name.into(), shape: vec![length], range: 0..=most as i64 }
}

/// What `only` leaves of a measure's span, if anything.
pub fn narrowed(name: &str, span: &Span, only: Only) -> Option<Span> {
    match only {
        Some((wanted, value)) if wanted == name => {
            usize::try_from(value).ok().filter(|it| span.contains(it)).map(|it| it..=it)
        }
        _ => Some(span.clone()),
    }
}

/// As a reader would say it: "8", or "from 3 to 7".
pub fn in_words(span: &Span) -> String {
    match span.start() == span.end() {
        true => span.start().to_string(),
        false => format!("from {} to {}", span.start(), span.end()),
    }
}

/// Tries each value of a measure in turn, the best first. The search must heed `only` for it, or
/// this would repeat the whole search for every value.
pub fn best_by_value(
    search: &dyn Search,
    (name, span): (&str, &Span),
    aim: Aim,
    budget: &Arc<Budget>,
) -> Result<Option<Vec<i64>>, Limit> {
    let mut values: Vec<usize> = span.clone().collect();
    if aim == Aim::Greatest {
        values.reverse();
    }
    for value in values {
        let mut best = None;
        let _ = search.each_solution(Some((name, value as i64)), budget, &mut |solution| {
            best = Some(solution.to_vec());
            ControlFlow::Break(())
        })?;
        if best.is_some() {
            return Ok(best);
        }
    }
    Ok(None)
}
