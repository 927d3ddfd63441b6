//! CPython's merge sort, comparison for comparison.
//!
//! It finds ascending runs, lengthens short ones by binary insertion, and merges neighbours in the
//! order that "powersort" prescribes. It needs nothing of `less`: an inconsistent order, or an
//! error, leaves some permutation of the items.

use std::ops::Range;

use crate::prelude::PyResult;

/// How many wins in a row by one run make it worth searching ahead in it.
const MIN_GALLOP: usize = 7;
const MAX_MINRUN: usize = 64;

/// A sorted stretch of the items that waits to be merged.
///
/// CPython: Objects/listobject.c:1700 s_slice
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    len: usize,
    /// The depth, in the ideal tree of merges, of the boundary with the next run.
    power: u32,
}

/// CPython: Objects/listobject.c:1707 s_MergeState
struct MergeState<'a, T, F> {
    items: &'a mut [T],
    less: F,
    /// The shorter of the two runs that are being merged.
    spare: Vec<T>,
    pending: Vec<Run>,
    /// Falls while galloping pays, and rises when it does not.
    min_gallop: usize,
}

/// What is left to merge: `held` is in the spare memory, `placed` is still among the items, and
/// the gap beside `placed` is as long as `held`.
struct Unmerged {
    held: Range<usize>,
    placed: Range<usize>,
}

pub(super) fn sort<T: Copy>(
    items: &mut [T],
    less: impl Fn(T, T) -> PyResult<bool>,
) -> PyResult<()> {
    let (total, minrun) = (items.len(), compute_minrun(items.len()));
    let mut state =
        MergeState { items, less, spare: Vec::new(), pending: Vec::new(), min_gallop: MIN_GALLOP };
    let mut start = 0;
    while start < total {
        let rest = &mut state.items[start..];
        let natural = count_run(rest, &state.less)?;
        let len = natural.max(minrun.min(rest.len()));
        binary_sort(&mut rest[..len], natural, &state.less)?;
        if len == total {
            return Ok(());
        }
        state.found_new_run(len)?;
        state.pending.push(Run { start, len, power: 0 });
        start += len;
    }
    state.force_collapse()
}

/// A length for short runs that cuts `length` into a power of two of them, or slightly fewer.
///
/// CPython: Objects/listobject.c:2701 merge_compute_minrun
fn compute_minrun(mut length: usize) -> usize {
    let mut lost_bits = 0;
    while length >= MAX_MINRUN {
        lost_bits |= length & 1;
        length >>= 1;
    }
    length + lost_bits
}

/// The first position in `range` at which `is_before` fails, by bisection.
#[inline]
fn bisect<T: Copy>(
    items: &[T],
    mut range: Range<usize>,
    is_before: impl Fn(T) -> PyResult<bool>,
) -> PyResult<usize> {
    while !range.is_empty() {
        let middle = range.start + range.len() / 2;
        if is_before(items[middle])? { range.start = middle + 1 } else { range.end = middle }
    }
    Ok(range.start)
}

/// Sorts items whose first `sorted` are in order already.
///
/// CPython: Objects/listobject.c:1766 binarysort
fn binary_sort<T: Copy>(
    items: &mut [T],
    sorted: usize,
    less: &impl Fn(T, T) -> PyResult<bool>,
) -> PyResult<()> {
    for index in sorted..items.len() {
        let pivot = items[index];
        let place = bisect(items, 0..index, |item| Ok(!less(pivot, item)?))?;
        items.copy_within(place..index, place + 1);
        items[place] = pivot;
    }
    Ok(())
}

