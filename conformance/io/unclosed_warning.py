# A file that is dropped while open warns, and is closed.
# level: detail
# needs: keyword-arguments, with, comprehensions, import io, import warnings, builtin str
# exercises: fileio_dealloc_warn
# since: 3.11
import io
import warnings

with warnings.catch_warnings(record=True, action="always") as caught:
    io.open("/dev/null", encoding="ascii")
print([(warning.category, str(warning.message), warning.source.closed) for warning in caught])
