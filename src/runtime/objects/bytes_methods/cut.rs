//! Cutting bytes into pieces, trimming their ends, and joining them.

use super::search::with_bytes;
use super::{ByteString, is_space};
use crate::objects::r#abstract::{Buffer, BufferFlags, BytesRef};
use crate::objects::bytearrayobject::ByteArray;
use crate::objects::stringlib::split::{self as cutting, Pieces};
use crate::objects::stringlib::{MAX_LENGTH, Side, fastsearch, limit, vec_with_capacity};
use crate::prelude::*;

impl ByteString<'_> {
    /// CPython: Objects/bytesobject.c:1769 bytes_split_impl
    fn split(self, from: Side, sep: Option<&Object>, limit: usize) -> PyResult<Ref<List>> {
        let _pinned = self.pin();
        let piece = |range| self.part(range);
        let pieces = Pieces::new(&piece);
        Ok(List::new(match sep {
            None => cutting::split_whitespace(
                &self.read(),
                |ch| is_space(ch as u8),
                limit,
                from,
                pieces,
            )?,
            Some(sep) => {
                with_bytes(sep, |sep| cutting::split(&self.read(), sep, limit, from, pieces))??
            }
        }))
    }

    /// `middle` is what the result holds for the separator.
    fn partition(self, separator: &[u8], middle: Object, from: Side) -> PyResult<Object> {
        if separator.is_empty() {
            return Err(cutting::empty_separator());
        }
        let bytes = self.read();
        if let Some(found) = fastsearch::search(&bytes, separator, from) {
            let after = self.make(&bytes[found + separator.len()..])?;
            return Ok((self.make(&bytes[..found])?, middle, after).into());
        }
        Ok(match self {
            Self::Bytes(whole) => {
                cutting::unpartitioned(whole.into(), || Bytes::empty().into(), from)
            }
            Self::Array(_) => cutting::unpartitioned(
                self.unchanged()?,
                || ByteArray::new(Vec::new()).into(),
                from,
            ),
        })
    }

    /// CPython: Objects/bytesobject.c:2064 do_argstrip
    fn strip(self, sides: &[Side], unwanted: Option<&Object>) -> PyResult<Object> {
        let keep = |skip: &dyn Fn(u8) -> bool| {
            let kept = cutting::strip(&self.read(), sides, |ch| skip(ch as u8));
            self.part(kept)
        };
        match unwanted {
            None => keep(&is_space),
            Some(unwanted) => {
                with_bytes(unwanted, |unwanted| keep(&|byte| unwanted.contains(&byte)))?
            }
        }
    }
}

/// Lists the pieces between occurrences of `sep`, cutting at most `maxsplit` times from the left.
///
/// Without `sep`, any run of ASCII whitespace is a separator, and no piece is empty.
///
/// CPython: Objects/bytesobject.c:1769 bytes_split_impl
#[clinic(split(self, /, sep=None, maxsplit=-1))]
pub(crate) fn split(
    this: ByteString,
    sep: Option<&Object>,
    maxsplit: isize,
) -> PyResult<Ref<List>> {
    this.split(Side::Left, sep, limit(maxsplit))
}

/// As `split`, but cuts from the right.
///
/// CPython: Objects/bytesobject.c:1856 bytes_rsplit_impl
#[clinic(rsplit(self, /, sep=None, maxsplit=-1))]
pub(crate) fn rsplit(
    this: ByteString,
    sep: Option<&Object>,
    maxsplit: isize,
) -> PyResult<Ref<List>> {
    this.split(Side::Right, sep, limit(maxsplit))
}

/// Lists the lines, with their line breaks if `keepends` is true.
///
/// CPython: Objects/bytesobject.c:2486 bytes_splitlines_impl
#[clinic(splitlines(self, /, keepends=False))]
pub(crate) fn splitlines(this: ByteString, keepends: bool) -> PyResult<Ref<List>> {
    let is_linebreak = |ch| matches!(ch as u8, b'\n' | b'\r');
    let piece = |range| this.part(range);
    Ok(List::new(cutting::splitlines(&this.read(), is_linebreak, keepends, Pieces::new(&piece))?))
}

/// Gives (before, sep, after) for the first `sep`, or (self, b'', b'') if there is none.
///
/// CPython: Objects/bytesobject.c:1808 bytes_partition_impl
#[clinic(partition(self, sep, /))]
pub(crate) fn bytes_partition(this: ByteString, sep: Buffer) -> PyResult<Object> {
    this.partition(&sep.read(), sep.exporter.clone().into(), Side::Left)
}

