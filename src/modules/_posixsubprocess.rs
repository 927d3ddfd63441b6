//! `_posixsubprocess`: the fork and exec behind `subprocess.Popen`.
//!
//! Every argument is converted before the fork, so the child runs no Python code unless there is
//! a `preexec_fn`. C's use of `vfork` is left out.

use std::convert::Infallible;
use std::ffi::CString;

use pyspec_runtime::objects::stringlib::vec_with_capacity;
use pyspec_runtime::objects::unicodeobject::codecs::fs_converter;
use pyspec_runtime::os::fcntl::{F_SETFD, FdFlag, fcntl};
use pyspec_runtime::os::raw::{self, Disposition, SignalSet};
use pyspec_runtime::os::sys::stat::{Mode, umask};
use pyspec_runtime::os::unistd::{self, Gid, Pid};
use pyspec_runtime::os::{self, Errno, Fd, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::sysmodule::audit;
use pyspec_runtime::python::{gc, pystate};

use crate::posixmodule::{after_fork_in_child, after_fork_in_parent, before_fork, to_id};

/// Linux's `NGROUPS_MAX`.
const MAX_GROUPS: usize = 65_536;

/// The two ends of a pipe, either of which may be [`NO_FD`].
#[derive(Clone, Copy)]
struct Pipe {
    parent: Fd,
    child: Fd,
}

const NO_FD: Fd = Fd(-1);

/// Everything that the child does before it becomes another program.
struct Child<'a> {
    /// The paths to try, in order.
    executables: Vec<CString>,
    arguments: Vec<CString>,
    environment: Option<Vec<CString>>,
    cwd: Option<CString>,
    /// Standard input, output and error.
    streams: [Pipe; 3],
    /// Where a failure is reported. A successful exec closes it.
    report: Pipe,
    close_fds: bool,
    /// In increasing order.
    kept: Vec<Fd>,
    restore_signals: bool,
    new_session: bool,
    process_group: i32,
    extra_groups: Option<Vec<Gid>>,
    gid: Option<u32>,
    uid: Option<u32>,
    umask: i32,
    preexec_fn: Option<&'a Object>,
}

/// Why the child never became the program.
enum Failure {
    Setup(Errno),
    Chdir(Errno),
    Preexec,
    Exec(Errno),
}

impl From<Errno> for Failure {
    fn from(errno: Errno) -> Self {
        Self::Setup(errno)
    }
}

impl Failure {
    /// What `subprocess` reads from the pipe.
    fn report(&self) -> String {
        match *self {
            Self::Setup(errno) => format!("OSError:{:x}:noexec", errno as i32),
            Self::Chdir(errno) => format!("OSError:{:x}:noexec:chdir", errno as i32),
            Self::Exec(Errno::UnknownErrno) => "SubprocessError:0:".into(),
            Self::Exec(errno) => format!("OSError:{:x}:", errno as i32),
            Self::Preexec => "SubprocessError:0:Exception occurred in preexec_fn.".into(),
        }
    }
}

fn make_inheritable(fd: Fd) -> os::Result<()> {
    fcntl(fd, F_SETFD(FdFlag::empty())).map(drop)
}

