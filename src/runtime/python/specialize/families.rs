//! Hands the operands of a general instruction to its family's specialiser: C's `_SPECIALIZE_*`.

use super::{Site, attributes, calls, operators};
use crate::kernel::FrameRef;
use crate::objects::genobject::Generator;
use crate::prelude::*;
use crate::python::opcode::BinaryOp;
use crate::python::opcode::Opcode::{self, *};

/// The form of an `ADAPTIVE` instruction that suits what is on top of the stack.
#[cold]
pub(crate) fn choose(
    general: Opcode,
    oparg: usize,
    site: Site<'_>,
    frame: &FrameRef,
    stack: &[Option<Object>],
) -> Option<Opcode> {
    let peek = |depth: usize| stack.iter().nth_back(depth)?.as_ref();
    let name = |index: usize| frame.code.names.get(index);
    match general {
        BINARY_OP => {
            operators::binary_op(site, frame, BinaryOp::from_oparg(oparg)?, peek(1)?, peek(0)?)
        }
        CALL => {
            let has_self = peek(oparg).is_some();
            calls::call(site, frame, peek(oparg + 1)?, oparg + usize::from(has_self), has_self)
        }
        CALL_KW => calls::call_kw(site, peek(oparg + 2)?),
        COMPARE_OP => operators::compare_op(oparg, peek(1)?, peek(0)?),
        CONTAINS_OP => operators::contains_op(peek(0)?),
        FOR_ITER => operators::for_iter(peek(0)?),
        LOAD_ATTR => attributes::load_attr(site, peek(0)?, name(oparg >> 1)?, oparg & 1 == 1),
        LOAD_GLOBAL => attributes::load_global(site, frame, name(oparg >> 1)?),
        LOAD_SUPER_ATTR => attributes::load_super_attr(peek(2)?, peek(1)?, oparg & 1 == 1),
        SEND => Generator::synchronous(peek(1)?).map(|_| SEND_GEN),
        STORE_ATTR => attributes::store_attr(site, peek(0)?, name(oparg)?),
        STORE_SUBSCR => operators::store_subscr(peek(1)?, peek(0)?),
        TO_BOOL => operators::to_bool(site, peek(0)?),
        UNPACK_SEQUENCE => operators::unpack_sequence(peek(0)?, oparg),
        _ => None,
    }
}
