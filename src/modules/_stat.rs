//! `_stat`: the parts of a file's mode.

use pyspec_runtime::named_constants;
use pyspec_runtime::os::{self, c};
use pyspec_runtime::prelude::*;

struct Mode(u32);

impl FromArg<'_> for Mode {
    /// CPython: Modules/_stat.c:293 _PyLong_AsMode_t
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        let mode = u32::try_from(number::index(arg)?.to_u64()?);
        mode.map(Self).map_err(|_| error!(OverflowError, "mode out of range"))
    }
}

/// A format of `None` is one that Linux does not have.
macro_rules! format_tests {
    ($($(#[$doc:meta])* $function:ident = $name:ident($format:expr);)*) => {$(
        $(#[$doc])*
        #[clinic($name(object, /), signature = "($self, object, /)")]
        fn $function(mode: Mode) -> bool {
            Some(mode.0 & c::S_IFMT) == $format
        }
    )*};
}

format_tests! {
    /// Says whether a mode is a directory's.
    is_directory = S_ISDIR(Some(c::S_IFDIR));
    /// Says whether a mode is a character device's.
    is_character_device = S_ISCHR(Some(c::S_IFCHR));
    /// Says whether a mode is a block device's.
    is_block_device = S_ISBLK(Some(c::S_IFBLK));
    /// Says whether a mode is a regular file's.
    is_regular = S_ISREG(Some(c::S_IFREG));
    /// Says whether a mode is a named pipe's.
    is_fifo = S_ISFIFO(Some(c::S_IFIFO));
    /// Says whether a mode is a symbolic link's.
    is_link = S_ISLNK(Some(c::S_IFLNK));
    /// Says whether a mode is a socket's.
    is_socket = S_ISSOCK(Some(c::S_IFSOCK));
    /// Says whether a mode is a door's.
    is_door = S_ISDOOR(None);
    /// Says whether a mode is an event port's.
    is_port = S_ISPORT(None);
    /// Says whether a mode is a whiteout's.
    is_whiteout = S_ISWHT(None);
}

/// Returns the part of a mode that chmod() sets.
///
/// CPython: Modules/_stat.c:379 stat_S_IMODE
#[clinic(S_IMODE(object, /), signature = "($self, object, /)")]
fn permissions(mode: Mode) -> u32 {
    mode.0 & 0o7777
}

/// Returns the part of a mode that gives the kind of file.
///
/// CPython: Modules/_stat.c:392 stat_S_IFMT
#[clinic(S_IFMT(object, /), signature = "($self, object, /)")]
fn format(mode: Mode) -> u32 {
    mode.0 & c::S_IFMT
}

/// Writes a mode as ls does: '-rwxr-xr-x'.
///
/// CPython: Modules/_stat.c:453 stat_filemode
#[clinic(filemode(object, /), signature = "($self, object, /)")]
fn filemode(mode: Mode) -> Ref<Str> {
    let has = |bit: u32| usize::from(mode.0 & bit != 0);
    let mut text = vec![b"?pc?d?b?-?l?s???"[(mode.0 & c::S_IFMT) as usize >> 12]];
    for (shift, special, letters) in
        [(6, c::S_ISUID, b"-xSs"), (3, c::S_ISGID, b"-xSs"), (0, c::S_ISVTX, b"-xTt")]
    {
        let execute = letters[has(1 << shift) + 2 * has(special)];
        text.extend([b"-r"[has(4 << shift)], b"-w"[has(2 << shift)], execute]);
    }
    Str::from_latin1(&text)
}

/// CPython: Modules/_stat.c:564 stat_exec
fn stat_exec(module: &Ref<Module>) -> PyResult<()> {
    let tables: [&[(&str, i64)]; 2] = [
        named_constants! {
            S_IFDIR S_IFCHR S_IFBLK S_IFREG S_IFIFO S_IFLNK S_IFSOCK S_ISUID S_ISGID S_ISVTX
            S_IRWXU S_IRUSR S_IWUSR S_IXUSR S_IRWXG S_IRGRP S_IWGRP S_IXGRP S_IRWXO S_IROTH S_IWOTH
            S_IXOTH
        },
        named_constants! {
            S_IFDOOR = 0, S_IFPORT = 0, S_IFWHT = 0, S_ENFMT = c::S_ISGID,
            S_IREAD = c::S_IRUSR, S_IWRITE = c::S_IWUSR, S_IEXEC = c::S_IXUSR,
            UF_SETTABLE = 0xffff, UF_NODUMP = 0x1, UF_IMMUTABLE = 0x2, UF_APPEND = 0x4,
            UF_OPAQUE = 0x8, UF_NOUNLINK = 0x10, UF_COMPRESSED = 0x20, UF_TRACKED = 0x40,
            UF_DATAVAULT = 0x80, UF_HIDDEN = 0x8000, SF_SETTABLE = 0xffff_0000_u32,
            SF_ARCHIVED = 0x1_0000, SF_IMMUTABLE = 0x2_0000, SF_APPEND = 0x4_0000,
            SF_NOUNLINK = 0x10_0000, SF_SNAPSHOT = 0x20_0000, SF_FIRMLINK = 0x80_0000,
            SF_DATALESS = 0x4000_0000,
            ST_MODE = 0, ST_INO = 1, ST_DEV = 2, ST_NLINK = 3, ST_UID = 4, ST_GID = 5, ST_SIZE = 6,
            ST_ATIME = 7, ST_MTIME = 8, ST_CTIME = 9,
        },
    ];
    tables.into_iter().try_for_each(|table| os::add_constants(module, table))
}

/// Constants and tests for the results of os.stat().
#[builtin_module]
pub static STAT_MODULE: ModuleDef = ModuleDef {
    name: "_stat",
    methods: [
        is_directory,
        is_character_device,
        is_block_device,
        is_regular,
        is_fifo,
        is_link,
        is_socket,
        is_door,
        is_port,
        is_whiteout,
        permissions,
        format,
        filemode,
    ],
    exec: stat_exec,
};
