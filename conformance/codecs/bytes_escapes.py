# escape_decode has three handlers of its own.
# level: detail
# needs: exceptions, bytes, import codecs, builtin ValueError
# exercises: _PyBytes_DecodeEscape2
# since: 3.9
import codecs

print(
    codecs.escape_decode(b"\\x41\\101\\n\\\n"),
    codecs.escape_decode(b"\\x4z", "replace"),
    codecs.escape_decode(b"\\x4z", "ignore"),
)
try:
    codecs.escape_decode(b"a\\x")
except ValueError as e:
    print(e)
try:
    codecs.escape_decode(b"\\x", "other")
except ValueError as e:
    print(e)
try:
    codecs.escape_decode(b"\\")
except ValueError as e:
    print(e)
