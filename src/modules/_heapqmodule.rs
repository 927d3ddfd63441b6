//! The module `_heapq`.
//!
//! The children of the item at `k` are at `2k + 1` and `2k + 2`. A comparison can change the
//! list, so items are fetched again after each, and a change of size is an error.

use pyspec_runtime::prelude::*;

/// A list, and which end of the order belongs at its top.
#[derive(Clone, Copy)]
struct Heap<'a> {
    list: &'a List,
    is_max: bool,
}

fn min_heap(list: &List) -> Heap<'_> {
    Heap { list, is_max: false }
}

fn max_heap(list: &List) -> Heap<'_> {
    Heap { list, is_max: true }
}

fn out_of_range() -> PyErr {
    error!(IndexError, "index out of range")
}

impl Heap<'_> {
    fn item(self, position: usize) -> PyResult<Object> {
        self.list.get(position).ok_or_else(out_of_range)
    }

    /// Whether `a` belongs strictly above `b`. Only `<` is ever used.
    fn outranks(self, a: &Object, b: &Object) -> PyResult<bool> {
        let (less, greater) = if self.is_max { (b, a) } else { (a, b) };
        less.rich_compare_bool(greater, CompareOp::Lt)
    }

    fn outranks_at(self, a: usize, b: usize) -> PyResult<bool> {
        let size = self.list.len();
        let outranks = self.outranks(&self.item(a)?, &self.item(b)?)?;
        if self.list.len() != size {
            return Err(error!(RuntimeError, "list changed size during iteration"));
        }
        Ok(outranks)
    }

    /// Moves an item towards the root, but not past `start`.
    ///
    /// CPython: Modules/_heapqmodule.c:26 siftdown
    fn sift_down(self, start: usize, mut position: usize) -> PyResult<()> {
        while position > start && self.outranks_at(position, (position - 1) / 2)? {
            let parent = (position - 1) / 2;
            self.list.items.borrow_mut().swap(position, parent);
            position = parent;
        }
        Ok(())
    }

    /// Moves an item all the way to a leaf, and then back to its place. It usually belongs near
    /// the leaves, so that takes fewer comparisons than stopping on the way.
    ///
    /// CPython: Modules/_heapqmodule.c:71 siftup
    fn sift_up(self, start: usize) -> PyResult<()> {
        let (end, mut position) = (self.list.len(), start);
        while position < end / 2 {
            let (left, right) = (2 * position + 1, 2 * position + 2);
            let child = if right < end && !self.outranks_at(left, right)? { right } else { left };
            self.list.items.borrow_mut().swap(position, child);
            position = child;
        }
        self.sift_down(start, position)
    }

    fn push(self, item: Object) -> PyResult<()> {
        self.list.try_append(item)?;
        self.sift_down(0, self.list.len() - 1)
    }

    /// CPython: Modules/_heapqmodule.c:153 heappop_internal
    fn pop(self) -> PyResult<Object> {
        let last = self.list.items.borrow_mut().pop();
        let last = last.ok_or_else(out_of_range)?;
        if self.list.is_empty() { Ok(last) } else { self.replace(last) }
    }

    /// CPython: Modules/_heapqmodule.c:203 heapreplace_internal
    fn replace(self, item: Object) -> PyResult<Object> {
        let top = self.list.replace(0, item).map_err(|_| out_of_range())?;
        self.sift_up(0).map(|()| top)
    }

    fn push_pop(self, item: Object) -> PyResult<Object> {
        if self.list.get(0).map_or(Ok(false), |top| self.outranks(&top, &item))? {
            return self.replace(item);
        }
        Ok(item)
    }

    /// CPython: Modules/_heapqmodule.c:365 heapify_internal
    fn heapify(self) -> PyResult<()> {
        let parents = self.list.len() / 2;
        if self.list.len() > 2500 {
            return self.cache_friendly_heapify(parents);
        }
        (0..parents).rev().try_for_each(|position| self.sift_up(position))
    }

    /// Sifts each parent as soon as both its children are done, while they are in the cache.
    ///
    /// CPython: Modules/_heapqmodule.c:332 cache_friendly_heapify
    fn cache_friendly_heapify(self, parents: usize) -> PyResult<()> {
        let leftmost = (1 << (parents + 1).ilog2()) - 1;
        for mut position in (parents / 2..leftmost).rev().chain((leftmost..parents).rev()) {
            self.sift_up(position)?;
            while position % 2 == 1 {
                position /= 2;
                self.sift_up(position)?;
            }
        }
        Ok(())
    }
}

