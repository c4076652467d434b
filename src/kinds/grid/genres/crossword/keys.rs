//! Reading a crossword's keys.

use std::collections::{BTreeMap, BTreeSet};

use super::clue::{Clue, LONGEST_CLUE, has_words};
use super::{Crossword, symmetry, word};
use crate::engines::constraints::Value;
use crate::input::{Field, Shape, Table, key};
use crate::kinds::grid::cells::{Cell, Cells, Size};
use crate::kinds::grid::genre::{Genre, Grid};
use crate::kinds::grid::lattice::{self, Alphabet, Decoration, Entry, Lattice, Square, Way};
use crate::kinds::grid::{areas, picture};

const LINES: Shape = Shape::Many(&Shape::Text);

pub const GENRE: Genre = Genre {
    name: "crossword",
    title: word::crossword_title,
    keys: &[
        key(
            "letters",
            Shape::Many(&Shape::Words),
            "The filled grid: a letter for each cell, `#` for a block, and `.` where there is no cell.",
        ),
        key(
            "across",
            LINES,
            "A clue on each line, such as `4. A seal with ears (3,4) = SEA LION`.",
        ),
        key("down", LINES, "The clues that go down, written like those of `across`."),
        key(
            "symmetry",
            Shape::Words,
            "What to prove of the pattern: half-turn, quarter-turn, left-right, top-bottom or diagonal.",
        ),
        key("circles", Shape::Words, "The cells that have a circle, such as \"r1c2 r3c4\"."),
        key("shaded", Shape::Words, "The cells that are grey, such as \"r1c2 r3c4\"."),
        key("bars", Shape::Words, "The pairs of cells that a bar parts, such as \"r1c2-r1c3\"."),
    ],
    words: word::ALL,
    example: "# `#` is a block. The numbers are worked out from the grid.
letters = '''
C A T
O # E
W E E
'''
# A clue starts with its number, or ends with its answer, or both.
across = '''
Pet that purrs (3) = CAT
Tiny (3) = WEE
'''
down = '''
1. Animal that moos (3)
2. Golf peg (3)
'''
",
    read,
};

fn read(table: Table) -> Option<Box<dyn Grid>> {
    let field = table.require("letters", "'''\nC A T\nO # E\nW E E\n'''")?;
    let sign = |sign: &str| match sign {
        "#" => Some((Square::Block, None)),
        "." | "~" => Some((Square::Outside, None)),
        _ => Some((Square::Open, Some(lattice::letter_of(sign)?))),
    };
    let expected = "one letter or digit, `#` for a block, or `.` where there is no cell";
    let signs = picture::read(field, None, picture::Signs { expected, read: &sign })?;
    let squares = Cells::from_fn(signs.size, |cell| signs[cell].0);
    let [circles, shaded] =
        ["circles", "shaded"].map(|key| table.or(key, Vec::new(), |it| open_cells(it, &squares)));
    let bars = table.or("bars", BTreeSet::new(), |field| read_bars(field, signs.size));
    let symmetries =
        table.or("symmetry", Vec::new(), |it| it.some_of(symmetry::NAMES, "a symmetry"));
    let [across, down] =
        Way::BOTH.map(|way| table.or(way.key(), Vec::new(), |it| read_clues(it, way)));

    let lattice = Lattice::new(squares, bars?);
    if lattice.entries.is_empty() {
        return field.fail("this grid has no word of two letters or more", "write its answers in");
    }
    let alphabet = Alphabet::of(signs.items.iter().filter_map(|sign| sign.1));
    let value = |sign: &(Square, Option<char>)| sign.1.and_then(|it| alphabet.value(it));
    let solution: Vec<Value> = signs.items.iter().map(|sign| value(sign).unwrap_or(0)).collect();
    let answer =
        |it: &Entry| ((it.name.way, lattice.text(&it.cells, &solution, &alphabet)), it.name);
    Some(Box::new(Crossword {
        by_answer: lattice.entries.iter().rev().map(answer).collect(),
        clues: across?.into_iter().chain(down?).collect(),
        symmetries: symmetries?.into_iter().map(|index| symmetry::NAMES[index]).collect(),
        decoration: Decoration { is_numbered: true, circles: circles?, shaded: shaded? },
        lattice,
        alphabet,
        solution,
    }))
}

fn open_cells(field: Field, squares: &Cells<Square>) -> Option<Vec<Cell>> {
    let open: Vec<Cell> = squares.size.cells().filter(|&it| squares[it] == Square::Open).collect();
    let names: Vec<String> = open.iter().map(Cell::to_string).collect();
    Some(field.some_of(&names, "a cell with a letter")?.into_iter().map(|at| open[at]).collect())
}

fn read_bars(field: Field, size: Size) -> Option<BTreeSet<[Cell; 2]>> {
    let both_ways =
        |pair @ [a, b]: [Cell; 2]| [(format!("{a}-{b}"), pair), (format!("{b}-{a}"), pair)];
    let pairs: BTreeMap<String, [Cell; 2]> = areas::pairs(size).flat_map(both_ways).collect();
    let bars = field.each_word(|word| {
        pairs.get(&word.to_lowercase()).copied().or_else(|| {
            let message = format!("`{word}` is not two cells of the grid that share a side");
            field.fail_at(word, message, "write a bar like `r1c2-r1c3`")
        })
    });
    Some(bars?.into_iter().collect())
}

fn read_clues(field: Field, way: Way) -> Option<Vec<Clue>> {
    let read = |(item, line): (Field, &str)| {
        let clue = Clue::new(way, line);
        if clue.text.chars().count() > LONGEST_CLUE {
            let message = format!("this clue has more than the limit of {LONGEST_CLUE} characters");
            item.fail_at(line, message, "shorten it")
        } else if !has_words(&clue.text) {
            item.fail_at(line, "this clue has no words", "write them after its number")
        } else if clue.has_unread_answer() {
            let fix = "end the line with ` = ` and the answer in letters or digits, as in \
                       `A pet (3) = CAT`, even if the clue has a `=` of its own";
            item.fail_at(line, "this clue has `=` after its lengths, but no answer to read", fix)
        } else if clue.names.is_empty() && clue.answer.is_none() {
            let fix = "start it with its number, as in `4. A pet`, or end it with its answer, as \
                       in `A pet = CAT`; keep each clue on one line";
            item.fail_at(line, "this clue does not say which entry it is for", fix)
        } else {
            Some(clue)
        }
    };
    lattice::lines_of(field)?.into_iter().map(read).collect::<Vec<_>>().into_iter().collect()
}
