//! The thermometers, arrows, shapes and dots that suit a filled Sudoku.

use crate::engines::constraints::Value;
use crate::engines::random::Random;
use crate::kinds::grid::areas;
use crate::kinds::grid::cells::{Cell, Cells, SIDES, SIDES_AND_CORNERS};
use crate::kinds::grid::generate::setter::Attempt;

/// So many walks are taken from each cell, and the longest is drawn.
const WALKS: usize = 12;

#[derive(Clone, Copy)]
pub enum Marking {
    Thermometers,
    Arrows,
    Parity,
    Dots,
}

/// Their keys, or `None` if one of them finds no room. A gap between grids holds 0.
pub fn keys(
    markings: &[Marking],
    solution: &Cells<Value>,
    attempt: &mut Attempt,
) -> Option<String> {
    let is_free = Cells::from_fn(solution.size, |cell| solution[cell] > 0);
    // Two kinds of line share the room.
    let lines = markings.iter().filter(|it| matches!(it, Marking::Thermometers | Marking::Arrows));
    let area = is_free.items.iter().filter(|&&it| it).count();
    let line_cells = area * 2 / 5 / lines.count().max(1);
    let mut marker = Marker { solution, is_free, random: &mut attempt.random, area };
    let keys = |marking: &Marking| match marking {
        Marking::Thermometers => list("thermometers", marker.lines(line_cells, rises, |_| true)),
        Marking::Arrows => {
            let fits = |path: &[Value]| path[1..].iter().sum::<Value>() <= path[0];
            let is_whole = |path: &[Value]| path[1..].iter().sum::<Value>() == path[0];
            list("arrows", marker.lines(line_cells, fits, is_whole))
        }
        Marking::Parity => Some(marker.parity()),
        Marking::Dots => Some(marker.dots()),
    };
    markings.iter().map(keys).collect()
}

fn rises(path: &[Value]) -> bool {
    path.is_sorted_by(|a, b| a < b)
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn list(key: &str, items: Vec<Vec<Cell>>) -> Option<String> {
    let quoted: Vec<String> = items.iter().map(|cells| format!("\"{}\"", names(cells))).collect();
    (!items.is_empty()).then(|| format!("{key} = [{}]\n", quoted.join(", ")))
}

struct Marker<'a> {
    solution: &'a Cells<Value>,
    is_free: Cells<bool>,
    random: &'a mut Random,
    /// How many cells hold a number.
    area: usize,
}

impl Marker<'_> {
    /// Lines of three cells or more that cover about `room` cells. Each start of a line `fits`.
    fn lines(
        &mut self,
        mut room: usize,
        fits: fn(&[Value]) -> bool,
        is_whole: fn(&[Value]) -> bool,
    ) -> Vec<Vec<Cell>> {
        let mut lines = Vec::new();
        for start in self.random.shuffled(self.solution.size.cells()) {
            if room < 3 || !self.is_free[start] {
                continue;
            }
            let walks: Vec<_> = (0..WALKS).map(|_| self.walk(start, fits)).collect();
            let whole = walks.into_iter().filter(|it| it.len() >= 3 && is_whole(&self.values(it)));
            if let Some(line) = whole.max_by_key(Vec::len) {
                line.iter().for_each(|&cell| self.is_free[cell] = false);
                room = room.saturating_sub(line.len());
                lines.push(line);
            }
        }
        lines.sort();
        lines
    }

    fn values(&self, path: &[Cell]) -> Vec<Value> {
        path.iter().map(|&cell| self.solution[cell]).collect()
    }

    /// It turns no sharp corner and crosses nothing, so that it is easy to follow on the page.
    fn walk(&mut self, start: Cell, fits: fn(&[Value]) -> bool) -> Vec<Cell> {
        let (size, mut path) = (self.solution.size, vec![start]);
        let mut heading = (0, 0);
        loop {
            let from = path[path.len() - 1];
            let is_open = |cell: Cell| self.is_free[cell] && !path.contains(&cell);
            let step = |&way: &(isize, isize)| {
                let to = size.step(from, way).filter(|&to| is_open(to))?;
                let beside = [Cell { row: from.row, ..to }, Cell { row: to.row, ..from }];
                let is_clear = SIDES.contains(&way) || beside.into_iter().any(is_open);
                let is_gentle = heading.0 * way.0 + heading.1 * way.1 >= 0;
                let longer = self.values(&[&path[..], &[to]].concat());
                (is_clear && is_gentle && fits(&longer)).then_some((to, way))
            };
            let steps: Vec<_> = SIDES_AND_CORNERS.iter().filter_map(step).collect();
            let Some(&(to, way)) = self.random.pick(&steps) else { return path };
            path.push(to);
            heading = way;
        }
    }

    /// About a quarter of the cells.
    fn parity(&mut self) -> String {
        let free = self.solution.size.cells().filter(|&cell| self.is_free[cell]);
        let mut cells = self.random.shuffled(free);
        cells.truncate(self.area / 4);
        cells.sort();
        let key = |(key, remainder)| {
            let alike = cells.iter().filter(|&&cell| self.solution[cell] % 2 == remainder);
            let alike: Vec<Cell> = alike.copied().collect();
            (!alike.is_empty()).then(|| format!("{key} = \"{}\"\n", names(&alike)))
        };
        [("odd", 1), ("even", 0)].into_iter().filter_map(key).collect()
    }

    /// Every dot that the solution allows. Between 1 and 2 either colour is right.
    fn dots(&mut self) -> String {
        let (size, mut white, mut black) = (self.solution.size, Vec::new(), Vec::new());
        for [from, to] in areas::pairs(size) {
            let (a, b) = (self.solution[from], self.solution[to]);
            match (a.min(b), a.abs_diff(b)) {
                (0, _) => {}
                (1, 1) if self.random.percent(50) => black.push(vec![from, to]),
                (_, 1) => white.push(vec![from, to]),
                (smaller, difference) if smaller == difference => black.push(vec![from, to]),
                _ => {}
            }
        }
        let lists = [list("white_dots", white), list("black_dots", black)];
        lists.into_iter().flatten().chain(["all_dots = true\n".into()]).collect()
    }
}
