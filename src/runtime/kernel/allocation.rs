//! The birth and death of objects.

use std::cell::{Cell, RefCell};
use std::mem::{ManuallyDrop, needs_drop};
use std::ptr::{self, NonNull};
use std::slice;

use super::header::{
    Flags, GcLinks, Header, INEXACT, LINKS_SIZE, MANAGED_OFFSET, Managed, ManagedHead,
    managed_prefix,
};
use super::heap::{self, SizeClass};
use super::payload::{Payload, Shape, VarPayload, Vtable, assign_tag, tags};
use super::{Field, Global, Object, Ref, gc_list, interned, native_stack};
use crate::objects::floatobject::Float;
use crate::objects::longobject::Int;
use crate::objects::typeobject::{self, Type, TypeFlags};
use crate::objects::{dictobject, object, weakrefobject};

/// Allocates and fills everything but the payload, which takes `size` bytes and is zeros if
/// `ZEROED`.
///
/// CPython: Objects/typeobject.c:2412 _PyType_AllocNoTrack
#[cfg_attr(not(debug_assertions), inline(always))]
fn allocate<const ZEROED: bool>(ty: &Ref<Type>, tag: u16, size: usize) -> Option<NonNull<Header>> {
    if ty.layout.get().is_managed() {
        return allocate_managed::<ZEROED>(ty, tag, size);
    }
    // SAFETY: the prefix is the one that the flags announce.
    unsafe {
        match ty.flags.get().contains(TypeFlags::HAVE_GC) {
            true => allocate_block::<ZEROED>(ty, tag, Flags::HAS_LINKS, LINKS_SIZE, size),
            false => allocate_block::<ZEROED>(ty, tag, Flags::empty(), 0, size),
        }
    }
}

fn allocate_managed<const ZEROED: bool>(
    ty: &Ref<Type>,
    tag: u16,
    size: usize,
) -> Option<NonNull<Header>> {
    if ty.layout.get().inline_values > 0 {
        ty.count_inline_instance();
    }
    let layout = ty.layout.get();
    let inline = usize::from(layout.inline_values);
    let fields = layout.fields as usize + inline;
    let prefix = managed_prefix(fields, inline);
    // SAFETY: the prefix is the one that the head describes. Zeroes are empty fields.
    unsafe {
        let header =
            allocate_block::<ZEROED>(ty, tag, Flags::HAS_LINKS | Flags::MANAGED, prefix, size)?;
        header.byte_sub(prefix).cast::<u8>().write_bytes(0, prefix - MANAGED_OFFSET);
        header.byte_sub(MANAGED_OFFSET).cast().write(ManagedHead {
            dict: Field::new(None),
            fields: fields as u32,
            inline: layout.inline_values,
            inline_used: Cell::new(0),
        });
        Some(header)
    }
}

/// Fills the header, and the links if there are any.
///
/// # Safety
/// `prefix` has room for what `flags` announce.
#[inline(always)]
unsafe fn allocate_block<const ZEROED: bool>(
    ty: &Ref<Type>,
    tag: u16,
    flags: Flags,
    prefix: usize,
    size: usize,
) -> Option<NonNull<Header>> {
    let total = size.checked_add(prefix + size_of::<Header>())?;
    let block = if ZEROED { heap::allocate_zeroed(total) } else { heap::allocate(total) }?;
    // SAFETY: the block has room for the prefix and the header.
    unsafe {
        let header = block.add(prefix).cast::<Header>();
        if flags.contains(Flags::HAS_LINKS) {
            header.byte_sub(LINKS_SIZE).cast().write(GcLinks::unlinked());
        }
        write_header(header, Some(ManuallyDrop::new(ty.to_object()).0), tag, flags, total);
        Some(header)
    }
}

