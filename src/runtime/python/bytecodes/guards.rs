//! The guards that several families share.

use super::common::*;
use crate::objects::funcobject::Function;

/// Holds if `condition` does.
macro_rules! require {
    ($condition:expr, $guard:ident) => {
        if !$condition {
            return Err(miss!($guard));
        }
    };
}

macro_rules! miss {
    ($guard:ident) => {
        Miss(&stringify!($guard))
    };
}

pub(super) use {miss, require};

/// CPython: Python/bytecodes.c:620 _GUARD_TOS_INT
#[inline(always)]
pub(super) fn exact<T: Payload + ?Sized>(object: &Object) -> Guarded<&Ref<T>> {
    object.downcast_exact().ok_or(miss!(_GUARD_TYPE))
}

/// An exact int of one of CPython's digits.
#[inline(always)]
pub(super) fn compact(object: &Object) -> Guarded<i64> {
    exact::<Int>(object)?.compact().ok_or(miss!(_GUARD_COMPACT_INT))
}

/// An exact int that can index a sequence as it stands.
#[inline(always)]
pub(super) fn position(object: &Object) -> Guarded<usize> {
    let index = exact::<Int>(object)?.small().ok_or(miss!(_GUARD_COMPACT_INT))?;
    usize::try_from(index).map_err(|_| miss!(_GUARD_NON_NEGATIVE))
}

/// CPython: Python/bytecodes.c:2317 _GUARD_TYPE_VERSION
#[inline(always)]
pub(super) fn guard_type_version(site: Site<'_>, owner: &Object) -> Guarded<()> {
    require!(owner.type_version() == site.version(), _GUARD_TYPE_VERSION);
    Ok(())
}

/// The attribute of the owner's type that the instruction has cached.
#[inline(always)]
pub(super) fn cached_attribute(site: Site<'_>, owner: &Object) -> Guarded<Object> {
    guard_type_version(site, owner)?;
    owner.cached_of_type(site.index()).ok_or(miss!(_GUARD_TYPE_VERSION))
}

/// A Python function whose frame needs only these many arguments put in place.
///
/// CPython: Python/bytecodes.c:3979 _CHECK_FUNCTION_EXACT_ARGS
#[inline(always)]
pub(super) fn simple_function(object: Object, arguments: usize) -> Guarded<Ref<Function>> {
    let function = object.into_downcast::<Function>().ok();
    function
        .filter(|function| specialize::takes_exactly(function, arguments))
        .ok_or(miss!(_CHECK_FUNCTION_EXACT_ARGS))
}
