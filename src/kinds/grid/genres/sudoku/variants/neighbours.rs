//! Rules that hold between every cell and those near it: anti-knight, anti-king, non-consecutive.

use super::{Layers, Reader, Variant};
use crate::diagram::{Mark, Role, Xy, xy};
use crate::engines::constraints::{Constraint, Value};
use crate::kinds::grid::cells::{Cell, Cells, Offset, naming_both};
use crate::kinds::grid::genre::Breach;
use crate::kinds::grid::genres::sudoku::word;
use crate::kinds::grid::model::Model;
use crate::kinds::grid::numbers::Numbers;
use crate::text::{Phrase, Word, Words};

/// From a cell to the later ones that share a side with it.
pub const LATER_SIDES: &[Offset] = &[(0, 1), (1, 0)];

#[derive(Clone, Copy, PartialEq)]
enum Neighbours {
    AntiKnight,
    AntiKing,
    NonConsecutive,
}

pub(super) fn read(reader: &mut Reader) -> Option<()> {
    use Neighbours::{AntiKing, AntiKnight, NonConsecutive};
    let flags = ["anti_knight", "anti_king", "non_consecutive"].map(|key| reader.flag(key));
    for (is_wanted, variant) in flags.into_iter().zip([AntiKnight, AntiKing, NonConsecutive]) {
        if is_wanted? {
            reader.add(variant);
        }
    }
    Some(())
}

/// Each cell that holds a number, with each such cell at one of the `offsets` from it.
pub fn pairs<'a>(
    numbers: &'a Numbers,
    offsets: &'a [Offset],
) -> impl Iterator<Item = [Cell; 2]> + 'a {
    let from = move |cell| numbers.size().neighbours(cell, offsets).map(move |other| [cell, other]);
    numbers.cells().flat_map(from).filter(|&[_, other]| numbers.holds_number(other))
}

impl Neighbours {
    /// The instruction, the name of the rule, and the description.
    fn words(self) -> [Word; 3] {
        match self {
            Self::AntiKnight => {
                [word::sudoku_knight_rules, word::sudoku_knight_differ, word::sudoku_knight]
            }
            Self::AntiKing => {
                [word::sudoku_king_rules, word::sudoku_king_differ, word::sudoku_king]
            }
            Self::NonConsecutive => [
                word::sudoku_consecutive_rules,
                word::sudoku_consecutive_apart,
                word::sudoku_consecutive,
            ],
        }
    }

    /// From a cell to the later ones that the rule relates it to.
    fn offsets(self) -> &'static [Offset] {
        match self {
            Self::AntiKnight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::AntiKing => &[(0, 1), (1, -1), (1, 0), (1, 1)],
            Self::NonConsecutive => LATER_SIDES,
        }
    }

    /// A little board with a dot in the middle, which is grey where that number may not be again.
    fn board(self, centre: Xy) -> Vec<Mark> {
        let reach = if self == Self::AntiKnight { 2 } else { 1 };
        let width = 1.0 / (2 * reach + 1) as f64;
        let square = |offset: Offset| {
            let is_barred =
                [offset, (-offset.0, -offset.1)].iter().any(|it| self.offsets().contains(it));
            let (middle, half) =
                (centre + xy(offset.1 as f64, offset.0 as f64) * width, xy(width, width) * 0.5);
            Mark::rectangle(
                if is_barred { Role::Grey } else { Role::White },
                middle - half,
                middle + half,
            )
        };
        let offsets =
            (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| (down, right)));
        offsets.map(square).chain([Mark::circle(Role::Ink, centre, 0.3 * width)]).collect()
    }
}

/// 1 and 2 side by side, and crossed out.
fn barred_pair(centre: Xy) -> Vec<Mark> {
    let cell = |(x, text): (f64, &str)| {
        let frame = Mark::rectangle(Role::Line, centre - xy(0.0, 0.3), centre + xy(x * 0.5, 0.3));
        [frame, Mark::text(Role::Ink, centre + xy(x * 0.3, 0.0), text, 0.42, 0.45)]
    };
    let cells = [(-1.0, "1"), (1.0, "2")].into_iter().flat_map(cell);
    let stroke = |arm: Xy| Mark::line(Role::Guide, [centre - arm, centre + arm]);
    [xy(0.5, 0.3), xy(0.5, -0.3)].map(stroke).into_iter().chain(cells).collect()
}

impl Variant for Neighbours {
    fn instructions(&self) -> Vec<Phrase> {
        vec![self.words()[0].into()]
    }

    fn counts(&self) -> bool {
        *self == Self::NonConsecutive
    }

    fn constrain(&self, numbers: &Numbers, model: &mut Model) {
        for pair in pairs(numbers, self.offsets()) {
            let [first, second] = pair.map(|cell| numbers.variable(cell));
            let not_both = |(a, b)| Constraint::AnyOf(vec![first.is_not(a), second.is_not(b)]);
            let steps = (2..=numbers.highest[pair[0]]).flat_map(|it| [(it - 1, it), (it, it - 1)]);
            let constraints = match self {
                Self::NonConsecutive => steps.map(not_both).collect(),
                _ => vec![Constraint::AllDifferent(vec![first, second])],
            };
            model.rule(naming_both(self.words()[1], pair), pair, constraints);
        }
    }

    fn check(&self, numbers: &Numbers, filled: &Cells<Value>) -> Result<(), Breach> {
        let cells: Vec<Cell> = numbers.cells().collect();
        for (index, &cell) in cells.iter().enumerate() {
            for &other in cells[index + 1..].iter().take_while(|it| it.row <= cell.row + 2) {
                let (down, across) = (other.row - cell.row, other.column.abs_diff(cell.column));
                let difference = filled[cell].abs_diff(filled[other]);
                let is_broken = match self {
                    Self::AntiKnight => down * across == 2 && difference == 0,
                    Self::AntiKing => down.max(across) == 1 && difference == 0,
                    Self::NonConsecutive => down + across == 1 && difference == 1,
                };
                if is_broken {
                    let rule = naming_both(self.words()[1], [cell, other]);
                    return Err(Breach { cells: vec![cell, other], rule });
                }
            }
        }
        Ok(())
    }

    fn draw(&self, layers: &mut Layers) {
        layers.badges.push(match *self {
            Self::NonConsecutive => Box::new(barred_pair),
            rule => Box::new(move |centre| rule.board(centre)),
        });
    }

    fn describe(&self, words: &Words) -> Vec<String> {
        vec![words.say(self.words()[2])]
    }
}
