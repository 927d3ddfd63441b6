# The main codecs do not look up a replaced standard handler, and others do.
# level: detail
# needs: lambda, bytes, import codecs, builtin ascii
# exercises: _Py_GetErrorHandler
# since: 3.9
import codecs

codecs.register_error("replace", lambda e: ("!", e.end))
print(
    "\xe9".encode("ascii", "replace"),
    ascii(b"\xff".decode("utf-8", "replace")),
    b"\0".decode("utf-16", "replace"),
)
