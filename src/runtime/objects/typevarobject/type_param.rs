//! `TypeVar`, `ParamSpec` and `TypeVarTuple`, which share one payload and most of their methods.

use super::lazy::Lazy;
use super::paramspec_attr::{paramspec_args, paramspec_kwargs};
use super::{call_typing, caller, no_default, operand, type_check, unpack_iter};
use crate::objects::unionobject::union_nb_or;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Variance {
    Invariant,
    Covariant,
    Contravariant,
    Inferred,
}

impl Variance {
    fn from_flags(covariant: bool, contravariant: bool, infer_variance: bool) -> PyResult<Self> {
        match (covariant, contravariant, infer_variance) {
            (false, false, false) => Ok(Self::Invariant),
            (true, false, false) => Ok(Self::Covariant),
            (false, true, false) => Ok(Self::Contravariant),
            (false, false, true) => Ok(Self::Inferred),
            (true, true, _) => Err(value_error!("Bivariant types are not supported.")),
            _ => Err(value_error!("Variance cannot be specified with infer_variance.")),
        }
    }
}

/// CPython: Objects/typevarobject.c:21 typevarobject
#[derive(Trace)]
pub struct TypeParam {
    pub(super) name: Ref<Str>,
    bound: Lazy,
    constraints: Lazy,
    default: Lazy,
    #[trace(attributes)]
    attributes: AttributePlace,
    #[trace(skip)]
    variance: Variance,
}

impl TypeParam {
    /// As syntax declares it.
    fn named(name: &Ref<Str>) -> Self {
        let [bound, constraints, default] = Default::default();
        Self {
            name: name.clone(),
            bound,
            constraints,
            default,
            attributes: AttributePlace::default(),
            variance: Variance::Inferred,
        }
    }

    /// Finishes one that is made by a call, and so belongs to the calling module.
    fn construct(self, cls: &Ref<Type>, default: Option<&Object>) -> PyResult<Object> {
        self.default.value.set(Some(default.unwrap_or(no_default()).clone()));
        let param = Object::from(Ref::with_type(cls, self));
        param.set_attr(id!(__module__), &caller())?;
        Ok(param)
    }
}

/// CPython: Objects/typevarobject.c:1813 _Py_make_typevar
pub fn make_typevar(
    name: &Object,
    evaluate_bound: Option<&Object>,
    evaluate_constraints: Option<&Object>,
) -> PyResult<Object> {
    let (bound, constraints) =
        (Lazy::deferred(evaluate_bound), Lazy::deferred(evaluate_constraints));
    Ok(Ref::new(TypeParam { bound, constraints, ..TypeParam::named(operand(name)?) }).into())
}

/// CPython: Objects/typevarobject.c:1820 _Py_make_paramspec
pub fn make_paramspec(name: &Object) -> PyResult<Object> {
    Ok(Ref::with_type(PARAMSPEC_TYPE.get(), TypeParam::named(operand(name)?)).into())
}

/// CPython: Objects/typevarobject.c:1827 _Py_make_typevartuple
pub fn make_typevartuple(name: &Object) -> PyResult<Object> {
    Ok(Ref::with_type(TYPEVARTUPLE_TYPE.get(), TypeParam::named(operand(name)?)).into())
}

pub(super) fn expect_type_param(object: &Object) -> PyResult<&TypeParam> {
    match object.downcast::<TypeParam>() {
        Some(param) => Ok(param),
        None => Err(type_error!("Expected a type param, got {}", object.repr()?)),
    }
}

/// CPython: Objects/typevarobject.c:2371 _Py_set_typeparam_default
pub fn set_typeparam_default(param: &Object, evaluate_default: &Object) -> PyResult<Object> {
    expect_type_param(param)?.default.evaluate.set(Some(evaluate_default.clone()));
    Ok(param.clone())
}

/// CPython: Objects/typevarobject.c:520 typevar_repr
#[slot]
fn type_param_repr(this: &TypeParam) -> Ref<Str> {
    match this.variance {
        Variance::Invariant => str_format!("~{}", this.name),
        Variance::Covariant => str_format!("+{}", this.name),
        Variance::Contravariant => str_format!("-{}", this.name),
        Variance::Inferred => this.name.clone(),
    }
}

