//! Waiting on descriptors, and controlling them, terminals and limits.
//!
//! Python passes numbers straight through to these calls, where `nix` takes only those it knows.

use std::mem::zeroed;
use std::ptr;

use libc::{c_int, c_ulong, epoll_event, pollfd, rlimit, rusage, termios, timeval, winsize};

use super::with_errno;
use crate::os::{Errno, Fd, Result};

fn done(status: c_int) -> Result<()> {
    Errno::result(status).map(drop)
}

/// Leaves in each list the descriptors that are ready. One that no `fd_set` can hold is `EINVAL`.
pub fn select(lists: &mut [Vec<i32>; 3], mut timeout: Option<timeval>) -> Result<()> {
    if !lists.iter().flatten().all(|fd| (0..libc::FD_SETSIZE as i32).contains(fd)) {
        return Err(Errno::EINVAL);
    }
    let count = lists.iter().flatten().max().map_or(0, |highest| highest + 1);
    // SAFETY: zeroes are an empty set, each descriptor fits one, and the pointers are alive.
    unsafe {
        let mut sets: [libc::fd_set; 3] = zeroed();
        for (set, list) in sets.iter_mut().zip(&*lists) {
            list.iter().for_each(|&fd| libc::FD_SET(fd, set));
        }
        let [read, write, except] = &mut sets;
        let timeout = timeout.as_mut().map_or(ptr::null_mut(), ptr::from_mut);
        done(libc::select(count, read, write, except, timeout))?;
        for (set, list) in sets.iter().zip(lists) {
            list.retain(|&fd| libc::FD_ISSET(fd, set));
        }
    }
    Ok(())
}

system_calls! {
    poll(watched: &mut [pollfd], milliseconds: i32) =
        libc::poll(watched.as_mut_ptr(), watched.len() as _, milliseconds);
    epoll_create() -> i32 = libc::epoll_create1(libc::EPOLL_CLOEXEC);
    flock(fd: Fd, operation: c_int) = libc::flock(fd.0, operation);
    tcflush(fd: Fd, queue: c_int) = libc::tcflush(fd.0, queue);
    tcflow(fd: Fd, action: c_int) = libc::tcflow(fd.0, action);
    set_window_size(fd: Fd, size: &winsize) = libc::ioctl(fd.0, libc::TIOCSWINSZ, size);
}

system_queries! {
    getrusage(who: c_int) -> rusage = |out| libc::getrusage(who, out);
    prlimit(pid: i32, resource: u32, new: Option<&rlimit>) -> rlimit =
        |old| libc::prlimit(pid, resource, new.map_or(ptr::null(), ptr::from_ref), old);
    name_of_thread(thread: u64) -> [u8; 16] =
        |out| with_errno(libc::pthread_getname_np(thread, out.as_mut_ptr().cast(), out.len()));
}

/// An event's data is its descriptor.
pub fn epoll_ctl(epoll: Fd, operation: c_int, fd: Fd, events: u32) -> Result<()> {
    let mut event = epoll_event { events, u64: fd.0 as u64 };
    // SAFETY: the event is alive.
    done(unsafe { libc::epoll_ctl(epoll.0, operation, fd.0, &raw mut event) })
}

/// Replaces the contents of `events` with up to `limit` of them, as its capacity allows.
pub fn epoll_wait(
    epoll: Fd,
    events: &mut Vec<epoll_event>,
    limit: i32,
    milliseconds: i32,
) -> Result<()> {
    let limit = limit.min(events.capacity().try_into().unwrap_or(i32::MAX));
    // SAFETY: there is room for `limit` events, and the kernel has written `count`.
    unsafe {
        let count =
            Errno::result(libc::epoll_wait(epoll.0, events.as_mut_ptr(), limit, milliseconds))?;
        events.set_len(count as usize);
    }
    Ok(())
}

/// A request to `fcntl` or to `ioctl`.
#[derive(Clone, Copy)]
pub enum Request {
    Fcntl(c_int),
    Ioctl(c_ulong),
}

/// The third argument of a [`Request`].
pub enum Operand<'a> {
    Number(c_int),
    Memory(&'a mut [u8]),
}

pub fn control(fd: Fd, request: Request, operand: Operand<'_>) -> Result<c_int> {
    let argument = match operand {
        Operand::Number(number) => number as c_ulong,
        Operand::Memory(memory) => memory.as_mut_ptr().expose_provenance() as c_ulong,
    };
    // SAFETY: as in CPython, the Python program answers for the operand suiting the request.
    Errno::result(unsafe {
        match request {
            Request::Fcntl(command) => libc::fcntl(fd.0, command, argument),
            Request::Ioctl(code) => libc::ioctl(fd.0, code, argument),
        }
    })
}

/// A terminal's attributes, and its input and output speeds.
pub fn tcgetattr(fd: Fd) -> Result<(termios, [u32; 2])> {
    // SAFETY: the structure is plain numbers, and is alive.
    unsafe {
        let mut mode = zeroed();
        done(libc::tcgetattr(fd.0, &raw mut mode))?;
        Ok((mode, [libc::cfgetispeed(&raw const mode), libc::cfgetospeed(&raw const mode)]))
    }
}

pub fn tcsetattr(fd: Fd, when: c_int, mut mode: termios, [input, output]: [u32; 2]) -> Result<()> {
    // SAFETY: the structure is alive.
    unsafe {
        done(libc::cfsetispeed(&raw mut mode, input))?;
        done(libc::cfsetospeed(&raw mut mode, output))?;
        done(libc::tcsetattr(fd.0, when, &raw const mode))
    }
}
