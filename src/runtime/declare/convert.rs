//! Rust values as Python objects, and receivers as Rust values.

#![allow(clippy::unnecessary_cast, reason = "one conversion serves several widths")]

use num_bigint::BigInt;

use crate::objects::boolobject;
use crate::prelude::*;

impl<T: ?Sized> From<Ref<T>> for Object {
    #[inline(always)]
    fn from(value: Ref<T>) -> Self {
        value.into_object()
    }
}

impl<T: ?Sized> From<&Ref<T>> for Object {
    #[inline(always)]
    fn from(value: &Ref<T>) -> Self {
        value.to_object()
    }
}

/// Rust's `None` is Python's.
impl<T: Into<Object>> From<Option<T>> for Object {
    #[inline]
    fn from(value: Option<T>) -> Self {
        value.map_or_else(none, Into::into)
    }
}

macro_rules! objects_from {
    ($($($ty:ty),+ => |$value:pat_param| $object:expr;)*) => {$($(
        impl From<$ty> for Object {
            #[inline(always)]
            fn from($value: $ty) -> Self {
                $object
            }
        }
    )+)*};
}

objects_from! {
    &Object => |object| object.clone();
    () => |()| none();
    bool => |value| boolobject::from_bool(value).into();
    i8, i16, i32, i64, u8, u16, u32 => |value| Int::new(value as i64).into();
    isize => |value| Int::new(value as i64).into();
    usize, u64, i128, u128 => |value| match i64::try_from(value) {
        Ok(small) => Int::new(small).into(),
        Err(_) => Int::from_big(value.into()).into(),
    };
    BigInt => |value| Int::from_big(value).into();
    f64 => |value| Float::new(value).into();
    &str => |text| Str::new(text).into();
    String, &String => |text| Str::new(&text[..]).into();
    &'static BuiltinType => |ty| ty.get().into();
}

/// A Rust tuple is a Python tuple.
macro_rules! tuples_from {
    ($(($($name:ident $index:tt),+))*) => {$(
        impl<$($name: Into<Object>),+> From<($($name,)+)> for Object {
            #[inline]
            fn from(items: ($($name,)+)) -> Self {
                Tuple::new([$(items.$index.into()),+]).into()
            }
        }
    )*};
}

tuples_from! {
    (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}

/// The first parameter of a method or a slot: `&Object`, `&Ref<T>` or the payload `&T`.
///
/// Descriptors check the receiver's type first and in CPython's words, so this fails only for
/// an object that has a type's slots without its payload.
pub trait Receiver<'a>: Sized {
    fn receive(object: &'a Object) -> PyResult<Self>;
}

impl<'a> Receiver<'a> for &'a Object {
    #[inline(always)]
    fn receive(object: &'a Object) -> PyResult<Self> {
        Ok(object)
    }
}

impl<'a, T: Payload + ?Sized> Receiver<'a> for &'a Ref<T> {
    #[inline]
    fn receive(object: &'a Object) -> PyResult<Self> {
        match object.downcast() {
            Some(this) => Ok(this),
            None => Err(wrong_receiver(T::builtin_type(), object)),
        }
    }
}

impl<'a, T: Payload + ?Sized> Receiver<'a> for &'a T {
    #[inline]
    fn receive(object: &'a Object) -> PyResult<Self> {
        Ok(<&Ref<T>>::receive(object)?)
    }
}

#[cold]
fn wrong_receiver(expected: &BuiltinType, object: &Object) -> PyErr {
    let (expected, found) = (expected.spec.name, object.type_name());
    type_error!("descriptor requires a '{expected}' object but received a '{found}'")
}

/// Turns what a `#[slot]` function returns into what its slot returns.
pub trait SlotOutput<Returned> {
    fn from_returned(value: Returned) -> Self;
}

impl<T: Into<Object>> SlotOutput<T> for Object {
    #[inline(always)]
    fn from_returned(value: T) -> Self {
        value.into()
    }
}

impl<T: Into<Object>> SlotOutput<Option<T>> for Option<Object> {
    #[inline(always)]
    fn from_returned(value: Option<T>) -> Self {
        value.map(Into::into)
    }
}

macro_rules! returned_as_is {
    ($($ty:ty),*) => {$(
        impl SlotOutput<$ty> for $ty {
            #[inline(always)]
            fn from_returned(value: $ty) -> Self {
                value
            }
        }
    )*};
}

returned_as_is!((), bool, usize, Hash);
returned_as_is!(crate::objects::r#abstract::Buffer);
