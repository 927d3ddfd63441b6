//! Making, changing and removing files by name.

use std::os::unix::ffi::OsStrExt;

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::fcntl::{self, AtFlags};
use pyspec_runtime::os::sys::stat::{self, FchmodatFlags, SFlag, UtimensatFlags};
use pyspec_runtime::os::sys::time::TimeSpec;
use pyspec_runtime::os::unistd::{self, UnlinkatFlags};
use pyspec_runtime::os::{self, Errno, Fd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils::decode_os;
use pyspec_runtime::python::pytime::{self, NS_PER_SECOND, Round};
use pyspec_runtime::python::sysmodule::audit;

use super::converters::{
    Device, DirFd, Fileno, GroupId, Path, PathOrFd, UserId, call_on_both, link_flags, to_mode,
};

/// Returns the current directory.
///
/// CPython: Modules/posixmodule.c:4327 os_getcwd_impl
#[clinic(getcwd())]
pub fn getcwd() -> PyResult<Ref<Str>> {
    decode_os(gil::allow_threads(os::env::current_dir)?)
}

/// Returns the current directory as bytes.
///
/// CPython: Modules/posixmodule.c:4341 os_getcwdb_impl
#[clinic(getcwdb())]
pub fn getcwdb() -> PyResult<Ref<Bytes>> {
    Bytes::try_new(gil::allow_threads(os::env::current_dir)?.as_os_str().as_bytes())
}

/// Changes the current directory.
///
/// CPython: Modules/posixmodule.c:3489 os_chdir_impl
#[clinic(chdir(path))]
pub fn chdir(path: PathOrFd) -> PyResult<()> {
    audit("os.chdir", || (&path.object,))?;
    path.call_either(unistd::fchdir, unistd::chdir)
}

/// Makes an open directory the current one.
///
/// CPython: Modules/posixmodule.c:3534 os_fchdir_impl
#[clinic(fchdir(fd))]
pub fn fchdir(fd: Fileno) -> PyResult<()> {
    audit("os.chdir", || (fd.0,))?;
    os::blocking(|| unistd::fchdir(fd.0))
}

/// Changes the root directory.
///
/// CPython: Modules/posixmodule.c:3953 os_chroot_impl
#[clinic(chroot(path))]
pub fn chroot(path: Path) -> PyResult<()> {
    path.call(unistd::chroot)
}

/// Changes a file's permissions.
///
/// CPython: Modules/posixmodule.c:3637 os_chmod_impl
#[clinic(chmod(path, mode, *, dir_fd=None, follow_symlinks=True))]
pub fn chmod(path: PathOrFd, mode: i32, dir: DirFd, follow_symlinks: bool) -> PyResult<()> {
    audit("os.chmod", || (&path.object, mode, dir))?;
    let links =
        if follow_symlinks { FchmodatFlags::FollowSymlink } else { FchmodatFlags::NoFollowSymlink };
    let mode = to_mode(mode);
    let result = path
        .call_either(|fd| stat::fchmod(fd, mode), |name| stat::fchmodat(dir.0, name, mode, links));
    result.map_err(|error| match error.errno() {
        Some(os::c::EOPNOTSUPP) if !follow_symlinks && dir.0 == Fd::CWD => {
            error!(NotImplementedError, "chmod: follow_symlinks unavailable on this platform")
        }
        Some(os::c::EOPNOTSUPP) if !follow_symlinks => {
            value_error!("chmod: cannot use dir_fd and follow_symlinks together")
        }
        _ => error,
    })
}

/// Changes an open file's permissions.
///
/// CPython: Modules/posixmodule.c:3784 os_fchmod_impl
#[clinic(fchmod(fd, mode))]
pub fn fchmod(fd: Fd, mode: i32) -> PyResult<()> {
    audit("os.chmod", || (fd, mode, -1))?;
    os::blocking(|| stat::fchmod(fd, to_mode(mode)))
}

/// Changes a file's owner and group. An id of -1 leaves that one as it is.
///
/// CPython: Modules/posixmodule.c:4069 os_chown_impl
#[clinic(chown(path, uid, gid, *, dir_fd=None, follow_symlinks=True))]
pub fn chown(
    path: PathOrFd,
    user: UserId,
    group: GroupId,
    dir: DirFd,
    follow_symlinks: bool,
) -> PyResult<()> {
    path.check_options("chown", dir, follow_symlinks)?;
    audit("os.chown", || (&path.object, user.0.as_raw(), group.0.as_raw(), dir))?;
    let (user, group) = (Some(user.0), Some(group.0));
    path.call_either(
        |fd| unistd::fchown(fd, user, group),
        |name| unistd::fchownat(dir.0, name, user, group, link_flags(follow_symlinks)),
    )
}

/// Changes an open file's owner and group.
///
/// CPython: Modules/posixmodule.c:4149 os_fchown_impl
#[clinic(fchown(fd, uid, gid))]
pub fn fchown(fd: Fd, user: UserId, group: GroupId) -> PyResult<()> {
    audit("os.chown", || (fd, user.0.as_raw(), group.0.as_raw(), -1))?;
    os::blocking(|| unistd::fchown(fd, Some(user.0), Some(group.0)))
}

/// As chown(), but changes a symbolic link itself.
///
/// CPython: Modules/posixmodule.c:4187 os_lchown_impl
#[clinic(lchown(path, uid, gid))]
pub fn lchown(path: Path, user: UserId, group: GroupId) -> PyResult<()> {
    chown(PathOrFd(path), user, group, DirFd(Fd::CWD), false)
}

/// Gives a file a second name.
///
/// CPython: Modules/posixmodule.c:4379 os_link_impl
#[clinic(link(src, dst, *, src_dir_fd=None, dst_dir_fd=None, follow_symlinks=True))]
pub fn link(
    source: Path,
    target: Path,
    from: DirFd,
    to: DirFd,
    follow_symlinks: bool,
) -> PyResult<()> {
    audit("os.link", || (&source.object, &target.object, from, to))?;
    let flags = if follow_symlinks { AtFlags::AT_SYMLINK_FOLLOW } else { AtFlags::empty() };
    call_on_both(&source, &target, |old, new| unistd::linkat(from.0, old, to.0, new, flags))
}

/// Makes dst a symbolic link to src.
///
/// CPython: Modules/posixmodule.c:10631 os_symlink_impl
#[clinic(symlink(src, dst, target_is_directory=False, *, dir_fd=None))]
pub fn symlink(source: Path, target: Path, _is_directory: bool, dir: DirFd) -> PyResult<()> {
    audit("os.symlink", || (&source.object, &target.object, dir))?;
    call_on_both(&source, &target, |old, new| unistd::symlinkat(old, dir.0, new))
}

/// Returns what a symbolic link points to.
///
/// CPython: Modules/posixmodule.c:10419 os_readlink_impl
#[clinic(readlink(path, *, dir_fd=None))]
pub fn readlink(path: Path, dir: DirFd) -> PyResult<Object> {
    path.convert_result(path.call(|name| fcntl::readlinkat(dir.0, name))?)
}

/// Moves a file or a directory to another name.
///
/// CPython: Modules/posixmodule.c:5894 internal_rename
#[clinic(rename(src, dst, *, src_dir_fd=None, dst_dir_fd=None))]
pub fn rename(source: Path, target: Path, from: DirFd, to: DirFd) -> PyResult<()> {
    audit("os.rename", || (&source.object, &target.object, from, to))?;
    call_on_both(&source, &target, |old, new| fcntl::renameat(from.0, old, to.0, new))
}

/// Moves a file or a directory to another name, over whatever has it.
///
/// CPython: Modules/posixmodule.c:6004 os_replace_impl
#[clinic(replace(src, dst, *, src_dir_fd=None, dst_dir_fd=None))]
pub fn replace(source: Path, target: Path, from: DirFd, to: DirFd) -> PyResult<()> {
    rename(source, target, from, to)
}

/// Makes a directory.
///
/// CPython: Modules/posixmodule.c:5712 os_mkdir_impl
#[clinic(mkdir(path, mode=0o777, *, dir_fd=None))]
pub fn mkdir(path: Path, mode: i32, dir: DirFd) -> PyResult<()> {
    audit("os.mkdir", || (&path.object, mode, dir))?;
    path.call(|name| stat::mkdirat(dir.0, name, to_mode(mode)))
}

/// Removes an empty directory.
///
/// CPython: Modules/posixmodule.c:6029 os_rmdir_impl
#[clinic(rmdir(path, *, dir_fd=None))]
pub fn rmdir(path: Path, dir: DirFd) -> PyResult<()> {
    audit("os.rmdir", || (&path.object, dir))?;
    path.call(|name| unistd::unlinkat(dir.0, name, UnlinkatFlags::RemoveDir))
}

/// Removes a file's name.
///
/// CPython: Modules/posixmodule.c:6210 os_unlink_impl
#[clinic(unlink(path, *, dir_fd=None))]
pub fn unlink(path: Path, dir: DirFd) -> PyResult<()> {
    audit("os.remove", || (&path.object, dir))?;
    path.call(|name| unistd::unlinkat(dir.0, name, UnlinkatFlags::NoRemoveDir))
}

/// Removes a file's name, as unlink() does.
///
/// CPython: Modules/posixmodule.c:6271 os_remove_impl
#[clinic(remove(path, *, dir_fd=None))]
pub fn remove(path: Path, dir: DirFd) -> PyResult<()> {
    unlink(path, dir)
}

/// Makes a named pipe.
///
/// CPython: Modules/posixmodule.c:12687 os_mkfifo_impl
#[clinic(mkfifo(path, mode=0o666, *, dir_fd=None))]
pub fn mkfifo(path: Path, mode: i32, dir: DirFd) -> PyResult<()> {
    let name = path.name.as_c_str();
    os::blocking(|| unistd::mkfifoat(dir.0, name, to_mode(mode)))
}

/// Makes a file of the kind that mode gives: a regular one, a device or a named pipe.
///
/// CPython: Modules/posixmodule.c:12756 os_mknod_impl
#[clinic(mknod(path, mode=0o600, device=0, *, dir_fd=None))]
pub fn mknod(path: Path, mode: i32, device: Device, dir: DirFd) -> PyResult<()> {
    let name = path.name.as_c_str();
    os::blocking(|| stat::mknodat(dir.0, name, SFlag::empty(), to_mode(mode), device.0))
}

/// Cuts or extends a file to a length.
///
/// CPython: Modules/posixmodule.c:12933 os_truncate_impl
#[clinic(truncate(path, length))]
pub fn truncate(path: PathOrFd, length: i64) -> PyResult<()> {
    if let Some(fd) = path.fd {
        return ftruncate(fd, length);
    }
    audit("os.truncate", || (&path.object, length))?;
    path.call(|name| unistd::truncate(name, length))
}

/// Cuts or extends an open file to a length.
///
/// CPython: Modules/posixmodule.c:12890 os_ftruncate_impl
#[clinic(ftruncate(fd, length, /))]
pub fn ftruncate(fd: Fd, length: i64) -> PyResult<()> {
    audit("os.truncate", || (fd, length))?;
    os::blocking(|| unistd::ftruncate(fd, length))
}

/// Sets the permissions that new files do not get, and returns the old ones.
///
/// CPython: Modules/posixmodule.c:6142 os_umask_impl
#[clinic(umask(mask, /))]
pub fn umask(mask: i32) -> u32 {
    stat::umask(to_mode(mask)).bits()
}

fn seconds_to_timespec(seconds: &Object) -> PyResult<TimeSpec> {
    let (whole, nanos) = pytime::object_to_fraction(seconds, NS_PER_SECOND, Round::Floor)?;
    Ok(TimeSpec::new(whole, nanos))
}

/// CPython: Modules/posixmodule.c:6557 split_py_long_to_s_and_ns
fn nanoseconds_to_timespec(nanos: &Object) -> PyResult<TimeSpec> {
    let parts = number::divmod(nanos, &NS_PER_SECOND.into())?;
    let Some([whole, rest]) = parts.downcast::<Tuple>().map(|parts| &parts[..]) else {
        let (owner, found) = (nanos.ty().short_name(), parts.ty().short_name());
        return Err(type_error!(
            "{owner:.200}.__divmod__() must return a 2-tuple, not {found:.200}"
        ));
    };
    Ok(TimeSpec::new(pytime::int_to_time_t(whole)?, rest.to_i64()?))
}

/// Sets a file's times of access and of modification: in seconds, in nanoseconds, or to now.
///
/// CPython: Modules/posixmodule.c:6622 os_utime_impl
#[clinic(utime(path, times=None, *, ns=?, dir_fd=None, follow_symlinks=True))]
pub fn utime(
    path: PathOrFd,
    times: Option<&Object>,
    ns: Option<&Object>,
    dir: DirFd,
    follow_symlinks: bool,
) -> PyResult<()> {
    let both = |pair: &Object, convert: fn(&Object) -> PyResult<TimeSpec>, complaint| match pair
        .downcast_exact::<Tuple>()
        .map(|pair| &pair[..])
    {
        Some([accessed, modified]) => Ok((convert(accessed)?, convert(modified)?)),
        _ => Err(type_error!("utime: {complaint}")),
    };
    let (accessed, modified) = match (times, ns) {
        (Some(_), Some(_)) => {
            return Err(value_error!("utime: you may specify either 'times' or 'ns' but not both"));
        }
        (Some(times), None) => {
            both(times, seconds_to_timespec, "'times' must be either a tuple of two ints or None")?
        }
        (None, Some(ns)) => both(ns, nanoseconds_to_timespec, "'ns' must be a tuple of two ints")?,
        (None, None) => (TimeSpec::UTIME_NOW, TimeSpec::UTIME_NOW),
    };
    path.check_options("utime", dir, follow_symlinks)?;
    audit("os.utime", || (&path.object, times, ns, dir))?;
    let links = if follow_symlinks {
        UtimensatFlags::FollowSymlink
    } else {
        UtimensatFlags::NoFollowSymlink
    };
    path.call_either(
        |fd| stat::futimens(fd, &accessed, &modified),
        |name| stat::utimensat(dir.0, name, &accessed, &modified, links),
    )
}

/// Reads into a buffer of the usual size, and then into one of the greatest.
fn read_attributes(
    path: &Path,
    read: impl Fn(&mut [u8]) -> os::Result<usize> + Sync,
) -> PyResult<Vec<u8>> {
    let attempt = |size| {
        let mut buffer = vec![0; size];
        read(&mut buffer).map(|length| buffer[..length].to_vec())
    };
    path.call(|_| {
        attempt(256).or_else(|it| if it == Errno::ERANGE { attempt(1 << 16) } else { Err(it) })
    })
}

/// Returns the value of an extended attribute.
///
/// CPython: Modules/posixmodule.c:14992 os_getxattr_impl
#[clinic(getxattr(path, attribute, *, follow_symlinks=True))]
pub fn getxattr(path: PathOrFd, attribute: Path, follow_symlinks: bool) -> PyResult<Ref<Bytes>> {
    let path = path.without_negative_fd();
    path.check_options("getxattr", DirFd(Fd::CWD), follow_symlinks)?;
    audit("os.getxattr", || (&path.object, &attribute.object))?;
    let (file, name) = (path.file(follow_symlinks), attribute.name.as_c_str());
    Ok(Bytes::new(&read_attributes(&path, |value| os::getxattr(file, name, value))?))
}

/// Sets an extended attribute.
///
/// CPython: Modules/posixmodule.c:15071 os_setxattr_impl
#[clinic(setxattr(path, attribute, value, flags=0, *, follow_symlinks=True))]
pub fn setxattr(
    path: PathOrFd,
    attribute: Path,
    value: Buffer,
    flags: i32,
    follow_symlinks: bool,
) -> PyResult<()> {
    let path = path.without_negative_fd();
    path.check_options("setxattr", DirFd(Fd::CWD), follow_symlinks)?;
    let value = value.to_bytes()?;
    audit("os.setxattr", || (&path.object, &attribute.object, &value, flags))?;
    let (file, name, value) = (path.file(follow_symlinks), attribute.name.as_c_str(), &value[..]);
    path.call(|_| os::setxattr(file, name, value, flags))
}

/// Removes an extended attribute.
///
/// CPython: Modules/posixmodule.c:15125 os_removexattr_impl
#[clinic(removexattr(path, attribute, *, follow_symlinks=True))]
pub fn removexattr(path: PathOrFd, attribute: Path, follow_symlinks: bool) -> PyResult<()> {
    let path = path.without_negative_fd();
    path.check_options("removexattr", DirFd(Fd::CWD), follow_symlinks)?;
    audit("os.removexattr", || (&path.object, &attribute.object))?;
    let (file, name) = (path.file(follow_symlinks), attribute.name.as_c_str());
    path.call(|_| os::removexattr(file, name))
}

/// Lists the names of a file's extended attributes.
///
/// CPython: Modules/posixmodule.c:15173 os_listxattr_impl
#[clinic(listxattr(path=None, *, follow_symlinks=True))]
pub fn listxattr(path: PathOrFd<true>, follow_symlinks: bool) -> PyResult<Ref<List>> {
    let path = path.without_negative_fd();
    path.check_options("listxattr", DirFd(Fd::CWD), follow_symlinks)?;
    audit("os.listxattr", || (&path.object,))?;
    let file = path.file(follow_symlinks);
    let names = read_attributes(&path, |names| os::listxattr(file, names))?;
    let names = names.split(|&byte| byte == 0).filter(|name| !name.is_empty());
    Ok(List::new(
        names.map(|name| Str::decode_fs(name).map(Object::from)).collect::<PyResult<_>>()?,
    ))
}
