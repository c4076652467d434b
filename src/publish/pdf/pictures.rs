//! Diagrams, each drawn at the size at which it is printed, and arranged in rows.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::page::Page;
use super::printer::LARGE_PRINT;
use crate::diagram::{Mark, Pen, Role, Scene, xy};
use crate::publish::CREATOR;

/// The height that is kept on each page of a set for the name of its game, in lines of small type.
const HEAD_OF_A_SET: f64 = 3.0;
const GRADES: u8 = 5;
const SHORT_STRIP: usize = 8;
/// A diagram's column is widened to fit its caption, between these two widths in ems.
const NUMBER_AND_GRADE: f64 = 7.0;
const WIDEST_CAPTION: f64 = 11.5;
/// The shares of a page's height that a puzzle's diagram usually takes, and takes at most.
const USUAL_SHARE: f64 = 0.33;
const LARGEST_SHARE: f64 = 0.52;
/// A diagram may shrink to this fraction of its usual minimum size, if its names still fit.
const SQUEEZED: f64 = 0.85;
/// The ratio between one size of a puzzle's diagram and the next.
const STEP: f64 = 1.07;

/// What a diagram is for, which decides its size.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiagramPurpose {
    /// The position of a puzzle.
    Main,
    /// A position among the words of a solution.
    Aside,
    Problem,
    /// One moment of a line of play.
    Strip,
    Legend,
}

#[derive(Serialize)]
pub struct SizedDiagram {
    /// An index into `figures.json`.
    figure: usize,
    pub width: f64,
    pub height: f64,
    alt: String,
    /// Printed on its side, because it is too long for the page.
    pub turned: bool,
    /// The longest name of a point, if the reader needs the names but the diagram is too small for
    /// them.
    unnamed: Option<String>,
    /// For a puzzle's main diagram: `figure`, `width` and `height` at each size that it may have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sizes: Vec<(usize, f64, f64)>,
}

#[derive(Serialize)]
pub struct Gallery {
    columns: usize,
    pictures: Vec<SizedDiagram>,
    /// Which of their `sizes` the pictures have.
    #[serde(skip_serializing_if = "Option::is_none")]
    usual: Option<usize>,
}

pub struct Illustrator {
    page: Page,
    font: String,
    /// Each drawing once, with its index.
    drawn: HashMap<String, usize>,
}

