//! Paths, descriptors and the other kinds of argument that many functions share.

use std::ffi::{CStr, CString, OsStr};
use std::ops::Deref;
use std::os::unix::ffi::OsStrExt;

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::fileobject;
use pyspec_runtime::objects::stringlib::check_room;
use pyspec_runtime::objects::unicodeobject::codecs::fs_converter;
use pyspec_runtime::os::FileRef;
use pyspec_runtime::os::fcntl::AtFlags;
use pyspec_runtime::os::sys::stat::Mode;
use pyspec_runtime::os::{self, Errno, Fd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::{_warnings, fileutils};

/// A file's name, or for some functions a descriptor in its place.
///
/// CPython: Modules/posixmodule.c:1295 path_t
pub struct Path {
    /// What errors and audit events show: the argument, after `__fspath__`.
    pub object: Object,
    /// Empty for a descriptor.
    pub name: CString,
    /// The descriptor -1 counts as none, which leaves the path with neither.
    pub fd: Option<Fd>,
}

/// The `str` or `bytes` of a path. `expected` lists what the parameter accepts.
pub fn resolve_path(arg: &Object, name: ArgName, expected: &str) -> PyResult<Object> {
    if fileutils::is_str_or_bytes(arg) {
        return Ok(arg.clone());
    }
    fileutils::call_fspath(arg)?.ok_or_else(|| {
        let (function, parameter, found) =
            (name.function(), name.parameter(), arg.ty().short_name());
        type_error!("{function}: {parameter} should be {expected}, not {found:.200}")
    })
}

impl Path {
    /// CPython: Modules/posixmodule.c:1342 path_converter
    fn convert(arg: &Object, name: ArgName, allow_fd: bool, expected: &str) -> PyResult<Self> {
        if allow_fd && !fileutils::is_str_or_bytes(arg) && number::has_index(arg) {
            let fd = Some(to_fd(arg)?).filter(|fd| fd.0 != -1);
            return Ok(Self { object: arg.clone(), name: CString::default(), fd });
        }
        let object = resolve_path(arg, name, expected)?;
        let bytes =
            object.downcast::<Str>().map_or_else(|| object.bytes(), Ref::<Str>::encode_fs)?;
        check_room::<u8>(bytes.len() + 1)?;
        let text = CString::new(&bytes[..]).map_err(|_| {
            value_error!("{}: embedded null character in {}", name.function(), name.parameter())
        })?;
        Ok(Self { object, name: text, fd: None })
    }

    /// CPython: Modules/posixmodule.c:1896 path_error
    pub fn error(&self, errno: Errno) -> PyErr {
        PyErr::from_errno(errno as i32, &[&self.object])
    }

    /// Whether C would pass a null pointer for the name.
    pub fn is_nameless(&self) -> bool {
        self.name.is_empty() && !fileutils::is_str_or_bytes(&self.object)
    }

    /// Makes a call on the name without the GIL, and names the path if it fails.
    pub fn call<T: Send>(&self, call: impl FnOnce(&CStr) -> os::Result<T> + Send) -> PyResult<T> {
        if self.fd.is_none() && self.is_nameless() {
            return Err(self.error(Errno::EFAULT));
        }
        let name = self.name.as_c_str();
        gil::allow_threads(|| call(name)).map_err(|errno| self.error(errno))
    }

    /// As [`Path::call`], with another call for a descriptor.
    pub fn call_either<T: Send>(
        &self,
        on_fd: impl FnOnce(Fd) -> os::Result<T> + Send,
        on_name: impl FnOnce(&CStr) -> os::Result<T> + Send,
    ) -> PyResult<T> {
        let fd = self.fd;
        self.call(|name| fd.map_or_else(|| on_name(name), on_fd))
    }

    /// A name that came of this path, as `bytes` if the path was.
    pub fn convert_result(&self, name: impl AsRef<OsStr>) -> PyResult<Object> {
        if self.object.is_instance::<Bytes>() {
            return Ok(Bytes::new(name.as_ref().as_bytes()).into());
        }
        fileutils::decode_os(name).map(Object::from)
    }

    /// Refuses the options that make no sense with a descriptor.
    ///
    /// CPython: Modules/posixmodule.c:1612 fd_and_follow_symlinks_invalid
    pub fn check_options(&self, function: &str, dir: DirFd, follow_symlinks: bool) -> PyResult<()> {
        let complaint = match self.fd {
            Some(_) if dir.0 != Fd::CWD && function == "chown" => {
                "can't specify both dir_fd and fd"
            }
            _ if dir.0 != Fd::CWD && self.is_nameless() && function != "chown" => {
                "can't specify dir_fd without matching path"
            }
            Some(Fd(0..)) if !follow_symlinks => "cannot use fd and follow_symlinks together",
            _ => return Ok(()),
        };
        Err(value_error!("{function}: {complaint}"))
    }

    pub fn file(&self, follow_symlinks: bool) -> FileRef<'_> {
        match self.fd {
            Some(fd) => FileRef::Fd(fd),
            None if follow_symlinks => FileRef::Path(&self.name),
            None => FileRef::Link(&self.name),
        }
    }
}

impl FromArg<'_> for Path {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        Self::convert(arg, name, false, "string, bytes or os.PathLike")
    }
}

/// A path that may be a descriptor, and if it is `NULLABLE`, `None` for the current directory.
pub struct PathOrFd<const NULLABLE: bool = false>(pub Path);

impl<const NULLABLE: bool> FromArg<'_> for PathOrFd<NULLABLE> {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        let path = match NULLABLE {
            true if arg.is_none() => Ok(Path { object: none(), name: c".".into(), fd: None }),
            true => Path::convert(arg, name, true, "string, bytes, os.PathLike, integer or None"),
            false => Path::convert(arg, name, true, "string, bytes, os.PathLike or integer"),
        };
        path.map(Self::or_current_directory)
    }
}

