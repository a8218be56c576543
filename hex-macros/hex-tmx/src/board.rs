//! Which cells a map has, and each layer's ids on them. Sizes are checked before anything is unpacked.

use std::collections::{BTreeMap, BTreeSet};

use crate::contents::PackedLayer;
use crate::element::{Element, children, error_at, number};
use crate::{Error, Layer, data};

const MAX_CELLS: usize = 65_535;
/// 64 layers of the largest board.
const MAX_LAYER_CELLS: u64 = 1 << 22;

type Board = (Vec<(i16, i16)>, Vec<Layer>);
/// Ids by row and then column.
type Painted = BTreeMap<(i16, i16), u32>;

/// The width and height of a finite map.
pub fn size(map: Element<'_>) -> Result<(u16, u16), Error> {
    let [width, height] = sides(map)?;
    let cells = u64::from(width) * u64::from(height);
    if cells > MAX_CELLS as u64 {
        let problem = format!("the map has {width} by {height} cells, which is {cells}");
        return Err(error_at(map, format!("{problem}: a board's limit is 65,535")));
    }
    Ok((width, height))
}

pub fn finite((width, height): (u16, u16), layers: &[PackedLayer<'_>]) -> Result<Board, Error> {
    let cells: Vec<_> =
        (0..height).flat_map(|y| (0..width).map(move |x| (x as i16, y as i16))).collect();
    check_total(cells.len() as u64 * layers.len() as u64)?;
    let read = |layer: &PackedLayer<'_>| {
        let side = |name, default| number(layer.element, name, 0..=u16::MAX, Some(default));
        let own = (side("width", width)?, side("height", height)?);
        if own != (width, height) {
            let problem = format!("is {} by {}, and the map {width} by {height}", own.0, own.1);
            return Err(layer.error(layer.element, &problem));
        }
        let data = data_of(layer)?;
        if children(data, "chunk").next().is_some() {
            return Err(layer.error(data, "is in chunks, but the map is not infinite"));
        }
        Ok(layer.with_ids(unpack(layer, data, data, cells.len())?))
    };
    let layers = layers.iter().map(read).collect::<Result<_, _>>()?;
    Ok((cells, layers))
}

pub fn infinite(layers: &[PackedLayer<'_>]) -> Result<Board, Error> {
    let mut total = 0;
    for layer in layers {
        for chunk in children(data_of(layer)?, "chunk") {
            total += sides(chunk)?.map(u64::from).iter().product::<u64>();
        }
    }
    check_total(total)?;

    let mut board = BTreeSet::new();
    let mut painted = Vec::new();
    for layer in layers {
        let ids = painted_by(layer)?;
        board.extend(ids.keys().copied());
        check_painted(layer, board.len())?;
        painted.push(ids);
    }
    if board.is_empty() {
        return Err(Error(
            "the map is infinite, so its board is the cells that are painted, and none is: \
             paint some, or turn off Infinite in Map Properties"
                .into(),
        ));
    }
    check_total(board.len() as u64 * layers.len() as u64)?;
    let layers = std::iter::zip(layers, painted).map(|(layer, ids)| {
        layer.with_ids(board.iter().map(|cell| ids.get(cell).copied().unwrap_or(0)).collect())
    });
    Ok((board.iter().map(|&(y, x)| (x, y)).collect(), layers.collect()))
}

fn painted_by(layer: &PackedLayer<'_>) -> Result<Painted, Error> {
    let data = data_of(layer)?;
    if !data.text().trim().is_empty() || children(data, "tile").next().is_some() {
        return Err(layer.error(data, "has cells outside any chunk, but the map is infinite"));
    }
    let mut painted = Painted::new();
    for chunk in children(data, "chunk") {
        let [width, height] = sides(chunk)?.map(i32::from);
        let start = |name, side| number(chunk, name, -32_768..=32_768 - side, None);
        let (left, top) = (start("x", width)?, start("y", height)?);
        let ids = unpack(layer, data, chunk, (width * height) as usize)?;
        for (index, id) in (0..).zip(ids).filter(|&(_, id)| id != 0) {
            let (x, y) = (left + index % width, top + index / width);
            if painted.insert((y as i16, x as i16), id).is_some() {
                return Err(layer.error(chunk, &format!("paints cell ({x}, {y}) in two chunks")));
            }
            check_painted(layer, painted.len())?;
        }
    }
    Ok(painted)
}

fn unpack(
    layer: &PackedLayer<'_>,
    data: Element<'_>,
    holder: Element<'_>,
    count: usize,
) -> Result<Vec<u32>, Error> {
    data::ids(data, holder, count).map_err(|problem| layer.error(holder, &problem))
}

fn data_of<'a>(layer: &PackedLayer<'a>) -> Result<Element<'a>, Error> {
    let mut all = children(layer.element, "data");
    match (all.next(), all.next()) {
        (Some(data), None) => Ok(data),
        _ => Err(layer.error(layer.element, "is damaged: it must have one <data>")),
    }
}

fn sides(element: Element<'_>) -> Result<[u16; 2], Error> {
    let side = |name| number(element, name, 1..=32_768, None);
    Ok([side("width")?, side("height")?])
}

fn check_painted(layer: &PackedLayer<'_>, cells: usize) -> Result<(), Error> {
    if cells > MAX_CELLS {
        return Err(layer.error(layer.element, "takes the board past its limit of 65,535 cells"));
    }
    Ok(())
}

fn check_total(cells: u64) -> Result<(), Error> {
    if cells > MAX_LAYER_CELLS {
        return Err(Error(format!("the layers hold {cells} cells in all: the limit is 4,194,304")));
    }
    Ok(())
}
