//! `partial` and its `Placeholder`.

use pyspec_runtime::objects::dictobject::set_managed_dict;
use pyspec_runtime::objects::genericaliasobject::class_getitem;
use pyspec_runtime::objects::object::{
    generic_get_attr, generic_get_dict, generic_set_attr, generic_set_dict, repr_enter,
};
use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::prelude::*;
use smallvec::SmallVec;

use super::{bind_as_method, require_callable};

/// CPython: Modules/_functoolsmodule.c:51 placeholderobject
#[derive(Trace)]
pub struct Placeholder;

pub(super) fn placeholder() -> &'static Object {
    constant!(Ref::new(Placeholder))
}

/// CPython: Modules/_functoolsmodule.c:63 placeholder_repr
#[slot]
fn placeholder_repr(_this: &Object) -> Ref<Str> {
    Str::new("Placeholder")
}

/// CPython: Modules/_functoolsmodule.c:69 placeholder_reduce
#[clinic(__reduce__(self, /))]
fn placeholder_reduce(this: &Object) -> Ref<Str> {
    placeholder_repr(this)
}

/// CPython: Modules/_functoolsmodule.c:89 placeholder_new
#[slot]
fn placeholder_new(_cls: &Object, args: Args<'_>) -> PyResult<Object> {
    if !args.values.is_empty() {
        return Err(type_error!("PlaceholderType takes no arguments"));
    }
    Ok(placeholder().clone())
}

/// The type of Placeholder, which leaves a positional argument of a partial open.
///
/// CPython: Modules/_functoolsmodule.c:128 placeholder_type_spec
#[builtin_type(Placeholder)]
pub static PLACEHOLDER_TYPE: BuiltinType = TypeSpec {
    name: "functools._PlaceholderType",
    basicsize: 16,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC,
    tp_repr: placeholder_repr,
    tp_new: placeholder_new,
    methods: [placeholder_reduce],
};

/// CPython: Modules/_functoolsmodule.c:136 partialobject
pub struct Partial {
    function: Field<Object>,
    args: Field<Ref<Tuple>>,
    keywords: Field<Ref<Dict>>,
    attributes: AttributePlace,
}

impl Trace for Partial {
    const ATTRIBUTE_PLACE: Option<fn(&Self) -> &AttributePlace> = Some(|this| &this.attributes);

    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.function.traverse(visit);
        self.args.traverse(visit);
        self.keywords.traverse(visit);
        self.attributes.traverse(visit);
    }

    /// `__setstate__` can close a cycle through the tuple, which cannot break it itself.
    ///
    /// CPython: Modules/_functoolsmodule.c:327 partial_clear
    fn clear_references(&self) {
        self.function.set(none());
        self.args.set(Tuple::empty());
    }
}

/// Puts `given` in the placeholders of `stored`, and whatever is left over at the end.
fn fill_placeholders(stored: &[Object], given: &[Object]) -> SmallVec<[Object; 8]> {
    let (mut given, mut all) = (given.iter(), SmallVec::new());
    for value in stored {
        let replacement = value.is_exact::<Placeholder>().then(|| given.next()).flatten();
        all.push(replacement.unwrap_or(value).clone());
    }
    all.extend(given.cloned());
    all
}

fn refuse_trailing_placeholder(args: &[Object]) -> PyResult<()> {
    if args.last().is_some_and(Object::is_exact::<Placeholder>) {
        return Err(type_error!("trailing Placeholders are not allowed"));
    }
    Ok(())
}

/// The `__dict__`, if anything has caused it to exist.
fn existing_dict(partial: &Ref<Partial>) -> Option<Ref<Dict>> {
    partial.as_object().managed()?.dict().get()
}

impl Partial {
    /// The stored keywords, overridden by those given.
    fn keywords_with(&self, given: Keywords<'_>) -> PyResult<Ref<Dict>> {
        let keywords = self.keywords.get().copy()?;
        given.items().try_for_each(|(name, value)| keywords.set(name, value))?;
        Ok(keywords)
    }
}

/// A partial of a partial is flattened, unless the inner one has a `__dict__`.
///
/// CPython: Modules/_functoolsmodule.c:168 partial_new
#[slot]
fn partial_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Partial>> {
    let ([function, given @ ..], keywords) = (args.positional(), args.keywords()) else {
        return Err(type_error!("type 'partial' takes at least one argument"));
    };
    require_callable(function)?;
    refuse_trailing_placeholder(given)?;
    if keywords.items().any(|(_, value)| value.is_exact::<Placeholder>()) {
        return Err(type_error!("Placeholder cannot be passed as a keyword argument"));
    }
    let (function, args, keywords) = match function.downcast::<Partial>() {
        Some(inner) if existing_dict(inner).is_none() => {
            let args = Tuple::new(fill_placeholders(&inner.args.get(), given));
            (inner.function.get(), args, inner.keywords_with(keywords)?)
        }
        _ => (function.clone(), Tuple::from_slice(given), keywords.to_dict()?),
    };
    Ok(Ref::with_type(
        cls,
        Partial {
            function: function.into(),
            args: args.into(),
            keywords: keywords.into(),
            attributes: AttributePlace::default(),
        },
    ))
}

