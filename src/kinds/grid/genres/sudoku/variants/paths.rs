//! Thermometers and arrows, which each run from cell to touching cell.

use super::{Layers, Reader, Variant};
use crate::diagram::{Mark, Role, Xy};
use crate::engines::constraints::{Automaton, Constraint, Value};
use crate::input::Field;
use crate::kinds::grid::cells::{Cell, Cells, naming_both};
use crate::kinds::grid::genre::Breach;
use crate::kinds::grid::genres::sudoku::word;
use crate::kinds::grid::model::Model;
use crate::kinds::grid::numbers::Numbers;
use crate::kinds::grid::{describe, draw};
use crate::text::{Phrase, Word, Words};

const BULB_RADIUS: f64 = 0.36;
const TUBE_RADIUS: f64 = 0.15;
/// The rim of paper that shows a thermometer against a shaded region.
const RIM: f64 = 0.06;
const RING_RADIUS: f64 = 0.41;
/// How far an arrow's tip is past the middle of its last cell.
const TIP: f64 = 0.36;

pub(super) fn read(reader: &mut Reader) -> Option<()> {
    let [thermometers, arrows] =
        ["thermometers", "arrows"].map(|key| reader.each(key, |it| read_path(reader, it)));
    let (thermometers, arrows) = (thermometers?, arrows?);
    if !thermometers.is_empty() {
        reader.add(Thermometers(thermometers));
    }
    if !arrows.is_empty() {
        reader.add(Arrows(arrows));
    }
    Some(())
}

fn read_path(reader: &Reader, field: Field) -> Option<Vec<Cell>> {
    let named = reader.cells(field)?;
    if named.len() < 2 {
        let fix = "put all its cells in one pair of quotes, as in [\"r1c1 r1c2 r2c3\"]";
        return field.fail("this needs two cells or more", fix);
    }
    for (&(from, before), &(to, word)) in named.iter().zip(&named[1..]) {
        if from.row.abs_diff(to.row) > 1 || from.column.abs_diff(to.column) > 1 {
            let message = format!("`{word}` does not touch `{before}`");
            return field.fail_at(word, message, "name every cell on the way, in order");
        }
    }
    Some(named.into_iter().map(|(cell, _)| cell).collect())
}

fn rule(word: Word, path: &[Cell]) -> Phrase {
    naming_both(word, [path[0], path[path.len() - 1]])
}

fn describe_all(word: Word, paths: &[Vec<Cell>], words: &Words) -> Vec<String> {
    paths.iter().map(|path| words.say(word.with("cells", describe::cells(path, words)))).collect()
}

fn centres(path: &[Cell]) -> Vec<Xy> {
    path.iter().map(|&cell| draw::centre(cell)).collect()
}

struct Thermometers(Vec<Vec<Cell>>);

impl Variant for Thermometers {
    fn instructions(&self) -> Vec<Phrase> {
        vec![word::sudoku_thermometer_rules.into()]
    }

    fn constrain(&self, numbers: &Numbers, model: &mut Model) {
        for path in &self.0 {
            let values: Vec<Value> = (1..=numbers.highest[path[0]]).collect();
            let next = |&last: &Value, value| (value > last).then_some(value);
            let rising = Automaton::explore(0, &values, next, |_| true);
            let rises = Constraint::Sequence(numbers.variables(path), rising);
            model.clue(rule(word::sudoku_thermometer_rises, path), path.clone(), [rises]);
        }
    }

    fn check(&self, _: &Numbers, filled: &Cells<Value>) -> Result<(), Breach> {
        for path in &self.0 {
            if let Some(pair) = path.windows(2).find(|pair| filled[pair[0]] >= filled[pair[1]]) {
                let rule = rule(word::sudoku_thermometer_rises, path);
                return Err(Breach { cells: vec![pair[1], pair[0]], rule });
            }
        }
        Ok(())
    }

    fn draw(&self, layers: &mut Layers) {
        for (role, rim) in [(Role::Paper, RIM), (Role::Shade, 0.0)] {
            for points in self.0.iter().map(|path| centres(path)) {
                layers.under.push(Mark::circle(role, points[0], BULB_RADIUS + rim));
                for (&from, &to) in points.iter().zip(&points[1..]) {
                    // Shapes that overlap must turn the way that circles do, or they leave holes.
                    let left = (to - from).unit().left() * (TUBE_RADIUS + rim);
                    let tube =
                        Mark::polygon(role, [from - left, to - left, to + left, from + left]);
                    layers.under.extend([tube, Mark::circle(role, to, TUBE_RADIUS + rim)]);
                }
            }
        }
    }

    fn describe(&self, words: &Words) -> Vec<String> {
        describe_all(word::sudoku_thermometer, &self.0, words)
    }
}

struct Arrows(Vec<Vec<Cell>>);

impl Variant for Arrows {
    fn instructions(&self) -> Vec<Phrase> {
        vec![word::sudoku_arrow_rules.into()]
    }

    fn constrain(&self, numbers: &Numbers, model: &mut Model) {
        for path in &self.0 {
            let values: Vec<Value> = (1..=numbers.highest[path[0]]).collect();
            // The state is what is left of the number in the ring, once that has been read.
            let next = |left: &Option<Value>, value| match left {
                None => Some(Some(value)),
                Some(left) => left.checked_sub(value).map(Some),
            };
            let adding = Automaton::explore(None, &values, next, |&left| left == Some(0));
            let adds = Constraint::Sequence(numbers.variables(path), adding);
            model.clue(rule(word::sudoku_arrow_adds, path), path.clone(), [adds]);
        }
    }

    fn check(&self, _: &Numbers, filled: &Cells<Value>) -> Result<(), Breach> {
        let sum = |cells: &[Cell]| cells.iter().map(|&cell| u32::from(filled[cell])).sum::<u32>();
        match self.0.iter().find(|path| sum(&path[..1]) != sum(&path[1..])) {
            Some(path) => {
                Err(Breach { cells: path.clone(), rule: rule(word::sudoku_arrow_adds, path) })
            }
            None => Ok(()),
        }
    }

    fn draw(&self, layers: &mut Layers) {
        for mut points in self.0.iter().map(|path| centres(path)) {
            let (ring, last) = (points[0], points.len() - 1);
            let way = (points[last] - points[last - 1]).unit();
            points[0] = ring + (points[1] - ring).unit() * RING_RADIUS;
            let tip = points[last] + way * TIP;
            points[last] = tip;
            let barb = |side: f64| tip - way * 0.15 + way.left() * (0.15 * side);
            layers.guides.extend([
                Mark::circle(Role::Guide, ring, RING_RADIUS),
                Mark::line(Role::Guide, points),
                Mark::line(Role::Guide, [barb(1.0), tip, barb(-1.0)]),
            ]);
        }
    }

    fn describe(&self, words: &Words) -> Vec<String> {
        describe_all(word::sudoku_arrow, &self.0, words)
    }
}
