//! From JSON text to nodes, in one pass.
//!
//! Keys and plain values are taken as slices of the text. That gives each its place, keeps a
//! number's digits, and spends no memory on a layer's ids.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde_core::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::node::{Member, Node, Place, Value};
use crate::census::{Census, Part};

/// A file that is an array of objects becomes a node that has them under this name.
pub const ROOT_ARRAY: &str = "[]";

/// Room for 64 groups around an object whose properties are 64 deep.
const MAX_DEPTH: usize = 140;
/// The cells of all layers, and the values beside them.
const MAX_ITEMS: usize = (1 << 22) + (1 << 20);

/// `max_values` does not count the numbers in arrays, which take no memory.
pub fn parse(text: &str, max_values: usize) -> serde_json::Result<Node<'_>> {
    // A macro's parser is not optimized, and would take seconds to reach a huge map's width.
    if text.len() > MAX_ITEMS && items(text) > MAX_ITEMS {
        return Err(Error::custom(
            "it lists over 5,242,880 items: the limit is 65,535 cells on a board, and 4,194,304 in all layers",
        ));
    }
    let mut parser = serde_json::Deserializer::from_str(text);
    // Its own limit counts arrays too, and would be reached before that of groups.
    parser.disable_recursion_limit();
    let (values, census, place) = (&Cell::new(0), &Census::default(), Place(""));
    let object = Object { text, place, depth: 0, values, max_values, census, part: None };
    let root = if text.trim_start().starts_with('[') {
        let value = Value::Objects(Objects(object).deserialize(&mut parser)?);
        let members = vec![Member { name: ROOT_ARRAY.into(), place, value }];
        Node { members, ..Node::new("", place) }
    } else {
        object.deserialize(&mut parser)?
    };
    parser.end().map(|()| root)
}

/// At least as many as the arrays in `json` hold.
fn items(json: &str) -> usize {
    let (mut count, mut rest) = (0, json.as_bytes());
    // A pattern, since without optimization an iterator makes several calls for each byte.
    while let [byte, after @ ..] = rest {
        if matches!(byte, b',' | b'[') {
            count += 1;
        }
        rest = after;
    }
    count
}

/// Reads an object.
#[derive(Clone, Copy)]
struct Object<'a, 'b> {
    text: &'a str,
    /// That of the key that holds it.
    place: Place<'a>,
    depth: usize,
    /// How many the file has had so far.
    values: &'b Cell<usize>,
    max_values: usize,
    census: &'b Census,
    /// What each of its members or items counts as.
    part: Option<Part>,
}

/// Reads an array of objects.
struct Objects<'a, 'b>(Object<'a, 'b>);

impl Object<'_, '_> {
    fn count_part<E: Error>(self) -> Result<(), E> {
        self.part.map_or(Ok(()), |part| self.census.count(part).map_err(E::custom))
    }

    fn count<E: Error>(self, more: usize) -> Result<(), E> {
        self.values.set(self.values.get() + more);
        if self.values.get() > self.max_values {
            return Err(E::custom(format!("it is past the limit of {} values", self.max_values)));
        }
        Ok(())
    }
}

impl<'a> Visitor<'a> for Object<'a, '_> {
    type Value = Node<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Node<'a>, A::Error> {
        if self.depth == MAX_DEPTH {
            return Err(Error::custom("its groups or properties are nested over 64 deep"));
        }
        self.count(1)?;
        let mut node = Node::new("", self.place);
        while let Some(key) = map.next_key::<&RawValue>()?.map(RawValue::get) {
            self.count(1)?;
            self.count_part()?;
            let (before, rest) =
                self.text.split_at(key.as_ptr().addr() - self.text.as_ptr().addr());
            let place = Place(before);
            let name = string(key)?;
            // Where members are parts, their keys are the user's.
            let part = match self.part {
                Some(Part::Property) => self.part,
                _ => Part::under_key(&name),
            };
            let inner = Self { place, depth: self.depth + 1, part, ..self };
            // The parser cannot be asked what comes next, so this looks past the key's colon.
            let ahead = rest.as_bytes()[key.len()..].trim_ascii_start();
            let ahead =
                if let [b':', value @ ..] = ahead { value.trim_ascii_start() } else { ahead };
            let first_item =
                if let [b'[', items @ ..] = ahead { items.trim_ascii_start() } else { &[] };
            let value = match (ahead, first_item) {
                ([b'{', ..], _) => Value::Object(Box::new(map.next_value_seed(inner)?)),
                (_, [b'{', ..]) => Value::Objects(map.next_value_seed(Objects(inner))?),
                (_, [b'"', ..]) => {
                    let strings = map.next_value::<&RawValue>()?.get();
                    self.count(items(strings))?;
                    plain(strings)?
                }
                _ => plain(map.next_value::<&RawValue>()?.get())?,
            };
            node.members.push(Member { name, place, value });
        }
        node.place = node.members.first().map_or(self.place, |first| first.place);
        Ok(node)
    }
}

impl<'a> Visitor<'a> for Objects<'a, '_> {
    type Value = Vec<Node<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of objects")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        let mut nodes = Vec::new();
        while let Some(node) = array.next_element_seed(Object { part: None, ..self.0 })? {
            self.0.count_part()?;
            nodes.push(node);
        }
        Ok(nodes)
    }
}

impl<'a> DeserializeSeed<'a> for Object<'a, '_> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<Node<'a>, D::Error> {
        parser.deserialize_map(self)
    }
}

impl<'a> DeserializeSeed<'a> for Objects<'a, '_> {
    type Value = Vec<Node<'a>>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_seq(self)
    }
}

/// `json` is one whole value, which the parser has checked.
fn plain<E: Error>(json: &str) -> Result<Value<'_>, E> {
    Ok(match json.as_bytes() {
        [b'n', ..] => Value::Null,
        [b't', ..] => Value::Bool(true),
        [b'f', ..] => Value::Bool(false),
        [b'"', ..] => Value::Text(string(json)?),
        [b'[', ..] => Value::Plain(json[1..json.len() - 1].trim()),
        // JSON has one kind of number, so 4.0 is as good a width as 4.
        _ => Value::Number(json.strip_suffix(".0").unwrap_or(json)),
    })
}

fn string<E: Error>(json: &str) -> Result<Cow<'_, str>, E> {
    if !json.contains('\\') {
        return Ok(json[1..json.len() - 1].into());
    }
    let text = serde_json::from_str::<String>(json);
    text.map(Cow::Owned).map_err(|_| E::custom("a string has half of a surrogate pair"))
}
