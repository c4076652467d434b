//! An author's pictures, tables, footnotes and formulas.

use crate::reader::Ebook;
use crate::{SEVEN, book};

const PUZZLE: &str = "1. Seven Counters";

fn drawing(inside: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">{inside}</svg>"#)
}

/// The files of the pictures in a book whose hint is this drawing.
fn pictures(keys: &str, inside: &str) -> Vec<Vec<u8>> {
    let sandbox = book(keys);
    sandbox.write("seven.toml", SEVEN.replace("Think of threes.", "![A sign](sign.svg)"));
    let files = Ebook::of(sandbox.write("sign.svg", drawing(inside))).files.into_iter();
    files.filter(|(name, _)| name.starts_with("pictures/")).map(|(_, bytes)| bytes).collect()
}

#[test]
fn a_drawing_becomes_a_png_and_keeps_lettering_whose_font_is_missing() {
    let lettered = pictures("", r#"<text y="15" font-family="Unheard Of">Six</text>"#);
    let size = imagesize::blob_size(&lettered[0]).unwrap();
    assert!(lettered[0].starts_with(b"\x89PNG") && size.width == 2 * size.height);
    assert!(lettered != pictures("", ""));
}

#[test]
fn the_picture_of_a_hint_that_is_left_out_is_left_out() {
    assert!(pictures("leave_out = ['hints']", "").is_empty());
}

#[test]
fn each_footnote_leads_to_its_own_note_and_formulas_are_declared() {
    let sandbox = book("preface = '''A.[^a]\n\n[^a]: First note.\n\n| x |\n| - |\n| $n^2$ |'''");
    let question = "'''Who?[^a]\n\n[^a]: Second note.'''";
    sandbox.write("seven.toml", SEVEN.replace("'Take one or two. Who wins?'", question));
    let ebook = Ebook::of(&sandbox);
    assert!(ebook.go("Preface", &["1"]).text.contains("First note."));
    assert!(ebook.go(PUZZLE, &["1"]).text.contains("Second note."));
    assert_eq!(ebook.go(PUZZLE, &["1", "1."]).heading, PUZZLE);
    assert_eq!(ebook.file("package.opf").matches(r#"properties="mathml""#).count(), 1);
}

#[test]
fn a_travellers_picture_is_painted_into_the_diagrams() {
    let diagram = |inside: &str| {
        let sandbox = book("");
        let ferry = "title = 'Ferry'\nclaim = [{ moves = 1 }]\n\
                     river = { travellers = 'ann', seats = 1, looks = { ann = 'sign.svg' } }";
        sandbox.write("seven.toml", ferry).write("sign.svg", drawing(inside));
        Ebook::of(&sandbox).files.into_iter().find(|(name, _)| name.starts_with("diagrams/"))
    };
    assert!(diagram("<rect width='9' height='9'/>").unwrap() != diagram("").unwrap());
}
