//! A scene as SVG, at the size at which it will be seen, so that no line or label is scaled
//! below what a printer accepts.

use std::fmt::Write;

use svg::Node;
use svg::node::element::{Group, Path, SVG, Text, Use};

use super::artwork::{Artwork, SIDE};
use super::{Lettering, Mark, Primitive, Role, Scene, Xy};

const INK: &str = "#000";
const PAPER: &str = "#fff";
const GUIDE: &str = "#999";
/// A point whose circle is too small to hold its name is drawn as a dot, at this fraction of its
/// size.
const UNNAMED_STATION: f64 = 0.3;

/// How to draw. Lengths are in the SVG's own units: points for print, pixels for the web.
#[derive(Debug, Clone)]
pub struct Pen {
    /// The length of one unit of the scene.
    pub scale: f64,
    pub thinnest_line: f64,
    /// Text is enlarged to this size if there is room. If there is not, optional text is left out.
    pub smallest_type: f64,
    pub font_family: String,
}

#[derive(Debug, Clone)]
pub struct Drawing {
    pub svg: String,
    pub width: f64,
    pub height: f64,
}

fn rounded(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}

impl Pen {
    /// The `viewBox` of a scene: left, top, width and height.
    pub fn view(&self, scene: &Scene) -> [f64; 4] {
        let (corner, size) = (scene.corners.0, scene.size());
        [corner.x, corner.y, size.x, size.y].map(|length| self.length(length))
    }

    pub fn length(&self, units: f64) -> f64 {
        rounded(units * self.scale)
    }

    /// `description` is the picture's text alternative.
    pub fn draw(&self, scene: &Scene, description: &str) -> Drawing {
        let [left, top, width, height] = self.view(scene);
        let mut document = SVG::new()
            .set("viewBox", (left, top, width, height))
            .set("width", width)
            .set("height", height)
            .set("role", "img")
            .set("aria-label", printable(description))
            .set("font-family", printable(&self.font_family))
            .set("text-anchor", "middle")
            .set("stroke-linejoin", "round")
            .set("stroke-linecap", "round");
        scene.artworks().into_iter().for_each(|artwork| document.append(artwork.definition()));
        let backdrop = self.backdrop_nodes(scene);
        for node in
            backdrop.into_iter().chain(scene.marks.iter().filter_map(|mark| self.node(&[mark])))
        {
            document.append(node);
        }
        Drawing { svg: document.to_string(), width, height }
    }

    /// The elements of a scene's backdrop and then of each mark, to go inside a drawing's root.
    pub fn fragments(&self, scene: &Scene) -> Vec<String> {
        let backdrop = self.backdrop_nodes(scene).iter().map(ToString::to_string).collect();
        let marks = scene.marks.iter().filter_map(|mark| Some(self.node(&[mark])?.to_string()));
        std::iter::once(backdrop).chain(marks).collect()
    }

    fn backdrop_nodes(&self, scene: &Scene) -> Vec<Box<dyn Node>> {
        let is_text = |mark: &Mark| matches!(mark.primitive, Primitive::Text(_));
        let is_named = scene.least_scale(self.smallest_type, true) <= self.scale + 1e-6;
        let drawn = |mark: &Mark| match mark.primitive {
            Primitive::Circle(centre, radius) if mark.role == Role::Station && !is_named => {
                Some(Mark::circle(Role::Ink, centre, radius * UNNAMED_STATION))
            }
            // Either all the points are named or none is, because a mixture would confuse the
            // reader.
            Primitive::Text(Lettering { optional: true, .. }) if !is_named => None,
            _ => Some(mark.clone()),
        };
        let backdrop: Vec<Mark> = scene.backdrop.iter().filter_map(drawn).collect();
        let runs = backdrop.chunk_by(|a, b| a.role == b.role && is_text(a) == is_text(b));
        runs.filter_map(|run| self.node(&run.iter().collect::<Vec<_>>())).collect()
    }

    /// One element for marks that share a role, and are all lettering or all shapes.
    fn node(&self, marks: &[&Mark]) -> Option<Box<dyn Node>> {
        let role = marks[0].role;
        let (mut texts, mut data, mut heads) = (Vec::new(), String::new(), String::new());
        for mark in marks {
            match &mark.primitive {
                Primitive::Text(lettering) => texts.extend(self.text(lettering, role)),
                Primitive::Artwork(centre, reach, artwork) => {
                    return Some(Box::new(self.artwork(artwork, *centre, *reach)));
                }
                Primitive::Circle(centre, radius) => data += &self.circle(*centre, *radius),
                Primitive::Polygon(corners) => data += &(self.polyline(corners) + "Z"),
                Primitive::Line(points) => data += &self.polyline(points),
                Primitive::Arrow(points) => {
                    let (shaft, head) = self.arrow(points);
                    data += &self.polyline(&shaft);
                    heads += &(self.polyline(&head) + "Z");
                }
            }
        }
        if !texts.is_empty() {
            return Some(Box::new(
                texts.into_iter().fold(self.painted(Group::new(), role), Group::add),
            ));
        }
        if data.is_empty() {
            return None;
        }
        let path = Path::new().set("d", data.clone());
        if role != Role::Move {
            return Some(Box::new(self.painted(path, role)));
        }
        let rim = Path::new()
            .set("d", data + &heads)
            .set("class", "rim")
            .set("fill", "none")
            .set("stroke", PAPER)
            .set(
                "stroke-width",
                rounded(self.line_width(role) + 2.0 * self.line_width(Role::Line)),
            );
        let mut group = Group::new().add(rim).add(self.painted(path, role));
        if !heads.is_empty() {
            group.append(
                self.painted(Path::new().set("d", heads), role)
                    .set("class", "head")
                    .set("fill", INK),
            );
        }
        Some(Box::new(group))
    }

