//! All that the solver finds out about one problem, in English notation. It is kept with the proof.

use std::cmp::Reverse;
use std::sync::Arc;

use cozy_chess::{Board, Move};
use serde::{Deserialize, Serialize};

use super::claim::Problem;
use super::notation::{each_written, find_written, written, written_line};
use super::stipulation::Play;
use super::variation::Variation;
use crate::budget::{Budget, Limit};
use crate::engines::chess::{Attack, Helpers, Search, after, is_check, legal_moves};

const MOST_TREES: usize = 4;
const MOST_LINES: usize = 12;
const MOST_TRIES: usize = 4;
/// A longer problem gets no tries, and all its defences only at the first move.
const LONGEST_IN_FULL: u8 = 4;

/// What decides a claim.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Truth {
    /// Every first move that meets the stipulation in time, sorted.
    pub keys: Vec<String>,
    pub fewest: Option<u8>,
    /// The keys; or in a helpmate, the lines of the full length.
    pub solutions: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Dual {
    pub line: Vec<String>,
    pub choice: Vec<String>,
}

/// What a book prints of the play.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Solution {
    /// Those of the quickest keys.
    pub trees: Vec<Variation>,
    /// The first lines of a helpmate, or the one main line of any other problem.
    pub lines: Vec<Vec<String>>,
    /// The author's own main line, if the claim has one.
    pub chosen: Vec<String>,
    /// Wrong first moves, each with its only refutation.
    pub tries: Vec<(String, String)>,
}

impl Solution {
    /// The author's main line, or else the first that was found. It is empty if there is neither.
    pub fn printed_line(&self) -> &[String] {
        let mut lines = [&self.chosen].into_iter().chain(&self.lines);
        lines.find(|line| !line.is_empty()).map_or(&[][..], Vec::as_slice)
    }
}

enum Engine {
    Forced(Box<Search>),
    Helped(Helpers),
}

/// Its methods must run within `Budget::watch`.
pub struct Analyst<'a> {
    board: &'a Board,
    moves: u8,
    engine: Engine,
    /// With how many moves each needs, the quickest first.
    keys: Vec<(u8, Move)>,
    pub truth: Truth,
}

impl<'a> Analyst<'a> {
    pub fn new(problem: &'a Problem, budget: &Arc<Budget>) -> Result<Self, Limit> {
        let (board, moves) = (&problem.position.board, problem.stipulation.moves);
        let mut engine = match problem.stipulation.play {
            Play::Forced(aim) => Engine::Forced(Box::new(Search::new(aim, budget)?)),
            Play::Helpmate => Engine::Helped(Helpers::new(budget)?),
        };
        let (mut keys, mut open) = (Vec::new(), legal_moves(board));
        for length in 1..=moves {
            for first in std::mem::take(&mut open) {
                budget.tick("moves deep", length.into())?;
                let works = match &mut engine {
                    Engine::Forced(search) => search.works(board, first, length),
                    Engine::Helped(it) => it.count(&after(board, first), 2 * length - 1)? > 0,
                };
                if works { keys.push((length, first)) } else { open.push(first) }
            }
        }
        let mut texts: Vec<String> = keys.iter().map(|key| written(board, key.1)).collect();
        texts.sort();
        let solutions = match &mut engine {
            Engine::Forced(_) => keys.len() as u64,
            Engine::Helped(helpers) => helpers.count(board, 2 * moves)?,
        };
        let truth = Truth { keys: texts, fewest: keys.first().map(|key| key.0), solutions };
        Ok(Self { board, moves, engine, keys, truth })
    }

    pub fn is_sound(&self) -> bool {
        self.truth.solutions == 1 && self.truth.fewest == Some(self.moves)
    }

    pub fn dual(&mut self) -> Option<Dual> {
        let (Engine::Forced(search), board) = (&mut self.engine, self.board) else { return None };
        let (line, choice) = self.keys.iter().find_map(|it| search.dual(board, it.1, it.0))?;
        let end = line.iter().fold(board.clone(), |board, &played| after(&board, played));
        Some(Dual { line: written_line(board, &line), choice: each_written(&end, &choice) })
    }

