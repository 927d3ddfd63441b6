//! `frame.f_locals` of a function: a mapping that reads and writes the variables (PEP 667).

use super::FrameObject;
use crate::kernel::FrameRef;
use crate::objects::cellobject::CellObject;
use crate::objects::codeobject::VariableKind;
use crate::objects::object::{generic_get_attr, generic_set_attr, repr_enter};
use crate::prelude::*;

/// CPython: Include/cpython/frameobject.h:32 PyFrameLocalsProxyObject
#[derive(Trace)]
pub struct FrameLocalsProxy(pub(super) Ref<FrameObject>);

impl FrameRef {
    /// The cell that holds a variable. An argument has none until `MAKE_CELL` has run.
    fn cell(&self, index: usize) -> Option<Ref<CellObject>> {
        let kind = self.code.localspluskinds[index];
        let is_shared = kind.intersects(VariableKind::CELL | VariableKind::FREE);
        self.variables()[index].get().filter(|_| is_shared)?.into_downcast().ok()
    }

    /// CPython: Objects/frameobject.c:43 framelocalsproxy_getval
    pub(super) fn value(&self, index: usize) -> Option<Object> {
        self.cell(index).map_or_else(|| self.variables()[index].get(), |it| it.contents.get())
    }
}

#[derive(Clone, Copy)]
enum Access {
    /// Finds a variable that has a value.
    Read,
    /// Finds a variable that is not a comprehension's.
    Write,
}

