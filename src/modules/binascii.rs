//! The module `binascii`. The encodings are written out because which damaged input they accept,
//! and what they say of the rest, is behaviour.

use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags};
use pyspec_runtime::objects::stringlib::vec_with_capacity;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;
use pyspec_runtime::python::pystrhex::strhex_bytes_with_sep;

static ERROR: ModuleException = ModuleException::new("binascii.Error", &exc::ValueError);
static INCOMPLETE: ModuleException = ModuleException::new("binascii.Incomplete", &exc::Exception);

/// Encoded data, which may come as a `str` of ASCII.
struct Ascii(Ref<Bytes>);

impl FromArg<'_> for Ascii {
    /// CPython: Modules/binascii.c:164 ascii_buffer_converter
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        match arg.downcast::<Str>().map(|text| text.as_ascii()) {
            Some(Some(text)) => Bytes::try_new(text.as_bytes()).map(Self),
            Some(None) => Err(value_error!("string argument should contain only ASCII characters")),
            None => match arg.get_buffer(BufferFlags::SIMPLE) {
                Ok(buffer) => buffer.to_bytes().map(Self),
                Err(_) => Err(type_error!(
                    "argument should be bytes, buffer or ASCII string, not '{:.100}'",
                    arg.type_name()
                )),
            },
        }
    }
}

/// Cuts up to three bytes, padded with zeros, into four values of six bits.
fn sextets(group: &[u8]) -> [u8; 4] {
    let bits =
        group.iter().zip([16, 8, 0]).fold(0, |bits, (&byte, at)| bits | u32::from(byte) << at);
    [18, 12, 6, 0].map(|at| (bits >> at & 0x3f) as u8)
}

/// Gathers values of six bits into bytes.
#[derive(Default)]
struct Gatherer {
    bytes: Vec<u8>,
    bits: u32,
    count: usize,
}

impl Gatherer {
    #[inline]
    fn push(&mut self, sextet: u8) {
        self.bits = self.bits << 6 | u32::from(sextet);
        if let position @ 1.. = self.count % 4 {
            self.bytes.push((self.bits >> (6 - 2 * position)) as u8);
        }
        self.count += 1;
    }

    /// Takes the leading groups of four base64 characters, and says how many characters that was.
    fn push_groups(&mut self, text: &[u8]) -> usize {
        let value = |character: u8| BASE64_VALUES[usize::from(character)].map(u32::from);
        let bits = |&[a, b, c, d]: &[u8; 4]| {
            Some(value(a)? << 18 | value(b)? << 12 | value(c)? << 6 | value(d)?)
        };
        let before = self.count;
        for bits in text.as_chunks().0.iter().map_while(bits) {
            self.bytes.extend_from_slice(&bits.to_be_bytes()[1..]);
            self.count += 4;
        }
        self.count - before
    }
}

/// Decodes one line of uuencoded data.
///
/// CPython: Modules/binascii.c:204 binascii_a2b_uu_impl
#[clinic(a2b_uu(data, /))]
fn a2b_uu(data: Ascii) -> PyResult<Ref<Bytes>> {
    let value = |character: u8| character.wrapping_sub(b' ') & 0x3f;
    let mut characters = data.0.iter().copied();
    let length = value(characters.next().ok_or_else(|| ERROR.with_message("Missing length byte"))?);
    let mut decoded = Gatherer::default();
    while decoded.bytes.len() < length.into() {
        // A line may have lost its trailing spaces.
        decoded.push(match characters.next() {
            None | Some(b'\n' | b'\r') => 0,
            Some(character @ b' '..=b'`') => value(character),
            Some(_) => return Err(ERROR.with_message("Illegal char")),
        });
    }
    if !characters.all(|character| b" `\n\r".contains(&character)) {
        return Err(ERROR.with_message("Trailing garbage"));
    }
    Bytes::try_new(&decoded.bytes)
}

