//! Turns optimised instructions into bytecode and tables, and those into a code object.

use crate::objects::codeobject::{
    Code, CodeConstructor, CodeFlags, LineTableWriter, Location, VariableKind,
};
use crate::prelude::*;
use crate::python::compile::{ConstCache, Metadata, name_object};
use crate::python::instruction_sequence::{Handler, Instruction, NEXT_LOCATION};
use crate::python::opcode::Opcode::*;

/// How far the `END_SEND` of an `async for` is from its `SEND`, in code units.
const END_SEND_OFFSET: usize = 5;

/// What the flow graph hands to the assembler.
pub struct Optimized {
    pub instructions: Vec<Instruction>,
    pub consts: Ref<Tuple>,
    pub stack_depth: usize,
}

/// CPython: Python/assemble.c:779 _PyAssemble_MakeCodeObject
pub fn make_code_object(
    unit: &Metadata,
    Optimized { mut instructions, consts, stack_depth }: Optimized,
    flags: CodeFlags,
    filename: &Ref<Str>,
    const_cache: &mut ConstCache,
) -> PyResult<Ref<Code>> {
    resolve_unconditional_jumps(&mut instructions);
    let offsets = resolve_jump_offsets(&mut instructions);
    let linetable = assemble_location_info(&mut instructions, &offsets, unit.firstlineno);
    let exceptiontable = assemble_exception_table(&instructions, &offsets);
    let (localsplusnames, localspluskinds) = compute_localsplus_info(unit, flags);

    // CPython: Python/assemble.c:575 makecode
    Code::new(CodeConstructor {
        filename: filename.clone(),
        name: unit.name.clone(),
        qualname: unit.qualname.clone(),
        flags: flags.bits() as i32,
        code: &assemble_bytecode(&instructions, &offsets),
        firstlineno: unit.firstlineno,
        exceptiontable: const_cache.merge(Bytes::new(&exceptiontable))?,
        linetable: const_cache.merge(Bytes::new(&linetable))?,
        names: const_cache.merge(Tuple::new(unit.names.iter().map(name_object)))?,
        consts: const_cache.merge(consts)?,
        localsplusnames: const_cache.merge(Tuple::new(localsplusnames))?,
        localspluskinds: Bytes::new(&localspluskinds),
        argcount: (unit.arity.positional_only + unit.arity.positional) as i32,
        posonlyargcount: unit.arity.positional_only as i32,
        kwonlyargcount: unit.arity.keyword_only as i32,
        stacksize: stack_depth as i32,
    })
}

fn extended_args(oparg: usize) -> usize {
    (oparg | 1).ilog2().min(31) as usize / 8
}

/// In code units.
///
/// CPython: Python/assemble.c:39 instr_size
fn instr_size(instruction: &Instruction) -> usize {
    extended_args(instruction.oparg) + 1 + instruction.opcode.caches()
}

/// CPython: Python/assemble.c:749 resolve_unconditional_jumps
fn resolve_unconditional_jumps(instructions: &mut [Instruction]) {
    for (index, instruction) in instructions.iter_mut().enumerate() {
        instruction.opcode = match instruction.opcode {
            JUMP | JUMP_NO_INTERRUPT if instruction.oparg > index => JUMP_FORWARD,
            JUMP => JUMP_BACKWARD,
            JUMP_NO_INTERRUPT => JUMP_BACKWARD_NO_INTERRUPT,
            other => other,
        };
    }
}

/// Makes the argument of each jump a distance. That can change the size of the jump and so the
/// other distances, until they settle. Returns the offset of each instruction, and of the end.
///
/// CPython: Python/assemble.c:675 resolve_jump_offsets
fn resolve_jump_offsets(instructions: &mut [Instruction]) -> Vec<usize> {
    let jumps: Vec<(usize, usize)> = (instructions.iter().enumerate())
        .filter(|(_, instruction)| instruction.opcode.is_jump())
        .map(|(index, jump)| (index, jump.oparg))
        .collect();
    loop {
        let mut offsets = vec![0; instructions.len() + 1];
        for (index, instruction) in instructions.iter().enumerate() {
            offsets[index + 1] = offsets[index] + instr_size(instruction);
        }

        let mut is_settled = true;
        for &(index, target) in &jumps {
            let jump = &mut instructions[index];
            let mut distance = offsets[index + 1].abs_diff(offsets[target]);
            if jump.opcode == END_ASYNC_FOR {
                distance -= END_SEND_OFFSET;
            }
            is_settled &= extended_args(distance) == extended_args(jump.oparg);
            jump.oparg = distance;
        }
        if is_settled {
            return offsets;
        }
    }
}

