//! `tell` and `seek` of a `TextIOWrapper`.
//!
//! A position in text is a cookie: a place in the file where the decoder holds no bytes back,
//! and a recipe for decoding from there to the character that is meant.

use pyspec_runtime::objects::fileobject;
use pyspec_runtime::objects::longobject::ByteOrder;
use pyspec_runtime::os::c;
use pyspec_runtime::prelude::*;

use super::newline::check_decoded;
use super::reading::{decode, decoder_state};
use super::{TextIO, check_open};
use crate::_io::{chain, unsupported};

/// Python sees the fields, little-endian and in this order, as one integer.
///
/// CPython: Modules/_io/textio.c:2389 cookie_type
#[derive(Default)]
struct Cookie {
    start_pos: i64,
    decoder_flags: i32,
    bytes_to_feed: i32,
    chars_to_skip: i32,
    needs_eof: bool,
}

impl Cookie {
    /// CPython: Modules/_io/textio.c:2430 textiowrapper_parse_cookie
    fn parse(position: &Object) -> PyResult<Self> {
        let mut bytes = [0; 21];
        number::long(position)?.write_bytes(&mut bytes, ByteOrder::Little, false)?;
        let int_at =
            |start: usize| i32::from_le_bytes(std::array::from_fn(|index| bytes[start + index]));
        Ok(Self {
            start_pos: i64::from_le_bytes(std::array::from_fn(|index| bytes[index])),
            decoder_flags: int_at(8),
            bytes_to_feed: int_at(12),
            chars_to_skip: int_at(16),
            needs_eof: bytes[20] != 0,
        })
    }

    /// CPython: Modules/_io/textio.c:2454 textiowrapper_build_cookie
    fn to_object(&self) -> Object {
        let ints =
            [self.decoder_flags, self.bytes_to_feed, self.chars_to_skip].map(i32::to_le_bytes);
        let bytes =
            [&self.start_pos.to_le_bytes(), ints.as_flattened(), &[self.needs_eof.into()]].concat();
        Int::from_bytes(&bytes, ByteOrder::Little, false).into()
    }

    fn is_start_of_stream(&self) -> bool {
        self.start_pos == 0 && self.decoder_flags == 0
    }

    /// At the start of a stream a decoder is reset, since flags of 0 need not be its first state.
    ///
    /// CPython: Modules/_io/textio.c:2469 _textiowrapper_decoder_setstate
    fn restore_decoder(&self, decoder: &Object) -> PyResult<()> {
        match self.is_start_of_stream() {
            true => decoder.call_method(id!(reset), &[]).map(drop),
            false => decoder
                .call_attribute(id!(setstate), args![(Bytes::empty(), self.decoder_flags)])
                .map(drop),
        }
    }

    /// Moves the start close to the wanted character by a few calls of the decoder, beginning with
    /// a `guess` of its offset in `input`. Returns the offset reached.
    fn skip_by_guessing(
        &mut self,
        decoder: &Object,
        input: &[u8],
        guess: usize,
    ) -> PyResult<usize> {
        let (mut offset, mut step) = (guess.min(input.len()), 1_usize);
        while offset > 0 {
            self.restore_decoder(decoder)?;
            let decoded = count_decoded(decoder, &input[..offset])?;
            if decoded > self.chars_to_skip {
                offset = offset.saturating_sub(step);
                step = step.saturating_mul(2);
                continue;
            }
            let (held, flags) = held_and_flags(decoder)?;
            if held == 0 {
                self.start_pos = self.start_pos.wrapping_add(offset as i64);
                self.decoder_flags = flags;
                self.chars_to_skip -= decoded;
                return Ok(offset);
            }
            (offset, step) = (offset.saturating_sub(held), 1);
        }
        self.restore_decoder(decoder).map(|()| 0)
    }

    /// Feeds the decoder a byte at a time up to the wanted character, and moves the start to each
    /// place where it holds nothing back.
    fn skip_by_bytes(&mut self, decoder: &Object, input: &[u8]) -> PyResult<()> {
        if self.chars_to_skip == 0 {
            return Ok(());
        }
        let mut decoded = 0_i32;
        for byte in input.chunks(1) {
            decoded = decoded.saturating_add(count_decoded(decoder, byte)?);
            self.bytes_to_feed += 1;
            let (held, flags) = held_and_flags(decoder)?;
            if held == 0 && decoded <= self.chars_to_skip {
                self.start_pos = self.start_pos.wrapping_add(self.bytes_to_feed.into());
                self.chars_to_skip -= decoded;
                (self.decoder_flags, self.bytes_to_feed, decoded) = (flags, 0, 0);
            }
            if decoded >= self.chars_to_skip {
                return Ok(());
            }
        }
        self.needs_eof = true;
        if decode(decoder, Bytes::empty().as_object(), true)?.len()
            < (self.chars_to_skip - decoded) as usize
        {
            return Err(error!(OSError, "can't reconstruct logical file position"));
        }
        Ok(())
    }
}

fn count_decoded(decoder: &Object, input: &[u8]) -> PyResult<i32> {
    let text = check_decoded(decoder.call_attribute(id!(decode), args![Bytes::try_new(input)?])?)?;
    Ok(text.len().try_into().unwrap_or(i32::MAX))
}

