//! Diagrams, each drawn at the size at which it is printed, and arranged in rows.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::page::Page;
use crate::diagram::{Mark, Pen, Role, Scene, xy};

const GRADES: u8 = 5;
/// Guesses that are near enough for the usual faces. A wrong one costs only some white space.
const LETTER_IN_EMS: f64 = 0.46;
const STIPULATION_IN_EMS: f64 = 11.5;
const LOWEST_PUZZLE_IN_EMS: f64 = 6.5;

/// What a diagram is for, which decides its size.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// The position of a puzzle.
    Main,
    /// A position among the words of a solution.
    Aside,
    Problem,
    /// One moment of a line of play.
    Strip,
    Legend,
}

/// What shares a page with the diagrams.
#[derive(Clone, Copy)]
pub struct Company {
    /// Of a puzzle's prose.
    pub letters: f64,
    /// Further lines of that puzzle.
    pub lines: f64,
    /// The longest word of any caption, in ems.
    pub caption: f64,
}

#[derive(Serialize)]
pub struct Picture {
    /// An index into `figures.json`.
    figure: usize,
    pub width: f64,
    pub height: f64,
    alt: String,
    /// Printed on its side, because it is too long for the page.
    turned: bool,
}

#[derive(Serialize)]
pub struct Gallery {
    columns: usize,
    pictures: Vec<Picture>,
}

pub struct Pictures {
    page: Page,
    font: String,
    /// Each drawing once, with its index.
    drawn: HashMap<String, usize>,
}

impl Pictures {
    pub fn new(page: Page, font: &str) -> Self {
        Self { page, font: font.into(), drawn: HashMap::new() }
    }

    pub fn json(&self) -> String {
        let mut drawings: Vec<_> = self.drawn.iter().collect();
        drawings.sort_by_key(|(_, index)| **index);
        drawings.into_iter().map(|(svg, _)| svg.as_str()).collect::<serde_json::Value>().to_string()
    }

    /// Scenes with their descriptions, all at one scale, and as many to a row as stay legible.
    pub fn gallery(
        &mut self,
        scenes: &[(Scene, String)],
        purpose: Purpose,
        company: Company,
    ) -> Gallery {
        let page = self.page;
        let most = |measure: &dyn Fn(&Scene) -> f64| {
            scenes.iter().map(|(scene, _)| measure(scene)).fold(f64::EPSILON, f64::max)
        };
        let (width, height) = (most(&|scene| scene.size().x), most(&|scene| scene.size().y));
        // The least and most ems to a unit of the scene, and the most diagrams in a row.
        let (least, largest, in_a_row) = match purpose {
            Purpose::Main => (1.3, 2.8, 2),
            Purpose::Aside => (1.2, 1.55, 2),
            Purpose::Problem => (1.25, 2.2, 4),
            Purpose::Strip => (0.86, 1.4, 6),
            Purpose::Legend => (1.2, 1.2, 1),
        };
        let gap = 1.1 * page.size;
        let narrowest = page.small
            * match purpose {
                Purpose::Problem => STIPULATION_IN_EMS,
                _ => company.caption.min(STIPULATION_IN_EMS) - 0.5,
            };
        let fitting = |scale: f64| {
            ((page.text_width + gap) / ((scale * width).max(narrowest) + gap)) as usize
        };
        let essential = most(&|scene| scene.least_scale(page.smallest, false));
        let lettered = most(&|scene| scene.least_scale(page.smallest, true));
        // A strip gives up the names of its points rather than grow large.
        let is_bare = purpose == Purpose::Strip && fitting(lettered) < 3;
        let needed = (least * page.size.min(13.0)).max(if is_bare { essential } else { lettered });
        let mut columns = fitting(needed).clamp(1, in_a_row).min(scenes.len().max(1));
        if purpose != Purpose::Problem {
            // As few rows, but fuller.
            columns = scenes.len().div_ceil(scenes.len().div_ceil(columns).max(1)).max(1);
        }
        let across = (page.text_width + gap) / columns as f64 - gap;
        let as_the_text = 1.15 * page.size / most(&Scene::largest_type);
        let largest = (largest * page.size).min(as_the_text).min(across / width);
        let room = match purpose {
            Purpose::Main => {
                let least = (needed * height).max(LOWEST_PUZZLE_IN_EMS * page.size);
                self.room_in_puzzle(
                    least,
                    largest * height,
                    scenes.len().div_ceil(columns),
                    company,
                )
            }
            Purpose::Problem => {
                self.room_in_grid((needed * height).max(narrowest * height / width * 0.8))
            }
            _ => 0.22 * page.text_height,
        };
        let wanted = largest.min(room / height).max(needed);
        let tallest =
            page.text_height - if purpose == Purpose::Main { 8.0 } else { 4.0 } * page.line;
        let upright = (across / width).min(tallest / height);
        let sideways = (across / height).min(tallest / width);
        let vital = if purpose == Purpose::Strip { essential } else { lettered };
        let turned = upright < vital && sideways >= vital;
        let scale = if turned { vital } else { wanted.min(upright) };
        let draw =
            |(scene, alt): &(Scene, String)| Picture { turned, ..self.draw(scene, alt, scale) };
        Gallery { columns, pictures: scenes.iter().map(draw).collect() }
    }

    /// The height at which a puzzle fills half a page, or else a whole one: anything between
    /// leaves a gap that the next puzzle is too tall for.
    fn room_in_puzzle(&self, least: f64, most: f64, rows: usize, company: Company) -> f64 {
        let page = self.page;
        let lines = company.letters * LETTER_IN_EMS * page.size / page.text_width + company.lines;
        let room = |share: f64| (share * page.text_height - lines * page.line) / rows.max(1) as f64;
        let is_whole = room(0.52) < least && most > room(0.75);
        least.max(if is_whole { room(0.97).min(0.48 * page.text_height) } else { room(0.52) })
    }

    /// The height at which a whole number of rows of problems fills a page.
    fn room_in_grid(&self, least: f64) -> f64 {
        let (caption, gap) = (2.5 * self.page.small, 1.9 * self.page.small);
        let tall = self.page.text_height + gap;
        tall / (tall / (least + caption + gap)).floor().max(1.0) - caption - gap
    }

    /// As large as fits in a box.
    pub fn fitted(&mut self, scene: &Scene, alt: &str, width: f64, height: f64) -> Picture {
        self.draw(scene, alt, (width / scene.size().x).min(height / scene.size().y))
    }

    /// A row of dots, of which `grade` are filled.
    pub fn grade(&mut self, grade: u8, alt: &str) -> Picture {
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

    fn draw(&mut self, scene: &Scene, alt: &str, scale: f64) -> Picture {
        let pen = Pen {
            scale,
            // A hair more than the least, which rounding must not undercut.
            thinnest_line: self.page.thinnest + 0.005,
            smallest_type: self.page.smallest,
            font_family: format!("'{}'", self.font.replace('\'', "")),
        };
        let drawing = pen.draw(scene, "");
        let next = self.drawn.len();
        Picture {
            figure: *self.drawn.entry(drawing.svg).or_insert(next),
            width: drawing.width,
            height: drawing.height,
            alt: alt.into(),
            turned: false,
        }
    }
}
