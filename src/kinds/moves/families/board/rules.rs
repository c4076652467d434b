//! A board game's rules, as checked data.

pub use super::codes::{Code, Codes};
use super::formula::Formula;
use crate::boards::{Geometry, Node};
use crate::engines::game::{Outcome, Player};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Capture {
    Never,
    May,
    Must,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chain {
    Never,
    May,
    Must,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Gait {
    Step,
    Slide {
        line_of_fire: bool,
    },
    /// `over` has, for each player, the pieces that it may jump over.
    Jump {
        over: [Codes; 2],
        spans: Vec<usize>,
        chain: Chain,
    },
    /// Every offset, in all its reflections.
    Leap {
        offsets: Vec<(f64, f64)>,
    },
    Leave {
        from: Vec<Node>,
    },
    Pair {
        reverse: bool,
    },
    /// A jump that leaves what it passes over, and captures where it lands.
    Vault {
        over: Codes,
        spans: Vec<usize>,
    },
    /// To any empty point; or, on pegs, from the top of one to the top of another.
    Lift {
        onto: Onto,
    },
    /// Changes places with one of the pieces `with`: the next on a line, or any.
    Swap {
        with: Codes,
        anywhere: bool,
    },
    /// A step that drives a row of the pieces `what` one point further along the line.
    Push {
        what: Codes,
        spans: Vec<usize>,
    },
    /// The piece stays where it is, and is turned over or removed with those in its area.
    InPlace {
        effect: Effect,
        /// For each point, the points that are affected: itself first, and the rest in order. An
        /// empty list means that the move cannot be made there.
        areas: Vec<Vec<Node>>,
    },
}

/// What a lifted piece may be put on, by the pieces' numbers. A bare peg takes any.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Onto {
    Any,
    Larger,
    Smaller,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Flip,
    Remove,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    Never,
    WhenStuck,
    Always,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Promotion {
    /// In order.
    pub on: Vec<Node>,
    pub to: Code,
}

/// A place where pieces lie one on another.
#[derive(Debug, Clone)]
pub struct Peg {
    pub name: String,
    /// From the bottom up.
    pub points: Vec<Node>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Movement {
    pub gait: Gait,
    /// A bit for each of `boards::DIRECTIONS`.
    pub directions: u16,
    pub capture: Capture,
    /// What must be true before the move.
    pub when: Option<Formula>,
}

impl Movement {
    /// Whether all that it does is to carry pieces by their hops, and capture in the usual way.
    pub fn is_basic(&self) -> bool {
        use Gait::*;
        let gait = &self.gait;
        self.when.is_none()
            && matches!(
                gait,
                Step | Slide { .. } | Jump { .. } | Leap { .. } | Leave { .. } | Pair { .. }
            )
    }
}

#[derive(Debug, Clone)]
pub struct PieceKind {
    pub name: String,
    /// `None` if whoever is to move may move it.
    pub owner: Option<Player>,
    pub codes: Codes,
    pub hand: u16,
    pub drop_on: Vec<Node>,
    pub movements: Vec<Movement>,
    /// Where a block's further cells lie, from its first in reading order.
    pub shape: Vec<(f64, f64)>,
    /// With gravity: the columns down which it is dropped, each from the top. Otherwise none.
    pub chutes: Vec<Vec<Node>>,
    pub promotion: Option<Promotion>,
}

#[derive(Debug, Clone)]
pub struct Label {
    pub name: String,
    pub kind: usize,
    /// What it becomes when it is turned over.
    pub back: Option<Code>,
    /// Its name, if that is a whole number.
    pub number: Option<u32>,
}

#[derive(Debug, Clone)]
pub struct Huff {
    pub code: Code,
    pub up_to: usize,
    pub back_to: Vec<Node>,
}

#[derive(Debug, Clone)]
pub enum Captures {
    Optional,
    Compulsory,
    Huff(Huff),
}

/// One `[[win]]`, `[[lose]]` or `[[forbid]]`. All the parts that are given must hold.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Condition {
    pub player: Option<Player>,
    /// Points with what must be on them, in order. An exact position lists every point.
    pub cells: Vec<(Node, Code)>,
    /// Points in order, and the pieces that count for reaching one.
    pub reach: Option<(Vec<Node>, Codes)>,
    pub row: Option<usize>,
    pub reduce_to: Option<usize>,
    pub left: Option<usize>,
    pub same_line: Option<[Codes; 2]>,
    pub when: Option<Formula>,
}

#[derive(Debug, Clone)]
pub struct Rules {
    /// Empty for a lone player.
    pub players: Vec<String>,
    pub geometry: Geometry,
    pub kinds: Vec<PieceKind>,
    pub labels: Vec<Label>,
    /// For each player: the pieces that it moves, and those that it may land on and capture.
    pub own: [Codes; 2],
    pub enemies: [Codes; 2],
    pub no_move: Outcome,
    pub captures: Captures,
    pub counts_runs: bool,
    /// For a lone player: what may move on each turn of a cycle.
    pub alternation: Vec<Codes>,
    pub wins: Vec<Condition>,
    pub losses: Vec<Condition>,
    pub forbidden: Vec<Condition>,
    pub passing: Passing,
    /// Empty unless the board is one of pegs.
    pub pegs: Vec<Peg>,
}

impl Rules {
    pub fn has_opponent(&self) -> bool {
        !self.players.is_empty()
    }

    /// How many turns there are before the same side moves again.
    pub fn turns(&self) -> usize {
        self.players.len().max(self.alternation.len()).max(1)
    }

    pub fn player_at(&self, turn: usize) -> Player {
        if self.has_opponent() { turn } else { 0 }
    }

    /// The player whose move led to this turn.
    pub fn player_before(&self, turn: usize) -> Player {
        if self.has_opponent() { 1 - turn } else { 0 }
    }

    pub fn movers_at(&self, turn: usize) -> Codes {
        self.alternation.get(turn).copied().unwrap_or(self.own[self.player_at(turn)])
    }

    pub fn codes(&self) -> impl Iterator<Item = Code> + use<> {
        1..=self.labels.len() as Code
    }

    pub fn label(&self, code: Code) -> &Label {
        &self.labels[usize::from(code) - 1]
    }

    pub fn kind_of(&self, code: Code) -> &PieceKind {
        &self.kinds[self.label(code).kind]
    }

    pub fn movements(&self) -> impl Iterator<Item = &Movement> {
        self.kinds.iter().flat_map(|kind| &kind.movements)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.wins.iter().chain(&self.losses).chain(&self.forbidden)
    }

    /// Whether a move is no more than a basic movement or a drop. The quick methods need this.
    pub fn has_basic_moves(&self) -> bool {
        self.movements().all(Movement::is_basic)
            && self.kinds.iter().all(|kind| kind.chutes.is_empty() && kind.promotion.is_none())
            && self.passing == Passing::Never
            && self.pegs.is_empty()
    }

    /// Whether a condition is written as an expression.
    pub fn has_formulas(&self) -> bool {
        self.conditions().any(|condition| condition.when.is_some())
            || self.movements().any(|movement| movement.when.is_some())
    }

    pub fn has_gait(&self, is_it: impl Fn(&Gait) -> bool) -> bool {
        self.movements().any(|movement| is_it(&movement.gait))
    }

    pub fn has_effect(&self, wanted: Effect) -> bool {
        self.has_gait(|gait| matches!(gait, Gait::InPlace { effect, .. } if *effect == wanted))
    }

    /// Whether a piece can become another.
    pub fn changes_pieces(&self) -> bool {
        self.has_effect(Effect::Flip) || self.kinds.iter().any(|kind| kind.promotion.is_some())
    }

    pub fn has_line_of_fire(&self) -> bool {
        self.movements().any(|movement| matches!(movement.gait, Gait::Slide { line_of_fire: true }))
    }

    pub fn has_exits(&self) -> bool {
        self.movements().any(|movement| matches!(movement.gait, Gait::Leave { .. }))
    }

    pub fn has_pairs(&self) -> bool {
        self.movements().any(|movement| matches!(movement.gait, Gait::Pair { .. }))
    }

    pub fn has_shapes(&self) -> bool {
        self.kinds.iter().any(|kind| !kind.shape.is_empty())
    }

    /// Whether a piece of this kind can ever come off the board.
    pub fn can_be_lost(&self, victim: &PieceKind) -> bool {
        let captures_it = |kind: &PieceKind, movement: &Movement| {
            let prey = match &movement.gait {
                Gait::Jump { over, .. } => over,
                _ => &self.enemies,
            };
            let mut movers = (0..2).filter(|&player| self.own[player].meets(kind.codes));
            movement.capture != Capture::Never
                && movers.any(|player| prey[player].meets(victim.codes))
        };
        victim.movements.iter().any(|movement| matches!(movement.gait, Gait::Leave { .. }))
            || victim.promotion.is_some()
            || self.has_effect(Effect::Remove)
            || self
                .kinds
                .iter()
                .any(|kind| kind.movements.iter().any(|movement| captures_it(kind, movement)))
    }

    /// The most pieces with this code that there can come to be, starting from `count` of them.
    pub fn most_after_huffs(&self, code: Code, count: usize) -> usize {
        match &self.captures {
            Captures::Huff(huff) if huff.code == code => count.max(huff.up_to),
            _ => count,
        }
    }

    /// Every name for some pieces: the labels, and then the kinds.
    pub fn piece_names(&self) -> Vec<(&str, Codes)> {
        let labels =
            self.codes().map(|code| (self.label(code).name.as_str(), Codes::from_iter([code])));
        let kinds = self
            .kinds
            .iter()
            .filter(|kind| self.labels.iter().all(|label| label.name != kind.name));
        labels.chain(kinds.map(|kind| (kind.name.as_str(), kind.codes))).collect()
    }
}
