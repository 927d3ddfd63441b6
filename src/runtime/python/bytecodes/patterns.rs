//! The tests of a `match` statement.

use super::common::*;

/// CPython: Python/bytecodes.c:3033 GET_LEN
#[op(GET_LEN: subject -- subject, length)]
fn get_len(subject: &Object) -> PyResult<Object> {
    subject.length().map(Object::from)
}

/// CPython: Python/bytecodes.c:3061 MATCH_MAPPING
#[op(MATCH_MAPPING: subject -- subject, result)]
fn match_mapping(subject: &Object) -> bool {
    subject.type_flags().contains(TypeFlags::MAPPING)
}

/// CPython: Python/bytecodes.c:3066 MATCH_SEQUENCE
#[op(MATCH_SEQUENCE: subject -- subject, result)]
fn match_sequence(subject: &Object) -> bool {
    subject.type_flags().contains(TypeFlags::SEQUENCE)
}

/// Pushes a tuple of the keys' values, or `None` if one is missing.
///
/// CPython: Python/bytecodes.c:3071 MATCH_KEYS
#[op(MATCH_KEYS: subject, keys -- subject, keys, values)]
fn match_keys(subject: &Object, keys: &Ref<Tuple>) -> PyResult<Object> {
    ceval::match_keys(subject, keys).map(Object::from)
}

/// Pushes a tuple of attributes for the sub-patterns, or `None` if the subject does not match.
///
/// CPython: Python/bytecodes.c:3042 MATCH_CLASS
#[op(MATCH_CLASS: subject, class, names -- attributes)]
fn match_class(
    oparg: usize,
    subject: &Object,
    class: &Object,
    names: &Ref<Tuple>,
) -> PyResult<Object> {
    ceval::match_class(subject, class, oparg, names).map(Object::from)
}
