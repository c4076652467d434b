//! The options of every command that solves.

use crate::puzzle::Rigour;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use super::progress;
use crate::budget::{Budget, Limit, allowance};
use crate::verify::{Options, Verifier};

#[derive(Args)]
pub struct Limits {
    /// The most memory for solving, such as 500MB or 2GiB [default: most of what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<u64>,
    /// The most time for each claim, such as 90s, 10m or 2h [default: 60s; none for a long claim]
    #[arg(long, value_parser = duration)]
    pub time: Option<Duration>,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// A folder, wider than the book's own, from which files may be read
    #[arg(long, value_name = "DIR")]
    pub root: Option<PathBuf>,
}

#[derive(Args)]
pub struct Checking {
    /// Also check the claims marked `long`, and record their proofs
    #[arg(long)]
    long: bool,
    /// Believe neither the cache nor a proof record
    #[arg(long)]
    fresh: bool,
    /// Also check each proof that a grid has no other solution, with an independent checker
    #[arg(long)]
    certify: bool,
    #[command(flatten)]
    pub limits: Limits,
}

impl Limits {
    pub fn with_jobs(jobs: Option<u16>) -> Self {
        Self { memory: None, time: None, jobs, root: None }
    }

    pub fn budget(&self) -> Arc<Budget> {
        let (memory, jobs) = allowance(self.memory, self.jobs.map(usize::from));
        Budget::new(memory, jobs, progress::of_solver())
    }
}

impl Checking {
    pub fn verifier(&self, shard: Option<(usize, usize)>, budget: Arc<Budget>) -> Verifier {
        let rigour = if self.certify { Rigour::Certified } else { Rigour::Usual };
        Verifier::new(
            Options { long: self.long, fresh: self.fresh, rigour, time: self.limits.time },
            shard,
            budget,
        )
    }
}

pub fn advice(limit: Limit) -> &'static str {
    match limit {
        Limit::Memory(_) => "raise --memory, use a larger machine, or claim something smaller",
        Limit::Time(_) => "raise --time, or mark the claim `long = true` and verify it with --long",
        Limit::TooLarge => {
            "claim something of a smaller position, or with smaller numbers and simpler equations"
        }
    }
}

/// A positive number and one of `units`, in any letter case.
fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let (number, unit) =
        text.split_at(text.find(|c: char| c.is_alphabetic()).unwrap_or(text.len()));
    let (_, factor) = units
        .iter()
        .find(|(names, _)| names.split(',').any(|name| name.eq_ignore_ascii_case(unit)))?;
    number.trim().parse::<f64>().ok().filter(|&number| number > 0.0).map(|number| number * factor)
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    const KIB: f64 = 1024.0;
    let units = [
        ("B", 1.0),
        ("kB", 1e3),
        ("MB", 1e6),
        ("GB", 1e9),
        ("TB", 1e12),
        ("K,KiB", KIB),
        (",M,MiB", KIB * KIB),
        ("G,GiB", KIB * KIB * KIB),
    ];
    quantity(text, &units).map(|bytes| bytes as u64).ok_or("write a size like 500MB or 2GiB")
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = quantity(text, &[("ms", 0.001), (",s,sec", 1.0), ("m,min", 60.0), ("h", 3600.0)]);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a time like 90s, 10m or 2h")
}
