//! A move: what moved where, and the position that it leads to.

use smallvec::{SmallVec, smallvec};

use super::rules::Code;
use super::state::{EMPTY, State};
use crate::boards::Node;
use crate::budget::step;

pub type Nodes = SmallVec<[Node; 8]>;

/// What a move does besides taking its piece from stop to stop.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Act {
    #[default]
    Travel,
    /// The piece on the last stop goes to the first.
    Swap,
    /// The piece on the last stop is driven on, and the row that it is in then ends at this point.
    Push(Node),
    /// There is one stop, where pieces are turned over or removed.
    InPlace,
    /// There are no stops.
    Pass,
}

/// What moved where.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Route {
    pub code: Code,
    /// The first stop is a drop from the hand.
    pub dropped: bool,
    /// After the last stop the piece leaves the board.
    pub leaves: bool,
    pub stops: Nodes,
    /// Where the second piece of a pair starts and ends.
    pub partner: Option<[Node; 2]>,
    pub taken: Nodes,
    pub act: Act,
}

impl Route {
    pub fn last(&self) -> Node {
        self.stops[self.stops.len() - 1]
    }

    pub fn touches(&self, point: Node) -> bool {
        self.stops
            .iter()
            .chain(&self.taken)
            .chain(self.partner.iter().flatten())
            .any(|&other| other == point)
    }

    /// Where the move starts and ends, whatever stops it makes between.
    pub fn ends(&self) -> impl std::hash::Hash + Eq + use<> {
        let mut ends = [self.stops.first().copied(), self.stops.last().copied()];
        if self.act == Act::Swap {
            // It is the same exchange whichever of the two pieces is said to make it.
            ends.sort_unstable();
        }
        (self.dropped, ends, self.leaves, self.partner)
    }

    /// Whether it takes one piece from its start to its end, with no stop between.
    pub fn has_only_ends(&self) -> bool {
        self.stops.len() + usize::from(self.leaves) == 2 && self.partner.is_none()
    }

    /// Whether `next` moves the same piece on.
    pub fn is_continued_by(&self, next: &Route) -> bool {
        !self.leaves && !next.dropped && next.stops[0] == self.last()
    }

    pub fn then(&self, next: &Route) -> Route {
        let mut run = Route { leaves: next.leaves, ..self.clone() };
        run.stops.extend_from_slice(&next.stops[1..]);
        run.taken.extend_from_slice(&next.taken);
        run
    }

    pub fn to_trace(&self) -> Vec<u64> {
        let head = [
            self.code.into(),
            self.dropped.into(),
            self.leaves.into(),
            self.stops.len() as u64,
            self.taken.len() as u64,
            match self.act {
                Act::Travel => 0,
                Act::Swap => 1,
                Act::InPlace => 2,
                Act::Pass => 3,
                Act::Push(end) => 4 + u64::from(end),
            },
        ];
        let nodes = self.stops.iter().chain(&self.taken).chain(self.partner.iter().flatten());
        head.into_iter().chain(nodes.map(|&node| node.into())).collect()
    }

    pub fn from_trace(trace: &[u64]) -> Self {
        let mut nodes = trace[6..].iter().map(|&node| node as Node);
        let stops = nodes.by_ref().take(trace[3] as usize).collect();
        let taken = nodes.by_ref().take(trace[4] as usize).collect();
        let partner = nodes.next().zip(nodes.next()).map(<[Node; 2]>::from);
        Self {
            code: trace[0] as Code,
            dropped: trace[1] == 1,
            leaves: trace[2] == 1,
            stops,
            partner,
            taken,
            act: match trace[5] {
                0 => Act::Travel,
                1 => Act::Swap,
                2 => Act::InPlace,
                3 => Act::Pass,
                push => Act::Push((push - 4) as Node),
            },
        }
    }
}

/// A move, with the position that it leads to.
#[derive(Debug)]
pub struct BoardMove {
    pub route: Route,
    /// The nodes that the piece moved onto or across.
    pub crossed: Nodes,
    pub after: State,
}

/// For speed, as with `State`.
impl Clone for BoardMove {
    fn clone(&self) -> Self {
        let stops = Nodes::from_slice(&self.route.stops);
        let taken = Nodes::from_slice(&self.route.taken);
        let route = Route { stops, taken, ..self.route };
        Self { route, crossed: Nodes::from_slice(&self.crossed), after: self.after.clone() }
    }
}

impl BoardMove {
    /// A piece that has not yet moved.
    pub fn standing(state: &State, point: Node) -> Self {
        step(1 + state.cells.len() / 64);
        let route = Route { code: state.at(point), stops: smallvec![point], ..Route::default() };
        Self { route, crossed: Nodes::new(), after: state.clone() }
    }

    /// About how much memory it takes in a list.
    pub fn bytes(&self) -> usize {
        let nodes = self.route.stops.len() + self.route.taken.len() + self.crossed.len();
        2 * (size_of::<Self>() + nodes * size_of::<Node>()) + self.after.cells.len()
    }

    /// The same piece moved on to `to`, capturing what stands there.
    pub fn on_to(&self, to: Node, crossed: impl IntoIterator<Item = Node>) -> Self {
        // Every move that is considered is made here, whether or not it turns out to be legal.
        step(1 + self.after.cells.len() / 64);
        let mut board_move = self.clone();
        board_move.after.cells[self.route.last() as usize] = EMPTY;
        if std::mem::replace(&mut board_move.after.cells[to as usize], self.route.code) != EMPTY {
            board_move.route.taken.push(to);
        }
        board_move.route.stops.push(to);
        board_move.crossed.extend(crossed.into_iter().chain([to]));
        board_move
    }
}
