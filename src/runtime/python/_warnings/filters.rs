//! Decides what becomes of a warning.

use std::cell::OnceCell;

use super::{Warning, warnings_attr};
use crate::prelude::*;
use crate::python::context::ContextVar;
use crate::python::thread::RecursiveLock;

/// Held while a warning is issued, and while the library changes the filters.
pub(super) static LOCK: Global<RecursiveLock> = Global::new(RecursiveLock::new());

pub(super) fn with_lock<R>(f: impl FnOnce() -> R) -> R {
    LOCK.acquire();
    let result = f();
    LOCK.release();
    result
}

/// The last values that were seen in the `warnings` module, or the initial ones.
///
/// CPython: Include/internal/pycore_interp_structs.h:611 _warnings_runtime_state
pub(super) struct State {
    pub(super) filters: Field<Object>,
    pub(super) once_registry: Field<Ref<Dict>>,
    pub(super) default_action: Field<Ref<Str>>,
    /// A registry that was filled under another version is out of date.
    pub(super) filters_version: Cell<i64>,
    /// Holds the filters of `catch_warnings`, where those are kept for each context.
    pub(super) context: Ref<ContextVar>,
}

impl State {
    /// CPython: Python/_warnings.c:135 _PyWarnings_InitState
    pub(super) fn get() -> &'static Self {
        static STATE: Global<OnceCell<State>> = Global::new(OnceCell::new());
        STATE.get_or_init(|| Self {
            filters: Field::new(initial_filters().into()),
            once_registry: Field::new(Dict::new()),
            default_action: Field::new(Str::new("default")),
            filters_version: Cell::new(0),
            context: ContextVar::new(id!(_warnings_context).as_object(), None)
                .expect("the name is a plain string"),
        })
    }

    /// The filters that apply, and what errors call them.
    ///
    /// CPython: Python/_warnings.c:308 get_warnings_filters
    fn filters(&self) -> PyResult<(Ref<List>, &'static str)> {
        if let Some(context) = self.context.get(None).filter(|context| !context.is_none()) {
            let filters = context.get_attr(id!(_filters))?.into_downcast();
            let refuse = |_| value_error!("_filters of warnings._warnings_context must be a list");
            return Ok((filters.map_err(refuse)?, "_warnings_context _filters"));
        }
        if let Some(filters) = warnings_attr(id!(filters), false)? {
            self.filters.set(filters);
        }
        let refuse = |_| value_error!("_warnings.filters must be a list");
        Ok((self.filters.get().into_downcast().map_err(refuse)?, "filters"))
    }
}

/// CPython: Python/_warnings.c:100 init_filters
fn initial_filters() -> Ref<List> {
    let ignore = |category: &'static BuiltinType| (id!(ignore), (), category, (), 0).into();
    List::new(vec![
        (id!(default), (), &exc::DeprecationWarning, id!(__main__), 0).into(),
        ignore(&exc::DeprecationWarning),
        ignore(&exc::PendingDeprecationWarning),
        ignore(&exc::ImportWarning),
        ignore(&exc::ResourceWarning),
    ])
}

/// Brings a setting up to date with the attribute of the `warnings` module, and gives its value.
///
/// CPython: Python/_warnings.c:395 get_default_action
fn refresh<T: Payload + ?Sized>(
    setting: &Field<Ref<T>>,
    name: &Ref<Str>,
    expected: &str,
) -> PyResult<Ref<T>> {
    if let Some(value) = warnings_attr(name, false)? {
        setting.set(value.into_downcast().map_err(|other| {
            type_error!("_warnings.{name} must be a {expected}, not '{:.200}'", other.type_name())
        })?);
    }
    Ok(setting.get())
}

