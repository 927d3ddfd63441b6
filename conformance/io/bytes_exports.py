# BytesIO cannot be resized while a view of it lives.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, starred-assignment, exceptions, with, bytes, import io, builtin Exception, builtin ascii, builtin type
# exercises: _io_BytesIO_getbuffer_impl
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


initial = b"abc"
stream = io.BytesIO(initial)
with stream.getbuffer() as view:
    view[0] = 65
    for method, *args in [(stream.write, b"x"), (stream.truncate,), (stream.close,), (stream.getvalue,)]:
        attempt(method, *args)
print(initial, stream.write(b"x"))
