//! How each piece moves. This is the general code, which handles every rule. `compiled.rs` is
//! faster, but handles only the common rules.

use smallvec::{SmallVec, smallvec};

use super::route::{BoardMove, Nodes};
use super::rules::{Capture, Chain, Code, Codes, Gait, Movement, Rules};
use super::state::{EMPTY, State};
use crate::boards::{Node, Ray, heading};
use crate::budget::{Charge, step};
use crate::engines::game::Flow;

/// Which moves are wanted.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scope {
    /// Only those of the piece on this point.
    pub piece: Option<Node>,
    /// Of the chains of jumps that end in the same position, give only one. There may be
    /// astronomically many.
    pub results_only: bool,
}

pub type Visit<'a> = &'a mut dyn FnMut(BoardMove) -> Flow;

impl Rules {
    /// Each way that a piece can go, before the turn is passed and the rules on captures applied.
    pub fn each_journey(&self, state: &State, scope: Scope, visit: Visit) -> Flow {
        self.each_journey_by(state, scope, Capture::Never, visit)
    }

    /// As `each_journey`, but only by the ways of moving whose `capture` is at least `least`.
    pub fn each_journey_by(
        &self,
        state: &State,
        scope: Scope,
        least: Capture,
        visit: Visit,
    ) -> Flow {
        let movers = self.movers_at(state.turn);
        if self.in_hand(state, movers) > 0 {
            return if scope.piece.is_none() {
                self.each_drop(state, movers, visit)
            } else {
                Flow::Continue(())
            };
        }
        let anchors: SmallVec<[Node; 32]> = match scope.piece {
            Some(only) if !movers.contains(state.at(only)) => SmallVec::new(),
            Some(only) if self.kind_of(state.at(only)).shape.is_empty() => smallvec![only],
            _ if self.has_shapes() => self
                .pieces(state)
                .iter()
                .map(|points| points[0])
                .filter(|&point| movers.contains(state.at(point)))
                .collect(),
            _ => state.points_of(movers).collect(),
        };
        for from in anchors.into_iter().filter(|&from| scope.piece.is_none_or(|only| only == from))
        {
            let standing = BoardMove::standing(state, from);
            let movements = self.kind_of(state.at(from)).movements.iter();
            for movement in movements.filter(|movement| movement.capture >= least) {
                let Some(when) = &movement.when else {
                    self.each_of_movement(&standing, movement, scope, visit)?;
                    continue;
                };
                self.each_of_movement(&standing, movement, scope, &mut |board_move| {
                    let ends = Some([from, board_move.route.last()]);
                    let is_met = self.meets(when, state, self.player_at(state.turn), ends);
                    if is_met { visit(board_move) } else { Flow::Continue(()) }
                })?;
            }
            if let [target, shooters @ ..] = &state.fire[..]
                && shooters.contains(&from)
            {
                visit(standing.on_to(*target, []))?;
            }
        }
        Flow::Continue(())
    }

    fn each_drop(&self, state: &State, movers: Codes, visit: Visit) -> Flow {
        for code in self
            .codes()
            .filter(|&code| movers.contains(code) && state.hands[self.label(code).kind] > 0)
        {
            let kind = self.kind_of(code);
            let is_empty = |point: &&Node| state.at(**point) == EMPTY;
            let falls_to = |chute: &Vec<Node>| chute.iter().take_while(is_empty).last().copied();
            let landings: Nodes = kind.chutes.iter().filter_map(falls_to).collect();
            let is_reached = |point: &&Node| kind.chutes.is_empty() || landings.contains(point);
            for &point in kind.drop_on.iter().filter(is_empty).filter(is_reached) {
                let mut board_move = BoardMove::standing(state, point);
                (board_move.route.code, board_move.route.dropped) = (code, true);
                board_move.after.cells[point as usize] = code;
                board_move.after.hands[self.label(code).kind] -= 1;
                visit(board_move)?;
            }
        }
        Flow::Continue(())
    }

