//! Where frames live: on their thread's data stack, or on the heap if they outlive a call.
//!
//! A frame is one block: its [`InterpreterFrame`], its locals, an empty slot, then its operand stack. Every
//! access is checked against the block's bounds, since a program can make a code object out of
//! any bytes.

use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::{self, NonNull};
use std::slice;

use super::allocation::out_of_memory;
use super::heap::{self, SizeClass};
use super::{Field, InstructionPointer, Object, Ref, Trace, Visitor};
use crate::objects::codeobject::Code;
use crate::objects::funcobject::Function;
use crate::python::frame::InterpreterFrame;

/// A local variable, which is empty while unbound.
pub type Local = Field<Option<Object>>;

/// An operand. The empty one is C's `NULL`.
pub(super) type Operand = Option<Object>;

/// Frames that do not fit go on the heap.
const DATA_STACK_SIZE: usize = 1 << 20;

/// One thread's stack of frames.
pub struct DataStack {
    top: Cell<NonNull<u8>>,
    end: NonNull<u8>,
    /// The bounds of blocks that died under a live one.
    holes: RefCell<Vec<(NonNull<u8>, NonNull<u8>)>>,
    has_holes: Cell<bool>,
}

#[repr(C)]
pub(super) struct Block {
    handles: Cell<u64>,
    /// An uncounted handle to the block, which can be lent without being stored anywhere else.
    this: ManuallyDrop<FrameRef>,
    locals: u32,
    /// The bounds of the operand stack. The slot under it is always empty.
    base: NonNull<Operand>,
    end: NonNull<Operand>,
    /// Just past the last operand. Empty while an [`Operands`] has the stack to itself.
    pub(super) top: Cell<Option<NonNull<Operand>>>,
    home: Option<&'static DataStack>,
    frame: InterpreterFrame,
}

impl Block {
    #[inline(always)]
    pub(super) fn handle(&self) -> &FrameRef {
        // SAFETY: `write` made it so. Knowing it spares a load.
        unsafe { std::hint::assert_unchecked(ptr::eq(self.this.0.as_ptr(), self)) };
        &self.this
    }
}

/// # Safety
/// The block lives for `'a`.
#[inline(always)]
unsafe fn variables<'a>(block: NonNull<Block>) -> &'a [Local] {
    // SAFETY: they follow the head and are initialised. A `Local` has the layout of an operand.
    unsafe { slice::from_raw_parts(block.add(1).cast().as_ptr(), block.as_ref().locals as usize) }
}

/// The measures of a code object's frames.
#[derive(Clone, Copy)]
pub struct FrameShape {
    locals: u32,
    /// In bytes.
    size: usize,
    /// The same, or more than any data stack has left if the frame belongs on the heap.
    room_needed: usize,
}

impl FrameShape {
    pub fn new(locals: usize, operands: u32, outlives_call: bool) -> Self {
        let locals = u32::try_from(locals).unwrap_or(u32::MAX);
        let slots = locals as usize + 1 + operands as usize;
        let size = size_of::<Block>() + slots * size_of::<Operand>();
        Self { locals, size, room_needed: if outlives_call { usize::MAX } else { size } }
    }
}

impl DataStack {
    /// The memory is never freed: thread states are kept for reuse. If it cannot be had, the stack
    /// has room for no frame.
    pub fn allocate() -> Self {
        super::reserve::replenish();
        let block = heap::allocate(DATA_STACK_SIZE);
        // SAFETY: that is the end of the block.
        let bounds = block.map(|start| (start, unsafe { start.add(DATA_STACK_SIZE) }));
        let (start, end) = bounds.unwrap_or((NonNull::dangling(), NonNull::dangling()));
        Self { top: Cell::new(start), end, holes: RefCell::default(), has_holes: Cell::new(false) }
    }

