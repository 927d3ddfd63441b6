//! Bytes as hexadecimal text.

use crate::prelude::*;

pub fn strhex(bytes: &[u8]) -> PyResult<Ref<Str>> {
    todo!()
}
pub fn strhex_with_sep(
    bytes: &[u8],
    sep: Option<&Object>,
    bytes_per_group: i32,
) -> PyResult<Ref<Str>> {
    todo!()
}
pub fn strhex_bytes_with_sep(
    bytes: &[u8],
    sep: Option<&Object>,
    bytes_per_group: i32,
) -> PyResult<Ref<Bytes>> {
    todo!()
}
