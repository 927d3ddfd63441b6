//! Every opcode: its number, what its argument is, its caches and its family.

use super::OpcodeFlags;

macro_rules! opcodes {
    ($($name:ident = $number:literal [$($flag:ident)*]
        $(caches $caches:literal)? $(, specializes $base:ident)?;)*) => {
        /// Those above 255 are the compiler's pseudo-instructions.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[repr(u16)]
        pub enum Opcode {
            $($name = $number,)*
        }

        impl Opcode {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name),)*
                }
            }
        }

        const FACTS: &[Facts; 267] = &{
            // A number that is no opcode's keeps the facts of another.
            let mut table = [Facts::of(Opcode::CACHE, OpcodeFlags::empty()); 267];
            $(
                let mut facts = Facts::of(Opcode::$name, OpcodeFlags::empty()$(.union(OpcodeFlags::$flag))*);
                facts.caches = 0 $(+ $caches)?;
                $(facts.general = Opcode::$base;)?
                table[$number] = facts;
            )*
            $($(table[$number].caches = table[Opcode::$base as usize].caches;)?)*
            table
        };
    };
}

/// One row of the table, in the form that is quick to look up.
#[derive(Clone, Copy)]
struct Facts {
    opcode: Opcode,
    general: Opcode,
    flags: OpcodeFlags,
    caches: u8,
}

impl Facts {
    const fn of(opcode: Opcode, flags: OpcodeFlags) -> Self {
        Self { opcode, general: opcode, flags, caches: 0 }
    }
}

impl Opcode {
    #[inline(always)]
    pub const fn from_number(number: u16) -> Option<Self> {
        match FACTS.split_at_checked(number as usize) {
            Some((_, [facts, ..])) if facts.opcode as u16 == number => Some(facts.opcode),
            _ => None,
        }
    }

    #[inline(always)]
    const fn facts(self) -> Facts {
        FACTS[self as usize]
    }

    #[inline(always)]
    pub const fn flags(self) -> OpcodeFlags {
        self.facts().flags
    }

    /// The general instruction of a specialised one's family; otherwise itself.
    #[inline(always)]
    pub const fn deoptimized(self) -> Self {
        self.facts().general
    }

    /// The number of code units of inline cache that follow the instruction.
    #[inline(always)]
    pub const fn caches(self) -> usize {
        self.facts().caches as usize
    }
}

