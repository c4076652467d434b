//! The goal in words, where the rules that end the game are simple enough to be told in full.

use super::rules::{Capture, Condition, Effect, Passing, Rules};
use super::state::EMPTY;
use super::words::word;
use crate::boards::Node;
use crate::engines::game::Outcome;
use crate::text::{Phrase, Words, word as common};

pub fn sentences(rules: &Rules, words: &Words) -> Option<Vec<Phrase>> {
    // Otherwise "a piece" would not be just what the conditions count.
    let pieces_are_plain = !rules.has_shapes()
        && rules.pegs.is_empty()
        && match rules.has_opponent() {
            true => rules.kinds.iter().all(|kind| kind.owner.is_some()),
            false => rules.codes().all(|code| rules.own[0].contains(code)),
        };
    let is_simple = (pieces_are_plain || rules.wins.is_empty())
        && rules.losses.is_empty()
        && rules.passing == Passing::Never;
    if !is_simple {
        return None;
    }
    let deeds = rules.wins.iter().map(|win| Some(words.say(deed(rules, win, words)?)));
    let deeds = deeds.collect::<Option<Vec<_>>>()?;
    if !rules.has_opponent() {
        let goal = word::board_aim_alone.with("deed", words.list(&deeds, common::or));
        return (!deeds.is_empty()).then(|| vec![goal]);
    }
    let wins = rules.wins.iter().zip(deeds).map(|(win, deed)| match win.player {
        Some(it) => word::board_aim_of.with("player", &rules.players[it]).with("deed", deed),
        None => word::board_aim_of_either.with("deed", deed),
    });
    let when_stuck = match rules.no_move {
        Outcome::Loss => word::board_aim_stuck_loses,
        Outcome::Win => word::board_aim_stuck_wins,
        Outcome::Draw => word::board_aim_stuck_draws,
    };
    Some(wins.chain([when_stuck.into()]).collect())
}

/// What the winner does, if the condition has only one part.
fn deed(rules: &Rules, win: &Condition, words: &Words) -> Option<Phrase> {
    let Condition { player, cells, reach, row, reduce_to, left, same_line: None, when: None } = win
    else {
        return None;
    };
    let name = |&point: &Node| rules.geometry.name(point).to_owned();
    match (&cells[..], reach, row, reduce_to, left) {
        ([], Some((points, pieces)), None, None, None) => {
            let sides =
                (0..rules.players.len().max(1)).filter(|&it| player.is_none_or(|p| p == it));
            let mut own = sides.flat_map(|side| rules.own[side].iter());
            let points = words.list(&points.iter().map(name).collect::<Vec<_>>(), common::or);
            own.all(|code| pieces.contains(code))
                .then(|| word::board_deed_reach.with("points", points))
        }
        ([], None, Some(count), None, None) => Some(word::board_deed_row.with("count", count)),
        ([], None, None, Some(0), None) => Some(word::board_deed_take_all.into()),
        ([], None, None, Some(count), None) => Some(word::board_deed_reduce.with("count", count)),
        // What is left counts only after a player's own move, and not after a capture by the other.
        ([], None, None, None, Some(_)) if rules.has_opponent() && can_take(rules) => None,
        ([], None, None, None, Some(0)) => Some(word::board_deed_none_left.into()),
        ([], None, None, None, Some(count)) => Some(word::board_deed_left.with("count", count)),
        _ if rules.labels.len() == 1 && win.exact(rules).is_some() => {
            let held = cells.iter().filter(|&&(_, code)| code != EMPTY);
            let points: Vec<String> = held.map(|(point, _)| name(point)).collect();
            let deed = word::board_deed_finish.with("count", points.len());
            (!points.is_empty()).then(|| deed.with("points", words.list(&points, common::and)))
        }
        _ => None,
    }
}

fn can_take(rules: &Rules) -> bool {
    rules.movements().any(|it| it.capture != Capture::Never) || rules.has_effect(Effect::Remove)
}
