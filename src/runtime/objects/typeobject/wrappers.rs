//! The special methods of a built-in type, each of which calls the slot that it stands for.

use super::dispatchers::{slot_tp_new, slot_tp_setattro};
use super::{AnySlot, SetAttrFunc, SlotDef, buffer, classes};
use crate::objects::classobject::{InstanceMethod, Method};
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::object::attribute_name;
use crate::prelude::*;
use crate::python::getargs::{check_positional, plural};

/// How a special method passes its arguments to a slot: which of C's `wrap_*` functions it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wrapper {
    /// No method is made for the slot.
    Absent,
    /// The slot is given the object alone.
    Unary,
    /// The slot is given the object and one argument.
    Binary,
    /// The object is the left operand of a number slot.
    Left,
    /// The object is the right operand of a number slot.
    Right,
    Compare(CompareOp),
    /// The argument is an index, and a negative one counts from the end.
    Item,
    Set,
    Delete,
    DescriptorGet,
    /// The slot is given all arguments, keywords included.
    Variadic,
}

impl SlotDef {
    /// Calls the slot `wrapped` as this special method of `this`.
    ///
    /// CPython: Objects/descrobject.c:516 wrapperdescr_raw_call
    pub fn call(&self, wrapped: AnySlot, this: &Object, args: Args<'_>) -> PyResult<Object> {
        match wrapped {
            AnySlot::Call(call) => return call(this, args),
            AnySlot::Init(init) => return init(this, args).map(Object::from),
            _ if args.has_keywords() => {
                return Err(type_error!("wrapper {}() takes no keyword arguments", self.text));
            }
            _ => self.check_count(wrapped, args.values.len())?,
        }
        match args.values {
            [] => call_unary(wrapped, this),
            [first, rest @ ..] => self.call_with_arguments(wrapped, this, first, rest.first()),
        }
    }

    /// CPython: Objects/typeobject.c:9220 check_num_args
    fn check_count(&self, wrapped: AnySlot, given: usize) -> PyResult<()> {
        let expected = match (self.wrapper, wrapped) {
            (_, AnySlot::Ternary(_)) if matches!(given, 1 | 2) => return Ok(()),
            (_, AnySlot::Ternary(_)) => {
                return Err(type_error!("expected 1 or 2 arguments, got {given}"));
            }
            (_, AnySlot::GetBuffer(_) | AnySlot::ReleaseBuffer(_)) => {
                return check_positional(self.text, given, 1, 1);
            }
            (Wrapper::Set, _) => return check_positional(self.text, given, 2, 2),
            (Wrapper::DescriptorGet, _) => return check_positional(self.text, given, 1, 2),
            (Wrapper::Unary, _) => 0,
            _ => 1,
        };
        if given != expected {
            return Err(type_error!(
                "expected {expected} argument{}, got {given}",
                plural(expected)
            ));
        }
        Ok(())
    }

    fn call_with_arguments(
        &self,
        wrapped: AnySlot,
        this: &Object,
        first: &Object,
        second: Option<&Object>,
    ) -> PyResult<Object> {
        let (left, right) =
            if self.wrapper == Wrapper::Right { (first, this) } else { (this, first) };
        match (wrapped, self.wrapper) {
            (AnySlot::Binary(slot), _) => slot(left, right),
            (AnySlot::Ternary(slot), _) => slot(left, right, &second.into()),
            (AnySlot::RichCompare(slot), Wrapper::Compare(op)) => slot(this, first, op),
            (AnySlot::Contains(slot), _) => slot(this, first).map(Object::from),
            (AnySlot::Index(slot), Wrapper::Item) => slot(this, get_index(this, first)?),
            (AnySlot::Index(slot), _) => slot(this, to_index(first)?),
            (AnySlot::AssignIndex(slot), _) => {
                slot(this, get_index(this, first)?, second).map(Object::from)
            }
            (AnySlot::Assign(slot), _) => slot(this, first, second).map(Object::from),
            (AnySlot::GetAttr(slot), _) => slot(this, name_for_getattro(this, first)?),
            (AnySlot::SetAttr(slot), _) => {
                hackcheck(this, slot, self.text)?;
                slot(this, attribute_name(first)?, second).map(Object::from)
            }
            (AnySlot::DescrGet(slot), _) => {
                match [Some(first), second].map(|it| it.filter(|it| !it.is_none())) {
                    [None, None] => Err(type_error!("__get__(None, None) is invalid")),
                    [instance, owner] => slot(this, instance, owner),
                }
            }
            (AnySlot::GetBuffer(slot), _) => buffer::wrap_buffer(this, first, slot.call),
            (AnySlot::ReleaseBuffer(_), _) => {
                buffer::wrap_releasebuffer(this, first).map(Object::from)
            }
            _ => Err(PyErr::bad_internal_call()),
        }
    }
}

