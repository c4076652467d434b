//! Facts about a position's value: who wins, how soon, and by which first moves.

use rustc_hash::FxHashMap;

use super::claim_check::{ClaimCheck, Unproved, evidence};
use super::wording::{counted, listed, outcome_in_words, texts, value_in_words};
use crate::budget::Limit;
use crate::engines::game::{Game, Move, Outcome, Player, Value};
use crate::engines::solver::{MoveList, Solver};
use crate::kinds::moves::claims::FirstMoves;
use crate::puzzle::Evidence;

impl ClaimCheck<'_, '_> {
    /// The most plies that the claim allows the game, which bounds the search for its value.
    fn horizon(&self) -> u32 {
        let by_moves = self.claim.moves().map(|moves| moves.saturating_mul(2));
        let plies = self.claim.plies().or(by_moves).unwrap_or(u64::MAX);
        u32::try_from(plies).unwrap_or(u32::MAX)
    }

    pub fn value(&mut self) -> Result<Value, Limit> {
        let value = self.findings.value.map_or_else(|| self.solver.value(self.start), Ok)?;
        Ok(*self.findings.value.insert(value))
    }

    /// The value, if it is known or a short search finds it.
    fn glance(&mut self, position: &[u64]) -> Option<Value> {
        self.optional(|solver| solver.value_at_a_glance(position)).flatten()
    }

    /// `first` and then best play, as far as it can be found without great work.
    pub fn line_after(&mut self, first: &[Move]) -> Vec<Move> {
        let position = first.last().map_or(self.start, |last| &last.to);
        let value = self.glance(position);
        let rest =
            value.and_then(|value| self.optional(|solver| solver.best_line(position, value)));
        [first, &rest.unwrap_or_default()].concat()
    }

    pub fn in_words(&mut self, position: &[u64], outcome: Outcome) -> String {
        match self.glance(position) {
            Some(value) => value_in_words(self.game, self.players, position, value),
            None => outcome_in_words(self.game, self.players, position, outcome),
        }
    }

    /// Refutes the fact by the position's true value, and best play from it.
    pub fn refute_by_value(&mut self, outcome: Outcome) -> Unproved {
        let shows = if self.game.has_opponent() { "best play" } else { "a shortest solution" };
        Unproved::False {
            truth: self.in_words(self.start, outcome),
            evidence: evidence(shows, &self.line_after(&[])),
        }
    }

    pub fn winner(&mut self, claimed: Option<Player>) -> Result<(), Unproved> {
        let outcome = match self.horizon() {
            u32::MAX => self.solver.outcome(self.start)?,
            horizon => match self.solver.value_unless_beyond(self.start, horizon)? {
                Some(value) => self.findings.value.insert(value).outcome(),
                None => return Err(Unproved::LongerThanClaimed),
            },
        };
        if self.game.winner(self.start, outcome) != claimed {
            return Err(self.refute_by_value(outcome));
        }
        self.findings.value = self.findings.value.or_else(|| self.glance(self.start));
        Ok(())
    }

    /// `winners_only` counts the winner's moves, and not the plies of both.
    pub fn length(&mut self, claimed: u64, winners_only: bool) -> Result<(), Unproved> {
        let horizon = self.horizon();
        let value = self.findings.value.map_or_else(
            || self.solver.value_unless_beyond(self.start, horizon),
            |value| Ok(Some(value)),
        )?;
        let Some(value) = value else {
            let truth = format!("nobody can force a win within {}", counted(horizon.into(), "ply"));
            return Err(Unproved::False { truth, evidence: self.saving_defence(horizon) });
        };
        self.findings.value = Some(value);
        let has_length = self.game.has_opponent() || value.outcome() == Outcome::Win;
        let length = if winners_only { value.winners_moves() } else { value.plies() };
        if has_length && length.map(u64::from) == Some(claimed) {
            Ok(())
        } else {
            Err(self.refute_by_value(value.outcome()))
        }
    }

    /// A line in which the claimed winner attacks as hard as it can, and has still not won after
    /// `horizon` plies.
    fn saving_defence(&mut self, horizon: u32) -> Option<Evidence> {
        let attacker = self.claim.winner().flatten().unwrap_or(self.game.mover(self.start));
        let (game, start) = (self.game, self.start);
        let line = self.optional(|solver| holding_out(game, solver, start, attacker, horizon))?;
        evidence("a defence that holds out", &line)
    }

    /// The claimed first moves must be exactly the best ones, or exactly the winning ones.
    pub fn choices(&mut self, claimed: &[String], best: bool) -> Result<(), Unproved> {
        let mut stated = MoveList::default();
        for text in claimed {
            stated.push(self.legal(self.start, text, &[])?);
        }
        let (adjective, actual) = match best {
            true => {
                ("best", self.value().and_then(|value| self.solver.best_moves(self.start, value))?)
            }
            false => ("winning", self.solver.winning_moves(self.start)?),
        };
        self.findings.value = self.findings.value.or_else(|| self.glance(self.start));
        let (odd, shows) = match (
            first_not_in(self.game, &stated, &actual),
            first_not_in(self.game, &actual, &stated),
        ) {
            (Some(wrong_move), _) => {
                (wrong_move, format!("{} is not among them; the defence", wrong_move.text))
            }
            (_, Some(cook)) => (cook, format!("{} was left out; the cook", cook.text)),
            (None, None) => return Ok(()),
        };
        let truth = format!("the {adjective} moves are: {}", listed(&texts(&actual)));
        Err(Unproved::False {
            truth,
            evidence: evidence(shows, &self.line_after(std::slice::from_ref(odd))),
        })
    }