/// Hands the opcodes that can stand in a code object to another macro, and then any `more`.
macro_rules! with_opcodes {
    ($then:ident $(, $($more:tt)*)?) => {
        $then! {
            CACHE = 0 [];
            BINARY_SLICE = 1 [];
            BUILD_TEMPLATE = 2 [];
            BINARY_OP_INPLACE_ADD_UNICODE = 3 [LOCAL], specializes BINARY_OP;
            CALL_FUNCTION_EX = 4 [EVAL_BREAK];
            CHECK_EG_MATCH = 5 [];
            CHECK_EXC_MATCH = 6 [];
            CLEANUP_THROW = 7 [];
            DELETE_SUBSCR = 8 [];
            END_FOR = 9 [];
            END_SEND = 10 [];
            EXIT_INIT_CHECK = 11 [];
            FORMAT_SIMPLE = 12 [];
            FORMAT_WITH_SPEC = 13 [];
            GET_AITER = 14 [];
            GET_ANEXT = 15 [];
            GET_ITER = 16 [];
            RESERVED = 17 [];
            GET_LEN = 18 [];
            GET_YIELD_FROM_ITER = 19 [];
            INTERPRETER_EXIT = 20 [];
            LOAD_BUILD_CLASS = 21 [];
            LOAD_LOCALS = 22 [];
            MAKE_FUNCTION = 23 [];
            MATCH_KEYS = 24 [];
            MATCH_MAPPING = 25 [];
            MATCH_SEQUENCE = 26 [];
            NOP = 27 [];
            NOT_TAKEN = 28 [];
            POP_EXCEPT = 29 [];
            POP_ITER = 30 [];
            POP_TOP = 31 [];
            PUSH_EXC_INFO = 32 [];
            PUSH_NULL = 33 [];
            RETURN_GENERATOR = 34 [];
            RETURN_VALUE = 35 [];
            SETUP_ANNOTATIONS = 36 [];
            STORE_SLICE = 37 [];
            STORE_SUBSCR = 38 [ADAPTIVE] caches 1;
            TO_BOOL = 39 [ADAPTIVE] caches 3;
            UNARY_INVERT = 40 [];
            UNARY_NEGATIVE = 41 [];
            UNARY_NOT = 42 [];
            WITH_EXCEPT_START = 43 [];
            BINARY_OP = 44 [ARG ADAPTIVE] caches 5;
            BUILD_INTERPOLATION = 45 [ARG];
            BUILD_LIST = 46 [ARG];
            BUILD_MAP = 47 [ARG];
            BUILD_SET = 48 [ARG];
            BUILD_SLICE = 49 [ARG];
            BUILD_STRING = 50 [ARG];
            BUILD_TUPLE = 51 [ARG];
            CALL = 52 [ARG EVAL_BREAK ADAPTIVE] caches 3;
            CALL_INTRINSIC_1 = 53 [ARG];
            CALL_INTRINSIC_2 = 54 [ARG];
            CALL_KW = 55 [ARG ADAPTIVE] caches 3;
            COMPARE_OP = 56 [ARG ADAPTIVE] caches 1;
            CONTAINS_OP = 57 [ARG ADAPTIVE] caches 1;
            CONVERT_VALUE = 58 [ARG];
            COPY = 59 [ARG];
            COPY_FREE_VARS = 60 [ARG];
            DELETE_ATTR = 61 [ARG NAME];
            DELETE_DEREF = 62 [ARG FREE];
            DELETE_FAST = 63 [ARG LOCAL];
            DELETE_GLOBAL = 64 [ARG NAME];
            DELETE_NAME = 65 [ARG NAME];
            DICT_MERGE = 66 [ARG];
            DICT_UPDATE = 67 [ARG];
            END_ASYNC_FOR = 68 [ARG JUMP];
            EXTENDED_ARG = 69 [ARG];
            FOR_ITER = 70 [ARG JUMP ADAPTIVE] caches 1;
            GET_AWAITABLE = 71 [ARG];
            IMPORT_FROM = 72 [ARG NAME];
            IMPORT_NAME = 73 [ARG NAME];
            IS_OP = 74 [ARG];
            JUMP_BACKWARD = 75 [ARG JUMP EVAL_BREAK] caches 1;
            JUMP_BACKWARD_NO_INTERRUPT = 76 [ARG JUMP];
            JUMP_FORWARD = 77 [ARG JUMP];
            LIST_APPEND = 78 [ARG];
            LIST_EXTEND = 79 [ARG];
            LOAD_ATTR = 80 [ARG NAME ADAPTIVE] caches 9;
            LOAD_COMMON_CONSTANT = 81 [ARG];
            LOAD_CONST = 82 [ARG CONST];
            LOAD_DEREF = 83 [ARG LOCAL];
            LOAD_FAST = 84 [ARG LOCAL];
            LOAD_FAST_AND_CLEAR = 85 [ARG LOCAL];
            LOAD_FAST_BORROW = 86 [ARG LOCAL];
            LOAD_FAST_BORROW_LOAD_FAST_BORROW = 87 [ARG LOCAL];
            LOAD_FAST_CHECK = 88 [ARG LOCAL];
            LOAD_FAST_LOAD_FAST = 89 [ARG LOCAL];
            LOAD_FROM_DICT_OR_DEREF = 90 [ARG FREE];
            LOAD_FROM_DICT_OR_GLOBALS = 91 [ARG NAME];
            LOAD_GLOBAL = 92 [ARG NAME ADAPTIVE] caches 4;
            LOAD_NAME = 93 [ARG NAME];
            LOAD_SMALL_INT = 94 [ARG];
            LOAD_SPECIAL = 95 [ARG];
            LOAD_SUPER_ATTR = 96 [ARG NAME ADAPTIVE] caches 1;
            MAKE_CELL = 97 [ARG FREE];
            MAP_ADD = 98 [ARG];
            MATCH_CLASS = 99 [ARG];
            POP_JUMP_IF_FALSE = 100 [ARG JUMP] caches 1;
            POP_JUMP_IF_NONE = 101 [ARG JUMP] caches 1;
            POP_JUMP_IF_NOT_NONE = 102 [ARG JUMP] caches 1;
            POP_JUMP_IF_TRUE = 103 [ARG JUMP] caches 1;
            RAISE_VARARGS = 104 [ARG];
            RERAISE = 105 [ARG];
            SEND = 106 [ARG JUMP ADAPTIVE] caches 1;
            SET_ADD = 107 [ARG];
            SET_FUNCTION_ATTRIBUTE = 108 [ARG];
            SET_UPDATE = 109 [ARG];
            STORE_ATTR = 110 [ARG NAME ADAPTIVE] caches 4;
            STORE_DEREF = 111 [ARG FREE];
            STORE_FAST = 112 [ARG LOCAL];
            STORE_FAST_LOAD_FAST = 113 [ARG LOCAL];
            STORE_FAST_STORE_FAST = 114 [ARG LOCAL];
            STORE_GLOBAL = 115 [ARG NAME];
            STORE_NAME = 116 [ARG NAME];
            SWAP = 117 [ARG];
            UNPACK_EX = 118 [ARG];
            UNPACK_SEQUENCE = 119 [ARG ADAPTIVE] caches 1;
            YIELD_VALUE = 120 [ARG];
            RESUME = 128 [ARG EVAL_BREAK];
            BINARY_OP_ADD_FLOAT = 129 [], specializes BINARY_OP;
            BINARY_OP_ADD_INT = 130 [], specializes BINARY_OP;
            BINARY_OP_ADD_UNICODE = 131 [], specializes BINARY_OP;
            BINARY_OP_EXTEND = 132 [], specializes BINARY_OP;
            BINARY_OP_MULTIPLY_FLOAT = 133 [], specializes BINARY_OP;
            BINARY_OP_MULTIPLY_INT = 134 [], specializes BINARY_OP;
            BINARY_OP_SUBSCR_DICT = 135 [], specializes BINARY_OP;
            BINARY_OP_SUBSCR_GETITEM = 136 [], specializes BINARY_OP;
            BINARY_OP_SUBSCR_LIST_INT = 137 [], specializes BINARY_OP;
            BINARY_OP_SUBSCR_LIST_SLICE = 138 [], specializes BINARY_OP;
            BINARY_OP_SUBSCR_STR_INT = 139 [], specializes BINARY_OP;
            BINARY_OP_SUBSCR_TUPLE_INT = 140 [], specializes BINARY_OP;
            BINARY_OP_SUBTRACT_FLOAT = 141 [], specializes BINARY_OP;
            BINARY_OP_SUBTRACT_INT = 142 [], specializes BINARY_OP;
            CALL_ALLOC_AND_ENTER_INIT = 143 [ARG], specializes CALL;
            CALL_BOUND_METHOD_EXACT_ARGS = 144 [ARG], specializes CALL;
            CALL_BOUND_METHOD_GENERAL = 145 [ARG], specializes CALL;
            CALL_BUILTIN_CLASS = 146 [ARG EVAL_BREAK], specializes CALL;
            CALL_BUILTIN_FAST = 147 [ARG EVAL_BREAK], specializes CALL;
            CALL_BUILTIN_FAST_WITH_KEYWORDS = 148 [ARG EVAL_BREAK], specializes CALL;
            CALL_BUILTIN_O = 149 [ARG EVAL_BREAK], specializes CALL;
            CALL_ISINSTANCE = 150 [ARG], specializes CALL;
            CALL_KW_BOUND_METHOD = 151 [ARG], specializes CALL_KW;
            CALL_KW_NON_PY = 152 [ARG EVAL_BREAK], specializes CALL_KW;
            CALL_KW_PY = 153 [ARG], specializes CALL_KW;
            CALL_LEN = 154 [], specializes CALL;
            CALL_LIST_APPEND = 155 [ARG], specializes CALL;
            CALL_METHOD_DESCRIPTOR_FAST = 156 [ARG EVAL_BREAK], specializes CALL;
            CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS = 157 [ARG EVAL_BREAK], specializes CALL;
            CALL_METHOD_DESCRIPTOR_NOARGS = 158 [ARG EVAL_BREAK], specializes CALL;
            CALL_METHOD_DESCRIPTOR_O = 159 [ARG EVAL_BREAK], specializes CALL;
            CALL_NON_PY_GENERAL = 160 [ARG EVAL_BREAK], specializes CALL;
            CALL_PY_EXACT_ARGS = 161 [ARG], specializes CALL;
            CALL_PY_GENERAL = 162 [ARG], specializes CALL;
            CALL_STR_1 = 163 [ARG EVAL_BREAK], specializes CALL;
            CALL_TUPLE_1 = 164 [ARG EVAL_BREAK], specializes CALL;
            CALL_TYPE_1 = 165 [ARG], specializes CALL;
            COMPARE_OP_FLOAT = 166 [ARG], specializes COMPARE_OP;
            COMPARE_OP_INT = 167 [ARG], specializes COMPARE_OP;
            COMPARE_OP_STR = 168 [ARG], specializes COMPARE_OP;
            CONTAINS_OP_DICT = 169 [ARG], specializes CONTAINS_OP;
            CONTAINS_OP_SET = 170 [ARG], specializes CONTAINS_OP;
            FOR_ITER_GEN = 171 [ARG], specializes FOR_ITER;
            FOR_ITER_LIST = 172 [ARG JUMP], specializes FOR_ITER;
            FOR_ITER_RANGE = 173 [ARG JUMP], specializes FOR_ITER;
            FOR_ITER_TUPLE = 174 [ARG JUMP], specializes FOR_ITER;
            JUMP_BACKWARD_JIT = 175 [ARG JUMP EVAL_BREAK], specializes JUMP_BACKWARD;
            JUMP_BACKWARD_NO_JIT = 176 [ARG JUMP EVAL_BREAK], specializes JUMP_BACKWARD;
            LOAD_ATTR_CLASS = 177 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_CLASS_WITH_METACLASS_CHECK = 178 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_GETATTRIBUTE_OVERRIDDEN = 179 [ARG NAME], specializes LOAD_ATTR;
            LOAD_ATTR_INSTANCE_VALUE = 180 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_METHOD_LAZY_DICT = 181 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_METHOD_NO_DICT = 182 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_METHOD_WITH_VALUES = 183 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_MODULE = 184 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_NONDESCRIPTOR_NO_DICT = 185 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_NONDESCRIPTOR_WITH_VALUES = 186 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_PROPERTY = 187 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_SLOT = 188 [ARG], specializes LOAD_ATTR;
            LOAD_ATTR_WITH_HINT = 189 [ARG NAME], specializes LOAD_ATTR;
            LOAD_CONST_IMMORTAL = 190 [ARG CONST], specializes LOAD_CONST;
            LOAD_CONST_MORTAL = 191 [ARG CONST], specializes LOAD_CONST;
            LOAD_GLOBAL_BUILTIN = 192 [ARG], specializes LOAD_GLOBAL;
            LOAD_GLOBAL_MODULE = 193 [ARG], specializes LOAD_GLOBAL;
            LOAD_SUPER_ATTR_ATTR = 194 [ARG NAME], specializes LOAD_SUPER_ATTR;
            LOAD_SUPER_ATTR_METHOD = 195 [ARG NAME], specializes LOAD_SUPER_ATTR;
            RESUME_CHECK = 196 [], specializes RESUME;
            SEND_GEN = 197 [ARG], specializes SEND;
            STORE_ATTR_INSTANCE_VALUE = 198 [], specializes STORE_ATTR;
            STORE_ATTR_SLOT = 199 [], specializes STORE_ATTR;
            STORE_ATTR_WITH_HINT = 200 [ARG NAME], specializes STORE_ATTR;
            STORE_SUBSCR_DICT = 201 [], specializes STORE_SUBSCR;
            STORE_SUBSCR_LIST_INT = 202 [], specializes STORE_SUBSCR;
            TO_BOOL_ALWAYS_TRUE = 203 [], specializes TO_BOOL;
            TO_BOOL_BOOL = 204 [], specializes TO_BOOL;
            TO_BOOL_INT = 205 [], specializes TO_BOOL;
            TO_BOOL_LIST = 206 [], specializes TO_BOOL;
            TO_BOOL_NONE = 207 [], specializes TO_BOOL;
            TO_BOOL_STR = 208 [], specializes TO_BOOL;
            UNPACK_SEQUENCE_LIST = 209 [ARG], specializes UNPACK_SEQUENCE;
            UNPACK_SEQUENCE_TUPLE = 210 [ARG], specializes UNPACK_SEQUENCE;
            UNPACK_SEQUENCE_TWO_TUPLE = 211 [ARG], specializes UNPACK_SEQUENCE;
            INSTRUMENTED_END_FOR = 234 [];
            INSTRUMENTED_POP_ITER = 235 [];
            INSTRUMENTED_END_SEND = 236 [];
            INSTRUMENTED_FOR_ITER = 237 [ARG JUMP] caches 1;
            INSTRUMENTED_INSTRUCTION = 238 [];
            INSTRUMENTED_JUMP_FORWARD = 239 [ARG];
            INSTRUMENTED_NOT_TAKEN = 240 [];
            INSTRUMENTED_POP_JUMP_IF_TRUE = 241 [ARG] caches 1;
            INSTRUMENTED_POP_JUMP_IF_FALSE = 242 [ARG] caches 1;
            INSTRUMENTED_POP_JUMP_IF_NONE = 243 [ARG] caches 1;
            INSTRUMENTED_POP_JUMP_IF_NOT_NONE = 244 [ARG] caches 1;
            INSTRUMENTED_RESUME = 245 [ARG EVAL_BREAK];
            INSTRUMENTED_RETURN_VALUE = 246 [];
            INSTRUMENTED_YIELD_VALUE = 247 [ARG];
            INSTRUMENTED_END_ASYNC_FOR = 248 [ARG JUMP];
            INSTRUMENTED_LOAD_SUPER_ATTR = 249 [ARG NAME] caches 1;
            INSTRUMENTED_CALL = 250 [ARG EVAL_BREAK] caches 3;
            INSTRUMENTED_CALL_KW = 251 [ARG] caches 3;
            INSTRUMENTED_CALL_FUNCTION_EX = 252 [EVAL_BREAK];
            INSTRUMENTED_JUMP_BACKWARD = 253 [ARG EVAL_BREAK] caches 1;
            INSTRUMENTED_LINE = 254 [];
            ENTER_EXECUTOR = 255 [ARG];
            $($($more)*)?
        }
    };
}

/// As `with_opcodes`, with the compiler's pseudo-instructions too.
macro_rules! with_all_opcodes {
    ($then:ident) => {
        with_opcodes! { $then,
            ANNOTATIONS_PLACEHOLDER = 256 [];
            JUMP = 257 [ARG JUMP EVAL_BREAK];
            JUMP_IF_FALSE = 258 [ARG JUMP];
            JUMP_IF_TRUE = 259 [ARG JUMP];
            JUMP_NO_INTERRUPT = 260 [ARG JUMP];
            LOAD_CLOSURE = 261 [ARG LOCAL];
            POP_BLOCK = 262 [];
            SETUP_CLEANUP = 263 [ARG EXC];
            SETUP_FINALLY = 264 [ARG EXC];
            SETUP_WITH = 265 [ARG EXC];
            STORE_FAST_MAYBE_NULL = 266 [ARG LOCAL];
        }
    };
}

pub(crate) use {with_all_opcodes, with_opcodes};

with_all_opcodes!(opcodes);
