# A character map may hold numbers, text or None.
# level: detail
# needs: exceptions, floats, bytes, import _codecs, builtin TypeError, builtin type
# exercises: _PyUnicode_EncodeCharmap
# since: 3.9
import _codecs

print(_codecs.charmap_decode(b"\0\1\2\3", "replace", {0: 97, 1: "bc", 2: None}) == ("abc\ufffd\ufffd", 4))
print(_codecs.charmap_encode("abc", "ignore", {97: 1, 98: b"xy"}))
print(type(_codecs.charmap_build("\0a")).__name__, _codecs.charmap_build("\0a\u20ac").size(), _codecs.charmap_build("ab"))
for value in [-1, 1.0]:
    for convert, data in [(_codecs.charmap_decode, b"a"), (_codecs.charmap_encode, "a")]:
        try:
            convert(data, None, {97: value})
        except TypeError as refusal:
            print(refusal)
