//! The objects that a pickle can refer back to, and the proxies that show them.

use pyspec_runtime::objects::dictobject::DICT_TYPE;
use pyspec_runtime::objects::object::hash_not_implemented;
use pyspec_runtime::prelude::*;
use rustc_hash::FxHashMap;

use super::as_pair;
use super::pickler::Pickler;
use super::unpickler::Unpickler;

/// Objects with their indexes. A pickler keys them by address, and an unpickler by index.
#[derive(Default, Clone)]
struct Entries(FxHashMap<usize, (isize, Object)>);

impl Trace for Entries {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.0.values().for_each(|(_, object)| visit(object));
    }
}

#[derive(Default, Trace)]
pub struct Memo(RefCell<Entries>);

impl Memo {
    pub fn len(&self) -> usize {
        self.0.borrow().0.len()
    }

    pub fn nominal_size(&self) -> usize {
        self.0.borrow().0.capacity() * size_of::<(usize, Object)>()
    }

    pub fn clear(&self) {
        self.0.take();
    }

    fn insert(&self, key: usize, index: isize, object: &Object) {
        let replaced = self.0.borrow_mut().0.insert(key, (index, object.clone()));
        drop(replaced);
    }

    /// CPython: Modules/_pickle.c:920 PyMemoTable_Get
    pub fn index_of(&self, object: &Object) -> Option<isize> {
        self.0.borrow().0.get(&object.address()).map(|(index, _)| *index)
    }

    /// CPython: Modules/_pickle.c:930 PyMemoTable_Set
    pub fn set_index(&self, object: &Object, index: isize) {
        self.insert(object.address(), index, object);
    }

    /// CPython: Modules/_pickle.c:1635 _Unpickler_MemoGet
    pub fn object_at(&self, index: isize) -> Option<Object> {
        self.0.borrow().0.get(&(index as usize)).map(|(_, object)| object.clone())
    }

    /// CPython: Modules/_pickle.c:1646 _Unpickler_MemoPut
    pub fn set_object(&self, index: isize, object: &Object) {
        self.insert(index as usize, index, object);
    }

    /// Replaces the contents with those of a proxy, or of a dict like the one it copies to.
    ///
    /// CPython: Modules/_pickle.c:5232 Pickler_set_memo
    pub fn assign(&self, side: Side, value: Option<&Object>) -> PyResult<()> {
        let value = value.ok_or_else(|| type_error!("attribute deletion is not supported"))?;
        let entries = match (
            value.downcast::<MemoProxy>().filter(|proxy| proxy.side() == side),
            value.downcast::<Dict>(),
        ) {
            (Some(proxy), _) => proxy.memo().0.borrow().clone(),
            // CPython puts the entries in the memo that it is about to replace.
            (_, Some(dict)) if side == Side::Unpickler => {
                dict.iter().try_for_each(|(key, value)| side.add_entry(self, &key, &value))?;
                Entries::default()
            }
            (_, Some(dict)) => {
                let memo = Self::default();
                dict.iter().try_for_each(|(key, value)| side.add_entry(&memo, &key, &value))?;
                memo.0.take()
            }
            _ => {
                let (expected, found) = (side.proxy_description(), value.type_name());
                return Err(type_error!(
                    "'memo' attribute must be {expected} object or dict, not {found:.200}"
                ));
            }
        };
        self.0.replace(entries);
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Pickler,
    Unpickler,
}

impl Side {
    fn proxy_description(self) -> &'static str {
        match self {
            Self::Pickler => "a PicklerMemoProxy",
            Self::Unpickler => "an UnpicklerMemoProxy",
        }
    }

    fn add_entry(self, memo: &Memo, key: &Object, value: &Object) -> PyResult<()> {
        if self == Self::Pickler {
            let [index, object] =
                as_pair(value).ok_or_else(|| type_error!("'memo' values must be 2-item tuples"))?;
            memo.set_index(object, index.int_to_isize()?);
            return Ok(());
        }
        let key = key.downcast::<Int>().ok_or_else(|| type_error!("memo key must be integers"))?;
        match key.to_isize()? {
            ..0 => return Err(value_error!("memo key must be positive integers.")),
            index => memo.set_object(index, value),
        }
        Ok(())
    }
}

/// CPython: Modules/_pickle.c:700 PicklerMemoProxyObject
#[derive(Trace)]
pub enum MemoProxy {
    Pickler(Ref<Pickler>),
    Unpickler(Ref<Unpickler>),
}

impl MemoProxy {
    pub fn into_object(self) -> Object {
        match self.side() {
            Side::Pickler => Ref::new(self).into(),
            Side::Unpickler => Ref::with_type(UNPICKLER_MEMO_PROXY_TYPE.get(), self).into(),
        }
    }

    fn side(&self) -> Side {
        match self {
            Self::Pickler(_) => Side::Pickler,
            Self::Unpickler(_) => Side::Unpickler,
        }
    }

    fn memo(&self) -> &Memo {
        match self {
            Self::Pickler(owner) => &owner.memo,
            Self::Unpickler(owner) => &owner.memo,
        }
    }
}

/// Forgets every object.
///
/// CPython: Modules/_pickle.c:5072 _pickle_PicklerMemoProxy_clear_impl
#[clinic(clear(self))]
fn proxy_clear(this: &MemoProxy) {
    this.memo().clear();
}

/// Returns the contents as a new dict.
///
/// CPython: Modules/_pickle.c:5087 _pickle_PicklerMemoProxy_copy_impl
#[clinic(copy(self))]
fn proxy_copy(this: &MemoProxy) -> PyResult<Ref<Dict>> {
    let mut entries = Vec::from_iter(this.memo().0.borrow().0.values().cloned());
    entries.sort_by_key(|(index, _)| *index);
    let copy = Dict::new();
    for (index, object) in entries {
        match this.side() {
            Side::Pickler => copy.set(object.address(), (index, object))?,
            Side::Unpickler => copy.set(index, object)?,
        }
    }
    Ok(copy)
}

/// Lets the proxy be pickled as a dict.
///
/// CPython: Modules/_pickle.c:5132 _pickle_PicklerMemoProxy___reduce___impl
#[clinic(__reduce__(self))]
fn proxy_reduce(this: &MemoProxy) -> PyResult<Object> {
    Ok((&DICT_TYPE, (proxy_copy(this)?,)).into())
}

/// CPython: Modules/_pickle.c:5201 memoproxy_spec
#[builtin_type(MemoProxy)]
pub static PICKLER_MEMO_PROXY_TYPE: BuiltinType = TypeSpec {
    name: "_pickle.PicklerMemoProxy",
    basicsize: 24,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE | DISALLOW_INSTANTIATION,
    tp_hash: hash_not_implemented,
    methods: [proxy_clear, proxy_copy, proxy_reduce],
};

/// CPython: Modules/_pickle.c:7717 unpickler_memoproxy_spec
#[builtin_type(shares = MemoProxy)]
pub static UNPICKLER_MEMO_PROXY_TYPE: BuiltinType = TypeSpec {
    name: "_pickle.UnpicklerMemoProxy",
    basicsize: 24,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE | DISALLOW_INSTANTIATION,
    tp_hash: hash_not_implemented,
    methods: [proxy_clear, proxy_copy, proxy_reduce],
};
