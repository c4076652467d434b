//! Slitherlink: draw one loop along the sides of the cells, with each number's count of sides.

use crate::diagram::{Mark, Role, Scene};
use crate::engines::constraints::{Constraint, Literal};
use crate::input::{Field, Shape, Table, key};
use crate::kinds::grid::cells::{Cell, Cells, Size};
use crate::kinds::grid::genre::{Breach, FurtherClue, Genre, Grid};
use crate::kinds::grid::loops::{EAST, LoopRules, Looped, NORTH, SOUTH, WEST, Ways};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::picture::Signs;
use crate::kinds::grid::{describe, draw, picture};
use crate::text::{Phrase, Word, Words, fixed_words};

const DOT_RADIUS: f64 = 0.075;

pub const GENRE: Genre = Genre {
    name: "slitherlink",
    title: word::slitherlink_title,
    keys: &[key("clues", Shape::Many(&Shape::Words), "A picture of the numbers.")],
    words: word::ALL,
    example: "\
# A line for each row. `.` is a cell with no number.
clues = '''
. . 3 .
1 1 0 2
. . . .
. 2 3 3
'''
",
    read,
};

fixed_words! {
    slitherlink_title = "Slitherlink";
    slitherlink_rules = "Join neighbouring dots with lines across and down, so as to make one closed loop that never crosses or touches itself. A number tells how many of the four sides of its cell are part of the loop. A cell with no number may have any count, and the loop need not visit every dot.";
    slitherlink_count = "the loop must run along {count} sides of row {row}, column {column}"
        | "the loop must run along one side of row {row}, column {column}";
    slitherlink_no_side = "the loop must run along no side of row {row}, column {column}";
    slitherlink_passes = "the line may not end, branch or cross itself at dot {column} in row {row} of the dots";
    slitherlink_route = "The loop starts at the top left corner of row {row}, column {column}, and goes {moves}.";
}

#[derive(Clone)]
struct Slitherlink(Cells<Option<usize>>);

fn read(table: Table) -> Option<Box<dyn Grid>> {
    let read = |sign: &str| match sign {
        "." => Some(None),
        _ => sign.parse().ok().filter(|_| sign.len() == 1).map(Some),
    };
    let signs = Signs { expected: "a digit, or `.` for a cell with no number", read: &read };
    let clues = picture::read(table.require("clues", "'''…'''")?, None, signs)?;
    Some(Box::new(Looped(Slitherlink(clues))))
}

/// The four sides of a cell, which leave two of its opposite corners.
fn sides<T: Copy>(ways: &Ways<T>, cell: Cell) -> [T; 4] {
    let far = Cell { row: cell.row + 1, column: cell.column + 1 };
    [ways[cell][EAST], ways[cell][SOUTH], ways[far][NORTH], ways[far][WEST]]
}

pub fn sides_drawn(drawn: &Ways<bool>, cell: Cell) -> usize {
    sides(drawn, cell).into_iter().filter(|&is_drawn| is_drawn).count()
}

impl Slitherlink {
    /// Each cell that has a number, with the number and the name of its rule.
    fn numbers(&self) -> impl Iterator<Item = (Cell, usize, Phrase)> {
        self.0.iter().filter_map(|(cell, &count)| {
            let rule = match count? {
                0 => cell.named_in(word::slitherlink_no_side),
                count => cell.named_in(word::slitherlink_count).with("count", count),
            };
            Some((cell, count?, rule))
        })
    }

    fn corners(&self) -> Size {
        Size { rows: self.size().rows + 1, columns: self.size().columns + 1 }
    }
}

impl LoopRules for Slitherlink {
    const ON_CORNERS: bool = true;
    const PASSES: Word = word::slitherlink_passes;
    const ROUTE: Word = word::slitherlink_route;

    fn size(&self) -> Size {
        self.0.size
    }

    fn instructions(&self) -> Vec<Phrase> {
        vec![word::slitherlink_rules.into()]
    }

