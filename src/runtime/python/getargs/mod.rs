//! Binds the arguments of a built-in to its parameters. `#[clinic]` writes the calls.
//!
//! Format strings have no counterpart: a parameter's Rust type chooses its converter.

mod converters;
mod shapes;

pub use converters::{ArgName, FromArg, parse_int};

use crate::prelude::*;
use crate::python::suggestions;

/// CPython: Include/cpython/modsupport.h:11 _PyArg_Parser
pub struct Signature {
    /// Empty if the C code gives no name.
    pub function: &'static str,
    /// Every parameter but `*args` and `**kwargs`.
    pub names: &'static [&'static str],
    pub positional_only: usize,
    pub positional: usize,
    pub required: usize,
    pub required_keywords: usize,
    pub variadic: bool,
    /// Errors are worded as `PyArg_ParseTuple` words them, and not as Argument Clinic does.
    pub parse_tuple: bool,
}

/// One argument, or none, for each parameter.
type Bound<'a, const N: usize> = [Option<&'a Object>; N];

impl Signature {
    #[inline(always)]
    fn accepts(&self, count: usize) -> bool {
        self.required <= count && (self.variadic || count <= self.positional)
    }

    #[inline(always)]
    fn by_position<'a, const N: usize>(&self, args: &'a [Object]) -> Bound<'a, N> {
        let mut bound = [None; N];
        fill(&mut bound[..self.positional], args);
        bound
    }

    #[inline]
    pub fn unpack_positional<'a, const N: usize>(
        &self,
        args: &'a [Object],
    ) -> PyResult<Bound<'a, N>> {
        if !self.accepts(args.len()) {
            return Err(self.wrong_count(args.len()));
        }
        Ok(self.by_position(args))
    }

    /// CPython: Python/getargs.c:215 vgetargs1_impl
    #[cold]
    fn wrong_count(&self, given: usize) -> PyErr {
        let max = if self.variadic { usize::MAX } else { self.positional };
        if !self.parse_tuple {
            return positional_error(self.function, given, self.required, max);
        }
        let (bound, count) = match self.required {
            min if min == max => ("exactly", min),
            min if given < min => ("at least", min),
            _ => ("at most", max),
        };
        let (function, s) = (self.title("function"), plural(count));
        type_error!("{function} takes {bound} {count} argument{s} ({given} given)")
    }

    /// CPython: Python/getargs.c:2376 _PyArg_UnpackKeywords
    #[inline]
    pub fn unpack_keywords<'a, const N: usize>(&self, args: Args<'a>) -> PyResult<Bound<'a, N>> {
        let mut bound = self.by_position(args.positional());
        if args.has_keywords() || self.required_keywords > 0 || !self.accepts(args.values.len()) {
            self.bind_keywords(args, &mut bound)?;
        }
        Ok(bound)
    }

    /// The arguments that are converted before a call's error in binding is noticed.
    ///
    /// CPython: Python/getargs.c:1575 vgetargskeywords
    #[cold]
    pub fn bound_before_error<'a, const N: usize>(&self, args: Args<'a>) -> Bound<'a, N> {
        if args.values.len() > N {
            return [None; N];
        }
        let mut bound = self.by_position(args.positional());
        // This stops at the first that is missing.
        drop(self.bind_keywords(args, &mut bound));
        bound
    }

    fn bind_keywords<'a>(&self, args: Args<'a>, bound: &mut [Option<&'a Object>]) -> PyResult<()> {
        self.check_counts(args)?;
        let given = args.positional().len().min(self.positional);
        let keywords = args.keywords();
        let mut unused = keywords.len();
        let required_keywords = self.positional..self.positional + self.required_keywords;
        for (index, name) in self.names.iter().enumerate().skip(given.max(self.positional_only)) {
            bound[index] = keywords.get(name);
            if bound[index].is_some() {
                unused -= 1;
            } else if index < self.required || required_keywords.contains(&index) {
                let (function, position) = (self.title("function"), index + 1);
                return Err(type_error!(
                    "{function} missing required argument '{name}' (pos {position})"
                ));
            }
        }
        if unused == 0 {
            return Ok(());
        }
        match (self.positional_only..given).find(|&it| keywords.get(self.names[it]).is_some()) {
            Some(index) => {
                let (function, name) = (self.title("function"), self.names[index]);
                let position = index + 1;
                Err(type_error!(
                    "argument for {function} given by name ('{name}') and position ({position})"
                ))
            }
            None => self.refuse_unexpected_keyword(keywords),
        }
    }

    fn check_counts(&self, args: Args<'_>) -> PyResult<()> {
        let (given, total, limit) = (args.positional().len(), args.values.len(), self.names.len());
        let takes = |what: String| Err(type_error!("{} takes {what}", self.title("function")));
        let takes_positional = |bound, count| {
            takes(format!("{bound} {count} positional argument{} ({given} given)", plural(count)))
        };
        if !self.variadic && total > limit {
            let kind = if given == 0 { "keyword " } else { "" };
            return takes(format!(
                "at most {limit} {kind}argument{} ({total} given)",
                plural(limit)
            ));
        }
        if !self.variadic && given > self.positional {
            let has_optional =
                self.required < self.positional || self.parse_tuple && self.required_keywords == 0;
            return match self.positional {
                0 => takes("no positional arguments".into()),
                max => takes_positional(if has_optional { "at most" } else { "exactly" }, max),
            };
        }
        let min = self.positional_only.min(self.required);
        if given < min {
            let has_more = self.variadic || min < self.positional;
            return takes_positional(if has_more { "at least" } else { "exactly" }, min);
        }
        Ok(())
    }

    /// CPython: Python/getargs.c:1492 error_unexpected_keyword_arg
    #[cold]
    fn refuse_unexpected_keyword(&self, keywords: Keywords<'_>) -> PyResult<()> {
        let known = &self.names[self.positional_only..];
        let known: Vec<Object> = known.iter().map(|&name| name.into()).collect();
        let function = self.title("this function");
        for (name, _) in keywords.iter() {
            if sequence::contains(Tuple::from_slice(&known).as_object(), name.as_object())? {
                continue;
            }
            let hint = match suggestions::calculate_suggestions(&known, name)? {
                Some(suggestion) => format!(". Did you mean '{suggestion}'?"),
                None => String::new(),
            };
            let name = name.as_object().str()?;
            return Err(type_error!(
                "{function} got an unexpected keyword argument '{name}'{hint}"
            ));
        }
        Err(type_error!("invalid keyword argument for {function}"))
    }

    fn title(&self, unnamed: &str) -> String {
        if self.function.is_empty() { unnamed.into() } else { format!("{}()", self.function) }
    }

    /// Converts an argument that binding has shown to be there.
    #[inline]
    pub fn required<'a, T: FromArg<'a>>(
        &'static self,
        index: usize,
        arg: Option<&'a Object>,
    ) -> PyResult<T> {
        T::from_arg(arg.expect("a required argument is bound"), ArgName { signature: self, index })
    }

    #[inline]
    pub fn optional<'a, T: FromArg<'a>>(
        &'static self,
        index: usize,
        arg: Option<&'a Object>,
    ) -> PyResult<Option<T>> {
        match arg {
            Some(arg) => Ok(Some(T::from_arg(arg, ArgName { signature: self, index })?)),
            None => Ok(None),
        }
    }
}

