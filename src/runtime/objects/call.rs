//! Calling objects.
//!
//! Every callable takes [`Args`], so there is no second path by tuple and dict. Format strings
//! and variadic C functions have no counterpart: `args!` stands for them.

use std::slice;

use crate::kernel::with_prepended;
use crate::objects::funcobject::Function;
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::stringlib::vec_with_capacity;
use crate::objects::typeobject::type_call;
use crate::prelude::*;
use crate::python::ceval;

/// The arguments of a call, laid out as for a vectorcall.
#[derive(Clone, Copy)]
pub struct Args<'a> {
    /// The positional arguments, followed by the value of each keyword.
    pub values: &'a [Object],
    /// Never more than there are values. They are strings, unless the callee takes any keywords.
    pub kwnames: Option<&'a Ref<Tuple>>,
}

impl<'a> Args<'a> {
    #[inline(always)]
    pub fn new(positional: &'a [Object]) -> Self {
        Self { values: positional, kwnames: None }
    }

    #[inline(always)]
    fn names(self) -> &'a [Object] {
        match self.kwnames {
            Some(names) => names,
            None => &[],
        }
    }

    #[inline(always)]
    pub fn has_keywords(self) -> bool {
        !self.names().is_empty()
    }

    #[inline(always)]
    pub fn positional(self) -> &'a [Object] {
        &self.values[..self.values.len() - self.names().len()]
    }

    #[inline]
    pub fn keywords(self) -> Keywords<'a> {
        Keywords { names: self.names(), values: &self.values[self.positional().len()..] }
    }

    /// Drops the first `count` positional arguments.
    #[inline]
    pub fn skip(self, count: usize) -> Self {
        Self { values: &self.values[count..], ..self }
    }
}

/// The keyword arguments of a call.
#[derive(Clone, Copy)]
pub struct Keywords<'a> {
    names: &'a [Object],
    values: &'a [Object],
}

impl<'a> Keywords<'a> {
    pub fn len(self) -> usize {
        self.names.len()
    }

    pub fn is_empty(self) -> bool {
        self.names.is_empty()
    }

    pub fn iter(self) -> impl Iterator<Item = (&'a Ref<Str>, &'a Object)> {
        self.items().filter_map(|(name, value)| Some((name.downcast()?, value)))
    }

    /// As [`iter`](Self::iter), for a callee that is declared with `any_keywords`.
    pub fn items(self) -> impl Iterator<Item = (&'a Object, &'a Object)> {
        self.names.iter().zip(self.values)
    }

    /// CPython: Python/getargs.c:2111 find_keyword
    pub fn get(self, name: &str) -> Option<&'a Object> {
        self.iter().find_map(|(key, value)| (**key == *name).then_some(value))
    }

    /// CPython: Objects/call.c:1014 _PyStack_AsDict
    pub fn to_dict(self) -> PyResult<Ref<Dict>> {
        let dict = Dict::with_capacity(self.len());
        self.items().try_for_each(|(name, value)| dict.set(name, value))?;
        Ok(dict)
    }
}

/// Arguments that own their values.
pub struct OwnedArgs {
    pub values: Vec<Object>,
    pub kwnames: Option<Ref<Tuple>>,
}

impl OwnedArgs {
    #[inline]
    pub fn as_args(&self) -> Args<'_> {
        Args { values: &self.values, kwnames: self.kwnames.as_ref() }
    }
}

/// CPython: Objects/call.c:1038 _PyStack_UnpackDict
pub fn unpack_dict(positional: &[Object], kwargs: &Dict) -> PyResult<OwnedArgs> {
    if !kwargs.has_only_string_keys() {
        return Err(type_error!("keywords must be strings"));
    }
    unpack_any_dict(positional, kwargs)
}

fn unpack_any_dict(positional: &[Object], kwargs: &Dict) -> PyResult<OwnedArgs> {
    let mut values = vec_with_capacity(positional.len() + kwargs.len())?;
    values.extend_from_slice(positional);
    let mut names = vec_with_capacity(kwargs.len())?;
    for (name, value) in kwargs.iter() {
        names.push(name);
        values.push(value);
    }
    Ok(OwnedArgs {
        values,
        kwnames: (!names.is_empty()).then(|| Tuple::try_new(names)).transpose()?,
    })
}

