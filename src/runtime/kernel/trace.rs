//! How the collector finds and breaks the references that a payload holds.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::mem;

use super::{Field, Handle, Object, Ref, Weak};

/// Is shown each reference. It must run no Python code.
pub type Visitor<'a> = dyn FnMut(&Object) + 'a;

/// C's `tp_traverse` and `tp_clear`. Most payloads derive it.
///
/// A reference that is left out can only keep a cycle alive.
pub trait Trace {
    fn traverse(&self, _visit: &mut Visitor<'_>) {}

    /// Drops the references that are in cells, which every cycle has at least one of.
    fn clear_references(&self) {}

    /// Finds the field that is marked `#[trace(attributes)]`.
    const ATTRIBUTE_PLACE: Option<fn(&Self) -> &AttributePlace> = None;
}

/// Marks where a C struct has its `__dict__`, if that is after other fields.
///
/// Attributes live before the header, and would go first. This holds them while the object dies
/// or its referents are listed, so that they take their turn among the payload's fields.
#[derive(Default)]
pub struct AttributePlace(Cell<Option<Box<Attributes>>>);

struct Attributes(Vec<Object>);

impl AttributePlace {
    pub fn set(&self, holders: Vec<Object>) {
        self.0.set((!holders.is_empty()).then(|| Box::new(Attributes(holders))));
    }
}

impl Trace for AttributePlace {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        if let Some(attributes) = self.0.take() {
            attributes.0.traverse(visit);
            self.0.set(Some(attributes));
        }
    }
}

macro_rules! holds_no_references {
    ($($ty:ty),*) => { $(impl Trace for $ty {})* };
}

holds_no_references!((), bool, char, u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f64);
holds_no_references!(String, str, num_bigint::BigInt, Weak);

impl<T: Copy> Trace for Cell<T> {}
impl<T: ?Sized> Trace for &'static T {}

impl Trace for Object {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        visit(self);
    }
}

impl<T: ?Sized> Trace for Ref<T> {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        visit(self.as_object());
    }
}

macro_rules! trace_each {
    ($([$($generics:tt)*] $ty:ty: |$this:ident| $items:expr;)*) => {$(
        impl<$($generics)*> Trace for $ty {
            fn traverse(&self, visit: &mut Visitor<'_>) {
                let $this = self;
                $items.for_each(|item| item.traverse(visit));
            }

            fn clear_references(&self) {
                let $this = self;
                $items.for_each(Trace::clear_references);
            }
        }
    )*};
}

trace_each! {
    [T: Trace] Option<T>: |this| this.iter();
    [T: Trace] [T]: |this| this.iter();
    [T: Trace, const N: usize] [T; N]: |this| this.iter();
    [T: Trace] Vec<T>: |this| this.iter();
    [T: Trace] VecDeque<T>: |this| this.iter();
    [T: Trace] OnceCell<T>: |this| this.get().into_iter();
    [T: Trace + ?Sized] Box<T>: |this| std::iter::once(&**this);
}

impl<A: Trace, B: Trace> Trace for (A, B) {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.0.traverse(visit);
        self.1.traverse(visit);
    }

    fn clear_references(&self) {
        self.0.clear_references();
        self.1.clear_references();
    }
}

/// Is cleared to its default. While it is borrowed for writing, its contents count as
/// reachable from outside, which they are.
impl<T: Trace + Default> Trace for RefCell<T> {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        if let Ok(contents) = self.try_borrow() {
            contents.traverse(visit);
        }
    }

    fn clear_references(&self) {
        drop(self.try_borrow_mut().map(|mut contents| mem::take(&mut *contents)));
    }
}

impl<T: Handle + Trace> Trace for Field<Option<T>> {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.peek(|value| value.traverse(visit));
    }

    fn clear_references(&self) {
        self.set(None);
    }
}

/// Is cleared to `None`.
impl Trace for Field<Object> {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.peek(|value| visit(value));
    }

    fn clear_references(&self) {
        self.set(crate::objects::object::none());
    }
}

/// Cannot be cleared.
impl<T: ?Sized> Trace for Field<Ref<T>> {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.peek(|value| visit(value.as_object()));
    }
}
