//! A route on its board.

use super::definition::Route;
use crate::boards::{Node, STATION, Surface, lies_between};
use crate::diagram::{Mark, Role, Scene, Xy};
use crate::engines::bits::Bits;

/// How far from a point a route that may come back there begins to turn. The corner is cut so that
/// it cannot be taken for a crossing.
const CUT: f64 = 0.24;
/// How much further aside a step swings for each time that its line has been used.
const SWING: f64 = 0.17;

impl Route {
    /// The points that are marked as the start, and as the end.
    pub(super) fn termini(&self) -> [Bits; 2] {
        let all = self.ground.all();
        [self.journey.from, self.journey.to].map(|it| if it == all { Bits::default() } else { it })
    }

    pub(super) fn scene(&self, points: &[usize]) -> Scene {
        let mut scene = self.ground.scene();
        // The board's own lines must not be taken for the route.
        let lines = scene.backdrop.iter_mut().filter(|mark| mark.role == Role::Line);
        lines.filter(|_| !points.is_empty()).for_each(|mark| mark.role = Role::Guide);
        let is_named = self.ground.chart.surface == Surface::Named;
        let [from, to] = self.termini();
        for point in (from | to).iter() {
            let at = self.ground.at(point);
            scene.marks.push(match (is_named, from.has(point)) {
                (true, _) => Mark::circle(Role::Bold, at, STATION),
                (false, true) => Mark::circle(Role::Black, at, 0.2),
                (false, false) => Mark::circle(Role::White, at, 0.2),
            });
        }
        let steps = (1..points.len()).map(|end| {
            (
                self.ground.at(points[end - 1]),
                self.ground.at(points[end]),
                self.bow(&points[..=end]),
            )
        });
        if is_named {
            let arrow = |(from, to, bow)| Mark::bowed_arrow(from, to, bow, (STATION, STATION));
            scene.marks.extend(steps.map(arrow));
        } else if let Some(&first) = points.first() {
            let cut = if self.journey.may_revisit { CUT } else { 0.0 };
            let mut path = vec![self.ground.at(first)];
            for (from, to, bow) in steps {
                let inset: Xy = (to - from).unit() * cut;
                path.extend(Mark::curve(from + inset, to - inset, bow));
            }
            path.extend(points.last().map(|&last| self.ground.at(last)));
            path.dedup();
            scene.marks.push(Mark::arrow(path));
            scene.marks.push(Mark::circle(Role::Black, self.ground.at(first), 0.14));
        }
        scene
    }

    /// How far to its left the last step of these swings.
    fn bow(&self, points: &[usize]) -> f64 {
        let (ground, geometry) = (&self.ground, &self.ground.geometry);
        let [from, to] = [points[points.len() - 2], points[points.len() - 1]];
        let is_in_the_way = |it| lies_between(ground.at(it), ground.at(from), ground.at(to), 0.2);
        // The board draws such a line as a curve, which the route must follow.
        let curve = match geometry.next_along(from as Node).any(|it| usize::from(it) == to) {
            _ if geometry.lines.is_empty() || !(0..ground.len()).any(is_in_the_way) => 0.0,
            true => 0.6,
            false => -0.6,
        };
        let uses = points.windows(2).filter(|step| step.contains(&from) && step.contains(&to));
        curve + SWING * (uses.count() - 1) as f64
    }
}
