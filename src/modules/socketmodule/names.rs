//! The names of hosts, services, protocols and network interfaces.

use std::ffi::{CString, OsStr};
use std::os::unix::ffi::OsStrExt;

use pyspec_runtime::objects::unicodeobject::codecs::{decode_utf8, fs_converter};
use pyspec_runtime::os::Errno;
use pyspec_runtime::os::net::if_;
use pyspec_runtime::os::raw::network::{self, AddressInfo, HostKey};
use pyspec_runtime::os::{c, unistd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils::decode_os;
use pyspec_runtime::python::sysmodule::audit;

use super::address::{
    Address, MAX_FLOWINFO, byte_string, c_string, ip_text, look_up, with_length, words,
};

/// The format unit `et` with the `idna` codec. The argument is kept for audit hooks.
pub(super) struct HostName<'a> {
    given: &'a Object,
    encoded: CString,
}

impl<'a> FromArg<'a> for HostName<'a> {
    fn from_arg(given: &'a Object, name: ArgName) -> PyResult<Self> {
        let bytes = match given.downcast::<Str>() {
            Some(text) => text.encode(Some("idna"), None)?.to_vec(),
            None => byte_string(given)?
                .ok_or_else(|| name.bad_argument("str, bytes or bytearray", given))?,
        };
        let has_null = |_| name.bad_argument("encoded string without null bytes", given);
        Ok(Self { given, encoded: CString::new(bytes).map_err(has_null)? })
    }
}

impl HostName<'_> {
    fn resolve(&self, event: &str, family: i32) -> PyResult<Address> {
        audit(event, || (self.given,))?;
        Address::of_host(&self.encoded, family)
    }
}

fn text(name: &[u8]) -> PyResult<Ref<Str>> {
    decode_utf8(name, None)
}

fn c_text(text: &str) -> CString {
    c_string(text.as_bytes())
}

fn list_of<T: Into<Object>>(items: impl Iterator<Item = PyResult<T>>) -> PyResult<Ref<List>> {
    Ok(List::new(items.map(|item| item.map(Into::into)).collect::<PyResult<_>>()?))
}

/// CPython: Modules/socketmodule.c:6023 gethost_common
fn host_entry(key: HostKey<'_>) -> PyResult<Object> {
    let host = look_up(|| network::host_entry(key))?;
    let aliases = list_of(host.aliases.iter().map(|alias| text(alias)))?;
    let addresses = list_of(host.packed_addresses.iter().map(|packed| ip_text(packed)))?;
    Ok((text(&host.name)?, aliases, addresses).into())
}

/// gethostbyname(host) -> address
///
/// Returns one IPv4 address of a host, as text.
///
/// CPython: Modules/socketmodule.c:5976 socket_gethostbyname
#[clinic(gethostbyname(host, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_gethostbyname(host: HostName<'_>) -> PyResult<Ref<Str>> {
    ip_text(&host.resolve("socket.gethostbyname", c::AF_INET)?.packed_ip())
}

/// gethostbyname_ex(host) -> (name, aliaslist, addresslist)
///
/// Returns the main name of a host, its other names, and its IPv4 addresses.
///
/// CPython: Modules/socketmodule.c:6168 socket_gethostbyname_ex
#[clinic(gethostbyname_ex(host, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_gethostbyname_ex(host: HostName<'_>) -> PyResult<Object> {
    host.resolve("socket.gethostbyname", c::AF_INET)?;
    host_entry(HostKey::Name(&host.encoded))
}

/// gethostbyaddr(host) -> (name, aliaslist, addresslist)
///
/// Returns the names and addresses that a reverse lookup of a host's address finds.
///
/// CPython: Modules/socketmodule.c:6247 socket_gethostbyaddr
#[clinic(gethostbyaddr(host, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_gethostbyaddr(host: HostName<'_>) -> PyResult<Object> {
    let address = host.resolve("socket.gethostbyaddr", c::AF_UNSPEC)?;
    host_entry(HostKey::Address { family: address.family(), packed: &address.packed_ip() })
}

