//! Finding and replacing the type variables of a generic alias or a union.
//!
//! A type variable is anything with a `__typing_subst__`, and is told from others by identity.
//! A class is never looked into, even if it is generic.

use super::GenericAlias;
use crate::prelude::*;

/// The type variables among some arguments, which are found on first use.
#[derive(Trace, Default)]
pub struct Parameters {
    known: Field<Option<Ref<Tuple>>>,
}

impl Parameters {
    pub fn of(&self, args: &Tuple) -> PyResult<Ref<Tuple>> {
        if let Some(known) = self.known.get() {
            return Ok(known);
        }
        let parameters = make_parameters(args)?;
        self.known.set(Some(parameters.clone()));
        Ok(parameters)
    }

    /// The arguments of `alias[item]`.
    pub fn substitute(&self, alias: &Object, args: &Tuple, item: &Object) -> PyResult<Ref<Tuple>> {
        let parameters = self.of(args)?;
        if parameters.is_empty() {
            return Err(type_error!("{} is not a generic class", alias.repr()?));
        }
        subs_parameters(alias, args, &parameters, item)
    }
}

/// The items of a tuple or list that stands among the arguments.
fn nested(argument: &Object) -> PyResult<Option<Ref<Tuple>>> {
    if argument.is_instance::<List>() {
        return sequence::tuple(argument).map(Some);
    }
    Ok(argument.downcast().cloned())
}

/// A subscript as a tuple.
fn as_tuple(item: &Object) -> Ref<Tuple> {
    item.downcast().cloned().unwrap_or_else(|| Tuple::new([item.clone()]))
}

/// CPython: Objects/genericaliasobject.c:186 _Py_make_parameters
fn make_parameters(args: &[Object]) -> PyResult<Ref<Tuple>> {
    check_recursion(" in __parameter__ calculation")?;
    let mut parameters = Vec::<Object>::new();
    for argument in args.iter().filter(|it| !it.is_instance::<Type>()) {
        let found = if argument.has_attr(id!(__typing_subst__))? {
            Some(Tuple::new([argument.clone()]))
        } else if let Some(own) = argument.get_optional_attr(id!(__parameters__))? {
            own.into_downcast().ok()
        } else {
            nested(argument)?.map(|items| make_parameters(&items)).transpose()?
        };
        for parameter in found.iter().flat_map(|found| found.iter()) {
            if !parameters.iter().any(|known| known.is(parameter)) {
                parameters.push(parameter.clone());
            }
        }
    }
    Ok(Tuple::new(parameters))
}

/// A value for each type variable.
struct Bindings<'a> {
    parameters: &'a [Object],
    values: Ref<Tuple>,
}

impl Bindings<'_> {
    fn get(&self, parameter: &Object) -> Option<&Object> {
        self.values.get(self.parameters.iter().position(|known| known.is(parameter))?)
    }

    /// Subscripts an argument that is itself generic.
    ///
    /// CPython: Objects/genericaliasobject.c:277 subs_tvars
    fn subs_tvars(&self, argument: &Object) -> PyResult<Object> {
        let own = argument.get_optional_attr(id!(__parameters__))?;
        let own = own.and_then(|own| own.into_downcast::<Tuple>().ok());
        let Some(own) = own.filter(|own| !own.is_empty()) else { return Ok(argument.clone()) };
        let mut values = Vec::new();
        for parameter in own.iter() {
            // Of the kinds of type variable, only a `TypeVarTuple` is iterable.
            let is_variadic = parameter.ty().slots.tp_iter.get().is_some();
            match self.get(parameter) {
                Some(value) if is_variadic => values.extend_from_slice(&as_tuple(value)),
                value => values.push(value.unwrap_or(parameter).clone()),
            }
        }
        argument.get_item(Tuple::new(values).as_object())
    }

    /// Appends what takes the place of one argument.
    fn substitute(&self, argument: &Object, results: &mut Vec<Object>) -> PyResult<()> {
        let is_unpacked = is_unpacked_typevartuple(argument)?;
        let result = match argument.get_optional_attr(id!(__typing_subst__))? {
            Some(subst) => subst.call(args![self.get(argument).unwrap_or(argument)])?,
            None => self.subs_tvars(argument)?,
        };
        match result.downcast::<Tuple>() {
            _ if !is_unpacked => results.push(result),
            Some(items) => results.extend_from_slice(items),
            None => {
                return Err(type_error!(
                    "expected __typing_subst__ of {} objects to return a tuple, not {}",
                    argument.ty().fully_qualified_name()?,
                    result.ty().fully_qualified_name()?
                ));
            }
        }
        Ok(())
    }
}

