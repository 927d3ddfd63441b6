//! Socket addresses, to and from the bytes of a `sockaddr`.
//!
//! Every one begins with its family in two bytes. An IP address has its port next, big-endian.

use std::ffi::{CStr, CString};
use std::ops::RangeInclusive;

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::r#abstract::BufferFlags;
use pyspec_runtime::objects::bytearrayobject::ByteArray;
use pyspec_runtime::objects::unicodeobject::codecs::decode_utf8;
use pyspec_runtime::os::c;
use pyspec_runtime::os::raw::network::{self, AddressInfo, Lookup, LookupError};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils::decode_in_category;

use super::{ADDRESS_INFO_ERROR, HOST_ERROR};

const UNIX_PATH_SIZE: usize = 108;
pub(super) const MAX_FLOWINFO: u32 = 0xf_ffff;

pub(super) struct Address(pub Vec<u8>);

/// Makes a lookup without the GIL.
///
/// CPython: Modules/socketmodule.c:771 set_gaierror
pub(super) fn look_up<T: Send>(lookup: impl FnOnce() -> Lookup<T> + Send) -> PyResult<T> {
    let (class, code, text) = match gil::allow_threads(lookup) {
        Ok(found) => return Ok(found),
        Err(LookupError::System(errno)) => return Err(errno.into()),
        Err(LookupError::AddressInfo(code, text)) => (&ADDRESS_INFO_ERROR, code, text),
        Err(LookupError::Host(code, text)) => (&HOST_ERROR, code, text),
    };
    Err(PyErr::new(&class.class()?, args![code, decode_in_category(c::LC_CTYPE, &text)?]))
}

/// The text before the first NUL, which is all that C would see.
pub(super) fn c_string(bytes: &[u8]) -> CString {
    CString::new(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).unwrap_or_default()
}

/// CPython: Modules/socketmodule.c:1342 make_ipv4_addr
pub(super) fn ip_text(packed: &[u8]) -> PyResult<Ref<Str>> {
    decode_utf8(&network::format_ip(packed)?, None)
}

fn not_implemented_family(family: i32) -> Option<PyErr> {
    let is_missing = matches!(family, c::AF_PACKET | c::AF_TIPC | c::AF_CAN | c::AF_ALG);
    is_missing.then(|| PyErr::not_implemented(format!("socket addresses of family {family}")))
}

impl Address {
    fn new(family: i32, fields: &[&[u8]]) -> Self {
        Self([&(family as u16).to_ne_bytes()[..], &fields.concat()].concat())
    }

    fn from_packed_ip(packed: &[u8]) -> Self {
        match packed.len() {
            4 => Self::new(c::AF_INET, &[&[0; 2], packed, &[0; 8]]),
            _ => Self::new(c::AF_INET6, &[&[0; 6], packed, &[0; 4]]),
        }
    }

    /// Bytes that the kernel left out read as zero.
    fn field<const N: usize>(&self, offset: usize) -> [u8; N] {
        std::array::from_fn(|index| self.0.get(offset + index).copied().unwrap_or(0))
    }

    fn word(&self, offset: usize) -> u32 {
        u32::from_ne_bytes(self.field(offset))
    }

    pub fn family(&self) -> i32 {
        u16::from_ne_bytes(self.field(0)).into()
    }

    /// The host of an IP address.
    pub fn packed_ip(&self) -> Vec<u8> {
        if self.family() == c::AF_INET {
            self.field::<4>(4).into()
        } else {
            self.field::<16>(8).into()
        }
    }

    /// Completes an IPv6 address.
    pub fn set_flow_and_scope(&mut self, flowinfo: u32, scope_id: u32) {
        self.0[4..8].copy_from_slice(&flowinfo.to_be_bytes());
        self.0[24..28].copy_from_slice(&scope_id.to_ne_bytes());
    }

