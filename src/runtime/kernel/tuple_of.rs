//! A tuple whose items are known to be of one type.

use std::marker::PhantomData;
use std::ops::Deref;
use std::slice;

use super::{Payload, Ref};
use crate::objects::tupleobject::Tuple;

/// A tuple that can be read as a slice of `Ref<T>`, with no copy and no further check.
pub struct TupleOf<T: ?Sized>(Ref<Tuple>, PhantomData<T>);

impl<T: Payload + ?Sized> TupleOf<T> {
    /// Gives `None` unless each item is exactly a `T`.
    pub fn new(tuple: Ref<Tuple>) -> Option<Self> {
        let fits = tuple.iter().all(|item| item.downcast_exact::<T>().is_some());
        fits.then_some(Self(tuple, PhantomData))
    }

    pub fn tuple(&self) -> &Ref<Tuple> {
        &self.0
    }
}

impl<T: ?Sized> Deref for TupleOf<T> {
    type Target = [Ref<T>];

    #[inline(always)]
    fn deref(&self) -> &[Ref<T>] {
        // SAFETY: `Ref` is a transparent `Object`, and `new` has checked the items. Only a tuple's
        // sole owner can change them, and this one lends no mutable handle.
        unsafe { slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len()) }
    }
}
