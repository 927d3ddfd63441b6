//! `bool`.

use crate::kernel::StaticObject;
use crate::prelude::*;

static FALSE: StaticObject<Int> = StaticObject::new(Int::Small(0), false);
static TRUE: StaticObject<Int> = StaticObject::new(Int::Small(1), false);

#[inline(always)]
pub fn from_bool(value: bool) -> Ref<Int> {
    if value { TRUE.get() } else { FALSE.get() }
}

impl Object {
    /// The value of `True` or `False`, and `None` for any other object.
    #[inline(always)]
    pub fn as_bool(&self) -> Option<bool> {
        if TRUE.is(self) {
            Some(true)
        } else if FALSE.is(self) {
            Some(false)
        } else {
            None
        }
    }
}

#[builtin_type(shares = Int)]
pub static BOOL_TYPE: BuiltinType = TypeSpec { name: "bool" };
