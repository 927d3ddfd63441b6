//! The registers of the eval loop, and the ways in which an instruction can end.
//!
//! Everything here is inlined into each opcode's step.

use std::mem::ManuallyDrop;

use crate::declare::Item;
use crate::kernel::{FrameRef, Operands, Running, gil};
use crate::prelude::*;
use crate::python::ceval_gil;
use crate::python::opcode::{Opcode, StackEffect};
use crate::python::specialize::{self, Site};

/// What an instruction works on.
pub struct Machine<'f> {
    running: &'f Running,
    pub stack: Operands<'f>,
    next: Next,
    spent: Spent,
}

/// C's `next_instr`.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// This many code units after the running instruction's start.
    Ahead(u32),
    At(u32),
}

impl Next {
    #[inline(always)]
    pub(super) fn index(self, running: &Running) -> usize {
        match self {
            Self::Ahead(distance) => running.index() + distance as usize,
            Self::At(index) => index as usize,
        }
    }
}

/// The last two references that an instruction has given up, in order. Dropping them once it has
/// ended keeps calls out of its step, which then has no registers to save.
#[derive(Default)]
pub(super) struct Spent(Option<Object>, Option<Object>);

impl Spent {
    /// Tries to drop each in turn, and returns what is left from the first that is handed back.
    #[inline(always)]
    pub(super) fn drop_with(self, try_drop: fn(Object) -> Option<Object>) -> Option<Self> {
        let Self(first, second) = self;
        if let Some(first) = first
            && let Some(first) = try_drop(first)
        {
            return Some(Self(Some(first), second));
        }
        Some(Self(None, Some(try_drop(second?)?)))
    }
}

/// Why the loop leaves the running frame's instructions.
pub enum Exit {
    /// Adds this frame to the traceback, then looks for a handler.
    Raise(PyErr),
    /// Looks for a handler, and leaves the traceback alone.
    Reraise(PyErr),
    /// Runs another frame, whose result will be pushed here.
    Enter(FrameRef),
    Return(Object),
    Yield(Object),
    /// The frame has moved into this new generator, which is the result of the call.
    BecomeGenerator(Object),
    /// A trace function has moved the frame to another instruction.
    Jumped,
    /// The code is not what the compiler emits.
    Malformed,
}

/// Why an instruction is not followed by the next in the usual way.
pub enum Interrupt {
    Exit(Exit),
    /// Nothing has changed, and the family's general instruction is to run instead.
    Miss(Miss),
    /// The next instruction's argument is to be widened with these bits.
    Extend(usize),
    /// This opcode is to run in the same place, with the same argument.
    Instead(Opcode),
}

impl From<Exit> for Interrupt {
    #[inline(always)]
    fn from(exit: Exit) -> Self {
        Self::Exit(exit)
    }
}

/// As `ok_or(Exit::Malformed)`, but with no unused `Exit` to drop on the way that is always taken.
pub trait OrMalformed<T> {
    fn or_malformed(self) -> Result<T, Exit>;
}

impl<T> OrMalformed<T> for Option<T> {
    #[inline(always)]
    fn or_malformed(self) -> Result<T, Exit> {
        match self {
            Some(value) => Ok(value),
            None => {
                std::hint::cold_path();
                Err(Exit::Malformed)
            }
        }
    }
}

/// A guard that failed, by CPython's name for it.
pub struct Miss(pub &'static &'static str);

impl Miss {
    /// No guard has failed, but the operands need more work than a specialised step has room for.
    pub const SLOW_PATH: Self = Self(&"");
}

/// The result of a specialised instruction.
pub type Guarded<T> = Result<T, Miss>;

/// Names the instruction with this number.
pub struct Op<const NUMBER: u16>;

/// What `#[op]` derives.
pub trait Handler {
    const ITEM: &'static Item;
    const CAN_RAISE: bool;

    fn stack_effect(oparg: usize) -> StackEffect;

    fn execute(machine: &mut Machine<'_>, oparg: usize) -> Result<(), Interrupt>;
}

/// The error for an operand, a name or a variable that only hand-made code can get wrong.
#[cold]
pub fn malformed() -> PyErr {
    error!(SystemError, "malformed bytecode")
}

impl<'f> Machine<'f> {
    #[inline(always)]
    pub(super) fn new(running: &'f Running) -> Self {
        let stack = running.operands().expect("one instruction runs at a time");
        Self { running, stack, next: Next::Ahead(0), spent: Spent::default() }
    }

    #[inline(always)]
    pub(super) fn finish(self) -> (Next, Spent) {
        (self.next, self.spent)
    }

    #[inline(always)]
    pub fn frame(&self) -> &'f FrameRef {
        self.running.frame()
    }