/// Uuencodes up to 45 bytes as one line. With `backtick`, zero is written '`' and not ' '.
///
/// CPython: Modules/binascii.c:310 binascii_b2a_uu_impl
#[clinic(b2a_uu(data, /, *, backtick=False))]
fn b2a_uu(data: Buffer, backtick: bool) -> PyResult<Ref<Bytes>> {
    if data.len() > 45 {
        return Err(ERROR.with_message("At most 45 bytes at once"));
    }
    let data = data.read();
    let values = [data.len() as u8].into_iter().chain(data.chunks(3).flat_map(sextets));
    let characters = values.map(|value| if backtick && value == 0 { b'`' } else { b' ' + value });
    Bytes::try_new(&characters.chain([b'\n']).collect::<Vec<_>>())
}

const BASE64_ALPHABET: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const BASE64_VALUES: [Option<u8>; 256] = {
    let (mut values, mut value) = ([None; 256], 0);
    while value < 64 {
        values[BASE64_ALPHABET[value as usize] as usize] = Some(value);
        value += 1;
    }
    values
};

/// Decodes base64. Foreign characters and misplaced padding are skipped, unless `strict_mode`.
///
/// CPython: Modules/binascii.c:386 binascii_a2b_base64_impl
#[clinic(a2b_base64(data, /, *, strict_mode=False))]
fn a2b_base64(data: Ascii, strict_mode: bool) -> PyResult<Ref<Bytes>> {
    let (mut decoded, mut pads) = (Gatherer::default(), 0);
    decoded.bytes.try_reserve_exact(data.0.len().div_ceil(4) * 3)?;
    let text = &data.0[..];
    let mut index = decoded.push_groups(text);
    while let Some(&character) = text.get(index) {
        let position = decoded.count % 4;
        index += 1;
        pads += usize::from(character == b'=');
        let complaint = match (character, BASE64_VALUES[usize::from(character)]) {
            (_, Some(value)) if pads == 0 || !strict_mode => {
                decoded.push(value);
                pads = 0;
                continue;
            }
            (b'\n', _) if !strict_mode && position == 0 && pads == 0 => {
                index += decoded.push_groups(&text[index..]);
                continue;
            }
            _ if !strict_mode => continue,
            (b'=', _) if position >= 2 && position + pads <= 4 => continue,
            (b'=', _) if position == 1 => break,
            (b'=', _) if index == 1 => "Leading padding not allowed",
            (b'=', _) => "Excess padding not allowed",
            (_, None) => "Only base64 data is allowed",
            _ if position + pads == 4 => "Excess data after padding",
            _ => "Discontinuous padding not allowed",
        };
        return Err(ERROR.with_message(complaint));
    }
    match decoded.count % 4 {
        1 => Err(ERROR.with_message(format_args!(
            "Invalid base64-encoded string: number of data characters ({}) cannot be 1 more than \
             a multiple of 4",
            decoded.count
        ))),
        position @ 2.. if position + pads < 4 => Err(ERROR.with_message("Incorrect padding")),
        _ => Bytes::try_new(&decoded.bytes),
    }
}

/// Encodes bytes as one line of base64.
///
/// CPython: Modules/binascii.c:532 binascii_b2a_base64_impl
#[clinic(b2a_base64(data, /, *, newline=True))]
fn b2a_base64(data: Buffer, newline: bool) -> PyResult<Ref<Bytes>> {
    Bytes::build(data.len().div_ceil(3) * 4 + usize::from(newline), |line| {
        let (quads, ending) = line.as_chunks_mut::<4>();
        for (quad, group) in quads.iter_mut().zip(data.read().chunks(3)) {
            *quad = sextets(group).map(|value| BASE64_ALPHABET[usize::from(value)]);
            quad[group.len() + 1..].fill(b'=');
        }
        ending.fill(b'\n');
    })
}

/// Clinic's `unsigned_int(bitwise=True)`: the low bits of any int.
pub struct Checksum(pub u32);

impl Checksum {
    pub fn continue_crc32(self, data: &[u8]) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(data);
        hasher.finalize()
    }
}

