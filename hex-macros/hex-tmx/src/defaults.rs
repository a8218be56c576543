//! A tile's properties under flat names, with the defaults that the project gives its classes.
//!
//! At each level, a value that is stored replaces the default of its name as a whole. The members
//! that it leaves out then come from its own class.

use crate::error::quoted;
use crate::project::Types;
use crate::properties::{MAX_DEPTH, Members, Property, Value};
use crate::{Details, Error, Properties};

/// A few classes that each hold the next one twice would otherwise fill any memory.
const MAX_DEFAULTS: usize = 1 << 18;
const MAX_BYTES: usize = 64 << 20;

/// Resolves the tiles of one map.
pub struct Resolver<'a> {
    types: Result<&'a Types, &'a Error>,
    /// Apart, so that a tile keeps its own values when there are too many defaults.
    with_defaults: Spent,
    without_defaults: Spent,
}

#[derive(Default)]
struct Spent {
    defaults: usize,
    bytes: usize,
}

/// A walk through the properties of one tile.
struct Walk<'a> {
    types: Result<&'a Types, &'a Error>,
    spent: &'a mut Spent,
    /// The defaults that the walk is inside of.
    open_defaults: Vec<&'a Property>,
    values: Properties,
    details: Details,
}

/// Where a value is in its tile.
#[derive(Clone, Copy)]
struct Position<'a> {
    /// Such as `outer.inner`.
    name: &'a str,
    depth: usize,
    is_in_list: bool,
}

impl<'a> Resolver<'a> {
    pub fn new(types: Result<&'a Types, &'a Error>) -> Self {
        Self { types, with_defaults: Spent::default(), without_defaults: Spent::default() }
    }

    /// A tile whose classes are at fault is read as if the project were damaged.
    pub fn tile(
        &mut self,
        class: Option<&str>,
        own: &Members,
    ) -> Result<(Properties, Details), Error> {
        let fault = match self.types {
            Ok(types) => match Walk::tile(Ok(types), &mut self.with_defaults, class, own) {
                Ok(tile) => return Ok(tile),
                Err(error) => Error(format!("the project {}: {error}", types.file)),
            },
            Err(error) => error.clone(),
        };
        Walk::tile(Err(&fault), &mut self.without_defaults, class, own)
    }
}

impl<'a> Walk<'a> {
    fn tile(
        types: Result<&'a Types, &'a Error>,
        spent: &'a mut Spent,
        class: Option<&str>,
        own: &'a Members,
    ) -> Result<(Properties, Details), Error> {
        let (values, details) = Default::default();
        let mut walk = Self { types, spent, open_defaults: Vec::new(), values, details };
        let defaults = class.and_then(|class| walk.class("", |types| types.of_tiles.get(class)));
        walk.members(Position { name: "", depth: 0, is_in_list: false }, own, defaults)?;
        if let Some(class) = class.filter(|_| !own.contains_key("class")) {
            walk.details.lists.remove("class");
            walk.values.insert("class".into(), class.into());
        }
        Ok((walk.values, walk.details))
    }

    /// The members of a class, whose flat names start with `prefix`.
    fn class(
        &mut self,
        prefix: &str,
        find: impl FnOnce(&'a Types) -> Option<&'a Members>,
    ) -> Option<&'a Members> {
        if let Err(error) = self.types {
            self.details.lost_defaults.insert(prefix.into(), error.clone());
        }
        find(self.types.ok()?)
    }

    /// The name in `outer` is empty, or ends in a dot.
    fn members(
        &mut self,
        outer: Position<'_>,
        own: &'a Members,
        defaults: Option<&'a Members>,
    ) -> Result<(), Error> {
        // The defaults come first, so that an own `"a.b"` replaces the member `b` of a default `a`.
        for (name, default) in
            defaults.into_iter().flatten().filter(|(name, _)| !own.contains_key(*name))
        {
            if self.open_defaults.iter().any(|&open| std::ptr::eq(open, default)) {
                let (class, name) = (default.custom_type.as_deref(), quoted(name));
                let class =
                    class.map_or("a class".into(), |class| format!("the class {}", quoted(class)));
                return Err(Error(format!("{class} contains itself, as the member {name}")));
            }
            self.open_defaults.push(default);
            self.property(Position { name: &[outer.name, name].concat(), ..outer }, default, None)?;
            self.open_defaults.pop();
        }
        for (name, property) in own {
            // In JSON, only a property's class knows the types of its members.
            let defaults = defaults.filter(|_| outer.depth > 0);
            let declared = defaults.and_then(|all| all.get(name)?.custom_type.as_deref());
            self.property(
                Position { name: &[outer.name, name].concat(), ..outer },
                property,
                declared,
            )?;
        }
        Ok(())
    }

    fn property(
        &mut self,
        at: Position<'_>,
        property: &'a Property,
        declared: Option<&str>,
    ) -> Result<(), Error> {
        self.spent.defaults += usize::from(!self.open_defaults.is_empty());
        if self.spent.defaults > MAX_DEFAULTS && !self.open_defaults.is_empty() {
            return Err(Error(
                "it gives the map's tiles over the limit of 262,144 defaults".into(),
            ));
        }
        if at.depth > MAX_DEPTH {
            return Err(Error(format!("its classes are nested over {MAX_DEPTH} deep")));
        }
        self.spend(at.name)?;
        let custom_type = property.custom_type.as_deref().or(declared);
        let inner = Position { depth: at.depth + 1, ..at };
        match &property.value {
            Value::Text(text) => self.add(at, text),
            Value::Number(text) => {
                self.name_enum(at, text, custom_type)?;
                self.add(at, text)
            }
            Value::List(items) => {
                self.details.lists.entry(at.name.into()).or_default();
                let inner = Position { is_in_list: true, ..inner };
                items.iter().try_for_each(|item| self.property(inner, item, None))
            }
            Value::Class(own) => {
                let prefix = [at.name, "."].concat();
                let defaults = self.class(&prefix, |types| types.classes.get(custom_type?));
                if at.is_in_list && self.types.is_err() {
                    // Some items would give a member and others not, and the list would seem whole.
                    return Ok(());
                }
                self.members(Position { name: &prefix, ..inner }, own, defaults)
            }
        }
    }

    fn name_enum(
        &mut self,
        at: Position<'_>,
        text: &str,
        custom_type: Option<&str>,
    ) -> Result<(), Error> {
        let Ok(number) = text.parse() else { return Ok(()) };
        match self.types {
            Ok(types) => {
                let name = custom_type.and_then(|kind| types.enums.get(kind)?.name(number));
                let Some(name) = name else { return Ok(()) };
                self.spend(&name)?;
                let names = self.details.enum_names.entry(at.name.into());
                if let Ok(names) = names.or_insert(Ok(Vec::new())) {
                    names.push(name);
                }
            }
            // Any member of a class could be an enum.
            Err(error) if custom_type.is_some() || at.depth > 0 && !at.is_in_list => {
                self.details.enum_names.insert(at.name.into(), Err(error.clone()));
            }
            Err(_) => {}
        }
        Ok(())
    }

    fn add(&mut self, at: Position<'_>, text: &str) -> Result<(), Error> {
        self.spend(text)?;
        if at.is_in_list {
            self.details.lists.entry(at.name.into()).or_default().push(text.into());
        } else {
            self.values.insert(at.name.into(), text.into());
        }
        Ok(())
    }

    fn spend(&mut self, text: &str) -> Result<(), Error> {
        self.spent.bytes += text.len();
        if self.spent.bytes > MAX_BYTES {
            return Err(Error("the tiles' names and values are over the limit of 64 MiB".into()));
        }
        Ok(())
    }
}
