//! JUnit XML: a suite for each file and a case for each claim. What is neither proved nor refuted
//! is an `<error>`, unless it was skipped.

use super::{Report, Row};
use crate::input::Problem;
use crate::verify::Verdict;

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' | '"' | '#' | '\n' => format!("&#{};", u32::from(c)),
        '\u{fffe}' | '\u{ffff}' => " ".into(),
        _ if c.is_control() => " ".into(),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}

fn totals(rows: &[Row], wrong_files: usize) -> String {
    let count = |verdict| rows.iter().filter(|row| row.verdict.name() == verdict).count();
    let (tests, errors) = (rows.len() + wrong_files, count("undecided") + wrong_files);
    format!(
        r#"tests="{tests}" failures="{}" errors="{errors}" skipped="{}""#,
        count("refuted"),
        count("skipped")
    )
}

fn case(name: &str, file: &str, line: Option<usize>, outcome: Option<(&str, &[String])>) -> String {
    let line = line.map_or(String::new(), |line| format!(r#" line="{line}""#));
    let head = format!(
        r#"    <testcase name="{}" classname="{file}" file="{file}"{line}"#,
        escaped(name),
        file = escaped(file)
    );
    let Some((element, details)) = outcome else { return head + "/>" };
    let (message, body) = (escaped(&details.join("; ")), escaped(&details.join("\n")));
    format!("{head}>\n      <{element} message=\"{message}\">{body}</{element}>\n    </testcase>")
}

fn claim(row: &Row) -> String {
    let element = match row.verdict {
        Verdict::Proved(_) => None,
        Verdict::Refuted(_) => Some("failure"),
        Verdict::Undecided(_) => Some("error"),
        Verdict::Skipped => Some("skipped"),
    };
    case(
        &format!("{}, {}", row.title, row.name),
        &row.file,
        Some(row.line),
        element.zip(Some(&row.details()[..])),
    )
}

fn wrong_file(problem: &Problem) -> String {
    let details = [problem.message.clone(), format!("fix: {}", problem.fix)];
    case(
        "the file is read",
        &problem.file.to_string_lossy(),
        problem.line,
        Some(("error", &details)),
    )
}

pub fn report(report: &Report) -> String {
    let errors: Vec<String> = report.errors().map(wrong_file).collect();
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.into(),
        format!(r#"<testsuites name="puzzlebook" {}>"#, totals(&report.rows, errors.len())),
    ];
    let mut suite = |name: &str, totals: String, cases: Vec<String>| {
        lines.push(format!(
            "  <testsuite name=\"{}\" {totals}>\n{}\n  </testsuite>",
            escaped(name),
            cases.join("\n")
        ));
    };
    for rows in report.rows.chunk_by(|a, b| a.file == b.file) {
        suite(&rows[0].title, totals(rows, 0), rows.iter().map(claim).collect());
    }
    if !errors.is_empty() {
        suite("Files", totals(&[], errors.len()), errors);
    }
    lines.join("\n") + "\n</testsuites>"
}
