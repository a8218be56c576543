//! Properties as a file stores them: those of a tile, or the members of a class.

use std::collections::BTreeMap;

use crate::Error;
use crate::element::{Element, children, error_at, given, required};

/// As for groups, far more than anyone nests.
pub const MAX_DEPTH: usize = 64;

/// Inside a class, the editor may write Qt's name for a number's type.
const NUMBERS: [&str; 9] =
    ["int", "float", "object", "double", "uint", "long", "ulong", "qlonglong", "qulonglong"];

pub type Members = BTreeMap<String, Property>;

pub struct Property {
    /// The name of its class or enum in the project.
    pub custom_type: Option<String>,
    pub value: Value,
}

pub enum Value {
    Text(String),
    /// In its shortest decimal form, since XML and JSON spell a million differently.
    Number(String),
    List(Vec<Property>),
    /// Only the members that differ from their defaults.
    Class(Members),
}

impl Property {
    /// Its own, or that of a member or an item.
    pub fn first_custom_type(&self) -> Option<&str> {
        self.custom_type.as_deref().or_else(|| match &self.value {
            Value::List(items) => items.iter().find_map(Self::first_custom_type),
            Value::Class(members) => members.values().find_map(Self::first_custom_type),
            Value::Text(_) | Value::Number(_) => None,
        })
    }
}

pub fn of(holder: Element<'_>) -> Result<Members, Error> {
    members(holder, 0)
}

fn members(holder: Element<'_>, depth: usize) -> Result<Members, Error> {
    // The XML of an object type has no `<properties>` around them.
    let all =
        children(holder, "properties").chain([holder]).flat_map(|list| children(list, "property"));
    all.map(|member| Ok((required(member, "name")?.into(), property(member, depth)?))).collect()
}

fn property(element: Element<'_>, depth: usize) -> Result<Property, Error> {
    let value = match element.attribute("type") {
        Some("class" | "list") if depth == MAX_DEPTH => {
            return Err(error_at(element, format!("properties are nested over {MAX_DEPTH} deep")));
        }
        Some(kind @ ("class" | "list")) if given(element, "value").is_some() => {
            return Err(error_at(element, format!("a property of type {kind} has a plain value")));
        }
        Some("class") => Value::Class(members(element, depth + 1)?),
        Some("list") => {
            let items = children(element, "item").map(|item| property(item, depth + 1));
            Value::List(items.collect::<Result<_, _>>()?)
        }
        kind => single(kind, text(element)),
    };
    Ok(Property { custom_type: given(element, "propertytype").map(String::from), value })
}

/// A text of several lines is the element's content. Spaces alone are only its indentation.
fn text(element: Element<'_>) -> String {
    let content = || Some(element.text()).filter(|text| !text.trim().is_empty());
    // The XML of an object type calls it `default`.
    let value = given(element, "value").or_else(|| given(element, "default"));
    value.map(Into::into).or_else(content).unwrap_or_default().into_owned()
}

fn single(kind: Option<&str>, text: String) -> Value {
    match kind {
        Some("bool") => {
            let is_false = matches!(&*text, "" | "0") || text.eq_ignore_ascii_case("false");
            Value::Text((!is_false).to_string())
        }
        Some("object") if text.is_empty() => Value::Number("0".into()),
        Some(kind) if NUMBERS.contains(&kind) => {
            match (text.trim().parse::<i128>(), text.trim().parse::<f64>()) {
                (Ok(whole), _) => Value::Number(whole.to_string()),
                (_, Ok(number)) if number.is_finite() => Value::Number(number.to_string()),
                _ => Value::Text(text),
            }
        }
        _ => Value::Text(text),
    }
}
