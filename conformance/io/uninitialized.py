# A stream that is not initialised, or is detached, says so.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, import io, builtin Exception, builtin ascii, builtin type
# exercises: _io_BufferedReader___init___impl
# since: 3.10
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


for cls in [io.BufferedReader, io.BufferedRWPair, io.TextIOWrapper, io.StringIO, io.FileIO]:
    attempt(cls.__new__(cls).read)
attempt(io.IncrementalNewlineDecoder.__new__(io.IncrementalNewlineDecoder).reset)
for stream in [io.BufferedReader(io.BytesIO()), io.TextIOWrapper(io.BytesIO(), "ascii")]:
    stream.detach()
    attempt(stream.read)
    print(stream)
