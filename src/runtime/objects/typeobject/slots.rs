//! The slots of a type, declared once for the constant table, the live one and access by name.
//!
//! Calls use one convention throughout, [`Args`], so `tp_call` is also the vectorcall.

use crate::declare::Item;
use crate::objects::r#abstract::{Buffer, BufferFlags};
use crate::prelude::*;

macro_rules! slots {
    ($($(#[$doc:meta])* $kind:ident($alias:ident = $signature:ty): $($slot:ident)+;)*) => {
        $($(#[$doc])* pub type $alias = $signature;)*

        /// The slots that a built-in type defines itself.
        pub struct SlotTable {
            $($(pub $slot: Option<Slot<$alias>>,)+)*
        }

        impl SlotTable {
            pub const EMPTY: Self = Self { $($($slot: None,)+)* };
        }

        /// A type's current slots, its own and those that it inherits.
        #[derive(Clone)]
        pub struct Slots {
            $($(pub $slot: Cell<Option<Slot<$alias>>>,)+)*
        }

        /// Names a slot, as an offset does in C.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum SlotId {
            $($($slot,)+)*
        }

        /// The contents of a slot of any signature.
        #[derive(Clone, Copy, PartialEq)]
        pub enum AnySlot {
            $($kind(Slot<$alias>),)*
        }

        impl AnySlot {
            pub fn item(self) -> &'static Item {
                match self {
                    $(Self::$kind(slot) => slot.item,)*
                }
            }
        }

        impl SlotId {
            pub const ALL: &[Self] = &[$($(Self::$slot,)+)*];

            /// Whether `value` has this slot's signature.
            pub fn accepts(self, value: AnySlot) -> bool {
                matches!((self, value), $(($(Self::$slot)|+, AnySlot::$kind(_)))|*)
            }
        }

        impl Slots {
            pub fn new(table: &SlotTable) -> Self {
                Self { $($($slot: Cell::new(table.$slot),)+)* }
            }

            pub fn get(&self, id: SlotId) -> Option<AnySlot> {
                match id {
                    $($(SlotId::$slot => self.$slot.get().map(AnySlot::$kind),)+)*
                }
            }

            pub fn for_each_filled(&self, mut visit: impl FnMut(SlotId, AnySlot)) {
                $($(if let Some(slot) = self.$slot.get() {
                    visit(SlotId::$slot, AnySlot::$kind(slot));
                })+)*
            }

            /// A value of another signature empties the slot.
            pub fn set(&self, id: SlotId, value: Option<AnySlot>) {
                match id {
                    $($(SlotId::$slot => self.$slot.set(match value {
                        Some(AnySlot::$kind(slot)) => Some(slot),
                        _ => None,
                    }),)+)*
                }
            }
        }
    };
}

slots! {
    Unary(UnaryFunc = fn(&Object) -> PyResult<Object>):
        tp_repr tp_str tp_iter am_await am_aiter am_anext
        nb_negative nb_positive nb_absolute nb_invert nb_int nb_float nb_index;
    /// In a number slot, either operand may be the one whose type holds the slot.
    Binary(BinaryFunc = fn(&Object, &Object) -> PyResult<Object>):
        nb_add nb_subtract nb_multiply nb_remainder nb_divmod nb_lshift nb_rshift nb_and nb_xor
        nb_or nb_floor_divide nb_true_divide nb_matrix_multiply
        nb_inplace_add nb_inplace_subtract nb_inplace_multiply nb_inplace_remainder
        nb_inplace_lshift nb_inplace_rshift nb_inplace_and nb_inplace_xor nb_inplace_or
        nb_inplace_floor_divide nb_inplace_true_divide nb_inplace_matrix_multiply
        mp_subscript sq_concat sq_inplace_concat;
    Ternary(TernaryFunc = fn(&Object, &Object, &Object) -> PyResult<Object>):
        nb_power nb_inplace_power;
    Inquiry(InquiryFunc = fn(&Object) -> PyResult<bool>): nb_bool;
    Len(LenFunc = fn(&Object) -> PyResult<usize>): mp_length sq_length;
    Hash(HashFunc = fn(&Object) -> PyResult<Hash>): tp_hash;
    /// The receiver of `tp_new` and `tp_vectorcall` is the type that is being instantiated.
    Call(CallFunc = fn(&Object, Args<'_>) -> PyResult<Object>): tp_call tp_new tp_vectorcall;
    Init(InitFunc = fn(&Object, Args<'_>) -> PyResult<()>): tp_init;
    GetAttr(GetAttrFunc = fn(&Object, &Ref<Str>) -> PyResult<Object>): tp_getattro;
    /// Is given `None` to delete, as are the other slots that assign.
    SetAttr(SetAttrFunc = fn(&Object, &Ref<Str>, Option<&Object>) -> PyResult<()>): tp_setattro;
    RichCompare(RichCompareFunc = fn(&Object, &Object, CompareOp) -> PyResult<Object>):
        tp_richcompare;
    /// The end is `Ok(None)`, or else a `StopIteration` that the caller may want to see.
    IterNext(IterNextFunc = fn(&Object) -> PyResult<Option<Object>>): tp_iternext;
    /// Takes the descriptor, the instance and the owner.
    DescrGet(DescrGetFunc = fn(&Object, Option<&Object>, Option<&Object>) -> PyResult<Object>):
        tp_descr_get;
    Assign(AssignFunc = fn(&Object, &Object, Option<&Object>) -> PyResult<()>):
        tp_descr_set mp_ass_subscript;
    /// An error is reported as unraisable by the slot itself, or else by its caller.
    Finalize(FinalizeFunc = fn(&Object) -> PyResult<()>): tp_finalize;
    Index(IndexFunc = fn(&Object, isize) -> PyResult<Object>): sq_repeat sq_inplace_repeat sq_item;
    AssignIndex(AssignIndexFunc = fn(&Object, isize, Option<&Object>) -> PyResult<()>): sq_ass_item;
    Contains(ContainsFunc = fn(&Object, &Object) -> PyResult<bool>): sq_contains;
    /// Makes an instance for `object.__new__`, where the type has a payload but no `tp_new`.
    Alloc(AllocFunc = fn(&Object) -> PyResult<Object>): tp_alloc;
    GetBuffer(GetBufferFunc = fn(&Object, BufferFlags) -> PyResult<Buffer>): bf_getbuffer;
    ReleaseBuffer(ReleaseBufferFunc = fn(&Object, &Buffer) -> PyResult<()>): bf_releasebuffer;
}
