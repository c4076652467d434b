//! An author's prose as markup that is both HTML and well-formed XML. Text can only ever be text.

use minijinja::value::Serde;
use minijinja::{Environment, State, Value};

use super::html::escaped;
use crate::text::markdown::{Kind, Part, Shown, Width};
use crate::text::{Words, word};

/// What differs from one edition to another.
pub struct Dialect {
    /// The tags of a heading within prose.
    pub heading: [&'static str; 2],
    /// A picture's address from the top of the edition, given its name.
    pub address: fn(&str) -> String,
    /// The attributes that mark a footnote's mark, and the note.
    pub footnote: [&'static str; 2],
}

/// How many footnotes a template has written so far, so that each has an id of its own.
struct Footnotes(usize);

/// Adds the filter `prose`. Pictures are found from the variable `root`, if there is one.
pub fn add_prose(environment: &mut Environment, dialect: &'static Dialect, words: &Words) {
    let back = escaped(&words.say(word::footnote_back));
    environment.add_filter("prose", move |state: &mut State, Serde(parts): Serde<Vec<Part>>| {
        let root = state.lookup("root").and_then(|root| root.as_str().map(escaped));
        let footnotes = state.get_or_insert_extension(Footnotes(0));
        let root = root.unwrap_or_default();
        let html = Writer { dialect, root, back: &back, earlier_notes: footnotes.0 }.all(&parts);
        let notes = parts.iter().filter(|part| part.kind == Kind::Notes);
        footnotes.0 += notes.map(|notes| notes.children.len()).sum::<usize>();
        Value::from_safe_string(html)
    });
}

struct Writer<'a> {
    dialect: &'a Dialect,
    root: String,
    /// The name of the link from a footnote to its mark.
    back: &'a str,
    earlier_notes: usize,
}

impl Writer<'_> {
    fn all(&self, parts: &[Part]) -> String {
        parts.iter().map(|part| self.one(part)).collect()
    }

    fn one(&self, part: &Part) -> String {
        let (text, inner) = (escaped(&part.text), || self.all(&part.children));
        match part.kind {
            Kind::Text => text,
            Kind::Paragraph => format!("<p>{}</p>\n", inner()),
            Kind::Move => format!(r#"<span class="unbroken">{text}</span>"#),
            Kind::Emphasis => format!("<em>{}</em>", inner()),
            Kind::Strong => format!("<strong>{}</strong>", inner()),
            Kind::Link => format!(r#"<a href="{text}">{}</a>"#, inner()),
            Kind::Code => format!("<code>{text}</code>"),
            Kind::Break => "<br/>\n".into(),
            Kind::Heading => self.dialect.heading.join(&inner()) + "\n",
            Kind::Quote => format!("<blockquote>{}</blockquote>\n", inner()),
            Kind::List => match part.start {
                Some(start) => format!("<ol start=\"{start}\">{}</ol>\n", inner()),
                None => format!("<ul>{}</ul>\n", inner()),
            },
            Kind::Item => format!("<li>{}</li>\n", inner()),
            Kind::CodeBlock => format!("<pre>{text}</pre>\n"),
            Kind::Rule => "<hr/>\n".into(),
            Kind::Formula => match &part.formula {
                // A long formula scrolls, and a keyboard must be able to do that.
                Some(it) if it.is_display => {
                    format!(r#"<span class="displayed" tabindex="0">{}</span>"#, it.mathml)
                }
                Some(it) => it.mathml.clone(),
                None => text,
            },
            Kind::Figure => {
                let pictures: String = part.children.iter().map(|it| self.figure(it)).collect();
                format!("<div class=\"pictures\">{pictures}</div>\n")
            }
            Kind::Picture => match part.picture.as_deref().filter(|it| it.width.is_some()) {
                Some(shown) => self.image(part, &format!("width: {}", width(shown))),
                None => self.image(part, "height: 1.2em; width: auto"),
            },
            Kind::Table => {
                let (head, rows) = part.children.split_at(usize::from(part.has_head()));
                let body = if rows.is_empty() { "" } else { "tbody" };
                let (head, rows) = (self.all(head), within(body, self.all(rows)));
                format!("<div class=\"table\" tabindex=\"0\"><table>\n{head}{rows}</table></div>\n")
            }
            Kind::Head => within("thead", self.row(part, true)),
            Kind::Row => self.row(part, false),
            Kind::Cell => inner(),
            Kind::Footnote => {
                let (id, role) = (self.id(part), self.dialect.footnote[0]);
                format!(r##"<sup><a id="mark-{id}" href="#note-{id}" {role}>{text}</a></sup>"##)
            }
            Kind::Notes => {
                let notes: String = part.children.iter().map(|it| self.note(it)).collect();
                format!("<div class=\"footnotes\">\n{notes}</div>\n")
            }
        }
    }

    fn image(&self, picture: &Part, style: &str) -> String {
        let Some(shown) = &picture.picture else { return escaped(&picture.text) };
        let (address, alt) =
            (escaped(&(self.dialect.address)(&shown.name)), escaped(&picture.text));
        let [width, height] = [shown.size.0, shown.size.1].map(f64::ceil);
        let source = format!(r#"src="{}{address}" alt="{alt}""#, self.root);
        format!(
            r#"<img class="picture" {source} width="{width}" height="{height}" style="{style}"/>"#
        )
    }

    fn figure(&self, picture: &Part) -> String {
        let width = picture.picture.as_deref().map(width).unwrap_or_default();
        let image = self.image(picture, "width: 100%; height: auto");
        let tag = if picture.children.is_empty() { "" } else { "figcaption" };
        let caption = within(tag, self.all(&picture.children));
        format!(r#"<figure style="width: {width}; max-width: 100%">{image}{caption}</figure>"#)
    }

    fn row(&self, row: &Part, is_head: bool) -> String {
        let cell = |cell: &Part| {
            // An empty corner is the heading of nothing.
            let (tag, scope) = if is_head && !cell.children.is_empty() {
                ("th", " scope=\"col\"")
            } else {
                ("td", "")
            };
            let style = cell.align.map(|it| format!(" style=\"text-align: {}\"", it.name()));
            format!("<{tag}{scope}{}>{}</{tag}>", style.unwrap_or_default(), self.one(cell))
        };
        format!("<tr>{}</tr>\n", row.children.iter().map(cell).collect::<String>())
    }

    fn id(&self, footnote: &Part) -> usize {
        self.earlier_notes.saturating_add(footnote.text.parse().unwrap_or(0))
    }

    fn note(&self, note: &Part) -> String {
        let (id, role, number) = (self.id(note), self.dialect.footnote[1], escaped(&note.text));
        let back = format!(r##"<a href="#mark-{id}" title="{}">{number}.</a> "##, self.back);
        let words = self.all(&note.children);
        let words = match words.strip_prefix("<p>") {
            Some(rest) => format!("<p>{back}{rest}"),
            None => format!("<p>{back}</p>\n{words}"),
        };
        format!("<aside id=\"note-{id}\" {role}>{words}</aside>\n")
    }
}

/// With no `tag`, there is no element.
fn within(tag: &str, inner: String) -> String {
    if tag.is_empty() { inner } else { format!("<{tag}>{inner}</{tag}>") }
}

/// A length is given in ems of a book's usual type, so that it grows with the reader's own.
fn width(shown: &Shown) -> String {
    const POINTS_IN_AN_EM: f64 = 11.0;
    match shown.width {
        Some(Width::Percent(share)) => format!("{share}%"),
        Some(Width::Points(points)) => format!("{:.2}em", points / POINTS_IN_AN_EM),
        None => format!("{}px", shown.size.0.ceil()),
    }
}
