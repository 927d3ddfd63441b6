# The newline decoder holds a final CR back.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, bytes, import io, builtin Exception, builtin ascii, builtin repr, builtin type
# exercises: _PyIncrementalNewlineDecoder_decode
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


decoder = io.IncrementalNewlineDecoder(None, True)
for piece in ["a\r", "", "\nb\r", "c"]:
    print(repr(decoder.decode(piece)), decoder.getstate(), repr(decoder.newlines))
attempt(decoder.decode, b"a")
attempt(decoder.setstate, (b"",))
