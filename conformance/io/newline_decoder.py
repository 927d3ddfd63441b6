# The newline decoder holds a final CR back.
# level: detail
# needs:
# exercises: _PyIncrementalNewlineDecoder_decode
# since:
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
