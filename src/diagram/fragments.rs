//! Scenes as fragments of SVG, for a web page. Positions have most of their marks in common, so
//! each mark is drawn only once.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Artwork, Mark, Pen, Primitive, Scene};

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
}

type Drawn<T> = Vec<(T, Rc<str>)>;

pub struct Artist {
    pub pen: Pen,
    backdrops: Drawn<Vec<Mark>>,
    /// Indexed by the point at which each mark starts, which is different for most of them.
    marks: FxHashMap<(u64, u64), Drawn<Mark>>,
    definitions: FxHashMap<String, Rc<str>>,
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
        let (backdrops, marks, definitions) = Default::default();
        Self { pen, backdrops, marks, definitions }
    }

    pub fn picture(&mut self, scene: &Scene) -> Picture {
        let alone = |backdrop| Scene { backdrop, ..Scene::default() };
        let mut fragments =
            vec![remembered(&mut self.backdrops, &scene.backdrop, &self.pen, alone)];
        fragments.extend(scene.marks.iter().map(|mark| self.fragment(mark)));
        fragments.extend(self.definitions(scene));
        fragments.retain(|fragment| !fragment.is_empty());
        Picture { view: self.pen.view(scene), fragments }
    }

    /// The fragments that draw nothing, and hold the author's pictures for the others to refer to.
    pub fn definitions(&mut self, scene: &Scene) -> Vec<Rc<str>> {
        let definition = |artwork: &Artwork| {
            let written = || artwork.definition().to_string().replace('\n', "").into();
            self.definitions.entry(artwork.id()).or_insert_with(written).clone()
        };
        scene.artworks().into_iter().map(definition).collect()
    }

    fn fragment(&mut self, mark: &Mark) -> Rc<str> {
        use Primitive::{Arrow, Circle, Line, Polygon, Text};
        let start = match &mark.primitive {
            Circle(centre, _) | Primitive::Artwork(centre, ..) => *centre,
            Text(lettering) => lettering.centre,
            Polygon(points) | Line(points) | Arrow(points) => {
                points.first().copied().unwrap_or_default()
            }
        };
        let drawn = self.marks.entry((start.x.to_bits(), start.y.to_bits())).or_default();
        remembered(drawn, mark, &self.pen, |mark| Scene { marks: vec![mark], ..Scene::default() })
    }
}
