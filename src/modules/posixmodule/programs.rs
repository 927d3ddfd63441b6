//! Running other programs.

use std::ffi::CString;
use std::os::unix::ffi::OsStringExt;

use pyspec_runtime::kernel::gil;
use pyspec_runtime::os::raw::{self, SignalSet, SpawnAction, SpawnAttributes};
use pyspec_runtime::os::{self, Fd, c, unistd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::sysmodule::audit;

use super::converters::{Encoded, Path, PathOrFd};
use super::scheduling::to_sched_param;
use crate::signalmodule::to_signal_set;

/// Runs a command in a shell, and returns its status as wait() would.
///
/// CPython: Modules/posixmodule.c:6112 os_system_impl
#[clinic(system(command))]
pub fn system(command: Encoded) -> PyResult<i32> {
    audit("os.system", || (command.to_bytes(),))?;
    Ok(gil::allow_threads(|| raw::system(&command.0)).unwrap_or(-1))
}

/// Checks the kind and the length of an argument vector, which errors call `subject`.
fn count_arguments(argv: &Object, subject: &str) -> PyResult<usize> {
    if !argv.is_instance::<List>() && !argv.is_instance::<Tuple>() {
        return Err(type_error!("{subject} must be a tuple or list"));
    }
    match sequence::size(argv)? {
        0 => Err(value_error!("{subject} must not be empty")),
        count => Ok(count),
    }
}

/// CPython: Modules/posixmodule.c:6948 parse_arglist
fn parse_arguments(argv: &Object, count: usize, subject: &str) -> PyResult<Vec<CString>> {
    let convert = |index| Ok(Encoded::new(&sequence::get_item(argv, index)?)?.0);
    let arguments = (0..count as isize).map(convert).collect::<PyResult<Vec<CString>>>()?;
    if arguments.first().is_none_or(|program| program.is_empty()) {
        return Err(value_error!("{subject} first element cannot be empty"));
    }
    Ok(arguments)
}

fn assignment(name: &[u8], value: &[u8]) -> CString {
    CString::new([name, b"=", value].concat()).unwrap_or_default()
}

/// CPython: Modules/posixmodule.c:6842 parse_envlist
fn parse_environment(env: &Object) -> PyResult<Vec<CString>> {
    let count = env.length()?;
    let (names, values) = (mapping::keys(env)?, mapping::values(env)?);
    let convert = |index| {
        let pair = names.get(index).zip(values.get(index));
        let (name, value) = pair.ok_or_else(|| error!(IndexError, "list index out of range"))?;
        let (name, value) = (Encoded::new(&name)?.0, Encoded::new(&value)?.0);
        if name.as_bytes().get(1..).is_none_or(|rest| rest.contains(&b'=')) {
            return Err(value_error!("illegal environment variable name"));
        }
        Ok(assignment(name.as_bytes(), value.as_bytes()))
    };
    (0..count).map(convert).collect()
}

/// Replaces this process with a program, whose own name is the first of argv.
///
/// CPython: Modules/posixmodule.c:6991 os_execv_impl
#[clinic(execv(path, argv, /))]
pub fn execv(path: Path, argv: &Object) -> PyResult<()> {
    let subject = "execv() arg 2";
    let arguments = parse_arguments(argv, count_arguments(argv, subject)?, subject)?;
    audit("os.exec", || (&path.object, argv, ()))?;
    let Err(errno) = unistd::execv(&path.name, &arguments);
    Err(errno.into())
}

/// As execv(), with a mapping as the program's environment.
///
/// CPython: Modules/posixmodule.c:7064 os_execve_impl
#[clinic(execve(path, argv, env))]
pub fn execve(path: PathOrFd, argv: &Object, env: &Object) -> PyResult<()> {
    let count = count_arguments(argv, "execve: argv")?;
    if !mapping::check(env) {
        return Err(type_error!("execve: environment must be a mapping object"));
    }
    let (arguments, environment) =
        (parse_arguments(argv, count, "execve: argv")?, parse_environment(env)?);
    audit("os.exec", || (&path.object, argv, env))?;
    let Err(errno) = match path.fd {
        Some(fd) => unistd::fexecve(fd, &arguments, &environment),
        None if path.is_nameless() => Err(os::Errno::EFAULT),
        None => unistd::execve(&path.name, &arguments, &environment),
    };
    Err(path.error(errno))
}

/// CPython: Modules/posixmodule.c:7301 parse_file_actions
fn parse_file_action(action: &Object) -> PyResult<SpawnAction> {
    let Some((tag, rest)) = action.downcast::<Tuple>().and_then(|items| items.split_first()) else {
        return Err(type_error!("Each file_actions element must be a non-empty tuple"));
    };
    let fd = |number: &Object| match number.to_i32()? {
        ..0 => Err(PyErr::from(os::Errno::EBADF)),
        number => Ok(Fd(number)),
    };
    Ok(match (tag.to_i64()?, rest) {
        (0, [target, path, flags, mode]) => SpawnAction::Open {
            fd: fd(target)?,
            path: Encoded::new(path)?.0,
            flags: flags.to_i32()?,
            mode: mode.to_u64_mask()? as u32,
        },
        (1, [target]) => SpawnAction::Close(fd(target)?),
        (2, [source, target]) => SpawnAction::Dup2(fd(source)?, fd(target)?),
        (0, _) => return Err(type_error!("A open file_action tuple must have 5 elements")),
        (1, _) => return Err(type_error!("A close file_action tuple must have 2 elements")),
        (2, _) => return Err(type_error!("A dup2 file_action tuple must have 3 elements")),
        _ => return Err(type_error!("Unknown file_actions identifier")),
    })
}

/// The keyword arguments of `posix_spawn`.
struct SpawnOptions<'a> {
    file_actions: Option<&'a Object>,
    setpgroup: Option<&'a Object>,
    resetids: bool,
    setsid: bool,
    setsigmask: Option<&'a Object>,
    setsigdef: Option<&'a Object>,
    scheduler: Option<&'a Object>,
}