/// The length of the run at the start. A descending one is reversed, with equal items kept in
/// their order, and then extended if it can be.
///
/// CPython: Objects/listobject.c:1904 count_run
fn count_run<T: Copy>(items: &mut [T], less: &impl Fn(T, T) -> PyResult<bool>) -> PyResult<usize> {
    let ascend_from = |items: &[T], mut end: usize| -> PyResult<usize> {
        while end < items.len() && !less(items[end], items[end - 1])? {
            end += 1;
        }
        Ok(end)
    };
    let mut end = ascend_from(items, 1)?;
    if end == items.len() || end > 1 && less(items[0], items[end - 1])? {
        return Ok(end);
    }
    // All so far are equal. Each stretch of equals is reversed now, and back with the whole run.
    items[..end].reverse();
    let mut first_equal = end;
    end += 1;
    while end < items.len() {
        if less(items[end], items[end - 1])? {
            items[first_equal..end].reverse();
            first_equal = end;
        } else if less(items[end - 1], items[end])? {
            break;
        }
        end += 1;
    }
    items[first_equal..end].reverse();
    items[..end].reverse();
    ascend_from(items, end)
}

/// The first position at which `is_before` fails. It is bracketed by steps of 1, 3, 7, … from
/// `hint`, and then bisected.
fn gallop<T: Copy>(
    run: &[T],
    hint: usize,
    is_before: impl Fn(T) -> PyResult<bool>,
) -> PyResult<usize> {
    let (mut passed, mut offset) = (0, 1);
    let bracket = if is_before(run[hint])? {
        while hint + offset < run.len() && is_before(run[hint + offset])? {
            (passed, offset) = (offset, offset * 2 + 1);
        }
        hint + passed + 1..run.len().min(hint + offset)
    } else {
        while offset <= hint && !is_before(run[hint - offset])? {
            (passed, offset) = (offset, offset * 2 + 1);
        }
        (hint + 1).saturating_sub(offset)..hint - passed
    };
    bisect(run, bracket, is_before)
}

/// The power of the boundary between a run and the next: the first binary digit in which their
/// midpoints, as fractions of `total`, differ.
///
/// CPython: Objects/listobject.c:2603 powerloop
fn boundary_power(run: Run, next_len: usize, total: usize) -> u32 {
    let mut first = 2 * run.start + run.len;
    let mut second = first + run.len + next_len;
    let mut power = 1;
    while first >= total || second < total {
        let digit = if first >= total { total } else { 0 };
        (first, second) = ((first - digit) * 2, (second - digit) * 2);
        power += 1;
    }
    power
}

