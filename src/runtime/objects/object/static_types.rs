//! The built-in types that CPython makes as it starts, in its order.
//!
//! Here a type is made on first use. Only `__subclasses__()` can tell, so it makes them all.

use super::hash_not_implemented;
use crate::objects::stringlib::{iterator as strings, unicode_format};
use crate::objects::*;
use crate::prelude::*;
use crate::python::*;

enum Group {
    Types(&'static [&'static BuiltinType]),
    /// The types of the native module with this name.
    Module(&'static str),
}

/// CPython: Objects/object.c:2451 static_types
#[rustfmt::skip]
static STATIC_TYPES: &[Group] = &[
    Group::Types(&[
        &typeobject::TYPE_TYPE, &genobject::ASYNC_GENERATOR_TYPE, &strings::BYTEARRAY_ITERATOR_TYPE,
        &bytearrayobject::BYTEARRAY_TYPE, &strings::BYTES_ITERATOR_TYPE, &bytesobject::BYTES_TYPE,
        &methodobject::BUILTIN_FUNCTION_TYPE, &iterobject::CALLABLE_ITERATOR_TYPE,
        &capsule::CAPSULE_TYPE, &cellobject::CELL_TYPE, &descrobject::CLASSMETHOD_DESCRIPTOR_TYPE,
        &funcobject::CLASSMETHOD_TYPE, &codeobject::CODE_TYPE, &complexobject::COMPLEX_TYPE,
        &context::TOKEN_TYPE, &context::CONTEXT_VAR_TYPE, &context::CONTEXT_TYPE,
        &genobject::COROUTINE_TYPE, &dictobject::DICT_ITEMS_TYPE,
        &dictobject::DICT_ITEM_ITERATOR_TYPE, &dictobject::DICT_KEY_ITERATOR_TYPE,
        &dictobject::DICT_VALUE_ITERATOR_TYPE, &dictobject::DICT_KEYS_TYPE,
        &descrobject::MAPPING_PROXY_TYPE, &dictobject::DICT_REVERSE_ITEM_ITERATOR_TYPE,
        &dictobject::DICT_REVERSE_KEY_ITERATOR_TYPE, &dictobject::DICT_REVERSE_VALUE_ITERATOR_TYPE,
        &dictobject::DICT_VALUES_TYPE, &dictobject::DICT_TYPE, &sliceobject::ELLIPSIS_TYPE,
        &enumobject::ENUMERATE_TYPE, &bltinmodule::FILTER_TYPE, &floatobject::FLOAT_TYPE,
        &frameobject::FRAME_TYPE, &frameobject::FRAME_LOCALS_PROXY_TYPE, &setobject::FROZENSET_TYPE,
        &funcobject::FUNCTION_TYPE, &genobject::GENERATOR_TYPE,
        &descrobject::GETSET_DESCRIPTOR_TYPE, &classobject::INSTANCE_METHOD_TYPE,
        &listobject::LIST_ITERATOR_TYPE, &listobject::LIST_REVERSE_ITERATOR_TYPE,
        &listobject::LIST_TYPE, &rangeobject::LONG_RANGE_ITERATOR_TYPE, &longobject::INT_TYPE,
        &bltinmodule::MAP_TYPE, &descrobject::MEMBER_DESCRIPTOR_TYPE,
        &memoryobject::MEMORYVIEW_TYPE, &descrobject::METHOD_DESCRIPTOR_TYPE,
        &classobject::METHOD_TYPE, &MODULE_DEF_TYPE, &moduleobject::MODULE_TYPE,
        &odictobject::ODICT_ITERATOR_TYPE, &picklebufobject::PICKLE_BUFFER_TYPE,
        &descrobject::PROPERTY_TYPE, &rangeobject::RANGE_ITERATOR_TYPE, &rangeobject::RANGE_TYPE,
        &enumobject::REVERSED_TYPE,
    ]),
    Group::Module("_symtable"),
    Group::Types(&[
        &iterobject::SEQUENCE_ITERATOR_TYPE, &setobject::SET_ITERATOR_TYPE, &setobject::SET_TYPE,
        &sliceobject::SLICE_TYPE, &funcobject::STATICMETHOD_TYPE, &fileobject::STD_PRINTER_TYPE,
        &typeobject::SUPER_TYPE, &traceback::TRACEBACK_TYPE, &tupleobject::TUPLE_ITERATOR_TYPE,
        &tupleobject::TUPLE_TYPE, &strings::STR_ITERATOR_TYPE, &unicodeobject::STR_TYPE,
        &descrobject::WRAPPER_DESCRIPTOR_TYPE, &bltinmodule::ZIP_TYPE,
        &genericaliasobject::GENERIC_ALIAS_TYPE, &iterobject::ANEXT_AWAITABLE_TYPE,
        &genobject::ASEND_TYPE, &genobject::ATHROW_TYPE, &genobject::WRAPPED_VALUE_TYPE,
        &typeobject::BUFFER_WRAPPER_TYPE, &context::TOKEN_MISSING_TYPE,
        &genobject::COROUTINE_WRAPPER_TYPE, &genericaliasobject::GENERIC_ALIAS_ITERATOR_TYPE,
        &hamt::HAMT_ITEMS_TYPE, &hamt::HAMT_KEYS_TYPE, &hamt::HAMT_VALUES_TYPE,
        &HAMT_ARRAY_NODE_TYPE, &HAMT_BITMAP_NODE_TYPE, &HAMT_COLLISION_NODE_TYPE, &hamt::HAMT_TYPE,
        &instruction_sequence::INSTRUCTION_SEQUENCE_TYPE,
        &interpolationobject::INTERPOLATION_TYPE,
        &LEGACY_EVENT_HANDLER_TYPE, &codeobject::LINE_ITERATOR_TYPE,
        &memoryobject::MANAGED_BUFFER_TYPE, &memoryobject::MEMORY_ITERATOR_TYPE,
        &descrobject::METHOD_WRAPPER_TYPE, &namespaceobject::NAMESPACE_TYPE, &super::NONE_TYPE,
        &super::NOT_IMPLEMENTED_TYPE, &codeobject::POSITIONS_ITERATOR_TYPE,
        &templateobject::TEMPLATE_TYPE, &templateobject::TEMPLATE_ITERATOR_TYPE,
        &strings::STR_ASCII_ITERATOR_TYPE, &unionobject::UNION_TYPE, &EXECUTOR_TYPE,
        &weakrefobject::CALLABLE_PROXY_TYPE, &weakrefobject::PROXY_TYPE,
        &weakrefobject::WEAKREF_TYPE, &typevarobject::TYPE_ALIAS_TYPE,
        &typevarobject::NO_DEFAULT_TYPE, &boolobject::BOOL_TYPE, &methodobject::BUILTIN_METHOD_TYPE,
        &odictobject::ODICT_ITEMS_TYPE, &odictobject::ODICT_KEYS_TYPE,
        &odictobject::ODICT_VALUES_TYPE, &odictobject::ORDERED_DICT_TYPE,
    ]),
    // CPython: Python/pylifecycle.c:707 pycore_init_types
    Group::Types(&[
        &typevarobject::GENERIC_TYPE, &typevarobject::TYPEVAR_TYPE,
        &typevarobject::TYPEVARTUPLE_TYPE, &typevarobject::PARAMSPEC_TYPE,
        &typevarobject::PARAMSPEC_ARGS_TYPE, &typevarobject::PARAMSPEC_KWARGS_TYPE,
        &typevarobject::CONST_EVALUATOR_TYPE, &longobject::INT_INFO_TYPE,
        &unicodeobject::codecs::ENCODING_MAP_TYPE, &unicode_format::FIELD_NAME_ITERATOR_TYPE,
        &unicode_format::FORMATTER_ITERATOR_TYPE, &floatobject::FLOAT_INFO_TYPE,
    ]),
    Group::Types(exceptions::STATIC_EXCEPTIONS),
    Group::Types(&[&errors::HOOK_ARGS_TYPE]),
    Group::Module("_datetime"),
    Group::Types(&[
        &sysmodule::HASH_INFO_TYPE, &sysmodule::VERSION_INFO_TYPE, &sysmodule::FLAGS_TYPE,
        &thread::THREAD_INFO_TYPE, &sysmodule::ASYNCGEN_HOOKS_TYPE,
    ]),
];

