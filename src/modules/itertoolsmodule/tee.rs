//! `tee`. The items that some copy has yet to see are kept in a chain of blocks, each of which
//! is freed when the slowest copy leaves it.

use pyspec_runtime::objects::object::{generic_get_attr, self_iter};
use pyspec_runtime::prelude::*;

use super::{pull_quietly, with_room};

const BLOCK_LENGTH: usize = 57;

/// CPython: Modules/itertoolsmodule.c:734 teedataobject
#[derive(Trace)]
pub struct TeeData {
    iterator: Field<Object>,
    values: RefCell<Vec<Object>>,
    is_running: Cell<bool>,
    next: Field<Option<Ref<TeeData>>>,
}

impl Drop for TeeData {
    /// Frees a long chain by a loop, where dropping the field would recurse.
    ///
    /// CPython: Modules/itertoolsmodule.c:836 teedataobject_safe_decref
    fn drop(&mut self) {
        self.values.take();
        let mut next = self.next.take();
        while let Some(block) = next.filter(|block| block.as_object().reference_count() == Some(1))
        {
            next = block.next.take();
        }
    }
}

impl TeeData {
    /// CPython: Modules/itertoolsmodule.c:756 teedataobject_newinternal
    fn new(iterator: Object) -> Ref<Self> {
        let (values, is_running, next) = Default::default();
        Ref::new(Self { iterator: iterator.into(), values, is_running, next })
    }

    /// CPython: Modules/itertoolsmodule.c:773 teedataobject_jumplink
    fn following(&self) -> Ref<Self> {
        let next = self.next.get().unwrap_or_else(|| Self::new(self.iterator.get()));
        self.next.set(Some(next.clone()));
        next
    }

    /// The copy that gets to an index first reads the item for all.
    ///
    /// CPython: Modules/itertoolsmodule.c:785 teedataobject_getitem_lock_held
    fn item(&self, index: usize) -> PyResult<Option<Object>> {
        if let Some(item) = self.values.borrow().get(index) {
            return Ok(Some(item.clone()));
        }
        if self.is_running.replace(true) {
            return Err(error!(RuntimeError, "cannot re-enter the tee iterator"));
        }
        let item = pull_quietly(&self.iterator.get());
        self.is_running.set(false);
        Ok(item?.inspect(|item| self.values.borrow_mut().push(item.clone())))
    }
}

/// Only a full block can have another after it.
///
/// CPython: Modules/itertoolsmodule.c:889 itertools_teedataobject_impl
#[clinic(teedataobject(cls, iterable, values, next, /), new = TEE_DATA_TYPE, signature = None)]
fn tee_data_new(
    _cls: &Object,
    iterator: &Object,
    values: &List,
    next: &Object,
) -> PyResult<Ref<TeeData>> {
    let following = next.downcast::<TeeData>().filter(|_| values.len() == BLOCK_LENGTH);
    if values.len() > BLOCK_LENGTH || following.is_none() && !next.is_none() {
        return Err(value_error!("Invalid arguments"));
    }
    let block = TeeData::new(iterator.clone());
    block.values.replace(values.to_vec());
    block.next.set(following.cloned());
    Ok(block)
}

/// teedataobject(iterable, values, next, /)
///
/// A block of items that several tee iterators share.
///
/// CPython: Modules/itertoolsmodule.c:943 teedataobject_spec
#[builtin_type(TeeData)]
pub static TEE_DATA_TYPE: BuiltinType = TypeSpec {
    name: "itertools._tee_dataobject",
    basicsize: 496,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC,
    tp_getattro: generic_get_attr,
    tp_new: tee_data_new,
};

/// CPython: Modules/itertoolsmodule.c:745 teeobject
#[derive(Trace)]
pub struct Tee {
    block: Field<Ref<TeeData>>,
    index: Cell<usize>,
}

/// CPython: Modules/itertoolsmodule.c:953 tee_next
#[slot]
fn tee_next(this: &Tee) -> PyResult<Option<Object>> {
    if this.index.get() >= BLOCK_LENGTH {
        this.index.set(0);
        this.block.set(this.block.get().following());
    }
    let item = this.block.get().item(this.index.get())?;
    Ok(item.inspect(|_| this.index.update(|index| index + 1)))
}

/// Another iterator at the same place, which moves on by itself.
///
/// CPython: Modules/itertoolsmodule.c:1029 tee_copy_impl
#[clinic(__copy__(self, /))]
fn tee_copy(this: &Tee) -> Ref<Tee> {
    Ref::new(Tee { block: this.block.get().into(), index: this.index.clone() })
}

/// CPython: Modules/itertoolsmodule.c:1055 tee_fromiterable
#[clinic(_tee(cls, iterable, /), new = TEE_TYPE)]
fn tee_new(_cls: &Object, iterable: &Object) -> PyResult<Ref<Tee>> {
    Ok(match iterable.get_iter()?.into_downcast::<Tee>() {
        Ok(tee) => tee_copy(&tee),
        Err(iterator) => {
            Ref::new(Tee { block: TeeData::new(iterator).into(), index: Cell::new(0) })
        }
    })
}

/// An iterator that can be copied.
///
/// CPython: Modules/itertoolsmodule.c:1148 tee_spec
#[builtin_type(Tee)]
pub static TEE_TYPE: BuiltinType = TypeSpec {
    name: "itertools._tee",
    basicsize: 48,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC,
    has_weaklist: true,
    weaklistoffset: 32,
    tp_iter: self_iter,
    tp_iternext: tee_next,
    tp_new: tee_new,
    methods: [tee_copy],
};

/// A tuple of n iterators, each of which yields all the items of `iterable`.
///
/// CPython: Modules/itertoolsmodule.c:1165 itertools_tee_impl
#[clinic(tee(iterable, n=2, /))]
pub fn itertools_tee(iterable: &Object, count: isize) -> PyResult<Ref<Tuple>> {
    let count = usize::try_from(count).map_err(|_| value_error!("n must be >= 0"))?;
    let mut copies = with_room(count)?;
    if count > 0 {
        let tee = tee_new(TEE_TYPE.get().as_object(), &iterable.get_iter()?)?;
        copies.resize_with(count, || tee_copy(&tee).into());
    }
    Ok(Tuple::new(copies))
}
