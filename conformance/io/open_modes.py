# The mode of open is checked before the file is touched.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, exceptions, floats, import io, builtin Exception, builtin ascii, builtin type
# exercises: _io_open_impl
# since: 3.11
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


for mode in ["rr", "rw", "bt", "U", "", "+"]:
    attempt(io.open, "missing/file", mode)
attempt(io.open, "missing/file", "rb", encoding="ascii")
attempt(io.open, "missing/file", "rb", errors="strict")
attempt(io.open, "missing/file", "rb", newline="")
attempt(io.open, "missing/file")
attempt(io.open, 1.5)
attempt(io.open, "/dev/null", buffering=0)
attempt(io.open, "/dev/null", closefd=False)