/// Returns the name of this machine.
///
/// CPython: Modules/socketmodule.c:5866 socket_gethostname
#[clinic(gethostname(), signature = "($self, /)")]
pub(super) fn socket_gethostname() -> PyResult<Ref<Str>> {
    audit("socket.gethostname", Tuple::empty)?;
    decode_os(unistd::gethostname()?)
}

/// sethostname(name)
///
/// Renames this machine.
///
/// CPython: Modules/socketmodule.c:5934 socket_sethostname
#[clinic(sethostname(name, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_sethostname(name: &Object) -> PyResult<()> {
    let name = name.downcast::<Bytes>().cloned().map_or_else(|| fs_converter(name), Ok)?;
    audit("socket.sethostname", || (&name,))?;
    Ok(unistd::sethostname(OsStr::from_bytes(&name))?)
}

/// getservbyname(servicename[, protocolname]) -> integer
///
/// Returns the port of a service, under "tcp", "udp" or any protocol.
///
/// CPython: Modules/socketmodule.c:6350 socket_getservbyname
#[clinic(getservbyname(name, protocol=?, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_getservbyname(name: &str, protocol: Option<&str>) -> PyResult<u16> {
    audit("socket.getservbyname", || (name, protocol))?;
    let port = network::service_port(&c_text(name), protocol.map(c_text).as_deref());
    port.ok_or_else(|| error!(OSError, "service/proto not found"))
}

/// getservbyport(port[, protocolname]) -> string
///
/// Returns the service at a port, under "tcp", "udp" or any protocol.
///
/// CPython: Modules/socketmodule.c:6386 socket_getservbyport
#[clinic(getservbyport(port, protocol=?, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_getservbyport(port: i32, protocol: Option<&str>) -> PyResult<Ref<Str>> {
    let bad_port = |_| error!(OverflowError, "getservbyport: port must be 0-65535.");
    let port = u16::try_from(port).map_err(bad_port)?;
    audit("socket.getservbyport", || (port, protocol))?;
    let name = network::service_name(port, protocol.map(c_text).as_deref());
    text(&name.ok_or_else(|| error!(OSError, "port/proto not found"))?)
}

/// getprotobyname(name) -> integer
///
/// Returns the number of an IP protocol.
///
/// CPython: Modules/socketmodule.c:6429 socket_getprotobyname
#[clinic(getprotobyname(name, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_getprotobyname(name: &str) -> PyResult<i32> {
    network::protocol_number(&c_text(name)).ok_or_else(|| error!(OSError, "protocol not found"))
}

