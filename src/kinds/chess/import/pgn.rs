//! PGN in which each game starts from a `[FEN]`.

use std::sync::Arc;

use super::record::{Record, lines};
use crate::input::{Fault, Log, Place, Source};
use crate::kinds::chess::notation::bare;
use crate::kinds::chess::stipulation::Stipulation;

/// The tags that may say who made a problem and where it appeared.
const CREDITS: [&str; 5] = ["White", "Black", "Event", "Site", "Date"];

struct Game {
    place: Place,
    tags: Vec<(String, String)>,
    moves: String,
}

fn tag(line: &str) -> Option<(String, String)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    let value = value.trim().strip_prefix('"')?.strip_suffix('"')?;
    Some((name.into(), value.replace("\\\"", "\"").replace("\\\\", "\\")))
}

pub fn recognises(text: &str) -> bool {
    text.lines().filter_map(tag).any(|(name, _)| ["FEN", "Event", "White"].contains(&&*name))
}

pub fn read(source: &Arc<Source>, log: &Log) -> Vec<Record> {
    let mut games: Vec<Game> = Vec::new();
    for place in lines(source).filter(|place| !place.text().starts_with('%')) {
        match (tag(place.text()), games.last_mut()) {
            (Some(tag), Some(game)) if game.moves.is_empty() && game.get(&tag.0).is_none() => {
                game.place = if tag.0 == "FEN" { place } else { game.place.clone() };
                game.tags.push(tag);
            }
            (Some(tag), _) => games.push(Game { place, tags: vec![tag], moves: String::new() }),
            (None, Some(game)) => game.moves.extend([place.text(), "\n"]),
            (None, None) => {}
        }
    }
    games.iter().filter_map(|game| game.record(log)).collect()
}

impl Game {
    fn get(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.trim())
    }

    fn record(&self, log: &Log) -> Option<Record> {
        let Some(fen) = self.get("FEN") else {
            let fix = "give it a [FEN] tag with the problem's position";
            log.push(
                Fault::at(
                    &self.place,
                    "this game has no position of its own, so it is left out",
                    fix,
                )
                .into_warning(),
            );
            return None;
        };
        let mut record = Record::new(self.place.clone(), fen);
        if let Some(text) = self.get("Stipulation").filter(|it| Stipulation::parse(it).is_none()) {
            let message = format!("`{text}` is not a stipulation that can be checked");
            log.push(Fault::at(
                &self.place,
                message,
                "write it like #2, s#2, h#2 or =2, or remove the game",
            ));
        }
        let line = main_line(&self.moves);
        let ends_in_mate = line.len() % 2 == 1 && line.last().is_some_and(|it| it.contains('#'));
        let played =
            ends_in_mate.then(|| Stipulation::parse(&format!("#{}", line.len().div_ceil(2))));
        let stated = self.get("Stipulation").and_then(Stipulation::parse);
        let named = stated.or_else(|| self.tags.iter().find_map(|tag| Stipulation::parse(&tag.1)));
        record.stipulation = named.or(played.flatten());
        record.keys.extend(line.into_iter().next());
        let credits = CREDITS.iter().filter_map(|name| self.get(name));
        let credits = credits.map(|text| text.trim_end_matches(['?', '.']));
        let is_credit = |text: &&str| text.len() > 1 && Stipulation::parse(text).is_none();
        let (captions, credits): (Vec<&str>, Vec<&str>) =
            credits.filter(is_credit).partition(|text| is_caption(text));
        record.comments.extend(captions.into_iter().map(String::from));
        record.source = (!credits.is_empty()).then(|| credits.join(", "));
        Some(record)
    }
}

/// Collections of problems often fill the players' tags with the task, or with no name at all.
fn is_caption(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_task = |side: &&str| {
        let verbs = [" to ", " mates", " moves", " plays", " wins"];
        text.strip_prefix(*side).is_some_and(|rest| verbs.iter().any(|it| rest.starts_with(*it)))
    };
    ["white", "black", "nn", "n.n"].contains(&text.as_str())
        || ["white", "black"].iter().any(is_task)
}

/// The moves, without comments, variations, numbers or the result.
fn main_line(text: &str) -> Vec<String> {
    let (mut kept, mut depth, mut comment_ends) = (String::new(), 0_usize, None);
    for c in text.chars() {
        match (c, comment_ends) {
            (_, Some(end)) => comment_ends = comment_ends.filter(|_| c != end),
            ('{', _) => comment_ends = Some('}'),
            (';', _) => comment_ends = Some('\n'),
            ('(', _) => depth += 1,
            (')', _) => depth = depth.saturating_sub(1),
            _ if depth == 0 => {
                kept.push(c);
                continue;
            }
            _ => {}
        }
        kept.push(' ');
    }
    let is_move = |word: &&str| {
        !bare(word).is_empty()
            && !word.starts_with('$')
            && !["1-0", "0-1", "1/2-1/2", "*"].contains(word)
    };
    kept.split_whitespace().filter(is_move).map(String::from).collect()
}
