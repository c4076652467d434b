//! Problems that are composed from the rules of a game.

use std::ops::RangeInclusive;
use std::path::{Component, Path};

use clap::{Args, value_parser};

use super::options::Options;
use super::set::USUAL_SEED;
use crate::cli::exit::{Exit, misused, wrong};
use crate::cli::limits::Limits;
use crate::cli::out_file::OutFile;
use crate::cli::{terminal, tools};
use crate::puzzle::{Composed, NewSet, Reading, Request, Wording};

const MOST_PROBLEMS: u64 = 20_000;
/// Leaves room within the limit on titles for what is added to it.
const LONGEST_KEPT_TITLE: usize = 280;

#[derive(Args)]
#[group(id = "problems")]
pub struct Arguments {
    /// How many moves each takes to win or solve, such as 2..4; both ends are included
    #[arg(long, value_name = "A..B", value_parser = lengths)]
    moves: Option<RangeInclusive<u32>>,
    /// With one player: allow up to this many shortest solutions [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    solutions: Option<u32>,
    /// Require the winner's every later move to be the only best one, as the key move is
    #[arg(long)]
    no_duals: bool,
}

impl Arguments {
    pub fn are_given(&self) -> bool {
        self.moves.is_some() || self.solutions.is_some() || self.no_duals
    }

    pub fn refuse(&self) -> Result<(), Exit> {
        let message = "--moves, --solutions and --no-duals are for the puzzle file of a game";
        if self.are_given() { Err(misused(message, "leave them out")) } else { Ok(()) }
    }

    fn request(&self, options: &Options) -> Result<Request, Exit> {
        options.allow_only(&["count", "seed"], "problems from a puzzle file")?;
        let count = options.number("count", MOST_PROBLEMS)?.filter(|&count| count > 0);
        let no_count = || misused("--count is missing, or 0", "say how many problems to make");
        let no_moves = || {
            let fix = "say how long the problems are, as in `--moves 2..4`; for grids, name a genre \
                       in place of the file, as in `generate sudoku`";
            misused("--moves is missing", fix)
        };
        Ok(Request {
            count: count.ok_or_else(no_count)? as usize,
            moves: self.moves.clone().ok_or_else(no_moves)?,
            seed: options.number("seed", u64::MAX)?.unwrap_or(USUAL_SEED),
            most_solutions: self.solutions.unwrap_or(1).into(),
            forbid_duals: self.no_duals,
        })
    }
}

fn lengths(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let span = low.parse().ok().zip(high.trim_start_matches('=').parse().ok());
    span.filter(|&(low, high)| 1 <= low && low <= high && high <= 1000)
        .map(|(low, high)| low..=high)
        .ok_or("write it like 2..4, with numbers from 1 to 1000")
}

pub fn generate(
    game: &Path,
    arguments: &Arguments,
    options: &Options,
    out: &OutFile,
    limits: &Limits,
) -> Result<(), Exit> {
    let request = arguments.request(options)?;
    let puzzle = tools::load(game, limits, Reading::Whole)?;
    out.check_is_free()?;
    if puzzle.bases.iter().chain([&puzzle.path]).any(|rules| out.is_same_as(rules)) {
        return Err(wrong(&out.path, "the rules are in this file", "choose another name"));
    }
    let budget = limits.budget();
    budget.allow(limits.time);
    let composed = puzzle.content.tools().compose(&request, &budget);
    let composed = composed.map_err(|halt| tools::report_halt(halt, &puzzle.path))?;
    let count = composed.problems.len();

    let rules = puzzle.path.canonicalize().map_err(|error| out.unwritable(error))?;
    let extends = way_from(&out.folder()?, &rules).ok_or_else(|| {
        wrong(&out.path, "this is on another drive than the rules", "choose a name beside them")
    })?;
    let text = file_text(&puzzle.wording, &extends, &request, &composed);
    let text = NewSet::if_it_fits(text, count)
        .map_err(|message| wrong(&out.path, message, "ask for fewer, in several files"))?;
    out.write(&text)?;
    terminal::say(format!("wrote {}: {count} problem(s), from easy to hard", out.path.display()));
    if !composed.states_goal {
        terminal::note(
            "note: to state the goal on each page of the set, give it an `aim`, as in aim = \"Pen the fox.\"",
        );
    }
    if extends.starts_with("../") {
        terminal::note(
            "note: its rules are outside its own folder, so verify it from a folder that holds both, or name one with --root",
        );
    }
    Ok(())
}

/// The set as an ordinary puzzle file. `extends` is the relative path to the file with the rules.
fn file_text(game: &Wording, extends: &str, request: &Request, set: &Composed) -> String {
    let mut top = toml::Table::new();
    let title: String = game.title.chars().take(LONGEST_KEPT_TITLE).collect();
    top.insert("title".into(), format!("{title}: Problems").into());
    top.extend(game.source.as_deref().map(|source| ("source".into(), source.into())));
    top.insert("extends".into(), extends.into());
    top.extend(set.aim.as_deref().map(|aim| ("aim".into(), aim.into())));
    let question = game.question.as_ref().map(|question| question.without_placeholders());
    top.extend(question.map(|question| ("question".into(), question.into())));
    let Request { count, moves, seed, most_solutions, forbid_duals } = request;
    let solutions =
        if *most_solutions > 1 { format!(" --solutions {most_solutions}") } else { String::new() };
    let duals = if *forbid_duals { " --no-duals" } else { "" };
    format!(
        "# Made by `puzzlebook generate` with --count {count} --moves {}..{}{solutions}{duals} --seed {seed}.\n\
         # The question is printed once, above the problems: make it state the rules.\n{top}\n{}",
        moves.start(),
        moves.end(),
        set.problems.join("\n"),
    )
}

/// The relative path between two canonical ones, with `/` on every system. On Windows there is
/// none from one drive to another.
fn way_from(folder: &Path, file: &Path) -> Option<String> {
    let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let way = up
        .chain(file.components().skip(shared))
        .map(|part| part.as_os_str().to_string_lossy())
        .collect::<Vec<_>>()
        .join("/");
    (shared > 0).then_some(way)
}
