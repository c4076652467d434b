//! The points and lines of a magic figure, which are described as a board's are.

use crate::boards::{self, Geometry, Layout, isometries};
use crate::diagram::{Xy, xy};
use crate::input::Table;
use crate::kinds::model::forms::ground::sense_of;

pub const DIAGONALS: &[&str] = &["main", "all", "none"];
const LONGEST_SIDE: u64 = 20;
const MOST_POINTS: usize = 400;
const MOST_LINES: usize = 500;

pub struct Figure {
    pub names: Vec<String>,
    /// With y downwards.
    pub places: Vec<Xy>,
    /// There are at least two.
    pub lines: Vec<Vec<usize>>,
    /// How many points go on each line of an answer.
    pub row_lengths: Vec<usize>,
    /// Whether the points are the cells of a whole rectangle, and are drawn as such.
    pub is_a_rectangle: bool,
    /// The lines that are drawn round a circle, and not from point to point.
    pub has_ring: bool,
    pub changes: Vec<Change>,
}

/// A rotation or reflection that takes the lines on to the lines.
pub struct Change {
    pub sources: Vec<usize>,
    pub is_a_reflection: bool,
}

impl Figure {
    pub fn read(table: Table) -> Option<Self> {
        let size = table
            .get("size")
            .filter(|size| !size.node().inline().contains(['x', 'X', '×', '*', 'b']));
        let (geometry, lines) = match size {
            Some(size) => {
                table.refuse(
                    &["picture", "ring", "points", "lines"],
                    "`size` already gives a magic square",
                );
                let diagonals =
                    table.or("diagonals", 0, |it| it.one_of(DIAGONALS, "one of the choices"))?;
                square(size.number(2..=LONGEST_SIDE)? as usize, DIAGONALS[diagonals])
            }
            None => {
                table.refuse(&["diagonals"], "this goes only with a `size` that is one number");
                let (geometry, field) =
                    (boards::read(table)?, table.require("lines", "[\"a b c\", \"c d e\"]")?);
                // A ring is a line of a board, but it has no total.
                let lines =
                    geometry.lines.iter().skip(usize::from(geometry.layout == Layout::Ring));
                let lines: Vec<Vec<usize>> = lines.map(|line| points_of(&geometry, line)).collect();
                table.field().at_most(MOST_POINTS, geometry.len(), "points")?;
                field.at_most(MOST_LINES, lines.len(), "lines")?;
                if lines.len() < 2 {
                    return field
                        .fail("there must be at least two lines", "list the points of each");
                }
                (geometry, lines)
            }
        };
        let places: Vec<Xy> =
            geometry.coordinates[..geometry.len()].iter().map(|&(x, y)| xy(x, -y)).collect();
        let row_lengths: Vec<usize> =
            places.chunk_by(|a, b| !geometry.is_grid() || a.y == b.y).map(<[_]>::len).collect();
        let is_in_its_cell = |(at, place): (usize, &Xy)| {
            *place - places[0] == xy((at % row_lengths[0]) as f64, (at / row_lengths[0]) as f64)
        };
        let is_a_rectangle =
            geometry.layout == Layout::Size && places.iter().enumerate().all(is_in_its_cell);
        let (changes, has_ring) =
            (changes(&geometry, &places, &lines), geometry.layout == Layout::Ring);
        Some(Self {
            names: geometry.names,
            places,
            lines,
            row_lengths,
            is_a_rectangle,
            has_ring,
            changes,
        })
    }

    /// That of the unknown `cell`.
    pub fn shape(&self) -> Vec<usize> {
        if self.is_a_rectangle {
            vec![self.row_lengths.len(), self.row_lengths[0]]
        } else {
            vec![self.names.len()]
        }
    }

    /// A point in the language of models.
    pub fn cell(&self, point: usize) -> String {
        match self.shape()[..] {
            [_, width] => format!("cell[{}, {}]", point / width + 1, point % width + 1),
            _ => format!("cell[{}]", point + 1),
        }
    }
}

fn points_of(geometry: &Geometry, line: &boards::Line) -> Vec<usize> {
    line.nodes.iter().filter(|&&node| geometry.is_point(node)).map(|&node| node.into()).collect()
}

/// Its cells are named as in chess.
fn square(side: usize, diagonals: &str) -> (Geometry, Vec<Vec<usize>>) {
    let cells = || (0..side).flat_map(|row| (0..side).map(move |column| (column, side - row)));
    let names = cells().map(|(x, y)| format!("{}{y}", (b'a' + x as u8) as char)).collect();
    let coordinates = cells().map(|(x, y)| (x as f64 + 1.0, y as f64)).collect();
    let down = |first: usize, slope: usize| {
        (0..side).map(|row| row * side + (first + row * slope) % side).collect()
    };
    let mut lines: Vec<Vec<usize>> =
        (0..side).map(|row| (row * side..(row + 1) * side).collect()).collect();
    lines.extend((0..side).map(|column| down(column, 0)));
    match diagonals {
        "main" => lines.extend([down(0, 1), down(side - 1, side - 1)]),
        "all" => {
            lines.extend((0..side).flat_map(|column| [down(column, 1), down(column, side - 1)]))
        }
        _ => {}
    }
    (Geometry::new(Layout::Size, names, coordinates, Vec::new()), lines)
}

fn changes(geometry: &Geometry, places: &[Xy], lines: &[Vec<usize>]) -> Vec<Change> {
    let moved = |sources: &[usize]| {
        let line = |line: &Vec<usize>| line.iter().map(|&point| sources[point]).collect();
        lines
            .iter()
            .map(line)
            .collect::<std::collections::BTreeSet<std::collections::BTreeSet<usize>>>()
    };
    let maps = isometries(geometry)
        .into_iter()
        .map(|map| map.into_iter().map(usize::from).collect::<Vec<_>>());
    let (maps, unmoved) = (maps.skip(1), moved(&(0..places.len()).collect::<Vec<_>>()));
    let kept = maps.filter(|sources| moved(sources) == unmoved);
    kept.map(|sources| Change { is_a_reflection: sense_of(places, &sources) <= 0.0, sources })
        .collect()
}
