//! Addresses of puzz.link and its relatives, such as `https://puzz.link/p?nurikabe/3/3/2n`: the
//! genre, the columns, the rows, and then the clues in a packed form. Nothing is fetched.

mod body;
mod genres;

use std::sync::Arc;

use super::found::{FoundGrid, FoundGrids};
use super::lines::{Line, comment, lines, remark};
use crate::input::{Log, Source, and_list};
use crate::kinds::grid::cells::Size;
use crate::kinds::grid::picture::LONGEST_SIDE;
use body::{Body, Refusal};
pub(super) use genres::SHARED;

const SITES: [&str; 4] = ["puzz.link/", "pzv.jp/", "pzplus.tck.mn/", "pzprxs.vercel.app/"];

fn addresses(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || ",;|\"<>[]()".contains(c));
    words.filter(|word| SITES.iter().any(|site| word.contains(site)))
}

pub fn recognises(text: &str) -> bool {
    text.lines().any(|line| comment(line).is_none() && addresses(line).any(|it| it.contains('?')))
}

pub fn read(source: &Arc<Source>, log: &Log) -> FoundGrids {
    let (mut found, mut comments) = (FoundGrids::default(), Vec::new());
    for (index, line) in lines(source, log).filter(|it| remark(it.text).is_some()).enumerate() {
        if let Some(words) = comment(line.text) {
            comments.push(words.to_owned());
        } else if addresses(line.text).next().is_some() {
            let mut grids = read_line(line, log);
            if let Some(first) = grids.first_mut() {
                first.grid.comments.splice(..0, comments.drain(..));
            }
            found.grids.append(&mut grids);
        } else if index == 0 && !line.text.contains('/') && !super::sudoku::recognises(line.text) {
            found.title = remark(line.text);
        } else {
            let fix = "keep each address on one line, start a comment with #, and put puzzles in other formats in a file of their own";
            line.error("this line has no puzz.link address", fix);
        }
    }
    if let Some(last) = found.grids.last_mut() {
        last.grid.comments.append(&mut comments);
    }
    found
}

/// The words before an address are its name, and those after the last one are a comment.
fn read_line(line: Line, log: &Log) -> Vec<FoundGrid> {
    let (mut grids, mut rest) = (Vec::new(), line.text);
    for address in addresses(line.text).take_while(|_| !log.is_full()) {
        let (before, after) = rest.split_once(address).unwrap_or_default();
        let start = line.start + line.text.len() - after.len() - address.len();
        rest = after;
        match decode(address, line) {
            Ok((genre, keys)) => {
                let mut found = FoundGrid::new(genre, line.place(), keys);
                found.grid.place.span = start..start + address.len();
                found.grid.name = remark(before);
                grids.push(found);
            }
            Err(refusal) => report(refusal, line),
        }
    }
    if let Some(last) = grids.last_mut() {
        last.grid.comments.extend(remark(rest));
    }
    grids
}

fn report(refusal: Refusal, line: Line) {
    let copy = "open the puzzle, export its address again, and paste all of it on one line";
    match refusal {
        Refusal::Damaged(how) => line.error(format!("this address {how}"), copy),
        Refusal::Has(feature) => {
            let message = format!("this puzzle has {feature}, which cannot be imported");
            line.error(message, "leave it out, or start its line with #");
        }
        Refusal::Genre(name) => {
            let names: Vec<_> = SHARED.iter().map(|shared| shared.names[0]).collect();
            let fix = format!("leave it out; the genres that can be are {}", and_list(&names));
            line.error(format!("the genre `{name}` cannot be imported"), fix);
        }
    }
}

/// Our name for the genre, and the keys of the grid.
fn decode(address: &str, line: Line) -> Result<(&'static str, String), Refusal> {
    let (_, query) =
        address.split_once('?').ok_or(Refusal::Damaged("has no puzzle in it".into()))?;
    let mut parts = query.trim_end_matches('/').split('/').peekable();
    // Settings such as `type=player&` may come first, and endings such as `_edit` choose a mode.
    let name = parts.next().and_then(|it| it.rsplit('&').next()?.split('_').next()).unwrap_or("");
    if name.starts_with("pzprv") {
        return Err(Refusal::Damaged("holds a saved game (pzprv3), and not only a puzzle".into()));
    }
    if name.starts_with("v:") || parts.peek().is_some_and(|part| part.starts_with("v:")) {
        return Err(Refusal::Has("the mark of a variant with rules of its own (`v:`)".into()));
    }
    let shared = SHARED.iter().find(|shared| shared.names.contains(&name));
    let shared = shared.ok_or_else(|| Refusal::Genre(name.into()))?;
    if let Some(options) = parts.next_if(|part| part.starts_with(char::is_alphabetic)) {
        return Err(Refusal::Has(match (shared.genre, options) {
            ("slitherlink" | "masyu", "f") => "the rule that the loop goes everywhere (`f`)".into(),
            ("fillomino", "t") => "the rule that no region has more than 3 cells (`t`)".into(),
            _ => format!("the option `{options}`"),
        }));
    }
    let mut length = || match parts.next().and_then(|part| part.parse().ok()) {
        Some(length @ 1..=LONGEST_SIDE) => Ok(length),
        Some(1..) => {
            Err(Refusal::Has(format!("more than the limit of {LONGEST_SIDE} cells to a side")))
        }
        _ => Err(Refusal::Damaged("does not give the size of its grid".into())),
    };
    let size = Size { columns: length()?, rows: length()? };
    let packed = parts.collect::<Vec<_>>().join("/");
    let mut body = Body::new(&packed, size);
    let keys = (shared.decode)(&mut body)?;
    if !body.is_finished() {
        return Err(Refusal::Damaged("goes on after the end of its grid".into()));
    }
    if body.has_dropped_question_marks {
        let message = "a `?` says nothing in this genre, so its place is left empty";
        line.warn(message, "remove the `?` from the puzzle, or accept this");
    }
    Ok((shared.genre, keys))
}
