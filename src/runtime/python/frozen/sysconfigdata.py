"""The build settings that `sysconfig` reports. pyspec builds and loads no C extensions."""

import sys

_version = f"{sys.version_info.major}.{sys.version_info.minor}"
_prefix = sys.base_prefix
_library = f"{_prefix}/lib/python{_version}"
_multiarch = sys.implementation._multiarch
_soabi = f"pyspec-{_version.replace('.', '')}-{_multiarch}"

build_time_vars = {
    "ABIFLAGS": "",
    "BINDIR": f"{_prefix}/bin",
    "BINLIBDEST": _library,
    "CC": "",
    "CFLAGS": "",
    "CONFIG_ARGS": "",
    "DESTLIB": _library,
    "EXE": "",
    "EXT_SUFFIX": f".{_soabi}.so",
    "HAVE_GETRANDOM": 1,
    "HAVE_GETRANDOM_SYSCALL": 1,
    "HOST_GNU_TYPE": _multiarch.replace("-", "-pc-", 1),
    "INCLUDEPY": f"{_prefix}/include/python{_version}",
    "LDVERSION": _version,
    "LIBDEST": _library,
    "LIBDIR": f"{_prefix}/lib",
    "MACHDEP": "linux",
    "MULTIARCH": _multiarch,
    "PLATLIBDIR": "lib",
    "PYTHONFRAMEWORK": "",
    "PY_CFLAGS": "",
    "PY_CFLAGS_NODIST": "",
    "Py_DEBUG": 0,
    "Py_ENABLE_SHARED": 0,
    "Py_GIL_DISABLED": 0,
    "Py_TRACE_REFS": 0,
    "SHLIB_SUFFIX": ".so",
    "SIZEOF_LONG": 8,
    "SIZEOF_SIZE_T": 8,
    "SIZEOF_VOID_P": 8,
    "SIZEOF_WCHAR_T": 4,
    "SOABI": _soabi,
    "TEST_MODULES": "no",
    "TZPATH": "/usr/share/zoneinfo:/usr/lib/zoneinfo:/usr/share/lib/zoneinfo:/etc/zoneinfo",
    "VERSION": _version,
    "WITH_DOC_STRINGS": 1,
    "WITH_PYMALLOC": 0,
    "exec_prefix": _prefix,
    "prefix": _prefix,
}
