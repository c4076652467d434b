//! The kinds of step, in the order in which a person tries them.

/// A later technique is never easier than an earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Technique {
    /// A value that is written in a group is crossed off from the rest of it. This goes without
    /// saying, and is never a step of its own.
    Routine,
    /// A count has been reached, or needs all that is left.
    Counting,
    /// A group has one place left for a value.
    HiddenSingle,
    /// A total leaves no choice, or some values are too large or too small for it.
    Total,
    /// An area has reached its size, so it is closed off.
    FullArea,
    /// A place would join two islands.
    KeepApart,
    /// Everything must be joined, and one place has a single neighbour left.
    DeadEnd,
    /// An area that must grow has one way out.
    OnlyExit,
    /// A variable has one value left.
    NakedSingle,
    /// A value needs a partner, such as a larger neighbour, and has none.
    Partner,
    /// All the ways to meet one total, or the clue of one line, agree on something.
    Combinations,
    /// A place would make an area too large.
    Overgrown,
    /// A link would close a loop that leaves something out.
    EarlyLoop,
    /// A place is cut off from what it would have to join.
    CutOff,
    /// Everything must be joined, and there is one way through.
    OnlyWay,
    /// An area cannot reach its size without a place.
    NeededSpace,
    /// No island can reach a place.
    OutOfReach,
    /// There is no room for an area of some size.
    NoRoom,
    /// As `Combinations`, but leaving out the ways that repeat a value in a group.
    Arrangements,
    /// A group's places for a value all lie in another group, such as a box's in a row.
    Pointing,
    /// The same, from a row or a column to a box.
    Claiming,
    /// What one count still needs takes up all the room in another.
    Overlap,
    /// The total of some groups, less the totals inside them, is that of what is left over.
    Leftover,
    NakedPair,
    HiddenPair,
    /// A supposition breaks a rule at once.
    Glance,
    NakedTriple,
    HiddenTriple,
    /// What a few counts still need takes up all the room in as many others.
    Bands,
    XWing,
    Swordfish,
    XyWing,
    XyzWing,
    NakedQuad,
    HiddenQuad,
    Jellyfish,
    /// A supposition breaks a rule after a few steps.
    ShortChain,
    Chain,
    LongChain,
    /// A search shows that a supposition cannot be squared with a small set of rules.
    Core,
}

use Technique::*;

/// The techniques that are tried together, easiest first. Each is named by its last member.
pub(super) const STAGES: [Technique; 22] = [
    OnlyExit,
    NakedSingle,
    CutOff,
    Arrangements,
    Overlap,
    Leftover,
    NakedPair,
    HiddenPair,
    Glance,
    NakedTriple,
    HiddenTriple,
    Bands,
    XWing,
    Swordfish,
    XyWing,
    XyzWing,
    NakedQuad,
    HiddenQuad,
    Jellyfish,
    ShortChain,
    Chain,
    LongChain,
];

impl Technique {
    /// Its place in `STAGES`.
    pub(super) fn stage(self) -> usize {
        STAGES.partition_point(|&last| last < self)
    }

    /// Whether it looks at the shape of the whole grid, which is dear.
    pub(super) fn is_global(self) -> bool {
        (FullArea..=OnlyExit).contains(&self) || (Overgrown..=NoRoom).contains(&self)
    }
}
