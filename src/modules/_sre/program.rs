//! Checks the code that `re` compiles a pattern into, and decodes it into instructions.
//!
//! Whatever is accepted here is well nested, and names only groups that exist. The matcher
//! relies on that.

use std::cell::OnceCell;

use pyspec_runtime::prelude::*;

use super::characters::{Bitmap, Case, Category, CharSet, Member, NEWLINE, Test};
use super::first::FirstCharacters;

/// As a maximum, this means that there is none.
pub const MAX_REPEAT: u32 = u32::MAX;
pub const MAX_GROUPS: usize = i32::MAX as usize / 2;

macro_rules! opcodes {
    ($($name:ident)*) => {
        /// The `OP_*` codes of `re._constants`, in order.
        #[derive(Clone, Copy, PartialEq)]
        enum Opcode { $($name),* }

        const OPCODES: &[Opcode] = &[$(Opcode::$name),*];
    };
}

opcodes! {
    Failure Success Any AnyAll Assert AssertNot At Branch Category Charset BigCharset GroupRef
    GroupRefExists In Info Jump Literal Mark MaxUntil MinUntil NotLiteral Negate Range Repeat
    RepeatOne Subpattern MinRepeatOne AtomicGroup PossessiveRepeat PossessiveRepeatOne
    GroupRefIgnore InIgnore LiteralIgnore NotLiteralIgnore
    GroupRefLocIgnore InLocIgnore LiteralLocIgnore NotLiteralLocIgnore
    GroupRefUniIgnore InUniIgnore LiteralUniIgnore NotLiteralUniIgnore RangeUniIgnore
}

impl Opcode {
    fn case(self) -> Case {
        use Opcode::*;
        match self {
            GroupRefIgnore | InIgnore | LiteralIgnore | NotLiteralIgnore => Case::Ascii,
            GroupRefLocIgnore | InLocIgnore | LiteralLocIgnore | NotLiteralLocIgnore => {
                Case::Locale
            }
            GroupRefUniIgnore | InUniIgnore | LiteralUniIgnore | NotLiteralUniIgnore => {
                Case::Unicode
            }
            _ => Case::Sensitive,
        }
    }
}

/// A test of the position, which consumes nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Beginning,
    BeginningOfLine,
    /// The end, or just before a final newline.
    End,
    EndOfLine,
    EndOfString,
    Boundary(Category),
    NoBoundary(Category),
}

/// In the order of the `AT_*` codes.
const ANCHORS: [Anchor; 12] = [
    Anchor::Beginning,
    Anchor::BeginningOfLine,
    Anchor::Beginning,
    Anchor::Boundary(Category::Word),
    Anchor::NoBoundary(Category::Word),
    Anchor::End,
    Anchor::EndOfLine,
    Anchor::EndOfString,
    Anchor::Boundary(Category::LocaleWord),
    Anchor::NoBoundary(Category::LocaleWord),
    Anchor::Boundary(Category::UnicodeWord),
    Anchor::NoBoundary(Category::UnicodeWord),
];

/// How often something may repeat.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: usize,
    pub max: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Greed {
    Greedy,
    Lazy,
    /// Greedy, and gives nothing back.
    Possessive,
}

/// A part of the pattern that is matched by itself, and is never backtracked into.
#[derive(Clone, Copy)]
pub enum Enclosure {
    Atomic,
    /// A lookaround, which begins `back` characters before the position.
    Assert {
        back: usize,
    },
    AssertNot {
        back: usize,
    },
    Possessive(Bounds),
}

/// Jumps name an index among the instructions.
pub enum Instruction {
    Consume(Test),
    At(Anchor),
    /// Records the position as the start of a group (an even mark) or its end (an odd one).
    Mark(usize),
    GroupRef {
        group: usize,
        case: Case,
    },
    GroupExists {
        group: usize,
        otherwise: usize,
    },
    Jump(usize),
    /// Goes on with one alternative of a branch, and if that fails tries `next`.
    Alternative {
        next: usize,
    },
    RepeatOne {
        test: Test,
        bounds: Bounds,
        greed: Greed,
    },
    /// Begins a loop, whose body follows, by going to its `Until`.
    Repeat {
        until: usize,
    },
    Until {
        body: usize,
        bounds: Bounds,
        greed: Greed,
    },
    /// The body follows, and ends in `Success`.
    Enclose {
        kind: Enclosure,
        tail: usize,
    },
    Success,
    Failure,
}

