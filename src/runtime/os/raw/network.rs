//! Sockets and the C library's name services.
//!
//! An address is the bytes of its `sockaddr`, and ancillary data those of its `cmsghdr`s, so that
//! Python can pass any family, option or message straight through. `nix`, `rustix` and `socket2`
//! make an address from bytes only unsafely, and know only some options.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::zeroed;
use std::ptr::{null, null_mut};

use libc::{addrinfo, hostent, iovec, msghdr, sockaddr, sockaddr_storage, socklen_t};

use super::copied;
use crate::os::{Errno, Fd, Result};

const ADDRESS_SIZE: usize = size_of::<sockaddr_storage>();

unsafe extern "C" {
    fn inet_aton(text: *const c_char, packed: *mut c_void) -> c_int;
    fn inet_pton(family: c_int, text: *const c_char, packed: *mut c_void) -> c_int;
    fn inet_ntop(
        family: c_int,
        packed: *const c_void,
        text: *mut c_char,
        size: socklen_t,
    ) -> *const c_char;
    fn gethostbyname_r(
        name: *const c_char,
        entry: *mut hostent,
        buffer: *mut c_char,
        size: usize,
        found: *mut *mut hostent,
        error: *mut c_int,
    ) -> c_int;
    fn gethostbyaddr_r(
        packed: *const c_void,
        length: socklen_t,
        family: c_int,
        entry: *mut hostent,
        buffer: *mut c_char,
        size: usize,
        found: *mut *mut hostent,
        error: *mut c_int,
    ) -> c_int;
}

system_calls! {
    socket(family: i32, kind: i32, protocol: i32) -> i32 =
        libc::socket(family, kind | libc::SOCK_CLOEXEC, protocol);
    bind(fd: Fd, address: &[u8]) = libc::bind(fd.0, address.as_ptr().cast(), address.len() as _);
    connect(fd: Fd, address: &[u8]) =
        libc::connect(fd.0, address.as_ptr().cast(), address.len() as _);
    listen(fd: Fd, backlog: i32) = libc::listen(fd.0, backlog);
    shutdown(fd: Fd, how: i32) = libc::shutdown(fd.0, how);
    set_option(fd: Fd, level: i32, name: i32, value: &[u8]) =
        libc::setsockopt(fd.0, level, name, value.as_ptr().cast(), value.len() as _);
    set_option_length(fd: Fd, level: i32, name: i32, length: u32) =
        libc::setsockopt(fd.0, level, name, null(), length);
}

system_queries! {
    socket_pair(family: i32, kind: i32, protocol: i32) -> [i32; 2] =
        |fds| libc::socketpair(family, kind | libc::SOCK_CLOEXEC, protocol, fds.as_mut_ptr());
}

/// Returns how much of `value` was filled.
pub fn get_option(fd: Fd, level: i32, name: i32, value: &mut [u8]) -> Result<usize> {
    let mut length = value.len() as socklen_t;
    // SAFETY: the kernel writes at most `length` bytes.
    let status =
        unsafe { libc::getsockopt(fd.0, level, name, value.as_mut_ptr().cast(), &raw mut length) };
    Errno::result(status).map(|_| value.len().min(length as usize))
}

/// Makes a call that fills in an address, given room for one and its size.
fn with_address(
    call: impl FnOnce(*mut sockaddr, *mut socklen_t) -> c_int,
) -> Result<(i32, Vec<u8>)> {
    let mut address = vec![0; ADDRESS_SIZE];
    let mut length = ADDRESS_SIZE as socklen_t;
    let result = Errno::result(call(address.as_mut_ptr().cast(), &raw mut length))?;
    address.truncate(length as usize);
    Ok((result, address))
}

pub fn accept(fd: Fd) -> Result<(i32, Vec<u8>)> {
    // SAFETY: the kernel writes at most `length` bytes.
    with_address(|address, length| unsafe {
        libc::accept4(fd.0, address, length, libc::SOCK_CLOEXEC)
    })
}