/// Gives (before, sep, after) for the last `sep`, or (b'', b'', self) if there is none.
///
/// CPython: Objects/bytesobject.c:1836 bytes_rpartition_impl
#[clinic(rpartition(self, sep, /))]
pub(crate) fn bytes_rpartition(this: ByteString, sep: Buffer) -> PyResult<Object> {
    this.partition(&sep.read(), sep.exporter.clone().into(), Side::Right)
}

/// Gives copies of (before, sep, after) for the first `sep`. If there is none, all is before.
///
/// CPython: Objects/bytearrayobject.c:1806 bytearray_partition_impl
#[clinic(partition(self, sep, /))]
pub(crate) fn bytearray_partition(this: ByteString, sep: &Object) -> PyResult<Object> {
    let sep = ByteArray::from_buffer(sep)?;
    this.partition(&sep.bytes(), sep.to_object(), Side::Left)
}

/// Gives copies of (before, sep, after) for the last `sep`. If there is none, all is after.
///
/// CPython: Objects/bytearrayobject.c:1846 bytearray_rpartition_impl
#[clinic(rpartition(self, sep, /))]
pub(crate) fn bytearray_rpartition(this: ByteString, sep: &Object) -> PyResult<Object> {
    let sep = ByteArray::from_buffer(sep)?;
    this.partition(&sep.bytes(), sep.to_object(), Side::Right)
}

/// Gives what is left when any of `bytes`, or else ASCII whitespace, is taken off both ends.
///
/// CPython: Objects/bytesobject.c:2085 bytes_strip_impl
#[clinic(strip(self, bytes=None, /))]
pub(crate) fn strip(this: ByteString, bytes: Option<&Object>) -> PyResult<Object> {
    this.strip(&[Side::Left, Side::Right], bytes)
}

/// Gives what is left when any of `bytes`, or else ASCII whitespace, is taken off the start.
///
/// CPython: Objects/bytesobject.c:2103 bytes_lstrip_impl
#[clinic(lstrip(self, bytes=None, /))]
pub(crate) fn lstrip(this: ByteString, bytes: Option<&Object>) -> PyResult<Object> {
    this.strip(&[Side::Left], bytes)
}

/// Gives what is left when any of `bytes`, or else ASCII whitespace, is taken off the end.
///
/// CPython: Objects/bytesobject.c:2121 bytes_rstrip_impl
#[clinic(rstrip(self, bytes=None, /))]
pub(crate) fn rstrip(this: ByteString, bytes: Option<&Object>) -> PyResult<Object> {
    this.strip(&[Side::Right], bytes)
}

/// An item to be joined, whose size cannot change meanwhile.
enum Joined {
    Bytes(Ref<Bytes>),
    Exported(Box<Buffer>),
}

impl Joined {
    fn new(item: Object, position: usize) -> PyResult<Self> {
        if let Some(bytes) = item.downcast_exact::<Bytes>() {
            return Ok(Self::Bytes(bytes.clone()));
        }
        item.get_buffer(BufferFlags::SIMPLE).map(Box::new).map(Self::Exported).map_err(|_| {
            let found = item.type_name();
            type_error!("sequence item {position}: expected a bytes-like object, {found:.80} found")
        })
    }

    fn read(&self) -> BytesRef<'_> {
        match self {
            Self::Bytes(bytes) => BytesRef::Plain(bytes),
            Self::Exported(buffer) => buffer.read(),
        }
    }
}

/// Concatenates the items of `iterable_of_bytes`, with these bytes between each and the next.
///
/// CPython: Objects/bytesobject.c:1895 bytes_join_impl
#[clinic(join(self, iterable_of_bytes, /))]
pub(crate) fn join(this: ByteString, iterable: &Object) -> PyResult<Object> {
    let _pinned = this.pin();
    let items = sequence::fast(iterable, "can only join an iterable")?;
    let count = items.len();
    if let (ByteString::Bytes(_), 1) = (this, count)
        && let Some(only) = items.get(0).filter(Object::is_exact::<Bytes>)
    {
        return Ok(only);
    }
    let mut parts = vec_with_capacity(count)?;
    let mut length = this.len().saturating_mul(count.saturating_sub(1));
    for (position, item) in items.iter().enumerate() {
        let part = Joined::new(item, position)?;
        length = length.saturating_add(part.read().len());
        parts.push(part);
        if items.len() != count {
            return Err(error!(RuntimeError, "sequence changed size during iteration"));
        }
    }
    if length > MAX_LENGTH {
        return Err(error!(OverflowError, "join() result is too long"));
    }
    let separator = this.read();
    this.build(length, &|target| {
        let mut filled = 0;
        let mut write = |bytes: &[u8]| {
            target[filled..][..bytes.len()].copy_from_slice(bytes);
            filled += bytes.len();
        };
        for (position, part) in parts.iter().enumerate() {
            if position > 0 && !separator.is_empty() {
                write(&separator);
            }
            write(&part.read());
        }
    })
}
