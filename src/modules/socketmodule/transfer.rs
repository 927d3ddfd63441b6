//! Sending and receiving.
//!
//! Other threads may use a mutable buffer while this one waits, so data passes through a copy.

use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags, WritableBuffer};
use pyspec_runtime::objects::stringlib::vec_with_capacity;
use pyspec_runtime::os::c;
use pyspec_runtime::os::raw::network::{self, Received};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::check_signals;
use pyspec_runtime::python::sysmodule::audit;

use super::address::{Address, check_family};
use super::numbers::{CONTROL_HEADER_SIZE, control_space};
use super::socket::{Readiness, Socket, audited_address};

/// More than the kernel takes from a stream socket that does not block, so no more is copied.
const MAX_PARTIAL_SEND: usize = 16 << 20;

struct Message {
    data: Vec<u8>,
    control: Vec<u8>,
    details: Received,
}

impl Message {
    fn bytes(&self) -> Ref<Bytes> {
        Bytes::new(&self.data)
    }

    /// Fills the buffers in turn, and returns the length of the message.
    fn scatter<'a>(&self, buffers: impl IntoIterator<Item = &'a Buffer>) -> usize {
        let mut rest = &self.data[..];
        for buffer in buffers {
            let part;
            (part, rest) = rest.split_at(rest.len().min(buffer.len()));
            buffer.write()[..part.len()].copy_from_slice(part);
        }
        self.details.length
    }

    fn sender(self) -> PyResult<Object> {
        Address(self.details.address).to_object()
    }

    /// The level, type and data of each control message.
    ///
    /// CPython: Modules/socketmodule.c:3010 get_cmsg_data_len
    fn ancillary_data(&self) -> Ref<List> {
        let items = List::new(Vec::new());
        let mut rest = &self.control[..];
        while let Some((length, after)) = rest.split_first_chunk()
            && let Some((level, after)) = after.split_first_chunk()
            && let Some((kind, after)) = after.split_first_chunk()
            && let Some(size) = usize::from_ne_bytes(*length).checked_sub(CONTROL_HEADER_SIZE)
            && let Some(data) = after.get(..size)
        {
            let [level, kind] = [level, kind].map(|&number| i32::from_ne_bytes(number));
            items.append((level, kind, Bytes::new(data)).into());
            rest = rest.get(control_space(size)..).unwrap_or_default();
        }
        items
    }

    /// The result of `recvmsg` or `recvmsg_into`, which differ in its first item.
    fn into_tuple(self, first: Object) -> PyResult<Object> {
        Ok((first, self.ancillary_data(), self.details.flags, self.sender()?).into())
    }
}

impl Socket {
    fn receive(&self, size: usize, control_size: usize, flags: i32) -> PyResult<Message> {
        let (mut data, mut control) = (vec_with_capacity(size)?, vec_with_capacity(control_size)?);
        let details = self.call(Readiness::Readable, |fd| {
            network::receive(fd, (&mut data, size), (&mut control, control_size), flags)
        })?;
        Ok(Message { data, control, details })
    }

    /// CPython: Modules/socketmodule.c:4113 sock_recvfrom_guts
    fn receive_from(&self, size: usize, flags: i32) -> PyResult<Message> {
        check_family(self.family.get())?;
        self.receive(size, 0, flags)
    }

    /// CPython: Modules/socketmodule.c:4287 sock_recvmsg_guts
    fn receive_message(&self, size: usize, control_size: isize, flags: i32) -> PyResult<Message> {
        check_family(self.family.get())?;
        if !(0..=i32::MAX as isize).contains(&control_size) {
            return Err(value_error!("invalid ancillary data buffer length"));
        }
        self.receive(size, control_size as usize, flags)
    }

    fn send(&self, data: &[u8], control: &[u8], address: &[u8], flags: i32) -> PyResult<usize> {
        self.call(Readiness::Writable, |fd| network::send(fd, data, control, address, flags))
    }
}

fn buffer_size(size: isize, method: &str) -> PyResult<usize> {
    usize::try_from(size).map_err(|_| value_error!("negative buffersize in {method}"))
}

/// How much of a buffer to fill. Zero stands for all of it.
fn size_within(buffer: &Buffer, nbytes: isize, method: &str, too_large: &str) -> PyResult<usize> {
    match buffer_size(nbytes, method)? {
        0 => Ok(buffer.len()),
        size if size > buffer.len() => Err(value_error!("{too_large}")),
        size => Ok(size),
    }
}

/// recv(buffersize[, flags]) -> data
///
/// Returns at most that many bytes, and waits only for the first. An empty result means that the
/// peer has closed the connection.
///
/// CPython: Modules/socketmodule.c:3902 sock_recv
#[clinic(recv(self, size, flags=0, /), varargs, parse_tuple, signature = None)]
pub(super) fn sock_recv(this: &Socket, size: isize, flags: i32) -> PyResult<Ref<Bytes>> {
    match buffer_size(size, "recv")? {
        0 => Bytes::try_new(&[]),
        size => Ok(this.receive(size, 0, flags)?.bytes()),
    }
}

