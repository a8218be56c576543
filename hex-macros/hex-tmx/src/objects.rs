//! Where the editor shows an object's center. That may rest on its template and its tileset.
//! As in the editor, one that is missing leaves the defaults.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::data::FLAGS;
use crate::element::{Element, MAX_PIXEL, Pixels, children, error_at, moved, number, quoted};
use crate::file::beside;
use crate::tilesets::Tilesets;
use crate::{Error, Object, file};

/// Finds the objects of one map.
pub struct Finder<'a> {
    tilesets: Tilesets<'a>,
    /// The size of a tile whose tileset is missing.
    map_tile: Pixels,
    templates: BTreeMap<PathBuf, Result<Figure, Error>>,
    /// By file, and by the place of the `<tileset>` in it.
    artworks: BTreeMap<(PathBuf, usize), Result<Artwork, Error>>,
    pub files: Vec<PathBuf>,
}

/// What an `<object>` says. An instance of a template says only where it differs.
#[derive(Clone, Default)]
struct Figure {
    name: Option<String>,
    width: Option<f64>,
    height: Option<f64>,
    degrees: Option<f64>,
    form: Option<Result<Form, Error>>,
}

/// An object with no form fills a box from its top left.
#[derive(Clone, Copy)]
enum Form {
    /// A point, a polygon or a polyline, with its center.
    Points(Pixels),
    Tile(Placement),
}

/// How a tileset places a tile on an object's position.
#[derive(Clone, Copy)]
struct Placement {
    /// The point of the tile that lies there, from (0, 0) at its top left to (1, 1).
    anchor: Pixels,
    size: Pixels,
    offset: Pixels,
}

struct Artwork {
    placement: Placement,
    /// The sizes of the tiles that have an image of their own.
    sizes: BTreeMap<u32, Pixels>,
}

const BOTTOM_LEFT: Pixels = (0.0, 1.0);

impl<'a> Finder<'a> {
    pub fn new(map: Element<'a>, map_tile: Pixels) -> Self {
        let (templates, artworks) = (BTreeMap::new(), BTreeMap::new());
        Self { tilesets: Tilesets::of(map), map_tile, templates, artworks, files: Vec::new() }
    }

    /// `element`, if it has a name. `map` is the map's path, and `offset` that of the layer.
    pub fn find(
        &mut self,
        element: Element<'_>,
        map: Option<&Path>,
        offset: Pixels,
    ) -> Result<Option<Object>, Error> {
        let template = match beside(map, element.attribute("template")) {
            Some(path) => self.template(&path),
            None => Ok(Figure::default()),
        };
        let base =
            template.unwrap_or_else(|error| Figure { form: Some(Err(error)), ..Figure::default() });
        let name = element.attribute("name").map(String::from).or(base.name).unwrap_or_default();
        if name.is_empty() {
            return Ok(None);
        }
        let own = self.figure(element, &self.tilesets.clone(), map)?;
        let (x, y) = moved(offset, element, ["x", "y"])?;
        let (width, height) = (own.width.or(base.width), own.height.or(base.height));
        let (sin, cos) = own.degrees.or(base.degrees).unwrap_or(0.0).to_radians().sin_cos();
        let center = own.form.or(base.form).transpose().map(|form| {
            let (right, down) = match form {
                None => (width.unwrap_or(0.0) / 2.0, height.unwrap_or(0.0) / 2.0),
                Some(Form::Points(center)) => center,
                Some(Form::Tile(Placement { anchor, size, offset })) => (
                    width.unwrap_or(size.0) * (0.5 - anchor.0 + offset.0 / size.0),
                    height.unwrap_or(size.1) * (0.5 - anchor.1 + offset.1 / size.1),
                ),
            };
            (pixel(x + right * cos - down * sin), pixel(y + right * sin + down * cos))
        });
        Ok(Some(Object { name, center }))
    }

    fn figure(
        &mut self,
        object: Element<'_>,
        tilesets: &Tilesets<'_>,
        holder: Option<&Path>,
    ) -> Result<Figure, Error> {
        let given = |name| {
            object
                .has_attribute(name)
                .then(|| number(object, name, -MAX_PIXEL..=MAX_PIXEL, None))
                .transpose()
        };
        let id = number(object, "gid", 0..=u32::MAX, Some(0))? & !FLAGS;
        let mut form = (id != 0).then(|| self.placement(id, tilesets, holder).map(Form::Tile));
        for shape in object.children() {
            match shape.tag_name().name() {
                "point" => form = Some(Ok(Form::Points((0.0, 0.0)))),
                "polygon" | "polyline" => form = Some(Ok(Form::Points(middle(shape)?))),
                _ => {}
            }
        }
        let name = object.attribute("name").map(String::from);
        Ok(Figure {
            name,
            width: given("width")?,
            height: given("height")?,
            degrees: given("rotation")?,
            form,
        })
    }

