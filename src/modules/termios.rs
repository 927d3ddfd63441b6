//! `termios`: the settings of terminals.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::named_constants;
use pyspec_runtime::os::raw::control;
use pyspec_runtime::os::sys::termios;
use pyspec_runtime::os::{self, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::{ModuleException, check_signals};

use crate::posixmodule::Fileno;

static ERROR: ModuleException = ModuleException::new("termios.error", &exc::Exception);

/// Makes a call without the GIL. A failure, even an interruption, is a `termios.error`.
fn call<T: Send>(call: impl FnOnce() -> os::Result<T> + Send) -> PyResult<T> {
    gil::allow_threads(call).or_else(|errno| {
        if errno == os::Errno::EINTR {
            check_signals()?;
        }
        let details = PyErr::from(errno).into_value().as_object().get_attr(id!(args))?;
        Err(PyErr::set_object(ERROR.class()?.as_object(), Some(&details)))
    })
}

/// Gives a terminal's settings as [iflag, oflag, cflag, lflag, ispeed, ospeed, cc].
///
/// `cc` lists the special characters as bytes. Outside canonical mode, those at VMIN and VTIME
/// are ints.
///
/// CPython: Modules/termios.c:98 termios_tcgetattr_impl
#[clinic(tcgetattr(fd, /))]
fn termios_tcgetattr(Fileno(fd): Fileno) -> PyResult<Ref<List>> {
    let (mode, [input, output]) = call(|| control::tcgetattr(fd))?;
    let special = mode.c_cc.iter().enumerate().map(|(index, &byte)| match index {
        c::VMIN | c::VTIME if mode.c_lflag & c::ICANON == 0 => byte.into(),
        _ => Bytes::new(&[byte]).into(),
    });
    let numbers = [mode.c_iflag, mode.c_oflag, mode.c_cflag, mode.c_lflag, input, output];
    let special = List::new(special.collect()).into();
    Ok(List::new(numbers.into_iter().map(Object::from).chain([special]).collect()))
}

fn list_of(length: usize, object: &Object) -> Option<Vec<Object>> {
    object.downcast::<List>().filter(|list| list.len() == length).map(|list| list.to_vec())
}

fn special_character(item: &Object) -> PyResult<u8> {
    match item.downcast::<Bytes>().map(|bytes| &bytes[..]) {
        Some(&[byte]) => Ok(byte),
        _ if item.is_instance::<Int>() => Ok(item.to_i64()? as u8),
        _ => Err(type_error!(
            "tcsetattr: elements of attributes must be bytes objects of length 1 or integers"
        )),
    }
}

/// Gives a terminal the settings in a list like that from `tcgetattr`.
///
/// `when` is TCSANOW, TCSADRAIN to let output finish first, or TCSAFLUSH to drop input as well.
///
/// CPython: Modules/termios.c:200 termios_tcsetattr_impl
#[clinic(tcsetattr(fd, when, attributes, /))]
fn termios_tcsetattr(Fileno(fd): Fileno, when: i32, attributes: &Object) -> PyResult<()> {
    let items = list_of(7, attributes)
        .ok_or_else(|| type_error!("tcsetattr, arg 3: must be 7 element list"))?;
    let (mut mode, [mut input, mut output]) = call(|| control::tcgetattr(fd))?;
    let c::termios { c_iflag, c_oflag, c_cflag, c_lflag, c_cc, .. } = &mut mode;
    for (field, item) in
        [c_iflag, c_oflag, c_cflag, c_lflag, &mut input, &mut output].into_iter().zip(&items)
    {
        *field = item.to_i64()? as u32;
    }
    let special = list_of(c::NCCS, &items[6])
        .ok_or_else(|| type_error!("tcsetattr: attributes[6] must be {} element list", c::NCCS))?;
    for (place, item) in c_cc.iter_mut().zip(&special) {
        *place = special_character(item)?;
    }
    call(|| control::tcsetattr(fd, when, mode, [input, output]))
}

/// Sends a break, which a `duration` of 0 makes last from a quarter to half a second.
///
/// CPython: Modules/termios.c:297 termios_tcsendbreak_impl
#[clinic(tcsendbreak(fd, duration, /))]
fn termios_tcsendbreak(Fileno(fd): Fileno, duration: i32) -> PyResult<()> {
    call(|| termios::tcsendbreak(fd, duration))
}

/// Waits until all output has been sent.
///
/// CPython: Modules/termios.c:324 termios_tcdrain_impl
#[clinic(tcdrain(fd, /))]
fn termios_tcdrain(Fileno(fd): Fileno) -> PyResult<()> {
    call(|| termios::tcdrain(fd))
}

/// Drops waiting input (TCIFLUSH), output (TCOFLUSH) or both (TCIOFLUSH).
///
/// CPython: Modules/termios.c:356 termios_tcflush_impl
#[clinic(tcflush(fd, queue, /))]
fn termios_tcflush(Fileno(fd): Fileno, queue: i32) -> PyResult<()> {
    call(|| control::tcflush(fd, queue))
}

/// Stops or restarts output (TCOOFF, TCOON) or input (TCIOFF, TCION).
///
/// CPython: Modules/termios.c:388 termios_tcflow_impl
#[clinic(tcflow(fd, action, /))]
fn termios_tcflow(Fileno(fd): Fileno, action: i32) -> PyResult<()> {
    call(|| control::tcflow(fd, action))
}

/// Gives a terminal's size as (rows, columns).
///
/// CPython: Modules/termios.c:417 termios_tcgetwinsize_impl
#[clinic(tcgetwinsize(fd, /))]
fn termios_tcgetwinsize(Fileno(fd): Fileno) -> PyResult<(u16, u16)> {
    call(|| os::window_size(fd)).map(|size| (size.ws_row, size.ws_col))
}

/// Sets a terminal's size from (rows, columns).
///
/// CPython: Modules/termios.c:491 termios_tcsetwinsize_impl
#[clinic(tcsetwinsize(fd, winsize, /))]
fn termios_tcsetwinsize(Fileno(fd): Fileno, winsize: &Object) -> PyResult<()> {
    if !sequence::check(winsize) || !matches!(sequence::size(winsize), Ok(2)) {
        return Err(type_error!("tcsetwinsize, arg 2: must be a two-item sequence"));
    }
    let item = |index| sequence::get_item(winsize, index)?.to_i64().map(u16::try_from);
    let (rows, columns) = (item(0)?, item(1)?);
    let old = call(|| os::window_size(fd))?;
    let (Ok(ws_row), Ok(ws_col)) = (rows, columns) else {
        return Err(error!(OverflowError, "winsize value(s) out of range."));
    };
    call(|| os::set_window_size(fd, os::Winsize { ws_row, ws_col, ..old }))
}

/// The constants that the `libc` crate lacks.
#[rustfmt::skip]
const LINUX_CONSTANTS: &[(&str, i64)] = &[
    ("VSWTCH", 7), ("CDSUSP", 25), ("CEOF", 4), ("CEOL", 0), ("CEOT", 4), ("CERASE", 127),
    ("CFLUSH", 15), ("CINTR", 3), ("CKILL", 21), ("CLNEXT", 22), ("CQUIT", 28), ("CRPRNT", 18),
    ("CSTART", 17), ("CSTOP", 19), ("CSUSP", 26), ("CWERASE", 23), ("IOCSIZE_MASK", 0x3fff0000),
    ("IOCSIZE_SHIFT", 16), ("NCC", 8), ("N_MOUSE", 2), ("N_PPP", 3), ("N_SLIP", 1), ("N_STRIP", 4),
    ("N_TTY", 0), ("TIOCPKT_DATA", 0), ("TIOCPKT_DOSTOP", 32), ("TIOCPKT_FLUSHREAD", 1),
    ("TIOCPKT_FLUSHWRITE", 2), ("TIOCPKT_NOSTOP", 16), ("TIOCPKT_START", 8), ("TIOCPKT_STOP", 4),
    ("TIOCSER_TEMT", 1),
];

/// CPython: Modules/termios.c:1346 termios_exec
fn termios_exec(module: &Ref<Module>) -> PyResult<()> {
    ERROR.add_to(module)?;
    os::add_constants(
        module,
        named_constants! {
            B0 B50 B75 B110 B134 B150 B200 B300 B600 B1200 B1800 B2400 B4800 B9600 B19200 B38400
            B57600 B115200 B230400 B460800 B500000 B576000 B921600 B1000000 B1152000 B1500000
            B2000000 B2500000 B3000000 B3500000 B4000000 CBAUDEX TCSANOW TCSADRAIN TCSAFLUSH
            TCIFLUSH TCOFLUSH TCIOFLUSH TCOOFF TCOON TCIOFF TCION IGNBRK BRKINT IGNPAR PARMRK INPCK
            ISTRIP INLCR IGNCR ICRNL IUCLC IXON IXANY IXOFF IMAXBEL IUTF8 OPOST OLCUC ONLCR OCRNL
            ONOCR ONLRET OFILL OFDEL NLDLY CRDLY TABDLY BSDLY VTDLY FFDLY NL0 NL1 CR0 CR1 CR2 CR3
            TAB0 TAB1 TAB2 TAB3 XTABS BS0 BS1 VT0 VT1 FF0 FF1 CSIZE CSTOPB CREAD PARENB PARODD HUPCL
            CLOCAL CIBAUD CRTSCTS CS5 CS6 CS7 CS8 ISIG ICANON XCASE ECHO ECHOE ECHOK ECHONL ECHOCTL
            ECHOPRT ECHOKE FLUSHO NOFLSH TOSTOP PENDIN IEXTEN EXTPROC VINTR VQUIT VERASE VKILL VEOF
            VTIME VMIN VSWTC VSTART VSTOP VSUSP VEOL VREPRINT VDISCARD VWERASE VLNEXT VEOL2 CBAUD
            EXTA EXTB FIOASYNC FIOCLEX FIONBIO FIONCLEX FIONREAD NCCS TCFLSH TCGETA TCGETS TCSBRK
            TCSBRKP TCSETA TCSETAF TCSETAW TCSETS TCSETSF TCSETSW TCXONC TIOCCONS TIOCEXCL TIOCGETD
            TIOCGICOUNT TIOCGLCKTRMIOS TIOCGPGRP TIOCGSERIAL TIOCGSOFTCAR TIOCGWINSZ TIOCINQ
            TIOCLINUX TIOCMBIC TIOCMBIS TIOCMGET TIOCMIWAIT TIOCMSET TIOCM_CAR TIOCM_CD TIOCM_CTS
            TIOCM_DSR TIOCM_DTR TIOCM_LE TIOCM_RI TIOCM_RNG TIOCM_RTS TIOCM_SR TIOCM_ST TIOCNOTTY
            TIOCNXCL TIOCOUTQ TIOCPKT TIOCSCTTY TIOCSERCONFIG TIOCSERGETLSR TIOCSERGETMULTI
            TIOCSERGSTRUCT TIOCSERGWILD TIOCSERSETMULTI TIOCSERSWILD TIOCSETD TIOCSLCKTRMIOS
            TIOCSPGRP TIOCSSERIAL TIOCSSOFTCAR TIOCSTI TIOCSWINSZ _POSIX_VDISABLE
        },
    )?;
    os::add_constants(module, LINUX_CONSTANTS)
}

/// Reads and changes the settings of terminals. Each function takes a descriptor, or an object
/// with a `fileno` method.
///
/// CPython: Modules/termios.c:79 termiosmodule
#[builtin_module]
pub static TERMIOS_MODULE: ModuleDef = ModuleDef {
    name: "termios",
    methods: [
        termios_tcgetattr,
        termios_tcsetattr,
        termios_tcsendbreak,
        termios_tcdrain,
        termios_tcflush,
        termios_tcflow,
        termios_tcgetwinsize,
        termios_tcsetwinsize,
    ],
    exec: termios_exec,
};
