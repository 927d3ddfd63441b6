//! `co_linetable`: the source location of each code unit.
//!
//! An entry covers up to eight units. Only its first byte has the top bit set; four more bits
//! give its form, and the last three its length less one. Lines are relative to the entry before.

use std::ops::Range;

use super::{Code, Location};

// The forms. Those below `ONE_LINE` are the short one, and hold the top bits of the column.
/// Plus a change of line of up to two.
const ONE_LINE: u8 = 10;
const NO_COLUMNS: u8 = 13;
const LONG: u8 = 14;
const NONE: u8 = 15;

const ENTRY_START: u8 = 0x80;
const MAX_ENTRY_UNITS: usize = 8;

/// A run of code units that have one location.
#[derive(Clone)]
pub(super) struct Entry {
    pub units: Range<usize>,
    pub location: Location,
}

impl Entry {
    pub fn line(&self) -> Option<i32> {
        known(self.location.lineno)
    }
}

/// A line or column, unless it is missing.
pub(super) fn known(number: i32) -> Option<i32> {
    (number != -1).then_some(number)
}

/// A place between two entries of a table.
///
/// CPython: Include/cpython/code.h:273 PyCodeAddressRange
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    position: usize,
    unit: usize,
    /// The last line that an entry had.
    line: i32,
}

impl Cursor {
    /// CPython: Objects/codeobject.c:1057 _PyLineTable_InitAddressRange
    pub fn new(firstlineno: i32) -> Self {
        Self { position: 0, unit: 0, line: firstlineno }
    }

    /// CPython: Objects/codeobject.c:1203 advance_with_locations
    pub fn next_entry(&mut self, table: &[u8]) -> Option<Entry> {
        let (&first, rest) = table.get(self.position..)?.split_first()?;
        let size = rest.iter().take_while(|&&byte| byte & ENTRY_START == 0).count();
        let mut fields = Fields(rest[..size].iter());
        self.position += 1 + size;

        let units = self.unit..self.unit + usize::from(first & 7) + 1;
        self.unit = units.end;
        let (line_delta, extra_lines, col_offset, end_col_offset) = match first >> 3 & 15 {
            NONE => return Some(Entry { units, location: Location::NONE }),
            LONG => (fields.signed(), fields.varint() as i32, fields.column(), fields.column()),
            NO_COLUMNS => (fields.signed(), 0, -1, -1),
            form @ ONE_LINE.. => ((form - ONE_LINE).into(), 0, fields.byte(), fields.byte()),
            form => {
                let packed = fields.byte();
                let column = i32::from(form) << 3 | packed >> 4;
                (0, 0, column, column + (packed & 15))
            }
        };
        self.line = self.line.wrapping_add(line_delta);
        let (lineno, end_lineno) = (self.line, self.line.wrapping_add(extra_lines));
        Some(Entry { units, location: Location { lineno, end_lineno, col_offset, end_col_offset } })
    }

    /// The next entries for as long as they have one line.
    pub fn next_line_range(&mut self, table: &[u8]) -> Option<(Range<usize>, Option<i32>)> {
        let first = self.next_entry(table)?;
        let mut ahead = *self;
        while ahead.next_entry(table).is_some_and(|entry| entry.line() == first.line()) {
            *self = ahead;
        }
        Some((first.units.start..self.unit, first.line()))
    }
}

/// The bytes of an entry after the first. Those that are missing read as zero.
struct Fields<'a>(std::slice::Iter<'a, u8>);

impl Fields<'_> {
    fn byte(&mut self) -> i32 {
        self.0.next().map_or(0, |&byte| byte.into())
    }

    /// Six bits to a byte, the lowest first. The seventh bit says that more follow.
    ///
    /// CPython: Objects/codeobject.c:1137 read_varint
    fn varint(&mut self) -> u32 {
        let (mut value, mut shift) = (0, 0_u32);
        loop {
            let byte = self.byte() as u32;
            value |= (byte & 63).wrapping_shl(shift);
            if byte & 64 == 0 {
                return value;
            }
            shift = shift.wrapping_add(6);
        }
    }

    /// CPython: Objects/codeobject.c:1151 read_signed_varint
    fn signed(&mut self) -> i32 {
        let value = self.varint();
        let magnitude = (value >> 1) as i32;
        if value & 1 == 0 { magnitude } else { -magnitude }
    }

    fn column(&mut self) -> i32 {
        self.varint().wrapping_sub(1) as i32
    }
}

fn entries(table: &[u8], firstlineno: i32) -> impl Iterator<Item = Entry> {
    let mut cursor = Cursor::new(firstlineno);
    std::iter::from_fn(move || cursor.next_entry(table))
}

impl Code {
    /// The line of the code unit at `index`.
    ///
    /// CPython: Objects/codeobject.c:1021 PyCode_Addr2Line
    pub fn line_at(&self, index: usize) -> Option<i32> {
        known(self.location_at(index).lineno)
    }

