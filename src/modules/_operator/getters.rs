//! `itemgetter`, `attrgetter` and `methodcaller`.

use pyspec_runtime::objects::object::{generic_get_attr, repr_enter};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::getargs::{check_no_keywords, check_positional};
use pyspec_runtime::python::import::import_module_attr;

/// The one argument that each of the three is called with.
#[inline]
fn operand<'a>(name: &str, args: Args<'a>) -> PyResult<&'a Object> {
    check_no_keywords(name, args)?;
    check_positional(name, args.values.len(), 1, 1)?;
    Ok(&args.values[0])
}

/// The arguments from which a getter is made.
fn selectors<'a>(name: &str, args: Args<'a>) -> PyResult<&'a [Object]> {
    check_no_keywords(name, args)?;
    check_positional(name, args.values.len().min(1), 1, 1)?;
    Ok(args.values)
}

/// What one selector gives, or a tuple of what several do.
fn select<T>(selectors: &[T], get: impl Fn(&T) -> PyResult<Object>) -> PyResult<Object> {
    match selectors {
        [only] => get(only),
        _ => Ok(Tuple::new(selectors.iter().map(get).collect::<PyResult<Vec<_>>>()?).into()),
    }
}

/// Shows the call that would make `this`.
fn repr_as_call(this: &Object, args: Args<'_>) -> PyResult<Ref<Str>> {
    let name = this.type_name();
    let Some(_guard) = repr_enter(this) else { return try_format!("{name}(...)") };
    let mut shown = Vec::new();
    for value in args.positional() {
        shown.push(value.repr()?.into());
    }
    for (keyword, value) in args.keywords().iter() {
        let value = value.repr()?;
        shown.push(str_format!("{keyword}={value}").into());
    }
    let shown = id!(", ").join(&shown)?;
    try_format!("{name}({shown})")
}

/// CPython: Modules/_operator.c:1004 text_signature
#[slot]
fn text_signature(_this: &Object) -> Ref<Str> {
    Str::new("(obj, /)")
}

