//! The direction names that `dir!` and `route!` take.

use syn::{Expr, ExprLit, Lit, Result};

use crate::input::{bare_name, error_on, unwrapped};

/// A way to name the six directions.
pub struct Compass {
    /// In index order.
    pub names: [&'static str; 6],
    pub listed: &'static str,
    /// The names that point at a corner, and what to say of each.
    corners: [(&'static str, &'static str); 2],
}

pub const POINTY: Compass = Compass {
    names: ["E", "NE", "NW", "W", "SW", "SE"],
    listed: "the directions are E, NE, NW, W, SW and SE",
    corners: [
        (
            "N",
            "there is no north: a pointy-top tile has a corner there, not a neighbor; write `NE` or \
             `NW`, or for flat-top tiles start with `flat`, as in `flat N`",
        ),
        (
            "S",
            "there is no south: a pointy-top tile has a corner there, not a neighbor; write `SE` or \
             `SW`, or for flat-top tiles start with `flat`, as in `flat S`",
        ),
    ],
};

pub const FLAT: Compass = Compass {
    names: ["SE", "NE", "N", "NW", "SW", "S"],
    listed: "the flat-top directions are N, NE, SE, S, SW and NW",
    corners: [
        (
            "E",
            "there is no east: a flat-top tile has a corner there, not a neighbor; write `NE` or `SE`",
        ),
        (
            "W",
            "there is no west: a flat-top tile has a corner there, not a neighbor; write `NW` or `SW`",
        ),
    ],
};

impl Compass {
    /// The index of the direction that `expr` names.
    pub fn index(&self, expr: &Expr) -> Result<usize> {
        let listed = self.listed;
        let text = match (bare_name(expr), unwrapped(expr)) {
            (Some(name), _) => name.to_string(),
            (_, Expr::Lit(ExprLit { lit: Lit::Str(text), .. })) => format!("{:?}", text.value()),
            _ => return Err(error_on(expr, format!("expected a direction: {listed}"))),
        };
        self.names.iter().position(|name| *name == text).ok_or_else(|| {
            let other = "for a run-time index, call `HexDirection::from_index`";
            let unknown = || format!("`{text}` is no direction: {listed}; {other}");
            error_on(expr, self.advice(&text).unwrap_or_else(unknown))
        })
    }

    /// What to write instead of `text`, if it looks like an attempt at a direction.
    pub fn advice(&self, text: &str) -> Option<String> {
        let mut letters = text.to_uppercase().replace(['_', '-', ' ', '"'], "");
        for (word, letter) in [("NORTH", "N"), ("SOUTH", "S"), ("EAST", "E"), ("WEST", "W")] {
            letters = letters.replace(word, letter);
        }
        for (word, letter) in [("UP", "N"), ("DOWN", "S"), ("RIGHT", "E"), ("LEFT", "W")] {
            letters = letters.replace(word, letter);
        }
        let reversed: String = letters.chars().rev().collect();
        if let Some(name) = self.names.iter().find(|name| **name == letters || **name == reversed) {
            return Some(format!("`{text}` is no direction: write `{name}`"));
        }
        if let Some((_, advice)) = self.corners.iter().find(|(name, _)| *name == letters) {
            return Some((*advice).to_owned());
        }
        (letters.len() <= 3 && letters.chars().all(|letter| "NSEW".contains(letter)))
            .then(|| format!("`{text}` is no direction: {}", self.listed))
    }
}
