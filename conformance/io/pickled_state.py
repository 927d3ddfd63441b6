# Streams in memory have a state, and others cannot be pickled.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, bytes, import io, builtin Exception, builtin ascii, builtin type
# exercises: bytesio_setstate
# since: 3.13
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


for stream in [io.BytesIO(b"ab"), io.StringIO("a\n", "\r\n")]:
    print(stream.__getstate__())
    stream.read(1)
    stream.note = 1
    copy = type(stream)()
    copy.__setstate__(stream.__getstate__())
    print(copy.__getstate__())
    attempt(copy.__setstate__, ())
attempt(io.BufferedReader(io.BytesIO()).__getstate__)
