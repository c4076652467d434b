//! Shikaku: walls divide the grid into rectangles, each with one number that gives its area.

use std::collections::BTreeMap;

use crate::diagram::{Mark, Role, Scene};
use crate::engines::constraints::{Constraint, Value, Variable};
use crate::input::{Field, Shape, Table, key};
use crate::kinds::grid::cells::{Cell, Cells, SIDES, Size};
use crate::kinds::grid::genre::{Blank, Breach, Genre, Grid, Spot};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::picture::Signs;
use crate::kinds::grid::reasoning::Notation;
use crate::kinds::grid::regions::{Regions, is_name};
use crate::kinds::grid::tool::Tool;
use crate::kinds::grid::{areas, describe, draw, numbers, picture};
use crate::text::{Phrase, Words, fixed_words};

pub const GENRE: Genre = Genre {
    name: "shikaku",
    title: word::shikaku_title,
    keys: &[key(
        "clues",
        Shape::Many(&Shape::Words),
        "A picture with each rectangle's area in one of its cells.",
    )],
    words: word::ALL,
    example: "\
# A line for each row. A number is the area of its rectangle, and `.` is an empty cell.
clues = '''
. 4 . . 3
. . . . .
3 . 6 . 3
. 2 . . .
. . . 4 .
'''
",
    read,
};

fixed_words! {
    shikaku_title = "Shikaku";
    shikaku_rules = "Draw along the lines of the grid to divide it into rectangles, which may be squares. Each rectangle must hold exactly one number, and that number tells how many cells the rectangle has.";
    shikaku_area = "the {value} at row {row}, column {column} must be the only number in a rectangle of that many cells";
    shikaku_covered = "row {row}, column {column} must be in a rectangle that has a number";
    shikaku_no_loose_wall = "a line beside row {row}, column {column} must divide two rectangles";
    shikaku_rectangle = "A rectangle goes from row {row}, column {column} to row {last_row}, column {last_column}.";
}

/// The limit on the areas of all the rectangles that the numbers could have, added together.
const MOST_CELLS_TO_TRY: usize = 500_000;

/// The top left and bottom right cells.
pub type Rectangle = [Cell; 2];

struct Shikaku {
    clues: Cells<Option<Value>>,
    /// The blank between each two cells that share a side. The earlier cell comes first.
    walls: BTreeMap<[Cell; 2], usize>,
}

fn read(table: Table) -> Option<Box<dyn Grid>> {
    let field = table.require("clues", "'''…'''")?;
    let clues = picture::read(field, None, numbers::GIVENS)?;
    let size = clues.size;
    let grid = Shikaku { clues, walls: areas::pairs(size).zip(0..).collect() };
    let areas = |(cell, area)| rectangles(size, cell, area).map(move |_| area);
    let add = |sum, area| Some(sum + area).filter(|&sum| sum <= MOST_CELLS_TO_TRY);
    if grid.numbers().flat_map(areas).try_fold(0, add).is_none() {
        let message = format!(
            "the rectangles that these numbers allow have more than the limit of \
             {MOST_CELLS_TO_TRY} cells between them"
        );
        return field.fail(message, "use a smaller grid, or smaller rectangles");
    }
    Some(Box::new(grid))
}

/// The rectangles of this area that hold `cell`.
pub fn rectangles(size: Size, cell: Cell, area: usize) -> impl Iterator<Item = Rectangle> {
    let starts = |at: usize, length, side| (at + 1).saturating_sub(length)..=at.min(side - length);
    let fits = move |&height: &usize| area.is_multiple_of(height) && area / height <= size.columns;
    (1..=size.rows).filter(fits).flat_map(move |height| {
        let width = area / height;
        starts(cell.row, height, size.rows).flat_map(move |row| {
            starts(cell.column, width, size.columns).map(move |column| {
                [Cell { row, column }, Cell { row: row + height - 1, column: column + width - 1 }]
            })
        })
    })
}