/// The default, or else NoDefault.
///
/// CPython: Objects/typevarobject.c:556 typevar_default
#[slot]
pub fn type_param_default(this: &TypeParam) -> PyResult<Object> {
    Ok(this.default.get()?.unwrap_or_else(|| no_default().clone()))
}

/// CPython: Objects/typevarobject.c:612 typevar_evaluate_default
#[slot]
fn evaluate_default(this: &TypeParam) -> Object {
    this.default.evaluator()
}

/// It is pickled by name, as a global of its module.
///
/// CPython: Objects/typevarobject.c:829 typevar_reduce_impl
#[clinic(__reduce__(self))]
fn type_param_reduce(this: &TypeParam) -> &Ref<Str> {
    &this.name
}

/// Tells whether there is a default, without evaluating it.
///
/// CPython: Objects/typevarobject.c:842 typevar_has_default_impl
#[clinic(has_default(self))]
fn has_default(this: &TypeParam) -> bool {
    this.default.evaluate.is_set()
        || this.default.value.get().is_some_and(|it| !it.is(no_default()))
}

/// CPython: Objects/typevarobject.c:853 typevar_mro_entries
#[clinic(__mro_entries__(self, object, /))]
pub fn refuse_as_base(this: &Object, _bases: &Object) -> PyResult<()> {
    Err(type_error!("Cannot subclass an instance of {}", this.ty().short_name()))
}

/// CPython: Objects/typevarobject.c:541 typevar_bound
#[slot]
fn typevar_bound(this: &TypeParam) -> PyResult<Object> {
    Ok(this.bound.get()?.into())
}

/// CPython: Objects/typevarobject.c:571 typevar_constraints
#[slot]
fn typevar_constraints(this: &TypeParam) -> PyResult<Object> {
    Ok(this.constraints.get()?.unwrap_or_else(|| Tuple::empty().into()))
}

/// CPython: Objects/typevarobject.c:586 typevar_evaluate_bound
#[slot]
fn typevar_evaluate_bound(this: &TypeParam) -> Object {
    this.bound.evaluator()
}

/// CPython: Objects/typevarobject.c:599 typevar_evaluate_constraints
#[slot]
fn typevar_evaluate_constraints(this: &TypeParam) -> Object {
    this.constraints.evaluator()
}

const BOUND_MESSAGE: &str = "Bound must be a type.";

/// CPython: Objects/typevarobject.c:688 typevar_new_impl
#[clinic(
    typevar(
        cls, name, *constraints, bound=None, default=?, covariant=False, contravariant=False,
        infer_variance=False
    ),
    new = TYPEVAR_TYPE,
    signature = None
)]
#[allow(clippy::too_many_arguments, reason = "they are Python's")]
fn typevar_new(
    cls: &Ref<Type>,
    name: &Ref<Str>,
    constraints: &[Object],
    bound: Option<&Object>,
    default: Option<&Object>,
    covariant: bool,
    contravariant: bool,
    infer_variance: bool,
) -> PyResult<Object> {
    let variance = Variance::from_flags(covariant, contravariant, infer_variance)?;
    let bound = bound.map(|bound| type_check(bound, BOUND_MESSAGE)).transpose()?;
    let constraints = match constraints {
        [] => None,
        [_] => return Err(type_error!("A single constraint is not allowed")),
        _ if bound.is_some() => {
            return Err(type_error!("Constraints cannot be combined with bound=..."));
        }
        _ => Some(Tuple::from_slice(constraints).into()),
    };
    let (bound, constraints) = (Lazy::given(bound), Lazy::given(constraints));
    TypeParam { bound, constraints, variance, ..TypeParam::named(name) }.construct(cls, default)
}

/// CPython: Objects/typevarobject.c:755 typevar_typing_subst_impl
#[clinic(__typing_subst__(self, arg, /))]
fn typevar_subst(this: &Object, arg: &Object) -> PyResult<Object> {
    call_typing("_typevar_subst", args![this, arg])
}

