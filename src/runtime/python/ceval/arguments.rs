//! Binds the arguments of a call to the parameters of a Python function.

use super::machine::malformed;
use crate::kernel::{FrameRef, Local};
use crate::objects::codeobject::{Code, CodeFlags};
use crate::objects::funcobject::Function;
use crate::prelude::*;
use crate::python::getargs::plural;
use crate::python::suggestions::calculate_suggestions;

/// Pushes a frame whose first variables are `args`, with no check that they fit the parameters.
///
/// CPython: Include/internal/pycore_interpframe.h:350 _PyFrame_PushUnchecked
#[inline(always)]
pub(crate) fn new_frame(
    thread: &'static ThreadState,
    function: Ref<Function>,
    args: impl IntoIterator<Item = Object>,
) -> FrameRef {
    thread.eval.data_stack.push(function, args.into_iter().map(Some))
}

/// Pushes a frame for a call. The values of the keywords are the last of `args`.
///
/// CPython: Python/ceval.c:1971 _PyEvalFramePushAndInit
#[inline(never)]
pub(crate) fn push_frame_and_init(
    thread: &'static ThreadState,
    function: Ref<Function>,
    locals: Option<Object>,
    mut args: impl ExactSizeIterator<Item = Object>,
    kwnames: Option<&Ref<Tuple>>,
) -> PyResult<FrameRef> {
    let names: &[Object] = kwnames.map_or(&[], |names| names);
    let given = args.len().checked_sub(names.len()).ok_or_else(malformed)?;
    let in_place = given.min(function.code.argcount());
    let frame = new_frame(thread, function, args.by_ref().take(in_place));
    frame.locals.set(locals);
    if !names.is_empty() || given != frame.code.argcount || !has_simple_parameters(&frame.code) {
        let (function, code, variables) = (&*frame.function, &*frame.code, frame.variables());
        let binding = Binding { function, code, variables, given };
        // The keyword arguments that an error leaves unbound are freed before the frame.
        binding.initialize_locals(&mut args, names).inspect_err(|_| args.for_each(drop))?;
    }
    Ok(frame)
}

/// Whether every parameter is positional and takes one argument.
#[inline(always)]
pub(crate) fn has_simple_parameters(code: &Code) -> bool {
    code.kwonlyargcount == 0 && !code.flags.intersects(CodeFlags::VARARGS | CodeFlags::VARKEYWORDS)
}

/// A call whose leading positional arguments are in their variables already.
struct Binding<'a> {
    function: &'a Function,
    code: &'a Code,
    variables: &'a [Local],
    /// The number of positional arguments.
    given: usize,
}

