//! Limits on memory and time, and the accounting that keeps a search inside them.

mod machine;
mod parallel;
mod reservation;
mod watch;

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

pub use machine::allowance;
pub use parallel::in_parallel;
pub use reservation::Reservation;
pub use watch::{Charge, step};

/// Why the solver gave up. It says nothing about the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// This many bytes were not enough.
    Memory(usize),
    Time(Duration),
    /// The work is too large, and more time or memory would not help.
    TooLarge,
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Memory(bytes) if *bytes < 1 << 20 => {
                write!(out, "it needs more memory than {} KiB", bytes >> 10)
            }
            Self::Memory(bytes) => write!(out, "it needs more memory than {} MiB", bytes >> 20),
            Self::Time(time) => write!(out, "it needs more time than {} s", time.as_secs_f64()),
            Self::TooLarge => write!(out, "it is too large to search"),
        }
    }
}

/// A callback that is told, many times a second, what the solver is doing and how far it has got.
pub type Progress = Arc<dyn Fn(&'static str, u64) + Send + Sync>;

pub struct Budget {
    memory: usize,
    used: AtomicUsize,
    clock: Mutex<Option<(Instant, Duration)>>,
    /// Common to a budget and all its shares.
    is_cancelled: Arc<AtomicBool>,
    /// How many more steps watched work may take.
    steps_left: AtomicU64,
    jobs: usize,
    progress: Option<Progress>,
}

impl Budget {
    pub fn new(memory: usize, jobs: usize, progress: Option<Progress>) -> Arc<Self> {
        Arc::new(Self {
            memory,
            used: 0.into(),
            clock: None.into(),
            is_cancelled: Arc::default(),
            steps_left: u64::MAX.into(),
            jobs: jobs.max(1),
            progress,
        })
    }

    /// Starts the count of steps again, with this many left.
    pub fn allow_steps(&self, steps: u64) {
        self.steps_left.store(steps, Ordering::Relaxed);
    }

    pub fn steps_left(&self) -> u64 {
        self.steps_left.load(Ordering::Relaxed)
    }

    fn spend_steps(&self, steps: u64) -> Result<(), Limit> {
        let spend = |left: u64| left.saturating_sub(steps);
        let before = self.steps_left.update(Ordering::Relaxed, Ordering::Relaxed, spend);
        if before > steps { Ok(()) } else { Err(Limit::TooLarge) }
    }

    /// The same clock with a share of the memory, for one of several solvers that work side by
    /// side.
    pub fn share(&self, parts: usize) -> Arc<Self> {
        Arc::new(Self {
            memory: self.memory / parts,
            used: 0.into(),
            clock: self.clock().into(),
            is_cancelled: self.is_cancelled.clone(),
            steps_left: u64::MAX.into(),
            jobs: 1,
            progress: None,
        })
    }

    /// From now on there is no time left, whatever is allowed. So the work stops as it would at a
    /// time limit, and nothing that it left unfinished is stored.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    pub fn jobs(&self) -> usize {
        self.jobs
    }

    /// Starts the clock again, with this much time or with no limit.
    pub fn allow(&self, time: Option<Duration>) {
        let clock = time.map(|time| (Instant::now(), time));
        *self.clock.lock().unwrap_or_else(PoisonError::into_inner) = clock;
    }

    fn clock(&self) -> Option<(Instant, Duration)> {
        *self.clock.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reports progress and checks the time limit. Call it every few milliseconds of work.
    pub fn tick(&self, doing: &'static str, done: u64) -> Result<(), Limit> {
        if let Some(progress) = &self.progress {
            progress(doing, done);
        }
        self.check_clock()
    }

    fn check_clock(&self) -> Result<(), Limit> {
        match self.clock() {
            _ if self.is_cancelled() => Err(Limit::Time(Duration::ZERO)),
            Some((start, time)) if start.elapsed() >= time => Err(Limit::Time(time)),
            _ => Ok(()),
        }
    }

    pub fn has_room_for(&self, bytes: f64) -> bool {
        bytes <= self.memory.saturating_sub(self.used.load(Ordering::Relaxed)) as f64
    }

    pub fn out_of_memory(&self) -> Limit {
        Limit::Memory(self.memory)
    }

    fn take(&self, bytes: usize) -> Result<(), Limit> {
        let within = |used: usize| used.checked_add(bytes).filter(|&total| total <= self.memory);
        let taken = self.used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, within);
        taken.map(drop).map_err(|_| self.out_of_memory())
    }

    fn give_back(&self, bytes: usize) {
        self.used.fetch_sub(bytes, Ordering::Relaxed);
    }
}

