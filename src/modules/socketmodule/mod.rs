//! `_socket`: BSD sockets, and the name services of the C library.
//!
//! Addresses of the Unix, IPv4, IPv6, RDS, netlink and vsock families are understood. Those of
//! the packet, TIPC, CAN and kernel-cryptography families are not implemented.

mod address;
mod constants;
mod names;
mod numbers;
mod socket;
mod transfer;

use pyspec_runtime::objects::capsule::Capsule;
use pyspec_runtime::os::{self, Fd, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;
use pyspec_runtime::python::fileutils;

use self::names::*;
use self::numbers::*;
use self::socket::{SOCKET_TYPE, Socket, Timeout, close_descriptor, parse_timeout};

static HOST_ERROR: ModuleException = ModuleException::new("socket.herror", &exc::OSError);
static ADDRESS_INFO_ERROR: ModuleException = ModuleException::new("socket.gaierror", &exc::OSError);
static DEFAULT_TIMEOUT: Global<Cell<Timeout>> = Global::new(Cell::new(None));

/// Closes a socket's descriptor, which is given as an int.
///
/// CPython: Modules/socketmodule.c:6452 socket_close
#[clinic(close(object, /), signature = "($self, object, /)")]
fn socket_close(object: i64) -> PyResult<()> {
    close_descriptor(Fd(object as i32))
}

/// Returns a copy of a socket's descriptor that child processes do not inherit.
///
/// CPython: Modules/socketmodule.c:6481 socket_dup
#[clinic(dup(object, /), signature = "($self, object, /)")]
fn socket_dup(object: i64) -> PyResult<Fd> {
    fileutils::dup(Fd(object as i32))
}

/// socketpair([family[, type [, proto]]]) -> (socket object, socket object)
///
/// Returns two sockets that are connected to each other. The default is Unix stream sockets.
///
/// CPython: Modules/socketmodule.c:6540 socket_socketpair
#[clinic(socketpair(family=?, kind=?, proto=0, /), varargs, parse_tuple, signature = None)]
fn socket_socketpair(family: Option<i32>, kind: Option<i32>, proto: i32) -> PyResult<Ref<Tuple>> {
    let (family, kind) = (family.unwrap_or(c::AF_UNIX), kind.unwrap_or(c::SOCK_STREAM));
    let open = |fd| {
        let socket = Ref::new(Socket::closed());
        socket.adopt(Fd(fd), family, kind, proto).map(|()| socket.into())
    };
    let [first, second] = os::raw::network::socket_pair(family, kind, proto)?.map(open);
    Ok(Tuple::new([first?, second?]))
}

/// Returns the timeout that new sockets get, in seconds, or None if they block.
///
/// CPython: Modules/socketmodule.c:7156 socket_getdefaulttimeout
#[clinic(getdefaulttimeout(), signature = "($self, /)")]
fn socket_getdefaulttimeout() -> Option<f64> {
    DEFAULT_TIMEOUT.get().map(|timeout| timeout.to_seconds())
}

/// Sets the timeout that new sockets get, in seconds. With None they block.
///
/// CPython: Modules/socketmodule.c:7177 socket_setdefaulttimeout
#[clinic(setdefaulttimeout(object, /), signature = "($self, object, /)")]
fn socket_setdefaulttimeout(object: &Object) -> PyResult<()> {
    DEFAULT_TIMEOUT.set(parse_timeout(object)?);
    Ok(())
}

/// CPython: Modules/socketmodule.c:7608 socket_exec
fn socket_exec(module: &Ref<Module>) -> PyResult<()> {
    DEFAULT_TIMEOUT.set(None);
    HOST_ERROR.add_to(module)?;
    ADDRESS_INFO_ERROR.add_to(module)?;
    module.add("error", &exc::OSError)?;
    module.add("timeout", &exc::TimeoutError)?;
    module.add("SocketType", &SOCKET_TYPE)?;
    module.add("has_ipv6", true)?;
    let capsule = Capsule::new("_socket.CAPI");
    capsule.as_object().track();
    module.add("CAPI", capsule)?;
    os::add_constants(module, constants::FROM_LIBC)?;
    os::add_constants(module, constants::FROM_LINUX)
}

/// The system's sockets and name services. Programs use them through the `socket` module.
#[builtin_module]
pub static SOCKET_MODULE: ModuleDef = ModuleDef {
    name: "_socket",
    methods: [
        socket_gethostbyname,
        socket_gethostbyname_ex,
        socket_gethostbyaddr,
        socket_gethostname,
        socket_sethostname,
        socket_getservbyname,
        socket_getservbyport,
        socket_getprotobyname,
        socket_close,
        socket_dup,
        socket_socketpair,
        socket_ntohs,
        socket_ntohl,
        socket_htons,
        socket_htonl,
        socket_inet_aton,
        socket_inet_ntoa,
        socket_inet_pton,
        socket_inet_ntop,
        socket_getaddrinfo,
        socket_getnameinfo,
        socket_getdefaulttimeout,
        socket_setdefaulttimeout,
        socket_if_nameindex,
        socket_if_nametoindex,
        socket_if_indextoname,
        socket_cmsg_len,
        socket_cmsg_space,
    ],
    types: [SOCKET_TYPE],
    exec: socket_exec,
};