impl SpawnOptions<'_> {
    fn actions(&self) -> PyResult<Vec<SpawnAction>> {
        let Some(actions) = self.file_actions.filter(|it| !it.is_none()) else {
            return Ok(Vec::new());
        };
        let actions = actions.iterate().map_err(|error| match error.matches(&exc::TypeError) {
            true => type_error!("file_actions must be a sequence or None"),
            false => error,
        })?;
        actions.map(|action| parse_file_action(&action?)).collect()
    }

    /// CPython: Modules/posixmodule.c:7160 parse_posix_spawn_flags
    fn attributes(&self) -> PyResult<SpawnAttributes> {
        let signals = |set: Option<&Object>| set.map_or(Ok(SignalSet::empty()), to_signal_set);
        let process_group = self.setpgroup.map_or(Ok(0), Object::to_i32)?;
        let (blocked, defaulted) = (signals(self.setsigmask)?, signals(self.setsigdef)?);
        let (param, policy) =
            match self.scheduler.and_then(Object::downcast::<Tuple>).map(|it| &it[..]) {
                None => (c::sched_param { sched_priority: 0 }, None),
                Some([policy, param]) => (
                    to_sched_param(param)?,
                    (!policy.is_none()).then(|| policy.to_i32()).transpose()?,
                ),
                Some(_) => return Err(type_error!("A scheduler tuple must have two elements")),
            };
        let flags = [
            (self.setpgroup.is_some(), c::POSIX_SPAWN_SETPGROUP),
            (self.resetids, c::POSIX_SPAWN_RESETIDS),
            (self.setsid, c::POSIX_SPAWN_SETSID.into()),
            (self.setsigmask.is_some(), c::POSIX_SPAWN_SETSIGMASK),
            (self.setsigdef.is_some(), c::POSIX_SPAWN_SETSIGDEF),
            (policy.is_some(), c::POSIX_SPAWN_SETSCHEDULER),
            (self.scheduler.is_some(), c::POSIX_SPAWN_SETSCHEDPARAM),
        ];
        let flags = flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).sum();
        Ok(SpawnAttributes {
            flags,
            process_group,
            blocked,
            defaulted,
            policy: policy.unwrap_or(0),
            param,
        })
    }

    /// CPython: Modules/posixmodule.c:7432 py_posix_spawn
    fn spawn(&self, name: &str, path: &Path, argv: &Object, env: &Object) -> PyResult<i32> {
        let subject = format!("{name}: argv");
        let count = count_arguments(argv, &subject)?;
        if !env.is_none() && !mapping::check(env) {
            return Err(type_error!("{name}: environment must be a mapping object or None"));
        }
        if self.scheduler.is_some_and(|scheduler| !scheduler.is_instance::<Tuple>()) {
            return Err(type_error!("{name}: scheduler must be a tuple or None"));
        }
        let arguments = parse_arguments(argv, count, &subject)?;
        let environment = if env.is_none() {
            os::env::vars_os()
                .map(|(key, value)| assignment(&key.into_vec(), &value.into_vec()))
                .collect()
        } else {
            parse_environment(env)?
        };
        let (actions, attributes) = (self.actions()?, self.attributes()?);
        audit("os.posix_spawn", || (&path.object, argv, env))?;
        let program = (path.name.as_c_str(), name == "posix_spawnp");
        raw::posix_spawn(program, &arguments, &environment, &actions, &attributes)
            .map_err(|errno| path.error(errno))
    }
}

macro_rules! spawn_functions {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[clinic($name(
            path, argv, env, /, *, file_actions=(), setpgroup=None, resetids=False, setsid=False,
            setsigmask=(), setsigdef=(), scheduler=None
        ))]
        #[allow(clippy::too_many_arguments, reason = "the signature is Python's")]
        pub fn $name(
            path: Path,
            argv: &Object,
            env: &Object,
            file_actions: Option<&Object>,
            setpgroup: Option<&Object>,
            resetids: bool,
            setsid: bool,
            setsigmask: Option<&Object>,
            setsigdef: Option<&Object>,
            scheduler: Option<&Object>,
        ) -> PyResult<i32> {
            SpawnOptions { file_actions, setpgroup, resetids, setsid, setsigmask, setsigdef, scheduler }
                .spawn(stringify!($name), &path, argv, env)
        }
    )*};
}

spawn_functions! {
    /// Starts a program in a new process, and returns that process's id.
    ///
    /// CPython: Modules/posixmodule.c:7607 os_posix_spawn_impl
    posix_spawn;
    /// As posix_spawn(), but looks for the program on PATH.
    ///
    /// CPython: Modules/posixmodule.c:7654 os_posix_spawnp_impl
    posix_spawnp;
}
