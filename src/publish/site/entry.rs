//! The pages of one puzzle file: the puzzle, its solution, and each of its problems.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use minijinja::value::Serde;
use minijinja::{Value, context};

use super::pages::{Pages, Run, is_light};
use super::pictures::Artist;
use super::pieces::Pieces;
use super::play::{Allowance, Graphs};
use crate::book::{Entry, Figure, Line, Playable};
use crate::game::Position;
use crate::input::Problem;
use crate::publish::Files;
use crate::solver::Budget;

const MOST_IN_A_GRID: usize = 48;
const MOST_SOLUTIONS_ON_A_PAGE: usize = 96;
const MOST_IN_A_STRIP: usize = 64;

pub fn folder_of(entry: &Entry) -> String {
    format!("puzzles/{}/", entry.slug)
}

pub fn page_of(problem_slug: &str) -> String {
    format!("problem-{problem_slug}.html")
}

pub struct EntryPages<'a> {
    pages: &'a Pages<'a>,
    entry: &'a Entry,
    folder: String,
    /// Its chapter and its neighbours.
    place: Value,
}

/// The part of a list that falls in `shown`, if the list is counted from `first`.
fn part(list: &[Value], first: usize, shown: &Range<usize>) -> Vec<Value> {
    let within = |index: usize| index.saturating_sub(first).min(list.len());
    list[within(shown.start)..within(shown.end)].to_vec()
}

fn values<T: serde::Serialize>(items: &[T]) -> Vec<Value> {
    items.iter().map(|item| Serde(item).into()).collect()
}

impl<'a> EntryPages<'a> {
    pub fn of_book(pages: &'a Pages<'a>) -> Vec<Self> {
        let entries: Vec<_> = (pages.model.chapters.iter())
            .flat_map(|chapter| chapter.puzzles.iter().map(move |entry| (chapter, entry)))
            .collect();
        let link = |index: Option<usize>| {
            let (_, entry) = entries.get(index?)?;
            let address = format!("../{}/index.html", entry.slug);
            Some(context! { title => &entry.title, address })
        };
        let placed = entries.iter().enumerate().map(|(index, &(chapter, entry))| {
            let place = context! {
                chapter => Serde(&chapter.title),
                previous => link(index.checked_sub(1)),
                next => link(Some(index + 1)),
            };
            Self { pages, entry, folder: folder_of(entry), place }
        });
        placed.collect()
    }

    pub fn render(&self, budget: &Arc<Budget>) -> Result<Files, Problem> {
        let (entry, artist, mut files) = (self.entry, &mut Artist::new(), Files::new());
        let data = self.data(artist, budget, &mut files);
        let common = context! { entry => Serde(entry), data => Serde(&data), ..self.place.clone() };
        let (asked, problems) = (values(&entry.asked), values(&entry.problems));

        let run = self.run("puzzle", "index", asked.len() + problems.len(), MOST_IN_A_GRID);
        files.extend(self.pages.run(artist, &run, |shown| {
            context! {
                shows_start => self.start().is_some(),
                asked => part(&asked, 0, &shown),
                problems => part(&problems, asked.len(), &shown),
                ..common.clone()
            }
        })?);
        files.extend(self.solution(artist, &common, &problems)?);

        let link = |index: Option<usize>| {
            let problem = entry.problems.get(index?)?;
            let title = self.pages.model.words.say("site_problem", &[("number", &problem.number)]);
            Some(context! { title, address => page_of(&problem.slug) })
        };
        for (index, problem) in problems.into_iter().enumerate() {
            let values = context! {
                problem,
                previous_problem => link(index.checked_sub(1)),
                next_problem => link(Some(index + 1)),
                ..common.clone()
            };
            let name = self.folder.clone() + &page_of(&entry.problems[index].slug);
            files.insert(name.into(), self.pages.page(artist, "problem", &self.folder, values)?);
        }
        Ok(files)
    }