pub fn local_address(fd: Fd) -> Result<Vec<u8>> {
    // SAFETY: the kernel writes at most `length` bytes.
    Ok(with_address(|address, length| unsafe { libc::getsockname(fd.0, address, length) })?.1)
}

pub fn peer_address(fd: Fd) -> Result<Vec<u8>> {
    // SAFETY: the kernel writes at most `length` bytes.
    Ok(with_address(|address, length| unsafe { libc::getpeername(fd.0, address, length) })?.1)
}

fn message_header(part: &mut iovec, address: &[u8], control: &[u8]) -> msghdr {
    let pointer = |bytes: &[u8]| if bytes.is_empty() { null() } else { bytes.as_ptr() }.cast_mut();
    // SAFETY: zeroes are a value of the type.
    let mut header: msghdr = unsafe { zeroed() };
    (header.msg_iov, header.msg_iovlen) = (part, 1);
    (header.msg_name, header.msg_namelen) = (pointer(address).cast(), address.len() as _);
    (header.msg_control, header.msg_controllen) = (pointer(control).cast(), control.len());
    header
}

/// An empty `address` stands for the peer.
pub fn send(fd: Fd, data: &[u8], control: &[u8], address: &[u8], flags: i32) -> Result<usize> {
    let mut part = iovec { iov_base: data.as_ptr().cast_mut().cast(), iov_len: data.len() };
    let header = message_header(&mut part, address, control);
    // SAFETY: the header points at the parameters, which the kernel only reads.
    Ok(Errno::result(unsafe { libc::sendmsg(fd.0, &raw const header, flags) })? as usize)
}

/// What `recvmsg` tells beside the data.
pub struct Received {
    /// With `MSG_TRUNC`, it can exceed what there was room for.
    pub length: usize,
    pub address: Vec<u8>,
    pub flags: i32,
}

/// Replaces the contents of two vectors, each with up to its given size, as its capacity allows.
pub fn receive(
    fd: Fd,
    (data, data_size): (&mut Vec<u8>, usize),
    (control, control_size): (&mut Vec<u8>, usize),
    flags: i32,
) -> Result<Received> {
    let (data_size, control_size) =
        (data_size.min(data.capacity()), control_size.min(control.capacity()));
    // The kernel skips padding, and with `MSG_TRUNC` may count data that it does not write.
    control.resize(control_size, 0);
    data.resize(if flags & libc::MSG_TRUNC == 0 { 0 } else { data_size }, 0);

    let mut address = [0_u8; ADDRESS_SIZE];
    let mut part = iovec { iov_base: data.as_mut_ptr().cast(), iov_len: data_size };
    let mut header = message_header(&mut part, &[], &[]);
    (header.msg_name, header.msg_namelen) = (address.as_mut_ptr().cast(), ADDRESS_SIZE as _);
    if control_size > 0 {
        (header.msg_control, header.msg_controllen) = (control.as_mut_ptr().cast(), control_size);
    }
    // SAFETY: each pointer in the header has room for the length that goes with it, and the bytes
    // that `data` is given have been written.
    let length = unsafe {
        let length = Errno::result(libc::recvmsg(fd.0, &raw mut header, flags))? as usize;
        data.set_len(length.min(data_size));
        length
    };
    control.truncate(header.msg_controllen);
    let address = address[..ADDRESS_SIZE.min(header.msg_namelen as usize)].to_vec();
    Ok(Received { length, address, flags: header.msg_flags })
}

fn until_nul(buffer: &[u8]) -> Vec<u8> {
    buffer.iter().copied().take_while(|&byte| byte != 0).collect()
}

/// `inet_aton`, which also takes the old short and octal forms.
pub fn parse_ipv4_leniently(text: &CStr) -> Option<[u8; 4]> {
    let mut packed = 0_u32;
    // SAFETY: four bytes are written.
    (unsafe { inet_aton(text.as_ptr(), (&raw mut packed).cast()) } != 0)
        .then(|| packed.to_ne_bytes())
}