    /// Makes a frame whose first variables are `args`, with no check that they fit the parameters.
    ///
    /// CPython: Python/pystate.c:3075 _PyThreadState_PushFrame
    #[inline(always)]
    pub fn push(
        &'static self,
        function: Ref<Function>,
        args: impl Iterator<Item = Operand>,
    ) -> FrameRef {
        let code = function.code.get();
        let (start, shape) = (self.top.get(), &code.frame_shape);
        let (start, home) = if shape.room_needed <= self.end.addr().get() - start.addr().get() {
            // SAFETY: the block fits.
            self.top.set(unsafe { start.add(shape.room_needed) });
            (start, Some(self))
        } else {
            std::hint::cold_path();
            (allocate_on_heap(shape.size), None)
        };
        // SAFETY: the block is fresh and has that size.
        unsafe { FrameRef::write(start, home, function, code, args) }
    }

    /// CPython: Python/pystate.c:3087 _PyThreadState_PopFrame
    #[inline(always)]
    fn release(&self, start: NonNull<u8>, end: NonNull<u8>) {
        if self.top.get() == end && !self.has_holes.get() {
            self.top.set(start);
        } else {
            self.release_out_of_order(start, end);
        }
    }

    #[cold]
    fn release_out_of_order(&self, start: NonNull<u8>, end: NonNull<u8>) {
        let mut holes = self.holes.borrow_mut();
        let place = holes.partition_point(|hole| hole.0 < start);
        holes.insert(place, (start, end));
        while let Some((start, _)) = holes.pop_if(|hole| hole.1 == self.top.get()) {
            self.top.set(start);
        }
        self.has_holes.set(!holes.is_empty());
    }
}

#[inline]
fn allocate_on_heap(size: usize) -> NonNull<u8> {
    heap::allocate(size).unwrap_or_else(|| out_of_memory())
}

/// A counted handle to a frame.
pub struct FrameRef(pub(super) NonNull<Block>);

impl FrameRef {
    /// Makes a frame on the heap, with unbound locals.
    pub fn on_heap(function: Ref<Function>, code: Ref<Code>) -> Self {
        let start = allocate_on_heap(code.frame_shape.size);
        // SAFETY: the block is fresh and has that size.
        unsafe { Self::write(start, None, function, code, std::iter::empty()) }
    }

    #[inline(always)]
    pub fn is_on_heap(&self) -> bool {
        self.block().home.is_none()
    }

    /// # Safety
    /// `start` is an unused block of the size that the code needs.
    #[inline(always)]
    unsafe fn write(
        start: NonNull<u8>,
        home: Option<&'static DataStack>,
        function: Ref<Function>,
        code: Ref<Code>,
        mut args: impl Iterator<Item = Operand>,
    ) -> Self {
        let (handle, this) = (Self(start.cast()), ManuallyDrop::new(Self(start.cast())));
        let FrameShape { locals, size, .. } = code.frame_shape;
        let mut frame = InterpreterFrame::new(function, code);
        frame.instruction = InstructionPointer::at_start_of(&frame.code.instructions);
        // SAFETY: the caller's promise. The volatile writes keep a short loop from being
        // unrolled, or from becoming a call of `memset`.
        unsafe {
            let (handles, base) = (Cell::new(1), handle.slot(locals as usize + 1));
            let (top, end) = (Cell::new(Some(base)), start.add(size).cast());
            handle.0.write(Block { handles, this, locals, base, end, top, home, frame });
            let (mut slot, last) = (handle.slot(0), base.sub(1));
            last.write(None);
            while slot != last
                && let Some(arg) = args.next()
            {
                slot.write_volatile(arg);
                slot = slot.add(1);
            }
            while slot != last {
                slot.write_volatile(None);
                slot = slot.add(1);
            }
        }
        handle
    }

    #[inline(always)]
    pub(super) fn block(&self) -> &Block {
        // SAFETY: a handle keeps its block alive.
        unsafe { self.0.as_ref() }
    }

    /// # Safety
    /// `index` is at most the number of slots.
    #[inline(always)]
    unsafe fn slot(&self, index: usize) -> NonNull<Operand> {
        // SAFETY: the slots follow the block's head.
        unsafe { self.0.add(1).cast().add(index) }
    }

    /// Whether both are handles to one frame.
    #[inline(always)]
    pub fn is(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    /// C's `localsplus`: arguments, other locals, cells and free variables.
    #[inline(always)]
    pub fn variables(&self) -> &[Local] {
        // SAFETY: the handle keeps the block alive.
        unsafe { variables(self.0) }
    }

    /// Claims the operand stack, unless an instruction is running on it.
    #[inline(always)]
    pub fn operands(&self) -> Option<Operands<'_>> {
        Operands::claim(self, &self.block().top)
    }

