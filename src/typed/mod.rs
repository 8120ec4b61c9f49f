//! Reading what people type, in a field or in a file.

mod digits;
mod width;

pub(crate) use digits::parse_grouped;
pub(crate) use width::narrow;
