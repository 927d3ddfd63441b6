# A decoding map gives a code point, text or nothing.
# level: detail
# needs: exceptions, bytes, import codecs, builtin TypeError, builtin ascii
# exercises: charmap_decode_mapping
# since: 3.9
import codecs

print(ascii(codecs.charmap_decode(b"\0\1\2\3\4", "replace", {0: 97, 1: "bc", 2: None, 3: 0xFFFE})))
try:
    codecs.charmap_decode(b"\0", "strict", {0: 0x110000})
except TypeError as e:
    print(e)
try:
    codecs.charmap_decode(b"\0", "strict", {0: b"a"})
except TypeError as e:
    print(e)