impl<const NULLABLE: bool> PathOrFd<NULLABLE> {
    fn or_current_directory(mut path: Path) -> Self {
        if NULLABLE && path.fd.is_none() && path.is_nameless() {
            path.name = c".".into();
        }
        Self(path)
    }

    /// The functions for extended attributes take any negative descriptor for none.
    pub fn without_negative_fd(self) -> Self {
        Self::or_current_directory(Path { fd: self.fd.filter(|fd| fd.0 >= 0), ..self.0 })
    }
}

impl<const NULLABLE: bool> Deref for PathOrFd<NULLABLE> {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

/// Makes a call on two names without the GIL.
///
/// CPython: Modules/posixmodule.c:1908 path_error2
pub fn call_on_both(
    source: &Path,
    target: &Path,
    call: impl FnOnce(&CStr, &CStr) -> os::Result<()> + Send,
) -> PyResult<()> {
    let (first, second) = (source.name.as_c_str(), target.name.as_c_str());
    gil::allow_threads(|| call(first, second))
        .map_err(|errno| PyErr::from_errno(errno as i32, &[&source.object, &target.object]))
}

/// CPython: Modules/posixmodule.c:1109 _fd_converter
fn to_fd(arg: &Object) -> PyResult<Fd> {
    if arg.as_bool().is_some() {
        _warnings::warn(
            &exc::RuntimeWarning,
            1,
            format_args!("bool is used as a file descriptor"),
        )?;
    }
    let value = number::index(arg)?.saturating_i64();
    i32::try_from(value).map(Fd).map_err(|_| match value {
        ..0 => error!(OverflowError, "fd is less than minimum"),
        _ => error!(OverflowError, "fd is greater than maximum"),
    })
}

/// The directory from which a relative path starts.
#[derive(Clone, Copy)]
pub struct DirFd(pub Fd);

impl FromArg<'_> for DirFd {
    /// CPython: Modules/posixmodule.c:1146 dir_fd_converter
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        if arg.is_none() {
            return Ok(Self(Fd::CWD));
        }
        if !number::has_index(arg) {
            let found = arg.ty().short_name();
            return Err(type_error!("argument should be integer or None, not {found:.200}"));
        }
        to_fd(arg).map(Self)
    }
}

/// As audit events show it.
impl From<DirFd> for Object {
    fn from(dir: DirFd) -> Self {
        if dir.0 == Fd::CWD { (-1).into() } else { dir.0.into() }
    }
}

/// A descriptor, or an object with `fileno()`: Clinic's `fildes`.
#[derive(Clone, Copy)]
pub struct Fileno(pub Fd);

impl FromArg<'_> for Fileno {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        fileobject::as_file_descriptor(arg).map(|fd| Self(Fd(fd)))
    }
}

/// Text or a path as the system takes it: Clinic's `unicode_fs_encoded`.
pub struct Encoded(pub CString);

impl Encoded {
    pub fn new(text: &Object) -> PyResult<Self> {
        Ok(Self(CString::new(&fs_converter(text)?[..]).unwrap_or_default()))
    }

    pub fn to_bytes(&self) -> Ref<Bytes> {
        Bytes::new(self.0.as_bytes())
    }
}

impl FromArg<'_> for Encoded {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        Self::new(arg)
    }
}

/// The number of a user or of a group, where -1 stands for none.
///
/// CPython: Modules/posixmodule.c:823 _Py_Uid_Converter
pub fn to_id(arg: &Object, kind: &str) -> PyResult<u32> {
    let refuse = |_| type_error!("{kind} should be integer, not {:.200}", arg.ty().short_name());
    let id = number::index(arg).map_err(refuse)?;
    match id.small() {
        Some(id @ -1..=0xffff_ffff) => Ok(id as u32),
        None if id.is_positive() => Err(error!(OverflowError, "{kind} is greater than maximum")),
        _ => Err(error!(OverflowError, "{kind} is less than minimum")),
    }
}

/// CPython: Modules/posixmodule.c:807 _PyLong_FromUid
pub fn id_to_object(id: u32) -> Object {
    if id == u32::MAX { (-1).into() } else { id.into() }
}

/// The id of a user or of a group, as `nix` has it.
#[derive(Clone, Copy)]
pub struct Id<T>(pub T);

pub type UserId = Id<os::unistd::Uid>;
pub type GroupId = Id<os::unistd::Gid>;

impl FromArg<'_> for UserId {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        to_id(arg, "uid").map(|id| Self(id.into()))
    }
}

impl FromArg<'_> for GroupId {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        to_id(arg, "gid").map(|id| Self(id.into()))
    }
}

/// A device's number, where -1 stands for none.
#[derive(Clone, Copy)]
pub struct Device(pub u64);

impl FromArg<'_> for Device {
    /// CPython: Modules/posixmodule.c:1051 _Py_Dev_Converter
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        let device = number::index(arg)?;
        if device.small() == Some(-1) { Ok(u64::MAX) } else { device.to_unsigned_long_long() }
            .map(Self)
    }
}

impl From<Device> for Object {
    /// CPython: Modules/posixmodule.c:1038 _PyLong_FromDev
    fn from(device: Device) -> Self {
        if device.0 == u64::MAX { (-1).into() } else { device.0.into() }
    }
}

pub fn to_mode(mode: i32) -> Mode {
    Mode::from_bits_retain(mode as u32)
}

pub fn link_flags(follow_symlinks: bool) -> AtFlags {
    if follow_symlinks { AtFlags::empty() } else { AtFlags::AT_SYMLINK_NOFOLLOW }
}
