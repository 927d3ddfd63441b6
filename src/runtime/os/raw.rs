//! The system calls that no safe crate wraps, or wraps too narrowly for Python.
#![allow(unsafe_code)]

pub mod libm;

use std::os::fd::{AsFd, BorrowedFd};
use std::ptr;
use std::sync::atomic::AtomicU32;
use std::time::Duration;

use nix::sys::time::TimeSpec;

use super::{Errno, Fd, Result};

impl AsFd for Fd {
    fn as_fd(&self) -> BorrowedFd<'_> {
        // SAFETY: the kernel refuses a descriptor that is not open. Rust reserves -1, so another
        // negative number stands in for it.
        unsafe { BorrowedFd::borrow_raw(if self.0 == -1 { -2 } else { self.0 }) }
    }
}

/// C's `isalnum`, which follows the locale.
pub fn locale_is_alnum(byte: u8) -> bool {
    // SAFETY: the function is defined for every value of an unsigned char.
    unsafe { libc::isalnum(byte.into()) != 0 }
}

/// C's `tolower`, which follows the locale.
pub fn locale_to_lower(byte: u8) -> u8 {
    // SAFETY: the function is defined for every value of an unsigned char.
    unsafe { libc::tolower(byte.into()) as u8 }
}

/// C's `toupper`, which follows the locale.
pub fn locale_to_upper(byte: u8) -> u8 {
    // SAFETY: the function is defined for every value of an unsigned char.
    unsafe { libc::toupper(byte.into()) as u8 }
}

/// Sleeps while `word` is `expected`, until a wake-up, a signal or the timeout.
pub fn futex_wait(word: &AtomicU32, expected: u32, timeout: Option<Duration>) -> Result<()> {
    let timeout = timeout.map(TimeSpec::from_duration);
    let timeout =
        timeout.as_ref().map_or(ptr::null(), |it| ptr::from_ref::<libc::timespec>(it.as_ref()));
    let operation = libc::FUTEX_WAIT | libc::FUTEX_PRIVATE_FLAG;
    // SAFETY: the word is alive, and the timeout is null or alive.
    Errno::result(unsafe { libc::syscall(libc::SYS_futex, word, operation, expected, timeout) })
        .map(drop)
}

/// Wakes one thread that sleeps on `word`.
pub fn futex_wake(word: &AtomicU32) {
    let operation = libc::FUTEX_WAKE | libc::FUTEX_PRIVATE_FLAG;
    // SAFETY: the word is alive.
    unsafe { libc::syscall(libc::SYS_futex, word, operation, 1) };
}
