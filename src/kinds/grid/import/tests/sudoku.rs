use super::{assert_refused, import, reported};
use crate::kinds::grid::import::Imported;
use crate::kinds::grid::testing;

/// A full grid by a pattern, with `symbols` for its numbers.
fn full(symbols: &str, box_height: usize) -> String {
    let side = symbols.len();
    let number = |row: usize, column| {
        (row % box_height * (side / box_height) + row / box_height + column) % side
    };
    (0..side * side).map(|at| symbols.as_bytes()[number(at / side, at % side)] as char).collect()
}

fn emptied(grid: &str, is_empty: impl Fn(usize) -> bool) -> String {
    grid.chars().enumerate().map(|(at, sign)| if is_empty(at) { '.' } else { sign }).collect()
}

fn solution() -> String {
    full("123456789", 3)
}

/// Its first cell and its middle row are empty.
fn puzzle() -> String {
    emptied(&solution(), |at| at % 7 == 0 || at / 9 == 4)
}

/// The text in pieces of `length`, with `between` between them.
fn divided(text: &str, length: usize, between: &str) -> String {
    let pieces: Vec<String> =
        text.as_bytes().chunks(length).map(|it| String::from_utf8_lossy(it).into()).collect();
    pieces.join(between)
}

fn rows(grid: &str, row: impl Fn(&str) -> String) -> String {
    divided(grid, grid.len().isqrt(), "\n").lines().map(|it| row(it) + "\n").collect()
}

fn block(grid: &str) -> String {
    rows(grid, str::to_owned)
}

fn sheet(grid: &str, delimiter: &str) -> String {
    rows(grid, |row| divided(row, 1, delimiter).replace('.', ""))
}

/// The cells of each grid, on one line.
fn cells(imported: &Imported) -> Vec<String> {
    let cells = |keys: &str| keys.split("'''").nth(1).unwrap().split_whitespace().collect();
    imported.grids.iter().map(|grid| cells(&grid.keys)).collect()
}

/// Ways to write the same puzzle, each of which may be repeated in a file.
pub fn layouts() -> Vec<String> {
    let (dots, zeros) = (puzzle(), puzzle().replace('.', "0"));
    let boxed = rows(&dots, |row| format!("|{}|", divided(row, 3, "|")));
    vec![
        format!("{dots}\n"),
        format!("{zeros}\r\n\r\n"),
        format!("# a, \"b\n; c\n// d\n{dots} ; e\n; {zeros}\n"),
        format!("00a1b2c3d4e5 {zeros}  1.2\n"),
        format!("{dots}:1:{}\n", solution()),
        format!("7,\"{zeros}\",\"hard, \"\"very\"\"\"\n,,\n"),
        format!("'{zeros};3,5\n"),
        format!(";{dots}\n"),
        format!("\"a, b, c\";{}\n", divided(&zeros, 1, ";")),
        format!("\"=\"\"{zeros}\"\"\"\t\n"),
        format!("\"{}\",x\n", block(&dots)),
        format!("{}\n", divided(&zeros, 9, " ")),
        format!("{}\n", divided(&zeros, 1, " ")),
        format!("{}\n", divided(&dots, 1, ",").replace('.', "")),
        format!("first;{};hard\n", divided(&(zeros.clone() + &solution()), 1, ";")),
        block(&dots),
        format!("Grid 01\n{}", block(&zeros)),
        format!("{}\n", divided(&block(&dots.replace('.', "x")), 30, "\n")),
        format!("*-----------*\n{}*-----------*\n", divided(&boxed, 42, "|---+---+---|\n")),
        rows(&dots, |row| format!("  {}", divided(row, 1, " ").replace('.', "_"))),
        format!("[Puzzle]\n{}[Solution]\n{}", block(&dots), block(&solution())),
        rows(&zeros, |row| divided(row, 3, "\t") + "\t"),
        sheet(&dots, ","),
        sheet(&dots, "\t") + "\n",
        format!("Easy;;;;;;;;\n;;;;;;;;\n{};;;;;;;;\n", sheet(&dots, ";")),
        sheet(&zeros, ",") + ",,,,,,,,\n,,,,,,,,\n",
        rows(&dots, |row| format!(",\"{}\",", divided(row, 1, "\",\"").replace('.', ""))),
    ]
}

#[test]
fn every_layout_gives_the_same_puzzle() {
    for layout in layouts() {
        assert_eq!(cells(&import(&layout)), [puzzle()], "{layout}");
        assert_eq!(cells(&import(&layout.repeat(3))), vec![puzzle(); 3], "{layout}");
    }
}

#[test]
fn the_words_and_the_solution_are_kept() {
    let (puzzle, solution) = (puzzle(), solution());
    let imported = import(&format!(
        "Spring issue,,,\nsolution,puzzle,id,rating\n{solution},{puzzle},A7,2.5\n"
    ));
    assert_eq!(imported.title.as_deref(), Some("Spring issue"));
    let keys =
        format!("clues = '''\n{}'''\nanswer = '''\n{}'''\n", block(&puzzle), block(&solution));
    assert_eq!(imported.grids[0].to_toml(), format!("# A7\n# rating: 2.5\n{keys}"));
    assert_eq!(imported.grids[0].place.line(), 3);
    assert!(10_000 * (keys.len() + 100) < 4 << 20, "10,000 fit in a file, with room for a grade");
    let grid = testing::grid(imported.genre, &imported.grids[0].keys);
    let digits: Vec<u16> = solution.bytes().map(|digit| (digit - b'0').into()).collect();
    assert_eq!(Vec::from_iter(testing::solutions(&*grid)), [digits]);

    let imported = import(&format!("# easy ones\nA7 {puzzle} # from May\n{puzzle}\n# the end\n"));
    assert_eq!(imported.grids[0].name.as_deref(), Some("A7"));
    assert_eq!(imported.grids[0].comments, ["easy ones", "from May"]);
    assert_eq!(imported.grids[1].comments, ["the end"]);

    assert_eq!(import(&format!("a;b;c;d;e;f;g;h;i\n{}", sheet(&puzzle, ";"))).title, None);

    let saved = format!(
        "#AThe setter\n#DMonday\n#LEasy\n#SThe paper\n[Puzzle]\n{0}[State]\n{0}",
        block(&puzzle)
    );
    let imported = reported(&saved, 15, "[State] holds a player's progress").unwrap();
    assert_eq!(cells(&imported), [puzzle]);
    assert_eq!(imported.title.unwrap(), "Monday");
    assert_eq!(imported.source.unwrap(), "by The setter; The paper");
    assert_eq!(imported.grids[0].comments, ["level: Easy"]);
}

