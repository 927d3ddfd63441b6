//! F-strings and template strings.

use pyspec_parser::ast::Constant;

use super::*;
use crate::python::opcode::Conversion;

/// What `!s`, `!r` or `!a` asks for.
fn conversion(letter: i32) -> PyResult<Option<Conversion>> {
    match u8::try_from(letter) {
        Ok(b's') => Ok(Some(Conversion::Str)),
        Ok(b'r') => Ok(Some(Conversion::Repr)),
        Ok(b'a') => Ok(Some(Conversion::Ascii)),
        _ if letter == -1 => Ok(None),
        _ => Err(error!(SystemError, "Unrecognized conversion character {letter}")),
    }
}

impl<'a> Compiler<'a> {
    /// CPython: Python/codegen.c:4106 codegen_joined_str
    pub(super) fn codegen_joined_str(&mut self, loc: Location, values: &'a [Expr]) -> PyResult<()> {
        match values.len() {
            0 => self.load_const(loc, "")?,
            1 => self.visit_exprs(values)?,
            count @ ..=STACK_USE_GUIDELINE => {
                self.visit_exprs(values)?;
                self.emit_arg(loc, BUILD_STRING, count);
            }
            _ => {
                self.load_const(loc, "")?;
                self.load_attr(loc, &"join".into(), true);
                self.emit_arg(loc, BUILD_LIST, 0);
                for value in values {
                    self.visit_expr(value)?;
                    self.emit_arg(loc, LIST_APPEND, 1);
                }
                self.emit_arg(loc, CALL, 1);
            }
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:4167 codegen_formatted_value
    pub(super) fn codegen_formatted_value(
        &mut self,
        loc: Location,
        value: &'a Expr,
        letter: i32,
        format_spec: Option<&'a Expr>,
    ) -> PyResult<()> {
        self.visit_expr(value)?;
        if let Some(conversion) = conversion(letter)? {
            self.emit_arg(loc, CONVERT_VALUE, conversion);
        }
        self.visit_exprs(format_spec)?;
        self.emit(loc, if format_spec.is_some() { FORMAT_WITH_SPEC } else { FORMAT_SIMPLE });
        Ok(())
    }

    /// A template has a string, if only an empty one, on each side of every interpolation.
    ///
    /// CPython: Python/codegen.c:4063 codegen_template_str
    pub(super) fn codegen_template_str(
        &mut self,
        loc: Location,
        values: &'a [Expr],
    ) -> PyResult<()> {
        let is_interpolation = |e: &Expr| matches!(e.kind, ExprKind::Interpolation { .. });
        let mut count = 0;
        for strings in values.split(is_interpolation) {
            if strings.is_empty() {
                self.load_const(loc, "")?;
            }
            self.visit_exprs(strings)?;
            count += strings.len().max(1);
        }
        self.emit_arg(loc, BUILD_TUPLE, count);

        let interpolations = values.iter().filter(|e| is_interpolation(e));
        self.visit_exprs(interpolations.clone())?;
        self.emit_arg(loc, BUILD_TUPLE, interpolations.count());
        self.emit(loc, BUILD_TEMPLATE);
        Ok(())
    }

    /// CPython: Python/codegen.c:4135 codegen_interpolation
    pub(super) fn codegen_interpolation(
        &mut self,
        loc: Location,
        value: &'a Expr,
        source: &Constant,
        letter: i32,
        format_spec: Option<&'a Expr>,
    ) -> PyResult<()> {
        self.visit_expr(value)?;
        self.load_const(loc, constant_to_object(source))?;
        self.visit_exprs(format_spec)?;
        let operands = 2 + usize::from(format_spec.is_some());
        let conversion = conversion(letter)?.map_or(0, |conversion| conversion as usize);
        self.emit_arg(loc, BUILD_INTERPOLATION, conversion << 2 | operands);
        Ok(())
    }
}