/// Appends the default, if the arguments stop just short of this variable.
///
/// CPython: Objects/typevarobject.c:773 typevar_typing_prepare_subst_impl
#[clinic(__typing_prepare_subst__(self, alias, args, /))]
fn typevar_prepare_subst(this: &Ref<TypeParam>, alias: &Object, args: &Object) -> PyResult<Object> {
    let position = sequence::index(&alias.get_attr(id!(__parameters__))?, this.as_object())?;
    let given = sequence::size(args)?;
    if position < given {
        return Ok(args.clone());
    }
    if position == given
        && let Some(default) = this.default.get()?.filter(|it| !it.is(no_default()))
    {
        return sequence::concat(args, &(default,).into());
    }
    let (alias, needed) = (alias.str()?, position + 1);
    Err(type_error!("Too few arguments for {alias}; actual {given}, expected at least {needed}"))
}

/// A variable that stands for one type in a generic function, class or alias.
///
/// `def first[T](items: list[T]) -> T` declares one. `[T: Sized]` gives it an upper bound,
/// `[T: (str, bytes)]` a choice of types, and `[T = int]` a default. A type checker infers the
/// variance of such a variable.
///
/// One can also be made by a call, with the constraints as further positional arguments, and
/// the keywords `bound` and `default`. It is then invariant, unless one of `covariant`,
/// `contravariant` and `infer_variance` is true.
///
/// CPython: Objects/typevarobject.c:931 typevar_spec
#[builtin_type(TypeParam)]
pub static TYPEVAR_TYPE: BuiltinType = TypeSpec {
    name: "typing.TypeVar",
    basicsize: 80,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE | MANAGED_DICT | MANAGED_WEAKREF,
    has_dict: true,
    has_weaklist: true,
    tp_repr: type_param_repr,
    tp_new: typevar_new,
    nb_or: union_nb_or,
    methods: [typevar_subst, typevar_prepare_subst, type_param_reduce, has_default, refuse_as_base],
    members: [
        readonly("__name__", |this| &this.name),
        readonly("__covariant__", |this| this.variance == Variance::Covariant),
        readonly("__contravariant__", |this| this.variance == Variance::Contravariant),
        readonly("__infer_variance__", |this| this.variance == Variance::Inferred),
    ],
    getset: [
        ("__bound__", typevar_bound),
        ("__constraints__", typevar_constraints),
        ("__default__", type_param_default),
        ("evaluate_bound", typevar_evaluate_bound),
        ("evaluate_constraints", typevar_evaluate_constraints),
        ("evaluate_default", evaluate_default),
    ],
};

/// Unlike a `TypeVar`'s, a bound of `None` becomes `NoneType`, even when it is the default.
///
/// CPython: Objects/typevarobject.c:1324 paramspec_new_impl
#[clinic(
    paramspec(
        cls, name, *, bound=None, default=?, covariant=False, contravariant=False,
        infer_variance=False
    ),
    new = PARAMSPEC_TYPE,
    signature = None
)]
fn paramspec_new(
    cls: &Ref<Type>,
    name: &Ref<Str>,
    bound: &Object,
    default: Option<&Object>,
    covariant: bool,
    contravariant: bool,
    infer_variance: bool,
) -> PyResult<Object> {
    let variance = Variance::from_flags(covariant, contravariant, infer_variance)?;
    let bound = Lazy::given(Some(type_check(bound, BOUND_MESSAGE)?));
    TypeParam { bound, variance, ..TypeParam::named(name) }.construct(cls, default)
}

/// CPython: Objects/typevarobject.c:1365 paramspec_typing_subst_impl
#[clinic(__typing_subst__(self, arg, /))]
fn paramspec_subst(this: &Object, arg: &Object) -> PyResult<Object> {
    call_typing("_paramspec_subst", args![this, arg])
}

/// CPython: Objects/typevarobject.c:1383 paramspec_typing_prepare_subst_impl
#[clinic(__typing_prepare_subst__(self, alias, args, /))]
fn paramspec_prepare_subst(this: &Object, alias: &Object, args: &Object) -> PyResult<Object> {
    call_typing("_paramspec_prepare_subst", args![this, alias, args])
}

