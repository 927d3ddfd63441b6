# BytesIO pads a gap with zeros, and truncate leaves the position.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, big-ints, bytes, import io, builtin Exception, builtin ascii, builtin type
# exercises: _io_BytesIO_write_impl
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


stream = io.BytesIO(b"ab")
print(stream.seek(4), stream.read(), stream.write(b"c"), stream.getvalue(), stream.truncate(1), stream.tell())
for args in [(-1,), (-9, 1), (0, 3), (2 ** 63 - 1, 2)]:
    attempt(stream.seek, *args)
attempt(stream.truncate, -1)
attempt(stream.write, "a")
attempt(stream.read, "a")