/// Adds an item to a heap.
///
/// CPython: Modules/_heapqmodule.c:132 _heapq_heappush_impl
#[clinic(heappush(heap, item, /))]
fn heappush(heap: &List, item: Object) -> PyResult<()> {
    min_heap(heap).push(item)
}

/// Removes and returns the smallest item of a heap.
///
/// CPython: Modules/_heapqmodule.c:196 _heapq_heappop_impl
#[clinic(heappop(heap, /))]
fn heappop(heap: &List) -> PyResult<Object> {
    min_heap(heap).pop()
}

/// Pops and then pushes, in one step. The result may be larger than the new item.
///
/// CPython: Modules/_heapqmodule.c:243 _heapq_heapreplace_impl
#[clinic(heapreplace(heap, item, /))]
fn heapreplace(heap: &List, item: Object) -> PyResult<Object> {
    min_heap(heap).replace(item)
}

/// Pushes and then pops, in one step.
///
/// CPython: Modules/_heapqmodule.c:264 _heapq_heappushpop_impl
#[clinic(heappushpop(heap, item, /))]
fn heappushpop(heap: &List, item: Object) -> PyResult<Object> {
    min_heap(heap).push_pop(item)
}

/// Rearranges a list into a heap, in linear time.
///
/// CPython: Modules/_heapqmodule.c:401 _heapq_heapify_impl
#[clinic(heapify(heap, /))]
fn heapify(heap: &List) -> PyResult<()> {
    min_heap(heap).heapify()
}

/// Adds an item to a max-heap.
///
/// CPython: Modules/_heapqmodule.c:513 _heapq_heappush_max_impl
#[clinic(heappush_max(heap, item, /))]
fn heappush_max(heap: &List, item: Object) -> PyResult<()> {
    max_heap(heap).push(item)
}

/// Removes and returns the largest item of a max-heap.
///
/// CPython: Modules/_heapqmodule.c:545 _heapq_heappop_max_impl
#[clinic(heappop_max(heap, /))]
fn heappop_max(heap: &List) -> PyResult<Object> {
    max_heap(heap).pop()
}

/// Pops from a max-heap and then pushes, in one step.
///
/// CPython: Modules/_heapqmodule.c:563 _heapq_heapreplace_max_impl
#[clinic(heapreplace_max(heap, item, /))]
fn heapreplace_max(heap: &List, item: Object) -> PyResult<Object> {
    max_heap(heap).replace(item)
}

/// Rearranges a list into a max-heap, in linear time.
///
/// CPython: Modules/_heapqmodule.c:580 _heapq_heapify_max_impl
#[clinic(heapify_max(heap, /))]
fn heapify_max(heap: &List) -> PyResult<()> {
    max_heap(heap).heapify()
}

/// Pushes onto a max-heap and then pops, in one step.
///
/// CPython: Modules/_heapqmodule.c:601 _heapq_heappushpop_max_impl
#[clinic(heappushpop_max(heap, item, /))]
fn heappushpop_max(heap: &List, item: Object) -> PyResult<Object> {
    max_heap(heap).push_pop(item)
}

/// CPython: Modules/_heapqmodule.c:780 heapq_exec
fn heapq_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add(
        "__about__",
        "Heap queues\n\nA heap is a binary tree that is stored in a list, row by row, and in which \
         no item is less than its parent. Adding an item or taking the least one mends a single \
         path of the tree, and so takes logarithmic time.\n",
    )
}

/// Priority queues in plain lists.
///
/// In a heap, heap[k] is not greater than heap[2*k+1] or heap[2*k+2], so heap[0] is the smallest
/// item. In a max-heap it is the other way round.
#[builtin_module]
pub static HEAPQ_MODULE: ModuleDef = ModuleDef {
    name: "_heapq",
    methods: [
        heappush,
        heappushpop,
        heappop,
        heapreplace,
        heapify,
        heappush_max,
        heappushpop_max,
        heappop_max,
        heapreplace_max,
        heapify_max,
    ],
    exec: heapq_exec,
};
