//! The flow graph of each code unit, before and after a pass.

use std::fmt;

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::compile::{CompilerFlags, Metadata, compile_observed};
use pyspec_runtime::python::flowgraph::{Cfg, Instr};
use pyspec_runtime::python::opcode::{Opcode, OpcodeFlags};
use pyspec_runtime::python::peg_api;
use pyspec_runtime::python::pythonrun::{Mode, parser_options};
use serde::Serialize;
use similar::TextDiff;

use super::ALL_PASSES;

/// What one pass did to one code unit. Nothing comes before `codegen`.
#[derive(Serialize)]
pub struct Step {
    qualname: String,
    firstlineno: i32,
    stage: &'static str,
    before: Option<Vec<Block>>,
    after: Vec<Block>,
}

#[derive(Clone, PartialEq, Serialize)]
struct Block {
    /// A block keeps its number from pass to pass.
    block: usize,
    instructions: Vec<Instruction>,
}

#[derive(Clone, PartialEq, Serialize)]
struct Instruction {
    opcode: &'static str,
    /// For a jump, the number of a block.
    oparg: Option<usize>,
    meaning: Option<String>,
    /// As in `co_positions`: the first and last lines, then the first and last columns.
    positions: [Option<u32>; 4],
    /// The block that handles an exception which is raised here.
    handler: Option<usize>,
}

/// Compiles `source`, and returns the steps that `wanted` names. `literal` shows a constant.
pub fn record(
    source: &[u8],
    filename: &Ref<Str>,
    wanted: &str,
    literal: &Object,
) -> PyResult<Vec<Step>> {
    let flags = &mut CompilerFlags::default();
    let options = parser_options(flags);
    let mut tree = peg_api::ast_from_string(source, filename.as_object(), Mode::File, options)?;
    let (mut steps, mut previous, mut has_localsplus) = (Vec::new(), None, false);
    compile_observed(&mut tree, filename, flags, 0, &mut |stage, unit, cfg| {
        if stage == "codegen" {
            (previous, has_localsplus) = (None, false);
        }
        has_localsplus |= stage == "prepare_localsplus";
        let after = Reader::new(unit, cfg, has_localsplus, literal).blocks()?;
        let before = previous.replace(after.clone());
        if stage == wanted || wanted == ALL_PASSES && before.as_ref() != Some(&after) {
            let (qualname, firstlineno) = (unit.qualname.to_string(), unit.firstlineno);
            steps.push(Step { qualname, firstlineno, stage, before, after });
        }
        Ok(())
    })?;
    Ok(steps)
}

/// Reads a graph, with the tables that its arguments index.
struct Reader<'a> {
    cfg: &'a Cfg<'a>,
    literal: &'a Object,
    names: Vec<String>,
    locals: Vec<String>,
    cells: Vec<String>,
}

impl<'a> Reader<'a> {
    /// Cells are numbered apart from locals until `prepare_localsplus` puts them in one table.
    fn new(unit: &Metadata, cfg: &'a Cfg<'a>, has_localsplus: bool, literal: &'a Object) -> Self {
        let [names, mut locals, mut cells, free] =
            [&unit.names, &unit.varnames, &unit.cellvars, &unit.freevars]
                .map(|table| table.iter().map(ToString::to_string).collect::<Vec<_>>());
        if has_localsplus {
            cells.retain(|cell| !locals.contains(cell));
            locals.extend(cells.into_iter().chain(free));
            cells = locals.clone();
        } else {
            cells.extend(free);
        }
        Self { cfg, literal, names, locals, cells }
    }

    fn blocks(&self) -> PyResult<Vec<Block>> {
        let read = |(block, instrs): (usize, &[Instr])| {
            let instructions = instrs.iter().map(|it| self.instruction(it));
            Ok(Block { block, instructions: instructions.collect::<PyResult<_>>()? })
        };
        self.cfg.blocks().map(read).collect()
    }

    fn instruction(&self, instr: &Instr) -> PyResult<Instruction> {
        let Instr { opcode, oparg, loc, except } = *instr;
        let positions = [loc.lineno, loc.end_lineno, loc.col_offset, loc.end_col_offset];
        Ok(Instruction {
            opcode: opcode.name(),
            oparg: (opcode.has(OpcodeFlags::ARG) || opcode.has_target()).then_some(oparg),
            meaning: match self.cfg.consts().get(oparg) {
                Some(value) if opcode.has(OpcodeFlags::CONST) => {
                    Some(self.literal.call(std::slice::from_ref(value))?.str()?.to_string())
                }
                _ => self.meaning(opcode, oparg),
            },
            positions: positions.map(|number| number.try_into().ok()),
            handler: except.map(|block| block.index()),
        })
    }

    fn meaning(&self, opcode: Opcode, oparg: usize) -> Option<String> {
        use Opcode::*;
        let name = match opcode {
            _ if opcode.has_target() => return Some(format!("to block {oparg}")),
            LOAD_FAST_LOAD_FAST
            | LOAD_FAST_BORROW_LOAD_FAST_BORROW
            | STORE_FAST_LOAD_FAST
            | STORE_FAST_STORE_FAST => {
                let (first, second) = (self.locals.get(oparg >> 4)?, self.locals.get(oparg & 15)?);
                return Some(format!("{first}, {second}"));
            }
            LOAD_GLOBAL | LOAD_ATTR => self.names.get(oparg >> 1),
            LOAD_SUPER_ATTR => self.names.get(oparg >> 2),
            _ if opcode.has(OpcodeFlags::NAME) => self.names.get(oparg),
            LOAD_CLOSURE | LOAD_DEREF => self.cells.get(oparg),
            _ if opcode.has(OpcodeFlags::FREE) => self.cells.get(oparg),
            _ if opcode.has(OpcodeFlags::LOCAL) => self.locals.get(oparg),
            _ => None,
        };
        name.cloned()
    }
}

/// The whole unit, with `-` before the lines that the pass removed and `+` before those it added.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} (line {}): {}", self.qualname, self.firstlineno, self.stage)?;
        let [before, after] = [self.before.as_ref().unwrap_or(&self.after), &self.after]
            .map(|blocks| blocks.iter().map(Block::to_string).collect::<String>());
        let diff = TextDiff::from_lines(&before, &after);
        diff.iter_all_changes().try_for_each(|line| write!(f, "{} {}", line.tag(), line.value()))
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "block {}:", self.block)?;
        self.instructions.iter().try_for_each(|instruction| writeln!(f, "{instruction}"))
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.positions[0].map_or("--".into(), |line| line.to_string());
        write!(f, "{line:>6}  {}", self.opcode)?;
        if let Some(oparg) = self.oparg {
            write!(f, " {oparg}")?;
        }
        if let Some(meaning) = &self.meaning {
            write!(f, " ({meaning})")?;
        }
        self.handler.map_or(Ok(()), |block| write!(f, "  [handler: block {block}]"))
    }
}
