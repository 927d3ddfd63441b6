//! The wrapper that `functools.lru_cache` returns.
//!
//! A key is hashed once for each call. The function, and any comparison of keys, can call the
//! wrapper again or clear it, so nothing that was learnt before one of those is relied on after.

use pyspec_runtime::objects::object::{generic_get_dict, generic_set_dict};
use pyspec_runtime::objects::odictobject::{LinkedList, NodeId};
use pyspec_runtime::objects::typeobject::BaseObject;
use pyspec_runtime::prelude::*;

use super::{bind_as_method, require_callable};

/// What a bounded cache keeps for each key.
///
/// CPython: Modules/_functoolsmodule.c:1085 lru_list_elem
#[derive(Trace)]
pub struct Link {
    key: Object,
    result: Object,
    hash: Hash,
    /// Its place in the order of use, while it has one.
    node: Cell<Option<NodeId>>,
}

/// CPython: Modules/_functoolsmodule.c:1110 lru_list_elem_type_spec
#[builtin_type(Link)]
pub static LINK_TYPE: BuiltinType = TypeSpec {
    name: "functools._lru_list_elem",
    basicsize: 56,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | DISALLOW_INSTANTIATION,
};

/// CPython: Modules/_functoolsmodule.c:1121 lru_cache_object
#[derive(Trace)]
pub struct LruCache {
    /// From keys to results or, if there is a `maxsize`, to links.
    cache: Ref<Dict>,
    function: Field<Object>,
    cache_info_type: Field<Object>,
    #[trace(attributes)]
    attributes: AttributePlace,
    /// The least recently used comes first.
    order: RefCell<LinkedList<Ref<Link>>>,
    maxsize: Option<usize>,
    typed: bool,
    hits: Cell<usize>,
    misses: Cell<usize>,
}

/// The arguments as one flat tuple. A lone `str` or `int` is its own key.
///
/// CPython: Modules/_functoolsmodule.c:1141 lru_cache_make_key
fn make_key(args: Args<'_>, typed: bool) -> Object {
    if !typed && !args.has_keywords() {
        return match args.values {
            [only] if only.is_exact::<Str>() || only.is_exact::<Int>() => only.clone(),
            values => Tuple::from_slice(values).into(),
        };
    }
    let mut key = args.positional().to_vec();
    if args.has_keywords() {
        let keyword_mark = constant!(Ref::new(BaseObject));
        key.push(keyword_mark.clone());
        key.extend(args.keywords().iter().flat_map(|(name, value)| [name.into(), value.clone()]));
    }
    if typed {
        key.extend(args.values.iter().map(|value| value.ty().into()));
    }
    Tuple::new(key).into()
}

impl LruCache {
    fn miss(&self, args: Args<'_>) -> PyResult<Object> {
        self.misses.update(|misses| misses + 1);
        self.function.get().vectorcall(args)
    }

    /// CPython: Modules/_functoolsmodule.c:1312 bounded_lru_cache_get_lock_held
    fn hit(&self, found: Object) -> Object {
        self.hits.update(|hits| hits + 1);
        let Some(link) = found.downcast::<Link>().filter(|_| self.maxsize.is_some()) else {
            return found;
        };
        if let Some(node) = link.node.get() {
            self.order.borrow_mut().move_to_back(node);
        }
        link.result.clone()
    }

    /// Stores a result, in place of the least recently used one if the cache is full.
    ///
    /// CPython: Modules/_functoolsmodule.c:1347 bounded_lru_cache_update_lock_held
    fn remember(&self, key: Object, hash: Hash, result: Object, maxsize: usize) -> PyResult<()> {
        if self.cache.contains_known_hash(&key, hash)? {
            return Ok(());
        }
        // It is released last, so that its finalisers find the cache in order.
        let oldest =
            (self.cache.len() >= maxsize).then(|| self.order.borrow_mut().pop_front()).flatten();
        if let Some(oldest) = &oldest {
            oldest.node.set(None);
            let restore = |_: &PyErr| {
                oldest.node.set(Some(self.order.borrow_mut().push_front(oldest.clone())))
            };
            if self.cache.pop_known_hash(&oldest.key, oldest.hash).inspect_err(restore)?.is_none() {
                return Ok(());
            }
        }
        let link = Ref::new(Link { key: key.clone(), result, hash, node: Cell::new(None) });
        self.cache.set_known_hash(key, hash, link.to_object())?;
        link.node.set(Some(self.order.borrow_mut().push_back(link.clone())));
        Ok(())
    }
}

