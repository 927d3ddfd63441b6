//! `ast.AST`, whose methods work from the `_fields` and `_attributes` of a subclass.

use pyspec_parser::ast::ExprContext;

use super::classes::init_types;
use super::convert::ToObject;
use super::nodes::Node;
use crate::objects::genericaliasobject::GenericAlias;
use crate::objects::object::{
    attribute_name, generic_get_attr, generic_get_dict, generic_set_attr, generic_set_dict,
    repr_enter,
};
use crate::objects::setobject::Set;
use crate::objects::unionobject::Union;
use crate::prelude::*;
use crate::python::_warnings;
use crate::python::getargs::plural;

/// All that a node has is in its `__dict__`.
#[derive(Trace)]
pub struct AstNode;

/// The items of a sequence, fetched by index as they are needed.
fn items(names: &Object) -> PyResult<impl Iterator<Item = PyResult<Object>>> {
    Ok((0..sequence::size(names)?).map(|index| sequence::get_item(names, index as isize)))
}

fn deprecated(message: std::fmt::Arguments<'_>) -> PyResult<()> {
    _warnings::warn(&exc::DeprecationWarning, 1, message)
}

#[slot]
fn ast_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<AstNode> {
    Ref::with_type(cls, AstNode)
}

/// CPython: Python/Python-ast.c:5161 ast_type_init
#[slot]
fn ast_init(this: &Object, args: Args<'_>) -> PyResult<()> {
    let fields = this.ty().as_object().get_attr(id!(_fields))?;
    let count = sequence::size(&fields)?;
    let remaining = Set::from_iterable(&fields)?;
    if args.positional().len() > count {
        let (name, s) = (this.ty().short_name(), plural(count));
        return Err(type_error!(
            "{name:.400} constructor takes at most {count} positional argument{s}"
        ));
    }
    for (index, value) in (0..).zip(args.positional()) {
        let name = sequence::get_item(&fields, index)?;
        this.set_attr(attribute_name(&name)?, value)?;
        remaining.discard(&name)?;
    }
    for (name, value) in args.keywords().items() {
        check_keyword(this, name, &fields, &remaining)?;
        this.set_attr(attribute_name(name)?, value)?;
    }
    if !remaining.is_empty()
        && let Some(field_types) = this.ty().as_object().get_optional_attr(id!(_field_types))?
    {
        let field_types = field_types.downcast::<Dict>().ok_or_else(PyErr::bad_internal_call)?;
        for name in remaining.iter() {
            fill_omitted(this, &name, field_types.get(&name)?)?;
        }
    }
    Ok(())
}

fn check_keyword(this: &Object, name: &Object, fields: &Object, remaining: &Set) -> PyResult<()> {
    let class = this.type_name();
    if sequence::contains(fields, name)? {
        if !remaining.discard(name)? {
            return Err(type_error!(
                "{class:.400} got multiple values for argument {}",
                name.repr()?
            ));
        }
    } else if !sequence::contains(&this.ty().as_object().get_attr(id!(_attributes))?, name)? {
        deprecated(format_args!(
            "{class:.400}.__init__ got an unexpected keyword argument {}. Support for arbitrary \
             keyword arguments is deprecated and will be removed in Python 3.15.",
            name.repr()?
        ))?;
    }
    Ok(())
}

/// A list defaults to an empty one and a context to `Load`. An optional field needs nothing,
/// since its class has the `None`.
fn fill_omitted(this: &Object, name: &Object, field_type: Option<Object>) -> PyResult<()> {
    const LATER: &str = "This will become an error in Python 3.15.";
    init_types()?;
    let class = this.type_name();
    let default = match field_type {
        None => {
            let name = name.repr()?;
            return deprecated(format_args!(
                "Field {name} is missing from {class:.400}._field_types. {LATER}"
            ));
        }
        Some(ty) if ty.is_instance::<Union>() => return Ok(()),
        Some(ty) if ty.is_exact::<GenericAlias>() => List::new(Vec::new()).into(),
        Some(ty) if ty.is(ExprContext::sort().ty()) => ExprContext::Load.to_object()?,
        Some(_) => {
            let name = name.repr()?;
            return deprecated(format_args!(
                "{class:.400}.__init__ missing 1 required positional argument: {name}. {LATER}"
            ));
        }
    };
    this.set_attr(attribute_name(name)?, &default)
}

/// CPython: Python/Python-ast.c:5356 ast_type_reduce
#[clinic(__reduce__(self))]
fn ast_reduce(this: &Object) -> PyResult<Object> {
    let Some(state) = this.get_optional_attr(id!(__dict__))? else {
        return Ok((this.ty(), Tuple::empty()).into());
    };
    // Passing `None` for each field keeps `__init__` from warning, and the state then replaces it.
    let mut placeholders = Vec::new();
    if let Some(fields) = this.ty().as_object().get_optional_attr(id!(_fields))? {
        for name in items(&fields)? {
            if !state.downcast::<Dict>().ok_or_else(PyErr::bad_internal_call)?.contains(&name?)? {
                break;
            }
            placeholders.push(none());
        }
    }
    Ok((this.ty(), Tuple::new(placeholders), state).into())
}

