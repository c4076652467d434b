//! A set of positions, numbered in the order in which they were added.

use std::sync::Arc;

use super::{Budget, Limit, Tracked};

const EMPTY: u32 = u32::MAX;

pub struct PositionSet {
    words: Tracked<u64>,
    /// The length of every position, while they all have the same.
    width: usize,
    /// Where each position starts and the last one ends, once their lengths differ.
    bounds: Tracked<usize>,
    /// Open addressing, at most half full.
    slots: Tracked<u32>,
    count: usize,
}

#[inline]
fn hash(position: &[u64]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    position.iter().fold(0, |hash: u64, &word| {
        let product = u128::from(hash ^ word ^ ODD.rotate_left(17)) * u128::from(ODD);
        (product >> 64) as u64 ^ product as u64
    })
}

impl PositionSet {
    pub fn new(budget: &Arc<Budget>) -> Self {
        let (words, bounds, slots) =
            (Tracked::new(budget), Tracked::new(budget), Tracked::new(budget));
        Self { words, width: 0, bounds, slots, count: 0 }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn get(&self, id: u32) -> &[u64] {
        let id = id as usize;
        if self.bounds.is_empty() {
            &self.words[id * self.width..][..self.width]
        } else {
            &self.words[self.bounds[id]..self.bounds[id + 1]]
        }
    }

    /// The slot that holds `position`, or the empty one where it would go.
    #[inline]
    fn probe(&self, position: &[u64]) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash(position) as usize & mask;
        loop {
            let id = self.slots[slot];
            // Word by word, because a call to memcmp costs more than these few words do.
            if id == EMPTY || self.get(id).iter().eq(position) {
                return slot;
            }
            slot = (slot + 1) & mask;
        }
    }

    pub fn find(&self, position: &[u64]) -> Option<u32> {
        if self.count == 0 {
            return None;
        }
        Some(self.slots[self.probe(position)]).filter(|&id| id != EMPTY)
    }

    /// The position's number, which is `len() - 1` if it is new.
    #[inline]
    pub fn insert(&mut self, position: &[u64]) -> Result<u32, Limit> {
        if self.count * 2 >= self.slots.len() {
            self.grow()?;
        }
        let slot = self.probe(position);
        if self.slots[slot] == EMPTY {
            self.append(position)?;
            self.slots[slot] = self.count as u32;
            self.count += 1;
        }
        Ok(self.slots[slot])
    }

    fn append(&mut self, position: &[u64]) -> Result<(), Limit> {
        if self.count == 0 {
            self.width = position.len();
        }
        if self.bounds.is_empty() && position.len() != self.width {
            let mut bounds = Tracked::with_capacity(self.words.budget(), self.count + 2)?;
            (0..=self.count).try_for_each(|id| bounds.push(id * self.width))?;
            self.bounds = bounds;
        }
        self.words.extend(position)?;
        if !self.bounds.is_empty() {
            let end = self.words.len();
            self.bounds.push(end).inspect_err(|_| self.words.truncate(end - position.len()))?;
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        if self.count >= (EMPTY / 2) as usize {
            return Err(Limit::TooLarge);
        }
        let mut slots = Tracked::filled(self.words.budget(), (self.count * 4).max(64), EMPTY)?;
        let mask = slots.len() - 1;
        for id in 0..self.count as u32 {
            let mut slot = hash(self.get(id)) as usize & mask;
            while slots[slot] != EMPTY {
                slot = (slot + 1) & mask;
            }
            slots[slot] = id;
        }
        self.slots = slots;
        Ok(())
    }
}