impl FromArg<'_> for Checksum {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        Ok(Self(arg.to_u64_mask()? as u32))
    }
}

/// Continues a 16-bit checksum with the polynomial of the CCITT.
///
/// CPython: Modules/binascii.c:607 binascii_crc_hqx_impl
#[clinic(crc_hqx(data, crc, /))]
fn crc_hqx(data: Buffer, crc: Checksum) -> u16 {
    // Eight steps of the division by x^16 + x^12 + x^5 + 1 at once.
    data.read().iter().fold(crc.0 as u16, |crc, &byte| {
        let top = crc >> 8 ^ u16::from(byte);
        let quotient = top ^ top >> 4;
        crc << 8 ^ quotient << 12 ^ quotient << 5 ^ quotient
    })
}

/// Continues the 32-bit checksum of zip and gzip.
///
/// CPython: Modules/binascii.c:770 binascii_crc32_impl
#[clinic(crc32(data, crc=0, /))]
fn crc32(data: Buffer, crc: Checksum) -> u32 {
    crc.continue_crc32(&data.read())
}

fn hex_byte(high: u8, low: u8) -> Option<u8> {
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}

/// Each of the two conversions has two names, which their errors use.
macro_rules! hexadecimal_conversions {
    ($($encode:ident $decode:ident),*) => {$(
        /// Writes each byte as two hexadecimal digits.
        ///
        /// A one-character `sep` goes between groups of `bytes_per_sep` bytes. They are counted
        /// from the right, or from the left if that number is negative.
        ///
        /// ```pycon
        /// >>> import binascii
        /// >>> binascii.b2a_hex(b"spec!", "-", 2)
        /// b'73-7065-6321'
        /// ```
        ///
        /// CPython: Modules/binascii.c:850 binascii_b2a_hex_impl
        #[clinic($encode(data, sep=?, bytes_per_sep=1))]
        fn $encode(data: Buffer, sep: Option<&Object>, bytes_per_sep: i32) -> PyResult<Ref<Bytes>> {
            strhex_bytes_with_sep(&data.to_bytes()?, sep, bytes_per_sep)
        }

        /// Reads pairs of hexadecimal digits, in either case, as bytes.
        ///
        /// CPython: Modules/binascii.c:889 binascii_a2b_hex_impl
        #[clinic($decode(hexstr, /))]
        fn $decode(hexstr: Ascii) -> PyResult<Ref<Bytes>> {
            decode_hex(&hexstr.0)
        }
    )*};
}

hexadecimal_conversions!(b2a_hex a2b_hex, hexlify unhexlify);

fn decode_hex(digits: &[u8]) -> PyResult<Ref<Bytes>> {
    let (pairs, []) = digits.as_chunks() else {
        return Err(ERROR.with_message("Odd-length string"));
    };
    let mut decoded = Some(());
    let bytes = Bytes::build(pairs.len(), |bytes| {
        let mut places = bytes.iter_mut().zip(pairs);
        decoded =
            places.try_for_each(|(place, &[high, low])| hex_byte(high, low).map(|it| *place = it));
    })?;
    decoded.map(|()| bytes).ok_or_else(|| ERROR.with_message("Non-hexadecimal digit found"))
}

/// Decodes quoted-printable data. In a `header`, an underscore stands for a space.
///
/// CPython: Modules/binascii.c:971 binascii_a2b_qp_impl
#[clinic(a2b_qp(data, header=False))]
fn a2b_qp(data: Ascii, header: bool) -> PyResult<Ref<Bytes>> {
    let (mut rest, mut decoded) = (&data.0[..], vec_with_capacity(data.0.len())?);
    loop {
        let (byte, length) = match *rest {
            [] | [b'='] => return Bytes::try_new(&decoded),
            [b'=', b'\n' | b'\r', ..] => {
                (None, memchr::memchr(b'\n', rest).map_or(rest.len(), |end| end + 1))
            }
            [b'=', b'=', ..] => (Some(b'='), 2),
            [b'=', high, low, ..] if hex_byte(high, low).is_some() => (hex_byte(high, low), 3),
            [b'_', ..] if header => (Some(b' '), 1),
            [byte, ..] => (Some(byte), 1),
        };
        decoded.extend(byte);
        rest = &rest[length..];
    }
}

