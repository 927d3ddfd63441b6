# A closed raw file refuses everything but close.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, bytes, import io, builtin Exception, builtin ascii, builtin type
# exercises: err_closed
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


file = io.FileIO("/dev/null")
attempt(file.write, b"")
attempt(file.truncate)
file.close()
for method in [file.read, file.fileno, file.seekable, file.flush, file.close, file.__repr__]:
    attempt(method)