/// What every match begins with, which spares a search most positions.
#[derive(Default)]
pub enum Start {
    #[default]
    Unknown,
    Prefix(Vec<u32>),
    In(Box<CharSet>),
}

#[derive(Default)]
pub struct Program {
    pub instructions: Vec<Instruction>,
    pub groups: usize,
    pub min_width: usize,
    pub start: Start,
    // These are worked out by the first search that can use them.
    pub required: OnceCell<Vec<u32>>,
    pub first: OnceCell<Option<Box<FirstCharacters>>>,
}

fn invalid() -> PyErr {
    error!(RuntimeError, "invalid SRE code")
}

fn require(condition: bool) -> PyResult<()> {
    if condition { Ok(()) } else { Err(invalid()) }
}

/// Code that has not been read yet.
struct Words<'a>(&'a [u32]);

impl<'a> Words<'a> {
    fn take(&mut self, count: usize) -> PyResult<&'a [u32]> {
        self.0.split_off(..count).ok_or_else(invalid)
    }

    fn word(&mut self) -> PyResult<u32> {
        Ok(self.take(1)?[0])
    }

    /// A word that has to be less than `limit`.
    fn index(&mut self, limit: usize) -> PyResult<usize> {
        Some(self.word()? as usize).filter(|&index| index < limit).ok_or_else(invalid)
    }

    fn opcode(&mut self) -> PyResult<Opcode> {
        Ok(OPCODES[self.index(OPCODES.len())?])
    }

    /// Reads a skip, which counts itself and `before` earlier words, and takes what it skips.
    fn block(&mut self, before: usize) -> PyResult<Self> {
        let length = (self.word()? as usize).checked_sub(1 + before).ok_or_else(invalid)?;
        self.take(length).map(Words)
    }

    /// Removes the last word, which has to be `opcode`.
    fn ending_in(mut self, opcode: Opcode) -> PyResult<Self> {
        require(self.0.split_off_last() == Some(&(opcode as u32)))?;
        Ok(self)
    }

    fn bounds(&mut self) -> PyResult<Bounds> {
        let (min, max) = (self.word()?, self.word()?);
        require(min <= max)?;
        Ok(Bounds {
            min: min as usize,
            max: if max == MAX_REPEAT { usize::MAX } else { max as usize },
        })
    }

    fn bitmaps(&mut self, count: usize) -> PyResult<Box<[Bitmap]>> {
        Ok(self.take(8 * count)?.as_chunks().0.into())
    }

    /// CPython: Modules/_sre/sre.c:1837 _validate_charset
    fn charset(self, case: Case) -> PyResult<Box<CharSet>> {
        let (mut words, mut members) = (self.ending_in(Opcode::Failure)?, Vec::new());
        while !words.0.is_empty() {
            members.push(match words.opcode()? {
                Opcode::Negate => Member::Negate,
                Opcode::Literal => words.word().map(|ch| Member::Range(ch, ch))?,
                Opcode::Range => Member::Range(words.word()?, words.word()?),
                Opcode::RangeUniIgnore => Member::CaselessRange(words.word()?, words.word()?),
                Opcode::Charset => {
                    Member::Bitmaps { index: [0].into(), bitmaps: words.bitmaps(1)? }
                }
                Opcode::BigCharset => {
                    let count = words.word()? as usize;
                    let index: Box<[u8]> = bytemuck::cast_slice(words.take(64)?).into();
                    require(index.iter().all(|&at| usize::from(at) < count))?;
                    Member::Bitmaps { index, bitmaps: words.bitmaps(count)? }
                }
                Opcode::Category => {
                    let code = words.index(2 * Category::ALL.len())?;
                    Member::Category { category: Category::ALL[code / 2], is_wanted: code % 2 == 0 }
                }
                _ => return Err(invalid()),
            });
        }
        Ok(CharSet::new(members, case, false))
    }

    /// The least width of a match, and what it begins with.
    fn info(mut self) -> PyResult<(usize, Start)> {
        const PREFIX: u32 = 1;
        const LITERAL_PREFIX: u32 = PREFIX | 2;
        const CHARSET: u32 = 4;
        let (flags, min_width, _max_width) = (self.word()?, self.word()? as usize, self.word()?);
        let start = match flags {
            0 => Start::Unknown,
            CHARSET => return Ok((min_width, Start::In(self.charset(Case::Sensitive)?))),
            PREFIX | LITERAL_PREFIX => {
                let (length, _skip) = (self.word()?, self.word()?);
                let (prefix, overlaps) = (self.take(length as usize)?, self.take(length as usize)?);
                require(overlaps.iter().all(|&overlap| overlap < length))?;
                if prefix.is_empty() { Start::Unknown } else { Start::Prefix(prefix.to_vec()) }
            }
            _ => return Err(invalid()),
        };
        require(self.0.is_empty())?;
        Ok((min_width, start))
    }

    /// The operands of `opcode`, which has to be one that consumes a character.
    fn test(&mut self, opcode: Opcode) -> PyResult<Test> {
        use Opcode::*;
        let caseless =
            |ch, inverted| CharSet::new(vec![Member::Range(ch, ch)], opcode.case(), inverted);
        Ok(match opcode {
            Any => Test::NotLiteral(NEWLINE),
            AnyAll => Test::Anything,
            Failure => Test::In(CharSet::new(Vec::new(), Case::Sensitive, false)),
            Literal => Test::Literal(self.word()?),
            NotLiteral => Test::NotLiteral(self.word()?),
            LiteralIgnore | LiteralLocIgnore | LiteralUniIgnore => {
                Test::In(caseless(self.word()?, false))
            }
            NotLiteralIgnore | NotLiteralLocIgnore | NotLiteralUniIgnore => {
                Test::In(caseless(self.word()?, true))
            }
            In | InIgnore | InLocIgnore | InUniIgnore => {
                Test::In(self.block(0)?.charset(opcode.case())?)
            }
            _ => return Err(invalid()),
        })
    }
}