pub fn cells_of([first, last]: Rectangle) -> impl Iterator<Item = Cell> + Clone {
    let row = move |row| (first.column..=last.column).map(move |column| Cell { row, column });
    (first.row..=last.row).flat_map(row)
}

/// The ends of the wall between two cells.
fn ends([earlier, later]: [Cell; 2]) -> [Cell; 2] {
    [later, Cell { row: earlier.row + 1, column: earlier.column + 1 }]
}

fn area_rule(cell: Cell, area: usize) -> Phrase {
    cell.named_in(word::shikaku_area).with("value", area)
}

impl Shikaku {
    fn numbers(&self) -> impl Iterator<Item = (Cell, usize)> {
        self.clues.iter().filter_map(|(cell, &area)| Some((cell, area?.into())))
    }

    fn wall(&self, one: Cell, other: Cell) -> usize {
        self.walls[&[one.min(other), one.max(other)]]
    }

    /// The parts into which the walls divide the grid.
    fn rooms(&self, filling: &[Value]) -> Regions {
        let size = self.size();
        let next = |cell: Cell| {
            size.neighbours(cell, &SIDES).filter(move |&it| filling[self.wall(cell, it)] == 0)
        };
        Regions::flooded(size, next)
    }
}

impl Grid for Shikaku {
    fn size(&self) -> Size {
        self.clues.size
    }

    fn blanks(&self) -> Vec<Blank> {
        let blank =
            |[from, to]: [Cell; 2]| Blank { spot: Spot::Along(from, to), choices: vec![0, 1] };
        self.walls.keys().copied().map(ends).map(blank).collect()
    }

    fn notation(&self) -> Notation {
        Notation::LINES
    }

    fn easy_effort(&self) -> f64 {
        0.35
    }

    fn instructions(&self) -> Vec<Phrase> {
        vec![word::shikaku_rules.into()]
    }

    // No rule need say that rectangles do not overlap: the wall of one would cross the other.
    fn constrain(&self, model: &mut Model) {
        let size = self.size();
        let mut covers = Cells::from_fn(size, |_| Vec::new());
        for (clue, area) in self.numbers() {
            let is_free = |cell| cell == clue || self.clues[cell].is_none();
            let free = rectangles(size, clue, area).filter(|&it| cells_of(it).all(is_free));
            let free: Vec<_> = free.collect();
            // Which of them it has, counting from 1.
            let choice = model.helper(0..=free.len() as Value);
            let mut constraints = vec![Constraint::AnyOf(vec![choice.is_not(0)])];
            for (&[first, last], chosen) in free.iter().zip((1..).map(|it| choice.is(it))) {
                for cell in cells_of([first, last]) {
                    covers[cell].push(chosen);
                    for next in size.neighbours(cell, &SIDES) {
                        let is_inside = (first.row..=last.row).contains(&next.row)
                            && (first.column..=last.column).contains(&next.column);
                        if !is_inside || cell < next {
                            let wall = Variable(self.wall(cell, next)).is((!is_inside).into());
                            constraints.push(Constraint::AnyOf(vec![!chosen, wall]));
                        }
                    }
                }
            }
            model.clue(area_rule(clue, area), [clue], constraints);
        }
        for (cell, covers) in size.cells().zip(covers.items) {
            model.rule(cell.named_in(word::shikaku_covered), [cell], [Constraint::AnyOf(covers)]);
        }
    }

    fn check(&self, filling: &[Value]) -> Result<(), Breach> {
        let rooms = self.rooms(filling);
        for (&[one, other], &wall) in self.walls.keys().zip(filling) {
            if wall != Value::from(!rooms.are_together(one, other)) {
                let rule = one.named_in(word::shikaku_no_loose_wall);
                return Err(Breach { cells: vec![one, other], rule });
            }
        }
        for room in &rooms.members {
            let clues: Vec<_> = room.iter().filter_map(|&it| Some((it, self.clues[it]?))).collect();
            let Some(&(clue, area)) = clues.first() else {
                return Err(Breach {
                    cells: room.clone(),
                    rule: room[0].named_in(word::shikaku_covered),
                });
            };
            let is_rectangle = cells_of([room[0], room[room.len() - 1]]).eq(room.iter().copied());
            if !is_rectangle || clues.len() > 1 || room.len() != usize::from(area) {
                let cells = [clue].into_iter().chain(room.iter().copied().filter(|&it| it != clue));
                return Err(Breach { cells: cells.collect(), rule: area_rule(clue, area.into()) });
            }
        }
        Ok(())
    }