/// A variable that stands for the whole parameter list of a callable.
///
/// `def traced[**P, R](f: Callable[P, R]) -> Callable[P, R]` declares one, and says that the
/// result takes what `f` takes. A wrapper annotates its `*args` with `P.args` and its `**kwargs`
/// with `P.kwargs`. One can also be made by a call:
///
/// ```pycon
/// >>> from typing import ParamSpec
/// >>> Params = ParamSpec("Params", default=[int])
/// >>> Params, Params.__default__
/// (~Params, [<class 'int'>])
/// ```
///
/// CPython: Objects/typevarobject.c:1509 paramspec_spec
#[builtin_type(shares = TypeParam)]
pub static PARAMSPEC_TYPE: BuiltinType = TypeSpec {
    name: "typing.ParamSpec",
    basicsize: 56,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE | MANAGED_DICT | MANAGED_WEAKREF,
    has_dict: true,
    has_weaklist: true,
    tp_repr: type_param_repr,
    tp_new: paramspec_new,
    nb_or: union_nb_or,
    methods: [
        paramspec_subst,
        paramspec_prepare_subst,
        has_default,
        type_param_reduce,
        refuse_as_base,
    ],
    members: [
        readonly("__name__", |this| &this.name),
        readonly("__bound__", |this| this.bound.value.get()),
        readonly("__covariant__", |this| this.variance == Variance::Covariant),
        readonly("__contravariant__", |this| this.variance == Variance::Contravariant),
        readonly("__infer_variance__", |this| this.variance == Variance::Inferred),
    ],
    getset: [
        ("args", paramspec_args),
        ("kwargs", paramspec_kwargs),
        ("__default__", type_param_default),
        ("evaluate_default", evaluate_default),
    ],
};

/// CPython: Objects/typevarobject.c:1597 typevartuple_impl
#[clinic(typevartuple(cls, name, *, default=?), new = TYPEVARTUPLE_TYPE, signature = None)]
fn typevartuple_new(
    cls: &Ref<Type>,
    name: &Ref<Str>,
    default: Option<&Object>,
) -> PyResult<Object> {
    TypeParam::named(name).construct(cls, default)
}

/// CPython: Objects/typevarobject.c:1619 typevartuple_typing_subst_impl
#[clinic(__typing_subst__(self, arg, /))]
fn typevartuple_subst(_this: &Object, _arg: &Object) -> PyResult<Object> {
    Err(type_error!("Substitution of bare TypeVarTuple is not supported"))
}

/// CPython: Objects/typevarobject.c:1636 typevartuple_typing_prepare_subst_impl
#[clinic(__typing_prepare_subst__(self, alias, args, /))]
fn typevartuple_prepare_subst(this: &Object, alias: &Object, args: &Object) -> PyResult<Object> {
    call_typing("_typevartuple_prepare_subst", args![this, alias, args])
}

/// A variable that stands for any number of types, even none.
///
/// `class Array[*Shape]` declares one, and `TypeVarTuple("Shape")` makes one. It is always used
/// unpacked, as in `tuple[int, *Shape]`.
///
/// CPython: Objects/typevarobject.c:1804 typevartuple_spec
#[builtin_type(shares = TypeParam)]
pub static TYPEVARTUPLE_TYPE: BuiltinType = TypeSpec {
    name: "typing.TypeVarTuple",
    basicsize: 40,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE | MANAGED_DICT | MANAGED_WEAKREF,
    has_dict: true,
    has_weaklist: true,
    tp_repr: type_param_repr,
    tp_iter: unpack_iter,
    tp_new: typevartuple_new,
    methods: [
        typevartuple_subst,
        typevartuple_prepare_subst,
        type_param_reduce,
        has_default,
        refuse_as_base,
    ],
    members: [readonly("__name__", |this| &this.name)],
    getset: [("__default__", type_param_default), ("evaluate_default", evaluate_default)],
};
