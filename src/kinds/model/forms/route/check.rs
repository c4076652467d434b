//! The plain check of a route, which shares no reasoning with the search.

use super::definition::Route;
use super::map::{is_same_way, way};
use crate::engines::bits::Bits;
use crate::kinds::model::forms::measure;

impl Route {
    /// Its start, each point at which it turns, and its end.
    pub(super) fn corners(&self, points: &[usize]) -> Vec<usize> {
        let turns_at = |at: usize| {
            let ways = [at - 1, at].map(|it| way(&self.ground, points[it], points[it + 1]));
            !is_same_way(ways[0], ways[1])
        };
        let corners =
            (0..points.len()).filter(|&at| at == 0 || at + 1 == points.len() || turns_at(at));
        corners.map(|at| points[at]).collect()
    }

    pub(super) fn check_points(&self, points: &[usize]) -> Result<(), String> {
        let (journey, name) = (&self.journey, |point| self.ground.name(point));
        let [first, .., last] = *points else { return Err("the route takes no step".into()) };
        let mut uses = vec![0; journey.lines.len()];
        for step in points.windows(2) {
            let link = journey.links[step[0]].iter().find(|link| link.to == step[1]);
            let no_way = || format!("no step leads from {} to {}", name(step[0]), name(step[1]));
            uses[link.ok_or_else(no_way)?.line] += 1;
        }
        if !journey.from.has(first) {
            return Err(format!("the route may not start at {}", name(first)));
        }
        if !journey.to.has(last) || (journey.is_closed && last != first) {
            return Err(format!("the route may not end at {}", name(last)));
        }
        let mut visited = Bits::default();
        for &point in &points[usize::from(journey.is_closed)..] {
            if visited.has(point) && !journey.may_revisit {
                return Err(format!("the route visits {} twice", name(point)));
            }
            visited.insert(point);
        }
        if let Some(point) = (journey.must_visit - visited).first() {
            return Err(format!("the route misses {}", name(point)));
        }
        if let Some(line) = uses.iter().position(|uses| !journey.line_uses.contains(uses)) {
            let fault = if uses[line] == 0 { "misses" } else { "repeats" };
            let (a, b) = journey.lines[line];
            return Err(format!("the route {fault} the line between {} and {}", name(a), name(b)));
        }
        let runs = self.corners(points).len() - 1;
        let counts = [("steps", points.len() - 1, &journey.steps), ("runs", runs, &journey.runs)];
        match counts.into_iter().find(|(_, count, span)| !span.contains(count)) {
            Some((what, count, span)) => Err(format!(
                "the number of {what} is {count}, and must be {}",
                measure::in_words(span)
            )),
            None => Ok(()),
        }
    }
}
