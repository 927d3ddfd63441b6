//! `_local`: an object with a `__dict__` for each thread.

use pyspec_runtime::kernel::Weak;
use pyspec_runtime::objects::object::{generic_get_attr_with_dict, generic_set_attr_with_dict};
use pyspec_runtime::objects::typeobject::OBJECT_TYPE;
use pyspec_runtime::prelude::*;

/// CPython: Modules/_threadmodule.c:1396 localobject
#[derive(Trace)]
pub struct Local {
    /// The arguments with which each further thread calls `__init__`.
    args: Ref<Tuple>,
    kwnames: Option<Ref<Tuple>>,
    /// By the id of the thread's state.
    dicts: Ref<Dict>,
}

/// Is held by a thread's state, and when it dies takes the thread's attributes with it.
///
/// CPython: Modules/_threadmodule.c:1358 localdummyobject
#[derive(Trace)]
struct Sentinel {
    thread: u64,
    locals: RefCell<Vec<Weak>>,
}

impl Drop for Sentinel {
    /// CPython: Modules/_threadmodule.c:1796 clear_locals
    fn drop(&mut self) {
        for local in self.locals.take().iter().rev().filter_map(Weak::upgrade) {
            let _ = local.downcast::<Local>().map(|local| local.dicts.pop(&self.thread.into()));
        }
    }
}

/// Stands for one thread in the thread-local objects that it has used.
#[builtin_type(Sentinel)]
pub static SENTINEL_TYPE: BuiltinType = TypeSpec {
    name: "_thread._localdummy",
    basicsize: 24,
    flags: HEAPTYPE | IMMUTABLETYPE | DISALLOW_INSTANTIATION,
    has_weaklist: true,
};

/// CPython: Modules/_threadmodule.c:1578 create_localsdict
fn create_dict(this: &Ref<Local>) -> PyResult<Ref<Dict>> {
    let (state, dict) = (ThreadState::current(), Dict::new());
    let thread = state.id.get();
    this.dicts.set(thread, &dict)?;
    let sentinel = state.local_sentinel.get().and_then(|it| it.into_downcast().ok());
    let sentinel =
        sentinel.unwrap_or_else(|| Ref::new(Sentinel { thread, locals: RefCell::default() }));
    state.local_sentinel.set(Some(sentinel.to_object()));
    let mut locals = sentinel.locals.borrow_mut();
    if locals.len() == locals.capacity() {
        locals.retain(|local| local.upgrade().is_some());
    }
    locals.push(Weak::new(this.as_object()));
    Ok(dict)
}

fn has_own_init(ty: &Type) -> bool {
    ty.slots.tp_init.get() != OBJECT_TYPE.get().slots.tp_init.get()
}

/// The calling thread's attributes. On its first visit, `__init__` runs again.
///
/// CPython: Modules/_threadmodule.c:1640 _ldict
fn thread_dict(this: &Ref<Local>) -> PyResult<Ref<Dict>> {
    let key = ThreadState::current().id.get().into();
    if let Some(Ok(dict)) = this.dicts.get(&key)?.map(Object::into_downcast) {
        return Ok(dict);
    }
    let (dict, ty) = (create_dict(this)?, this.ty());
    let args = Args { values: &this.args, kwnames: this.kwnames.as_ref() };
    if let Some(init) = ty.slots.tp_init.get().filter(|_| has_own_init(&ty))
        && let Err(error) = init(this.as_object(), args)
    {
        this.dicts.pop(&key)?;
        return Err(error);
    }
    Ok(dict)
}

/// CPython: Modules/_threadmodule.c:1452 local_new
#[slot]
fn local_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Local>> {
    if !args.values.is_empty() && !has_own_init(cls) {
        return Err(type_error!("Initialization arguments are not supported"));
    }
    let (args, kwnames) = (Tuple::from_slice(args.values), args.kwnames.cloned());
    let local = Ref::with_type(cls, Local { args, kwnames, dicts: Dict::new() });
    create_dict(&local)?;
    Ok(local)
}

/// CPython: Modules/_threadmodule.c:1752 local_getattro
#[slot]
fn local_getattro(this: &Ref<Local>, name: &Ref<Str>) -> PyResult<Object> {
    let dict = thread_dict(this)?;
    if name.as_object().equals(id!(__dict__).as_object())? {
        return Ok(dict.into());
    }
    if this.is_exact()
        && let Some(value) = dict.get(name.as_object())?
    {
        return Ok(value);
    }
    generic_get_attr_with_dict(this.as_object(), name, Some(&dict))
}

/// CPython: Modules/_threadmodule.c:1692 local_setattro
#[slot]
fn local_setattro(this: &Ref<Local>, name: &Ref<Str>, value: Option<&Object>) -> PyResult<()> {
    let dict = thread_dict(this)?;
    if name.as_object().equals(id!(__dict__).as_object())? {
        let (owner, name) = (this.as_object().type_name(), name.as_object().repr()?);
        return Err(error!(AttributeError, "'{owner:.100}' object attribute {name} is read-only"));
    }
    generic_set_attr_with_dict(this.as_object(), name, value, Some(&dict))
}

/// An object whose attributes are different in each thread.
#[builtin_type(Local)]
pub static LOCAL_TYPE: BuiltinType = TypeSpec {
    name: "_thread._local",
    basicsize: 56,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    weaklistoffset: 32,
    has_weaklist: true,
    signature: "()",
    tp_new: local_new,
    tp_getattro: local_getattro,
    tp_setattro: local_setattro,
};