/// CPython: Objects/genericaliasobject.c:326 _is_unpacked_typevartuple
fn is_unpacked_typevartuple(argument: &Object) -> PyResult<bool> {
    let flag = argument.get_optional_attr(id!(__typing_is_unpacked_typevartuple__))?;
    flag.map_or(Ok(false), |flag| flag.is_true())
}

/// CPython: Objects/genericaliasobject.c:341 _unpacked_tuple_args
fn unpacked_tuple_args(argument: &Object) -> PyResult<Option<Ref<Tuple>>> {
    if argument.is_instance::<Type>() {
        return Ok(None);
    }
    if let Some(args) = argument.downcast::<GenericAlias>().and_then(|it| it.unpacked_tuple_args())
    {
        return Ok(Some(args));
    }
    let args = argument.get_optional_attr(id!(__typing_unpacked_tuple_args__))?;
    Ok(args.and_then(|args| args.into_downcast().ok()))
}

/// Spreads each `*tuple[X, Y]` of a subscript, unless it is of any length.
///
/// CPython: Objects/genericaliasobject.c:365 _unpack_args
fn unpack_args(item: &Object) -> PyResult<Ref<Tuple>> {
    let mut unpacked = Vec::new();
    for argument in as_tuple(item).iter() {
        match unpacked_tuple_args(argument)? {
            Some(args) if !args.last().is_some_and(|last| last.is(&ellipsis())) => {
                unpacked.extend_from_slice(&args);
            }
            _ => unpacked.push(argument.clone()),
        }
    }
    Ok(Tuple::new(unpacked))
}

/// Lets each type variable rearrange the subscript, after which each must have one value.
fn bind<'a>(alias: &Object, parameters: &'a [Object], item: &Object) -> PyResult<Bindings<'a>> {
    let mut values = unpack_args(item)?;
    for parameter in parameters {
        let prepare = parameter.get_optional_attr(id!(__typing_prepare_subst__))?;
        if let Some(prepare) = prepare.filter(|prepare| !prepare.is_none()) {
            values = as_tuple(&prepare.call(args![alias, values])?);
        }
    }
    let (actual, expected) = (values.len(), parameters.len());
    if actual != expected {
        let (amount, alias) = (if actual > expected { "many" } else { "few" }, alias.repr()?);
        return Err(type_error!(
            "Too {amount} arguments for {alias}; actual {actual}, expected {expected}"
        ));
    }
    Ok(Bindings { parameters, values })
}

/// CPython: Objects/genericaliasobject.c:407 _Py_subs_parameters
fn subs_parameters(
    alias: &Object,
    args: &[Object],
    parameters: &[Object],
    item: &Object,
) -> PyResult<Ref<Tuple>> {
    check_recursion(" in __parameter__ substitution")?;
    let bindings = bind(alias, parameters, item)?;
    let mut results = Vec::new();
    for argument in args {
        if argument.is_instance::<Type>() {
            results.push(argument.clone());
        } else if let Some(items) = nested(argument)? {
            let items = subs_parameters(alias, &items, parameters, bindings.values.as_object())?;
            let is_list = argument.is_instance::<List>();
            results.push(if is_list { List::new(items.to_vec()).into() } else { items.into() });
        } else {
            bindings.substitute(argument, &mut results)?;
        }
    }
    Ok(Tuple::new(results))
}
