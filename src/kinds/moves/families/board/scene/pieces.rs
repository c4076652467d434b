//! Pieces and blocks.

use super::appearance::{Appearance, PieceStyle};
use crate::boards::{Geometry, Layout, NAME_SIZE, Node, STATION, Surface, lies_between};
use crate::diagram::{Glyph, Mark, Role, Tone, Xy, xy};
use crate::kinds::moves::families::board::rules::{Code, Rules};

/// How far a block's outline is inside the edges of its squares.
const INSET: f64 = 0.1;
/// The side of an author's picture.
const PICTURE: f64 = 0.88;
pub(super) const MOST_POINTS_NAMED_BESIDE: usize = 256;

impl Appearance {
    /// On named points a pale disc has a heavy rim, so that it cannot be taken for an empty one.
    pub(super) fn marks_of(&self, style: &PieceStyle, at: Xy) -> Vec<Mark> {
        if let Some(artwork) = &style.artwork {
            return vec![Mark::artwork(artwork, at, PICTURE)];
        }
        let look = style.look;
        match (self.chart.surface, look.glyph) {
            (Surface::Named, Glyph::Disc) if look.tone == Tone::Black => {
                vec![Mark::circle(Role::Black, at, STATION + 0.04)]
            }
            (Surface::Named, Glyph::Disc) => vec![
                Mark::circle(Role::Ink, at, STATION + 0.08),
                Mark::circle(look.tone.role(), at, STATION - 0.02),
            ],
            (Surface::Named, _) => {
                [vec![Mark::circle(Role::White, at, STATION + 0.09)], look.marks(at)].concat()
            }
            _ => look.marks(at),
        }
    }

    /// Whether this kind's label or figure takes the place of the name in a point's circle.
    pub(super) fn covers_names(&self, geometry: &Geometry, kind: usize) -> bool {
        let style = &self.styles[kind];
        self.chart.surface == Surface::Named
            && geometry.len() <= MOST_POINTS_NAMED_BESIDE
            && !self.chart.names_stand_aside(geometry)
            && (style.labelled || !style.takes_text())
    }

