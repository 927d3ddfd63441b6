//! The table that ties special methods to slots, and the code that keeps the two in step.
//!
//! A built-in type has slots, and gets a method for each. A class has methods, and gets a slot
//! for each: the built-in one if the method merely wraps it, and otherwise a dispatcher.

use smallvec::SmallVec;

use super::buffer::{slot_bf_getbuffer, slot_bf_releasebuffer};
use super::dispatchers::*;
use super::wrappers::Wrapper::{self, *};
use super::wrappers::tp_new_wrapper;
use super::{AnySlot, SlotId, Slots};
use crate::declare::Item;
use crate::objects::descrobject::{MethodDescriptor, WrapperDescriptor};
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::object::CompareOp::*;
use crate::objects::object::{hash_not_implemented, next_not_implemented};
use crate::prelude::*;

/// One special method of one slot.
///
/// CPython: Include/cpython/descrobject.h:11 wrapperbase
pub struct SlotDef {
    pub text: &'static str,
    pub name: fn() -> &'static Ref<Str>,
    pub text_signature: &'static str,
    pub doc: &'static str,
    pub(super) wrapper: Wrapper,
}

/// A slot, the function that serves a class for it, and its special methods.
struct SlotGroup {
    id: SlotId,
    dispatcher: Option<AnySlot>,
    methods: &'static [SlotDef],
}

impl Slots {
    /// The first slot that holds this function, and the special methods that stand for it.
    pub fn holding(&self, function: &Item) -> Option<(SlotId, &'static [SlotDef])> {
        let holds = |id| self.get(id).is_some_and(|slot| std::ptr::eq(slot.item(), function));
        SLOTDEFS.iter().find(|group| holds(group.id)).map(|group| (group.id, group.methods))
    }
}

macro_rules! slotdefs {
    ($($slot:ident $(= $kind:ident($dispatcher:ident))? {
        $($name:ident($($parameters:tt)?) $wrapper:expr, $doc:literal;)+
    })*) => {
        &[$(SlotGroup {
            id: SlotId::$slot,
            dispatcher: slotdefs!(@dispatcher $($kind $dispatcher)?),
            methods: &[$(SlotDef {
                text: stringify!($name),
                name: || id!($name),
                text_signature: slotdefs!(@signature $($parameters)?),
                doc: $doc,
                wrapper: $wrapper,
            }),+],
        }),*]
    };
    (@dispatcher) => { None };
    (@dispatcher $kind:ident $function:ident) => { Some(AnySlot::$kind(slot_of!($function))) };
    (@signature) => { "($self, /)" };
    (@signature "*") => { "($self, /, *args, **kwargs)" };
    (@signature $parameters:literal) => { concat!("($self, ", $parameters, ", /)") };
}

