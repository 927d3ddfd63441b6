//! One-word, counted handles to objects.

use std::cell::Cell;
use std::hint;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::{self, NonNull};
use std::slice;

use smallvec::SmallVec;

use super::header::{Flags, Header, IMMORTAL_COUNT, INEXACT, Managed};
use super::heap::SizeClass;
use super::payload::{Payload, Vtable, tag_of};
use super::{AttributePlace, Global, Trace, Visitor, allocation};
use crate::objects::typeobject::{Type, TypeFlags};

/// A strong reference to any Python object. Dropping the last one can run Python code.
#[repr(transparent)]
pub struct Object(pub(super) NonNull<Header>);

/// A strong reference to an object whose payload is a `T`. It may be of a subclass.
#[repr(transparent)]
pub struct Ref<T: ?Sized>(Object, PhantomData<T>);

impl Clone for Object {
    /// CPython: Include/refcount.h:252 Py_INCREF
    #[inline(always)]
    fn clone(&self) -> Self {
        let count = self.header().count.get();
        // SAFETY: this handle is counted. Knowing so lets a clone and its drop cancel out.
        unsafe { hint::assert_unchecked(count != 0) };
        self.header().count.set(count.wrapping_add(1));
        if count == u32::MAX {
            hint::cold_path();
            self.header().make_immortal();
        }
        Self(self.0)
    }
}

impl Drop for Object {
    /// CPython: Include/refcount.h:327 Py_DECREF
    #[inline(always)]
    fn drop(&mut self) {
        let count = self.header().count.get().wrapping_sub(1);
        self.header().count.set(count);
        if count == 0 {
            // SAFETY: that was the last reference.
            unsafe { allocation::dealloc(self.0) }
        }
    }
}

impl Object {
    #[inline(always)]
    pub(super) fn header(&self) -> &Header {
        // SAFETY: a handle keeps its object alive.
        unsafe { self.0.as_ref() }
    }

    /// Makes a new reference from a header.
    ///
    /// # Safety
    /// The object is alive.
    #[inline(always)]
    pub(super) unsafe fn retain(header: NonNull<Header>) -> Self {
        Self::clone(&ManuallyDrop::new(Self(header)))
    }

    /// Drops the reference, unless it is the last: then it is handed back. No call is made.
    #[inline(always)]
    pub fn drop_unless_last(self) -> Option<Self> {
        let count = &self.header().count;
        count.set(count.get().wrapping_sub(1));
        if count.get() == 0 {
            // SAFETY: the header is alive. A volatile store keeps the test above a plain branch.
            unsafe { count.as_ptr().write_volatile(1) };
            return Some(self);
        }
        std::mem::forget(self);
        None
    }

    /// As [`drop_unless_last`](Self::drop_unless_last), but a plain number is freed too.
    #[inline(always)]
    pub fn drop_unless_deep(self) -> Option<Self> {
        let last = ManuallyDrop::new(self.drop_unless_last()?);
        // SAFETY: that is the last reference, and it is not used again.
        if unsafe { allocation::free_number(last.0) } {
            None
        } else {
            Some(ManuallyDrop::into_inner(last))
        }
    }

    /// Python's `is`.
    #[inline(always)]
    pub fn is(&self, other: &impl AsRef<Object>) -> bool {
        self.0 == other.as_ref().0
    }

    /// The value of `id()`.
    #[inline(always)]
    pub fn address(&self) -> usize {
        self.0.addr().get()
    }

    /// The number of references, or `None` for an immortal object.
    #[inline(always)]
    pub fn reference_count(&self) -> Option<u32> {
        (!self.header().has(Flags::IMMORTAL)).then_some(self.header().count.get())
    }

    /// CPython: Objects/object.c:2701 _Py_SetImmortal
    pub fn make_immortal(&self) {
        self.untrack();
        self.header().make_immortal();
    }

    /// Borrows the type without counting. The borrow must end before any other code runs,
    /// since an assignment to `__class__` could free it.
    #[inline(always)]
    fn peek_type(&self) -> ManuallyDrop<Ref<Type>> {
        // SAFETY: `set_first_type` has run on the few objects that are made without a type.
        unsafe {
            let header = self.header().ty.get().unwrap_unchecked();
            ManuallyDrop::new(Ref::from_object_unchecked(Self(header)))
        }
    }

    /// CPython: Include/object.h:273 Py_TYPE
    #[inline(always)]
    pub fn ty(&self) -> Ref<Type> {
        Ref::clone(&self.peek_type())
    }

    #[inline(always)]
    pub fn type_flags(&self) -> TypeFlags {
        self.peek_type().flags.get()
    }

    #[inline(always)]
    pub fn type_version(&self) -> u32 {
        self.peek_type().version.get()
    }

    /// [`Type::cached`] of the object's type, which runs no other code.
    #[inline(always)]
    pub fn cached_of_type(&self, index: usize) -> Option<Object> {
        self.peek_type().cached(index)
    }