    /// Pushes on a frame that is not running, if there is room.
    #[inline(always)]
    pub fn push(&self, value: Object) -> Option<()> {
        let value = ManuallyDrop::new(value);
        self.operands()?.push(Some(ManuallyDrop::into_inner(value)))
    }

    /// Moves the variables and operands into a new frame on the heap.
    ///
    /// CPython: Include/internal/pycore_interpframe.h:133 _PyFrame_Copy
    pub fn move_to_heap(&self) -> Self {
        let moved = Self::on_heap(self.function.clone(), self.code.clone());
        let (from, to) = (self.block(), moved.block());
        let unclaimed = from.top.get().inspect(|_| from.top.set(Some(from.base)));
        // SAFETY: both blocks have these slots. The new ones are empty, and no one has claimed
        // the old operands.
        unsafe {
            let operands = unclaimed.map_or(0, |top| top.offset_from_unsigned(from.base));
            to.top.set(Some(to.base.add(operands)));
            for index in 0..from.locals as usize + 1 + operands {
                moved.slot(index).write_volatile(self.slot(index).replace(None));
            }
        }
        moved.instruction.set(self.instruction.get());
        moved
    }
}

impl Deref for FrameRef {
    type Target = InterpreterFrame;

    #[inline(always)]
    fn deref(&self) -> &InterpreterFrame {
        &self.block().frame
    }
}

impl Clone for FrameRef {
    #[inline(always)]
    fn clone(&self) -> Self {
        let handles = &self.block().handles;
        // SAFETY: this handle is counted. Knowing so lets a clone and its drop cancel out.
        unsafe { std::hint::assert_unchecked(handles.get() != 0) };
        handles.set(handles.get() + 1);
        Self(self.0)
    }
}

impl Drop for FrameRef {
    #[inline(always)]
    fn drop(&mut self) {
        #[inline(never)]
        fn drop_last(block: NonNull<Block>) {
            // SAFETY: that was the last handle.
            unsafe { destroy(block) }
        }
        if self.uncount() {
            drop_last(self.0);
        }
    }
}

impl FrameRef {
    /// Says whether this was the last handle.
    #[inline(always)]
    fn uncount(&self) -> bool {
        let handles = &self.block().handles;
        handles.set(handles.get() - 1);
        handles.get() == 0
    }

    /// Drops a handle that is likely to be the last.
    #[inline(always)]
    pub fn drop_last(self) {
        let this = ManuallyDrop::new(self);
        if this.uncount() {
            // SAFETY: that was the last handle.
            unsafe { destroy(this.0) }
        }
    }
}

/// Drops the operands and variables, from the top down, and then the frame's own references.
///
/// # Safety
/// No handle to the block is left.
#[inline(always)]
unsafe fn destroy(block: NonNull<Block>) {
    // SAFETY: nothing can reach the block. Each part is dropped once, then freed.
    unsafe {
        let mut top = block.as_ref().top.get().unwrap_or(block.as_ref().base);
        while top != block.add(1).cast() {
            top = top.sub(1);
            top.drop_in_place();
        }
        ptr::drop_in_place(&raw mut (*block.as_ptr()).frame);
        let (start, end) = (block.cast::<u8>(), block.as_ref().end.cast::<u8>());
        match block.as_ref().home {
            Some(stack) => stack.release(start, end),
            None => heap::free(start, SizeClass::of(end.offset_from_unsigned(start))),
        }
    }
}

/// For the frame's one owner. Operands in use by an instruction count as reachable from outside.
impl Trace for FrameRef {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.block().frame.traverse(visit);
        self.variables().traverse(visit);
        if let Some(operands) = self.operands() {
            operands.top(operands.depth()).unwrap_or_default().traverse(visit);
        }
    }
}

/// Exclusive use of a frame's operand stack. A method that would leave its bounds returns `None`.
pub struct Operands<'a> {
    top: NonNull<Operand>,
    block: &'a Block,
    start: NonNull<Block>,
    /// Where the top goes back to.
    lender: &'a Cell<Option<NonNull<Operand>>>,
    /// How many slots are known to be free. Within one instruction this is a constant, so a push
    /// that follows a pop needs no check.
    vacated: usize,
}

