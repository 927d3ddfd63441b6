//! `deque`, as a ring buffer. Of CPython's linked blocks it keeps only what `__sizeof__` shows.

use std::collections::VecDeque;
use std::mem;

use pyspec_runtime::objects::genericaliasobject::class_getitem;
use pyspec_runtime::objects::iterobject::state_index;
use pyspec_runtime::objects::object::{generic_get_attr, hash_not_implemented, repr_enter};
use pyspec_runtime::objects::stringlib::check_room;
use pyspec_runtime::objects::tupleobject::SearchBound;
use pyspec_runtime::objects::typeobject::get_state;
use pyspec_runtime::prelude::*;

use super::deque_iterator::{deque_iter, deque_reversed};

/// How many items one of CPython's blocks holds.
const BLOCK_LENGTH: usize = 64;
const CENTER: usize = BLOCK_LENGTH / 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Left,
    Right,
}

/// CPython: Modules/_collectionsmodule.c:53 dequeobject
#[derive(Trace)]
pub struct Deque {
    /// Never stays borrowed while Python code runs, a drop included.
    items: RefCell<VecDeque<Object>>,
    /// Changes whenever items move, so that whatever is walking over them can tell.
    pub(super) state: Cell<usize>,
    maxlen: Cell<Option<usize>>,
    /// Where the first item would be in its block.
    left_index: Cell<usize>,
}

pub(super) fn mutated(kind: &'static BuiltinType) -> PyErr {
    PyErr::format(kind, format_args!("deque mutated during iteration"))
}

impl Deque {
    fn new(items: VecDeque<Object>, maxlen: Option<usize>) -> Self {
        let left_index = Cell::new(if items.is_empty() { CENTER } else { 1 });
        Self { items: items.into(), state: Cell::new(0), maxlen: maxlen.into(), left_index }
    }

    pub(super) fn len(&self) -> usize {
        self.items.borrow().len()
    }

    pub(super) fn get(&self, index: usize) -> Option<Object> {
        self.items.borrow().get(index).cloned()
    }

    /// Records a change that has moved the left end this far to the right.
    #[inline]
    fn moved(&self, distance: isize) {
        self.state.update(|state| state.wrapping_add(1));
        self.left_index.update(|index| index.wrapping_add_signed(distance) % BLOCK_LENGTH);
    }

    /// CPython: Modules/_collectionsmodule.c:245 deque_pop_impl
    #[inline]
    fn pop(&self, end: End) -> PyResult<Object> {
        let item = match end {
            End::Left => self.items.borrow_mut().pop_front(),
            End::Right => self.items.borrow_mut().pop_back(),
        };
        let item = item.ok_or_else(|| error!(IndexError, "pop from an empty deque"))?;
        self.moved((end == End::Left).into());
        if self.left_index.get() == 0 && self.len() == 0 {
            self.left_index.set(CENTER);
        }
        Ok(item)
    }

    fn reserve(&self, count: usize) -> PyResult<()> {
        let reserved = self.items.borrow_mut().try_reserve(count);
        Ok(reserved?)
    }

    /// A deque that becomes too long loses an item at the other end.
    ///
    /// CPython: Modules/_collectionsmodule.c:341 deque_append_lock_held
    #[inline]
    fn push(&self, end: End, item: Object, maxlen: Option<usize>) -> PyResult<()> {
        self.reserve(1)?;
        match end {
            End::Left => self.items.borrow_mut().push_front(item),
            End::Right => self.items.borrow_mut().push_back(item),
        }
        self.moved(-isize::from(end == End::Left));
        if maxlen.is_some_and(|maxlen| self.len() > maxlen) {
            self.pop(if end == End::Left { End::Right } else { End::Left })?;
        }
        Ok(())
    }

    /// CPython: Modules/_collectionsmodule.c:718 deque_clear
    fn clear(&self) {
        if self.len() > 0 {
            self.moved(0);
            self.left_index.set(CENTER);
            self.items.take();
        }
    }