    /// Whether the object's type is `ty` itself.
    #[inline(always)]
    pub fn has_type(&self, ty: &Ref<Type>) -> bool {
        self.header().ty.get() == Some(ty.0.0)
    }

    /// Changes the type and returns the old one. The payload and the fields stay as they are.
    ///
    /// CPython: Include/object.h:300 Py_SET_TYPE
    pub fn replace_type(&self, ty: Ref<Type>) -> Ref<Type> {
        let old = ManuallyDrop::into_inner(self.peek_type());
        let header = self.header();
        let payload = header.tag.get() & !INEXACT;
        let exact = ty.is_builtin_type_of(Vtable::for_tag(payload).builtin_type);
        header.tag.set(payload | if exact { 0 } else { INEXACT });
        header.ty.set(Some(ManuallyDrop::new(ty).0.0));
        old
    }

    /// Completes a [`StaticObject`].
    pub(crate) fn set_first_type(&self, ty: &'static Ref<Type>) {
        self.header().ty.set(Some(ty.0.0));
    }

    /// Whether the payload is a `T`: C's `PyList_Check` and its like.
    #[inline(always)]
    pub fn is_instance<T: Payload + ?Sized>(&self) -> bool {
        self.header().tag.get() & !INEXACT == tag_of::<T>()
    }

    /// Whether the type is `T`'s own: C's `PyList_CheckExact` and its like.
    #[inline(always)]
    pub fn is_exact<T: Payload + ?Sized>(&self) -> bool {
        self.header().tag.get() == tag_of::<T>()
    }

    #[inline(always)]
    pub fn downcast<T: Payload + ?Sized>(&self) -> Option<&Ref<T>> {
        // SAFETY: the tag is `T`'s, and `Ref` is transparent.
        if self.is_instance::<T>() { Some(unsafe { &*ptr::from_ref(self).cast() }) } else { None }
    }

    #[inline(always)]
    pub fn downcast_exact<T: Payload + ?Sized>(&self) -> Option<&Ref<T>> {
        if self.is_exact::<T>() { self.downcast() } else { None }
    }

    /// The payload for writing, if the type is `T`'s own and no other reference can see it.
    #[inline(always)]
    pub fn unshared<T: Payload>(&mut self) -> Option<&mut T> {
        // SAFETY: the tag is `T`'s, and `Ref` is transparent.
        self.is_exact::<T>().then(|| Ref::get_mut(unsafe { &mut *ptr::from_mut(self).cast() }))?
    }

    /// Downcasts by value, and hands the object back if its payload is another.
    #[inline(always)]
    pub fn into_downcast<T: Payload + ?Sized>(self) -> Result<Ref<T>, Object> {
        if self.is_instance::<T>() { Ok(Ref(self, PhantomData)) } else { Err(self) }
    }

    /// The `__dict__`, fixed fields and inline values, if the object's type gave it any.
    #[inline(always)]
    pub fn managed(&self) -> Option<Managed<'_>> {
        // SAFETY: the flag is set, and the handle outlives the result.
        if self.header().has(Flags::MANAGED) { Some(unsafe { Managed::of(self.0) }) } else { None }
    }

    /// The fixed fields, followed by the inline values.
    #[inline(always)]
    pub fn fields(&self) -> &[super::Field<Option<Object>>] {
        match self.managed() {
            Some(managed) => managed.fields(),
            None => &[],
        }
    }

    /// Visits each object that this one refers to: C's `tp_traverse`.
    pub fn visit_referents(&self, visit: &mut Visitor<'_>) {
        if let Some(managed) = self.managed() {
            managed.fields().traverse(visit);
            managed.dict().traverse(visit);
        }
        if self.type_flags().contains(TypeFlags::HEAPTYPE) {
            visit(self.peek_type().as_object());
        }
        self.visit_payload(visit);
    }

    #[inline(always)]
    pub(crate) fn visit_payload(&self, visit: &mut Visitor<'_>) {
        // SAFETY: the table is that of this live object's tag.
        unsafe { (Vtable::for_tag(self.header().tag.get()).traverse)(self.0, visit) }
    }

    #[inline(always)]
    pub(crate) fn attribute_place(&self) -> Option<&AttributePlace> {
        let find = Vtable::for_tag(self.header().tag.get()).attribute_place?;
        // SAFETY: the table is that of this object's tag, and the place is in its payload.
        unsafe { find(self.0).as_ref() }
    }

    /// The inline values, and the `__dict__` if there is one.
    #[cold]
    pub(crate) fn attribute_holders(&self) -> Vec<Object> {
        let Some(managed) = self.managed() else { return Vec::new() };
        let values = managed.inline_values().iter().filter_map(super::Field::get);
        values.chain(managed.dict().get().map(Into::into)).collect()
    }

    /// Drops the references that could hold this object in a cycle: C's `tp_clear`.
    pub fn clear_referents(&self) {
        if let Some(managed) = self.managed() {
            managed.inline_used().set(0);
            managed.fields().clear_references();
            managed.dict().clear_references();
        }
        // SAFETY: the table is that of this live object's tag.
        unsafe { (Vtable::for_tag(self.header().tag.get()).clear)(self.0) }
    }

    /// Whether `tp_finalize` has run.
    pub fn is_finalized(&self) -> bool {
        self.header().has(Flags::FINALIZED)
    }

    pub fn set_finalized(&self, finalized: bool) {
        self.header().set(Flags::FINALIZED, finalized);
    }

    /// Views a run of borrowed handles that has no gaps as plain objects.
    #[inline(always)]
    pub fn all_present(items: &[Option<Object>]) -> Option<&[Object]> {
        // SAFETY: `Some(object)` has the layout of `object`.
        let objects = || unsafe { slice::from_raw_parts(items.as_ptr().cast(), items.len()) };
        items.iter().all(Option::is_some).then(objects)
    }
}

