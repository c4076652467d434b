//! What a diagram shows. The unit is about the width of a piece's cell, and y runs downwards.

use std::ops::{Add, Mul, Sub};

use serde::Serialize;

use super::artwork::Artwork;

#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize)]
pub struct Xy {
    pub x: f64,
    pub y: f64,
}

pub const fn xy(x: f64, y: f64) -> Xy {
    Xy { x, y }
}

impl Xy {
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// The same direction, one unit long.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// A quarter turn to the left, as seen on the page.
    pub fn left(self) -> Self {
        xy(self.y, -self.x)
    }
}

impl Add for Xy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Xy {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}

/// What a mark is for, which decides its colour and the width of its line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A thin line: of a grid, or one that pieces travel along.
    Line,
    /// A thick line: a frame, or a nought or cross.
    Bold,
    /// The edge of a grid or of its regions, which stands out from thin lines however small it is.
    Border,
    /// A light grey area with no outline: a dark square, or water.
    Shade,
    /// An empty point, drawn as a circle that can hold its name.
    Station,
    White,
    Grey,
    Black,
    /// Text and symbols in the colour of the ink.
    Ink,
    /// Bold text: a clue, as against what the reader writes.
    Given,
    /// Text in the colour of the ink, turned so that it reads upwards.
    Upward,
    /// Text and symbols in the colour of the paper, for use on black.
    Paper,
    /// A grey line, over which text can still be read.
    Guide,
    /// A broad grey line: the route through a maze.
    Trail,
    /// A dashed outline, for something that is absent or used up.
    Dashed,
    /// The arrows and crosses that show a move. They have a white outline, so that they stand out
    /// against anything.
    Move,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Lettering {
    pub centre: Xy,
    pub text: String,
    pub size: f64,
    /// The largest size that would still fit.
    pub room: f64,
    /// Whether a small diagram may leave it out.
    pub optional: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Primitive {
    Circle(Xy, f64),
    Polygon(Vec<Xy>),
    Line(Vec<Xy>),
    /// A line with a head at its end.
    Arrow(Vec<Xy>),
    Text(Lettering),
    /// An author's picture in a square: its centre, and half its side.
    Artwork(Xy, f64, Artwork),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    pub role: Role,
    pub primitive: Primitive,
}

impl Mark {
    pub fn circle(role: Role, centre: Xy, radius: f64) -> Self {
        Self { role, primitive: Primitive::Circle(centre, radius) }
    }

    pub fn artwork(artwork: &Artwork, centre: Xy, side: f64) -> Self {
        let primitive = Primitive::Artwork(centre, side / 2.0, artwork.clone());
        Self { role: Role::Ink, primitive }
    }

    pub fn polygon(role: Role, corners: impl IntoIterator<Item = Xy>) -> Self {
        Self { role, primitive: Primitive::Polygon(corners.into_iter().collect()) }
    }

    pub fn rectangle(role: Role, from: Xy, to: Xy) -> Self {
        Self::polygon(role, [from, xy(to.x, from.y), to, xy(from.x, to.y)])
    }

    pub fn line(role: Role, points: impl IntoIterator<Item = Xy>) -> Self {
        Self { role, primitive: Primitive::Line(points.into_iter().collect()) }
    }

    pub fn arrow(points: impl IntoIterator<Item = Xy>) -> Self {
        Self { role: Role::Move, primitive: Primitive::Arrow(points.into_iter().collect()) }
    }

    /// Points along a curve that swings out to its left by `bow`.
    pub fn curve(from: Xy, to: Xy, bow: f64) -> Vec<Xy> {
        let pieces: u32 = if bow == 0.0 { 1 } else { 10 };
        let pull = (from + to) * 0.5 + (to - from).unit().left() * (2.0 * bow);
        let along =
            |t: f64| from * ((1.0 - t) * (1.0 - t)) + pull * (2.0 * t * (1.0 - t)) + to * (t * t);
        (0..=pieces).map(|piece| along(f64::from(piece) / f64::from(pieces))).collect()
    }

    /// An arrow along such a curve, which stops `clear` short of each end.
    pub fn bowed_arrow(from: Xy, to: Xy, bow: f64, clear: (f64, f64)) -> Self {
        let pull = (from + to) * 0.5 + (to - from).unit().left() * (2.0 * bow);
        let (start, end) =
            (from + (pull - from).unit() * clear.0, to + (pull - to).unit() * clear.1);
        Self::arrow(Self::curve(start, end, bow * 0.8))
    }

    /// The two strokes that cross something out.
    pub fn cross(role: Role, centre: Xy, reach: f64) -> [Self; 2] {
        [xy(reach, reach), xy(reach, -reach)]
            .map(|arm| Self::line(role, [centre - arm, centre + arm]))
    }

    /// Lettering of `size`, or smaller if that would be wider than `width`.
    pub fn text(role: Role, centre: Xy, text: &str, size: f64, width: f64) -> Self {
        let room = (width / Self::width_in_ems(text)).min(size * 1.6);
        let lettering =
            Lettering { centre, text: text.into(), size: size.min(room), room, optional: false };
        Self { role, primitive: Primitive::Text(lettering) }
    }

    /// An estimate of the text's width, large enough for any of the usual fonts.
    pub fn width_in_ems(text: &str) -> f64 {
        let width = |c: char| match c {
            'W' | 'M' | 'm' | 'w' | '\u{2e80}'.. => 0.95,
            _ if c.is_uppercase() => 0.72,
            _ => 0.54,
        };
        text.chars().map(width).sum::<f64>().max(0.9)
    }

    /// The same shape, `factor` times as large about the origin, and then moved by `offset`.
    /// Lettering only moves.
    pub fn placed(mut self, factor: f64, offset: Xy) -> Self {
        let place = |point: &mut Xy| *point = *point * factor + offset;
        match &mut self.primitive {
            Primitive::Circle(centre, radius) | Primitive::Artwork(centre, radius, _) => {
                place(centre);
                *radius *= factor;
            }
            Primitive::Polygon(points) | Primitive::Line(points) | Primitive::Arrow(points) => {
                points.iter_mut().for_each(place)
            }
            Primitive::Text(lettering) => place(&mut lettering.centre),
        }
        self
    }

    pub fn optional(mut self) -> Self {
        if let Primitive::Text(lettering) = &mut self.primitive {
            lettering.optional = true;
        }
        self
    }
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Scene {
    /// The top left and bottom right of the picture.
    pub corners: (Xy, Xy),
    /// The marks that do not change from move to move. Consecutive marks with the same role are
    /// drawn as one SVG element.
    pub backdrop: Vec<Mark>,
    pub marks: Vec<Mark>,
}

impl Scene {
    pub fn size(&self) -> Xy {
        self.corners.1 - self.corners.0
    }

    /// Each of the author's pictures that it shows, once. They are never in the backdrop.
    pub fn artworks(&self) -> Vec<&Artwork> {
        let mut found = Vec::new();
        for mark in &self.marks {
            if let Primitive::Artwork(.., artwork) = &mark.primitive
                && !found.contains(&artwork)
            {
                found.push(artwork);
            }
        }
        found
    }

    /// The scene without the blank space on its right, which is kept for other positions of the
    /// same game.
    #[cfg(feature = "pdf")]
    pub fn cropped(mut self) -> Self {
        let right = |mark: &Mark| match &mark.primitive {
            Primitive::Circle(centre, radius) | Primitive::Artwork(centre, radius, _) => {
                centre.x + radius
            }
            Primitive::Polygon(points) | Primitive::Line(points) | Primitive::Arrow(points) => {
                points.iter().map(|point| point.x).fold(f64::MIN, f64::max)
            }
            Primitive::Text(text) => {
                text.centre.x + text.room * Mark::width_in_ems(&text.text) / 2.0
            }
        };
        if self.backdrop.is_empty() {
            let right = self.marks.iter().map(right).fold(0.0, f64::max);
            self.corners.1.x = self.corners.1.x.min(right + 0.2);
        }
        self
    }

    /// The size of the largest lettering.
    #[cfg(feature = "pdf")]
    pub fn largest_type(&self) -> f64 {
        let size =
            |mark: &Mark| if let Primitive::Text(text) = &mark.primitive { text.size } else { 0.0 };
        self.backdrop.iter().chain(&self.marks).map(size).fold(0.0, f64::max)
    }

    /// The optional lettering that has the least room.
    #[cfg(feature = "pdf")]
    pub fn tightest_name(&self) -> Option<&str> {
        let names =
            self.backdrop.iter().chain(&self.marks).filter_map(|mark| match &mark.primitive {
                Primitive::Text(text) if text.optional => Some(text),
                _ => None,
            });
        Some(&names.min_by(|a, b| a.room.total_cmp(&b.room))?.text)
    }

    /// The least scale at which all lettering, or all that is not optional, reaches `type_size`,
    /// and an author's pictures reach twice that.
    pub fn least_scale(&self, type_size: f64, with_optional: bool) -> f64 {
        let needed =
            self.backdrop.iter().chain(&self.marks).filter_map(|mark| match &mark.primitive {
                Primitive::Text(text) if with_optional || !text.optional => {
                    Some(type_size / text.room)
                }
                Primitive::Artwork(_, reach, _) => Some(type_size / reach),
                _ => None,
            });
        needed.fold(0.0, f64::max)
    }
}
