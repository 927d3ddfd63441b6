//! `select`: waiting for descriptors to become ready, with `select`, `poll` or `epoll`.
//!
//! `devpoll` and `kqueue` belong to other systems.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::named_constants;
use pyspec_runtime::objects::fileobject::as_file_descriptor;
use pyspec_runtime::objects::object::generic_get_attr;
use pyspec_runtime::os::raw::control;
use pyspec_runtime::os::{self, EpollChange, Errno, Fd, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::check_signals;
use pyspec_runtime::python::pytime::{NS_PER_MS, NS_PER_SECOND, NS_PER_US, Round, Time};

use crate::posixmodule::Fileno;

/// Reads a timeout in units of so many nanoseconds. `expected` words the error for a wrong type.
fn parse_timeout(timeout: Option<&Object>, unit: i64, expected: &str) -> PyResult<Option<Time>> {
    match timeout.map(|timeout| Time::from_object(timeout, unit, Round::Up)).transpose() {
        Err(error) if error.matches(&exc::TypeError) => {
            Err(type_error!("timeout must be {expected} or None"))
        }
        timeout => timeout,
    }
}

/// As [`parse_timeout`], for the calls that count milliseconds and take any negative time as none.
fn parse_poll_timeout(timeout: Option<&Object>, unit: i64) -> PyResult<Option<Time>> {
    let Some(timeout) = parse_timeout(timeout, unit, "an integer")? else { return Ok(None) };
    if i32::try_from(Round::Up.divide(timeout.0, NS_PER_MS)).is_err() {
        return Err(error!(OverflowError, "timeout is too large"));
    }
    Ok(Some(timeout).filter(|timeout| timeout.0 >= 0))
}

fn milliseconds(timeout: Option<Time>) -> i32 {
    timeout.map_or(-1, |timeout| Round::Up.divide(timeout.0, NS_PER_MS) as i32)
}

/// Waits without the GIL. After a signal's handlers have run, it waits for what is left of the
/// time, and says `false` if nothing is.
fn wait(
    mut timeout: Option<Time>,
    mut call: impl FnMut(Option<Time>) -> os::Result<()> + Send,
) -> PyResult<bool> {
    let deadline = timeout.map(Time::deadline);
    loop {
        match gil::allow_threads(|| call(timeout)) {
            Err(Errno::EINTR) => check_signals()?,
            outcome => return Ok(outcome.map(|()| true)?),
        }
        timeout = deadline.map(Time::remaining);
        if timeout.is_some_and(|left| left.0 < 0) {
            return Ok(false);
        }
    }
}

/// The items of one argument of `select`, each with its descriptor.
///
/// CPython: Modules/selectmodule.c:144 seq2set
fn descriptors(items: &Object) -> PyResult<Vec<(Object, i32)>> {
    let mut found = Vec::new();
    for item in sequence::fast(items, "arguments 1-3 must be sequences")?.iter() {
        let fd = as_file_descriptor(&item)?;
        if fd as usize >= c::FD_SETSIZE {
            return Err(value_error!("filedescriptor out of range in select()"));
        }
        if found.len() == c::FD_SETSIZE {
            return Err(value_error!("too many file descriptors in select()"));
        }
        found.push((item, fd));
    }
    Ok(found)
}

/// Waits until a file is ready for reading, ready for writing, or in an exceptional condition.
///
/// Each list holds descriptors, or objects with a `fileno` method. The result is three lists of
/// those that are ready, which are all empty if `timeout` seconds pass first.
///
/// CPython: Modules/selectmodule.c:278 select_select_impl
#[clinic(select(rlist, wlist, xlist, timeout=None, /))]
fn select_select(
    rlist: &Object,
    wlist: &Object,
    xlist: &Object,
    timeout: Option<&Object>,
) -> PyResult<Ref<Tuple>> {
    let timeout = parse_timeout(timeout, NS_PER_SECOND, "a float")?;
    if timeout.is_some_and(|timeout| timeout.0 < 0) {
        return Err(value_error!("timeout must be non-negative"));
    }
    let watched = [descriptors(rlist)?, descriptors(wlist)?, descriptors(xlist)?];
    let mut ready = watched.each_ref().map(|list| list.iter().map(|&(_, fd)| Fd(fd)).collect());
    let timeval = |timeout: Time| {
        let microseconds = Round::Up.divide(timeout.0, NS_PER_US);
        os::sys::time::TimeVal::new(microseconds / 1_000_000, microseconds % 1_000_000)
    };
    if !wait(timeout, |left| os::select(&mut ready, left.map(timeval)))? {
        ready = Default::default();
    }
    Ok(Tuple::new(watched.into_iter().zip(ready).map(|(list, ready)| {
        let items = list.into_iter().filter(|&(_, fd)| ready.contains(&Fd(fd)));
        List::new(items.map(|(item, _)| item).collect()).into()
    })))
}

/// CPython: Modules/selectmodule.c:434 pollObject
#[derive(Trace)]
pub struct Poll {
    /// From descriptors to their masks, in the order of registration.
    masks: Ref<Dict>,
    running: Cell<bool>,
}

/// Clinic's `unsigned_short`.
struct PollMask(u16);

impl FromArg<'_> for PollMask {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        arg.to_unsigned("unsigned short").map(Self)
    }
}

