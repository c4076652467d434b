//! The author's pictures, made ready for Typst.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use typst::foundations::{Bytes, NativeElement, Value};
use typst::introspection::{Introspector, MetadataElem};
use typst::visualize::{ExchangeFormat, RasterImage, SvgImage};
use typst_layout::PagedDocument;
use usvg::FontFamily;

use super::assets::Fonts;
use crate::book::Model;
use crate::input::{Fault, Picture, PictureFormat, and_list};

/// Each picture by its name. Typst would blame a template for one that it cannot decode.
pub fn files(model: &Model) -> Result<BTreeMap<String, Bytes>, Fault> {
    let file = |picture: &Picture| {
        let decodes = |bytes: &Bytes, format| RasterImage::plain(bytes.clone(), format).is_ok();
        let bytes = picture.opaque().map(Bytes::new).filter(|bytes| match picture.format {
            PictureFormat::Png => decodes(bytes, ExchangeFormat::Png),
            PictureFormat::Jpeg => decodes(bytes, ExchangeFormat::Jpg),
            PictureFormat::Svg => SvgImage::new(bytes.clone()).is_ok(),
        });
        let damaged = || Fault::in_file(&picture.path, "this picture is damaged", "save it again");
        Ok((picture.name.clone(), bytes.ok_or_else(damaged)?))
    };
    model.pictures.values().map(|picture| file(picture)).collect()
}

/// The author's file for each picture on the pages, by the description that `inserts.typ` leaves
/// beside it.
pub fn by_description(model: &Model, document: &PagedDocument) -> BTreeMap<String, String> {
    let paths: BTreeMap<_, _> =
        model.pictures.values().map(|it| (it.name.clone(), &it.path)).collect();
    let marks = document.introspector().query(&MetadataElem::ELEM.select());
    let read = |mark: &MetadataElem| {
        let Value::Dict(mark) = &mark.value else { return None };
        let text = |key| mark.get(key).ok()?.clone().cast::<String>().ok();
        Some((text("alt")?, paths.get(&text("picture")?)?.display().to_string()))
    };
    marks.iter().filter_map(|mark| read(mark.to_packed::<MetadataElem>()?)).collect()
}

/// A warning for each SVG whose lettering asks for a font that the book does not have.
pub fn replaced_fonts(model: &Model, fonts: &Fonts) -> Vec<Fault> {
    let drawings = model.pictures.values().filter(|it| it.format == PictureFormat::Svg);
    let warning = |picture: &Picture| {
        let names = Vec::from_iter(missing_fonts(&picture.bytes, fonts));
        let (names, own) = ((!names.is_empty()).then(|| and_list(&names))?, &fonts.text);
        let message = format!("its lettering asks for {names}, and is set in {own} instead");
        let fix = "add that font's file to `fonts` in book.toml and name its family in the SVG, \
                   or turn the lettering into paths";
        Some(Fault::in_file(&picture.path, message, fix).into_warning())
    };
    drawings.filter_map(|picture| warning(picture)).collect()
}

fn missing_fonts(svg: &[u8], fonts: &Fonts) -> BTreeSet<String> {
    let has = |name: &str| fonts.all.iter().any(|it| it.info().family.eq_ignore_ascii_case(name));
    let missing = Mutex::new(BTreeSet::new());
    let mut options = usvg::Options { font_family: fonts.text.clone(), ..Default::default() };
    options.font_resolver.select_font = Box::new(|font, _| {
        let is_met =
            font.families().iter().any(|it| matches!(it, FontFamily::Named(it) if has(it)));
        let name = match font.families().first().filter(|_| !is_met)? {
            FontFamily::Named(name) => name.clone(),
            generic => generic.to_string(),
        };
        missing.lock().unwrap_or_else(PoisonError::into_inner).insert(format!("`{name}`"));
        None
    });
    // Only the fonts that it asks for while it is read are wanted.
    drop(usvg::Tree::from_data(svg, &options));
    drop(options);
    missing.into_inner().unwrap_or_else(PoisonError::into_inner)
}
