//! `posix`: the system calls behind `os`.
//!
//! It has the functions of the reference build, which is made for an old C library. That leaves
//! out `copy_file_range`, `memfd_create` and `pidfd_open`.

mod constants;
mod converters;
mod descriptors;
mod directories;
mod environment;
mod files;
mod paths;
mod status;
mod users;

pub use converters::{Fileno, id_to_object, to_id};
use pyspec_runtime::os;
use pyspec_runtime::prelude::*;

/// CPython: Modules/posixmodule.c:0 posixmodule_exec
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
    module.add("error", &exc::OSError)?;
    let functions = constants::HAVE_FUNCTIONS.split(' ').map(Object::from);
    module.add("_have_functions", List::new(functions.collect()))
}

/// The system's calls, nearly as C has them. The os module is the portable way to them.
#[builtin_module]
pub static POSIX_MODULE: ModuleDef = ModuleDef {
    name: "posix",
    methods: [
        descriptors::open,
        descriptors::close,
        descriptors::closerange,
        descriptors::dup,
        descriptors::dup2,
        descriptors::pipe,
        descriptors::pipe2,
        descriptors::lseek,
        descriptors::lockf,
        descriptors::read,
        descriptors::pread,
        descriptors::readinto,
        descriptors::readv,
        descriptors::preadv,
        descriptors::write,
        descriptors::pwrite,
        descriptors::writev,
        descriptors::pwritev,
        descriptors::sendfile,
        descriptors::splice,
        descriptors::fsync,
        descriptors::fdatasync,
        descriptors::sync,
        descriptors::posix_fallocate,
        descriptors::posix_fadvise,
        descriptors::get_inheritable,
        descriptors::set_inheritable,
        descriptors::get_blocking,
        descriptors::set_blocking,
        directories::listdir,
        directories::scandir,
        environment::create_environ,
        environment::putenv,
        environment::unsetenv,
        files::getcwd,
        files::getcwdb,
        files::chdir,
        files::fchdir,
        files::chroot,
        files::chmod,
        files::fchmod,
        files::chown,
        files::fchown,
        files::lchown,
        files::link,
        files::symlink,
        files::readlink,
        files::rename,
        files::replace,
        files::mkdir,
        files::rmdir,
        files::unlink,
        files::remove,
        files::mkfifo,
        files::mknod,
        files::truncate,
        files::ftruncate,
        files::umask,
        files::utime,
        files::getxattr,
        files::setxattr,
        files::removexattr,
        files::listxattr,
        paths::splitroot,
        paths::normpath,
        paths::fspath,
        status::stat,
        status::lstat,
        status::fstat,
        status::access,
        status::statvfs,
        status::fstatvfs,
        status::major,
        status::minor,
        status::makedev,
        users::getuid,
        users::geteuid,
        users::getgid,
        users::getegid,
        users::setuid,
        users::seteuid,
        users::setreuid,
        users::setresuid,
        users::setgid,
        users::setegid,
        users::setregid,
        users::setresgid,
        users::getresuid,
        users::getresgid,
        users::getgroups,
        users::getgrouplist,
        users::setgroups,
        users::initgroups,
        users::getlogin,
    ],
    types: [status::STAT_RESULT_TYPE, status::STATVFS_RESULT_TYPE, directories::DIR_ENTRY_TYPE],
    exec: posix_exec,
};
