//! The `socket` type: its life, its connections, its options and its timeout.
//!
//! A socket with a timeout does not block as far as the kernel knows. Each operation first waits
//! in `poll`, and tries again if the socket turns out not to be ready.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::r#abstract::BufferFlags;
use pyspec_runtime::os::raw::{self, network};
use pyspec_runtime::os::{self, Errno, Fd, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::check_signals;
use pyspec_runtime::python::pytime::{NS_PER_MS, Round, Time};
use pyspec_runtime::python::sysmodule::audit;
use pyspec_runtime::python::{_warnings, fileutils};

use super::DEFAULT_TIMEOUT;
use super::address::{Address, check_family};
use super::transfer::*;

const CLOSED: Fd = Fd(-1);

/// `None` to block, and zero never to wait.
pub(super) type Timeout = Option<Time>;

/// CPython: Modules/socketmodule.c:3210 socket_parse_timeout
pub(super) fn parse_timeout(seconds: &Object) -> PyResult<Timeout> {
    if seconds.is_none() {
        return Ok(None);
    }
    match Time::from_seconds(seconds, Round::Up)? {
        Time(..0) => Err(value_error!("Timeout value out of range")),
        timeout => Ok(Some(timeout)),
    }
}

/// What an operation waits for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Readiness {
    Readable,
    Writable,
    /// Even a blocking socket waits for this, once `connect` has been interrupted.
    Connected,
}

/// Why an operation failed, if no signal handler raised.
pub(super) enum Failure {
    TimedOut,
    Os(Errno),
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::TimedOut => error!(TimeoutError, "timed out"),
            Failure::Os(errno) => errno.into(),
        }
    }
}

/// CPython: Modules/socketmodule.h:334 PySocketSockObject
#[derive(Trace)]
pub struct Socket {
    fd: Cell<Fd>,
    pub(super) family: Cell<i32>,
    pub(super) kind: Cell<i32>,
    proto: Cell<i32>,
    pub(super) timeout: Cell<Timeout>,
}

impl Socket {
    pub(super) fn closed() -> Self {
        let zero = || Cell::new(0);
        Self {
            fd: CLOSED.into(),
            family: zero(),
            kind: zero(),
            proto: zero(),
            timeout: None.into(),
        }
    }

    /// CPython: Modules/socketmodule.c:1104 init_sockobject
    pub(super) fn adopt(&self, fd: Fd, family: i32, kind: i32, proto: i32) -> PyResult<()> {
        self.fd.set(fd);
        self.family.set(family);
        self.kind.set(kind & !(c::SOCK_NONBLOCK | c::SOCK_CLOEXEC));
        self.proto.set(proto);
        let timeout =
            if kind & c::SOCK_NONBLOCK == 0 { DEFAULT_TIMEOUT.get() } else { Some(Time(0)) };
        self.timeout.set(timeout);
        // A descriptor that was given is not made to block.
        if timeout.is_some() { self.set_timeout(timeout) } else { Ok(()) }
    }

    /// CPython: Modules/socketmodule.c:798 internal_setblocking
    fn set_timeout(&self, timeout: Timeout) -> PyResult<()> {
        self.timeout.set(timeout);
        fileutils::set_blocking(self.fd.get(), timeout.is_none())
    }

    /// When an operation that starts now must give up, if it waits at all.
    pub(super) fn deadline(&self) -> Option<Time> {
        self.timeout.get().filter(|timeout| timeout.0 > 0).map(Time::deadline)
    }

    /// CPython: Modules/socketmodule.c:850 internal_select
    fn wait(&self, readiness: Readiness, deadline: Option<Time>) -> Result<(), Failure> {
        let milliseconds = match deadline.map(Time::remaining) {
            None => -1,
            Some(Time(..0)) => return Err(Failure::TimedOut),
            Some(left) => Round::Ceiling.divide(left.0, NS_PER_MS).try_into().unwrap_or(i32::MAX),
        };
        // The operation itself will say that the socket is closed.
        if self.fd.get() == CLOSED {
            return Ok(());
        }
        let events = if readiness == Readiness::Readable { c::POLLIN } else { c::POLLOUT };
        let mut watched = [c::pollfd { fd: self.fd.get().0, events, revents: 0 }];
        gil::allow_threads(|| raw::control::poll(&mut watched, milliseconds))
            .map_err(Failure::Os)?;
        if watched[0].revents == 0 { Err(Failure::TimedOut) } else { Ok(()) }
    }