    /// Goes whichever way round is shorter.
    ///
    /// CPython: Modules/_collectionsmodule.c:952 _deque_rotate
    fn rotate(&self, steps: isize) {
        let length = self.len() as isize;
        if length > 1 {
            let right = steps.rem_euclid(length);
            let goes_left = if right * 2 == length { steps < 0 } else { right * 2 > length };
            self.moved(if goes_left { length - right } else { -right });
            self.items.borrow_mut().rotate_right(right as usize);
        }
    }

    /// CPython: Modules/_collectionsmodule.c:1430 deque_del_item
    fn remove(&self, index: usize) -> PyResult<()> {
        self.rotate(-(index as isize));
        let _removed = self.pop(End::Left)?;
        self.rotate(index as isize);
        Ok(())
    }

    /// Compares `value` with each item in a range, until `stops` says so or the deque changes.
    /// It is told whether they are equal, and whether the deque is still as it was.
    fn scan(
        &self,
        value: &Object,
        range: std::ops::Range<usize>,
        mut stops: impl FnMut(bool, bool) -> PyResult<bool>,
    ) -> PyResult<Option<usize>> {
        let state = self.state.get();
        for index in range {
            let Some(item) = self.get(index) else { break };
            let is_equal = item.equals(value)?;
            drop(item);
            let is_intact = self.state.get() == state;
            if stops(is_equal, is_intact)? {
                return Ok(Some(index));
            }
            if !is_intact {
                return Err(mutated(&exc::RuntimeError));
            }
        }
        Ok(None)
    }
}

/// CPython: Modules/_collectionsmodule.c:475 deque_extend_impl
fn extend(this: &Ref<Deque>, end: End, iterable: &Object) -> PyResult<()> {
    if this.is(iterable) {
        return extend(this, end, sequence::list(iterable)?.as_object());
    }
    let (maxlen, mut items) = (this.maxlen.get(), iterable.iterate()?);
    if maxlen == Some(0) {
        return items.try_for_each(|item| item.map(drop));
    }
    if this.len() == 0 {
        this.left_index.set(if end == End::Right { 1 } else { BLOCK_LENGTH - 1 });
    }
    items.try_for_each(|item| this.push(end, item?, maxlen))
}

/// Adds an item at the right end.
///
/// CPython: Modules/_collectionsmodule.c:378 deque_append_impl
#[clinic(append(self, item, /))]
fn deque_append(this: &Deque, item: &Object) -> PyResult<()> {
    this.push(End::Right, item.clone(), this.maxlen.get())
}

/// Adds an item at the left end.
///
/// CPython: Modules/_collectionsmodule.c:425 deque_appendleft_impl
#[clinic(appendleft(self, item, /))]
fn deque_appendleft(this: &Deque, item: &Object) -> PyResult<()> {
    this.push(End::Left, item.clone(), this.maxlen.get())
}

/// Takes out the item at the right end, and returns it.
#[clinic(pop(self, /))]
fn deque_pop(this: &Deque) -> PyResult<Object> {
    this.pop(End::Right)
}

/// Takes out the item at the left end, and returns it.
///
/// CPython: Modules/_collectionsmodule.c:290 deque_popleft_impl
#[clinic(popleft(self, /))]
fn deque_popleft(this: &Deque) -> PyResult<Object> {
    this.pop(End::Left)
}

/// Adds each item of `iterable` at the right end.
#[clinic(extend(self, iterable, /))]
fn deque_extend(this: &Ref<Deque>, iterable: &Object) -> PyResult<()> {
    extend(this, End::Right, iterable)
}

/// Adds each item of `iterable` at the left end, which reverses their order.
///
/// CPython: Modules/_collectionsmodule.c:530 deque_extendleft_impl
#[clinic(extendleft(self, iterable, /))]
fn deque_extendleft(this: &Ref<Deque>, iterable: &Object) -> PyResult<()> {
    extend(this, End::Left, iterable)
}

/// Removes every item.
///
/// CPython: Modules/_collectionsmodule.c:812 deque_clearmethod_impl
#[clinic(clear(self, /))]
fn deque_clear(this: &Deque) {
    this.clear();
}

