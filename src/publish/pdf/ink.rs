//! Everything that is printed on a page, measured after all scaling.

use typst::introspection::Tag;
use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Size, Transform};
use typst::text::TextItem;
use typst::visualize::{Image, ImageKind, Paint};

use crate::book::design::INCH;

/// In points, from the top left of the trimmed page.
#[derive(Debug, Clone, Copy)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    const HAIR: f64 = 0.01;

    fn of(rect: Rect, transform: Transform) -> Self {
        let (a, b) = (rect.min, rect.max);
        let corners = [a, b, Point::new(a.x, b.y), Point::new(b.x, a.y)];
        let corners = corners.map(|corner| corner.transform(transform));
        let [low, high] =
            [Point::min, Point::max].map(|pick| corners.into_iter().fold(corners[0], pick));
        Self {
            left: low.x.to_pt(),
            top: low.y.to_pt(),
            right: high.x.to_pt(),
            bottom: high.y.to_pt(),
        }
    }

    pub fn holds(&self, inner: &Self) -> bool {
        let least = (inner.left - self.left).min(self.right - inner.right);
        least.min(inner.top - self.top).min(self.bottom - inner.bottom) > -Self::HAIR
    }

    pub fn meets(&self, other: &Self) -> bool {
        let across = self.right.min(other.right) - self.left.max(other.left);
        across.min(self.bottom.min(other.bottom) - self.top.max(other.top)) > Self::HAIR
    }
}

