# A text stream seeks only to a cookie, and cannot tell during iteration.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, big-ints, bytes, import io, builtin Exception, builtin ascii, builtin list, builtin next, builtin type
# exercises: _io_TextIOWrapper_seek_impl
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


text = io.TextIOWrapper(io.BytesIO(b"a\nb\n"), "ascii")
for args in [(1, 1), (1, 2), (0, 3), (-1,), (2 ** 200,), (0, 2), (0,)]:
    attempt(text.seek, *args)
next(text)
attempt(text.tell)
list(text)
attempt(text.tell)
