//! From the parser's events to a tree.

use pulldown_latex::event::{
    ArrayColumn, ColorTarget, ColumnAlignment, Content, DelimiterSize, DelimiterType, Dimension,
    DimensionUnit, EnvironmentFlow, Event, Font, Grouping, ScriptPosition, ScriptType, StateChange,
    Style, Visual,
};
use unicode_normalization::UnicodeNormalization;

use super::terms::{Class, Limits, Rows, Term};

const DEEPEST: usize = 24;
const TOO_DEEP: &str = "it is nested too deeply, past the limit of 24 levels";
const WIDEST_SPACE: f32 = 20.0;
/// The parser has no `\boxed`, so that is passed through it as a colour which nobody uses.
pub const BOXED: &str = "\\textcolor{#010203}";
const COLOUR_OF_A_BOX: (u8, u8, u8) = (1, 2, 3);
const INCOMPLETE: &str = "a part of it is missing";

type Read<T> = Result<T, &'static str>;

pub fn terms(events: &[Event]) -> Read<Vec<Term>> {
    let mut reader = Reader { events, depth: 0 };
    let terms = reader.run()?;
    if reader.events.is_empty() { Ok(terms) } else { Err("`&` or `\\\\` is out of place") }
}

struct Reader<'a> {
    events: &'a [Event<'a>],
    depth: usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Read<&'a Event<'a>> {
        self.events.split_off_first().ok_or(INCOMPLETE)
    }

    /// The terms up to the end of a group or a cell.
    fn run(&mut self) -> Read<Vec<Term>> {
        let mut terms = Vec::new();
        loop {
            match self.events.first() {
                None | Some(Event::End | Event::EnvironmentFlow(_)) => return Ok(terms),
                Some(Event::StateChange(change)) => {
                    self.next()?;
                    terms.push(changed(*change, self.deeper(Self::run)?));
                }
                Some(_) => terms.push(self.deeper(Self::term)?),
            }
        }
    }

    fn deeper<T>(&mut self, read: fn(&mut Self) -> Read<T>) -> Read<T> {
        if self.depth == DEEPEST {
            return Err(TOO_DEEP);
        }
        self.depth += 1;
        let found = read(self);
        self.depth -= 1;
        found
    }

    fn argument(&mut self) -> Read<Box<Term>> {
        self.deeper(Self::term).map(Box::new)
    }

    fn term(&mut self) -> Read<Term> {
        Ok(match self.next()? {
            Event::Content(content) => of_content(*content),
            Event::Space { width, .. } => Term::Space(width.map_or(0.0, ems)),
            Event::Begin(Grouping::Normal) => {
                let mut terms = self.group()?;
                // The braces in `1{,}000` take away the space after the comma.
                if let [Term::Sign(_, class @ Class::Punctuation)] = &mut terms[..] {
                    *class = Class::Ordinary;
                }
                Term::Group(terms)
            }
            Event::Begin(Grouping::LeftRight(left, right)) => {
                Term::Fenced(*left, self.group()?, *right)
            }
            Event::Begin(grouping) => self.rows(grouping)?,
            Event::Visual(Visual::SquareRoot) => Term::Root { of: self.argument()?, index: None },
            Event::Visual(Visual::Root) => {
                Term::Root { of: self.argument()?, index: Some(self.argument()?) }
            }
            Event::Visual(Visual::Fraction(line)) => Term::Fraction {
                above: self.argument()?,
                below: self.argument()?,
                has_line: line.is_none_or(|line| line.value > 0.0),
            },
            Event::Visual(Visual::Negation) => match *self.argument()? {
                Term::Sign(sign, Class::Relation) => {
                    Term::Sign(sign.chars().chain(['\u{338}']).nfc().collect(), Class::Relation)
                }
                term => Term::Struck(Box::new(term)),
            },
            Event::Script { ty, position } => Term::Scripts {
                base: self.argument()?,
                below: (*ty != ScriptType::Superscript).then(|| self.argument()).transpose()?,
                above: (*ty != ScriptType::Subscript).then(|| self.argument()).transpose()?,
                limits: match position {
                    ScriptPosition::Right => Limits::Never,
                    ScriptPosition::AboveBelow => Limits::Always,
                    ScriptPosition::Movable => Limits::OnDisplay,
                },
            },
            Event::End | Event::EnvironmentFlow(_) | Event::StateChange(_) => {
                return Err(INCOMPLETE);
            }
        })
    }

    fn group(&mut self) -> Read<Vec<Term>> {
        let terms = self.run()?;
        if *self.next()? == Event::End { Ok(terms) } else { Err("`&` or `\\\\` is out of place") }
    }

    fn rows(&mut self, grouping: &Grouping) -> Read<Term> {
        let (mut rows, most_columns) = shape(grouping);
        let mut row = Vec::new();
        loop {
            let cell = self.run()?;
            let is_blank = row.is_empty() && cell.is_empty();
            row.push(Term::Group(cell));
            if row.len() > most_columns {
                return Err("a row has more cells than there are columns");
            }
            match self.next()? {
                Event::EnvironmentFlow(EnvironmentFlow::Alignment) => {}
                Event::EnvironmentFlow(EnvironmentFlow::StartLines { .. }) => {
                    row.pop();
                    rows.lines_across.push(0);
                }
                Event::EnvironmentFlow(EnvironmentFlow::NewLine { horizontal_lines, .. }) => {
                    rows.cells.push(std::mem::take(&mut row));
                    rows.lines_across.extend(horizontal_lines.first().map(|_| rows.cells.len()));
                }
                _ => {
                    rows.cells.extend((!is_blank || rows.cells.is_empty()).then_some(row));
                    break;
                }
            }
        }
        Ok(match grouping {
            Grouping::Cases { left: true } => Term::Fenced(Some('{'), vec![Term::Rows(rows)], None),
            Grouping::Cases { left: false } => {
                Term::Fenced(None, vec![Term::Rows(rows)], Some('}'))
            }
            _ => Term::Rows(rows),
        })
    }
}

