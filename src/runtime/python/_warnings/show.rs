//! Shows a warning that has passed the filters.

use super::{Origin, Warning, warnings_attr};
use crate::objects::fileobject::{self, Render};
use crate::os;
use crate::prelude::*;
use crate::python::{sysmodule, traceback};

impl Warning<'_> {
    /// Hands the warning to the library, or writes it out if the library cannot be had.
    ///
    /// CPython: Python/_warnings.c:737 call_show_warning
    pub(super) fn show(&self) -> PyResult<()> {
        let Some(show) = warnings_attr(id!(_showwarnmsg), true)? else {
            drop(self.write_to_stderr());
            return Ok(());
        };
        if !show.is_callable() {
            return Err(type_error!("warnings._showwarnmsg() must be set to a callable"));
        }
        let record_class = warnings_attr(id!(WarningMessage), false)?
            .ok_or_else(|| error!(RuntimeError, "unable to get warnings.WarningMessage"))?;
        let Origin { filename, lineno, .. } = self.origin;
        let mut fields = args![&self.message, &self.category, filename, *lineno, (), ()].to_vec();
        fields.extend(self.source.cloned());
        show.call(args![record_class.call(&fields)?]).map(drop)
    }

    /// CPython: Python/_warnings.c:667 show_warning
    fn write_to_stderr(&self) -> PyResult<()> {
        let Origin { filename, lineno, source_line, .. } = self.origin;
        let name = self.category.get_attr(id!(__name__))?;
        let Some(stderr) = sysmodule::get_optional_attr(id!(stderr)) else {
            os::write_stderr("lost sys.stderr\n");
            return Ok(());
        };
        let write = |pieces: &[Object]| {
            pieces.iter().try_for_each(|it| fileobject::write_object(it, &stderr, Render::Str))
        };
        write(args![filename, format!(":{lineno}: "), name, ": ", &self.text, "\n"])?;
        match source_line {
            Some(line) => write(args![line, "\n"]),
            None => traceback::display_source_line(&stderr, filename, *lineno, 2),
        }
    }
}
