# An encoding map gives a byte, bytes or nothing.
# level: detail
# needs: exceptions, bytes, import codecs, builtin TypeError, builtin UnicodeEncodeError
# exercises: charmapencode_lookup
# since: 3.9
import codecs

print(codecs.charmap_encode("abc", "ignore", {97: 1, 98: b"xy", 99: None}))
try:
    codecs.charmap_encode("a", "strict", {97: 256})
except TypeError as e:
    print(e)
try:
    codecs.charmap_encode("a", "strict", {97: "a"})
except TypeError as e:
    print(e)
try:
    codecs.charmap_encode("a", "replace", {})
except UnicodeEncodeError as e:
    print(e)