/// CPython: Modules/_functoolsmodule.c:1649 lru_cache_call
#[slot]
fn lru_cache_call(this: &LruCache, args: Args<'_>) -> PyResult<Object> {
    if this.maxsize == Some(0) {
        return this.miss(args);
    }
    let key = make_key(args, this.typed);
    let hash = key.hash()?;
    if let Some(found) = this.cache.get_known_hash(&key, hash)? {
        return Ok(this.hit(found));
    }
    let result = this.miss(args)?;
    match this.maxsize {
        Some(maxsize) => this.remember(key, hash, result.clone(), maxsize)?,
        None => this.cache.set_known_hash(key, hash, result.clone())?,
    }
    Ok(result)
}

/// CPython: Modules/_functoolsmodule.c:1524 lru_cache_new
#[clinic(
    lru_cache(cls, user_function, maxsize, typed, cache_info_type),
    new = LRU_CACHE_TYPE, parse_tuple, signature = None
)]
fn lru_cache_new(
    cls: &Ref<Type>,
    function: &Object,
    maxsize: &Object,
    typed: bool,
    cache_info_type: &Object,
) -> PyResult<Ref<LruCache>> {
    require_callable(function)?;
    let maxsize = if maxsize.is_none() {
        None
    } else if number::has_index(maxsize) {
        Some(number::as_isize(maxsize, Some(&exc::OverflowError))?.max(0) as usize)
    } else {
        return Err(type_error!("maxsize should be integer or None"));
    };
    let (function, cache_info_type) = (function.clone().into(), cache_info_type.clone().into());
    let (cache, (order, hits, misses)) = (Dict::new(), Default::default());
    Ok(Ref::with_type(
        cls,
        LruCache {
            cache,
            function,
            cache_info_type,
            attributes: AttributePlace::default(),
            order,
            maxsize,
            typed,
            hits,
            misses,
        },
    ))
}

/// The hits, the misses, the greatest size and the present size of the cache.
///
/// CPython: Modules/_functoolsmodule.c:1674 _functools__lru_cache_wrapper_cache_info_impl
#[clinic(cache_info(self, /))]
fn lru_cache_info(this: &LruCache) -> PyResult<Object> {
    this.cache_info_type.get().call(args![
        this.hits.get(),
        this.misses.get(),
        this.maxsize,
        this.cache.len()
    ])
}

/// Forgets every result, and the counts of hits and misses.
///
/// CPython: Modules/_functoolsmodule.c:1700 _functools__lru_cache_wrapper_cache_clear_impl
#[clinic(cache_clear(self, /))]
fn lru_cache_clear(this: &LruCache) {
    let order = this.order.take();
    order.iter().for_each(|(_, link)| link.node.set(None));
    this.hits.set(0);
    this.misses.set(0);
    this.cache.clear();
}

/// CPython: Modules/_functoolsmodule.c:1719 lru_cache_reduce
#[clinic(__reduce__(self, /))]
fn lru_cache_reduce(this: &Object) -> PyResult<Object> {
    this.get_attr(id!(__qualname__))
}

/// CPython: Modules/_functoolsmodule.c:1725 lru_cache_copy
#[clinic(__copy__(self, ..), varargs)]
fn lru_cache_copy(this: &Object, _args: &[Object]) -> Object {
    this.clone()
}

/// A callable that remembers what `user_function` has returned for each set of arguments.
///
/// It keeps the `maxsize` most recently used results, or all of them if that is None.
/// With `typed`, equal arguments of different types count as different.
/// cache_info() returns a `cache_info_type`.
///
/// CPython: Modules/_functoolsmodule.c:1811 lru_cache_type_spec
#[builtin_type(LruCache)]
pub static LRU_CACHE_TYPE: BuiltinType = TypeSpec {
    name: "functools._lru_cache_wrapper",
    basicsize: 152,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | METHOD_DESCRIPTOR,
    has_dict: true,
    has_weaklist: true,
    dictoffset: 136,
    tp_call: lru_cache_call,
    tp_descr_get: bind_as_method,
    tp_new: lru_cache_new,
    methods: [
        lru_cache_info,
        lru_cache_clear,
        lru_cache_reduce,
        lru_cache_copy,
        lru_cache_copy::DEF.named("__deepcopy__"),
    ],
    getset: [("__dict__", generic_get_dict, generic_set_dict)],
};