fn held_and_flags(decoder: &Object) -> PyResult<(usize, i32)> {
    let (held, flags) = decoder_state(decoder)?;
    Ok((held.len(), flags.to_i32()?))
}

fn check_seekable(this: &Ref<TextIO>) -> PyResult<()> {
    check_open(this)?;
    if this.seekable.get() { Ok(()) } else { Err(unsupported("underlying stream is not seekable")) }
}

/// Returns the current position, as a number that has a meaning only to seek().
///
/// CPython: Modules/_io/textio.c:2742 _io_TextIOWrapper_tell_impl
#[clinic(tell(self, /))]
pub(super) fn textio_tell(this: &Ref<TextIO>) -> PyResult<Object> {
    check_seekable(this)?;
    if !this.telling.get() {
        return Err(error!(OSError, "telling position disabled by next() call"));
    }
    this.write_pending()?;
    fileobject::flush(this.as_object())?;
    let position = this.attached()?.call_method(id!(tell), &[])?;
    let snapshot = this.snapshot.borrow().clone();
    let (Some(decoder), Some((flags, input))) = (this.decoder.get(), snapshot) else {
        return Ok(position);
    };
    let mut cookie = Cookie {
        start_pos: position.to_i64()?.wrapping_sub(input.len() as i64),
        decoder_flags: flags.to_i32()?,
        chars_to_skip: this.decoded_used.get().try_into().unwrap_or(i32::MAX),
        ..Cookie::default()
    };
    if cookie.chars_to_skip > 0 {
        let saved_state = decoder.call_method(id!(getstate), &[])?;
        let guess = (this.bytes_per_char.get() * f64::from(cookie.chars_to_skip)) as usize;
        let found = cookie
            .skip_by_guessing(&decoder, &input, guess)
            .and_then(|offset| cookie.skip_by_bytes(&decoder, &input[offset..]));
        chain(found, decoder.call_method(id!(setstate), &[saved_state]))?;
    }
    Ok(cookie.to_object())
}

/// Moves to a position that tell() returned, or to 0. With a whence of 1 or 2 the cookie must be
/// 0, and means the current position or the end. Returns the new position.
///
/// CPython: Modules/_io/textio.c:2544 _io_TextIOWrapper_seek_impl
#[clinic(seek(self, cookie, whence=0, /), signature = "($self, cookie, whence=os.SEEK_SET, /)")]
pub(super) fn textio_seek(this: &Ref<TextIO>, cookie: &Object, whence: i32) -> PyResult<Object> {
    check_seekable(this)?;
    let zero = Object::from(0);
    let position = match whence {
        c::SEEK_SET => cookie.clone(),
        c::SEEK_CUR if cookie.equals(&zero)? => this.as_object().call_method(id!(tell), &[])?,
        c::SEEK_END if cookie.equals(&zero)? => return seek_to_end(this),
        c::SEEK_CUR => return Err(unsupported("can't do nonzero cur-relative seeks")),
        c::SEEK_END => return Err(unsupported("can't do nonzero end-relative seeks")),
        _ => return Err(value_error!("invalid whence ({whence}, should be 0, 1 or 2)")),
    };
    if position.rich_compare_bool(&zero, CompareOp::Lt)? {
        return Err(value_error!("negative seek position {}", position.repr()?));
    }
    fileobject::flush(this.as_object())?;
    let cookie = Cookie::parse(&position)?;
    this.attached()?.call_method(id!(seek), args![cookie.start_pos])?;
    this.discard_decoded();
    this.decoder.get().map_or(Ok(()), |decoder| cookie.restore_decoder(&decoder))?;
    replay(this, &cookie)?;
    this.reset_encoder(cookie.is_start_of_stream())?;
    Ok(position)
}

fn seek_to_end(this: &Ref<TextIO>) -> PyResult<Object> {
    fileobject::flush(this.as_object())?;
    this.discard_decoded();
    this.reset_decoder()?;
    let end = this.attached()?.call_attribute(id!(seek), args![0, c::SEEK_END])?;
    if this.encoder.is_set() {
        this.reset_encoder(end.equals(&0.into())?)?;
    }
    Ok(end)
}

/// Decodes from the start of `cookie`, where the file stands, to the character that it means.
fn replay(this: &TextIO, cookie: &Cookie) -> PyResult<()> {
    if cookie.chars_to_skip == 0 {
        this.snapshot.replace(Some((cookie.decoder_flags.into(), Bytes::empty())));
        return Ok(());
    }
    let input = this.attached()?.call_attribute(id!(read), args![cookie.bytes_to_feed])?;
    let Some(bytes) = input.downcast::<Bytes>() else {
        let found = input.type_name();
        return Err(type_error!(
            "underlying read() should have returned a bytes object, not '{found:.200}'"
        ));
    };
    this.snapshot.replace(Some((cookie.decoder_flags.into(), bytes.clone())));
    let text = decode(&this.decoder()?, &input, cookie.needs_eof)?;
    let used = usize::try_from(cookie.chars_to_skip).ok().filter(|&used| used <= text.len());
    this.set_decoded(Some(text));
    this.decoded_used
        .set(used.ok_or_else(|| error!(OSError, "can't restore logical file position"))?);
    Ok(())
}