/// A vector whose capacity is charged to a budget, and whose growth can fail without aborting.
/// Whatever grows with the size of a game must live in one, or have a `Charge`.
pub struct Tracked<T> {
    items: Vec<T>,
    charged: usize,
    budget: Arc<Budget>,
}

impl<T> Tracked<T> {
    pub fn new(budget: &Arc<Budget>) -> Self {
        Self { items: Vec::new(), charged: 0, budget: budget.clone() }
    }

    pub fn with_capacity(budget: &Arc<Budget>, capacity: usize) -> Result<Self, Limit> {
        let mut tracked = Self::new(budget);
        tracked.grow_to(capacity)?;
        Ok(tracked)
    }

    pub fn budget(&self) -> &Arc<Budget> {
        &self.budget
    }

    fn grow_to(&mut self, capacity: usize) -> Result<(), Limit> {
        let more = capacity.saturating_mul(size_of::<T>()).saturating_sub(self.charged);
        self.budget.take(more)?;
        self.charged += more;
        let spare = capacity - self.items.len();
        self.items.try_reserve_exact(spare).map_err(|_| self.budget.out_of_memory())?;
        machine::prefer_huge_pages(self.items.as_ptr().cast(), self.charged);
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, extra: usize) -> Result<(), Limit> {
        let needed = self.items.len() + extra;
        self.grow_to(needed + needed / 2 + 8).or_else(|_| self.grow_to(needed + needed / 16))
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Limit> {
        if self.items.len() == self.items.capacity() {
            self.make_room(1)?;
        }
        self.items.push(item);
        Ok(())
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    pub fn truncate(&mut self, length: usize) {
        self.items.truncate(length);
    }

    pub fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.items.retain(keep);
    }

    pub fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
        let spare = self.charged.saturating_sub(self.items.capacity() * size_of::<T>());
        self.budget.give_back(spare);
        self.charged -= spare;
    }
}

impl<T: Copy> Tracked<T> {
    pub fn filled(budget: &Arc<Budget>, length: usize, value: T) -> Result<Self, Limit> {
        let mut tracked = Self::with_capacity(budget, length)?;
        tracked.items.resize(length, value);
        Ok(tracked)
    }

    pub fn copy_of(budget: &Arc<Budget>, items: &[T]) -> Result<Self, Limit> {
        let mut tracked = Self::with_capacity(budget, items.len())?;
        tracked.items.extend_from_slice(items);
        Ok(tracked)
    }

    #[inline]
    pub fn extend(&mut self, items: &[T]) -> Result<(), Limit> {
        if self.items.capacity() - self.items.len() < items.len() {
            self.make_room(items.len())?;
        }
        self.items.extend_from_slice(items);
        Ok(())
    }
}

impl<T: Ord> Tracked<T> {
    pub fn sort_and_dedup(&mut self) {
        self.items.sort_unstable();
        self.items.dedup();
    }
}

impl<T> Deref for Tracked<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Tracked<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T> Drop for Tracked<T> {
    fn drop(&mut self) {
        self.budget.give_back(self.charged);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn less_than_a_mebibyte_is_given_in_kibibytes() {
        assert_eq!(Limit::Memory(1_000_000).to_string(), "it needs more memory than 976 KiB");
        assert_eq!(Limit::Memory(1 << 20).to_string(), "it needs more memory than 1 MiB");
    }
}