    /// The name of a point that a piece hides, written beside the point. It is left out unless it
    /// can be clear of the lines and of other points.
    pub(super) fn name_beside(&self, rules: &Rules, code: Code, point: Node) -> Option<Mark> {
        let geometry = &rules.geometry;
        self.covers_names(geometry, rules.label(code).kind).then_some(())?;
        let is_clear = |&place: &Xy| {
            let (before, after) = (place - self.empty.corners.0, self.empty.corners.1 - place);
            let is_inside = before.x.min(before.y).min(after.x).min(after.y) > 0.25;
            let mut ways = geometry.lines.iter().flat_map(|line| line.nodes.windows(2));
            is_inside
                && !ways.any(|way| lies_between(place, self.at(way[0]), self.at(way[1]), 0.28))
        };
        let room = |place: &Xy| {
            let others = geometry.points().filter(|&other| other != point);
            others.map(|other| (self.at(other) - *place).length()).fold(2.0, f64::min)
        };
        // Of places that are equally good, the last is taken.
        let sides = [(-1, 1), (1, 1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (0, -1)];
        let candidates = sides.map(|(x, y)| self.at(point) + xy(x.into(), y.into()).unit() * 0.8);
        let place =
            candidates.into_iter().filter(is_clear).max_by(|a, b| room(a).total_cmp(&room(b)))?;
        (room(&place) > 0.7)
            .then(|| Mark::text(Role::Ink, place, geometry.name(point), NAME_SIZE, 0.66).optional())
    }

    pub(super) fn piece(&self, rules: &Rules, code: Code, points: &[Node]) -> Vec<Mark> {
        let (geometry, label) = (&rules.geometry, rules.label(code));
        let style = &self.styles[label.kind];
        let (at, tone) = (self.at(points[0]), style.look.tone);
        if rules.has_shapes() {
            let centres: Vec<Xy> = points.iter().map(|&point| self.at(point)).collect();
            let mut marks = vec![Mark::polygon(tone.role(), outline(&centres))];
            if let Some(artwork) = &style.artwork {
                let (centre, side) = largest_square(&centres);
                marks.push(Mark::artwork(artwork, centre, side - 3.0 * INSET));
                marks.extend(style.labelled.then(|| tag(&label.name, at)).into_iter().flatten());
                return marks;
            }
            let letter = || Mark::text(tone.contrast(), at, &label.name, 0.5, 0.7);
            marks.extend(style.labelled.then(letter));
            return marks;
        }
        let names_inside = !self.chart.names_stand_aside(geometry)
            && self.chart.surface != Surface::Lines
            && (geometry.layout != Layout::Size || self.chart.surface == Surface::Named);
        let mut marks = Vec::new();
        let is_figure = !style.takes_text();
        if self.chart.surface == Surface::Lines && is_figure {
            // The lines stop short, so that they are not read as part of the figure.
            marks.push(Mark::circle(Role::Paper, at, 0.45));
        } else if self.chart.surface != Surface::Named && names_inside && is_figure {
            marks.push(Mark::circle(Role::Paper, at, 0.3));
        }
        marks.extend(self.marks_of(style, at));
        if style.labelled && style.artwork.is_some() {
            marks.extend(tag(&label.name, at));
        } else if style.labelled {
            let width = if style.look.glyph == Glyph::Diamond { 0.5 } else { 0.66 };
            let label = Mark::text(tone.contrast(), at, &label.name, 0.46, width);
            marks.push(if style.needs_label { label } else { label.optional() });
        } else if names_inside && style.takes_text() {
            marks.push(
                Mark::text(tone.contrast(), at, geometry.name(points[0]), 0.4, 0.66).optional(),
            );
        }
        marks
    }
}

/// A label in the corner of a picture.
pub(super) fn tag(label: &str, at: Xy) -> [Mark; 2] {
    let corner = at + xy(0.24, 0.24);
    [Mark::circle(Role::White, corner, 0.25), Mark::text(Role::Ink, corner, label, 0.36, 0.44)]
}

/// The centre and side of a square within a block: all that fits in a rectangle, or else one cell.
fn largest_square(centres: &[Xy]) -> (Xy, f64) {
    let corner = |pick: fn(f64, f64) -> f64| {
        centres.iter().fold(centres[0], |a, b| xy(pick(a.x, b.x), pick(a.y, b.y)))
    };
    let (low, high) = (corner(f64::min), corner(f64::max));
    let size = high - low + xy(1.0, 1.0);
    match (size.x * size.y).round() as usize == centres.len() {
        true => ((low + high) * 0.5, size.x.min(size.y)),
        false => (centres[0], 1.0),
    }
}

/// The corners of a block, clockwise, a little inside its squares. Each part of the block, and
/// each hole in it, is a loop; the loops are chained into one path.
fn outline(centres: &[Xy]) -> Vec<Xy> {
    let is_in = |at: Xy| centres.iter().any(|&centre| (centre - at).length() < 0.1);
    let sides = [xy(0.0, -1.0), xy(1.0, 0.0), xy(0.0, 1.0), xy(-1.0, 0.0)];
    let mut open: Vec<(Xy, Xy)> = centres
        .iter()
        .flat_map(|&at| sides.map(|out| (at, out)))
        .filter(|&(at, out)| !is_in(at + out))
        .collect();
    let mut corners = Vec::new();
    while let Some(&(mut at, mut out)) = open.first() {
        let first = corners.len();
        while let Some(index) = open.iter().position(|&side| side == (at, out)) {
            open.remove(index);
            let ahead = out.left() * -1.0;
            (at, out) = match (is_in(at + ahead), is_in(at + ahead + out)) {
                (true, false) => (at + ahead, out),
                (true, true) => {
                    corners.push(at + ahead * (0.5 + INSET) + out * (0.5 - INSET));
                    (at + ahead + out, ahead * -1.0)
                }
                (false, _) => {
                    corners.push(at + (ahead + out) * (0.5 - INSET));
                    (at, ahead)
                }
            };
        }
        corners.push(corners[first]);
    }
    corners
}