/// Starts watching a descriptor, or an object with a `fileno` method, for these events.
///
/// CPython: Modules/selectmodule.c:491 select_poll_register_impl
#[clinic(
    register(self, fd, eventmask=?, /),
    signature = "($self, fd,\n         eventmask=select.POLLIN | select.POLLPRI | select.POLLOUT, /)"
)]
fn poll_register(this: &Poll, fd: Fileno, eventmask: Option<PollMask>) -> PyResult<()> {
    this.masks.set(fd.0, eventmask.map_or((c::POLLIN | c::POLLPRI | c::POLLOUT) as u16, |it| it.0))
}

/// Changes the events for which a registered descriptor is watched.
///
/// CPython: Modules/selectmodule.c:534 select_poll_modify_impl
#[clinic(modify(self, fd, eventmask, /))]
fn poll_modify(this: &Poll, fd: Fileno, eventmask: PollMask) -> PyResult<()> {
    if !this.masks.contains(&fd.0.into())? {
        return Err(Errno::ENOENT.into());
    }
    this.masks.set(fd.0, eventmask.0)
}

/// Stops watching a descriptor.
///
/// CPython: Modules/selectmodule.c:583 select_poll_unregister_impl
#[clinic(unregister(self, fd, /))]
fn poll_unregister(this: &Poll, fd: Fileno) -> PyResult<()> {
    this.masks.del(&fd.0.into())
}

/// Waits for events, for at most `timeout` milliseconds, and lists them as (fd, events) pairs.
///
/// CPython: Modules/selectmodule.c:622 select_poll_poll_impl
#[clinic(poll(self, timeout=None, /))]
fn poll_poll(this: &Poll, timeout: Option<&Object>) -> PyResult<Ref<List>> {
    let timeout = parse_poll_timeout(timeout, NS_PER_MS)?;
    let entry = |(fd, mask): (Object, Object)| {
        Ok(c::pollfd { fd: fd.to_i32()?, events: mask.to_i32()? as i16, revents: 0 })
    };
    let mut watched = this.masks.iter().map(entry).collect::<PyResult<Vec<_>>>()?;
    if this.running.replace(true) {
        return Err(error!(RuntimeError, "concurrent poll() invocation"));
    }
    let outcome = wait(timeout, |left| control::poll(&mut watched, milliseconds(left)));
    this.running.set(false);
    let in_time = outcome?;
    let ready = watched.iter().filter(|entry| in_time && entry.revents != 0);
    Ok(List::new(ready.map(|entry| (entry.fd, entry.revents as u16).into()).collect()))
}

/// CPython: Modules/selectmodule.c:2481 poll_Type_spec
#[builtin_type(Poll)]
pub static POLL_TYPE: BuiltinType = TypeSpec {
    name: "select.poll",
    basicsize: 48,
    flags: HEAPTYPE | DISALLOW_INSTANTIATION,
    methods: [poll_register, poll_modify, poll_unregister, poll_poll],
};

