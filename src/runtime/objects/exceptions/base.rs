//! `BaseException`: the payload and the behaviour that every exception has.

use crate::objects::object::{attribute_name, generic_get_dict, generic_set_dict};
use crate::prelude::*;
use crate::python::getargs::check_no_keywords;
use crate::python::traceback::Traceback;

/// The payload of every exception.
///
/// CPython: Include/cpython/pyerrors.h:13 PyBaseExceptionObject
pub struct BaseException {
    pub args: Field<Ref<Tuple>>,
    pub traceback: Field<Option<Ref<Traceback>>>,
    pub cause: Field<Option<Ref<BaseException>>>,
    pub context: Field<Option<Ref<BaseException>>>,
    pub suppress_context: Cell<bool>,
    /// The span of a Unicode error. It is here because a fixed field cannot hold an integer.
    pub(super) start: Cell<isize>,
    pub(super) end: Cell<isize>,
}

impl Trace for BaseException {
    /// CPython: Objects/exceptions.c:158 BaseException_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.args.traverse(visit);
        self.traceback.traverse(visit);
        self.cause.traverse(visit);
        self.context.traverse(visit);
    }

    /// A tuple cannot be cleared, so a cycle through `args` has to be broken here.
    ///
    /// CPython: Objects/exceptions.c:133 BaseException_clear
    fn clear_references(&self) {
        self.args.set(Tuple::empty());
        self.traceback.set(None);
        self.cause.set(None);
        self.context.set(None);
    }
}

impl BaseException {
    /// Makes an instance of `cls` without running any `__init__`.
    pub fn new(cls: &Ref<Type>, args: Ref<Tuple>) -> Ref<Self> {
        let payload = Self {
            args: Field::new(args),
            traceback: Field::new(None),
            context: Field::new(None),
            cause: Field::new(None),
            suppress_context: Cell::new(false),
            start: Cell::new(0),
            end: Cell::new(0),
        };
        Ref::with_type(cls, payload)
    }

    /// Also sets `__suppress_context__`.
    ///
    /// CPython: Objects/exceptions.c:551 PyException_SetCause
    pub fn set_cause(&self, cause: Option<Ref<BaseException>>) {
        self.suppress_context.set(true);
        self.cause.set(cause);
    }

    /// CPython: Objects/exceptions.c:530 PyException_SetTraceback
    pub fn set_traceback(&self, traceback: &Object) -> PyResult<()> {
        if !traceback.is_none() && !traceback.is_instance::<Traceback>() {
            return Err(type_error!("__traceback__ must be a traceback or None"));
        }
        self.traceback.set(traceback.downcast().cloned());
        Ok(())
    }

    /// Keeps the tuple that `__new__` made if it already holds these very objects.
    pub(super) fn set_args(&self, args: &[Object]) {
        let current = self.args.get();
        if current.len() != args.len() || !current.iter().zip(args).all(|(a, b)| a.is(b)) {
            self.args.set(Tuple::from_slice(args));
        }
    }
}

impl Ref<BaseException> {
    /// CPython: Objects/exceptions.c:4574 _PyException_AddNote
    pub fn add_note(&self, note: &Ref<Str>) -> PyResult<()> {
        base_exception_add_note(self.as_object(), note)
    }

    /// A fixed field, for an exception that is known to be of the type that declares it.
    pub(super) fn field(&self, index: usize) -> &Field<Option<Object>> {
        &self.as_object().fields()[index]
    }

    /// The `__dict__`, if one has been made.
    pub(super) fn existing_dict(&self) -> Option<Ref<Dict>> {
        self.as_object().managed()?.dict().get()
    }

    /// The result of `__reduce__`.
    pub(super) fn reduction(&self, args: Ref<Tuple>, state: Option<Ref<Dict>>) -> Object {
        match state {
            Some(state) => (self.ty(), args, state).into(),
            None => (self.ty(), args).into(),
        }
    }
}

/// CPython: Objects/exceptions.c:60 BaseException_new
#[slot]
pub(super) fn base_exception_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<BaseException>> {
    Ok(BaseException::new(cls, Tuple::try_new(args.positional().iter().cloned())?))
}

/// CPython: Objects/exceptions.c:88 BaseException_init
#[slot]
pub(super) fn base_exception_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    if args.has_keywords() {
        return check_no_keywords(&this.ty().name(), args);
    }
    this.set_args(args.positional());
    Ok(())
}

/// CPython: Objects/exceptions.c:100 BaseException_vectorcall
#[slot]
pub(super) fn base_exception_vectorcall(
    cls: &Ref<Type>,
    args: Args<'_>,
) -> PyResult<Ref<BaseException>> {
    if args.has_keywords() {
        check_no_keywords(&cls.name(), args)?;
    }
    base_exception_new(cls, args)
}

/// CPython: Objects/exceptions.c:171 BaseException_str
#[slot]
pub(super) fn base_exception_str(this: &BaseException) -> PyResult<Ref<Str>> {
    let args = this.args.get();
    match &args[..] {
        [] => Ok(Str::empty()),
        [only] => only.str(),
        _ => args.as_object().str(),
    }
}

/// CPython: Objects/exceptions.c:193 BaseException_repr
#[slot]
fn base_exception_repr(this: &Ref<BaseException>) -> PyResult<Ref<Str>> {
    let (name, args) = (last_name(&this.ty()), this.args.get());
    Ok(match &args[..] {
        [only] => str_format!("{name}({})", only.repr()?),
        _ => str_format!("{name}{}", args.as_object().repr()?),
    })
}