/// # Safety
/// `header` is writable, and the object takes over a reference to `ty`.
#[inline(always)]
unsafe fn write_header(
    header: NonNull<Header>,
    ty: Option<NonNull<Header>>,
    tag: u16,
    flags: Flags,
    block_size: usize,
) {
    let contents = Header {
        count: Cell::new(1),
        tag: Cell::new(tag),
        flags: Cell::new(flags),
        size_class: Cell::new(SizeClass::of(block_size)),
        ty: Cell::new(ty),
    };
    // SAFETY: the caller's promise.
    unsafe { header.write(contents) }
}

#[inline(always)]
fn tag_for<T: Payload + ?Sized>(ty: &Ref<Type>) -> u16 {
    let exact = ty.builtin.is_some_and(|own| ptr::eq(own, T::builtin_type()));
    assign_tag::<T>() | if exact { 0 } else { INEXACT }
}

/// Hands out an object whose payload has been written, and shows it to the collector.
///
/// # Safety
/// The object is new and complete, and its payload is a `T`.
#[inline(always)]
unsafe fn publish<T: ?Sized>(header: NonNull<Header>, ty: &Type) -> Ref<T> {
    let object = Object(header);
    if object.header().has(Flags::HAS_LINKS) {
        gc_list::count_allocation();
        if ty.flags.get().contains(TypeFlags::HAVE_GC) {
            object.track();
        }
    }
    // SAFETY: the caller's promise.
    unsafe { Ref::from_object_unchecked(object) }
}

#[cold]
pub(super) fn out_of_memory() -> ! {
    std::alloc::handle_alloc_error(std::alloc::Layout::new::<Header>())
}

impl<T: Payload> Ref<T> {
    /// Makes an instance of the payload's own type.
    #[inline]
    pub fn new(payload: T) -> Self {
        Self::with_type(T::builtin_type().get(), payload)
    }

    /// Makes an instance of `ty`, with the empty `__dict__` and fields that it asks for.
    ///
    /// CPython: Objects/typeobject.c:2457 PyType_GenericAlloc
    #[inline]
    pub fn with_type(ty: &Ref<Type>, payload: T) -> Self {
        const { assert!(align_of::<T>() <= 8) };
        let header = allocate::<false>(ty, tag_for::<T>(ty), size_of::<T>());
        let header = header.unwrap_or_else(|| out_of_memory());
        // SAFETY: the block has room for the payload.
        unsafe {
            T::locate(header).write(payload);
            publish(header, ty)
        }
    }

    /// As [`Ref::new`], for a type that has no `__dict__` and is not collected. Its size is
    /// then known while compiling, which is what makes arithmetic cheap.
    #[inline(always)]
    pub fn new_leaf(payload: T) -> Self {
        let ty = T::builtin_type().get().as_object().0;
        // SAFETY: built-in types are immortal.
        unsafe { Self::bare(Some(ty), payload) }
    }

    /// As [`Ref::new_leaf`], if that takes no call: the type is ready and a block is free.
    #[inline(always)]
    pub fn try_new_leaf(payload: T) -> Result<Self, T> {
        let is_at_hand =
            T::builtin_type().is_ready() && heap::has_free(size_of::<Header>() + size_of::<T>());
        if is_at_hand { Ok(Self::new_leaf(payload)) } else { Err(payload) }
    }

    /// # Safety
    /// `ty` is an immortal type, or is set before the object is used.
    #[inline(always)]
    unsafe fn bare(ty: Option<NonNull<Header>>, payload: T) -> Self {
        const { assert!(align_of::<T>() <= 8) };
        let size = size_of::<Header>() + size_of::<T>();
        let header = heap::allocate(size).unwrap_or_else(|| out_of_memory()).cast();
        // SAFETY: the block has room for both.
        unsafe {
            write_header(header, ty, assign_tag::<T>(), Flags::empty(), size);
            T::locate(header).write(payload);
            Self::from_object_unchecked(Object(header))
        }
    }
}