/// Makes an object with which descriptors are registered, and then polled for events.
///
/// CPython: Modules/selectmodule.c:1212 select_poll_impl
#[clinic(poll())]
fn select_poll() -> Ref<Poll> {
    Ref::new(Poll { masks: Dict::new(), running: Cell::new(false) })
}

/// CPython: Modules/selectmodule.c:1282 pyEpoll_Object
#[derive(Trace)]
pub struct Epoll(Cell<Option<Fd>>);

impl Epoll {
    fn fd(&self) -> PyResult<Fd> {
        self.0.get().ok_or_else(|| value_error!("I/O operation on closed epoll object"))
    }

    /// CPython: Modules/selectmodule.c:1469 pyepoll_internal_ctl
    fn control(&self, Fileno(fd): Fileno, change: EpollChange) -> PyResult<()> {
        let epoll = self.fd()?;
        Ok(gil::allow_threads(|| os::epoll_ctl(epoll, fd, change))?)
    }
}

impl Drop for Epoll {
    fn drop(&mut self) {
        epoll_close(self);
    }
}

/// Clinic's `unsigned_int(bitwise=True)`.
struct EpollMask(u32);

impl FromArg<'_> for EpollMask {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        Ok(Self(arg.to_u64_mask()? as u32))
    }
}

/// Both arguments are checked, and then have no effect.
///
/// CPython: Modules/selectmodule.c:1368 select_epoll_impl
#[clinic(epoll(cls, /, sizehint=-1, flags=0), new = EPOLL_TYPE, signature = None)]
fn epoll_new(cls: &Ref<Type>, sizehint: i32, flags: i32) -> PyResult<Ref<Epoll>> {
    if sizehint <= 0 && sizehint != -1 {
        return Err(value_error!("negative sizehint"));
    }
    if flags != 0 && flags != c::EPOLL_CLOEXEC {
        return Err(error!(OSError, "invalid flags"));
    }
    epoll_fromfd(cls, -1)
}

/// Makes an object that owns the descriptor of an existing epoll instance.
///
/// CPython: Modules/selectmodule.c:1460 select_epoll_fromfd_impl
#[clinic(fromfd(cls, fd, /))]
fn epoll_fromfd(cls: &Ref<Type>, fd: i32) -> PyResult<Ref<Epoll>> {
    let fd = match fd {
        -1 => os::epoll_create()?,
        ..0 => return Err(Errno::EBADF.into()),
        _ => Fd(fd),
    };
    Ok(Ref::with_type(cls, Epoll(Cell::new(Some(fd)))))
}

/// Closes the descriptor, after which the object is of no further use.
///
/// CPython: Modules/selectmodule.c:1411 select_epoll_close_impl
#[clinic(close(self))]
fn epoll_close(this: &Epoll) {
    if let Some(fd) = this.0.take() {
        // CPython reports no failure here.
        _ = fd.close();
    }
}

/// Whether the descriptor has been closed.
///
/// CPython: Modules/selectmodule.c:1424 pyepoll_get_closed
#[slot]
fn epoll_closed(this: &Epoll) -> bool {
    this.0.get().is_none()
}

/// Gives the descriptor of the epoll instance.
///
/// CPython: Modules/selectmodule.c:1440 select_epoll_fileno_impl
#[clinic(fileno(self))]
fn epoll_fileno(this: &Epoll) -> PyResult<Fd> {
    this.fd()
}

/// Starts watching a descriptor for these events. It must not be registered already.
///
/// CPython: Modules/selectmodule.c:1520 select_epoll_register_impl
#[clinic(
    register(self, /, fd, eventmask=?),
    signature = "($self, /, fd,\n         eventmask=select.EPOLLIN | select.EPOLLPRI | select.EPOLLOUT)"
)]
fn epoll_register(this: &Epoll, fd: Fileno, eventmask: Option<EpollMask>) -> PyResult<()> {
    let events = eventmask.map_or((c::EPOLLIN | c::EPOLLPRI | c::EPOLLOUT) as u32, |it| it.0);
    this.control(fd, EpollChange::Add(events))
}

/// Changes the events for which a registered descriptor is watched.
///
/// CPython: Modules/selectmodule.c:1539 select_epoll_modify_impl
#[clinic(modify(self, /, fd, eventmask))]
fn epoll_modify(this: &Epoll, fd: Fileno, eventmask: EpollMask) -> PyResult<()> {
    this.control(fd, EpollChange::Modify(eventmask.0))
}

