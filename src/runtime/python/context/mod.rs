//! Contexts, which give context variables their values.
//!
//! Each thread has a current context, made on first use. Watchers, which only C can add, and the
//! cache of each variable's last value are omitted.

mod variable;

pub use variable::TOKEN_MISSING_TYPE;
pub use variable::{CONTEXT_VAR_TYPE, ContextVar, TOKEN_TYPE, Token};

use crate::objects::object::hash_not_implemented;
use crate::prelude::*;
use crate::python::hamt::{HAMT_ITEMS_TYPE, HAMT_KEYS_TYPE, HAMT_VALUES_TYPE, Hamt};

#[derive(Trace)]
pub struct Context {
    variables: Field<Ref<Hamt>>,
    is_entered: Cell<bool>,
}

impl Context {
    /// CPython: Python/context.c:462 context_new_from_vars
    fn new(variables: Ref<Hamt>) -> Ref<Context> {
        Ref::new(Self { variables: variables.into(), is_entered: Cell::new(false) })
    }

    fn existing() -> Option<Ref<Context>> {
        ThreadState::current().context.get()?.into_downcast().ok()
    }

    /// CPython: Python/context.c:477 context_get
    pub fn current() -> Ref<Context> {
        Self::existing().unwrap_or_else(|| {
            let context = Self::new(Hamt::new());
            ThreadState::current().context.set(Some(context.to_object()));
            context
        })
    }

    /// CPython: Python/context.c:83 PyContext_Copy
    pub fn copy(&self) -> Ref<Context> {
        Self::new(self.variables.get())
    }

    /// CPython: Python/context.c:493 context_check_key_type
    fn find(&self, key: &Object) -> PyResult<Option<Object>> {
        if !key.is_exact::<ContextVar>() {
            return Err(type_error!("a ContextVar key was expected, got {}", key.repr()?));
        }
        Ok(self.variables.get().find(key))
    }
}

impl Ref<Context> {
    /// Makes this the current context while `body` runs.
    ///
    /// CPython: Python/context.c:194 _PyContext_Enter
    pub fn run(&self, body: impl FnOnce() -> PyResult<Object>) -> PyResult<Object> {
        if self.is_entered.replace(true) {
            let shown = self.as_object().repr()?;
            return Err(error!(RuntimeError, "cannot enter context: {shown} is already entered"));
        }
        let current = &ThreadState::current().context;
        let previous = current.replace(Some(self.to_object()));
        let result = body();
        current.set(previous);
        self.is_entered.set(false);
        result
    }
}

/// CPython: Python/context.c:505 context_tp_new
#[slot]
fn context_new(_cls: &Object, args: Args<'_>) -> PyResult<Ref<Context>> {
    if !args.values.is_empty() {
        return Err(type_error!("Context() does not accept any arguments"));
    }
    Ok(Context::new(Hamt::new()))
}

/// CPython: Python/context.c:547 context_tp_iter
#[slot]
fn context_iter(this: &Context) -> Object {
    context_keys(this)
}

/// CPython: Python/context.c:554 context_tp_richcompare
#[slot]
fn context_richcompare(this: &Context, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<Context>().filter(|_| op.is_equality()) else {
        return Ok(not_implemented());
    };
    Ok(op.of_equality(this.variables.get().equals(&other.variables.get())?))
}

/// CPython: Python/context.c:581 context_tp_len
#[slot]
fn context_len(this: &Context) -> usize {
    this.variables.get().count()
}

/// CPython: Python/context.c:588 context_tp_subscript
#[slot]
fn context_subscript(this: &Context, key: &Object) -> PyResult<Object> {
    this.find(key)?.ok_or_else(|| PyErr::key_error(key))
}

/// CPython: Python/context.c:607 context_tp_contains
#[slot]
fn context_contains(this: &Context, key: &Object) -> PyResult<bool> {
    Ok(this.find(key)?.is_some())
}

/// Gives the value that a variable has in this context, or else `default`.
///
/// CPython: Python/context.c:631 _contextvars_Context_get_impl
#[clinic(get(self, key, default=None, /))]
fn context_get(this: &Context, key: &Object, default: Object) -> PyResult<Object> {
    Ok(this.find(key)?.unwrap_or(default))
}

/// Iterates over the variables that are set here, each paired with its value.
///
/// CPython: Python/context.c:660 _contextvars_Context_items_impl
#[clinic(items(self))]
fn context_items(this: &Context) -> Object {
    this.variables.get().iterator(&HAMT_ITEMS_TYPE)
}

/// Iterates over the variables that are set here.
///
/// CPython: Python/context.c:674 _contextvars_Context_keys_impl
#[clinic(keys(self))]
fn context_keys(this: &Context) -> Object {
    this.variables.get().iterator(&HAMT_KEYS_TYPE)
}

/// Iterates over the values of the variables that are set here.
///
/// CPython: Python/context.c:688 _contextvars_Context_values_impl
#[clinic(values(self))]
fn context_values(this: &Context) -> Object {
    this.variables.get().iterator(&HAMT_VALUES_TYPE)
}

/// Makes a context in which each variable starts with the value that it has here.
///
/// CPython: Python/context.c:702 _contextvars_Context_copy_impl
#[clinic(copy(self))]
fn context_copy(this: &Context) -> Ref<Context> {
    this.copy()
}

/// CPython: Python/context.c:710 context_run
#[clinic(run(self, ..))]
fn context_run(this: &Ref<Context>, args: Args<'_>) -> PyResult<Object> {
    let [callable, ..] = args.positional() else {
        return Err(type_error!("run() missing 1 required positional argument"));
    };
    this.run(|| callable.vectorcall(args.skip(1)))
}

/// CPython: Python/context.c:756 PyContext_Type
#[builtin_type(Context)]
pub static CONTEXT_TYPE: BuiltinType = TypeSpec {
    name: "_contextvars.Context",
    basicsize: 48,
    flags: HAVE_GC,
    weaklistoffset: 32,
    has_weaklist: true,
    tp_hash: hash_not_implemented,
    tp_richcompare: context_richcompare,
    tp_iter: context_iter,
    tp_new: context_new,
    mp_length: context_len,
    mp_subscript: context_subscript,
    sq_contains: context_contains,
    methods: [context_get, context_items, context_keys, context_values, context_copy, context_run],
};
