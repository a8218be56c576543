//! The one model of a file, in which XML and JSON meet: elements, with the XML's names.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::{Error, quoted};
use crate::json;

/// Far enough for any map, and near enough that nested offsets add up within an `i32`.
pub const MAX_PIXEL: f64 = 1e7;

pub type Pixels = (f64, f64);

#[derive(Clone, Copy)]
pub enum Element<'a> {
    Xml(roxmltree::Node<'a, 'a>),
    Json(&'a json::Node<'a>),
}

impl<'a> Element<'a> {
    pub fn tag(self) -> &'a str {
        match self {
            Self::Xml(node) => node.tag_name().name(),
            Self::Json(node) => node.tag,
        }
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        match self {
            Self::Xml(node) => node.attribute(name),
            Self::Json(node) => node.attribute(name),
        }
    }

    pub fn children(self) -> Box<dyn Iterator<Item = Self> + 'a> {
        match self {
            Self::Xml(node) => {
                Box::new(node.children().filter(roxmltree::Node::is_element).map(Self::Xml))
            }
            Self::Json(node) => Box::new(node.children.iter().map(Self::Json)),
        }
    }

    /// All of its own text, which in XML a comment may split.
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Xml(node) => node
                .children()
                .filter(roxmltree::Node::is_text)
                .filter_map(|part| part.text())
                .collect(),
            Self::Json(node) => node.attribute("data").unwrap_or_default().into(),
        }
    }
}

pub fn error_at(element: Element<'_>, problem: impl Display) -> Error {
    match element {
        Element::Xml(node) => {
            let line = node.document().text_pos_at(node.range().start).row;
            Error(format!("line {line}: {problem}"))
        }
        Element::Json(node) => node.place.error(problem),
    }
}

/// An error in the attribute `name`, which in JSON may be far from the start of its element.
pub fn error_in(element: Element<'_>, name: &str, problem: impl Display) -> Error {
    match element {
        Element::Json(node) => node.member(name).map_or(node.place, |at| at.place).error(problem),
        Element::Xml(_) => error_at(element, problem),
    }
}

pub fn children<'a>(parent: Element<'a>, tag: &'a str) -> impl Iterator<Item = Element<'a>> {
    parent.children().filter(move |child| child.tag() == tag)
}

/// An attribute, unless it is empty, which to the editor is the same as missing.
pub fn given<'a>(element: Element<'a>, name: &str) -> Option<&'a str> {
    element.attribute(name).filter(|text| !text.is_empty())
}

/// An attribute that is required.
pub fn required<'a>(element: Element<'a>, name: &str) -> Result<&'a str, Error> {
    let missing = || error_at(element, format!("the {} has no `{name}`", element.tag()));
    element.attribute(name).ok_or_else(missing)
}

/// A numeric attribute, which is required unless it has a `default`.
pub fn number<T: FromStr + PartialOrd + Display>(
    element: Element<'_>,
    name: &str,
    range: RangeInclusive<T>,
    default: Option<T>,
) -> Result<T, Error> {
    let text = match (element.attribute(name), default) {
        (Some(text), _) => text,
        (None, Some(default)) => return Ok(default),
        (None, None) => required(element, name)?,
    };
    text.trim().parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (tag, text, least, most) = (element.tag(), quoted(text), range.start(), range.end());
        let problem =
            format!("the {tag}'s `{name}` is {text}: expected a number from {least} to {most}");
        error_in(element, name, problem)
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
        return Err(error_in(element, name, problem));
    }
    Ok(value == other)
}
