//! Telling whether two puzzles are the same but for a symmetry, without trying each symmetry.
//!
//! The cells, blanks, rules and values of a solved puzzle are the nodes of a graph. Each node is
//! given a colour, and then again and again a new one made from those of its neighbours. The final
//! colours do not depend on how cells or values are numbered. So they survive turning, reflecting
//! and relabelling, and also the exchange of a Sudoku's rows, columns, bands and stacks. Two small
//! puzzles that differ may get the same colours, and the second is then passed over.

use std::collections::BTreeMap;

use super::likeness::least_of_images;
use crate::engines::constraints::Value;
use crate::engines::random::{mixed, mixed_text};
use crate::kinds::grid::areas;
use crate::kinds::grid::instance::Instance;
use crate::kinds::grid::model::Rule;

const ROUNDS: usize = 8;

#[derive(Clone, Copy)]
enum Node {
    Cell,
    Blank,
    Value,
    Rule,
    Clue,
}

#[derive(Default)]
struct Graph {
    colours: Vec<u64>,
    links: Vec<(usize, usize)>,
}

impl Graph {
    fn add(&mut self, node: Node, neighbours: impl IntoIterator<Item = usize>) -> usize {
        let new = self.colours.len();
        self.colours.push(node as u64);
        self.links.extend(neighbours.into_iter().map(|other| (new, other)));
        new
    }

    fn fingerprint(mut self) -> u64 {
        for _ in 0..ROUNDS {
            let sent: Vec<u64> = self.colours.iter().map(|&colour| mixed(colour)).collect();
            self.colours = sent.iter().map(|&own| mixed(own)).collect();
            for &(a, b) in &self.links {
                self.colours[a] = self.colours[a].wrapping_add(sent[b]);
                self.colours[b] = self.colours[b].wrapping_add(sent[a]);
            }
        }
        self.colours.iter().fold(0, |sum, &colour| sum.wrapping_add(mixed(colour)))
    }
}

pub fn of_rules(instance: &Instance, solution: &[Value]) -> u64 {
    graph_of(instance, solution, |_| true).fingerprint()
}

/// For a genre whose general rules do not show which cells are neighbours, or point at cells in a
/// way that a reflection would change.
pub fn of_clues(instance: &Instance, solution: &[Value]) -> u64 {
    let mut graph = graph_of(instance, solution, |rule| rule.is_clue);
    graph.links.extend(areas::neighbours(instance.grid.size()).into_iter().map(|[a, b]| (a, b)));
    graph.fingerprint()
}

fn graph_of(instance: &Instance, solution: &[Value], counts: fn(&Rule) -> bool) -> Graph {
    let size = instance.grid.size();
    let mut graph = Graph { colours: vec![Node::Cell as u64; size.area()], links: Vec::new() };
    let mut values = BTreeMap::new();
    for (blank, &value) in instance.grid.blanks().iter().zip(solution) {
        if blank.choices != [0] {
            let value = *values.entry(value).or_insert_with(|| graph.add(Node::Value, []));
            let cells = blank.spot.cells(size).into_iter().flatten();
            graph.add(Node::Blank, cells.map(|cell| size.index(cell)).chain([value]));
        }
    }
    for rule in instance.model().rules.into_iter().filter(counts) {
        let mut cells: Vec<usize> = rule.cells.iter().map(|&cell| size.index(cell)).collect();
        cells.sort_unstable();
        cells.dedup();
        graph.add(if rule.is_clue { Node::Clue } else { Node::Rule }, cells);
    }
    graph
}

/// For a genre whose answer shows all that matters: the least of eight numbers, one for each way to
/// turn or reflect its picture.
pub fn of_answer(instance: &Instance, solution: &[Value]) -> u64 {
    let signs: Vec<u64> =
        instance.grid.write_answer(solution).split_whitespace().map(mixed_text).collect();
    least_of_images(instance.grid.size(), &signs, |down, across| down << 16 | across)
}
