//! Where the editor shows an object's center. That may rest on its template and its tileset.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::artwork::{Artwork, Placement};
use crate::contents::PackedLayer;
use crate::data::FLAGS;
use crate::element::{Element, MAX_PIXEL, Pixels, children, error_at, given, moved, number};
use crate::error::quoted;
use crate::grid::Grid;
use crate::tilesets::Tilesets;
use crate::{Error, Object, ObjectLayer, file};

/// Each instance of a template has a copy of its name.
const MAX_NAME_BYTES: usize = 32 << 20;

/// Finds the objects of one map.
pub struct Finder<'a> {
    tilesets: Tilesets<'a>,
    /// The size of a tile whose tileset gives none.
    map_tile: Pixels,
    grid: Grid,
    templates: BTreeMap<PathBuf, Result<Figure, Error>>,
    artworks: BTreeMap<Source, Result<Artwork, Error>>,
    name_bytes: usize,
    pub objects: Vec<Object>,
    pub files: Vec<PathBuf>,
    pub lost_name: Option<Error>,
}

/// An object's name, and its center.
type Found = (Option<Rc<str>>, Result<Pixels, Error>);

/// Where a tileset is.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    File(PathBuf),
    /// In this map or template, with this first id.
    Embedded(Option<PathBuf>, u32),
}

/// What an `<object>` says. An instance of a template says only where it differs.
#[derive(Clone, Default)]
struct Figure {
    name: Option<Rc<str>>,
    size: Option<Pixels>,
    degrees: Option<f64>,
    form: Option<Result<Form, Error>>,
}

#[derive(Clone, Copy)]
enum Form {
    /// It fills a box from its top left, as an object with no form does.
    Box,
    /// A point, a polygon or a polyline, with its center.
    Points(Pixels),
    Tile(Placement),
}

impl<'a> Finder<'a> {
    pub fn new(map: Element<'a>, map_tile: Pixels, grid: Grid) -> Self {
        Self {
            tilesets: Tilesets::of(map),
            map_tile,
            grid,
            templates: BTreeMap::new(),
            artworks: BTreeMap::new(),
            name_bytes: 0,
            objects: Vec::new(),
            files: Vec::new(),
            lost_name: None,
        }
    }

    /// Places the objects of a layer in the map at `map`, and keeps those that have a name.
    pub fn layer(
        &mut self,
        layer: &PackedLayer<'_>,
        map: Option<&Path>,
    ) -> Result<ObjectLayer, Error> {
        let mut cells = Vec::new();
        for object in children(layer.element, "object") {
            let (name, center) = self.find(object, map, layer.offset)?;
            let cell = center.clone().map(|center| self.grid.cell_at(center));
            if let Some(name) = name {
                self.name_bytes += name.len();
                if self.name_bytes > MAX_NAME_BYTES {
                    return Err(error_at(
                        object,
                        "the objects' names are over the limit of 32 MiB",
                    ));
                }
                let center = center.map(|(x, y)| (pixel(x), pixel(y)));
                self.objects.push(Object { name: (*name).into(), center, cell: cell.clone() });
            }
            cells.push(cell);
        }
        let cells = cells.into_iter().collect();
        Ok(ObjectLayer { name: layer.name(), path: layer.path.clone(), cells })
    }

    /// `offset` is that of the object's layer.
    fn find(
        &mut self,
        element: Element<'_>,
        map: Option<&Path>,
        offset: Pixels,
    ) -> Result<Found, Error> {
        let template = given(element, "template").map(|source| self.template(map, source));
        let is_instance = template.is_some();
        let base = template.unwrap_or(Ok(Figure::default()));
        let mut own = self.figure(element, &self.tilesets.clone(), map)?;
        let name = match (own.name.take(), &base) {
            (None, Ok(base)) => base.name.clone(),
            (None, Err(error)) => {
                self.lost_name.get_or_insert_with(|| error.clone());
                None
            }
            (name, _) => name,
        };
        // The editor resizes an instance only if it has both a width and a height.
        own.size = own.size.filter(|&(width, height)| !is_instance || width > 0.0 && height > 0.0);
        let (x, y) = moved(offset, element, ["x", "y"])?;
        Ok((name, own.center(&base).map(|(right, down)| (x + right, y + down))))
    }