/// `inet_pton`.
pub fn parse_ip(family: i32, text: &CStr) -> Result<Option<Vec<u8>>> {
    let mut packed = vec![0_u8; if family == libc::AF_INET { 4 } else { 16 }];
    // SAFETY: there is room for an address of the family.
    let status = unsafe { inet_pton(family, text.as_ptr(), packed.as_mut_ptr().cast()) };
    Ok((Errno::result(status)? > 0).then_some(packed))
}

/// `inet_ntop`, for the family whose addresses have that many bytes.
pub fn format_ip(packed: &[u8]) -> Result<Vec<u8>> {
    let family = match packed.len() {
        4 => libc::AF_INET,
        16 => libc::AF_INET6,
        _ => return Err(Errno::EAFNOSUPPORT),
    };
    let mut text = [0_u8; 64];
    // SAFETY: the address has its family's size, and the longest text fits.
    unsafe { inet_ntop(family, packed.as_ptr().cast(), text.as_mut_ptr().cast(), text.len() as _) };
    Ok(until_nul(&text))
}

/// One result of `getaddrinfo`, or the hints for it.
#[derive(Default)]
pub struct AddressInfo {
    pub flags: i32,
    pub family: i32,
    pub kind: i32,
    pub protocol: i32,
    pub canonical_name: Vec<u8>,
    pub address: Vec<u8>,
}

/// Why a name could not be looked up.
pub enum LookupError {
    /// An `EAI_*` code and its text.
    AddressInfo(i32, Vec<u8>),
    /// An `h_errno` and its text.
    Host(i32, Vec<u8>),
    System(Errno),
}

pub type Lookup<T> = std::result::Result<T, LookupError>;

fn check_lookup(code: c_int) -> Lookup<()> {
    match code {
        0 => Ok(()),
        libc::EAI_SYSTEM => Err(LookupError::System(Errno::last())),
        // SAFETY: the text is a static string.
        _ => Err(LookupError::AddressInfo(
            code,
            unsafe { copied(libc::gai_strerror(code)) }.unwrap_or_default(),
        )),
    }
}

fn or_null(text: Option<&CStr>) -> *const c_char {
    text.map_or(null(), CStr::as_ptr)
}

pub fn address_info(
    host: Option<&CStr>,
    service: Option<&CStr>,
    hints: &AddressInfo,
) -> Lookup<Vec<AddressInfo>> {
    // SAFETY: zeroes are empty hints. The list that is returned is well formed, and is read before
    // it is freed.
    unsafe {
        let (ai_flags, ai_family) = (hints.flags, hints.family);
        let (ai_socktype, ai_protocol) = (hints.kind, hints.protocol);
        let hints = addrinfo { ai_flags, ai_family, ai_socktype, ai_protocol, ..zeroed() };
        let mut list = null_mut();
        check_lookup(libc::getaddrinfo(
            or_null(host),
            or_null(service),
            &raw const hints,
            &raw mut list,
        ))?;
        let entries = std::iter::successors(list.as_ref(), |entry| entry.ai_next.as_ref());
        let results = entries.map(|entry| AddressInfo {
            flags: entry.ai_flags,
            family: entry.ai_family,
            kind: entry.ai_socktype,
            protocol: entry.ai_protocol,
            canonical_name: copied(entry.ai_canonname).unwrap_or_default(),
            address: std::slice::from_raw_parts(entry.ai_addr.cast(), entry.ai_addrlen as _)
                .to_vec(),
        });
        let results = results.collect();
        libc::freeaddrinfo(list);
        Ok(results)
    }
}

