//! The exceptions that carry attributes of their own, apart from groups, `OSError` and the
//! Unicode errors.

use super::base::{base_exception_init, base_exception_str};
use super::{Exception, LookupError};
use crate::prelude::*;
use crate::python::choices;
use crate::python::getargs::Signature;

/// The one field of `StopIteration`, `SystemExit` and `NameError`.
const ONLY_FIELD: usize = 0;

enum ImportField {
    Msg,
    Name,
    Path,
    NameFrom,
}

/// In the order in which they are freed.
enum AttributeField {
    Obj,
    Name,
}

/// In the order in which they are released.
enum SyntaxField {
    Msg,
    Filename,
    Lineno,
    Offset,
    EndLineno,
    EndOffset,
    Text,
    PrintFileAndLine,
    Metadata,
}

impl Ref<BaseException> {
    /// The `value` of a `StopIteration`, and `None` for any other exception.
    pub fn stop_iteration_value(&self) -> Option<Object> {
        StopIteration.check(self.as_object()).then(|| self.field(ONLY_FIELD).get().into())
    }

    /// The `code` of a `SystemExit`, and `None` for any other exception.
    pub fn exit_code(&self) -> Option<Object> {
        SystemExit.check(self.as_object()).then(|| self.field(ONLY_FIELD).get().into())
    }

    /// Gives a `NameError` its `name`, unless it has one.
    pub fn supply_name(&self, name: &Ref<Str>) {
        if NameError.check(self.as_object()) && !self.field(ONLY_FIELD).is_set() {
            self.field(ONLY_FIELD).set(Some(name.to_object()));
        }
    }

    /// Gives an `AttributeError` its `name` and `obj`, unless it has either.
    ///
    /// CPython: Objects/object.c:1263 _PyObject_SetAttributeErrorContext
    pub fn supply_attribute_context(&self, object: &Object, name: &Ref<Str>) -> PyResult<()> {
        let this = self.as_object();
        if !AttributeError.check(this) {
            return Ok(());
        }
        let name_field = self.field(AttributeField::Name as usize);
        let obj_field = self.field(AttributeField::Obj as usize);
        if name_field.is_set() || obj_field.is_set() {
            return Ok(());
        }
        if !this.has_type(AttributeError.get()) {
            this.set_attr(id!(name), name.as_object())?;
            return this.set_attr(id!(obj), object);
        }
        name_field.set(Some(name.to_object()));
        obj_field.set(Some(object.clone()));
        Ok(())
    }

    /// Stores consecutive fields, from the one at `first`.
    fn set_fields(&self, first: usize, values: &[Option<&Object>]) {
        for (index, value) in (first..).zip(values) {
            self.field(index).set(value.cloned());
        }
    }

    /// A copy of the `__dict__`, to which `__reduce__` can add.
    fn copy_of_dict(&self) -> PyResult<Ref<Dict>> {
        self.existing_dict().map_or_else(|| Ok(Dict::new()), |dict| dict.copy())
    }
}

/// Takes any positional arguments as `args`, and these keywords apart from them.
fn init_with_keywords<'a, const N: usize>(
    this: &BaseException,
    args: Args<'a>,
    function: &'static str,
    names: &'static [&'static str; N],
) -> PyResult<[Option<&'a Object>; N]> {
    this.set_args(args.positional());
    Signature::keywords_only(function, names).unpack_keywords(args.skip(args.positional().len()))
}

/// CPython: Objects/exceptions.c:754 StopIteration_init
#[slot]
fn stop_iteration_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    base_exception_init(this, args)?;
    this.field(ONLY_FIELD).set(args.positional().first().cloned());
    Ok(())
}

/// CPython: Objects/exceptions.c:819 SystemExit_init
#[slot]
fn system_exit_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    base_exception_init(this, args)?;
    let code = match args.positional() {
        [] => return Ok(()),
        [only] => only.clone(),
        _ => this.args.get().into(),
    };
    this.field(ONLY_FIELD).set(Some(code));
    Ok(())
}

const IMPORT_KEYWORDS: &[&str; 3] = &["name", "path", "name_from"];

/// CPython: Objects/exceptions.c:1810 ImportError_init
#[slot]
fn import_error_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    let keywords = init_with_keywords(this, args, "ImportError", IMPORT_KEYWORDS)?;
    this.set_fields(ImportField::Name as usize, &keywords);
    let message = args.positional().first().filter(|_| args.positional().len() == 1);
    let reworded = message.and_then(choices::import_message).map(Object::from);
    reworded.iter().for_each(|text| this.set_args(std::slice::from_ref(text)));
    this.field(ImportField::Msg as usize).set(reworded.or_else(|| message.cloned()));
    Ok(())
}