impl Binding<'_> {
    /// CPython: Python/ceval.c:1681 initialize_locals
    fn initialize_locals(
        &self,
        rest: &mut impl ExactSizeIterator<Item = Object>,
        kwnames: &[Object],
    ) -> PyResult<()> {
        let code = self.code;
        let has_varargs = code.flags.contains(CodeFlags::VARARGS);
        let has_kwargs = code.flags.contains(CodeFlags::VARKEYWORDS);
        let named = code.argcount + code.kwonlyargcount;
        if self.variables.len() < named + usize::from(has_varargs) + usize::from(has_kwargs) {
            return Err(malformed());
        }
        let kwargs = has_kwargs.then(Dict::new);
        if let Some(kwargs) = &kwargs {
            self.variables[named + usize::from(has_varargs)].set(Some(kwargs.into()));
        }
        let extra = rest.take(self.given.saturating_sub(code.argcount));
        if has_varargs {
            self.variables[named].set(Some(Tuple::try_new(extra)?.into()));
        } else {
            extra.for_each(drop);
        }
        for (name, value) in kwnames.iter().zip(rest) {
            self.bind_keyword(name, value, kwargs.as_deref(), kwnames)?;
        }
        if self.given > code.argcount && !has_varargs {
            return Err(self.too_many_positional());
        }
        if self.given < code.argcount {
            self.fill_defaults()?;
        }
        if code.kwonlyargcount > 0 {
            self.fill_keyword_defaults()?;
        }
        Ok(())
    }

    #[inline]
    fn bind_keyword(
        &self,
        name: &Object,
        value: Object,
        kwargs: Option<&Dict>,
        kwnames: &[Object],
    ) -> PyResult<()> {
        let Some(keyword) = name.downcast::<Str>() else {
            return Err(type_error!("{}() keywords must be strings", self.qualname()));
        };
        match (self.find_parameter(name)?, kwargs) {
            (Some(variable), _) if variable.is_set() => {
                let (function, name) = (self.qualname(), name.str()?);
                Err(type_error!("{function}() got multiple values for argument '{name}'"))
            }
            (Some(variable), _) => {
                variable.set(Some(value));
                Ok(())
            }
            (None, Some(kwargs)) => kwargs.set(name, value),
            (None, None) => {
                self.refuse_positional_only_as_keyword(kwnames)?;
                self.refuse_unexpected_keyword(keyword)
            }
        }
    }

    /// The parameters that a keyword can name.
    fn keyword_range(&self) -> std::ops::Range<usize> {
        self.code.posonlyargcount..self.code.argcount + self.code.kwonlyargcount
    }

    /// Names are nearly always interned, so identity is tried on all of them before equality.
    fn find_parameter(&self, name: &Object) -> PyResult<Option<&Local>> {
        let names = &self.code.localsplusnames;
        if let Some(index) = self.keyword_range().find(|&index| name.is(&names[index])) {
            return Ok(Some(&self.variables[index]));
        }
        for index in self.keyword_range() {
            if name.equals(names[index].as_object())? {
                return Ok(Some(&self.variables[index]));
            }
        }
        Ok(None)
    }

    #[inline]
    fn fill_defaults(&self) -> PyResult<()> {
        let defaults = self.function.defaults.get();
        let defaults: &[Object] = defaults.as_ref().map_or(&[], |defaults| defaults);
        let required = self.code.argcount.saturating_sub(defaults.len());
        self.refuse_missing("positional", self.given..required)?;
        let parameters = self.variables[self.given..self.code.argcount].iter();
        for (variable, default) in parameters.rev().zip(defaults.iter().rev()) {
            if !variable.is_set() {
                variable.set(Some(default.clone()));
            }
        }
        Ok(())
    }

    fn fill_keyword_defaults(&self) -> PyResult<()> {
        let keyword_only = self.code.argcount..self.keyword_range().end;
        if let Some(defaults) = self.function.kwdefaults.get() {
            for index in keyword_only.clone().filter(|&index| !self.variables[index].is_set()) {
                let name = self.code.localsplusnames[index].as_object();
                self.variables[index].set(defaults.get(name)?);
            }
        }
        self.refuse_missing("keyword-only", keyword_only)
    }

    fn qualname(&self) -> Ref<Str> {
        self.function.qualname.get()
    }

    /// CPython: Python/ceval.c:1452 missing_arguments
    #[inline(always)]
    fn refuse_missing(&self, kind: &str, parameters: std::ops::Range<usize>) -> PyResult<()> {
        let are_bound = parameters.clone().all(|index| self.variables[index].is_set());
        if are_bound { Ok(()) } else { self.report_missing(kind, parameters) }
    }

    #[cold]
    fn report_missing(&self, kind: &str, parameters: std::ops::Range<usize>) -> PyResult<()> {
        let mut names = Vec::new();
        for index in parameters.filter(|&index| !self.variables[index].is_set()) {
            names.push(self.code.localsplusnames[index].as_object().repr()?.to_string());
        }
        // CPython: Python/ceval.c:1389 format_missing
        let list = match names.as_slice() {
            [] => return Ok(()),
            [only] => only.clone(),
            [first, second] => format!("{first} and {second}"),
            [most @ .., last] => format!("{}, and {last}", most.join(", ")),
        };
        let (function, count, s) = (self.qualname(), names.len(), plural(names.len()));
        Err(type_error!("{function}() missing {count} required {kind} argument{s}: {list}"))
    }

    /// CPython: Python/ceval.c:1491 too_many_positional
    #[cold]
    fn too_many_positional(&self) -> PyErr {
        let (given, most) = (self.given, self.code.argcount);
        let keyword_only = &self.variables[most..self.keyword_range().end];
        let keywords = keyword_only.iter().filter(|variable| variable.is_set()).count();
        let takes = match self.function.defaults.get().map_or(0, |defaults| defaults.len()) {
            0 => format!("{most} positional argument{}", plural(most)),
            count => format!("from {} to {most} positional arguments", most as i64 - count as i64),
        };
        let got = match (given, keywords) {
            (1, 0) => "1 was".into(),
            (_, 0) => format!("{given} were"),
            _ => format!(
                "{given} positional argument{} (and {keywords} keyword-only argument{}) were",
                plural(given),
                plural(keywords)
            ),
        };
        type_error!("{}() takes {takes} but {got} given", self.qualname())
    }

    /// CPython: Python/ceval.c:1549 positional_only_passed_as_keyword
    #[cold]
    fn refuse_positional_only_as_keyword(&self, kwnames: &[Object]) -> PyResult<()> {
        let mut conflicts = Vec::new();
        for parameter in self.code.localsplusnames.iter().take(self.code.posonlyargcount) {
            for name in kwnames {
                if parameter.as_object().equals(name)? {
                    conflicts.push(name.clone());
                }
            }
        }
        if conflicts.is_empty() {
            return Ok(());
        }
        let (function, names) = (self.qualname(), id!(", ").join(&conflicts)?);
        Err(type_error!(
            "{function}() got some positional-only arguments passed as keyword arguments: '{names}'"
        ))
    }

    #[cold]
    fn refuse_unexpected_keyword(&self, keyword: &Ref<Str>) -> PyResult<()> {
        let names = &self.code.localsplusnames;
        let candidates: Vec<Object> =
            self.keyword_range().map(|it| names[it].to_object()).collect();
        let hint = match calculate_suggestions(&candidates, keyword) {
            Ok(Some(suggestion)) => format!(". Did you mean '{suggestion}'?"),
            _ => String::new(),
        };
        let (function, name) = (self.qualname(), keyword.as_object().str()?);
        Err(type_error!("{function}() got an unexpected keyword argument '{name}'{hint}"))
    }
}