    /// The location of the code unit at `index`. What is unknown is -1.
    ///
    /// CPython: Objects/codeobject.c:1257 PyCode_Addr2Location
    pub fn location_at(&self, index: usize) -> Location {
        let found = entries(&self.linetable, self.firstlineno).find(|e| e.units.end > index);
        found.map_or(Location::NONE, |entry| entry.location)
    }

    /// The location of each code unit in turn.
    pub fn locations(&self) -> impl Iterator<Item = Location> {
        entries(&self.linetable, self.firstlineno).flat_map(|it| it.units.map(move |_| it.location))
    }

    /// The ranges of code units with their lines, as `co_lines()` gives them.
    pub fn line_ranges(&self) -> impl Iterator<Item = (Range<usize>, Option<i32>)> {
        let mut cursor = Cursor::new(self.firstlineno);
        std::iter::from_fn(move || cursor.next_line_range(&self.linetable))
    }

    /// `co_lnotab`: for each change of line, the steps in bytes and in lines, a byte each.
    ///
    /// CPython: Objects/codeobject.c:1347 decode_linetable
    pub(super) fn lnotab(&self) -> Vec<u8> {
        let mut table = Vec::new();
        let (mut offset, mut line) = (0, self.firstlineno);
        for (units, new_line) in self.line_ranges() {
            let Some(new_line) = new_line.filter(|&new_line| new_line != line) else { continue };
            let (mut bytes, mut lines) = (2 * units.start - offset, new_line.wrapping_sub(line));
            (offset, line) = (2 * units.start, new_line);

            // CPython: Objects/codeobject.c:1321 emit_delta
            while bytes > 255 {
                table.extend([255, 0]);
                bytes -= 255;
            }
            while lines != 0 {
                let step = lines.clamp(-128, 127);
                table.extend([std::mem::take(&mut bytes) as u8, step as u8]);
                lines -= step;
            }
        }
        table
    }
}

/// For `-X no_debug_ranges`.
///
/// CPython: Objects/codeobject.c:644 remove_column_info
pub(super) fn remove_column_info(table: &[u8], firstlineno: i32) -> Vec<u8> {
    let mut writer = LineTableWriter::new(firstlineno);
    for Entry { units, location } in entries(table, firstlineno) {
        let lineno = location.lineno;
        writer.write(Location { lineno, end_lineno: lineno, ..Location::NONE }, units.len());
    }
    writer.finish()
}

/// Encodes locations, each in the shortest form that holds it.
pub struct LineTableWriter {
    table: Vec<u8>,
    line: i32,
}

impl LineTableWriter {
    pub fn new(firstlineno: i32) -> Self {
        Self { table: Vec::with_capacity(256), line: firstlineno }
    }

    pub fn finish(self) -> Vec<u8> {
        self.table
    }

    /// CPython: Python/assemble.c:324 assemble_emit_location
    #[inline(always)]
    pub fn write(&mut self, location: Location, mut units: usize) {
        while units > 0 {
            let length = units.min(MAX_ENTRY_UNITS);
            self.write_entry(location, length);
            units -= length;
        }
    }

    /// CPython: Python/assemble.c:286 write_location_info_entry
    #[inline(always)]
    fn write_entry(&mut self, location: Location, units: usize) {
        let first_byte = |form: u8| ENTRY_START | form << 3 | (units - 1) as u8;
        let Location { lineno, end_lineno, col_offset: start, end_col_offset: end } = location;
        if lineno == Location::NONE.lineno {
            return self.table.push(first_byte(NONE));
        }

        let delta = lineno.wrapping_sub(std::mem::replace(&mut self.line, lineno));
        let has_columns = start >= 0 && end >= 0;
        let is_one_line = has_columns && end_lineno == lineno;
        if !has_columns && (end_lineno == lineno || end_lineno < 0) {
            self.table.push(first_byte(NO_COLUMNS));
            self.write_signed(delta);
        } else if is_one_line && delta == 0 && start < 80 && (0..16).contains(&(end - start)) {
            let packed = (start & 7) << 4 | (end - start);
            self.table.extend([first_byte(start as u8 >> 3), packed as u8]);
        } else if is_one_line && (0..3).contains(&delta) && start < 128 && end < 128 {
            self.table.extend([first_byte(ONE_LINE + delta as u8), start as u8, end as u8]);
        } else {
            self.table.push(first_byte(LONG));
            self.write_signed(delta);
            self.write_varint(end_lineno.wrapping_sub(lineno) as u32);
            self.write_varint(start.wrapping_add(1) as u32);
            self.write_varint(end.wrapping_add(1) as u32);
        }
    }

    fn write_varint(&mut self, mut value: u32) {
        while value >= 64 {
            self.table.push(64 | value as u8 & 63);
            value >>= 6;
        }
        self.table.push(value as u8);
    }

    fn write_signed(&mut self, value: i32) {
        self.write_varint(value.unsigned_abs() << 1 | u32::from(value < 0));
    }
}
