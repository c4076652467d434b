//! The solver's verdict on each move that a reader can make while the problem can still be solved.
//! The search is bounded by counts. What it leaves out, the page searches for or calls unknown.

use std::sync::Arc;

use cozy_chess::{Board, Move};
use serde::Serialize;

use crate::budget::{Budget, Limit};
use crate::engines::chess::{Aim, Helpers, Search, after, is_mate, legal_moves};
use crate::kinds::chess::check::Findings;
use crate::kinds::chess::claim::Problem;
use crate::kinds::chess::notation::{landing, written};
use crate::kinds::chess::stipulation::Play;

const MEMORY: usize = 64 << 20;
/// In how many positions the reader's moves are judged.
const MOST_POSITIONS: usize = 120;

/// A move, as in `e7e8q`; in how many single moves best play then reaches the aim, if it does; and
/// the verdicts on what follows.
#[derive(Serialize)]
pub struct Verdict(String, Option<u8>, Vec<Verdict>);

/// The root, which has no move.
pub fn of(problem: &Problem, findings: &Findings, steps: u64) -> Verdict {
    let (board, Findings { truth, solution, .. }) = (&problem.position.board, findings);
    let (play, moves) = (problem.stipulation.play, problem.stipulation.moves);
    let printed = solution.printed_line();
    let budget = Budget::of_steps(MEMORY, steps);
    let mut guide = Guide { budget: &budget, play, positions_left: MOST_POSITIONS };
    let judged = match play {
        Play::Forced(aim) => {
            Search::new(aim, &budget).map(|mut it| guide.forced(&mut it, board, moves, printed))
        }
        Play::Helpmate => {
            Helpers::new(&budget).map(|mut it| guide.helped(&mut it, board, 2 * moves))
        }
    };
    let mut verdicts = judged.unwrap_or_default();
    // The proof lists every key, so any other first move fails.
    for first in legal_moves(board) {
        let name = name_of(board, first);
        if !truth.keys.contains(&written(board, first)) && verdicts.iter().all(|it| it.0 != name) {
            verdicts.push(Verdict(name, None, Vec::new()));
        }
    }
    Verdict(String::new(), truth.fewest.map(|moves| guide.plies(moves)), verdicts)
}

pub fn name_of(board: &Board, played: Move) -> String {
    Move { to: landing(board, played), ..played }.to_string()
}

struct Guide<'a> {
    budget: &'a Arc<Budget>,
    play: Play,
    positions_left: usize,
}

impl Guide<'_> {
    /// The single moves in a solution of so many moves.
    fn plies(&self, moves: u8) -> u8 {
        2 * moves - u8::from(matches!(self.play, Play::Forced(Aim::Mate | Aim::Stalemate)))
    }

    /// The moves to judge in one more position, while there is room for it.
    fn moves(&mut self, board: &Board) -> Vec<Move> {
        let Some(left) = self.positions_left.checked_sub(1) else { return Vec::new() };
        self.positions_left = left;
        legal_moves(board)
    }

    /// The line that the book prints is judged first, in case the steps run out.
    fn forced(
        &mut self,
        search: &mut Search,
        board: &Board,
        left: u8,
        printed: &[String],
    ) -> Vec<Verdict> {
        let mut moves = self.moves(board);
        let is_printed = |played: Move| printed.first() == Some(&written(board, played));
        moves.sort_by_cached_key(|&played| !is_printed(played));
        let judge = |played: Move| {
            let printed = if is_printed(played) { &printed[1..] } else { &[] };
            let work = || Ok::<_, Limit>(answer(search, board, played, left, printed));
            let (length, reply) = self.budget.watch(work).ok()?;
            let (plies, next) = (length.map(|it| self.plies(it) - 1), after(board, played));
            let reply = reply.map(|reply| {
                let rest = match printed.split_first() {
                    Some((first, rest)) if *first == written(&next, reply) => rest,
                    _ => &[],
                };
                let further = match plies {
                    Some(2..) => self.forced(search, &after(&next, reply), left - 1, rest),
                    _ => Vec::new(),
                };
                Verdict(name_of(&next, reply), plies.map(|it| it - 1), further)
            });
            Some(Verdict(name_of(board, played), plies, reply.into_iter().collect()))
        };
        // The page can see for itself that a last move fails.
        moves.into_iter().map_while(judge).filter(|it| left > 1 || it.1.is_some()).collect()
    }

    fn helped(&mut self, helpers: &mut Helpers, board: &Board, left: u8) -> Vec<Verdict> {
        let moves = self.moves(board);
        let judge = |played: Move| {
            let next = after(board, played);
            let plies = self.budget.watch(|| shortest_help(helpers, &next, left - 1)).ok()?;
            let further = match plies {
                Some(1..) => self.helped(helpers, &next, left - 1),
                _ => Vec::new(),
            };
            Some(Verdict(name_of(board, played), plies, further))
        };
        moves.into_iter().map_while(judge).collect()
    }
}

/// In how many moves `played` forces the aim, if it does. And the reply: a refutation, or else a
/// longest defence, which is the printed one if that is among them.
fn answer(
    search: &mut Search,
    board: &Board,
    played: Move,
    left: u8,
    printed: &[String],
) -> (Option<u8>, Option<Move>) {
    let Some(length) = (1..=left).find(|&length| search.works(board, played, length)) else {
        return (None, search.refutations(board, played, left, 1).pop());
    };
    let next = after(board, played);
    let mut replies = legal_moves(&next).into_iter();
    let printed = replies.find(|&reply| printed.first() == Some(&written(&next, reply)));
    let printed = printed.filter(|&reply| {
        let end = after(&next, reply);
        length == 1 || !is_mate(&end) && search.fewest(&end, length - 1) == Some(length - 1)
    });
    let longest = || search.tree(board, played, length, 0).defences.first().map(|it| it.played);
    (Some(length), printed.or_else(longest))
}

/// Only White's moves can end a helpmate, and the last of the `left` is White's.
fn shortest_help(helpers: &mut Helpers, board: &Board, left: u8) -> Result<Option<u8>, Limit> {
    for plies in (left % 2..=left).step_by(2) {
        if helpers.count(board, plies)? > 0 {
            return Ok(Some(plies));
        }
    }
    Ok(None)
}