/// CPython: Objects/exceptions.c:1876 ImportError_str
#[slot]
fn import_error_str(this: &Ref<BaseException>) -> PyResult<Object> {
    match this.field(ImportField::Msg as usize).get() {
        Some(message) if message.is_exact::<Str>() => Ok(message),
        _ => Ok(base_exception_str(this)?.into()),
    }
}

/// CPython: Objects/exceptions.c:1886 ImportError_getstate
fn import_error_getstate(this: &Ref<BaseException>) -> PyResult<Option<Ref<Dict>>> {
    let values = [ImportField::Name, ImportField::Path, ImportField::NameFrom]
        .map(|field| this.field(field as usize).get());
    if values.iter().all(Option::is_none) {
        return Ok(this.existing_dict());
    }
    let state = this.copy_of_dict()?;
    for (name, value) in IMPORT_KEYWORDS.iter().zip(values) {
        if let Some(value) = value {
            state.set(Str::interned(name), value)?;
        }
    }
    Ok(Some(state))
}

/// CPython: Objects/exceptions.c:1918 ImportError_reduce
#[clinic(__reduce__(self))]
fn import_error_reduce(this: &Ref<BaseException>) -> PyResult<Object> {
    let state = import_error_getstate(this)?;
    Ok(this.reduction(this.args.get(), state))
}

/// CPython: Objects/exceptions.c:2504 NameError_init
#[slot]
fn name_error_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    this.set_fields(ONLY_FIELD, &init_with_keywords(this, args, "NameError", &["name"])?);
    Ok(())
}

/// CPython: Objects/exceptions.c:2587 AttributeError_init
#[slot]
fn attribute_error_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    let [name, obj] = init_with_keywords(this, args, "AttributeError", &["name", "obj"])?;
    this.set_fields(AttributeField::Obj as usize, &[obj, name]);
    Ok(())
}

/// ---
/// Leaves `obj` out, since it can seldom be pickled.
///
/// CPython: Objects/exceptions.c:2643 AttributeError_getstate
#[clinic(__getstate__(self))]
fn attribute_error_getstate(this: &Ref<BaseException>) -> PyResult<Ref<Dict>> {
    let state = this.copy_of_dict()?;
    if let Some(name) = this.field(AttributeField::Name as usize).get() {
        state.set(id!(name), name)?;
    }
    state.set(id!(args), this.args.get())?;
    Ok(state)
}

/// CPython: Objects/exceptions.c:2672 AttributeError_reduce
#[clinic(__reduce__(self))]
fn attribute_error_reduce(this: &Ref<BaseException>) -> PyResult<Object> {
    let state = attribute_error_getstate(this)?;
    Ok(this.reduction(this.args.get(), Some(state)))
}

/// CPython: Objects/exceptions.c:2714 SyntaxError_init
#[slot]
fn syntax_error_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    base_exception_init(this, args)?;
    if let Some(message) = args.positional().first() {
        this.field(SyntaxField::Msg as usize).set(Some(message.clone()));
    }
    let [_, details] = args.positional() else { return Ok(()) };
    let details = sequence::tuple(details)?;
    let details @ [.., end_lineno, end_offset, _] =
        Signature::unnamed(4, 7).unpack_positional::<7>(&details)?;
    use SyntaxField::*;
    let fields = [Filename, Lineno, Offset, Text, EndLineno, EndOffset, Metadata];
    for (field, value) in fields.into_iter().zip(details) {
        this.field(field as usize).set(value.cloned());
    }
    if end_lineno.is_some() && end_offset.is_none() {
        return Err(type_error!("end_offset must be provided when end_lineno is provided"));
    }
    Ok(())
}

/// CPython: Objects/exceptions.c:2806 my_basename
fn basename(path: &Ref<Str>) -> Ref<Str> {
    let slash = path.rfind_char('/'.into(), 0..path.len());
    slash.map_or_else(|| path.clone(), |slash| path.substring(slash + 1..path.len()))
}

