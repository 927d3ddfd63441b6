//! The bytes of a pickle that is being read. No more is taken from a file than the pickle has.

use pyspec_runtime::objects::r#abstract::BufferFlags;
use pyspec_runtime::objects::bytearrayobject::ByteArray;
use pyspec_runtime::objects::memoryobject::MemoryView;
use pyspec_runtime::objects::stringlib::zeroed;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;

use super::unpickling_error;

/// How far to look ahead in a file that allows it.
const PREFETCH: usize = 128 * 1024;
/// How much of a length to believe before any of the data has been seen.
const LARGEST_READ: usize = 64 * 1024 * 1024;

/// The methods of a file.
#[derive(Trace)]
struct File {
    read: Object,
    readline: Object,
    readinto: Option<Object>,
    peek: Option<Object>,
}

#[derive(Trace)]
pub struct Input {
    file: Option<File>,
    buffer: Ref<Bytes>,
    position: usize,
    /// From here on, the buffer has only been peeked at, and is still in the file.
    peeked_from: usize,
    frame_end: Option<usize>,
}

pub fn truncated() -> PyErr {
    unpickling_error!("pickle data was truncated")
}

impl Input {
    fn new(file: Option<File>) -> Self {
        Self { file, buffer: Bytes::new(b""), position: 0, peeked_from: 0, frame_end: None }
    }

    pub fn from_data(data: &Object) -> PyResult<Self> {
        let mut input = Self::new(None);
        input.set_buffer(data).map(|()| input)
    }

    /// CPython: Modules/_pickle.c:1756 _Unpickler_SetInputStream
    pub fn from_file(file: &Object) -> PyResult<Self> {
        let method = |name| file.get_optional_attr(name);
        let (peek, readinto) = (method(id!("peek"))?, method(id!("readinto"))?);
        let (Some(read), Some(readline)) = (method(id!("read"))?, method(id!("readline"))?) else {
            return Err(type_error!("file must have 'read' and 'readline' attributes"));
        };
        Ok(Self::new(Some(File { read, readline, readinto, peek })))
    }

    /// CPython: Modules/_pickle.c:1247 _Unpickler_SetStringInput
    fn set_buffer(&mut self, data: &Object) -> PyResult<()> {
        self.buffer = data.get_buffer(BufferFlags::CONTIG_RO)?.to_bytes()?;
        (self.position, self.peeked_from, self.frame_end) = (0, self.buffer.len(), None);
        Ok(())
    }

    /// What can be read without leaving the frame or going to the file.
    fn available(&self) -> &[u8] {
        &self.buffer[self.position..self.frame_end.unwrap_or(self.buffer.len())]
    }

    fn advance(&mut self, count: usize) -> &[u8] {
        self.position += count;
        &self.buffer[self.position - count..self.position]
    }

    /// An argument that does not fit in the frame has to start after it.
    ///
    /// CPython: Modules/_pickle.c:1281 _Unpickler_LeaveFrame
    fn leave_frame(&mut self) -> PyResult<()> {
        if self.frame_end.is_some_and(|end| self.position < end) {
            return Err(unpickling_error!("pickle exhausted before end of frame"));
        }
        self.frame_end = None;
        Ok(())
    }

    /// Takes from the file what was used after only a peek.
    ///
    /// CPython: Modules/_pickle.c:1294 _Unpickler_SkipConsumed
    pub fn skip_consumed(&mut self) -> PyResult<()> {
        if let Some(file) = &self.file
            && self.position > self.peeked_from
        {
            file.read.call(args![self.position - self.peeked_from])?;
            self.peeked_from = self.position;
        }
        Ok(())
    }

    /// The file, at the place where reading goes on.
    fn file(&mut self) -> PyResult<&mut File> {
        self.skip_consumed()?;
        self.file.as_mut().ok_or_else(truncated)
    }

    /// Makes `count` bytes available.
    ///
    /// CPython: Modules/_pickle.c:1386 _Unpickler_ReadImpl
    #[cold]
    fn refill(&mut self, count: usize) -> PyResult<()> {
        if isize::try_from(self.position + count).is_err() {
            return Err(unpickling_error!("read would overflow (invalid bytecode)"));
        }
        self.leave_frame()?;
        if count <= self.available().len() || (count < PREFETCH && self.peek()? >= count) {
            return Ok(());
        }
        let data = self.file()?.read.call(args![count])?;
        self.set_buffer(&data)?;
        if self.buffer.len() < count { Err(truncated()) } else { Ok(()) }
    }