    fn each_of_movement(
        &self,
        piece: &BoardMove,
        movement: &Movement,
        scope: Scope,
        visit: Visit,
    ) -> Flow {
        let (geometry, state, from) = (&self.geometry, &piece.after, piece.route.last());
        let is_block = !self.kind_of(piece.route.code).shape.is_empty();
        let mut rays = geometry.rays(from, movement.directions);
        match &movement.gait {
            Gait::Step | Gait::Slide { .. } if is_block => {
                rays.try_for_each(|ray| self.each_move_of_block(piece, movement, ray, visit))
            }
            Gait::Step | Gait::Slide { .. } => rays.try_for_each(|ray| {
                for (passed, to) in
                    geometry.along(ray).enumerate().filter(|&(_, node)| geometry.is_point(node))
                {
                    if self.may_land(state, movement, to) {
                        visit(piece.on_to(to, geometry.along(ray).take(passed)))?;
                    }
                    if state.at(to) != EMPTY || movement.gait == Gait::Step {
                        break;
                    }
                }
                Flow::Continue(())
            }),
            Gait::Leap { offsets } => offsets
                .iter()
                .filter(|&&offset| heading(offset) & movement.directions != 0)
                .filter_map(|&offset| geometry.shifted(from, offset))
                .filter(|&to| self.may_land(state, movement, to))
                .try_for_each(|to| visit(piece.on_to(to, []))),
            Gait::Jump { chain, .. } => self.each_chain(piece, movement, *chain, scope, visit),
            Gait::Leave { from: exits } if exits.contains(&from) => {
                let mut board_move = piece.clone();
                board_move.route.leaves = true;
                board_move.after.cells[from as usize] = EMPTY;
                visit(board_move)
            }
            Gait::Leave { .. } => Flow::Continue(()),
            Gait::Pair { reverse } => self.each_pair(piece, movement, *reverse, visit),
            Gait::Vault { over, spans } => rays
                .flat_map(|ray| self.vaults(piece, movement, ray, *over, spans))
                .try_for_each(visit),
            Gait::Lift { onto } => self.lifts(piece, *onto).into_iter().try_for_each(visit),
            Gait::Swap { with, anywhere: true } => {
                geometry.points().filter_map(|to| piece.swapped(to, *with)).try_for_each(visit)
            }
            Gait::Swap { with, .. } => rays
                .filter_map(|ray| piece.swapped(geometry.points_along(ray).next()?, *with))
                .try_for_each(visit),
            Gait::Push { what, spans } => {
                rays.filter_map(|ray| self.push(piece, ray, *what, spans)).try_for_each(visit)
            }
            Gait::InPlace { effect, areas } => {
                self.in_place(piece, *effect, &areas[from as usize]).into_iter().try_for_each(visit)
            }
        }
    }

    pub fn may_land(&self, state: &State, movement: &Movement, to: Node) -> bool {
        match state.at(to) {
            EMPTY => movement.capture != Capture::Must,
            code => {
                movement.capture != Capture::Never
                    && self.enemies[self.player_at(state.turn)].contains(code)
            }
        }
    }

    /// A block moved along a ray, each of its cells along a line of its own.
    fn each_move_of_block(
        &self,
        block: &BoardMove,
        movement: &Movement,
        ray: Ray,
        visit: Visit,
    ) -> Flow {
        let (geometry, code) = (&self.geometry, block.route.code);
        // Most rays are blocked at once, and this finds that out without copying the board.
        let is_open = |&point: &Node| [EMPTY, code].contains(&block.after.at(point));
        let first = geometry.points_along(ray).next().filter(is_open);
        if !first.and_then(|to| self.covered(code, to)).is_some_and(|new| new.iter().all(is_open)) {
            return Flow::Continue(());
        }
        let (mut board_move, mut anchor) = (block.clone(), block.route.last());
        for to in geometry.points_along(ray) {
            step(1 + board_move.after.cells.len() / 64);
            let (Some(old), Some(new)) = (self.covered(code, anchor), self.covered(code, to))
            else {
                break;
            };
            old.iter().for_each(|&point| board_move.after.cells[point as usize] = EMPTY);
            let may_go = |(&old, &new): (&Node, &Node)| {
                board_move.after.at(new) == EMPTY
                    && geometry.neighbours(old).any(|next| next == new)
            };
            if !old.iter().zip(&new).all(may_go) {
                break;
            }
            new.iter().for_each(|&point| board_move.after.cells[point as usize] = code);
            (board_move.route.stops, anchor) = (smallvec![block.route.last(), to], to);
            visit(board_move.clone())?;
            if movement.gait == Gait::Step {
                break;
            }
        }
        Flow::Continue(())
    }