/// CPython: Objects/exceptions.c:2831 SyntaxError_str
#[slot]
fn syntax_error_str(this: &Ref<BaseException>) -> PyResult<Ref<Str>> {
    let get = |field: SyntaxField| Object::from(this.field(field as usize).get());
    let filename = get(SyntaxField::Filename).downcast().map(basename);
    // A line number that overflows is shown as C's error value.
    let lineno =
        get(SyntaxField::Lineno).downcast_exact::<Int>().map(|line| line.small().unwrap_or(-1));
    let message = get(SyntaxField::Msg).str()?;
    Ok(match (filename, lineno) {
        (Some(filename), Some(lineno)) => str_format!("{message} ({filename}, line {lineno})"),
        (Some(filename), None) => str_format!("{message} ({filename})"),
        (None, Some(lineno)) => str_format!("{message} (line {lineno})"),
        (None, None) => message,
    })
}

/// Shows a lone key by its `repr`, or an empty string would give no message at all.
///
/// CPython: Objects/exceptions.c:2942 KeyError_str
#[slot]
fn key_error_str(this: &BaseException) -> PyResult<Ref<Str>> {
    match &this.args.get()[..] {
        [key] => key.repr(),
        _ => base_exception_str(this),
    }
}

exceptions! {
    /// An iterator has no more items. `value` is what a generator returned.
    StopIteration(Exception) {
        basicsize: 80,
        fields: 1,
        tp_init: stop_iteration_init,
        members: [writable("value", 0, "What the iterator returned.")],
    }

    /// Asks the interpreter to exit, with `code` as its status or its last words.
    SystemExit(BaseException) {
        basicsize: 80,
        fields: 1,
        tp_init: system_exit_init,
        members: [writable("code", 0, "The exit status, or a message.")],
    }

    /// A module, or a name in one, could not be imported.
    ImportError(Exception) {
        basicsize: 104,
        fields: 4,
        tp_str: import_error_str,
        tp_init: import_error_init,
        methods: [import_error_reduce],
        members: [
            writable("msg", ImportField::Msg as usize, "What went wrong."),
            writable("name", ImportField::Name as usize, "The module that was wanted."),
            writable("path", ImportField::Path as usize, "The file that was tried."),
            writable("name_from", ImportField::NameFrom as usize, "The name that the module lacks."),
        ],
    }

    /// No finder knows the module.
    ModuleNotFoundError(ImportError) {}

    /// No scope defines the name.
    NameError(Exception) {
        basicsize: 80,
        fields: 1,
        tp_init: name_error_init,
        members: [writable("name", 0, "The name that was not found.")],
    }

    /// A local variable was read while it had no value.
    UnboundLocalError(NameError) {}

    /// An object has no such attribute, or will not let it be changed.
    AttributeError(Exception) {
        basicsize: 88,
        fields: 2,
        tp_init: attribute_error_init,
        methods: [attribute_error_getstate, attribute_error_reduce],
        members: [
            writable("name", AttributeField::Name as usize, "The name that was not found."),
            writable("obj", AttributeField::Obj as usize, "The object that lacks it."),
        ],
    }

    /// The source is not valid Python.
    SyntaxError(Exception) {
        basicsize: 144,
        fields: 9,
        tp_str: syntax_error_str,
        tp_init: syntax_error_init,
        members: [
            writable("msg", SyntaxField::Msg as usize, "What went wrong."),
            writable("filename", SyntaxField::Filename as usize, "The file with the error."),
            writable("lineno", SyntaxField::Lineno as usize, "The line on which the error starts."),
            writable("offset", SyntaxField::Offset as usize, "The column at which it starts, from 1."),
            writable("text", SyntaxField::Text as usize, "The source of that line."),
            writable("end_lineno", SyntaxField::EndLineno as usize, "The line on which it ends."),
            writable("end_offset", SyntaxField::EndOffset as usize, "The column at which it ends, from 1."),
            writable("print_file_and_line", SyntaxField::PrintFileAndLine as usize, "Marks the exception as one that has a place."),
            writable("_metadata", SyntaxField::Metadata as usize, "What suggestions for keywords work from."),
        ],
    }

    /// A line is not indented as its place requires.
    IndentationError(SyntaxError) {}

    /// The indentation means different things for different widths of a tab.
    TabError(IndentationError) {}

    /// The source is valid so far, but stops short.
    _IncompleteInputError(SyntaxError) {}

    /// A mapping has no such key.
    KeyError(LookupError) { tp_str: key_error_str, tp_vectorcall: super::base::base_exception_vectorcall }
}
