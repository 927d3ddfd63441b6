//! `pwd`: the database of users.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::structseq;
use pyspec_runtime::os::raw::users::{self, Key, Text, User};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;
use pyspec_runtime::struct_sequence;

use crate::posixmodule::{id_to_object, to_id};

struct_sequence! {
    /// A user's entry: name, password, user id, group id, full name, home folder and shell.
    ///
    /// CPython: Modules/pwdmodule.c:40 struct_pwd_type_desc
    pub static STRUCT_PASSWD_TYPE = "pwd.struct_passwd" {
        items: [
            "pw_name: The login name.",
            "pw_passwd: The password, or a mark in its place.",
            "pw_uid: The user's number.",
            "pw_gid: The number of the user's first group.",
            "pw_gecos: The full name.",
            "pw_dir: The home folder.",
            "pw_shell: The login shell.",
        ],
        hidden: [],
        flags: HEAPTYPE,
    }
}

pub(crate) fn decode_field(text: Text) -> PyResult<Object> {
    Ok(text.map(|text| Str::decode_fs(&text)).transpose()?.into())
}

/// CPython: Modules/pwdmodule.c:75 mkpwent
fn entry(User { name, password, uid, gid, gecos, home, shell }: User) -> PyResult<Object> {
    let items = [
        decode_field(name)?,
        decode_field(password)?,
        id_to_object(uid),
        id_to_object(gid),
        decode_field(gecos)?,
        decode_field(home)?,
        decode_field(shell)?,
    ];
    Ok(structseq::new(&STRUCT_PASSWD_TYPE, items).into())
}

/// Gives the entry of the user with this id, or raises KeyError.
///
/// CPython: Modules/pwdmodule.c:134 pwd_getpwuid
#[clinic(getpwuid(uidobj, /))]
fn pwd_getpwuid(uid: &Object) -> PyResult<Object> {
    let uid = to_id(uid, "uid").catch(&exc::OverflowError)?;
    let uid = uid.ok_or_else(|| error!(KeyError, "getpwuid(): uid not found"))?;
    match gil::allow_threads(|| users::find_user(Key::Id(uid))) {
        Some(user) => entry(user),
        None => Err(error!(KeyError, "getpwuid(): uid not found: {}", id_to_object(uid).str()?)),
    }
}

/// Gives the entry of the user with this name, or raises KeyError.
///
/// CPython: Modules/pwdmodule.c:219 pwd_getpwnam_impl
#[clinic(getpwnam(name, /))]
fn pwd_getpwnam(name: &Ref<Str>) -> PyResult<Object> {
    let encoded = name.encode_fs()?.to_c_string()?;
    match gil::allow_threads(|| users::find_user(Key::Name(&encoded))) {
        Some(user) => entry(user),
        None => Err(error!(KeyError, "getpwnam(): name not found: {}", name.as_object().repr()?)),
    }
}

/// Lists the entries of all users, in no particular order.
///
/// CPython: Modules/pwdmodule.c:297 pwd_getpwall_impl
#[clinic(getpwall())]
fn pwd_getpwall() -> PyResult<Ref<List>> {
    users::all_users().into_iter().map(entry).collect::<PyResult<_>>().map(List::new)
}

/// Looks users up in the system's password database.
///
/// CPython: Modules/pwdmodule.c:70 pwdmodule
#[builtin_module]
pub static PWD_MODULE: ModuleDef = ModuleDef {
    name: "pwd",
    methods: [pwd_getpwuid, pwd_getpwnam, pwd_getpwall],
    types: [STRUCT_PASSWD_TYPE],
};
