//! A board game, with the solver's view of it.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::compiled::Compiled;
use super::flock::FlockMapping;
use super::route::{Act, Route};
use super::rules::{Code, Codes, Rules};
use super::scene::Appearance;
use super::state::State;
use super::symmetry::{self, Symmetry};
use super::toggles::Toggles;
use crate::budget::Charge;
use crate::engines::game::{
    Flock, FlockPosition, Flow, Game, Move, MoveError, OneWord, Outcome, Player, Rearrangement,
    Size,
};

pub struct Board {
    pub rules: Arc<Rules>,
    pub start: State,
    pub appearance: Appearance,
    /// A faster generator of the same moves, if the rules allow one.
    compiled: Option<Compiled>,
    /// The compiled rules know nothing of a `when`, and so cannot always tell an ending.
    has_formulas: bool,
    toggles: Option<Toggles>,
    flock: Option<FlockMapping>,
    symmetries: OnceLock<Vec<Symmetry>>,
    /// For each code, the first that differs from it only in its label.
    pub first_alike: OnceLock<Vec<Code>>,
    has_twins: OnceLock<bool>,
}

impl Board {
    pub fn new(rules: Rules, start: State, mut appearance: Appearance) -> Self {
        appearance.letter_blocks(&rules, &start);
        let (compiled, flock) = (Compiled::new(&rules), FlockMapping::new(&rules, &start));
        Self {
            has_formulas: rules.has_formulas(),
            toggles: Toggles::new(&rules),
            rules: Arc::new(rules),
            start,
            appearance,
            compiled,
            flock,
            symmetries: OnceLock::new(),
            first_alike: OnceLock::new(),
            has_twins: OnceLock::new(),
        }
    }

    /// Whether two moves may make the same stops, and differ in what they capture.
    pub fn has_twins(&self) -> bool {
        *self.has_twins.get_or_init(|| self.rules.may_have_twins())
    }

    /// The move, written fully enough that it cannot be mistaken for another.
    fn in_full(&self, state: &State, played: Move) -> Move {
        if self.has_twins() { self.rules.told_from_twins(state, played) } else { played }
    }

    pub fn symmetries(&self) -> &[Symmetry] {
        self.symmetries.get_or_init(|| symmetry::find(&self.rules))
    }
}

impl Game for Board {
    fn has_opponent(&self) -> bool {
        self.rules.has_opponent()
    }

    fn mover(&self, position: &[u64]) -> Player {
        self.rules.player_at(self.rules.turn_of(position))
    }

    fn ending(&self, position: &[u64]) -> Option<Outcome> {
        match self.compiled.as_ref().filter(|it| it.covers(position) && !self.has_formulas) {
            Some(compiled) => compiled.ending(position),
            None => self.rules.ending(&self.rules.unpack(position)),
        }
    }

    fn stalemate(&self, _: &[u64]) -> Outcome {
        self.rules.no_move
    }

    fn is_won_on_either_move(&self) -> bool {
        let rules = &self.rules;
        let by_the_winner = !rules.wins.is_empty() || rules.no_move == Outcome::Loss;
        let by_the_loser = !rules.losses.is_empty() || rules.no_move == Outcome::Win;
        rules.has_opponent() && by_the_winner && by_the_loser
    }

    fn each_move(&self, position: &[u64], visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
        let rules = &self.rules;
        let (mut seen, mut charge) = (FxHashSet::default(), Charge::default());
        let state = rules.unpack(position);
        rules.each_counted(&state, false, &mut |board_move| {
            let played = self
                .in_full(&state, rules.to_move(&board_move.route, rules.pack(&board_move.after)));
            // Either piece of a swap may be able to make it, but it is one move.
            let text = (board_move.route.act != Act::Swap).then(|| played.text.clone());
            if seen.insert((text, board_move.route.ends(), played.to.clone())) {
                charge.add(size_of::<Move>() + played.text.len() + size_of_val(&played.to[..]));
                visit(played)
            } else {
                Flow::Continue(())
            }
        })
    }

    fn each_successor(&self, position: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        let rules = &self.rules;
        match self.compiled.as_ref().filter(|compiled| compiled.covers(position)) {
            Some(compiled) => compiled.each_successor(position, visit),
            None => match &self.toggles {
                Some(toggles) => toggles.each_successor(position[0], visit),
                None => rules.each_counted(&rules.unpack(position), true, &mut |board_move| {
                    visit(&rules.pack(&board_move.after))
                }),
            },
        }
    }