impl Child<'_> {
    /// CPython: Modules/_posixsubprocess.c:876 do_fork_exec
    fn start(&self) -> PyResult<i32> {
        if self.preexec_fn.is_some() {
            before_fork();
        }
        // The parent's handlers must not run in the child, unless Python code is to run there.
        let blocked =
            if self.preexec_fn.is_some() { SignalSet::empty() } else { SignalSet::full() };
        let mask = raw::pthread_sigmask(c::SIG_BLOCK, &blocked)?;
        let pid = raw::fork();
        if pid == Ok(0) {
            if self.preexec_fn.is_some() {
                after_fork_in_child();
            }
            let Err(failure) = self.exec(&mask);
            _ = unistd::write(self.report.child, failure.report().as_bytes());
            raw::exit_at_once(255);
        }
        _ = raw::pthread_sigmask(c::SIG_SETMASK, &mask);
        if self.preexec_fn.is_some() {
            after_fork_in_parent();
        }
        Ok(pid?)
    }

    /// CPython: Modules/_posixsubprocess.c:666 child_exec
    fn exec(&self, mask: &SignalSet) -> Result<Infallible, Failure> {
        self.connect_streams()?;
        if let Some(cwd) = &self.cwd {
            unistd::chdir(cwd.as_c_str()).map_err(Failure::Chdir)?;
        }
        if self.umask >= 0 {
            umask(Mode::from_bits_truncate(self.umask as u32));
        }
        self.reset_signals(mask)?;
        self.set_identity()?;
        if let Some(preexec_fn) = self.preexec_fn {
            preexec_fn.call(&[]).map_err(|_| Failure::Preexec)?;
        }
        if self.close_fds {
            self.close_others();
        }
        let errors = self.executables.iter().map(|path| {
            let Err(errno) = match &self.environment {
                Some(environment) => unistd::execve(path, &self.arguments, environment),
                None => unistd::execv(path, &self.arguments),
            };
            errno
        });
        // The first error is kept that says more than that the program is not there.
        let is_absent = |errno| matches!(errno, Errno::ENOENT | Errno::ENOTDIR);
        let error = errors.reduce(|first, next| if is_absent(first) { next } else { first });
        Err(Failure::Exec(error.unwrap_or(Errno::UnknownErrno)))
    }

    fn connect_streams(&self) -> os::Result<()> {
        self.kept
            .iter()
            .copied()
            .filter(|&fd| fd != self.report.child)
            .try_for_each(make_inheritable)?;
        self.streams
            .iter()
            .map(|pipe| pipe.parent)
            .filter(|&fd| fd != NO_FD)
            .try_for_each(Fd::close)?;
        self.report.parent.close()?;
        let mut sources = self.streams.map(|pipe| pipe.child);
        // A source that an earlier stream would overwrite moves out of the way first.
        for (target, source) in (0..).zip(&mut sources) {
            if (0..target).contains(&source.0) {
                *source = Fd(fcntl(*source, os::fcntl::F_DUPFD_CLOEXEC(3))?);
            }
        }
        (0..).map(Fd).zip(sources).try_for_each(|(target, source)| match source {
            NO_FD => Ok(()),
            _ if source == target => make_inheritable(source),
            _ => raw::dup2(source, target),
        })
    }

    /// CPython: Modules/_posixsubprocess.c:596 reset_signal_handlers
    fn reset_signals(&self, mask: &SignalSet) -> os::Result<()> {
        for signal in 1..=c::SIGRTMAX() {
            let needs_default = match raw::get_action(signal).map(|action| action.sa_sigaction) {
                // These are the two that start-up ignores.
                _ if self.restore_signals && matches!(signal, c::SIGPIPE | c::SIGXFSZ) => true,
                Err(_) | Ok(c::SIG_IGN | c::SIG_DFL) => false,
                Ok(_) => self.preexec_fn.is_none(),
            };
            if needs_default {
                raw::set_disposition(signal, Disposition::Default)?;
            }
        }
        raw::pthread_sigmask(c::SIG_SETMASK, mask).map(drop)
    }

    /// The user changes last, since that gives up the right to change the rest.
    fn set_identity(&self) -> os::Result<()> {
        if self.new_session {
            unistd::setsid()?;
        }
        if self.process_group >= 0 {
            unistd::setpgid(Pid::from_raw(0), Pid::from_raw(self.process_group))?;
        }
        self.extra_groups.as_deref().map_or(Ok(()), unistd::setgroups)?;
        self.gid.map_or(Ok(()), |gid| raw::setregid(gid, gid))?;
        self.uid.map_or(Ok(()), |uid| raw::setreuid(uid, uid))
    }

    /// Closes all but the standard streams and the descriptors that are kept.
    ///
    /// CPython: Modules/_posixsubprocess.c:364 _close_range_except
    fn close_others(&self) {
        let mut first = 3;
        for kept in self.kept.iter().map(|fd| fd.0 as u32).filter(|&fd| fd >= 3).chain([u32::MAX]) {
            // Kernels before 5.9 lack the call.
            if first < kept && raw::close_range(first, kept - 1).is_err() {
                let limit = raw::sysconf(c::_SC_OPEN_MAX).unwrap_or(256).min(kept.into());
                (first.into()..limit).for_each(|fd| _ = Fd(fd as i32).close());
            }
            first = kept.saturating_add(1);
        }
    }
}

/// CPython: Modules/_posixsubprocess.c:145 _sanity_check_python_fd_sequence
fn sorted_descriptors(items: &Tuple) -> PyResult<Vec<Fd>> {
    let descriptor =
        |item: &Object| item.downcast::<Int>()?.small()?.try_into().ok().filter(|&fd| fd >= 0);
    let descriptors: Option<Vec<Fd>> = items.iter().map(|item| descriptor(item).map(Fd)).collect();
    let sorted = descriptors.filter(|all| all.is_sorted_by(|left, right| left.0 < right.0));
    sorted.ok_or_else(|| value_error!("bad value(s) in fds_to_keep"))
}

/// CPython: Modules/_posixsubprocess.c:202 _PySequence_BytesToCharpArray
fn c_strings(items: &Object) -> PyResult<Vec<CString>> {
    let convert = |index| match sequence::get_item(items, index as isize)?.into_downcast::<Bytes>()
    {
        Ok(bytes) => bytes.to_c_string(),
        Err(other) => Err(type_error!("expected bytes, {:.200} found", other.type_name())),
    };
    let count = sequence::size(items)?;
    let mut strings = vec_with_capacity(count)?;
    for index in 0..count {
        strings.push(convert(index)?);
    }
    Ok(strings)
}

