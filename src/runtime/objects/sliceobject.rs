//! `slice` and `Ellipsis`.

use crate::prelude::*;

#[derive(Trace)]
pub struct Slice {
    pub start: Object,
    pub stop: Object,
    pub step: Object,
}

/// A slice as machine integers, not yet fitted to a sequence.
#[derive(Clone, Copy)]
pub struct Unpacked {
    pub start: isize,
    pub stop: isize,
    pub step: isize,
}

/// A slice fitted to a sequence.
#[derive(Clone, Copy)]
pub struct SliceIndices {
    pub start: isize,
    pub stop: isize,
    pub step: isize,
    pub len: usize,
}

impl Slice {
    pub fn new(start: Object, stop: Object, step: Object) -> Ref<Slice> {
        Ref::new(Self { start, stop, step })
    }
    /// `PySlice_Unpack`. It can run Python code, so read the sequence's length afterwards.
    pub fn unpack(&self) -> PyResult<Unpacked> {
        todo!()
    }
}
impl Unpacked {
    /// `PySlice_AdjustIndices`.
    pub fn adjust(self, length: usize) -> SliceIndices {
        todo!()
    }
}
impl SliceIndices {
    /// The selected indices, in the slice's order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        (0..self.len).map(move |n| (self.start + n as isize * self.step) as usize)
    }
    /// The selected indices, given that the step is 1.
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len
    }
}
#[builtin_type(Slice)]
pub static SLICE_TYPE: BuiltinType = TypeSpec { name: "slice" };

#[derive(Trace)]
pub struct Ellipsis;
/// The object `...`.
pub fn ellipsis() -> Object {
    constant!(Ref::new(Ellipsis)).clone()
}
#[builtin_type(Ellipsis)]
pub static ELLIPSIS_TYPE: BuiltinType = TypeSpec { name: "ellipsis" };