impl<'a> Operands<'a> {
    #[inline(always)]
    pub(super) fn claim(
        frame: &'a FrameRef,
        lender: &'a Cell<Option<NonNull<Operand>>>,
    ) -> Option<Self> {
        Some(Self { top: lender.take()?, block: frame.block(), start: frame.0, lender, vacated: 0 })
    }

    /// The frame's variables.
    #[inline(always)]
    pub fn variables(&self) -> &'a [Local] {
        // SAFETY: the block lives for `'a`.
        unsafe { variables(self.start) }
    }

    /// Pops `function, self_or_null, args[count]`, and moves them into a new frame.
    #[inline(always)]
    pub fn pop_call(&mut self, count: u32, stack: &'static DataStack) -> Option<FrameRef> {
        let [callable, receiver, ..] = self.top_mut(count as usize + 2)? else { return None };
        let first = usize::from(receiver.is_none()) + 1;
        let function = callable.take_if(|it| it.is_instance::<Function>())?;
        // SAFETY: the tag has been checked. The stack gives up these operands, and each is read at
        // most once. Any that find no variable are leaked.
        unsafe {
            let (end, function) = (self.top, Ref::from_object_unchecked(function));
            self.top = end.sub(count as usize + 2);
            let mut next = self.top.add(first);
            let args = std::iter::from_fn(|| {
                (next != end).then(|| {
                    next = next.add(1);
                    next.sub(1).read()
                })
            });
            Some(stack.push(function, args))
        }
    }

    #[inline(always)]
    pub fn depth(&self) -> usize {
        // SAFETY: the top is never below the base.
        unsafe { self.top.offset_from_unsigned(self.block.base) }
    }

    /// An operand that is not empty cannot be the slot under the stack, and most instructions
    /// test for an empty one anyway.
    #[inline(always)]
    fn holds(&self, count: usize) -> bool {
        // SAFETY: the slot under the top is an operand, or the empty one under the stack.
        let is_present = || unsafe { self.top.sub(1).as_ref() }.is_some();
        count == 1 && is_present() || count <= self.depth()
    }

    /// An operand that does not fit is leaked, which keeps its drop out of the eval loop.
    #[inline(always)]
    pub fn push(&mut self, operand: Operand) -> Option<()> {
        if self.vacated > 0 {
            self.vacated -= 1;
        } else if self.top >= self.block.end {
            std::mem::forget(operand);
            return None;
        }
        // SAFETY: there is room.
        unsafe {
            self.top.write(operand);
            self.top = self.top.add(1);
        }
        Some(())
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Operand> {
        if !self.holds(1) {
            return None;
        }
        self.vacated += 1;
        // SAFETY: there is an operand, and the stack gives it up.
        unsafe {
            self.top = self.top.sub(1);
            Some(self.top.read())
        }
    }

    /// The top `count` operands, deepest first.
    #[inline(always)]
    pub fn top(&self, count: usize) -> Option<&[Operand]> {
        if !self.holds(count) {
            return None;
        }
        // SAFETY: there are that many operands.
        Some(unsafe { slice::from_raw_parts(self.top.sub(count).as_ptr(), count) })
    }

    #[inline(always)]
    pub fn top_mut(&mut self, count: usize) -> Option<&mut [Operand]> {
        if !self.holds(count) {
            return None;
        }
        // SAFETY: there are that many operands, and the stack is borrowed exclusively.
        Some(unsafe { slice::from_raw_parts_mut(self.top.sub(count).as_ptr(), count) })
    }

    /// Pops `count` operands, and yields them deepest first. Those not taken are leaked.
    #[inline(always)]
    pub fn drain(&mut self, count: usize) -> Option<impl ExactSizeIterator<Item = Operand> + '_> {
        if !self.holds(count) {
            return None;
        }
        // SAFETY: there are that many operands. The stack gives them up, and stays borrowed
        // while they are read.
        unsafe {
            self.top = self.top.sub(count);
            let first = self.top;
            Some((0..count).map(move |index| first.add(index).read()))
        }
    }
}

impl Drop for Operands<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.lender.set(Some(self.top));
    }
}
