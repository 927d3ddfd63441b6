//! The bytes of a pickle that is being written, and their division into frames.

use pyspec_runtime::prelude::*;

use super::opcode;

/// A shorter frame is not worth its header.
const FRAME_SIZE_MIN: usize = 4;
const FRAME_SIZE_TARGET: usize = 64 * 1024;
const FRAME_HEADER_SIZE: usize = 9;

#[derive(Default)]
pub struct Output {
    buffer: Vec<u8>,
    /// The method of the file, if there is one.
    write: Option<Object>,
    pub framing: bool,
    /// Where room was left for the header of the open frame.
    frame_start: Option<usize>,
    is_out_of_memory: bool,
}

impl Output {
    pub fn new(write: Option<Object>) -> Self {
        Self { write, ..Self::default() }
    }

    /// If memory runs out, the next `boundary` or `flush` says so.
    ///
    /// CPython: Modules/_pickle.c:1085 _Pickler_Write
    pub fn write(&mut self, bytes: &[u8]) {
        if self.buffer.try_reserve(FRAME_HEADER_SIZE + bytes.len()).is_err() {
            self.is_out_of_memory = true;
            return;
        }
        if self.framing && self.frame_start.is_none() {
            self.frame_start = Some(self.buffer.len());
            self.buffer.extend([opcode::FRAME; FRAME_HEADER_SIZE]);
        }
        self.buffer.extend_from_slice(bytes);
    }

    /// An instruction with its argument.
    pub fn emit(&mut self, opcode: u8, argument: &[u8]) {
        self.write(&[opcode]);
        self.write(argument);
    }

    /// An instruction whose argument is a line of text.
    pub fn emit_line(&mut self, opcode: u8, line: impl AsRef<[u8]>) {
        self.emit(opcode, line.as_ref());
        self.write(b"\n");
    }

    /// An instruction that is followed by a length of `width` bytes and then by the data. Long
    /// data stays out of frames, and goes straight to the file: as `holder`, if that has it.
    ///
    /// CPython: Modules/_pickle.c:2445 _Pickler_write_bytes
    pub fn emit_counted(
        &mut self,
        opcode: u8,
        width: usize,
        data: &[u8],
        holder: Option<&Object>,
    ) -> PyResult<()> {
        let (is_long, framing) = (data.len() >= FRAME_SIZE_TARGET, self.framing);
        if is_long {
            self.commit_frame();
            self.framing = false;
        }
        self.emit(opcode, &data.len().to_le_bytes()[..width]);
        if is_long && let Some(write) = self.write.clone() {
            self.flush()?;
            write.call(&[holder
                .cloned()
                .map_or_else(|| Bytes::try_new(data).map(Into::into), Ok)?])?;
        } else {
            self.write(data);
        }
        self.framing = framing;
        Ok(())
    }

    /// CPython: Modules/_pickle.c:997 _Pickler_CommitFrame
    fn commit_frame(&mut self) {
        let Some(start) = self.frame_start.take() else { return };
        let body = start + FRAME_HEADER_SIZE;
        match self.buffer.len() - body {
            ..FRAME_SIZE_MIN => drop(self.buffer.drain(start..body)),
            length => self.buffer[start + 1..body].copy_from_slice(&length.to_le_bytes()),
        }
    }

    /// Called between instructions, where a frame can end.
    ///
    /// CPython: Modules/_pickle.c:1053 _Pickler_OpcodeBoundary
    pub fn boundary(&mut self) -> PyResult<()> {
        match self.frame_start {
            _ if self.is_out_of_memory => Err(PyErr::no_memory()),
            Some(start) if self.buffer.len() - start - FRAME_HEADER_SIZE >= FRAME_SIZE_TARGET => {
                self.flush()
            }
            _ => Ok(()),
        }
    }

    /// Ends the frame, and hands what there is to the file, if there is one.
    ///
    /// CPython: Modules/_pickle.c:1036 _Pickler_FlushToFile
    pub fn flush(&mut self) -> PyResult<()> {
        if self.is_out_of_memory {
            return Err(PyErr::no_memory());
        }
        self.commit_frame();
        if let Some(write) = &self.write {
            write.call(args![Bytes::try_new(&self.buffer)?])?;
            self.buffer.clear();
        }
        Ok(())
    }

    /// What has not gone to a file.
    pub fn into_vec(self) -> Vec<u8> {
        self.buffer
    }
}