    fn template(&mut self, path: &Path) -> Result<Figure, Error> {
        if !self.templates.contains_key(path) {
            let figure = self.open(path, "template", "tx", |finder, root| {
                let object = children(root, "object").next();
                let object = object.ok_or_else(|| error_at(root, "it has no <object>"))?;
                finder.figure(object, &Tilesets::of(root), Some(path))
            });
            self.templates.insert(path.into(), figure.unwrap_or(Ok(Figure::default())));
        }
        self.templates[path].clone()
    }

    fn placement(
        &mut self,
        id: u32,
        tilesets: &Tilesets<'_>,
        holder: Option<&Path>,
    ) -> Result<Placement, Error> {
        let default = Placement { anchor: BOTTOM_LEFT, size: self.map_tile, offset: (0.0, 0.0) };
        let Some((first, &tileset)) = tilesets.0.range(..=id).next_back() else {
            return Ok(default);
        };
        let source = beside(holder, tileset.attribute("source"));
        let key = match &source {
            Some(path) => (path.clone(), 0),
            None => (holder.map(PathBuf::from).unwrap_or_default(), tileset.range().start),
        };
        if !self.artworks.contains_key(&key) {
            let read = |_: &mut Self, tileset: Element<'_>| Artwork::of(tileset, default.size);
            let opened = source.and_then(|path| self.open(&path, "tileset", "tsx", read));
            let artwork = opened.unwrap_or_else(|| read(self, tileset));
            self.artworks.insert(key.clone(), artwork);
        }
        let Artwork { placement, sizes } = self.artworks[&key].as_ref().map_err(Error::clone)?;
        Ok(Placement { size: *sizes.get(&(id - first)).unwrap_or(&placement.size), ..*placement })
    }

    fn open<T>(
        &mut self,
        path: &Path,
        kind: &str,
        extension: &str,
        read: impl FnOnce(&mut Self, Element<'_>) -> Result<T, Error>,
    ) -> Option<Result<T, Error>> {
        let mut files = Vec::new();
        let outcome = file::open(path, kind, extension, &mut files, |root| read(self, root));
        self.files.append(&mut files);
        outcome
    }
}

impl Artwork {
    fn of(tileset: Element<'_>, map_tile: Pixels) -> Result<Self, Error> {
        let anchor = match tileset.attribute("objectalignment").unwrap_or("unspecified") {
            "topleft" => (0.0, 0.0),
            "top" => (0.5, 0.0),
            "topright" => (1.0, 0.0),
            "left" => (0.0, 0.5),
            "center" => (0.5, 0.5),
            "right" => (1.0, 0.5),
            "bottomleft" | "unspecified" => BOTTOM_LEFT,
            "bottom" => (0.5, 1.0),
            "bottomright" => (1.0, 1.0),
            other => {
                return Err(error_at(
                    tileset,
                    format!("{} is no `objectalignment`", quoted(other)),
                ));
            }
        };
        let size_of = |element: Element<'_>, [width, height]: [&str; 2], default: Pixels| {
            let side = |name, default| number(element, name, 1.0..=MAX_PIXEL, Some(default));
            Ok::<_, Error>((side(width, default.0)?, side(height, default.1)?))
        };
        let size = size_of(tileset, ["tilewidth", "tileheight"], map_tile)?;
        let offset = children(tileset, "tileoffset")
            .try_fold((0.0, 0.0), |sum, by| moved(sum, by, ["x", "y"]))?;
        let mut sizes = BTreeMap::new();
        for tile in children(tileset, "tile") {
            if let Some(image) = children(tile, "image").next() {
                let id = number(tile, "id", 0..=u32::MAX, None)?;
                sizes.insert(id, size_of(image, ["width", "height"], size)?);
            }
        }
        Ok(Self { placement: Placement { anchor, size, offset }, sizes })
    }
}

/// The middle of the box around the points of a polygon or a polyline.
fn middle(shape: Element<'_>) -> Result<Pixels, Error> {
    let coordinate = |text: &str| text.parse().ok().filter(|value: &f64| value.abs() <= MAX_PIXEL);
    let point =
        |text: &str| text.split_once(',').and_then(|(x, y)| coordinate(x).zip(coordinate(y)));
    let text = shape.attribute("points").unwrap_or_default();
    let points: Vec<Pixels> =
        text.split_whitespace().map(point).collect::<Option<_>>().ok_or_else(|| {
            error_at(shape, format!("the points {} are not pairs of numbers", quoted(text)))
        })?;
    let along = |axis: fn(&Pixels) -> f64| {
        let end = |pick: fn(f64, f64) -> f64| points.iter().map(axis).reduce(pick).unwrap_or(0.0);
        f64::midpoint(end(f64::min), end(f64::max))
    };
    Ok((along(|point| point.0), along(|point| point.1)))
}

/// The pixel that holds `coordinate`. A quarter turn may leave a whole number a hair short.
fn pixel(coordinate: f64) -> i32 {
    (coordinate + 1e-6).floor() as i32
}
