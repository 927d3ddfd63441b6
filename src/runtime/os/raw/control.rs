//! Waiting on descriptors, and controlling them, terminals and limits.
//!
//! Python passes numbers straight through to these calls, where `nix` takes only those it knows.

use std::mem::zeroed;
use std::ptr;

use libc::{c_int, c_ulong, pollfd, rlimit, rusage, termios};

use super::with_errno;
use crate::os::{Errno, Fd, Result};

fn done(status: c_int) -> Result<()> {
    Errno::result(status).map(drop)
}

system_calls! {
    poll(watched: &mut [pollfd], milliseconds: i32) =
        libc::poll(watched.as_mut_ptr(), watched.len() as _, milliseconds);
    flock(fd: Fd, operation: c_int) = libc::flock(fd.0, operation);
    tcflush(fd: Fd, queue: c_int) = libc::tcflush(fd.0, queue);
    tcflow(fd: Fd, action: c_int) = libc::tcflow(fd.0, action);
}

system_queries! {
    getrusage(who: c_int) -> rusage = |out| libc::getrusage(who, out);
    prlimit(pid: i32, resource: u32, new: Option<&rlimit>) -> rlimit =
        |old| libc::prlimit(pid, resource, new.map_or(ptr::null(), ptr::from_ref), old);
    name_of_thread(thread: u64) -> [u8; 16] =
        |out| with_errno(libc::pthread_getname_np(thread, out.as_mut_ptr().cast(), out.len()));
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