/// Where two slots share a name, a built-in type's method is made from the earlier.
///
/// CPython: Objects/typeobject.c:10969 slotdefs
static SLOTDEFS: &[SlotGroup] = slotdefs! {
    tp_repr = Unary(slot_tp_repr) { __repr__() Unary, "Gives repr(self)."; }
    tp_hash = Hash(slot_tp_hash) { __hash__() Unary, "Gives hash(self)."; }
    tp_call = Call(slot_tp_call) { __call__("*") Variadic, "Gives self(*args, **kwargs)."; }
    tp_str = Unary(slot_tp_str) { __str__() Unary, "Gives str(self)."; }
    tp_getattro = GetAttr(slot_tp_getattr_hook) {
        __getattribute__("name") Binary, "Gives the attribute of that name.";
        __getattr__("name") Absent, "";
    }
    tp_setattro = SetAttr(slot_tp_setattro) {
        __setattr__("name, value") Set, "Assigns to the attribute of that name.";
        __delattr__("name") Delete, "Removes the attribute of that name.";
    }
    tp_richcompare = RichCompare(slot_tp_richcompare) {
        __lt__("value") Compare(Lt), "Gives self < value.";
        __le__("value") Compare(Le), "Gives self <= value.";
        __eq__("value") Compare(Eq), "Gives self == value.";
        __ne__("value") Compare(Ne), "Gives self != value.";
        __gt__("value") Compare(Gt), "Gives self > value.";
        __ge__("value") Compare(Ge), "Gives self >= value.";
    }
    tp_iter = Unary(slot_tp_iter) { __iter__() Unary, "Gives iter(self)."; }
    tp_iternext = IterNext(slot_tp_iternext) { __next__() Unary, "Gives next(self)."; }
    tp_descr_get = DescrGet(slot_tp_descr_get) {
        __get__("instance, owner=None") DescriptorGet, "Reads this attribute of instance or owner.";
    }
    tp_descr_set = Assign(slot_tp_descr_set) {
        __set__("instance, value") Set, "Assigns to this attribute of instance.";
        __delete__("instance") Delete, "Removes this attribute of instance.";
    }
    tp_init = Init(slot_tp_init) {
        __init__("*") Variadic, "Sets up a new instance. The class's own help says what it takes.";
    }
    tp_new = Call(slot_tp_new) { __new__("*") Absent, ""; }
    tp_finalize = Finalize(slot_tp_finalize) { __del__() Unary, "Runs just before self is freed."; }
    bf_getbuffer = GetBuffer(slot_bf_getbuffer) {
        __buffer__("flags") Binary, "Gives a view of the memory that self holds.";
    }
    bf_releasebuffer = ReleaseBuffer(slot_bf_releasebuffer) {
        __release_buffer__("buffer") Binary, "Ends a view that __buffer__ gave.";
    }
    am_await = Unary(slot_am_await) { __await__() Unary, "Gives the iterator that await drives."; }
    am_aiter = Unary(slot_am_aiter) { __aiter__() Unary, "Gives aiter(self)."; }
    am_anext = Unary(slot_am_anext) { __anext__() Unary, "Gives anext(self)."; }
    nb_add = Binary(slot_nb_add) {
        __add__("value") Left, "Gives self + value.";
        __radd__("value") Right, "Gives value + self.";
    }
    nb_subtract = Binary(slot_nb_subtract) {
        __sub__("value") Left, "Gives self - value.";
        __rsub__("value") Right, "Gives value - self.";
    }
    nb_multiply = Binary(slot_nb_multiply) {
        __mul__("value") Left, "Gives self * value.";
        __rmul__("value") Right, "Gives value * self.";
    }
    nb_remainder = Binary(slot_nb_remainder) {
        __mod__("value") Left, "Gives self % value.";
        __rmod__("value") Right, "Gives value % self.";
    }
    nb_divmod = Binary(slot_nb_divmod) {
        __divmod__("value") Left, "Gives divmod(self, value).";
        __rdivmod__("value") Right, "Gives divmod(value, self).";
    }
    nb_power = Ternary(slot_nb_power) {
        __pow__("value, mod=None") Left, "Gives pow(self, value, mod).";
        __rpow__("value, mod=None") Right, "Gives pow(value, self, mod).";
    }
    nb_negative = Unary(slot_nb_negative) { __neg__() Unary, "Gives -self."; }
    nb_positive = Unary(slot_nb_positive) { __pos__() Unary, "Gives +self."; }
    nb_absolute = Unary(slot_nb_absolute) { __abs__() Unary, "Gives abs(self)."; }
    nb_bool = Inquiry(slot_nb_bool) { __bool__() Unary, "Gives bool(self)."; }
    nb_invert = Unary(slot_nb_invert) { __invert__() Unary, "Gives ~self."; }
    nb_lshift = Binary(slot_nb_lshift) {
        __lshift__("value") Left, "Gives self << value.";
        __rlshift__("value") Right, "Gives value << self.";
    }
    nb_rshift = Binary(slot_nb_rshift) {
        __rshift__("value") Left, "Gives self >> value.";
        __rrshift__("value") Right, "Gives value >> self.";
    }
    nb_and = Binary(slot_nb_and) {
        __and__("value") Left, "Gives self & value.";
        __rand__("value") Right, "Gives value & self.";
    }
    nb_xor = Binary(slot_nb_xor) {
        __xor__("value") Left, "Gives self ^ value.";
        __rxor__("value") Right, "Gives value ^ self.";
    }
    nb_or = Binary(slot_nb_or) {
        __or__("value") Left, "Gives self | value.";
        __ror__("value") Right, "Gives value | self.";
    }
    nb_int = Unary(slot_nb_int) { __int__() Unary, "Gives int(self)."; }
    nb_float = Unary(slot_nb_float) { __float__() Unary, "Gives float(self)."; }
    nb_inplace_add = Binary(slot_nb_inplace_add) {
        __iadd__("value") Binary, "Does self += value.";
    }
    nb_inplace_subtract = Binary(slot_nb_inplace_subtract) {
        __isub__("value") Binary, "Does self -= value.";
    }
    nb_inplace_multiply = Binary(slot_nb_inplace_multiply) {
        __imul__("value") Binary, "Does self *= value.";
    }
    nb_inplace_remainder = Binary(slot_nb_inplace_remainder) {
        __imod__("value") Binary, "Does self %= value.";
    }
    nb_inplace_power = Ternary(slot_nb_inplace_power) {
        __ipow__("value") Binary, "Does self **= value.";
    }
    nb_inplace_lshift = Binary(slot_nb_inplace_lshift) {
        __ilshift__("value") Binary, "Does self <<= value.";
    }
    nb_inplace_rshift = Binary(slot_nb_inplace_rshift) {
        __irshift__("value") Binary, "Does self >>= value.";
    }
    nb_inplace_and = Binary(slot_nb_inplace_and) {
        __iand__("value") Binary, "Does self &= value.";
    }
    nb_inplace_xor = Binary(slot_nb_inplace_xor) {
        __ixor__("value") Binary, "Does self ^= value.";
    }
    nb_inplace_or = Binary(slot_nb_inplace_or) {
        __ior__("value") Binary, "Does self |= value.";
    }
    nb_floor_divide = Binary(slot_nb_floor_divide) {
        __floordiv__("value") Left, "Gives self // value.";
        __rfloordiv__("value") Right, "Gives value // self.";
    }
    nb_true_divide = Binary(slot_nb_true_divide) {
        __truediv__("value") Left, "Gives self / value.";
        __rtruediv__("value") Right, "Gives value / self.";
    }
    nb_inplace_floor_divide = Binary(slot_nb_inplace_floor_divide) {
        __ifloordiv__("value") Binary, "Does self //= value.";
    }
    nb_inplace_true_divide = Binary(slot_nb_inplace_true_divide) {
        __itruediv__("value") Binary, "Does self /= value.";
    }
    nb_index = Unary(slot_nb_index) { __index__() Unary, "Gives self as an exact integer."; }
    nb_matrix_multiply = Binary(slot_nb_matrix_multiply) {
        __matmul__("value") Left, "Gives self @ value.";
        __rmatmul__("value") Right, "Gives value @ self.";
    }
    nb_inplace_matrix_multiply = Binary(slot_nb_inplace_matrix_multiply) {
        __imatmul__("value") Binary, "Does self @= value.";
    }
    mp_length = Len(slot_sq_length) { __len__() Unary, "Gives len(self)."; }
    mp_subscript = Binary(slot_mp_subscript) { __getitem__("key") Binary, "Gives self[key]."; }
    mp_ass_subscript = Assign(slot_mp_ass_subscript) {
        __setitem__("key, value") Set, "Does self[key] = value.";
        __delitem__("key") Delete, "Does del self[key].";
    }
    sq_length = Len(slot_sq_length) { __len__() Unary, "Gives len(self)."; }
    // A class concatenates and repeats through its number slots, so these have no dispatcher.
    sq_concat { __add__("value") Binary, "Gives self + value."; }
    sq_repeat {
        __mul__("value") Binary, "Gives self * value.";
        __rmul__("value") Binary, "Gives value * self.";
    }
    sq_item = Index(slot_sq_item) { __getitem__("key") Item, "Gives self[key]."; }
    sq_ass_item = AssignIndex(slot_sq_ass_item) {
        __setitem__("key, value") Set, "Does self[key] = value.";
        __delitem__("key") Delete, "Does del self[key].";
    }
    sq_contains = Contains(slot_sq_contains) { __contains__("key") Binary, "Gives key in self."; }
    sq_inplace_concat { __iadd__("value") Binary, "Does self += value."; }
    sq_inplace_repeat { __imul__("value") Binary, "Does self *= value."; }
};

