//! Attributes of XML elements, and errors that give an element's line.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use roxmltree::Node;

use crate::Error;

/// Far enough for any map, and near enough that nested offsets add up within an `i32`.
pub const MAX_PIXEL: f64 = 1e7;

pub type Element<'a> = Node<'a, 'a>;
pub type Pixels = (f64, f64);

pub fn error_at(element: Element<'_>, problem: impl Display) -> Error {
    let line = element.document().text_pos_at(element.range().start).row;
    Error(format!("line {line}: {problem}"))
}

/// Text from the file, escaped and cut to fit a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

pub fn children<'a>(parent: Element<'a>, tag: &'a str) -> impl Iterator<Item = Element<'a>> {
    parent.children().filter(move |child| child.has_tag_name(tag))
}

/// A numeric attribute, which is required unless it has a `default`.
pub fn number<T: FromStr + PartialOrd + Display>(
    element: Element<'_>,
    name: &str,
    range: RangeInclusive<T>,
    default: Option<T>,
) -> Result<T, Error> {
    let tag = element.tag_name().name();
    let Some(text) = element.attribute(name) else {
        return default.ok_or_else(|| error_at(element, format!("<{tag}> has no `{name}`")));
    };
    text.trim().parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (text, least, most) = (quoted(text), range.start(), range.end());
        let problem =
            format!("the {tag}'s `{name}` is {text}: expected a number from {least} to {most}");
        error_at(element, problem)
    })
}

/// `from`, moved by two attributes that are 0 if missing.
pub fn moved(from: Pixels, element: Element<'_>, [x, y]: [&str; 2]) -> Result<Pixels, Error> {
    let distance = |name| number(element, name, -MAX_PIXEL..=MAX_PIXEL, Some(0.0));
    Ok((from.0 + distance(x)?, from.1 + distance(y)?))
}

/// Whether an attribute with two possible values has the one that is not its default.
pub fn switch(
    element: Element<'_>,
    name: &str,
    [default, other]: [&str; 2],
) -> Result<bool, Error> {
    let value = element.attribute(name).unwrap_or(default);
    if value != default && value != other {
        let problem = format!("`{name}` is {}: expected {default:?} or {other:?}", quoted(value));
        return Err(error_at(element, problem));
    }
    Ok(value == other)
}
