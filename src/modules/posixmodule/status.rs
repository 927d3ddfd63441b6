//! What the system knows about a file or a file system.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::structseq;
use pyspec_runtime::os::fcntl::AtFlags;
use pyspec_runtime::os::unistd::AccessFlags;
use pyspec_runtime::os::{self, Fd, c, raw, sys};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pytime::NS_PER_SECOND;
use pyspec_runtime::struct_sequence;

use super::converters::{Device, DirFd, Path, PathOrFd, id_to_object, link_flags};

struct_sequence! {
    /// The status of a file. Its last three items are the times in whole seconds.
    pub static STAT_RESULT_TYPE = "os.stat_result" {
        items: [
            "st_mode: The kind of file, and its permissions.",
            "st_ino: Its inode.",
            "st_dev: The device that holds it.",
            "st_nlink: How many hard links it has.",
            "st_uid: The user that owns it.",
            "st_gid: The group that owns it.",
            "st_size: Its length in bytes.",
            "",
            "",
            "",
        ],
        hidden: [
            "st_atime: When it was last read, in seconds.",
            "st_mtime: When it was last written, in seconds.",
            "st_ctime: When its status last changed, in seconds.",
            "st_atime_ns: When it was last read, in nanoseconds.",
            "st_mtime_ns: When it was last written, in nanoseconds.",
            "st_ctime_ns: When its status last changed, in nanoseconds.",
            "st_blksize: The best size for a read or a write.",
            "st_blocks: How many blocks of 512 bytes it takes.",
            "st_rdev: The device that it stands for, if any.",
        ],
        tp_new: statresult_new,
        flags: HEAPTYPE,
    }
}

/// A time that is not given by name is the one in whole seconds.
///
/// CPython: Modules/posixmodule.c:2512 statresult_new
#[slot]
fn statresult_new(cls: &Object, args: Args<'_>) -> PyResult<Object> {
    let result = <structseq::structseq_new>::call(cls, args)?;
    let times = result.downcast::<Tuple>().and_then(|items| items.get(7..)).unwrap_or_default();
    for (named, whole) in result.fields().iter().zip(times) {
        if named.get().is_none_or(|time| time.is_none()) {
            named.set(Some(whole.clone()));
        }
    }
    Ok(result)
}

/// CPython: Modules/posixmodule.c:2686 _pystat_fromstructstat
pub fn to_stat_result(status: c::stat) -> Ref<Tuple> {
    let times = [
        (status.st_atime, status.st_atime_nsec),
        (status.st_mtime, status.st_mtime_nsec),
        (status.st_ctime, status.st_ctime_nsec),
    ];
    let mut items = Vec::with_capacity(19);
    items.extend_from_slice(args![
        status.st_mode,
        status.st_ino,
        Device(status.st_dev),
        status.st_nlink,
        id_to_object(status.st_uid),
        id_to_object(status.st_gid),
        status.st_size
    ]);
    items.extend(times.map(|(seconds, _)| Object::from(seconds)));
    items.extend(times.map(|(seconds, nanos)| Object::from(seconds as f64 + 1e-9 * nanos as f64)));
    items.extend(times.map(|(seconds, nanos)| {
        Object::from(i128::from(seconds) * i128::from(NS_PER_SECOND) + i128::from(nanos))
    }));
    items.extend_from_slice(args![status.st_blksize, status.st_blocks, Device(status.st_rdev)]);
    structseq::new(&STAT_RESULT_TYPE, items)
}

/// CPython: Modules/posixmodule.c:2811 posix_do_stat
pub fn do_stat(path: &Path, dir: DirFd, follow_symlinks: bool) -> PyResult<Ref<Tuple>> {
    path.check_options("stat", dir, follow_symlinks)?;
    let by_name = |name: &_| sys::stat::fstatat(dir.0, name, link_flags(follow_symlinks));
    path.call_either(sys::stat::fstat, by_name).map(to_stat_result)
}

/// Returns the status of a file, given by name or by descriptor.
///
/// CPython: Modules/posixmodule.c:3238 os_stat_impl
#[clinic(stat(path, *, dir_fd=None, follow_symlinks=True))]
pub fn stat(path: PathOrFd, dir: DirFd, follow_symlinks: bool) -> PyResult<Ref<Tuple>> {
    do_stat(&path, dir, follow_symlinks)
}