impl Ref<Type> {
    /// Makes `object` and `type`, each of which needs the other to exist.
    pub(crate) fn first_types(object: Type, ty: impl FnOnce(&Self) -> Type) -> [Self; 2] {
        // SAFETY: `ty` only copies from `object`, and both then get the immortal `type`.
        let pair = unsafe {
            let object = Self::bare(None, object);
            [object.clone(), Self::bare(None, ty(&object))]
        };
        for member in &pair {
            member.as_object().header().make_immortal();
            member.as_object().header().ty.set(Some(pair[1].as_object().0));
        }
        pair
    }

    pub(super) fn is_builtin_type_of(
        &self,
        builtin_type: fn() -> &'static crate::objects::typeobject::BuiltinType,
    ) -> bool {
        self.builtin.is_some_and(|own| ptr::eq(own, builtin_type()))
    }
}

impl<T: VarPayload + ?Sized> Ref<T> {
    /// Where the items begin, counted from the end of the header.
    const ITEMS: usize =
        size_of::<usize>() + size_of::<T::Head>().next_multiple_of(align_of::<T::Item>());

    /// The payload's size: a multiple of 8, as a reference to it claims.
    fn var_size(length: usize) -> Option<usize> {
        let size = length.checked_mul(size_of::<T::Item>())?.checked_add(Self::ITEMS + 7)? & !7;
        isize::try_from(size).is_ok().then_some(size)
    }

    /// # Safety
    /// `fill` initialises all the items, unless they are `ZEROED` and zeros are valid items.
    #[inline(always)]
    unsafe fn var<const ZEROED: bool>(
        ty: &Ref<Type>,
        head: T::Head,
        length: usize,
        fill: impl FnOnce(NonNull<T::Item>),
    ) -> Option<Self> {
        let header = allocate::<ZEROED>(ty, tag_for::<T>(ty), Self::var_size(length)?)?;
        // SAFETY: the block has room for the length, the head and the items.
        unsafe {
            let start = header.add(1).cast::<usize>();
            start.write(length);
            start.add(1).cast().write(head);
            fill(start.byte_add(Self::ITEMS).cast());
            Some(publish(header, ty))
        }
    }

    /// Makes an object from the first `length` of `items`, or `None` if memory runs out.
    #[inline]
    pub fn from_items(
        ty: &Ref<Type>,
        head: T::Head,
        length: usize,
        mut items: impl Iterator<Item = T::Item>,
    ) -> Option<Self> {
        // SAFETY: the loop writes every item or panics.
        unsafe {
            Self::var::<false>(ty, head, length, |first| {
                for index in 0..length {
                    first.add(index).write(items.next().expect("the iterator is long enough"));
                }
            })
        }
    }

    /// Exchanges the items for as many others if this is the only reference to the object, and
    /// says whether it did.
    #[inline(always)]
    pub fn try_swap_items(this: &mut Self, items: &mut [T::Item]) -> bool {
        let object = this.as_object();
        let start = object.0.as_ptr().wrapping_add(1).cast::<usize>();
        // SAFETY: every borrow of the payload goes through a handle, and the only one is lent to
        // this function. The length and the items are in the object's block.
        unsafe {
            let can_swap = object.reference_count() == Some(1) && start.read() == items.len();
            if can_swap {
                // One at a time: a wide load would have to wait for the stores that made them.
                for (index, item) in items.iter_mut().enumerate() {
                    let place = start.byte_add(Self::ITEMS).cast::<T::Item>().add(index);
                    let new = ptr::read_volatile(item);
                    ptr::write(item, place.replace(new));
                }
            }
            can_swap
        }
    }
}

impl<T: VarPayload<Item = u8> + ?Sized> Ref<T> {
    /// Makes an object from a copy of `bytes`, or `None` if memory runs out.
    #[inline]
    pub fn from_bytes(ty: &Ref<Type>, head: T::Head, bytes: &[u8]) -> Option<Self> {
        let source = NonNull::from(bytes).cast();
        // SAFETY: the new block has room for them all.
        unsafe {
            Self::var::<false>(ty, head, bytes.len(), |first| {
                first.copy_from_nonoverlapping(source, bytes.len())
            })
        }
    }

