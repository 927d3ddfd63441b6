//! Items and slices. The general load of an item is `BINARY_OP`.

use super::common::*;
use crate::objects::sliceobject::Slice;

/// CPython: Python/bytecodes.c:894 _BINARY_OP_SUBSCR_LIST_INT
#[op(BINARY_OP_SUBSCR_LIST_INT: list, index -- item)]
fn binary_op_subscr_list_int(list: &Object, index: &Object) -> Guarded<Object> {
    exact::<List>(list)?.get(position(index)?).ok_or(miss!(_BINARY_OP_SUBSCR_LIST_INT))
}

/// CPython: Python/bytecodes.c:923 _BINARY_OP_SUBSCR_LIST_SLICE
#[op(BINARY_OP_SUBSCR_LIST_SLICE: list, slice -- items)]
fn binary_op_subscr_list_slice(list: &Object, slice: &Object) -> Guarded<PyResult<Object>> {
    require!(list.is_exact::<List>() && slice.is_exact::<Slice>(), _GUARD_TOS_SLICE);
    Ok(list.get_item(slice))
}

/// CPython: Python/bytecodes.c:973 _BINARY_OP_SUBSCR_TUPLE_INT
#[op(BINARY_OP_SUBSCR_TUPLE_INT: tuple, index -- item)]
fn binary_op_subscr_tuple_int(tuple: &Object, index: &Object) -> Guarded<Object> {
    let item = exact::<Tuple>(tuple)?.get(position(index)?);
    item.cloned().ok_or(miss!(_BINARY_OP_SUBSCR_TUPLE_INT))
}

/// CPython: Python/bytecodes.c:940 _BINARY_OP_SUBSCR_STR_INT
#[op(BINARY_OP_SUBSCR_STR_INT: text, index -- character)]
fn binary_op_subscr_str_int(text: &Object, index: &Object) -> Guarded<Ref<Str>> {
    let (text, index) = (exact::<Str>(text)?, position(index)?);
    require!(index < text.len(), _BINARY_OP_SUBSCR_STR_INT);
    Ok(Str::from_code_point(text.char_at(index)))
}

/// CPython: Python/bytecodes.c:1005 _BINARY_OP_SUBSCR_DICT
#[op(BINARY_OP_SUBSCR_DICT: dict, key -- value)]
fn binary_op_subscr_dict(dict: &Object, key: &Object) -> Guarded<PyResult<Object>> {
    let found = exact::<Dict>(dict)?.get(key);
    Ok(found.and_then(|value| value.ok_or_else(|| PyErr::key_error(key))))
}

/// Enters a `__getitem__` that is written in Python.
///
/// CPython: Python/bytecodes.c:1037 _BINARY_OP_SUBSCR_INIT_CALL
#[op(BINARY_OP_SUBSCR_GETITEM: container, key --)]
fn binary_op_subscr_getitem(
    thread: &'static ThreadState,
    site: Site<'_>,
    container: &Object,
    key: &Object,
) -> Guarded<Exit> {
    let getitem = simple_function(cached_attribute(site, container)?, 2)?;
    Ok(Exit::Enter(ceval::new_frame(thread, getitem, [container.clone(), key.clone()])))
}

/// CPython: Python/bytecodes.c:847 _BINARY_SLICE
#[op(BINARY_SLICE: container, start, stop -- items)]
fn binary_slice(container: &Object, start: Object, stop: Object) -> PyResult<Object> {
    container.get_item(Slice::new(start, stop, none()).as_object())
}

/// CPython: Python/bytecodes.c:874 _STORE_SLICE
#[op(STORE_SLICE: value, container, start, stop --)]
fn store_slice(value: &Object, container: &Object, start: Object, stop: Object) -> PyResult<()> {
    container.set_item(Slice::new(start, stop, none()).as_object(), value)
}

/// CPython: Python/bytecodes.c:1081 _STORE_SUBSCR
#[op(STORE_SUBSCR: value, container, key --)]
fn store_subscr(value: &Object, container: &Object, key: &Object) -> PyResult<()> {
    container.set_item(key, value)
}

/// CPython: Python/bytecodes.c:1093 _STORE_SUBSCR_LIST_INT
#[op(STORE_SUBSCR_LIST_INT: value, list, index --)]
fn store_subscr_list_int(value: &mut Object, list: &Object, index: &Object) -> Guarded<()> {
    let (mut items, index) = (exact::<List>(list)?.items.borrow_mut(), position(index)?);
    std::mem::swap(items.get_mut(index).ok_or(miss!(_STORE_SUBSCR_LIST_INT))?, value);
    Ok(())
}

/// CPython: Python/bytecodes.c:1125 _STORE_SUBSCR_DICT
#[op(STORE_SUBSCR_DICT: value, dict, key --)]
fn store_subscr_dict(value: &Object, dict: &Object, key: &Object) -> Guarded<PyResult<()>> {
    Ok(exact::<Dict>(dict)?.set(key, value))
}

/// CPython: Python/bytecodes.c:1137 DELETE_SUBSCR
#[op(DELETE_SUBSCR: container, key --)]
fn delete_subscr(container: &Object, key: &Object) -> PyResult<()> {
    container.del_item(key)
}