/// CPython: Python/assemble.c:369 write_instr
fn assemble_bytecode(instructions: &[Instruction], offsets: &[usize]) -> Vec<u8> {
    let mut units = vec![[0; 2]; offsets[instructions.len()]];
    for (&Instruction { opcode, oparg, .. }, &start) in instructions.iter().zip(offsets) {
        let place = start + extended_args(oparg);
        units[place] = [opcode as u8, oparg as u8];
        for (byte, unit) in (1..).zip(units[start..place].iter_mut().rev()) {
            *unit = [EXTENDED_ARG as u8, (oparg >> (8 * byte)) as u8];
        }
    }
    units.into_flattened()
}

/// CPython: Python/assemble.c:337 assemble_location_info
fn assemble_location_info(
    instructions: &mut [Instruction],
    offsets: &[usize],
    firstlineno: i32,
) -> Vec<u8> {
    let mut next = Location::NONE;
    for instruction in instructions.iter_mut().rev() {
        if instruction.loc == NEXT_LOCATION {
            instruction.loc =
                if instruction.opcode.is_terminator() { Location::NONE } else { next };
        }
        next = instruction.loc;
    }

    let mut table = LineTableWriter::new(firstlineno);
    let mut index = 0;
    for run in instructions.chunk_by(|a, b| a.loc == b.loc) {
        table.write(run[0].loc, offsets[index + run.len()] - offsets[index]);
        index += run.len();
    }
    table.finish()
}

/// Writes one entry for each run of instructions that share a handler.
///
/// CPython: Python/assemble.c:158 assemble_exception_table
fn assemble_exception_table(instructions: &[Instruction], offsets: &[usize]) -> Vec<u8> {
    let target = |instruction: &Instruction| instruction.handler.map(|handler| handler.target);
    let mut table = Vec::new();
    let mut index = 0;
    for run in instructions.chunk_by(|a, b| target(a) == target(b)) {
        let (start, end) = (offsets[index], offsets[index + run.len()]);
        index += run.len();

        // CPython: Python/assemble.c:133 assemble_emit_exception_table_entry
        let Some(Handler { target, start_depth, preserve_lasti }) = run[0].handler else {
            continue;
        };
        let lasti = usize::from(preserve_lasti);
        let depth = (start_depth as usize).saturating_sub(1 + lasti);
        let first_byte = table.len();
        for item in [start, end - start, offsets[target as usize], depth << 1 | lasti] {
            write_exception_table_item(&mut table, item);
        }
        // The top bit marks the start of an entry, so that the table can be bisected.
        table[first_byte] |= 0x80;
    }
    table
}

/// Six bits to a byte, the highest first. The seventh bit says that more follow.
///
/// CPython: Python/assemble.c:106 assemble_emit_exception_table_item
fn write_exception_table_item(table: &mut Vec<u8>, value: usize) {
    for shift in [24, 18, 12, 6] {
        if value >> shift != 0 {
            table.push((value >> shift) as u8 & 0x3f | 0x40);
        }
    }
    table.push(value as u8 & 0x3f);
}

/// The names and kinds of the locals, the cells that are not locals, and the free variables.
///
/// CPython: Python/assemble.c:484 compute_localsplus_info
fn compute_localsplus_info(unit: &Metadata, flags: CodeFlags) -> (Vec<Object>, Vec<u8>) {
    use VariableKind as Kind;

    let parameters = [
        (Kind::ARG_POS, unit.arity.positional_only),
        (Kind::ARG_POS | Kind::ARG_KW, unit.arity.positional),
        (Kind::ARG_KW, unit.arity.keyword_only),
        (Kind::ARG_VAR | Kind::ARG_POS, flags.contains(CodeFlags::VARARGS).into()),
        (Kind::ARG_VAR | Kind::ARG_KW, flags.contains(CodeFlags::VARKEYWORDS).into()),
    ];
    let mut parameters = parameters.into_iter().flat_map(|(kind, n)| std::iter::repeat_n(kind, n));
    let locals = unit.varnames.iter().map(|name| {
        let mut kind = Kind::LOCAL | parameters.next().unwrap_or(Kind::empty());
        kind.set(Kind::HIDDEN, unit.fast_hidden.contains_key(name));
        kind.set(Kind::CELL, unit.cellvars.contains(name));
        (name, kind)
    });
    let cells = unit.cellvars.difference(&unit.varnames).map(|name| (name, Kind::CELL));
    let frees = unit.freevars.iter().map(|name| (name, Kind::FREE));

    let variables = locals.chain(cells).chain(frees);
    let count = unit.varnames.len() + unit.cellvars.len() + unit.freevars.len();
    let mut parts = (Vec::with_capacity(count), Vec::with_capacity(count));
    parts.extend(variables.map(|(name, kind)| (name_object(name), kind.bits())));
    let (mut names, kinds) = parts;
    if unit.shows_format_parameter {
        names[0] = id!(format).into();
    }
    (names, kinds)
}