impl Illustrator {
    pub fn new(page: Page, font: &str) -> Self {
        Self { page, font: font.into(), drawn: HashMap::new() }
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn json(&self) -> String {
        let mut drawings: Vec<_> = self.drawn.iter().collect();
        drawings.sort_by_key(|(_, index)| **index);
        let drawings = drawings.into_iter().map(|(svg, _)| svg.as_str());
        drawings.chain([CREATOR]).collect::<serde_json::Value>().to_string()
    }

    /// Scenes with their descriptions, all at one scale, and as many to a row as stay legible.
    /// `caption` is the longest part of a caption that is not to be broken, in ems.
    pub fn gallery(
        &mut self,
        scenes: &[(Scene, String)],
        purpose: DiagramPurpose,
        caption: f64,
    ) -> Gallery {
        let page = self.page;
        let most = |measure: &dyn Fn(&Scene) -> f64| {
            scenes.iter().map(|(scene, _)| measure(scene)).fold(f64::EPSILON, f64::max)
        };
        let (width, height) = (most(&|scene| scene.size().x), most(&|scene| scene.size().y));
        // The least and most ems to a unit of the scene, and the most diagrams in a row.
        let (least, largest, in_a_row) = match purpose {
            DiagramPurpose::Main => (1.3, 2.8, 2),
            DiagramPurpose::Aside => (1.2, 1.55, 2),
            DiagramPurpose::Problem => (1.25, 2.2, 4),
            DiagramPurpose::Strip => (0.86, 1.4, 6),
            DiagramPurpose::Legend => (1.2, 1.2, 1),
        };
        let gap = 1.1 * page.size;
        let narrowest = page.small
            * match purpose {
                DiagramPurpose::Problem => caption.clamp(NUMBER_AND_GRADE, WIDEST_CAPTION),
                _ => caption.min(WIDEST_CAPTION) - 0.5,
            };
        let fitting = |scale: f64| {
            ((page.text_width + gap) / ((scale * width).max(narrowest) + gap)) as usize
        };
        let essential = most(&|scene| scene.least_scale(page.smallest, false));
        let lettered = most(&|scene| scene.least_scale(page.smallest, true));
        // A strip leaves out the names of its points if they would make it too large. A long strip
        // does so sooner.
        let is_long = scenes.len() > SHORT_STRIP && page.smallest < LARGE_PRINT;
        let is_bare =
            purpose == DiagramPurpose::Strip && fitting(lettered) < 2 + usize::from(is_long);
        let needed = (least * page.size.min(13.0)).max(if is_bare { essential } else { lettered });
        let mut columns = fitting(needed).clamp(1, in_a_row).min(scenes.len().max(1));
        if purpose != DiagramPurpose::Problem {
            // Keep the number of rows, but share the diagrams evenly among them.
            columns = scenes.len().div_ceil(scenes.len().div_ceil(columns).max(1)).max(1);
        }
        let across = (page.text_width + gap) / columns as f64 - gap;
        let as_the_text = 1.15 * page.size / most(&Scene::largest_type);
        let largest = (largest * page.size).min(as_the_text).min(across / width);
        let room = match purpose {
            DiagramPurpose::Main => USUAL_SHARE * page.text_height,
            DiagramPurpose::Problem => {
                self.room_in_grid((needed * height).max(narrowest * height / width * 0.8))
            }
            _ => 0.22 * page.text_height,
        };
        let wanted = largest.min(room / height).max(needed);
        let tallest =
            page.text_height - if purpose == DiagramPurpose::Main { 8.0 } else { 4.0 } * page.line;
        let upright = (across / width).min(tallest / height);
        let sideways = (across / height).min(tallest / width);
        let vital = if purpose == DiagramPurpose::Strip { essential } else { lettered };
        let turned = upright < vital && sideways >= vital;
        let scale = if turned { vital } else { wanted.min(upright) };
        let mut scales = Vec::new();
        if purpose == DiagramPurpose::Main {
            let most = largest.min(LARGEST_SHARE * page.text_height / height);
            scales = if turned {
                vec![scale]
            } else {
                ladder(lettered.max(SQUEEZED * needed), scale, most)
            };
        }
        let picture = |(scene, alt): &(Scene, String)| {
            let sized = scales.iter().map(|&scale| self.draw(scene, "", scale));
            let sizes = sized.map(|it| (it.figure, it.width, it.height)).collect();
            let is_unnamed =
                purpose != DiagramPurpose::Strip && (essential..lettered).contains(&scale);
            let unnamed = scene.tightest_name().filter(|_| is_unnamed).map(String::from);
            SizedDiagram { turned, unnamed, sizes, ..self.draw(scene, alt, scale) }
        };
        let pictures = scenes.iter().map(picture).collect();
        Gallery { columns, pictures, usual: scales.iter().position(|&it| it == scale) }
    }

    /// The height at which a whole number of rows of problems fills a page.
    fn room_in_grid(&self, least: f64) -> f64 {
        let (caption, gap) = (2.5 * self.page.small, self.page.problem_gap);
        let tall = self.page.text_height + gap - HEAD_OF_A_SET * self.page.small;
        tall / (tall / (least + caption + gap)).floor().max(1.0) - caption - gap
    }

    /// As large as fits in a box.
    pub fn fitted(&mut self, scene: &Scene, alt: &str, width: f64, height: f64) -> SizedDiagram {
        self.draw(scene, alt, (width / scene.size().x).min(height / scene.size().y))
    }

    /// A row of dots, of which `grade` are filled.
    pub fn grade(&mut self, grade: u8, alt: &str) -> SizedDiagram {
        let dot = |index: u8| {
            let role = if index < grade { Role::Black } else { Role::White };
            Mark::circle(role, xy(f64::from(index), 0.0), 0.3)
        };
        let scene = Scene {
            corners: (xy(-0.5, -0.5), xy(f64::from(GRADES) - 0.5, 0.5)),
            backdrop: (0..GRADES).map(dot).collect(),
            marks: Vec::new(),
        };
        self.draw(&scene, alt, 0.66 * self.page.small)
    }

    pub fn draw(&mut self, scene: &Scene, alt: &str, scale: f64) -> SizedDiagram {
        let pen = Pen {
            scale,
            // Slightly over the minimum, so that rounding cannot take it below.
            thinnest_line: self.page.thinnest + 0.005,
            smallest_type: self.page.smallest,
            font_family: format!("'{}'", self.font.replace('\'', "")),
        };
        let drawing = pen.draw(scene, "");
        let next = self.drawn.len();
        SizedDiagram {
            figure: *self.drawn.entry(drawing.svg).or_insert(next),
            width: drawing.width,
            height: drawing.height,
            alt: alt.into(),
            turned: false,
            unnamed: None,
            sizes: Vec::new(),
        }
    }
}

/// Scales in even steps from about `least` to about `most`, of which `usual` is one.
fn ladder(least: f64, usual: f64, most: f64) -> Vec<f64> {
    let scales = (-12..=12).map(|step| usual * STEP.powi(step));
    scales.filter(|scale| *scale == usual || (least..=most).contains(scale)).collect()
}
