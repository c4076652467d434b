//! Games in which two players take in turn from heaps.

mod counter;
mod game;
mod notation;
mod proof_key;
mod read;
mod rules;
mod scene;
mod spelling;
mod starts;
mod vocabulary;
mod words;

use super::{Family, Registration, Spelling, Starts};
use crate::diagram::{Role, Scene, Sprites, Xy};
use crate::engines::game::{Move, Player, Position};
use crate::input::{Field, Table};
use crate::text::{Phrase, Word, Words};
use game::Heaps;
use words::word;

pub const FAMILY: Registration = Registration {
    name: "heaps",
    merged_keys: &["heaps"],
    rule_keys: read::RULE_KEYS,
    position_keys: read::POSITION_KEYS,
    words: word::ALL,
    notation: word::heaps_notation,
    example: include_str!("example.toml"),
    read: |top, players, _| Some(Box::new(read::read(top, players)?)),
};

impl Family for Heaps {
    fn meaning(&self) -> serde_json::Value {
        proof_key::of_rules(&self.rules)
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn read_position(&self, from: Option<Field>, claim: Table, mover: Player) -> Option<Position> {
        let heaps = from.map_or_else(|| Some(self.rules.heaps(&self.start).to_vec()), read::sizes);
        let head = read::head(self, claim, mover);
        Some(self.rules.position(&head?, &heaps?))
    }

    fn write_position(&self, position: &[u64]) -> Option<toml::Table> {
        let heaps = self.rules.heaps(position);
        let mut keys = toml::Table::new();
        keys.insert(
            "from".into(),
            if heaps.is_empty() { "0".into() } else { spaced(heaps).into() },
        );
        let held = self.players.iter().zip(self.rules.held(position));
        let held: toml::Table =
            held.map(|(name, &held)| (name.clone(), (held as i64).into())).collect();
        if !held.is_empty() {
            keys.insert("held".into(), held.into());
        }
        let used = self
            .rules
            .supply_left(position)
            .flat_map(|(amount, left, supply)| vec![amount; (supply - left) as usize]);
        let used: Vec<u64> = used.collect();
        if !used.is_empty() {
            keys.insert("used".into(), spaced(&used).into());
        }
        Some(keys)
    }

    fn read_starts(&self, over: Field, claim: Table, mover: Player) -> Option<Starts> {
        starts::read(self, over, claim, mover)
    }

    fn describe(&self, position: &[u64], words: &Words) -> String {
        let sizes = match self.rules.heaps(position) {
            [] => words.plain(word::heaps_none).into(),
            heaps => spaced(heaps),
        };
        let mut parts = vec![format!("{}: {sizes}", words.plain(word::heaps))];
        for (name, held) in self.players.iter().zip(self.rules.held(position)) {
            parts.push(format!("{} {name}: {held}", words.plain(word::heaps_held)));
        }
        let left: Vec<_> = self
            .rules
            .supply_left(position)
            .map(|(amount, left, _)| format!("{amount} (×{left})"))
            .collect();
        if !left.is_empty() {
            parts.push(format!("{}: {}", words.plain(word::heaps_supply), left.join(" ")));
        }
        parts.join("; ")
    }

    fn scene(&self, position: &[u64], next: Option<&Move>) -> Scene {
        scene::scene(self, position, next)
    }

    fn aim(&self, _: &Words) -> Vec<Phrase> {
        vec![Phrase::from(match self.rules.win {
            rules::Win::LastTake => word::heaps_aim_last,
            rules::Win::AvoidLast => word::heaps_aim_not_last,
            rules::Win::OddTotal => word::heaps_aim_odd,
        })]
    }

    fn rules_for_page(&self, sprites: &mut Sprites, words: &Words) -> serde_json::Value {
        let rules = &self.rules;
        let counter = |role| sprites.add(self.counter.marks(Xy::default(), role), Xy::default());
        let counters = [Role::White, Role::Grey].map(counter);
        serde_json::json!({
            "family": "heaps",
            "players": self.players,
            "amounts": rules.amounts,
            "supply": rules.supply,
            "across": rules.across,
            "split": rules.split,
            "win": format!("{:?}", rules.win),
            "loneHeap": rules.lone_heap,
            "isTerse": words.is_outdated(word::heaps_notation, word::heaps_from),
            "picture": {
                "counters": counters,
                "height": self.counter.height(),
                "arePins": self.counter == counter::Counter::Pin,
            },
        })
    }

    fn example_range(&self) -> &'static str {
        "{ heaps = 1, sizes = \"1..100\" }"
    }

    fn spell(&self, position: &[u64], played: &Move, words: &Words) -> Spelling {
        spelling::spell(self, position, played, words)
    }

    /// As in "(5, 3)", if the heaps are all that there is to say.
    fn in_a_list(&self, position: &[u64]) -> Option<String> {
        let sizes: Vec<String> = self.rules.heaps(position).iter().map(u64::to_string).collect();
        (self.rules.head_length() == 1).then(|| match &sizes[..] {
            [] => "0".into(),
            [only] => only.clone(),
            _ => format!("({})", sizes.join(",\u{a0}")),
        })
    }

    /// Moves in words need no explaining, but an older translation still has them in figures.
    fn further_notation(&self, words: &Words) -> Vec<Word> {
        if !words.is_outdated(word::heaps_notation, word::heaps_from) {
            return Vec::new();
        }
        let is_across = self.rules.across.iter().any(|&count| count > 1);
        let uses = [(self.rules.split, word::heaps_splitting), (is_across, word::heaps_across)];
        uses.into_iter().filter_map(|(is_used, name)| is_used.then_some(name)).collect()
    }

    /// Both players have the same moves, and only the parity of what they hold matters.
    fn likeness(&self, position: &[u64]) -> Position {
        let mut like = Position::from_slice(position);
        let mover = std::mem::take(&mut like[0]) as usize;
        if let &[first, second] = self.rules.held(position) {
            (like[1 + mover], like[2 - mover]) = (first % 2, second % 2);
        }
        like
    }
}

fn spaced(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}
