//! An author's picture as part of a diagram.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use svg::node::element::{Definitions, Group, Image, Rectangle};

use crate::input::Picture;

/// The side of the square in which a picture is defined, before it is scaled into its place.
pub(super) const SIDE: f64 = 100.0;

/// A drawing holds the picture itself only once, however many pieces show it.
#[derive(Debug, Clone)]
pub struct Artwork {
    pub picture: Arc<Picture>,
    address: Arc<str>,
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        self.picture.name == other.picture.name
    }
}

impl Artwork {
    /// `None` if the picture is damaged.
    pub fn new(picture: Arc<Picture>) -> Option<Self> {
        let data = BASE64_STANDARD.encode(picture.opaque()?);
        let address = format!("data:{};base64,{data}", picture.format.media_type()).into();
        Some(Self { picture, address })
    }

    pub(super) fn id(&self) -> String {
        format!("art-{}", self.picture.name.replace('.', "-"))
    }

    /// The picture on a white square, so that it can be seen on a dark board or a dark screen.
    pub(super) fn definition(&self) -> Definitions {
        let mount = Rectangle::new().set("width", SIDE).set("height", SIDE).set("fill", "#fff");
        let image = Image::new().set("width", SIDE).set("height", SIDE).set("href", &*self.address);
        Definitions::new().add(Group::new().set("id", self.id()).add(mount).add(image))
    }
}
