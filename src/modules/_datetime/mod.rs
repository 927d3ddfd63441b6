//! The module `_datetime`.
//!
//! `date`, `time` and `datetime` have one payload, `Moment`, of which each shows its own part.

mod calendar;
mod date;
mod datetime;
mod delta;
mod iso;
mod local;
mod moment;
mod strftime;
mod time;
mod zone;

use date::DATE_TYPE;
use datetime::DATETIME_TYPE;
use delta::DELTA_TYPE;
use pyspec_runtime::objects::capsule::Capsule;
use pyspec_runtime::prelude::*;
use time::TIME_TYPE;
use zone::{TIMEZONE_TYPE, TZINFO_TYPE};

/// CPython: Modules/_datetimemodule.c:7462 _datetime_exec
fn datetime_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("MINYEAR", calendar::MIN_YEAR)?;
    module.add("MAXYEAR", calendar::MAX_YEAR)?;
    module.add("UTC", zone::utc())?;
    module.add("datetime_CAPI", Capsule::new("datetime.datetime_CAPI"))
}

/// The native implementation behind the datetime module.
///
/// CPython: Modules/_datetimemodule.c:161 datetimemodule
#[builtin_module]
pub static DATETIME_MODULE: ModuleDef = ModuleDef {
    name: "_datetime",
    types: [DATE_TYPE, DATETIME_TYPE, TIME_TYPE, DELTA_TYPE, TZINFO_TYPE, TIMEZONE_TYPE],
    exec: datetime_exec,
};