pub enum Ink<'a> {
    Text(PlacedText<'a>),
    /// A shape or a picture.
    Patch(Area),
    Type {
        size: f64,
        text: &'a str,
    },
    Missing(&'a str),
    Line(f64),
    /// How dark a filled area is, from 0 to 1.
    Fill(f64),
    Transparency,
    DotsPerInch(f64),
    Link,
    /// What follows, up to `EndOfPicture`, is within the picture that has this description.
    Picture(&'a str),
    EndOfPicture,
    /// The start or the end of an element.
    Tag(&'a Tag),
}

pub struct PlacedText<'a> {
    item: &'a TextItem,
    transform: Transform,
}

impl PlacedText<'_> {
    pub fn text(&self) -> &str {
        &self.item.text
    }

    /// The bounding box of the letters, if `is_fine` rejects it. A larger, estimated box is tried
    /// first, since measuring every letter of a book is slow.
    pub fn area_unless(&self, is_fine: impl Fn(&Area) -> bool) -> Option<Area> {
        let (size, width) = (self.item.size, self.item.width());
        let generous = Rect::new(
            Point::new(size * -0.4, size * -1.2),
            Point::new(width + size * 0.4, size * 0.5),
        );
        if is_fine(&Area::of(generous, self.transform)) {
            return None;
        }
        let exact = Some(self.item.bbox()).filter(|rect| rect.min.x.to_pt().is_finite())?;
        Some(Area::of(exact, self.transform)).filter(|area| !is_fine(area))
    }
}

/// The smaller of the transform's horizontal and vertical scale factors.
fn scale(transform: Transform) -> f64 {
    let Transform { sx, ky, kx, sy, .. } = transform;
    sx.get().hypot(ky.get()).min(kx.get().hypot(sy.get()))
}

pub fn survey(frame: &Frame, outer: Transform, see: &mut dyn FnMut(Ink)) {
    for (at, item) in frame.items() {
        let transform = outer.pre_concat(Transform::translate(at.x, at.y));
        match item {
            FrameItem::Group(group) => {
                survey(&group.frame, transform.pre_concat(group.transform), see)
            }
            FrameItem::Text(item) => {
                see(Ink::Text(PlacedText { item, transform }));
                see(Ink::Type { size: item.size.to_pt() * scale(transform), text: &item.text });
                for glyph in item.glyphs.iter().filter(|glyph| glyph.id == 0) {
                    see(Ink::Missing(item.text.get(glyph.range()).unwrap_or_default()));
                }
                darkness(&item.fill, see);
            }
            FrameItem::Shape(shape, _) if shape.fill.is_some() || shape.stroke.is_some() => {
                see(Ink::Patch(Area::of(shape.bbox(true), transform)));
                if let Some(stroke) = &shape.stroke {
                    see(Ink::Line(stroke.thickness.to_pt() * scale(transform)));
                    darkness(&stroke.paint, see);
                }
                if let Some(share) = shape.fill.as_ref().and_then(|fill| darkness(fill, see)) {
                    see(Ink::Fill(share));
                }
            }
            FrameItem::Image(image, size, _) => {
                see(Ink::Patch(Area::of(Rect::from_pos_size(Point::zero(), *size), transform)));
                see(Ink::Picture(image.alt().unwrap_or_default()));
                picture(image, *size * scale(transform), see);
                see(Ink::EndOfPicture);
            }
            FrameItem::Link(..) => see(Ink::Link),
            FrameItem::Tag(tag) => see(Ink::Tag(tag)),
            FrameItem::Shape(..) => {}
        }
    }
}

fn share_of_ink([red, green, blue]: [u8; 3]) -> f64 {
    1.0 - f64::from(red.min(green).min(blue)) / 255.0
}

/// Also reports a paint that is not opaque.
fn darkness(paint: &Paint, see: &mut dyn FnMut(Ink)) -> Option<f64> {
    let Paint::Solid(colour) = paint else { return None };
    if colour.alpha().is_some_and(|alpha| alpha < 1.0) {
        see(Ink::Transparency);
    }
    let [red, green, blue, _] = colour.to_vec4_u8();
    Some(share_of_ink([red, green, blue]))
}

fn picture(image: &Image, size: Size, see: &mut dyn FnMut(Ink)) {
    let enlarged = |length: Abs, own: f64| length.to_pt() / own;
    match image.kind() {
        ImageKind::Raster(raster) => {
            see(Ink::DotsPerInch(INCH / enlarged(size.x, raster.width().into())));
            if raster.dynamic().color().has_alpha() {
                see(Ink::Transparency);
            }
        }
        ImageKind::Svg(svg) => {
            let scale = enlarged(size.x, svg.width()).min(enlarged(size.y, svg.height()));
            drawing(svg.tree().root(), scale, see);
        }
        ImageKind::Pdf(_) => {}
    }
}

fn drawing(group: &usvg::Group, outer: f64, see: &mut dyn FnMut(Ink)) {
    if group.opacity().get() < 1.0 || group.mask().is_some() {
        see(Ink::Transparency);
    }
    // `abs_transform` would count the transform of a `use` twice.
    let (across, down) = group.transform().get_scale();
    let scale = outer * f64::from(across.min(down));
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => drawing(inner, scale, see),
            usvg::Node::Path(path) => {
                if let Some(stroke) = path.stroke() {
                    see(Ink::Line(f64::from(stroke.width().get()) * scale));
                }
                if let Some(usvg::Paint::Color(colour)) = path.fill().map(usvg::Fill::paint) {
                    see(Ink::Fill(share_of_ink([colour.red, colour.green, colour.blue])));
                }
                let opacities = [
                    path.fill().map(usvg::Fill::opacity),
                    path.stroke().map(usvg::Stroke::opacity),
                ];
                if opacities.iter().flatten().any(|opacity| opacity.get() < 1.0) {
                    see(Ink::Transparency);
                }
            }
            usvg::Node::Text(text) => {
                let words = text.chunks().first().map_or("", usvg::TextChunk::text);
                for span in text.layouted() {
                    see(Ink::Type { size: f64::from(span.font_size.get()) * scale, text: words });
                    let missing = span.positioned_glyphs.iter().filter(|glyph| glyph.id.0 == 0);
                    missing.for_each(|glyph| see(Ink::Missing(&glyph.text)));
                }
            }
            usvg::Node::Image(image) if let usvg::ImageKind::SVG(tree) = image.kind() => {
                drawing(tree.root(), scale, see);
            }
            usvg::Node::Image(_) => see(Ink::DotsPerInch(INCH / scale)),
        }
    }
}
