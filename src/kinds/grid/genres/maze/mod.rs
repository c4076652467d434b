//! Mazes: a route from the start to the finish that enters no cell twice.
//!
//! Each cell has a blank, which says by which of its ways the route leaves it. 0 is none.

mod answer;
mod drawing;
mod keys;
mod registration;
mod routes;
#[cfg(test)]
mod tests;
mod tiling;

use smallvec::SmallVec;

pub use tiling::{HEXAGON_PITCH, Plan, Tiling};

pub use registration::{GENRE, TILING};

use crate::budget::{Budget, Limit};
use crate::diagram::Scene;
use crate::engines::constraints::{Constraint, Graph, Link, Value, Variable};
use crate::input::Field;
use crate::kinds::grid::cells::{Cell, Cells, Size};
use crate::kinds::grid::genre::{Assurance, Blank, Breach, Grid, Routes, Spot};
use crate::kinds::grid::model::Model;
use crate::kinds::grid::tool::Tool;
use crate::puzzle::Evidence;
use crate::text::{Phrase, Word, Words, fixed_words};

fixed_words! {
    maze_title = "Maze";
    maze_arrow_to_arrow = "Find the way from the arrow that points in to the arrow that points out.";
    maze_arrow_to_star = "Find the way from the arrow to the star.";
    maze_dot_to_arrow = "Find the way from the dot to the arrow.";
    maze_dot_to_star = "Find the way from the dot to the star.";
    maze_rules = "You may not cross a wall, leave the maze on the way, or visit any place twice.";
    maze_block_rules = "Go from square to square across their sides, and not their corners.";
    maze_unbroken = "the route must be one unbroken line from the start to the finish";
    maze_stays = "the walls, the start and the finish must stay as they are";
    maze_passes = "a route that enters row {row}, column {column} must do so once, and go on";
    maze_one_route = "The maze has exactly one route.";
    maze_claimed = "The claim is that the maze has exactly one route.";
    maze_each = "Each maze has exactly one route.";
    maze_how = "For each maze whose result is given as proved, a program searched for the routes from the start to the finish that visit no place twice. Where the book says how many there are, the search showed that there are no others. Each route that is drawn was also checked against the walls by a separate part of the program.";
    maze_shortest_moves = "The shortest route takes {count} moves." | "The shortest route takes one move.";
    maze_shortest_rooms = "The shortest route visits {count} rooms." | "The shortest route visits one room.";
    maze_described_blocks = "A maze on a grid of {rows} rows and {columns} columns, in which some squares are walls.";
    maze_described_square = "A maze of square rooms, {columns} across and {rows} down.";
    maze_described_hexagonal = "A maze of six-sided rooms, {columns} across and {rows} down.";
    maze_described_circular = "A round maze of {count} rings about a central room." | "A round maze of one ring about a central room.";
    maze_described_ends = "The start is {start}, and the finish is {finish}.";
    maze_at_top = "towards the top";
    maze_at_bottom = "towards the bottom";
    maze_at_middle = "about half way down";
    maze_described_route = "The route is drawn as a grey line, with {count} places where it passes a side turning." | "The route is drawn as a grey line, with one place where it passes a side turning.";
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Wall,
    Open,
    Start,
    Finish,
}

impl Sign {
    const SIGNS: [&str; 4] = ["#", ".", "S", "F"];

    fn read(sign: &str) -> Option<Self> {
        let index = Self::SIGNS.iter().position(|it| *it == sign)?;
        Some([Self::Wall, Self::Open, Self::Start, Self::Finish][index])
    }
}

impl std::fmt::Display for Sign {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(Self::SIGNS[*self as usize])
    }
}

struct Maze {
    signs: Cells<Sign>,
    /// The open cells that are one move from each open cell.
    ways: Cells<SmallVec<[Cell; 2]>>,
    start: Cell,
    finish: Cell,
    /// A square maze has none unless its cells are rooms and doors by turns.
    plan: Option<Plan>,
}

