//! `_opcode`: what `opcode` and `dis` ask about instructions.

use std::fmt::Debug;

use pyspec_runtime::objects::codeobject::Code;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::flowgraph;
use pyspec_runtime::python::opcode::{
    BinaryOp, Intrinsic1, Intrinsic2, Opcode, OpcodeFlags, SpecialMethod,
};

fn decode(number: i32) -> Option<Opcode> {
    Opcode::from_number(number.try_into().ok()?)
}

fn has(number: i32, flag: OpcodeFlags) -> bool {
    decode(number).is_some_and(|opcode| opcode.has(flag))
}

/// Gives the number of operands by which an instruction makes the stack grow.
///
/// CPython: Modules/_opcode.c:37 _opcode_stack_effect_impl
#[clinic(stack_effect(opcode, oparg=None, /, *, jump=None))]
fn stack_effect(opcode: i32, oparg: Option<&Object>, jump: Option<&Object>) -> PyResult<isize> {
    let oparg = oparg.map_or(Ok(0), Object::to_i64)? as i32;
    let jump = jump.map_or(Some(true), Object::as_bool);
    let jump =
        jump.ok_or_else(|| value_error!("stack_effect: jump must be False, True or None"))?;
    let effect = |oparg| flowgraph::stack_effect(decode(opcode)?, oparg, jump);
    let effect = match usize::try_from(oparg) {
        Ok(oparg) => effect(oparg),
        // A negative argument is accepted only where it makes no difference.
        Err(_) => effect(1).filter(|&net| Some(net) == effect(2)),
    };
    effect.ok_or_else(|| value_error!("invalid opcode or oparg"))
}

/// Says whether the number is that of an opcode.
///
/// CPython: Modules/_opcode.c:83 _opcode_is_valid_impl
#[clinic(is_valid(opcode))]
fn is_valid(opcode: i32) -> bool {
    decode(opcode).is_some()
}

/// Says whether the opcode takes an argument.
///
/// CPython: Modules/_opcode.c:99 _opcode_has_arg_impl
#[clinic(has_arg(opcode))]
fn has_arg(opcode: i32) -> bool {
    has(opcode, OpcodeFlags::ARG)
}

/// Says whether the opcode's argument is an index into `co_consts`.
///
/// CPython: Modules/_opcode.c:115 _opcode_has_const_impl
#[clinic(has_const(opcode))]
fn has_const(opcode: i32) -> bool {
    has(opcode, OpcodeFlags::CONST)
}

/// Says whether the opcode's argument stands for an entry of `co_names`.
///
/// CPython: Modules/_opcode.c:130 _opcode_has_name_impl
#[clinic(has_name(opcode))]
fn has_name(opcode: i32) -> bool {
    has(opcode, OpcodeFlags::NAME)
}

/// Says whether the opcode's argument is the distance of a jump.
///
/// CPython: Modules/_opcode.c:146 _opcode_has_jump_impl
#[clinic(has_jump(opcode))]
fn has_jump(opcode: i32) -> bool {
    has(opcode, OpcodeFlags::JUMP)
}

/// Says whether the opcode's argument is a variable that is kept in a cell.
///
/// CPython: Modules/_opcode.c:167 _opcode_has_free_impl
#[clinic(has_free(opcode))]
fn has_free(opcode: i32) -> bool {
    has(opcode, OpcodeFlags::FREE)
}

/// Says whether the opcode's argument is a local variable.
///
/// CPython: Modules/_opcode.c:183 _opcode_has_local_impl
#[clinic(has_local(opcode))]
fn has_local(opcode: i32) -> bool {
    has(opcode, OpcodeFlags::LOCAL)
}

/// Says whether the opcode begins a block that has an exception handler.
///
/// CPython: Modules/_opcode.c:199 _opcode_has_exc_impl
#[clinic(has_exc(opcode))]
fn has_exc(opcode: i32) -> bool {
    decode(opcode).is_some_and(Opcode::is_block_push)
}