    /// CPython: Modules/socketmodule.c:1445 makesockaddr
    pub fn to_object(&self) -> PyResult<Object> {
        let Some(rest) = self.0.get(2..) else { return Ok(none()) };
        let port = u16::from_be_bytes(self.field(2));
        Ok(match self.family() {
            c::AF_INET => (ip_text(&self.packed_ip())?, port).into(),
            c::AF_INET6 => {
                let flowinfo = u32::from_be_bytes(self.field(4));
                (ip_text(&self.packed_ip())?, port, flowinfo, self.word(24)).into()
            }
            // A name in Linux's abstract namespace starts with a NUL, and may hold more.
            c::AF_UNIX if rest.first() == Some(&0) => Bytes::new(rest).into(),
            c::AF_UNIX => Str::decode_fs(c_string(rest).as_bytes())?.into(),
            c::AF_NETLINK => (self.word(4), self.word(8)).into(),
            c::AF_VSOCK => (self.word(8), self.word(4)).into(),
            family => match not_implemented_family(family) {
                Some(error) => return Err(error),
                None => (family, Bytes::new(&self.field::<14>(2))).into(),
            },
        })
    }

    /// The IP address of a host, with port zero. An empty name stands for every interface.
    ///
    /// CPython: Modules/socketmodule.c:1185 setipaddr
    pub fn of_host(name: &CStr, family: i32) -> PyResult<Self> {
        let allows = |wanted| family == wanted || family == c::AF_UNSPEC;
        if let b"255.255.255.255" | b"<broadcast>" = name.to_bytes() {
            if !allows(c::AF_INET) {
                return Err(error!(OSError, "address family mismatched"));
            }
            return Ok(Self::from_packed_ip(&[255; 4]));
        }
        for numeric in [c::AF_INET, c::AF_INET6].into_iter().filter(|&it| allows(it)) {
            if let Some(packed) = network::parse_ip(numeric, name)? {
                return Ok(Self::from_packed_ip(&packed));
            }
        }

        let mut hints = AddressInfo { family, ..AddressInfo::default() };
        let found = if name.is_empty() {
            (hints.kind, hints.flags) = (c::SOCK_DGRAM, c::AI_PASSIVE);
            look_up(|| network::address_info(None, Some(c"0"), &hints))?
        } else {
            look_up(|| network::address_info(Some(name), None, &hints))?
        };
        if name.is_empty() && found.len() > 1 {
            return Err(error!(OSError, "wildcard resolved to multiple address"));
        }
        let first = found.into_iter().next().map(|info| Self(info.address));
        first.ok_or_else(|| error!(OSError, "unknown address family"))
    }

    /// CPython: Modules/socketmodule.c:1861 getsockaddrarg
    pub fn from_object(family: i32, address: &Object, caller: &str) -> PyResult<Self> {
        let items = |name: &str| match address.downcast::<Tuple>() {
            Some(items) => Ok(&items[..]),
            None => {
                let found = address.type_name();
                Err(type_error!("{caller}(): {name} address must be tuple, not {found:.500}"))
            }
        };
        match family {
            c::AF_UNIX => Self::unix(address),
            c::AF_INET | c::AF_RDS => {
                let shape = "AF_INET address must be a pair (host, port)";
                Self::ip(c::AF_INET, with_length(items("AF_INET")?, 2..=2, shape)?, caller)
            }
            c::AF_INET6 => {
                let shape = "AF_INET6 address must be a tuple (host, port[, flowinfo[, scopeid]])";
                Self::ip(c::AF_INET6, with_length(items("AF_INET6")?, 2..=4, shape)?, caller)
            }
            c::AF_NETLINK => {
                let shape = "AF_NETLINK address must be a pair (pid, groups)";
                let [pid, groups] = words(with_length(items("AF_NETLINK")?, 2..=2, shape)?)?;
                Ok(Self::new(family, &[&[0; 2], &pid.to_ne_bytes(), &groups.to_ne_bytes()]))
            }
            c::AF_VSOCK => Self::vsock(address),
            _ => Err(not_implemented_family(family)
                .unwrap_or_else(|| error!(OSError, "{caller}(): bad family"))),
        }
    }

