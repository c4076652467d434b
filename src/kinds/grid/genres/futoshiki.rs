//! Futoshiki: a Latin square with signs between some cells that say which number is the smaller.

use crate::diagram::{Mark, Role, Scene, xy};
use crate::engines::constraints::Value;
use crate::input::{Field, Shape, Table, key};
use crate::kinds::grid::cells::{Cell, Cells, Size, naming_both};
use crate::kinds::grid::genre::{Breach, Genre, Grid};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::numbers::{NumberRules, Numbers};
use crate::kinds::grid::{draw, latin};
use crate::text::{Phrase, Words, fixed_words};

pub const GENRE: Genre = Genre {
    name: "futoshiki",
    title: word::futoshiki_title,
    keys: &[key(
        "clues",
        Shape::Many(&Shape::Words),
        "A picture with `<`, `>`, `^` and `v` between its cells.",
    )],
    words: word::ALL,
    example: "\
# A line for each row, with `.` for an empty cell and `<` or `>` between cells.
# `^` and `v` go on a line of their own, straight between their two cells.
# Each sign points at the smaller number.
clues = '''
. < .   .   .
        v
.   .   . > 2
^
.   2   .   .
            ^
.   . < .   .
'''
",
    read,
};

fixed_words! {
    futoshiki_title = "Futoshiki";
    futoshiki_rules = "Where there is a sign between two cells, it points at the cell with the smaller number.";
    futoshiki_less = "row {row}, column {column} must be less than row {other_row}, column {other_column}";
    futoshiki_clue = "Row {row}, column {column} is less than row {other_row}, column {other_column}.";
}

/// Each cell is typed as one character, so that the signs can be lined up with the cells.
const LONGEST_SIDE: usize = 9;
const TAB_WIDTH: usize = 8;
/// Half the side of a cell's box. The signs go in the gaps between boxes.
const BOX_REACH: f64 = 0.34;

/// For each sign, the cell with the smaller number and then the one with the larger.
#[derive(Clone)]
struct Futoshiki(Vec<[Cell; 2]>);

/// Each character of a line that is not a space, with how far along the line it is.
fn placed(line: &str) -> Vec<(usize, char)> {
    let place = |next: &mut usize, sign| {
        let width = if sign == '\t' { TAB_WIDTH - *next % TAB_WIDTH } else { 1 };
        Some((std::mem::replace(next, *next + width), sign))
    };
    line.chars().scan(0, place).filter(|(_, sign)| !sign.is_whitespace()).collect()
}

fn read(table: Table) -> Option<Box<dyn Grid>> {
    let field = table.require("clues", "'''…'''")?;
    // How far along its line each cell is, and the upright signs with the row below them.
    let (mut places, mut upright) = (Vec::new(), Vec::new());
    let (mut givens, mut signs) = (Vec::new(), Vec::new());
    for line in field.text()?.lines().map(placed) {
        if line.iter().all(|&(_, sign)| "^∧vV∨".contains(sign)) {
            upright.extend(line.iter().map(|&(place, sign)| (places.len(), place, sign)));
        } else {
            places.push(read_row(field, places.len(), &line, &mut givens, &mut signs)?);
            field.at_most(LONGEST_SIDE, places.len(), "rows")?;
        }
    }
    let side = places.len();
    if side == 0 {
        return field.fail("this picture has no cells", "give a line for each row");
    }
    if let Some(row) = places.iter().position(|row| row.len() != side) {
        let message = format!("row {} has {} cells", row + 1, places[row].len());
        return field.fail(message, format!("give {side} in each row, as there are {side} rows"));
    }
    for (row, place, sign) in upright {
        let column_in = |row: usize| places.get(row)?.iter().position(|&it| it == place);
        let above = row.checked_sub(1).and_then(column_in);
        let Some(column) = above.filter(|_| above == column_in(row)) else {
            let line = if row == 0 { "above row 1".into() } else { format!("below row {row}") };
            let message = format!("a `{sign}` {line} is not straight between two cells");
            return field
                .fail(message, "add spaces so that it lines up with a cell above and below");
        };
        let (upper, lower) = (Cell { row: row - 1, column }, Cell { row, column });
        if signs.contains(&[upper, lower]) || signs.contains(&[lower, upper]) {
            let message = format!("row {row}, column {} has two signs below it", column + 1);
            return field.fail(message, "keep one of them");
        }
        signs.push(if "^∧".contains(sign) { [upper, lower] } else { [lower, upper] });
    }
    let givens = Cells { size: Size { rows: side, columns: side }, items: givens };
    Some(Numbers::square(givens).with(Futoshiki(signs)))
}

