# The newline argument decides what ends a line, even across chunks.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, exceptions, bytes, import io, builtin Exception, builtin ascii, builtin list, builtin repr, builtin type
# exercises: _PyIO_find_line_ending
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


for newline in [None, "", "\n", "\r", "\r\n"]:
    text = io.TextIOWrapper(io.BytesIO(b"a\r\nb\rc\nd\r"), "ascii", newline=newline)
    text._CHUNK_SIZE = 2
    print(list(text), repr(text.newlines))
attempt(io.TextIOWrapper, io.BytesIO(), "ascii", newline="x")
