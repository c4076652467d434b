//! Templates turned into pages, each within the limit on its size in bytes.

use std::ops::Range;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, Value, context};

use super::pictures;
use crate::book::{Model, SectionKind};
use crate::diagram::Artist;
use crate::input::Fault;
use crate::publish::html::{escaped, unbroken};
use crate::publish::markup::{Dialect, add_prose};
use crate::publish::say::add_say;
use crate::publish::templating::{load_from, strict_environment};
use crate::publish::{Files, Theme};

/// With the style sheets and scripts, this keeps a page under 150 kB.
const HEAVIEST_PAGE: usize = 100_000;

static PROSE: Dialect = Dialect {
    heading: [r#"<h2 class="minor">"#, "</h2>"],
    address: address_of,
    footnote: [r#"role="doc-noteref""#, r#"role="note""#],
};

/// Where one of the author's pictures is.
pub fn address_of(picture: &str) -> String {
    format!("pictures/{picture}")
}

pub struct Pages<'a> {
    pub model: &'a Model,
    pub theme: &'a Theme,
    environment: Environment<'static>,
}

/// Items that are shared out among as many pages as they need.
pub struct PagedList<'a> {
    pub template: String,
    /// Empty, or ending in a slash.
    pub folder: &'a str,
    /// The pages are `STEM.html`, `STEM-2.html` and so on.
    pub stem: &'a str,
    pub items: usize,
    pub most_on_a_page: usize,
}

pub fn is_light(page: &[u8]) -> bool {
    page.len() <= HEAVIEST_PAGE
}

impl<'a> Pages<'a> {
    pub fn new(theme: &'a Theme, model: &'a Model, has_pdf: bool) -> Self {
        let mut environment = strict_environment(&mut SyntaxConfig::builder());
        environment.set_formatter(|out, _, value| {
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            Ok(out.write_str(&if value.is_safe() { text } else { escaped(&text) })?)
        });
        load_from(&mut environment, theme);
        add_say(&mut environment, &model.words);
        add_prose(&mut environment, &PROSE, &model.words);
        let direction = model.direction;
        environment.add_filter("unbroken", move |text: &str| unbroken(&direction.isolated(text)));
        environment.add_function("draw", pictures::placeholder);
        environment.add_global(
            "book",
            context! {
                title => &model.title,
                subtitle => Serde(&model.subtitle),
                author => Serde(&model.author),
                language => &model.language,
                direction => Serde(direction),
                claims => Serde(&model.claims),
                has_pdf,
                has_inserts => model.has_inserts,
                has_notation => !model.notation.is_empty(),
                has_statements => model.has(SectionKind::Statements),
                has_proof_note => model.has(SectionKind::Proofs),
            },
        );
        Self { model, theme, environment }
    }

    /// `folder` is where the page will be, so that its links can be relative.
    pub fn page(
        &self,
        artist: &mut Artist,
        template: &str,
        folder: &str,
        values: Value,
    ) -> Result<Vec<u8>, Fault> {
        let root = "../".repeat(folder.matches('/').count());
        let html = self
            .environment
            .get_template(&format!("site/{template}.html"))
            .and_then(|template| template.render(context! { root, ..values }))
            .map_err(|error| self.theme.fault(&error))?;
        Ok(pictures::illustrate(&html, &self.model.figures, artist).into())
    }

    /// Puts fewer and fewer items on each page, until all the pages are small enough.
    pub fn render_list(
        &self,
        artist: &mut Artist,
        paged: &PagedList,
        values: impl Fn(Range<usize>) -> Value,
    ) -> Result<Files, Fault> {
        let name = |index: usize| match index {
            0 => format!("{}.html", paged.stem),
            _ => format!("{}-{}.html", paged.stem, index + 1),
        };
        let mut on_a_page = paged.most_on_a_page.min(paged.items).max(1);
        'again: loop {
            let names: Vec<String> =
                (0..paged.items.div_ceil(on_a_page).max(1)).map(name).collect();
            let (mut files, pages) = (Files::new(), Value::from(Serde(&names)));
            for (index, name) in names.iter().enumerate() {
                let first = index * on_a_page;
                let mut render = |count: usize| {
                    let shown = values(first..paged.items.min(first + count));
                    let values = context! { pages => pages.clone(), page => index + 1, ..shown };
                    self.page(artist, &paged.template, paged.folder, values)
                };
                let page = render(on_a_page)?;
                if !is_light(&page) && on_a_page > 1 {
                    // If one item is too large by itself, most of that is a board that the others
                    // share, and a page for each would only repeat it.
                    let alone = render(1)?;
                    if is_light(&alone) || page.len() > 2 * alone.len() {
                        on_a_page = on_a_page.div_ceil(2);
                        continue 'again;
                    }
                }
                files.insert(format!("{}{name}", paged.folder).into(), page);
            }
            return Ok(files);
        }
    }
}
