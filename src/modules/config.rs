//! The table of native modules that this crate adds to the runtime's own.

use pyspec_runtime::prelude::*;

#[rustfmt::skip]
pub static INITTAB: &[&ModuleDef] = &[
    &crate::_collectionsmodule::COLLECTIONS_MODULE,
    &crate::_functoolsmodule::FUNCTOOLS_MODULE,
    &crate::_operator::OPERATOR_MODULE,
    &crate::itertoolsmodule::ITERTOOLS_MODULE,
    &pyspec_runtime::python::python_ast::AST_MODULE,
    &crate::_opcode::OPCODE_MODULE,
    &crate::_sre::SRE_MODULE,
    &crate::symtablemodule::SYMTABLE_MODULE,
    &pyspec_runtime::python::python_tokenize::TOKENIZE_MODULE,
    &crate::_weakref::WEAKREF_MODULE,
    &crate::gcmodule::GC_MODULE,
    &crate::_abc::ABC_MODULE,
    &crate::_codecsmodule::CODECS_MODULE,
    &crate::_typingmodule::TYPING_MODULE,
    &pyspec_runtime::python::_contextvars::CONTEXTVARS_MODULE,
    &pyspec_runtime::objects::stringlib::unicode_format::STRING_MODULE,
    &crate::mathmodule::MATH_MODULE,
    &crate::cmathmodule::CMATH_MODULE,
    &crate::_struct::STRUCT_MODULE,
    &crate::_heapqmodule::HEAPQ_MODULE,
    &crate::_bisectmodule::BISECT_MODULE,
    &crate::_statisticsmodule::STATISTICS_MODULE,
    &crate::binascii::BINASCII_MODULE,
    &crate::arraymodule::ARRAY_MODULE,
    &crate::_typesmodule::TYPES_MODULE,
    &crate::unicodedata::UNICODEDATA_MODULE,
    &crate::_sysconfig::SYSCONFIG_MODULE,
    &crate::_suggestions::SUGGESTIONS_MODULE,
];
