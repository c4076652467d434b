//! Puzzles of pouring between vessels that have no marks on them.

mod game;
mod proof_key;
mod read;
mod rules;
mod scene;
mod words;

use super::family::{Captioned, Family};
use super::messages::wrong_arguments;
use super::{Registration, Spelling};
use crate::diagram::{Scene, Sprites};
use crate::engines::game::{Move, Player, Position};
use crate::input::{Field, Table, find_name, suggest};
use crate::kinds::moves::language::{Measure, Vocabulary};
use crate::text::{Phrase, Words, word as common};
use game::Vessels;
use words::word;

pub const FAMILY: Registration = Registration {
    name: "vessels",
    merged_keys: &["vessels"],
    rule_keys: read::RULE_KEYS,
    position_keys: read::POSITION_KEYS,
    words: word::ALL,
    notation: word::vessels_notation,
    example: include_str!("example.toml"),
    read: |top, players, _| Some(Box::new(read::read(top, players)?)),
};

impl Family for Vessels {
    fn meaning(&self) -> serde_json::Value {
        proof_key::of_rules(&self.rules)
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn has_goal(&self) -> bool {
        !self.rules.wins.is_empty()
    }

    fn read_position(&self, from: Option<Field>, _: Table, _: Player) -> Option<Position> {
        from.map_or_else(|| Some(self.start()), |from| read::position(&self.rules, from))
    }

    fn write_position(&self, position: &[u64]) -> Option<toml::Table> {
        let amounts = self.rules.names.iter().zip(position);
        let from: toml::Table =
            amounts.map(|(name, &amount)| (name.clone(), (amount as i64).into())).collect();
        Some(toml::Table::from_iter([("from".into(), from.into())]))
    }

    fn describe(&self, position: &[u64], _: &Words) -> String {
        let amounts = self.rules.names.iter().zip(position).zip(&self.rules.sizes);
        let parts = amounts.map(|((name, amount), size)| match size {
            Some(size) => format!("{name}: {amount}/{size}"),
            None => format!("{name}: {amount}"),
        });
        parts.collect::<Vec<_>>().join("; ")
    }

    fn scene(&self, position: &[u64], next: Option<&Move>) -> Scene {
        scene::scene(&self.rules, position, next)
    }

    fn goal_scenes(&self, words: &Words) -> Vec<Captioned> {
        let captioned = |goal: &Position| Captioned {
            scene: self.scene(goal, None),
            caption: self.describe(goal, words),
        };
        self.goal_positions().iter().map(captioned).collect()
    }

    fn aim(&self, words: &Words) -> Vec<Phrase> {
        let [goal] = &self.rules.wins[..] else { return Vec::new() };
        let named = self.rules.names.iter().zip(&goal.amounts).filter_map(|(name, amount)| {
            Some(word::vessels_amount_in.with("amount", (*amount)?).with("vessel", name))
        });
        let any = goal.any.map(|amount| word::vessels_amount_in_any.with("amount", amount));
        let amounts: Vec<String> = named.chain(any).map(|it| words.say(it)).collect();
        vec![word::vessels_aim.with("amounts", words.list(&amounts, common::and))]
    }

    fn rules_for_page(&self, sprites: &mut Sprites, words: &Words) -> serde_json::Value {
        let rules = &self.rules;
        let data =
            |it: &rules::Condition| serde_json::json!({ "amounts": it.amounts, "any": it.any });
        serde_json::json!({
            "family": "vessels",
            "names": rules.names,
            "sizes": rules.sizes,
            "wins": rules.wins.iter().map(data).collect::<Vec<_>>(),
            "forbidden": rules.forbidden.iter().map(data).collect::<Vec<_>>(),
            "isTerse": words.is_outdated(word::vessels_notation, word::vessels_pour),
            "endpoints": rules.endpoints().collect::<Vec<_>>(),
            "picture": scene::for_page(rules, sprites),
        })
    }

    fn spell(&self, _: &[u64], played: &Move, words: &Words) -> Spelling {
        if words.is_outdated(word::vessels_notation, word::vessels_pour) {
            return Spelling::plain(played.text.clone(), None);
        }
        let (rules, from, to) = (&self.rules, played.trace[0] as usize, played.trace[1] as usize);
        let form = match rules.sizes.get(to) {
            _ if from == rules.tap_endpoint() => word::vessels_fill,
            None => word::vessels_empty,
            Some(None) => word::vessels_serve,
            Some(Some(_)) => word::vessels_pour,
        };
        let phrase =
            form.with("from", rules.endpoint_name(from)).with("to", rules.endpoint_name(to));
        Spelling::plain(words.say(phrase), Some(word::vessels_sign))
    }

    /// Vessels that the rules cannot tell apart are put in order of what they hold.
    fn likeness(&self, position: &[u64]) -> Position {
        let mut like = Position::from_slice(position);
        for second in 0..like.len() {
            for first in 0..second {
                if like[first] > like[second] && self.rules.are_alike(first, second) {
                    like.swap(first, second);
                }
            }
        }
        like
    }

    fn goal_positions(&self) -> Vec<Position> {
        self.rules.wins.iter().filter_map(|win| win.amounts.iter().copied().collect()).collect()
    }
}

impl Vocabulary for Vessels {
    fn words(&self) -> &'static [&'static str] {
        &["amount", "total"]
    }

    fn measure(&self, word: &str, names: &[String]) -> Result<Measure, (String, String)> {
        let known = &self.rules.names;
        match (word, names) {
            ("total", []) => {
                Ok(Measure::number(|position, _| Some(position.iter().sum::<u64>() as i64)))
            }
            ("amount", [name]) => {
                let vessel = find_name(known, name)
                    .ok_or_else(|| (format!("`{name}` is not a vessel"), suggest(known, name)))?;
                Ok(Measure::number(move |position, _| Some(position[vessel] as i64)))
            }
            ("amount", _) => Err(wrong_arguments(word, &format!("amount({})", known[0]))),
            _ => Err(wrong_arguments(word, word)),
        }
    }
}
