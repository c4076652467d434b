//! The parts of which a built-in figure is made. Lengths are hundredths of a cell from its
//! centre.

use super::{Mark, Role, Xy, xy};
use Stroke::{Bend, To};

#[derive(Clone, Copy)]
pub enum Stroke {
    To(i8, i8),
    /// A cubic Bézier curve: its two control points, and then its end.
    Bend(i8, i8, i8, i8, i8, i8),
}

type Corners = &'static [(i8, i8)];

pub enum Part {
    /// A filled outline.
    Whole(&'static [Stroke]),
    /// The right half of a symmetrical outline, from top to bottom.
    Half(&'static [Stroke]),
    /// A filled circle: its centre and its radius.
    Ball(i8, i8, i8),
    /// A line cut into the piece, in the other colour.
    Groove(&'static [Stroke]),
    /// A dot in the other colour.
    Eye(i8, i8, i8),
    /// A filled outline with straight sides.
    Body(Corners),
    /// The same in the other colour.
    Detail(Corners),
    /// The same in ink whatever the piece's colour, because it stands out against the paper.
    Solid(Corners),
}

/// A piece's parts, from back to front.
pub struct Figure(pub &'static [Part]);

/// How many straight lines stand for a curve.
const CHORDS: u8 = 8;
/// Half the width of a groove, as a fraction of a cell.
const GROOVE: f64 = 0.016;

fn point(x: i8, y: i8) -> Xy {
    xy(x.into(), y.into()) * 0.01
}

fn trace(strokes: &[Stroke]) -> Vec<Xy> {
    let mut points: Vec<Xy> = Vec::new();
    for stroke in strokes {
        match *stroke {
            To(x, y) => points.push(point(x, y)),
            Bend(x1, y1, x2, y2, x, y) => {
                let from = points.last().copied().unwrap_or_default();
                points.extend((1..=CHORDS).map(|chord| {
                    let t = f64::from(chord) / f64::from(CHORDS);
                    let u = 1.0 - t;
                    from * u.powi(3)
                        + point(x1, y1) * (3.0 * u * u * t)
                        + point(x2, y2) * (3.0 * u * t * t)
                        + point(x, y) * t.powi(3)
                }));
            }
        }
    }
    points
}

/// The outline of a thin band along a line. No role draws a line in the colour of the paper.
fn band(line: &[Xy]) -> Vec<Xy> {
    let last = line.len() - 1;
    let aside =
        |at: usize| (line[last.min(at + 1)] - line[at.saturating_sub(1)]).unit().left() * GROOVE;
    let there = (0..=last).map(|at| line[at] + aside(at));
    there.chain((0..=last).rev().map(|at| line[at] - aside(at))).collect()
}

impl Figure {
    pub fn marks(&self, centre: Xy, body: Role, detail: Role) -> Vec<Mark> {
        let shape =
            |role, points: Vec<Xy>| Mark::polygon(role, points.into_iter().map(|at| centre + at));
        let dot = |role, x, y, radius: i8| {
            Mark::circle(role, centre + point(x, y), f64::from(radius) * 0.01)
        };
        let straight = |role, corners: Corners| {
            shape(role, corners.iter().map(|&(x, y)| point(x, y)).collect())
        };
        let mark = |part: &Part| match *part {
            Part::Whole(strokes) => shape(body, trace(strokes)),
            Part::Half(strokes) => {
                let right = trace(strokes);
                let left = right.iter().rev().filter(|at| at.x != 0.0).map(|at| xy(-at.x, at.y));
                shape(body, right.iter().copied().chain(left).collect())
            }
            Part::Ball(x, y, radius) => dot(body, x, y, radius),
            Part::Groove(strokes) => shape(detail, band(&trace(strokes))),
            Part::Eye(x, y, radius) => dot(detail, x, y, radius),
            Part::Body(corners) => straight(body, corners),
            Part::Detail(corners) => straight(detail, corners),
            Part::Solid(corners) => straight(Role::Ink, corners),
        };
        self.0.iter().map(mark).collect()
    }
}
