//! A maze's picture: thin walls if it is made of rooms and doors, and solid blocks if not.

use std::f64::consts::TAU;

use super::tiling::{self, Plan, Tiling};
use super::{Maze, Sign};
use crate::diagram::{Mark, Primitive, Role, Scene, Xy, xy};
use crate::kinds::grid::cells::Cell;
use crate::kinds::grid::draw;

const MARGIN: f64 = 0.15;
/// A pencil line needs less room than a digit, so in a maze that is more than this many rooms
/// across, a room is smaller than the cell of another grid.
const ROOMY: f64 = 12.0;
const SMALLEST_ROOM: f64 = 0.6;

impl Maze {
    fn centre(&self, cell: Cell) -> Xy {
        self.plan.map_or(draw::centre(cell), |plan| plan.centre(cell))
    }

    /// If this end is a gap in the outer wall, the direction out through it.
    pub(super) fn outwards(&self, end: Cell) -> Option<Xy> {
        let plan = self.plan.filter(|plan| !plan.is_room(end))?;
        let [room] = self.ways[end][..] else { return None };
        let wall = plan.wall(end);
        let (across, away) =
            ((wall[wall.len() - 1] - wall[0]).left().unit(), plan.centre(end) - plan.centre(room));
        Some(across * (across.x * away.x + across.y * away.y).signum())
    }

    fn walls(&self, role: Role) -> Vec<Mark> {
        let Some(plan) = self.plan else {
            let blocks = self.signs.iter().filter(|(_, sign)| **sign == Sign::Wall);
            let blocks = blocks.map(|(cell, _)| draw::fill(Role::Black, cell));
            return blocks.chain(draw::ruling(self.signs.size).pop()).collect();
        };
        let is_drawn = |&(door, rooms): &(Cell, [Option<Cell>; 2])| {
            let open = rooms.iter().flatten().filter(|&&it| self.signs[it] != Sign::Wall).count();
            // A door that leads nowhere would look like another way out.
            matches!((self.signs[door], open), (Sign::Wall, 1..) | (Sign::Open, 1))
        };
        plan.doors().filter(is_drawn).map(|(door, _)| Mark::line(role, plan.wall(door))).collect()
    }

    /// In a circle a route goes round its ring, and then straight in or out.
    fn trail(&self, route: &[Cell]) -> Vec<Xy> {
        let is_circle = self.plan.is_some_and(|plan| plan.tiling == Tiling::Circular);
        let is_turn = |&&cell: &&Cell| {
            let is_end = cell == self.start || cell == self.finish;
            is_circle || is_end || self.plan.is_none_or(|plan| plan.is_room(cell))
        };
        let Some(plan) = self.plan.filter(|_| is_circle) else {
            return route.iter().filter(is_turn).map(|&cell| self.centre(cell)).collect();
        };
        let through = |(index, &cell): (usize, &Cell)| {
            let [before, after] = [index.saturating_sub(1), (index + 1).min(route.len() - 1)];
            across_a_ring(plan, [route[before], cell, route[after]])
        };
        route.iter().enumerate().flat_map(through).collect()
    }

    fn end_mark(&self, end: Cell, length: f64) -> Mark {
        let centre = self.centre(end);
        let Some(outwards) = self.outwards(end) else {
            return if end == self.start {
                Mark::circle(Role::Ink, centre, 0.25)
            } else {
                star(centre)
            };
        };
        let is_at_edge =
            self.plan.and_then(|it| it.rooms_beside(end)).is_some_and(|it| it.contains(&None));
        let [near, far] =
            [0.2, if is_at_edge { length } else { 0.9 }].map(|it| centre + outwards * it);
        Mark::arrow(if end == self.start { [far, near] } else { [near, far] })
    }

    /// Where each cell is in the picture. Nothing leads to a wall, which is put at the origin.
    pub(super) fn drawn_centres(&self) -> Vec<Xy> {
        let room = room_size(&self.walls(Role::Bold));
        let centre = |(cell, sign): (Cell, &Sign)| match sign {
            Sign::Wall => Xy::default(),
            _ => self.centre(cell) * room,
        };
        self.signs.iter().map(centre).collect()
    }

    pub(super) fn drawn(&self, route: Option<Vec<Cell>>) -> Scene {
        // Beside lighter walls, a route stands out even in a small picture.
        let walls = self.walls(if route.is_some() { Role::Line } else { Role::Bold });
        let room = room_size(&walls);
        let ends = [self.start, self.finish].map(|end| self.end_mark(end, 0.2 + 0.9 / room));
        let trail = route.map(|route| Mark::line(Role::Trail, self.trail(&route)));
        let mut backdrop: Vec<Mark> = trail.into_iter().chain(walls).chain(ends).collect();
        backdrop.iter_mut().for_each(|mark| shrink(mark, room));
        let ((near, far), margin) = (bounds(&backdrop), xy(MARGIN, MARGIN));
        Scene { corners: (near - margin, far + margin), backdrop, marks: Vec::new() }
    }
}

fn room_size(walls: &[Mark]) -> f64 {
    let (near, far) = bounds(walls);
    (ROOMY / (far.x - near.x).max(far.y - near.y)).clamp(SMALLEST_ROOM, 1.0)
}

/// The part of a route that lies in the middle one of three cells.
fn across_a_ring(plan: Plan, cells: [Cell; 3]) -> Vec<Xy> {
    let [before, here, after] = cells.map(|cell| plan.centre(cell));
    if !plan.is_room(cells[1]) || here.length() == 0.0 {
        return vec![here];
    }
    tiling::arc(before.unit() * here.length(), after.unit() * here.length())
}

fn star(centre: Xy) -> Mark {
    let point = |index: u32| {
        let angle = f64::from(index) * TAU / 10.0;
        centre + xy(angle.sin(), -angle.cos()) * if index.is_multiple_of(2) { 0.38 } else { 0.16 }
    };
    Mark::polygon(Role::Ink, (0..10).map(point))
}

fn shrink(mark: &mut Mark, factor: f64) {
    match &mut mark.primitive {
        Primitive::Circle(centre, radius) | Primitive::Artwork(centre, radius, _) => {
            (*centre, *radius) = (*centre * factor, *radius * factor)
        }
        Primitive::Polygon(points) | Primitive::Line(points) | Primitive::Arrow(points) => {
            points.iter_mut().for_each(|point| *point = *point * factor);
        }
        Primitive::Text(_) => {}
    }
}

/// The top left and the bottom right of all the lines.
fn bounds(marks: &[Mark]) -> (Xy, Xy) {
    let points = marks.iter().flat_map(|mark| match &mark.primitive {
        Primitive::Polygon(points) | Primitive::Line(points) | Primitive::Arrow(points) => {
            &points[..]
        }
        _ => &[],
    });
    points.fold((xy(f64::MAX, f64::MAX), xy(f64::MIN, f64::MIN)), |(near, far), at| {
        (xy(near.x.min(at.x), near.y.min(at.y)), xy(far.x.max(at.x), far.y.max(at.y)))
    })
}