#[inline]
fn fill<'a>(bound: &mut [Option<&'a Object>], args: &'a [Object]) {
    for (index, place) in bound.iter_mut().enumerate() {
        *place = args.get(index);
    }
}

/// The ending of a noun for `count` things.
pub fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// CPython: Python/getargs.c:2693 _PyArg_CheckPositional
#[inline]
pub fn check_positional(name: &str, given: usize, min: usize, max: usize) -> PyResult<()> {
    if (min..=max).contains(&given) { Ok(()) } else { Err(positional_error(name, given, min, max)) }
}

#[cold]
fn positional_error(name: &str, given: usize, min: usize, max: usize) -> PyErr {
    let (bound, count) = if given < min { ("at least ", min) } else { ("at most ", max) };
    let (bound, s) = (if min == max { "" } else { bound }, plural(count));
    if name.is_empty() {
        return type_error!(
            "unpacked tuple should have {bound}{count} element{s}, but has {given}"
        );
    }
    type_error!("{name:.200} expected {bound}{count} argument{s}, got {given}")
}

/// CPython: Python/getargs.c:2800 _PyArg_NoKeywords
#[inline]
pub fn check_no_keywords(name: &str, args: Args<'_>) -> PyResult<()> {
    if args.has_keywords() {
        return Err(type_error!("{name:.200}() takes no keyword arguments"));
    }
    Ok(())
}

/// A `tp_new` ignores keywords that a subclass's own `__init__` may want.
pub fn check_no_keywords_for_new(
    name: &str,
    base: &'static BuiltinType,
    cls: &Object,
    args: Args<'_>,
) -> PyResult<()> {
    let inherits = |cls: &Ref<Type>| cls.slots.tp_init.get() == base.get().slots.tp_init.get();
    if args.has_keywords() && cls.downcast().is_some_and(inherits) {
        return check_no_keywords(name, args);
    }
    Ok(())
}

/// A `tp_init` ignores keywords that a subclass's own `__new__` may have wanted.
pub fn check_no_keywords_for_init(
    name: &str,
    base: &'static BuiltinType,
    this: &Object,
    args: Args<'_>,
) -> PyResult<()> {
    if args.has_keywords() && this.ty().slots.tp_new.get() == base.get().slots.tp_new.get() {
        return check_no_keywords(name, args);
    }
    Ok(())
}

/// What Argument Clinic writes for a `METH_METHOD` function without parameters.
pub fn check_no_arguments(name: &str, args: Args<'_>) -> PyResult<()> {
    if args.values.is_empty() { Ok(()) } else { Err(type_error!("{name}() takes no arguments")) }
}
