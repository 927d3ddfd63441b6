//! One file that keeps the frozen modules between runs.
//!
//! Its name has the compiler's fingerprint, and it is replaced in one step. It holds a checksum
//! and then, for each module, a name and marshalled code, each after its length. A file that is
//! missing or damaged counts as empty, and one that cannot be written costs only time.

use std::hash::Hasher;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustc_hash::FxHasher;

use crate::os::fs::File;
use crate::os::raw::shared::Mapping;
use crate::os::unistd::{AccessFlags, access};
use crate::os::{self, Fd, c, library};
use crate::prelude::*;
use crate::python::getversion::cache_tag;
use crate::python::initconfig::config;
use crate::python::{fileutils, import};

/// The files that every start imports, although CPython does not freeze them.
const STARTUP_FILES: [&str; 4] =
    ["encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py", "linecache.py"];

/// How long the files of another build are kept after it last wrote them.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

type Entry = (&'static [u8], &'static [u8]);

static ENTRIES: Global<RefCell<Option<Vec<Entry>>>> = Global::new(RefCell::new(None));
static HAS_GROWN: Global<Cell<bool>> = Global::new(Cell::new(false));

/// In the library's own `__pycache__`, or in the user's cache if the library is read-only.
fn path() -> Option<PathBuf> {
    let folder = config().paths.stdlib_dir.as_ref()?;
    let is_writable = access(folder, AccessFlags::W_OK).is_ok();
    Some(path_in(&if is_writable { folder.join("__pycache__") } else { library::cache_folder()? }))
}

fn path_in(folder: &Path) -> PathBuf {
    let variant = if config().code_debug_ranges { "" } else { ".no-ranges" };
    folder.join(format!("startup.{}{variant}.bin", cache_tag()))
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hasher = FxHasher::default();
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}

fn take_field(bytes: &mut &'static [u8]) -> Option<&'static [u8]> {
    let length = u32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?);
    bytes.split_off(..length as usize)
}

/// Reading would cost a page fault for every page. No writer changes the file in place.
fn map(path: &Path) -> Option<&'static [u8]> {
    let file = File::open(path).ok()?;
    let (length, flags) = (file.metadata().ok()?.len() as usize, c::MAP_PRIVATE | c::MAP_POPULATE);
    let mapping = Mapping::new(length, c::PROT_READ, flags, Fd::of(&file), 0).ok()?;
    Some(Box::leak(Box::new(mapping)).bytes())
}

fn load() -> Option<Vec<Entry>> {
    // A library that is read-only may have come with one.
    let shipped = || map(&path_in(&config().paths.stdlib_dir.as_ref()?.join("__pycache__")));
    let contents = path().and_then(|it| map(&it)).or_else(shipped)?;
    let (sum, mut body) = contents.split_first_chunk()?;
    let is_whole = *sum == checksum(body);
    let entries = std::iter::from_fn(|| Some((take_field(&mut body)?, take_field(&mut body)?)));
    is_whole.then(|| entries.collect())
}

fn save(entries: &[Entry]) {
    let mut body = Vec::new();
    for field in entries.iter().flat_map(|&(name, code)| [name, code]) {
        body.extend((field.len() as u32).to_le_bytes());
        body.extend(field);
    }
    if let Some(path) = path() {
        let _ = os::write_atomically(&path, &[&checksum(&body)[..], &body].concat());
    }
}

pub fn get_or_insert(
    name: &'static str,
    compile: impl FnOnce() -> PyResult<Vec<u8>>,
) -> PyResult<&'static [u8]> {
    let entries = || {
        std::cell::RefMut::map(ENTRIES.borrow_mut(), |entries| {
            entries.get_or_insert_with(|| load().unwrap_or_default())
        })
    };
    if let Some(&(_, code)) = entries().iter().find(|(key, _)| *key == name.as_bytes()) {
        return Ok(code);
    }
    let code: &'static [u8] = compile()?.leak();
    entries().push((name.as_bytes(), code));
    save(&entries());
    HAS_GROWN.set(true);
    Ok(code)
}

/// On a build's first run, writes the `.pyc` files that an installation of CPython comes with
/// and that each start needs, and removes the start-up caches of builds long gone.
pub fn precompile_startup_files() {
    let Some(library) = &config().paths.stdlib_dir else { return };
    if HAS_GROWN.get() && config().code_debug_ranges && access(library, AccessFlags::W_OK).is_ok() {
        let _ = STARTUP_FILES.iter().try_for_each(|file| write_pyc(&library.join(file)));
        let _ = remove_old_caches(&library.join("__pycache__"));
    }
}

fn write_pyc(source: &Path) -> PyResult<()> {
    let code = super::compile(&os::fs::read(source)?, &fileutils::decode_os(source)?)?;
    let status = source.metadata()?;
    let header = [import::MAGIC_NUMBER, 0, status.mtime() as u32, status.len() as u32];
    let name = source.with_extension(format!("{}.pyc", cache_tag()));
    let target = source.with_file_name("__pycache__").join(name.file_name().unwrap_or_default());
    Ok(os::write_atomically(
        &target,
        &[header.map(u32::to_le_bytes).as_flattened(), &code].concat(),
    )?)
}

fn remove_old_caches(folder: &Path) -> std::io::Result<()> {
    for entry in os::fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().starts_with(b"startup.")
            && entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > KEPT_FOR)
        {
            os::fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