/// The names of the host and of the service.
pub fn name_info(address: &[u8], flags: i32) -> Lookup<[Vec<u8>; 2]> {
    let mut aligned = [0_u64; ADDRESS_SIZE / 8];
    let length = address.len().min(ADDRESS_SIZE);
    bytemuck::bytes_of_mut(&mut aligned)[..length].copy_from_slice(&address[..length]);
    let (mut host, mut service) = ([0_u8; libc::NI_MAXHOST as usize], [0_u8; 32]);
    // SAFETY: each pointer goes with its buffer's length.
    check_lookup(unsafe {
        libc::getnameinfo(
            aligned.as_ptr().cast(),
            length as _,
            host.as_mut_ptr().cast(),
            host.len() as _,
            service.as_mut_ptr().cast(),
            service.len() as _,
            flags,
        )
    })?;
    Ok([until_nul(&host), until_nul(&service)])
}

/// A `hostent`.
pub struct Host {
    pub name: Vec<u8>,
    pub aliases: Vec<Vec<u8>>,
    pub packed_addresses: Vec<Vec<u8>>,
}

pub enum HostKey<'a> {
    Name(&'a CStr),
    Address { family: i32, packed: &'a [u8] },
}

pub fn host_entry(key: HostKey<'_>) -> Lookup<Host> {
    let mut storage = vec![0_u64; 2048];
    let (buffer, size) = (storage.as_mut_ptr().cast(), size_of_val(&storage[..]));
    let (mut found, mut code) = (null_mut(), 0);
    // SAFETY: the entry points into `storage`. Its lists end with a null pointer, and each address
    // has `h_length` bytes.
    unsafe {
        let mut entry: hostent = zeroed();
        let (out, found_out, code_out) = (&raw mut entry, &raw mut found, &raw mut code);
        match key {
            HostKey::Name(name) => {
                gethostbyname_r(name.as_ptr(), out, buffer, size, found_out, code_out)
            }
            HostKey::Address { family, packed } => {
                let (start, length) = (packed.as_ptr().cast(), packed.len() as _);
                gethostbyaddr_r(start, length, family, out, buffer, size, found_out, code_out)
            }
        };
        if found.is_null() {
            return Err(LookupError::Host(code, copied(libc::hstrerror(code)).unwrap_or_default()));
        }
        let items = |list: *mut *mut c_char| {
            let pointers =
                (0..).map_while(move |i| (!list.is_null()).then(|| list.add(i).read_unaligned()));
            pointers.take_while(|item| !item.is_null())
        };
        let packed = |item: *mut c_char| {
            std::slice::from_raw_parts(item.cast(), entry.h_length as _).to_vec()
        };
        Ok(Host {
            name: copied(entry.h_name).unwrap_or_default(),
            aliases: items(entry.h_aliases).filter_map(|alias| copied(alias)).collect(),
            packed_addresses: items(entry.h_addr_list).map(packed).collect(),
        })
    }
}

/// This and the next two return static storage in C, so they must be called with the GIL.
pub fn service_port(name: &CStr, protocol: Option<&CStr>) -> Option<u16> {
    // SAFETY: the entry is read at once.
    let entry = unsafe { libc::getservbyname(name.as_ptr(), or_null(protocol)).as_ref() }?;
    Some(u16::from_be(entry.s_port as u16))
}

pub fn service_name(port: u16, protocol: Option<&CStr>) -> Option<Vec<u8>> {
    // SAFETY: the entry is read at once.
    unsafe { copied(libc::getservbyport(port.to_be().into(), or_null(protocol)).as_ref()?.s_name) }
}

pub fn protocol_number(name: &CStr) -> Option<i32> {
    // SAFETY: the entry is read at once.
    Some(unsafe { libc::getprotobyname(name.as_ptr()).as_ref() }?.p_proto)
}

/// `nix` overlooks that this call can fail.
pub fn interface_name(index: u32) -> Result<Vec<u8>> {
    let mut name = [0_u8; libc::IF_NAMESIZE];
    // SAFETY: there is room for any name.
    let found = unsafe { libc::if_indextoname(index, name.as_mut_ptr().cast()) };
    if found.is_null() { Err(Errno::last()) } else { Ok(until_nul(&name)) }
}
