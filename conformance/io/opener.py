# An opener gets the name and the flags, and must return a descriptor.
# level: detail
# needs: functions, lambda, keyword-arguments, variadic-parameters, call-unpacking, exceptions, import io, builtin Exception, builtin ascii, builtin type
# exercises: _io_FileIO___init___impl
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


attempt(io.open, "name", "a+", opener=lambda *args: print(args))
attempt(io.open, "name", "x", opener=lambda *args: -2)
attempt(io.FileIO, -1)
attempt(io.FileIO, "/")
