//! Lists a code object's instructions, with what each argument means.

use std::fmt::Debug;

use pyspec_runtime::objects::codeobject::{Code, Decoded};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::opcode::{
    CommonConstant, Conversion, FunctionAttribute, Intrinsic1, Intrinsic2, Opcode, OpcodeFlags,
    SpecialMethod,
};

use super::event::{Instruction, Unit};
use super::preview;

pub fn list(code: &Code) -> Unit {
    let (mut instructions, mut locations) = (Vec::new(), code.locations());
    let mut reached = 0;
    for decoded in code.decoded(0) {
        for index in decoded.start..=decoded.index {
            let at = locations.nth(index - reached);
            reached = index + 1;
            let unit = code.base_unit(index);
            instructions.push(Instruction {
                offset: 2 * index,
                opcode: unit.opcode().map_or("?", Opcode::name).into(),
                argument: match index == decoded.index {
                    true => argument(code, &decoded),
                    false => unit.arg().to_string(),
                },
                span: at.map_or([-1; 4], |at| {
                    [at.lineno, at.col_offset, at.end_lineno, at.end_col_offset]
                }),
            });
        }
    }
    let (name, file) = (preview::clip(&code.qualname.to_string()), code.filename.get().to_string());
    Unit { name, file, instructions }
}

fn argument(code: &Code, decoded: &Decoded) -> String {
    match (decoded.opcode.filter(|it| it.has(OpcodeFlags::ARG)), decoded.oparg) {
        (None, _) => String::new(),
        (Some(opcode), oparg) => {
            let jump = decoded.target().map(|target| format!("to {}", 2 * target));
            match jump.or_else(|| meaning(code, opcode, oparg)) {
                Some(meaning) => format!("{oparg} ({meaning})"),
                None => oparg.to_string(),
            }
        }
    }
}

fn meaning(code: &Code, opcode: Opcode, oparg: usize) -> Option<String> {
    use Opcode::*;
    const OPERATORS: [&str; 13] =
        ["+", "&", "//", "<<", "@", "*", "%", "|", "**", ">>", "-", "/", "^"];
    let pick =
        |names: &[Ref<Str>], index: usize| Some(preview::clip(&names.get(index)?.to_string()));
    let word = |words: &[&str], index: usize| words.get(index).map(|&word| word.to_owned());
    let variable = |index| pick(&code.localsplusnames, index);
    match opcode {
        LOAD_GLOBAL | LOAD_ATTR => pick(&code.names, oparg >> 1),
        LOAD_SUPER_ATTR => pick(&code.names, oparg >> 2),
        LOAD_FAST_LOAD_FAST
        | LOAD_FAST_BORROW_LOAD_FAST_BORROW
        | STORE_FAST_LOAD_FAST
        | STORE_FAST_STORE_FAST => {
            Some(format!("{}, {}", variable(oparg >> 4)?, variable(oparg & 15)?))
        }
        BINARY_OP if oparg == 2 * OPERATORS.len() => Some("[]".into()),
        BINARY_OP => word(&OPERATORS, oparg)
            .or_else(|| Some(word(&OPERATORS, oparg - OPERATORS.len())? + "=")),
        COMPARE_OP => CompareOp::from_oparg(oparg).map(|op| op.symbol().to_owned()),
        IS_OP => word(&["is", "is not"], oparg),
        CONTAINS_OP => word(&["in", "not in"], oparg),
        CALL_INTRINSIC_1 => variant(Intrinsic1::from_oparg(oparg)),
        CALL_INTRINSIC_2 => variant(Intrinsic2::from_oparg(oparg)),
        LOAD_COMMON_CONSTANT => variant(CommonConstant::from_oparg(oparg)),
        LOAD_SPECIAL => variant(SpecialMethod::from_oparg(oparg)),
        CONVERT_VALUE => variant(Conversion::from_oparg(oparg)),
        SET_FUNCTION_ATTRIBUTE => variant(FunctionAttribute::from_oparg(oparg)),
        _ if opcode.has(OpcodeFlags::CONST) => code.consts.get(oparg).map(preview::value),
        _ if opcode.has(OpcodeFlags::NAME) => pick(&code.names, oparg),
        _ if opcode.has(OpcodeFlags::LOCAL) || opcode.has(OpcodeFlags::FREE) => variable(oparg),
        _ => None,
    }
}

fn variant(choice: Option<impl Debug>) -> Option<String> {
    choice.map(|choice| format!("{choice:?}"))
}
