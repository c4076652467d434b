//! The marks for a swap, a push, and a move that is made on the spot.

use super::appearance::Appearance;
use crate::boards::{Node, lies_between};
use crate::diagram::{Mark, Role, xy};
use crate::kinds::moves::families::board::route::Route;
use crate::kinds::moves::families::board::rules::{Effect, Gait, Rules};
use crate::kinds::moves::families::board::state::State;

impl Appearance {
    /// An arrow with two heads, which bends round any point in its way.
    pub(super) fn swap(&self, rules: &Rules, route: &Route) -> Vec<Mark> {
        let (from, to) = (self.at(route.stops[0]), self.at(route.last()));
        let is_blocked = rules.geometry.points().any(|it| lies_between(self.at(it), from, to, 0.3));
        let bow = if is_blocked { 0.5 } else { 0.0 };
        vec![
            Mark::bowed_arrow(from, to, bow, (0.4, 0.2)),
            Mark::bowed_arrow(to, from, -bow, (0.4, 0.2)),
        ]
    }

    /// One arrow for the piece that pushes, and one for what it drives to `end`.
    pub(super) fn push(&self, route: &Route, end: Node) -> Vec<Mark> {
        let [from, to, end] = [route.stops[0], route.last(), end].map(|point| self.at(point));
        vec![
            Mark::bowed_arrow(from, to, 0.0, (0.1, 0.2)),
            Mark::bowed_arrow(to, end, 0.0, (0.2, 0.0)),
        ]
    }

    pub(super) fn in_place(&self, rules: &Rules, state: &State, route: &Route) -> Vec<Mark> {
        let point = route.last();
        let mut marks = vec![Mark::circle(Role::Move, self.at(point), 0.46)];
        let Some((effect, area)) = rules.area_of(route.code, point) else { return marks };
        let changes = |&&point: &&Node| rules.affected(state.at(point), effect) != state.at(point);
        for at in area.iter().filter(changes).map(|&point| self.at(point)) {
            match effect {
                Effect::Flip if at == self.at(point) => {}
                Effect::Flip => marks.push(Mark::circle(Role::Move, at, 0.2)),
                Effect::Remove => marks.extend(Mark::cross(Role::Move, at, 0.26)),
            }
        }
        marks
    }

    /// A shaded square on each point to which a lone player must push something.
    pub fn targets(&self, rules: &Rules) -> Vec<Mark> {
        let ([goal], false) = (&rules.wins[..], rules.has_opponent()) else { return Vec::new() };
        let is_pushed = |code| {
            rules.has_gait(|gait| matches!(gait, Gait::Push { what, .. } if what.contains(code)))
        };
        let points = goal.cells.iter().filter(|&&(_, code)| is_pushed(code));
        let half = xy(0.44, 0.44);
        let square = |at| {
            [Role::Shade, Role::Dashed].map(|role| Mark::rectangle(role, at - half, at + half))
        };
        points.flat_map(|&(point, _)| square(self.at(point))).collect()
    }
}
