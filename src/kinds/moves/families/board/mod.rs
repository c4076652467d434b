//! Games and puzzles of pieces that travel between the points of a board.

mod actions;
mod aim;
mod alike;
mod codes;
mod compiled;
mod conditions;
mod corrections;
mod flock;
mod formula;
mod game;
mod goals;
mod hops;
mod moves;
mod notation;
mod page;
mod proof_key;
mod read;
mod rearrangement;
mod route;
mod rules;
mod scene;
mod starts;
mod state;
mod symmetry;
mod toggles;
mod turn;
mod vocabulary;
mod words;
mod write;

use super::family::{Captioned, Family};
use super::{Registration, Spelling, Starts};
use crate::diagram::{Artwork, Scene, Sprites};
use crate::engines::game::{Move, Player, Position};
use crate::input::{Field, Table};
use crate::kinds::moves::language::ProofCorrection;
use crate::text::{Phrase, Word, Words};
use game::Board;
use route::Route;
use rules::{Condition, Effect, Gait, Passing};
use state::State;
use words::word;

pub const FAMILY: Registration = Registration {
    name: "board",
    merged_keys: &["rules"],
    rule_keys: read::RULE_KEYS,
    position_keys: read::POSITION_KEYS,
    words: word::ALL,
    notation: word::board_notation,
    example: include_str!("example.toml"),
    read: |top, players, root| Some(Box::new(read::read(top, players, root)?)),
};

impl Family for Board {
    fn meaning(&self) -> serde_json::Value {
        proof_key::of_rules(&self.rules)
    }

    fn corrections(&self, start: &[u64]) -> Vec<ProofCorrection> {
        let cells = self.rules.unpack(start).cells;
        self.rules.corrections(|code| self.rules.count(&cells, [code].into_iter().collect()))
    }

    fn correction_if_illegal(&self, text: &str) -> Option<ProofCorrection> {
        self.rules.illegal_move_correction(text)
    }

    fn start(&self) -> Position {
        self.rules.pack(&self.start)
    }

    fn has_goal(&self) -> bool {
        self.rules.has_opponent() || !self.rules.wins.is_empty()
    }

    fn read_position(&self, from: Option<Field>, claim: Table, mover: Player) -> Option<Position> {
        Some(self.rules.pack(&read::claim_state(&self.rules, &self.start, from, claim, mover)?))
    }

    fn write_position(&self, position: &[u64]) -> Option<toml::Table> {
        self.rules.keys_of(&self.rules.unpack(position))
    }

    fn read_starts(&self, over: Field, claim: Table, mover: Player) -> Option<Starts> {
        starts::read(&self.rules, over, claim, mover)
    }

    fn describe(&self, position: &[u64], words: &Words) -> String {
        self.rules.describe(&self.rules.unpack(position), words)
    }

    fn sketch(&self, position: &[u64]) -> String {
        self.rules.sketch(&self.rules.unpack(position))
    }

    fn scene(&self, position: &[u64], next: Option<&Move>) -> Scene {
        let route = next.map(|played| Route::from_trace(&played.trace));
        self.appearance.scene(&self.rules, &self.rules.unpack(position), route.as_ref())
    }

    fn goal_scenes(&self, words: &Words) -> Vec<Captioned> {
        let goals = self.rules.wins.iter().filter(|_| !self.rules.has_opponent());
        let captioned = |state: State| Captioned {
            scene: self.appearance.scene(&self.rules, &state, None),
            caption: self.rules.describe_cells(&state.cells, words),
        };
        goals
            .filter_map(|goal| goal.picture(&self.rules))
            .map(|cells| captioned(self.rules.state(cells, 0)))
            .collect()
    }

    fn aim(&self, words: &Words) -> Vec<Phrase> {
        aim::sentences(&self.rules, words).unwrap_or_default()
    }

    fn artworks(&self) -> Vec<&Artwork> {
        self.appearance.artworks()
    }

    fn legend(&self) -> Vec<Captioned> {
        self.appearance.legend(&self.rules)
    }

