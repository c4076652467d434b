//! The rules and claims of one file.

use crate::budget::Budget;
use std::sync::Arc;

use super::claims::{self, Claim, FileContext};
use super::families::{FAMILIES, Family, Registration};
use super::players::Players;
use crate::input::{Field, Key, Node, Root, Shape, Table, key};
use crate::puzzle::{Header, NOT_INHERITED};
use crate::text::{Phrase, Words};

/// Each of these has a whole set of rules of its own.
const MOST_CHANGES: usize = 100;
/// Counted in the 64-bit words of packed positions, of which most take one or two.
const MOST_LISTED_WORDS: usize = 4_000_000;
/// For playing a file's moves as it is read: a fraction of a second, and little memory.
const STEPS_FOR_MOVES: u64 = 2_000_000;
const BYTES_FOR_MOVES: usize = 4 << 20;

pub const PLAIN_KEYS: &[Key] = &[
    key("players", Shape::Words, "Two names; left out for a one-player puzzle."),
    key("first", Shape::Text, "Who moves first; by default the first of the players."),
    key("start", Shape::Words, "The opening position."),
    key("show_goal", Shape::Flag, "false hides the diagram of the goal; true shows every goal."),
    key("aim", Shape::Text, "The goal in a few words, for each page of a set of problems."),
];

const LONGEST_AIM: usize = 200;

pub struct MovePuzzle {
    pub family: &'static Registration,
    pub players: Players,
    pub game: Arc<dyn Family>,
    /// Whether the file, or one that it extends, has a `start`.
    pub gives_start: bool,
    /// Whether the book draws the goals, if the author has said.
    pub show_goal: Option<bool>,
    /// The file's `aim`.
    pub own_aim: Option<String>,
    pub claims: Vec<Claim>,
    /// The rules as they were written, over which a claim's `change` is laid.
    written_rules: Node,
    root: Root,
    /// How much room the positions take that its claims list.
    listed_words: usize,
    reading_budget: Arc<Budget>,
}

impl MovePuzzle {
    pub fn read(top: Table, root: &Root) -> Option<Self> {
        let family = FAMILIES.iter().find(|family| top.has(family.name))?;
        let players = Players::read(top)?;
        let game = (family.read)(top, &players, root);
        let show_goal = top.optional("show_goal", Field::flag);
        let aim = top.optional("aim", |field| field.line(LONGEST_AIM));
        let claims = top.get("claim").map(|list| list.items()).unwrap_or_default();
        if let Some(extra) = claims.iter().filter_map(|it| it.child("change")).nth(MOST_CHANGES) {
            return extra.fail(
                format!("more than the limit of {MOST_CHANGES} claims change the rules"),
                "give the changed rules a file of their own, which `extends` this one",
            );
        }
        Some(Self {
            family,
            players,
            game: game?.into(),
            gives_start: top.has("start"),
            show_goal: show_goal?,
            own_aim: aim?,
            claims: Vec::new(),
            written_rules: top.field().node().without(NOT_INHERITED),
            root: root.clone(),
            listed_words: 0,
            reading_budget: Budget::of_steps(BYTES_FOR_MOVES, STEPS_FOR_MOVES),
        })
    }

    /// The goal for each page of a set: the author's words, or else those that the rules give.
    pub fn aim(&self, words: &Words) -> Option<String> {
        let from_the_rules = || {
            let sentences = self.game.aim(words);
            let may_differ = |claim: &Claim| claim.header.grade.is_some() && claim.change.is_some();
            let is_untranslated = |it: &Phrase| words.is_outdated(self.family.notation, it.word);
            let is_fit = self.show_goal != Some(false)
                && !self.claims.iter().any(may_differ)
                && !sentences.iter().any(is_untranslated);
            let aim = sentences.into_iter().map(|it| words.say(it)).collect::<Vec<_>>().join(" ");
            (is_fit && (1..=LONGEST_AIM).contains(&aim.chars().count())).then_some(aim)
        };
        self.own_aim.clone().or_else(from_the_rules)
    }

    pub fn read_claim(&mut self, table: Table, header: &Header) -> Option<()> {
        // The claim that passed the limit has said so already.
        if self.listed_words > MOST_LISTED_WORDS {
            return None;
        }
        let file = FileContext {
            written_rules: &self.written_rules,
            root: &self.root,
            plain_keys: PLAIN_KEYS,
            family: self.family,
            players: &self.players,
            game: &self.game,
            budget: &self.reading_budget,
        };
        let claim = claims::read(table, header, &file)?;
        self.listed_words += claim.listed_words();
        if self.listed_words > MOST_LISTED_WORDS {
            return table.field().fail(
                "the positions listed so far are past the limit for one file",
                "give counts in place of lists, or split the file",
            );
        }
        self.claims.push(claim);
        Some(())
    }
}
