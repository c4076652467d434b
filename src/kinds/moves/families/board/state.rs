//! A position in a form that is easy to work with, and its packed form.
//!
//! The words hold bit planes: bit `j` of the code on point `p` is bit `j * points + p`. After
//! them come the turn, what is in hand, and the line of fire.

use smallvec::{SmallVec, smallvec};

use super::rules::{Code, Codes, Rules};
use crate::boards::Node;
use crate::budget::step;
use crate::engines::game::Position;

pub const EMPTY: Code = 0;
/// How many cells are packed together.
const AT_ONCE: usize = 32;

/// The points that one piece covers.
pub type Covered = SmallVec<[Node; 8]>;
pub type Cells = SmallVec<[Code; 64]>;

#[derive(Debug, PartialEq, Eq)]
pub struct State {
    /// A block has its code on every point that it covers.
    pub cells: Cells,
    pub turn: usize,
    /// For each kind.
    pub hands: SmallVec<[u16; 8]>,
    /// The point of the piece that has just crossed a line of fire, followed by the points of the
    /// pieces that may capture it only for that reason. Usually it is empty.
    pub fire: SmallVec<[Node; 4]>,
}

/// The derived one would copy the cells singly, and every move that is considered makes a copy.
impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            cells: SmallVec::from_slice(&self.cells),
            turn: self.turn,
            hands: SmallVec::from_slice(&self.hands),
            fire: SmallVec::from_slice(&self.fire),
        }
    }
}

impl State {
    #[inline]
    pub fn at(&self, point: Node) -> Code {
        self.cells[point as usize]
    }

    pub fn points_of(&self, codes: Codes) -> impl Iterator<Item = Node> {
        (0..self.cells.len() as Node).filter(move |&point| codes.contains(self.at(point)))
    }
}

/// Tells which points belong to one piece. It is empty where there are no blocks.
pub struct Anchors(Vec<Node>);

impl Anchors {
    /// The first square of the block that covers this point, or else the point itself.
    pub fn of(&self, point: Node) -> Node {
        self.0.get(point as usize).copied().unwrap_or(point)
    }
}

fn bits_for(largest: usize) -> usize {
    (usize::BITS - largest.leading_zeros()) as usize
}

impl Rules {
    pub fn state(&self, cells: Cells, turn: usize) -> State {
        State { cells, turn, hands: smallvec![0; self.kinds.len()], fire: SmallVec::new() }
    }

    pub fn empty_cells(&self) -> Cells {
        smallvec![EMPTY; self.geometry.len()]
    }

    pub fn planes(&self) -> usize {
        bits_for(self.labels.len())
    }

    /// The bits that the cells take, which is where the turn starts.
    pub fn cell_bits(&self) -> usize {
        self.planes() * self.geometry.len()
    }

    pub fn bits(&self) -> usize {
        let hands: usize = self.kinds.iter().map(|kind| bits_for(kind.hand.into())).sum();
        let points = self.geometry.len();
        let fire = if self.has_line_of_fire() { bits_for(points) + points } else { 0 };
        self.cell_bits() + bits_for(self.turns() - 1) + hands + fire
    }

    pub fn pack(&self, state: &State) -> Position {
        let mut words: Position = smallvec![0; self.bits().div_ceil(64)];
        let points = self.geometry.len();
        for plane in 0..self.planes() {
            for (cells, first) in state.cells.chunks(AT_ONCE).zip((0..).step_by(AT_ONCE)) {
                let with = |bits: usize, code: &Code| bits << 1 | usize::from(code >> plane & 1);
                set_field(&mut words, plane * points + first, cells.iter().rev().fold(0, with));
            }
        }
        let mut bit = self.cell_bits();
        set_field(&mut words, bit, state.turn);
        bit += bits_for(self.turns() - 1);
        for (kind, &hand) in self.kinds.iter().zip(&state.hands) {
            set_field(&mut words, bit, hand.into());
            bit += bits_for(kind.hand.into());
        }
        if let [target, shooters @ ..] = &state.fire[..] {
            set_field(&mut words, bit, usize::from(*target) + 1);
            for &point in shooters {
                set_field(&mut words, bit + bits_for(points) + usize::from(point), 1);
            }
        }
        words
    }

    pub fn turn_of(&self, words: &[u64]) -> usize {
        field(words, self.cell_bits(), bits_for(self.turns() - 1))
    }