    /// Runs an operation without the GIL, until it is done or `deadline` passes. The outer error
    /// is a signal handler's.
    ///
    /// CPython: Modules/socketmodule.c:963 sock_call_ex
    pub(super) fn call_until<T: Send>(
        &self,
        readiness: Readiness,
        deadline: Option<Time>,
        mut operation: impl FnMut(Fd) -> os::Result<T> + Send,
    ) -> PyResult<Result<T, Failure>> {
        let waits = deadline.is_some() || readiness == Readiness::Connected;
        loop {
            let ready = if waits { self.wait(readiness, deadline) } else { Ok(()) };
            let fd = self.fd.get();
            match ready.and_then(|()| gil::allow_threads(|| operation(fd)).map_err(Failure::Os)) {
                Err(Failure::Os(Errno::EINTR)) => check_signals()?,
                Err(Failure::Os(Errno::EAGAIN)) if deadline.is_some() => {}
                result => return Ok(result),
            }
        }
    }

    /// CPython: Modules/socketmodule.c:1092 sock_call
    pub(super) fn call<T: Send>(
        &self,
        readiness: Readiness,
        operation: impl FnMut(Fd) -> os::Result<T> + Send,
    ) -> PyResult<T> {
        Ok(self.call_until(readiness, self.deadline(), operation)??)
    }

    /// Runs an operation that has no timeout, without the GIL.
    fn call_once<T: Send>(
        &self,
        operation: impl FnOnce(Fd) -> os::Result<T> + Send,
    ) -> os::Result<T> {
        let fd = self.fd.get();
        gil::allow_threads(|| operation(fd))
    }

    fn address_from(&self, query: fn(Fd) -> os::Result<Vec<u8>>) -> PyResult<Object> {
        check_family(self.family.get())?;
        Address(self.call_once(query)?).to_object()
    }
}

/// Converts an address for the method `caller`, and raises the audit `event`.
pub(super) fn audited_address(
    this: &Ref<Socket>,
    address: &Object,
    caller: &str,
    event: &str,
) -> PyResult<Vec<u8>> {
    let Address(bytes) = Address::from_object(this.family.get(), address, caller)?;
    audit(event, || (this, address))?;
    Ok(bytes)
}

fn int_option(fd: Fd, level: i32, name: i32) -> os::Result<i32> {
    let mut value = [0; 4];
    network::get_option(fd, level, name, &mut value)?;
    Ok(i32::from_ne_bytes(value))
}

/// A peer that has already reset the connection is no error.
pub(super) fn close_descriptor(fd: Fd) -> PyResult<()> {
    match gil::allow_threads(|| fd.close()) {
        Err(Errno::ECONNRESET) => Ok(()),
        result => Ok(result?),
    }
}

/// CPython: Modules/socketmodule.c:5589 sock_new
#[slot]
fn sock_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Socket> {
    Ref::with_type(cls, Socket::closed())
}

