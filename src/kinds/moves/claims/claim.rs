//! One `[[claim]]`: a position, perhaps under changed rules, and the facts stated about it.

use std::mem::discriminant;
use std::sync::Arc;

use super::{Expected, Fact, FirstMoves, Method, Moments, StartRange, Stated, Survey, Tally};
use crate::engines::game::{Player, Position};
use crate::kinds::moves::families::Family;
use crate::puzzle::Header;

pub struct Claim {
    pub header: Header,
    pub annotate: bool,
    /// Whether the book prints the solver's best line.
    pub show_line: bool,
    /// Which moments of its line are drawn, if the author has said.
    pub moments: Option<Moments>,
    pub game: Arc<dyn Family>,
    /// The rules that this claim changes, with a line for each key.
    pub change: Option<String>,
    pub position: Position,
    pub has_from: bool,
    /// In the order in which they are checked, the cheapest first.
    pub facts: Vec<Stated>,
    /// What the source printed. The claim is proved only if each of these is refuted.
    pub published: Vec<Stated>,
}

impl Claim {
    fn find<'a, T>(&'a self, pick: impl Fn(&'a Fact) -> Option<T>) -> Option<T> {
        self.facts.iter().find_map(|stated| pick(&stated.fact))
    }

    /// The claim's fact that comes from the same setting as `other`.
    pub fn fact_like(&self, other: &Fact) -> Option<&Fact> {
        self.find(|fact| (discriminant(fact) == discriminant(other)).then_some(fact))
    }

    /// `Some(None)` is a draw.
    pub fn winner(&self) -> Option<Option<Player>> {
        self.find(|fact| if let Fact::Winner(it) = fact { Some(*it) } else { None })
    }

    pub fn moves(&self) -> Option<u64> {
        self.find(|fact| if let Fact::Moves(it) = fact { Some(*it) } else { None })
    }

    pub fn plies(&self) -> Option<u64> {
        self.find(|fact| if let Fact::Plies(it) = fact { Some(*it) } else { None })
    }

    pub fn solutions(&self) -> Option<u64> {
        self.find(|fact| if let Fact::Solutions(it) = fact { Some(*it) } else { None })
    }

    pub fn positions(&self) -> Option<u64> {
        self.find(|fact| if let Fact::Positions(it) = fact { Some(*it) } else { None })
    }

    pub fn best_moves(&self) -> Option<&[String]> {
        self.find(|fact| if let Fact::BestMoves(it) = fact { Some(&it[..]) } else { None })
    }

    pub fn winning_moves(&self) -> Option<&[String]> {
        self.find(|fact| if let Fact::WinningMoves(it) = fact { Some(&it[..]) } else { None })
    }

    pub fn play(&self) -> Option<&[String]> {
        self.find(|fact| if let Fact::Play(it) = fact { Some(&it[..]) } else { None })
    }

    pub fn best_play(&self) -> Option<&[String]> {
        self.find(|fact| if let Fact::BestPlay(it) = fact { Some(&it[..]) } else { None })
    }

    pub fn every_first_move(&self) -> Option<&FirstMoves> {
        self.find(|fact| if let Fact::EveryFirstMove(it) = fact { Some(it) } else { None })
    }

    pub fn method(&self) -> Option<&Method> {
        self.find(|fact| if let Fact::Method(it) = fact { Some(it) } else { None })
    }

    pub fn survey(&self) -> Option<&Survey> {
        self.find(|fact| if let Fact::Survey(it) = fact { Some(&**it) } else { None })
    }

    /// Whether it is about a range of starts, and so not about its own position.
    pub fn ranges_over_starts(&self) -> bool {
        self.survey().is_some_and(|survey| matches!(survey.range, StartRange::Starts(_)))
    }

    /// Whether `{id.line}` and `{id.move1}` cite the claim's `play`, and not best play.
    pub fn cites_its_play(&self) -> bool {
        self.play().is_some() && self.best_play().is_none()
    }

    /// The size of the positions that it lists, in `u64` words.
    pub fn listed_words(&self) -> usize {
        let words = |tally: &Tally| match &tally.expected {
            Expected::Exactly(positions) => positions.iter().map(|position| position.len()).sum(),
            Expected::Count(_) => 0,
        };
        self.survey().map_or(0, |survey| survey.tallies.iter().map(words).sum())
    }
}
