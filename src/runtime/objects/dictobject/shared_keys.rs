//! The attribute names that a class numbers for its instances.
//!
//! An inline value is stored under its name's number. A `__dict__` that shares the names is a
//! *split* one. It has an ordinary table here too, and behaves as CPython's does in what a program
//! can see: a deletion leaves no gap, values die in the order of their numbers, and the size counts
//! no keys. A key that cannot be shared makes it an ordinary dict for good.

use std::cell::OnceCell;

use crate::kernel::Weak;
use crate::objects::typeobject::Layout;
use crate::prelude::*;

const MAX_SHARED_KEYS: u8 = 30;

/// The size of the index in CPython's shared keys.
pub(super) const SHARED_INDEX_SIZE: usize = 64;

/// The bytes that CPython allocates for shared keys.
pub const SHARED_KEYS_BYTES: usize = 768;

/// The names of a type's instance attributes. Adding one modifies the type.
#[derive(Default)]
pub struct SharedKeys {
    /// Interned, and only ever appended to.
    names: RefCell<Vec<Ref<Str>>>,
    /// How many more can be added.
    usable: Cell<u8>,
    /// A split dict can outlive it.
    owner: OnceCell<Weak>,
}

impl SharedKeys {
    /// CPython: Objects/dictobject.c:1217 _PyDictKeys_StringLookupSplit
    #[inline]
    pub fn index_of(&self, name: &Ref<Str>) -> Option<usize> {
        let names = self.names.borrow();
        if name.is_interned() {
            names.iter().position(|known| known.is(name))
        } else {
            names.iter().position(|known| **known == **name)
        }
    }

    pub(super) fn name(&self, index: usize) -> Option<Ref<Str>> {
        self.names.borrow().get(index).cloned()
    }

    /// The number of values that an instance needs room for. It never grows.
    ///
    /// CPython: Include/internal/pycore_dict.h:322 shared_keys_usable_size
    pub(super) fn capacity(&self) -> usize {
        self.names.borrow().len() + usize::from(self.usable.get())
    }

    /// The number of a name, which is added if it is new and there is room.
    ///
    /// CPython: Objects/dictobject.c:1832 insert_split_key
    #[inline]
    pub(super) fn share(&self, name: &Object) -> Option<usize> {
        let name = name.downcast_exact::<Str>()?;
        self.index_of(name).or_else(|| self.push(name))
    }

    #[cold]
    fn push(&self, name: &Ref<Str>) -> Option<usize> {
        self.usable.set(self.usable.get().checked_sub(1)?);
        let (index, name) = (self.names.borrow().len(), name.clone().intern());
        self.names.borrow_mut().push(name);
        if let Some(owner) = self.owner.get().and_then(Weak::upgrade) {
            owner.downcast::<Type>().inspect(|ty| ty.modified());
        }
        Some(index)
    }
}

impl Type {
    /// Each new instance takes away one place for a name, until one is left.
    ///
    /// CPython: Objects/dictobject.c:6821 _PyObject_InitInlineValues
    #[inline(always)]
    pub(crate) fn count_inline_instance(&self) {
        let usable = &self.shared_keys.usable;
        if usable.get() > 1 {
            usable.set(usable.get() - 1);
            self.fit_inline_values();
        }
    }

    #[cold]
    fn fit_inline_values(&self) {
        let inline_values = self.shared_keys.capacity() as u8;
        self.layout.set(Layout { inline_values, ..self.layout.get() });
    }
}

/// Gives a new class with `MANAGED_DICT` its first shared keys, those of `__static_attributes__`.
///
/// CPython: Objects/dictobject.c:6788 _PyDict_NewKeysForClass
pub fn init_shared_keys(ty: &Ref<Type>, static_attributes: Option<Object>) {
    let keys = &ty.shared_keys;
    keys.usable.set(MAX_SHARED_KEYS);
    if let Some(names) = static_attributes.as_ref().and_then(Object::downcast::<Tuple>) {
        for name in names.iter() {
            keys.share(name);
        }
    }
    keys.owner.get_or_init(|| Weak::new(ty.as_object()));
    if ty.has_flag(TypeFlags::INLINE_VALUES) {
        ty.fit_inline_values();
    }
}