impl<T: ?Sized> Ref<T> {
    /// # Safety
    /// The object's payload is a `T`.
    #[inline(always)]
    pub(super) unsafe fn from_object_unchecked(object: Object) -> Self {
        Self(object, PhantomData)
    }

    #[inline(always)]
    pub fn as_object(&self) -> &Object {
        &self.0
    }

    #[inline(always)]
    pub fn to_object(&self) -> Object {
        self.0.clone()
    }

    #[inline(always)]
    pub fn into_object(self) -> Object {
        self.0
    }

    /// Python's `is`.
    #[inline(always)]
    pub fn is(&self, other: &impl AsRef<Object>) -> bool {
        self.0.is(other)
    }

    /// Whether the type is the payload's own, and not a subclass.
    #[inline(always)]
    pub fn is_exact(&self) -> bool {
        self.0.header().tag.get() & INEXACT == 0
    }

    #[inline(always)]
    pub fn ty(&self) -> Ref<Type> {
        self.0.ty()
    }

    pub(super) fn header_mut(&mut self) -> &mut NonNull<Header> {
        &mut self.0.0
    }
}

impl<T: Payload + ?Sized> Ref<T> {
    /// Borrows the payload for writing, if no other reference, strong or weak, can see it.
    #[inline(always)]
    pub fn get_mut(this: &mut Self) -> Option<&mut T> {
        let header = this.0.header();
        let unique = header.count.get() == 1 && header.flags.get().is_empty();
        // SAFETY: this is the only handle, and no list or weak reference can make another.
        if unique { Some(unsafe { &mut *T::locate(this.0.0) }) } else { None }
    }
}

impl<T: Payload + ?Sized> Deref for Ref<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: a `Ref<T>` is made only for a live object whose payload is a `T`.
        unsafe { &*T::locate(self.0.0) }
    }
}

impl<T: ?Sized> Clone for Ref<T> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl AsRef<Object> for Object {
    #[inline(always)]
    fn as_ref(&self) -> &Object {
        self
    }
}

impl<T: ?Sized> AsRef<Object> for Ref<T> {
    #[inline(always)]
    fn as_ref(&self) -> &Object {
        &self.0
    }
}

/// An immortal object at a constant address, such as `None` or a small int.
///
/// Start-up gives it its type, with `set_first_type`, before any other use.
#[repr(C)]
pub struct StaticObject<T>(Global<Header>, Global<T>);

impl<T: Payload> StaticObject<T> {
    pub(crate) const fn new(payload: T, exact: bool) -> Self {
        assert!(T::TAG.bits() != 0 && align_of::<T>() <= 8);
        let header = Header {
            count: Cell::new(IMMORTAL_COUNT),
            tag: Cell::new(T::TAG.bits() | if exact { 0 } else { INEXACT }),
            flags: Cell::new(Flags::IMMORTAL),
            size_class: Cell::new(SizeClass::LARGE),
            ty: Cell::new(None),
        };
        Self(Global::new(header), Global::new(payload))
    }

    #[inline(always)]
    pub(crate) fn get(&'static self) -> Ref<T> {
        Ref(Object(NonNull::from(self).cast()), PhantomData)
    }

    #[inline(always)]
    pub(crate) fn is(&'static self, object: &Object) -> bool {
        object.0 == NonNull::from(self).cast()
    }
}

/// Lends `first` and then `rest` as one slice, without touching a count. It stands for the
/// spare slot of `PY_VECTORCALL_ARGUMENTS_OFFSET`.
#[inline]
pub fn with_prepended<R>(first: &Object, rest: &[Object], f: impl FnOnce(&[Object]) -> R) -> R {
    let mut all = SmallVec::<[NonNull<Header>; 8]>::with_capacity(rest.len() + 1);
    all.push(first.0);
    all.extend(rest.iter().map(|object| object.0));
    // SAFETY: `Object` is transparent, and the originals outlive the call.
    f(unsafe { slice::from_raw_parts(all.as_ptr().cast(), all.len()) })
}
