//! What is known so far, how each fact was found, and which parts are worth another look.

use super::Technique;
use super::deductions::{Broken, Deductions};
use super::facts::{Fact, Known};
use super::parts::Shape;
use super::plan::Plan;
use crate::engines::constraints::Value;

/// The stages in which parts are looked at.
pub const PART_STAGES: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cause {
    Given {
        rule: u32,
    },
    Supposed,
    /// Crossed off because `by` was written.
    Routine {
        part: u32,
        by: Fact,
    },
    Part {
        part: u32,
        focus: u32,
    },
    /// A place in the list of arguments that an explanation keeps.
    Argument(u32),
}

impl Cause {
    pub fn technique(self, plan: &Plan) -> Technique {
        match self {
            Self::Part { part, .. } => plan.parts[part as usize].technique,
            _ => Technique::Routine,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Entry {
    pub fact: Fact,
    pub cause: Cause,
    /// How many entries were known when it was found.
    pub seen: u32,
}

#[derive(Clone, Copy)]
struct Status {
    stage: u8,
    /// It is in a queue, or never needs to be.
    is_queued: bool,
    crosses_off: bool,
    is_on: bool,
}

pub struct Board {
    pub known: Known,
    pub trail: Vec<Entry>,
    /// For each atom that is known, its place in the trail.
    places: Vec<u32>,
    statuses: Vec<Status>,
    queues: [Vec<u32>; PART_STAGES],
    /// What has been found, and is not yet written down.
    pub findings: Vec<(Fact, Cause)>,
    found: Vec<(Fact, usize)>,
    /// How many variables of the answer are still to be written.
    pub unwritten: usize,
    pub work: u64,
}

impl Board {
    /// Only the givens are known. The result is `None` if they clash.
    pub fn new(plan: &Plan, is_on: &dyn Fn(usize) -> bool) -> Option<Self> {
        let mut queues: [Vec<u32>; PART_STAGES] = Default::default();
        let mut statuses = Vec::with_capacity(plan.parts.len());
        for (part, number) in plan.parts.iter().zip(0..) {
            let is_on = part.rules.iter().all(|&rule| is_on(rule))
                && match &part.shape {
                    Shape::Network(network) if part.technique == Technique::EarlyLoop => {
                        network.caps.iter().flatten().all(|&rule| is_on(rule))
                    }
                    _ => true,
                };
            let stage = part.technique.stage();
            if is_on && part.technique != Technique::Routine {
                queues[stage].push(number);
            }
            let crosses_off = is_on && matches!(&part.shape, Shape::Count(it) if it.is_routine);
            statuses.push(Status { stage: stage as u8, is_queued: true, crosses_off, is_on });
        }
        let (atoms, known) = (&plan.atoms, Known::nothing(&plan.atoms));
        let mut board = Self {
            unwritten: atoms.answer().filter(|&it| known.value(atoms, it).is_none()).count(),
            known,
            trail: Vec::with_capacity(atoms.count()),
            places: vec![0; atoms.count()],
            statuses,
            queues,
            findings: Vec::new(),
            found: Vec::new(),
            work: 0,
        };
        for &(rule, fact) in plan.givens.iter().filter(|given| is_on(given.0)) {
            if board.known.is_false(fact) {
                return None;
            }
            board.write(plan, Entry { fact, cause: Cause::Given { rule: rule as u32 }, seen: 0 });
        }
        Some(board)
    }

    pub fn is_on(&self, part: usize) -> bool {
        self.statuses[part].is_on
    }

    /// The place in the trail of a fact that is known, one way or the other.
    pub fn place(&self, fact: Fact) -> usize {
        self.places[fact.atom()] as usize
    }

    /// Does nothing if the fact is known. If it is known to be false, its part will say so.
    pub fn write(&mut self, plan: &Plan, entry: Entry) {
        let fact = entry.fact;
        if !self.known.is_open(fact) {
            return;
        }
        self.note(plan, entry);
        self.unwritten -= usize::from(plan.atoms.settles(fact));
        for part in plan.watchers(fact).take_while(|_| fact.is_positive()) {
            if self.statuses[part].crosses_off
                && let Shape::Count(count) = &plan.parts[part].shape
            {
                let cause = Cause::Routine { part: part as u32, by: fact };
                for other in count.members() {
                    if self.known.is_open(other) {
                        self.note(plan, Entry { fact: !other, cause, ..entry });
                    }
                }
            }
        }
    }

    fn note(&mut self, plan: &Plan, entry: Entry) {
        self.known.set(entry.fact, true);
        self.places[entry.fact.atom()] = self.trail.len() as u32;
        self.trail.push(entry);
        for part in plan.watchers(entry.fact) {
            let status = &mut self.statuses[part];
            if !std::mem::replace(&mut status.is_queued, true) {
                self.queues[usize::from(status.stage)].push(part as u32);
            }
        }
    }

    /// Writes down all the findings.
    pub fn write_findings(&mut self, plan: &Plan) {
        let (mut findings, seen) = (std::mem::take(&mut self.findings), self.trail.len() as u32);
        findings.drain(..).for_each(|(fact, cause)| self.write(plan, Entry { fact, cause, seen }));
        self.findings = findings;
    }

    /// Adds to the findings what follows from those parts of a stage that have news, and whose
    /// technique is `wanted`. The error is a part that cannot be met.
    pub fn look(
        &mut self,
        plan: &Plan,
        stage: usize,
        wanted: impl Fn(Technique) -> bool,
    ) -> Result<(), Cause> {
        let mut result = Ok(());
        self.queues[stage].retain(|&number| {
            let part = &plan.parts[number as usize];
            if result.is_err() || !wanted(part.technique) {
                return true;
            }
            self.statuses[number as usize].is_queued = false;
            self.work += part.cost();
            let cause = |focus| Cause::Part { part: number, focus: focus as u32 };
            let mut out =
                Deductions { atoms: &plan.atoms, known: &self.known, found: &mut self.found };
            result = part.deduce(&mut out).map_err(|Broken { focus }| cause(focus));
            self.findings.extend(self.found.drain(..).map(|(fact, focus)| (fact, cause(focus))));
            false
        });
        result
    }

    /// Goes back to when the trail had this length, and no part had news.
    pub fn take_back(&mut self, plan: &Plan, length: usize) {
        self.work += 4 * (self.trail.len() - length) as u64;
        for entry in self.trail.drain(length..) {
            self.known.set(entry.fact, false);
            let is_routine = matches!(entry.cause, Cause::Routine { .. });
            self.unwritten += usize::from(!is_routine && plan.atoms.settles(entry.fact));
        }
        for part in self.queues.iter_mut().flat_map(|queue| queue.drain(..)) {
            self.statuses[part as usize].is_queued = false;
        }
        self.findings.clear();
    }

    pub fn written(&self, plan: &Plan) -> Vec<Option<Value>> {
        plan.atoms.answer().map(|variable| self.known.value(&plan.atoms, variable)).collect()
    }
}
