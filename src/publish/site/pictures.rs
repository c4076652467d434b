//! Scenes as fragments of SVG. Positions have most of their marks in common, so each mark is
//! drawn once, and written once on a page.

use std::fmt::Write;
use std::rc::Rc;

use minijinja::{Error, Value};
use rustc_hash::FxHashMap;

use super::pages::escaped;
use crate::book::Figure;
use crate::diagram::{self, Mark, Pen, Scene};

/// Templates leave these, which no author can forge, for text is always escaped.
const OPENING: &str = "<puzzlebook-figure ";
const CLOSING: &str = "</puzzlebook-figure>";

pub struct Picture {
    /// Left, top, width and height.
    pub view: [f64; 4],
    pub fragments: Vec<Rc<str>>,
}

impl Picture {
    pub fn view_box(&self) -> String {
        let [left, top, width, height] = self.view;
        format!("{left} {top} {width} {height}")
    }

    /// Pixels for each unit of the view. A small diagram of a large board stays legible.
    fn zoom(&self, size: &str) -> f64 {
        let longer_side = self.view[2].max(self.view[3]);
        match size {
            "icon" => 0.7,
            "small" => (180.0 / longer_side).clamp(0.55, 0.9),
            _ => (440.0 / longer_side).clamp(0.9, 2.0),
        }
    }
}

type Drawn<T> = Vec<(T, Rc<str>)>;

pub struct Artist {
    pub pen: Pen,
    backdrops: Drawn<Vec<Mark>>,
    /// By where they start, which tells most of them apart.
    marks: FxHashMap<(u64, u64), Drawn<Mark>>,
}

/// The templates' `draw(diagram, size)`.
pub fn placeholder(diagram: &Value, size: &str) -> Result<Value, Error> {
    let figure = usize::try_from(diagram.get_attr("figure")?)?;
    let description = escaped(&diagram.get_attr("description")?.to_string());
    let size: String = size.chars().filter(char::is_ascii_alphabetic).collect();
    Ok(Value::from_safe_string(format!("{OPENING}{figure} {size}>{description}{CLOSING}")))
}

fn remembered<T: Clone + PartialEq>(
    drawn: &mut Drawn<T>,
    wanted: &T,
    pen: &Pen,
    scene: impl FnOnce(T) -> Scene,
) -> Rc<str> {
    let index = drawn.iter().position(|(known, _)| known == wanted).unwrap_or_else(|| {
        let svg = pen.fragments(&scene(wanted.clone())).concat().replace('\n', "");
        drawn.push((wanted.clone(), svg.into()));
        drawn.len() - 1
    });
    drawn[index].1.clone()
}

impl Artist {
    pub fn new() -> Self {
        let pen = Pen {
            scale: 40.0,
            thinnest_line: 1.2,
            smallest_type: 12.0,
            font_family: String::new(),
        };
        Self { pen, backdrops: Vec::new(), marks: FxHashMap::default() }
    }

    pub fn picture(&mut self, scene: &Scene) -> Picture {
        let alone = |backdrop| Scene { backdrop, ..Scene::default() };
        let mut fragments =
            vec![remembered(&mut self.backdrops, &scene.backdrop, &self.pen, alone)];
        fragments.extend(scene.marks.iter().map(|mark| self.fragment(mark)));
        fragments.retain(|fragment| !fragment.is_empty());
        Picture { view: self.pen.view(scene), fragments }
    }

    fn fragment(&mut self, mark: &Mark) -> Rc<str> {
        use diagram::Figure::{Arrow, Circle, Line, Polygon, Text};
        let start = match &mark.figure {
            Circle(centre, _) => *centre,
            Text(lettering) => lettering.centre,
            Polygon(points) | Line(points) | Arrow(points) => {
                points.first().copied().unwrap_or_default()
            }
        };
        let drawn = self.marks.entry((start.x.to_bits(), start.y.to_bits())).or_default();
        remembered(drawn, mark, &self.pen, |mark| Scene { marks: vec![mark], ..Scene::default() })
    }

    /// Replaces each placeholder with its diagram.
    pub fn illustrate(&mut self, html: &str, figures: &[Figure]) -> String {
        let mut stretches = html.split(OPENING);
        let mut page = stretches.next().unwrap_or_default().to_owned();
        let read = |stretch| {
            let (placeholder, after) = str::split_once(stretch, CLOSING)?;
            let (figure, rest) = placeholder.split_once(' ')?;
            let (size, description) = rest.split_once('>')?;
            let scene = figures.get(figure.parse::<usize>().ok()?)?.scene();
            Some((self.picture(&scene), size, description, after))
        };
        let diagrams: Vec<_> = stretches.filter_map(read).collect();
        let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
        for fragment in diagrams.iter().flat_map(|(picture, ..)| &picture.fragments) {
            *uses.entry(fragment).or_default() += 1;
        }
        let (mut ids, mut shared) = (FxHashMap::<&str, usize>::default(), String::new());
        for (picture, size, description, after) in &diagrams {
            let [width, height] =
                [2, 3].map(|side| (picture.view[side] * picture.zoom(size)).round());
            let _ = write!(
                page,
                r#"<svg class="diagram" viewBox="{}" width="{width}" height="{height}" role="img" aria-label="{description}">"#,
                picture.view_box()
            );
            for fragment in &picture.fragments {
                if uses[&**fragment] == 1 {
                    page += fragment;
                    continue;
                }
                let next = ids.len();
                let id = ids.entry(fragment).or_insert_with(|| {
                    let _ = write!(shared, r#"<g id="m{next}">{fragment}</g>"#);
                    next
                });
                let _ = write!(page, r##"<use href="#m{id}"/>"##);
            }
            page = page + "</svg>" + after;
        }
        if !shared.is_empty() {
            let shapes = format!(
                r#"<svg class="shapes" width="0" height="0" aria-hidden="true"><defs>{shared}</defs></svg>"#
            );
            page.insert_str(page.rfind("</body>").unwrap_or(page.len()), &(shapes + "\n"));
        }
        page
    }
}