/// A pattern is `None` for anything, a plain string for itself, or a regular expression.
///
/// CPython: Python/_warnings.c:175 check_matched
fn matches(pattern: &Object, text: &Object) -> PyResult<bool> {
    match (pattern.downcast_exact::<Str>(), text.downcast::<Str>()) {
        _ if pattern.is_none() => Ok(true),
        (Some(pattern), Some(text)) => Ok(**pattern == **text),
        (Some(_), None) => Err(type_error!("Can't compare str and {:.100}", text.type_name())),
        (None, _) => pattern.call_method(id!("match"), args![text])?.is_true(),
    }
}

/// Looks in a registry, after emptying it if the filters have changed since it was filled.
///
/// CPython: Python/_warnings.c:565 already_warned
fn already_warned(registry: &Dict, key: &Object) -> PyResult<bool> {
    let version = State::get().filters_version.get();
    let recorded = registry.get(id!(version).as_object())?;
    if recorded.and_then(|it| it.downcast_exact::<Int>()?.small()) != Some(version) {
        registry.clear();
        return registry.set(id!(version), version).map(|()| false);
    }
    registry.get(key)?.map_or(Ok(false), |seen| seen.is_true())
}

impl Warning<'_> {
    /// The action of the first filter that matches, with the filter itself, or else the default.
    ///
    /// CPython: Python/_warnings.c:425 filter_search
    fn find_action(&self) -> PyResult<(Ref<Str>, Object)> {
        let state = State::get();
        let (filters, list_name) = state.filters()?;
        for (index, filter) in filters.iter().enumerate() {
            let items = filter.downcast::<Tuple>().map(|items| &items[..]);
            let Some([action, message, category, module, lineno]) = items else {
                return Err(value_error!("warnings.{list_name} item {index} isn't a 5-tuple"));
            };
            let Some(action) = action.downcast::<Str>() else {
                let found = action.type_name();
                return Err(type_error!("action must be a string, not '{found:.200}'"));
            };
            // Every test is made, even after one has failed.
            let applies = matches(message, &self.text)?
                & matches(module, &self.origin.module)?
                & self.category.issubclass(category)?
                & [0, self.origin.lineno as isize].contains(&lineno.int_to_isize()?);
            if applies {
                return Ok((action.clone(), filter));
            }
        }
        Ok((refresh(&state.default_action, id!(defaultaction), "string")?, none()))
    }

    /// Records the warning without its line, and says whether that is new.
    ///
    /// CPython: Python/_warnings.c:650 update_registry
    fn is_first_in(&self, registry: &Dict) -> PyResult<bool> {
        let key = (&self.text, &self.category).into();
        if already_warned(registry, &key)? {
            return Ok(false);
        }
        registry.set(key, true).map(|()| true)
    }

    /// Whether to show the warning. If the filters make it an error, it is raised.
    ///
    /// CPython: Python/_warnings.c:793 warn_explicit
    pub(super) fn passes_filters(&self, registry: Option<&Ref<Dict>>) -> PyResult<bool> {
        let key = (&self.text, &self.category, self.origin.lineno).into();
        if let Some(registry) = registry
            && already_warned(registry, &key)?
        {
            return Ok(false);
        }
        let (action, filter) = self.find_action()?;
        match action.as_ascii() {
            Some("error") => return Err(PyErr::set_object(&self.category, Some(&self.message))),
            Some("ignore") => return Ok(false),
            Some("always" | "all") => return Ok(true),
            _ => {}
        }
        if let Some(registry) = registry {
            registry.set(key, true)?;
        }
        match (action.as_ascii(), registry) {
            (Some("once" | "module"), Some(registry)) => self.is_first_in(registry),
            (Some("once"), None) => {
                let registry = refresh(&State::get().once_registry, id!(onceregistry), "dict")?;
                self.is_first_in(&registry)
            }
            (Some("default" | "module"), _) => Ok(true),
            _ => {
                let (action, filter) = (action.as_object().repr()?, filter.repr()?);
                Err(error!(
                    RuntimeError,
                    "Unrecognized action ({action}) in warnings.filters:\n {filter}"
                ))
            }
        }
    }
}
