//! `types.GenericAlias`: what `list[int]` evaluates to.
//!
//! An alias passes calls and most attributes on to its origin.

mod parameters;

pub use parameters::Parameters;

use crate::objects::object::{generic_get_attr, self_iter};
use crate::objects::tupleobject::TUPLE_TYPE;
use crate::objects::typevarobject::{joined, type_repr};
use crate::objects::unionobject::union_type_or;
use crate::prelude::*;
use crate::python::ceval::get_builtin;
use crate::python::errors::Catch;
use crate::python::getargs::check_no_keywords;

#[derive(Trace)]
pub struct GenericAlias {
    origin: Object,
    args: Ref<Tuple>,
    parameters: Parameters,
    /// Whether it is unpacked, as in `*tuple[int]`.
    starred: bool,
}

impl GenericAlias {
    /// CPython: Objects/genericaliasobject.c:886 setup_ga
    fn setup(origin: &Object, args: &Object, starred: bool) -> Self {
        let args = args.downcast().cloned().unwrap_or_else(|| Tuple::new([args.clone()]));
        Self { origin: origin.clone(), args, parameters: Parameters::default(), starred }
    }

    /// `args` is a tuple, or else the only argument.
    ///
    /// CPython: Objects/genericaliasobject.c:1058 Py_GenericAlias
    pub fn new(origin: &Object, args: &Object) -> Ref<GenericAlias> {
        Ref::new(Self::setup(origin, args, false))
    }

    /// The `X, Y` of `*tuple[X, Y]`.
    fn unpacked_tuple_args(&self) -> Option<Ref<Tuple>> {
        (self.starred && self.origin.is(TUPLE_TYPE.get())).then(|| self.args.clone())
    }
}

/// Subscripts the class, for use in annotations.
#[clinic(__class_getitem__(cls, object, /))]
pub fn class_getitem(cls: &Object, item: &Object) -> PyResult<Object> {
    Ok(GenericAlias::new(cls, item).into())
}

/// An argument may be a list of types, for a `ParamSpec`.
///
/// CPython: Objects/genericaliasobject.c:55 ga_repr_items_list
fn argument_repr(argument: &Object) -> PyResult<Ref<Str>> {
    let Some(list) = argument.downcast_exact::<List>() else { return type_repr(argument) };
    let item_repr = |index| match list.get(index) {
        Some(item) => type_repr(&item),
        None => Err(error!(IndexError, "list index out of range")),
    };
    try_format!("[{}]", joined(", ", (0..list.len()).map(item_repr))?)
}

/// CPython: Objects/genericaliasobject.c:90 ga_repr
#[slot]
fn ga_repr(this: &GenericAlias) -> PyResult<Ref<Str>> {
    let (star, origin) = (if this.starred { "*" } else { "" }, type_repr(&this.origin)?);
    if this.args.is_empty() {
        return try_format!("{star}{origin}[()]");
    }
    try_format!("{star}{origin}[{}]", joined(", ", this.args.iter().map(argument_repr))?)
}

/// CPython: Objects/genericaliasobject.c:579 ga_getitem
#[slot]
fn ga_getitem(this: &Ref<GenericAlias>, item: &Object) -> PyResult<Ref<GenericAlias>> {
    let args = this.parameters.substitute(this.as_object(), &this.args, item)?;
    Ok(Ref::new(GenericAlias::setup(&this.origin, args.as_object(), this.starred)))
}

/// CPython: Objects/genericaliasobject.c:611 ga_hash
#[slot]
fn ga_hash(this: &GenericAlias) -> PyResult<Hash> {
    check_recursion(" while hashing")?;
    Ok(crate::python::pyhash::avoid_minus_one(this.origin.hash()? ^ this.args.as_object().hash()?))
}

/// Calls the origin, and records the alias on the result if it will have it.
///
/// CPython: Objects/genericaliasobject.c:644 ga_call
#[slot]
fn ga_call(this: &Ref<GenericAlias>, args: Args<'_>) -> PyResult<Object> {
    let result = this.origin.vectorcall(args)?;
    let recorded = result.set_attr(id!(__orig_class__), this.as_object());
    recorded.catch(&exc::AttributeError).catch(&exc::TypeError)?;
    Ok(result)
}

/// The attributes that are the alias's own.
const OWN_ATTRIBUTES: [&str; 9] = [
    "__class__",
    "__origin__",
    "__args__",
    "__unpacked__",
    "__parameters__",
    "__typing_unpacked_tuple_args__",
    "__mro_entries__",
    "__reduce_ex__",
    "__reduce__",
];

/// The origin's attributes that would be wrong for the alias, which does not have them.
const BLOCKED_ATTRIBUTES: [&str; 3] = ["__bases__", "__copy__", "__deepcopy__"];

/// CPython: Objects/genericaliasobject.c:681 ga_getattro
#[slot]
fn ga_getattro(this: &Ref<GenericAlias>, name: &Ref<Str>) -> PyResult<Object> {
    if OWN_ATTRIBUTES.iter().chain(&BLOCKED_ATTRIBUTES).any(|own| **name == **own) {
        return generic_get_attr(this.as_object(), name);
    }
    check_recursion(" while getting an attribute")?;
    this.origin.get_attr(name)
}

/// CPython: Objects/genericaliasobject.c:712 ga_richcompare
#[slot]
fn ga_richcompare(this: &GenericAlias, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<GenericAlias>().filter(|_| op.is_equality()) else {
        return Ok(not_implemented());
    };
    let equal = if this.starred == other.starred && this.origin.equals(&other.origin)? {
        this.args.as_object().rich_compare(other.args.as_object(), CompareOp::Eq)?
    } else {
        false.into()
    };
    Ok(if op == CompareOp::Eq { equal } else { (equal.as_bool() != Some(true)).into() })
}