/// Adds a row's givens and signs, and says how far along the line each of its cells is.
fn read_row(
    field: Field,
    row: usize,
    line: &[(usize, char)],
    givens: &mut Vec<Option<Value>>,
    signs: &mut Vec<[Cell; 2]>,
) -> Option<Vec<usize>> {
    let is_cell = |at: usize| line.get(at).is_some_and(|it| ".0123456789_".contains(it.1));
    let mut places = Vec::new();
    for (at, &(place, sign)) in line.iter().enumerate() {
        let column = places.len();
        if is_cell(at) {
            places.push(place);
            givens.push(sign.to_digit(10).filter(|&digit| digit > 0).map(|digit| digit as Value));
        } else if "<>".contains(sign) && column > 0 && is_cell(at + 1) {
            let (left, right) = (Cell { row, column: column - 1 }, Cell { row, column });
            signs.push(if sign == '<' { [left, right] } else { [right, left] });
        } else {
            let message = format!("row {}, column {} has `{sign}`", row + 1, column + 1);
            let fix = "write a digit or `.` for each cell, and at most one `<` or `>` between two \
                       cells; put `^` and `v` on a line of their own";
            return field.fail(message, fix);
        }
    }
    Some(places)
}

impl NumberRules for Futoshiki {
    const EASY_EFFORT: f64 = 1.3;

    fn instructions(&self, numbers: &Numbers) -> Vec<Phrase> {
        vec![latin::instruction(numbers), word::futoshiki_rules.into()]
    }

    fn constrain(&self, numbers: &Numbers, model: &mut Model) {
        latin::constrain(&latin::lines(numbers.size()), numbers, model);
        for &pair in &self.0 {
            let is_less = numbers.relate(pair, |smaller, larger| smaller < larger);
            model.clue(naming_both(word::futoshiki_less, pair), pair, is_less);
        }
    }

    fn check(&self, numbers: &Numbers, filled: &Cells<Value>) -> Result<(), Breach> {
        latin::check(&latin::lines(numbers.size()), filled)?;
        match self.0.iter().find(|&&[smaller, larger]| filled[smaller] >= filled[larger]) {
            Some(&pair) => {
                Err(Breach { cells: pair.into(), rule: naming_both(word::futoshiki_less, pair) })
            }
            None => Ok(()),
        }
    }

    fn backdrop(&self, numbers: &Numbers, _is_full: bool) -> Scene {
        let reach = xy(BOX_REACH, BOX_REACH);
        let boxed = |centre| Mark::rectangle(Role::Line, centre - reach, centre + reach);
        let sign = |pair: &[Cell; 2]| {
            let [smaller, larger] = pair.map(draw::centre);
            let (middle, way) = ((smaller + larger) * 0.5, smaller - larger);
            let (back, arm) = (middle - way * 0.065, way.left() * 0.12);
            Mark::line(Role::Bold, [back + arm, middle + way * 0.065, back - arm])
        };
        let backdrop = numbers.cells().map(draw::centre).map(boxed).chain(self.0.iter().map(sign));
        Scene { backdrop: backdrop.collect(), ..draw::canvas(numbers.size()) }
    }

    fn number_mark(&self, role: Role, cell: Cell, text: &str) -> Mark {
        Mark::text(role, draw::centre(cell), text, 0.5, 1.7 * BOX_REACH)
    }

    fn describe(&self, _: &Numbers, words: &Words) -> Vec<String> {
        self.0.iter().map(|&pair| words.say(naming_both(word::futoshiki_clue, pair))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::grid::testing;

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let keys = |random: &mut fastrand::Rng| {
            let (side, gap) = (random.usize(3..=4), ["", " ", "\t"][random.usize(..3)]);
            let mut line = |row: usize| {
                let sign = |at: usize| {
                    let choices =
                        [["1230_.........", "<>      "], ["^v      ", " "]][row % 2][at % 2];
                    char::from(random.choice(choices.bytes()).unwrap()).to_string()
                };
                (0..2 * side - 1).map(sign).collect::<Vec<_>>().join(gap) + "\n"
            };
            format!("clues = '''\n{}'''", (0..2 * side - 1).map(&mut line).collect::<String>())
        };
        let squares = [3, 4].map(testing::latin_squares);
        let candidates = |grid: &dyn Grid| squares[grid.size().rows - 3].clone();
        testing::compare_with_brute_force(&GENRE, keys, candidates);
    }

    #[test]
    fn each_sign_points_at_the_smaller_number() {
        let (first_less, first_more) = (vec![1, 2, 2, 1], vec![2, 1, 1, 2]);
        for (picture, solution) in [
            (". < .\n. .", &first_less),
            (".>.\n..", &first_more),
            (". .\n^\n. .", &first_less),
            (". .\nv\n. .", &first_more),
            (". .\n  v\n. .", &first_less),
        ] {
            let grid = testing::grid(&GENRE, &format!("clues = '''{picture}'''"));
            assert_eq!(Vec::from_iter(&testing::solutions(&*grid)), [solution], "{picture}");
        }
    }

    #[test]
    fn a_sign_in_an_unclear_place_is_refused() {
        for (keys, error) in [
            ("clues = ''", "no cells"),
            ("clues = \". .\\n ^\\n. .\"", "`^` below row 1 is not straight"),
            ("clues = \". .\\n  ^\\n. < .\"", "`^` below row 1 is not straight"),
            ("clues = \". .\\n^\\nv\\n. .\"", "two signs"),
            ("clues = \". . <\\n. .\"", "row 1, column 3 has `<`"),
            ("clues = '. .'", "row 1 has 2 cells"),
        ] {
            let errors = testing::refusal(&GENRE, keys);
            assert!(errors.contains(error), "{errors}");
        }
    }
}
