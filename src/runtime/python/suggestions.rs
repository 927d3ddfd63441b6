//! Near misses for a name.

use crate::prelude::*;
pub fn calculate_suggestions(candidates: &[Object], name: &Ref<Str>) -> PyResult<Option<Ref<Str>>> {
    todo!()
}