    /// A reply that defeats a first move, if the other side is not helping and can move.
    pub fn refutation(&mut self, first: Move) -> Option<Move> {
        let Engine::Forced(search) = &mut self.engine else { return None };
        search.refutations(self.board, first, self.moves, 1).pop()
    }

    /// What is wrong with a line of forced play, if it is not a solution from first move to last.
    pub fn flaw_in(&mut self, line: &[String]) -> Option<(usize, &'static str)> {
        let Engine::Forced(search) = &mut self.engine else { return None };
        let (mut board, mut left) = (self.board.clone(), self.moves);
        for (ply, text) in line.iter().enumerate() {
            let Some(played) = find_written(&board, text) else {
                return Some((ply, "is not legal"));
            };
            if ply.is_multiple_of(2) {
                if left == 0 || !search.works(&board, played, left) {
                    return Some((ply, "does not force the end in time"));
                }
                left -= 1;
            }
            board = after(&board, played);
        }
        // Only moves that force the aim were played, so no other ending is possible.
        (!legal_moves(&board).is_empty()).then_some((line.len() - 1, "is not the end"))
    }

    /// The quickest way from a key to the end, against the longest defence.
    pub fn line_from(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<String>, Limit> {
        let board = self.board;
        let Some(&(length, key)) = self.keys.iter().find(|it| is_wanted(&written(board, it.1)))
        else {
            return Ok(Vec::new());
        };
        let line = match &mut self.engine {
            Engine::Forced(search) => main_line(&search.tree(board, key, length, 0)),
            Engine::Helped(helpers) => {
                [vec![key], helpers.lines(&after(board, key), 2 * length - 1, 1)?.concat()].concat()
            }
        };
        Ok(written_line(board, &line))
    }

    pub fn solution(&mut self) -> Result<Solution, Limit> {
        let (board, moves) = (self.board, self.moves);
        let search = match &mut self.engine {
            Engine::Forced(search) => search,
            Engine::Helped(helpers) => {
                let lines = helpers.lines(board, 2 * moves, MOST_LINES)?;
                let lines = lines.iter().map(|line| written_line(board, line)).collect();
                return Ok(Solution { lines, ..Solution::default() });
            }
        };
        let levels = if moves <= LONGEST_IN_FULL { 2 } else { 1 };
        let shown = if self.keys.len() <= MOST_TREES { MOST_TREES } else { 1 };
        let keys = self.keys.iter().take(shown);
        let trees: Vec<_> = keys.map(|it| search.tree(board, it.1, it.0, levels)).collect();
        let has_tries = self.keys.len() <= 1 && (2..=LONGEST_IN_FULL).contains(&moves);
        Ok(Solution {
            lines: trees.iter().take(1).map(|it| written_line(board, &main_line(it))).collect(),
            trees: trees.iter().map(|tree| Variation::new(board, tree)).collect(),
            chosen: Vec::new(),
            tries: if has_tries { tries(search, board, moves) } else { Vec::new() },
        })
    }
}

fn main_line(attack: &Attack) -> Vec<Move> {
    let mut line = vec![attack.played];
    if let Some(defence) = attack.defences.first() {
        line.push(defence.played);
        line.extend(defence.answer.iter().flat_map(main_line));
    }
    line
}

/// A move that leaves only one reply is no try. The best tries are quiet, and meet many defences.
/// One is enough for each refutation.
fn tries(search: &mut Search, board: &Board, moves: u8) -> Vec<(String, String)> {
    let mut firsts: Vec<_> =
        legal_moves(board).into_iter().map(|it| (it, after(board, it))).collect();
    firsts.retain(|(_, next)| legal_moves(next).len() > 1);
    firsts.sort_by_cached_key(|(_, next)| (is_check(next), Reverse(legal_moves(next).len())));
    let mut seen = Vec::new();
    let tried = firsts.into_iter().filter_map(|(first, next)| {
        let [only] = search.refutations(board, first, moves, 2)[..] else { return None };
        let is_new = !seen.contains(&only);
        seen.push(only);
        is_new.then(|| (written(board, first), written(&next, only)))
    });
    tried.take(MOST_TRIES).collect()
}
