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
    /// Set once the defaults are past a limit. What it gives from then on is not to be used.
    pub past_limit: Option<Error>,
}

#[derive(Default)]
struct Spent {
    defaults: usize,
    bytes: usize,
}

impl Spent {
    const fn is_past_limit(&self) -> bool {
        self.defaults > MAX_DEFAULTS || self.bytes > MAX_BYTES
    }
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
        Self {
            types,
            with_defaults: Spent::default(),
            without_defaults: Spent::default(),
            past_limit: None,
        }
    }

    /// A tile whose classes are at fault is read as if the project were damaged.
    pub fn tile(
        &mut self,
        class: Option<&str>,
        own: &Members,
    ) -> Result<(Properties, Details), Error> {
        if let Some(error) = &self.past_limit {
            return Err(error.clone());
        }
        let fault = match self.types {
            Ok(types) => {
                match (Walk::tile(Ok(types), &mut self.with_defaults, class, own), &types.file) {
                    (Err(error), Some(file)) => Error(format!("the project {file}: {error}")),
                    (outcome, _) => return outcome,
                }
            }
            Err(error) => error.clone(),
        };
        self.past_limit = self.with_defaults.is_past_limit().then(|| fault.clone());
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
        let defaults = class.and_then(|class| {
            walk.class("", |types| match &types.lost_tile_classes {
                Some(error) => Err(error.clone()),
                None => Ok(types.of_tiles.get(class)),
            })
        });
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
        find: impl FnOnce(&'a Types) -> Result<Option<&'a Members>, Error>,
    ) -> Option<&'a Members> {
        self.types.map_err(Error::clone).and_then(find).unwrap_or_else(|error| {
            self.details.lost_defaults.insert(prefix.into(), error);
            None
        })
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
                let defaults = self.class(&prefix, |types| types.find(&types.classes, custom_type));
                if at.is_in_list && self.details.lost_defaults.contains_key(&prefix) {
                    // Some items would give a member and others not, and the list would seem whole.
                    let members = self.details.lists.range(prefix.clone()..).map(|(name, _)| name);
                    let members = members.take_while(|name| name.starts_with(&prefix)).cloned();
                    for name in members.collect::<Vec<_>>() {
                        self.details.lists.remove(&name);
                    }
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
        let found = match self.types {
            Ok(types) => types.find(&types.enums, custom_type),
            // Any member of a class could be an enum.
            Err(error) if custom_type.is_some() || at.depth > 0 && !at.is_in_list => {
                Err(error.clone())
            }
            Err(_) => Ok(None),
        };
        match found.map(|kind| kind?.name(number)) {
            Ok(Some(name)) => {
                self.spend(&name)?;
                let names = self.details.enum_names.entry(at.name.into());
                if let Ok(names) = names.or_insert(Ok(Vec::new())) {
                    names.push(name);
                }
            }
            Ok(None) => {}
            Err(error) => _ = self.details.enum_names.insert(at.name.into(), Err(error)),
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