/// What follows the last dot of `tp_name`, even in a class that was given a dotted name.
///
/// CPython: Objects/typeobject.c:1443 _PyType_Name
pub(super) fn last_name(ty: &Type) -> String {
    ty.name().rsplit('.').next().unwrap_or_default().to_owned()
}

/// CPython: Objects/exceptions.c:220 BaseException___reduce___impl
#[clinic(__reduce__(self))]
fn base_exception_reduce(this: &Ref<BaseException>) -> Object {
    this.reduction(this.args.get(), this.existing_dict())
}

/// CPython: Objects/exceptions.c:243 BaseException___setstate___impl
#[clinic(__setstate__(self, state, /))]
fn base_exception_setstate(this: &Object, state: &Object) -> PyResult<()> {
    if state.is_none() {
        return Ok(());
    }
    let state = state.downcast::<Dict>().ok_or_else(|| type_error!("state is not a dictionary"))?;
    state.iter().try_for_each(|(name, value)| this.set_attr(attribute_name(&name)?, &value))
}

/// Stores `tb` as the `__traceback__`, and gives back the exception itself.
///
/// CPython: Objects/exceptions.c:279 BaseException_with_traceback_impl
#[clinic(with_traceback(self, tb, /))]
fn base_exception_with_traceback(this: &Ref<BaseException>, tb: &Object) -> PyResult<Object> {
    this.set_traceback(tb)?;
    Ok(this.to_object())
}

/// Appends a line of text to `__notes__`, which is shown after the message.
///
/// CPython: Objects/exceptions.c:298 BaseException_add_note_impl
#[clinic(add_note(self, note, /))]
fn base_exception_add_note(this: &Object, note: &Ref<Str>) -> PyResult<()> {
    let notes = match this.get_optional_attr(id!(__notes__))? {
        Some(notes) => notes
            .into_downcast::<List>()
            .map_err(|_| type_error!("Cannot add note: __notes__ is not a list"))?,
        None => {
            let notes = List::new(Vec::new());
            this.set_attr(id!(__notes__), notes.as_object())?;
            notes
        }
    };
    notes.append(note.to_object());
    Ok(())
}

fn refuse_deletion<'a>(name: &str, value: Option<&'a Object>) -> PyResult<&'a Object> {
    value.ok_or_else(|| type_error!("{name} may not be deleted"))
}

/// Checks a value for `__context__` or `__cause__`.
fn exception_or_none(role: &str, value: &Object) -> PyResult<Option<Ref<BaseException>>> {
    if !value.is_none() && !value.is_instance::<BaseException>() {
        return Err(type_error!("exception {role} must be None or derive from BaseException"));
    }
    Ok(value.downcast().cloned())
}

/// CPython: Objects/exceptions.c:343 BaseException_args_get_impl
#[slot]
fn get_args(this: &BaseException) -> Ref<Tuple> {
    this.args.get()
}

/// CPython: Objects/exceptions.c:359 BaseException_args_set_impl
#[slot]
fn set_args(this: &BaseException, value: Option<&Object>) -> PyResult<()> {
    this.args.set(sequence::tuple(refuse_deletion("args", value)?)?);
    Ok(())
}

/// CPython: Objects/exceptions.c:381 BaseException___traceback___get_impl
#[slot]
fn get_traceback(this: &BaseException) -> Object {
    this.traceback.get().into()
}

/// CPython: Objects/exceptions.c:398 BaseException___traceback___set_impl
#[slot]
fn set_traceback(this: &BaseException, value: Option<&Object>) -> PyResult<()> {
    this.set_traceback(refuse_deletion("__traceback__", value)?)
}

/// CPython: Objects/exceptions.c:427 BaseException___context___get_impl
#[slot]
fn get_context(this: &BaseException) -> Object {
    this.context.get().into()
}

/// CPython: Objects/exceptions.c:443 BaseException___context___set_impl
#[slot]
fn set_context(this: &BaseException, value: Option<&Object>) -> PyResult<()> {
    this.context.set(exception_or_none("context", refuse_deletion("__context__", value)?)?);
    Ok(())
}

/// CPython: Objects/exceptions.c:470 BaseException___cause___get_impl
#[slot]
fn get_cause(this: &BaseException) -> Object {
    this.cause.get().into()
}

/// CPython: Objects/exceptions.c:486 BaseException___cause___set_impl
#[slot]
fn set_cause(this: &BaseException, value: Option<&Object>) -> PyResult<()> {
    this.set_cause(exception_or_none("cause", refuse_deletion("__cause__", value)?)?);
    Ok(())
}

/// The root of all exceptions.
///
/// CPython: Objects/exceptions.c:612 _PyExc_BaseException
#[builtin_type(BaseException)]
#[allow(non_upper_case_globals)]
pub static BaseException: BuiltinType = TypeSpec {
    name: "BaseException",
    basicsize: 72,
    flags: BASETYPE | HAVE_GC | BASE_EXC_SUBCLASS,
    has_dict: true,
    tp_repr: base_exception_repr,
    tp_str: base_exception_str,
    tp_init: base_exception_init,
    tp_new: base_exception_new,
    tp_vectorcall: base_exception_vectorcall,
    methods: [
        base_exception_reduce,
        base_exception_setstate,
        base_exception_with_traceback,
        base_exception_add_note,
    ],
    members: [writable("__suppress_context__", suppress_context)],
    getset: [
        ("__dict__", generic_get_dict, generic_set_dict),
        ("args", get_args, set_args),
        ("__traceback__", get_traceback, set_traceback),
        ("__context__", get_context, set_context),
        ("__cause__", get_cause, set_cause),
    ],
};
