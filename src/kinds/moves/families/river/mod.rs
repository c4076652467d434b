//! Puzzles of crossing a river in a small boat.

mod game;
mod page;
mod proof_key;
mod read;
mod rules;
mod scene;
mod words;

use super::messages::wrong_arguments;
use super::{Family, Registration, Spelling};
use crate::diagram::{Artwork, Scene, Sprites};
use crate::engines::game::{Move, Player, Position};
use crate::input::{Field, Table, find_name, suggest};
use crate::kinds::moves::language::{Measure, Vocabulary};
use crate::text::{Phrase, Word, Words, word as common};
use game::{River, TravellerLook};
use rules::{Island, Land};
use words::word;

pub const FAMILY: Registration = Registration {
    name: "river",
    merged_keys: &["river"],
    rule_keys: read::RULE_KEYS,
    position_keys: read::POSITION_KEYS,
    words: word::ALL,
    notation: word::river_notation,
    example: include_str!("example.toml"),
    read: |top, players, root| Some(Box::new(read::read(top, players, root)?)),
};

impl Family for River {
    fn meaning(&self) -> serde_json::Value {
        proof_key::of_rules(&self.rules)
    }

    fn start(&self) -> Position {
        Position::from_slice(&[self.start])
    }

    fn artworks(&self) -> Vec<&Artwork> {
        let pictures = self.looks.iter().flatten().filter_map(|look| match look {
            TravellerLook::Picture(artwork) => Some(artwork),
            TravellerLook::Figure(_) => None,
        });
        pictures.collect()
    }

    fn read_position(&self, from: Option<Field>, _: Table, _: Player) -> Option<Position> {
        let position = from.map_or(Some(self.start), |from| read::position(&self.rules, from))?;
        Some(Position::from_slice(&[position]))
    }

    fn write_position(&self, position: &[u64]) -> Option<toml::Table> {
        let mut from = toml::Table::new();
        for &land in &self.rules.lands()[1..] {
            let names = self.rules.names_of(self.rules.on(land, position[0]));
            from.insert(land.name().into(), names.join(" ").into());
        }
        from.insert("boat".into(), Land::of_boat(position[0]).name().into());
        Some(toml::Table::from_iter([("from".into(), from.into())]))
    }

    fn describe(&self, position: &[u64], words: &Words) -> String {
        let land = |(land, name): (Land, Word)| {
            let mut names = self.rules.names_of(self.rules.on(land, position[0]));
            names.extend(
                (Land::of_boat(position[0]) == land).then(|| words.plain(word::river_boat)),
            );
            names.extend(names.is_empty().then(|| words.plain(word::river_nobody)));
            format!("{}: {}", words.plain(name), names.join(", "))
        };
        let lands = [
            (Land::Near, word::river_near),
            (Land::Island, word::river_island),
            (Land::Far, word::river_far),
        ];
        let lands = lands.into_iter().filter(|(land, _)| self.rules.lands().contains(land));
        lands.map(land).collect::<Vec<_>>().join("; ")
    }

    fn scene(&self, position: &[u64], next: Option<&Move>) -> Scene {
        scene::scene(self, position[0], next)
    }

    fn aim(&self, _: &Words) -> Vec<Phrase> {
        let is_all_across = self.rules.goals == [self.rules.all_across()];
        is_all_across.then(|| word::river_aim.into()).into_iter().collect()
    }

    fn rules_for_page(&self, sprites: &mut Sprites, words: &Words) -> serde_json::Value {
        page::rules(self, sprites, words)
    }

    fn position_for_page(&self, position: &[u64]) -> Vec<u64> {
        page::position(&self.rules, position[0])
    }

    fn spell(&self, _: &[u64], played: &Move, words: &Words) -> Spelling {
        if words.is_outdated(word::river_notation, word::river_over) {
            return Spelling::plain(played.text.clone(), None);
        }
        let crew: Vec<String> =
            self.rules.names_of(played.trace[0]).into_iter().map(String::from).collect();
        let cited = words.list(&crew, common::and);
        let way = match (Land::of_boat(played.to[0]), self.rules.island) {
            (Land::Near, Island::None) => word::river_back,
            (_, Island::None) => word::river_over,
            (Land::Near, _) => word::river_to_near,
            (Land::Island, _) => word::river_to_island,
            (Land::Far, _) => word::river_to_far,
        };
        let alone = words.say(way.with("count", crew.len()).with("crew", &cited));
        Spelling { cited, alone, is_label: false, sign: Some(word::river_sign) }
    }

    fn further_notation(&self, _: &Words) -> Vec<Word> {
        (self.rules.island != Island::None).then_some(word::river_islands).into_iter().collect()
    }

    /// Travellers who can change places, singly or as couples, are put in a fixed order.
    fn likeness(&self, position: &[u64]) -> Position {
        let mut like = position[0];
        let exchanges = self.rules.exchanges();
        while let Some(lesser) =
            exchanges.iter().map(|pairs| rules::exchanged(like, pairs)).find(|&other| other < like)
        {
            like = lesser;
        }
        Position::from_slice(&[like])
    }

    fn goal_positions(&self) -> Vec<Position> {
        let goals = self.rules.goals.iter().map(|goal| goal.position(Land::Far));
        goals.map(|goal| Position::from_slice(&[goal])).collect()
    }
}

impl Vocabulary for River {
    fn words(&self) -> &'static [&'static str] {
        &["across", "crossed", "boat_across"]
    }

    fn measure(&self, word: &str, names: &[String]) -> Result<Measure, (String, String)> {
        let known = &self.rules.names;
        match (word, names) {
            ("crossed", []) => {
                let everyone = self.rules.everyone();
                Ok(Measure::number(move |position, _| {
                    Some((position[0] & everyone).count_ones().into())
                }))
            }
            ("boat_across", []) => {
                Ok(Measure::truth(|position, _| Land::of_boat(position[0]) == Land::Far))
            }
            ("across", [name]) => {
                let who = find_name(known, name).ok_or_else(|| {
                    (format!("`{name}` is not a traveller"), suggest(known, name))
                })?;
                Ok(Measure::truth(move |position, _| position[0] >> who & 1 == 1))
            }
            ("across", _) => Err(wrong_arguments(word, &format!("across({})", known[0]))),
            _ => Err(wrong_arguments(word, word)),
        }
    }
}