impl Program {
    /// CPython: Modules/_sre/sre.c:2240 _validate_outer
    pub fn decode(code: &[u32], groups: isize) -> PyResult<Self> {
        let groups = usize::try_from(groups).map_err(|_| invalid())?;
        require(groups <= MAX_GROUPS)?;
        let mut program = Self { groups, ..Self::default() };
        let mut words = Words(code).ending_in(Opcode::Success)?;
        if words.0.first() == Some(&(Opcode::Info as u32)) {
            words.word()?;
            (program.min_width, program.start) = words.block(0)?.info()?;
        }
        program.sequence(words)?;
        program.emit(Instruction::Success);
        Ok(program)
    }

    fn here(&self) -> usize {
        self.instructions.len()
    }

    fn emit(&mut self, instruction: Instruction) {
        self.instructions.push(instruction);
    }

    /// Leaves room for an instruction that has to wait for the target of its jump.
    fn reserve(&mut self) -> usize {
        self.emit(Instruction::Failure);
        self.here() - 1
    }

    fn sequence(&mut self, words: Words<'_>) -> PyResult<()> {
        require(self.sequence_or_jump(words)?.is_none())
    }

    /// If the code ends in a `JUMP`, as one arm of a conditional does, returns that one's skip.
    ///
    /// CPython: Modules/_sre/sre.c:1924 _validate_inner
    fn sequence_or_jump(&mut self, mut words: Words<'_>) -> PyResult<Option<usize>> {
        check_recursion(" while checking a regular expression")?;
        while !words.0.is_empty() {
            match (words.opcode()?, words.0) {
                (Opcode::Jump, &[skip]) => return Ok(Some(skip as usize)),
                (opcode, _) => self.instruction(opcode, &mut words)?,
            }
        }
        Ok(None)
    }

    fn instruction(&mut self, opcode: Opcode, words: &mut Words<'_>) -> PyResult<()> {
        use Opcode::*;
        let instruction = match opcode {
            Success => Instruction::Success,
            Failure => Instruction::Failure,
            At => Instruction::At(ANCHORS[words.index(ANCHORS.len())?]),
            Mark => Instruction::Mark(words.index(2 * self.groups)?),
            GroupRef | GroupRefIgnore | GroupRefLocIgnore | GroupRefUniIgnore => {
                Instruction::GroupRef { group: words.index(self.groups)?, case: opcode.case() }
            }
            RepeatOne => self.repeat_one(words.block(0)?, Greed::Greedy)?,
            MinRepeatOne => self.repeat_one(words.block(0)?, Greed::Lazy)?,
            PossessiveRepeatOne => self.repeat_one(words.block(0)?, Greed::Possessive)?,
            Repeat => self.repeat(words)?,
            Info => return words.block(0)?.info().map(drop),
            Branch => return self.branch(words),
            GroupRefExists => return self.conditional(words),
            AtomicGroup | Assert | AssertNot | PossessiveRepeat => {
                return self.enclosure(opcode, words);
            }
            _ => Instruction::Consume(words.test(opcode)?),
        };
        self.emit(instruction);
        Ok(())
    }

