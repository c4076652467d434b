//! A heap game, with the solver's view of it.

use super::counter::Counter;
use super::rules::{Rules, Win};
use crate::engines::game::{Flow, Game, Move, MoveError, Outcome, Player, Position, Size};

pub struct Heaps {
    pub rules: Rules,
    pub players: Vec<String>,
    pub start: Position,
    pub counter: Counter,
}

impl Game for Heaps {
    fn has_opponent(&self) -> bool {
        true
    }

    fn mover(&self, position: &[u64]) -> Player {
        position[0] as usize
    }

    fn ending(&self, _: &[u64]) -> Option<Outcome> {
        None
    }

    fn stalemate(&self, position: &[u64]) -> Outcome {
        let is_odd = |player: Player| self.rules.held(position)[player] % 2 == 1;
        let mover = self.mover(position);
        match self.rules.win {
            Win::LastTake => Outcome::Loss,
            Win::AvoidLast => Outcome::Win,
            Win::OddTotal if is_odd(0) == is_odd(1) => Outcome::Draw,
            Win::OddTotal if is_odd(mover) => Outcome::Win,
            Win::OddTotal => Outcome::Loss,
        }
    }

    fn is_won_on_either_move(&self) -> bool {
        matches!(self.rules.win, Win::OddTotal)
    }

    fn each_move(&self, position: &[u64], visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
        self.rules.each_take(position, &mut |take| visit(self.rules.write(position, take)))
    }

    fn each_successor(&self, position: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        let mut after = Vec::with_capacity(position.len() + 1);
        self.rules.each_take(position, &mut |take| {
            self.rules.apply(position, take, &mut after);
            visit(&after)
        })
    }

    fn read_move(&self, position: &[u64], text: &str) -> Result<Move, MoveError> {
        self.rules.read(position, text)
    }

    fn size(&self, start: &[u64]) -> Size {
        let rules = &self.rules;
        let heaps = rules.heaps(start);
        let mut size = Size::UNKNOWN;
        if heaps.is_empty() || !rules.supply.is_empty() || !rules.across.contains(&1) {
            return size;
        }
        let (least, most) = rules
            .amounts
            .as_ref()
            .map_or((1, heaps[0]), |amounts| (amounts[0], amounts[amounts.len() - 1]));
        // Each heap can be brought to this many sizes; the order of the heaps does not count.
        let sizes = heaps
            .iter()
            .zip(1..)
            .map(|(&heap, order)| (heap / least + 1) as f64 / f64::from(order));
        size.least_positions = sizes.take_while(|&factor| factor >= 1.0).product();
        size.least_plies = (heaps[0] / (most + least)) as f64;
        if rules.amounts.is_none() {
            size.least_moves = heaps[0] as f64;
        }
        if rules.split && heaps[0] > least {
            size.least_moves = size.least_moves.max(((heaps[0] - least) / 2) as f64);
        } else if rules.win != Win::OddTotal {
            size.most_positions =
                2.0 * heaps.iter().map(|&heap| heap as f64 + 1.0).product::<f64>();
        }
        size
    }
}
