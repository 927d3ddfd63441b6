//! `mmap`: a file, or anonymous memory, as a mutable sequence of bytes.
//!
//! Converting an argument can run code that closes or resizes the map, so its bounds are read
//! only after that.

mod methods;
mod slots;

use std::ops::Range;
use std::rc::Rc;

use methods::*;
use pyspec_runtime::kernel::gil;
use pyspec_runtime::named_constants;
use pyspec_runtime::objects::object::generic_get_attr;
use pyspec_runtime::os::raw::shared::Mapping;
use pyspec_runtime::os::unistd::{SysconfVar, sysconf};
use pyspec_runtime::os::{self, Fd, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils;
use pyspec_runtime::python::sysmodule::audit;
use slots::*;

const ACCESS_DEFAULT: i32 = 0;
const ACCESS_READ: i32 = 1;
const ACCESS_WRITE: i32 = 2;
const ACCESS_COPY: i32 = 3;
const ACCESS_NAMES: [&str; 4] = ["ACCESS_DEFAULT", "ACCESS_READ", "ACCESS_WRITE", "ACCESS_COPY"];
const SHARED: i32 = c::MAP_SHARED;
const READ_WRITE: i32 = c::PROT_READ | c::PROT_WRITE;
const NO_FILE: Fd = Fd(-1);

/// CPython: Modules/mmapmodule.c:108 mmap_object
pub struct Mmap {
    /// `None` once it is closed. Each exported buffer has a share in it.
    mapping: RefCell<Option<Rc<RefCell<Mapping>>>>,
    /// A copy of the file's descriptor, if it is tracked.
    fd: Cell<Fd>,
    /// Lies past the end if the map has shrunk.
    position: Cell<usize>,
    offset: i64,
    flags: i32,
    access: i32,
    tracks_fd: bool,
}

impl Trace for Mmap {}

impl Drop for Mmap {
    /// CPython: Modules/mmapmodule.c:167 mmap_object_dealloc
    fn drop(&mut self) {
        self.close_file();
    }
}

fn read_only() -> PyErr {
    type_error!("mmap can't modify a readonly memory map.")
}

impl Mmap {
    /// CPython: Modules/mmapmodule.c:280 CHECK_VALID
    fn mapping(&self) -> PyResult<Rc<RefCell<Mapping>>> {
        self.mapping.borrow().clone().ok_or_else(|| value_error!("mmap closed or invalid"))
    }

    fn size(&self) -> PyResult<usize> {
        self.read(<[u8]>::len)
    }

    /// `action` must not run Python code.
    fn read<R>(&self, action: impl FnOnce(&[u8]) -> R) -> PyResult<R> {
        let mapping = self.mapping()?;
        Ok(action(mapping.borrow().bytes()))
    }

    /// `action` must not run Python code.
    fn write<R>(&self, action: impl FnOnce(&mut [u8]) -> R) -> PyResult<R> {
        self.mapping()?.borrow_mut().bytes_mut().map(action).ok_or_else(read_only)
    }

    /// CPython: Modules/mmapmodule.c:691 is_writable
    fn check_writable(&self) -> PyResult<()> {
        self.write(|_| ())
    }

    /// The `count` bytes from `start`, if they lie within the map.
    fn range(&self, start: isize, count: isize) -> PyResult<Option<Range<usize>>> {
        let size = self.size()?;
        let bounds = usize::try_from(start).ok().zip(usize::try_from(count).ok());
        Ok(bounds.map(|(start, count)| start..start + count).filter(|range| range.end <= size))
    }

    fn is_exported(&self) -> bool {
        self.mapping.borrow().as_ref().is_some_and(|mapping| Rc::strong_count(mapping) > 1)
    }

    fn close_file(&self) {
        let fd = self.fd.replace(NO_FILE);
        if fd != NO_FILE {
            let _ = os::unistd::close(fd.0);
        }
    }
}

/// Derives either the access from the protection, or the flags and the protection from the access.
fn reconcile(flags: i32, protection: i32, access: i32) -> PyResult<(i32, i32, i32)> {
    Ok(match access {
        ACCESS_DEFAULT if protection & READ_WRITE == READ_WRITE => (flags, protection, access),
        ACCESS_DEFAULT if protection & c::PROT_WRITE != 0 => (flags, protection, ACCESS_WRITE),
        ACCESS_DEFAULT => (flags, protection, ACCESS_READ),
        _ if (flags, protection) != (SHARED, READ_WRITE) => {
            return Err(value_error!("mmap can't specify both access and flags, prot."));
        }
        ACCESS_READ => (SHARED, c::PROT_READ, access),
        ACCESS_WRITE => (SHARED, READ_WRITE, access),
        ACCESS_COPY => (c::MAP_PRIVATE, READ_WRITE, access),
        _ => return Err(value_error!("mmap invalid access parameter.")),
    })
}

/// The length to map. Only a regular file has a size to hold it against, or to take for 0.
fn fit_to_file(fd: Fd, length: i64, offset: i64) -> PyResult<i64> {
    let status = fileutils::fstat(fd).ok().filter(|it| it.st_mode & c::S_IFMT == c::S_IFREG);
    match (status.map(|status| status.st_size), length) {
        (Some(0), 0) => Err(value_error!("cannot mmap an empty file")),
        (Some(size), 0) if offset >= size => {
            Err(value_error!("mmap offset is greater than file size"))
        }
        (Some(size), 0) => Ok(size - offset),
        (Some(size), _) if size - offset < length => {
            Err(value_error!("mmap length is greater than file size"))
        }
        _ => Ok(length),
    }
}

/// CPython: Modules/mmapmodule.c:1785 new_mmap_object
#[clinic(
    mmap(
        cls, fileno, length, flags = SHARED, prot = READ_WRITE, access = ACCESS_DEFAULT, offset = 0,
        *, trackfd = True
    ),
    new = MMAP_TYPE,
    parse_tuple,
    error_name = "",
    signature = None
)]
#[expect(clippy::too_many_arguments)]
fn mmap_new(
    cls: &Ref<Type>,
    fileno: i32,
    length: isize,
    flags: i32,
    protection: i32,
    access: i32,
    offset: i64,
    tracks_fd: bool,
) -> PyResult<Ref<Mmap>> {
    if length < 0 {
        return Err(error!(OverflowError, "memory mapped length must be positive"));
    } else if offset < 0 {
        return Err(error!(OverflowError, "memory mapped offset must be positive"));
    }
    let (flags, protection, access) = reconcile(flags, protection, access)?;
    audit("mmap.__new__", || (fileno, length, access, offset))?;
    let file = Fd(fileno);
    let length = fit_to_file(file, length as i64, offset)? as usize;
    let flags = if file == NO_FILE { flags | c::MAP_ANONYMOUS } else { flags };
    let fd = Cell::new(if tracks_fd && file != NO_FILE { fileutils::dup(file)? } else { NO_FILE });
    let (mapping, position) = Default::default();
    let this = Mmap { mapping, fd, position, offset, flags, access, tracks_fd };
    let mapping = gil::allow_threads(|| Mapping::new(length, protection, flags, file, offset))?;
    this.mapping.replace(Some(Rc::new(RefCell::new(mapping))));
    Ok(Ref::with_type(cls, this))
}