macro_rules! getter_type {
    ($(#[$($attribute:tt)*])* $ty:ident { $($entries:tt)* }) => {
        $(#[$($attribute)*])*
        pub static $ty: BuiltinType = TypeSpec {
            flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | HAVE_VECTORCALL,
            tp_getattro: generic_get_attr,
            getset: [("__text_signature__", text_signature)],
            $($entries)*
        };
    };
}

/// CPython: Modules/_operator.c:1016 itemgetterobject
#[derive(Trace)]
pub struct ItemGetter {
    keys: Ref<Tuple>,
}

/// CPython: Modules/_operator.c:1034 itemgetter_new
#[slot]
fn itemgetter_new(_cls: &Object, args: Args<'_>) -> PyResult<Ref<ItemGetter>> {
    Ok(Ref::new(ItemGetter { keys: Tuple::from_slice(selectors("itemgetter", args)?) }))
}

/// CPython: Modules/_operator.c:1136 itemgetter_call_impl
#[slot]
fn itemgetter_call(this: &ItemGetter, args: Args<'_>) -> PyResult<Object> {
    let object = operand("itemgetter", args)?;
    let tuple_item = |key: &Object| {
        let index = key.downcast_exact::<Int>()?.small()?;
        object.downcast_exact::<Tuple>()?.get(index as usize).cloned()
    };
    select(&this.keys, |key| tuple_item(key).map_or_else(|| object.get_item(key), Ok))
}

/// CPython: Modules/_operator.c:1172 itemgetter_repr
#[slot]
fn itemgetter_repr(this: &Ref<ItemGetter>) -> PyResult<Ref<Str>> {
    repr_as_call(this.as_object(), Args::new(&this.keys))
}

/// Tells pickle how to rebuild the getter.
///
/// CPython: Modules/_operator.c:1192 itemgetter_reduce
#[clinic(__reduce__(self, /))]
fn itemgetter_reduce(this: &Ref<ItemGetter>) -> Object {
    (this.ty(), &this.keys).into()
}

getter_type! {
    /// A function that subscripts its argument.
    ///
    /// itemgetter(1)(x) is x[1], and itemgetter(1, "k")(x) is (x[1], x["k"]).
    ///
    /// CPython: Modules/_operator.c:1234 itemgetter_type_spec
    #[builtin_type(ItemGetter)]
    ITEMGETTER_TYPE {
        name: "operator.itemgetter",
        signature: "(item, /, *items)",
        basicsize: 48,
        tp_new: itemgetter_new,
        tp_call: itemgetter_call,
        tp_repr: itemgetter_repr,
        methods: [itemgetter_reduce],
    }
}

/// CPython: Modules/_operator.c:1245 attrgetterobject
#[derive(Trace)]
pub struct AttrGetter {
    /// Each name, cut at its dots.
    paths: Vec<Vec<Ref<Str>>>,
}

fn split_at_dots(name: &Ref<Str>) -> Vec<Ref<Str>> {
    let dots = name.code_points().enumerate().filter(|&(_, it)| it == u32::from(b'.'));
    let mut start = 0;
    let parts = dots.map(|(index, _)| index).chain([name.len()]).map(|end| {
        let part = std::mem::replace(&mut start, end + 1)..end;
        if part.len() == name.len() { name.clone() } else { name.substring(part) }
    });
    parts.map(Ref::intern).collect()
}

impl AttrGetter {
    /// CPython: Modules/_operator.c:1502 attrgetter_args
    fn names(&self) -> PyResult<Vec<Object>> {
        let join = |path: &Vec<Ref<Str>>| match path.as_slice() {
            [name] => Ok(name.into()),
            _ => Ok(id!(".").join(&path.iter().map(Object::from).collect::<Vec<_>>())?.into()),
        };
        self.paths.iter().map(join).collect()
    }
}

/// CPython: Modules/_operator.c:1262 attrgetter_new
#[slot]
fn attrgetter_new(_cls: &Object, args: Args<'_>) -> PyResult<Ref<AttrGetter>> {
    let paths =
        selectors("attrgetter", args)?.iter().map(|name| name.downcast().map(split_at_dots));
    let paths = paths
        .collect::<Option<_>>()
        .ok_or_else(|| type_error!("attribute name must be a string"))?;
    Ok(Ref::new(AttrGetter { paths }))
}

/// CPython: Modules/_operator.c:1456 attrgetter_call_impl
#[slot]
fn attrgetter_call(this: &AttrGetter, args: Args<'_>) -> PyResult<Object> {
    let object = operand("attrgetter", args)?;
    select(&this.paths, |path| {
        path.iter().try_fold(object.clone(), |object, name| object.get_attr(name))
    })
}

/// CPython: Modules/_operator.c:1525 attrgetter_repr
#[slot]
fn attrgetter_repr(this: &Ref<AttrGetter>) -> PyResult<Ref<Str>> {
    repr_as_call(this.as_object(), Args::new(&this.names()?))
}

/// Tells pickle how to rebuild the getter.
///
/// CPython: Modules/_operator.c:1558 attrgetter_reduce
#[clinic(__reduce__(self, /))]
fn attrgetter_reduce(this: &Ref<AttrGetter>) -> PyResult<Object> {
    Ok((this.ty(), Tuple::new(this.names()?)).into())
}

getter_type! {
    /// A function that reads attributes of its argument.
    ///
    /// attrgetter("a")(x) is x.a, and attrgetter("a.b", "c")(x) is (x.a.b, x.c).
    ///
    /// CPython: Modules/_operator.c:1601 attrgetter_type_spec
    #[builtin_type(AttrGetter)]
    ATTRGETTER_TYPE {
        name: "operator.attrgetter",
        signature: "(attr, /, *attrs)",
        basicsize: 40,
        tp_new: attrgetter_new,
        tp_call: attrgetter_call,
        tp_repr: attrgetter_repr,
        methods: [attrgetter_reduce],
    }
}

/// CPython: Modules/_operator.c:1613 methodcallerobject
#[derive(Trace)]
pub struct MethodCaller {
    name: Ref<Str>,
    /// The arguments that it was made from, the name first.
    values: Vec<Object>,
    kwnames: Option<Ref<Tuple>>,
}

impl Drop for MethodCaller {
    /// CPython has the positional arguments in a tuple, which goes from last to first. A short
    /// call has the keywords' values there too.
    ///
    /// CPython: Modules/_operator.c:1744 methodcaller_clear
    fn drop(&mut self) {
        const MAX_VECTORCALL_ARGS: usize = 8;
        let count = self.values.len();
        let in_tuple =
            if count < MAX_VECTORCALL_ARGS { count } else { self.args().positional().len() };
        self.values[..in_tuple].reverse();
    }
}

impl MethodCaller {
    fn args(&self) -> Args<'_> {
        Args { values: &self.values, kwnames: self.kwnames.as_ref() }
    }
}

/// CPython: Modules/_operator.c:1690 methodcaller_new
#[slot]
fn methodcaller_new(_cls: &Object, args: Args<'_>) -> PyResult<Ref<MethodCaller>> {
    let [name, ..] = args.positional() else {
        return Err(type_error!("methodcaller needs at least one argument, the method name"));
    };
    let name = name.downcast::<Str>().ok_or_else(|| type_error!("method name must be a string"))?;
    let (values, kwnames) = (args.values.to_vec(), args.kwnames.cloned());
    Ok(Ref::new(MethodCaller { name: name.clone().intern(), values, kwnames }))
}

/// CPython: Modules/_operator.c:1628 methodcaller_vectorcall
#[slot]
fn methodcaller_call(this: &MethodCaller, args: Args<'_>) -> PyResult<Object> {
    check_positional("methodcaller", args.positional().len(), 1, 1)?;
    let object = operand("methodcaller", args)?;
    object.get_method(&this.name)?.call(object, this.args().skip(1))
}

/// CPython: Modules/_operator.c:1798 methodcaller_repr
#[slot]
fn methodcaller_repr(this: &Ref<MethodCaller>) -> PyResult<Ref<Str>> {
    repr_as_call(this.as_object(), this.args())
}

/// Tells pickle how to rebuild the caller. Any keywords travel in a partial.
///
/// CPython: Modules/_operator.c:1875 methodcaller_reduce
#[clinic(__reduce__(self, /))]
fn methodcaller_reduce(this: &Ref<MethodCaller>) -> PyResult<Object> {
    let args = this.args();
    if !args.has_keywords() {
        return Ok((this.ty(), Tuple::from_slice(args.values)).into());
    }
    let partial = import_module_attr("functools", "partial")?;
    let constructor =
        partial.call_with_dict(args![this.ty(), &this.name], Some(&args.keywords().to_dict()?))?;
    Ok((constructor, Tuple::from_slice(&args.positional()[1..])).into())
}

getter_type! {
    /// A function that calls a method of its argument.
    ///
    /// methodcaller("m", 1, k=2)(x) is x.m(1, k=2).
    ///
    /// CPython: Modules/_operator.c:1942 methodcaller_type_spec
    #[builtin_type(MethodCaller)]
    METHODCALLER_TYPE {
        name: "operator.methodcaller",
        signature: "(name, /, *args, **kwargs)",
        basicsize: 64,
        tp_new: methodcaller_new,
        tp_call: methodcaller_call,
        tp_repr: methodcaller_repr,
        methods: [methodcaller_reduce],
    }
}
