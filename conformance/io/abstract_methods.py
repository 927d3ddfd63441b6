# The abstract bases refuse what they cannot do.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, import io, builtin Exception, builtin ascii, builtin bytearray, builtin type
# exercises: iobase_unsupported
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


attempt(io.IOBase().seek, 0)
attempt(io.IOBase().fileno)
attempt(io.IOBase()._checkReadable)
attempt(io.RawIOBase().read, 1)
attempt(io.BufferedIOBase().readinto, bytearray(1))
attempt(io.TextIOBase().write, "")
print(io.UnsupportedOperation.__mro__)