    /// The running instruction and its caches.
    #[inline(always)]
    pub fn site(&self, caches: usize) -> Site<'f> {
        Site::new(&self.running.units()[..1 + caches])
    }

    /// Counts a run of a general instruction, and returns the form that has just replaced it.
    #[inline(always)]
    pub(super) fn adapt(&self, general: Opcode, oparg: usize) -> Option<Opcode> {
        let site = self.site(general.caches());
        let stack = || self.stack.top(self.stack.depth());
        site.adapt(|| specialize::choose(general, oparg, site, self.frame(), stack()?))
    }

    /// Steps over code units.
    #[inline(always)]
    pub fn skip(&mut self, count: usize) {
        let (Next::Ahead(place) | Next::At(place)) = &mut self.next;
        *place = place.wrapping_add(count as u32);
    }

    /// Drops an operand after the instruction has ended.
    #[inline(always)]
    pub fn spend(&mut self, operand: Option<Object>) {
        if operand.is_some() {
            let older = std::mem::replace(&mut self.spent.1, operand);
            self.spent.0 = older;
        }
    }

    #[inline(always)]
    pub fn push(&mut self, operand: Option<Object>) -> Result<(), Interrupt> {
        Ok(self.stack.push(operand).or_malformed()?)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<Object>, Exit> {
        self.stack.pop().or_malformed()
    }

    #[inline(always)]
    pub fn discard(&mut self, count: usize) {
        for _ in 0..count {
            drop(self.stack.pop());
        }
    }
}

/// An input that the instruction looks at.
pub trait Borrowed<'a>: Sized {
    fn borrowed(operand: &'a Option<Object>) -> Option<Self>;
}

impl<'a> Borrowed<'a> for &'a Object {
    #[inline(always)]
    fn borrowed(operand: &'a Option<Object>) -> Option<Self> {
        operand.as_ref()
    }
}

impl<'a> Borrowed<'a> for Option<&'a Object> {
    #[inline(always)]
    fn borrowed(operand: &'a Option<Object>) -> Option<Self> {
        Some(operand.as_ref())
    }
}

impl<'a, T: Payload + ?Sized> Borrowed<'a> for &'a Ref<T> {
    #[inline(always)]
    fn borrowed(operand: &'a Option<Object>) -> Option<Self> {
        operand.as_ref()?.downcast()
    }
}

/// An input that the instruction may change or exchange, before it is dropped.
pub trait BorrowedMut<'a>: Sized {
    fn borrowed_mut(operand: &'a mut Option<Object>) -> Option<Self>;
}

impl<'a> BorrowedMut<'a> for &'a mut Object {
    #[inline(always)]
    fn borrowed_mut(operand: &'a mut Option<Object>) -> Option<Self> {
        operand.as_mut()
    }
}

impl<'a> BorrowedMut<'a> for &'a mut Option<Object> {
    #[inline(always)]
    fn borrowed_mut(operand: &'a mut Option<Object>) -> Option<Self> {
        operand.is_some().then_some(operand)
    }
}

/// An input that the instruction takes.
pub trait Owned: Sized {
    fn owned(operand: ManuallyDrop<Option<Object>>) -> Option<Self>;
}

impl Owned for Object {
    #[inline(always)]
    fn owned(operand: ManuallyDrop<Option<Object>>) -> Option<Self> {
        ManuallyDrop::into_inner(operand)
    }
}

impl Owned for Option<Object> {
    #[inline(always)]
    fn owned(operand: ManuallyDrop<Option<Object>>) -> Option<Self> {
        Some(ManuallyDrop::into_inner(operand))
    }
}

impl<T: Payload + ?Sized> Owned for Ref<T> {
    #[inline(always)]
    fn owned(operand: ManuallyDrop<Option<Object>>) -> Option<Self> {
        Object::owned(operand)?.into_downcast().ok()
    }
}

/// All of an instruction's inputs, where they stand on the stack.
pub struct Window<'a>(pub &'a mut [Option<Object>]);

impl<'a> From<&'a mut [Option<Object>]> for Window<'a> {
    #[inline(always)]
    fn from(operands: &'a mut [Option<Object>]) -> Self {
        Self(operands)
    }
}

impl<'a> Window<'a> {
    /// Takes the inputs, deepest first.
    #[inline(always)]
    pub fn take(self) -> impl ExactSizeIterator<Item = Object> + use<'a> {
        self.0.iter_mut().map(|operand| operand.take().unwrap_or_else(none))
    }
}