    /// Makes an object of `length` zero bytes and lets `fill` write them. They are aligned as
    /// the head is. The result is `None` if memory runs out.
    #[inline]
    pub fn from_bytes_with(
        ty: &Ref<Type>,
        head: T::Head,
        length: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> Option<Self> {
        // SAFETY: the bytes are zeroed before they are lent.
        unsafe {
            Self::var::<true>(ty, head, length, |first| {
                fill(slice::from_raw_parts_mut(first.as_ptr(), length));
            })
        }
    }

    /// Appends in place if nothing else can see the object, and says whether it did.
    pub fn try_append(this: &mut Self, extra: &[u8]) -> bool {
        if Self::get_mut(this).is_none() {
            return false;
        }
        let block_size = |length| Self::var_size(length)?.checked_add(size_of::<Header>());
        let header = this.header_mut();
        // SAFETY: the handle is unique and, having no flags, has no prefix either.
        unsafe {
            let length = header.add(1).cast::<usize>().read();
            let (Some(old), Some(new)) = (block_size(length), block_size(length + extra.len()))
            else {
                return false;
            };
            let Some(block) = heap::grow(header.cast(), old, new) else { return false };
            *header = block.cast();
            header.as_ref().size_class.set(SizeClass::of(new));
            let start = header.add(1).cast::<usize>();
            start.write(length + extra.len());
            let end = start.byte_add(Self::ITEMS + length).cast::<u8>();
            end.copy_from_nonoverlapping(NonNull::from(extra).cast(), extra.len());
        }
        true
    }
}

/// Destroys an object.
///
/// # Safety
/// Its count has just reached zero.
///
/// CPython: Objects/object.c:3186 _Py_Dealloc
#[inline(never)]
pub(super) unsafe fn dealloc(header: NonNull<Header>) {
    // SAFETY: the caller's promise.
    unsafe {
        if free_number(header) {
            return;
        }
        let object = ManuallyDrop::new(Object(header));
        let is_plain = Flags::HAS_LINKS.contains(object.header().flags.get())
            && object.ty().slots.tp_finalize.get().is_none()
            && !native_stack::is_too_deep_to_drop();
        match is_plain {
            true => (Vtable::for_tag(object.header().tag.get()).free)(header),
            false => dealloc_nested(header),
        }
    }
}

/// What is left of [`destroy`] for an object with no finaliser, weak reference or attributes.
///
/// # Safety
/// As for [`dealloc`], and the payload is a `T`.
pub(super) unsafe fn free_plain<T: Payload + ?Sized>(header: NonNull<Header>) {
    let prefix = leave_collector(&ManuallyDrop::new(Object(header)));
    // SAFETY: nothing can reach the object any more.
    unsafe {
        ptr::drop_in_place(T::locate(header));
        free_block(header, prefix);
    }
    resume_deferred();
}

/// Returns the size of the links.
#[inline(always)]
fn leave_collector(dying: &Object) -> usize {
    if !dying.header().has(Flags::HAS_LINKS) {
        return 0;
    }
    dying.untrack();
    gc_list::count_deallocation();
    LINKS_SIZE
}

/// # Safety
/// Of the object's parts only the type is left, and its block begins `prefix` bytes earlier.
#[inline(always)]
unsafe fn free_block(header: NonNull<Header>, prefix: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        let owned_type = Object(header.as_ref().ty.get().unwrap_unchecked());
        heap::free(header.byte_sub(prefix).cast(), header.as_ref().size_class.get());
        drop(owned_type);
    }
}

#[inline(always)]
fn resume_deferred() {
    if ANY_DEFERRED.get() && native_stack::has_room_for_deferred_drops() {
        destroy_deferred();
    }
}