/// recv_into(buffer, [nbytes[, flags]]) -> nbytes_read
///
/// As `recv`, but stores the data at the start of a buffer.
///
/// CPython: Modules/socketmodule.c:4012 sock_recv_into
#[clinic(recv_into(self, buffer, nbytes=0, flags=0), varargs, parse_tuple, signature = None)]
pub(super) fn sock_recv_into(
    this: &Socket,
    buffer: WritableBuffer,
    nbytes: isize,
    flags: i32,
) -> PyResult<usize> {
    match size_within(&buffer, nbytes, "recv_into", "buffer too small for requested bytes")? {
        0 => Ok(0),
        size => Ok(this.receive(size, 0, flags)?.scatter([&*buffer])),
    }
}

/// recvfrom(buffersize[, flags]) -> (data, address info)
///
/// As `recv`, but also says who sent the data.
///
/// CPython: Modules/socketmodule.c:4071 sock_recvfrom
#[clinic(recvfrom(self, size, flags=0, /), varargs, parse_tuple, signature = None)]
pub(super) fn sock_recvfrom(
    this: &Socket,
    size: isize,
    flags: i32,
) -> PyResult<(Ref<Bytes>, Object)> {
    let message = this.receive_from(buffer_size(size, "recvfrom")?, flags)?;
    Ok((message.bytes(), message.sender()?))
}

/// recvfrom_into(buffer[, nbytes[, flags]]) -> (nbytes, address info)
///
/// As `recv_into`, but also says who sent the data.
///
/// CPython: Modules/socketmodule.c:4203 sock_recvfrom_into
#[clinic(recvfrom_into(self, buffer, nbytes=0, flags=0), varargs, parse_tuple, signature = None)]
pub(super) fn sock_recvfrom_into(
    this: &Socket,
    buffer: WritableBuffer,
    nbytes: isize,
    flags: i32,
) -> PyResult<(usize, Object)> {
    let too_large = "nbytes is greater than the length of the buffer";
    let message =
        this.receive_from(size_within(&buffer, nbytes, "recvfrom_into", too_large)?, flags)?;
    Ok((message.scatter([&*buffer]), message.sender()?))
}

/// recvmsg(bufsize[, ancbufsize[, flags]]) -> (data, ancdata, msg_flags, address)
///
/// Receives data together with control messages, each a tuple of level, type and bytes.
/// `CMSG_SPACE` tells how much room one needs.
///
/// CPython: Modules/socketmodule.c:4261 sock_recvmsg
#[clinic(recvmsg(self, size, control_size=0, flags=0, /), varargs, parse_tuple, signature = None)]
pub(super) fn sock_recvmsg(
    this: &Socket,
    size: isize,
    control_size: isize,
    flags: i32,
) -> PyResult<Object> {
    let size =
        usize::try_from(size).map_err(|_| value_error!("negative buffer size in recvmsg()"))?;
    let message = this.receive_message(size, control_size, flags)?;
    let data = message.bytes();
    message.into_tuple(data.into())
}

/// The items of an argument that must be iterable.
fn items_of(iterable: &Object, method: &str, position: usize) -> PyResult<Ref<Tuple>> {
    let error = |_| type_error!("{method}() argument {position} must be an iterable");
    sequence::tuple(iterable).map_err(error)
}

/// recvmsg_into(buffers[, ancbufsize[, flags]]) -> (nbytes, ancdata, msg_flags, address)
///
/// As `recvmsg`, but fills one buffer after another with the data.
///
/// CPython: Modules/socketmodule.c:4501 sock_recvmsg_into
#[clinic(recvmsg_into(self, buffers, control_size=0, flags=0, /), varargs, parse_tuple, signature = None)]
pub(super) fn sock_recvmsg_into(
    this: &Socket,
    buffers: &Object,
    control_size: isize,
    flags: i32,
) -> PyResult<Object> {
    let items = items_of(buffers, "recvmsg_into", 1)?;
    let buffers = items.iter().map(|item| item.get_buffer(BufferFlags::WRITABLE));
    let buffers = buffers.collect::<PyResult<Vec<_>>>().map_err(|_| {
        type_error!(
            "recvmsg_into() argument 1 must be an iterable of single-segment read-write buffers"
        )
    })?;
    let message =
        this.receive_message(buffers.iter().map(Buffer::len).sum(), control_size, flags)?;
    let length = message.scatter(&buffers);
    message.into_tuple(length.into())
}

