//! Character classes and case mappings.

pub fn is_alpha(ch: u32) -> bool {
    todo!()
}
pub fn is_alnum(ch: u32) -> bool {
    todo!()
}
pub fn is_decimal(ch: u32) -> bool {
    todo!()
}
pub fn is_digit(ch: u32) -> bool {
    todo!()
}
pub fn is_numeric(ch: u32) -> bool {
    todo!()
}
pub fn is_space(ch: u32) -> bool {
    todo!()
}
pub fn is_linebreak(ch: u32) -> bool {
    todo!()
}
pub fn is_printable(ch: u32) -> bool {
    todo!()
}
pub fn is_lowercase(ch: u32) -> bool {
    todo!()
}
pub fn is_uppercase(ch: u32) -> bool {
    todo!()
}
pub fn is_titlecase(ch: u32) -> bool {
    todo!()
}
pub fn is_xid_start(ch: u32) -> bool {
    todo!()
}
pub fn is_xid_continue(ch: u32) -> bool {
    todo!()
}
pub fn to_lowercase(ch: u32) -> u32 {
    todo!()
}
pub fn to_uppercase(ch: u32) -> u32 {
    todo!()
}
pub fn to_titlecase(ch: u32) -> u32 {
    todo!()
}
pub fn to_decimal_digit(ch: u32) -> Option<u8> {
    todo!()
}
pub fn to_digit(ch: u32) -> Option<u8> {
    todo!()
}