impl Maze {
    fn filling_of(&self, route: &[Cell]) -> Vec<Value> {
        let mut filling = Cells::from_fn(self.signs.size, |_| 0);
        for pair in route.windows(2) {
            let way = self.ways[pair[0]].iter().position(|&next| next == pair[1]);
            filling[pair[0]] = way.map_or(0, |way| way as Value + 1);
        }
        filling.items
    }

    /// The cells that a filling leads through from the start, until it stops or comes back.
    fn route_of(&self, filling: &[Value]) -> Vec<Cell> {
        let mut is_visited = Cells::from_fn(self.signs.size, |cell| cell == self.start);
        let next = |&cell: &Cell| {
            let way = usize::from(filling[self.signs.size.index(cell)]).checked_sub(1)?;
            let next = *self.ways[cell].get(way).filter(|_| cell != self.finish)?;
            (!std::mem::replace(&mut is_visited[next], true)).then_some(next)
        };
        std::iter::successors(Some(self.start), next).collect()
    }

    fn height_in_words(&self, cell: Cell, words: &Words) -> String {
        let share = match self.plan.filter(|plan| plan.tiling == Tiling::Circular) {
            Some(plan) => 0.5 + plan.centre(cell).y / self.signs.size.rows as f64,
            None => (cell.row as f64 + 0.5) / self.signs.size.rows as f64,
        };
        let thirds = [word::maze_at_top, word::maze_at_middle, word::maze_at_bottom];
        words.say(thirds[((3.0 * share) as usize).min(2)])
    }
}

impl Routes for Maze {
    fn shortest(&self) -> Option<Vec<Value>> {
        self.shortest_route().map(|route| self.filling_of(&route))
    }

    fn moves(&self, solution: &[Value]) -> u64 {
        self.route_of(solution).len() as u64 - 1
    }

    fn shortest_in_words(&self, moves: u64, words: &Words) -> Phrase {
        // A reader sees no cell where the picture has a door, and so counts rooms.
        let Some(plan) = self.plan else { return words.counted(word::maze_shortest_moves, moves) };
        let ends = [self.start, self.finish].into_iter().filter(|&end| plan.is_room(end));
        words.counted(word::maze_shortest_rooms, (moves + ends.count() as u64) / 2)
    }
}

impl Grid for Maze {
    fn size(&self) -> Size {
        self.signs.size
    }

    fn blanks(&self) -> Vec<Blank> {
        let choices = |cell| (0..=self.ways[cell].len() as Value).collect();
        self.size().cells().map(|it| Blank { spot: Spot::In(it), choices: choices(it) }).collect()
    }

    fn instructions(&self) -> Vec<Phrase> {
        let aim = match [self.start, self.finish].map(|end| self.outwards(end).is_some()) {
            [true, true] => word::maze_arrow_to_arrow,
            [true, false] => word::maze_arrow_to_star,
            [false, true] => word::maze_dot_to_arrow,
            [false, false] => word::maze_dot_to_star,
        };
        let of_blocks = self.plan.is_none().then_some(word::maze_block_rules);
        [aim, word::maze_rules].into_iter().chain(of_blocks).map(Phrase::from).collect()
    }

    fn constrain(&self, model: &mut Model) {
        let size = self.size();
        let way_out = |cell| Variable(size.index(cell));
        let (mut entries, mut links) = (Cells::from_fn(size, |_| Vec::new()), Vec::new());
        for (cell, ways) in self.ways.iter() {
            for (&next, way) in ways.iter().zip(1..) {
                entries[next].push(way_out(cell).is(way));
                let ends = [cell, next].map(|it| size.index(it));
                links.push(Link { ends, when: Some(way_out(cell).is(way)) });
            }
        }
        for cell in size.cells().filter(|&cell| self.signs[cell] != Sign::Wall) {
            let (entries, stops) = (entries[cell].clone(), way_out(cell).is(0));
            let constraints = match self.signs[cell] {
                Sign::Start => vec![Constraint::Count([entries, vec![stops]].concat(), 0..=0)],
                Sign::Finish => {
                    vec![Constraint::Count(entries, 1..=1), Constraint::AnyOf(vec![stops])]
                }
                _ => vec![Constraint::Count([entries, vec![stops]].concat(), 1..=1)],
            };
            model.rule(cell.named_in(word::maze_passes), [cell], constraints);
        }
        let nodes = size.cells().map(|it| (it != self.finish).then(|| way_out(it).is_not(0)));
        let graph = Graph { nodes: nodes.collect(), links };
        model.rule(word::maze_unbroken, [], [Constraint::Connected(graph)]);
    }