    /// Two neighbours, taken in the order of their line, put down on two empty neighbours.
    fn each_pair(
        &self,
        piece: &BoardMove,
        movement: &Movement,
        reverse: bool,
        visit: Visit,
    ) -> Flow {
        let (geometry, state, first) = (&self.geometry, &piece.after, piece.route.last());
        let may_join = |code: Code| {
            self.movers_at(state.turn).contains(code)
                && self.kind_of(code).movements.contains(movement)
        };
        for second in geometry.next_along(first).filter(|&second| may_join(state.at(second))) {
            for gap in geometry.points().filter(|&gap| state.at(gap) == EMPTY) {
                for next_gap in
                    geometry.next_along(gap).filter(|&next_gap| state.at(next_gap) == EMPTY)
                {
                    let (to, partner_to) = if reverse { (next_gap, gap) } else { (gap, next_gap) };
                    let mut board_move = piece.on_to(to, []);
                    board_move.after.cells.swap(second as usize, partner_to as usize);
                    board_move.route.partner = Some([second, partner_to]);
                    visit(board_move)?;
                }
            }
        }
        Flow::Continue(())
    }

    fn each_chain(
        &self,
        piece: &BoardMove,
        movement: &Movement,
        chain: Chain,
        scope: Scope,
        visit: Visit,
    ) -> Flow {
        // If any jump may be the last, a point need be reached only once.
        let shortcut = scope.results_only
            && chain == Chain::May
            && movement.capture == Capture::Never
            && !self.has_line_of_fire();
        let mut reached = Nodes::new();
        let mut pending = self.jumps(piece, movement);
        let mut charge = Charge::default();
        while let Some(board_move) = pending.pop() {
            charge.cover(pending.len() * board_move.bytes());
            if shortcut && reached.contains(&board_move.route.last()) {
                continue;
            }
            reached.extend(shortcut.then(|| board_move.route.last()));
            let onward =
                if chain == Chain::Never { Vec::new() } else { self.jumps(&board_move, movement) };
            if chain != Chain::Must || onward.is_empty() {
                visit(board_move)?;
            }
            pending.extend(onward);
        }
        Flow::Continue(())
    }

    /// The single jumps that can follow `so_far`, in reverse order, ready to go on a stack.
    fn jumps(&self, so_far: &BoardMove, movement: &Movement) -> Vec<BoardMove> {
        let Gait::Jump { over, spans, .. } = &movement.gait else { return Vec::new() };
        let (geometry, state) = (&self.geometry, &so_far.after);
        let (over, captures) =
            (over[self.player_at(state.turn)], movement.capture != Capture::Never);
        let jump = |ray: Ray| {
            let (span, to) = geometry
                .points_along(ray)
                .enumerate()
                .find(|&(_, point)| !over.contains(state.at(point)))?;
            if state.at(to) != EMPTY
                || !spans.contains(&span)
                || (!captures && so_far.route.stops.contains(&to))
            {
                return None;
            }
            let mut board_move =
                so_far.on_to(to, geometry.along(ray).take_while(|&node| node != to));
            for point in geometry.points_along(ray).take(if captures { span } else { 0 }) {
                board_move.after.cells[point as usize] = EMPTY;
                board_move.route.taken.push(point);
            }
            Some(board_move)
        };
        let mut jumps: Vec<BoardMove> =
            geometry.rays(so_far.route.last(), movement.directions).filter_map(jump).collect();
        jumps.reverse();
        jumps
    }
}