/// Writes lines of quoted-printable text.
struct Quoter {
    text: Vec<u8>,
    column: usize,
    line_end: &'static [u8],
}

impl Quoter {
    /// Breaks the line softly, unless `width` more characters and an `=` still fit on it.
    fn make_room(&mut self, width: usize) {
        const MAX_LINE_SIZE: usize = 76;
        if self.column + width >= MAX_LINE_SIZE {
            self.push(b'=');
            self.end_line();
        }
    }

    fn push(&mut self, character: u8) {
        self.text.push(character);
        self.column += 1;
    }

    fn push_quoted(&mut self, byte: u8) {
        let [high, low] = [byte >> 4, byte & 15].map(|it| b"0123456789ABCDEF"[usize::from(it)]);
        [b'=', high, low].into_iter().for_each(|character| self.push(character));
    }

    /// White space at the end of a line could be lost, and so is quoted.
    fn end_line(&mut self) {
        if let Some(space) = self.text.pop_if(|last| matches!(last, b' ' | b'\t')) {
            self.push_quoted(space);
        }
        self.text.extend(self.line_end);
        self.column = 0;
    }
}

/// Encodes data as quoted-printable.
///
/// With `quotetabs`, every space and tab is quoted. Unless `istext`, so are the ends of lines.
/// In a `header`, a space becomes an underscore.
///
/// CPython: Modules/binascii.c:1073 binascii_b2a_qp_impl
#[clinic(b2a_qp(data, quotetabs=False, istext=True, header=False))]
fn b2a_qp(data: Buffer, quotetabs: bool, istext: bool, header: bool) -> PyResult<Ref<Bytes>> {
    let data = data.read();
    // The first line decides how all of them end.
    let uses_crlf = memchr::memchr(b'\n', &data).is_some_and(|end| data[..end].ends_with(b"\r"));
    let line_end: &[u8] = if uses_crlf { b"\r\n" } else { b"\n" };
    let mut quoter = Quoter { text: Vec::new(), column: 0, line_end };
    for (index, &byte) in data.iter().enumerate() {
        quoter.text.try_reserve("=20=\r\n=FF".len())?;
        let next = data.get(index + 1).copied();
        let needs_quoting = match byte {
            b'_' => header,
            b'.' => quoter.column == 0 && matches!(next, None | Some(b'\n' | b'\r' | 0)),
            b'\r' | b'\n' => !istext,
            b' ' | b'\t' => quotetabs || next.is_none(),
            _ => byte == b'=' || !byte.is_ascii_graphic(),
        };
        match (byte, next) {
            _ if needs_quoting => {
                quoter.make_room(3);
                quoter.push_quoted(byte);
            }
            (b'\r', Some(b'\n')) => {}
            (b'\n', _) => quoter.end_line(),
            _ => {
                if !matches!(next, None | Some(b'\n')) {
                    quoter.make_room(1);
                }
                quoter.push(if header && byte == b' ' { b'_' } else { byte });
            }
        }
    }
    Bytes::try_new(&quoter.text)
}

/// CPython: Modules/binascii.c:1270 binascii_exec
fn binascii_exec(module: &Ref<Module>) -> PyResult<()> {
    ERROR.add_to(module)?;
    INCOMPLETE.add_to(module)
}

/// Encodings of binary data as ASCII, and checksums.
#[builtin_module]
pub static BINASCII_MODULE: ModuleDef = ModuleDef {
    name: "binascii",
    methods: [
        a2b_uu, b2a_uu, a2b_base64, b2a_base64, a2b_hex, b2a_hex, hexlify, unhexlify, crc_hqx,
        crc32, a2b_qp, b2a_qp,
    ],
    exec: binascii_exec,
};
