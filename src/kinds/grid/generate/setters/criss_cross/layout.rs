//! Crossing words with one another, so that no two touch except where they cross.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::budget;
use crate::engines::random::Random;
use crate::kinds::grid::cells::{Cell, Cells, Size};

/// The first rounds start from nothing.
const FRESH_ROUNDS: usize = 8;
const PERCENT_PRUNED: usize = 8;
/// How many of the waiting words are compared at each step.
const COMPARED: usize = 12;
/// What a further crossing is worth, in cells of the rectangle around the words.
const CROSSING_WORTH: i64 = 14;

/// A row and a column. The first word starts at the origin.
type Point = [i64; 2];

/// `axis` is 0 for a word that goes down, and 1 for one that goes across.
fn moved(mut point: Point, axis: usize, steps: i64) -> Point {
    point[axis] += steps;
    point
}

#[derive(Clone, Copy)]
struct Placing {
    start: Point,
    axis: usize,
}

#[derive(Clone, Copy, Default)]
struct Square {
    letter: Option<char>,
    /// Whether a word runs through it along each axis.
    is_used: [bool; 2],
}

pub struct PlacedWords {
    room: Point,
    /// Room for the words to spread in any direction, with a margin.
    squares: Vec<Square>,
    by_letter: BTreeMap<char, Vec<Point>>,
    /// The top left and bottom right of the words.
    corners: [Point; 2],
    crossings: i64,
    /// Each word's index and its place.
    placed: Vec<(usize, Placing)>,
}

/// What is to be laid out.
pub struct Task<'a> {
    pub words: Vec<&'a [char]>,
    /// The indices of the words that may be used.
    pub chosen: Vec<usize>,
    pub wanted: usize,
    pub room: Size,
    /// How many tries are made at a better layout.
    pub rounds: usize,
}

impl Task<'_> {
    /// Grows a layout, and then again and again takes a part of it away and grows that anew. It
    /// may end with fewer words than are wanted.
    pub fn best_layout(&self, random: &mut Random) -> PlacedWords {
        let mut best = self.grown(PlacedWords::empty(self.room), random);
        for round in 0..self.rounds {
            let is_fresh = round < FRESH_ROUNDS;
            let start =
                if is_fresh { PlacedWords::empty(self.room) } else { self.pruned(&best, random) };
            let other = self.grown(start, random);
            if other.merit() >= best.merit() {
                best = other;
            }
        }
        best
    }

    fn grown(&self, mut layout: PlacedWords, random: &mut Random) -> PlacedWords {
        let mut waiting =
            random.shuffled(self.chosen.iter().copied().filter(|&it| !layout.has(it)));
        if self.wanted == self.chosen.len() {
            // Short words can fill the gaps that long ones leave.
            waiting.sort_by_cached_key(|&it| Reverse(self.words[it].len() + random.below(4)));
        }
        while layout.placed.len() < self.wanted {
            let fitting = waiting.iter().enumerate().filter_map(|(rank, &word)| {
                let (worth, placing) = layout.best_placing(self.words[word], random)?;
                Some((worth - rank as i64, rank, placing))
            });
            let compared = if layout.placed.is_empty() { 1 } else { COMPARED };
            let Some((_, rank, placing)) = fitting.take(compared).max_by_key(|it| it.0) else {
                break;
            };
            let word = waiting.remove(rank);
            layout.write(word, self.words[word], placing);
        }
        layout
    }

    /// Keeps the words that are joined to a random one, without those near one edge and a few more.
    fn pruned(&self, layout: &PlacedWords, random: &mut Random) -> PlacedWords {
        let (axis, side, depth) = (random.below(2), random.below(2), random.below(3) as i64);
        let stays = |&(word, placing): &(usize, Placing)| {
            let end = moved(placing.start, placing.axis, self.words[word].len() as i64 - 1);
            let gap = [placing.start, end][side][axis] - layout.corners[side][axis];
            gap.abs() >= depth && !random.percent(PERCENT_PRUNED)
        };
        let kept: Vec<_> = layout.placed.iter().copied().filter(stays).collect();
        let (mut waiting, mut pruned) = (random.shuffled(kept), PlacedWords::empty(self.room));
        let origin = waiting.first().map_or([0, 0], |it| it.1.start);
        for (_, placing) in &mut waiting {
            placing.start = [0, 1].map(|axis| placing.start[axis] - origin[axis]);
        }
        loop {
            let before = waiting.len();
            waiting.retain(|&(word, placing)| {
                let crossings = pruned.crossings_of(self.words[word], placing);
                let joins = pruned.placed.is_empty() || crossings > Some(0);
                if joins {
                    pruned.write(word, self.words[word], placing);
                }
                !joins
            });
            if waiting.len() == before {
                return pruned;
            }
        }
    }
}

impl PlacedWords {
    pub fn words(&self) -> impl ExactSizeIterator<Item = usize> {
        self.placed.iter().map(|it| it.0)
    }

