//! Byte order, the text of IP addresses, and the sizes of control messages.

use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::c;
use pyspec_runtime::os::raw::network;
use pyspec_runtime::prelude::*;

use super::address::{c_string, ip_text};

pub(super) const CONTROL_HEADER_SIZE: usize = size_of::<c::cmsghdr>();

/// The room that a control message takes, with its header and its padding.
pub(super) fn control_space(data_size: usize) -> usize {
    CONTROL_HEADER_SIZE + data_size.next_multiple_of(align_of::<c::cmsghdr>())
}

/// Converts a 16-bit number from the network's byte order to this machine's.
///
/// CPython: Modules/socketmodule.c:6634 _socket_ntohs_impl
#[clinic(ntohs(integer, /))]
pub(super) fn socket_ntohs(integer: &Object) -> PyResult<u16> {
    integer.to_unsigned("uint16_t").map(u16::from_be)
}

/// Converts a 32-bit number from the network's byte order to this machine's.
///
/// CPython: Modules/socketmodule.c:6650 _socket_ntohl_impl
#[clinic(ntohl(integer, /))]
pub(super) fn socket_ntohl(integer: &Object) -> PyResult<u32> {
    integer.to_unsigned("uint32_t").map(u32::from_be)
}

/// Converts a 16-bit number from this machine's byte order to the network's.
///
/// CPython: Modules/socketmodule.c:6666 _socket_htons_impl
#[clinic(htons(integer, /))]
pub(super) fn socket_htons(integer: &Object) -> PyResult<u16> {
    integer.to_unsigned("uint16_t").map(u16::to_be)
}

/// Converts a 32-bit number from this machine's byte order to the network's.
///
/// CPython: Modules/socketmodule.c:6682 _socket_htonl_impl
#[clinic(htonl(integer, /))]
pub(super) fn socket_htonl(integer: &Object) -> PyResult<u32> {
    integer.to_unsigned("uint32_t").map(u32::to_be)
}

/// Returns the four bytes of an IPv4 address. Short forms such as "127.1" are accepted.
///
/// CPython: Modules/socketmodule.c:6699 _socket_inet_aton_impl
#[clinic(inet_aton(ip_addr, /))]
pub(super) fn socket_inet_aton(ip_addr: &str) -> PyResult<Ref<Bytes>> {
    match network::parse_ipv4_leniently(&c_string(ip_addr.as_bytes())) {
        Some(packed) => Bytes::try_new(&packed),
        None => Err(error!(OSError, "illegal IP address string passed to inet_aton")),
    }
}

/// Returns the dotted form of the four bytes of an IPv4 address.
///
/// CPython: Modules/socketmodule.c:6772 _socket_inet_ntoa_impl
#[clinic(inet_ntoa(packed_ip, /))]
pub(super) fn socket_inet_ntoa(packed_ip: Buffer) -> PyResult<Ref<Str>> {
    if packed_ip.len() != 4 {
        return Err(error!(OSError, "packed IP wrong length for inet_ntoa"));
    }
    ip_text(&packed_ip.to_vec()?)
}

/// inet_pton(af, ip) -> packed IP address string
///
/// Returns the bytes of an IPv4 or IPv6 address.
///
/// CPython: Modules/socketmodule.c:6803 socket_inet_pton
#[clinic(inet_pton(family, text, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_inet_pton(family: i32, text: &str) -> PyResult<Ref<Bytes>> {
    match network::parse_ip(family, &c_string(text.as_bytes()))? {
        Some(packed) => Bytes::try_new(&packed),
        None => Err(error!(OSError, "illegal IP address string passed to inet_pton")),
    }
}

/// inet_ntop(af, packed_ip) -> string formatted IP address
///
/// Returns the text of an IPv4 or IPv6 address.
///
/// CPython: Modules/socketmodule.c:6853 socket_inet_ntop
#[clinic(inet_ntop(family, packed, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_inet_ntop(family: i32, packed: Buffer) -> PyResult<Ref<Str>> {
    match (family, packed.len()) {
        (c::AF_INET, 4) | (c::AF_INET6, 16) => ip_text(&packed.to_vec()?),
        (c::AF_INET | c::AF_INET6, _) => {
            Err(value_error!("invalid length of packed IP address string"))
        }
        _ => Err(value_error!("unknown address family {family}")),
    }
}

/// Applies `size_for` to a length, as long as the result fits a `socklen_t`.
fn checked_size(function: &str, length: isize, size_for: fn(usize) -> usize) -> PyResult<i32> {
    let size = usize::try_from(length).ok().and_then(|length| size_for(length).try_into().ok());
    size.ok_or_else(|| error!(OverflowError, "{function}() argument out of range"))
}

/// CMSG_LEN(length) -> control message length
///
/// Returns the size of a control message with that much data, less the padding after it.
///
/// CPython: Modules/socketmodule.c:7344 socket_CMSG_LEN
#[clinic(CMSG_LEN(length, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_cmsg_len(length: isize) -> PyResult<i32> {
    checked_size("CMSG_LEN", length, |length| CONTROL_HEADER_SIZE + length)
}

/// CMSG_SPACE(length) -> buffer size
///
/// Returns the room that `recvmsg` needs for a control message with that much data.
///
/// CPython: Modules/socketmodule.c:7374 socket_CMSG_SPACE
#[clinic(CMSG_SPACE(length, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_cmsg_space(length: isize) -> PyResult<i32> {
    checked_size("CMSG_SPACE", length, control_space)
}