impl<T: Copy, F: Fn(T, T) -> PyResult<bool>> MergeState<'_, T, F> {
    /// Where `key` belongs in a run, ahead of any equal items.
    ///
    /// CPython: Objects/listobject.c:2020 gallop_left
    fn gallop_left(&self, key: T, run: &[T], hint: usize) -> PyResult<usize> {
        gallop(run, hint, |item| (self.less)(item, key))
    }

    /// Where `key` belongs in a run, after any equal items.
    ///
    /// CPython: Objects/listobject.c:2109 gallop_right
    fn gallop_right(&self, key: T, run: &[T], hint: usize) -> PyResult<usize> {
        gallop(run, hint, |item| Ok(!(self.less)(key, item)?))
    }

    /// Does the merges that must come before a new run of this length joins the pending ones.
    ///
    /// CPython: Objects/listobject.c:2650 found_new_run
    fn found_new_run(&mut self, len: usize) -> PyResult<()> {
        let Some(&last) = self.pending.last() else { return Ok(()) };
        let power = boundary_power(last, len, self.items.len());
        while let [.., earlier, _] = self.pending[..]
            && earlier.power > power
        {
            self.merge_at(self.pending.len() - 2)?;
        }
        if let Some(last) = self.pending.last_mut() {
            last.power = power;
        }
        Ok(())
    }

    /// CPython: Objects/listobject.c:2675 merge_force_collapse
    fn force_collapse(&mut self) -> PyResult<()> {
        loop {
            match self.pending[..] {
                [.., first, _, third] if first.len < third.len => {
                    self.merge_at(self.pending.len() - 3)?
                }
                [.., _, _] => self.merge_at(self.pending.len() - 2)?,
                _ => return Ok(()),
            }
        }
    }

    /// Merges a pending run with the next, leaving alone what is in place at either end.
    ///
    /// CPython: Objects/listobject.c:2543 merge_at
    fn merge_at(&mut self, index: usize) -> PyResult<()> {
        let (first, second) = (self.pending[index], self.pending.remove(index + 1));
        self.pending[index].len += second.len;
        let (middle, items) = (second.start, &*self.items);

        let start =
            first.start + self.gallop_right(items[middle], &items[first.start..middle], 0)?;
        if start == middle {
            return Ok(());
        }
        let second_run = &items[middle..middle + second.len];
        let end = middle + self.gallop_left(items[middle - 1], second_run, second.len - 1)?;
        if end == middle {
            Ok(())
        } else if middle - start <= end - middle {
            self.merge_low(start..middle, middle..end)
        } else {
            self.merge_high(start..middle, middle..end)
        }
    }

    /// Copies one run into the spare memory.
    ///
    /// CPython: Objects/listobject.c:2233 merge_getmem
    fn hold(&mut self, held: Range<usize>, placed: Range<usize>) -> PyResult<Unmerged> {
        self.spare.clear();
        self.spare.try_reserve_exact(held.len())?;
        self.spare.extend_from_slice(&self.items[held.clone()]);
        Ok(Unmerged { held: 0..held.len(), placed })
    }

    /// Merges from the left. The second run starts with the least item, and the first, which is
    /// the shorter, ends with the greatest.
    ///
    /// CPython: Objects/listobject.c:2272 merge_lo
    fn merge_low(&mut self, first: Range<usize>, second: Range<usize>) -> PyResult<()> {
        let rest = &mut self.hold(first, second)?;
        let outcome = self.interleave_low(rest);
        if outcome.is_ok() {
            self.lower_placed(rest, rest.placed.len());
        }
        self.lower_held(rest, rest.held.len());
        outcome
    }

    /// Moves the first `count` placed items to the left end of the gap.
    #[inline(always)]
    fn lower_placed(&mut self, rest: &mut Unmerged, count: usize) {
        let start = rest.placed.start;
        self.items.copy_within(start..start + count, start - rest.held.len());
        rest.placed.start += count;
    }

    /// Moves the first `count` held items to the left end of the gap.
    #[inline(always)]
    fn lower_held(&mut self, rest: &mut Unmerged, count: usize) {
        let gap = rest.placed.start - rest.held.len();
        self.items[gap..gap + count].copy_from_slice(&self.spare[rest.held.start..][..count]);
        rest.held.start += count;
    }

    fn interleave_low(&mut self, rest: &mut Unmerged) -> PyResult<()> {
        self.lower_placed(rest, 1);
        while !rest.is_settled() {
            let (mut held_wins, mut placed_wins) = (0, 0);
            while held_wins.max(placed_wins) < self.min_gallop {
                if (self.less)(self.items[rest.placed.start], self.spare[rest.held.start])? {
                    self.lower_placed(rest, 1);
                    (held_wins, placed_wins) = (0, placed_wins + 1);
                } else {
                    self.lower_held(rest, 1);
                    (held_wins, placed_wins) = (held_wins + 1, 0);
                }
                if rest.is_settled() {
                    return Ok(());
                }
            }
            self.gallop_while_it_pays(rest, Self::gallop_low)?;
        }
        Ok(())
    }

    /// Takes a stretch from each run, and returns the greater length.
    fn gallop_low(&mut self, rest: &mut Unmerged) -> PyResult<usize> {
        let key = self.items[rest.placed.start];
        let held_wins = self.gallop_right(key, &self.spare[rest.held.clone()], 0)?;
        self.lower_held(rest, held_wins);
        if !rest.is_settled() {
            self.lower_placed(rest, 1);
        }
        if rest.is_settled() {
            return Ok(0);
        }
        let key = self.spare[rest.held.start];
        let placed_wins = self.gallop_left(key, &self.items[rest.placed.clone()], 0)?;
        self.lower_placed(rest, placed_wins);
        if !rest.is_settled() {
            self.lower_held(rest, 1);
        }
        Ok(held_wins.max(placed_wins))
    }

    /// Each round makes galloping easier to enter next time, and leaving it makes that harder.
    fn gallop_while_it_pays(
        &mut self,
        rest: &mut Unmerged,
        round: fn(&mut Self, &mut Unmerged) -> PyResult<usize>,
    ) -> PyResult<()> {
        self.min_gallop += 1;
        loop {
            self.min_gallop = (self.min_gallop - 1).max(1);
            let longest = round(self, rest)?;
            if rest.is_settled() {
                return Ok(());
            }
            if longest < MIN_GALLOP {
                self.min_gallop += 1;
                return Ok(());
            }
        }
    }

    /// As [`merge_low`](Self::merge_low), but from the right, for a shorter second run.
    ///
    /// CPython: Objects/listobject.c:2404 merge_hi
    fn merge_high(&mut self, first: Range<usize>, second: Range<usize>) -> PyResult<()> {
        let rest = &mut self.hold(second, first)?;
        let outcome = self.interleave_high(rest);
        if outcome.is_ok() {
            self.raise_placed(rest, rest.placed.len());
        }
        self.raise_held(rest, rest.held.len());
        outcome
    }

    /// Moves the last `count` placed items to the right end of the gap.
    #[inline(always)]
    fn raise_placed(&mut self, rest: &mut Unmerged, count: usize) {
        rest.placed.end -= count;
        let start = rest.placed.end;
        self.items.copy_within(start..start + count, start + rest.held.len());
    }

    /// Moves the last `count` held items to the right end of the gap.
    #[inline(always)]
    fn raise_held(&mut self, rest: &mut Unmerged, count: usize) {
        rest.held.end -= count;
        let start = rest.placed.end + rest.held.len();
        self.items[start..start + count].copy_from_slice(&self.spare[rest.held.end..][..count]);
    }

    fn interleave_high(&mut self, rest: &mut Unmerged) -> PyResult<()> {
        self.raise_placed(rest, 1);
        while !rest.is_settled() {
            let (mut held_wins, mut placed_wins) = (0, 0);
            while held_wins.max(placed_wins) < self.min_gallop {
                if (self.less)(self.spare[rest.held.end - 1], self.items[rest.placed.end - 1])? {
                    self.raise_placed(rest, 1);
                    (held_wins, placed_wins) = (0, placed_wins + 1);
                } else {
                    self.raise_held(rest, 1);
                    (held_wins, placed_wins) = (held_wins + 1, 0);
                }
                if rest.is_settled() {
                    return Ok(());
                }
            }
            self.gallop_while_it_pays(rest, Self::gallop_high)?;
        }
        Ok(())
    }

    /// Like [`gallop_low`](Self::gallop_low), it searches the first run first.
    fn gallop_high(&mut self, rest: &mut Unmerged) -> PyResult<usize> {
        let (key, run) = (self.spare[rest.held.end - 1], &self.items[rest.placed.clone()]);
        let placed_wins = run.len() - self.gallop_right(key, run, run.len() - 1)?;
        self.raise_placed(rest, placed_wins);
        if !rest.is_settled() {
            self.raise_held(rest, 1);
        }
        if rest.is_settled() {
            return Ok(0);
        }
        let (key, run) = (self.items[rest.placed.end - 1], &self.spare[rest.held.clone()]);
        let held_wins = run.len() - self.gallop_left(key, run, run.len() - 1)?;
        self.raise_held(rest, held_wins);
        if !rest.is_settled() {
            self.raise_placed(rest, 1);
        }
        Ok(held_wins.max(placed_wins))
    }
}

impl Unmerged {
    /// Whether no more comparisons are needed: the last held item is known to be the extreme one.
    #[inline(always)]
    fn is_settled(&self) -> bool {
        self.placed.is_empty() || self.held.len() <= 1
    }
}