/// What is given as -1 has a default or, with `fileno`, is asked of that socket.
///
/// CPython: Modules/socketmodule.c:5629 sock_initobj_impl
#[clinic(socket(self, family=-1, r#type=-1, proto=-1, fileno=None), init = SOCKET_TYPE, signature = None)]
fn sock_init(
    this: &Ref<Socket>,
    family: i32,
    r#type: i32,
    proto: i32,
    fileno: Option<i64>,
) -> PyResult<()> {
    audit("socket.__new__", || (this, family, r#type, proto))?;
    let [family, kind, proto] = [family, r#type, proto].map(|given| (given != -1).then_some(given));
    let Some(fd) = fileno.map(|number| Fd(number as i32)) else {
        let (family, kind) = (family.unwrap_or(c::AF_INET), kind.unwrap_or(c::SOCK_STREAM));
        let proto = proto.unwrap_or(0);
        let fd = gil::allow_threads(|| network::socket(family, kind, proto))?;
        return this.adopt(Fd(fd), family, kind, proto);
    };

    if fd.0 < 0 {
        return Err(value_error!("negative file descriptor"));
    }
    let family = match (network::local_address(fd), family) {
        (Err(errno @ (Errno::EBADF | Errno::ENOTSOCK)), _) => return Err(errno.into()),
        (_, Some(family)) => family,
        (address, None) => Address(address?).family(),
    };
    let kind = kind.map_or_else(|| int_option(fd, c::SOL_SOCKET, c::SO_TYPE), Ok)?;
    let proto = proto.map_or_else(|| int_option(fd, c::SOL_SOCKET, c::SO_PROTOCOL), Ok)?;
    this.adopt(fd, family, kind, proto)
}

/// CPython: Modules/socketmodule.c:5556 sock_repr
#[slot]
fn sock_repr(this: &Socket) -> Ref<Str> {
    let (family, kind, proto) = (this.family.get(), this.kind.get(), this.proto.get());
    str_format!(
        "<socket object, fd={}, family={family}, type={kind}, proto={proto}>",
        this.fd.get().0
    )
}

/// The warning comes first, so that what handles it can still ask the socket for its address.
///
/// CPython: Modules/socketmodule.c:5500 sock_finalize
#[slot]
fn sock_finalize(this: &Ref<Socket>) -> PyResult<()> {
    if this.fd.get() == CLOSED {
        return Ok(());
    }
    let object = this.as_object();
    let warn = |shown| _warnings::resource_warning(object, 1, format_args!("unclosed {shown}"));
    if let Err(error) = object.repr().and_then(warn)
        && error.matches(&exc::Warning)
    {
        error.write_unraisable_about("Exception ignored while finalizing socket", object);
    }
    let _ = close_descriptor(this.fd.replace(CLOSED));
    Ok(())
}

/// Waits for a connection, and returns its descriptor and the peer's address.
///
/// CPython: Modules/socketmodule.c:3030 sock_accept
#[clinic(_accept(self))]
fn sock_accept(this: &Socket) -> PyResult<(i32, Object)> {
    check_family(this.family.get())?;
    let (fd, address) = this.call(Readiness::Readable, network::accept)?;
    Ok((fd, Address(address).to_object()?))
}

/// Gives the socket a local address, in the form of its family.
///
/// CPython: Modules/socketmodule.c:3525 sock_bind
#[clinic(bind(self, object, /))]
fn sock_bind(this: &Ref<Socket>, object: &Object) -> PyResult<()> {
    let address = audited_address(this, object, "bind", "socket.bind")?;
    Ok(this.call_once(|fd| network::bind(fd, &address))?)
}

/// Releases the descriptor. Closing again does nothing.
///
/// CPython: Modules/socketmodule.c:3572 _socket_socket_close_impl
#[clinic(close(self))]
fn sock_close(this: &Socket) -> PyResult<()> {
    match this.fd.replace(CLOSED) {
        CLOSED => Ok(()),
        fd => close_descriptor(fd),
    }
}

/// CPython: Modules/socketmodule.c:3649 internal_connect
fn connect(this: &Ref<Socket>, address: &Object, caller: &str) -> PyResult<Result<(), Failure>> {
    let address = audited_address(this, address, caller, "socket.connect")?;
    let Err(errno) = this.call_once(|fd| network::connect(fd, &address)) else { return Ok(Ok(())) };
    if errno == Errno::EINTR {
        check_signals()?;
    }
    // In both cases the kernel goes on connecting.
    let is_under_way = match this.timeout.get() {
        None => errno == Errno::EINTR,
        Some(Time(0)) => false,
        Some(_) => matches!(errno, Errno::EINTR | Errno::EINPROGRESS),
    };
    if !is_under_way {
        return Ok(Err(Failure::Os(errno)));
    }

    // CPython: Modules/socketmodule.c:3616 sock_connect_impl
    this.call_until(Readiness::Connected, this.deadline(), |fd| {
        match int_option(fd, c::SOL_SOCKET, c::SO_ERROR)? {
            0 | c::EISCONN => Ok(()),
            code => Err(Errno::from_raw(code)),
        }
    })
}

/// Connects the socket to an address, in the form of its family.
///
/// CPython: Modules/socketmodule.c:3717 sock_connect
#[clinic(connect(self, object, /))]
fn sock_connect(this: &Ref<Socket>, object: &Object) -> PyResult<()> {
    Ok(connect(this, object, "connect")??)
}

/// As `connect`, but returns the system's error number, or zero, and does not raise it.
///
/// CPython: Modules/socketmodule.c:3752 sock_connect_ex
#[clinic(connect_ex(self, object, /))]
fn sock_connect_ex(this: &Ref<Socket>, object: &Object) -> PyResult<i32> {
    Ok(match connect(this, object, "connect_ex")? {
        Ok(()) => 0,
        Err(Failure::TimedOut) => c::EWOULDBLOCK,
        Err(Failure::Os(errno)) => errno as i32,
    })
}

/// Returns the descriptor, still open, and leaves the socket object closed.
///
/// CPython: Modules/socketmodule.c:3599 sock_detach
#[clinic(detach(self))]
fn sock_detach(this: &Socket) -> Fd {
    this.fd.replace(CLOSED)
}

/// Returns the descriptor, or -1 if the socket is closed.
///
/// CPython: Modules/socketmodule.c:3787 sock_fileno
#[clinic(fileno(self))]
fn sock_fileno(this: &Socket) -> Fd {
    this.fd.get()
}

/// Returns the address that the socket is connected to.
///
/// CPython: Modules/socketmodule.c:3837 sock_getpeername
#[clinic(getpeername(self))]
fn sock_getpeername(this: &Socket) -> PyResult<Object> {
    this.address_from(network::peer_address)
}

/// Returns the socket's own address.
///
/// CPython: Modules/socketmodule.c:3803 sock_getsockname
#[clinic(getsockname(self))]
fn sock_getsockname(this: &Socket) -> PyResult<Object> {
    this.address_from(network::local_address)
}

/// getsockopt(level, option[, buffersize]) -> value
///
/// Returns an option as an int or, if a size is given, as at most that many bytes.
///
/// CPython: Modules/socketmodule.c:3448 sock_getsockopt
#[clinic(getsockopt(self, level, option, size=0, /), varargs, parse_tuple, signature = None)]
fn sock_getsockopt(this: &Socket, level: i32, option: i32, size: i32) -> PyResult<Object> {
    let fd = this.fd.get();
    match (size, this.family.get()) {
        (0, c::AF_VSOCK) => {
            let mut value = [0; 8];
            network::get_option(fd, level, option, &mut value)?;
            Ok(u64::from_ne_bytes(value).into())
        }
        (0, _) => Ok(int_option(fd, level, option)?.into()),
        (_, c::AF_VSOCK) => Err(error!(OSError, "getsockopt string buffer not allowed")),
        (1..=1024, _) => {
            let mut value = vec![0; size as usize];
            let length = network::get_option(fd, level, option, &mut value)?;
            Ok(Bytes::new(&value[..length]).into())
        }
        _ => Err(error!(OSError, "getsockopt buflen out of range")),
    }
}

/// setsockopt(level, option, value: int)
/// setsockopt(level, option, value: buffer)
/// setsockopt(level, option, None, optlen: int)
///
/// Sets an option to an int, to bytes, or to a null pointer with a length.
///
/// CPython: Modules/socketmodule.c:3347 sock_setsockopt
#[clinic(setsockopt(self, ..), varargs, signature = None)]
fn sock_setsockopt(this: &Socket, args: &[Object]) -> PyResult<()> {
    let is_vsock = this.family.get() == c::AF_VSOCK;
    if let [level, option, null, length] = args
        && null.is_none()
        && !is_vsock
        && let (Ok(level), Ok(option), Ok(length)) =
            (level.to_i32(), option.to_i32(), length.to_u64_mask())
    {
        return Ok(network::set_option_length(this.fd.get(), level, option, length as u32)?);
    }
    let [level, option, value] = args else {
        return Err(type_error!("setsockopt() takes exactly 3 arguments ({} given)", args.len()));
    };
    let (level, option) = (level.to_i32()?, option.to_i32()?);
    let value = if is_vsock {
        value.to_u64_mask()?.to_ne_bytes().into()
    } else if let Ok(number) = value.to_i32() {
        number.to_ne_bytes().into()
    } else {
        value.get_buffer(BufferFlags::SIMPLE)?.to_vec()?
    };
    Ok(network::set_option(this.fd.get(), level, option, &value)?)
}

/// listen([backlog])
///
/// Lets the socket accept connections, of which `backlog` may be waiting at a time.
///
/// CPython: Modules/socketmodule.c:3870 sock_listen
#[clinic(listen(self, backlog=128, /), varargs, parse_tuple, signature = None)]
fn sock_listen(this: &Socket, backlog: i32) -> PyResult<()> {
    Ok(this.call_once(|fd| network::listen(fd, backlog.max(0)))?)
}

/// Sets the timeout to None for a true value, and to zero for a false one.
///
/// CPython: Modules/socketmodule.c:3164 sock_setblocking
#[clinic(setblocking(self, object, /))]
fn sock_setblocking(this: &Socket, object: bool) -> PyResult<()> {
    this.set_timeout((!object).then_some(Time(0)))
}

/// Returns whether operations wait at all: that is, whether the timeout is not zero.
///
/// CPython: Modules/socketmodule.c:3192 sock_getblocking
#[clinic(getblocking(self))]
fn sock_getblocking(this: &Socket) -> bool {
    this.timeout.get() != Some(Time(0))
}

/// Sets how many seconds an operation may wait. With None there is no limit.
///
/// CPython: Modules/socketmodule.c:3257 sock_settimeout
#[clinic(settimeout(self, object, /))]
fn sock_settimeout(this: &Socket, object: &Object) -> PyResult<()> {
    this.set_timeout(parse_timeout(object)?)
}

/// Returns how many seconds an operation may wait, or None if there is no limit.
///
/// CPython: Modules/socketmodule.c:3319 sock_gettimeout_method
#[clinic(gettimeout(self))]
fn sock_gettimeout(this: &Socket) -> Option<f64> {
    this.timeout.get().map(Time::to_seconds)
}

/// What `gettimeout` returns.
///
/// CPython: Modules/socketmodule.c:3325 sock_gettimeout_getter
#[slot]
fn sock_get_timeout(this: &Socket) -> Object {
    this.timeout.get().map(Time::to_seconds).into()
}

/// Ends receiving (SHUT_RD), sending (SHUT_WR) or both (SHUT_RDWR).
///
/// CPython: Modules/socketmodule.c:5287 sock_shutdown
#[clinic(shutdown(self, object, /))]
fn sock_shutdown(this: &Socket, object: i32) -> PyResult<()> {
    Ok(this.call_once(|fd| network::shutdown(fd, object))?)
}

/// socket(family=AF_INET, type=SOCK_STREAM, proto=0) -> socket object
/// socket(family=-1, type=-1, proto=-1, fileno=None) -> socket object
///
/// One end of a connection. With `fileno`, it takes over a descriptor that is already open.
///
/// CPython: Modules/socketmodule.c:5852 sock_spec
#[builtin_type(Socket)]
pub static SOCKET_TYPE: BuiltinType = TypeSpec {
    name: "_socket.socket",
    basicsize: 56,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE,
    tp_repr: sock_repr,
    tp_new: sock_new,
    tp_init: sock_init,
    tp_finalize: sock_finalize,
    methods: [
        sock_accept,
        sock_bind,
        sock_close,
        sock_connect,
        sock_connect_ex,
        sock_detach,
        sock_fileno,
        sock_getpeername,
        sock_getsockname,
        sock_getsockopt,
        sock_listen,
        sock_recv,
        sock_recv_into,
        sock_recvfrom,
        sock_recvfrom_into,
        sock_send,
        sock_sendall,
        sock_sendto,
        sock_setblocking,
        sock_getblocking,
        sock_settimeout,
        sock_gettimeout,
        sock_setsockopt,
        sock_shutdown,
        sock_recvmsg,
        sock_recvmsg_into,
        sock_sendmsg,
    ],
    members: [
        readonly("family", family, "The kind of address."),
        readonly("type", kind, "The kind of connection."),
        readonly("proto", proto, "The protocol's number."),
    ],
    getset: [("timeout", sock_get_timeout)],
    unimplemented: ["sendmsg_afalg"],
};
