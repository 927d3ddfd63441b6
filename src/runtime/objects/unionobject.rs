//! `typing.Union`: what `int | str` evaluates to.
//!
//! A union is flat, has at least two members and has none twice. Their order shows in `repr`
//! but not in equality.

use crate::objects::genericaliasobject::{GenericAlias, Parameters};
use crate::objects::object::generic_get_attr;
use crate::objects::setobject::{FrozenSet, Set};
use crate::objects::typevarobject::{TypeAlias, joined, type_check, type_repr};
use crate::prelude::*;

#[derive(Trace)]
pub struct Union {
    args: Ref<Tuple>,
    hashable_args: Ref<FrozenSet>,
    unhashable_args: Vec<Object>,
    parameters: Parameters,
}

/// The members, if `object` is a union.
///
/// CPython: Objects/unionobject.c:438 _Py_union_args
pub fn union_args(object: &Object) -> Option<Ref<Tuple>> {
    object.downcast::<Union>().map(|union| union.args.clone())
}

/// CPython: Objects/unionobject.c:46 union_hash
#[slot]
fn union_hash(this: &Union) -> PyResult<Hash> {
    // This is for the members' own errors. One that has become hashable since is still refused.
    for member in &this.unhashable_args {
        member.hash()?;
    }
    match this.unhashable_args.len() {
        0 => this.hashable_args.as_object().hash(),
        count => Err(type_error!("union contains {count} unhashable elements")),
    }
}

