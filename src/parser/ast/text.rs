//! The strings of the tree, which may hold lone surrogates as Python's do.

use std::fmt::{self, Write};
use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

/// ASDL's `string`: shared UTF-8 in which each surrogate takes three bytes, as under the
/// `surrogatepass` error handler.
#[derive(Clone, Default, Eq, PartialOrd, Ord)]
pub struct Text(Rc<[u8]>);

/// ASDL's `identifier`. Equal names in one source share their bytes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identifier {
    text: Text,
    /// Each use of a name is looked up in several tables.
    hash: u64,
}

impl Text {
    pub(crate) fn from_ascii(bytes: &Rc<[u8]>) -> Option<Self> {
        bytes.is_ascii().then(|| Self(bytes.clone()))
    }

    pub(crate) fn from_utf8_lossy(bytes: &[u8]) -> Self {
        if bytes.is_ascii() {
            Self(bytes.into())
        } else {
            Self::from(&*String::from_utf8_lossy(bytes))
        }
    }

    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// The text, unless it has a surrogate.
    pub fn as_str(&self) -> Option<&str> {
        str::from_utf8(&self.0).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn starts_with(&self, prefix: &str) -> bool {
        self.0.starts_with(prefix.as_bytes())
    }

    #[inline]
    pub fn ends_with(&self, suffix: &str) -> bool {
        self.0.ends_with(suffix.as_bytes())
    }

    pub fn code_points(&self) -> impl Iterator<Item = u32> + Clone {
        let is_continuation = |byte: u8| byte & 0xC0 == 0x80;
        self.0.chunk_by(move |_, &byte| is_continuation(byte)).map(|bytes| {
            let lead = bytes[0] & (0x7F >> bytes[0].leading_ones());
            bytes[1..].iter().fold(lead.into(), |code, &byte| code << 6 | u32::from(byte & 0x3F))
        })
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.as_bytes().into())
    }
}

impl FromIterator<u32> for Text {
    fn from_iter<I: IntoIterator<Item = u32>>(code_points: I) -> Self {
        let mut builder = TextBuilder::default();
        code_points.into_iter().for_each(|code| builder.push(code));
        builder.finish()
    }
}

impl PartialEq for Text {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || *self.0 == *other.0
    }
}

impl Hash for Text {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(&self.0);
    }
}

impl PartialEq<str> for Text {
    #[inline]
    fn eq(&self, other: &str) -> bool {
        *self.0 == *other.as_bytes()
    }
}

/// Shows a surrogate as U+FFFD.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_str() {
            Some(text) => f.pad(text),
            None => self
                .code_points()
                .try_for_each(|code| f.write_char(char::from_u32(code).unwrap_or('\u{FFFD}'))),
        }
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.escape_ascii())
    }
}

impl Identifier {
    pub fn new(text: Text) -> Self {
        Self { hash: FxBuildHasher.hash_one(&text), text }
    }
}

impl Hash for Identifier {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl std::ops::Deref for Identifier {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.text
    }
}

impl From<&str> for Identifier {
    fn from(name: &str) -> Self {
        Self::new(name.into())
    }
}

impl PartialEq<str> for Identifier {
    #[inline]
    fn eq(&self, other: &str) -> bool {
        self.text == *other
    }
}

impl PartialEq<&str> for Identifier {
    #[inline]
    fn eq(&self, other: &&str) -> bool {
        self.text == **other
    }
}

impl fmt::Display for Identifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

/// Collects a [`Text`] piece by piece.
#[derive(Default)]
pub struct TextBuilder(Vec<u8>);

impl TextBuilder {
    /// Appends a code point, which is at most U+10FFFF.
    pub fn push(&mut self, code: u32) {
        match char::from_u32(code) {
            Some(scalar) => self.push_str(scalar.encode_utf8(&mut [0; 4])),
            None => {
                self.0.extend([0xED, 0x80 | (code >> 6 & 0x3F) as u8, 0x80 | (code & 0x3F) as u8])
            }
        }
    }

    pub fn push_str(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    pub fn push_text(&mut self, text: &Text) {
        self.0.extend_from_slice(text.as_bytes());
    }

    pub fn finish(self) -> Text {
        Text(self.0.into())
    }
}
