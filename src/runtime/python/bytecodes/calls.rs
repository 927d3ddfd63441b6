//! The general call instructions.
//!
//! Under its arguments a call has the callable and one more operand: the `self` that `LOAD_ATTR`
//! left, or else `NULL`. That spare slot lets a bound method be called without moving anything.

use super::common::*;
use crate::objects::call::unpack_dict;
use crate::objects::classobject::Method;
use crate::objects::funcobject::Function;

/// The operands of a call: `callable, self_or_null, args`, and then any keyword names.
pub(super) struct Call<'a>(pub(super) &'a mut [Option<Object>]);

impl<'a> From<&'a mut [Option<Object>]> for Call<'a> {
    #[inline(always)]
    fn from(operands: &'a mut [Option<Object>]) -> Self {
        Self(operands)
    }
}

/// The result of a call, or the frame that will give it.
pub(super) type Called = PyResult<Flow<ThenPoll<Object>>>;

impl<'a> Call<'a> {
    /// Separates the keyword names from the other operands.
    #[inline(always)]
    pub(super) fn split_names(self) -> Option<(Self, &'a Ref<Tuple>)> {
        let (names, rest) = self.0.split_last_mut()?;
        Some((Self(rest), names.as_ref()?.downcast()?))
    }

    #[inline(always)]
    pub(super) fn callable(&self) -> Option<&Object> {
        self.0.first()?.as_ref()
    }

    #[inline(always)]
    pub(super) fn has_self(&self) -> bool {
        matches!(self.0.get(1), Some(Some(_)))
    }

    /// The number of arguments, with `self`.
    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        self.0.len() - self.first_argument()
    }

    #[inline(always)]
    fn first_argument(&self) -> usize {
        2 - usize::from(self.has_self())
    }

    /// The callable, and its arguments with `self`.
    #[inline(always)]
    pub(super) fn parts(&self) -> Option<(&Object, &[Object])> {
        Some((self.callable()?, Object::all_present(self.0.get(self.first_argument()..)?)?))
    }

    /// Takes the arguments, with `self`.
    #[inline(always)]
    pub(super) fn arguments(self) -> impl ExactSizeIterator<Item = Object> + use<'a> {
        let first = self.first_argument();
        Window(&mut self.0[first..]).take()
    }

    /// The bound method that is being called, if the spare slot is free for its `self`.
    #[inline(always)]
    pub(super) fn method(&self) -> Option<&Ref<Method>> {
        self.callable()?.downcast_exact().filter(|_| !self.has_self())
    }

    /// Replaces the callable, and puts its first argument in the spare slot.
    #[inline(always)]
    pub(super) fn bind(&mut self, function: Object, receiver: Object) {
        (self.0[1], self.0[0]) = (Some(receiver), Some(function));
    }

    /// CPython: Python/bytecodes.c:3734 _MAYBE_EXPAND_METHOD
    #[inline(always)]
    pub(super) fn expand_method(&mut self) {
        if let Some(method) = self.method() {
            self.bind(method.function.clone(), method.receiver.clone());
        }
    }

    /// Takes the callable, if it is a Python function.
    #[inline(always)]
    pub(super) fn take_function(&mut self) -> Option<Ref<Function>> {
        self.0.first_mut()?.take_if(|it| it.is_instance::<Function>())?.into_downcast().ok()
    }

    /// Enters a Python function, and calls anything else on the spot.
    ///
    /// CPython: Python/bytecodes.c:3747 _DO_CALL
    #[inline(always)]
    pub(super) fn run(
        mut self,
        thread: &'static ThreadState,
        names: Option<&Ref<Tuple>>,
    ) -> Called {
        if let Some(function) = self.take_function() {
            let locals = ceval::default_locals(&function);
            let frame =
                ceval::push_frame_and_init(thread, function, locals, self.arguments(), names);
            return frame.map(Flow::Enter);
        }
        let fits = |(_, values): &(_, &[Object])| names.is_none_or(|it| it.len() <= values.len());
        let (callable, values) = self.parts().filter(fits).ok_or_else(malformed)?;
        Ok(Flow::Push(ThenPoll(callable.vectorcall(Args { values, kwnames: names })?)))
    }
}

/// CPython: Python/bytecodes.c:3836 CALL
#[op(CALL: callable, self_or_null, args[oparg] -- result)]
fn call(thread: &'static ThreadState, mut call: Call<'_>) -> Called {
    call.expand_method();
    call.run(thread, None)
}

/// CPython: Python/bytecodes.c:4782 CALL_KW
#[op(CALL_KW: callable, self_or_null, args[oparg], names -- result)]
fn call_kw(thread: &'static ThreadState, call: Call<'_>) -> Called {
    let (mut call, names) = call.split_names().ok_or_else(malformed)?;
    call.expand_method();
    call.run(thread, Some(names))
}

/// Calls with `*args` and perhaps `**kwargs`.
///
/// CPython: Python/bytecodes.c:4858 _DO_CALL_FUNCTION_EX
#[op(CALL_FUNCTION_EX: callable, null, args, kwargs -- result)]
fn call_function_ex(
    thread: &'static ThreadState,
    callable: &Object,
    args: Object,
    kwargs: Option<Object>,
) -> Called {
    call_unpacked(thread, callable, args, kwargs)
}

/// CPython: Python/ceval.c:2010 _PyEvalFramePushAndInit_Ex
fn call_unpacked(
    thread: &'static ThreadState,
    callable: &Object,
    args: Object,
    kwargs: Option<Object>,
) -> Called {
    let positional = ceval::star_arguments(callable, &args)?;
    drop(args);
    let kwargs =
        kwargs.map(|it| it.into_downcast::<Dict>().map_err(|_| malformed())).transpose()?;
    let Some(function) = callable.downcast::<Function>().cloned() else {
        return Ok(Flow::Push(ThenPoll(callable.call_with_dict(&positional, kwargs.as_ref())?)));
    };
    let unpacked = kwargs.filter(|it| !it.is_empty()).map(|it| unpack_dict(&positional, &it));
    let unpacked = unpacked.transpose()?;
    let Args { values, kwnames } =
        unpacked.as_ref().map_or(Args::new(&positional), |it| it.as_args());
    let locals = ceval::default_locals(&function);
    ceval::push_frame_and_init(thread, function, locals, values.iter().cloned(), kwnames)
        .map(Flow::Enter)
}
