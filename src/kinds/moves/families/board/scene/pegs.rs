//! Pegs seen from the side, with their pieces as discs whose width follows their numbers.

use super::appearance::PieceStyle;
use crate::boards::Node;
use crate::diagram::{Mark, Role, Scene, Xy, xy};
use crate::kinds::moves::families::board::route::Route;
use crate::kinds::moves::families::board::rules::{Code, Rules};
use crate::kinds::moves::families::board::state::{EMPTY, State};

const THICKNESS: f64 = 0.56;
const NARROWEST: f64 = 0.9;
/// How much wider each disc is than the next smaller one.
const WIDENING: f64 = 0.3;

pub struct Stand<'a> {
    rules: &'a Rules,
    /// The different numbers that the pieces have, in order.
    sizes: Vec<Option<u32>>,
}

impl<'a> Stand<'a> {
    /// `None` unless the board is one of pegs.
    pub fn of(rules: &'a Rules) -> Option<Self> {
        rules.pegs.first()?;
        let mut sizes: Vec<_> = rules.labels.iter().map(|label| label.number).collect();
        sizes.sort_unstable();
        sizes.dedup();
        Some(Self { rules, sizes })
    }

    fn width(&self, code: Code) -> f64 {
        let number = self.rules.label(code).number;
        NARROWEST + WIDENING * self.sizes.partition_point(|&size| size < number) as f64
    }

    /// The distance from one peg to the next.
    fn pitch(&self) -> f64 {
        NARROWEST + WIDENING * self.sizes.len() as f64 + 0.1
    }

    /// The base is at y = 0.
    pub fn at(&self, point: Node) -> Xy {
        let (column, level) = self.rules.geometry.coordinates[point as usize];
        xy((column - 0.5) * self.pitch(), (0.5 - level) * THICKNESS)
    }

    fn height(&self) -> f64 {
        let levels = self.rules.pegs.iter().map(|peg| peg.points.len()).max().unwrap_or(0);
        levels as f64 * THICKNESS + 0.2
    }

    pub fn scene(&self, styles: &[PieceStyle], state: &State, next: Option<&Route>) -> Scene {
        let (rules, height) = (self.rules, self.height());
        let width = self.pitch() * rules.pegs.len() as f64;
        let mut backdrop = vec![Mark::line(Role::Bold, [xy(0.0, 0.0), xy(width, 0.0)])];
        for peg in &rules.pegs {
            let (x, top) = (self.at(peg.points[0]).x, peg.points.len() as f64 * THICKNESS + 0.2);
            backdrop.push(Mark::line(Role::Bold, [xy(x, 0.0), xy(x, -top)]));
            backdrop.push(Mark::text(Role::Ink, xy(x, 0.5), &peg.name, 0.5, self.pitch() - 0.1));
        }
        let mut marks = Vec::new();
        for point in rules.geometry.points().filter(|&point| state.at(point) != EMPTY) {
            marks.extend(self.disc(styles, state.at(point), point));
        }
        if let Some([from, to]) = next.map(|route| &route.stops[..]) {
            let (from, to, above) = (self.at(*from), self.at(*to), -height - 0.35);
            let start = from - xy(0.0, THICKNESS / 2.0);
            marks.push(Mark::arrow([start, xy(from.x, above), xy(to.x, above), to]));
        }
        Scene { corners: (xy(-0.1, -height - 0.6), xy(width + 0.1, 0.95)), backdrop, marks }
    }

    pub fn disc(&self, styles: &[PieceStyle], code: Code, point: Node) -> Vec<Mark> {
        let (label, at) = (self.rules.label(code), self.at(point));
        let (style, half) = (&styles[label.kind], xy(self.width(code), THICKNESS) * 0.5);
        let tone = style.look.tone;
        let mut marks = vec![Mark::rectangle(tone.role(), at - half, at + half)];
        let text = Mark::text(tone.contrast(), at, &label.name, 0.42, 0.5);
        // A disc's width tells its number, so a small diagram can do without.
        let text = if label.number.is_some() { text.optional() } else { text };
        marks.extend(style.labelled.then_some(text));
        marks
    }

    pub fn for_page(&self) -> serde_json::Value {
        serde_json::json!({ "pitch": self.pitch(), "height": self.height() })
    }
}
