//! The board of a short form: its points, their symmetries, and their names in rules.

use super::form::Symmetry;
use crate::boards::{self, Chart, Geometry, Node, Setting, Surface, USUAL_MARGIN};
use crate::diagram::{Scene, Xy};
use crate::engines::bits::Bits;
use crate::expression::exact::is_a_name;
use crate::input::{Field, Table};
use crate::text::fixed_words;

fixed_words! {
    board_rotation = "turning the board";
    board_reflection = "reflecting the board";
    board_of_points = "A board of {count} points.";
    board_of_squares = "A board of {count} squares.";
}

/// The keys of a table that also describes a board.
macro_rules! board_keys {
    ($($own:expr),* $(,)?) => {{
        const B: &[$crate::input::Key; 8] = $crate::boards::KEYS.as_array().unwrap();
        $crate::kinds::model::forms::form::keys![B[0], B[1], B[2], B[3], B[4], B[5], B[6], B[7], $($own),*]
    }};
}
pub(super) use board_keys;

/// A rotation or reflection that takes the board to itself.
#[derive(Clone)]
pub struct Turn {
    pub images: Vec<usize>,
    is_reflection: bool,
}

impl Turn {
    pub fn of(&self, points: Bits) -> Bits {
        points.iter().map(|point| self.images[point]).collect()
    }
}

#[derive(Clone)]
pub struct Ground {
    pub geometry: Geometry,
    pub chart: Chart,
    pub turns: Vec<Turn>,
    one_colour: bool,
}

impl Ground {
    /// `on_a_grid` is how a board of rows and columns is drawn if it has no lines and no `look`.
    pub fn read(table: Table, on_a_grid: Surface) -> Option<Self> {
        let geometry = boards::read(table)?;
        table.field().at_most(Bits::CAPACITY, geometry.len(), "points")?;
        let usual = match geometry.layout {
            _ if geometry.is_grid() && geometry.lines.is_empty() => on_a_grid,
            boards::Layout::Size => Surface::Lines,
            _ => Surface::Named,
        };
        let surface = table.or("look", usual, |look| Surface::read(look, &geometry))?;
        Some(Self { one_colour: table.has("only"), ..Self::new(geometry, surface) })
    }

    pub fn new(geometry: Geometry, surface: Surface) -> Self {
        let chart = Chart::new(&geometry, surface);
        let turns = turns(&geometry, &chart.centres[..geometry.len()]);
        Self { geometry, chart, turns, one_colour: false }
    }

    pub fn len(&self) -> usize {
        self.geometry.len()
    }

    pub fn all(&self) -> Bits {
        (0..self.len()).collect()
    }

    pub fn at(&self, point: usize) -> Xy {
        self.chart.centres[point]
    }

    pub fn name(&self, point: usize) -> &str {
        self.geometry.name(point as Node)
    }

    pub fn names(&self, points: Bits) -> Vec<String> {
        points.iter().map(|point| self.name(point).into()).collect()
    }

    pub fn point(&self, field: Field, word: &str) -> Option<usize> {
        field.name_in(word, &self.geometry.names, "a point of the board")
    }

    pub fn points(&self, field: Field) -> Option<Bits> {
        Some(field.each_word(|word| self.point(field, word))?.into_iter().collect())
    }

    /// One for each of `turns`.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |turn: &Turn| match turn.is_reflection {
            true => Symmetry { name: "reflection", word: word::board_reflection },
            false => Symmetry { name: "rotation", word: word::board_rotation },
        };
        self.turns.iter().map(symmetry).collect()
    }

    /// Each point's number by its name, and on a grid the `column` and `row` of each.
    pub fn values(&self) -> Vec<(String, String)> {
        let numbered = self.geometry.names.iter().zip(1..).filter_map(|(name, number)| {
            let spellings = [name.clone(), format!("point_{name}")];
            Some((spellings.into_iter().find(|it| is_a_name(it))?, format!("{number}")))
        });
        let places = &self.geometry.coordinates[..self.len()];
        let list = |name: &str, part: fn(&(f64, f64)) -> f64| {
            let items: Vec<String> = places.iter().map(|it| part(it).to_string()).collect();
            (name.to_owned(), format!("[{}]", items.join(", ")))
        };
        let lists = [list("column", |it| it.0), list("row", |it| it.1)];
        numbered.chain(lists.into_iter().filter(|_| self.geometry.is_grid())).collect()
    }

    pub fn scene(&self) -> Scene {
        let setting = Setting {
            margin: USUAL_MARGIN,
            shows_listed_lines: true,
            has_blocks: false,
            one_colour: self.one_colour,
        };
        boards::empty_board(&self.chart, &self.geometry, &setting)
    }

    pub fn description(&self, words: &crate::text::Words) -> String {
        let has_cells = self.chart.surface.has_cells();
        let word = if has_cells { word::board_of_squares } else { word::board_of_points };
        words.say(word.with("count", self.len()))
    }
}

/// Twice the area of a triangle, which is negative if its corners go the other way round.
pub fn signed_area([a, b, c]: [Xy; 3]) -> f64 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/// Positive if `images` turns the points, negative if it reflects them, and zero for a line.
pub fn sense_of(places: &[Xy], images: &[usize]) -> f64 {
    let farthest = |distance: &dyn Fn(usize) -> f64| {
        (0..places.len()).max_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    };
    let second = farthest(&|point| (places[point] - places[0]).length());
    let area = |corners: [usize; 3]| signed_area(corners.map(|it| places[it]));
    let corners = [0, second, farthest(&|point| area([0, second, point]).abs())];
    area(corners) * area(corners.map(|it| images[it]))
}

fn turns(geometry: &Geometry, centres: &[Xy]) -> Vec<Turn> {
    let mut turns = Vec::new();
    for map in boards::isometries(geometry).into_iter().skip(1) {
        let images: Vec<usize> = map.into_iter().map(usize::from).collect();
        let sense = sense_of(centres, &images);
        // To reverse a single row is both to turn it and to reflect it.
        let sorts = [(false, sense > -boards::CLOSE), (true, sense < boards::CLOSE)];
        let sorts = sorts.into_iter().filter(|sort| sort.1);
        turns
            .extend(sorts.map(|(is_reflection, _)| Turn { images: images.clone(), is_reflection }));
    }
    turns.sort_by_key(|turn| turn.is_reflection);
    turns
}