/// Gives None, since this build gathers no statistics.
///
/// CPython: Modules/_opcode.c:213 _opcode_get_specialization_stats_impl
#[clinic(get_specialization_stats())]
fn get_specialization_stats() {}

/// The name in C of an argument: `FloorDivide` with the prefix `NB` is `NB_FLOOR_DIVIDE`.
fn c_name(prefix: &str, argument: impl Debug) -> String {
    format!("{argument:?}").chars().fold(prefix.to_owned(), |mut name, letter| {
        name.extend(letter.is_ascii_uppercase().then_some('_'));
        name.push(letter.to_ascii_uppercase());
        name
    })
}

/// Lists the name and the symbol of each argument of BINARY_OP.
///
/// CPython: Modules/_opcode.c:233 _opcode_get_nb_ops_impl
#[clinic(get_nb_ops())]
fn get_nb_ops() -> Ref<List> {
    const SYMBOLS: &str =
        "+ & // << @ * % | ** >> - / ^ += &= //= <<= @= *= %= |= **= >>= -= /= ^= []";
    let pairs = BinaryOp::ALL.iter().zip(SYMBOLS.split(' '));
    List::new(pairs.map(|(op, symbol)| (c_name("NB", op), symbol).into()).collect())
}

fn intrinsic_names(arity: u8, intrinsics: &[impl Debug]) -> Ref<List> {
    let invalid = format!("INTRINSIC_{arity}_INVALID");
    let names = intrinsics[1..].iter().map(|intrinsic| c_name("INTRINSIC", intrinsic));
    List::new([invalid].into_iter().chain(names).map(Object::from).collect())
}

/// Lists the name of each argument of CALL_INTRINSIC_1.
///
/// CPython: Modules/_opcode.c:300 _opcode_get_intrinsic1_descs_impl
#[clinic(get_intrinsic1_descs())]
fn get_intrinsic1_descs() -> Ref<List> {
    intrinsic_names(1, Intrinsic1::ALL)
}

/// Lists the name of each argument of CALL_INTRINSIC_2.
///
/// CPython: Modules/_opcode.c:327 _opcode_get_intrinsic2_descs_impl
#[clinic(get_intrinsic2_descs())]
fn get_intrinsic2_descs() -> Ref<List> {
    intrinsic_names(2, Intrinsic2::ALL)
}

/// Lists the method that each argument of LOAD_SPECIAL stands for.
///
/// CPython: Modules/_opcode.c:353 _opcode_get_special_method_names_impl
#[clinic(get_special_method_names())]
fn get_special_method_names() -> Ref<List> {
    let names =
        SpecialMethod::ALL.iter().map(|method| format!("__{method:?}__").to_ascii_lowercase());
    List::new(names.map(Object::from).collect())
}

/// Raises RuntimeError, since this build has no second tier.
///
/// CPython: Modules/_opcode.c:382 _opcode_get_executor_impl
#[clinic(get_executor(code, offset))]
fn get_executor(code: &Object, _offset: i32) -> PyResult<()> {
    if !code.is_instance::<Code>() {
        return Err(type_error!("expected a code object, not '{:.100}'", code.type_name()));
    }
    Err(error!(RuntimeError, "Executors are not available in this build"))
}

/// CPython: Modules/_opcode.c:421 _opcode_exec
fn opcode_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("ENABLE_SPECIALIZATION", 1)?;
    module.add("ENABLE_SPECIALIZATION_FT", 1)
}

/// Facts about the interpreter's instructions.
///
/// CPython: Modules/_opcode.c:438 opcodemodule
#[builtin_module]
pub static OPCODE_MODULE: ModuleDef = ModuleDef {
    name: "_opcode",
    methods: [
        stack_effect,
        is_valid,
        has_arg,
        has_const,
        has_name,
        has_jump,
        has_free,
        has_local,
        has_exc,
        get_specialization_stats,
        get_nb_ops,
        get_intrinsic1_descs,
        get_intrinsic2_descs,
        get_executor,
        get_special_method_names,
    ],
    exec: opcode_exec,
};