    fn figure(
        &mut self,
        object: Element<'_>,
        tilesets: &Tilesets<'_>,
        holder: Option<&Path>,
    ) -> Result<Figure, Error> {
        let id = number(object, "gid", 0..=u32::MAX, Some(0))? & !FLAGS;
        let mut form = (id != 0).then(|| self.placement(id, tilesets, holder).map(Form::Tile));
        for shape in object.children() {
            match shape.tag() {
                "point" => form = Some(Ok(Form::Points((0.0, 0.0)))),
                "polygon" | "polyline" => form = Some(Ok(Form::Points(middle(shape)?))),
                "ellipse" | "capsule" | "text" => form = form.or(Some(Ok(Form::Box))),
                _ => {}
            }
        }
        let degrees = || number(object, "rotation", -MAX_PIXEL..=MAX_PIXEL, None);
        Ok(Figure {
            name: given(object, "name").map(Rc::from),
            size: Some(moved((0.0, 0.0), object, ["width", "height"])?),
            degrees: object.attribute("rotation").map(|_| degrees()).transpose()?,
            form,
        })
    }

    fn template(&mut self, map: Option<&Path>, source: &str) -> Result<Figure, Error> {
        let path = file::beside(map, source, "template")?;
        if !self.templates.contains_key(&path) {
            let mut files = Vec::new();
            let figure = file::open(&path, "template", &mut files, |root| {
                let object = children(root, "object").next();
                let object = object.ok_or_else(|| error_at(root, "it has no object"))?;
                self.figure(object, &Tilesets::of(root), Some(&path))
            });
            self.files.append(&mut files);
            self.templates.insert(path.clone(), figure);
        }
        self.templates[&path].clone()
    }

    fn placement(
        &mut self,
        id: u32,
        tilesets: &Tilesets<'_>,
        holder: Option<&Path>,
    ) -> Result<Placement, Error> {
        let Some((&first, &tileset)) = tilesets.0.range(..=id).next_back() else {
            return Ok(Placement::plain(self.map_tile));
        };
        let source = match tileset.attribute("source") {
            Some(source) => Source::File(file::beside(holder, source, "tileset")?),
            None => Source::Embedded(holder.map(PathBuf::from), first),
        };
        let read = |tileset: Element<'_>| Artwork::of(tileset, self.map_tile);
        let artwork = self.artworks.entry(source).or_insert_with_key(|source| match source {
            Source::File(path) => file::open(path, "tileset", &mut self.files, read),
            Source::Embedded(..) => read(tileset).map_err(|error| file::embedded(holder, &error)),
        });
        Ok(artwork.as_ref().map_err(Error::clone)?.placement(id - first))
    }
}

impl Figure {
    /// The way from its position to its center. A lost `template` is an error only if it has a say.
    fn center(self, template: &Result<Self, Error>) -> Result<Pixels, Error> {
        let base = template.as_ref().map_err(Error::clone);
        let size = || match self.size {
            Some(size) => Ok(size),
            None => base.clone().map(|base| base.size.unwrap_or_default()),
        };
        let form = match self.form {
            Some(form) => form?,
            None => base.clone()?.form.clone().unwrap_or(Ok(Form::Box))?,
        };
        let (right, down) = match form {
            Form::Box => size().map(|(width, height)| (width / 2.0, height / 2.0))?,
            Form::Points((0.0, 0.0)) => return Ok((0.0, 0.0)),
            Form::Points(center) => center,
            Form::Tile(placement) => placement.center(size()?),
        };
        let degrees = match self.degrees {
            Some(degrees) => degrees,
            None => base?.degrees.unwrap_or(0.0),
        };
        let (sin, cos) = degrees.to_radians().sin_cos();
        Ok((right * cos - down * sin, right * sin + down * cos))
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