    fn read_answer(&self, field: Field) -> Option<Result<Vec<Value>, Breach>> {
        let read = |name: &str| is_name(name).then(|| name.to_owned());
        let signs = Signs { expected: "its rectangle's name, in letters or digits", read: &read };
        let names = picture::read(field, Some(self.size()), signs)?;
        Some(Ok(self
            .walls
            .keys()
            .map(|&[one, other]| (names[one] != names[other]).into())
            .collect()))
    }

    fn write_answer(&self, filling: &[Value]) -> String {
        let rooms = self.rooms(filling);
        picture::write(&Cells::from_fn(self.size(), |cell| rooms.of_cell[cell] + 1))
    }

    /// The rectangles' names may differ where the rectangles do not.
    fn differing_cells(&self, first: &[Value], second: &[Value]) -> Vec<Cell> {
        let [first, second] = [first, second].map(|filling| self.rooms(filling));
        let differs = |&cell: &Cell| {
            first.members[first.of_cell[cell]] != second.members[second.of_cell[cell]]
        };
        self.size().cells().filter(differs).collect()
    }

    fn tool(&self, _: &Words) -> Tool {
        Tool::Rectangles
    }

    fn scene(&self, written: &[Option<Value>]) -> Scene {
        let mut backdrop = draw::ruling(self.size());
        // Dashed lines let the reader's walls stand out.
        for line in backdrop.iter_mut().filter(|mark| mark.role == Role::Line) {
            line.role = Role::Dashed;
        }
        let number = |(cell, area)| draw::number(Role::Given, draw::centre(cell), area);
        backdrop.extend(self.numbers().map(number));
        let walls = self.walls.keys().zip(written).filter(|(_, entry)| **entry == Some(1));
        let marks = walls.map(|(&pair, _)| Mark::line(Role::Border, ends(pair).map(draw::corner)));
        Scene { backdrop, marks: marks.collect(), ..draw::canvas(self.size()) }
    }

    fn describe(&self, words: &Words) -> String {
        let clue = |cell| self.clues[cell].map(|area| area.to_string());
        describe::rows(&Cells::from_fn(self.size(), clue), words)
    }

    fn describe_solution(&self, filling: &[Value], words: &Words) -> String {
        let sentence = |room: &Vec<Cell>| {
            let (from, last) = (room[0].named_in(word::shikaku_rectangle), room[room.len() - 1]);
            words.say(from.with("last_row", last.row + 1).with("last_column", last.column + 1))
        };
        self.rooms(filling).members.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::grid::testing;

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let keys = |random: &mut fastrand::Rng| {
            let (rows, columns) =
                [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (1, 4)][random.usize(..6)];
            let size = Size { rows, columns };
            let mut clues = Cells::from_fn(size, |_| 0);
            let (mut left, usual) = (size.area(), random.usize(2..=4));
            while left > 0 {
                let area = if random.u8(..4) == 0 { random.usize(1..=6) } else { usual.min(left) };
                clues.items[random.usize(..size.area())] += area;
                left = left.saturating_sub(area);
            }
            format!("clues = '''\n{}'''", picture::write(&clues))
        };
        testing::compare_with_brute_force(&GENRE, keys, testing::every_filling);
    }

    #[test]
    fn too_many_rectangles_to_try_are_refused() {
        let picture = picture::write(&Cells::from_fn(Size { rows: 30, columns: 30 }, |_| "60"));
        let errors = testing::refusal(&GENRE, &format!("clues = '''{picture}'''"));
        assert!(errors.contains("limit of 500000"), "{errors}");
    }
}