#[test]
fn other_sizes_are_read_with_their_symbols() {
    let sets = [
        ("1234", 2),
        ("123456", 2),
        ("12345678", 2),
        ("123456789ABC", 3),
        ("123456789ABCDEFG", 4),
        ("0123456789ABCDEF", 4),
        ("ABCDEFGHIJKLMNOP", 4),
        ("ABCDEFGHIJKLMNOPQRSTUVWXY", 5),
    ];
    for (symbols, box_height) in sets {
        let puzzle = emptied(&full(symbols, box_height), |at| at % 7 == 0);
        for text in [puzzle.clone(), block(&puzzle), sheet(&puzzle, ","), puzzle.to_lowercase()] {
            let imported = import(&text);
            assert_eq!(cells(&imported), [&*puzzle], "{text}");
            assert_eq!(
                imported.grids[0].keys.contains(&format!("\"{symbols}\"")),
                symbols.len() > 9
            );
        }
    }
    let puzzle = emptied(&full("123456789ABC", 3), |at| at % 7 == 0);
    let numbers = |text: String| text.replace('A', "10").replace('B', "11").replace('C', "12");
    for text in
        [sheet(&puzzle, ","), rows(&puzzle, |row| divided(row, 1, " ")), divided(&puzzle, 1, " ")]
    {
        assert_eq!(cells(&import(&numbers(text))), [numbers(puzzle.clone())]);
    }
}

#[test]
fn a_blank_edge_of_a_sheet_is_placed_only_if_that_is_certain() {
    let no_top = emptied(&puzzle(), |at| at < 9 || at % 9 == 8);
    let text = sheet(&no_top, ",") + &sheet(&puzzle(), ",");
    assert_eq!(cells(&import(&text)), [no_top.clone(), puzzle()]);
    assert_refused(&(sheet(&no_top, ",") + ",,,,,,,,\n"), 2, "not clear which of the blank rows");
    let short = sheet(&puzzle(), ",").replacen(",9\n", "\n", 1);
    assert!(reported(&short, 1, "last cells are taken to be empty").is_some());
}

#[test]
fn a_line_that_cannot_be_read_is_named() {
    let (dots, zeros) = (puzzle(), puzzle().replace('.', "0"));
    for (line, words) in [
        (dots[..80].to_owned(), "has 80 cells"),
        (format!("{dots}. # long"), "has 82 cells"),
        (dots.replacen('5', "S", 1), "row 1, column 5 of this Sudoku has `S`"),
        (dots.replacen('5', "?", 1), "row 1, column 5 of this Sudoku has `?`"),
        (format!("id,{}", &zeros[1..]), "dropped its leading zeros"),
        ("7,4.3E+78".into(), "rounded it"),
        ("7;4,30E+78".into(), "rounded it"),
        (format!("{:0<80}", &zeros[1..16]), "rounded it"),
        (divided(&zeros[1..], 1, ","), "has 80 cells"),
        (format!("{dots} {dots}"), "not the puzzle's solution"),
    ] {
        assert_refused(&format!("{dots}\n{line}\n{dots}\n"), 2, words);
        assert_refused(&format!("{line}\n{dots}\n"), 1, words);
    }
    assert_refused(&format!("{dots}\nmore to come\n{dots}\n"), 2, "neither a Sudoku nor");
    assert_refused(&format!("{dots}\nmore to come\n"), 2, "neither a Sudoku nor");
    assert!(reported(&solution(), 1, "no empty cell").is_some());
}

#[test]
fn a_grid_that_is_too_large_is_one_fault() {
    let row = ". ".repeat(26) + "\n";
    assert_refused(&row.repeat(26), 1, "is 26 by 26, and the largest is 25 by 25");
    assert_refused(&row, 1, "has 26 cells");
}

#[test]
fn a_block_of_the_wrong_shape_is_named() {
    let block = block(&puzzle());
    assert_refused(&format!("{block}\n{}\n{block}", &block[10..]), 11, "needs 9 rows, and has 8");
    assert_refused(&format!("One\n{}Two\n{block}", &block[10..]), 2, "needs 9 rows, and has 8");
    assert_refused(&block.replacen("4567", "467", 1), 1, "needs 9 cells, and has 8");
    assert_refused(&block.replacen("789", "7a9", 1), 3, "row 3, column 2");
    assert_refused(&format!("[Puzzle]\n{block}[Cages]\nab\n"), 11, "the section [Cages]");
    let side_by_side =
        rows(&puzzle(), |row| divided(&format!("{row}.{row}"), 1, ",").replace('.', ""));
    assert_refused(&side_by_side, 1, "one below another");
}