/// Checks that each change names a field or an attribute, and that no required field is left
/// without a value.
///
/// CPython: Python/Python-ast.c:5455 ast_type_replace_check
fn check_replacement(
    this: &Object,
    state: Option<&Ref<Dict>>,
    [fields, attributes]: &[Object; 2],
    changes: Keywords<'_>,
) -> PyResult<()> {
    let (class, expected) = (this.type_name(), Set::from_iterable(fields)?);
    expected.update(attributes)?;
    for (name, _) in changes.items() {
        if !expected.discard(name)? {
            let name = name.repr()?;
            return Err(type_error!(
                "{class:.400}.__replace__ got an unexpected keyword argument {name}."
            ));
        }
    }
    if let Some(state) = state {
        state.iter().try_for_each(|(name, _)| expected.discard(&name).map(drop))?;
        attributes.iterate()?.try_for_each(|name| expected.discard(&name?).map(drop))?;
    }
    let field_types = this.ty().as_object().get_optional_attr(id!(_field_types))?;
    if let Some(field_types) = field_types.as_ref().and_then(Object::downcast::<Dict>) {
        for (name, _) in field_types.iter().filter(|(_, ty)| ty.is_instance::<Union>()) {
            expected.discard(&name)?;
        }
    }
    if expected.is_empty() {
        return Ok(());
    }
    let names =
        List::new(expected.iter().map(|name| Ok(name.repr()?.into())).collect::<PyResult<_>>()?);
    names.sort()?;
    let (count, names) = (names.len(), Str::new(", ").join(&names.to_vec())?);
    Err(type_error!(
        "{class:.400}.__replace__ missing {count} keyword argument{}: {names}.",
        plural(count)
    ))
}

/// Makes a node like this one, but for the fields and attributes that are given.
///
/// CPython: Python/Python-ast.c:5667 ast_type_replace
#[clinic(__replace__(self, ..), varargs, any_keywords, signature = "($self, /, **fields)")]
fn ast_replace(this: &Object, args: Args<'_>) -> PyResult<Object> {
    if !args.positional().is_empty() {
        return Err(type_error!("__replace__() takes no positional arguments"));
    }
    let class = this.ty().into_object();
    let listed = |name| {
        Ok::<_, PyErr>(class.get_optional_attr(name)?.unwrap_or_else(|| Tuple::empty().into()))
    };
    let names = [listed(id!(_fields))?, listed(id!(_attributes))?];
    let state = this.get_optional_attr(id!(__dict__))?;
    let state = state.as_ref().and_then(Object::downcast::<Dict>);
    check_replacement(this, state, &names, args.keywords())?;
    let payload = Dict::new();
    if let Some(state) = state {
        for name in items(&names[0])?.chain(items(&names[1])?) {
            let name = name?;
            if let Some(value) = state.get(&name)? {
                payload.set(name, value)?;
            }
        }
    }
    args.keywords().items().try_for_each(|(name, value)| payload.set(name, value))?;
    class.call_with_dict(&[], Some(&payload))
}

fn repr_item(item: &Object, depth: usize) -> PyResult<Ref<Str>> {
    if item.is_instance::<AstNode>() { repr_node(item, depth - 1) } else { item.repr() }
}

/// Shows only the first item and the last.
///
/// CPython: Python/Python-ast.c:5758 ast_repr_list
fn repr_list(list: &Object, depth: usize) -> PyResult<Ref<Str>> {
    let (open, close) = if list.is_instance::<List>() { ('[', ']') } else { ('(', ')') };
    match sequence::size(list)? {
        0 => list.repr(),
        1 => try_format!("{open}{}{close}", repr_item(&sequence::get_item(list, 0)?, depth)?),
        length => {
            let (first, last) =
                (sequence::get_item(list, 0)?, sequence::get_item(list, length as isize - 1)?);
            let (first, last) = (repr_item(&first, depth)?, repr_item(&last, depth)?);
            try_format!("{open}{first}, {}{last}{close}", if length > 2 { "..., " } else { "" })
        }
    }
}

/// CPython: Python/Python-ast.c:5845 ast_repr_max_depth
fn repr_node(node: &Object, depth: usize) -> PyResult<Ref<Str>> {
    let class = node.type_name();
    let Some(_guard) = repr_enter(node).filter(|_| depth > 0) else {
        return try_format!("{class}(...)");
    };
    let (fields, mut parts) = (node.ty().as_object().get_attr(id!(_fields))?, Vec::new());
    for name in items(&fields)? {
        let name = name?;
        let value = node.get_attr(attribute_name(&name)?)?;
        let is_sequence = value.is_instance::<List>() || value.is_instance::<Tuple>();
        let shown = if is_sequence { repr_list(&value, depth)? } else { repr_item(&value, depth)? };
        parts.push(str_format!("{}={shown}", name.str()?).into());
    }
    try_format!("{class}({})", Str::new(", ").join(&parts)?)
}

/// CPython: Python/Python-ast.c:5968 ast_repr
#[slot]
fn ast_repr(this: &Object) -> PyResult<Ref<Str>> {
    repr_node(this, 3)
}

/// CPython: Python/Python-ast.c:6145 add_ast_fields
fn add_ast_fields(_ty: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    let names = [id!(_fields), id!(__match_args__), id!(_attributes)];
    names.into_iter().try_for_each(|name| dict.set(name, Tuple::empty()))
}

/// CPython: Python/Python-ast.c:5990 AST_type_spec
#[builtin_type(AstNode)]
pub static AST_TYPE: BuiltinType = TypeSpec {
    name: "ast.AST",
    basicsize: 24,
    flags: HEAPTYPE | BASETYPE | HAVE_GC,
    any_keywords: true,
    has_dict: true,
    tp_repr: ast_repr,
    tp_getattro: generic_get_attr,
    tp_setattro: generic_set_attr,
    tp_init: ast_init,
    tp_new: ast_new,
    methods: [ast_reduce, ast_replace],
    getset: [("__dict__", generic_get_dict, generic_set_dict)],
    populate: add_ast_fields,
};