/// An environment with no rows yet, and how many columns it may have.
fn shape(grouping: &Grouping) -> (Rows, usize) {
    let letter = |alignment: &ColumnAlignment| match alignment {
        ColumnAlignment::Left => 'l',
        ColumnAlignment::Center => 'c',
        ColumnAlignment::Right => 'r',
    };
    let mut rows = Rows::default();
    let (columns, most) = match grouping {
        Grouping::Array(columns) => {
            for column in columns {
                match column {
                    ArrayColumn::Column(alignment) => rows.columns.push(letter(alignment)),
                    ArrayColumn::Separator(_) => rows.lines_down.push(rows.columns.len()),
                }
            }
            let count = rows.columns.len();
            return (rows, count);
        }
        Grouping::Matrix { alignment } => (letter(alignment).into(), usize::MAX),
        Grouping::SubArray { alignment } => (letter(alignment).into(), 1),
        Grouping::Cases { .. } => ("l".into(), 2),
        Grouping::Split => ("rl".into(), 2),
        Grouping::Alignat { pairs, .. } | Grouping::Alignedat { pairs } => {
            ("rl".into(), 2 * usize::from(*pairs))
        }
        Grouping::Align { .. } | Grouping::Aligned => ("rl".into(), usize::MAX),
        _ => (String::from("c"), 1),
    };
    (Rows { is_aligned: columns == "rl", columns, ..rows }, most)
}

fn of_content(content: Content) -> Term {
    let sign = |c: char, class| Term::Sign(c.into(), class);
    match content {
        Content::Text(words) => Term::Words(words.into()),
        Content::Number(digits) => Term::Number(digits.into()),
        Content::Function(name) => Term::Function(name.into()),
        Content::Ordinary { content, .. } => sign(content, Class::Ordinary),
        Content::LargeOp { content, .. } => sign(content, Class::Large),
        Content::BinaryOp { content, .. } => sign(content, Class::Binary),
        Content::Punctuation('.') => sign('.', Class::Ordinary),
        Content::Punctuation(content) => sign(content, Class::Punctuation),
        Content::Relation { content, .. } => {
            let text =
                String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])).into_owned();
            Term::Sign(text, Class::Relation)
        }
        Content::Delimiter { content, size, ty } => {
            let class = match ty {
                DelimiterType::Open => Class::Opening,
                DelimiterType::Fence => Class::Middle,
                DelimiterType::Close => Class::Closing,
            };
            let height = match size {
                None => return sign(content, class),
                Some(DelimiterSize::Big) => 1.2,
                Some(DelimiterSize::BIG) => 1.8,
                Some(DelimiterSize::Bigg) => 2.4,
                Some(DelimiterSize::BIGG) => 3.0,
            };
            Term::Sized(content, class, height)
        }
    }
}

fn changed(change: StateChange, terms: Vec<Term>) -> Term {
    let styles = match change {
        StateChange::Color(change) => {
            return match change.target {
                ColorTarget::Text if change.color == COLOUR_OF_A_BOX => Term::Boxed(terms),
                ColorTarget::Text => Term::Coloured(change.color, terms),
                ColorTarget::Border => Term::Boxed(terms),
                ColorTarget::Background => Term::Group(terms),
            };
        }
        StateChange::Style(Style::Display) => "display",
        StateChange::Style(Style::Text) => "inline",
        StateChange::Style(Style::Script) => "script",
        StateChange::Style(Style::ScriptScript) => "sscript",
        StateChange::Font(None) => "serif",
        StateChange::Font(Some(font)) => match font {
            Font::BoldScript => "bold cal",
            Font::BoldItalic => "bold italic",
            Font::Bold => "bold upright",
            Font::BoldSymbol => "bold",
            Font::Fraktur => "frak",
            Font::Script => "cal",
            Font::Monospace => "mono",
            Font::SansSerif => "sans upright",
            Font::DoubleStruck => "bb upright",
            Font::DoubleStruckItalic => "bb italic",
            Font::Italic => "italic",
            Font::BoldFraktur => "bold frak",
            Font::SansSerifBoldItalic => "bold sans italic",
            Font::SansSerifItalic => "sans italic",
            Font::BoldSansSerif => "bold sans upright",
            Font::UpRight => "upright",
        },
    };
    Term::Styled(styles.split(' ').map(String::from).collect(), terms)
}

/// Lengths are taken as they would be in type of 10 pt.
fn ems(length: Dimension) -> f32 {
    let unit = match length.unit {
        DimensionUnit::Em => 1.0,
        DimensionUnit::Mu => 1.0 / 18.0,
        DimensionUnit::Ex => 0.45,
        DimensionUnit::Pt | DimensionUnit::Bp | DimensionUnit::Dd => 0.1,
        DimensionUnit::Pc | DimensionUnit::Cc => 1.2,
        DimensionUnit::In => 7.2,
        DimensionUnit::Cm => 2.83,
        DimensionUnit::Mm => 0.283,
        DimensionUnit::Sp => 0.0,
    };
    let ems = length.value * unit;
    if ems.is_nan() { 0.0 } else { ems.clamp(-WIDEST_SPACE, WIDEST_SPACE) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_refusal_names_the_greatest_depth() {
        assert!(TOO_DEEP.contains(&format!("limit of {DEEPEST} ")));
    }
}
