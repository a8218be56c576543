//! A JSON object, which knows its place in the file.

use std::borrow::Cow;
use std::fmt::Display;

use crate::Error;

/// The text of the file up to a place.
#[derive(Clone, Copy)]
pub struct Place<'a>(pub &'a str);

/// The parser gives only members. Arranging it as an element adds the tag and the children.
pub struct Node<'a> {
    pub tag: &'static str,
    pub place: Place<'a>,
    pub members: Vec<Member<'a>>,
    pub children: Vec<Self>,
}

pub struct Member<'a> {
    pub name: Cow<'a, str>,
    pub place: Place<'a>,
    pub value: Value<'a>,
}

pub enum Value<'a> {
    Null,
    Bool(bool),
    Number(&'a str),
    Text(Cow<'a, str>),
    /// The text between the brackets of an array that holds no objects, such as a layer's ids.
    Plain(&'a str),
    Object(Box<Node<'a>>),
    Objects(Vec<Node<'a>>),
}

impl Place<'_> {
    pub fn error(self, problem: impl Display) -> Error {
        let line = self.0.matches('\n').count() + 1;
        let column = self.0.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        Error(format!("line {line}, column {column}: {problem}"))
    }
}

impl<'a> Node<'a> {
    pub const fn new(tag: &'static str, place: Place<'a>) -> Self {
        Self { tag, place, members: Vec::new(), children: Vec::new() }
    }

    /// Of several with one name the last counts, as in the editor.
    pub fn member(&self, name: &str) -> Option<&Member<'a>> {
        self.members.iter().rfind(|member| member.name == name)
    }

    /// A member as XML would spell it.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        Some(match &self.member(name)?.value {
            Value::Null => return None,
            Value::Bool(true) => "1",
            Value::Bool(false) => "0",
            Value::Text(text) => text,
            Value::Number(text) | Value::Plain(text) => text,
            Value::Object(_) => "{...}",
            Value::Objects(_) => "[...]",
        })
    }

    pub fn take(&mut self, name: &str) -> Option<Member<'a>> {
        let index = self.members.iter().rposition(|member| member.name == name)?;
        Some(self.members.remove(index)).filter(|member| !matches!(member.value, Value::Null))
    }

    pub fn set(&mut self, name: &'static str, text: impl Into<Cow<'a, str>>) {
        let value = Value::Text(text.into());
        self.members.reserve_exact(1);
        self.members.push(Member { name: name.into(), place: self.place, value });
    }
}
