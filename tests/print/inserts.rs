//! An author's pictures, tables, footnotes and formulas.

use std::fs;

use crate::support::{Sandbox, project};
use crate::{PUZZLE, book, build, pdf};

/// A book whose preface is a drawing, which is printed at one point to the unit.
fn drawing(inside: &str) -> Sandbox {
    let sandbox = book("preface = '![A sign](sign.svg){width=100pt}'");
    sandbox.write("sign.svg", format!("<svg viewBox='0 0 100 50'>{inside}</svg>"));
    sandbox
}

#[test]
fn preflight_names_the_picture_whose_line_is_too_thin() {
    let line =
        |width| drawing(&format!("<path d='M9 9H90' stroke='black' stroke-width='{width}'/>"));
    build(&line(0.8), "--print a4").exits(0).says("preflight passed");
    build(&line(0.5), "--print a4").exits(2).says("sign.svg, a line");
}

#[test]
fn a_font_that_is_replaced_is_a_warning() {
    let lettered =
        |font| drawing(&format!("<text y='30' font-size='20' font-family='{font}'>Six</text>"));
    assert_eq!(build(&lettered("Lato"), "").exits(0).stderr, "");
    build(&lettered("Unheard Of"), "").exits(0).says("sign.svg").says("asks for `Unheard Of`");
}

#[test]
fn too_few_pixels_for_the_width_are_a_warning() {
    let at = |width| {
        let sandbox = book(&format!("preface = '![A sign](sign.png){{width={width}}}'"));
        let png = fs::read(project().join("tests/print/pictures/coarse.png")).unwrap();
        build(sandbox.write("sign.png", png), "--print a4")
    };
    assert_eq!(at("1mm").exits(0).stderr, "");
    at("100%").exits(0).says("sign.png").says("dots per inch");
}

#[test]
fn a_puzzles_own_picture_takes_the_place_of_its_diagram() {
    let descriptions = |keys: &str| {
        let sandbox = drawing("<rect width='9' height='9'/>");
        build(sandbox.write("seven.toml", format!("{keys}{PUZZLE}")), "").exits(0);
        let pdf = pdf(&sandbox, "book.pdf");
        (pdf.matches("/Alt").count(), pdf.contains("Seven beans"))
    };
    let (count, _) = descriptions("");
    assert_eq!(
        descriptions("picture = { file = 'sign.svg', description = 'Seven beans' }"),
        (count, true)
    );
}

#[test]
fn a_formula_too_long_for_its_line_is_broken_if_it_can_be() {
    let of = |term: &str| book(&format!("preface = '$${}1$$'", term.repeat(150)));
    build(&of("1+"), "--print a4").exits(0);
    build(&of("1"), "--print a4").exits(2).says("overflows");
}

#[test]
fn no_part_can_become_typst_and_all_pass_preflight_in_large_print() {
    let sandbox = drawing("<rect width='9' height='9'/>");
    let question = r#"'''
![") #panic() //](sign.svg "] #panic()")

| ] #panic() | $\text{") + panic() + ("}$ |
| - | - |
| $\frac{a^{2^n}}{\sqrt[3]{2}}$ | b[^n] |

$$\begin{aligned} x &= \boxed{7} \\ &\ne \sum_{k=1}^n \cancel{k} \end{aligned}$$

[^n]: ] #panic()
'''"#;
    sandbox.write("seven.toml", PUZZLE.replace("\"Take one or two. Who wins?\"", question));
    build(&sandbox, "--print a4 --large-print").exits(0).says("preflight passed");
}

#[test]
fn a_pieces_picture_is_printed_and_preflight_measures_it() {
    let hop = |name: &str, picture: Vec<u8>| {
        let sandbox = book("");
        let puzzle = format!(
            "title = 'Hop'\nquestion = 'How?'\nstart = 'k .'\nboard = {{ size = '2x1', lines = ['rows'] }}\n\
             pieces.k = {{ moves = ['step'], look = '{name}' }}\n\
             win = [{{ reach = 'b1' }}]\nclaim = [{{ moves = 1 }}]"
        );
        build(sandbox.write("seven.toml", puzzle).write(name, picture), "--print a4")
    };
    let line = |width: f64| {
        let path = format!("<path d='M9 9H90' stroke='black' stroke-width='{width}'/>");
        format!("<svg viewBox='0 0 100 100'>{path}</svg>").into_bytes()
    };
    hop("k.svg", line(10.0)).exits(0).says("preflight passed");
    hop("k.svg", line(1.0)).exits(2).says("a line");
    let png = |name| fs::read(project().join(format!("tests/print/pictures/{name}.png"))).unwrap();
    assert_eq!(hop("k.png", png("sharp")).exits(0).stderr, "");
    hop("k.png", png("coarse")).exits(0).says("dots per inch");
}
