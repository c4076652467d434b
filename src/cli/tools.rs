//! What the commands share that work on one puzzle: `solve`, `explore` and `generate`.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::exit::{Exit, wrong};
use super::limits::Limits;
use super::terminal;
use crate::book;
use crate::budget::Limit;
use crate::input::{Fault, suggest};
use crate::puzzle::{Claim, Console, Halt, Inquiry, Puzzle, Reading, Tools};

/// A puzzle, or the position of one of its claims.
#[derive(Args)]
pub struct Target {
    /// The puzzle file
    file: PathBuf,
    /// Start from this claim's position, named by its id or its number
    #[arg(long, value_name = "ID")]
    claim: Option<String>,
    #[command(flatten)]
    limits: Limits,
}

type Tool = fn(&dyn Tools, Inquiry, &mut dyn Console) -> Result<(), Halt>;

impl Target {
    /// `usual_time` is the time limit if `--time` is not given.
    pub fn inquire(&self, usual_time: Duration, tool: Tool) -> Exit {
        let inquire = || {
            let puzzle = load(&self.file, &self.limits, Reading::WithoutWords)?;
            let claim = self.claim.as_ref().map(|name| find_claim(&puzzle, name)).transpose()?;
            let time = self.limits.time.unwrap_or(usual_time);
            let inquiry = Inquiry { claim, budget: &self.limits.budget(), time };
            tool(puzzle.content.tools(), inquiry, &mut Terminal)
                .map_err(|halt| report_halt(halt, &self.file))
        };
        inquire().err().unwrap_or(Exit::Success)
    }
}

fn find_claim(puzzle: &Puzzle, name: &str) -> Result<usize, Exit> {
    let claims = &puzzle.claims;
    let by_id = claims.iter().position(|claim| claim.header.id.as_deref() == Some(name));
    let by_number = || claims.iter().position(|claim| name.parse() == Ok(claim.header.number));
    by_id.or_else(by_number).ok_or_else(|| {
        let label = |it: &Claim| it.header.id.clone().unwrap_or(it.header.number.to_string());
        let known: Vec<String> = claims.iter().map(label).collect();
        wrong(&puzzle.path, format!("there is no claim `{name}`"), suggest(&known, name))
    })
}

/// Loads one puzzle file and prints its faults. A file with no claim gets no warning.
pub fn load(path: &Path, limits: &Limits, reading: Reading) -> Result<Puzzle, Exit> {
    let (mut puzzles, mut faults) =
        book::puzzles_in(&[path.to_owned()], limits.root.as_deref(), reading);
    faults.retain(|fault| fault.is_error() || fault.line.is_some());
    if !faults.iter().any(Fault::is_error) && puzzles.iter().all(|puzzle| puzzle.path != path) {
        faults.push(Fault::in_file(path, "this is a folder or a book", "name one puzzle file"));
    }
    terminal::faults(&faults);
    puzzles.pop().filter(|_| !faults.iter().any(Fault::is_error)).ok_or(Exit::Wrong)
}

/// Prints why a tool could not finish, and returns the exit code.
pub fn report_halt(halt: Halt, file: &Path) -> Exit {
    match halt {
        Halt::Wrong { message, fix } => wrong(file, message, fix),
        Halt::Logged => Exit::Wrong,
        Halt::Limit(limit) => {
            let advice = match limit {
                Limit::Memory(_) => "raise --memory, or try a smaller position",
                Limit::Time(_) => "raise --time, or try a smaller position",
                Limit::TooLarge => "try a smaller position",
            };
            terminal::note(format!("undecided: {limit}\n  advice: {advice}"));
            Exit::Undecided
        }
        Halt::TooFew { found, wanted, reasons, fix, is_certain } => {
            terminal::note(format!(
                "error: found only {found} of the {wanted} problems asked for, so nothing was \
                 written\n  {}\n  fix: {fix}",
                reasons.join("\n  ")
            ));
            if is_certain { Exit::Refuted } else { Exit::Undecided }
        }
    }
}

struct Terminal;

impl Console for Terminal {
    fn say(&mut self, text: &str) {
        terminal::say(text);
    }

    fn ask(&mut self, prompt: &str) -> Option<String> {
        terminal::note(prompt);
        io::stdin().lines().next()?.ok()
    }
}