/// The slots that have a special method of this name.
fn groups_named(name: &str) -> impl Iterator<Item = &'static SlotGroup> {
    SLOTDEFS.iter().filter(move |group| group.methods.iter().any(|method| method.text == name))
}

/// Whether `id` is in use for the method `name`, or else no single other slot is.
///
/// CPython: Objects/typeobject.c:11213 resolve_slotdups
fn is_slot_for(ty: &Type, id: SlotId, name: &str) -> bool {
    let mut filled = groups_named(name).filter(|group| ty.slots.get(group.id).is_some());
    match (filled.next(), filled.next()) {
        (Some(only), None) => only.id == id,
        _ => true,
    }
}

impl SlotGroup {
    /// The built-in slot that `descriptor` wraps, if it can go in this slot of `ty` as it is.
    fn unwrap(
        &self,
        ty: &Ref<Type>,
        method: &SlotDef,
        descriptor: &WrapperDescriptor,
    ) -> Option<AnySlot> {
        let wrapped = descriptor.wrapped;
        let fits = descriptor.def.wrapper == method.wrapper && self.id.accepts(wrapped);
        (fits && ty.is_subtype(&descriptor.common.owner)).then_some(wrapped)
    }

    /// Whether `attribute` is the method that a built-in type has in place of this slot's wrapper,
    /// as `dict.__getitem__` is, and `ty` has inherited that very slot.
    fn coexists_with(&self, ty: &Type, method: &SlotDef, attribute: &Object) -> bool {
        attribute.downcast_exact::<MethodDescriptor>().is_some_and(|descriptor| {
            let inherited = descriptor.common.owner.slots.get(self.id);
            matches!(self.id, SlotId::mp_subscript | SlotId::sq_contains)
                && descriptor.def.name == method.text
                && inherited.is_some_and(|slot| ty.slots.get(self.id) == Some(slot))
        })
    }

