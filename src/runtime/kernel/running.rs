//! A frame while its instructions run: three words, which go from step to step in registers.

use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::ptr::NonNull;

use super::frame_stack::{Block, Operand};
use super::instructions::{Address, LONGEST};
use super::{FrameRef, Operands};
use crate::python::opcode::CodeUnit;

/// A handle to a frame, the sole use of its operands, and a place within its code.
pub struct Running {
    frame: FrameRef,
    /// Empty only while an [`Operands`] has it.
    top: Cell<Option<NonNull<Operand>>>,
    here: Address,
}

impl Running {
    /// Starts at the instruction with this index. It fails if there is none, or if the frame is
    /// running already.
    #[inline(always)]
    pub fn at(frame: FrameRef, index: usize) -> Result<Self, FrameRef> {
        match frame.code.instructions.get(index) {
            Some(_) => Self::claim(frame.instruction.start.wrapping_add(index), frame),
            None => Err(frame),
        }
    }

    /// Starts this far after the frame's current instruction, if that is within its limit.
    #[inline(always)]
    pub fn resume(frame: FrameRef, distance: u32) -> Result<Self, FrameRef> {
        let here = frame.instruction.current.get().wrapping_add(distance as usize);
        if here < frame.instruction.limit.get() { Self::claim(here, frame) } else { Err(frame) }
    }

    #[inline(always)]
    fn claim(here: Address, frame: FrameRef) -> Result<Self, FrameRef> {
        match frame.block().top.take() {
            Some(top) => Ok(Self { frame, top: Cell::new(Some(top)), here }),
            None => Err(frame),
        }
    }

    #[inline(always)]
    pub fn stop(self) -> FrameRef {
        self.frame.block().top.set(self.top.get());
        self.frame
    }

    #[inline(always)]
    pub fn frame(&self) -> &FrameRef {
        self.frame.block().handle()
    }

    #[inline(always)]
    pub fn operands(&self) -> Option<Operands<'_>> {
        Operands::claim(&self.frame, &self.top)
    }

    /// The instruction, and whatever follows it.
    #[inline(always)]
    pub fn units(&self) -> &[Cell<CodeUnit>; LONGEST] {
        // SAFETY: the place is within the code, which is padded and which the frame keeps alive.
        unsafe { &*self.here.cast() }
    }

    /// The instruction's opcode and argument.
    #[inline(always)]
    pub fn fetch(&self) -> (u8, u8) {
        // SAFETY: the place is within the code, and a unit is two bytes.
        unsafe { (self.here.cast::<u8>().read(), self.here.cast::<u8>().add(1).read()) }
    }

    #[inline(always)]
    pub fn index(&self) -> usize {
        self.frame.instruction.index_of(self.here) as usize
    }

    /// Records the instruction as the frame's current one.
    #[inline(always)]
    pub fn make_current(&self) {
        self.frame.instruction.current.set(self.here);
    }

    /// Moves forward. Past the frame's limit it stops instead, and gives the index too.
    #[inline(always)]
    pub fn advance(self, distance: u32) -> Result<Self, (FrameRef, usize)> {
        let place = self.here.wrapping_add(distance as usize);
        self.move_to(place)
    }

    /// As [`advance`](Self::advance), to an index.
    #[inline(always)]
    pub fn go_to(self, index: u32) -> Result<Self, (FrameRef, usize)> {
        let place = self.frame.instruction.start.wrapping_add(index as usize);
        self.move_to(place)
    }

    #[inline(always)]
    fn move_to(self, here: Address) -> Result<Self, (FrameRef, usize)> {
        if here < self.frame.instruction.limit.get() {
            return Ok(Self { here, ..self });
        }
        std::hint::cold_path();
        let index = self.frame.instruction.index_of(here) as usize;
        Err((self.stop(), index))
    }
}

impl FrameRef {
    /// While this is on, the frame's limit lets no instruction follow another.
    pub fn set_single_step(&self, is_on: bool) {
        let length = if is_on { 0 } else { self.code.instructions.len() };
        self.instruction.limit.set(self.instruction.start.wrapping_add(length));
    }
}

/// The work of one instruction.
pub trait Perform {
    /// Returns the place at which to go on, unless it has seen to that itself.
    fn perform(running: Running, oparg: usize) -> Option<Running>;
}

impl Running {
    /// Performs an instruction in a function of its own. Only two words can be returned in
    /// registers, so the top of the stack comes back by way of the frame.
    #[inline(always)]
    pub fn apart<P: Perform>(self, oparg: usize) -> Option<Self> {
        #[inline(never)]
        fn perform<P: Perform>(
            frame: FrameRef,
            top: NonNull<Operand>,
            here: Address,
            oparg: usize,
        ) -> Option<(FrameRef, Address)> {
            let running = P::perform(Running { frame, top: Cell::new(Some(top)), here }, oparg)?;
            let here = running.here;
            Some((running.stop(), here))
        }
        let top = self.top.get().expect("the operands have been handed back");
        let (frame, here) = perform::<P>(self.frame, top, self.here, oparg)?;
        Self::claim(here, frame).ok()
    }
}

/// What a [`Step`] does.
pub trait Run {
    type Argument;

    fn run(running: Running, argument: Self::Argument);
}

/// A function that takes a [`Running`] word by word. Rust would pass the struct through memory,
/// and could then not turn a last call into a jump.
pub struct Step<A>(unsafe fn(NonNull<Block>, NonNull<Operand>, Address, A));

impl<A> Step<A> {
    pub const fn of<R: Run<Argument = A>>() -> Self {
        #[inline(never)]
        unsafe fn enter<R: Run>(
            block: NonNull<Block>,
            top: NonNull<Operand>,
            here: Address,
            argument: R::Argument,
        ) {
            R::run(Running { frame: FrameRef(block), top: Cell::new(Some(top)), here }, argument);
        }
        Self(enter::<R>)
    }

    #[inline(always)]
    pub fn call(self, running: Running, argument: A) {
        let running = ManuallyDrop::new(running);
        let top = running.top.get().expect("the operands have been handed back");
        // SAFETY: these are the parts of a `Running`, which `enter` puts together again.
        unsafe { self.0(running.frame.0, top, running.here, argument) }
    }
}

impl<A> Clone for Step<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for Step<A> {}
