//! The web edition: static pages, and scripts of data that they load as a reader needs them.

mod contents;
mod data;
mod draft;
mod entry;
mod front;
mod pages;
mod pictures;
mod preview;
mod retired;
mod texts;
mod watcher;

use std::path::{Path, PathBuf};

use super::{Edition, Files, Made, Output, Theme};
use crate::book::Model;
use crate::budget::in_parallel;
use crate::input::Fault;
use crate::presentation::PlayData;
pub use draft::Draft;
use entry::EntryPages;
use pages::Pages;
pub use preview::Preview;
pub use watcher::Watcher;

const ASSETS: &str = "site/assets";

pub struct Site {
    /// Whether `book.pdf` will be put beside its pages.
    pub links_to_pdf: bool,
    /// How many threads it may use.
    pub jobs: usize,
}

impl Edition for Site {
    fn is_playable(&self) -> bool {
        true
    }

    fn render(&self, model: &Model, play: Vec<PlayData>) -> Result<Made, Vec<Fault>> {
        let site = Some(self.files(model, play).map_err(|fault| vec![fault])?);
        let warnings = warnings(model).map_err(|fault| vec![fault])?;
        Ok(Made { output: Output { site, ..Output::default() }, warnings, ..Made::default() })
    }
}

impl Site {
    fn files(&self, model: &Model, play: Vec<PlayData>) -> Result<Files, Fault> {
        let theme = Theme::of(model);
        let pages = Pages::new(&theme, model, self.links_to_pdf);
        let mut files = common_files(&pages)?;

        let mut entries = EntryPages::of_book(&pages);
        for (entry, play) in entries.iter_mut().zip(play) {
            entry.add_play(play, &mut files);
        }
        let render = |(): &mut (), index: usize| Ok(entries[index].render());
        let rendered = in_parallel(self.jobs, entries.len(), || Ok(()), render);
        for entry in rendered.expect("no task gives up at a limit") {
            files.extend(entry?);
        }
        let html = files.iter().filter(|(path, _)| path.extension().is_some_and(|it| it == "html"));
        let html: Vec<&str> = html.filter_map(|(_, page)| str::from_utf8(page).ok()).collect();
        let wanted =
            files_on_demand(&theme, model, &|text| html.iter().any(|it| it.contains(text)))?;
        files.extend(wanted);
        Ok(files)
    }
}

/// The assets, and the pages that belong to no one puzzle.
fn common_files(pages: &Pages) -> Result<Files, Fault> {
    let mut files = assets(pages.theme, pages.model)?;
    files.extend(front::render(pages)?);
    Ok(files)
}

/// What is published only if a page mentions it. The picture of a hint that is left out is not.
fn files_on_demand(
    theme: &Theme,
    model: &Model,
    is_mentioned: &dyn Fn(&str) -> bool,
) -> Result<Files, Fault> {
    let mut files = retired::stand_ins(theme, is_mentioned)?;
    if model.has_inserts {
        let pictures = model.pictures.values().filter(|it| is_mentioned(&it.name));
        files.extend(pictures.map(|it| (pages::address_of(&it.name).into(), it.bytes.clone())));
        files.extend(is_mentioned("<math ").then(maths_font).into_iter().flatten());
    }
    Ok(files)
}

fn warnings(model: &Model) -> Result<Vec<Fault>, Fault> {
    let theme = Theme::of(model);
    let too_old = contents::warning(model, &theme)?.into_iter().chain(lost_inserts(model, &theme)?);
    Ok(too_old.chain(retired::warnings(&theme)?).collect())
}

/// Without such a font a browser cannot make brackets grow, and many devices have none.
fn maths_font() -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    ["fonts/web/maths.woff2", "fonts/LICENSE-Libertinus.txt"].into_iter().filter_map(|name| {
        let file = Theme::built_in().get_file(name)?;
        Some((Path::new("assets").join(file.path().file_name()?), file.contents().into()))
    })
}

/// A warning, if the theme has its own older way of writing prose.
fn lost_inserts(model: &Model, theme: &Theme) -> Result<Option<Fault>, Fault> {
    const TEMPLATE: &str = "site/parts.html";
    let is_old = model.has_inserts && !theme.mentions(TEMPLATE, "| prose")?;
    Ok(is_old.then(|| theme.too_old(TEMPLATE, "pictures, tables, footnotes or formulas")))
}

/// The style sheets and scripts, and the words that the scripts say.
fn assets(theme: &Theme, model: &Model) -> Result<Files, Fault> {
    let mut files = Files::new();
    for file in Theme::built_in().get_dir(ASSETS).into_iter().flat_map(|folder| folder.files()) {
        let name = file.path().file_name().unwrap_or_default().to_string_lossy();
        let text = theme.text(&format!("{ASSETS}/{name}"))?.unwrap_or_default();
        files.insert(format!("assets/{name}").into(), text.into());
    }
    let mut words = serde_json::json!(model.words);
    if let Some(words) = words.as_object_mut() {
        words.retain(|name, _| {
            name.starts_with("script_") || ["to_play", "end"].contains(&name.as_str())
        });
    }
    files.insert("assets/words.js".into(), format!("const WORDS = {words};\n").into());
    Ok(files)
}
