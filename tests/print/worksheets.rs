//! `build --worksheet`.

use crate::support::{Run, Sandbox, case, project};
use crate::{PUZZLE, book, page_sizes, pdf};

const A4: (f64, f64) = (8.268, 11.693);

fn worksheet(sandbox: &Sandbox, options: &str) -> Run {
    let command = ["build", "--worksheet", "--keep-typst"].into_iter();
    sandbox.run(&command.chain(options.split_whitespace()).collect::<Vec<_>>())
}

#[test]
fn the_example_is_two_documents_and_always_the_same_bytes() {
    let made = || {
        let (sandbox, example) = (Sandbox::new(), project().join("examples/worksheet"));
        let run = sandbox.run(&["build", "--worksheet", example.to_str().unwrap()]);
        assert_eq!(run.exits(0).stderr, "");
        assert!(!sandbox.path("output/book.pdf").exists() && !sandbox.path("output/site").exists());
        ["worksheet.pdf", "answers.pdf"].map(|name| pdf(&sandbox, name))
    };
    assert!(made() == made());
}

#[test]
fn four_classics_take_at_most_two_pages() {
    let sandbox = Sandbox::new();
    for name in ["kayles", "six-frogs", "three-jugs", "wolf-goat-and-cabbage"] {
        let file = format!("puzzles/{name}.toml");
        sandbox.write(&file, std::fs::read(project().join(&file)).unwrap());
    }
    assert_eq!(worksheet(&sandbox, "").exits(0).stderr, "");
    assert!(page_sizes(&sandbox, "worksheet.pdf").len() <= 2);
}

#[test]
fn six_files_of_sudoku_share_a_page_and_their_rules() {
    let sandbox = Sandbox::new();
    let clues = "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79";
    for number in 1..=6 {
        let text =
            format!("title = 'Day {number}'\n[grid]\ngenre = 'sudoku'\nclues = '''{clues}'''");
        sandbox.write(&format!("{number}.toml"), text);
    }
    worksheet(&sandbox, "--paper letter").exits(0).says("one page of Letter");
    assert_eq!(sandbox.read("output/worksheet.typ").matches("Fill in the grid").count(), 1);
}

#[test]
fn every_genre_of_grid_goes_on_a_worksheet() {
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", "title = 'Grids'\nworksheet.examples = true");
    for file in std::fs::read_dir(project().join("tests/cases/grids")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        if let Some(stem) = name.strip_suffix(".toml") {
            sandbox.write(&name, case(&format!("grids/{stem}")));
        }
    }
    assert_eq!(worksheet(&sandbox, "").exits(0).stderr, "");
}

#[test]
fn the_paper_is_a4_or_letter() {
    for (keys, options, size) in [
        ("paper = '6x9'", "", A4),
        ("paper = 'letter'", "", (8.5, 11.0)),
        ("paper = 'letter'", "--paper a4 --large-print", A4),
    ] {
        let sandbox = book(keys);
        assert_eq!(worksheet(&sandbox, options).exits(0).stderr, "");
        assert_eq!(page_sizes(&sandbox, "worksheet.pdf"), [size]);
        assert_eq!(page_sizes(&sandbox, "answers.pdf")[0], size);
    }
    worksheet(&book(""), "--paper a5").exits(2).says("--paper a4 or --paper letter");
    worksheet(&book(""), "--print kdp").exits(2).says("cannot be used with");
}

#[test]
fn the_worksheet_gives_nothing_away() {
    let sandbox = book("preface = 'A preface.'\nworksheet.text = 'Use a pencil.'");
    sandbox.write("seven.toml", format!("hint = 'Nudge.'\nsolution = 'Secret.'\n{PUZZLE}"));
    worksheet(&sandbox, "").exits(0);
    let (sheet, answers) =
        (sandbox.read("output/worksheet.typ"), sandbox.read("output/answers.typ"));
    assert!(sheet.contains("Use a pencil.") && !sheet.contains("A preface."));
    for words in ["Nudge.", "Secret.", "\"proved\"", "How to Read the Moves"] {
        assert!(answers.contains(words) && !sheet.contains(words), "{words}");
    }
}

#[test]
fn the_answers_call_only_a_proved_claim_proved() {
    let answers = |puzzle: &str| {
        let sandbox = book("");
        worksheet(sandbox.write("seven.toml", puzzle), "").exits(0);
        let typst = sandbox.read("output/answers.typ");
        ["\"proved\"", "A computer checked", "\"not_proved\"", "Nothing in this answer"]
            .map(|words| typst.contains(words))
    };
    assert_eq!(answers(PUZZLE), [true, true, false, false]);
    assert_eq!(answers(&format!("{PUZZLE}long = true")), [false, false, true, false]);
    assert_eq!(answers(PUZZLE.split("[[claim]]").next().unwrap()), [false, false, false, true]);
    assert_eq!(answers("title = 'A'\nquestion = 'Why?'\nsolution = 'So.'"), [false; 4]);

    let sandbox = book("");
    sandbox.write("seven.toml", PUZZLE.replace("winner = \"First\"", "winner = \"Second\""));
    worksheet(&sandbox, "").exits(1);
    assert!(!sandbox.path("output/worksheet.pdf").exists());
}

#[test]
fn the_longest_aim_stays_on_the_paper_in_large_print() {
    let sandbox = Sandbox::new();
    let aim = "Win it. ".repeat(25);
    let rules = "players = ['A', 'B']\nstart = '5'\nheaps = { take = [1, 2], win = 'last-take' }\n";
    let claim = |heap| {
        format!("[[claim]]\nfrom = '{heap}'\nlong = true\ngrade = 1\nwinner = 'A'\nmoves = 2\n")
    };
    let claims: String = (4..24).map(claim).collect();
    sandbox.write(
        "p.toml",
        format!("title = 'Set'\nquestion = 'How?'\naim = '{aim}'\n{rules}{claims}"),
    );
    let run = worksheet(&sandbox, "--large-print");
    assert!(!run.exits(0).stderr.contains("overflows"), "{}", run.stderr);
    assert!(page_sizes(&sandbox, "worksheet.pdf").len() > 1);
}