    fn check(&self, filling: &[Value]) -> Result<(), Breach> {
        let route = self.route_of(filling);
        let short = route.last().copied().filter(|&last| last != self.finish);
        let (expected, size) = (self.filling_of(&route), self.size());
        let stray = size.cells().find(|&it| filling[size.index(it)] != expected[size.index(it)]);
        match short.or(stray) {
            Some(cell) => Err(Breach { cells: vec![cell], rule: word::maze_unbroken.into() }),
            None => Ok(()),
        }
    }

    fn quick_solutions(
        &self,
        most: usize,
        budget: &Budget,
    ) -> Option<Result<Vec<Vec<Value>>, Limit>> {
        let fillings = |all: Vec<Vec<Cell>>| all.iter().map(|it| self.filling_of(it)).collect();
        Some(self.some_routes(most, budget).map(fillings))
    }

    fn read_answer(&self, field: Field) -> Option<Result<Vec<Value>, Breach>> {
        self.read_route(field)
    }

    fn write_answer(&self, filling: &[Value]) -> String {
        self.write_route(&self.route_of(filling))
    }

    fn tool(&self, _: &Words) -> Tool {
        let index = |&cell: &Cell| self.size().index(cell);
        let ways = self.ways.items.iter().map(|ways| ways.iter().map(index).collect()).collect();
        let ends = [&self.start, &self.finish].map(index);
        Tool::Route { centres: self.drawn_centres(), ways, ends }
    }

    fn scene(&self, written: &[Option<Value>]) -> Scene {
        let filling: Option<Vec<Value>> = written.iter().copied().collect();
        self.drawn(filling.map(|filling| self.route_of(&filling)))
    }

    fn describe(&self, words: &Words) -> String {
        let Size { rows, columns } = self.size();
        let rooms = |word: Word| word.with("rows", rows / 2).with("columns", columns / 2);
        let what = match self.plan.map(|plan| (plan.tiling, plan.rings())) {
            None => word::maze_described_blocks.with("rows", rows).with("columns", columns),
            Some((Tiling::Square, _)) => rooms(word::maze_described_square),
            Some((Tiling::Hexagonal, _)) => rooms(word::maze_described_hexagonal),
            Some((Tiling::Circular, rings)) => word::maze_described_circular.with("count", rings),
        };
        let [start, finish] = [self.start, self.finish].map(|it| self.height_in_words(it, words));
        let ends = word::maze_described_ends.with("start", start).with("finish", finish);
        format!("{} {}", words.say(what), words.say(ends))
    }

    fn describe_solution(&self, filling: &[Value], words: &Words) -> String {
        let forks = self.route_of(filling).into_iter().filter(|&cell| self.ways[cell].len() > 2);
        words.say(word::maze_described_route.with("count", forks.count()))
    }

    fn evidence(&self, solutions: &[&[Value]]) -> Option<Evidence> {
        Some(match solutions {
            [first, second] => self.two_routes([first, second].map(|it| self.route_of(it))),
            _ => self.no_route(),
        })
    }

    fn is_solved_by_steps(&self) -> bool {
        false
    }

    fn assurance(&self) -> Option<Assurance> {
        Some(Assurance {
            proved: word::maze_one_route,
            claimed: word::maze_claimed,
            of_each: word::maze_each,
            how: word::maze_how,
        })
    }

    fn routes(&self) -> Option<&dyn Routes> {
        Some(self)
    }
}
