//! The six chessmen, as in a printed diagram.

use super::figure::Figure;
use super::figure::Part::{Ball, Eye, Groove, Half, Whole};
use super::figure::Stroke::{Bend, To};

#[rustfmt::skip]
pub const KING: Figure = Figure(&[
    Half(&[To(3, -43), To(3, -37), To(9, -37), To(9, -31), To(3, -31), To(3, -20)]),
    Half(&[To(0, -25), Bend(7, -25, 10, -19, 9, -12), To(0, 10)]),
    Half(&[To(0, 0), Bend(5, -14, 15, -19, 24, -18), Bend(41, -16, 44, 4, 23, 19), To(23, 29), To(27, 33), To(27, 39)]),
    Groove(&[To(0, 0), To(0, 16)]),
    Groove(&[To(0, 0), Bend(2, -5, 5, -10, 9, -13)]),
    Groove(&[To(0, 0), Bend(-2, -5, -5, -10, -9, -13)]),
    Groove(&[To(-21, 20), Bend(-8, 16, 8, 16, 21, 20)]),
    Groove(&[To(-21, 30), Bend(-8, 27, 8, 27, 21, 30)]),
]);

#[rustfmt::skip]
pub const QUEEN: Figure = Figure(&[
    Half(&[To(0, -31), To(7, 2), To(19, -27), To(19, 4), To(36, -17), To(25, 17), To(22, 21), To(23, 29), To(27, 33), To(27, 39)]),
    Ball(0, -35, 5), Ball(-20, -31, 5), Ball(20, -31, 5), Ball(-37, -20, 5), Ball(37, -20, 5),
    Groove(&[To(-21, 20), Bend(-8, 16, 8, 16, 21, 20)]),
    Groove(&[To(-21, 30), Bend(-8, 27, 8, 27, 21, 30)]),
]);

#[rustfmt::skip]
pub const ROOK: Figure = Figure(&[
    Half(&[To(6, -34), To(6, -26), To(14, -26), To(14, -34), To(25, -34), To(25, -17), To(17, -10), To(18, 17), To(24, 23), To(24, 30), To(30, 30), To(30, 39)]),
    Groove(&[To(-16, -11), To(16, -11)]),
    Groove(&[To(-17, 18), To(17, 18)]),
    Groove(&[To(-22, 30), To(22, 30)]),
]);

#[rustfmt::skip]
pub const BISHOP: Figure = Figure(&[
    Half(&[To(6, 22), Bend(10, 33, 25, 24, 35, 33), To(32, 40), Bend(22, 34, 9, 43, 0, 33)]),
    Half(&[To(0, -31), Bend(12, -22, 21, -14, 21, -3), Bend(21, 4, 17, 9, 13, 12), To(17, 23), Bend(12, 26, 6, 26, 0, 26)]),
    Ball(0, -36, 5),
    Groove(&[To(0, -16), To(0, 2)]),
    Groove(&[To(-8, -7), To(8, -7)]),
    Groove(&[To(-12, 13), To(12, 13)]),
]);

#[rustfmt::skip]
pub const KNIGHT: Figure = Figure(&[
    Whole(&[
        To(-19, 39), Bend(-19, 19, 0, 17, 1, -3), Bend(-4, 4, -13, 4, -18, 10), To(-24, 17), To(-28, 15),
        Bend(-35, 15, -40, 8, -37, 2), Bend(-31, -7, -27, -12, -25, -19), Bend(-23, -24, -19, -26, -18, -28),
        To(-19, -39), To(-9, -31), To(-3, -40), To(2, -30), Bend(26, -28, 36, -4, 35, 39),
    ]),
    Groove(&[To(6, -23), Bend(22, -18, 28, 2, 28, 33)]),
    Eye(-16, -15, 3),
    Eye(-31, 6, 2),
]);

#[rustfmt::skip]
pub const PAWN: Figure = Figure(&[
    Half(&[
        To(0, -31), Bend(11, -31, 16, -18, 7, -11), To(16, -6), To(16, -1), To(7, -1),
        Bend(7, 20, 24, 19, 24, 33), To(24, 39),
    ]),
]);