fn static_types() -> impl Iterator<Item = &'static Ref<Type>> {
    let lists = STATIC_TYPES.iter().flat_map(|group| match group {
        Group::Types(types) => [*types, &[]],
        Group::Module(name) => {
            import::builtin_def(name).map_or([&[][..]; 2], |def| [def.types, def.hidden_types])
        }
    });
    lists.flatten().map(|ty| ty.get())
}

/// Makes the types of start-up, and gives their bases CPython's lists of subclasses.
fn complete_subclass_lists() {
    let types: Vec<_> = static_types().collect();
    for ty in types.into_iter().rev() {
        ty.base().inspect(|base| base.put_subclass_first(ty));
    }
    // CPython lacks the first, and never readies the second.
    for unlisted in [&odictobject::KEY_ORDER_TYPE, &codeobject::BRANCHES_ITERATOR_TYPE] {
        typeobject::OBJECT_TYPE.get().remove_subclass(unlisted.get());
    }
}

impl Type {
    /// The subclasses that a program is shown: those of start-up, and then the others by age.
    pub fn listed_subclasses(&self) -> Vec<Ref<Type>> {
        static IS_COMPLETE: Global<Cell<bool>> = Global::new(Cell::new(false));
        if self.builtin.is_some() && !IS_COMPLETE.replace(true) {
            complete_subclass_lists();
        }
        self.subclasses()
    }
}