/// A new deque of the same class, items and maxlen.
///
/// CPython: Modules/_collectionsmodule.c:599 deque_copy_impl
#[clinic(copy(self, /))]
fn deque_copy(this: &Ref<Deque>) -> PyResult<Ref<Deque>> {
    if this.is_exact() {
        check_room::<Object>(this.items.borrow().len())?;
        return Ok(Ref::new(Deque::new(this.items.borrow().clone(), this.maxlen.get())));
    }
    let copy = match this.maxlen.get() {
        Some(maxlen) => this.ty().as_object().call(args![this, maxlen])?,
        None => this.ty().as_object().call(args![this])?,
    };
    copy.into_downcast().map_err(|copy| {
        type_error!(
            "{:.200}() must return a deque, not {:.200}",
            this.ty().name(),
            copy.type_name()
        )
    })
}

/// CPython: Modules/_collectionsmodule.c:675 deque_concat_lock_held
#[slot]
fn deque_concat(this: &Ref<Deque>, other: &Object) -> PyResult<Ref<Deque>> {
    if !other.isinstance(DEQUE_TYPE.get().as_object())? {
        let found = other.type_name();
        return Err(type_error!("can only concatenate deque (not \"{found:.200}\") to deque"));
    }
    deque_inplace_concat(&deque_copy(this)?, other)
}

/// CPython: Modules/_collectionsmodule.c:575 deque_inplace_concat
#[slot]
fn deque_inplace_concat(this: &Ref<Deque>, other: &Object) -> PyResult<Ref<Deque>> {
    extend(this, End::Right, other)?;
    Ok(this.clone())
}

/// CPython: Modules/_collectionsmodule.c:908 deque_repeat
#[slot]
fn deque_repeat(this: &Ref<Deque>, count: isize) -> PyResult<Ref<Deque>> {
    deque_inplace_repeat(&deque_copy(this)?, count)
}

/// A bounded deque makes only the copies that it has room for.
///
/// CPython: Modules/_collectionsmodule.c:820 deque_inplace_repeat_lock_held
#[slot]
fn deque_inplace_repeat(this: &Ref<Deque>, count: isize) -> PyResult<Ref<Deque>> {
    let length = this.len();
    if count <= 0 {
        this.clear();
    } else if length > 0 && count > 1 {
        let total = (length as isize).checked_mul(count).ok_or_else(PyErr::no_memory)? as usize;
        let total = this.maxlen.get().map_or(total, |maxlen| total.min(maxlen));
        let items = match length {
            1 => List::new(Vec::from_iter(this.get(0))),
            _ => sequence::list(this.as_object())?,
        };
        this.reserve(total.saturating_sub(length))?;
        (1..total.div_ceil(length))
            .try_for_each(|_| extend(this, End::Right, items.as_object()))?;
    }
    Ok(this.clone())
}

/// Moves n items from the right end to the left, or the other way if n is negative.
///
/// CPython: Modules/_collectionsmodule.c:1087 deque_rotate_impl
#[clinic(rotate(self, n=1, /))]
fn deque_rotate(this: &Deque, steps: isize) {
    this.rotate(steps);
}

/// Turns the deque back to front, in place.
///
/// CPython: Modules/_collectionsmodule.c:1105 deque_reverse_impl
#[clinic(reverse(self, /))]
fn deque_reverse(this: &Deque) {
    this.items.borrow_mut().make_contiguous().reverse();
}

/// How many items equal `value`.
///
/// CPython: Modules/_collectionsmodule.c:1155 deque_count_impl
#[clinic(count(self, value, /))]
fn deque_count(this: &Deque, value: &Object) -> PyResult<usize> {
    let mut count = 0;
    this.scan(value, 0..this.len(), |is_equal, _| {
        count += usize::from(is_equal);
        Ok(false)
    })?;
    Ok(count)
}

/// CPython: Modules/_collectionsmodule.c:1192 deque_contains_lock_held
#[slot]
fn deque_contains(this: &Deque, value: &Object) -> PyResult<bool> {
    Ok(this.scan(value, 0..this.len(), |is_equal, _| Ok(is_equal))?.is_some())
}

