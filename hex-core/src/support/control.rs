//! Const stand-ins for `?` and `expect`.

/// `?` on an `Option`.
macro_rules! some {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return None,
        }
    };
}

/// `?` on a `Result`.
macro_rules! ok {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

/// The overflow rule: the checked twin's value, or a panic that names what did not fit.
macro_rules! representable {
    ($checked:expr, $what:literal) => {
        match $checked {
            Some(value) => value,
            None => {
                panic!(concat!($what, " leaves the grid: q and r must stay within -32768..=32767"))
            }
        }
    };
}

pub(crate) use {ok, representable, some};