    /// Chooses what this slot of `ty` holds, from the special methods along its MRO.
    ///
    /// CPython: Objects/typeobject.c:11308 update_one_slot
    fn update(&self, ty: &Ref<Type>, find: impl Fn(&Ref<Str>) -> PyResult<Option<Object>>) {
        let current = ty.slots.get(self.id);
        let (mut specific, mut is_overridden, mut use_generic) = (None, false, false);
        let mut wrapped = SmallVec::<[&str; 6]>::new();
        for method in self.methods {
            let Ok(Some(attribute)) = find((method.name)()) else {
                if self.id == SlotId::tp_iternext {
                    specific = Some(AnySlot::IterNext(slot_of!(next_not_implemented)));
                }
                continue;
            };
            let wrapper = attribute.downcast::<WrapperDescriptor>();
            let function = attribute.downcast::<BuiltinFunction>();
            if let Some(wrapper) = wrapper.filter(|wrapper| wrapper.def.text == method.text) {
                wrapped.push(method.text);
                match self.unwrap(ty, method, wrapper) {
                    Some(slot) if specific.is_none_or(|it| it == slot) => specific = Some(slot),
                    _ => use_generic = true,
                }
            } else if self.id == SlotId::tp_new
                && function.is_some_and(|function| function.is_function::<tp_new_wrapper>())
            {
                // Whichever type's `__new__` this is, only the base's makes the right layout.
                specific = current;
            } else if self.id == SlotId::tp_hash && attribute.is_none() {
                specific = Some(AnySlot::Hash(slot_of!(hash_not_implemented)));
            } else if self.coexists_with(ty, method, &attribute) {
                specific = current;
            } else {
                (is_overridden, use_generic) = (true, true);
                if self.id == SlotId::tp_call {
                    ty.set_flag(TypeFlags::HAVE_VECTORCALL, false);
                }
            }
        }
        let serves = |name: &&str| is_slot_for(ty, self.id, name);
        let generic = || self.dispatcher.filter(|_| is_overridden || wrapped.iter().any(serves));
        let chosen = specific.filter(|_| !use_generic).or_else(generic);
        if chosen.or(current).is_some() {
            ty.slots.set(self.id, chosen);
        }
    }
}

