//! Terminals and pseudo-terminals.

use pyspec_runtime::objects::structseq;
use pyspec_runtime::os::unistd::{self, Pid};
use pyspec_runtime::os::{self, Fd, c, pty, raw};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils::{self, decode_os};
use pyspec_runtime::struct_sequence;

use super::converters::Fileno;

/// Says whether a descriptor is open on a terminal.
///
/// CPython: Modules/posixmodule.c:12211 os_isatty_impl
#[clinic(isatty(fd, /))]
pub fn isatty(fd: Fd) -> bool {
    fd.is_terminal()
}

/// Returns the name of the terminal on which a descriptor is open.
///
/// CPython: Modules/posixmodule.c:3426 os_ttyname_impl
#[clinic(ttyname(fd, /))]
pub fn ttyname(fd: Fd) -> PyResult<Ref<Str>> {
    decode_os(unistd::ttyname(fd)?)
}

/// Returns the name that stands for this process's terminal.
///
/// CPython: Modules/posixmodule.c:3458 os_ctermid_impl
#[clinic(ctermid())]
pub fn ctermid() -> &'static str {
    "/dev/tty"
}

/// Returns the encoding of a terminal, or None for any other descriptor.
///
/// CPython: Modules/posixmodule.c:14877 os_device_encoding_impl
#[clinic(device_encoding(fd))]
pub fn device_encoding(fd: Fd) -> Option<Ref<Str>> {
    fileutils::device_encoding(fd)
}

struct_sequence! {
    /// The width and the height of a terminal, in characters.
    pub static TERMINAL_SIZE_TYPE = "os.terminal_size" {
        items: [
            "columns: How many characters fit in a line.",
            "lines: How many lines fit in the window.",
        ],
        hidden: [],
        flags: HEAPTYPE,
    }
}

/// Returns the size of a terminal: by default, that of standard output.
///
/// CPython: Modules/posixmodule.c:15430 os_get_terminal_size_impl
#[clinic(get_terminal_size(fd=?, /))]
pub fn get_terminal_size(fd: Option<Fd>) -> PyResult<Ref<Tuple>> {
    let size = os::window_size(fd.unwrap_or(Fd::STDOUT))?;
    Ok(structseq::new(&TERMINAL_SIZE_TYPE, [size.ws_col, size.ws_row].map(Object::from)))
}

/// Returns the process group that is in a terminal's foreground.
///
/// CPython: Modules/posixmodule.c:11146 os_tcgetpgrp_impl
#[clinic(tcgetpgrp(fd, /))]
pub fn tcgetpgrp(fd: Fd) -> PyResult<i32> {
    Ok(unistd::tcgetpgrp(fd)?.as_raw())
}

/// Puts a process group in a terminal's foreground.
///
/// CPython: Modules/posixmodule.c:11169 os_tcsetpgrp_impl
#[clinic(tcsetpgrp(fd, pgid, /))]
pub fn tcsetpgrp(fd: Fd, group: i32) -> PyResult<()> {
    Ok(unistd::tcsetpgrp(fd, Pid::from_raw(group))?)
}

/// Opens a pseudo-terminal, and returns the descriptors of its master and its slave end.
///
/// CPython: Modules/posixmodule.c:8892 os_openpty_impl
#[clinic(openpty())]
pub fn openpty() -> PyResult<(Fd, Fd)> {
    let ends = pty::openpty(None, None)?;
    let (master, slave) = (ends.master.into(), ends.slave.into());
    fileutils::set_inheritable(master, false)?;
    fileutils::set_inheritable(slave, false)?;
    Ok((master, slave))
}

/// Opens the master end of a new pseudo-terminal.
///
/// CPython: Modules/posixmodule.c:8713 os_posix_openpt_impl
#[clinic(posix_openpt(oflag, /))]
pub fn posix_openpt(flags: i32) -> PyResult<Fd> {
    let master = os::pty::posix_openpt(os::fcntl::OFlag::from_bits_retain(flags | c::O_CLOEXEC))?;
    Ok(std::os::fd::OwnedFd::from(master).into())
}

/// Gives this user the slave end of a pseudo-terminal.
///
/// CPython: Modules/posixmodule.c:8754 os_grantpt_impl
#[clinic(grantpt(fd, /))]
pub fn grantpt(master: Fileno) -> PyResult<()> {
    Ok(raw::grantpt(master.0)?)
}

/// Lets the slave end of a pseudo-terminal be opened.
///
/// CPython: Modules/posixmodule.c:8792 os_unlockpt_impl
#[clinic(unlockpt(fd, /))]
pub fn unlockpt(master: Fileno) -> PyResult<()> {
    Ok(raw::unlockpt(master.0)?)
}

/// Returns the name of the slave end of a pseudo-terminal.
///
/// CPython: Modules/posixmodule.c:8830 os_ptsname_impl
#[clinic(ptsname(fd, /))]
pub fn ptsname(master: Fileno) -> PyResult<Ref<Str>> {
    decode_os(raw::text_in(&raw::ptsname(master.0)?))
}

/// Starts a session on a terminal, which becomes the standard streams, and closes fd.
///
/// CPython: Modules/posixmodule.c:9023 os_login_tty_impl
#[clinic(login_tty(fd, /))]
pub fn login_tty(fd: Fileno) -> PyResult<()> {
    Ok(raw::login_tty(fd.0)?)
}

/// Returns 0: only an extension module could install a hook to run while a prompt waits.
///
/// CPython: Modules/posixmodule.c:17042 os__inputhook_impl
#[clinic(_inputhook())]
pub fn inputhook() -> i32 {
    0
}

/// Returns False: only an extension module could install such a hook.
///
/// CPython: Modules/posixmodule.c:17061 os__is_inputhook_installed_impl
#[clinic(_is_inputhook_installed())]
pub fn is_inputhook_installed() -> bool {
    false
}
