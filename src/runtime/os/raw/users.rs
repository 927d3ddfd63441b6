//! The databases of users and groups. `nix` cannot list them, and loses names that are not UTF-8.

use std::ffi::{CStr, c_char, c_int};
use std::{iter, mem, ptr};

use super::copied;

/// A field of an entry, which may be missing.
pub type Text = Option<Vec<u8>>;

pub struct User {
    pub name: Text,
    pub password: Text,
    pub uid: u32,
    pub gid: u32,
    pub gecos: Text,
    pub home: Text,
    pub shell: Text,
}

pub struct Group {
    pub name: Text,
    pub password: Text,
    pub gid: u32,
    pub members: Vec<Vec<u8>>,
}

/// What an entry is looked up by.
#[derive(Clone, Copy)]
pub enum Key<'a> {
    Id(u32),
    Name(&'a CStr),
}

/// # Safety
/// The C library has filled the entry in, and its strings are still there.
unsafe fn copy_user(entry: &libc::passwd) -> User {
    let strings = [entry.pw_name, entry.pw_passwd, entry.pw_gecos, entry.pw_dir, entry.pw_shell];
    // SAFETY: the caller's promise.
    let [name, password, gecos, home, shell] = strings.map(|text| unsafe { copied(text) });
    User { name, password, uid: entry.pw_uid, gid: entry.pw_gid, gecos, home, shell }
}

/// # Safety
/// As for [`copy_user`].
unsafe fn copy_group(entry: &libc::group) -> Group {
    // SAFETY: the caller's promise. A null pointer ends the members.
    unsafe {
        let members = (0..).map_while(|index| copied(entry.gr_mem.add(index).read_unaligned()));
        let (name, password) = (copied(entry.gr_name), copied(entry.gr_passwd));
        Group { name, password, gid: entry.gr_gid, members: members.collect() }
    }
}

/// Makes a re-entrant lookup, with ever more room for strings until they fit.
///
/// # Safety
/// `lookup` is such a call, and `copy` suits its entries.
unsafe fn find<Entry, T>(
    lookup: impl Fn(*mut Entry, *mut c_char, usize, *mut *mut Entry) -> c_int,
    copy: unsafe fn(&Entry) -> T,
) -> Option<T> {
    let (mut entry, mut found) = (mem::MaybeUninit::uninit(), ptr::null_mut());
    let mut strings = vec![0; 1024];
    while lookup(entry.as_mut_ptr(), strings.as_mut_ptr(), strings.len(), &raw mut found)
        == libc::ERANGE
    {
        strings.resize(2 * strings.len(), 0);
    }
    // SAFETY: what was found is null, or the filled entry.
    unsafe { found.as_ref().map(|entry| copy(entry)) }
}

pub fn find_user(key: Key<'_>) -> Option<User> {
    // SAFETY: the calls are given what `find` provides, and a C string.
    unsafe {
        let lookup = |entry, strings, size, found| match key {
            Key::Id(uid) => libc::getpwuid_r(uid, entry, strings, size, found),
            Key::Name(name) => libc::getpwnam_r(name.as_ptr(), entry, strings, size, found),
        };
        find(lookup, copy_user)
    }
}

pub fn find_group(key: Key<'_>) -> Option<Group> {
    // SAFETY: the calls are given what `find` provides, and a C string.
    unsafe {
        let lookup = |entry, strings, size, found| match key {
            Key::Id(gid) => libc::getgrgid_r(gid, entry, strings, size, found),
            Key::Name(name) => libc::getgrnam_r(name.as_ptr(), entry, strings, size, found),
        };
        find(lookup, copy_group)
    }
}

/// The position in the database is shared, so this is for the holder of the GIL.
pub fn all_users() -> Vec<User> {
    // SAFETY: each entry is copied before the next is asked for.
    unsafe {
        libc::setpwent();
        let users = iter::from_fn(|| libc::getpwent().as_ref().map(|it| copy_user(it))).collect();
        libc::endpwent();
        users
    }
}

/// The position in the database is shared, so this is for the holder of the GIL.
pub fn all_groups() -> Vec<Group> {
    // SAFETY: each entry is copied before the next is asked for.
    unsafe {
        libc::setgrent();
        let groups = iter::from_fn(|| libc::getgrent().as_ref().map(|it| copy_group(it))).collect();
        libc::endgrent();
        groups
    }
}