/// Declares types whose instances only CPython's own machinery has.
macro_rules! machinery_types {
    ($($(#[$($doc:tt)*])* $ty:ident = $name:literal { $($entry:tt)* })*) => {$(
        #[builtin_type(shares = typeobject::BaseObject)]
        $(#[$($doc)*])*
        static $ty: BuiltinType = TypeSpec { name: $name, $($entry)* };
    )*};
}

machinery_types! {
    /// CPython: Objects/moduleobject.c:32 PyModuleDef_Type
    MODULE_DEF_TYPE = "moduledef" { basicsize: 104, flags: DISALLOW_INSTANTIATION }
    /// CPython: Python/hamt.c:2850 _PyHamt_ArrayNode_Type
    HAMT_ARRAY_NODE_TYPE = "hamt_array_node" {
        basicsize: 280, flags: HAVE_GC | DISALLOW_INSTANTIATION, tp_hash: hash_not_implemented
    }
    /// CPython: Python/hamt.c:2863 _PyHamt_BitmapNode_Type
    HAMT_BITMAP_NODE_TYPE = "hamt_bitmap_node" {
        basicsize: 32, itemsize: 8, flags: HAVE_GC | DISALLOW_INSTANTIATION,
        tp_hash: hash_not_implemented
    }
    /// CPython: Python/hamt.c:2876 _PyHamt_CollisionNode_Type
    HAMT_COLLISION_NODE_TYPE = "hamt_collision_node" {
        basicsize: 32, itemsize: 8, flags: HAVE_GC | DISALLOW_INSTANTIATION,
        tp_hash: hash_not_implemented
    }
}

/// The payload of the types that have methods, though no program can come by an instance.
pub enum Unobtainable {}

impl Trace for Unobtainable {}

#[slot]
fn event_handler_call(this: &Unobtainable, _args: Args<'_>) -> PyResult<Object> {
    match *this {}
}

/// CPython: Python/legacy_tracing.c:419 _PyLegacyEventHandler_Type
#[builtin_type(Unobtainable)]
static LEGACY_EVENT_HANDLER_TYPE: BuiltinType = TypeSpec {
    name: "sys.legacy_event_handler",
    basicsize: 32,
    flags: BASETYPE | HAVE_VECTORCALL | DISALLOW_INSTANTIATION,
    tp_call: event_handler_call,
};

#[slot]
fn executor_length(this: &Unobtainable) -> PyResult<usize> {
    match *this {}
}

#[slot]
fn executor_item(this: &Unobtainable, _index: isize) -> PyResult<Object> {
    match *this {}
}

#[clinic(is_valid(self, /))]
fn executor_query(this: &Unobtainable) -> PyResult<Object> {
    match *this {}
}

#[builtin_type(shares = Unobtainable)]
static EXECUTOR_TYPE: BuiltinType = TypeSpec {
    name: "uop_executor",
    basicsize: 128,
    itemsize: 1,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    sq_length: executor_length,
    sq_item: executor_item,
    methods: [
        executor_query,
        executor_query::DEF.named("get_jit_code"),
        executor_query::DEF.named("get_opcode"),
        executor_query::DEF.named("get_oparg"),
    ],
};
