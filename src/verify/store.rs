//! Where each verdict comes from: the proof record, the cache or a solver.

use std::sync::Arc;
use std::time::Duration;

use super::cache::Cache;
use super::record::Record;
use crate::budget::{Budget, Limit};
use crate::input::Fault;
use crate::puzzle::{Decision, Header, Proof, Puzzle, Rigour, Store, Verdict};

/// The time limit for a claim that is not `long`, unless `--time` is given.
pub const USUAL_TIME: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub long: bool,
    /// Believe neither the cache nor a proof record.
    pub fresh: bool,
    pub rigour: Rigour,
    /// The time limit for each claim.
    pub time: Option<Duration>,
}

/// The options, the budget and the cache, which last for the whole run.
pub struct Stores {
    pub options: Options,
    cache: Option<Cache>,
    pub budget: Arc<Budget>,
    pub faults: Vec<Fault>,
}

impl Stores {
    pub fn new(options: Options, budget: Arc<Budget>) -> Self {
        Self { options, cache: Cache::of_user(), budget, faults: Vec::new() }
    }
}

/// The stores, with the proof record that lies beside one puzzle file.
pub struct PuzzleStores<'a> {
    run: &'a mut Stores,
    puzzle: &'a Puzzle,
    record: Option<Record>,
    /// Every key that this file's claims can have, once a proof has had to be recorded.
    keys_in_use: Option<Vec<String>>,
}

impl<'a> PuzzleStores<'a> {
    pub fn open(run: &'a mut Stores, puzzle: &'a Puzzle) -> Self {
        let needs_record = !run.options.fresh && puzzle.claims.iter().any(|it| it.header.long);
        let (record, warning) = needs_record.then(|| Record::beside(&puzzle.path)).unzip();
        let mut stores = Self { run, puzzle, record, keys_in_use: None };
        warning.flatten().into_iter().for_each(|warning| stores.note(warning));
        stores
    }

    /// Several puzzles may share a record, and its faults are reported once.
    pub fn note(&mut self, fault: Fault) {
        if !self.run.faults.contains(&fault) {
            self.run.faults.push(fault);
        }
    }

    /// Starts the clock for the claim.
    pub fn for_claim<'s>(&'s mut self, header: &'s Header) -> ClaimStore<'s, 'a> {
        self.run.budget.allow(self.run.options.time.or((!header.long).then_some(USUAL_TIME)));
        ClaimStore { stores: self, header, used_record: false }
    }
}

pub struct ClaimStore<'s, 'a> {
    stores: &'s mut PuzzleStores<'a>,
    header: &'s Header,
    pub used_record: bool,
}

type Solve<'a> = &'a mut dyn FnMut() -> Result<Decision, Fault>;

impl Store for ClaimStore<'_, '_> {
    fn verdict(&mut self, proof: Proof, solve: Solve) -> Result<Verdict, Fault> {
        if self.header.long { self.recorded(proof, solve) } else { self.cached(proof, solve) }
    }

    fn verdict_at(
        &mut self,
        rigour: Rigour,
        key: &dyn Fn(Rigour) -> String,
        solve: Solve,
    ) -> Result<Verdict, Fault> {
        if self.header.long
            && rigour != Rigour::Certified
            && let Some(proved) = self.in_record(&key(Rigour::Certified))
        {
            return Ok(proved);
        }
        self.verdict(Proof { key: &key(rigour), part: None }, solve)
    }
}

impl ClaimStore<'_, '_> {
    fn in_record(&mut self, key: &str) -> Option<Verdict> {
        let findings = self.stores.record.as_ref()?.get(key)?;
        self.used_record = true;
        Some(Verdict::Proved(findings))
    }

    fn cached(&mut self, proof: Proof, solve: Solve) -> Result<Verdict, Fault> {
        let Stores { options, cache, .. } = &mut *self.stores.run;
        if let Some(verdict) =
            cache.as_mut().filter(|_| !options.fresh).and_then(|it| it.get(proof.key))
        {
            return Ok(verdict);
        }
        let Decision { verdict, shortfall } = self.solved(solve)?;
        // A later run may have the time or the memory to find what is missing.
        if let (Some(cache), None) = (&mut self.stores.run.cache, shortfall) {
            cache.put(proof.key, &verdict);
        }
        Ok(verdict)
    }

    fn recorded(&mut self, proof: Proof, solve: Solve) -> Result<Verdict, Fault> {
        if let Some(proved) = self.in_record(proof.key) {
            return Ok(proved);
        }
        if !self.stores.run.options.long {
            return Ok(Verdict::Skipped);
        }
        let Decision { verdict, shortfall } = self.solved(solve)?;
        let changes_record = match verdict {
            Verdict::Proved(_) => !matches!(shortfall, Some(Limit::Time(_) | Limit::Memory(_))),
            Verdict::Refuted(_) => true,
            Verdict::Undecided(_) | Verdict::Skipped => false,
        };
        if changes_record {
            let (puzzle, claim) = (self.stores.puzzle, self.header.name());
            let name = proof.part.map_or(claim.clone(), |part| format!("{claim}, {part}"));
            let in_use = self.stores.keys_in_use.get_or_insert_with(|| puzzle.content.proof_keys());
            let updated =
                Record::update(&puzzle.path, &name, proof.key, verdict.findings(), in_use);
            if let Ok(Some(warning)) | Err(warning) = updated {
                self.stores.note(warning);
            }
        }
        Ok(verdict)
    }

    fn solved(&mut self, solve: Solve) -> Result<Decision, Fault> {
        let decision = solve()?;
        if let (Verdict::Proved(_), Some(limit)) = (&decision.verdict, decision.shortfall) {
            self.stores.note(missing_line(self.header, limit));
        }
        Ok(decision)
    }
}

fn missing_line(claim: &Header, limit: Limit) -> Fault {
    let message =
        format!("this claim is proved, but a line of play to show with it was not found: {limit}");
    let fix = match limit {
        Limit::Time(_) => "raise --time; the proof is not stored until its lines are found too",
        Limit::Memory(_) => "raise --memory; the proof is not stored until its lines are found too",
        Limit::TooLarge => "no setting would help, so describe the play in the solution's words",
    };
    Fault::at(&claim.place, message, fix).into_warning()
}