/// What an instruction returns: its outputs, deepest first, or where control goes.
pub trait Outcome {
    fn commit(self, machine: &mut Machine<'_>) -> Result<(), Interrupt>;
}

/// Outputs, or else a transfer of control.
pub enum Flow<T> {
    Push(T),
    /// Skips this many code units.
    Jump(usize),
    /// Pushes, and then jumps.
    PushAndJump(T, usize),
    Enter(FrameRef),
    /// Enters a generator. If it returns instead of yielding, this many code units are skipped.
    Resume(FrameRef, usize),
}

/// Jumps forward if the condition holds.
pub struct Branch(pub bool, pub usize);

pub struct JumpBack(pub usize);

/// Jumps to this index.
pub struct Goto(pub usize);

/// Runs another opcode in the place of this one, which has left the stack alone.
pub struct Instead(pub Opcode);

/// An output that only some arguments call for.
pub struct When<T>(pub bool, pub T);

/// An old value, which is dropped once the instruction has ended.
pub struct Replaced(pub Option<Object>);

/// Moves a Python function and this many arguments, with any `self`, from the stack into a frame.
pub struct EnterExact(pub usize);

/// A run of outputs.
pub struct Each<I>(pub I);

/// After these outputs, signals, the collector and other threads get their turn.
pub struct ThenPoll<T>(pub T);

/// CPython: Python/bytecodes.c:155 _CHECK_PERIODIC
#[inline(always)]
pub fn poll() -> PyResult<()> {
    let work = gil::pending().difference(gil::Requests::MONITORING);
    if work.is_empty() { Ok(()) } else { ceval_gil::handle_pending() }
}

macro_rules! outcomes {
    ($([$($generics:tt)*] $ty:ty => |$this:pat_param, $machine:pat_param| $commit:expr;)*) => {$(
        impl<$($generics)*> Outcome for $ty {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn commit(self, $machine: &mut Machine<'_>) -> Result<(), Interrupt> {
                let $this = self;
                $commit
            }
        }
    )*};
}

outcomes! {
    [] () => |(), _| Ok(());
    [] Object => |object, machine| machine.push(Some(object));
    [] Option<Object> => |operand, machine| machine.push(operand);
    [] bool => |value, machine| machine.push(Some(value.into()));
    [T: ?Sized] Ref<T> => |object, machine| machine.push(Some(object.into()));
    [] Replaced => |Replaced(old), machine| {
        machine.spend(old);
        Ok(())
    };
    [] EnterExact => |EnterExact(count), machine| {
        let callee = machine.stack.pop_call(count as u32, &ThreadState::current().eval.data_stack);
        Exit::Enter(callee.or_malformed()?).commit(machine)
    };
    [] Exit => |exit, _| Err(Interrupt::Exit(exit));
    [] Interrupt => |interrupt, _| Err(interrupt);
    [T: Outcome] PyResult<T> => |result, machine| match result {
        Ok(outcome) => outcome.commit(machine),
        Err(error) => {
            std::hint::cold_path();
            Exit::Raise(error).commit(machine)
        }
    };
    [T: Outcome] Result<T, Exit> => |result, machine| match result {
        Ok(outcome) => outcome.commit(machine),
        Err(exit) => exit.commit(machine),
    };
    [A: Outcome, B: Outcome] (A, B) => |(first, second), machine| {
        let second = ManuallyDrop::new(second);
        first.commit(machine)?;
        ManuallyDrop::into_inner(second).commit(machine)
    };
    [T: Outcome] When<T> => |When(wanted, output), machine| {
        if wanted { output.commit(machine) } else { Ok(()) }
    };
    [I: Iterator<Item = Object>] Each<I> => |Each(items), machine| {
        for item in items {
            machine.push(Some(item))?;
        }
        Ok(())
    };
    [T: Outcome] ThenPoll<T> => |ThenPoll(outcome), machine| {
        outcome.commit(machine)?;
        poll().commit(machine)
    };
    [] JumpBack => |JumpBack(distance), machine| {
        machine.next = Next::At(machine.next.index(machine.running).wrapping_sub(distance) as u32);
        Ok(())
    };
    [] Goto => |Goto(index), machine| {
        machine.next = Next::At(index as u32);
        Ok(())
    };
    [] Instead => |Instead(opcode), _| Err(Interrupt::Instead(opcode));
    [] Branch => |Branch(taken, distance), machine| {
        let following = &machine.running.units()[1 + Opcode::POP_JUMP_IF_TRUE.caches()];
        if taken {
            machine.skip(distance);
        } else if following.get().number() == Opcode::NOT_TAKEN as u8 {
            machine.skip(1);
        }
        Ok(())
    };
    [T: Outcome] Flow<T> => |flow, machine| match flow {
        Flow::Push(outputs) => outputs.commit(machine),
        Flow::Jump(distance) => {
            machine.skip(distance);
            Ok(())
        }
        Flow::PushAndJump(outputs, distance) => {
            machine.skip(distance);
            outputs.commit(machine)
        }
        Flow::Enter(callee) => Exit::Enter(callee).commit(machine),
        Flow::Resume(generator, distance) => {
            machine.skip(distance);
            Exit::Enter(generator).commit(machine)
        }
    };
}
