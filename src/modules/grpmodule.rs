//! `grp`: the database of groups.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::structseq;
use pyspec_runtime::os::raw::users::{self, Group, Key};
use pyspec_runtime::prelude::*;
use pyspec_runtime::struct_sequence;

use crate::posixmodule::{id_to_object, to_id};
use crate::pwdmodule::decode_field;

struct_sequence! {
    /// A group's entry: name, password, group id, and a list of its members' names.
    ///
    /// CPython: Modules/grpmodule.c:36 struct_group_type_desc
    pub static STRUCT_GROUP_TYPE = "grp.struct_group" {
        items: [
            "gr_name: The group's name.",
            "gr_passwd: The password, or a mark in its place.",
            "gr_gid: The group's number.",
            "gr_mem: The names of its members.",
        ],
        hidden: [],
        flags: HEAPTYPE,
    }
}

/// CPython: Modules/grpmodule.c:66 mkgrent
fn entry(Group { name, password, gid, members }: Group) -> PyResult<Object> {
    let members =
        List::new(members.into_iter().map(Some).map(decode_field).collect::<PyResult<_>>()?);
    let items = [decode_field(name)?, decode_field(password)?, id_to_object(gid), members.into()];
    Ok(structseq::new(&STRUCT_GROUP_TYPE, items).into())
}

/// Gives the entry of the group with this id, or raises KeyError.
///
/// CPython: Modules/grpmodule.c:128 grp_getgrgid_impl
#[clinic(getgrgid(id))]
fn grp_getgrgid(id: &Object) -> PyResult<Object> {
    let gid = to_id(id, "gid")?;
    match gil::allow_threads(|| users::find_group(Key::Id(gid))) {
        Some(group) => entry(group),
        None => Err(error!(KeyError, "getgrgid(): gid not found: {}", id_to_object(gid).str()?)),
    }
}

/// Gives the entry of the group with this name, or raises KeyError.
///
/// CPython: Modules/grpmodule.c:216 grp_getgrnam_impl
#[clinic(getgrnam(name))]
fn grp_getgrnam(name: &Ref<Str>) -> PyResult<Object> {
    let encoded = name.encode_fs()?.to_c_string()?;
    match gil::allow_threads(|| users::find_group(Key::Name(&encoded))) {
        Some(group) => entry(group),
        None => Err(error!(KeyError, "getgrnam(): name not found: {}", name.as_object().repr()?)),
    }
}

/// Lists the entries of all groups, in no particular order.
///
/// CPython: Modules/grpmodule.c:302 grp_getgrall_impl
#[clinic(getgrall())]
fn grp_getgrall() -> PyResult<Ref<List>> {
    users::all_groups().into_iter().map(entry).collect::<PyResult<_>>().map(List::new)
}

/// Looks groups up in the system's database. A user is seldom listed in their own primary group.
///
/// CPython: Modules/grpmodule.c:56 grpmodule
#[builtin_module]
pub static GRP_MODULE: ModuleDef = ModuleDef {
    name: "grp",
    methods: [grp_getgrgid, grp_getgrnam, grp_getgrall],
    types: [STRUCT_GROUP_TYPE],
};
