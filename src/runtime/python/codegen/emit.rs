//! Emits single instructions, and the short sequences that several constructs share.

use pyspec_parser::ast::{CmpOp, Operator};

use super::*;
use crate::python::opcode::{
    CommonConstant, Conversion, FunctionAttribute, Intrinsic2, SpecialMethod,
};

/// What can be the argument of an instruction.
pub(super) trait Oparg {
    fn oparg(self) -> usize;
}

macro_rules! opargs {
    ($($ty:ty),*) => {$(
        impl Oparg for $ty {
            fn oparg(self) -> usize {
                self as usize
            }
        }
    )*};
}

opargs!(
    usize,
    Awaited,
    BinaryOp,
    CommonConstant,
    Conversion,
    FunctionAttribute,
    Intrinsic1,
    Intrinsic2,
    ResumeAt,
    SpecialMethod
);

/// The argument of `GET_AWAITABLE`: where its operand came from, for the error message.
pub(super) enum Awaited {
    Expression,
    Aenter,
    Aexit,
}

impl Compiler<'_> {
    /// CPython: Python/codegen.c:276 codegen_addop_noarg
    pub(super) fn emit(&mut self, loc: Location, opcode: Opcode) {
        self.emit_arg(loc, opcode, 0);
    }

    /// CPython: Python/codegen.c:254 codegen_addop_i
    pub(super) fn emit_arg(&mut self, loc: Location, opcode: Opcode, arg: impl Oparg) {
        self.unit.instructions.push(Instruction::new(opcode, arg.oparg(), loc));
    }

    /// CPython: Python/codegen.c:400 codegen_addop_j
    pub(super) fn emit_jump(&mut self, loc: Location, opcode: Opcode, target: Label) {
        self.emit_arg(loc, opcode, target.0);
    }

    /// CPython: Python/codegen.c:354 codegen_addop_name
    pub(super) fn emit_name(&mut self, loc: Location, op: Opcode, table: Table, name: &Identifier) {
        let index = self.unit.index_in(table, self.maybe_mangle(name));
        self.emit_arg(loc, op, index);
    }

    /// The index of a name in `co_names`.
    pub(super) fn name_index(&mut self, name: &Identifier) -> usize {
        self.unit.index_in(Table::Names, self.maybe_mangle(name))
    }

    /// Emits a `LOAD_ATTR`. For a method, it also pushes the first argument or null.
    pub(super) fn load_attr(&mut self, loc: Location, name: &Identifier, is_method: bool) {
        let index = self.name_index(name);
        self.emit_arg(loc, LOAD_ATTR, index << 1 | usize::from(is_method));
    }

    /// CPython: Python/codegen.c:290 codegen_addop_load_const
    pub(super) fn load_const(&mut self, loc: Location, value: impl Into<Object>) -> PyResult<()> {
        let index = self.add_const(value.into())?;
        self.emit_arg(loc, LOAD_CONST, index);
        Ok(())
    }

    pub(super) fn new_labels<const N: usize>(&mut self) -> [Label; N] {
        std::array::from_fn(|_| self.unit.instructions.new_label())
    }

    pub(super) fn use_label(&mut self, label: Label) {
        self.unit.instructions.use_label(label);
    }

    /// CPython: Python/codegen.c:3113 addop_binary
    pub(super) fn emit_binary(&mut self, loc: Location, op: Operator, in_place: bool) {
        use BinaryOp::*;

        let (plain, augmented) = match op {
            Operator::Add => (Add, InplaceAdd),
            Operator::Sub => (Subtract, InplaceSubtract),
            Operator::Mult => (Multiply, InplaceMultiply),
            Operator::MatMult => (MatrixMultiply, InplaceMatrixMultiply),
            Operator::Div => (TrueDivide, InplaceTrueDivide),
            Operator::Mod => (Remainder, InplaceRemainder),
            Operator::Pow => (Power, InplacePower),
            Operator::LShift => (Lshift, InplaceLshift),
            Operator::RShift => (Rshift, InplaceRshift),
            Operator::BitOr => (Or, InplaceOr),
            Operator::BitXor => (Xor, InplaceXor),
            Operator::BitAnd => (And, InplaceAnd),
            Operator::FloorDiv => (FloorDivide, InplaceFloorDivide),
        };
        self.emit_arg(loc, BINARY_OP, if in_place { augmented } else { plain });
    }

    /// The argument of `COMPARE_OP` has the operator, and a bit for each outcome that is true.
    ///
    /// CPython: Python/codegen.c:1839 codegen_addcompare
    pub(super) fn emit_compare(&mut self, loc: Location, op: CmpOp) {
        const UNORDERED: usize = 1;
        const LESS: usize = 2;
        const GREATER: usize = 4;
        const EQUAL: usize = 8;

        let rich = |op: CompareOp, outcomes: usize| (COMPARE_OP, (op as usize) << 5 | outcomes);
        let (opcode, oparg) = match op {
            CmpOp::Lt => rich(CompareOp::Lt, LESS),
            CmpOp::LtE => rich(CompareOp::Le, LESS | EQUAL),
            CmpOp::Eq => rich(CompareOp::Eq, EQUAL),
            CmpOp::NotEq => rich(CompareOp::Ne, UNORDERED | LESS | GREATER),
            CmpOp::Gt => rich(CompareOp::Gt, GREATER),
            CmpOp::GtE => rich(CompareOp::Ge, GREATER | EQUAL),
            CmpOp::Is => (IS_OP, 0),
            CmpOp::IsNot => (IS_OP, 1),
            CmpOp::In => (CONTAINS_OP, 0),
            CmpOp::NotIn => (CONTAINS_OP, 1),
        };
        self.emit_arg(loc, opcode, oparg);
    }

    /// `value -- sent`
    ///
    /// CPython: Python/codegen.c:3168 codegen_addop_yield
    pub(super) fn emit_yield(&mut self, loc: Location) {
        if self.entry().is_generator && self.entry().is_coroutine {
            self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::AsyncGenWrap);
        }
        self.emit_arg(loc, YIELD_VALUE, 0);
        self.emit_arg(loc, RESUME, ResumeAt::AfterYield);
    }

    /// Emits the loop that drives a sub-iterator for `yield from` and `await`, and returns the
    /// label of its `SEND`.
    ///
    /// `receiver -- result`
    ///
    /// CPython: Python/codegen.c:472 codegen_add_yield_from
    pub(super) fn emit_yield_from(&mut self, loc: Location, resume: ResumeAt) -> PyResult<Label> {
        let [send, fail, exit] = self.new_labels();

        self.load_const(loc, ())?;
        self.use_label(send);
        self.emit_jump(loc, SEND, exit);
        self.emit_jump(loc, SETUP_FINALLY, fail);
        self.emit_arg(loc, YIELD_VALUE, 1);
        self.emit(NO_LOCATION, POP_BLOCK);
        self.emit_arg(loc, RESUME, resume);
        self.emit_jump(loc, JUMP_NO_INTERRUPT, send);

        // Reached when `throw()` or `close()` raises at the suspended yield.
        // A StopIteration supplies the result; anything else propagates.
        self.use_label(fail);
        self.emit(loc, CLEANUP_THROW);

        self.use_label(exit);
        self.emit(loc, END_SEND);
        Ok(send)
    }

    /// `awaitable -- result`
    pub(super) fn emit_await(&mut self, loc: Location, source: Awaited) -> PyResult<()> {
        self.emit_arg(loc, GET_AWAITABLE, source);
        self.emit_yield_from(loc, ResumeAt::AfterAwait)?;
        Ok(())
    }

    /// Awaits the next item, and goes to `exhausted` if that raises. Returns the label that the
    /// `END_ASYNC_FOR` there must name.
    ///
    /// `aiter -- aiter, item`
    pub(super) fn emit_anext(&mut self, loc: Location, exhausted: Label) -> PyResult<Label> {
        self.emit_jump(loc, SETUP_FINALLY, exhausted);
        self.emit(loc, GET_ANEXT);
        let send = self.emit_yield_from(loc, ResumeAt::AfterAwait)?;
        self.emit(loc, POP_BLOCK);
        Ok(send)
    }

    /// Moves the top of the stack down, to be the `count`th item.
    ///
    /// CPython: Python/codegen.c:5739 codegen_pattern_helper_rotate
    pub(super) fn emit_rotate(&mut self, loc: Location, count: usize) {
        for depth in (2..=count).rev() {
            self.emit_arg(loc, SWAP, depth);
        }
    }

    /// Makes a `StopIteration` that escapes from the whole unit into a `RuntimeError`.
    ///
    /// CPython: Python/codegen.c:1176 codegen_wrap_in_stopiteration_handler
    pub(super) fn wrap_in_stopiteration_handler(&mut self) -> PyResult<()> {
        let [handler] = self.new_labels();
        self.unit
            .instructions
            .insert(0, &[Instruction::new(SETUP_CLEANUP, handler.0, NO_LOCATION)]);
        self.load_const(NO_LOCATION, ())?;
        self.emit(NO_LOCATION, RETURN_VALUE);

        self.use_label(handler);
        self.emit_arg(NO_LOCATION, CALL_INTRINSIC_1, Intrinsic1::StopiterationError);
        self.emit_arg(NO_LOCATION, RERAISE, 1);
        Ok(())
    }
}
