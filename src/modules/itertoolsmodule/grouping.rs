//! The iterators that gather neighbouring items: `batched`, `pairwise` and `groupby`.

use pyspec_runtime::objects::object::{generic_get_attr, self_iter};
use pyspec_runtime::objects::tupleobject::ResultTuple;
use pyspec_runtime::prelude::*;

use super::{Source, pull, pull_quietly, with_room};

/// CPython: Modules/itertoolsmodule.c:100 batchedobject
#[derive(Trace)]
pub struct Batched {
    source: Source,
    size: usize,
    strict: bool,
}

/// CPython: Modules/itertoolsmodule.c:137 batched_new_impl
#[clinic(batched(cls, iterable, n, *, strict=False), new = BATCHED_TYPE)]
fn batched_new(
    cls: &Ref<Type>,
    iterable: &Object,
    size: isize,
    strict: bool,
) -> PyResult<Ref<Batched>> {
    if size < 1 {
        return Err(value_error!("n must be at least one"));
    }
    Ok(Ref::with_type(cls, Batched { source: Source::new(iterable)?, size: size as usize, strict }))
}

impl Batched {
    fn fill(&self, mut batch: Vec<Object>, source: &Object) -> PyResult<Option<Ref<Tuple>>> {
        while batch.len() < self.size
            && let Some(item) = pull_quietly(source)?
        {
            batch.push(item);
        }
        match batch.len() {
            0 => Ok(None),
            length if self.strict && length < self.size => {
                Err(value_error!("batched(): incomplete batch"))
            }
            _ => Ok(Some(Tuple::new(batch))),
        }
    }
}

/// CPython: Modules/itertoolsmodule.c:190 batched_next
#[slot]
fn batched_next(this: &Batched) -> PyResult<Option<Ref<Tuple>>> {
    let Some(source) = this.source.get() else { return Ok(None) };
    this.source.release_at_end(this.fill(with_room(this.size)?, &source))
}

