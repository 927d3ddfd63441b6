//! The users and groups of the process.

use std::ffi::CString;

use pyspec_runtime::os::raw;
use pyspec_runtime::os::unistd::{self, Gid};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils::decode_os;

use super::converters::{Encoded, GroupId, UserId, id_to_object, to_id};

/// Functions that return an id, and functions that pass their ids on to a call.
macro_rules! id_functions {
    ($($(#[$doc:meta])* $name:ident();)*) => {$(
        $(#[$doc])*
        #[clinic($name())]
        pub fn $name() -> Object {
            id_to_object(unistd::$name().as_raw())
        }
    )*};
    ($($(#[$doc:meta])* $module:ident::$name:ident($($id:ident),+: $ty:ty);)*) => {$(
        $(#[$doc])*
        #[clinic($name($($id,)+ /))]
        pub fn $name($($id: $ty),+) -> PyResult<()> {
            Ok($module::$name($($id.0.as_raw().into()),+)?)
        }
    )*};
}

id_functions! {
    /// Returns the real user of the process.
    getuid();
    /// Returns the effective user of the process.
    geteuid();
    /// Returns the real group of the process.
    getgid();
    /// Returns the effective group of the process.
    getegid();
}

id_functions! {
    /// Sets the user of the process.
    unistd::setuid(uid: UserId);
    /// Sets the effective user of the process.
    unistd::seteuid(euid: UserId);
    /// Sets the real and the effective user of the process.
    raw::setreuid(ruid, euid: UserId);
    /// Sets the real, the effective and the saved user of the process.
    unistd::setresuid(ruid, euid, suid: UserId);
    /// Sets the group of the process.
    unistd::setgid(gid: GroupId);
    /// Sets the effective group of the process.
    unistd::setegid(egid: GroupId);
    /// Sets the real and the effective group of the process.
    raw::setregid(rgid, egid: GroupId);
    /// Sets the real, the effective and the saved group of the process.
    unistd::setresgid(rgid, egid, sgid: GroupId);
}

/// Returns the real, the effective and the saved user of the process.
///
/// CPython: Modules/posixmodule.c:14938 os_getresuid_impl
#[clinic(getresuid())]
pub fn getresuid() -> PyResult<Ref<Tuple>> {
    let ids = unistd::getresuid()?;
    Ok(Tuple::new([ids.real, ids.effective, ids.saved].map(|id| id_to_object(id.as_raw()))))
}

/// Returns the real, the effective and the saved group of the process.
///
/// CPython: Modules/posixmodule.c:14959 os_getresgid_impl
#[clinic(getresgid())]
pub fn getresgid() -> PyResult<Ref<Tuple>> {
    let ids = unistd::getresgid()?;
    Ok(Tuple::new([ids.real, ids.effective, ids.saved].map(|id| id_to_object(id.as_raw()))))
}

fn group_list(groups: Vec<Gid>) -> Ref<List> {
    List::new(groups.into_iter().map(|group| id_to_object(group.as_raw())).collect())
}

/// Lists the further groups of the process.
///
/// CPython: Modules/posixmodule.c:9311 os_getgroups_impl
#[clinic(getgroups())]
pub fn getgroups() -> PyResult<Ref<List>> {
    Ok(group_list(unistd::getgroups()?))
}

/// Lists the groups that a user is in, and the given one.
///
/// CPython: Modules/posixmodule.c:9213 os_getgrouplist_impl
#[clinic(getgrouplist(user, group, /))]
pub fn getgrouplist(user: &str, group: GroupId) -> PyResult<Ref<List>> {
    Ok(group_list(unistd::getgrouplist(&CString::new(user).unwrap_or_default(), group.0)?))
}

/// Sets the further groups of the process.
///
/// CPython: Modules/posixmodule.c:9947 os_setgroups
#[clinic(setgroups(groups, /))]
pub fn setgroups(groups: &Object) -> PyResult<()> {
    if !sequence::check(groups) {
        return Err(type_error!("setgroups argument must be a sequence"));
    }
    let count @ ..=65536 = sequence::size(groups)? else {
        return Err(value_error!("too many groups"));
    };
    let convert = |index| match sequence::get_item(groups, index)? {
        group if number::has_index(&group) => to_id(&group, "gid").map(Gid::from),
        _ => Err(type_error!("groups must be integers")),
    };
    Ok(unistd::setgroups(&(0..count as isize).map(convert).collect::<PyResult<Vec<_>>>()?)?)
}

/// Sets the further groups of the process to those of a user, and the given one.
///
/// CPython: Modules/posixmodule.c:9394 os_initgroups_impl
#[clinic(initgroups(username, gid, /))]
pub fn initgroups(user: Encoded, group: GroupId) -> PyResult<()> {
    Ok(unistd::initgroups(&user.0, group.0)?)
}

/// Returns the name of the user who logged in.
///
/// CPython: Modules/posixmodule.c:9617 os_getlogin_impl
#[clinic(getlogin())]
pub fn getlogin() -> PyResult<Ref<Str>> {
    decode_os(raw::text_in(&raw::getlogin()?))
}