    pub fn solutions(&mut self, claimed: u64) -> Result<(), Unproved> {
        let value = self.value()?;
        let count = self.solver.solutions(self.start)?;
        if count == claimed {
            return Ok(());
        }
        let Value::Win(moves) = value else { return Err(self.refute_by_value(value.outcome())) };
        let at_least = if count == u64::MAX { "at least " } else { "" };
        let truth = format!(
            "it has {at_least}{} of {}",
            counted(count, "solution"),
            counted(moves.into(), "move")
        );
        let known = if self.best_played.is_empty() {
            self.solver.best_line(self.start, value)?
        } else {
            self.best_played.clone()
        };
        let evidence = match self.other_solution(&known, value)? {
            Some(cook) => {
                evidence(format!("besides {}, there is the cook", listed(&texts(&known))), &cook)
            }
            None => evidence("the only solution", &known),
        };
        Err(Unproved::False { truth, evidence })
    }

    /// A shortest solution that leaves `known` as early as any does.
    fn other_solution(
        &mut self,
        known: &[Move],
        mut value: Value,
    ) -> Result<Option<Vec<Move>>, Limit> {
        for (index, usual) in known.iter().enumerate() {
            let position = index.checked_sub(1).map_or(self.start, |previous| &known[previous].to);
            if let Some(other) = self
                .solver
                .best_moves(position, value)?
                .into_iter()
                .find(|played| played.to != usual.to)
            {
                return Ok(Some(self.line_after(&[&known[..index], &[other]].concat())));
            }
            value = self.solver.after_best(value);
        }
        Ok(None)
    }

    pub fn positions(&mut self, claimed: u64) -> Result<(), Unproved> {
        match self.solver.positions(self.start)? {
            count if count == claimed => Ok(()),
            count => Err(Unproved::False {
                truth: format!("{} can be reached", counted(count, "position")),
                evidence: None,
            }),
        }
    }

    pub fn every_first_move(&mut self, claimed: &FirstMoves) -> Result<(), Unproved> {
        let moves = self.solver.moves(self.start)?;
        if moves.is_empty() {
            return Err(Unproved::False { truth: "there is no first move".into(), evidence: None });
        }
        for played in moves {
            let value = self.game.value_of_move(self.solver.value(&played.to)?);
            let winner = self.game.winner(self.start, value.outcome());
            let length = |count: Option<u32>| count.filter(|_| winner.is_some()).map(u64::from);
            let moves = length(if self.game.has_opponent() {
                value.winners_moves()
            } else {
                value.plies()
            });
            let agrees = claimed.winner.is_none_or(|claimed| claimed == winner)
                && claimed.solvable.is_none_or(|claimed| claimed == winner.is_some())
                && claimed.moves.is_none_or(|claimed| Some(claimed) == moves)
                && claimed.plies.is_none_or(|claimed| Some(claimed) == length(value.plies()));
            if !agrees {
                let truth = format!(
                    "starting with {}, {}",
                    played.text,
                    value_in_words(self.game, self.players, self.start, value)
                );
                return Err(Unproved::False {
                    truth,
                    evidence: evidence("best play after it", &self.line_after(&[played])),
                });
            }
        }
        Ok(())
    }
}

/// The first of `moves` that is not among `others`.
pub fn first_not_in<'a>(game: &dyn Game, moves: &'a [Move], others: &[Move]) -> Option<&'a Move> {
    let mut by_result: FxHashMap<&[u64], Vec<&Move>> = FxHashMap::default();
    others.iter().for_each(|other| by_result.entry(&other.to).or_default().push(other));
    moves.iter().find(|played| {
        let alike = by_result.get(&played.to[..]);
        !alike.is_some_and(|alike| alike.iter().any(|other| game.is_same_move(other, played)))
    })
}

/// A line of at most `horizon` plies from `start`, along which `attacker` never wins in time.
fn holding_out(
    game: &dyn Game,
    solver: &mut Solver,
    start: &[u64],
    attacker: Player,
    horizon: u32,
) -> Result<MoveList, Limit> {
    let mut line = MoveList::default();
    'line: for left in (0..horizon).rev() {
        let position = line.last().map_or(start, |last| &last.to);
        let mut moves = solver.moves(position)?;
        if game.mover(position) == attacker {
            moves.sort_by_cached_key(|played| {
                MoveList::of(game, &played.to).map_or(usize::MAX, |replies| replies.len())
            });
        }
        for played in moves {
            if !solver.wins_within(&played.to, attacker, left)? {
                line.push(played);
                continue 'line;
            }
        }
        break;
    }
    Ok(line)
}
