//! The Rust value inside an object, and the tags by which it is recognised.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ptr::{self, NonNull};

use super::header::Header;
use super::{AttributePlace, Global, Trace, Visitor};
use crate::objects::typeobject::BuiltinType;

/// A Rust type that can be the contents of a Python object. `#[builtin_type]` implements it.
pub trait Payload: Trace + Shape + 'static {
    /// Constant for the payloads in [`tags`], which the eval loop tests most.
    const TAG: Tag<Self> = Tag::DYNAMIC;

    fn tag_slot() -> &'static TagSlot<Self>;

    /// The type whose exact instances hold this payload.
    fn builtin_type() -> &'static BuiltinType;
}

/// A payload's index, if it has a constant one. Only the kernel makes these.
pub struct Tag<T: ?Sized>(u16, PhantomData<fn(&T)>);

impl<T: ?Sized> Tag<T> {
    pub const DYNAMIC: Self = Self(0, PhantomData);

    pub(super) const fn bits(&self) -> u16 {
        self.0 << 1
    }
}

/// Where a payload without a constant tag keeps the one given at its first allocation.
pub struct TagSlot<T: ?Sized>(Global<Cell<u16>>, PhantomData<fn(&T)>);

impl<T: ?Sized> TagSlot<T> {
    pub const fn unassigned() -> Self {
        Self(Global::new(Cell::new(0)), PhantomData)
    }
}

/// The tag of `T`'s exact instances. It is zero, which no object has, before the first of them.
#[inline(always)]
pub(super) fn tag_of<T: Payload + ?Sized>() -> u16 {
    if T::TAG.0 != 0 { T::TAG.bits() } else { T::tag_slot().0.get() }
}

#[inline(always)]
pub(super) fn assign_tag<T: Payload + ?Sized>() -> u16 {
    if tag_of::<T>() == 0 {
        T::tag_slot().0.set(register(const { &Vtable::of::<T>() }));
    }
    tag_of::<T>()
}

#[cold]
fn register(vtable: &'static Vtable) -> u16 {
    static NEXT: Global<Cell<u16>> = Global::new(Cell::new(FIRST_DYNAMIC));
    let index = NEXT.replace(NEXT.get() + 1);
    VTABLES[usize::from(index)].set(Some(vtable));
    index << 1
}

/// What the kernel must do to a payload that it knows only by tag. Each function takes the
/// header of a live object with that payload.
pub(super) struct Vtable {
    pub(super) drop: unsafe fn(NonNull<Header>),
    pub(super) free: unsafe fn(NonNull<Header>),
    pub(super) traverse: unsafe fn(NonNull<Header>, &mut Visitor<'_>),
    pub(super) clear: unsafe fn(NonNull<Header>),
    pub(super) attribute_place: Option<unsafe fn(NonNull<Header>) -> *const AttributePlace>,
    pub(super) builtin_type: fn() -> &'static BuiltinType,
}

impl Vtable {
    const fn of<T: Payload + ?Sized>() -> Self {
        Self {
            // SAFETY: the caller passes an object with this payload, which is dead.
            drop: |header| unsafe { ptr::drop_in_place(T::locate(header)) },
            free: super::allocation::free_plain::<T>,
            // SAFETY: the caller passes a live object with this payload.
            traverse: |header, visit| unsafe { (*T::locate(header)).traverse(visit) },
            // SAFETY: as for `traverse`.
            clear: |header| unsafe { (*T::locate(header)).clear_references() },
            attribute_place: match T::ATTRIBUTE_PLACE {
                Some(_) => Some(|header| {
                    // SAFETY: as for `traverse`.
                    let payload = unsafe { &*T::locate(header) };
                    T::ATTRIBUTE_PLACE.map_or(ptr::null(), |find| find(payload))
                }),
                None => None,
            },
            builtin_type: T::builtin_type,
        }
    }

    #[inline(always)]
    pub(super) fn for_tag(tag: u16) -> &'static Self {
        VTABLES[usize::from(tag >> 1)].get().expect("a tag is registered before its first use")
    }
}

type Vtables = [Cell<Option<&'static Vtable>>; 1024];

macro_rules! constant_tags {
    ($($index:literal $name:ident: $module:ident::$payload:ident,)*) => {
        /// The constant tags, for `#[builtin_type(Payload, tag = NAME)]`.
        pub mod tags {
            use super::{PhantomData, Tag};
            $(pub const $name: Tag<crate::objects::$module::$payload> = Tag($index, PhantomData);)*
        }

        static VTABLES: Global<Vtables> = Global::new({
            let mut table: Vtables = [const { Cell::new(None) }; 1024];
            $(table[$index] =
                Cell::new(Some(const { &Vtable::of::<crate::objects::$module::$payload>() }));)*
            table
        });
    };
}

constant_tags! {
    1 OBJECT: typeobject::BaseObject,
    2 TYPE: typeobject::Type,
    3 NONE: object::NoneType,
    4 INT: longobject::Int,
    5 FLOAT: floatobject::Float,
    6 STR: unicodeobject::Str,
    7 BYTES: bytesobject::Bytes,
    8 TUPLE: tupleobject::Tuple,
    9 LIST: listobject::List,
    10 DICT: dictobject::Dict,
    11 FUNCTION: funcobject::Function,
    12 METHOD: classobject::Method,
    13 CELL: cellobject::CellObject,
}

const FIRST_DYNAMIC: u16 = 32;

/// Finds a payload from its object's header.
///
/// # Safety
/// `locate` agrees with how `allocation` lays the payload out.
pub unsafe trait Shape {
    /// # Safety
    /// `header` is that of an allocated object with this payload.
    unsafe fn locate(header: NonNull<Header>) -> *mut Self;
}

// SAFETY: a sized payload follows the header directly.
unsafe impl<T> Shape for T {
    #[inline(always)]
    unsafe fn locate(header: NonNull<Header>) -> *mut Self {
        // SAFETY: the payload is in the header's block.
        unsafe { header.add(1).cast().as_ptr() }
    }
}

/// The contents of a payload that ends in an array, stored in the object's own block.
#[repr(C)]
pub struct Var<Head, Item> {
    pub head: Head,
    pub items: [Item],
}

/// A payload that is a transparent wrapper of a [`Var`].
///
/// # Safety
/// `Self` has the layout of `Var<Self::Head, Self::Item>`.
pub unsafe trait VarPayload: Payload {
    type Head;
    type Item;
}

macro_rules! var_payloads {
    ($($payload:path = Var<$head:ty, $item:ty>;)*) => {$(
        // SAFETY: the payload is `repr(transparent)` over this `Var`.
        unsafe impl VarPayload for $payload {
            type Head = $head;
            type Item = $item;
        }

        // SAFETY: the number of items follows the header, and the `Var` follows that.
        unsafe impl Shape for $payload {
            #[inline(always)]
            unsafe fn locate(header: NonNull<Header>) -> *mut Self {
                // SAFETY: both are in the header's block.
                unsafe {
                    let length = header.add(1).cast::<usize>();
                    let start = length.add(1).cast::<$item>().as_ptr();
                    ptr::slice_from_raw_parts_mut(start, length.read()) as *mut Self
                }
            }
        }
    )*};
}

use crate::objects::{bytesobject, tupleobject, unicodeobject};

var_payloads! {
    tupleobject::Tuple = Var<tupleobject::TupleHead, super::Object>;
    unicodeobject::Str = Var<unicodeobject::StrHead, u8>;
    bytesobject::Bytes = Var<bytesobject::BytesHead, u8>;
}