/// Stops watching a descriptor.
///
/// CPython: Modules/selectmodule.c:1556 select_epoll_unregister_impl
#[clinic(unregister(self, /, fd))]
fn epoll_unregister(this: &Epoll, fd: Fileno) -> PyResult<()> {
    this.control(fd, EpollChange::Delete)
}

/// Waits for at most `timeout` seconds, and lists at most `maxevents` (fd, events) pairs.
///
/// CPython: Modules/selectmodule.c:1578 select_epoll_poll_impl
#[clinic(poll(self, /, timeout=None, maxevents=-1))]
fn epoll_poll(this: &Epoll, timeout: Option<&Object>, maxevents: i32) -> PyResult<Ref<List>> {
    let epoll = this.fd()?;
    let timeout = parse_poll_timeout(timeout, NS_PER_SECOND)?;
    let limit = match maxevents {
        -1 => c::FD_SETSIZE as i32 - 1,
        1.. => maxevents,
        _ => return Err(value_error!("maxevents must be greater than 0, got {maxevents}")),
    };
    let mut events = Ok(Vec::new());
    wait(timeout, |left| {
        os::epoll_wait(epoll, limit as usize, milliseconds(left)).map(|ready| events = ready)
    })?;
    Ok(List::new(events?.into_iter().map(Object::from).collect()))
}

/// CPython: Modules/selectmodule.c:1694 select_epoll___enter___impl
#[clinic(__enter__(self))]
fn epoll_enter(this: &Ref<Epoll>) -> PyResult<Ref<Epoll>> {
    this.fd().map(|_| this.clone())
}

/// CPython: Modules/selectmodule.c:1714 select_epoll___exit___impl
#[clinic(__exit__(self, exc_type=None, exc_value=None, exc_tb=None, /))]
fn epoll_exit(
    this: &Object,
    _: Option<&Object>,
    _: Option<&Object>,
    _: Option<&Object>,
) -> PyResult<Object> {
    this.call_method(id!(close), &[])
}

/// select.epoll(sizehint=-1, flags=0)
///
/// A set of watched descriptors that the kernel keeps, so that a wait costs little however many
/// there are.
///
/// CPython: Modules/selectmodule.c:2529 pyEpoll_Type_spec
#[builtin_type(Epoll)]
pub static EPOLL_TYPE: BuiltinType = TypeSpec {
    name: "select.epoll",
    basicsize: 24,
    flags: HEAPTYPE,
    tp_getattro: generic_get_attr,
    tp_new: epoll_new,
    methods: [
        epoll_fromfd,
        epoll_close,
        epoll_fileno,
        epoll_modify,
        epoll_register,
        epoll_unregister,
        epoll_poll,
        epoll_enter,
        epoll_exit,
    ],
    getset: [("closed", epoll_closed)],
};

/// CPython: Modules/selectmodule.c:2630 _select_exec
fn select_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("error", &exc::OSError)?;
    os::add_constants(
        module,
        named_constants! {
            PIPE_BUF POLLIN POLLPRI POLLOUT POLLERR POLLHUP POLLNVAL POLLRDNORM POLLRDBAND
            POLLWRNORM POLLWRBAND POLLRDHUP EPOLLIN EPOLLOUT EPOLLPRI EPOLLERR EPOLLHUP EPOLLRDHUP
            EPOLLONESHOT EPOLLRDNORM EPOLLRDBAND EPOLLWRNORM EPOLLWRBAND EPOLLMSG EPOLLWAKEUP
            EPOLL_CLOEXEC
        },
    )?;
    module.add("POLLMSG", c::EPOLLMSG)?;
    module.add("EPOLLET", c::EPOLLET as u32)
}

/// Waits for input or output to become possible on any of several files.
///
/// CPython: Modules/selectmodule.c:101 selectmodule
#[builtin_module]
pub static SELECT_MODULE: ModuleDef = ModuleDef {
    name: "select",
    hidden_types: [POLL_TYPE],
    methods: [select_select, select_poll],
    types: [EPOLL_TYPE],
    exec: select_exec,
};