    /// `<skip> <min> <max> item SUCCESS`
    fn repeat_one(&mut self, block: Words<'_>, greed: Greed) -> PyResult<Instruction> {
        let mut item = block.ending_in(Opcode::Success)?;
        let bounds = item.bounds()?;
        let whole = Words(item.0);
        match item.opcode().and_then(|opcode| item.test(opcode)) {
            Ok(test) if item.0.is_empty() => Ok(Instruction::RepeatOne { test, bounds, greed }),
            _ => {
                self.sequence(whole)?;
                Err(PyErr::not_implemented("REPEAT_ONE of anything but one character"))
            }
        }
    }

    /// `<skip> <min> <max> body`, and then `MAX_UNTIL` or `MIN_UNTIL`, which is returned.
    fn repeat(&mut self, words: &mut Words<'_>) -> PyResult<Instruction> {
        let mut body = words.block(0)?;
        let (bounds, head) = (body.bounds()?, self.reserve());
        self.sequence(body)?;
        self.instructions[head] = Instruction::Repeat { until: self.here() };
        let greed = match words.opcode()? {
            Opcode::MaxUntil => Greed::Greedy,
            Opcode::MinUntil => Greed::Lazy,
            _ => return Err(invalid()),
        };
        Ok(Instruction::Until { body: head + 1, bounds, greed })
    }

    /// `<skip> alternative JUMP <skip>` for each alternative, and then a zero.
    fn branch(&mut self, words: &mut Words<'_>) -> PyResult<()> {
        let mut exits = Vec::new();
        while words.0.first() != Some(&0) {
            let (alternative, head) = (words.block(0)?, self.reserve());
            let skip = self.sequence_or_jump(alternative)?.ok_or_else(invalid)?;
            exits.push((self.reserve(), (words.0.len() + 1).checked_sub(skip)));
            self.instructions[head] = Instruction::Alternative { next: self.here() };
        }
        words.word()?;
        self.emit(Instruction::Failure);
        require(!exits.is_empty())?;
        for (exit, words_after_target) in exits {
            require(words_after_target == Some(words.0.len()))?;
            self.instructions[exit] = Instruction::Jump(self.here());
        }
        Ok(())
    }

    /// `<group> <skip> yes`, or `<group> <skip> yes JUMP <skip> no`
    fn conditional(&mut self, words: &mut Words<'_>) -> PyResult<()> {
        let (group, head) = (words.index(self.groups)?, self.reserve());
        let jump = self.sequence_or_jump(words.block(1)?)?.map(|skip| (self.reserve(), skip));
        self.instructions[head] = Instruction::GroupExists { group, otherwise: self.here() };
        if let Some((exit, skip)) = jump {
            self.sequence(Words(words.take(skip.checked_sub(1).ok_or_else(invalid)?)?))?;
            self.instructions[exit] = Instruction::Jump(self.here());
        }
        Ok(())
    }

    /// `<skip> operands body SUCCESS`. A possessive repeat's skip stops short of the `SUCCESS`.
    fn enclosure(&mut self, opcode: Opcode, words: &mut Words<'_>) -> PyResult<()> {
        let mut body = words.block(0)?;
        if opcode == Opcode::PossessiveRepeat {
            require(words.opcode()? == Opcode::Success)?;
        } else {
            body = body.ending_in(Opcode::Success)?;
        }
        let kind = match opcode {
            Opcode::Assert => Enclosure::Assert { back: body.word()? as usize },
            Opcode::AssertNot => Enclosure::AssertNot { back: body.word()? as usize },
            Opcode::PossessiveRepeat => Enclosure::Possessive(body.bounds()?),
            _ => Enclosure::Atomic,
        };
        let head = self.reserve();
        self.sequence(body)?;
        self.emit(Instruction::Success);
        self.instructions[head] = Instruction::Enclose { kind, tail: self.here() };
        Ok(())
    }
}