    fn rules_for_page(&self, sprites: &mut Sprites, words: &Words) -> serde_json::Value {
        page::rules(self, sprites, words)
    }

    fn position_for_page(&self, position: &[u64]) -> Vec<u64> {
        page::position(&self.rules.unpack(position))
    }

    fn further_notation(&self, words: &Words) -> Vec<Word> {
        let rules = &self.rules;
        let captures = rules.movements().any(|it| it.capture != rules::Capture::Never)
            && !words.is_outdated(word::board_notation, word::board_sign_move);
        let uses = [
            (captures, word::board_capturing),
            (rules.has_shapes(), word::board_blocks),
            (rules.kinds.iter().any(|kind| kind.hand > 0), word::board_dropping),
            (rules.has_exits(), word::board_leaving),
            (!rules.pegs.is_empty(), word::board_pegs),
            (rules.kinds.iter().any(|kind| !kind.chutes.is_empty()), word::board_falling),
            (rules.has_gait(|gait| matches!(gait, Gait::Swap { .. })), word::board_swapping),
            (rules.has_gait(|gait| matches!(gait, Gait::Push { .. })), word::board_pushing),
            (!self.appearance.targets(rules).is_empty(), word::board_targets),
            (rules.has_effect(Effect::Flip), word::board_flipping),
            (rules.has_effect(Effect::Remove), word::board_removing),
            (rules.passing != Passing::Never, word::board_passing),
            (self.has_twins(), word::board_twins),
            (rules.has_pairs(), word::board_pairs),
        ];
        uses.into_iter().filter_map(|(is_used, name)| is_used.then_some(name)).collect()
    }

    fn spell(&self, position: &[u64], played: &Move, words: &Words) -> Spelling {
        self.rules.spell(&self.rules.unpack(position), played, words)
    }

    fn likeness(&self, position: &[u64]) -> Position {
        let state = self.rules.unpack(position);
        let first_alike = self.first_alike.get_or_init(|| alike::first_alike(&self.rules));
        let unlabelled = |mut state: State| {
            state.cells.iter_mut().for_each(|code| *code = first_alike[usize::from(*code)]);
            self.rules.pack(&state)
        };
        let images = self.symmetries().iter().map(|symmetry| symmetry.image(&self.rules, &state));
        images.map(unlabelled).fold(unlabelled(state.clone()), Position::min)
    }

    fn without_bystanders(&self, position: &[u64], line: &[Move]) -> Vec<(Position, bool)> {
        let state = self.rules.unpack(position);
        let routes: Vec<Route> =
            line.iter().map(|played| Route::from_trace(&played.trace)).collect();
        let pieces = self.rules.pieces(&state);
        let later: Vec<State> = line.iter().map(|played| self.rules.unpack(&played.to)).collect();
        let takes_part = |point: u16| {
            routes.iter().any(|route| route.touches(point))
                || later.iter().any(|after| after.at(point) != state.at(point))
                || self.rules.peg_of(point).is_some()
        };
        let bystanders = pieces.iter().filter(|points| !takes_part(points[0]));
        let without = |points: &state::Covered| {
            let mut fewer = state.clone();
            points.iter().for_each(|&point| fewer.cells[point as usize] = state::EMPTY);
            let kind = self.rules.kind_of(state.at(points[0]));
            (self.rules.pack(&fewer), self.rules.has_opponent() && self.rules.can_be_lost(kind))
        };
        bystanders.map(without).collect()
    }

    fn goal_positions(&self) -> Vec<Position> {
        let is_whole =
            |goal: &&Condition| goal.cells.is_empty() || goal.exact(&self.rules).is_some();
        let goals = self.rules.wins.iter().filter(|_| !self.rules.has_opponent()).filter(is_whole);
        let pictures = goals.filter_map(|goal| goal.picture(&self.rules));
        pictures.map(|cells| self.rules.pack(&self.rules.state(cells, 0))).collect()
    }

    fn earlier_positions(&self, position: &[u64]) -> Vec<Position> {
        let earlier = hops::earlier_states(&self.rules, &self.rules.unpack(position));
        earlier.iter().map(|state| self.rules.pack(state)).collect()
    }
}