/// Whether CPython would hand the dict of keywords on as it is, to C code that does not check it.
#[cold]
fn takes_any_keywords(callable: &Object) -> bool {
    let Some(ty) = callable.downcast::<Type>() else {
        return callable.downcast::<BuiltinFunction>().is_some_and(|it| it.def.any_keywords);
    };
    let is_lenient = |base: &Ref<Type>| {
        base.builtin.is_some_and(|builtin| builtin.spec.any_keywords)
            && base.slots.tp_new.get() == ty.slots.tp_new.get()
            && base.slots.tp_init.get() == ty.slots.tp_init.get()
    };
    ty.ty().slots.tp_call.get().is_some_and(|call| call.is::<type_call>())
        && std::iter::successors(Some(ty.clone()), |ty| ty.base()).any(|base| is_lenient(&base))
}

/// For a module with a callable of its own name, suggests that one.
///
/// CPython: Objects/call.c:163 object_is_not_callable
#[cold]
fn not_callable(object: &Object) -> PyErr {
    let message = format!("'{:.200}' object is not callable", object.type_name());
    if let Some(module) = object.downcast_exact::<Module>()
        && let Ok(name) = module.name()
        && let Ok(Some(namesake)) = object.get_optional_attr(&name)
        && namesake.is_callable()
    {
        return type_error!("{message}. Did you mean: '{name}.{name}(...)'?");
    }
    type_error!("{message}")
}

impl Object {
    /// CPython: Objects/call.c:323 PyObject_Vectorcall
    pub fn vectorcall(&self, args: Args<'_>) -> PyResult<Object> {
        if let Some(function) = self.downcast::<Function>() {
            return ceval::call_function(function, args);
        }
        let shortcut = self.downcast_exact::<Type>().and_then(|ty| ty.slots.tp_vectorcall.get());
        let Some(call) = shortcut.or_else(|| self.ty().slots.tp_call.get()) else {
            return Err(not_callable(self));
        };
        check_recursion(" while calling a Python object")?;
        call(self, args)
    }

    /// Calls with positional arguments only.
    #[inline]
    pub fn call(&self, args: &[Object]) -> PyResult<Object> {
        self.vectorcall(Args::new(args))
    }

    /// CPython: Objects/call.c:333 _PyObject_Call
    pub fn call_with_dict(&self, args: &[Object], kwargs: Option<&Ref<Dict>>) -> PyResult<Object> {
        match kwargs {
            Some(kwargs) if !kwargs.has_only_string_keys() && takes_any_keywords(self) => {
                self.vectorcall(unpack_any_dict(args, kwargs)?.as_args())
            }
            Some(kwargs) if !kwargs.is_empty() && self.is_callable() => {
                self.vectorcall(unpack_dict(args, kwargs)?.as_args())
            }
            _ => self.call(args),
        }
    }

    /// CPython: Objects/call.c:829 _PyObject_VectorcallPrepend
    pub fn call_prepend(&self, first: &Object, args: Args<'_>) -> PyResult<Object> {
        if args.values.is_empty() {
            return self.call(slice::from_ref(first));
        }
        with_prepended(first, args.values, |values| self.vectorcall(Args { values, ..args }))
    }

    /// CPython: Objects/call.c:884 PyObject_VectorcallMethod
    pub fn call_method(&self, name: &Ref<Str>, args: &[Object]) -> PyResult<Object> {
        self.get_method(name)?.call(self, Args::new(args))
    }

    /// As [`Object::call_method`], where C builds the arguments from a format. The two differ in
    /// their complaint about an attribute that cannot be called.
    ///
    /// CPython: Objects/call.c:616 callmethod
    pub fn call_attribute(&self, name: &Ref<Str>, args: &[Object]) -> PyResult<Object> {
        let callable = self.get_attr(name)?;
        if !callable.is_callable() {
            let found = callable.type_name();
            return Err(type_error!("attribute of type '{found:.200}' is not callable"));
        }
        callable.call(args)
    }
}
