//! CPython's `Objects/`: the built-in types and the protocols between them.

pub mod r#abstract;
pub mod boolobject;
pub mod bytesobject;
pub mod call;
pub mod cellobject;
pub mod classobject;
pub mod codeobject;
pub mod dictobject;
pub mod enumobject;
pub mod exceptions;
pub mod floatobject;
pub mod frameobject;
pub mod funcobject;
pub mod genericaliasobject;
pub mod iterobject;
pub mod listobject;
pub mod longobject;
pub mod moduleobject;
pub mod namespaceobject;
pub mod object;
pub mod setobject;
pub mod structseq;
pub mod tupleobject;
pub mod typeobject;
pub mod unicodeobject;
pub mod weakrefobject;
