//! An author's own picture as a piece or a traveller.

use crate::files_in;
use crate::support::{Run, Sandbox};

const STAR: &str = "<svg viewBox='0 0 9 9'><circle r='4' onload='alert(1)'/></svg>";
const EMBEDDED: &str = "data:image/svg+xml;base64,";
const PAIR: &str = "title = 'Pair'
start = 'k k .'
board = { size = '3x1', lines = ['rows'] }
pieces.k = { moves = ['step'], look = 'LOOK' }
win = [{ reach = 'c1' }]
claim = [{ moves = 1 }]
";
const FERRY: &str = "title = 'Ferry'
river = { travellers = 'ann bob', seats = 2, looks = { ann = 'LOOK' } }
claim = [{ moves = 1 }]
";

fn build(puzzle: &str, look: &str, picture: &[u8]) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    sandbox.write("p.toml", puzzle.replace("LOOK", look)).write("my star.svg", picture);
    let run = sandbox.run(&["build", "--site", "p.toml"]);
    (sandbox, run)
}

#[test]
fn a_page_holds_the_picture_once_however_many_pieces_show_it() {
    for (puzzle, least_uses) in [(PAIR, 2), (FERRY, 1)] {
        let (sandbox, run) = build(puzzle, "my star.svg", STAR.as_bytes());
        run.exits(0);
        let page = sandbox.read("output/site/puzzles/p/index.html");
        assert_eq!(page.matches(EMBEDDED).count(), 1);
        assert!(page.matches("href=\"#art-").count() >= least_uses);
        let files = files_in(&sandbox.path("output/site"));
        let is_for_play = |text: &String| text.contains("sprites") && text.contains(EMBEDDED);
        assert!(files.values().any(is_for_play));

        let (sandbox, _) = build(puzzle, "black star", STAR.as_bytes());
        assert!(!sandbox.read("output/site/puzzles/p/index.html").contains(EMBEDDED));
    }
}

#[test]
fn pieces_that_share_a_picture_are_told_apart_by_their_labels() {
    let page = |puzzle: &str| {
        let (sandbox, run) = build(puzzle, "my star.svg", STAR.as_bytes());
        run.exits(0);
        sandbox.read("output/site/puzzles/p/index.html").replace('\n', "")
    };
    let two = PAIR.replace("k k", "k Q") + "pieces.Q = { moves = ['step'], look = 'LOOK' }";
    assert!(page(&two).contains(">k</text>") && page(&two).contains(">Q</text>"));
    assert!(!page(PAIR).contains(">k</text>"));
}

#[test]
fn a_picture_that_cannot_be_used_is_an_error() {
    build(PAIR, "moon.svg", b"").1.exits(2).says("there is no file `moon.svg`");
    build(PAIR, "../moon.svg", b"").1.exits(2).says("outside the root");
    build(FERRY, "my star.svg", b"a star").1.exits(2).says("is not a PNG, a JPEG or an SVG");
    let large = STAR.replace("<circle", &("<circle r='1'/>".repeat(20_000) + "<circle"));
    build(PAIR, "my star.svg", large.as_bytes()).1.exits(2).says("limit of 256 KiB");
}

#[test]
fn a_block_shows_its_picture_once_over_all_its_squares() {
    let uses = |puzzle: &str| {
        let (sandbox, run) = build(puzzle, "my star.svg", STAR.as_bytes());
        run.exits(0);
        sandbox.read("output/site/puzzles/p/index.html").matches("href=\"#art-").count()
    };
    let block = uses(&PAIR.replace("moves = ['step']", "moves = ['step'], shape = '2x1'"));
    assert!(block > 0 && block < uses(PAIR), "{block}");
}