/// Updates the slots that depend on an attribute, after it has been set or deleted.
///
/// CPython: Objects/typeobject.c:11439 update_slot
pub(super) fn update_slot(ty: &Ref<Type>, name: &Ref<Str>) -> PyResult<()> {
    let Some(text) = name.as_ascii().filter(|text| text.starts_with("__")) else { return Ok(()) };
    let groups: Vec<_> = groups_named(text).collect();
    if groups.is_empty() { Ok(()) } else { update_subclasses(ty, name, &groups) }
}

/// A subclass that has its own attribute of that name is not affected, and nor are its own.
///
/// CPython: Objects/typeobject.c:11608 update_subclasses
fn update_subclasses(ty: &Ref<Type>, name: &Ref<Str>, groups: &[&SlotGroup]) -> PyResult<()> {
    check_recursion("")?;
    groups.iter().for_each(|group| group.update(ty, |name| ty.find_name_in_mro(name)));
    for subclass in ty.subclasses() {
        if !subclass.borrow_dict().contains(name.as_object())? {
            update_subclasses(&subclass, name, groups)?;
        }
    }
    Ok(())
}

/// CPython: Objects/typeobject.c:11478 fixup_slot_dispatchers
pub(super) fn fixup_slot_dispatchers(ty: &Ref<Type>) {
    let mro = super::cache::IndexedMro::of(ty);
    // Most slots are empty and have no method, and so stay empty. `tp_iternext` never does.
    let mut is_due = [false; SlotId::ALL.len()];
    is_due[SlotId::tp_iternext as usize] = true;
    ty.slots.for_each_filled(|id, _| is_due[id as usize] = true);
    for group in SLOTDEFS {
        if is_due[group.id as usize] || group.methods.iter().any(|it| mro.may_hold((it.name)())) {
            group.update(ty, |name| mro.find(name));
        }
    }
}

/// CPython: Objects/typeobject.c:11494 update_all_slots
pub(super) fn update_all_slots(ty: &Ref<Type>) -> PyResult<()> {
    ty.modified();
    let mut methods = SLOTDEFS.iter().flat_map(|group| group.methods);
    methods.try_for_each(|method| update_slot(ty, (method.name)()))
}

/// Whether a type's own slot only repeats its base's.
///
/// CPython: Objects/typeobject.c:11662 slot_inherited
fn slot_inherited(own: &Slots, base: &Slots, id: SlotId) -> bool {
    let same = |id| own.get(id) == base.get(id);
    match id {
        SlotId::tp_hash | SlotId::tp_richcompare => {
            same(SlotId::tp_hash) && same(SlotId::tp_richcompare)
        }
        _ => same(id),
    }
}

/// Gives a built-in type the special methods for the slots that it declares.
///
/// CPython: Objects/typeobject.c:11712 add_operators
pub(super) fn add_operators(ty: &Ref<Type>, own: &Slots, dict: &Dict) -> PyResult<()> {
    let static_base = ty.base().filter(|_| !ty.is_heap_type());
    for group in SLOTDEFS {
        let Some(slot) = own.get(group.id) else { continue };
        if static_base.as_ref().is_some_and(|base| slot_inherited(own, &base.slots, group.id)) {
            continue;
        }
        for method in group.methods.iter().filter(|method| method.wrapper != Absent) {
            let attribute = match slot {
                AnySlot::Hash(hash) if hash.is::<hash_not_implemented>() => none(),
                _ => WrapperDescriptor::new(ty, method, slot).into(),
            };
            dict.set_default((method.name)().as_object(), &attribute)?;
        }
    }
    Ok(())
}
