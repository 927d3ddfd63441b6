//! What processes can share: mapped memory and named semaphores.
//!
//! Mapping a file is unsafe in every crate, and none wraps `sem_open`.

use std::ffi::{CStr, c_void};
use std::ops::Range;
use std::ptr::null_mut;
use std::slice;

use libc::{sem_t, timespec};

use super::{Errno, Fd, Result};

system_calls! {
    sem_unlink(name: &CStr) = libc::sem_unlink(name.as_ptr());
}

/// Memory from `mmap`.
///
/// Another process can change it at any time, so a slice of it is only good for copying and
/// searching. Touching a part that the file has lost ends the process, as it does in CPython.
pub struct Mapping {
    start: *mut c_void,
    length: usize,
    is_writable: bool,
}

// SAFETY: a mapping belongs to the whole process.
unsafe impl Send for Mapping {}

impl Mapping {
    pub fn new(length: usize, protection: i32, flags: i32, fd: Fd, offset: i64) -> Result<Self> {
        // SAFETY: with no address, the kernel picks one that is not in use.
        let start = unsafe { libc::mmap(null_mut(), length, protection, flags, fd.0, offset) };
        let start = Errno::result(start)?;
        let mapping = Self { start, length, is_writable: protection & libc::PROT_WRITE != 0 };
        // `MAP_FIXED` can succeed for root, at an address that no slice may have.
        if start.is_null() { Err(Errno::EPERM) } else { Ok(mapping) }
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: the range is mapped for as long as `self` is borrowed.
        unsafe { slice::from_raw_parts(self.start.cast(), self.length) }
    }

    pub fn bytes_mut(&mut self) -> Option<&mut [u8]> {
        // SAFETY: as above, and the pages can be written.
        self.is_writable
            .then(|| unsafe { slice::from_raw_parts_mut(self.start.cast(), self.length) })
    }

    pub fn resize(&mut self, length: usize) -> Result<()> {
        // SAFETY: nothing borrows the memory, which may therefore move.
        let start = unsafe { libc::mremap(self.start, self.length, length, libc::MREMAP_MAYMOVE) };
        (self.start, self.length) = (Errno::result(start)?, length);
        Ok(())
    }

    pub fn sync(&mut self, range: Range<usize>) -> Result<()> {
        let (start, length) = self.part(range)?;
        // SAFETY: the range lies within the mapping.
        Errno::result(unsafe { libc::msync(start, length, libc::MS_SYNC) }).map(drop)
    }

    pub fn advise(&mut self, range: Range<usize>, advice: i32) -> Result<()> {
        let (start, length) = self.part(range)?;
        // SAFETY: the range lies within the mapping, and nothing borrows what it may discard.
        Errno::result(unsafe { libc::madvise(start, length, advice) }).map(drop)
    }

    fn part(&self, range: Range<usize>) -> Result<(*mut c_void, usize)> {
        let part = self.bytes().get(range).ok_or(Errno::ENOMEM)?;
        Ok((part.as_ptr().cast_mut().cast(), part.len()))
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: nothing borrows the memory any more.
        unsafe { libc::munmap(self.start, self.length) };
    }
}

/// An open named semaphore.
pub struct Semaphore(*mut sem_t);

// SAFETY: a semaphore is made to be used by several threads at once.
unsafe impl Sync for Semaphore {}

impl Semaphore {
    /// Makes a new one, if there is a value to start with.
    pub fn open(name: &CStr, value: Option<u32>) -> Result<Self> {
        let flags = if value.is_some() { libc::O_CREAT | libc::O_EXCL } else { 0 };
        // SAFETY: the name is a C string, and the other arguments have the types that C reads.
        let raw = unsafe { libc::sem_open(name.as_ptr(), flags, 0o600_u32, value.unwrap_or(0)) };
        if raw == libc::SEM_FAILED { Err(Errno::last()) } else { Ok(Self(raw)) }
    }

    pub fn address(&self) -> usize {
        self.0.addr()
    }

    pub fn try_wait(&self) -> Result<()> {
        // SAFETY: the semaphore is open.
        Errno::result(unsafe { libc::sem_trywait(self.0) }).map(drop)
    }

    /// The deadline is by the real-time clock.
    pub fn wait(&self, deadline: Option<timespec>) -> Result<()> {
        // SAFETY: the semaphore is open.
        Errno::result(unsafe {
            match deadline {
                Some(deadline) => libc::sem_timedwait(self.0, &deadline),
                None => libc::sem_wait(self.0),
            }
        })
        .map(drop)
    }

    pub fn post(&self) -> Result<()> {
        // SAFETY: the semaphore is open.
        Errno::result(unsafe { libc::sem_post(self.0) }).map(drop)
    }

    pub fn value(&self) -> Result<i32> {
        let mut value = 0;
        // SAFETY: the semaphore is open.
        Errno::result(unsafe { libc::sem_getvalue(self.0, &mut value) }).map(|_| value)
    }
}

impl Drop for Semaphore {
    fn drop(&mut self) {
        // SAFETY: the semaphore is open, and is not used again.
        unsafe { libc::sem_close(self.0) };
    }
}
