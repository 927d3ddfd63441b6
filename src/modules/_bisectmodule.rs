//! The module `_bisect`. Only `<` is ever used.

use pyspec_runtime::prelude::*;

/// Which side of any equal items to find.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// Clinic's `Py_ssize_t(accept={int, NoneType})`.
///
/// CPython: Python/modsupport.c:14 _Py_convert_optional_to_ssize_t
struct Limit(isize);

impl FromArg<'_> for Limit {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        if !number::has_index(arg) {
            return Err(type_error!(
                "argument should be integer or None, not '{:.200}'",
                arg.type_name()
            ));
        }
        number::as_isize(arg, Some(&exc::OverflowError)).map(Self)
    }
}

/// Where and how to search.
struct Search<'a> {
    sequence: &'a Object,
    low: isize,
    /// -1 also stands for the end.
    high: Option<Limit>,
    key: Option<&'a Object>,
    side: Side,
}

impl Search<'_> {
    fn key_of(&self, item: Object) -> PyResult<Object> {
        match self.key {
            Some(key) => key.call(&[item]),
            None => Ok(item),
        }
    }

    /// CPython: Modules/_bisectmodule.c:53 internal_bisect_right
    fn position(&self, wanted: &Object) -> PyResult<isize> {
        let mut low @ 0.. = self.low else { return Err(value_error!("lo must be non-negative")) };
        let mut high = match self.high {
            None | Some(Limit(-1)) => sequence::size(self.sequence)? as isize,
            Some(Limit(high)) => high,
        };
        let Some(item_at) = self.sequence.ty().slots.sq_item.get() else {
            // This raises the error for an object that is no sequence.
            return sequence::get_item(self.sequence, low).map(|_| low);
        };
        // Between items of one type the slot is called directly, until it first declines.
        let mut slot = wanted.ty().slots.tp_richcompare.get();
        let mut is_less = |a: &Object, b: &Object| {
            if let Some(compare) = slot.filter(|_| a.has_type(&b.ty())) {
                let answer = compare(a, b, CompareOp::Lt)?;
                if !answer.is_not_implemented() {
                    return answer.is_true();
                }
                slot = None;
            }
            a.rich_compare_bool(b, CompareOp::Lt)
        };
        while low < high {
            let middle = low.midpoint(high);
            let item = self.key_of(item_at(self.sequence, middle)?)?;
            let lies_before = match self.side {
                Side::Left => is_less(&item, wanted)?,
                Side::Right => !is_less(wanted, &item)?,
            };
            (low, high) = if lies_before { (middle + 1, high) } else { (low, middle) };
        }
        Ok(low)
    }

    fn insert(&self, item: &Object) -> PyResult<()> {
        let position = self.position(&self.key_of(item.clone())?)?;
        match self.sequence.downcast_exact::<List>() {
            Some(list) => list.insert(position, item.clone()),
            None => _ = self.sequence.call_attribute(id!(insert), args![position, item])?,
        }
        Ok(())
    }
}

macro_rules! searches {
    ($($(#[$($doc:tt)*])* $name:ident: $action:ident, $side:ident -> $result:ty;)*) => {$(
        $(#[$($doc)*])*
        #[clinic($name(a, x, lo=0, hi=None, *, key=None))]
        fn $name(
            sequence: &Object,
            item: &Object,
            low: isize,
            high: Option<Limit>,
            key: Option<&Object>,
        ) -> PyResult<$result> {
            Search { sequence, low, high, key, side: Side::$side }.$action(item)
        }
    )*};
}

searches! {
    /// Finds the index in the sorted a[lo:hi] after every item that is not greater than x.
    ///
    /// The key function is applied to the items, but not to x.
    ///
    /// CPython: Modules/_bisectmodule.c:174 _bisect_bisect_right_impl
    bisect_right: position, Right -> isize;
    /// Inserts x into the sorted a[lo:hi], after any equal items.
    ///
    /// CPython: Modules/_bisectmodule.c:202 _bisect_insort_right_impl
    insort_right: insert, Right -> ();
    /// Finds the index in the sorted a[lo:hi] after every item that is less than x.
    ///
    /// The key function is applied to the items, but not to x.
    ///
    /// CPython: Modules/_bisectmodule.c:359 _bisect_bisect_left_impl
    bisect_left: position, Left -> isize;
    /// Inserts x into the sorted a[lo:hi], before any equal items.
    ///
    /// CPython: Modules/_bisectmodule.c:388 _bisect_insort_left_impl
    insort_left: insert, Left -> ();
}

/// Binary search, and insertion that keeps a sequence sorted.
#[builtin_module]
pub static BISECT_MODULE: ModuleDef =
    ModuleDef { name: "_bisect", methods: [bisect_right, insort_right, bisect_left, insort_left] };