/// As stat(), but describes a symbolic link itself.
///
/// CPython: Modules/posixmodule.c:3261 os_lstat_impl
#[clinic(lstat(path, *, dir_fd=None))]
pub fn lstat(path: Path, dir: DirFd) -> PyResult<Ref<Tuple>> {
    do_stat(&path, dir, false)
}

/// Returns the status of an open file.
///
/// CPython: Modules/posixmodule.c:12175 os_fstat_impl
#[clinic(fstat(fd))]
pub fn fstat(fd: Fd) -> PyResult<Ref<Tuple>> {
    os::blocking(|| sys::stat::fstat(fd)).map(to_stat_result)
}

/// Says whether the real user, or the effective one, may use a file in that mode.
///
/// CPython: Modules/posixmodule.c:3309 os_access_impl
#[clinic(access(path, mode, *, dir_fd=None, effective_ids=False, follow_symlinks=True))]
pub fn access(
    path: Path,
    mode: i32,
    dir: DirFd,
    effective_ids: bool,
    follow_symlinks: bool,
) -> bool {
    let mut flags = link_flags(follow_symlinks);
    flags.set(AtFlags::AT_EACCESS, effective_ids);
    let (name, mode) = (path.name.as_c_str(), AccessFlags::from_bits_retain(mode));
    gil::allow_threads(|| os::unistd::faccessat(dir.0, name, mode, flags)).is_ok()
}

struct_sequence! {
    /// The status of a file system.
    pub static STATVFS_RESULT_TYPE = "os.statvfs_result" {
        items: [
            "f_bsize", "f_frsize", "f_blocks", "f_bfree", "f_bavail", "f_files", "f_ffree",
            "f_favail", "f_flag", "f_namemax"
        ],
        hidden: ["f_fsid"],
        flags: HEAPTYPE,
    }
}

/// CPython: Modules/posixmodule.c:13503 _pystatvfs_fromstructstatvfs
fn to_statvfs_result(status: c::statvfs) -> Ref<Tuple> {
    let items = args![
        status.f_bsize,
        status.f_frsize,
        status.f_blocks,
        status.f_bfree,
        status.f_bavail,
        status.f_files,
        status.f_ffree,
        status.f_favail,
        status.f_flag,
        status.f_namemax,
        status.f_fsid
    ];
    structseq::new(&STATVFS_RESULT_TYPE, items.clone())
}

/// Returns the status of the file system that holds a file.
///
/// CPython: Modules/posixmodule.c:13625 os_statvfs_impl
#[clinic(statvfs(path))]
pub fn statvfs(path: PathOrFd) -> PyResult<Ref<Tuple>> {
    path.call_either(raw::fstatvfs, raw::statvfs).map(to_statvfs_result)
}

/// Returns the status of the file system that holds an open file.
///
/// CPython: Modules/posixmodule.c:13571 os_fstatvfs_impl
#[clinic(fstatvfs(fd, /))]
pub fn fstatvfs(fd: Fd) -> PyResult<Ref<Tuple>> {
    os::blocking(|| raw::fstatvfs(fd)).map(to_statvfs_result)
}

/// CPython: Modules/posixmodule.c:12799 major_minor_conv
fn device_part(part: u64) -> Object {
    id_to_object(part as u32)
}

/// Returns the major number of a device.
///
/// CPython: Modules/posixmodule.c:12830 os_major_impl
#[clinic(major(device, /))]
pub fn major(device: Device) -> Object {
    device_part(sys::stat::major(device.0))
}

/// Returns the minor number of a device.
///
/// CPython: Modules/posixmodule.c:12847 os_minor_impl
#[clinic(minor(device, /))]
pub fn minor(device: Device) -> Object {
    device_part(sys::stat::minor(device.0))
}

/// Joins a major and a minor number into that of a device.
///
/// CPython: Modules/posixmodule.c:12865 os_makedev_impl
#[clinic(makedev(major, minor, /))]
pub fn makedev(major: Device, minor: Device) -> PyResult<Device> {
    if [major, minor].iter().any(|part| (1 << 32..u64::MAX).contains(&part.0)) {
        return Err(error!(OverflowError, "Python int too large to convert to C unsigned int"));
    }
    Ok(Device(c::makedev(major.0 as u32, minor.0 as u32)))
}