/// getaddrinfo(host, port [, family, type, proto, flags])
///     -> list of (family, type, proto, canonname, sockaddr)
///
/// Returns the ways in which a socket can reach a service on a host.
///
/// CPython: Modules/socketmodule.c:6910 socket_getaddrinfo
#[clinic(getaddrinfo(host, port, family=0, r#type=0, proto=0, flags=0), varargs, parse_tuple, signature = None)]
pub(super) fn socket_getaddrinfo(
    host: &Object,
    port: &Object,
    family: i32,
    r#type: i32,
    proto: i32,
    flags: i32,
) -> PyResult<Ref<List>> {
    let host_name = match (host.downcast::<Str>(), host.downcast::<Bytes>()) {
        (Some(name), _) => Some(c_string(&name.encode(Some("idna"), None)?)),
        (_, Some(name)) => Some(c_string(name)),
        _ if host.is_none() => None,
        _ => return Err(type_error!("getaddrinfo() argument 1 must be string or None")),
    };
    let service = match (port.downcast::<Str>(), port.downcast::<Bytes>()) {
        _ if number::has_index(port) => {
            Some(c_text(number::index(port)?.as_object().str()?.as_utf8()?))
        }
        (Some(name), _) => Some(c_text(name.as_utf8()?)),
        (_, Some(name)) => Some(c_string(name)),
        _ if port.is_none() => None,
        _ => return Err(error!(OSError, "Int or String expected")),
    };
    audit("socket.getaddrinfo", || (host, port, family, r#type, proto))?;

    let hints =
        AddressInfo { flags, family, kind: r#type, protocol: proto, ..AddressInfo::default() };
    let found =
        look_up(|| network::address_info(host_name.as_deref(), service.as_deref(), &hints))?;
    list_of(found.into_iter().map(|info| {
        let address = Address(info.address).to_object()?;
        Ok((info.family, info.kind, info.protocol, text(&info.canonical_name)?, address))
    }))
}

/// getnameinfo(sockaddr, flags) --> (host, port)
///
/// Returns the names of the host and the service of a numeric address.
///
/// CPython: Modules/socketmodule.c:7050 socket_getnameinfo
#[clinic(getnameinfo(address, flags, /), varargs, parse_tuple, signature = None)]
pub(super) fn socket_getnameinfo(address: &Object, flags: i32) -> PyResult<(Ref<Str>, Ref<Str>)> {
    const ILLEGAL: &str = "getnameinfo(): illegal sockaddr argument";

    let not_a_tuple = || type_error!("getnameinfo() argument 1 must be a tuple");
    let items = with_length(address.downcast::<Tuple>().ok_or_else(not_a_tuple)?, 2..=4, ILLEGAL)?;
    let host = items[0].downcast::<Str>().ok_or_else(|| type_error!("{ILLEGAL}"))?;
    let host =
        CString::new(host.as_utf8()?).map_err(|_| value_error!("embedded null character"))?;
    let port = c_text(&items[1].to_i32()?.to_string());
    let [flowinfo, scope_id] = words(&items[2..])?;
    if flowinfo > MAX_FLOWINFO {
        return Err(error!(OverflowError, "getnameinfo(): flowinfo must be 0-1048575."));
    }
    audit("socket.getnameinfo", || (address,))?;

    let hints =
        AddressInfo { kind: c::SOCK_DGRAM, flags: c::AI_NUMERICHOST, ..AddressInfo::default() };
    let found = look_up(|| network::address_info(Some(&host), Some(&port), &hints))?;
    let Ok([found]) = <[_; 1]>::try_from(found) else {
        return Err(error!(OSError, "sockaddr resolved to multiple addresses"));
    };
    let mut address = Address(found.address);
    match found.family {
        c::AF_INET if items.len() != 2 => {
            return Err(error!(OSError, "IPv4 sockaddr must be 2 tuple"));
        }
        c::AF_INET6 => address.set_flow_and_scope(flowinfo, scope_id),
        _ => {}
    }
    let [host, service] = look_up(|| network::name_info(&address.0, flags))?;
    Ok((text(&host)?, text(&service)?))
}

/// Returns the index and the name of each network interface.
///
/// CPython: Modules/socketmodule.c:7201 socket_if_nameindex
#[clinic(if_nameindex(), signature = "($self, /)")]
pub(super) fn socket_if_nameindex() -> PyResult<Ref<List>> {
    let interfaces = if_::if_nameindex()?;
    list_of(interfaces.iter().map(|it| Ok((it.index(), Str::decode_fs(it.name().to_bytes())?))))
}

/// Returns the index of the network interface with that name.
///
/// CPython: Modules/socketmodule.c:7295 _socket_if_nametoindex_impl
#[clinic(if_nametoindex(oname, /))]
pub(super) fn socket_if_nametoindex(oname: &Object) -> PyResult<u32> {
    let name = c_string(&fs_converter(oname)?);
    // The C library does not always say why it has failed.
    Errno::ENODEV.set();
    Ok(if_::if_nametoindex(name.as_c_str())?)
}

/// Returns the name of the network interface with that index.
///
/// CPython: Modules/socketmodule.c:7324 _socket_if_indextoname_impl
#[clinic(if_indextoname(if_index, /))]
pub(super) fn socket_if_indextoname(if_index: &Object) -> PyResult<Ref<Str>> {
    Str::decode_fs(&network::interface_name(if_index.to_unsigned("NET_IFINDEX")?)?)
}
