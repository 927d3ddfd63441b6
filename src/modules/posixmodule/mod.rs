//! `posix`: the system calls behind `os`.
//!
//! It has the functions of the reference build, which is made for an old C library. That leaves
//! out `copy_file_range`, `memfd_create` and `pidfd_open`.

mod constants;
mod converters;
mod descriptors;
mod directories;
mod environment;
mod events;
mod files;
mod fork;
mod paths;
mod processes;
mod programs;
mod scheduling;
mod status;
mod system;
mod terminals;
mod users;
mod wait;

pub use converters::{Fileno, id_to_object, to_id};
pub use fork::{after_fork_in_child, after_fork_in_parent, before_fork};
pub(crate) use system::urandom;

use pyspec_runtime::os;
use pyspec_runtime::prelude::*;

/// CPython: Modules/posixmodule.c:18207 posixmodule_exec
fn posix_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("environ", environment::create_environ()?)?;
    os::add_constants(module, constants::CONSTANTS)?;
    os::add_constants(module, constants::FURTHER_CONSTANTS)?;
    for (name, table) in [
        ("pathconf_names", constants::PATHCONF_NAMES),
        ("confstr_names", constants::CONFSTR_NAMES),
        ("sysconf_names", constants::SYSCONF_NAMES),
    ] {
        let numbers = Dict::new();
        table.iter().try_for_each(|&(name, number)| numbers.set(name, number))?;
        module.add(name, numbers)?;
    }
    scheduling::complete_sched_param()?;
    module.add("error", &exc::OSError)?;
    let functions = constants::HAVE_FUNCTIONS.split(' ').map(Object::from);
    module.add("_have_functions", List::new(functions.collect()))
}

/// The system's calls, nearly as C has them. The os module is the portable way to them.
#[builtin_module]
#[rustfmt::skip]
pub static POSIX_MODULE: ModuleDef = ModuleDef {
    name: "posix",
    methods: [
        descriptors::open, descriptors::close, descriptors::closerange, descriptors::dup,
        descriptors::dup2, descriptors::pipe, descriptors::pipe2, descriptors::lseek,
        descriptors::lockf, descriptors::read, descriptors::pread, descriptors::readinto,
        descriptors::readv, descriptors::preadv, descriptors::write, descriptors::pwrite,
        descriptors::writev, descriptors::pwritev, descriptors::sendfile, descriptors::splice,
        descriptors::fsync, descriptors::fdatasync, descriptors::sync, descriptors::posix_fallocate,
        descriptors::posix_fadvise, descriptors::get_inheritable, descriptors::set_inheritable,
        descriptors::get_blocking, descriptors::set_blocking,
        directories::listdir, directories::scandir,
        environment::create_environ, environment::putenv, environment::unsetenv,
        events::eventfd, events::eventfd_read, events::eventfd_write, events::timerfd_create,
        events::timerfd_settime, events::timerfd_settime_ns, events::timerfd_gettime,
        events::timerfd_gettime_ns,
        files::getcwd, files::getcwdb, files::chdir, files::fchdir, files::chroot, files::chmod,
        files::fchmod, files::chown, files::fchown, files::lchown, files::link, files::symlink,
        files::readlink, files::rename, files::replace, files::mkdir, files::rmdir, files::unlink,
        files::remove, files::mkfifo, files::mknod, files::truncate, files::ftruncate, files::umask,
        files::utime, files::getxattr, files::setxattr, files::removexattr, files::listxattr,
        fork::register_at_fork, fork::fork, fork::forkpty,
        paths::splitroot, paths::normpath, paths::fspath,
        processes::getpid, processes::getppid, processes::getpgrp, processes::getpgid,
        processes::setpgid, processes::setpgrp, processes::getsid, processes::setsid,
        processes::setns, processes::unshare, processes::kill, processes::killpg, processes::exit,
        processes::abort,
        programs::system, programs::execv, programs::execve, programs::posix_spawn,
        programs::posix_spawnp,
        scheduling::nice, scheduling::getpriority, scheduling::setpriority,
        scheduling::sched_get_priority_max, scheduling::sched_get_priority_min,
        scheduling::sched_getscheduler, scheduling::sched_setscheduler, scheduling::sched_getparam,
        scheduling::sched_setparam, scheduling::sched_rr_get_interval, scheduling::sched_yield,
        scheduling::sched_setaffinity, scheduling::sched_getaffinity,
        status::stat, status::lstat, status::fstat, status::access, status::statvfs,
        status::fstatvfs, status::major, status::minor, status::makedev,
        system::uname, system::times, system::cpu_count, system::getloadavg, system::strerror,
        system::sysconf, system::confstr, system::pathconf, system::fpathconf, system::getrandom,
        system::urandom,
        terminals::isatty, terminals::ttyname, terminals::ctermid, terminals::device_encoding,
        terminals::get_terminal_size, terminals::tcgetpgrp, terminals::tcsetpgrp,
        terminals::openpty, terminals::posix_openpt, terminals::grantpt, terminals::unlockpt,
        terminals::ptsname, terminals::login_tty, terminals::inputhook,
        terminals::is_inputhook_installed,
        users::getuid, users::geteuid, users::getgid, users::getegid, users::setuid, users::seteuid,
        users::setreuid, users::setresuid, users::setgid, users::setegid, users::setregid,
        users::setresgid, users::getresuid, users::getresgid, users::getgroups, users::getgrouplist,
        users::setgroups, users::initgroups, users::getlogin,
        wait::wait, wait::waitpid, wait::wait3, wait::wait4, wait::waitid,
        wait::waitstatus_to_exitcode, wait::dumped_core, wait::has_continued, wait::has_stopped,
        wait::was_signalled, wait::has_exited, wait::exit_status, wait::ending_signal,
        wait::stopping_signal,
    ],
    types: [
        wait::WAITID_RESULT_TYPE, status::STAT_RESULT_TYPE, status::STATVFS_RESULT_TYPE,
        scheduling::SCHED_PARAM_TYPE, terminals::TERMINAL_SIZE_TYPE, directories::DIR_ENTRY_TYPE,
        system::TIMES_RESULT_TYPE, system::UNAME_RESULT_TYPE,
    ],
    hidden_types: [directories::SCANDIR_ITERATOR_TYPE],
    exec: posix_exec,
};