    fn line_width(&self, role: Role) -> f64 {
        let thin = self.thinnest_line.max(0.026 * self.scale);
        let width = match role {
            Role::Bold => (0.07 * self.scale).max(1.6 * thin),
            Role::Border => (0.08 * self.scale).max(2.3 * thin),
            Role::Guide => (0.05 * self.scale).max(1.4 * thin),
            Role::Trail => (0.24 * self.scale).max(2.0 * thin),
            Role::Move => (0.07 * self.scale).max(1.5 * thin),
            _ => thin,
        };
        (width * 100.0).ceil() / 100.0
    }

    /// The class lets a style sheet recolour marks by their role. The attributes give the colours
    /// when there is no style sheet.
    fn painted<N: Node>(&self, mut node: N, role: Role) -> N {
        let (class, fill, outlined) = match role {
            Role::Line => ("line", "none", true),
            Role::Bold | Role::Border => ("bold", "none", true),
            Role::Guide | Role::Trail => ("guide", "none", true),
            Role::Dashed => ("dashed", "none", true),
            Role::Move => ("move", "none", true),
            Role::Shade => ("shade", "#d4d4d4", false),
            Role::Station => ("station", PAPER, true),
            Role::White => ("white", PAPER, true),
            Role::Grey => ("grey", "#b4b4b4", true),
            Role::Black => ("black", INK, true),
            Role::Ink | Role::Upward => ("ink", INK, false),
            Role::Given => ("ink given", INK, false),
            Role::Paper => ("paper", PAPER, false),
        };
        node.assign("class", class);
        node.assign("fill", fill);
        if outlined {
            node.assign("stroke", if class == "guide" { GUIDE } else { INK });
            node.assign("stroke-width", self.line_width(role));
        }
        if role == Role::Given {
            node.assign("font-weight", "bold");
        }
        if role == Role::Dashed {
            node.assign("stroke-dasharray", rounded(2.5 * self.line_width(role)));
        }
        node
    }

    fn text(&self, lettering: &Lettering, role: Role) -> Option<Text> {
        let room = lettering.room * self.scale;
        let fits = room + 1e-6 >= self.smallest_type;
        let size = if fits { (lettering.size * self.scale).max(self.smallest_type) } else { room };
        (fits || !lettering.optional).then(|| {
            let (x, y) = (self.length(lettering.centre.x), self.length(lettering.centre.y));
            let text = Text::new(printable(&lettering.text))
                .set("x", x)
                .set("y", rounded(lettering.centre.y * self.scale + 0.32 * size))
                .set("font-size", (size * 100.0).ceil() / 100.0);
            match role {
                Role::Upward => text.set("transform", format!("rotate(-90 {x} {y})")),
                _ => text,
            }
        })
    }

    /// Refers to the picture's definition.
    fn artwork(&self, artwork: &Artwork, centre: Xy, reach: f64) -> Use {
        let (left, top) = (self.length(centre.x - reach), self.length(centre.y - reach));
        let factor = self.length(2.0 * reach) / SIDE;
        Use::new()
            .set("href", format!("#{}", artwork.id()))
            .set("transform", format!("translate({left} {top}) scale({factor:.4})"))
    }

    fn polyline(&self, points: &[Xy]) -> String {
        let mut data = String::new();
        for point in points {
            let command = if data.is_empty() { 'M' } else { ' ' };
            let _ = write!(data, "{command}{} {}", self.length(point.x), self.length(point.y));
        }
        data
    }

    fn circle(&self, centre: Xy, radius: f64) -> String {
        let (x, y, r) =
            (self.length(centre.x - radius), self.length(centre.y), self.length(radius));
        let across = 2.0 * r;
        format!("M{x} {y}a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0-{across} 0Z")
    }

    /// The shaft, stopped inside the head, and the head's three corners.
    fn arrow(&self, points: &[Xy]) -> (Vec<Xy>, [Xy; 3]) {
        let length = (4.0 * self.line_width(Role::Move) / self.scale).clamp(0.28, 0.48);
        let tip = points[points.len() - 1];
        let behind = points.iter().rposition(|&point| (tip - point).length() > length).unwrap_or(0);
        let back = (points[behind] - tip).unit() * length;
        let mut shaft = points[..=behind].to_vec();
        shaft.push(tip + back);
        (shaft, [tip, tip + back + back.left() * 0.42, tip + back - back.left() * 0.42])
    }
}

/// The svg crate escapes markup, but lets through characters that XML forbids.
fn printable(text: &str) -> String {
    let forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.chars().map(|c| if forbidden(c) { ' ' } else { c }).collect()
}
