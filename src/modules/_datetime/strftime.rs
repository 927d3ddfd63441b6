//! Fills in the directives that C's `strftime` does not know or does not pad, and then calls it.

use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::import::import_module_attr;

use super::moment::{Kind, Moment, moment_tzname};

/// CPython: Modules/_datetimemodule.c:1810 make_Zreplacement
fn escaped_zone_name(this: &Ref<Moment>) -> PyResult<Ref<Str>> {
    let Some(name) = moment_tzname(this)? else { return Ok(Str::empty()) };
    let escaped = name.call_method(id!("replace"), args!["%", "%%"])?;
    escaped
        .downcast()
        .cloned()
        .ok_or_else(|| type_error!("tzname.replace() did not return a string"))
}

/// The replacement for a directive that shows the year, if that has fewer than four digits.
fn padded_year(directive: u8, fields: &Object, strftime: &Object) -> PyResult<Option<Ref<Str>>> {
    let year = sequence::get_item(fields, 0)?.to_i64()?;
    Ok(Some(match directive {
        _ if year >= 1000 => return Ok(None),
        b'G' => str_format!("{:04}", number::long(&strftime.call(args!["%G", fields])?)?.to_i64()?),
        b'F' => str_format!("{year:04}-%m-%d"),
        b'C' => str_format!("{:02}", year / 100),
        _ => str_format!("{year:04}"),
    }))
}

/// Returns the text that the format describes, in the way of time.strftime().
///
/// CPython: Modules/_datetimemodule.c:1874 wrap_strftime
#[clinic(strftime(self, format), parse_tuple, signature = None)]
pub fn moment_strftime(this: &Ref<Moment>, format: &Ref<Str>) -> PyResult<Object> {
    let fields = match this.kind {
        Kind::Time => this.to_struct_time(-1)?,
        _ => this.as_object().call_method(id!("timetuple"), &[])?,
    };
    let strftime = import_module_attr("time", "strftime")?;
    let ascii: Vec<u8> = format.code_points().map(|it| it.try_into().unwrap_or(u8::MAX)).collect();
    let (mut expanded, mut position) = (StrWriter::new(), 0);
    while position < ascii.len() {
        let (length, replacement) = match ascii[position..] {
            [b'%', b'z', ..] => (2, Some(Str::new(&Moment::format_offset(this, "")?))),
            [b'%', b':', b'z', ..] => (3, Some(Str::new(&Moment::format_offset(this, ":")?))),
            [b'%', b'Z', ..] => (2, Some(escaped_zone_name(this)?)),
            [b'%', b'f', ..] => (2, Some(str_format!("{:06}", this.clock.microsecond))),
            [b'%', directive @ (b'Y' | b'G' | b'F' | b'C'), ..] => {
                (2, padded_year(directive, &fields, &strftime)?)
            }
            [b'%', _, ..] => (2, None),
            _ => (1, None),
        };
        match replacement {
            Some(text) => expanded.push_string(&text),
            None => expanded.push_substring(format, position..position + length),
        }
        position += length;
    }
    strftime.call(args![expanded.try_finish()?, fields])
}