impl FrameLocalsProxy {
    /// A name may be that of several variables, when a comprehension has been inlined.
    ///
    /// CPython: Objects/frameobject.c:95 framelocalsproxy_getkeyindex
    fn find(&self, key: &Object, access: Access) -> PyResult<Option<usize>> {
        let (code, hash) = (self.0.frame().code.clone(), key.hash()?);
        let names = &code.localsplusnames;
        let is_usable = |index: usize| match access {
            Access::Read => self.0.frame().value(index).is_some(),
            Access::Write => !code.localspluskinds[index].contains(VariableKind::HIDDEN),
        };
        if names.iter().any(|name| name.is(key)) {
            return Ok((0..names.len()).find(|&index| names[index].is(key) && is_usable(index)));
        }
        for (index, name) in names.iter().enumerate() {
            if name.hash() == hash && name.as_object().equals(key)? && is_usable(index) {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    fn lookup(&self, key: &Object) -> PyResult<Option<Object>> {
        match (self.find(key, Access::Read)?, self.0.extra_locals.get()) {
            (Some(index), _) => Ok(self.0.frame().value(index)),
            (None, Some(extra)) => extra.get(key),
            (None, None) => Ok(None),
        }
    }

    /// Takes a key out of the extra names. A real variable cannot be removed.
    fn remove(&self, key: &Object) -> PyResult<Option<Object>> {
        if self.find(key, Access::Write)?.is_some() {
            return Err(value_error!("cannot remove local variables from FrameLocalsProxy"));
        }
        self.0.extra_locals.get().map_or(Ok(None), |extra| extra.pop(key))
    }

    fn store(&self, key: &Object, value: &Object) -> PyResult<()> {
        let Some(index) = self.find(key, Access::Write)? else {
            let extra = self.0.extra_locals.get().unwrap_or_else(Dict::new);
            self.0.extra_locals.set(Some(extra.clone()));
            return extra.set(key, value);
        };
        let frame = self.0.frame();
        if let Some(cell) = frame.cell(index) {
            cell.contents.set(Some(value.clone()));
        } else if let Some(old) = frame.variables()[index].replace(Some(value.clone()))
            && !old.is(value)
        {
            // CPython: Objects/frameobject.c:219 add_overwritten_fast_local
            self.0.overwritten.borrow_mut().push(old);
        }
        Ok(())
    }

    fn entries(&self) -> Vec<(Object, Object)> {
        let frame = self.0.frame();
        let names = frame.code.localsplusnames.iter().enumerate();
        let mut entries: Vec<_> =
            names.filter_map(|(at, name)| Some((name.to_object(), frame.value(at)?))).collect();
        if let Some(extra) = self.0.extra_locals.get() {
            entries.extend(extra.iter());
        }
        entries
    }

    fn list_of(&self, each: fn((Object, Object)) -> Object) -> Ref<List> {
        List::new(self.entries().into_iter().map(each).collect())
    }

    /// CPython: Objects/frameobject.c:321 framelocalsproxy_merge
    fn merge(&self, other: &Object) -> PyResult<()> {
        mapping::keys(other)?.iter().try_for_each(|key| self.store(&key, &other.get_item(&key)?))
    }
}

impl Ref<FrameLocalsProxy> {
    pub fn to_dict(&self) -> PyResult<Ref<Dict>> {
        merged(&[self.as_object()])
    }
}

fn merged(mappings: &[&Object]) -> PyResult<Ref<Dict>> {
    let dict = Dict::new();
    mappings.iter().try_for_each(|mapping| dict.update(mapping))?;
    Ok(dict)
}

fn is_mergeable(object: &Object) -> bool {
    object.is_instance::<Dict>() || object.is_instance::<FrameLocalsProxy>()
}

/// CPython: Objects/frameobject.c:418 framelocalsproxy_new
#[slot]
fn proxy_new(_cls: &Object, args: Args<'_>) -> PyResult<Ref<FrameLocalsProxy>> {
    let [frame] = args.positional() else {
        let count = args.positional().len();
        return Err(type_error!("FrameLocalsProxy expected 1 argument, got {count}"));
    };
    let Some(frame) = frame.downcast::<FrameObject>() else {
        return Err(type_error!("expect frame, not {}", frame.ty().fully_qualified_name()?));
    };
    if args.has_keywords() {
        return Err(type_error!("FrameLocalsProxy takes no keyword arguments"));
    }
    Ok(Ref::new(FrameLocalsProxy(frame.clone())))
}

/// CPython: Objects/frameobject.c:187 framelocalsproxy_getitem
#[slot]
fn proxy_subscript(this: &FrameLocalsProxy, key: &Object) -> PyResult<Object> {
    match this.lookup(key)? {
        Some(value) => Ok(value),
        None => Err(error!(KeyError, "local variable '{}' is not defined", key.repr()?)),
    }
}

#[clinic(__getitem__(self, object, /))]
fn proxy_getitem(this: &FrameLocalsProxy, key: &Object) -> PyResult<Object> {
    proxy_subscript(this, key)
}

/// CPython: Objects/frameobject.c:246 framelocalsproxy_setitem
#[slot]
fn proxy_setitem(this: &FrameLocalsProxy, key: &Object, value: Option<&Object>) -> PyResult<()> {
    match value {
        Some(value) => this.store(key, value),
        None => proxy_pop(this, key, None).map(drop),
    }
}

/// CPython: Objects/frameobject.c:696 framelocalsproxy_contains
#[slot]
fn proxy_contains(this: &FrameLocalsProxy, key: &Object) -> PyResult<bool> {
    Ok(this.lookup(key)?.is_some())
}

#[clinic(__contains__(self, object, /))]
fn proxy_contains_method(this: &FrameLocalsProxy, key: &Object) -> PyResult<bool> {
    proxy_contains(this, key)
}

/// CPython: Objects/frameobject.c:676 framelocalsproxy_length
#[slot]
fn proxy_length(this: &FrameLocalsProxy) -> usize {
    this.entries().len()
}

/// CPython: Objects/frameobject.c:467 framelocalsproxy_iter
#[slot]
fn proxy_iter(this: &FrameLocalsProxy) -> PyResult<Object> {
    proxy_keys(this).as_object().get_iter()
}

/// CPython: Objects/frameobject.c:481 framelocalsproxy_richcompare
#[slot]
fn proxy_compare(this: &Ref<FrameLocalsProxy>, other: &Object, op: CompareOp) -> PyResult<Object> {
    match other.downcast::<FrameLocalsProxy>() {
        Some(other) if op.is_equality() => Ok(op.apply(this.0.is(&other.0), true).into()),
        None if other.is_instance::<Dict>() => this.to_dict()?.as_object().rich_compare(other, op),
        _ => Ok(not_implemented()),
    }
}

/// CPython: Objects/frameobject.c:512 framelocalsproxy_repr
#[slot]
fn proxy_repr(this: &Ref<FrameLocalsProxy>) -> PyResult<Ref<Str>> {
    match repr_enter(this.as_object()) {
        Some(_guard) => this.to_dict()?.as_object().repr(),
        None => Ok(Str::new("{...}")),
    }
}

/// CPython: Objects/frameobject.c:540 framelocalsproxy_or
#[slot]
fn proxy_or(left: &Object, right: &Object) -> PyResult<Object> {
    Ok(if is_mergeable(right) { merged(&[left, right])?.into() } else { not_implemented() })
}

/// CPython: Objects/frameobject.c:565 framelocalsproxy_inplace_or
#[slot]
fn proxy_inplace_or(this: &Ref<FrameLocalsProxy>, other: &Object) -> PyResult<Object> {
    if !is_mergeable(other) {
        return Ok(not_implemented());
    }
    this.merge(other)?;
    Ok(this.into())
}

/// CPython: Objects/frameobject.c:726 framelocalsproxy_update
#[clinic(update(self, object, /))]
fn proxy_update(this: &FrameLocalsProxy, other: &Object) -> PyResult<()> {
    if !is_mergeable(other) || this.merge(other).is_err() {
        return Err(type_error!("update() argument must be dict or another FrameLocalsProxy"));
    }
    Ok(())
}

/// CPython: Objects/frameobject.c:866 framelocalsproxy_reversed
#[clinic(__reversed__(self))]
fn proxy_reversed(this: &FrameLocalsProxy) -> Ref<List> {
    let keys = proxy_keys(this);
    keys.reverse();
    keys
}

/// CPython: Objects/frameobject.c:849 framelocalsproxy_copy
#[clinic(copy(self))]
fn proxy_copy(this: &Ref<FrameLocalsProxy>) -> PyResult<Ref<Dict>> {
    this.to_dict()
}

/// CPython: Objects/frameobject.c:370 framelocalsproxy_keys
#[clinic(keys(self))]
fn proxy_keys(this: &FrameLocalsProxy) -> Ref<List> {
    this.list_of(|(key, _)| key)
}

/// CPython: Objects/frameobject.c:579 framelocalsproxy_values
#[clinic(values(self))]
fn proxy_values(this: &FrameLocalsProxy) -> Ref<List> {
    this.list_of(|(_, value)| value)
}

/// CPython: Objects/frameobject.c:617 framelocalsproxy_items
#[clinic(items(self))]
fn proxy_items(this: &FrameLocalsProxy) -> Ref<List> {
    this.list_of(Object::from)
}

fn key_and_default<'a>(method: &str, args: &'a [Object]) -> PyResult<(&'a Object, Object)> {
    match args {
        [key] => Ok((key, none())),
        [key, default] => Ok((key, default.clone())),
        _ => Err(type_error!("{method} expected 1 or 2 arguments")),
    }
}

/// CPython: Objects/frameobject.c:737 framelocalsproxy_get
#[clinic(get(self, ..))]
fn proxy_get(this: &FrameLocalsProxy, args: &[Object]) -> PyResult<Object> {
    let (key, default) = key_and_default("get", args)?;
    Ok(this.lookup(key)?.unwrap_or(default))
}

/// CPython: Objects/frameobject.c:796 framelocalsproxy_pop
#[clinic(pop(self, key, default=?, /), signature = None)]
fn proxy_pop(this: &FrameLocalsProxy, key: &Object, default: Option<Object>) -> PyResult<Object> {
    this.remove(key)?.or(default).ok_or_else(|| PyErr::key_error(key))
}

/// CPython: Objects/frameobject.c:765 framelocalsproxy_setdefault
#[clinic(setdefault(self, ..))]
fn proxy_setdefault(this: &FrameLocalsProxy, args: &[Object]) -> PyResult<Object> {
    let (key, default) = key_and_default("setdefault", args)?;
    match this.lookup(key)? {
        Some(value) => Ok(value),
        None => this.store(key, &default).map(|()| default),
    }
}

/// CPython: Objects/frameobject.c:916 PyFrameLocalsProxy_Type
#[builtin_type(FrameLocalsProxy)]
pub static FRAME_LOCALS_PROXY_TYPE: BuiltinType = TypeSpec {
    name: "FrameLocalsProxy",
    basicsize: 24,
    flags: HAVE_GC | MAPPING,
    tp_repr: proxy_repr,
    nb_or: proxy_or,
    nb_inplace_or: proxy_inplace_or,
    sq_contains: proxy_contains,
    mp_length: proxy_length,
    mp_subscript: proxy_subscript,
    mp_ass_subscript: proxy_setitem,
    tp_getattro: generic_get_attr,
    tp_setattro: generic_set_attr,
    tp_richcompare: proxy_compare,
    tp_iter: proxy_iter,
    tp_new: proxy_new,
    methods: [
        proxy_contains_method,
        proxy_getitem,
        proxy_update,
        proxy_reversed,
        proxy_copy,
        proxy_keys,
        proxy_values,
        proxy_items,
        proxy_get,
        proxy_pop,
        proxy_setdefault,
    ],
};
