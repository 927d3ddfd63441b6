//! The calls of `nix` and `rustix` that need adapting to Python's plain numbers.
//!
//! `rustix` serves where `nix` has no wrapper, or one that wants to own the descriptor. Flags keep
//! their unknown bits, so that it is the kernel that refuses them.

use std::collections::TryReserveError;
use std::ffi::CStr;
use std::os::fd::AsFd;
use std::sync::atomic::AtomicU32;
use std::time::Duration;

use nix::sys::select::FdSet;
use nix::sys::time::TimeVal;
use rustix::event::epoll;
use rustix::fs::{self, Timespec, XattrFlags};
use rustix::rand::GetRandomFlags;
pub use rustix::termios::Winsize;
use rustix::thread::futex;

use super::{Errno, Fd, Result, c};

fn errno(error: rustix::io::Errno) -> Errno {
    Errno::from_raw(error.raw_os_error())
}

/// Sleeps while `word` is `expected`, until a wake-up, a signal or the timeout.
pub fn futex_wait(word: &AtomicU32, expected: u32, timeout: Option<Duration>) -> Result<()> {
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    futex::wait(word, futex::Flags::PRIVATE, expected, timeout.as_ref()).map_err(errno)
}

/// Wakes one thread that sleeps on `word`.
pub fn futex_wake(word: &AtomicU32) {
    let _ = futex::wake(word, futex::Flags::PRIVATE, 1);
}

pub fn getrandom(buffer: &mut [u8], flags: u32) -> Result<usize> {
    rustix::rand::getrandom(buffer, GetRandomFlags::from_bits_retain(flags)).map_err(errno)
}

pub fn window_size(fd: Fd) -> Result<Winsize> {
    rustix::termios::tcgetwinsize(fd).map_err(errno)
}

pub fn set_window_size(fd: Fd, size: Winsize) -> Result<()> {
    rustix::termios::tcsetwinsize(fd, size).map_err(errno)
}

/// The file that a call acts on.
#[derive(Clone, Copy)]
pub enum FileRef<'a> {
    Path(&'a CStr),
    /// A symbolic link is not followed.
    Link(&'a CStr),
    Fd(Fd),
}

macro_rules! on_file {
    ($file:ident, $path:ident $link:ident $fd:ident($($argument:expr),*)) => {
        match $file {
            FileRef::Path(path) => fs::$path(path, $($argument),*),
            FileRef::Link(path) => fs::$link(path, $($argument),*),
            FileRef::Fd(fd) => fs::$fd(fd, $($argument),*),
        }
        .map_err(errno)
    };
}

pub fn getxattr(file: FileRef<'_>, name: &CStr, value: &mut [u8]) -> Result<usize> {
    on_file!(file, getxattr lgetxattr fgetxattr(name, value))
}

pub fn setxattr(file: FileRef<'_>, name: &CStr, value: &[u8], flags: i32) -> Result<()> {
    let flags = XattrFlags::from_bits_retain(flags as u32);
    on_file!(file, setxattr lsetxattr fsetxattr(name, value, flags))
}

pub fn removexattr(file: FileRef<'_>, name: &CStr) -> Result<()> {
    on_file!(file, removexattr lremovexattr fremovexattr(name))
}

pub fn listxattr(file: FileRef<'_>, names: &mut [u8]) -> Result<usize> {
    on_file!(file, listxattr llistxattr flistxattr(names))
}

/// Leaves in each list the descriptors that are ready. One that no `fd_set` can hold is `EINVAL`.
pub fn select(lists: &mut [Vec<Fd>; 3], mut timeout: Option<TimeVal>) -> Result<()> {
    if !lists.iter().flatten().all(|fd| (0..c::FD_SETSIZE as i32).contains(&fd.0)) {
        return Err(Errno::EINVAL);
    }
    let watched = lists.clone();
    let mut sets = [FdSet::new(); 3];
    for (set, list) in sets.iter_mut().zip(&watched) {
        list.iter().for_each(|fd| set.insert(fd.as_fd()));
    }
    let count = watched.iter().flatten().map(|fd| fd.0 + 1).max().unwrap_or(0);
    let [read, write, except] = &mut sets;
    nix::sys::select::select(count, read, write, except, timeout.as_mut())?;
    for ((set, watched), ready) in sets.iter().zip(&watched).zip(lists) {
        *ready = watched.iter().filter(|fd| set.contains(fd.as_fd())).copied().collect();
    }
    Ok(())
}

pub fn epoll_create() -> Result<Fd> {
    epoll::create(epoll::CreateFlags::CLOEXEC).map(Fd::from).map_err(errno)
}

/// A change to what is watched for on one descriptor.
#[derive(Clone, Copy)]
pub enum EpollChange {
    Add(u32),
    Modify(u32),
    Delete,
}

pub fn epoll_ctl(epoll: Fd, fd: Fd, change: EpollChange) -> Result<()> {
    let (data, flags) =
        (epoll::EventData::new_u64(fd.0 as u64), epoll::EventFlags::from_bits_retain);
    match change {
        EpollChange::Add(events) => epoll::add(epoll, fd, data, flags(events)),
        EpollChange::Modify(events) => epoll::modify(epoll, fd, data, flags(events)),
        EpollChange::Delete => epoll::delete(epoll, fd),
    }
    .map_err(errno)
}

type Reserved<T> = std::result::Result<T, TryReserveError>;

/// Gives each ready descriptor with its events, up to `limit` of them, unless there is no memory for
/// so many. A negative timeout never ends.
pub fn epoll_wait(epoll: Fd, limit: usize, milliseconds: i32) -> Result<Reserved<Vec<(Fd, u32)>>> {
    let mut storage = Vec::new();
    if let Err(error) = storage.try_reserve_exact(limit) {
        return Ok(Err(error));
    }
    let room = &mut storage.spare_capacity_mut()[..limit];
    let timeout = milliseconds.try_into().ok().map(Duration::from_millis);
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    let (events, _) = epoll::wait(epoll, room, timeout.as_ref()).map_err(errno)?;
    let unpack = |&epoll::Event { flags, data, .. }: &_| (Fd(data.u64() as i32), flags.bits());
    Ok(Ok(events.iter().map(unpack).collect()))
}