/// CPython: Objects/typeobject.c:9371 wrap_unaryfunc
fn call_unary(wrapped: AnySlot, this: &Object) -> PyResult<Object> {
    match wrapped {
        AnySlot::Unary(slot) => slot(this),
        AnySlot::Inquiry(slot) => slot(this).map(Object::from),
        AnySlot::Len(slot) => slot(this).map(Object::from),
        AnySlot::Hash(slot) => slot(this).map(Object::from),
        AnySlot::Finalize(slot) => slot(this).map(Object::from),
        AnySlot::IterNext(slot) => {
            slot(this)?.ok_or_else(|| PyErr::new(exc::StopIteration.get(), &[]))
        }
        _ => Err(PyErr::bad_internal_call()),
    }
}

fn to_index(argument: &Object) -> PyResult<isize> {
    number::as_isize(argument, Some(&exc::OverflowError))
}

/// CPython: Objects/typeobject.c:9397 getindex
fn get_index(this: &Object, argument: &Object) -> PyResult<isize> {
    let index = to_index(argument)?;
    match this.ty().slots.sq_length.get() {
        Some(length) if index < 0 => Ok(index + length(this)? as isize),
        _ => Ok(index),
    }
}

/// Stops `object.__setattr__` from getting round the checks in `type.__setattr__`.
///
/// CPython: Objects/typeobject.c:9530 hackcheck_unlocked
fn hackcheck(this: &Object, wrapped: Slot<SetAttrFunc>, what: &str) -> PyResult<()> {
    let metatype = this.ty();
    let Some(mro) = this.is_instance::<Type>().then(|| metatype.mro()).flatten() else {
        return Ok(());
    };
    let setter = |ty: &Type| ty.slots.tp_setattro.get();
    let is_builtin = |ty: &Type| !setter(ty).is_some_and(|slot| slot.is::<slot_tp_setattro>());
    let defining =
        classes(&mro).rfind(|base| is_builtin(base) && setter(base) == setter(&metatype));
    match defining.unwrap_or(&metatype).base_chain().find(|base| is_builtin(base)) {
        Some(base) if setter(&base) != Some(wrapped) => {
            Err(type_error!("can't apply this {what} to {} object", metatype.name()))
        }
        _ => Ok(()),
    }
}

/// Makes a new instance of the given class. The class's own help says what else it takes.
///
/// CPython: Objects/typeobject.c:9821 tp_new_wrapper
#[clinic(__new__(self, ..), varargs, signature = "($type, *args, **kwargs)")]
pub(super) fn tp_new_wrapper(ty: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    let Some(first) = args.positional().first() else {
        return Err(type_error!("{}.__new__(): not enough arguments", ty.name()));
    };
    let Some(subtype) = first.downcast::<Type>() else {
        let found = first.type_name();
        return Err(type_error!("{}.__new__(X): X is not a type object ({found})", ty.name()));
    };
    if !subtype.is_subtype(ty) {
        let (ty, subtype) = (ty.name(), subtype.name());
        return Err(type_error!("{ty}.__new__({subtype}): {subtype} is not a subtype of {ty}"));
    }
    // Only the nearest built-in `__new__` can make an instance with the right payload.
    let dispatches = |ty: &Type| ty.slots.tp_new.get().is_some_and(|new| new.is::<slot_tp_new>());
    let nearest = subtype.base_chain().find(|base| !dispatches(base)).unwrap_or_else(|| ty.clone());
    match nearest.slots.tp_new.get() {
        Some(new) if Some(new) == ty.slots.tp_new.get() => new(first, args.skip(1)),
        None => Err(type_error!("cannot create '{}' instances", subtype.name())),
        Some(_) => {
            let (ty, subtype, nearest) = (ty.name(), subtype.name(), nearest.name());
            Err(type_error!("{ty}.__new__({subtype}) is not safe, use {nearest}.__new__()"))
        }
    }
}

/// The `__new__` of a built-in type.
///
/// CPython: Objects/typeobject.c:9898 add_tp_new_wrapper
pub(super) fn new_wrapper(ty: &Ref<Type>) -> Ref<BuiltinFunction> {
    BuiltinFunction::new(&tp_new_wrapper::DEF, Some(ty.into()), None)
}

/// C hands `tp_getattro` any object. A method looks it up in its type, which hashes it, before
/// anything refuses it.
fn name_for_getattro<'a>(this: &Object, name: &'a Object) -> PyResult<&'a Ref<Str>> {
    let is_method = this.is_instance::<Method>() || this.is_instance::<InstanceMethod>();
    if is_method && !name.is_instance::<Str>() {
        let _ = name.hash();
    }
    attribute_name(name)
}
