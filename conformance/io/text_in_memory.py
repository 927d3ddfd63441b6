# StringIO translates newlines as it is written.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, bytes, import io, builtin Exception, builtin ascii, builtin repr, builtin type
# exercises: write_str
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


for newline in [None, "", "\n", "\r", "\r\n"]:
    stream = io.StringIO("a\r\nb\rc\n", newline)
    print(repr(stream.getvalue()), stream.readlines(), repr(stream.newlines))
for args in [(-1,), (1, 1), (0, 3), (20,)]:
    attempt(stream.seek, *args)
attempt(stream.write, b"")
attempt(io.StringIO, 1)