/// CPython: Objects/genericaliasobject.c:749 ga_mro_entries
#[clinic(__mro_entries__(self, object, /))]
fn ga_mro_entries(this: &GenericAlias, _bases: &Object) -> (Object,) {
    (this.origin.clone(),)
}

/// CPython: Objects/genericaliasobject.c:756 ga_instancecheck
#[clinic(__instancecheck__(self, object, /))]
fn ga_instancecheck(_this: &Object, _instance: &Object) -> PyResult<bool> {
    Err(type_error!("isinstance() argument 2 cannot be a parameterized generic"))
}

/// CPython: Objects/genericaliasobject.c:764 ga_subclasscheck
#[clinic(__subclasscheck__(self, object, /))]
fn ga_subclasscheck(_this: &Object, _subclass: &Object) -> PyResult<bool> {
    Err(type_error!("issubclass() argument 2 cannot be a parameterized generic"))
}

/// A starred alias is pickled as the first item of the plain one.
///
/// CPython: Objects/genericaliasobject.c:772 ga_reduce
#[clinic(__reduce__(self))]
fn ga_reduce(this: &Ref<GenericAlias>) -> PyResult<Object> {
    if !this.starred {
        return Ok((this.ty(), (&this.origin, &this.args)).into());
    }
    let iterator = ga_iter(&GenericAlias::new(&this.origin, this.args.as_object()));
    Ok((get_builtin(id!(next))?, (iterator,)).into())
}

/// CPython: Objects/genericaliasobject.c:790 ga_dir
#[clinic(__dir__(self))]
fn ga_dir(this: &GenericAlias) -> PyResult<Ref<List>> {
    let names = this.origin.dir()?;
    for name in OWN_ATTRIBUTES.map(Object::from) {
        if !sequence::contains(names.as_object(), &name)? {
            names.append(name);
        }
    }
    Ok(names)
}

/// The type variables among the arguments, each once.
///
/// CPython: Objects/genericaliasobject.c:857 ga_parameters
#[slot]
fn ga_parameters(this: &GenericAlias) -> PyResult<Ref<Tuple>> {
    this.parameters.of(&this.args)
}

/// CPython: Objects/genericaliasobject.c:867 ga_unpacked_tuple_args
#[slot]
fn ga_unpacked_tuple_args(this: &GenericAlias) -> Object {
    this.unpacked_tuple_args().into()
}

/// CPython: Objects/genericaliasobject.c:913 ga_new
#[slot]
fn ga_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<GenericAlias>> {
    check_no_keywords("GenericAlias", args)?;
    let [origin, args] = args.values else {
        return Err(type_error!("GenericAlias expected 2 arguments, got {}", args.values.len()));
    };
    Ok(Ref::with_type(cls, GenericAlias::setup(origin, args, false)))
}

/// Yields the starred form of an alias, once, which is how `*alias` works.
#[derive(Trace)]
struct GenericAliasIterator {
    alias: Field<Option<Ref<GenericAlias>>>,
}

/// CPython: Objects/genericaliasobject.c:1018 ga_iter
#[slot]
fn ga_iter(this: &Ref<GenericAlias>) -> Object {
    Ref::new(GenericAliasIterator { alias: Field::new(Some(this.clone())) }).into()
}

/// CPython: Objects/genericaliasobject.c:939 ga_iternext
#[slot]
fn ga_iternext(this: &GenericAliasIterator) -> Option<Ref<GenericAlias>> {
    let alias = this.alias.take()?;
    Some(Ref::new(GenericAlias::setup(&alias.origin, alias.args.as_object(), true)))
}

/// CPython: Objects/genericaliasobject.c:982 ga_iter_reduce
#[clinic(__reduce__(self))]
fn ga_iter_reduce(this: &GenericAliasIterator) -> PyResult<(Object, (Object,))> {
    let iter = get_builtin(id!(iter))?;
    Ok((iter, (this.alias.get().map_or_else(|| Tuple::empty().into(), Object::from),)))
}

/// CPython: Objects/genericaliasobject.c:1004 _Py_GenericAliasIterType
#[builtin_type(GenericAliasIterator)]
pub static GENERIC_ALIAS_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "generic_alias_iterator",
    basicsize: 24,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: ga_iternext,
    methods: [ga_iter_reduce],
};

/// A class together with its type arguments, as made by a subscript.
///
/// The `__origin__` of dict[str, int] is dict, and its `__args__` are (str, int).
///
/// CPython: Objects/genericaliasobject.c:1031 Py_GenericAliasType
#[builtin_type(GenericAlias)]
pub static GENERIC_ALIAS_TYPE: BuiltinType = TypeSpec {
    name: "types.GenericAlias",
    basicsize: 64,
    flags: HAVE_GC | BASETYPE | HAVE_VECTORCALL,
    has_weaklist: true,
    weaklistoffset: 40,
    signature: "(origin, args, /)",
    tp_repr: ga_repr,
    tp_hash: ga_hash,
    tp_call: ga_call,
    tp_getattro: ga_getattro,
    tp_richcompare: ga_richcompare,
    tp_iter: ga_iter,
    tp_new: ga_new,
    nb_or: union_type_or,
    mp_subscript: ga_getitem,
    methods: [ga_mro_entries, ga_instancecheck, ga_subclasscheck, ga_reduce, ga_dir],
    members: [
        readonly("__origin__", origin),
        readonly("__args__", |this| &this.args),
        readonly("__unpacked__", |this| this.starred),
    ],
    getset: [
        ("__parameters__", ga_parameters),
        ("__typing_unpacked_tuple_args__", ga_unpacked_tuple_args),
    ],
};
