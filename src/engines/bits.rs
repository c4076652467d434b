//! A small set of numbers, such as the squares of a board.

use std::ops::{BitAnd, BitOr, BitOrAssign, ControlFlow, Sub, SubAssign};

const WORDS: usize = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bits([u64; WORDS]);

/// Is given each solution that a search finds, and says whether to go on.
pub type Found<'a> = dyn FnMut(&[Bits]) -> ControlFlow<()> + 'a;

impl Bits {
    /// Every member is less than this.
    pub const CAPACITY: usize = WORDS * 64;

    pub fn one(member: usize) -> Self {
        let mut bits = Self::default();
        bits.insert(member);
        bits
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    #[inline]
    pub fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    #[inline]
    pub fn has(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * 64 + bit)
        })
    }

    /// The members that can be reached from `start` by going from neighbour to neighbour.
    pub fn reached_from(self, start: Self, neighbours: &[Self]) -> Self {
        let (mut reached, mut newest) = (start & self, start & self);
        while !newest.is_empty() {
            let beside = newest.iter().fold(Self::default(), |all, it| all | neighbours[it]);
            newest = (beside & self) - reached;
            reached |= newest;
        }
        reached
    }

    /// Its connected parts, in the order of their first members.
    pub fn parts(mut self, neighbours: &[Self]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let part = self.reached_from(Self::one(self.first()?), neighbours);
            self -= part;
            Some(part)
        })
    }

    #[inline]
    fn joined(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| join(self.0[word], other.0[word])))
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut bits = Self::default();
        members.into_iter().for_each(|member| bits.insert(member));
        bits
    }
}

impl BitAnd for Bits {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.joined(other, |a, b| a & b)
    }
}

impl BitOr for Bits {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.joined(other, |a, b| a | b)
    }
}

impl Sub for Bits {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.joined(other, |a, b| a & !b)
    }
}

impl BitOrAssign for Bits {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Bits {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
