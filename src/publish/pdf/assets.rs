//! The fonts of a book, and the only files that its Typst can read.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use typst::diag::{FileError, FileResult};
use typst::foundations::Bytes;
use typst::syntax::{FileId, Source, VirtualRoot};
use typst::text::Font;
use typst_as_lib::file_resolver::FileResolver;

use super::template::FOLDER;
use crate::book::design::{Design, Placed, Style};
use crate::input::{Fault, find_name, read_asset, suggest};
use crate::publish::Theme;

/// A font or a picture, whose path has been checked against the book's root.
pub fn read(path: &Path) -> Result<Bytes, Fault> {
    read_asset(path).map(Bytes::new)
}

pub struct Fonts {
    pub all: Vec<Font>,
    pub text: String,
    pub heading: String,
}

impl Fonts {
    pub fn of(design: &Design) -> Result<Self, Fault> {
        let mut all = Vec::new();
        for path in &design.fonts {
            let faces: Vec<Font> = Font::iter(read(path)?).collect();
            if faces.is_empty() {
                let fix = "name a TrueType or OpenType file: .ttf, .otf or .ttc";
                return Err(Fault::in_file(path, "this is not a font", fix));
            }
            all.extend(faces);
        }
        let built_in = Theme::built_in().get_dir("fonts").into_iter().flat_map(|dir| dir.files());
        all.extend(built_in.flat_map(|file| Font::iter(Bytes::new(file.contents()))));
        let families: BTreeSet<&str> = all.iter().map(|font| font.info().family.as_str()).collect();
        let families = Vec::from_iter(families);
        let family = |named: &Option<Placed<String>>, usual: &str| {
            let Some((name, place)) = named else { return Ok(usual.to_owned()) };
            find_name(&families, name).map(|at| families[at].to_owned()).ok_or_else(|| {
                let fix = format!("add its file to `fonts`, or {}", suggest(&families, name));
                Fault::at(place, format!("there is no font family `{name}`"), fix)
            })
        };
        let usual = if design.style == Style::Modern { "Lato" } else { "Libertinus Serif" };
        let text = family(&design.font, usual)?;
        let heading = family(&design.heading_font, &text)?;
        Ok(Self { all, text, heading })
    }
}

/// The files that Typst can read: those generated for this document, and those in the theme's `pdf`
/// folder.
pub struct TypstFiles {
    pub made: BTreeMap<String, Bytes>,
    pub theme: Theme,
}

pub fn name_of(id: FileId) -> &'static str {
    id.get().vpath().get_without_slash()
}

impl TypstFiles {
    fn find(&self, id: FileId) -> FileResult<Bytes> {
        let refused = |why: String| FileError::Other(Some(why.into()));
        if *id.get().root() != VirtualRoot::Project {
            return Err(refused("Typst packages cannot be used".into()));
        }
        if let Some(made) = self.made.get(name_of(id)) {
            return Ok(made.clone());
        }
        let name = format!("{FOLDER}{}", name_of(id));
        match self.theme.own(&name).map_err(|fault| refused(fault.message))? {
            Some(path) => read(&path).map_err(|fault| refused(fault.message)),
            None => match Theme::built_in().get_file(&name) {
                Some(file) => Ok(Bytes::new(file.contents())),
                None => Err(refused(format!("there is no theme/{name}"))),
            },
        }
    }
}

impl FileResolver for TypstFiles {
    fn resolve_binary(&self, id: FileId) -> FileResult<Cow<'_, Bytes>> {
        self.find(id).map(Cow::Owned)
    }

    fn resolve_source(&self, id: FileId) -> FileResult<Cow<'_, Source>> {
        let bytes = self.find(id)?;
        let text = bytes.as_str().map_err(|_| FileError::InvalidUtf8)?;
        Ok(Cow::Owned(Source::new(id, text.trim_start_matches('\u{feff}').into())))
    }
}
