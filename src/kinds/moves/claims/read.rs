//! Reading one `[[claim]]`.

use super::change::{changed_game, settings};
use super::context::{ClaimContext, FileContext};
use super::keys::FACTS;
use super::{Claim, Fact, Stated, method, moments, read_facts, survey};
use crate::engines::game::Position;
use crate::input::{Field, Table};
use crate::puzzle::Header;

pub fn read(table: Table, header: &Header, file: &FileContext) -> Option<Claim> {
    let annotate = table.or("annotate", false, Field::flag);
    let show_line = table.or("show_line", true, Field::flag);
    let game = table.or("change", file.game.clone(), |change| changed_game(change, file))?;
    let players = &file.players.names;
    if players.is_empty() {
        table.refuse(&["to_move", "annotate"], "this is for two-player games");
    }
    let moments = table.optional("moments", |field| moments::read(field, !players.is_empty()));
    let mover = table.get("to_move").filter(|_| !players.is_empty());
    let mover = mover.map_or(Some(file.players.first), |field| field.one_of(players, "a player"));
    let position = game.read_position(table.get("from"), table, mover.unwrap_or(0));
    let is_placed = position.is_some() && mover.is_some();
    let position = position.unwrap_or_else(|| game.start());
    let context = ClaimContext { game: &*game, players, position: &position, budget: file.budget };

    let holds = table.or("holds", true, Field::flag);
    if !table.has("method") && !table.has("law") {
        table.refuse(&["holds"], "this goes only with `method` or `law`");
    }
    let simple = read_facts::read(table, context, is_placed);
    let method = table.optional("method", |field| {
        Some(Stated::new(field, Fact::Method(method::read(field, context, holds?)?)))
    });
    let survey = survey::read(table, context, holds?).map(|survey| {
        let stated = |(over, survey)| Stated::new(over, Fact::Survey(Box::new(survey)));
        table.get("over").zip(survey).map(stated)
    });
    let facts: Vec<Stated> = simple?.into_iter().chain(method?).chain(survey?).collect();
    if facts.is_empty() {
        let example = if players.is_empty() {
            "`moves = 7`".into()
        } else {
            format!("`winner = \"{}\"`", players[0])
        };
        return table
            .field()
            .fail("this states nothing", format!("add a fact to check, such as {example}"));
    }
    let mut claim = Claim {
        header: header.clone(),
        has_from: table.has("from"),
        annotate: annotate?,
        show_line: show_line?,
        moments: moments?,
        change: table.get("change").map(|change| settings(change.node(), "").join("\n")),
        position: position.clone(),
        facts,
        published: Vec::new(),
        game: game.clone(),
    };
    check_extras(&claim, table);
    claim.published =
        table.or("published", Vec::new(), |field| published(field, &claim, context))?;
    is_placed.then_some(claim)
}

fn check_extras(claim: &Claim, table: Table) {
    if claim.annotate && claim.play().is_none() {
        table.refuse(&["annotate"], "there is no `play` to annotate");
    }
    if claim.header.grade.is_some() {
        table.refuse(&["moments"], "the solution of a problem is printed without diagrams");
        if let Some(change) = table.get("change").filter(|_| !table.has("ask")) {
            change.warn(
                "the reader of this problem is not told how its rules differ",
                "say so in words, as in `ask = \"You may also take three.\"`",
            );
        }
    }
    let has_length = claim.moves().is_some();
    let mover_wins = !claim.game.has_opponent()
        || claim.winner() == Some(Some(claim.game.mover(&claim.position)));
    if !(has_length && mover_wins) {
        table.refuse(
            &["grade"],
            "a problem states `moves` and, with two players, that the side to move is the `winner`",
        );
    }
}

fn published(field: Field, claim: &Claim, context: ClaimContext) -> Option<Vec<Stated>> {
    let printed = read_facts::read_printed(field.table(FACTS)?, context)?;
    if printed.is_empty() {
        return field
            .fail("this records nothing", "give the printed figure, as in `{ moves = 19 }`");
    }
    for Stated { fact, .. } in &printed {
        let key = fact.key();
        match claim.fact_like(fact) {
            None => field.error(
                format!("the claim does not state `{key}`"),
                format!("add the true `{key}` to the claim"),
            ),
            Some(stated) if in_full(stated, context) == in_full(fact, context) => {
                field.error(
                    format!(
                        "the printed `{key}` is the claimed one, so there is nothing to correct"
                    ),
                    "remove `published`",
                );
            }
            Some(_) => {}
        }
    }
    Some(printed)
}

/// The fact's meaning, whichever way its moves are written.
fn in_full(fact: &Fact, context: ClaimContext) -> serde_json::Value {
    let mut position = Position::from_slice(context.position);
    let mut write = |text: &String, goes_on: bool| match context.play(&position, text) {
        Ok(played) => {
            if goes_on {
                position = played.to;
            }
            played.text
        }
        Err(_) => text.clone(),
    };
    match fact {
        Fact::WinningMoves(moves) | Fact::BestMoves(moves) => {
            Fact::BestMoves(moves.iter().map(|text| write(text, false)).collect()).meaning()
        }
        Fact::Play(line) | Fact::BestPlay(line) => {
            Fact::Play(line.iter().map(|text| write(text, true)).collect()).meaning()
        }
        _ => fact.meaning(),
    }
}
