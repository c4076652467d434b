//! The trait through which the solver sees the rules of any game.

use super::notation::{self, MoveError};
use super::position::{Flow, MOST_MOVES, Move, Player};
use super::structure::{Flock, FlockPosition, OneWord, Rearrangement, Size};
use super::value::{Outcome, Value};

/// The rules of a game or puzzle. With two players, they move in turn.
pub trait Game: Send + Sync {
    fn has_opponent(&self) -> bool;

    fn mover(&self, position: &[u64]) -> Player;

    /// The result for the mover, if the position decides it without looking for moves. For a lone
    /// player, `Win` means that the goal is reached, though play may go on.
    fn ending(&self, position: &[u64]) -> Option<Outcome>;

    /// The result for a mover who has no move and no `ending`.
    fn stalemate(&self, _position: &[u64]) -> Outcome {
        Outcome::Loss
    }

    /// Visits each legal move in a fixed order, even if the position has an `ending`.
    fn each_move(&self, position: &[u64], visit: &mut dyn FnMut(Move) -> Flow) -> Flow;

    /// Visits where the moves lead, in any order and perhaps with repeats. The solver spends
    /// its time here, so a family may offer something quicker than writing out each move.
    fn each_successor(&self, position: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        self.each_move(position, &mut |played| visit(&played.to))
    }

    /// The legal move that `text` names, even if the position has an `ending`.
    fn read_move(&self, position: &[u64], text: &str) -> Result<Move, MoveError>;

    /// Whether `text` has the form of a move, legal or not. This is called while a file is being
    /// read, so it should not search for moves.
    fn is_readable(&self, position: &[u64], text: &str) -> bool {
        !matches!(self.read_move(position, text), Err(MoveError::Unreadable { .. }))
    }

    /// Whether two moves from one position are the same move, though perhaps by different routes.
    fn is_same_move(&self, first: &Move, second: &Move) -> bool {
        (&first.text, &first.to) == (&second.text, &second.to)
    }

    /// Whether one player may win both by their own move and by the opponent's. Two wins can then
    /// take as many of the winner's moves, and differ in their plies.
    fn is_won_on_either_move(&self) -> bool {
        false
    }

    /// Whether `join` can ever give a move.
    fn counts_runs(&self) -> bool {
        false
    }

    /// Two consecutive moves as one, where the rules count them so.
    fn join(&self, _first: &Move, _second: &Move) -> Option<Move> {
        None
    }

    /// Bounds on the size of the game that starts here, found without playing it.
    fn size(&self, _start: &[u64]) -> Size {
        Size::UNKNOWN
    }

    /// `Some` for a one-player puzzle whose positions each fit in one `u64`.
    fn one_word(&self, _start: &[u64]) -> Option<OneWord> {
        None
    }

    /// `Some` for a one-player puzzle whose pieces are only moved about, and whose goals can be
    /// listed. It may take some seconds to list them.
    fn rearrangement(&self, _start: &[u64]) -> Option<Rearrangement> {
        None
    }

    /// `Some` if the game is a lone piece against a flock that never moves backwards.
    fn flock(&self) -> Option<&Flock> {
        None
    }

    /// This position in the terms of `flock`, if it can be put in those terms.
    fn flock_position(&self, _position: &[u64]) -> Option<FlockPosition> {
        None
    }
}

impl dyn Game + '_ {
    /// Whether play stops here, though pieces could still move.
    pub fn is_stopped(&self, position: &[u64]) -> bool {
        self.stops_at(self.ending(position))
    }

    pub fn stops_at(&self, ending: Option<Outcome>) -> bool {
        ending.is_some_and(|outcome| self.has_opponent() || outcome != Outcome::Win)
    }

    /// The mover's result if the game is over, because of an `ending` or because there is no move.
    pub fn result(&self, position: &[u64]) -> Option<Outcome> {
        self.ending(position).or_else(|| {
            let stuck = self.each_successor(position, &mut |_| Flow::Break(())).is_continue();
            stuck.then(|| self.stalemate(position))
        })
    }

    /// The moves that may be played, or `None` if there are more than `MOST_MOVES`. Where there is
    /// a budget, use the solver's `MoveList`, which is charged to it.
    pub fn moves(&self, position: &[u64]) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        if self.is_stopped(position) {
            return Some(moves);
        }
        let flow = self.each_move(position, &mut |played| {
            moves.push(played);
            if moves.len() > MOST_MOVES { Flow::Break(()) } else { Flow::Continue(()) }
        });
        flow.is_continue().then_some(moves)
    }

    /// Groups an author's words into moves, so that "9 to 10" becomes `9-10`.
    pub fn split_moves(&self, position: &[u64], words: &[&str]) -> Vec<String> {
        notation::split_moves(words, &|text| self.is_readable(position, text))
    }

    /// The move that `text` names, unless the game is over.
    pub fn play(&self, position: &[u64], text: &str) -> Result<Move, MoveError> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let text = match <[String; 1]>::try_from(self.split_moves(position, &words)) {
            Ok([only]) => only,
            Err(_) => notation::plain_move(text),
        };
        match self.read_move(position, &text) {
            Err(error @ MoveError::Unreadable { .. }) => Err(error),
            _ if self.is_stopped(position) => Err(MoveError::Illegal("the game is over".into())),
            read => read,
        }
    }

    /// Who wins, given the result for the mover at `position`.
    pub fn winner(&self, position: &[u64], outcome: Outcome) -> Option<Player> {
        match outcome {
            Outcome::Win => Some(self.mover(position)),
            Outcome::Loss if self.has_opponent() => Some(1 - self.mover(position)),
            _ => None,
        }
    }

    /// The value of a move to its maker, from the value of the position that it leads to.
    pub fn value_of_move(&self, after: Value) -> Value {
        match after {
            Value::Win(plies) if self.has_opponent() => Value::Loss(plies + 1),
            Value::Loss(plies) if self.has_opponent() => Value::Win(plies + 1),
            Value::Win(moves) => Value::Win(moves + 1),
            unchanged => unchanged,
        }
    }
}