    pub fn has(&self, word: usize) -> bool {
        self.words().any(|it| it == word)
    }

    fn empty(room: Size) -> Self {
        Self {
            room: [room.rows as i64, room.columns as i64],
            squares: vec![Square::default(); (2 * room.rows + 1) * (2 * room.columns + 1)],
            by_letter: BTreeMap::new(),
            corners: [[0, 0]; 2],
            crossings: 0,
            placed: Vec::new(),
        }
    }

    fn index(&self, [row, column]: Point) -> usize {
        ((row + self.room[0]) * (2 * self.room[1] + 1) + column + self.room[1]) as usize
    }

    fn at(&self, point: Point) -> Square {
        self.squares[self.index(point)]
    }

    fn corners_with(&self, length: usize, Placing { start, axis }: Placing) -> [Point; 2] {
        let (end, [near, far]) = (moved(start, axis, length as i64 - 1), self.corners);
        [[0, 1].map(|it| near[it].min(start[it])), [0, 1].map(|it| far[it].max(end[it]))]
    }

    fn best_placing(&self, word: &[char], random: &mut Random) -> Option<(i64, Placing)> {
        let mut placings = Vec::new();
        if self.placed.is_empty() {
            placings.extend([0, 1].map(|axis| Placing { start: [0, 0], axis }));
        }
        for (letter, offset) in word.iter().zip(0..) {
            for &point in self.by_letter.get(letter).into_iter().flatten() {
                let axis = usize::from(self.at(point).is_used[0]);
                placings.push(Placing { start: moved(point, axis, -offset), axis });
            }
        }
        budget::step(placings.len());
        let worth = |placing: Placing| {
            let corners = self.corners_with(word.len(), placing);
            let fits = (0..2).all(|axis| sides(corners)[axis] <= self.room[axis]);
            let crossings = fits.then(|| self.crossings_of(word, placing))??;
            let growth = bulk(corners) - bulk(self.corners);
            // A long word is harder to place later.
            let worth = 2 * CROSSING_WORTH * crossings + 3 * word.len() as i64 - growth / 2;
            Some((worth + random.below(CROSSING_WORTH as usize) as i64, placing))
        };
        placings.into_iter().filter_map(worth).max_by_key(|it| it.0)
    }

    /// `None` if the word would clash with another, or touch one.
    fn crossings_of(&self, word: &[char], Placing { start, axis }: Placing) -> Option<i64> {
        let is_empty = |point| self.at(point).letter.is_none();
        let ends = [-1, word.len() as i64].map(|steps| moved(start, axis, steps));
        ends.into_iter().all(is_empty).then_some(())?;
        let crossing = |(&letter, steps)| {
            let point = moved(start, axis, steps);
            match self.at(point) {
                Square { letter: Some(own), is_used } => {
                    (own == letter && !is_used[axis]).then_some(1)
                }
                _ => {
                    [-1, 1].into_iter().all(|it| is_empty(moved(point, 1 - axis, it))).then_some(0)
                }
            }
        };
        word.iter().zip(0..).map(crossing).sum()
    }

    fn write(&mut self, number: usize, word: &[char], placing: Placing) {
        self.placed.push((number, placing));
        self.corners = self.corners_with(word.len(), placing);
        for (&letter, steps) in word.iter().zip(0..) {
            let point = moved(placing.start, placing.axis, steps);
            let index = self.index(point);
            self.squares[index].is_used[placing.axis] = true;
            let open = self.by_letter.entry(letter).or_default();
            if self.squares[index].letter.replace(letter).is_some() {
                self.crossings += 1;
                open.retain(|&other| other != point);
            } else {
                open.push(point);
            }
        }
    }

    /// The better of two layouts has more words, and then more crossings in less room.
    fn merit(&self) -> (usize, i64) {
        (self.placed.len(), CROSSING_WORTH * self.crossings - bulk(self.corners))
    }

    /// The rectangle around the words. It is no taller than it is wide, if the room allows, so
    /// that the clues have space below it.
    pub fn letters(&self) -> Cells<Option<char>> {
        let ([height, width], [top, left]) = (sides(self.corners), self.corners[0]);
        let is_turned = height > width && height <= self.room[1];
        let (rows, columns) = if is_turned { (width, height) } else { (height, width) };
        let size = Size { rows: rows as usize, columns: columns as usize };
        Cells::from_fn(size, |Cell { row, column }| {
            let (down, right) = if is_turned { (column, row) } else { (row, column) };
            self.at([top + down as i64, left + right as i64]).letter
        })
    }
}

fn sides([near, far]: [Point; 2]) -> Point {
    [0, 1].map(|axis| far[axis] - near[axis] + 1)
}

/// The area, and more for a rectangle that is far from square.
fn bulk(corners: [Point; 2]) -> i64 {
    let [height, width] = sides(corners);
    height * width + (height - width).pow(2) / 2
}
