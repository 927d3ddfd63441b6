//! Classes and functions are pickled by name. This finds the name of one, and the one of a name.

use std::cell::OnceCell;

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::import::{import, import_module_attr};
use pyspec_runtime::python::{ceval, sysmodule};

use super::{as_pair, pickling_error};

/// What the module borrows from others.
///
/// CPython: Modules/_pickle.c:167 PickleState
pub struct Tables {
    pub dispatch_table: Ref<Dict>,
    /// The codes that stand for names.
    pub extension_registry: Ref<Dict>,
    pub inverted_registry: Ref<Dict>,
    pub extension_cache: Ref<Dict>,
    pub from_python2: Renaming,
    pub to_python2: Renaming,
    pub codecs_encode: Object,
    pub getattr: Object,
    pub partial: Object,
}

fn import_dict(module: &str, name: &str) -> PyResult<Ref<Dict>> {
    let value = import_module_attr(module, name)?;
    value.downcast_exact::<Dict>().cloned().ok_or_else(|| {
        error!(RuntimeError, "{module}.{name} should be a dict, not {:.200}", value.type_name())
    })
}

/// CPython: Modules/_pickle.c:267 _Pickle_InitState
pub fn tables() -> PyResult<&'static Tables> {
    static TABLES: Global<OnceCell<Tables>> = Global::new(OnceCell::new());
    if let Some(tables) = TABLES.get() {
        return Ok(tables);
    }
    let tables = Tables {
        getattr: ceval::get_builtin(id!("getattr"))?,
        dispatch_table: import_dict("copyreg", "dispatch_table")?,
        extension_registry: import_dict("copyreg", "_extension_registry")?,
        inverted_registry: import_dict("copyreg", "_inverted_registry")?,
        extension_cache: import_dict("copyreg", "_extension_cache")?,
        from_python2: Renaming::import("")?,
        to_python2: Renaming::import("REVERSE_")?,
        codecs_encode: import_module_attr("codecs", "encode")?,
        partial: import_module_attr("functools", "partial")?,
    };
    Ok(TABLES.get_or_init(|| tables))
}

/// What things are called in another major version of the language.
pub struct Renaming {
    prefix: &'static str,
    names: Ref<Dict>,
    modules: Ref<Dict>,
}

impl Renaming {
    fn import(prefix: &'static str) -> PyResult<Self> {
        let table = |name| import_dict("_compat_pickle", &format!("{prefix}{name}"));
        Ok(Self { prefix, names: table("NAME_MAPPING")?, modules: table("IMPORT_MAPPING")? })
    }

    /// CPython: Modules/_pickle.c:3773 fix_imports
    pub fn apply(&self, module: &Object, name: &Object) -> PyResult<[Object; 2]> {
        let invalid = |table, expected, found: &str| {
            let prefix = self.prefix;
            error!(
                RuntimeError,
                "_compat_pickle.{prefix}{table} values should be {expected}, not {found}"
            )
        };
        if let Some(found) = self.names.get(&(module, name).into())? {
            let pair = as_pair(&found)
                .ok_or_else(|| invalid("NAME_MAPPING", "2-tuples", &found.type_name()))?;
            if !pair.iter().all(Object::is_instance::<Str>) {
                let types = format!("({}, {})", pair[0].type_name(), pair[1].type_name());
                return Err(invalid("NAME_MAPPING", "pairs of str", &types));
            }
            return Ok(pair.clone());
        }
        match self.modules.get(module)? {
            Some(found) if !found.is_instance::<Str>() => {
                Err(invalid("IMPORT_MAPPING", "strings", &found.type_name()))
            }
            found => Ok([found.unwrap_or_else(|| module.clone()), name.clone()]),
        }
    }
}

/// The parts of a dotted name.
pub struct Path(pub Vec<Ref<Str>>);

impl Path {
    /// CPython: Modules/_pickle.c:1927 get_dotted_path
    pub fn new(name: &Object) -> PyResult<Self> {
        let Some(name) = name.downcast::<Str>() else {
            return Err(type_error!("must be str, not {:.100}", name.type_name()));
        };
        let parts = name.split(Some(id!(".")), -1)?;
        Ok(Self(parts.iter().filter_map(|part| part.downcast::<Str>().cloned()).collect()))
    }

    /// CPython: Modules/_pickle.c:1950 getattribute
    pub fn follow(&self, start: &Object) -> PyResult<Object> {
        self.0.iter().try_fold(start.clone(), |parent, name| parent.get_attr(name))
    }

    /// The name of the first module in which the path leads to the object.
    fn search_modules(&self, object: &Object) -> PyResult<Object> {
        let modules = sysmodule::get_required_attr(id!("modules"))?;
        for name in sequence::list(&modules)?.iter() {
            let Some(module) = mapping::get_optional_item(&modules, &name)? else { continue };
            let is_main = name.downcast::<Str>().is_some_and(|name| **name == *"__main__");
            if module.is_none() || is_main {
                continue;
            }
            match self.follow(&module) {
                Ok(found) if found.is(object) => return Ok(name),
                Err(error) if !error.matches(&exc::AttributeError) => return Err(error),
                _ => {}
            }
        }
        Ok(id!("__main__").into())
    }

    /// The name of a module that has been checked to have the object at this path.
    ///
    /// CPython: Modules/_pickle.c:1999 whichmodule
    pub fn module_of(&self, object: &Object, name: &Object) -> PyResult<Object> {
        if self.0.iter().any(|part| **part == *"<locals>") {
            return Err(pickling_error!("Can't pickle local object {}", object.repr()?));
        }
        let module_name = match object.get_optional_attr(id!("__module__"))? {
            Some(module_name) if !module_name.is_none() => module_name,
            _ => self.search_modules(object)?,
        };
        let module = match import(&module_name) {
            Err(error) if error.matches(&exc::ImportError) || error.matches(&exc::ValueError) => {
                let (shown, reason) = (object.repr()?, error.value().as_object().str()?);
                return Err(pickling_error!("Can't pickle {shown}: {reason}").with_context(error));
            }
            module => module?,
        };
        let refusal = |problem| -> PyResult<PyErr> {
            let (shown, module, name) = (object.repr()?, module_name.str()?, name.str()?);
            Ok(pickling_error!("Can't pickle {shown}: it's not {problem} as {module}.{name}"))
        };
        match self.follow(&module) {
            Ok(found) if found.is(object) => Ok(module_name),
            Ok(_) => Err(refusal("the same object")?),
            Err(error) if error.matches(&exc::AttributeError) => {
                Err(refusal("found")?.with_context(error))
            }
            Err(error) => Err(error),
        }
    }
}