    fn constrain(&self, model: &mut Model, drawn: &Ways<Literal>) {
        for (cell, count, rule) in self.numbers() {
            model.clue(rule, [cell], [Constraint::Count(sides(drawn, cell).into(), count..=count)]);
        }
    }

    fn check(&self, drawn: &Ways<bool>) -> Result<(), Breach> {
        match self.numbers().find(|&(cell, count, _)| sides_drawn(drawn, cell) != count) {
            Some((cell, _, rule)) => Err(Breach { cells: vec![cell], rule }),
            None => Ok(()),
        }
    }

    fn read_answer(&self, field: Field) -> Option<Ways<bool>> {
        let read = |sign: &str| ["#", "."].contains(&sign).then_some(sign == "#");
        let signs = Signs { expected: "`#` inside the loop, or `.` outside it", read: &read };
        let inside = picture::read(field, Some(self.size()), signs)?;
        Some(Cells::from_fn(self.corners(), |corner| {
            let is_inside = |way| self.size().step(corner, way).is_some_and(|cell| inside[cell]);
            // The four cells that meet here, clockwise from the top left.
            let round = [(-1, -1), (-1, 0), (0, 0), (0, -1)].map(is_inside);
            [NORTH, EAST, SOUTH, WEST].map(|side| round[side] != round[(side + 1) % 4])
        }))
    }

    fn write_answer(&self, drawn: &Ways<bool>) -> String {
        picture::write(&Cells::from_fn(self.size(), |cell| {
            let from_the_left = self.size().row(cell.row).take(cell.column + 1);
            if from_the_left.filter(|&it| drawn[it][SOUTH]).count() % 2 == 1 { "#" } else { "." }
        }))
    }

    fn puzzle(&self) -> Scene {
        let dot = |corner| Mark::circle(Role::Ink, draw::corner(corner), DOT_RADIUS);
        let number = |(cell, count, _)| draw::number(Role::Given, draw::centre(cell), count);
        let backdrop = self.corners().cells().map(dot).chain(self.numbers().map(number)).collect();
        Scene { backdrop, ..draw::canvas(self.size()) }
    }

    fn describe(&self, words: &Words) -> String {
        let number = |cell| self.0[cell].map(|count| count.to_string());
        describe::rows(&Cells::from_fn(self.size(), number), words)
    }

    fn with_clue(&self, drawn: &Ways<bool>, cell: Cell) -> Option<FurtherClue> {
        let (mut grid, count) = (self.clone(), sides_drawn(drawn, cell));
        let is_new = grid.0[cell].replace(count).is_none();
        is_new.then(|| FurtherClue::in_clues(cell, count, Looped(grid)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::grid::{loops, testing};

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let keys = |random: &mut fastrand::Rng| {
            let size = Size { rows: random.usize(1..=3), columns: random.usize(2..=3) };
            let clues = Cells::from_fn(size, |_| match random.u8(..3) {
                0 => ["0", "0", "1", "1", "2", "2", "3", "3", "3", "4", "5"][random.usize(..11)],
                _ => ".",
            });
            format!("clues = '''\n{}'''", picture::write(&clues))
        };
        testing::compare_with_brute_force(&GENRE, keys, loops::candidates);
    }

    #[test]
    fn there_is_exactly_one_loop_however_small() {
        let count = |clues| {
            testing::solutions(&*testing::grid(&GENRE, &format!("clues = '''\n{clues}'''"))).len()
        };
        assert_eq!(count("0 0\n0 0"), 0);
        assert_eq!(count("4 . . .\n. . . ."), 1);
        assert_eq!(count("4 . . .\n. . . 4"), 0);
    }

    #[test]
    fn a_rule_counts_its_sides_as_a_person_would() {
        for (count, said) in [(0, "along no side of"), (1, "along one side of"), (2, "2 sides of")]
        {
            let grid = Slitherlink(Cells::from_fn(Size { rows: 1, columns: 1 }, |_| Some(count)));
            let (_, _, rule) = grid.numbers().next().unwrap();
            assert!(rule.to_string().contains(said), "{rule}");
        }
    }
}
