//! What a `class` statement does.

use crate::objects::cellobject::CellObject;
use crate::objects::funcobject::Function;
use crate::objects::typeobject::{TYPE_TYPE, calculate_metaclass};
use crate::prelude::*;
use crate::python::ceval;

/// Replaces each base that is not a class by its `__mro_entries__`. If none has any, the result
/// is the same tuple.
///
/// CPython: Python/bltinmodule.c:29 update_bases
fn update_bases(bases: &Ref<Tuple>) -> PyResult<Ref<Tuple>> {
    let (mut updated, mut has_changed) = (Vec::with_capacity(bases.len()), false);
    for base in bases.iter() {
        if !base.is_instance::<Type>()
            && let Some(mro_entries) = base.get_optional_attr(id!(__mro_entries__))?
        {
            let entries = mro_entries.call(args![bases])?;
            if !entries.is_instance::<Tuple>() {
                return Err(type_error!("__mro_entries__ must return a tuple"));
            }
            updated.extend_from_slice(&sequence::tuple(&entries)?);
            has_changed = true;
        } else {
            updated.push(base.clone());
        }
    }
    Ok(if has_changed { Tuple::new(updated) } else { bases.clone() })
}

/// The most derived of the given metaclass and those of the bases. One that is not a class at
/// all is used as it is.
fn choose_metaclass(given: Option<Object>, bases: &[Object]) -> PyResult<Object> {
    let start = match given.map(Object::into_downcast::<Type>) {
        Some(Err(callable)) => return Ok(callable),
        Some(Ok(class)) => class,
        None => bases.first().map_or_else(|| TYPE_TYPE.get().clone(), Object::ty),
    };
    Ok(calculate_metaclass(&start, bases)?.into())
}

fn prepare_namespace(
    metaclass: &Object,
    args: &[Object],
    keywords: Option<&Ref<Dict>>,
) -> PyResult<Object> {
    let namespace = match metaclass.get_optional_attr(id!(__prepare__))? {
        Some(prepare) => prepare.call_with_dict(args, keywords)?,
        None => Dict::new().into(),
    };
    if !mapping::check(&namespace) {
        let owner = metaclass.downcast::<Type>().map_or("<metaclass>".into(), |class| class.name());
        let found = namespace.type_name();
        return Err(type_error!(
            "{owner:.200}.__prepare__() must return a mapping, not {found:.200}"
        ));
    }
    Ok(namespace)
}

/// Makes sure that the methods' `__class__` is the class that has been made.
fn check_class_cell(cell: &CellObject, name: &Object, class: &Object) -> PyResult<()> {
    match cell.contents.get() {
        Some(stored) if stored.is(class) => Ok(()),
        Some(stored) => {
            let (stored, name, class) = (stored.repr()?, name.repr()?, class.repr()?);
            Err(type_error!("__class__ set to {stored:.200} defining {name:.200} as {class:.200}"))
        }
        None => {
            let (name, class) = (name.repr()?, class.repr()?);
            Err(error!(
                RuntimeError,
                "__class__ not set defining {name:.200} as {class:.200}. \
                 Was __classcell__ propagated to type.__new__?"
            ))
        }
    }
}

/// __build_class__(func, name, /, *bases, [metaclass], **kwds) -> class
///
/// Runs the body of a `class` statement, and gives what it defines to the metaclass.
///
/// CPython: Python/bltinmodule.c:102 builtin___build_class__
#[clinic(__build_class__(..))]
pub fn builtin_build_class(args: Args<'_>) -> PyResult<Object> {
    let [body, name, given_bases @ ..] = args.positional() else {
        return Err(type_error!("__build_class__: not enough arguments"));
    };
    let Some(body) = body.downcast::<Function>() else {
        return Err(type_error!("__build_class__: func must be a function"));
    };
    if !name.is_instance::<Str>() {
        return Err(type_error!("__build_class__: name is not a string"));
    }
    let original_bases = Tuple::from_slice(given_bases);
    let bases = update_bases(&original_bases)?;

    let keywords = args.has_keywords().then(|| args.keywords().to_dict()).transpose()?;
    let given = keywords.as_ref().map(|it| it.pop(id!(metaclass).as_object())).transpose()?;
    let metaclass = choose_metaclass(given.flatten(), &bases)?;
    let namespace = prepare_namespace(&metaclass, args![name, &bases], keywords.as_ref())?;

    // The body returns its `__class__` cell, if any method needs one.
    let cell = ceval::eval_vector(body, Some(&namespace), Args::new(&[]))?;
    if !bases.is(&original_bases) {
        namespace.set_item(id!(__orig_bases__).as_object(), original_bases.as_object())?;
    }
    let class = metaclass.call_with_dict(args![name, bases, &namespace], keywords.as_ref())?;
    if let Some(cell) = cell.downcast::<CellObject>().filter(|_| class.is_instance::<Type>()) {
        check_class_cell(cell, name, &class)?;
    }
    Ok(class)
}
