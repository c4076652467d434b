//! The report for a person.

use super::{Report, Row};

pub fn row(row: &Row) -> String {
    let source = if row.from_record { " (from the proof record)" } else { "" };
    let heading = format!(
        "{:<9} {}:{} {}, {}: {}{source}",
        row.verdict.name(),
        row.file,
        row.line,
        row.title,
        row.name,
        row.statement
    );
    let lines: Vec<String> =
        std::iter::once(heading).chain(row.details()).map(|line| line.replace('\n', " ")).collect();
    lines.join("\n          ")
}

pub fn summary(report: &Report) -> String {
    let plural = |count: usize| if count == 1 { "" } else { "s" };
    let mut parts = vec![format!("{} proved", report.count("proved"))];
    let recorded = report.rows.iter().filter(|row| row.from_record).count();
    if recorded > 0 {
        parts[0] += &format!(" ({recorded} from the proof record)");
    }
    for (verdict, note) in [("refuted", ""), ("undecided", ""), ("skipped", " as long")] {
        parts.extend(
            Some(report.count(verdict))
                .filter(|&count| count > 0)
                .map(|count| format!("{count} {verdict}{note}")),
        );
    }
    let (claims, errors) = (report.rows.len(), report.errors().count());
    let wrong = if errors > 0 {
        format!("; {errors} error{} kept other claims from being checked", plural(errors))
    } else {
        String::new()
    };
    format!("{claims} claim{}: {}{wrong}", plural(claims), parts.join(", "))
}