fn contains(members: &[Object], wanted: &Object) -> PyResult<bool> {
    for member in members {
        if member.equals(wanted)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// CPython: Objects/unionobject.c:71 unions_equal
fn unions_equal(left: &Union, right: &Union) -> PyResult<bool> {
    if !left.hashable_args.as_object().equals(right.hashable_args.as_object())?
        || left.unhashable_args.len() != right.unhashable_args.len()
    {
        return Ok(false);
    }
    for (some, others) in [(left, right), (right, left)] {
        for member in &some.unhashable_args {
            if !contains(&others.unhashable_args, member)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// CPython: Objects/unionobject.c:113 union_richcompare
#[slot]
fn union_richcompare(this: &Union, other: &Object, op: CompareOp) -> PyResult<Object> {
    Ok(match other.downcast::<Union>() {
        Some(other) if op.is_equality() => op.of_equality(unions_equal(this, other)?),
        _ => not_implemented(),
    })
}

/// CPython: Objects/unionobject.c:131 unionbuilder
struct Builder {
    args: Vec<Object>,
    hashable_args: Ref<Set>,
    unhashable_args: Vec<Object>,
}

impl Builder {
    /// CPython: Objects/unionobject.c:168 unionbuilder_add_single_unchecked
    fn add_unchecked(&mut self, member: Object) -> PyResult<()> {
        if member.hash().is_ok() {
            if self.hashable_args.contains(&member)? {
                return Ok(());
            }
            self.hashable_args.add(&member)?;
        } else {
            if contains(&self.unhashable_args, &member)? {
                return Ok(());
            }
            self.unhashable_args.push(member.clone());
        }
        self.args.push(member);
        Ok(())
    }

    /// CPython: Objects/unionobject.c:208 unionbuilder_add_single
    fn add(&mut self, member: &Object, is_checked: bool) -> PyResult<()> {
        if let Some(union) = member.downcast::<Union>() {
            union.args.iter().try_for_each(|member| self.add(member, is_checked))
        } else if member.is_none() || is_checked && !is_unionable(member) {
            self.add_unchecked(type_check(member, "Union[arg, ...]: each arg must be a type.")?)
        } else {
            self.add_unchecked(member.clone())
        }
    }
}

/// The union of some types, or the only one. If `is_checked`, `typing` vets unusual members.
///
/// CPython: Objects/unionobject.c:550 make_union
fn make_union(members: &[Object], is_checked: bool) -> PyResult<Object> {
    let mut builder =
        Builder { args: Vec::new(), hashable_args: Set::new(), unhashable_args: Vec::new() };
    members.iter().try_for_each(|member| builder.add(member, is_checked))?;
    match &builder.args[..] {
        [] => Err(type_error!("Cannot take a Union of no types.")),
        [only] => Ok(only.clone()),
        args => Ok(Ref::new(Union {
            args: Tuple::from_slice(args),
            hashable_args: FrozenSet::from_iterable(builder.hashable_args.as_object())?,
            unhashable_args: builder.unhashable_args,
            parameters: Parameters::default(),
        })
        .into()),
    }
}

/// CPython: Objects/unionobject.c:244 is_unionable
fn is_unionable(object: &Object) -> bool {
    object.is_none()
        || object.is_instance::<Type>()
        || object.is_instance::<GenericAlias>()
        || object.is_instance::<Union>()
        || object.is_instance::<TypeAlias>()
}

/// The `|` of classes and aliases, which declines any operand that is not plainly a type.
///
/// CPython: Objects/unionobject.c:257 _Py_union_type_or
#[slot]
pub fn union_type_or(left: &Object, right: &Object) -> PyResult<Object> {
    if !is_unionable(left) || !is_unionable(right) {
        return Ok(not_implemented());
    }
    make_union(args![left, right], false)
}

/// The `|` of unions and type variables, which takes whatever `typing` does, such as a string.
///
/// CPython: Objects/unionobject.c:397 union_nb_or
#[slot]
pub fn union_nb_or(left: &Object, right: &Object) -> PyResult<Object> {
    make_union(args![left, right], true)
}

/// CPython: Objects/unionobject.c:279 union_repr
#[slot]
fn union_repr(this: &Union) -> PyResult<Ref<Str>> {
    joined(" | ", this.args.iter().map(type_repr))
}

/// CPython: Objects/unionobject.c:341 union_getitem
#[slot]
fn union_getitem(this: &Ref<Union>, item: &Object) -> PyResult<Object> {
    make_union(&this.parameters.substitute(this.as_object(), &this.args, item)?, true)
}

/// The type variables among the members, each once.
///
/// CPython: Objects/unionobject.c:363 union_parameters
#[slot]
fn union_parameters(this: &Union) -> PyResult<Ref<Tuple>> {
    this.parameters.of(&this.args)
}

/// Always 'Union'.
///
/// CPython: Objects/unionobject.c:373 union_name
#[slot]
fn union_name(_this: &Object) -> Ref<Str> {
    Str::new("Union")
}

/// Always the class Union.
///
/// CPython: Objects/unionobject.c:379 union_origin
#[slot]
fn union_origin(this: &Object) -> Ref<Type> {
    this.ty()
}

/// CPython: Objects/unionobject.c:421 union_getattro
#[slot]
fn union_getattro(this: &Object, name: &Ref<Str>) -> PyResult<Object> {
    if **name == *"__module__" {
        return this.ty().as_object().get_attr(name);
    }
    generic_get_attr(this, name)
}

/// Makes the union of the types in the subscript.
///
/// CPython: Objects/unionobject.c:484 _Py_union_from_tuple
#[clinic(__class_getitem__(cls, object, /))]
fn union_class_getitem(_cls: &Object, item: &Object) -> PyResult<Object> {
    match item.downcast_exact::<Tuple>() {
        Some(members) => make_union(members, true),
        None => make_union(args![item], true),
    }
}

/// CPython: Objects/unionobject.c:512 union_mro_entries
#[clinic(__mro_entries__(self, object, /))]
fn union_mro_entries(this: &Object, _bases: &Object) -> PyResult<()> {
    Err(type_error!("Cannot subclass {}", this.repr()?))
}

/// A type that stands for any one of several, such as int | None.
///
/// CPython: Objects/unionobject.c:525 _PyUnion_Type
#[builtin_type(Union)]
pub static UNION_TYPE: BuiltinType = TypeSpec {
    name: "typing.Union",
    basicsize: 56,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    has_weaklist: true,
    tp_repr: union_repr,
    tp_hash: union_hash,
    tp_getattro: union_getattro,
    tp_richcompare: union_richcompare,
    nb_or: union_nb_or,
    mp_subscript: union_getitem,
    methods: [union_mro_entries, union_class_getitem],
    members: [readonly("__args__", |this| &this.args)],
    getset: [
        ("__name__", union_name),
        ("__qualname__", union_name),
        ("__origin__", union_origin),
        ("__parameters__", union_parameters),
    ],
};