    fn run<'r>(&'r self, template: &'r str, stem: &'r str, items: usize, most: usize) -> Run<'r> {
        Run { template, folder: &self.folder, stem, items, most_on_a_page: most }
    }

    /// A set of problems shows its rules' own start only if something is claimed beside them.
    fn start(&self) -> Option<(usize, &'a Playable)> {
        let is_set = self.entry.results.is_empty() && !self.entry.problems.is_empty();
        let start = self.entry.start.as_ref().filter(|_| !is_set)?;
        Some((start.diagram.figure, &start.play))
    }

    fn lines(&self) -> impl Iterator<Item = &'a Line> + use<'a> {
        self.entry.results.iter().flat_map(|answer| &answer.lines)
    }

    /// Strips stand beside their moves if the page can bear them, or else on pages of their own.
    fn solution(
        &self,
        artist: &mut Artist,
        common: &Value,
        problems: &[Value],
    ) -> Result<Files, Problem> {
        let results = values(&self.entry.results);
        let run = self.run(
            "solution",
            "solution",
            results.len() + problems.len(),
            MOST_SOLUTIONS_ON_A_PAGE,
        );
        let render = |artist: &mut Artist, strips: &BTreeMap<usize, String>| {
            self.pages.run(artist, &run, |shown| {
                context! {
                    results => part(&results, 0, &shown),
                    problems => part(problems, results.len(), &shown),
                    strips => Serde(strips),
                    ..common.clone()
                }
            })
        };
        let mut strips = BTreeMap::new();
        let whole = render(artist, &strips)?;
        if whole.values().all(|page| is_light(page)) {
            return Ok(whole);
        }
        let mut files = Files::new();
        for (line, number) in self.lines().filter(|line| !line.strip.is_empty()).zip(1..) {
            let (stem, strip) = (format!("diagrams{number}"), values(&line.strip));
            let run = self.run("strip", &stem, strip.len(), MOST_IN_A_STRIP);
            files.extend(self.pages.run(artist, &run, |shown| {
                context! { heading => &line.heading, strip => part(&strip, 0, &shown), ..common.clone() }
            })?);
            strips.insert(line.end.figure, format!("{stem}.html"));
        }
        files.extend(render(artist, &strips)?);
        Ok(files)
    }

    /// Writes what the scripts will load. Returns its names, by the figure of each position that
    /// can be played and of each line's end.
    fn data(
        &self,
        artist: &mut Artist,
        budget: &Arc<Budget>,
        files: &mut Files,
    ) -> BTreeMap<usize, String> {
        let (entry, model) = (self.entry, self.pages.model);
        let mut names = BTreeMap::new();
        for line in self.lines().chain(entry.problems.iter().flat_map(|problem| &problem.line)) {
            let mut frames = Pieces::default();
            for diagram in line.steps.iter().map(|step| &step.diagram).chain([&line.end]) {
                let picture =
                    frames.picture(&artist.picture(&model.figures[diagram.figure].scene()));
                frames.add_row(&(picture, &diagram.caption, &diagram.description));
            }
            names.insert(line.end.figure, frames.finish("steps", &self.folder, files));
        }

        let start = self.start().map(|(figure, play)| (figure, play, Allowance::START));
        let asked = entry.asked.iter().enumerate().map(|(index, posed)| {
            let is_first = index == 0 && start.is_none();
            let allowance = if is_first { Allowance::START } else { Allowance::ASKED };
            (posed.diagram.figure, &posed.play, allowance)
        });
        let problems = (entry.problems.iter())
            .map(|problem| (problem.diagram.figure, &problem.play, Allowance::PROBLEM));
        let mut graphs = Graphs::new(budget, model.words.phrases());
        for (figure, play, allowance) in start.into_iter().chain(asked).chain(problems) {
            let graph = graphs.of(play, &self.shown_from(play), allowance, artist);
            names.insert(figure, graph.finish("play", &self.folder, files));
        }
        names
    }

    /// The positions of every line that the solution gives from this one, best play or not.
    fn shown_from(&self, play: &Playable) -> Vec<Position> {
        let position_of = |figure: usize| match &self.pages.model.figures[figure] {
            Figure::Position { game, position, .. } if Arc::ptr_eq(game, &play.game) => {
                Some(position)
            }
            _ => None,
        };
        let starts_here = |line: &&Line| {
            line.steps.first().and_then(|step| position_of(step.diagram.figure))
                == Some(&play.position)
        };
        let diagrams = (self.lines().filter(starts_here))
            .flat_map(|line| line.steps.iter().map(|step| &step.diagram).chain([&line.end]));
        diagrams.filter_map(|diagram| position_of(diagram.figure)).cloned().collect()
    }
}