    fn read_move(&self, position: &[u64], text: &str) -> Result<Move, MoveError> {
        let state = self.rules.unpack(position);
        Ok(self.in_full(&state, self.rules.read_move(&state, text)?))
    }

    fn is_readable(&self, position: &[u64], text: &str) -> bool {
        self.rules.is_readable(&self.rules.unpack(position), text)
    }

    fn is_same_move(&self, first: &Move, second: &Move) -> bool {
        let ends = |played: &Move| Route::from_trace(&played.trace).ends();
        first.to == second.to && ends(first) == ends(second)
    }

    fn counts_runs(&self) -> bool {
        self.rules.counts_runs
    }

    fn join(&self, first: &Move, second: &Move) -> Option<Move> {
        let (start, rest) = (Route::from_trace(&first.trace), Route::from_trace(&second.trace));
        (self.rules.counts_runs && start.is_continued_by(&rest)).then(|| {
            let route = start.then(&rest);
            let mut run = self.rules.to_move(&route, second.to.clone());
            // A run needs its captures written out if either of its parts did.
            if self.has_twins() && [first, second].iter().any(|part| part.text.ends_with(')')) {
                run.text += &self.rules.captures_text(&route);
            }
            run
        })
    }

    fn size(&self, start: &[u64]) -> Size {
        let rules = &self.rules;
        let state = rules.unpack(start);
        let choose = |n: usize, k: usize| {
            (0..k).map(|taken| n.saturating_sub(taken) as f64 / (taken + 1) as f64).product::<f64>()
        };
        if rules.changes_pieces() {
            let sorts = rules.labels.len() as f64 + 1.0;
            let most_positions = rules.turns() as f64 * sorts.powi(rules.geometry.len() as i32);
            return Size { most_positions, ..Size::UNKNOWN };
        }
        let mut free = rules.geometry.len();
        let mut most_positions = rules.turns() as f64;
        for code in rules.codes() {
            let (kind, only) = (rules.kind_of(code), Codes::from_iter([code]));
            let (placed, in_hand) = (rules.count(&state.cells, only), rules.in_hand(&state, only));
            if rules.can_be_lost(kind) || in_hand > 0 {
                let most = rules.most_after_huffs(code, placed + in_hand).min(rules.geometry.len());
                most_positions *=
                    (0..=most).map(|count| choose(rules.geometry.len(), count)).sum::<f64>();
            } else {
                most_positions *= choose(free, placed);
                free -= placed;
            }
        }
        Size { most_positions, only_rearranges: rules.only_rearranges(), ..Size::UNKNOWN }
    }

    fn rearrangement(&self, start: &[u64]) -> Option<Rearrangement> {
        self.rules.rearrangement(&self.rules.unpack(start))
    }

    fn one_word(&self, start: &[u64]) -> Option<OneWord> {
        let rules = &self.rules;
        let compiled = self.compiled.as_ref().map(Compiled::is_reversible);
        let reversible = compiled.or(self.toggles.as_ref().map(|toggles| toggles.reversible))?;
        if rules.has_opponent() || rules.bits() > 64 || rules.kinds.iter().any(|kind| kind.hand > 0)
        {
            return None;
        }
        let start = rules.unpack(start);
        let reflection = symmetry::to_goal(rules, &start).filter(|_| reversible);
        let usable = self
            .symmetries()
            .iter()
            .filter(|symmetry| reflection.is_none() || symmetry.image(rules, &start) == start);
        let goals =
            rules.wins.iter().map(|win| Some(rules.pack(&rules.state(win.exact(rules)?, 0))[0]));
        Some(OneWord {
            cells: rules.geometry.len(),
            planes: rules.planes(),
            symmetries: symmetry::as_group(usable.map(Symmetry::cell_map).collect()),
            reflection: reflection.as_ref().map(Symmetry::cell_map),
            reversible,
            goals: goals.collect(),
        })
    }

    fn flock(&self) -> Option<&Flock> {
        self.flock.as_ref().map(|mapping| &mapping.flock)
    }

    fn flock_position(&self, position: &[u64]) -> Option<FlockPosition> {
        self.flock.as_ref()?.position(&self.rules.unpack(position))
    }
}
