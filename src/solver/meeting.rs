//! Shortest solutions of a large one-word puzzle, by layers: up to symmetry, and from both ends
//! where every move can be undone.

use std::sync::Arc;

use super::corridor::Corridor;
use super::layer::Layer;
use super::symmetry::Symmetries;
use super::{Budget, Limit};
use crate::game::{Flow, Game, OneWord, Outcome};

/// A finished search that reached the goal.
pub struct Meeting {
    symmetries: Arc<Symmetries>,
    reversible: bool,
    from_start: Vec<Layer>,
    /// Empty if the search went one way only.
    from_goal: Vec<Layer>,
    /// Where shortest solutions cross the last layer of each side.
    middle: Layer,
}

/// Adds the next layer. If moves can be undone, none leads further back than one layer.
fn advance(
    game: &dyn Game,
    symmetries: &Symmetries,
    reversible: bool,
    layers: &mut Vec<Layer>,
) -> Result<usize, Limit> {
    let earlier = if reversible { &layers[layers.len().saturating_sub(2)..] } else { &layers[..] };
    let next = last(layers).next(game, symmetries, earlier)?;
    layers.push(next);
    Ok(last(layers).len())
}

fn last(layers: &[Layer]) -> &Layer {
    &layers[layers.len() - 1]
}

/// How many positions can be reached, mirror images counted apart.
pub fn count_positions(
    game: &dyn Game,
    shape: &OneWord,
    start: u64,
    budget: &Arc<Budget>,
) -> Result<u64, Limit> {
    let no_symmetries = Symmetries::new(&[]);
    let mut layers = vec![Layer::of(budget, [start])?];
    let mut count = 1;
    loop {
        match advance(game, &no_symmetries, shape.reversible, &mut layers)? {
            0 => return Ok(count),
            more => count += more as u64,
        }
        if shape.reversible && layers.len() > 2 {
            layers.remove(0);
        }
    }
}

impl Meeting {
    /// `None` if there is no solution.
    pub fn search(
        game: &dyn Game,
        shape: &OneWord,
        start: u64,
        budget: &Arc<Budget>,
    ) -> Result<Option<Self>, Limit> {
        let symmetries = Arc::new(Symmetries::new(&shape.symmetries));
        let reversible = shape.reversible;
        let mut from_start = vec![Layer::of(budget, [symmetries.least(start)])?];
        let mut from_goal = Vec::new();
        if let (true, Some(goals)) = (reversible, &shape.goals) {
            from_goal.push(Layer::of(budget, goals.iter().map(|&goal| symmetries.least(goal)))?);
        }
        loop {
            let frontier = last(&from_start);
            let middle = match from_goal.last() {
                Some(other) => frontier.intersection(other)?,
                None => frontier.filter(|word| game.ending(&[word]) == Some(Outcome::Win))?,
            };
            if middle.len() > 0 {
                return Ok(Some(Self { symmetries, reversible, from_start, from_goal, middle }));
            }
            let goal_side_is_smaller =
                from_goal.last().is_some_and(|other| other.len() < frontier.len());
            let side = if goal_side_is_smaller { &mut from_goal } else { &mut from_start };
            if advance(game, &symmetries, reversible, side)? == 0 {
                return Ok(None);
            }
        }
    }

    pub fn moves(&self) -> u32 {
        (self.from_start.len() - 1 + self.from_goal.len().saturating_sub(1)) as u32
    }

    /// Works outwards from the middle. Where moves cannot be undone this takes as long as the
    /// search did, so it is left until a line or a count is wanted.
    pub fn corridor(&self, game: &dyn Game, budget: &Arc<Budget>) -> Result<Corridor, Limit> {
        let mut corridor = Corridor::new(budget, Some(self.symmetries.clone()));
        let at_middle = self.from_goal.len().saturating_sub(1) as u32;
        self.middle.iter().try_for_each(|word| corridor.add(&[word], at_middle))?;
        for (side, towards_start) in [(&self.from_start, true), (&self.from_goal, false)] {
            let mut marked = Layer::of(budget, self.middle.iter())?;
            for (steps, layer) in (1..).zip(side.iter().rev().skip(1)) {
                marked = self.leading_to(game, layer, &marked)?;
                let moves_left = if towards_start { at_middle + steps } else { at_middle - steps };
                marked.iter().try_for_each(|word| corridor.add(&[word], moves_left))?;
            }
        }
        Ok(corridor)
    }

    /// The positions of `layer` with a move to one of `marked`.
    fn leading_to(&self, game: &dyn Game, layer: &Layer, marked: &Layer) -> Result<Layer, Limit> {
        if self.reversible {
            return marked.next(game, &self.symmetries, &[])?.intersection(layer);
        }
        layer.filter(|word| {
            let mut stop_if_marked =
                |next: &[u64]| match marked.contains(self.symmetries.least(next[0])) {
                    true => Flow::Break(()),
                    false => Flow::Continue(()),
                };
            !game.is_stopped(&[word])
                && game.each_successor(&[word], &mut stop_if_marked).is_break()
        })
    }
}