iterator_type! {
    /// Yields the items in tuples of n.
    ///
    /// ```pycon
    /// >>> from itertools import batched
    /// >>> list(batched(range(5), 2))
    /// [(0, 1), (2, 3), (4,)]
    /// ```
    ///
    /// With `strict`, a short last batch raises ValueError instead.
    ///
    /// CPython: Modules/itertoolsmodule.c:264 batched_spec
    #[builtin_type(Batched)]
    BATCHED_TYPE {
        name: "itertools.batched",
        basicsize: 40,
        tp_new: batched_new,
        tp_iternext: batched_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:275 pairwiseobject
#[derive(Trace)]
pub struct Pairwise {
    source: Source,
    previous: Field<Option<Object>>,
    result: ResultTuple,
}

/// CPython: Modules/itertoolsmodule.c:296 pairwise_new_impl
#[clinic(pairwise(cls, iterable, /), new = PAIRWISE_TYPE)]
fn pairwise_new(cls: &Ref<Type>, iterable: &Object) -> PyResult<Ref<Pairwise>> {
    let (source, previous) = (Source::new(iterable)?, Field::default());
    Ok(Ref::with_type(cls, Pairwise { source, previous, result: ResultTuple::new(2) }))
}

impl Pairwise {
    /// Moves on by one item. The source may call back into this iterator, and even finish it.
    fn advance(&self) -> PyResult<Option<Object>> {
        let step = self.source.get().map_or(Ok(None), |source| pull(&source));
        let step = self.source.release_at_end(step);
        self.previous.set(step.as_ref().ok().cloned().flatten());
        step
    }
}

/// CPython: Modules/itertoolsmodule.c:346 pairwise_next
#[slot]
fn pairwise_next(this: &Pairwise) -> PyResult<Option<Ref<Tuple>>> {
    let Some(first) = this.previous.get().map_or_else(|| this.advance(), |item| Ok(Some(item)))?
    else {
        return Ok(None);
    };
    Ok(this.advance()?.map(|second| this.result.pack(&mut [first, second])))
}

iterator_type! {
    /// Yields each item together with the next one: (a, b), (b, c), (c, d), ...
    ///
    /// CPython: Modules/itertoolsmodule.c:417 pairwise_spec
    #[builtin_type(Pairwise)]
    PAIRWISE_TYPE {
        name: "itertools.pairwise",
        basicsize: 40,
        tp_new: pairwise_new,
        tp_iternext: pairwise_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:428 groupbyobject
#[derive(Trace)]
pub struct GroupBy {
    iterator: Object,
    key_function: Option<Object>,
    /// The key of the latest group.
    target_key: Field<Option<Object>>,
    /// The item that has been read but not yet yielded, and its key.
    current_key: Field<Option<Object>>,
    current_value: Field<Option<Object>>,
    /// Only the grouper with this number can still yield.
    live_grouper: Cell<u64>,
}

impl GroupBy {
    /// Reads one item ahead, and says whether there was one.
    ///
    /// CPython: Modules/itertoolsmodule.c:508 groupby_step
    fn step(&self) -> PyResult<bool> {
        let Some(value) = pull_quietly(&self.iterator)? else { return Ok(false) };
        let key = match &self.key_function {
            Some(function) => function.call(args![&value])?,
            None => value.clone(),
        };
        let _old_value = self.current_value.replace(Some(value));
        self.current_key.set(Some(key));
        Ok(true)
    }

    fn retire_grouper(&self) -> u64 {
        self.live_grouper.update(|number| number + 1);
        self.live_grouper.get()
    }
}

/// CPython: Modules/itertoolsmodule.c:458 itertools_groupby_impl
#[clinic(groupby(cls, iterable, key=None), new = GROUPBY_TYPE)]
fn groupby_new(cls: &Ref<Type>, iterable: &Object, key: Option<&Object>) -> PyResult<Ref<GroupBy>> {
    let groupby = GroupBy {
        iterator: iterable.get_iter()?,
        key_function: key.cloned(),
        target_key: Field::default(),
        current_key: Field::default(),
        current_value: Field::default(),
        live_grouper: Cell::new(0),
    };
    Ok(Ref::with_type(cls, groupby))
}

/// Skips what is left of the latest group.
///
/// CPython: Modules/itertoolsmodule.c:534 groupby_next
#[slot]
fn groupby_next(this: &Ref<GroupBy>) -> PyResult<Option<(Object, Ref<Grouper>)>> {
    this.retire_grouper();
    loop {
        if let Some(key) = this.current_key.get()
            && !this.target_key.get().map_or(Ok(false), |target| target.equals(&key))?
        {
            // The comparison may have moved this iterator on.
            let key = this.current_key.get().unwrap_or(key);
            this.target_key.set(Some(key.clone()));
            let grouper = Grouper::new(this, &key);
            return Ok(Some((key, grouper)));
        }
        if !this.step()? {
            return Ok(None);
        }
    }
}

iterator_type! {
    /// Yields (key, group) for each stretch of consecutive items that have equal keys.
    ///
    /// An item's key is key(item), or the item itself. A group is an iterator that
    /// shares the input, and is empty once the next group has been asked for.
    ///
    /// CPython: Modules/itertoolsmodule.c:593 groupby_spec
    #[builtin_type(GroupBy)]
    GROUPBY_TYPE {
        name: "itertools.groupby",
        basicsize: 72,
        tp_new: groupby_new,
        tp_iternext: groupby_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:603 _grouperobject
#[derive(Trace)]
pub struct Grouper {
    parent: Ref<GroupBy>,
    key: Object,
    number: u64,
}

impl Grouper {
    /// CPython: Modules/itertoolsmodule.c:629 _grouper_create
    fn new(parent: &Ref<GroupBy>, key: &Object) -> Ref<Self> {
        Ref::new(Self { parent: parent.clone(), key: key.clone(), number: parent.retire_grouper() })
    }
}

/// CPython: Modules/itertoolsmodule.c:621 itertools__grouper_impl
#[clinic(_grouper(cls, parent, tgtkey, /), new = GROUPER_TYPE, signature = None)]
fn grouper_new(_cls: &Object, parent: &Ref<GroupBy>, key: &Object) -> Ref<Grouper> {
    Grouper::new(parent, key)
}

/// CPython: Modules/itertoolsmodule.c:666 _grouper_next
#[slot]
fn grouper_next(this: &Grouper) -> PyResult<Option<Object>> {
    let parent = &this.parent;
    if parent.live_grouper.get() != this.number
        || !parent.current_value.is_set() && !parent.step()?
    {
        return Ok(None);
    }
    if !parent.current_key.get().map_or(Ok(false), |key| this.key.equals(&key))? {
        return Ok(None);
    }
    let value = parent.current_value.take();
    parent.current_key.set(None);
    Ok(value)
}

/// CPython: Modules/itertoolsmodule.c:713 _grouper_spec
#[builtin_type(Grouper)]
pub static GROUPER_TYPE: BuiltinType = TypeSpec {
    name: "itertools._grouper",
    basicsize: 32,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC,
    tp_getattro: generic_get_attr,
    tp_iter: self_iter,
    tp_iternext: grouper_next,
    tp_new: grouper_new,
};
