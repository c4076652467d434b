//! The shapes of pieces. They are paths, so they need no font.

use std::f64::consts::TAU;

use super::figure::Figure;
use super::{Mark, Role, Xy, chessmen, portraits, xy};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    White,
    Black,
    Grey,
}

impl Tone {
    pub const NAMES: &[&str] = &["white", "black", "grey"];
    pub const ALL: [Self; 3] = [Self::White, Self::Black, Self::Grey];

    pub fn role(self) -> Role {
        match self {
            Self::White => Role::White,
            Self::Black => Role::Black,
            Self::Grey => Role::Grey,
        }
    }

    /// The role of whatever is written on this tone.
    pub fn contrast(self) -> Role {
        if self == Self::Black { Role::Paper } else { Role::Ink }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Glyph {
    Disc,
    Square,
    Diamond,
    Triangle,
    Star,
    Nought,
    Cross,
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
    Fox,
    Goose,
    Hat,
    Wolf,
    Goat,
    Cabbage,
    Farmer,
}

impl Glyph {
    pub const NAMES: &[&str] = &[
        "disc", "square", "diamond", "triangle", "star", "nought", "cross", "king", "queen",
        "rook", "bishop", "knight", "pawn", "fox", "goose", "hat", "wolf", "goat", "cabbage",
        "farmer",
    ];
    pub const ALL: [Self; 20] = {
        use Glyph::*;
        [
            Disc, Square, Diamond, Triangle, Star, Nought, Cross, King, Queen, Rook, Bishop,
            Knight, Pawn, Fox, Goose, Hat, Wolf, Goat, Cabbage, Farmer,
        ]
    };

    /// Whether a label can be written on it.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Disc | Self::Square | Self::Diamond)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub tone: Tone,
    pub glyph: Glyph,
}

impl Look {
    /// The piece, filling a cell one unit wide.
    pub fn marks(self, centre: Xy) -> Vec<Mark> {
        let role = self.tone.role();
        let place = |&(x, y): &(i8, i8)| centre + xy(x.into(), y.into()) * 0.01;
        let outline = |corners: &[(i8, i8)]| Mark::polygon(role, corners.iter().map(place));
        let figure = |figure: Figure| figure.marks(centre, role, self.tone.contrast());
        match self.glyph {
            Glyph::Wolf => figure(portraits::WOLF),
            Glyph::Goat => figure(portraits::GOAT),
            Glyph::Cabbage => figure(portraits::CABBAGE),
            Glyph::Farmer => figure(portraits::FARMER),
            Glyph::Disc => vec![Mark::circle(role, centre, 0.38)],
            Glyph::Square => vec![outline(&[(-36, -36), (36, -36), (36, 36), (-36, 36)])],
            Glyph::Diamond => vec![outline(&[(0, -44), (44, 0), (0, 44), (-44, 0)])],
            Glyph::Triangle => vec![outline(&[(0, -38), (39, 30), (-39, 30)])],
            Glyph::Star => {
                let corner = |index: u8| {
                    let (angle, radius) =
                        (TAU * f64::from(index) / 10.0, [0.44, 0.2][usize::from(index % 2)]);
                    centre + xy(angle.sin(), -angle.cos()) * radius
                };
                vec![Mark::polygon(role, (0..10).map(corner))]
            }
            Glyph::Nought => vec![Mark::circle(Role::Bold, centre, 0.28)],
            Glyph::Cross => Mark::cross(Role::Bold, centre, 0.26).into(),
            Glyph::King => figure(chessmen::KING),
            Glyph::Queen => figure(chessmen::QUEEN),
            Glyph::Rook => figure(chessmen::ROOK),
            Glyph::Bishop => figure(chessmen::BISHOP),
            Glyph::Knight => figure(chessmen::KNIGHT),
            Glyph::Pawn => figure(chessmen::PAWN),
            Glyph::Hat => figure(portraits::HAT),
            Glyph::Goose => figure(portraits::GOOSE),
            Glyph::Fox => figure(portraits::FOX),
        }
    }
}
