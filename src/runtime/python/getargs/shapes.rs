//! Signatures for code that picks its arguments apart by hand.

use super::Signature;

impl Signature {
    /// A `PyArg_ParseTuple` format that names no function, such as `"OO|O"`.
    pub const fn unnamed(required: usize, positional: usize) -> Self {
        Self {
            function: "",
            names: &[],
            positional_only: positional,
            positional,
            required,
            required_keywords: 0,
            variadic: false,
            parse_tuple: true,
        }
    }

    /// A format of optional keywords alone, such as `"|$OO:min"`.
    pub const fn keywords_only(function: &'static str, names: &'static [&'static str]) -> Self {
        Self { function, names, ..Self::unnamed(0, 0) }
    }
}