/// The first position, from `start` and before `stop`, of an item that equals `value`.
///
/// If there is none, it raises ValueError.
///
/// CPython: Modules/_collectionsmodule.c:1258 deque_index_impl
#[clinic(index(self, value, start=?, stop=?, /), signature = "($self, value, [start, [stop]])")]
fn deque_index(
    this: &Deque,
    value: &Object,
    start: Option<SearchBound>,
    stop: Option<SearchBound>,
) -> PyResult<usize> {
    this.scan(value, SearchBound::range(start, stop, this.len()), |is_equal, _| Ok(is_equal))?
        .ok_or_else(|| value_error!("deque.index(x): x not in deque"))
}

/// Takes out the first item that equals `value`.
///
/// CPython: Modules/_collectionsmodule.c:1457 deque_remove_impl
#[clinic(remove(self, value, /))]
fn deque_remove(this: &Deque, value: &Object) -> PyResult<()> {
    let stops =
        |is_equal, is_intact| if is_intact { Ok(is_equal) } else { Err(mutated(&exc::IndexError)) };
    let index = this.scan(value, 0..this.len(), stops)?;
    this.remove(index.ok_or_else(|| value_error!("deque.remove(x): x not in deque"))?)
}

/// Puts `value` ahead of the item that is at `index`.
///
/// CPython: Modules/_collectionsmodule.c:1343 deque_insert_impl
#[clinic(insert(self, index, value, /))]
fn deque_insert(this: &Deque, index: isize, value: &Object) -> PyResult<()> {
    let length = this.len();
    if this.maxlen.get() == Some(length) {
        return Err(error!(IndexError, "deque already at its maximum size"));
    }
    if index >= length as isize {
        return deque_append(this, value);
    }
    if index <= -(length as isize) || index == 0 {
        return deque_appendleft(this, value);
    }
    this.rotate(-index);
    this.push(if index < 0 { End::Right } else { End::Left }, value.clone(), None)?;
    this.rotate(index);
    Ok(())
}

/// CPython: Modules/_collectionsmodule.c:1235 deque_len
#[slot]
fn deque_len(this: &Deque) -> usize {
    this.len()
}

fn out_of_range() -> PyErr {
    error!(IndexError, "deque index out of range")
}

/// CPython: Modules/_collectionsmodule.c:1380 deque_item_lock_held
#[slot]
fn deque_item(this: &Deque, index: isize) -> PyResult<Object> {
    this.get(index as usize).ok_or_else(out_of_range)
}

/// CPython: Modules/_collectionsmodule.c:1499 deque_ass_item_lock_held
#[slot]
fn deque_ass_item(this: &Deque, index: isize, value: Option<&Object>) -> PyResult<()> {
    let index = index as usize;
    if index >= this.len() {
        return Err(out_of_range());
    }
    let Some(value) = value else { return this.remove(index) };
    let _old = mem::replace(&mut this.items.borrow_mut()[index], value.clone());
    Ok(())
}

/// Tells pickle how to rebuild the deque.
///
/// CPython: Modules/_collectionsmodule.c:1600 deque___reduce___impl
#[clinic(__reduce__(self, /))]
fn deque_reduce(this: &Ref<Deque>) -> PyResult<Object> {
    let (state, items) = (get_state(this.as_object())?, this.as_object().get_iter()?);
    let args: Object = match this.maxlen.get() {
        Some(maxlen) => (Tuple::empty(), maxlen).into(),
        None => Tuple::empty().into(),
    };
    Ok((this.ty(), args, state, items).into())
}

/// CPython: Modules/_collectionsmodule.c:1629 deque_repr
#[slot]
fn deque_repr(this: &Ref<Deque>) -> PyResult<Ref<Str>> {
    let Some(_guard) = repr_enter(this.as_object()) else { return Ok(Str::new("[...]")) };
    let (name, items) =
        (this.ty().short_name(), sequence::list(this.as_object())?.as_object().repr()?);
    Ok(match this.maxlen.get() {
        Some(maxlen) => str_format!("{name}({items}, maxlen={maxlen})"),
        None => str_format!("{name}({items})"),
    })
}