/// send(data[, flags]) -> count
///
/// Sends data to the peer, and returns how many of its bytes went.
///
/// CPython: Modules/socketmodule.c:4591 sock_send
#[clinic(send(self, data, flags=0, /), varargs, parse_tuple, signature = None)]
pub(super) fn sock_send(this: &Socket, data: Buffer, flags: i32) -> PyResult<usize> {
    let may_be_partial = this.kind.get() == c::SOCK_STREAM && this.timeout.get().is_some();
    let data = if may_be_partial && data.len() > MAX_PARTIAL_SEND {
        Bytes::new(&data.read()[..MAX_PARTIAL_SEND])
    } else {
        data.to_bytes()?
    };
    this.send(&data, &[], &[], flags)
}

/// sendall(data[, flags])
///
/// Calls `send` until all the data has gone. The timeout is for the whole of that.
///
/// CPython: Modules/socketmodule.c:4654 sock_sendall
#[clinic(sendall(self, data, flags=0, /), varargs, parse_tuple, signature = None)]
pub(super) fn sock_sendall(this: &Socket, data: Buffer, flags: i32) -> PyResult<()> {
    let (data, deadline) = (data.to_bytes()?, this.deadline());
    let mut rest = &data[..];
    loop {
        let send = |fd| network::send(fd, rest, &[], &[], flags);
        rest = &rest[this.call_until(Readiness::Writable, deadline, send)??..];
        // A signal makes a send stop short, and not fail.
        check_signals()?;
        if rest.is_empty() {
            return Ok(());
        }
    }
}

/// sendto(data[, flags], address) -> count
///
/// As `send`, but to the address that is given.
///
/// CPython: Modules/socketmodule.c:4732 sock_sendto
#[clinic(sendto(self, ..), varargs, signature = None)]
pub(super) fn sock_sendto(this: &Ref<Socket>, args: &[Object]) -> PyResult<usize> {
    let (data, flags, address) = match args {
        [data, address] => (data, None, address),
        [data, flags, address] => (data, Some(flags), address),
        _ => return Err(type_error!("sendto() takes 2 or 3 arguments ({} given)", args.len())),
    };
    let data = data.get_buffer(BufferFlags::SIMPLE)?;
    let flags = flags.map_or(Ok(0), Object::to_i32)?;
    let address = audited_address(this, address, "sendto", "socket.sendto")?;
    this.send(&data.to_bytes()?, &[], &address, flags)
}

/// sendmsg(buffers[, ancdata[, flags[, address]]]) -> count
///
/// Sends the contents of several buffers as one message, together with control messages, each a
/// tuple of level, type and bytes.
///
/// CPython: Modules/socketmodule.c:4833 sock_sendmsg
#[clinic(sendmsg(self, buffers, ancdata=?, flags=0, address=None, /), varargs, parse_tuple, signature = None)]
pub(super) fn sock_sendmsg(
    this: &Ref<Socket>,
    buffers: &Object,
    ancdata: Option<&Object>,
    flags: i32,
    address: Option<&Object>,
) -> PyResult<usize> {
    let address = match address {
        Some(address) => audited_address(this, address, "sendmsg", "socket.sendmsg")?,
        None => audit("socket.sendmsg", || (this, ())).map(|()| Vec::new())?,
    };

    // CPython: Modules/socketmodule.c:4840 sock_sendmsg_iovec
    let mut data = Vec::new();
    for part in items_of(buffers, "sendmsg", 1)?.iter() {
        let part = part.get_buffer(BufferFlags::SIMPLE)?;
        data.try_reserve(part.len())?;
        data.extend_from_slice(&part.read());
    }
    let mut control = Vec::new();
    if let Some(ancdata) = ancdata {
        for item in items_of(ancdata, "sendmsg", 2)?.iter() {
            append_control_message(&mut control, item)?;
        }
    }
    this.send(&data, &control, &address, flags)
}

fn append_control_message(control: &mut Vec<u8>, item: &Object) -> PyResult<()> {
    const WHAT: &str = "[sendmsg() ancillary data items]() argument must be";

    if !sequence::check(item) || item.is_instance::<Str>() || item.is_instance::<Bytes>() {
        let found = if item.is_none() { "None".into() } else { item.type_name() };
        return Err(type_error!("{WHAT} 3-item tuple, not {found:.50}"));
    }
    let fields = sequence::tuple(item)?;
    let [level, kind, data] = &fields[..] else {
        let shape = if item.is_instance::<Tuple>() { "tuple" } else { "sequence" };
        return Err(type_error!("{WHAT} {shape} of length 3, not {}", fields.len()));
    };
    let (level, kind) = (level.to_i32()?, kind.to_i32()?);
    let data = data.get_buffer(BufferFlags::SIMPLE)?;

    let space = control_space(data.len());
    let end = control.len() + space;
    if space > i32::MAX as usize {
        return Err(error!(OSError, "ancillary data item too large"));
    } else if end > i32::MAX as usize {
        return Err(error!(OSError, "too much ancillary data"));
    }
    control.extend((CONTROL_HEADER_SIZE + data.len()).to_ne_bytes());
    control.extend([level, kind].map(i32::to_ne_bytes).as_flattened());
    control.extend_from_slice(&data.read());
    control.resize(end, 0);
    Ok(())
}