    /// Gives the number of bytes seen.
    fn peek(&mut self) -> PyResult<usize> {
        let file = self.file()?;
        let Some(peek) = &file.peek else { return Ok(0) };
        let Some(data) = peek.call(args![PREFETCH]).catch(&exc::NotImplementedError)? else {
            file.peek = None;
            return Ok(0);
        };
        self.set_buffer(&data)?;
        self.peeked_from = 0;
        Ok(self.buffer.len())
    }

    #[inline]
    pub fn read(&mut self, count: usize) -> PyResult<&[u8]> {
        if count > self.available().len() {
            self.refill(count)?;
        }
        Ok(self.advance(count))
    }

    /// A little-endian number of up to eight bytes.
    #[inline]
    pub fn read_unsigned(&mut self, width: usize) -> PyResult<u64> {
        Ok(self.read(width)?.iter().rev().fold(0, |value, &byte| (value << 8) | u64::from(byte)))
    }

    /// Like `read_unsigned`, except that a number of four bytes has a sign.
    ///
    /// CPython: Modules/_pickle.c:5484 calc_binint
    pub fn read_int(&mut self, width: usize) -> PyResult<i32> {
        self.read_unsigned(width).map(|value| value as i32)
    }

    /// The contents of a bytes or bytearray, which may be too long to have been buffered.
    ///
    /// CPython: Modules/_pickle.c:1436 _Unpickler_ReadInto
    pub fn read_payload(&mut self, count: usize) -> PyResult<Vec<u8>> {
        if count > self.available().len() {
            self.leave_frame()?;
        }
        let mut payload = self.advance(count.min(self.available().len())).to_vec();
        while payload.len() < count {
            let piece = self.file()?.read_exactly((count - payload.len()).min(LARGEST_READ))?;
            payload.try_reserve(piece.len())?;
            payload.extend_from_slice(&piece);
        }
        Ok(payload)
    }

    /// Gives the line without its end.
    ///
    /// CPython: Modules/_pickle.c:1578 _Unpickler_Readline
    pub fn read_line(&mut self) -> PyResult<&[u8]> {
        let find_end = |input: &Self| input.available().iter().position(|&byte| byte == b'\n');
        if find_end(self).is_none() {
            self.leave_frame()?;
        }
        let length = match find_end(self) {
            Some(length) => length,
            None => {
                let line = self.file()?.readline.call(&[])?;
                self.set_buffer(&line)?;
                self.buffer.strip_suffix(b"\n").ok_or_else(truncated)?.len()
            }
        };
        Ok(&self.advance(length + 1)[..length])
    }

    /// CPython: Modules/_pickle.c:7035 load_frame
    pub fn begin_frame(&mut self) -> PyResult<()> {
        let length = self.read_unsigned(8)?;
        self.leave_frame().map_err(|_| {
            unpickling_error!("beginning of a new frame before end of current frame")
        })?;
        let length = isize::try_from(length).map_err(|_| {
            error!(OverflowError, "FRAME length exceeds system's maximum of {} bytes", isize::MAX)
        })?;
        self.read(length as usize)?;
        self.frame_end = Some(self.position);
        self.position -= length as usize;
        Ok(())
    }
}

impl File {
    fn read_exactly(&self, count: usize) -> PyResult<Vec<u8>> {
        let Some(readinto) = &self.readinto else {
            let data = self.read.call(args![count])?;
            let Some(bytes) = data.downcast::<Bytes>() else {
                return Err(value_error!(
                    "read() returned non-bytes object ({})",
                    data.ty().as_object().repr()?
                ));
            };
            return bytes.get(..count).map(<[u8]>::to_vec).ok_or_else(truncated);
        };
        let target = ByteArray::new(zeroed(count)?);
        match readinto.call(args![MemoryView::from_object(target.as_object())?])?.int_to_isize()? {
            ..0 => Err(value_error!("readinto() returned negative size")),
            length if (length as usize) < count => Err(truncated()),
            _ => target.bytes().get(..count).map(<[u8]>::to_vec).ok_or_else(truncated),
        }
    }
}
