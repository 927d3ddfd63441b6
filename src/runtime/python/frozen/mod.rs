//! The modules that CPython compiles into its executable.
//!
//! Here their sources are in the library. Each is compiled on first use and kept in [`cache`].

mod cache;

use std::path::Path;

use crate::objects::codeobject::Code;
use crate::os;
use crate::prelude::*;
use crate::python::compile::CompilerFlags;
use crate::python::getversion::multiarch;
use crate::python::initconfig::config;
use crate::python::marshal;
use crate::python::pythonrun::{self, Mode};

pub use cache::precompile_startup_files;

/// When a frozen module is used in preference to a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Always,
    /// Unless `-X frozen_modules=off` is given.
    Optional,
    /// Only when there is no library.
    StandIn,
}

#[derive(Clone, Copy)]
enum Source {
    /// A module of the library, by name.
    Library(&'static str),
    /// A module of pyspec's own.
    Text(&'static str),
}

/// CPython: Include/cpython/import.h:13 _frozen
#[derive(Clone, Copy)]
pub struct Frozen {
    pub name: &'static str,
    pub group: Group,
    pub is_package: bool,
    /// The module whose file this one claims to come from: C's `origname`.
    pub original_name: Option<&'static str>,
    source: Source,
}

const fn module(name: &'static str) -> Frozen {
    alias(name, name)
}

const fn alias(name: &'static str, original: &'static str) -> Frozen {
    let source = Source::Library(original);
    Frozen {
        name,
        group: Group::Optional,
        is_package: false,
        original_name: Some(original),
        source,
    }
}

const fn own(name: &'static str, group: Group, text: &'static str) -> Frozen {
    Frozen { name, group, is_package: false, original_name: None, source: Source::Text(text) }
}

/// CPython: Python/frozen.c:75 stdlib_modules
static MODULES: &[Frozen] = &[
    Frozen { group: Group::Always, ..alias("_frozen_importlib", "importlib._bootstrap") },
    Frozen {
        group: Group::Always,
        ..alias("_frozen_importlib_external", "importlib._bootstrap_external")
    },
    Frozen { group: Group::Always, ..module("zipimport") },
    module("abc"),
    module("codecs"),
    module("io"),
    module("_collections_abc"),
    module("_sitebuiltins"),
    module("genericpath"),
    module("ntpath"),
    module("posixpath"),
    module("os"),
    module("site"),
    module("stat"),
    module("importlib.util"),
    module("importlib.machinery"),
    module("runpy"),
    module("__hello__"),
    alias("__hello_alias__", "__hello__"),
    Frozen { is_package: true, ..alias("__phello_alias__", "__hello__") },
    alias("__phello_alias__.spam", "__hello__"),
    Frozen { is_package: true, ..module("__phello__") },
    Frozen { original_name: Some("<__phello__"), ..alias("__phello__.__init__", "__phello__") },
    Frozen { is_package: true, ..module("__phello__.ham") },
    Frozen {
        original_name: Some("<__phello__.ham"),
        ..alias("__phello__.ham.__init__", "__phello__.ham")
    },
    module("__phello__.ham.eggs"),
    module("__phello__.spam"),
    own("__hello_only__", Group::Optional, "initialized = True\nprint('Hello world!')\n"),
    own("encodings", Group::StandIn, include_str!("encodings.py")),
];

/// The settings of this build, under whatever name `sysconfig` derives for them.
static SYSCONFIG_DATA: Frozen =
    own("_sysconfigdata", Group::Always, include_str!("sysconfigdata.py"));

/// The frozen modules that can be imported.
pub fn available(with_optional: bool) -> impl Iterator<Item = &'static Frozen> {
    let has_library = config().paths.stdlib_dir.is_some();
    MODULES.iter().filter(move |module| match module.group {
        Group::Always => has_library,
        Group::Optional => has_library && with_optional,
        Group::StandIn => !has_library,
    })
}

/// CPython: Python/import.c:2962 look_up_frozen
pub fn look_up(name: &Str, with_optional: bool) -> Option<&'static Frozen> {
    if name.as_ascii()?.strip_prefix("_sysconfigdata__linux_").is_some_and(|it| it == multiarch()) {
        return Some(&SYSCONFIG_DATA);
    }
    available(with_optional).find(|module| *name == *module.name)
}

impl Frozen {
    /// The module's code, marshalled.
    pub fn data(&self) -> PyResult<&'static [u8]> {
        cache::get_or_insert(self.name, || match self.source {
            Source::Text(text) => compile(text.as_bytes(), &str_format!("<frozen {}>", self.name)),
            Source::Library(name) => {
                let library = config().paths.stdlib_dir.as_deref().unwrap_or(Path::new(""));
                let stem = library.join(name.replace('.', "/"));
                let path = if stem.is_dir() {
                    stem.join("__init__.py")
                } else {
                    stem.with_extension("py")
                };
                compile(&os::fs::read(path)?, &str_format!("<frozen {name}>"))
            }
        })
    }

    pub fn code(&self) -> PyResult<Ref<Code>> {
        unmarshal(self.data()?, &Str::new(self.name))
    }
}

fn compile(source: &[u8], filename: &Ref<Str>) -> PyResult<Vec<u8>> {
    let mut flags = CompilerFlags::default();
    let code = pythonrun::compile_string(source, filename, Mode::File, &mut flags, 0)?;
    marshal::write_object(&code, marshal::VERSION)
}

/// CPython: Python/import.c:3068 unmarshal_frozen_code
pub fn unmarshal(data: &[u8], name: &Ref<Str>) -> PyResult<Ref<Code>> {
    let Ok(code) = marshal::read_object(data) else {
        let message = str_format!("Frozen object named {} is invalid", name.repr()?);
        return Err(PyErr::import_error(
            &exc::ImportError,
            message,
            Some(name.as_object()),
            None,
            None,
        ));
    };
    match code.into_downcast() {
        Ok(code) => Ok(code),
        Err(_) => Err(type_error!("frozen object {} is not a code object", name.repr()?)),
    }
}
