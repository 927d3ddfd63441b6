# A backslash at the very end cannot be decoded, whatever the error handler.
# level: detail
# needs: exceptions, bytes, import codecs, builtin ValueError
# exercises: _PyBytes_DecodeEscape2
# since: 3.9
import codecs
for errors in "strict", "ignore":
    try:
        codecs.escape_decode(b"a\\", errors)
    except ValueError as e:
        print(e)