    fn unix(path: &Object) -> PyResult<Self> {
        let mut path = match path.downcast::<Str>() {
            Some(text) => text.encode_fs()?.to_vec(),
            None => path.get_buffer(BufferFlags::SIMPLE)?.to_vec()?,
        };
        if path.first().is_some_and(|&first| first != 0) {
            path.push(0);
        }
        if path.len() > UNIX_PATH_SIZE {
            return Err(error!(OSError, "AF_UNIX path too long"));
        }
        Ok(Self::new(c::AF_UNIX, &[&path]))
    }

    /// The host is looked up before the range of the port is checked.
    fn ip(family: i32, items: &[Object], caller: &str) -> PyResult<Self> {
        let bad_port = || error!(OverflowError, "{caller}(): port must be 0-65535.");
        let host = host_name(&items[0])?;
        let port = items[1].to_i32();
        let port =
            port.map_err(|it| if it.matches(&exc::OverflowError) { bad_port() } else { it })?;
        let [flowinfo, scope_id] = words(&items[2..])?;

        let mut address = Self::of_host(&host, family)?;
        let port = u16::try_from(port).map_err(|_| bad_port())?;
        address.0[2..4].copy_from_slice(&port.to_be_bytes());
        if flowinfo > MAX_FLOWINFO {
            return Err(error!(OverflowError, "{caller}(): flowinfo must be 0-1048575."));
        }
        if address.family() == c::AF_INET6 {
            address.set_flow_and_scope(flowinfo, scope_id);
        }
        Ok(address)
    }

    fn vsock(address: &Object) -> PyResult<Self> {
        let Some(items) = address.downcast::<Tuple>() else {
            let found = address.type_name();
            return Err(type_error!(
                "getsockaddrarg: AF_VSOCK address must be tuple, not {found:.500}"
            ));
        };
        let shape = format!("getsockaddrarg() takes exactly 2 arguments ({} given)", items.len());
        let [cid, port] = words(with_length(items, 2..=2, &shape)?)?;
        Ok(Self::new(c::AF_VSOCK, &[&[0; 2], &port.to_ne_bytes(), &cid.to_ne_bytes(), &[0; 4]]))
    }
}

/// Fails for a family whose addresses are unknown.
///
/// CPython: Modules/socketmodule.c:2739 getsockaddrlen
pub(super) fn check_family(family: i32) -> PyResult<()> {
    match family {
        c::AF_UNIX | c::AF_NETLINK | c::AF_VSOCK | c::AF_RDS | c::AF_INET | c::AF_INET6 => Ok(()),
        _ => Err(not_implemented_family(family)
            .unwrap_or_else(|| error!(OSError, "getsockaddrlen: bad family"))),
    }
}

pub(super) fn with_length<'a>(
    items: &'a [Object],
    lengths: RangeInclusive<usize>,
    message: &str,
) -> PyResult<&'a [Object]> {
    if lengths.contains(&items.len()) { Ok(items) } else { Err(type_error!("{message}")) }
}

/// The low 32 bits of up to two ints. Those that are missing are zero.
pub(super) fn words(items: &[Object]) -> PyResult<[u32; 2]> {
    let mut words = [0; 2];
    for (word, item) in words.iter_mut().zip(items) {
        *word = item.to_u64_mask()? as u32;
    }
    Ok(words)
}

/// The contents of `bytes` or of a `bytearray`.
pub(super) fn byte_string(object: &Object) -> PyResult<Option<Vec<u8>>> {
    if !object.is_instance::<Bytes>() && !object.is_instance::<ByteArray>() {
        return Ok(None);
    }
    Ok(Some(object.get_buffer(BufferFlags::SIMPLE)?.to_vec()?))
}

/// CPython: Modules/socketmodule.c:1806 idna_converter
fn host_name(host: &Object) -> PyResult<CString> {
    let bytes = match host.downcast::<Str>() {
        Some(text) if let Some(ascii) = text.as_ascii() => ascii.into(),
        Some(text) => match text.encode(Some("idna"), None) {
            Ok(encoded) => encoded.to_vec(),
            Err(_) => return Err(type_error!("encoding of hostname failed")),
        },
        None => byte_string(host)?.ok_or_else(|| {
            type_error!("str, bytes or bytearray expected, not {}", host.type_name())
        })?,
    };
    CString::new(bytes).map_err(|_| type_error!("host name must not contain null character"))
}