/// Frees an exact float or a small int, and says whether the object was one.
///
/// # Safety
/// No reference to the object is used again.
///
/// CPython: Objects/floatobject.c:240 _PyFloat_ExactDealloc
#[inline(always)]
pub(super) unsafe fn free_number(header: NonNull<Header>) -> bool {
    const INT: u16 = tags::INT.bits();
    const FLOAT: u16 = tags::FLOAT.bits();
    const { assert!(!needs_drop::<Float>() && size_of::<Float>() == 8 && size_of::<Int>() == 16) };
    // SAFETY: exact numbers have an immortal type. These have no prefix, and own no memory.
    unsafe {
        let is_plain = header.as_ref().flags.get().is_empty()
            && match header.as_ref().tag.get() {
                FLOAT => true,
                INT => matches!(*Int::locate(header), Int::Small(_)),
                _ => false,
            };
        if is_plain {
            heap::free(
                header.cast(),
                const { SizeClass::of(size_of::<Header>() + size_of::<Int>()) },
            );
        }
        is_plain
    }
}

/// Objects whose destruction waits until the native stack has unwound.
static DEFERRED: Global<RefCell<Vec<NonNull<Header>>>> = Global::new(RefCell::new(Vec::new()));
static ANY_DEFERRED: Global<Cell<bool>> = Global::new(Cell::new(false));

/// # Safety
/// As for [`dealloc`].
#[inline(never)]
unsafe fn dealloc_nested(header: NonNull<Header>) {
    // SAFETY: a deferred object is in no list, and weak references refuse a count of zero.
    unsafe {
        if header.as_ref().has(Flags::IMMORTAL) {
            return header.as_ref().make_immortal();
        }
        if header.as_ref().has(Flags::INTERNED) {
            interned::remove(&ManuallyDrop::new(Object(header)));
        }
        if native_stack::is_too_deep_to_drop() {
            return defer(header);
        }
        destroy(header);
    }
    resume_deferred();
}

/// CPython: Objects/object.c:3074 _PyTrash_thread_deposit_object
#[cold]
fn defer(header: NonNull<Header>) {
    ManuallyDrop::new(Object(header)).untrack();
    DEFERRED.borrow_mut().push(header);
    ANY_DEFERRED.set(true);
}

/// CPython: Objects/object.c:3098 _PyTrash_thread_destroy_chain
#[cold]
fn destroy_deferred() {
    let next = || DEFERRED.borrow_mut().pop();
    while let Some(header) = next() {
        // SAFETY: it was deferred with a count of zero.
        unsafe { destroy(header) };
    }
    ANY_DEFERRED.set(false);
}

/// Runs the finaliser, then weak-reference callbacks, then drops what the object owns.
///
/// # Safety
/// As for [`dealloc`].
///
/// CPython: Objects/typeobject.c:2619 subtype_dealloc
#[inline(always)]
unsafe fn destroy(header: NonNull<Header>) {
    let object = ManuallyDrop::new(Object(header));
    if object.ty().slots.tp_finalize.get().is_some() && finalize(&object) {
        return;
    }
    let mut prefix = leave_collector(&object);
    if object.header().has(Flags::WEAKLY_REFERENCED) {
        weakrefobject::object_died(object.sever_weak_handles());
    }
    // SAFETY: nothing can reach the object any more. Each part is dropped once, then freed.
    unsafe {
        if object.header().has(Flags::MANAGED) {
            let managed = Managed::of(header);
            if (managed.dict().is_set() || managed.inline_used().get() > 0)
                && let Some(place) = object.attribute_place()
            {
                place.set(object.attribute_holders());
            }
            typeobject::clear_slots(&object);
            dictobject::release_managed_dict(managed.dict().take());
            prefix = managed.prefix();
        }
        (Vtable::for_tag(object.header().tag.get()).drop)(header);
        free_block(header, prefix);
    }
}

/// Lends a dying object to its finaliser, and says whether that resurrected it.
///
/// CPython: Objects/object.c:593 PyObject_CallFinalizerFromDealloc
fn finalize(dying: &Object) -> bool {
    let count = &dying.header().count;
    count.set(1);
    object::call_finalizer(dying);
    if dying.header().has(Flags::IMMORTAL) {
        return true;
    }
    count.replace(count.get() - 1) != 1
}
