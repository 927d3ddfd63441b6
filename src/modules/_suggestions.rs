//! `_suggestions`: the search behind "Did you mean", for `traceback`.

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::suggestions::calculate_suggestions;

/// Gives the candidate that is most like `item`, or None if none is close.
///
/// CPython: Modules/_suggestions.c:19 _suggestions__generate_suggestions_impl
#[clinic(_generate_suggestions(candidates, item, /))]
fn generate_suggestions(candidates: &Object, item: &Ref<Str>) -> PyResult<Option<Ref<Str>>> {
    let candidates = candidates.downcast_exact::<List>();
    let candidates = candidates.ok_or_else(|| type_error!("candidates must be a list"))?.to_vec();
    if !candidates.iter().all(Object::is_instance::<Str>) {
        return Err(type_error!("all elements in 'candidates' must be strings"));
    }
    calculate_suggestions(&candidates, item)
}

/// CPython: Modules/_suggestions.c:58 suggestions_module
#[builtin_module]
pub static SUGGESTIONS_MODULE: ModuleDef =
    ModuleDef { name: "_suggestions", methods: [generate_suggestions] };
