//! A route as unknowns, and in words.

use super::definition::Route;
use crate::engines::bits::Bits;
use crate::input::Field;
use crate::kinds::model::forms::form::{Form, Picture, Search, Symmetry, Unknowns};
use crate::kinds::model::forms::measure::{list, measure};
use crate::text::{self, Words, fixed_words};

fixed_words! {
    route_reversal = "the direction of travel";
    route_start = "the starting point";
    route_points = "The route is {points}.";
    route_corners = "The route goes in straight runs: {points}.";
    route_from = "The route starts at {points}.";
    route_to = "It ends at {points}.";
}

impl Route {
    /// `route`, `steps`, `runs` and `visited`. The route must not be longer than is allowed.
    pub(super) fn assignment(&self, points: &[usize]) -> Vec<i64> {
        let mut values: Vec<usize> = points.iter().map(|point| point + 1).collect();
        values.resize(self.journey.steps.end() + 1, 0);
        let visited = points.iter().copied().collect::<Bits>().len();
        values.extend([points.len() - 1, self.corners(points).len() - 1, visited]);
        values.into_iter().map(|value| value as i64).collect()
    }

    fn points(&self, assignment: &[i64]) -> Vec<usize> {
        let route = assignment[..=*self.journey.steps.end()].iter();
        route.take_while(|&&number| number > 0).map(|&number| number as usize - 1).collect()
    }

    /// The points after `from` on the straight run to `to`, if there is such a run.
    fn run(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        let runs = self.journey.links[from].iter().filter_map(|&first| {
            let points: Vec<usize> = self.journey.straight_run(first).map(|it| it.to).collect();
            Some(points[..=points.iter().position(|&it| it == to)?].to_vec())
        });
        runs.min_by_key(Vec::len)
    }

    /// The points to name, and whether they are only the corners.
    fn written(&self, solution: &[i64]) -> (Vec<&str>, bool) {
        let points = self.points(solution);
        let corners = self.corners(&points);
        let is_shorter =
            3 * corners.len() <= 2 * points.len() && self.filled_in(&corners) == points;
        let named = if is_shorter { corners } else { points };
        (named.into_iter().map(|point| self.ground.name(point)).collect(), is_shorter)
    }

    fn filled_in(&self, corners: &[usize]) -> Vec<usize> {
        let runs = corners.windows(2).flat_map(|it| self.run(it[0], it[1]).unwrap_or(vec![it[1]]));
        corners.first().copied().into_iter().chain(runs).collect()
    }
}

impl Form for Route {
    fn unknowns(&self) -> Vec<Unknowns> {
        vec![
            list("route", self.journey.steps.end() + 1, self.ground.len()),
            measure("steps", &self.journey.steps),
            measure("runs", &self.journey.runs),
            measure("visited", &(1..=self.ground.len())),
        ]
    }

    fn is_bounded_by(&self, unknown: &str) -> bool {
        self.needs_steps && unknown == "steps"
    }

    fn values(&self) -> Vec<(String, String)> {
        self.ground.values()
    }

    fn check(&self, assignment: &[i64]) -> Result<(), String> {
        let points = self.points(assignment);
        self.check_points(&points)?;
        let is_measured = self.assignment(&points) == assignment;
        is_measured.then_some(()).ok_or_else(|| "the numbers do not match the route".into())
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let mut symmetries = self.ground.symmetries();
        symmetries.push(Symmetry { name: "reversal", word: word::route_reversal });
        if self.journey.is_closed {
            symmetries.push(Symmetry { name: "start", word: word::route_start });
        }
        symmetries
    }

    fn image(&self, symmetry: usize, assignment: &[i64]) -> Vec<i64> {
        let mut points = self.points(assignment);
        match self.ground.turns.get(symmetry) {
            Some(turn) => points.iter_mut().for_each(|point| *point = turn.images[*point]),
            None if symmetry == self.ground.turns.len() => points.reverse(),
            None => points = [&points[1..], &points[1..2]].concat(),
        }
        self.assignment(&points)
    }

    fn search(&self) -> Option<&dyn Search> {
        Some(self)
    }

    fn read_answer(&self, field: Field) -> Option<Result<Vec<i64>, String>> {
        let named = field.each_word(|word| {
            let names = word.split(['-', '–']).filter(|name| !name.is_empty());
            names.map(|name| self.ground.point(field, name)).collect::<Option<Vec<_>>>()
        });
        let mut corners = named?.concat();
        if self.journey.is_closed && corners.first() != corners.last() {
            corners.push(corners[0]);
        }
        let points = self.filled_in(&corners);
        Some(self.check_points(&points).map(|()| self.assignment(&points)))
    }

    fn write_answer(&self, solution: &[i64]) -> String {
        self.written(solution).0.join(" ")
    }

    fn in_words(&self, solution: &[i64], words: &Words) -> String {
        let (names, are_corners) = self.written(solution);
        let word = if are_corners { word::route_corners } else { word::route_points };
        words.say(word.with("points", names.join(", ")))
    }

    fn picture(&self, solution: Option<&[i64]>, words: &Words) -> Option<Picture> {
        let mut sentences = vec![self.ground.description(words)];
        let termini = [word::route_from, word::route_to].into_iter().zip(self.termini());
        for (word, points) in termini.filter(|it| solution.is_none() && !it.1.is_empty()) {
            let points = words.list(&self.ground.names(points), text::word::or);
            sentences.push(words.say(word.with("points", points)));
        }
        sentences.extend(solution.map(|solution| self.in_words(solution, words)));
        let points = solution.map_or(Vec::new(), |solution| self.points(solution));
        Some(Picture { scene: self.scene(&points), description: sentences.join(" ") })
    }
}