/// Goes through `iter()`, which a subclass may have replaced.
///
/// CPython: Modules/_collectionsmodule.c:1660 deque_richcompare
#[slot]
fn deque_richcompare(this: &Ref<Deque>, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<Deque>() else { return Ok(not_implemented()) };
    if op.is_equality() && (this.is(other) || this.len() != other.len()) {
        return Ok(op.apply(this.len(), other.len()).into());
    }
    let (lefts, rights) = (this.as_object().get_iter()?, other.as_object().get_iter()?);
    loop {
        match (lefts.iter_next()?, rights.iter_next()?) {
            (Some(left), Some(right)) if left.equals(&right)? => {}
            (Some(left), Some(right)) => return Ok(left.rich_compare_bool(&right, op)?.into()),
            (left, right) => return Ok(op.apply(left.is_some(), right.is_some()).into()),
        }
    }
}

/// The memory that the deque takes, in bytes.
///
/// CPython: Modules/_collectionsmodule.c:1786 deque___sizeof___impl
#[clinic(__sizeof__(self, /))]
fn deque_sizeof(this: &Ref<Deque>) -> usize {
    let blocks = (this.left_index.get() + this.len()).div_ceil(BLOCK_LENGTH);
    this.ty().basicsize() + blocks * (BLOCK_LENGTH + 2) * size_of::<Object>()
}

/// The most items that the deque will hold, or None.
///
/// CPython: Modules/_collectionsmodule.c:1799 deque_get_maxlen
#[slot]
fn deque_get_maxlen(this: &Deque) -> Object {
    this.maxlen.get().into()
}

/// CPython: Modules/_collectionsmodule.c:203 deque_new
#[slot]
fn deque_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Deque> {
    Ref::with_type(cls, Deque::new(VecDeque::new(), None))
}

/// CPython: Modules/_collectionsmodule.c:1751 deque_init_impl
#[clinic(deque(self, iterable=?, maxlen=None), init = DEQUE_TYPE, signature = "([iterable[, maxlen]])")]
fn deque_init(
    this: &Ref<Deque>,
    iterable: Option<&Object>,
    maxlen: Option<&Object>,
) -> PyResult<()> {
    let maxlen = maxlen.map(state_index).transpose()?.map(usize::try_from).transpose();
    this.maxlen.set(maxlen.map_err(|_| value_error!("maxlen must be non-negative"))?);
    this.clear();
    iterable.map_or(Ok(()), |iterable| extend(this, End::Right, iterable))
}

/// A sequence that is quick to add to and take from at both ends.
///
/// CPython: Modules/_collectionsmodule.c:1893 deque_spec
#[builtin_type(Deque)]
pub static DEQUE_TYPE: BuiltinType = TypeSpec {
    name: "collections.deque",
    basicsize: 216,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | BASETYPE | SEQUENCE,
    has_weaklist: true,
    tp_repr: deque_repr,
    tp_hash: hash_not_implemented,
    tp_getattro: generic_get_attr,
    tp_richcompare: deque_richcompare,
    tp_iter: deque_iter,
    tp_init: deque_init,
    tp_new: deque_new,
    sq_length: deque_len,
    sq_concat: deque_concat,
    sq_repeat: deque_repeat,
    sq_item: deque_item,
    sq_ass_item: deque_ass_item,
    sq_contains: deque_contains,
    sq_inplace_concat: deque_inplace_concat,
    sq_inplace_repeat: deque_inplace_repeat,
    methods: [
        deque_append,
        deque_appendleft,
        deque_clear,
        deque_copy::DEF.named("__copy__"),
        deque_copy,
        deque_count,
        deque_extend,
        deque_extendleft,
        deque_index,
        deque_insert,
        deque_pop,
        deque_popleft,
        deque_reduce,
        deque_remove,
        deque_reversed,
        deque_reverse,
        deque_rotate,
        deque_sizeof,
        class_getitem,
    ],
    getset: [("maxlen", deque_get_maxlen)],
};
