//! The iterator over an `OrderedDict`, and the views that use it.

use super::{OrderedDict, missing, mutated};
use crate::objects::dictobject::{
    DICT_ITEMS_TYPE, DICT_KEYS_TYPE, DICT_VALUES_TYPE, DictView, Direction, Part,
};
use crate::objects::iterobject::reduce_to_remaining;
use crate::objects::object::self_iter;
use crate::objects::tupleobject::ResultTuple;
use crate::prelude::*;

/// It holds a key and not a node, and looks that up again at each step.
///
/// CPython: Objects/odictobject.c:1706 odictiterobject
#[derive(Trace)]
pub struct OrderedDictIterator {
    /// Released at the end.
    dict: Field<Option<Ref<Dict>>>,
    next_key: Field<Option<Object>>,
    result: ResultTuple,
    state: usize,
    /// The dict's length at the start, or a length that no dict has once that has changed.
    expected_length: Cell<usize>,
    #[trace(skip)]
    part: Part,
    #[trace(skip)]
    direction: Direction,
}

impl OrderedDictIterator {
    /// CPython: Objects/odictobject.c:1943 odictiter_new
    pub(super) fn new(dict: &Ref<Dict>, part: Part, direction: Direction) -> Ref<Self> {
        let ordered = OrderedDict::of(dict);
        Ref::new(Self {
            dict: Some(dict.clone()).into(),
            next_key: ordered.key(ordered.start(direction)).map(|(key, _)| key).into(),
            result: part.result_tuple(),
            state: ordered.state(),
            expected_length: dict.len().into(),
            part,
            direction,
        })
    }

    /// CPython: Objects/odictobject.c:1742 odictiter_nextkey_lock_held
    fn advance(&self, ordered: &OrderedDict<'_>) -> PyResult<Option<Object>> {
        let Some(key) = self.next_key.get() else {
            self.dict.set(None);
            return Ok(None);
        };
        if ordered.state() != self.state {
            self.dict.set(None);
            return Err(mutated());
        }
        if ordered.dict.len() != self.expected_length.get() {
            self.expected_length.set(usize::MAX);
            return Err(error!(RuntimeError, "OrderedDict changed size during iteration"));
        }
        let node =
            key.hash().and_then(|hash| ordered.find_node(&key, hash)?.ok_or_else(|| missing(&key)));
        let following =
            node.as_ref().ok().and_then(|&node| ordered.following(node, self.direction));
        self.next_key.set(ordered.key(following).map(|(key, _)| key));
        node.map(|_| Some(key))
    }
}

/// CPython: Objects/odictobject.c:1810 odictiter_iternext_lock_held
#[slot]
fn odictiter_iternext(this: &OrderedDictIterator) -> PyResult<Option<Object>> {
    let Some(dict) = this.dict.get() else { return Ok(None) };
    let Some(key) = this.advance(&OrderedDict::of(&dict))? else { return Ok(None) };
    if this.part == Part::Key {
        return Ok(Some(key));
    }
    let value = dict.get(&key).and_then(|value| value.ok_or_else(|| missing(&key)));
    let value = value.inspect_err(|_| this.clear_references())?;
    Ok(Some(if this.part == Part::Value {
        value
    } else {
        this.result.pack(&mut [key, value]).into()
    }))
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/odictobject.c:1885 odictiter_reduce
#[clinic(__reduce__(self, /))]
fn odictiter_reduce(this: &OrderedDictIterator) -> PyResult<Object> {
    let copy = OrderedDictIterator {
        dict: this.dict.get().into(),
        next_key: this.next_key.get().into(),
        result: ResultTuple::default(),
        expected_length: this.expected_length.clone(),
        ..*this
    };
    reduce_to_remaining(Ref::new(copy).as_object())
}

/// CPython: Objects/odictobject.c:1909 PyODictIter_Type
#[builtin_type(OrderedDictIterator)]
pub static ODICT_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "odict_iterator",
    basicsize: 64,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: odictiter_iternext,
    methods: [odictiter_reduce],
};

/// CPython: Objects/odictobject.c:1978 odictkeys_iter
#[slot]
fn odictview_iter(this: &DictView) -> Ref<OrderedDictIterator> {
    OrderedDictIterator::new(&this.dict, this.part, Direction::Forward)
}

/// CPython: Objects/odictobject.c:1989 odictkeys_reversed
#[clinic(__reversed__(self, /))]
fn odictview_reversed(this: &DictView) -> Ref<OrderedDictIterator> {
    OrderedDictIterator::new(&this.dict, this.part, Direction::Backward)
}

macro_rules! view_types {
    ($(#[$($doc:tt)*] $ty:ident = $name:literal: $base:ident;)*) => {$(
        #[$($doc)*]
        #[builtin_type(shares = DictView)]
        pub static $ty: BuiltinType = TypeSpec {
            name: $name,
            base: $base,
            tp_iter: odictview_iter,
            methods: [odictview_reversed],
        };
    )*};
}

view_types! {
    /// CPython: Objects/odictobject.c:2004 PyODictKeys_Type
    ODICT_KEYS_TYPE = "odict_keys": DICT_KEYS_TYPE;
    /// CPython: Objects/odictobject.c:2073 PyODictItems_Type
    ODICT_ITEMS_TYPE = "odict_items": DICT_ITEMS_TYPE;
    /// CPython: Objects/odictobject.c:2142 PyODictValues_Type
    ODICT_VALUES_TYPE = "odict_values": DICT_VALUES_TYPE;
}