/// CPython: Modules/_functoolsmodule.c:386 partial_vectorcall
#[slot]
fn partial_call(this: &Partial, args: Args<'_>) -> PyResult<Object> {
    let (stored, given) = (this.args.get(), args.positional());
    let open = stored.iter().filter(|value| value.is_exact::<Placeholder>()).count();
    if given.len() < open {
        return Err(type_error!(
            "missing positional arguments in 'partial' call; expected at least {open}, got {}",
            given.len()
        ));
    }
    if this.keywords.get().is_empty() {
        if let ([only], 0) = (&stored[..], open) {
            return this.function.get().call_prepend(only, args);
        }
        let values = &fill_placeholders(&stored, args.values);
        return this.function.get().vectorcall(Args { values, ..args });
    }
    let keywords = this.keywords_with(args.keywords())?;
    this.function.get().call_with_dict(&fill_placeholders(&stored, given), Some(&keywords))
}

/// CPython: Modules/_functoolsmodule.c:610 partial_repr
#[slot]
fn partial_repr(this: &Ref<Partial>) -> PyResult<Ref<Str>> {
    let Some(_guard) = repr_enter(this.as_object()) else { return Ok(Str::new("...")) };
    let (function, args, keywords) = (this.function.get(), this.args.get(), this.keywords.get());
    let mut shown = StrWriter::new();
    for value in args.iter() {
        shown.push_str(", ");
        shown.push_string(&value.repr()?);
    }
    for (name, value) in keywords.iter() {
        let (name, value) = (name.str()?, value.repr()?);
        shown.push_string(&str_format!(", {name}={value}"));
    }
    let (module, name) = (this.ty().module_name()?.str()?, this.ty().qualname());
    let (function, shown) = (function.repr()?, shown.try_finish()?);
    try_format!("{module}.{name}({function}{shown})")
}

/// CPython: Modules/_functoolsmodule.c:697 partial_reduce
#[clinic(__reduce__(self, /))]
fn partial_reduce(this: &Ref<Partial>) -> Object {
    let state = (this.function.get(), this.args.get(), this.keywords.get(), existing_dict(this));
    (this.ty(), (this.function.get(),), state).into()
}

/// CPython: Modules/_functoolsmodule.c:706 partial_setstate
#[clinic(__setstate__(self, object, /))]
fn partial_setstate(this: &Ref<Partial>, state: &Object) -> PyResult<()> {
    let invalid = || type_error!("invalid partial state");
    let Some([function, args, keywords, dict]) = state.downcast::<Tuple>().map(|state| &state[..])
    else {
        return Err(invalid());
    };
    let is_optional_dict = |value: &Object| value.is_none() || value.is_instance::<Dict>();
    if !function.is_callable() || !is_optional_dict(keywords) || !is_optional_dict(dict) {
        return Err(invalid());
    }
    refuse_trailing_placeholder(args.downcast::<Tuple>().ok_or_else(invalid)?)?;

    let args = sequence::tuple(args)?;
    let keywords = match keywords.downcast::<Dict>() {
        Some(keywords) if keywords.is_exact() => keywords.clone(),
        Some(keywords) => keywords.copy()?,
        None => Dict::new(),
    };
    this.function.set(function.clone());
    this.args.set(args);
    this.keywords.set(keywords);
    set_managed_dict(this.as_object(), dict.downcast().cloned());
    Ok(())
}

/// A callable that calls `func` with these arguments, followed by its own.
///
/// CPython: Modules/_functoolsmodule.c:797 partial_type_spec
#[builtin_type(Partial)]
pub static PARTIAL_TYPE: BuiltinType = TypeSpec {
    name: "functools.partial",
    signature: "(func, /, *args, **keywords)",
    basicsize: 80,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | BASETYPE | HAVE_VECTORCALL,
    any_keywords: true,
    has_dict: true,
    has_weaklist: true,
    dictoffset: 40,
    weaklistoffset: 48,
    tp_repr: partial_repr,
    tp_call: partial_call,
    tp_getattro: generic_get_attr,
    tp_setattro: generic_set_attr,
    tp_descr_get: bind_as_method,
    tp_new: partial_new,
    methods: [partial_reduce, partial_setstate, class_getitem],
    members: [
        readonly("func", function, "What is called."),
        readonly("args", args, "The positional arguments that come first."),
        readonly("keywords", keywords, "The keyword arguments to start from."),
    ],
    getset: [("__dict__", generic_get_dict, generic_set_dict)],
};