/// mmap(fileno, length[, flags[, prot[, access[, offset[, trackfd]]]]])
///
/// Maps length bytes of an open file into memory, or all of it if length is 0. A fileno of -1
/// gives memory that belongs to no file.
///
/// With MAP_SHARED, the default, changes reach the file and whoever else has it mapped. With
/// MAP_PRIVATE they stay in this process. access is another way to say both flags and prot.
///
/// CPython: Modules/mmapmodule.c:1768 mmap_object_spec
#[builtin_type(Mmap)]
static MMAP_TYPE: BuiltinType = TypeSpec {
    name: "mmap.mmap",
    basicsize: 88,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE,
    has_weaklist: true,
    tp_new: mmap_new,
    tp_repr: mmap_repr,
    tp_getattro: generic_get_attr,
    sq_length: mmap_length,
    sq_item: mmap_item,
    sq_ass_item: mmap_ass_item,
    mp_length: mmap_length,
    mp_subscript: mmap_subscript,
    mp_ass_subscript: mmap_ass_subscript,
    bf_getbuffer: mmap_getbuf,
    bf_releasebuffer: mmap_releasebuf,
    methods: [
        mmap_close,
        mmap_find,
        mmap_rfind,
        mmap_flush,
        mmap_madvise,
        mmap_move,
        mmap_read,
        mmap_read_byte,
        mmap_readline,
        mmap_resize,
        mmap_seek,
        mmap_seekable,
        mmap_size,
        mmap_tell,
        mmap_write,
        mmap_write_byte,
        mmap_enter,
        mmap_exit,
    ],
    getset: [("closed", mmap_closed)],
};

/// CPython: Modules/mmapmodule.c:2168 mmap_exec
fn mmap_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("error", &exc::OSError)?;
    os::add_constants(
        module,
        named_constants! {
            PROT_EXEC PROT_READ PROT_WRITE MAP_SHARED MAP_PRIVATE MAP_DENYWRITE MAP_EXECUTABLE MAP_ANON
            MAP_ANONYMOUS MAP_POPULATE MAP_STACK MAP_NORESERVE MAP_32BIT
            MADV_NORMAL MADV_RANDOM MADV_SEQUENTIAL MADV_WILLNEED MADV_DONTNEED MADV_REMOVE
            MADV_DONTFORK MADV_DOFORK MADV_HWPOISON MADV_MERGEABLE MADV_UNMERGEABLE MADV_HUGEPAGE
            MADV_NOHUGEPAGE MADV_DONTDUMP MADV_DODUMP
        },
    )?;
    let page_size = sysconf(SysconfVar::PAGE_SIZE)?;
    module.add("PAGESIZE", page_size)?;
    module.add("ALLOCATIONGRANULARITY", page_size)?;
    ACCESS_NAMES.iter().enumerate().try_for_each(|(value, name)| module.add(name, value))
}

/// CPython: Modules/mmapmodule.c:2371 mmapmodule
#[builtin_module]
pub static MMAP_MODULE: ModuleDef = ModuleDef { name: "mmap", types: [MMAP_TYPE], exec: mmap_exec };