    pub fn unpack(&self, words: &[u64]) -> State {
        let points = self.geometry.len();
        // Every question about a position starts by unpacking it, so a step here lets the time
        // limit stop any loop of such questions.
        step(1 + points / 16);
        let mut state = self.state(self.empty_cells(), self.turn_of(words));
        let mut bit = 0;
        for plane in 0..self.planes() {
            for cells in state.cells.chunks_mut(AT_ONCE) {
                let mut bits = field(words, bit, cells.len());
                bit += cells.len();
                for code in cells {
                    *code |= (bits as Code & 1) << plane;
                    bits >>= 1;
                }
            }
        }
        bit += bits_for(self.turns() - 1);
        for (kind, hand) in self.kinds.iter().zip(&mut state.hands) {
            *hand = field(words, bit, bits_for(kind.hand.into())) as u16;
            bit += bits_for(kind.hand.into());
        }
        if self.has_line_of_fire()
            && let Some(target) = field(words, bit, bits_for(points)).checked_sub(1)
        {
            bit += bits_for(points);
            state.fire.push(target as Node);
            state.fire.extend(
                self.geometry
                    .points()
                    .filter(|&point| field(words, bit + usize::from(point), 1) == 1),
            );
        }
        state
    }

    /// The points that a piece covers when its first cell is on `anchor`, if they all exist.
    pub fn covered(&self, code: Code, anchor: Node) -> Option<Covered> {
        let further =
            self.kind_of(code).shape.iter().map(|&offset| self.geometry.shifted(anchor, offset));
        std::iter::once(Some(anchor)).chain(further).collect()
    }

    /// Groups the occupied points into pieces, or returns the point at which a block has the wrong
    /// shape. There is only one way to group them, because the first unused point in reading order
    /// must be the first square of a piece.
    pub fn tile(&self, cells: &[Code]) -> Result<Vec<Covered>, Node> {
        let mut left = Cells::from_slice(cells);
        let mut pieces = Vec::new();
        for anchor in self.geometry.points() {
            let code = left[anchor as usize];
            if code != EMPTY {
                let points = self.covered(code, anchor).ok_or(anchor)?;
                if points.iter().any(|&point| std::mem::take(&mut left[point as usize]) != code) {
                    return Err(anchor);
                }
                pieces.push(points);
            }
        }
        Ok(pieces)
    }

    pub fn pieces(&self, state: &State) -> Vec<Covered> {
        self.tile(&state.cells).expect("blocks are checked when read, and move whole")
    }

    pub fn anchors(&self, state: &State) -> Anchors {
        let mut anchors = Vec::new();
        if self.has_shapes() {
            anchors.extend(self.geometry.points());
            for points in self.pieces(state) {
                points.iter().for_each(|&point| anchors[point as usize] = points[0]);
            }
        }
        Anchors(anchors)
    }

    /// How many pieces with these codes are on the board.
    pub fn count(&self, cells: &[Code], codes: Codes) -> usize {
        let cells_of = |codes: Codes| cells.iter().filter(|&&code| codes.contains(code)).count();
        if !self.has_shapes() {
            return cells_of(codes);
        }
        let pieces_of =
            |code| cells_of(Codes::from_iter([code])) / (1 + self.kind_of(code).shape.len());
        self.codes().filter(|&code| codes.contains(code)).map(pieces_of).sum()
    }

    pub fn in_hand(&self, state: &State, codes: Codes) -> usize {
        let hands = self.kinds.iter().zip(&state.hands);
        hands.filter(|(kind, _)| kind.codes.meets(codes)).map(|(_, &hand)| usize::from(hand)).sum()
    }
}

/// At most `AT_ONCE` bits, which may run on into the next word.
fn field(words: &[u64], start: usize, length: usize) -> usize {
    let word = |index: usize| u128::from(words.get(index).copied().unwrap_or(0));
    let both = word(start / 64) | word(start / 64 + 1) << 64;
    ((both >> (start % 64)) as u64 & ((1 << length) - 1)) as usize
}

fn set_field(words: &mut [u64], start: usize, value: usize) {
    let both = (value as u128) << (start % 64);
    for (word, half) in words[start / 64..].iter_mut().zip([both as u64, (both >> 64) as u64]) {
        *word |= half;
    }
}