fn encode_arguments(args: &Object) -> PyResult<Vec<CString>> {
    let args = sequence::fast(args, "argv must be a tuple")?;
    let count = args.len();
    let encode = |index| match args.get(index).filter(|_| args.len() == count) {
        Some(arg) => fs_converter(&arg)?.to_c_string(),
        None => Err(error!(RuntimeError, "args changed during iteration")),
    };
    (0..count).map(encode).collect()
}

fn group_ids(groups: &Object) -> PyResult<Vec<Gid>> {
    let groups = groups
        .downcast::<List>()
        .ok_or_else(|| type_error!("setgroups argument must be a list"))?;
    if groups.len() > MAX_GROUPS {
        return Err(value_error!("too many extra_groups"));
    }
    let convert = |group: Object| {
        if !group.is_instance::<Int>() {
            return Err(type_error!("extra_groups must be integers"));
        }
        to_id(&group, "gid").map(Gid::from_raw).map_err(|_| value_error!("invalid group id"))
    };
    groups.iter().map(convert).collect()
}

/// Converts an argument that may be `None`.
fn optional<'a, T>(
    arg: &'a Object,
    convert: impl FnOnce(&'a Object) -> PyResult<T>,
) -> PyResult<Option<T>> {
    (!arg.is_none()).then(|| convert(arg)).transpose()
}

/// Starts a child that runs the first of `executable_list` that it can, and gives its id.
///
/// Only an error in the parent is raised. The child writes any of its own to `errpipe_write`, as
/// an exception's name, a hexadecimal errno and a message, with colons between them.
///
/// CPython: Modules/_posixsubprocess.c:1014 subprocess_fork_exec_impl
#[clinic(fork_exec(
    args, executable_list, close_fds, pass_fds, cwd, env, p2cread, p2cwrite, c2pread, c2pwrite,
    errread, errwrite, errpipe_read, errpipe_write, restore_signals, call_setsid, pgid_to_set, gid,
    extra_groups, uid, child_umask, preexec_fn, /
))]
#[expect(clippy::too_many_arguments, reason = "the signature is CPython's")]
#[rustfmt::skip]
fn subprocess_fork_exec(
    args: &Object, executable_list: &Object, close_fds: bool, pass_fds: &Tuple, cwd: &Object,
    env: &Object, p2cread: Fd, p2cwrite: Fd, c2pread: Fd, c2pwrite: Fd, errread: Fd, errwrite: Fd,
    errpipe_read: Fd, errpipe_write: Fd, restore_signals: bool, new_session: bool,
    process_group: i32, gid: &Object, extra_groups: &Object, uid: &Object, umask: i32,
    preexec_fn: &Object,
) -> PyResult<i32> {
    let preexec_fn = optional(preexec_fn, Ok)?;
    if preexec_fn.is_some() && pystate::is_finalizing() {
        return Err(error!(
            PythonFinalizationError, "preexec_fn not supported at interpreter shutdown"
        ));
    }
    if close_fds && errpipe_write.0 < 3 {
        return Err(value_error!("errpipe_write must be >= 3"));
    }
    let kept = sorted_descriptors(pass_fds)?;
    let _paused = preexec_fn.map(|_| CollectorPause::new());
    let child = Child {
        executables: c_strings(executable_list)?,
        arguments: optional(args, encode_arguments)?.unwrap_or_default(),
        environment: optional(env, c_strings)?,
        cwd: optional(cwd, |cwd| fs_converter(cwd)?.to_c_string())?,
        extra_groups: optional(extra_groups, group_ids)?,
        gid: optional(gid, |gid| to_id(gid, "gid"))?,
        uid: optional(uid, |uid| to_id(uid, "uid"))?,
        streams: [
            Pipe { parent: p2cwrite, child: p2cread },
            Pipe { parent: c2pread, child: c2pwrite },
            Pipe { parent: errread, child: errwrite },
        ],
        report: Pipe { parent: errpipe_read, child: errpipe_write },
        close_fds, kept, restore_signals, new_session, process_group, umask, preexec_fn,
    };
    audit("_posixsubprocess.fork_exec", || (executable_list, args, env))?;
    child.start()
}

/// Keeps the collector off, so that a child that runs Python code finalises none of its parent's
/// garbage.
struct CollectorPause {
    was_enabled: bool,
}

impl CollectorPause {
    fn new() -> Self {
        let was_enabled = gc::STATE.is_enabled();
        gc::STATE.set_enabled(false);
        Self { was_enabled }
    }
}

impl Drop for CollectorPause {
    fn drop(&mut self) {
        if self.was_enabled {
            gc::STATE.set_enabled(true);
        }
    }
}

/// Starts child processes for `subprocess`.
///
/// CPython: Modules/_posixsubprocess.c:80 _posixsubprocessmodule
#[builtin_module]
pub static POSIXSUBPROCESS_MODULE: ModuleDef =
    ModuleDef { name: "_posixsubprocess", methods: [subprocess_fork_exec] };
