//! Struct sequences.

use crate::prelude::*;

/// Declares a built-in struct sequence.
///
/// ```ignore
/// struct_sequence! {
///     /// The type's `__doc__`.
///     pub static STAT_RESULT_TYPE = "os.stat_result" {
///         items: ["st_mode", "st_ino", ""], // An empty name is an unnamed item.
///         hidden: ["st_atime"],
///         tp_new: statresult_new, // Optional, as is any further entry of a `TypeSpec`.
///         flags: HEAPTYPE,
///     }
/// }
/// ```
#[macro_export]
macro_rules! struct_sequence {
    ($(#[$($doc:tt)*])* $vis:vis static $ty:ident = $name:literal {
        items: $items:tt, hidden: $hidden:tt, $($rest:tt)*
    }) => {
        #[builtin_type(shares = Tuple)]
        $(#[$($doc)*])*
        $vis static $ty: BuiltinType = TypeSpec { name: $name, $($rest)* };
    };
}

/// Makes an instance from its items, followed by all its hidden ones.
pub fn new(
    ty: &'static BuiltinType,
    values: impl IntoIterator<Item = Object, IntoIter: ExactSizeIterator>,
) -> Ref<Tuple> {
    todo!()
}

/// The hidden item at `index`, counted from the first hidden one, is `object.fields()[index]`.
#[clinic(structseq(cls, sequence, dict=?))]
pub fn structseq_new(
    cls: &Ref<Type>,
    sequence: &Object,
    dict: Option<&Object>,
) -> PyResult<Ref<Tuple>> {
    todo!()
}
