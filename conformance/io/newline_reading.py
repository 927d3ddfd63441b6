# The newline argument decides what ends a line, even across chunks.
# level: detail
# needs:
# exercises: _PyIO_find_line_ending
# since:
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


for newline in [None, "", "\n", "\r", "\r\n"]:
    text = io.TextIOWrapper(io.BytesIO(b"a\r\nb\rc\nd\r"), "ascii", newline=newline)
    text._CHUNK_SIZE = 2
    print(list(text), repr(text.newlines))
attempt(io.TextIOWrapper, io.BytesIO(), "ascii", newline="x")
