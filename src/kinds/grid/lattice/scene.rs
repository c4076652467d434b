//! The picture of a crossword or a fill-in.

use super::{Alphabet, Entry, Lattice, Square};
use crate::diagram::{Lettering, Mark, Primitive, Role, Scene, Xy, xy};
use crate::engines::constraints::Value;
use crate::kinds::grid::cells::{Cell, SIDES};
use crate::kinds::grid::tool::{Tool, Writing};
use crate::kinds::grid::{areas, cages, draw};

const NUMBER_SIZE: f64 = 0.28;
/// How large a clue's number may grow, in an empty grid and beside a letter.
const NUMBER_ROOM: [f64; 2] = [0.43, 0.3];
const NUMBER_MARGIN: f64 = 0.06;
/// How far a bar spreads from the line between two cells.
const BAR_REACH: Xy = Xy { x: 0.055, y: 0.055 };
/// A gap among the words that is no larger would look like cells to be filled.
const LARGEST_DARK_GAP: usize = 4;
const CIRCLE: f64 = 0.46;

#[derive(Default)]
pub struct Decoration {
    pub is_numbered: bool,
    pub circles: Vec<Cell>,
    pub shaded: Vec<Cell>,
}

impl Decoration {
    fn letter(&self, role: Role, cell: Cell, letter: char) -> Mark {
        match self.is_numbered {
            true => cages::number(role, cell, &letter.to_string()),
            false => draw::number(role, draw::centre(cell), letter),
        }
    }
}

impl Lattice {
    /// How a reader types in its `scene`.
    pub fn tool(
        &self,
        decoration: &Decoration,
        givens: Vec<Option<Value>>,
        alphabet: &Alphabet,
        name: impl Fn(&Entry) -> Option<String>,
    ) -> Tool {
        let sample = decoration.letter(Role::Ink, Cell { row: 0, column: 0 }, 'A');
        let writing = Writing { givens, sample, is_mirrored: alphabet.is_right_to_left() };
        let blanks = |entry: &Entry| entry.cells.iter().map(|&it| self.size().index(it)).collect();
        let entries = self.entries.iter().map(|entry| (name(entry), blanks(entry))).collect();
        Tool::Words { writing, entries }
    }

    /// `letters` has an item for each cell. Words in a script that runs from right to left do so
    /// in the grid too.
    pub fn scene(
        &self,
        decoration: &Decoration,
        letters: &[Option<(Role, Value)>],
        alphabet: &Alphabet,
    ) -> Scene {
        let mut scene = draw::canvas(self.size());
        let filled = |wanted, role| {
            let cells = self.squares.iter().filter(move |(_, square)| **square == wanted);
            cells.map(move |(cell, _)| draw::fill(role, cell))
        };
        let circle = |&cell: &Cell| Mark::circle(Role::Guide, draw::centre(cell), CIRCLE);
        let bar = |&[first, second]: &[Cell; 2]| {
            let (start, end) = (draw::corner(second), draw::corner(first) + xy(1.0, 1.0));
            Mark::rectangle(Role::Black, start - BAR_REACH, end + BAR_REACH)
        };
        scene.backdrop.extend(decoration.shaded.iter().map(|&cell| draw::fill(Role::Shade, cell)));
        scene.backdrop.extend(decoration.circles.iter().map(circle));
        scene.backdrop.extend(filled(Square::Block, Role::Black));
        scene.backdrop.extend(self.small_gaps().map(|cell| draw::fill(Role::Black, cell)));
        scene.backdrop.extend(filled(Square::Open, Role::Line));
        scene.backdrop.extend(self.bars.iter().map(bar));

        let cells = || self.size().cells().zip(letters).filter(|(cell, _)| self.is_open(*cell));
        if decoration.is_numbered {
            scene.backdrop.extend(self.numbers(cells().all(|(_, letter)| letter.is_some())));
        }
        for (cell, letter) in cells() {
            let Some((role, value)) = *letter else { continue };
            scene.marks.push(decoration.letter(role, cell, alphabet.sign(value)));
        }
        if alphabet.is_right_to_left() {
            let marks = scene.backdrop.iter_mut().chain(&mut scene.marks);
            marks.for_each(|mark| reflect(mark, self.size().columns as f64));
        }
        scene
    }

    fn small_gaps(&self) -> impl Iterator<Item = Cell> {
        let is_inland = |&cell: &Cell| self.size().neighbours(cell, &SIDES).count() == SIDES.len();
        let gaps = areas::alike(&self.squares, |&square| square == Square::Outside).into_iter();
        gaps.filter(move |gap| gap.len() <= LARGEST_DARK_GAP && gap.iter().all(is_inland)).flatten()
    }

    /// A full grid can do without them.
    fn numbers(&self, is_full: bool) -> Vec<Mark> {
        let mut starts: Vec<_> =
            self.entries.iter().map(|it| (it.name.number, it.cells[0])).collect();
        starts.sort_unstable();
        starts.dedup();
        let mark = |(number, cell): (usize, Cell)| {
            let text = number.to_string();
            let ems = Mark::width_in_ems(&text);
            let room = NUMBER_ROOM[usize::from(is_full)].min((1.0 - 2.0 * NUMBER_MARGIN) / ems);
            let usual = room.min(1.25 * NUMBER_SIZE);
            let inset = xy(NUMBER_MARGIN + usual * ems / 2.0, NUMBER_MARGIN + 0.42 * usual);
            let (centre, size) = (draw::corner(cell) + inset, NUMBER_SIZE.min(room));
            let lettering = Lettering { centre, text, size, room, optional: is_full };
            Mark { role: Role::Given, primitive: Primitive::Text(lettering) }
        };
        starts.into_iter().map(mark).collect()
    }
}

fn reflect(mark: &mut Mark, width: f64) {
    let points: &mut [Xy] = match &mut mark.primitive {
        Primitive::Circle(centre, _)
        | Primitive::Artwork(centre, ..)
        | Primitive::Text(Lettering { centre, .. }) => std::slice::from_mut(centre),
        Primitive::Polygon(points) | Primitive::Line(points) | Primitive::Arrow(points) => points,
    };
    points.iter_mut().for_each(|point| point.x = width - point.x);
}
